"""Who could fall upon a model, wherever it might stand, and what that would cost."""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import islice
from math import dist
from operator import attrgetter

from game.ai.novice import roles, sides
from game.ai.novice.lanes import is_plain_going
from game.ai.veteran import clashes, stakes
from game.ai.veteran.clashes import Prowess, prowess_of
from game.ai.veteran.stakes import Worth
from game.battle import ground
from game.battle.courage import dreads
from game.battle.model import Model
from game.battle.odds import courage_chance
from game.battle.ratings import Stat
from game.battle.state import Step
from game.table.units import Inches, Point

NEXT_TURN = 0.4  # the chance that an enemy who has moved will move again before we do
BUSY = 0.6  # and that one who is fighting will be free to
ROUGH_GOING = 0.7  # the share of its move that brings it nearer, over terrain
SCREENED = 0.5  # what one friend in between leaves of a threat
IN_BETWEEN: Inches = 1 + ground.CONTROL_ZONE / 2  # from the line to such a friend's centre
MOST = 5  # no more fit round one base
FARTHEST: Inches = 13.0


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
    key = "reach", model.id
    return model.field.recall(key, lambda: roles.reach(model) / (2 if model.is_prone else 1))


def dangers_to(model: Model) -> "Dangers":
    return model.field.recall(("dangers", model.id), lambda: Dangers(model))


class Threat:
    """One enemy's, to one model. Few are ever weighed, so each part waits until it is wanted."""

    def __init__(self, by: Model, to: Model, reach: Inches, unseen: bool) -> None:
        self.by, self.at = by, complex(*by.at)
        self.reach = reach  # from centre to centre, over open ground
        self._to, self._unseen = to, unseen

    def reaches(self, spot: complex) -> bool:
        far = abs(self.at - spot)
        return far <= self.reach * ROUGH_GOING or (far <= self.reach and self._has_a_clear_run)

    @cached_property
    def chance(self) -> float:
        enemy, model = self.by, self._to
        moves = 1.0 if is_yet_to_move(enemy) else NEXT_TURN * (BUSY if enemy.is_engaged else 1)
        return moves * (nerve(enemy, model, self._unseen) * _interest(enemy, model))

    @cached_property
    def prowess(self) -> Prowess:
        return prowess_of(self.by).charging

    @cached_property
    def alone(self) -> Worth:
        """What a Fight with this enemy and no other is worth to the model."""
        return clashes.worth([prowess_of(self._to).standing], [self.prowess])

    @cached_property
    def _has_a_clear_run(self) -> bool:
        return ground.flies(self.by) or is_plain_going(self.by, self._to.at)


class Dangers:
    def __init__(self, model: Model, unseen: bool = True) -> None:
        """Without `unseen`, as they would be if it had nothing to hide it."""
        self.model, self.threats = model, list(_threats_to(model, unseen))
        self._harms: dict[Model, Worth] = {}
        self._losses: dict[tuple[Threat, ...], Worth] = {}

    def at(self, spot: Point, but: Collection[Model] = ()) -> Worth:
        """What it can expect to lose there, before it next moves."""
        here, loss, before = complex(*spot), 0.0, 0.0
        mob: tuple[Threat, ...] = ()
        for threat in islice(self._reaching(here, but), MOST):
            mob += (threat,)
            after = max(before, self._loss_to(mob))
            if after > before:
                loss += (after - before) * threat.chance * self._opening(threat.at, here)
            before = after
        return loss

    def harm_from(self, enemy: Model) -> Worth:
        """How much of its danger, where it stands, is owed to one enemy."""
        if enemy not in self._harms:
            self._harms[enemy] = self.where_it_stands - self.at(self.model.at, but=[enemy])
        return self._harms[enemy]

    def chance_to_be_caught(self, spot: Point) -> float:
        here, free = complex(*spot), 1.0
        for threat in self._reaching(here):
            free *= 1 - threat.chance * self._opening(threat.at, here)
        return 1 - free

    @cached_property
    def where_it_stands(self) -> Worth:
        return self.at(self.model.at)

    def _reaching(self, here: complex, but: Collection[Model] = ()) -> Iterator[Threat]:
        """The worst first."""
        near = [each for each in self.threats if abs(each.at - here) <= each.reach]
        near.sort(key=attrgetter("alone"))
        return (each for each in near if each.by not in but and each.reaches(here))

    def _loss_to(self, mob: tuple[Threat, ...]) -> Worth:
        """Remembered, since the same few enemies reach many of the spots that are tried."""
        if mob not in self._losses:
            own = prowess_of(self.model).standing
            self._losses[mob] = -clashes.worth([own], [each.prowess for each in mob])
        return self._losses[mob]

    def _opening(self, enemy: complex, here: complex) -> float:
        """What is left of a threat, given the friends in between. Only two of them count."""
        along, left = here - enemy, 1.0
        far = abs(along)
        for friend in self._screens if along else ():
            offset = (friend - enemy) / along
            if abs(offset.imag) * far < IN_BETWEEN and 0 < offset.real < 1:
                left *= SCREENED
                if left <= SCREENED**2:
                    break
        return left

    @cached_property
    def _screens(self) -> list[complex]:
        friends = sides.friends_near(self.model, roles.reach(self.model) + 3)
        return [complex(*each.at) for each in friends if ground.control_zone(each)]


def _threats_to(model: Model, unseen: bool) -> Iterator[Threat]:
    """From those who could reach some spot that it could."""
    at, radius, move = model.at, model.base.radius, roles.reach(model)
    for enemy in sides.enemies_near(model, move + FARTHEST):
        base = enemy.base
        reach = reach_of(enemy) + base.radius + radius
        if dist(base.at, at) <= reach + move and _may_charge(enemy):
            yield Threat(enemy, model, reach, unseen)


def _may_charge(enemy: Model) -> bool:
    key = "may charge", enemy.id
    return enemy.field.recall(key, lambda: not enemy.is_helpless and roles.is_alert(enemy))


def _interest(enemy: Model, model: Model) -> float:
    """How likely it is to choose this model, among those within its reach."""

    def others() -> dict[str, Worth]:
        return {each.id: _appeal(each) for each in enemy.enemies_near(reach_of(enemy))}

    own, rivals = _appeal(model), enemy.field.recall(("appeals", enemy.id), others)
    return own / (own + sum(n for each, n in rivals.items() if each != model.id))


def _appeal(model: Model) -> float:
    return stakes.a_wound_on(stakes.dearest_part(model)) ** 2 + 1e-9
