format: 1
game: treachery
title: Sméagol’s Treachery
number: 24
minutes: 10
emblem: stairs
story: >-
  High above the dead city the bread has gone missing, and there are crumbs on
  the wrong cloak. Frodo is too tired to judge. He will believe whichever of his
  two companions gets to him first.

first: evil
