"""Plateau of Gorgoroth: a marching column, and two small Orcs who are not with it."""

from collections.abc import Iterable

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import ARMS_LENGTH, Model
from game.battle.once_a_game import OnceAGame
from game.battle.references import MaybeModelId, Models
from game.battle.rule import Deed, Marker, ScenarioRule, Urge
from game.battle.rules.sentries import alarm_is_raised, raise_alarm
from game.battle.scenario import Scenario
from game.battle.state import Phase, Where
from game.core.decisions import Option
from game.core.schema import DieFace, Size
from game.core.words import inches
from game.table.terrain import Edge
from game.table.units import Inches, Point

HEADINGS: dict[Edge, Point] = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
PASSING_BY: Inches = 6.0  # an enemy so near is worth halting for


class OnTheMarch(OnceAGame, name="on-the-march", heading="On the march"):
    """Until the alarm, {models} cannot Charge or shoot, and must each go at least {pace:g}" to the
    {edge} every turn. One that reaches that edge marches off."""

    models: Models
    edge: Edge = "north"
    pace: Size = 2
    halted_by: MaybeModelId = None

    def explain(self, scenario: Scenario) -> str:
        master = self.halted_by and scenario.cast[self.halted_by].name
        halt = f" Once a game, after Priority, {master} can halt them all for a turn."
        return super().explain(scenario) + halt * bool(master)

    def status(self, field: Field) -> str:
        if alarm_is_raised(field) or not self.halted_by:
            return ""
        return f"The halt: {self.when_used(field)}"

    def markers(self, field: Field) -> Iterable[Marker]:
        if not alarm_is_raised(field):
            yield Marker(field.terrain.edge_line(self.edge), "The column leaves", outlined=True)

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        if model.id not in self.models:
            return ""
        if deed is Deed.MOVE and self.holds_now(model.field):
            return "The column has halted." if model.field.state.phase is Phase.MOVE else ""
        is_barred = deed in (Deed.CHARGE, Deed.SHOOT, Deed.LIE_DOWN) and self._marches(model)
        return f"{model} is on the march, and has noticed nothing." if is_barred else ""

    def urge(self, model: Model) -> Urge | None:
        if not self._marches(model):
            return None
        dx, dy = HEADINGS[self.edge]

        def to_go(at: Point) -> Inches:
            return -(at[0] * dx + at[1] * dy)

        def ahead(at: Point, far: Inches) -> Point:
            return at[0] + dx * far, at[1] + dy * far

        reason = f"{model} must march at least {inches(self.pace)} to the {self.edge}."
        return Urge(reason, to_go, ahead, self.pace)

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> None:
        edge = battle.terrain.edge_line(self.edge)
        if willingly and self._marches(model) and model.base.gap_to(edge) <= ARMS_LENGTH:
            battle.remove(model, Where.ESCAPED, "left", f"{model} marches off to war.")

    def declarations(self, battle: Battle, force: str) -> Iterable[Act]:
        master = battle[self.halted_by] if self.halted_by else None
        is_time = battle.state.phase is Phase.MOVE and not self.is_used(battle)
        if master and is_time and master.state.force == force and self._marches(master):
            option = Option(
                id=self.name,
                label="Halt the march",
                hint="None of them moves this turn. It can be called once.",
                advised=self._is_passing_by(battle),
            )
            text = f"{master} halts the column, and lays about him."
            yield Act(option, lambda _: self.use(battle, text))

    def _marches(self, model: Model) -> bool:
        return model.id in self.models and model.on_table and not alarm_is_raised(model.field)

    def _is_passing_by(self, field: Field) -> bool:
        """Whether its tail is level with an enemy, who will soon be left behind."""
        (dx, dy), column = HEADINGS[self.edge], field.standing(self.models)
        tail = min(column, key=lambda each: each.at[0] * dx + each.at[1] * dy)
        return any(
            tail.within(PASSING_BY, enemy)
            and (tail.at[0] - enemy.at[0]) * dx + (tail.at[1] - enemy.at[1]) * dy > 0
            for enemy in tail.enemies
        )


class Disguise(ScenarioRule, name="disguise"):
    """Until {models} are discovered, they can pass through the enemy, and nobody has a Control
    Zone. In each End phase that finds one within {reach:g}" of an enemy, they are discovered on a
    {roll}+. A Charge or a thrown stone gives them away at once. Discovery raises the alarm."""

    single = True
    models: Models
    reach: Size = 6
    roll: DieFace = 6

    def explain(self, scenario: Scenario) -> str:
        return super().explain(scenario).replace("6+", "6")

    def status(self, field: Field) -> str:
        return "Discovered!" if alarm_is_raised(field) else "Not yet discovered"

    def showing(self, model: Model) -> str:
        return "disguised" if self._is_disguised(model) else ""

    def has_no_zone(self, model: Model) -> bool:
        return not alarm_is_raised(model.field)

    def berth(self, model: Model, other: Model) -> Inches | None:
        return 0.0 if self._is_disguised(model) and model.is_enemy_of(other) else None

    def lies_low(self, model: Model) -> bool:
        return self._is_disguised(model)

    def after_charge(self, battle: Battle, model: Model, enemy: Model) -> None:
        if self._is_disguised(model):
            raise_alarm(battle, f"{model} has given himself away.")

    def after_action(self, battle: Battle) -> None:
        for model in battle.standing(self.models):
            if model.did("shot"):
                self.after_charge(battle, model, model)

    def end_of_turn(self, battle: Battle) -> None:
        hidden = filter(self._is_disguised, battle.standing(self.models))
        near = (
            model for model in hidden if any(model.within(self.reach, e) for e in model.enemies)
        )
        if model := next(near, None):
            face = battle.d6(self.label, battle.opponent_of(model.state.force).id)
            text = "The disguise fails." if face >= self.roll else "The disguise holds."
            sums = f"Rolled {face}; it fails on {self.roll}" + " or more" * (self.roll < 6)
            battle.tell(model, text, [sums], self.name)
            if face >= self.roll:
                raise_alarm(battle)

    def _is_disguised(self, model: Model) -> bool:
        return model.id in self.models and not alarm_is_raised(model.field)
