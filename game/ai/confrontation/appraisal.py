"""The Fellowship's chance of winning from a position, at a glance."""

from operator import mul

from game.ai.confrontation import worth
from game.ai.confrontation.cardgame import chance_of
from game.ai.confrontation.signs import ROADS, ROW, Reader
from game.ai.confrontation.weights import WEIGHTS
from game.confrontation import moves
from game.confrontation.cards import SHADOWFAX
from game.confrontation.characters import Who
from game.confrontation.position import Position
from game.confrontation.regions import BACKWARD, EVIL, GOOD, MORDOR, SHIRE

ALL_BUT_WON = 0.998  # a win next move, which is not quite as good as a win now
DOUBT = 0.004  # no other position is taken to be nearer than this to certain


def appraise(world: Position, reader: Reader) -> float:
    """Between turns, with `world.mover` to move."""
    bearer, at = find_bearer(world)
    if (verdict := foregone(world, at)) is not None:
        return verdict
    signs = reader.read(world, bearer, at)
    log_odds = sum(map(mul, signs, WEIGHTS[world.mover])) + in_hand(world)
    return DOUBT + (1 - 2 * DOUBT) * chance_of(log_odds)


def find_bearer(world: Position) -> tuple[str, str]:
    """Who has the Ring, and where he is."""
    bearer = world.bearer if world.bearer in world.company[GOOD] else world.fielded(world.bearer)
    return bearer, next(region for region, held in world.pieces[GOOD].items() if bearer in held)


def in_hand(world: Position) -> float:
    """What the Fellowship gains by the cards that both sides hold, in log-odds."""
    edge = worth.of_hands(world.discards[GOOD], world.discards[EVIL])
    for card in world.specials[GOOD]:
        edge += worth.SPECIALS[card]
    for card in world.specials[EVIL]:
        edge -= worth.SPECIALS[card]
    return edge


def foregone(world: Position, at: str) -> float | None:
    """The verdict, if the mover is about to win or has no move. The bearer is `at` a region."""
    if world.mover == GOOD:
        can_ride = ROW[at] == 4 and SHADOWFAX in world.specials[GOOD]
        gates = [r for r in ROADS[at] if world.is_safe(GOOD, r)] if can_ride else [at]
        is_won = world.has_room(GOOD, MORDOR) and any(ROW[gate] == 5 for gate in gates)
        return ALL_BUT_WON if is_won else None
    evil = world.pieces[EVIL]
    at_the_door = [piece for region in BACKWARD[EVIL][SHIRE] for piece in evil[region]]
    is_third = len(evil[SHIRE]) + 1 == moves.TO_OVERRUN
    if Who.WITCH_KING_DELUXE in at_the_door or (is_third and at_the_door):
        return 1 - ALL_BUT_WON
    can_move = any(
        moves.destinations(world, piece, region) for region, held in evil.items() for piece in held
    )
    return None if can_move else ALL_BUT_WON
