"""What the card games share: the cards, the curtain, playback, and the frame round a table."""
