"""A companion for people who play Sariego's variant at a table, with SPI's own box."""
