"""Sméagol’s Treachery: a race for two along a row of face-down cards."""
