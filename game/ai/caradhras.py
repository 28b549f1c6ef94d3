"""The novice at the Pass of Caradhras."""

from random import Random

from game.core.decisions import Answer, Decision
from game.quest.caradhras import counsel
from game.quest.caradhras.game import BURY, LAY, STEP, burial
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
