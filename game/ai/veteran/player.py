"""The veteran's answer to each kind of decision, with its reason."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from game.ai.advice import Advice
from game.ai.novice import Novice, beasts, roles, walking
from game.ai.novice import moves as plain_moves
from game.ai.novice import spells as plain_spells
from game.ai.veteran import (
    arrivals,
    deploying,
    duties,
    fights,
    heroics,
    might,
    moves,
    prizes,
    ring,
    shots,
    spells,
    wishes,
)
from game.ai.veteran.maxims import maxim_for, why_declare_nothing
from game.battle.beasts.trampling import Trampling
from game.battle.field import Field
from game.battle.model import Model
from game.battle.moving import UNREMARKABLE
from game.battle.own_move import is_moving, owed_by
from game.battle.phases.move import WhoMoves
from game.battle.phases.shoot import WhoShoots
from game.battle.ratings import Store
from game.battle.route import Route
from game.battle.state import Phase
from game.core.decisions import Answer, Decision, Offer, Pick
from game.core.words import sentence

_COUNSELS: dict[str, Callable[[Field, Decision], Advice | None]] = {
    "might": might.mend,
    "cast": spells.will_to_put_in,
    "resist": spells.will_to_resist,
    "deploy": deploying.set_up,
    "edge": arrivals.edge,
    "arrive": arrivals.place,
    "strike": fights.strike,
    "back-away": fights.back_away,
}


class Veteran:
    """Answers as a novice would wherever there is nothing to weigh."""

    def __init__(self, rng: Random) -> None:
        self.rng, self._novice = rng, Novice(rng)
        self._moment: tuple[int, str, int] = (0, "", 0)
        self._charge = 0.0  # the worth of the one that it is making
        self._order: dict[str, tuple[int, float]] = {}
        self._settled: set[str] = set()  # the models that it has finished with in this step

    def answer(self, view: Field, decision: Decision) -> Answer:
        return self.advise(view, decision).answer

    def advise(self, view: Field, decision: Decision) -> Advice:
        self._keep_time(view)
        if advice := self._weigh(view, decision):
            return advice._replace(reason=sentence(advice.reason))
        answer = self._novice.answer(view, decision)
        return Advice(answer, maxim_for(decision, answer))

    def settle(self, model_id: str) -> None:
        """Have no more to do with a model in this step."""
        self._settled.add(model_id)

    def twin(self, rng: Random) -> "Veteran":
        """Another, who takes up an imagined game from where this one has got to."""
        twin = Veteran(rng)
        twin._moment, twin._charge = self._moment, self._charge
        twin._order, twin._settled = dict(self._order), set(self._settled)
        return twin

    def advise_on(self, model: Model, decision: Decision) -> Advice | None:
        """What one model should do next, if the question is who moves or shoots."""
        if not isinstance(decision, WhoMoves | WhoShoots) or model.id not in decision.subjects:
            return None
        if isinstance(decision, WhoMoves):
            advice, idle = self._next_step(model, _offers_of(model, decision)), "is best left there"
        else:
            advice, idle = shots.best_shot(model, decision), "has no shot worth taking"
        if advice is None:
            answer, otherwise = self.advise(model.field, decision)
            advice = Advice(answer, f"{model} {idle}. {otherwise}")
        return advice._replace(reason=sentence(advice.reason))

    def _keep_time(self, view: Field) -> None:
        """A Heroic Combat brings a fresh move after each Fight."""
        fought = sum(each.deeds.count("fought") for each in view.state.models.values())
        if (moment := (view.state.turn, view.state.step, fought)) != self._moment:
            self._moment, self._order, self._settled = moment, {}, set()

    def _weigh(self, view: Field, decision: Decision) -> Advice | None:
        if isinstance(decision, WhoMoves):
            return self._move(view, decision)
        if isinstance(decision, WhoShoots):
            return shots.next_shot(view, decision)
        if decision.kind in ("declare", "declare-idle"):
            return self._declare(view, decision)
        if decision.kind == "guide":
            return self._guide(decision)
        if decision.kind == "courage":
            is_charging = decision.topic == "courage" and view.state.phase is Phase.MOVE
            return might.stiffen(view, decision, self._charge * is_charging)
        counsel = _COUNSELS.get(decision.kind)
        return counsel(view, decision) if counsel else None

    def _declare(self, view: Field, decision: Decision) -> Advice:
        stances: dict[str, list[Offer]] = {}
        for offer in (each for each in decision.offers if each.id.startswith("stance:")):
            stances.setdefault(offer.subject or "", []).append(offer)
        others = (each for each in decision.offers if not each.id.startswith("stance:"))
        if advice := _advised(others) or heroics.best_call(view, decision):
            return advice
        for model_id in (each for each in stances if each not in self._settled):
            if advice := fights.stance(view[model_id], stances[model_id]):
                return advice
            self._settled.add(model_id)
        return Advice(decision.suggestion, why_declare_nothing(decision))

    def _guide(self, decision: Decision) -> Advice | None:
        route = plain_moves.route_among(decision.offers, decision.subject)
        if route is None or isinstance(route, Trampling):
            return None
        if route.model.seat != decision.seat:
            plan, _ = walking.best_walk(route, wishes.spite_for(route.model))
            reason = f"There {route.model} is least use to its own side, and least danger to yours."
        else:
            plan, _, reason = moves.best_move(route)
        return Advice(route.answer(plan.path), reason) if plan else None

    def _move(self, view: Field, decision: WhoMoves) -> Advice:
        between = [act.offer for act in decision.between]
        if advice := _advised(o for o in between if (o.subject or "") not in view):
            return advice  # but a model's own acts wait for its move
        subjects = {*decision.subjects, *(offer.subject for offer in between)} - self._settled
        models = view.each_of(each for each in view.ids_on_table if each in subjects)
        self._order |= {m.id: _turn_order(m) for m in models if m.id not in self._order}
        # Beginning another model's move would end the one that is under way.
        models.sort(key=lambda model: (not is_moving(model), self._order[model.id]))
        for model in models:
            if not (own := _offers_of(model, decision)):
                continue
            if advice := self._next_step(model, own):
                return advice
            self._settled.add(model.id)
        return Advice(decision.suggestion, "Nobody who is left would gain by moving.")

    def _next_step(self, model: Model, own: Sequence[Offer]) -> Advice | None:
        advice = _advised(own) or _first_things(model, own) or prizes.hand_over(model, own)
        if advice := advice or self._spell(model, own):
            return advice
        route = plain_moves.route_among(own, model.id)
        if route is None or model.aboard:
            return None
        if isinstance(route, Trampling) or beasts.is_hunting(model):
            return self._among_beasts(route)
        plan, worth, reason = moves.best_move(route)
        if advice := ring.wear_it(model, own, plan.path[-1] if plan else model.at):
            return advice
        if plan is None:
            return None
        self._charge = worth * bool(plan.charges)
        is_stuck = plan.leg.cost <= UNREMARKABLE
        has_business = not is_stuck and (roles.errand_of(model) or prizes.heir_to(model))
        if not (plan.leg.crossing or plan.leg.water or plan.charges or has_business):
            self._settled.add(model.id)
        return Advice(route.answer(plan.path), reason)

    def _spell(self, model: Model, own: Sequence[Offer]) -> Advice | None:
        if not any(offer.id.startswith("cast:") for offer in own):
            return None
        has_a_use = model.free_points(Store.WILL) or any(f.is_helpless for f in model.friends)
        if not has_a_use or (answer := plain_spells.spell_for(model, own, self.rng, True)) is None:
            return spells.best_spell(model, own)
        return Advice(answer, f"{model} has Will to spare for this.")

    def _among_beasts(self, route: Route) -> Advice | None:
        self._settled.add(route.model.id)
        if isinstance(route, Trampling):
            plan, reason = beasts.steer(route, True), "gains most ground this way, for the risk"
        else:
            plan, reason = beasts.hunt(route), "keeps off the beast's road, and within bowshot"
        return Advice(route.answer(plan.path), f"{route.model} {reason}.") if plan else None


def _offers_of(model: Model, decision: WhoMoves) -> list[Offer]:
    between = (act.offer for act in decision.between)
    return [*decision.glance_at(model.id), *(o for o in between if o.subject == model.id)]


def _first_things(model: Model, own: Sequence[Offer]) -> Advice | None:
    reasons = (
        (lambda: next(filter(None, map(owed_by, own)), None), "has no choice about this"),
        (lambda: plain_moves.posture(model, own), "must see to this before anything else"),
        (lambda: plain_moves.setting_off(model, own), "must roll before taking a step"),
    )
    found = ((answer, reason) for ask, reason in reasons if (answer := ask()))
    return next((Advice(answer, f"{model} {reason}.") for answer, reason in found), None)


def _turn_order(model: Model) -> tuple[int, float]:
    """A War Beast goes before its friends can get in its way, and so does a prize's keeper.
    Those under escort wait to see where it goes."""
    is_first = model.is_war_beast or model.aboard or prizes.loose_for(model)
    rank, place = (-2, 0.0) if is_first else plain_moves.turn_order(model)
    return rank + (rank == 1 and bool(duties.escorts_of(model))), place


def _advised(offers: Iterable[Offer]) -> Advice | None:
    """What a rule itself says is worth doing."""
    offer = next((offer for offer in offers if offer.advised and not offer.refusal), None)
    if offer is None:
        return None
    answer = offer.answer(offer.among[0]) if isinstance(offer, Pick) else offer.only_answer
    return Advice(answer, f"Now is the time for “{offer.label}”.") if answer else None
