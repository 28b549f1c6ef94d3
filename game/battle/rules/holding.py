"""Rules that say which force is ahead: by the buildings that it holds, or by a prize."""

from collections import Counter
from collections.abc import Iterable

import shapely

from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.profiles import Emblem
from game.battle.rule import Marker, ScenarioRule
from game.battle.rules.objects import COUNTER, Objects
from game.battle.scenario import Scenario
from game.battle.sites import Inside
from game.core.schema import XY, Name
from game.core.words import listed
from game.table.terrain import Piece
from game.table.units import Point


class Control(ScenarioRule, name="control"):
    """Each marked place is held by whichever force has the most models wholly inside it. It can
    change hands any number of times."""

    single = True
    keeps_score = True
    tag: Name = "objective"
    called: Name = "Buildings"

    def fault(self, scenario: Scenario) -> str:
        is_there = any(self.tag in piece.tags for piece in scenario.terrain.pieces)
        return "" if is_there else f"there is nothing to hold; tag some terrain '{self.tag}'"

    def ahead(self, field: Field) -> str | None:
        return _leader(self._held(field))

    def status(self, field: Field) -> str:
        held = self._held(field)
        return f"{self.called}: " + ", ".join(
            f"{force.name} {held[force.id]}" for force in field.scenario.forces.values()
        )

    def markers(self, field: Field) -> Iterable[Marker]:
        for piece in self._pieces(field):
            inside = _inside(field, piece)
            holder, count = _leader(inside), " to ".join(str(n) for _, n in inside.most_common())
            who = field.scenario.forces[holder].name if holder else "nobody"
            label = f"{piece.name}: {who}" + f", {count}" * (len(inside) > 1)
            yield Marker(piece.polygon, label, outlined=True)

    def after_both_sides_move(self, battle: Battle) -> None:
        for piece in self._pieces(battle):
            holder, key = _leader(_inside(battle, piece)) or "", f"held:{piece.id}"
            if holder != battle.noted(key, ""):
                who = battle.scenario.forces[holder] if holder else "nobody"
                battle.note(key, holder, f"{piece.name} is now held by {who}.", topic=self.name)

    def after_fights(self, battle: Battle) -> None:
        self.after_both_sides_move(battle)

    def _pieces(self, field: Field) -> list[Piece]:
        return [piece for piece in field.terrain.pieces if self.tag in piece.tags]

    def _held(self, field: Field) -> Counter[str]:
        holders = (_leader(_inside(field, piece)) for piece in self._pieces(field))
        return Counter(each for each in filter(None, holders) if each in field.scenario.forces)


class Spoils(Objects, name="spoils"):
    """{called} is picked up by touching it, and the force that carries it is ahead."""

    single = True
    keeps_score = True

    def ahead(self, field: Field) -> str | None:
        bearers = (field[thing.bearer] for thing in self.things(field) if thing.bearer)
        return _leader(Counter(bearer.state.force for bearer in bearers))

    def status(self, field: Field) -> str:
        bearers = [field[thing.bearer] for thing in self.things(field) if thing.bearer]
        who = listed(f"{bearer}, for {bearer.force}" for bearer in bearers)
        return f"With {self.called}: {who or 'nobody'}"


class Prize(Spoils, name="prize", heading="The prize"):
    """{called} is picked up by touching it, and is won by bringing it to one's own camp. Until then
    the force that carries it is ahead."""

    icon: Emblem = "open-treasure-chest"
    homes: tuple[XY, ...]  # a camp for each force, in order

    def fault(self, scenario: Scenario) -> str:
        is_even = len(self.homes) == len(scenario.forces)
        return super().fault(scenario) if is_even else "give 'homes' one point for each force"

    def home_of(self, model: Model) -> Point | None:
        return dict(zip(model.field.scenario.forces, self.homes, strict=True)).get(
            model.state.force
        )

    def markers(self, field: Field) -> Iterable[Marker]:
        for force, home in zip(field.scenario.forces.values(), self.homes, strict=True):
            yield Marker(shapely.Point(home).buffer(COUNTER), f"Camp of {force}", icon="campfire")


def _inside(field: Field, piece: Piece) -> Counter[str]:
    def count() -> Counter[str]:
        site, near = Inside(piece.polygon), (m for m in field.models if piece.covers(m.at))
        return Counter(model.state.force for model in near if site.admits(model.base))

    return field.recall(("inside", piece.id), count)


def _leader(counts: Counter[str]) -> str | None:
    (first, most), (_, next_most), *_ = [*counts.most_common(2), ("", 0), ("", 0)]
    return first if most > next_most else None
