"""The dice procedures of Sariego's variant. The game and the helper for SPI's box share them."""

from collections.abc import Collection
from typing import Literal

from game.war_of_the_ring.board import Sariego
from game.war_of_the_ring.names import BLACK_URUKS, CAVALRY, MEN, ORCS


def radagast_arrives(rules: Sariego, die: int) -> str:
    return rules.radagast.arrives[die - 1]


def mumakil_mood(rules: Sariego, die: int) -> Literal["rampage", "steady", "charge"]:
    if die <= rules.mumakil.rampage_up_to:
        return "rampage"
    return "charge" if die >= rules.mumakil.charge_from else "steady"


def can_terrify(rules: Sariego, nazgul: int, opponents: Collection[str]) -> bool:
    return nazgul >= rules.fear.nazgul and not set(opponents) & set(rules.fear.fearless)


def favour_the_dark(shift: int, is_dark_attacking: bool) -> int:
    """The die is the attacker's."""
    return shift if is_dark_attacking else -shift


def dark_replacements(rules: Sariego, die: int) -> dict[str, int]:
    """The most of each kind, out of the `die` points that come."""
    after = rules.sauron
    most = {ORCS: die, MEN: die, BLACK_URUKS: after.most_uruk_hai, CAVALRY: after.most_cavalry}
    return {kind: min(number, die) for kind, number in most.items() if number}


def valar_intervene(first: int, second: int) -> bool:
    return first == second
