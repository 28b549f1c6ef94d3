"""The balance lab: what a batch of games adds up to, as text, as JSON and as a page."""
