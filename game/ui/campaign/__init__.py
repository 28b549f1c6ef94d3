"""The campaign in the window. The menu imports none of it until it is asked for."""
