"""A board that is being made: its draft, its history and its file. `game.ui.editor` shows it."""
