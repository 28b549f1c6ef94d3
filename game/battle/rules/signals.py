"""War horns and war drums."""

from collections.abc import Iterable

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.heroic.move import GALLOP, MARCH
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Condition, Deed, Rule
from game.battle.state import Phase, Until
from game.core.decisions import Option
from game.core.schema import Name, Size


class WarHorn(Rule, name="war-horn", heading="War horn"):
    """While its bearer is on the board, its whole force has 1 more Courage. Two count as one."""

    aura = True

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        counts = stat is Stat.COURAGE and not model.is_enemy_of(model.field[self.bearer])
        return Modifier(1, WarHorn.heading, stacks=False) if counts else None


class WarDrum(Rule, name="war-drum", heading="War drum"):
    """It may be beaten as the Move phase opens. Friends of {of} within {reach:g}" then move 3"
    further (5" if mounted), but cannot Charge that turn."""

    active = True
    of: Name = "Mordor"
    reach: Size = 12

    def declarations(self, battle: Battle, force: str) -> Iterable[Act]:
        drummer = battle[self.bearer]
        is_time = battle.state.phase is Phase.MOVE and drummer.state.force == force
        is_able = is_time and drummer.on_table and not drummer.is_engaged
        if is_able and not drummer.did("drummed") and (hearers := self._hearers(drummer)):
            option = Option(
                id=f"drum:{drummer.id}",
                label="Beat the war drum",
                hint=self.explain(battle.scenario),
                subject=drummer.id,
                advised=not any(m.enemies_near(m.value(Stat.MOVE) + MARCH) for m in hearers),
            )
            yield Act(option, lambda _: self._beat(battle, drummer))

    def _hearers(self, drummer: Model) -> list[Model]:
        near = (each for each in (drummer, *drummer.friends) if each.within(self.reach, drummer))
        return [each for each in near if each.is_a(self.of) and not each.has(Drummed)]

    def _beat(self, battle: Battle, drummer: Model) -> None:
        battle.record(drummer, "drummed")
        battle.tell(drummer, f"{drummer} beats the war drum.", topic=self.name)
        for model in self._hearers(drummer):
            battle.add_effect(Drummed, model, Until.TURN)


class Drummed(Condition, name="drummed", heading="Driven by the drum"):
    """It moves 3" further this turn (5" if mounted), and cannot Charge."""

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        further = GALLOP if model.mount else MARCH
        return Modifier(further, WarDrum.heading) if stat is Stat.MOVE else None

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return f"{model} keeps to the drum, and cannot Charge." if deed is Deed.CHARGE else ""
