"""Trying choices out: each is played to the end of the Move phase, against a veteran's replies."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev

from game.ai.master import choices
from game.ai.master.appraisal import Appraisal
from game.ai.master.choices import Choice
from game.ai.novice import sides
from game.ai.veteran import Veteran, stakes
from game.ai.veteran.stakes import Worth
from game.battle.beasts.trampling import Trampling
from game.battle.game import View, imagine
from game.battle.model import Model
from game.battle.phases.move import WhoMoves
from game.battle.route import Route
from game.battle.state import Phase
from game.core.decisions import Answer, Decision

A_TURN = 700  # the work that it may do in one: an imagined answer is 1, and more in a crowd
A_CROWD = 60  # models, among which an answer is twice the work
TRIALS = 4  # of each choice, if dice come into it
CLEARLY: Worth = 0.01  # by how much a choice must beat the veteran's
NEAR = 14.0  # inches from an enemy, beyond which a move is not worth the thought


class Master:
    def __init__(self, rng: Random) -> None:
        self.rng, self._veteran = rng, Veteran(rng)
        self._turn, self._work_left = 0, 0.0

    def answer(self, view: View, decision: Decision) -> Answer:
        if view.state.turn != self._turn:
            self._turn, self._work_left = view.state.turn, A_TURN
        while True:
            usual = self._veteran.answer(view, decision)
            others = self._others(view, decision, usual)
            best = self._best(view, decision, [Choice(usual), *others]) if others else Choice(usual)
            self._veteran.settle(best.finishes)
            if best.answer:
                return best.answer

    def _others(self, view: View, decision: Decision, usual: Answer) -> list[Choice]:
        if view.state.phase is not Phase.MOVE or self._work_left < 2 * _work_for_a_trial(view):
            return []
        if decision.kind == "declare":
            return choices.calls_besides(decision, usual)
        route = decision[usual.offer] if isinstance(decision, WhoMoves) else None
        if not isinstance(route, Route) or isinstance(route, Trampling):
            return []
        if route.terms.urge or route.terms.duty or not _matters(route.model):
            return []
        return choices.moves_besides(route, route.allows(usual.value))

    def _best(self, view: View, decision: Decision, tried: Sequence[Choice]) -> Choice:
        """All have the same dice. The first stands unless another is clearly better."""
        appraisal = Appraisal(view, view.scenario.force_of(decision.seat).id)
        a_round = len(tried) * _work_for_a_trial(view)
        if a_round > self._work_left:
            return tried[0]
        gains: list[list[Worth]] = [[] for _ in tried]
        for _ in range(max(1, min(TRIALS, int(self._work_left / 3 / a_round)))):
            seed = self.rng.getrandbits(32)
            ends = [self._played_out(view, decision.seat, each, seed) for each in tried]
            worths = [appraisal.of(end) for end, _ in ends]
            for gain, worth in zip(gains, worths, strict=True):
                gain.append(worth - worths[0])
            if not any(has_rolled for _, has_rolled in ends):
                break
        sure = [0.0, *(_at_least(each) - CLEARLY for each in gains[1:])]
        return tried[sure.index(max(sure))]

    def _played_out(self, view: View, seat: str, choice: Choice, seed: int) -> tuple[View, bool]:
        """The table once the Move phase is over, and whether any die was rolled."""
        rng = Random(seed)
        game = imagine(view, rng)
        players = {each: Veteran(rng) for each in game.seats} | {seat: self._veteran.twin(rng)}
        players[seat].settle(choice.finishes)
        rolled = game.state.dice.rolled
        if choice.answer:
            game.answer(choice.answer)
        while (asked := game.decision) and (game.state.turn, game.state.phase) == (
            view.state.turn,
            Phase.MOVE,
        ):
            game.answer(asked.forced or players[asked.seat].answer(game.view(asked.seat), asked))
            self._work_left -= _work_for_an_answer(view)
        self._work_left -= _work_for_an_answer(view) * (1 + len(view.models) / 10)
        return game.view(seat), game.state.dice.rolled > rolled


def _at_least(gains: Sequence[Worth]) -> Worth:
    """Their mean, less its standard error."""
    return fmean(gains) - (stdev(gains) / len(gains) ** 0.5 if gains[1:] else 0.0)


def _matters(model: Model) -> bool:
    """In a host, only those on whom most hangs are given thought."""
    is_of_note = not sides.is_in_a_host(model) or stakes.worth_of(model) >= 5 * CLEARLY
    return is_of_note and bool(sides.enemies_near(model, NEAR))


def _work_for_an_answer(view: View) -> float:
    return 1 + len(view.models) / A_CROWD


def _work_for_a_trial(view: View) -> float:
    unmoved = sum(not (model.state.move or model.is_engaged) for model in view.models)
    return _work_for_an_answer(view) * (2 + unmoved + len(view.models) / 10)
