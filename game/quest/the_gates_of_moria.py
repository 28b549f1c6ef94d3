"""The Gates of Moria: a beast that will not die, and the treacherous pool."""

from collections.abc import Iterable
from math import cos, dist, sin, tau

import shapely

from game.battle import ground
from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.entering import trouble_for
from game.battle.forced import shove
from game.battle.model import Model
from game.battle.moving import end_move
from game.battle.placing import Layout, Place
from game.battle.references import ModelId, Models, PieceId
from game.battle.rule import Condition, ScenarioRule
from game.battle.scenario import Scenario
from game.battle.state import Until
from game.core.decisions import Steps
from game.core.dice import d3
from game.core.schema import Flag, Name
from game.core.words import counted, inches
from game.table.units import CONTACT, Inches, Point

HEADINGS = [(cos(tau * n / 48), sin(tau * n / 48)) for n in range(48)]


class Undying(ScenarioRule, name="undying", heading="It won't Die!"):
    """{model} cannot be slain. Each Wound drives it D3" away from whoever dealt it, out of any
    Fight, and one that would have been its last drives it D6"."""

    model: ModelId

    def cannot_be_slain(self, model: Model) -> bool:
        return model.id == self.model

    def instead_of_wound(self, battle: Battle, model: Model, by: Model | None) -> bool:
        if model.id != self.model:
            return False
        is_mortal = model.state.wounds == 1
        if is_mortal:
            battle.tell(model, f"{model} will not die.", topic=self.name)
        else:
            left = counted(model.state.wounds - 1, "Wound")
            battle.wound(model, 1, by, f"{model} has {left} left.")
        if by:
            battle.add_effect(Recoiling, model, Until.PHASE, attacker=by.id, far=is_mortal)
        return True


class Recoiling(Condition, name="recoiling"):
    """It has been wounded, and draws back as soon as the blows have fallen."""

    attacker: Name
    far: Flag = False

    def after_action(self, battle: Battle) -> Steps[None]:
        model = battle[self.bearer]
        owed = model.all_of(Recoiling)
        battle.end_effect(Recoiling, model)
        for each in owed:
            face = battle.d6("Retreat", model)
            distance, attacker = face if each.far else d3(face), battle[each.attacker]
            end = yield from _where_to(battle.view()[model.id], attacker, distance)
            gone = dist(model.at, end)
            how = f"draws back {inches(gone)}" if gone else "cowers"
            text = f"{model} {how} from {attacker}."
            details = [f"Rolled {face}, for {inches(distance)}"]
            battle.disengage(model)
            yield from shove(battle, model, end, "driven-back", text, details, Undying.name)


def _where_to(model: Model, attacker: Model, distance: Inches) -> Steps[Point]:
    """Any straight line that ends further off. It goes the whole way if any line lets it."""
    course = ground.bare_course(model)
    slides = (course.slide(heading, distance, keep=ground.APART) for heading in HEADINGS)
    ends = [end for end in slides if dist(end, attacker.at) > dist(model.at, attacker.at) + CONTACT]
    ends = [end for end in ends if dist(end, model.at) > distance - 0.05] or ends
    if not ends:
        return model.at

    def nearest(_: str, wish: Point, __: Layout) -> Point:
        return min(ends, key=lambda end: dist(end, wish))

    def why_not(layout: Layout) -> str:
        is_open = layout[model.id] in ends
        return "" if is_open else f"{model} must go {inches(distance)} away from {attacker}."

    place = Place(
        id="place",
        label="Retreat",
        subject=model.id,
        suggested={model.id: nearest(model.id, (trouble_for(model) or [model.at])[0], {})},
        region=shapely.MultiPoint(ends),
        why_not=why_not,
        nearest=nearest,
        fixed=len(set(ends)) == 1,
    )
    prompt = f"{model} must draw back {inches(distance)} from {attacker}"
    detail = "Accept the suggested way, or click another."
    layout = yield from place.ask(
        model.seat, "retreat", prompt, detail, subject=model, topic=Undying.name, routine=True
    )
    return layout[model.id]


class Shallows(ScenarioRule, name="shallows", heading="The Shallows"):
    """Any of {models} whose move begins in {piece} rolls a die. On a 1 it falls Prone and goes
    nowhere; on 2 to 5 it wades at half speed; on a 6 the water does not slow it."""

    models: Models
    piece: PieceId
    sure_footed: Models = ()

    def explain(self, scenario: Scenario) -> str:
        gifted = f" {scenario.names(self.sure_footed)} may add 1." if self.sure_footed else ""
        return super().explain(scenario) + gifted

    def owed_before_moving(self, model: Model) -> str:
        is_in = model.id in self.models and model.field.terrain[self.piece].covers(model.at)
        return "Find a footing" if is_in else ""

    def terrain_rates(self, model: Model) -> Iterable[tuple[str, float]]:
        return [(model.field.terrain[self.piece].kind, 1.0)] if model.did(self.name) else ()

    def before_move(self, battle: Battle, model: Model) -> Steps[None]:
        if not self.owed_before_moving(model):
            return
        face, bonus = battle.d6(self.label, model), int(model.id in self.sure_footed)
        score = min(6, face + bonus)
        fate = {1: "slips and falls", 6: "finds firm footing"}.get(score, "wades")
        details = [f"Rolled {face}" + " + 1" * bonus, "1 falls; 2 to 5 is slowed; 6 moves freely"]
        battle.tell(model, f"{model} {fate}.", details, topic=self.name)
        if score == 6:
            battle.record(model, self.name)
        elif score == 1:
            end_move(battle, model)
            yield from knock_down(battle, model)
