"""What lies about Lake-town for a brawler to use: barrels, fenders and fish."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from math import dist

import shapely

from game.battle import ground, heights
from game.battle.acts import Act, confirm, pick
from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.field import Field
from game.battle.fights.strikes import blow_of, open_to
from game.battle.locations.place import LocationRule, tagged
from game.battle.model import Model
from game.battle.moving import end_move
from game.battle.own_move import move_of
from game.battle.profiles import Emblem
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Condition, Deed, Errand, Rule
from game.battle.rules.objects import COUNTER, Objects
from game.battle.scenario import NEUTRAL, Scenario
from game.battle.state import Phase, Thing, Until
from game.battle.walking_up import walk_to
from game.battle.wounds import Blow, land
from game.core.decisions import Option, Pick, Prospect, Steps
from game.core.schema import Flag, Name
from game.core.words import inches, listed, sentence
from game.table.terrain import Going
from game.table.units import Inches, Point, snap

FELLED_ON = 2  # or less, by a barrel
THWACK = 4
A_FAIR_KICK: Inches = 4.0
SWING: Inches = 1.05  # from just outside a Control Zone


class Clutter(Objects):
    """One lies on each piece with the tag. Anybody may pick it up, and the lake swallows it."""

    single = True
    tag: Name

    def explain(self, scenario: Scenario) -> str:
        return Rule.explain(self, scenario)

    def fault(self, scenario: Scenario) -> str:
        is_there = self.at or tagged(scenario.terrain, self.tag)
        advice = f"'{self.name}' has nothing to act on; tag some terrain '{self.tag}', or give 'at'"
        return "" if is_there else advice

    def spots(self, field: Field) -> Sequence[Point]:
        return [*self.at, *(piece.centre for piece in tagged(field.terrain, self.tag))]

    def errand(self, model: Model) -> Errand | None:
        return None

    def recover_from_the_depths(self, battle: Battle, thing: Thing) -> None:
        battle.take_thing_away(thing)


class Barrels(Clutter, name="barrels"):
    """A barrel is a Heavy Object. Its bearer can kick it D6" at an enemy. Each model that it rolls
    through, friend or foe, is knocked Prone on a 1 or 2, and takes a Strength 1 hit."""

    called: Name = "a barrel"
    icon: Emblem = "barrel"
    heavy: Flag = True
    tag: Name = "barrel"

    def is_worth_lifting(self, model: Model, thing: Thing) -> bool:
        marks = (each for each in model.enemies if not (each.is_engaged or each.is_prone))
        is_near = any(dist(thing.at, each.at) <= A_FAIR_KICK for each in marks)
        return is_near and not model.profile.is_hero

    def own_acts(self, battle: Battle, model: Model) -> Iterable[Act]:
        if thing := self.held_by(model):
            kicker = battle.view()[model.id]
            offer = Pick(
                id=f"kick:{model.id}",
                label="Kick the barrel",
                hint=f"{self.explain(battle.scenario)} This ends the move.",
                subject=model.id,
                advised=True,
                candidates=tuple(each.id for each in sorted(kicker.enemies, key=kicker.gap)),
                why_not=lambda mark: ground.why_unseen(kicker, kicker.field[mark]),
                prospect=lambda mark: _outlook(kicker, kicker.field[mark]),
                nobody="No enemy is in sight.",
            )
            yield Act(offer, lambda mark: self._kick(battle, model, thing, battle[mark]))
        yield from super().own_acts(battle, model)

    def _kick(self, battle: Battle, model: Model, thing: Thing, mark: Model) -> Steps[None]:
        face = battle.d6("The barrel", model)
        start, end, met = _roll(model, mark, face)
        is_sunk = battle.terrain.void_at(end) or battle.terrain.deep_water_at(end)
        text = f"{model} kicks {thing.name} {inches(dist(start, end))}" + ", into the water" * bool(
            is_sunk
        )
        battle.tell(model, f"{text}.", [f"Rolled {face}"], self.name)
        battle.put_thing(replace(thing, at=end, bearer=None), rolled_from=start)
        if is_sunk:
            battle.take_thing_away(thing)
        end_move(battle, model)
        for victim in met:
            face = battle.d6("The barrel", victim)
            fate = "is bowled over by" if face <= FELLED_ON else "dodges"
            details = [f"Rolled {face}; needed {FELLED_ON + 1}+"]
            battle.tell(victim, f"{victim} {fate} the barrel.", details, self.name)
            if face <= FELLED_ON:
                yield from knock_down(battle, victim)
            if face <= FELLED_ON and victim.on_table:
                yield from land(battle, Blow(1, model, "The barrel"), victim)


class Fenders(Clutter, name="fenders"):
    """A fender is a Light Object. Once in each of its moves, its bearer can swing it at an enemy
    within 1", without Charging. On a 4+ that enemy is knocked Prone."""

    called: Name = "a fender"
    icon: Emblem = "life-buoy"
    tag: Name = "fender"

    def is_worth_lifting(self, model: Model, thing: Thing) -> bool:
        is_on_the_way = dist(model.at, thing.at) <= move_of(model).left / 3 + 1
        return is_on_the_way and not model.enemies_near(move_of(model).left)

    def own_acts(self, battle: Battle, model: Model) -> Iterable[Act]:
        is_ready = self.held_by(model) and not (model.did("swung") or model.is_prone)
        near = model.enemies_near(move_of(model).left + SWING) if is_ready else []
        upright = (e for e in near if not (e.is_prone or e.is_war_beast or ground.hiding_place(e)))
        for enemy in sorted(upright, key=model.gap)[:3]:
            option = Option(
                id=f"swing:{model.id}:{enemy.id}",
                label=f"Swing the fender at {enemy}",
                hint=self.explain(battle.scenario),
                subject=model.id,
                advised=True,
            )
            swing, reach = partial(self._swing, battle, model, enemy), SWING + enemy.base.radius
            if not battle.any_rule(Rule.is_immune, enemy):
                yield from walk_to(battle, model, enemy.base.core, reach, option, swing)
        yield from super().own_acts(battle, model)

    def _swing(self, battle: Battle, model: Model, enemy: Model) -> Steps[None]:
        battle.record(model, "swung")
        face = battle.d6("The fender", model)
        text = f"{model} {'fells' if face >= THWACK else 'misses'} {enemy} with a fender."
        battle.tell(model, text, [f"Rolled {face}; needed {THWACK}+"], self.name)
        if face >= THWACK:
            yield from knock_down(battle, enemy)


