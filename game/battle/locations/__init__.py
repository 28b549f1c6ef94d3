"""The location rules. Each acts on the terrain that has its tag, so any board can name it."""
