"""What a card would do against each card that the rival holds. All of this is public."""

from collections import Counter
from enum import IntEnum

from game.confrontation import clash
from game.confrontation.cards import BLANK, EYE, MAGIC
from game.confrontation.moves import card_refuges
from game.confrontation.position import Position
from game.confrontation.regions import EVIL, GOOD, RIVAL, SIDES
from game.ui.kit import theme


class Fortune(IntEnum):
    """For the side that is choosing, from worst to best."""

    LOSE = 0
    BOTH_FALL = 1
    RETREAT = 2
    WIN = 3


WORDS = {
    Fortune.WIN: "You win",
    Fortune.RETREAT: "A retreat",
    Fortune.BOTH_FALL: "Both fall",
    Fortune.LOSE: "You fall",
}
COLOURS = dict(zip(WORDS, (theme.FATE, theme.MUTED, theme.GOLD, theme.WOUND), strict=True))


def outlook(position: Position, side: str, card: str) -> dict[str, Fortune]:
    """By the rival's card. Each side's Magic is taken to copy what suits it best."""
    battle, rival = position.battle, RIVAL[side]
    assert battle
    against = [battle.acting[rival]] if rival in battle.acting else position.hand(rival)
    return {other: _fortune(position, side, {side: card, rival: other}) for other in against}


def in_a_line(fortunes: dict[str, Fortune]) -> str:
    """
    >>> in_a_line({"1": Fortune.WIN, "2": Fortune.WIN, "6": Fortune.LOSE})
    'You win against 2 of 3 cards · You fall against 1'
    """
    counts = Counter(fortunes.values())
    parts = [f"{words} against {counts[each]}" for each, words in WORDS.items() if counts[each]]
    if len(fortunes) == 1:
        return f"{WORDS[next(iter(counts))]}."
    return " · ".join([f"{parts[0]} of {len(fortunes)} cards", *parts[1:]])


def _fortune(position: Position, side: str, played: dict[str, str]) -> Fortune:
    battle = position.battle
    assert battle
    can_flee = {each: bool(card_refuges(position, each, battle.region)) for each in SIDES}

    def copies(each: str, is_void: bool) -> tuple[str, ...]:
        if played[each] != MAGIC:
            return (played[each],)
        return (BLANK,) if is_void else position.discards[each] or (BLANK,)

    def settled(good: str, evil: str) -> Fortune:
        beaten = clash.forecast(battle, good, evil, can_flee).value
        if len(beaten) == 1:
            return Fortune.LOSE if side in beaten else Fortune.WIN
        return Fortune.BOTH_FALL if beaten else Fortune.RETREAT

    for_good, for_evil = (max, min) if side == GOOD else (min, max)
    return for_evil(  # Sauron's Magic is settled first
        for_good(
            settled(good, evil)
            for good in copies(GOOD, evil == EYE and not clash.spoiler(battle, EYE))
        )
        for evil in copies(EVIL, bool(clash.spoiler(battle, MAGIC)))
    )
