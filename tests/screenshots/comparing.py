"""Comparing the window's picture with a stored one. `make screenshots` renews them all."""

import os
from pathlib import Path

import numpy as np
import pygame

HERE = Path(__file__).parent
REFERENCES, FAILURES = HERE / "references", HERE / "failures"
BOARD, SCREEN = (640, 360), (960, 540)
SHADES = 8  # colours are stored in steps of this, which halves the files
TOLERANCE = 32  # a pixel differs if one of its channels is out by more than this
MOST_STRAY_PIXELS = 4


def reduced(surface, size):
    small = pygame.transform.smoothscale(surface, size)
    pixels = pygame.surfarray.array3d(small) // SHADES * SHADES + SHADES // 2
    return pygame.surfarray.make_surface(pixels)


def differing(expected, actual):
    """Which pixels differ."""
    one, other = (pygame.surfarray.array3d(each).astype(int) for each in (expected, actual))
    return abs(one - other).max(axis=2) > TOLERANCE


def complaint(name, actual, references=REFERENCES, failures=FAILURES):
    """What is wrong with a picture, if anything; the evidence is then left in `failures`."""
    path = references / f"{name}.png"
    if not path.exists():
        return f"There is no {path.name}. Run `make screenshots`, and look at the new picture."
    expected = pygame.image.load(path)
    wrong = differing(expected, actual)
    if wrong.sum() <= MOST_STRAY_PIXELS:
        return ""
    marked = np.where(wrong[..., None], (255, 0, 255), pygame.surfarray.array3d(expected) // 3)
    pictures = {"expected": expected, "actual": actual}
    pictures["difference"] = pygame.surfarray.make_surface(marked)
    failures.mkdir(exist_ok=True)
    for kind, picture in pictures.items():
        pygame.image.save(picture, failures / f"{name}-{kind}.png")
    return f"{wrong.sum()} pixels of {path.name} differ. The three pictures are in {failures}"


def check(name, surface, size=SCREEN):
    actual = reduced(surface, size)
    fault = complaint(name, actual)
    if fault and os.environ.get("RINGBEARER_RENEW_SCREENSHOTS"):
        REFERENCES.mkdir(exist_ok=True)
        pygame.image.save(actual, REFERENCES / f"{name}.png")
    else:
        assert not fault, fault
