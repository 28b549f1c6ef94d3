"""The board editor's screen. `game.editor` holds what it edits."""
