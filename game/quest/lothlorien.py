"""Lothlórien: the Elves who wait unseen."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import dist
from typing import Annotated

import shapely

from game.battle import entering
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.placing import Layout, Place, placement
from game.battle.references import Models, Refers
from game.battle.rule import Marker, ScenarioRule
from game.battle.rules.objects import COUNTER
from game.battle.scenario import Scenario
from game.battle.sites import Near
from game.battle.state import Where
from game.core.decisions import Decision, Option, Steps
from game.core.schema import XY, Name, Size
from game.core.words import inches, sentence
from game.table.base import Base
from game.table.packing import spots_in
from game.table.shapes import Shape
from game.table.units import CONTACT, Inches, Point, snap

ICON = "leaf"
Six = tuple[XY, XY, XY, XY, XY, XY]
MaybeForceId = Annotated[Name | None, Refers("force")]


class Hidden(ScenarioRule, name="hidden", heading="Hidden in the Trees"):
    """Six numbered markers are put down before the game. As soon as any model enters the marked
    ground, a D6 picks one, and {models} appear within {reach:g}" of it. They cannot Charge that
    turn."""

    single = True
    models: Models
    markers_in: Shape
    markers_at: Six  # the suggested spots
    sprung_by: Shape
    apart: Size = 6
    reach: Size = 6
    rerolled_by: MaybeForceId = None  # who may have the die rolled again

    def explain(self, scenario: Scenario) -> str:
        force = scenario.forces.get(self.rerolled_by or "")
        again = f" {force.name} may have the die rolled again." if force else ""
        return super().explain(scenario) + again

    def brings_on(self) -> tuple[str, ...]:
        return self.models

    def fault(self, scenario: Scenario) -> str:
        reason = self._why_not(self._numbered(self.markers_at))
        return f"'markers_at' will not do: {reason[0].lower()}{reason[1:-1]}" if reason else ""

    def status(self, field: Field) -> str:
        who = field.scenario.names(self.models)
        return (
            sentence(f"{who}: hidden until someone crosses the line") if self._waits(field) else ""
        )

    def markers(self, field: Field) -> Iterable[Marker]:
        if not self._waits(field):
            return
        yield Marker(self.sprung_by.geometry().exterior, self.label, outlined=True)
        for number in range(1, 7):
            if at := field.noted(f"{self.name}:{number}"):
                yield Marker(shapely.Point(at).buffer(COUNTER), str(number), icon=ICON)

    def before_priority(self, battle: Battle) -> Steps[None]:
        if battle.state.turn > 1:
            return
        place = Place(
            id="place",
            label="Accept",
            suggested=self._numbered(self.markers_at),
            region=self._ground,
            why_not=self._why_not,
            nearest=self._nearest,
            icon=ICON,
        )
        prompt = "Place the six markers"
        detail = f"In the marked zone, over {inches(self.apart)} apart. Drag them, or accept."
        layout = yield from place.ask(
            battle[self.models[0]].seat, "markers", prompt, detail, topic=self.name
        )
        for number, at in layout.items():
            battle.note(f"{self.name}:{number}", list(at))

    def after_action(self, battle: Battle) -> Steps[None]:
        if not (self._waits(battle) and battle.noted(f"{self.name}:1")):
            return
        wood = self.sprung_by.geometry()
        intruder = next((m for m in battle.models if m.base.gap_to(wood) <= CONTACT), None)
        if intruder is None:
            return
        seen = [battle.view()[each] for each in self.models]
        face = battle.d6(self.label, seen[0].state.force)
        if self.rerolled_by and (yield from self._rolls_again(battle, face, intruder)):
            face = battle.d6(f"{self.label}, again", seen[0].state.force)
        text = f"{intruder} has been seen. The trees stir at marker {face}."
        battle.tell(intruder, text, [f"Rolled {face}"], topic=self.name)
        marker = Base(snap(battle.noted(f"{self.name}:{face}")), COUNTER)
        site = Near((marker,), self.reach, f"within {inches(self.reach)} of marker {face}")
        if place := placement(seen, site, entering.trouble_for(seen[0]), partial=True):
            layout = yield from entering.ask_where(seen, place, site, self.name)
            text = f"{battle.scenario.names(tuple(layout))} step out of hiding."
            for model_id, at in layout.items():
                entering.set_foot(battle, battle[model_id], at, None, False, text)
                text = ""

    def _rolls_again(self, field: Field, face: int, intruder: Model) -> Steps[bool]:
        """Their friends want them near whoever has been seen, and their enemies far off."""
        force = field.scenario.forces[self.rerolled_by or ""]
        gaps = [dist(field.noted(f"{self.name}:{n}"), intruder.at) for n in range(1, 7)]
        is_far = gaps[face - 1] > sum(gaps) / len(gaps)
        is_theirs = force.id == field[self.models[0]].state.force
        again, keep = Option(id="yes", label="Roll again"), Option(id="no", label="Keep it")
        answer = yield Decision(
            seat=force.seat,
            kind="reroll",
            prompt=f"The die picks marker {face}. Roll again?",
            topic=self.name,
            offers=(again, keep),
            suggestion=(again if is_far == is_theirs else keep).answer(),
            passive=keep.answer(),
        )
        return answer.offer == again.id

    @property
    def _ground(self) -> shapely.Polygon:
        return self.markers_in.geometry().buffer(-COUNTER + CONTACT, join_style="mitre")

    def _waits(self, field: Field) -> bool:
        return all(field[each].state.where is Where.RESERVE for each in self.models)

    def _numbered(self, spots: Sequence[Point]) -> dict[str, Point]:
        return {str(number): snap(at) for number, at in enumerate(spots, 1)}

    def _why_not(self, layout: Layout) -> str:
        if not shapely.covers(self._ground, shapely.points(list(layout.values()))).all():
            return "Every marker must be wholly inside the marked zone."
        least: Inches = self.apart + 2 * COUNTER
        is_crowded = any(dist(a, b) <= least for a, b in combinations(layout.values(), 2))
        return f"No marker may be within {inches(self.apart)} of another." if is_crowded else ""

    def _nearest(self, number: str, wish: Point, layout: Layout) -> Point:
        others = [at for each, at in layout.items() if each != number]
        taken = shapely.MultiPoint(others).buffer(self.apart + 2 * COUNTER + 0.05)
        return next(spots_in(self._ground.difference(taken), snap(wish)), layout[number])
