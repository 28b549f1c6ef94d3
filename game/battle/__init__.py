"""The Strategy Battle Game: its state, its turn and its rules."""
