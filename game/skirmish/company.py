"""A company: some models with their wargear, priced and checked."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from game.battle.beasts.places import CREW_PLACES
from game.battle.profiles import Alignment
from game.battle.report import Contingent
from game.battle.rules.special import MOST_RINGWRAITHS
from game.battle.scenario import Scenario
from game.core.words import counted, listed, plural
from game.skirmish.armoury import Hire, Option, armoury, profile_of

MOST_MODELS = 60
MOST_LISTED = 600  # in a roster that is still to be cut down
MOST_SQUADS = 200


@dataclass(frozen=True)
class Squad:
    """Some models that are alike."""

    profile: str
    count: int = 1
    wargear: tuple[str, ...] = ()  # the ids of its options, each as often as it is bought

    @property
    def hire(self) -> Hire:
        return armoury()[self.profile]

    @property
    def options(self) -> list[Option]:
        return [self.hire.options[each] for each in self.wargear]

    @property
    def points(self) -> int:
        return self.count * (self.hire.points + sum(each.terms.points for each in self.options))

    @property
    def size(self) -> int:
        return self.count * (1 + len(self.companions))

    @property
    def companions(self) -> tuple[str, ...]:
        """The models that come with each of them, a driver first."""
        entry, options = self.hire.entry, self.options
        driver = next((each.id for each in options if each.is_a_driver), entry.driver)
        followers = (each.id for each in options if each.is_a_follower)
        return (*filter(None, [driver]), *entry.comes_with, *followers)

    @property
    def uniques(self) -> dict[str, str]:
        """The name of each thing in it of which there is only one, by id."""
        own = {self.profile: self.hire.profile.name} if self.hire.entry.unique else {}
        return own | {each.id: each.name for each in self.options if each.terms.unique}

    @property
    def is_aboard(self) -> bool:
        return any(option.is_a_berth for option in self.options)

    @property
    def title(self) -> str:
        profile = self.hire.profile
        several = f"{self.count} {profile.plural or plural(profile.name)}"
        return several if self.count > 1 else profile.name

    @property
    def gear_in_words(self) -> str:
        bought = Counter(option.name for option in self.options)
        return ", ".join(name + f" ×{n}" * (n > 1) for name, n in bought.items())

    def with_option(self, option_id: str, times: int = 1) -> Self:
        """Whatever it cannot be taken with is given up."""
        option = self.hire.options[option_id]
        kept = [
            e.id for e in self.options if e.id != option_id and (not times or e.slot != option.slot)
        ]
        return replace(self, wargear=(*kept, *[option_id] * min(times, option.terms.most))).tidied()

    def tidied(self) -> Self:
        return replace(self, wargear=tuple(sorted(self.wargear, key=[*self.hire.options].index)))

    def faults(self) -> Iterator[str]:
        name, slots = self.hire.profile.name, dict[str, Option]()
        for option, times in Counter(self.options).items():
            if times > option.terms.most:
                yield f"{name} can take {option.name} only {counted(option.terms.most, 'time')}"
            if (rival := slots.setdefault(option.slot, option)) != option:
                yield f"{name} cannot take both {rival.name} and {option.name}; keep one"


@dataclass(frozen=True)
class Company:
    name: str
    squads: tuple[Squad, ...] = ()

    @classmethod
    def of_force(cls, scenario: Scenario, force: str) -> Self:
        """A board's force, with as much of its wargear as can be bought."""
        squads = []
        for each in scenario.roster.values():
            if each.force == force and (hire := armoury().get(each.profile_id)):
                wargear = tuple(item for item in each.extra_wargear if item in hire.options)
                squads.append(Squad(hire.id, 1, wargear))
        return cls(scenario.forces[force].name, merged(squads))

    @property
    def points(self) -> int:
        return sum(squad.points for squad in self.squads)

    @property
    def size(self) -> int:
        return sum(squad.size for squad in self.squads)

    @property
    def alignment(self) -> Alignment | None:
        return self.squads[0].hire.profile.alignment if self.squads else None

    @property
    def summary(self) -> str:
        return f"{counted(self.size, 'model')}, {counted(self.points, 'point')}"

    def faults(self) -> list[tuple[int | None, str]]:
        """Why it cannot take the field: each reason with the number of the squad at fault."""
        if not self.squads:
            return [(None, "the company has no models; add some")]
        found: list[tuple[int | None, str]] = []
        for number in range(len(self.squads)):
            found += [(number, fault) for fault in self._faults_of(number)]
        if self.size > MOST_MODELS:
            found.append((None, f"the company has {self.size} models; the limit is {MOST_MODELS}"))
        return found

    def _faults_of(self, number: int) -> Iterator[str]:
        squad, so_far = self.squads[number], self.squads[: number + 1]
        entry, profile = squad.hire.entry, squad.hire.profile
        yield from squad.faults()
        if profile.alignment != self.alignment:
            yield f"{profile.name} is {profile.alignment.title()}, unlike the rest; remove it"
        for key, name in squad.uniques.items():
            if sum(each.count for each in so_far if key in each.uniques) > 1:
                yield f"there is only one {name}; remove the others"
        if entry.needs and all(each.profile != entry.needs for each in self.squads):
            yield f"{profile.name} will come only with {profile_of(entry.needs).name}; add him"
        wraiths = [each for each in so_far if "Ringwraith" in each.hire.profile.keywords]
        if squad in wraiths and sum(each.count for each in wraiths) > MOST_RINGWRAITHS:
            yield f"there are only {MOST_RINGWRAITHS} Ringwraiths; field fewer"
        berths = (len(CREW_PLACES) - 1) * sum(s.count for s in self.squads if s.hire.entry.howdah)
        if squad.is_aboard and sum(s.count for s in so_far if s.is_aboard) > berths:
            yield f"its howdahs have room for {berths}; add a Mûmak, or put fewer aboard"

    def recruits(self, force: str) -> list[dict[str, Any]]:
        """As a board lists the models of a force. Their ids begin with the force's."""
        entries: list[dict[str, Any]] = []
        berths: list[dict[str, Any]] = []  # what a board says of whoever takes each

        def enlist(profile: str, **keys: Any) -> str:
            entries.append(
                {"id": f"{force}-{len(entries) + 1}-{profile}", "profile": profile} | keys
            )
            return str(entries[-1]["id"])

        for squad in sorted(self.squads, key=lambda each: each.is_aboard):
            entry, keys = squad.hire.entry, _fitted_out(squad)
            for _ in range(squad.count if entry.howdah else 0):
                beast = enlist(squad.profile, howdah=entry.howdah, **keys)
                berth = {
                    "aboard": beast,
                    "rules": [o.id for o in squad.options if o.terms.for_crew],
                }
                enlist(squad.companions[0], **berth)
                berths += [berth] * (len(CREW_PLACES) - 1)
            for _ in range(squad.count if squad.is_aboard else 0):
                enlist(squad.profile, **keys, **berths.pop(0))
            if not (entry.howdah or squad.is_aboard):
                enlist(squad.profile, count=squad.count, **keys)
            for companion in squad.companions[bool(entry.driver) :]:
                enlist(companion)
        return entries

    def roll_call(self) -> list[Contingent]:
        """With those who come free."""
        found = []
        for squad in self.squads:
            wargear = tuple(each for each in squad.wargear if each not in squad.companions)
            found.append(Contingent(squad.profile, squad.hire.profile.name, squad.count, wargear))
            for each in squad.companions:
                found.append(Contingent(each, profile_of(each).name, squad.count, ()))
        return found

    def in_words(self) -> str:
        return listed(squad.title for squad in self.squads)


def merged(squads: Iterable[Squad]) -> tuple[Squad, ...]:
    """Those that are alike are counted together."""
    counts: Counter[tuple[str, tuple[str, ...]]] = Counter()
    for squad in squads:
        counts[squad.profile, squad.tidied().wargear] += squad.count
    return tuple(Squad(profile, count, wargear) for (profile, wargear), count in counts.items())


def _fitted_out(squad: Squad) -> dict[str, Any]:
    options = squad.options
    worn = [each for each in options if each.is_wargear and not each.terms.for_crew]
    keys = {
        "wargear": [item for each in worn for item in (each.terms.also, each.id) if item],
        "without": [each.terms.replaces for each in options if each.terms.replaces],
        "mount": next((each.id for each in options if each.is_a_mount), None),
        "extra": dict(Counter(each.terms.raises for each in options if each.terms.raises)),
    }
    return {key: value for key, value in keys.items() if value}
