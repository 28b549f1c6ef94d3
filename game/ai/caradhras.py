"""The computer at the Pass of Caradhras."""

from random import Random

from game.ai import crossing
from game.ai.advice import Advice
from game.core.cards import plural
from game.core.decisions import Answer, Decision
from game.quest.caradhras import counsel
from game.quest.caradhras.game import BURY, LAY, STEP, burial
from game.quest.caradhras.trail import EAST, Spot
from game.quest.caradhras.view import View


class CaradhrasNovice:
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


class CaradhrasVeteran:
    """Counts Saruman's cards, and draws its lots so that knowing the odds would not help a foe."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._turn = -1
        self._march: dict[str, Spot] = {}  # as drawn for that turn

    def advise(self, view: View, decision: Decision) -> Advice:
        ways = {LAY: self._lay, BURY: self._bury, STEP: self._step}
        if decision.kind in ways:
            return ways[decision.kind](view)
        return Advice(decision.suggestion, "Everybody has moved.")

    def _lay(self, view: View) -> Advice:
        guesses = crossing.mix(view).guesses
        rank = counsel.draw_lots(guesses, self.rng)
        reason = (
            f"A guesser who cannot be read lays {plural(rank)} {guesses[rank]:.0%} of the time."
        )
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
            self._turn, self._march = view.state.turn, self.rng.choice(crossing.mix(view).marches)
        spot, name = self._march[member], view.member(member).name
        if spot == EAST:
            reason = f"{name} can leave the mountain now."
        elif view.in_hand(view.rank_at(spot)):
            reason = f"{name} takes a fair risk on {view.describe(spot)}, as one of several ways."
        else:
            reason = f"Saruman has no card left that could hit {view.describe(spot)}."
        return Advice(Answer(member, spot), reason)
