"""A scenario: everything about a battle that play never changes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, Literal, TypeVar

from game.battle.board_file import Deployment, Goal, Heading, Stores, Victory
from game.battle.profiles import Alignment, Profile
from game.battle.rule import Rule
from game.battle.state import BattleState, ModelState, Where
from game.core.dice import Dice
from game.core.setup import Variant
from game.core.words import listed, plural
from game.table.base import Base
from game.table.scenery import Look
from game.table.terrain import Terrain
from game.table.units import MM_PER_INCH, Point

R = TypeVar("R", bound=Rule)

DRAW = "draw"


@dataclass(frozen=True)
class Force:
    """Who is a friend. Alignment and seat are separate matters."""

    id: str
    name: str
    alignment: Alignment | Literal["neutral"]
    seat: str
    goals: tuple[Goal, ...] = ()

    def __str__(self) -> str:
        """As the middle of a sentence would have it."""
        return self.name.replace("The ", "the ", 1)


NEUTRAL = Force("neutral", "The neutral creatures", "neutral", "the rules")


class Forces(dict[str, Force]):
    """Those that have players. Creatures that run themselves have a force too, which is not
    listed but can be looked up."""

    def __missing__(self, force_id: str) -> Force:
        if force_id != NEUTRAL.id:
            raise KeyError(force_id)
        return NEUTRAL


@dataclass(frozen=True)
class Character:
    """One model's entry in the cast."""

    id: str
    name: str
    full_name: str
    profile_id: str
    profile: Profile
    force: str
    seat: str | None  # None: whoever plays its force
    rules: tuple[Rule, ...]  # wargear, special rules and powers, each bound to this model
    extra_wargear: tuple[str, ...] = ()
    extra_rules: tuple[str, ...] = ()  # the special rules that the board gives it
    mount: str | None = None  # the member of the cast that it rides
    rider: str | None = None  # or that rides it
    passenger_of: str | None = None
    start: Stores | None = None
    howdah: str | None = None  # the member of the cast that it bears, and whose `rider` it is
    aboard: str | None = None  # the War Beast on which it begins

    @cached_property
    def keywords(self) -> frozenset[str]:
        """In lower case."""
        return frozenset(keyword.casefold() for keyword in self.profile.keywords)

    @property
    def plural(self) -> str:
        return self.profile.plural or plural(self.profile.name)

    def rules_of(self, kind: type[R]) -> tuple[R, ...]:
        if kind not in self._kinds:
            self._kinds[kind] = tuple(rule for rule in self.rules if isinstance(rule, kind))
        return self._kinds[kind]

    @cached_property
    def _kinds(self) -> dict[type, tuple[Any, ...]]:
        return {}

    def opening_state(self) -> ModelState:
        profile, host = self.profile, self.rider or self.passenger_of
        where = Where.RIDDEN if self.rider else Where.CARRIED if host else Where.RESERVE
        stores = profile.wounds, profile.might, profile.will, profile.fate
        lessened = self.start.model_dump(exclude_none=True) if self.start else {}
        return replace(ModelState(self.id, self.force, *stores, where, host=host), **lessened)

    def base(self, at: Point, facing: float = 0.0) -> Base:
        width, length = self.profile.base_mm, self.profile.base_length_mm or 0
        return Base(at, width / MM_PER_INCH / 2, max(0, length - width) / MM_PER_INCH / 2, facing)


