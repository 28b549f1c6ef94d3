"""Collapse Rocks, and where there are rocks to collapse."""

from game.battle.battle import Battle
from game.battle.magic.casting import Power, is_channelling
from game.battle.model import Model
from game.battle.rule import Rule, ScenarioRule
from game.battle.wounds import Blow, land
from game.core.decisions import Steps
from game.core.schema import Size
from game.core.words import listed
from game.table.units import Inches

STONY = {"rock", "rubble", "ruin", "pillar", "standing-stone", "seat"}  # kinds of terrain
BESIDE: Inches = 1.0  # how near to one of them a model must be
SPREAD: Inches = 2.0  # of the channelled fall
STRENGTH = 5


class Underground(ScenarioRule, name="underground"):
    """There is stone overhead everywhere, so Collapse Rocks can fall on anybody."""

    single = True

    def is_under_rock(self, model: Model) -> bool:
        return True


class CollapseRocks(Power, name="collapse-rocks"):
    """An enemy who is underground, or within 1" of rocks, rubble, a ruin or a pillar, takes a
    Strength 5 hit (channelled: so does everyone within 2" of it)."""

    aims = "harm"
    range: Size = 6

    def why_not_on(self, target: Model) -> str:
        return "" if _is_among_rocks(target) else f"There are no rocks to fall on {target}."

    def bystanders(self, caster: Model, target: Model) -> list[Model]:
        near = (m for m in caster.field.models if m is not target and target.within(SPREAD, m))
        return list(near) if is_channelling(caster) else []

    def foresee(self, caster: Model, target: Model) -> list[str]:
        others = self.bystanders(caster, target)
        return [f"It would also fall on {listed(others)}"] if others else []

    def take_effect(
        self, battle: Battle, caster: Model, target: Model, channelled: bool
    ) -> Steps[None]:
        for part in [p for each in (target, *self.bystanders(caster, target)) for p in each.parts]:
            if part.is_present and not battle.any_rule(Rule.is_immune, part):
                blow = Blow(
                    STRENGTH, caster, "The rockfall", might=part.is_enemy_of(caster), is_magic=True
                )
                yield from land(battle, blow, part)


def _is_among_rocks(model: Model) -> bool:
    field, base = model.field, (model.host or model).base
    stones = (piece for piece in field.terrain.pieces if piece.kind in STONY)
    is_beside_one = any(base.gap_to(piece.polygon) <= BESIDE for piece in stones)
    return is_beside_one or bool(field.any_rule(Rule.is_under_rock, model))
