"""The novice's answer to each kind of decision."""

from collections.abc import Iterable, Sequence
from random import Random

from game.ai.novice import beasts, heroics, moves, roles, shots, spells
from game.battle.beasts.trampling import Trampling
from game.battle.field import Field
from game.battle.model import Model
from game.battle.moving import UNREMARKABLE
from game.battle.own_move import owed_by
from game.battle.phases.fight import WhichFight
from game.battle.phases.move import WhoMoves
from game.battle.phases.shoot import WhoShoots
from game.battle.route import Route
from game.core.decisions import Answer, Decision, Offer, Pick


class Novice:
    """Takes the game's own suggestion, except where the goals have a bearing on the answer."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._moment: tuple[int, str] = (0, "")
        self._order: dict[str, tuple[tuple[int, float], int]] = {}
        self._settled: set[str] = set()  # the models that it has finished with in this phase
        self._passed_over: set[str] = set()  # offers, since it last found no advice at all

    def answer(self, view: Field, decision: Decision) -> Answer:
        if isinstance(decision, WhoMoves):
            return self._move(view, decision)
        if isinstance(decision, WhoShoots):
            return shots.next_shot(view, decision)
        if isinstance(decision, WhichFight):
            return decision.suggestion
        if answer := self._advice(decision.offers):
            return decision.suggestion if answer.offer == decision.suggestion.offer else answer
        match decision.kind:
            case "guide" if isinstance(route := decision.offers[0], Trampling):
                plan = beasts.steer(route, is_ours=route.model.seat == decision.seat)
                return route.answer(plan.path) if plan else decision.suggestion
            case "guide":
                return moves.guided_move(decision)
            case "declare":
                return heroics.declaration(view, decision)
            case "once-a-game":
                return heroics.once_a_game(view, decision)
            case "compel":  # whatever an enemy can be made to do, it would rather not
                return decision.offers[0].only_answer or decision.suggestion
        return decision.suggestion

    def _advice(self, offers: Sequence[Offer]) -> Answer | None:
        """Stances are dear to weigh and are offered again after each change, so it goes on down
        the list before it looks back."""
        for offer in sorted(offers, key=lambda offer: offer.id in self._passed_over):
            if answer := _advised([offer]):
                return answer
            if offer.id.startswith("stance:"):
                self._passed_over.add(offer.id)
        self._passed_over.clear()
        return None

    def _move(self, view: Field, decision: WhoMoves) -> Answer:
        between = [act.offer for act in decision.between]
        if answer := _advised(o for o in between if (o.subject or "") not in view):
            return answer  # but a model's own acts wait for its move
        if (moment := (view.state.turn, view.state.phase)) != self._moment:
            self._moment, self._order, self._settled = moment, {}, set()

        def offers_of(each: str) -> list[Offer]:
            return [*decision.glance_at(each), *(o for o in between if o.subject == each)]

        # An Engaged model has no move, but may still be the subject of its side's own acts.
        free = decision.subjects - view.engagements.by_model.keys()
        helped = {o.subject for o in between if o.subject and o.subject in view.ids_on_table}
        subjects, places = (free | helped) - self._settled, view.scenario.places
        new = filter(offers_of, subjects - self._order.keys())
        self._order |= {each: (_turn_order(view[each]), places[each]) for each in new}
        queue = sorted(subjects & self._order.keys(), key=self._order.__getitem__)
        # Beginning another model's move would end the one that is under way.
        queue.sort(key=lambda each: not view.state.models[each].is_moving)
        for each in filter(offers_of, queue):
            if answer := self._next_step(view[each], offers_of(each)):
                return answer
            self._settled.add(each)
        return decision.suggestion

    def _next_step(self, model: Model, own: Sequence[Offer]) -> Answer | None:
        answer = (
            _advised(own)
            or next(filter(None, map(owed_by, own)), None)
            or moves.posture(model, own)
            or heroics.ring(model, own)
            or moves.setting_off(model, own)
        )
        if answer:
            return answer
        route = moves.route_among(own, model.id)
        if model.aboard:
            return spells.spell_for(model, own, self.rng, False)
        if route and (isinstance(route, Trampling) or beasts.is_hunting(model)):
            return spells.spell_for(model, own, self.rng, False) or self._among_beasts(route)
        charge = moves.charge(route) if route else None
        wanted = roles.wanted_ids(model)
        can_reach = bool(charge and any(link.other(model.id) in wanted for link in charge.charges))
        if spell := spells.spell_for(model, own, self.rng, can_reach):
            return spell
        if route is None or (plan := charge or moves.advance(route)) is None:
            return None
        has_business = roles.errand_of(model) and plan.leg.cost > UNREMARKABLE  # or it is stuck
        if not (plan.leg.crossing or plan.leg.water or plan.charges or has_business):
            self._settled.add(model.id)
        return route.answer(plan.path)

    def _among_beasts(self, route: Route) -> Answer | None:
        self._settled.add(route.model.id)
        plan = beasts.steer(route, True) if isinstance(route, Trampling) else beasts.hunt(route)
        return route.answer(plan.path) if plan else None


def _turn_order(model: Model) -> tuple[int, float]:
    """A War Beast goes before its friends can get in its way."""
    return (-2, 0.0) if model.is_war_beast or model.aboard else moves.turn_order(model)


def _advised(offers: Iterable[Offer]) -> Answer | None:
    """What a rule itself says is worth doing."""
    offer = next((offer for offer in offers if offer.advised and not offer.refusal), None)
    if isinstance(offer, Pick):
        return offer.answer(offer.among[0])
    return offer.only_answer if offer else None
