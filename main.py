"""Runs the game from a checkout, just as the installed `ringbearer` command does."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
