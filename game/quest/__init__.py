"""Rules peculiar to one scenario of the Quest."""
