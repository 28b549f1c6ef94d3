"""Computer players, and games played in batches."""
