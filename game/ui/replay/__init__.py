"""Watching a recorded game: the controls and the timeline, over any kind of table."""
