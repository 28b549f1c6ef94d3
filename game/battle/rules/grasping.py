"""Missiles that pull whoever they hit into a Fight with the shooter."""

from math import atan2, cos, radians, sin

from game.battle import ground
from game.battle.battle import Battle
from game.battle.missiles import Missile
from game.battle.model import Model
from game.battle.rule import Condition, Rule
from game.battle.rules.wargear import ThrowingWeapon
from game.battle.state import Engagement, Until
from game.battle.water import swim
from game.core.decisions import Steps
from game.core.schema import Count, Size
from game.core.words import counted
from game.table.units import CONTACT, Point, snap

_TURNS = sorted(range(-179, 181), key=abs)  # degrees off the straight line, the least first


class Grasping(Missile):
    """An enemy that it hits, and that lives, is pulled into base contact."""

    def caution(self) -> str:
        return "Whoever is hit, and lives, is pulled into a Fight."

    def on_hit(self, battle: Battle, shooter: Model, victim: Model, aimed: bool) -> Steps[None]:
        whole = victim.host or victim
        yield from super().on_hit(battle, shooter, victim, aimed)
        if aimed and whole.on_table and shooter.on_table:
            yield from pull(battle, whole, shooter, self.name)


class FieryLash(Grasping, ThrowingWeapon, name="fiery-lash", heading="Fiery lash"):
    """A throwing weapon: range {range:g}", Strength {strength}. An enemy that it hits, and that
    lives, is pulled over anything between into a Fight with its bearer."""

    missile = "the lash"
    verb = "Crack"

    range: Size = 8
    strength: Count = 7


class Tentacles(Grasping, name="tentacles"):
    """It has D6 shots each turn, even from a Fight: range {range:g}", Strength {strength}, with
    nothing In The Way. An enemy that is hit, and lives, is pulled into a Fight with it."""

    missile = "a tentacle"
    verb = "Reach out"
    may_move = 1.0
    unerring = True
    unhampered = True

    range: Size = 6
    strength: Count = 3

    def make_ready(self, battle: Battle, shooter: Model) -> None:
        if not shooter.has(Groping):
            shots = battle.d6(self.label, shooter)
            text = f"{shooter} reaches out with {counted(shots, 'tentacle')}."
            battle.add_effect(Groping, shooter, Until.PHASE, text, shots=shots)

    def shots(self, shooter: Model) -> int:
        groping = shooter.has(Groping)
        return groping.shots if groping else 1


class Groping(Condition, name="groping"):
    """It has rolled {shots} for its shots in this phase."""

    shots: Count


def pull(battle: Battle, model: Model, puller: Model, topic: str) -> Steps[None]:
    """Drag a model into contact, out of any Fight that it was in. This is no Charge."""
    if model.base.half_spine or ground.in_contact(model.body, puller.body):
        return
    spot, was_swimming = _nearest_contact(model, puller), model.is_swimming
    if spot is None:
        battle.tell(model, f"There is no room to pull {model} in.", topic=topic)
        return
    battle.disengage(model)
    text = f"{puller} pulls {model} in."
    battle.move(model, [model.at, spot], "pulled", text, topic=topic, by=puller.id)
    for enemy in model.enemies:
        if ground.in_contact(model.body, enemy.body):
            battle.engage(Engagement(enemy.id, model.id))
    if model.is_swimming and not was_swimming:
        yield from swim(battle, model, 0.0)
    if model.on_table:
        yield from battle.trigger(Rule.after_moving, model, False)


def _nearest_contact(model: Model, puller: Model) -> Point | None:
    """The free spot in contact with the puller, and on its level, that is the shortest way off."""
    (x, y), course = puller.at, ground.bare_course(model)
    span = puller.base.radius + model.base.radius + CONTACT / 2
    straight = atan2(model.at[1] - y, model.at[0] - x)
    angles = (straight + radians(turn) for turn in _TURNS)
    spots = (snap((x + span * cos(angle), y + span * sin(angle))) for angle in angles)
    free = (spot for spot in spots if course.fits(spot) and not course.terrain.void_at(spot))
    return next((s for s in free if ground.in_contact(model.body_at(s), puller.body)), None)
