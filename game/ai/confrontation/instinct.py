"""How a move looks to a novice, in pieces won or lost. Any hidden enemy could be anybody."""

from statistics import fmean

from game.confrontation import cards, clash, moves
from game.confrontation.characters import CHARACTERS, SIDE_OF, Who, person
from game.confrontation.moves import Way
from game.confrontation.position import Battle, Position
from game.confrontation.regions import (
    CARADHRAS,
    EVIL,
    FORWARD,
    GOOD,
    HOME,
    MORDOR,
    REGIONS,
    RIVAL,
    SHIRE,
)
from game.core.decisions import Answer, Decision, Pick

WIN = 100.0
POINT = 0.2  # of strength


def of_moves(position: Position, decision: Decision) -> dict[Answer, float]:
    merits = {
        Answer(piece, region): _of_a_move(position, piece, region, way)
        for piece, ways in moves.legal(position).items()
        for region, way in ways.items()
    }
    best = max(merits.values(), default=0)
    for card in position.specials[position.mover]:
        if not (offer := decision[card]).refusal:
            for target in offer.among if isinstance(offer, Pick) else (None,):
                merits[Answer(card, target)] = _of_a_card(position, card, target or "", best)
    return merits


def of_a_place(position: Position, piece: str, region: str) -> float:
    """How much a piece likes to stand there."""
    if person(piece) == position.bearer:
        hunters = sum(len(position.pieces[EVIL][r]) for r in FORWARD[GOOD][region])
        friends = [each for each in position.pieces[GOOD][region] if each != piece]
        return 0.15 * REGIONS[region].row - 0.5 * min(hunters, 2) + 0.2 * bool(friends)
    if piece == Who.SAM:
        return 0.3 * (position.fielded(Who.FRODO) in position.pieces[GOOD][region])
    if piece == Who.BALROG:
        return 0.5 * (region == CARADHRAS)
    if piece == Who.WITCH_KING_DELUXE:
        return -0.2 * REGIONS[region].row
    return 0.5 * (SIDE_OF[piece] == EVIL and region == SHIRE)


def _of_a_move(position: Position, piece: str, region: str, way: Way) -> float:
    side, origin = position.mover, position.where(piece)
    assert origin
    is_bearer, foes = person(piece) == position.bearer, position.pieces[RIVAL[side]][region]
    if region == HOME[RIVAL[side]] and _wins_there(position, piece):
        return WIN
    merit = of_a_place(position, piece, region) - of_a_place(position, piece, origin)
    if way == Way.TUNNEL and position.might_be_in(Who.BALROG, CARADHRAS):
        merit -= 2 if is_bearer else 0.4
    if foes and is_bearer:
        return merit - 3
    if foes:
        return merit + 0.2 + _of_a_fight(position, piece, region) + _urgency(position, region)
    if side == EVIL and _bars_the_way(position, origin) and not _bars_the_way(position, region):
        merit -= 0.3
    return merit - 0.4 * (region == MORDOR)


def _wins_there(position: Position, piece: str) -> bool:
    if SIDE_OF[piece] == GOOD:
        return person(piece) == position.bearer
    is_third = len(position.pieces[EVIL][SHIRE]) + 1 >= moves.TO_OVERRUN
    return is_third or piece == Who.WITCH_KING_DELUXE


def _of_a_fight(position: Position, piece: str, region: str) -> float:
    side, rival = position.mover, RIVAL[position.mover]
    foes = [f for f in SIDE_OF if SIDE_OF[f] == rival and position.might_be_in(f, region)]
    return fmean(_edge(Battle(region, side, fighters={side: piece, rival: f})) for f in foes)


def _edge(battle: Battle) -> float:
    """From −1, if the attacker is sure to lose, to 1."""
    if outcome := clash.outright(battle, GOOD) or clash.outright(battle, EVIL):
        return (battle.defender in outcome.value) - (battle.attacker in outcome.value)
    lead = clash.total(battle, battle.attacker) - clash.total(battle, battle.defender)
    return max(-1, min(1, POINT * lead))


def _urgency(position: Position, region: str) -> float:
    """An enemy near home must be stopped, and so must one who could attack the Ringbearer."""
    row = REGIONS[region].row
    if position.mover == EVIL:
        return {5: 2.0, 4: 0.5}.get(row, 0)
    bearer = position.where(position.fielded(position.bearer))
    return 0.4 * (bearer in FORWARD[EVIL][region]) + 0.4 * (row <= 1)


def _bars_the_way(position: Position, region: str) -> bool:
    """Whether one of Sauron's pieces there still has every enemy ahead of it."""
    return all(REGIONS[at].row < REGIONS[region].row for _, at in position.army(GOOD))


def _of_a_card(position: Position, card: str, target: str, best_move: float) -> float:
    match card:
        case cards.GANDALF_THE_WHITE:
            return 1.0
        case cards.SHADOWFAX:
            bearer = position.where(position.fielded(position.bearer)) or SHIRE
            is_open = any(position.is_safe(GOOD, r) for r in FORWARD[GOOD][bearer])
            return WIN / 2 if REGIONS[bearer].row == 4 and is_open else -1
        case cards.DARK_OF_MORDOR:
            return best_move + 0.1 if position.pieces[EVIL][SHIRE] and best_move < 1 else -1
        case cards.PALANTIR | cards.CREBAIN:
            return 0.2 * REGIONS[target].row - 0.4
        case cards.RECALL:
            is_near = any(REGIONS[at].row == 4 for _, at in position.army(GOOD))
            is_needed = is_near and not position.pieces[EVIL][MORDOR]
            return 0.1 * CHARACTERS[target].strength if is_needed else -1
    return -1
