"""A model: a thin handle that always reads the current state, so it is safe across a `yield`."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, TypeGuard, TypeVar

from game.battle.beasts.places import DRIVER, PLACES, spot_of
from game.battle.ratings import Modifier, Rating, Stat, Store, rate
from game.battle.rule import Deed, Roll, Rule
from game.battle.state import Engagement, ModelState, Where
from game.table.base import Base, Body
from game.table.units import CONTACT, Inches, Point

if TYPE_CHECKING:
    from game.battle.field import Field
    from game.battle.scenario import Force

R = TypeVar("R", bound=Rule)

ARMS_LENGTH: Inches = 0.1  # near enough to count as touching a friend, an object or a building
IN_THE_SADDLE: Inches = 0.8  # how far a rider's head is above the mount's shoulder
MAN_SIZED = 25  # millimetres of base
TOWERING: Inches = 3.0  # anything this tall blocks sight, as a Monster does


class Model:
    __slots__ = ("character", "field", "id", "name", "profile")

    def __init__(self, field: Field, model_id: str) -> None:
        self.field = field
        self.id = model_id
        self.character = field.scenario.cast[model_id]
        self.profile = self.character.profile
        self.name = self.character.name

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.id}>"

    @property
    def state(self) -> ModelState:
        return self.field.state.models[self.id]

    # Who it is

    @property
    def force(self) -> Force:
        return self.field.scenario.forces[self.state.force]

    @property
    def seat(self) -> str:
        """Who answers for it now."""
        return self.field.any_rule(Rule.seat, self) or self.character.seat or self.force.seat

    def is_a(self, keyword: str) -> bool:
        if keyword in ("Cavalry", "Infantry") and self.character.mount:
            return (keyword == "Cavalry") == (self.mount is not None)
        if keyword == "Monster" and self.character.mount and (mount := self.mount):
            return mount.is_a(keyword)
        return keyword.casefold() in self.character.keywords

    @property
    def is_man_sized(self) -> bool:
        """Or smaller. No beast is, whatever its base."""
        is_beast = self.is_a("Dog") or self.is_a("Monster")
        return self.is_a("Infantry") and self.profile.base_mm <= MAN_SIZED and not is_beast

    @property
    def is_war_beast(self) -> bool:
        return "war beast" in self.character.keywords

    def is_enemy_of(self, other: Model) -> bool:
        return self.state.force != other.state.force

    @property
    def enemies(self) -> list[Model]:
        field, force = self.field, self.state.force
        return field.recall(("enemies", force), lambda: field.each_of(field.ids_against(force)))

    def enemies_near(self, gap: Inches, aloft: bool = False) -> list[Model]:
        """A short list that has every enemy within a gap. `within` is the exact test."""
        enemies = self.field.ids_against(self.state.force)
        return self.field.near((self.host or self).base, gap, aloft, among=enemies)

    @property
    def friends(self) -> list[Model]:
        return [other for other in self.field.of(self.state.force) if other.id != self.id]

    # Where it is

    @property
    def on_table(self) -> bool:
        return self.state.where is Where.TABLE

    @property
    def host(self) -> Model | None:
        """Whoever carries it, or rides it."""
        host = self.state.host
        return self.field[host] if host else None

    @property
    def is_present(self) -> bool:
        """On the table, or with somebody who is."""
        states = self.field.state.models
        return states[states[self.id].host or self.id].where is Where.TABLE

    @property
    def mount(self) -> Model | None:
        mount = self.field[self.character.mount] if self.character.mount else None
        return mount if mount and mount.state.where is Where.RIDDEN else None

    @property
    def carried(self) -> Model | None:
        """Its Passenger, or the helpless model that it bears."""
        hosts = self.field.recall("carried", lambda: _carried_by_host(self.field))
        return hosts.get(self.id)

    @property
    def passenger(self) -> Model | None:
        return self.carried if self.mount else None

    @property
    def aboard(self) -> Model | None:
        """The War Beast in whose howdah it stands."""
        beast = self.state.aboard
        return self.field[beast] if beast else None

    @property
    def drives(self) -> Model | None:
        return self.aboard if self.state.place == DRIVER else None

    @property
    def howdah(self) -> Model | None:
        howdah = self.field[self.character.howdah] if self.character.howdah else None
        return howdah if howdah and howdah.state.where is Where.RIDDEN else None

    @property
    def riders(self) -> list[Model]:
        """Those in its howdah."""
        states = self.field.state.models.values() if self.character.howdah else ()
        return [self.field[each.id] for each in states if each.aboard == self.id]

    @property
    def driver(self) -> Model | None:
        return next((rider for rider in self.riders if rider.drives), None)

    @property
    def free_places(self) -> dict[int, Point]:
        """Those in its howdah where nobody stands."""
        taken = {rider.state.place for rider in self.riders}
        places = PLACES if self.howdah and self.on_table else ()
        return {place: spot_of(self.base, place) for place in places if place not in taken}

    @property
    def parts(self) -> list[Model]:
        """Itself, and whatever else on its base can be struck: a living mount, a Passenger."""
        others = (each for each in (self.mount, self.passenger) if each and each.state.wounds)
        return [self, *others]

    @property
    def at(self) -> Point:
        state = self.state
        return self.field[state.host].at if state.host else state.at

    @property
    def height(self) -> Inches:
        """Against Obstacles. A rider uses the mount's shoulder."""
        return (self.mount or self).profile.height

    def base_at(self, at: Point, facing: float | None = None) -> Base:
        facing = self.state.facing if facing is None else facing
        return (self.mount or self).character.base(at, facing)

    @property
    def base(self) -> Base:
        return self.body.base

    @property
    def body(self) -> Body:
        bodies = self.field.bodies
        if self.id not in bodies:
            if self.state.host:  # it goes wherever its host does, so it is not kept
                return self.body_at(self.at)
            bodies[self.id] = self.body_at(self.at)
        return bodies[self.id]

    def body_at(self, at: Point, facing: float | None = None) -> Body:
        state, height = self.state, self.height + (IN_THE_SADDLE if self.mount else 0)
        beast, terrain = self.aboard, self.field.terrain
        return Body(
            self.id,
            self.base_at(at, facing),
            height=height / (2 if state.prone else 1),
            elevation=beast.body.elevation + beast.height if beast else terrain.elevation_at(at),
            jumpable=state.prone,
            on_stairs=not beast and terrain.has_stairs_at(at),
            looms=self.is_a("Monster") or height >= TOWERING,
        )

    def gap(self, other: Model) -> Inches:
        return (self.host or self).body.base.gap((other.host or other).body.base)

    def touches(self, other: Model) -> bool:
        """Near enough to lend a hand. Enemies need true base contact to fight."""
        return self.within(ARMS_LENGTH, other)

    def within(self, distance: Inches, other: Model) -> bool:
        """Nothing reaches off the table, or from one playing area to another."""
        if self.gap(other) > distance + CONTACT or not (self.is_present and other.is_present):
            return False
        return self.field.terrain.area_at(self.at) == self.field.terrain.area_at(other.at)

    @property
    def is_swimming(self) -> bool:
        is_wet = self.on_table and self.field.terrain.deep_water_at(self.at) is not None
        return is_wet and not (self.is_war_beast or self.state.aboard)

    # How it is

    @property
    def is_prone(self) -> bool:
        return self.state.prone

    @property
    def engagements(self) -> list[Engagement]:
        return self.field.engagements.by_model.get(self.id, [])

    @property
    def is_engaged(self) -> bool:
        return self.id in self.field.engagements.by_model

    @property
    def foes(self) -> list[Model]:
        """The enemies that it is paired against."""
        return [self.field[link.other(self.id)] for link in self.engagements if not link.split]

    @property
    def conditions(self) -> list[Rule]:
        return self.field.in_force.conditions.get(self.id, [])

    @property
    def is_helpless(self) -> bool:
        conditions = self.conditions
        return bool(conditions) and any(condition.disables for condition in conditions)

    def all_of(self, kind: type[R]) -> list[R]:
        """Its wargear, rules, powers and conditions of one class."""
        own, conditions = self.character.rules_of(kind), self.conditions
        return [*own, *(rule for rule in conditions if _is_a(rule, kind))] if conditions else [*own]

    def has(self, kind: type[R]) -> R | None:
        rules = self.all_of(kind) if self.conditions else self.character.rules_of(kind)
        return rules[0] if rules else None

    def did(self, deed: str) -> bool:
        return deed in self.state.deeds

    @property
    def has_moved(self) -> bool:
        return bool(self.state.move and self.state.move.spent > 0)

    # What the rules say of it

    def rating(self, stat: Stat) -> Rating:
        def work_out() -> Rating:
            rules = self.field.rules(Rule.stat, self)
            found = [modifier for rule in rules if (modifier := rule.stat(self, stat))]
            return _rated(stat, self._printed(stat), tuple(found))

        return self.field.recall((stat, self.id, "rating"), work_out)

    def _printed(self, stat: Stat) -> int:
        """Cavalry use the mount's Move, and the better Fight, Strength and Attacks of the two."""
        own, mount = getattr(self.profile, stat), self.mount
        if mount and stat is Stat.MOVE:
            return mount.profile.move
        shared = stat in (Stat.FIGHT, Stat.STRENGTH, Stat.ATTACKS)
        return max(own, getattr(mount.profile, stat)) if mount and shared else own

    def value(self, stat: Stat) -> int:
        return self.rating(stat).value

    def modifiers(self, roll: Roll) -> list[Modifier]:
        rules = self.field.rules(Rule.roll_modifier, self)
        return [modifier for rule in rules if (modifier := rule.roll_modifier(self, roll))]

    def why_not(self, deed: Deed, target: Model | None = None) -> str:
        """The first reason that any rule gives against it; empty if none does."""
        return self.field.any_rule(Rule.forbid, self, deed, target) or ""

    def overlooks(self, other: Model) -> bool:
        return bool(self.field.any_rule(Rule.overlooks, self, other))

    def free_points(self, store: Store) -> int:
        rules = self.field.rules(Rule.free_points, self)
        given = sum(rule.free_points(self, store) for rule in rules)
        return max(0, given - self.state.deeds.count(f"free-{store}"))

    def lenders(self, store: Store) -> list[Model]:
        rules = self.field.rules(Rule.lender, self)
        return [lender for rule in rules if (lender := rule.lender(self, store))]

    def points(self, store: Store) -> int:
        """All that it could spend now: free points, its own, and any that it may borrow."""
        purses = [self, *self.lenders(store)]
        return self.free_points(store) + sum(getattr(purse.state, store) for purse in purses)


_rated = lru_cache(maxsize=1024)(rate)  # a whole army has only a few different ratings


def _is_a(rule: Rule, kind: type[R]) -> TypeGuard[R]:
    """As `isinstance`, which pydantic's metaclass makes several times slower."""
    return kind in type(rule).__mro__


def _carried_by_host(field: Field) -> dict[str | None, Model]:
    states = field.state.models.values()
    return {each.host: field[each.id] for each in states if each.where is Where.CARRIED}
