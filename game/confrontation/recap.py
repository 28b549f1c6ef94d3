"""The story of a game, read from its events."""

from collections import Counter
from collections.abc import Sequence

from game.confrontation.characters import CHARACTERS, CLASSIC, SIDE_OF
from game.confrontation.fold import apply
from game.confrontation.position import Position
from game.confrontation.regions import EVIL, GOOD, SIDE_NAMES, SIDES, place_name
from game.core.events import Event
from game.core.setup import Fate, Figure, Recap

WORTH_TELLING = ("fell", "inherited", "returned", "special", "won")


def figure(piece: str) -> Figure:
    character, is_classic = CHARACTERS[piece], piece in CLASSIC[SIDE_OF[piece]]
    about = f"Strength {character.strength}{'' if is_classic else ' · Deluxe'}: {character.gist}"
    return Figure(piece, character.title, character.emblem, about, (character.text,), kind=piece)


def recap(events: Sequence[Event]) -> Recap:
    """The fates are those of a match's last game."""
    position = Position()
    for event in events:
        apply(position, event)
    is_match = position.game == 2
    fates = tuple(_fate(position, piece) for side in SIDES for piece in position.company[side])
    moments = tuple(event for event in events if event.kind in WORTH_TELLING)
    return Recap(moments, fates, _scores(events) if is_match else _tallies(events))


def _scores(events: Sequence[Event]) -> dict[str, str]:
    lines, before = {}, dict.fromkeys(SIDES, 0)
    for game, won in enumerate((event for event in events if event.kind == "won"), 1):
        player = (SIDES.index(won["side"]) + game - 1) % 2 + 1
        points = (won["scores"][seat] - before[seat] for seat in SIDES)
        label = f"Game {game}: Player {player} won as {SIDE_NAMES[won['side']]}"
        lines[label], before = "–".join(map(str, points)), won["scores"]
    return lines | {"Player 1 against Player 2": "–".join(str(before[seat]) for seat in SIDES)}


def _tallies(events: Sequence[Event]) -> dict[str, str]:
    counts = Counter((event.kind, event.get("side")) for event in events)
    tallies = {
        label: f"Fellowship {counts[kind, GOOD]} · Sauron {counts[kind, EVIL]}"
        for label, kind in (("Battles begun", "battle"), ("Pieces lost", "fell"))
    }
    return tallies | {"Retreats": str(sum(event.get("cause") == "retreat" for event in events))}


def _fate(position: Position, piece: str) -> Fate:
    if piece in position.fallen:
        return Fate(figure(piece), "Defeated.", is_lost=True)
    region = position.where(piece)
    return Fate(figure(piece), f"In {place_name(region)}." if region else "Still standing.")
