"""Models that come onto the board after the game has begun."""

from collections.abc import Sequence
from typing import Annotated, Self

import shapely
from pydantic import Field as Limits
from pydantic import model_validator

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.own_move import move_of
from game.battle.placing import Place, placement
from game.battle.references import MaybeModelId, MaybePieceId, MaybeRuleName, ModelId, Models
from game.battle.rule import RULES, Condition, Deed, ScenarioRule
from game.battle.rules.exits import Edge, edge_line
from game.battle.rules.sentries import alarm_is_raised
from game.battle.scenario import Scenario
from game.battle.sites import Entering, Site, Touching
from game.battle.state import Move, Task, Until, Where
from game.battle.wounds import remove_casualty
from game.core.decisions import Decision, Steps
from game.core.schema import XY, Count, DieFace, Flag, Length, Name
from game.core.words import listed, sentence
from game.table.shapes import Shape
from game.table.units import Inches, Point, snap

AT_THE_EDGE: Inches = 0.3
AT_THE_DOOR: Inches = 2.0  # room for several to be set down at once


class NewlyArrived(Condition, name="newly-arrived", heading="Newly arrived"):
    """It cannot Charge this turn."""

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return f"{model} has only just arrived, and cannot Charge." if deed is Deed.CHARGE else ""


class Entered(Condition, name="entered", heading="Just entered"):
    """Coming onto the board took {used:.1f}" of its move."""

    used: Length

    def allowance(self, model: Model, inches: Inches) -> Inches:
        return inches - self.used

    def after_both_sides_move(self, battle: Battle) -> None:
        model = battle[self.bearer]
        if not model.has_moved:  # coming on is moving, for the sake of shooting
            battle.set_move(
                model, Move(model.at, move_of(model).allowance + self.used, self.used, over=True)
            )


class Entrance(ScenarioRule):
    """When and where some models come on. Those who are due, but find no room, wait a turn."""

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
    after_alarm: Flag = False
    after: MaybeModelId = None  # rolls wait for this model, and come at the end of each turn
    summoned_by: MaybeRuleName = None  # a once-a-game power whose use brings them the next turn

    @model_validator(mode="after")
    def _has_one_way_in(self) -> Self:
        if sum(map(bool, (self.touching, self.edges, self.door))) != 1:
            raise ValueError("give exactly one of touching, edges or door")
        return self

    def explain(self, scenario: Scenario) -> str:
        who, luck = (
            scenario.names(self.brings_on()),
            f" on a roll of {self.roll}+" * (self.roll > 1),
        )
        when = "at the start of that side's moves" if self.at_start else "once that side has moved"
        lines = [
            f"{self._since(scenario)}, {who} may come on{luck}, {when}, {self._where(scenario)}."
        ]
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
        return f"'{early}' arrives later, so leave it out of the deployment" if early else ""

    def status(self, field: Field) -> str:
        waiting = self.waiting(field)
        if not waiting:
            return ""
        who = field.scenario.names(tuple(model.id for model in waiting))
        if all(self.is_due(model) for model in waiting):
            return sentence(f"{who}: on the way")
        if summoned := self._summoned_on(field):
            return sentence(f"{who}: by turn {summoned + 1} at the latest")
        since = "" if self._may_roll(field) else f", {self._since(field.scenario)}"
        return sentence(f"{who}: to come" + f" on a {self.roll}+" * (self.roll > 1) + since)

    def waiting(self, field: Field) -> list[Model]:
        return [
            field[each] for each in self.brings_on() if field[each].state.where is Where.RESERVE
        ]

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
            yield from self._enter(battle, [model for model in due if model.seat == seat])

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

    def _where(self, scenario: Scenario) -> str:
        if self.touching:
            return f"touching {scenario.word_for('piece', self.touching)}"
        return f"at {self.door_called}" if self.door else f"at the {' or '.join(self.edges)} edge"

    def _site(self, field: Field) -> Site:
        if self.touching:
            return Touching(field.terrain[self.touching])
        areas = field.terrain.areas
        lines = [edge_line(area, edge) for area in areas for edge in self.edges]
        lines += [shapely.LineString(self.door)] if self.door else []
        room = shapely.union_all([shapely.box(*area) for area in areas])
        room = room.intersection(self.inside.geometry()) if self.inside else room
        depth, words = AT_THE_DOOR if self.door else AT_THE_EDGE, self._where(field.scenario)
        return Entering(shapely.union_all(lines), room, depth, words)

    def _enter(self, battle: Battle, due: Sequence[Model]) -> Steps[None]:
        view = battle.view()
        site = self._site(view)
        tries = (due[:count] for count in range(len(due), 0, -1))
        places = (
            placement([view[m.id] for m in some], site, self._wishes(some[0])) for some in tries
        )
        place: Place | None = next(filter(None, places), None)
        coming = [model for model in due if place and model.id in place.suggested]
        if left_out := [model for model in due if model not in coming]:
            battle.tell(left_out[0], f"There is no room for {listed(left_out)} yet.")
        if place is None:
            return
        how = "Drag them about, or accept." if coming[1:] else "Click a spot, or accept this one."
        answer = yield Decision(
            seat=coming[0].seat,
            kind="arrive",
            prompt=f"Place {battle.scenario.names(tuple(place.suggested))}",
            detail=sentence(f"{site.words()}. {how}"),
            subject=coming[0].id,
            topic=self.name,
            offers=(place,),
            suggestion=place.suggestion,
        )
        for model in coming:
            self._set_foot(battle, model, snap(answer.value[model.id]), site)
        if not self.at_start:
            first = coming[0]
            battle.schedule(Task("moves", first.state.force, first.seat, tuple(place.suggested)))

    def _set_foot(self, battle: Battle, model: Model, at: Point, site: Site) -> None:
        battle.place(model, at, f"{model} comes on.")
        if not self.may_charge:
            battle.add_effect(NewlyArrived, model, Until.TURN)
        if isinstance(site, Entering):
            used = max(0.0, model.base.gap_to(site.lines)) + 2 * model.base.radius
            battle.add_effect(Entered, model, Until.TURN, used=round(used, 3))
            battle.record(model, "entered")

    def _wishes(self, model: Model) -> list[Point]:
        """At a door, in front of it. Otherwise, as near as may be to the trouble."""
        if self.door:
            return [snap(shapely.LineString(self.door).centroid.coords[0])]
        field, goals = model.field, model.force.goals
        named = [field[each] for goal in goals for each in goal.guard or goal.escape]
        wards = [each for each in named if each.is_present]
        wanted = [field[each] for goal in goals for each in goal.slay if field[each].is_present]
        threats = sorted(wanted or model.enemies, key=lambda e: min(map(e.gap, wards), default=0))
        return [each.at for each in (threats if self.touching else wards or threats)[:1]]


class Arrival(Entrance, name="arrival"):
    """One model comes late."""

    model: ModelId
    roll: DieFace = 4

    def brings_on(self) -> tuple[str, ...]:
        return (self.model,)


class Reinforcements(Entrance, name="reinforcements"):
    """Several models come late, each on a roll of its own."""

    models: Models

    def brings_on(self) -> tuple[str, ...]:
        return self.models
