"""What must be true of every whole position."""

from collections.abc import Iterator

from game.confrontation.cards import DECKS, SPECIAL_DECKS
from game.confrontation.characters import OTHER_FACE, SIDE_OF
from game.confrontation.position import Phase, Position, Step
from game.confrontation.regions import EVIL, GOOD, REGIONS, SIDES

IN_PLAY = (Phase.MOVE, Phase.TUNNEL, Phase.BATTLE)


def faults(position: Position) -> Iterator[str]:
    battle = position.battle
    if position.phase not in set(Phase) or (battle and battle.step not in set(Step)):
        yield "it is at no known point of the game"
    if any(tuple(position.pieces[side]) != tuple(REGIONS) for side in SIDES):
        yield "its map has the wrong regions"
        return
    for side in SIDES:
        yield from _of_one_side(position, side)
    if len(position.discards[GOOD]) != len(position.discards[EVIL]):
        yield "one hand is larger than the other"
    if position.phase not in IN_PLAY or position.result:
        return
    if (position.phase == Phase.BATTLE) != bool(battle):
        yield "it has lost track of a battle"
    for region in REGIONS:
        is_mixed = all(position.pieces[side][region] for side in SIDES)
        if is_mixed and not (battle and battle.region == region):
            yield f"both sides are in {region}, with no battle"


def _of_one_side(position: Position, side: str) -> Iterator[str]:
    standing = [piece for piece, _ in position.army(side)]
    fallen = [piece for piece in position.fallen if SIDE_OF[piece] == side]
    company = position.company[side]
    is_whole = len({frozenset((piece, OTHER_FACE[piece])) for piece in company}) == 9
    if position.phase in IN_PLAY and not (is_whole and sorted(standing + fallen) == [*company]):
        yield f"{side} does not have its nine pieces"
    for region, held in position.pieces[side].items():
        if len(held) > REGIONS[region].limit:
            yield f"{side} has too many pieces in {region}"
    spent, held = position.discards[side], position.specials[side]
    if len({*spent} & {*DECKS[side]}) != len(spent) or not {*held} <= {*SPECIAL_DECKS[side]}:
        yield f"{side} has cards that are not its own"
