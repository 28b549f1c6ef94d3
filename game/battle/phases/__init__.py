"""The phases of a turn. They call the rules' hooks, and name no scenario or character."""
