"""What the players agree before they begin."""

from dataclasses import dataclass
from typing import Literal

Cast = Literal["classic", "deluxe", "draft"]


@dataclass(frozen=True)
class Terms:
    cast: Cast = "classic"
    secret_draft: bool = False
    special_cards: bool = False  # each side takes two
    handicap: bool = False  # each is given any number by its rival
    match: bool = False
    both_score: bool = False
