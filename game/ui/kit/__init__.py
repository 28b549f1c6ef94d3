"""The window toolkit: gestures, widgets, tokens and dice. It knows no game."""
