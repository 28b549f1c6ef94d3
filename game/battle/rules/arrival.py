"""Models that come onto the board after the game has begun."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Self

import shapely
from pydantic import Field as Limits
from pydantic import model_validator
from shapely.geometry.base import BaseGeometry

from game.battle import entering
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.placing import Place, placement
from game.battle.references import MaybeModelId, MaybePieceId, MaybeRuleName, ModelId, Models
from game.battle.rule import RULES, ScenarioRule
from game.battle.rules.sentries import alarm_is_raised
from game.battle.scenario import Scenario
from game.battle.sites import Entering, Site, Touching
from game.battle.state import Task, Where
from game.battle.wounds import remove_casualty
from game.core.decisions import Steps
from game.core.schema import XY, Count, DieFace, Flag, Name
from game.core.words import listed, sentence
from game.table.shapes import Shape
from game.table.terrain import Edge
from game.table.units import Point, snap


class Entrance(ScenarioRule):
    """When and where some models come on. Those who are due, but find no room, wait a turn."""

    together: ClassVar[bool] = False  # they all use one edge
    rolls_each: ClassVar[bool] = True  # if not, `roll` and `lost_on` mean nothing

    touching: MaybePieceId = None
    edges: Annotated[tuple[Edge, ...], Limits(max_length=4)] = ()
    door: tuple[XY, XY] | None = None  # its two sides
    door_called: Name = "the door"
    inside: Shape | None = None  # the part of the board that they must come on in
    from_turn: Count = 1
    roll: DieFace = 1
    lost_on: Count = 0  # this roll or less, and the model never comes
    at_start: Flag = False  # of its side's moves, and not at their end
    may_charge: Flag = False
    optional: Flag = False  # their player may hold them back
    priority_picks_edge: Flag = False
    after_alarm: Flag = False
    after: MaybeModelId = None  # rolls wait for this model, and come at the end of each turn
    summoned_by: MaybeRuleName = None  # a once-a-game power whose use brings them the next turn

    @model_validator(mode="after")
    def _has_one_way_in(self) -> Self:
        if sum(map(bool, (self.touching, self.edges, self.door))) != 1:
            raise ValueError("give exactly one of touching, edges or door")
        return self

    def explain(self, scenario: Scenario) -> str:
        who, luck = scenario.names(self.pool), self._luck()
        when = "at the start of that side's moves" if self.at_start else "once that side has moved"
        comes = f"{who} {self._prospect} come on{luck}"
        lines = [f"{self._since(scenario)}, {comes}, {when}, {self._where(scenario)}."]
        lines += ["The player with Priority picks the edge."] * self.priority_picks_edge
        lines += [] if self.may_charge else ["A newcomer may move, but not Charge."]
        lines += [f"On a {self.lost_on}, the model is lost on the way."] if self.lost_on else []
        if self.summoned_by:
            lines.append(
                f"On the turn after the {RULES[self.summoned_by].heading}, no roll is needed."
            )
        return sentence(" ".join(lines))

    def fault(self, scenario: Scenario) -> str:
        deployed = (m for step in scenario.deployment for m in step.models if m in self.brings_on())
        early = next(deployed, None)
        if early:
            return f"'{early}' arrives later, so leave it out of the deployment"
        if not self.rolls_each and (self.roll > 1 or self.lost_on):
            return "this rule has no roll for each model; remove 'roll' and 'lost_on'"
        return entering.door_fault(scenario, self.door)

    def status(self, field: Field) -> str:
        to_deploy = () if field.state.turn else field.scenario.deployment
        waiting = [m for m in self.waiting(field) if all(m.id not in d.models for d in to_deploy)]
        if not waiting:
            return ""
        who = field.scenario.names(tuple(model.id for model in waiting))
        who = f"{len(waiting)} models" if len(waiting) > 4 and " and " in who else who
        if all(self.is_due(model) for model in waiting):
            return sentence(f"{who}: on the way")
        if summoned := self._summoned_on(field):
            return sentence(f"{who}: by turn {summoned + 1} at the latest")
        since = "" if self._may_roll(field) else f", {self._since(field.scenario)}"
        luck = self._luck().replace("a roll of", "a").replace("6+", "6")
        return sentence(f"{who} {self._prospect} come{luck}{since}")

    @property
    def pool(self) -> tuple[str, ...]:
        """Everyone who might come on by it."""
        return self.brings_on()

    def waiting(self, field: Field) -> list[Model]:
        return [field[each] for each in self.pool if field[each].state.where is Where.RESERVE]

    def is_due(self, model: Model) -> bool:
        return bool(model.field.noted(f"due:{model.id}"))

    def make_due(self, battle: Battle, model: Model) -> None:
        battle.note(f"due:{model.id}", True)

    def before_side_moves(self, battle: Battle, force: str) -> Steps[None]:
        if self.at_start:
            yield from self._take_their_turn(battle, force)

    def after_side_moves(self, battle: Battle, force: str) -> Steps[None]:
        if not self.at_start:
            yield from self._take_their_turn(battle, force)

    def end_of_turn(self, battle: Battle) -> Steps[None]:
        if self.after:
            yield from self.roll_for(battle, self.waiting(battle))

    def roll_for(self, battle: Battle, models: Sequence[Model]) -> Steps[None]:
        for model in (each for each in models if not self.is_due(each)):
            if 0 < self._summoned_on(battle) < battle.state.turn:
                battle.tell(model, f"{model} has heard, and comes running.", topic=self.name)
                self.make_due(battle, model)
            elif self._may_roll(battle):
                yield from self._roll(battle, model)

    def _take_their_turn(self, battle: Battle, force: str) -> Steps[None]:
        ours = [model for model in self.waiting(battle) if model.state.force == force]
        if not self.after:
            yield from self.roll_for(battle, ours)
        due = [model for model in self.waiting(battle) if model in ours and self.is_due(model)]
        for seat in dict.fromkeys(model.seat for model in due):
            came = yield from self.enter(battle, [model for model in due if model.seat == seat])
            if came and not self.at_start:
                battle.schedule(Task("moves", force, seat, tuple(model.id for model in came)))

    def _roll(self, battle: Battle, model: Model) -> Steps[None]:
        if self.roll == 1:
            self.make_due(battle, model)
            return
        face = battle.d6(f"Arrival of {model}", model.state.force)
        details = [f"Rolled {face}; needed {self.roll}+"]
        if face <= self.lost_on:
            battle.tell(model, f"{model} meets with an accident on the road.", details, self.name)
            if model.mount:
                battle.lose_mount(model, Where.CASUALTY)
            yield from remove_casualty(battle, model, "lost", f"{model} will never come.")
        elif face >= self.roll:
            battle.tell(model, f"{model} is coming!", details, self.name)
            self.make_due(battle, model)
        else:
            battle.tell(model, f"There is no sign of {model}.", details, self.name)

    @property
    def _prospect(self) -> str:
        return "may"

    def _luck(self) -> str:
        return f" on a roll of {self.roll}+" * (self.roll > 1)

    def _may_roll(self, field: Field) -> bool:
        awaited = self.after and field[self.after].state.where is Where.RESERVE
        asleep = self.after_alarm and not alarm_is_raised(field)
        return field.state.turn >= self.from_turn and not (awaited or asleep)

    def _summoned_on(self, field: Field) -> int:
        return int(field.noted(self.summoned_by, 0)) if self.summoned_by else 0

    def _since(self, scenario: Scenario) -> str:
        if self.after:
            return f"after {scenario.cast[self.after].name}"
        return "after the alarm" if self.after_alarm else f"from turn {self.from_turn}"

    def _where(self, scenario: Scenario, edges: Sequence[Edge] = ()) -> str:
        if self.touching:
            return f"touching {scenario.word_for('piece', self.touching)}"
        if self.door:
            return f"at {self.door_called}"
        edges = edges or self.edges
        return "at any edge" if len(edges) == 4 else f"at the {listed(edges, 'or')} edge"

    def lines(self, field: Field) -> list[BaseGeometry]:
        """Where they come on, to be shown."""
        if self.touching:
            return [field.terrain[self.touching].polygon.exterior]
        if self.door:
            return [shapely.LineString(self.door)]
        edges = (part for edge in self.edges for part in field.terrain.edge_line(edge).geoms)
        lines = (e.intersection(self.inside.geometry()) if self.inside else e for e in edges)
        return [line for line in lines if line.length]

    def enter(self, battle: Battle, due: Sequence[Model]) -> Steps[list[Model]]:
        """Bring on as many as there is room for, and return those who may now move."""
        groups: list[tuple[Sequence[Edge], Sequence[Model]]] = [(self.edges, due)]
        if self.edges[1:] and (self.priority_picks_edge or (self.together and due[1:])):
            force = battle.state.priority if self.priority_picks_edge else due[0].state.force
            chosen = yield from entering.pick_edges(battle, due, self.edges, force, self.together)
            groups = [([edge], models) for edge, models in chosen.items()]
        came = []
        for edges, models in groups:
            seen = [battle.view()[model.id] for model in models]
            site = self._site(seen[0], edges)
            place = placement(seen, site, self._wishes(seen[0]), partial=True)
            came += yield from self.set_down(battle, models, site, place)
        return came

    def set_down(
        self, battle: Battle, due: Sequence[Model], site: Site, place: Place | None
    ) -> Steps[list[Model]]:
        coming = [model for model in due if place and model.id in place.suggested]
        if left_out := tuple(model.id for model in due if model not in coming):
            battle.tell(None, f"There is no room for {battle.scenario.names(left_out)} yet.")
        if place is None:
            return []
        layout = yield from entering.ask_where(coming, place, site, self.name, self.optional)
        came = [model for model in coming if model.id in layout]
        text = f"{battle.scenario.names(tuple(layout))} {'come' if came[1:] else 'comes'} on."
        for model in coming if self.roll > 1 else came:  # held back, it must roll again
            battle.note(f"due:{model.id}", False)
        for model in came:
            entry = site.lines if isinstance(site, Entering) else None
            entering.set_foot(battle, model, layout[model.id], entry, self.may_charge, text)
            text = ""
        return came

    def _site(self, model: Model, edges: Sequence[Edge]) -> Site:
        field = model.field
        if self.touching:
            return Touching(field.terrain[self.touching])
        lines = [field.terrain.edge_line(edge) for edge in edges]
        doors = [shapely.LineString(self.door)] if self.door else []
        depth = entering.AT_THE_DOOR if self.door else entering.AT_THE_EDGE
        words, inside = (
            self._where(field.scenario, edges),
            self.inside.geometry() if self.inside else None,
        )
        return entering.way_in(model, shapely.union_all([*lines, *doors]), depth, words, inside)

    def _wishes(self, model: Model) -> list[Point]:
        """At a door, in front of it. Otherwise, as near as may be to the trouble."""
        if self.door:
            return [snap(shapely.LineString(self.door).centroid.coords[0])]
        return entering.trouble_for(model, threats_first=bool(self.touching))


class Arrival(Entrance, name="arrival"):
    """One model comes late."""

    model: ModelId
    roll: DieFace = 4

    def brings_on(self) -> tuple[str, ...]:
        return (self.model,)

    @property
    def _prospect(self) -> str:
        return "will" if self.roll == 1 and not self.optional else "may"


class Reinforcements(Entrance, name="reinforcements"):
    """Several models come late, or come back from the dead, each on a roll of its own."""

    models: Models = ()
    returning: Models = ()
    rested: Flag = False  # one who is slain does not return in the same turn

    @property
    def pool(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.models, *self.returning)))

    def brings_on(self) -> tuple[str, ...]:
        return self.models

    def brings_back(self) -> tuple[str, ...]:
        return self.returning

    def explain(self, scenario: Scenario) -> str:
        heroes = any(scenario.cast[each].profile.is_hero for each in self.pool)
        who = "Warriors" if heroes else "Those"
        return super().explain(scenario) + f" {who} who are slain come again." * bool(
            self.returning
        )

    def fault(self, scenario: Scenario) -> str:
        if not self.pool:
            return "nobody comes on; name them under 'models' or 'returning'"
        rider = next((each for each in self.returning if scenario.cast[each].mount), None)
        return f"'{rider}' is mounted, and cannot return" if rider else super().fault(scenario)

    def waiting(self, field: Field) -> list[Model]:
        slain = (
            m for m in map(field.__getitem__, self.returning) if m.state.where is Where.CASUALTY
        )
        return [*super().waiting(field), *slain]

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> None:
        if self.rested and model.id in self.returning:
            battle.record(model, "just-slain")

    def roll_for(self, battle: Battle, models: Sequence[Model]) -> Steps[None]:
        ready = self.raise_the_slain(battle, models)
        if self.roll == 1 or self.lost_on or len(ready) <= 4:
            yield from super().roll_for(battle, ready)
        elif self._may_roll(battle):
            self._roll_together(battle, [model for model in ready if not self.is_due(model)])

    def raise_the_slain(self, battle: Battle, models: Sequence[Model]) -> list[Model]:
        """Returns those of them who are in reserve afterwards."""
        ready = [model for model in models if not model.did("just-slain")]
        for model in ready:
            if model.state.where is Where.CASUALTY:
                battle.revive(model)
        return ready

    def _roll_together(self, battle: Battle, models: Sequence[Model]) -> None:
        """Still a die each, but one throw and one line for a crowd."""
        if not models:
            return
        faces = battle.roll(len(models), self.label, models[0].state.force)
        lucky = [model for model, face in zip(models, faces, strict=True) if face >= self.roll]
        text = f"{len(lucky) or 'Not one'} of {len(models)} {'are' if lucky[1:] else 'is'} coming."
        battle.tell(None, text, [f"Rolled {listed(faces)}; each needed {self.roll}+"], self.name)
        for model in lucky:
            self.make_due(battle, model)
