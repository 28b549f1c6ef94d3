"""War of the Ring: our own game on the outline of SPI's, with William Sariego's variant."""
