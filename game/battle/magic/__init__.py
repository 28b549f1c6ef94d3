"""Magical Powers: casting, resisting, and what each power does."""
