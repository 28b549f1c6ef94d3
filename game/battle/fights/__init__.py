"""One Fight, from pairing to casualties."""
