"""A board that is being made: its draft, its faults and its file. `game.ui.editor` shows it."""
