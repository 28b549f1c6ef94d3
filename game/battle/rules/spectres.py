"""The lights by which Spectres lead the living astray."""

from collections.abc import Iterable
from functools import partial

from game.battle import ground
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.courage import courage_test, has_passed
from game.battle.model import Model
from game.battle.moving import end_move, guide
from game.battle.odds import courage_chance, percent
from game.battle.own_move import CRAWL, allowance_of
from game.battle.ratings import Stat
from game.battle.route import Terms
from game.battle.rule import Condition, Deed, Rule
from game.battle.state import Phase, Until
from game.core.decisions import Pick, Prospect, Steps
from game.core.schema import Size
from game.core.words import inches, sentence


class FellLight(Rule, name="a-fell-light-is-in-them", heading="A Fell Light is in Them"):
    """Once in its move, an enemy that it can see within {reach:g}" tests Courage. On a failure the
    Spectre's player gives that enemy a full move, which is its last this turn."""

    active = True
    reach: Size = 12

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if battle.state.phase is not Phase.MOVE or model.did("lured") or model.why_not(Deed.CAST):
            return
        spectre = battle.view()[model.id]
        wanted = {each for goal in model.force.goals for each in goal.slay}
        prey = sorted(spectre.enemies, key=lambda each: (each.id not in wanted, each.gap(spectre)))
        offer = Pick(
            id=f"lure:{model.id}",
            label="Lure",
            hint=self.explain(battle.scenario),
            subject=model.id,
            advised=True,
            candidates=tuple(each.id for each in prey),
            why_not=lambda target: sentence(self._why_not(spectre, spectre.field[target])),
            prospect=lambda target: _prospect(spectre.field[target]),
            nobody=f"Nobody that it could lure is in sight within {inches(self.reach)}.",
        )
        yield Act(offer, partial(self._lure, battle, model))

    def _why_not(self, spectre: Model, target: Model) -> str:
        field = spectre.field
        if not spectre.within(self.reach, target):
            return f"{target} is more than {inches(self.reach)} away."
        if target.has(Entranced):
            return f"{target} has followed the lights once already."
        if target.is_engaged or target.is_helpless:
            return f"{target} cannot follow it just now."
        if has_passed(target, self.label):
            return f"{target} has withstood the lights this turn."
        if field.any_rule(Rule.is_immune, target) or field.any_rule(Rule.is_protected, target):
            return f"{target} is beyond its power."
        return spectre.why_not(Deed.CAST, target) or ground.why_unseen(spectre, target)

    def _lure(self, battle: Battle, spectre: Model, target_id: str) -> Steps[None]:
        target = battle[target_id]
        battle.record(spectre, "lured")
        battle.tell(spectre, f"{spectre} beckons to {target}.", topic=self.name)
        if (yield from courage_test(battle, target, self.label, worth=2, topic=self.name)):
            return
        far = CRAWL if target.is_prone else allowance_of(target)
        no_charge = "This move cannot be a Charge."
        terms = Terms(far, far, "lured", willing=False, no_charge=no_charge, jumps=False)
        yield from guide(battle, target, spectre.seat, terms, f"Lure {target}", self.name)
        if target.on_table:
            end_move(battle, target)
            battle.add_effect(Entranced, target, Until.PHASE)
            yield from battle.trigger(Rule.after_luring, target)


class Entranced(Condition, name="entranced"):
    """It has followed the lights, and does nothing more in this phase."""

    disables = True
    badge = "transfixed"

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return f"{model} has followed the lights." if deed in (Deed.MOVE, Deed.CAST) else ""


def _prospect(target: Model) -> Prospect:
    is_sure = target.field.any_rule(Rule.is_fearless, target)
    chance = 0 if is_sure else 1 - courage_chance(target.value(Stat.COURAGE))
    lines = (str(target.rating(Stat.COURAGE)), "Will or Might can make up a failed test")
    return Prospect(float(chance), f"{percent(chance)} to fail the Courage test", lines)
