"""The End of All Things, at the gate: a host without end."""

from collections.abc import Sequence

import shapely

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.rule import Deed
from game.battle.rules.arrival import Reinforcements
from game.battle.scenario import Scenario
from game.core.decisions import Steps
from game.table.terrain import Rect
from game.table.units import snap


class TeemingHordes(Reinforcements, name="teeming-hordes"):
    """As Reinforcements, until no enemy is left on their board, which is then played no more."""

    def explain(self, scenario: Scenario) -> str:
        return (
            f"{scenario.names(self.returning)} never stay dead. The slain may come on again "
            f"{self._where(scenario)} once their side has moved, though not to Charge. A Hero "
            "regains its Wounds, but not its Might, Will or Fate."
        )

    def fault(self, scenario: Scenario) -> str:
        return super().fault(scenario) if self.door else "they come by a gate; give its 'door'"

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        field = model.field
        is_idle = deed in (Deed.MOVE, Deed.CAST, Deed.HEROIC_ACTION) and self._is_won(field)
        is_here = is_idle and field.terrain.area_at(model.at) == self._area(field)
        return "There is nobody left to fight here." if is_here else ""

    def roll_for(self, battle: Battle, models: Sequence[Model]) -> Steps[None]:
        if not self._is_won(battle):
            yield from super().roll_for(battle, models)

    def _area(self, field: Field) -> Rect | None:
        return field.terrain.area_at(snap(shapely.LineString(self.door).centroid.coords[0]))

    def _is_won(self, field: Field) -> bool:
        def work_out() -> bool:
            area, enemies = self._area(field), field[self.pool[0]].enemies
            return all(field.terrain.area_at(enemy.at) != area for enemy in enemies)

        return field.recall(self.name, work_out)
