"""Heroic Actions, by the phase in which each is called."""
