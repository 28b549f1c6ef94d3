"""A veteran who makes more guesses, and tries its best moves against every reply."""

from functools import partial
from math import exp

from game.ai.confrontation import turns
from game.ai.confrontation.foresight import Choices, Foresight, best
from game.ai.confrontation.study import Study
from game.ai.confrontation.veteran import Veteran
from game.confrontation.position import Position
from game.confrontation.view import View
from game.core.decisions import Answer, Decision

SHORTLIST = 3  # moves
CLOSE = 0.06  # of the chance of winning: a move further behind the best is not tried
SLACK = 0.04  # a reply worse by this much is a third as likely, as the rival sees no world whole
TRUST = 0.6  # in what the replies show, against what is seen at a glance
FURTHER = 4  # one guess in so many is followed through the replies


class Master(Veteran):
    for_a_move = 48
    for_a_battle = 24

    def weigh_turn(self, study: Study, view: View, decision: Decision) -> Choices:
        merits = super().weigh_turn(study, view, decision)
        ranked = sorted(merits, key=merits.__getitem__, reverse=True)[:SHORTLIST]
        close = [answer for answer in ranked if merits[answer] > merits[ranked[0]] - CLOSE]
        options = [move for move in turns.listed(view.state) if Answer(move[0], move[2]) in close]
        if len(close) == 1 or len(options) < len(close) or view.state.head_start:
            return merits
        few = study.among(study.guesses[:: min(FURTHER, 1 + len(study.guesses) // 12)])
        near = few.merits(partial(turns.after_moves, study.foresight, options))
        deeper = Foresight(partial(_after_the_reply, study))
        far = few.merits(partial(turns.after_moves, deeper, options))
        weight = TRUST / sum(guess.share for guess in few.guesses)
        return {answer: merits[answer] + weight * (far[answer] - near[answer]) for answer in close}


def _after_the_reply(study: Study, world: Position) -> float:
    chances = turns.after_moves(study.foresight, turns.listed(world), world).values()
    if not chances:
        return study.glance(world)
    ideal = best(world.mover, chances)
    likelihoods = [exp(-abs(chance - ideal) / SLACK) for chance in chances]
    return sum(p * chance for p, chance in zip(likelihoods, chances, strict=True)) / sum(
        likelihoods
    )
