"""Who could fall upon a model, wherever it might stand, and what that would cost."""

from collections.abc import Collection
from functools import cached_property
from math import dist
from typing import NamedTuple

from game.ai.novice import roles, sides
from game.ai.novice.lanes import is_plain_going
from game.ai.veteran import clashes, stakes
from game.ai.veteran.clashes import Prowess, prowess_of
from game.ai.veteran.stakes import Worth
from game.battle import ground
from game.battle.model import Model
from game.battle.odds import courage_chance
from game.battle.ratings import Stat
from game.battle.route import dreads
from game.battle.state import Step
from game.table.units import Inches, Point

NEXT_TURN = 0.4  # the chance that an enemy who has moved will move again before we do
BUSY = 0.6  # and that one who is fighting will be free to
ROUGH_GOING = 0.7  # the share of its move that brings it nearer, over terrain
SCREENED = 0.5  # what one friend in between leaves of a threat
MOST = 5  # no more fit round one base
FARTHEST: Inches = 13.0


class Threat(NamedTuple):
    by: Model
    at: complex
    reach: Inches  # from centre to centre
    chance: float
    prowess: Prowess


def is_yet_to_move(model: Model) -> bool:
    """Whether it still has a move to make in this phase."""
    state, force = model.field.state, model.state.force
    if model.state.move or model.is_engaged or model.is_helpless:
        return False
    is_waiting = any(t.force == force and t.name in ("before-moves", "moves") for t in state.agenda)
    return is_waiting or state.step in (Step.DECLARE_MOVES, Step.HEROIC_MOVES)


def nerve(model: Model, target: Model, unseen: bool = True) -> float:
    """The chance that it passes the Courage tests to Charge the target, `unseen` or not."""
    chance, is_hidden = 1.0, model.overlooks(target)
    for dread in dreads(model, target) if unseen or not is_hidden else ():
        courage = model.value(Stat.COURAGE) + (dread.modifier.amount if dread.modifier else 0)
        chance *= float(courage_chance(courage + min(1, model.state.will), dread.hard))
    return chance


def reach_of(model: Model) -> Inches:
    return roles.reach(model) / (2 if model.is_prone else 1)


def dangers_to(model: Model) -> "Dangers":
    return model.field.recall(("dangers", model.id), lambda: Dangers(model))


class Dangers:
    def __init__(self, model: Model, unseen: bool = True) -> None:
        """Without `unseen`, as they would be if it had nothing to hide it."""
        self._unseen = unseen
        self._harms: dict[Model, Worth] = {}
        self.model, self._own = model, prowess_of(model).standing
        near = sides.enemies_near(model, roles.reach(model) + FARTHEST)
        threats = [threat for enemy in near if (threat := self._threat(enemy))]
        self.threats = sorted(threats, key=lambda t: clashes.worth([self._own], [t.prowess]))
        friends = sides.friends_near(model, roles.reach(model) + 3) if threats else []
        self._screens = [complex(*each.at) for each in friends if ground.control_zone(each)]

    def at(self, spot: Point, but: Collection[Model] = ()) -> Worth:
        """What it can expect to lose there, before it next moves."""
        here, loss, before = complex(*spot), 0.0, 0.0
        mob: list[Prowess] = []
        for threat in self.threats:
            if abs(threat.at - here) <= threat.reach and threat.by not in but:
                mob.append(threat.prowess)
                after = max(before, -clashes.worth([self._own], mob))
                if after > before:
                    loss += (after - before) * threat.chance * self._opening(threat.at, here)
                before = after
                if len(mob) == MOST:
                    break
        return loss

    def harm_from(self, enemy: Model) -> Worth:
        """How much of its danger, where it stands, is owed to one enemy."""
        if enemy not in self._harms:
            self._harms[enemy] = self._where_it_stands - self.at(self.model.at, but=[enemy])
        return self._harms[enemy]

    @cached_property
    def _where_it_stands(self) -> Worth:
        return self.at(self.model.at)

    def chance_to_be_caught(self, spot: Point) -> float:
        here, free = complex(*spot), 1.0
        for threat in (each for each in self.threats if abs(each.at - here) <= each.reach):
            free *= 1 - threat.chance * self._opening(threat.at, here)
        return 1 - free

    def _threat(self, enemy: Model) -> Threat | None:
        model = self.model
        reach = reach_of(enemy) + enemy.base.radius + model.base.radius
        if dist(enemy.at, model.at) > reach + roles.reach(model):
            return None
        if enemy.is_helpless or not roles.is_alert(enemy):
            return None
        chance = 1.0 if is_yet_to_move(enemy) else NEXT_TURN * (BUSY if enemy.is_engaged else 1)
        chance *= nerve(enemy, model, self._unseen) * _interest(enemy, model)
        if not (ground.flies(enemy) or is_plain_going(enemy, model.at)):
            reach *= ROUGH_GOING
        return Threat(enemy, complex(*enemy.at), reach, chance, prowess_of(enemy).charging)

    def _opening(self, enemy: complex, here: complex) -> float:
        """What is left of a threat, given the friends in between."""
        along, left = here - enemy, 1.0
        for friend in self._screens if along else ():
            offset = (friend - enemy) / along
            if 0 < offset.real < 1 and abs(offset.imag) * abs(along) < 1 + ground.CONTROL_ZONE / 2:
                left *= SCREENED
        return max(left, SCREENED**2)


def _interest(enemy: Model, model: Model) -> float:
    """How likely it is to choose this model, among those within its reach."""

    def appeal(each: Model) -> float:
        return stakes.a_wound_on(stakes.dearest_part(each)) ** 2 + 1e-9

    def others() -> dict[str, Worth]:
        return {each.id: appeal(each) for each in enemy.enemies_near(reach_of(enemy))}

    rivals = enemy.field.recall(("appeal", enemy.id), others)
    return appeal(model) / (
        appeal(model) + sum(n for each, n in rivals.items() if each != model.id)
    )
