# The games that the program picks when nobody has chosen one.
showcase: weathertop   # short, and with few rules of its own