class Slapped(Condition, name="slapped", heading="Slapped with a fish"):
    """Until the end of turn {last_turn} it has Fight 1 and Shoot 6+, and cannot move."""

    badge = "slapped"
    last_turn: int

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        value = {Stat.FIGHT: 1, Stat.SHOOT: 6}.get(stat)
        return Modifier(value, self.label, sets=True) if value else None

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        is_reeling = deed is Deed.MOVE and model.field.state.phase is Phase.MOVE
        return f"{model} is still reeling from the fish." if is_reeling else ""

    def end_of_turn(self, battle: Battle) -> None:
        if battle.state.turn >= self.last_turn:
            battle.end_effect(Slapped, battle[self.bearer])


class FishBaskets(LocationRule, name="fish-baskets"):
    """A model that wins a Duel while touching a fish basket may slap one loser with a fish, in
    place of its Strikes. That is a Strength 1 hit, and until the end of the next turn the victim
    has Fight 1 and Shoot 6+, and cannot move."""

    tag: Name = "fish-basket"

    def instead_of_strikes(
        self, battle: Battle, model: Model, losers: Sequence[Model]
    ) -> Steps[bool]:
        victims = [each for each in open_to(model, losers) if each.on_table]
        is_able = model.is_engaged and model.force is not NEUTRAL and self.pieces_near(model)
        if not (is_able and victims):
            return False
        best = max(victims, key=lambda each: (not each.has(Slapped), each.value(Stat.FIGHT)))
        is_tough = best.state.wounds > 1 or blow_of(model).chance(best) < 0.2
        prompt, advised = f"Does {model} reach for a fish?", is_tough and not best.has(Slapped)
        yes, no, detail = "Slap with a fish", "Strike", self.explain(battle.scenario)
        if not (yield from confirm(model, "fish", prompt, yes, no, advised=advised, detail=detail)):
            return False
        victim = yield from pick(model.seat, "strike", "Who is slapped?", victims, best=best)
        battle.tell(model, f"{model} slaps {victim} with a fish!", topic=self.name)
        battle.end_effect(Slapped, victim)
        battle.add_effect(Slapped, victim, Until.GAME, last_turn=battle.state.turn + 1)
        yield from land(battle, Blow(1, model, "The fish"), victim)
        return True


def _roll(kicker: Model, mark: Model, far: Inches) -> tuple[Point, Point, list[Model]]:
    """Where a barrel starts and stops, and whom it goes through, in order."""
    terrain, (x, y), (dx, dy) = kicker.field.terrain, kicker.at, ground.heading(kicker.at, mark.at)
    start = snap((x + dx * kicker.base.radius, y + dy * kicker.base.radius))
    line = shapely.LineString([start, (start[0] + dx * far, start[1] + dy * far)])
    solid = [p.polygon for g in (Going.IMPASSABLE, Going.OBSTACLE) for p in terrain.with_going(g)]
    edge = shapely.box(*(terrain.area_at(kicker.at) or terrain.bounds)).boundary
    struck = line.intersection(shapely.union_all([*solid, edge]))
    run = max(0.0, shapely.Point(start).distance(struck) - COUNTER) if struck else far
    end = snap((start[0] + dx * run, start[1] + dy * run))
    end = heights.void_on_the_way(terrain, start, end) or end
    track = shapely.LineString([start, end])
    others = (each for each in kicker.field.afoot if each is not kicker and not each.is_war_beast)
    crossed = (each for each in others if each.base.gap_to(track) < COUNTER)
    met = [each for each in crossed if not each.field.any_rule(Rule.is_immune, each)]
    ahead = (m for m in met if (m.at[0] - x) * dx + (m.at[1] - y) * dy > 0)
    return start, end, sorted(ahead, key=kicker.gap)


def _outlook(kicker: Model, mark: Model) -> Prospect:
    runs = [_roll(kicker, mark, face)[2] for face in range(1, 7)]
    chance = sum(mark in met for met in runs) / 6 * FELLED_ON / 6
    lines = (sentence(f"In its path: {listed(runs[-1]) or 'nobody'}"),)
    return Prospect(chance, f"{chance:.0%} to knock down", lines)
