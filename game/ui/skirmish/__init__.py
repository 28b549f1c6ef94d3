"""Setting up a skirmish, and building the companies that fight it."""
