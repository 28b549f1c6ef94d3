"""Where a piece may go: by a move, or by a retreat."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from game.confrontation.cards import DARK_OF_MORDOR, SHADOWFAX
from game.confrontation.characters import CHARACTERS, SIDE_OF, Who, does, person
from game.confrontation.position import Marked, Position
from game.confrontation.regions import (
    ANDUIN,
    BACKWARD,
    EVIL,
    FANGORN,
    FORWARD,
    GOOD,
    MORDOR,
    REGIONS,
    RIVAL,
    SHIRE,
    SIDEWAYS,
    TUNNEL,
    place_name,
)
from game.core.words import counted, sentence

TO_OVERRUN = 3  # Sauron's pieces in the Shire
_ROVERS = (
    *(Who.ARAGORN, Who.TREEBEARD, Who.WITCH_KING, Who.BLACK_RIDER, Who.URUK_HAI),
    *(Who.FLYING_NAZGUL, Who.FLYING_NAZGUL_DELUXE),
)


class Way(StrEnum):
    FORWARD = "forward"
    ANDUIN = "anduin"
    TUNNEL = "tunnel"
    ABILITY = "ability"


Moves = dict[str, dict[str, Way]]
"""For each piece that can move: its destinations, and how it would get to each."""


def steps(position: Position, side: str, origin: str) -> dict[str, Way]:
    """The forward moves that any piece of the side has."""
    ways = dict.fromkeys(FORWARD[side][origin], Way.FORWARD)
    if side == GOOD:
        ways |= {ANDUIN[origin]: Way.ANDUIN} if origin in ANDUIN else {}
        ways |= {TUNNEL[origin]: Way.TUNNEL} if origin in TUNNEL else {}
    return {region: way for region, way in ways.items() if position.has_room(side, region)}


def destinations(position: Position, piece: str, origin: str) -> dict[str, Way]:
    if is_rooted(position, piece):
        return {}
    ways = steps(position, SIDE_OF[piece], origin)
    for region in _by_ability(position, piece, origin):
        if ways.get(region, Way.TUNNEL) == Way.TUNNEL:  # who can avoid the Balrog does so
            ways[region] = Way.ABILITY
    return ways


def is_rooted(position: Position, piece: str) -> bool:
    return piece == Who.WATCHER and piece in position.face_up


def legal(position: Position) -> Moves:
    """What the side to move can do now: its move, or the first step that it has paid for."""
    if position.head_start and not position.stepped:
        return first_steps(position, position.head_start)
    army = position.army(position.mover)
    found = {p: destinations(position, p, at) for p, at in army if not why_still(position, p)}
    return {piece: ways for piece, ways in found.items() if ways}


def why_still(position: Position, piece: str) -> str:
    """Why a Special Card, or its own nature, keeps a piece from making the turn's move."""
    stepped, compelled = position.stepped, position.compelled
    if compelled and position.mover == EVIL and piece != compelled.piece:
        return f"The King is revealed, so {does(compelled.piece, 'has', 'have')} to move."
    if stepped and position.head_start == SHADOWFAX and piece != stepped.piece:
        return "The piece that rode Shadowfax makes this move."
    if stepped and position.head_start == DARK_OF_MORDOR and piece == stepped.piece:
        return "A different piece makes this move."
    return "The Watcher has been seen, and moves no more." if is_rooted(position, piece) else ""


def why_not(position: Position, piece: str, region: str) -> str:
    """Why a piece that is free to move cannot go to a region that is not among its moves."""
    side, origin = SIDE_OF[piece], position.where(piece)
    if region == origin:
        return sentence(f"{does(piece, 'is', 'are')} there already.")
    if not position.has_room(side, region):
        most = counted(REGIONS[region].limit, "piece")
        return sentence(f"{place_name(region)} can hold only {most} of yours.")
    if position.head_start and not position.stepped:
        if position.compelled and piece == position.compelled.piece:
            return "The King is revealed, so that piece makes the move itself, not the first step."
        return "The first step goes forward, to a region with no enemy, and leaves a move to make."
    rule = CHARACTERS[piece].text if piece in _ROVERS else "A move is one step forward."
    return sentence(f"{does(piece, 'has', 'have')} no way to {place_name(region)}. {rule}")


def first_steps(position: Position, card: str) -> Moves:
    """Those for Shadowfax or the Dark of Mordor. Each must win, or leave a move to be made."""
    side, found = position.mover, {}
    for piece, origin in position.army(side):
        ways = {
            region: way
            for region, way in steps(position, side, origin).items()
            if position.is_safe(side, region) and _leads_on(position, card, piece, origin, region)
        }
        if ways and not is_rooted(position, piece):
            found[piece] = ways
    return found


def has_arrived(position: Position, side: str) -> bool:
    """Whether a side has won by where its pieces stand."""
    if side == GOOD:
        return any(person(piece) == position.bearer for piece in position.pieces[GOOD][MORDOR])
    invaders = position.pieces[EVIL][SHIRE]
    return len(invaders) >= TO_OVERRUN or Who.WITCH_KING_DELUXE in invaders


def refuges(position: Position, side: str, regions: Iterable[str]) -> tuple[str, ...]:
    """Those of them to which a piece could retreat."""
    return tuple(region for region in regions if position.is_safe(side, region))


def card_refuges(position: Position, side: str, region: str) -> tuple[str, ...]:
    """Where the Retreat card could take a fighter."""
    return refuges(position, side, BACKWARD[GOOD][region] if side == GOOD else SIDEWAYS[region])


def _leads_on(position: Position, card: str, piece: str, origin: str, region: str) -> bool:
    after, side = position.copy(), position.mover
    after.pieces[side][origin] = tuple(p for p in after.pieces[side][origin] if p != piece)
    after.pieces[side][region] += (piece,)
    after.head_start, after.stepped = card, Marked(region, piece)
    return has_arrived(after, side) or bool(legal(after))


def _by_ability(position: Position, piece: str, origin: str) -> Iterable[str]:
    enemies = position.pieces[RIVAL[SIDE_OF[piece]]]
    ahead = FORWARD[EVIL]
    match piece:
        case Who.ARAGORN:
            return (r for r in (*SIDEWAYS[origin], *BACKWARD[GOOD][origin]) if enemies[r])
        case Who.TREEBEARD:
            return (FANGORN,) if len(enemies[FANGORN]) == 1 else ()
        case Who.WITCH_KING:
            return (r for r in SIDEWAYS[origin] if enemies[r])
        case Who.FLYING_NAZGUL:
            return (r for r in REGIONS if len(enemies[r]) == 1)
        case Who.FLYING_NAZGUL_DELUXE:
            return (r for over in ahead[origin] for r in ahead[over] if enemies[r])
        case Who.BLACK_RIDER:
            return (r for r in _within_a_ride(position, origin) if enemies[r])
        case Who.URUK_HAI:
            return (r for r in _within_a_ride(position, origin) if position.is_empty(r))
    return ()


def _within_a_ride(position: Position, origin: str) -> Iterator[str]:
    for region in FORWARD[EVIL][origin]:
        yield region
        if position.is_safe(EVIL, region):
            yield from _within_a_ride(position, region)
