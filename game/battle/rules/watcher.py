"""The special rules of the Watcher in the Water."""

from collections.abc import Iterable
from fractions import Fraction
from statistics import fmean

import shapely

from game.battle import ground
from game.battle.acts import confirm
from game.battle.battle import Battle
from game.battle.entering import NewlyArrived
from game.battle.fights.brutality import BrutalPowerAttack, Promise
from game.battle.fights.clearing import FURTHEST, clear_a_space
from game.battle.fights.fight import Outcome
from game.battle.model import Model
from game.battle.odds import at_least
from game.battle.placing import Layout, Place
from game.battle.ratings import Modifier, Stat
from game.battle.rolls import report, roll_die
from game.battle.rule import Deed, Roll, Rule
from game.battle.rules.monsters import MonstrousCharge
from game.battle.state import Until, Where
from game.battle.wounds import Blow, ignores_wounds, wound
from game.core.decisions import Steps
from game.table.packing import nearest_fit
from game.table.terrain import Going, Piece, Terrain
from game.table.units import SLACK, Point, snap

FEW = 3  # with this many Wounds or fewer, it has this many Attacks
DRAGS_ON = SURFACES_ON = 3


class ManyTentacles(Rule, name="many-tentacles"):
    """Once it is down to 3 Wounds, it has only 3 Attacks."""

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        is_maimed = stat is Stat.ATTACKS and model.state.wounds <= FEW < model.profile.attacks
        return Modifier(FEW - model.profile.attacks, self.label) if is_maimed else None


class WaterDweller(MonstrousCharge, name="water-dweller"):
    """Water never slows or drowns it. A move that begins in water is twice as long, and a Charge
    from there gives one more Attack, and knocks down weaker foes on a win."""

    active = False
    aura = False

    def is_charging(self, model: Model) -> bool:
        return super().is_charging(model) and _began_in_water(model)

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        if stat is Stat.MOVE and _began_in_water(model):
            return Modifier(model.profile.move, self.label)
        return super().stat(model, stat)

    def terrain_rates(self, model: Model) -> Iterable[tuple[str, float]]:
        return sorted({(piece.kind, 1.0) for piece in _waters(model.field.terrain)})

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return Modifier(5, self.label) if roll is Roll.SWIM else None


class FromTheDeep(Rule, name="from-the-deep", heading="From the Deep"):
    """Unless the board deploys it, it waits until it is called after a Priority roll. From then on
    it surfaces on a 3+, anywhere, and others are shifted 1" clear. It cannot Charge that turn."""

    in_reserve = True

    def brings_on(self) -> tuple[str, ...]:
        return (self.bearer,)

    def after_priority(self, battle: Battle, tied: bool) -> Steps[None]:
        model = battle[self.bearer]
        if model.state.where is not Where.RESERVE:
            return
        if not battle.noted(self._key):
            prompt, detail = f"Call {model} from the deep?", "Once called, it rolls every turn."
            asking = confirm(
                model, "call", prompt, "Call it", "Wait", detail=detail, topic=self.name
            )
            if not (yield from asking):
                return
            self.call(battle)
        score = yield from roll_die(battle, model, self.label, {}, might=False)
        text = f"{model} {'rises' if score.total >= SURFACES_ON else 'stays below'}."
        if report(battle, model, text, score, SURFACES_ON, topic=self.name):
            yield from self._surface(battle, model)

    def call(self, battle: Battle) -> None:
        battle.note(self._key, True)

    @property
    def _key(self) -> str:
        return f"{self.name}:{self.bearer}"

    def _surface(self, battle: Battle, model: Model) -> Steps[None]:
        place = _anywhere(battle.view()[model.id])
        if place is None:
            battle.tell(model, f"{model} finds no room to surface.")
            return
        prompt = f"Where does {model} surface?"
        detail = 'Models in the way are shifted until they are 1" clear.'
        layout = yield from place.ask(
            model.seat, "surface", prompt, detail, subject=model, topic=self.name
        )
        at = layout[model.id]
        clear_a_space(battle, model, at, ground.CONTROL_ZONE + ground.APART)
        battle.place(model, at, f"{model} bursts from the deep.")
        battle.add_effect(NewlyArrived, model, Until.TURN)


class DraggedToTheDepths(
    BrutalPowerAttack, name="dragged-to-the-depths", heading="Dragged to the Depths"
):
    """A Brutal Power Attack, in water only. On a 3+ one loser no bigger than a Man takes a Wound.
    Unless Fate stops it, the victim is slain, and the Monster sinks with it."""

    def victims(self, monster: Model, outcome: Outcome) -> list[Model]:
        losers = monster.field.standing(outcome.losers) if _in_water(monster, monster.at) else []
        exposed = (m for m in losers if not monster.field.any_rule(Rule.is_protected, m))
        return [m for m in exposed if m.is_man_sized and not monster.why_not(Deed.STRIKE, m)]

    def promise(self, monster: Model, victim: Model) -> Promise:
        chance = Fraction(0) if ignores_wounds(victim) else at_least(DRAGS_ON)
        worth = float(chance) / 2**victim.state.fate * victim.state.wounds
        return Promise(chance, worth, ("Unless Fate stops it, the Wound slays outright",))

    def use(self, battle: Battle, monster: Model, victim: Model, outcome: Outcome) -> Steps[None]:
        score = yield from roll_die(battle, monster, self.label, {}, might=False)
        text = (
            f"{monster} {'drags' if score.total >= DRAGS_ON else 'fails to drag'} {victim} under."
        )
        if report(battle, monster, text, score, DRAGS_ON, topic=self.name):
            yield from wound(battle, Blow(0, monster, self.label, slays_outright=True), victim)
        way_back = monster.has(FromTheDeep)
        if way_back and monster.on_table and not victim.on_table:
            battle.remove(monster, Where.RESERVE, "submerged", f"{monster} sinks out of sight.")
            way_back.call(battle)


def _waters(terrain: Terrain) -> list[Piece]:
    return [*terrain.with_going(Going.DEEP_WATER), *terrain.with_going(Going.SHALLOW_WATER)]


def _in_water(model: Model, at: Point) -> bool:
    """With any part of its base."""
    terrain, base = model.field.terrain, model.base_at(at)
    is_wet = any(base.gap_to(piece.polygon) < -SLACK for piece in _waters(terrain))
    return is_wet and not terrain.surface_at(at)


def _began_in_water(model: Model) -> bool:
    return _in_water(model, model.state.move.start if model.state.move else model.at)


def _anywhere(model: Model) -> Place | None:
    """Any spot that the terrain allows. The water nearest to the enemy is suggested."""
    field = model.field
    course = ground.bare_course(model, without=[other.id for other in field.models])
    table = ground.board_of(field.terrain)
    marks = [enemy.at for enemy in model.enemies] or [snap(table.representative_point().coords[0])]
    wish = fmean(mark[0] for mark in marks), fmean(mark[1] for mark in marks)
    if waters := [piece.polygon for piece in _waters(field.terrain)]:
        wish = ground.nearest_on(shapely.union_all(waters), wish)
    suggested = nearest_fit(course, wish, FURTHEST)
    if suggested is None:
        return None

    def why_not(layout: Layout) -> str:
        return "" if course.fits(layout[model.id]) else f"There is no room for {model} there."

    return Place(
        id="place",
        label="Accept",
        subject=model.id,
        suggested={model.id: suggested},
        region=table.buffer(-model.base.radius),
        why_not=why_not,
        nearest=lambda _, near, __: nearest_fit(course, near, FURTHEST) or suggested,
    )
