format: 1
game: confrontation
title: The Confrontation
minutes: 30
emblem: burning-eye
story: >-
  Nine hidden friends against nine hidden foes. An unofficial implementation of
  Reiner Knizia’s design, with our own art and words.

cast: classic

variants:
  deluxe:
    title: Deluxe
    note: Both sides field the other face of every tile.
    cast: deluxe
  draft:
    title: Draft
    note: Each side chooses a face for each of its nine tiles.
    cast: draft