@dataclass(frozen=True, eq=False)
class Scenario:
    id: str
    heading: Heading
    terrain: Terrain
    look: Look
    forces: Mapping[str, Force]
    cast: Mapping[str, Character]
    deployment: tuple[Deployment, ...]
    rules: tuple[Rule, ...]
    victory: tuple[Victory, ...]
    source: Mapping[str, Any]  # the board and its profiles as they were read, for saves
    options: tuple[Rule, ...] = ()  # the rules that players may add
    variant: str | None = None  # the id of the one being played
    variants: tuple[Variant, ...] = ()  # those on offer; a save knows only its own

    @property
    def title(self) -> str:
        return self.heading.title

    @property
    def full_title(self) -> str:
        """With the variant's, if one is being played."""
        played = [each.title for each in self.variants if each.id == self.variant]
        return ": ".join([self.title, *played])

    @cached_property
    def roster(self) -> Mapping[str, Character]:
        """The players' models. A rider and mount count as one."""
        cast = self.cast.values()
        return {each.id: each for each in cast if not each.rider and each.force in self.forces}

    def has_any(self, kind: type[Rule]) -> bool:
        """Whether anybody in the cast has a rule of this class."""
        return kind in self._kinds

    @cached_property
    def _kinds(self) -> frozenset[type]:
        rules = (rule for each in self.cast.values() for rule in each.rules)
        return frozenset(kind for rule in rules for kind in type(rule).__mro__)

    def crew_of(self, beast: str) -> list[str]:
        """Those who begin in its howdah. The first Hero, or else the first listed, drives."""
        crew = (each for each in self.cast.values() if each.aboard == beast)
        return [each.id for each in sorted(crew, key=lambda each: not each.profile.is_hero)]

    @cached_property
    def places(self) -> Mapping[str, int]:
        """Where each comes in the cast."""
        return {model_id: place for place, model_id in enumerate(self.cast)}

    @cached_property
    def seats(self) -> tuple[str, ...]:
        usual = [force.seat for force in self.forces.values()]
        return tuple(dict.fromkeys(usual + [c.seat for c in self.cast.values() if c.seat]))

    def seats_of(self, force: str) -> tuple[str, ...]:
        """Its own seat, and those of its models that no other force sits in."""
        taken = {each.seat for each in self.forces.values()}
        own = (c.seat for c in self._seated if c.force == force and c.seat)
        return tuple(dict.fromkeys([self.forces[force].seat, *(s for s in own if s not in taken)]))

    @cached_property
    def _seated(self) -> list[Character]:
        return [each for each in self.cast.values() if each.seat]

    def force_of(self, seat: str) -> Force:
        return next(force for force in self.forces.values() if seat in self.seats_of(force.id))

    @property
    def turn_limit(self) -> int | None:
        return min((way.after_turn for way in self.victory if way.after_turn), default=None)

    def names(self, model_ids: tuple[str, ...]) -> str:
        """Some models in words, with those of one profile counted together."""
        groups: dict[str, list[Character]] = {}
        for model_id in model_ids:
            groups.setdefault(self.cast[model_id].profile_id, []).append(self.cast[model_id])
        return listed(
            f"{len(rest) + 1} {first.plural}" if rest else first.name
            for first, *rest in groups.values()
        )

    def word_for(self, refers_to: str, value: Any) -> str:
        """A reference in a board file, as a sentence would put it."""
        match refers_to:
            case "models":
                return self.names(value)
            case "model":
                return self.cast[value].name
            case "force":
                return self.forces[value].name
            case "piece":
                return self.terrain[value].name.replace("The ", "the ", 1)
        return str(value)

    def rules_with(self, hook: str) -> tuple[tuple[Rule, ...], Mapping[str, tuple[Rule, ...]]]:
        """The rules that have a hook: those that reach everybody, and the rest by bearer."""
        if hook not in self._hooks:
            auras = [rule for rule in self.rules if has_hook(rule, hook)]
            own = {}
            for character in self.cast.values():
                hooked = [rule for rule in character.rules if has_hook(rule, hook)]
                auras += [rule for rule in hooked if rule.aura]
                own[character.id] = tuple(rule for rule in hooked if not rule.aura)
            self._hooks[hook] = tuple(auras), {bearer: r for bearer, r in own.items() if r}
        return self._hooks[hook]

    @cached_property
    def _hooks(self) -> dict[str, tuple[tuple[Rule, ...], Mapping[str, tuple[Rule, ...]]]]:
        return {}

    def opening_state(self, dice: Dice | None = None) -> BattleState:
        """Before deployment: everybody fresh, and nobody on the table."""
        models = {each.id: each.opening_state() for each in self.cast.values()}
        return BattleState(self.terrain, models, dice=dice or Dice())


def has_hook(rule: Rule, hook: str) -> bool:
    return _overrides(type(rule), hook)


@cache
def _overrides(kind: type, hook: str) -> bool:
    return getattr(kind, hook) is not getattr(Rule, hook)
