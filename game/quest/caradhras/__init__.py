"""The Pass of Caradhras: a card game of nine walkers and one hidden card."""
