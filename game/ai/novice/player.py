"""The novice's answer to each kind of decision."""

from collections.abc import Iterable
from random import Random

from game.ai.novice import heroics, moves, roles, shots, spells
from game.battle.field import Field
from game.battle.model import Model
from game.battle.own_move import is_moving, owed_by
from game.core.decisions import Answer, Decision, Offer


class Novice:
    """Takes the game's own suggestion, except where the goals have a bearing on the answer."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._moment: tuple[int, str] = (0, "")
        self._order: dict[str, tuple[int, float]] = {}
        self._settled: set[str] = set()  # the models that it has finished with in this phase

    def answer(self, view: Field, decision: Decision) -> Answer:
        in_turn = view if decision.kind == "move" else ()  # a model's own acts wait for its move
        if answer := _advised(o for o in decision.offers if (o.subject or "") not in in_turn):
            return answer
        match decision.kind:
            case "move":
                return self._move(view, decision)
            case "guide":
                return moves.guided_move(decision)
            case "declare":
                return heroics.declaration(view, decision)
            case "once-a-game":
                return heroics.once_a_game(view, decision)
            case "compel":  # whatever an enemy can be made to do, it would rather not
                return decision.offers[0].only_answer or decision.suggestion
            case "shoot":
                return shots.next_shot(view, decision)
        return decision.suggestion

    def _move(self, view: Field, decision: Decision) -> Answer:
        if (moment := (view.state.turn, view.state.phase)) != self._moment:
            self._moment, self._order, self._settled = moment, {}, set()
        subjects = {offer.subject for offer in decision.offers} - self._settled
        models = [model for model in view.models if model.id in subjects]
        self._order |= {m.id: moves.turn_order(m) for m in models if m.id not in self._order}
        # Beginning another model's move would end the one that is under way.
        for model in sorted(models, key=lambda m: (not is_moving(m), self._order[m.id])):
            if answer := self._next_step(model, decision):
                return answer
            self._settled.add(model.id)
        return decision.suggestion

    def _next_step(self, model: Model, decision: Decision) -> Answer | None:
        own = [offer for offer in decision.offers if offer.subject == model.id]
        answer = (
            _advised(own)
            or next(filter(None, map(owed_by, own)), None)
            or moves.posture(model, decision)
            or heroics.ring(model, decision)
            or moves.setting_off(model, decision)
        )
        if answer:
            return answer
        route = moves.route_among(decision.offers, model.id)
        charge = moves.charge(route) if route else None
        wanted = {each.id for each in roles.wanted_by(model)}
        can_reach = bool(charge and any(link.other(model.id) in wanted for link in charge.charges))
        if spell := spells.spell_for(model, decision, self.rng, can_reach):
            return spell
        if route is None or (plan := charge or moves.advance(route)) is None:
            return None
        if not (plan.leg.crossing or plan.leg.water or plan.charges or roles.errand_of(model)):
            self._settled.add(model.id)
        return route.answer(plan.path)


def _advised(offers: Iterable[Offer]) -> Answer | None:
    """What a rule itself says is worth doing."""
    return next((o.only_answer for o in offers if o.advised and not o.refusal), None)
