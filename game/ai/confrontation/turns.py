"""The merit of each way to take a turn: the moves, and the Special Cards."""

from collections.abc import Iterable, Sequence
from functools import partial
from statistics import fmean

from game.ai.confrontation import worth
from game.ai.confrontation.appraisal import find_bearer
from game.ai.confrontation.cardgame import tilted
from game.ai.confrontation.foresight import WON, Choices, Foresight
from game.ai.confrontation.study import Study
from game.ai.confrontation.worlds import Guess, altered, moved, spent
from game.confrontation import cards, moves
from game.confrontation.characters import Who
from game.confrontation.moves import Way
from game.confrontation.position import Marked, Position
from game.confrontation.regions import CARADHRAS, EVIL, FANGORN, GOOD, MORDOR
from game.confrontation.specials import FIRST_STEP
from game.core.decisions import Answer, Decision, Pick

FIRST_STEPS = 2  # how many of the likeliest are followed up
SPYING = 1.0  # the log-odds that Sauron gains by turning up a Ringbearer of whom he had no idea

Move = tuple[str, str, str, Way]  # a piece, from where, to where, and how


def of_a_turn(study: Study, position: Position, decision: Decision) -> Choices:
    if position.head_start and not position.stepped:
        return _of_first_steps(study, position, position.head_start)
    options = listed(position)  # they never depend on who the enemy's pieces are
    outcomes = [after_moves(study.foresight, options, world) for world, _ in study.guesses]
    merits = study.pooled(zip(study.guesses, outcomes, strict=True))
    for card in position.specials[study.side]:
        if (offer := decision[card]).refusal:
            continue
        for target in offer.among if isinstance(offer, Pick) else (None,):
            merits[Answer(card, target)] = (
                _of_a_look(study, outcomes, target or "")
                if card == cards.PALANTIR
                else _of_a_card(study, position, card, target or "")
            )
    return merits


def listed(position: Position) -> list[Move]:
    origins = dict(position.army(position.mover))
    return [
        (piece, origins[piece], region, way)
        for piece, ways in moves.legal(position).items()
        for region, way in ways.items()
    ]


def after_moves(foresight: Foresight, options: Iterable[Move], world: Position) -> Choices:
    return {Answer(move[0], move[2]): foresight.move(world, *move) for move in options}


def _of_first_steps(study: Study, position: Position, card: str) -> Choices:
    """Each is worth the best move that could follow it."""
    position = altered(position, head_start=card)

    def step(move: Move, world: Position) -> Position:
        piece, origin, region, _ = move
        after = moved(world, piece, origin, region)
        return altered(after, head_start=card, stepped=Marked(region, piece))

    def at_a_glance(move: Move) -> float:
        return study.merit(lambda world: study.foresight.turn(step(move, world), study.side))

    def followed_up(move: Move) -> float:
        if moves.has_arrived(after := step(move, position), study.side):
            return 1
        options, foresight = listed(after), study.foresight

        def outcomes(world: Position) -> Choices:
            chances = after_moves(foresight, options, step(move, world))
            if move[-1] == Way.TUNNEL and Who.BALROG in world.pieces[EVIL][CARADHRAS]:
                return dict.fromkeys(chances, foresight.balrog_strikes(world, move[0]))
            return chances

        return max(study.merits(outcomes).values())

    likeliest = sorted(listed(position), key=at_a_glance, reverse=True)[:FIRST_STEPS]
    return {Answer(move[0], move[2]): followed_up(move) for move in likeliest}


def _of_a_card(study: Study, position: Position, card: str, target: str) -> float:
    foresight, cost = study.foresight, worth.SPECIALS[card]
    if card in FIRST_STEP:
        return tilted(max(_of_first_steps(study, position, card).values()), -cost)

    def outcome(world: Position) -> float:
        world = spent(world, study.side, card)
        if card == cards.GANDALF_THE_WHITE:
            return foresight.turn(moved(world, world.fielded(Who.GANDALF), None, FANGORN), EVIL)
        if card == cards.RECALL:
            return foresight.turn(moved(world, target, world.where(target), MORDOR), GOOD)
        if card == cards.KING_REVEALED:
            return fmean(
                _compelled(foresight, world, p, target) for p in world.hidden(EVIL, target)
            )
        return foresight.turn(world, GOOD)

    merit = study.merit(outcome)
    if card == cards.CREBAIN:
        there = study.mean(partial(_hides_the_ring, target))
        return tilted(merit, SPYING * there * (1 - there) / len(position.hidden(GOOD, target)))
    return merit


def _compelled(foresight: Foresight, world: Position, piece: str, region: str) -> float:
    ways = moves.destinations(world, piece, region)
    chances = (foresight.move(world, piece, region, to, way) for to, way in ways.items())
    return min(chances, default=WON[GOOD])


def _hides_the_ring(region: str, world: Position) -> bool:
    return find_bearer(world)[1] == region


def _of_a_look(study: Study, outcomes: Sequence[Choices], region: str) -> float:
    """The Palantír's merit: that of moving after learning whether the Ring is in a region."""
    sightings: dict[bool, list[tuple[Guess, Choices]]] = {True: [], False: []}
    for guess, outcome in zip(study.guesses, outcomes, strict=True):
        sightings[_hides_the_ring(region, guess.world)].append((guess, outcome))
    merit = sum(max(study.pooled(each).values(), default=0) for each in sightings.values())
    return tilted(merit, -worth.SPECIALS[cards.PALANTIR])
