"""A player who weighs the odds, for either side. It also gives the hints."""

from random import Random

from game.ai.advice import Advice
from game.ai.war_of_the_ring import battling, defence, fighting, roads, shadow, west
from game.ai.war_of_the_ring.offers import Ideas, allows, among, idea
from game.ai.war_of_the_ring.plans import Plan
from game.ai.war_of_the_ring.tracking import Tracker
from game.core.decisions import Answer, Decision
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import EVIL, GOOD, MOUNT_DOOM
from game.war_of_the_ring.questions import CHOOSE, DECLINE, USE, Ask
from game.war_of_the_ring.realm import View

KEEPSAKES = (
    *(Card.EAGLES, Card.CLOAKS, Card.LEMBAS, Card.ATHELAS, Card.ELBERETH, Card.FALSE_TRAIL),
    *(Card.WHITE_RIDER, Card.PASSES, Card.MUSTER),
    *(Card.WILL, Card.MORGUL_BLADE, Card.FELL_BEASTS, Card.PATROL, Card.CREBAIN, Card.STORM),
    *(Card.DESPAIR, Card.TEMPTATION, Card.PALANTIR),
)
"""Each side's cards, from the one that it would least like to discard."""

OVERWHELMING = 20  # times the enemy's strength

PLAIN_REASONS = {
    Ask.LOSSES: "Lose the slowest and most plentiful first.",
    Ask.RETREAT: "Fall back on walls, or on friends.",
    Ask.RECRUITS: "Any troops will do, since only their strength counts in a battle.",
}
"""Where the game's own suggestion is as good as any."""


class Veteran:
    def __init__(self, rng: Random, plan: Plan | None = None) -> None:
        self.plan, self._tracker = plan or Plan.drawn(rng), Tracker()
        self._is_forced = plan is not None

    def answer(self, view: View, decision: Decision) -> Answer:
        return self.advise(view, decision).answer

    def advise(self, view: View, decision: Decision) -> Advice:
        for advice in self._ideas(view, decision):
            if allows(decision, advice.answer):
                return advice
        reason = PLAIN_REASONS.get(Ask(decision.kind), "There is little to choose between them.")
        return Advice(decision.suggestion, reason)

    def _ideas(self, view: View, decision: Decision) -> Ideas:
        is_good = decision.seat == GOOD
        match decision.kind:
            case Ask.ORDERS if is_good:
                yield from west.orders(view, self.plan, decision)
            case Ask.ORDERS:
                if view.lore.mode == "war" and not self._is_forced:
                    self.plan = self.plan.in_the_war()
                yield from shadow.orders(view, self.plan, decision, self._tracker)
            case Ask.LAIRS:
                yield from shadow.lairs(view, self.plan, decision)
            case Ask.DISCARD:
                yield _discard(view, decision)
            case Ask.CLOAKS:
                yield _cloaks(view, decision)
            case Ask.ROUND:
                yield from fighting.in_a_round(view)
            case Ask.ENGAGE:
                yield from fighting.engage(view, decision)
            case Ask.REFUSE:
                yield from fighting.refuse(view, decision)
            case Ask.REFUGE:
                place = min(
                    among(decision, CHOOSE), key=lambda p: roads.distance(view.atlas, MOUNT_DOOM, p)
                )
                yield idea(CHOOSE, place, "From there they can watch the way to Mount Doom.")
            case Ask.STRIKE:
                yield from fighting.strike(view, decision)
            case Ask.CHALLENGE:
                yield from fighting.challenge(view, decision)
            case Ask.FEAR:
                yield _fear(view, decision)
            case Ask.RETREAT if is_good:
                yield from defence.retreating(view, decision)
            case Ask.DEPOT:
                yield _depot(view, decision)


def _discard(view: View, decision: Decision) -> Advice:
    card = max(among(decision, CHOOSE), key=lambda each: KEEPSAKES.index(Card(each)))
    return idea(CHOOSE, card, f"{view.card_title(card)} is the least likely to matter.")


def _cloaks(view: View, decision: Decision) -> Advice:
    bearer = view.band.bearer
    if not bearer or view.party_of(bearer) == decision.subject:
        return idea(Card.CLOAKS, None, "This party, above all, must not be found.")
    return idea(DECLINE, None, "Keep the cloaks for the party that has the Ring.")


def _fear(view: View, decision: Decision) -> Advice:
    """It costs a search, so it is spared only where the battle is a foregone thing."""
    place = decision.subject or ""
    odds = battling.strength_at(view, EVIL, place) / max(1, battling.strength_at(view, GOOD, place))
    if odds > OVERWHELMING and not view.open.has_returned:
        return idea(DECLINE, None, "The battle is won without them, and they can search after it.")
    return idea(USE, None, "The battle matters more than the search that they will miss.")


def _depot(view: View, decision: Decision) -> Advice:
    places = among(decision, CHOOSE)
    if decision.seat == GOOD:
        return idea(CHOOSE, defence.weakest_point(view, places), "They will gain most time there.")
    goals = roads.unconquered(view)
    place = min(
        places, key=lambda p: min((roads.distance(view.atlas, p, g) for g in goals), default=0)
    )
    return idea(CHOOSE, place, "That is the nearest to what is still to be taken.")
