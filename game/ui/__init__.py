"""The window. Nothing outside this package imports pygame or pymunk."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # stdout is for results
