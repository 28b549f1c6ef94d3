"""An answer with its reason, which is what the Hint button shows."""

from typing import NamedTuple

from game.core.decisions import Answer


class Advice(NamedTuple):
    answer: Answer
    reason: str  # one sentence
