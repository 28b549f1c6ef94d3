"""The tournament desk in the window. Every rule is in `game.tournament`."""
