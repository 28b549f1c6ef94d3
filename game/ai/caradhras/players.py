"""The three players, each of whom can be the Fellowship or the mountain."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random
from typing import TypeVar

from game.ai.advice import Advice
from game.ai.caradhras import crossing
from game.core.cards import Rank, plural, rank_of
from game.core.decisions import Answer, Decision
from game.quest.caradhras import counsel
from game.quest.caradhras.game import BURY, LAY, STEP, burial
from game.quest.caradhras.setup import imagine
from game.quest.caradhras.state import GOOD
from game.quest.caradhras.trail import EAST, Spot
from game.quest.caradhras.view import View

T = TypeVar("T")

KEEN = 12  # the higher, the more surely Saruman lays the card that promises most
WHIM = 0.3  # by how much the Fellowship misjudges each guess, so as not to be foreseen
DREAMS = 6  # the marches that a master imagines
SHREWD = 0.7  # the chance, as a master sees it, that its opponent is a veteran


class Novice:
    """Follows the counsel that a person is offered, but draws its own lots."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def answer(self, view: View, decision: Decision) -> Answer:
        if decision.kind == LAY:
            return Answer(LAY, counsel.card_to_lay(view, self.rng))
        if decision.kind == BURY:
            return burial(counsel.spot_to_bury(view, self.rng))
        if decision.kind == STEP:
            frailest = min(view.yet_to_move, key=lambda member: view.state.walkers[member].wounds)
            return Answer(frailest, counsel.step(view, frailest, self.rng))
        return decision.suggestion


class Veteran:
    """Counts Saruman's cards, expects its opponent to do the obvious, and makes the best reply."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._turn = -1
        self._march: dict[str, Spot] = {}  # as planned for that turn

    def advise(self, view: View, decision: Decision) -> Advice:
        ways = {LAY: self._lay, BURY: self._bury, STEP: self._step}
        if decision.kind in ways:
            return ways[decision.kind](view)
        return Advice(decision.suggestion, "Everybody has moved.")

    def answer(self, view: View, decision: Decision) -> Answer:
        return self.advise(view, decision).answer

    def expected_steps(self, view: View) -> dict[str, dict[Spot, float]]:
        return _obvious_steps(view)

    def expected_guesses(self, view: View) -> dict[Rank, float]:
        by_rank: dict[Rank, float] = defaultdict(float)
        for card, weight in counsel.cards_to_lay(view).items():
            by_rank[rank_of(card)] += weight
        return _shares(by_rank)

    def _lay(self, view: View) -> Advice:
        rank = counsel.draw_lots(_guesses_against(view, self.expected_steps(view)), self.rng)
        reason = f"A blow at the {plural(rank)} is among the likeliest to cost them the crossing."
        return Advice(Answer(LAY, view.in_hand(rank)[0]), reason)

    def _bury(self, view: View) -> Advice:
        spots = [spot for spot in view.trail.spots if not view.why_not_bury(spot)]
        outlooks = [crossing.outlook(view, view.rank_at(spot), spot) for spot in spots]
        best = int(crossing.chances(view, [crossing.outlook(view), *outlooks]).argmin())
        if best == 0:
            return Advice(burial(None), "No avalanche would hinder them enough to be worth a card.")
        spot = spots[best - 1]
        return Advice(burial(spot), f"Burying {view.describe(spot)} narrows their way the most.")

    def _step(self, view: View) -> Advice:
        member = view.yet_to_move[0]
        if self._turn != view.state.turn or self._march.get(member) not in view.ways(member):
            guesses = self.expected_guesses(view).items()
            felt = {rank: share * self.rng.uniform(1 - WHIM, 1 + WHIM) for rank, share in guesses}
            self._turn, self._march = view.state.turn, crossing.Turn(view).best_march(felt)
        spot, name = self._march[member], view.member(member).name
        if spot == EAST:
            reason = f"{name} can leave the mountain now."
        elif view.in_hand(view.rank_at(spot)):
            reason = f"{name} has the best of speed and safety on {view.describe(spot)}."
        else:
            reason = f"Saruman has no card left that could hit {view.describe(spot)}."
        return Advice(Answer(member, spot), reason)


class Master(Veteran):
    """Thinks one reply further: it expects a veteran."""

    def expected_steps(self, view: View) -> dict[str, dict[Spot, float]]:
        seen: dict[str, dict[Spot, float]] = {member: defaultdict(float) for member in view.walking}
        for _ in range(DREAMS):
            game, walker = imagine(view, self.rng), Veteran(self.rng)
            game.answer(Answer(LAY, view.state.unplayed[0]))  # they cannot see which
            while (asked := game.decision) and asked.kind == STEP and game.view(GOOD).yet_to_move:
                step = game.answer(walker.answer(game.view(GOOD), asked))
                seen[step.offer][step.value] += 1 / DREAMS
        return {each: _blend(seen[each], plain) for each, plain in _obvious_steps(view).items()}

    def expected_guesses(self, view: View) -> dict[Rank, float]:
        return _blend(_guesses_against(view, _obvious_steps(view)), super().expected_guesses(view))


def _obvious_steps(view: View) -> dict[str, dict[Spot, float]]:
    return {member: counsel.likely_steps(view, member) for member in view.walking}


def _guesses_against(view: View, steps: Mapping[str, Mapping[Spot, float]]) -> dict[Rank, float]:
    winning = crossing.Turn(view).winning(steps)
    least, most = min(winning.values()), max(winning.values())
    harms = {rank: (most - chance) / (most - least or 1) for rank, chance in winning.items()}
    return _shares({rank: harm**KEEN + 1e-9 for rank, harm in harms.items()})


def _shares(weights: Mapping[T, float]) -> dict[T, float]:
    total = sum(weights.values())
    return {each: weight / total for each, weight in weights.items()}


def _blend(shrewd: Mapping[T, float], plain: Mapping[T, float]) -> dict[T, float]:
    both = dict.fromkeys([*shrewd, *plain])
    return _shares({e: SHREWD * shrewd.get(e, 0) + (1 - SHREWD) * plain.get(e, 0) for e in both})
