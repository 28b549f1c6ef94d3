"""Reading a board's forces: who is in each, with what profile and what rules."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from game.battle.board_file import MOST_MODELS, ForceHeading, Goal, Recruit
from game.battle.heroic.action import heroic_actions
from game.battle.profiles import Profile, library
from game.battle.reading import Reader, Where
from game.battle.scenario import DRAW, Character, Force
from game.core.schema import as_spelt_in
from game.core.spelling import slug

FORCE_KEYS = ("models", "goals", *ForceHeading.model_fields)


@dataclass(frozen=True)
class Enlisted:
    id: str
    number: int  # among those alike; 0 if it is the only one
    force: str
    recruit: Recruit
    profile_id: str | None  # None if the profile is unknown or faulty
    where: Where


class Muster:
    """Read in two passes, since any rule or goal may name a model that is listed after it."""

    def __init__(self, reader: Reader, forces: Any, own_profiles: Any) -> None:
        self.reader = reader
        self.own = {slug(k): (k, v) for k, v in reader.mapping(("profiles",), own_profiles).items()}
        self.written = {**library(), **{key: value for key, (_, value) in self.own.items()}}
        self.profiles = {key: self._profile(key) for key in self.own}
        self.entries = {
            slug(typed): (("forces", typed), reader.mapping(("forces", typed), entry, FORCE_KEYS))
            for typed, entry in reader.mapping(("forces",), forces).items()
        }
        if len(self.entries) < 2 or DRAW in self.entries or "" in self.entries:
            reader.fault(("forces",), "a board needs two or more forces; add 'good' and 'evil'")
        self.enlisted = self._enlist()
        self._publish_names()

    def forces(self) -> dict[str, Force]:
        forces = {}
        for force_id, (where, entry) in self.entries.items():
            given = {key: value for key, value in entry.items() if key in ForceHeading.model_fields}
            head = self.reader.spec(ForceHeading, where, given) or ForceHeading()
            if head.alignment is None and force_id not in ("good", "evil"):
                self.reader.fault(where, f"force '{force_id}' needs an alignment: good or evil")
            goals = self.reader.specs(Goal, (*where, "goals"), entry.get("goals"), most=8)
            forces[force_id] = Force(
                force_id,
                head.name or force_id.replace("-", " ").title(),
                head.alignment or ("good" if force_id == "good" else "evil"),
                slug(head.seat or force_id),
                tuple(goals.values()),
            )
        return forces

    def cast(self) -> dict[str, Character]:
        characters = (self._character(each) for each in self.enlisted)
        return {character.id: character for character in characters if character}

    def profiles_used(self) -> dict[str, Any]:
        return {e.profile_id: self.written[e.profile_id] for e in self.enlisted if e.profile_id}

    def _profile_place(self, profile_id: str, where: Where) -> Where:
        return ("profiles", self.own[profile_id][0]) if profile_id in self.own else where

    def _profile(self, profile_id: str) -> Profile | None:
        """A board's own profile may be `like` one of ours, and give only what differs."""
        where = self._profile_place(profile_id, ())
        written = self.reader.mapping(
            where, self.written[profile_id], [*Profile.model_fields, "like"]
        )
        if like := written.pop("like", None):
            base = self.reader.name((*where, "like"), str(like), library(), "profile")
            if base is None:
                return None
            written = {**library()[base], **written}
        self.written[profile_id] = written
        profile = self.reader.spec(Profile, where, written)
        if profile is None:
            return None
        place, known = (*where, "heroic_actions"), heroic_actions()
        named = (self.reader.name(place, a, known, "Heroic Action") for a in profile.heroic_actions)
        return profile.model_copy(update={"heroic_actions": tuple(filter(None, named))})

    def _enlist(self) -> list[Enlisted]:
        recruits = []
        for force_id, (where, entry) in self.entries.items():
            if not entry.get("models"):
                self.reader.fault(
                    where, f"force '{force_id}' has no models; list some under 'models'"
                )
            for place, item in self.reader.items((*where, "models"), entry.get("models")):
                recruit = self.reader.spec(Recruit, place, item) or _stand_in(item)
                if recruit:
                    recruits.append((force_id, place, recruit))
        if (total := sum(recruit.count for *_, recruit in recruits)) > MOST_MODELS:
            self.reader.fault(("forces",), f"there are {total} models; the limit is {MOST_MODELS}")
            self.reader.document.raise_faults()
        alike = Counter(_group(recruit) for *_, recruit in recruits for _ in range(recruit.count))
        enlisted: dict[str, Enlisted] = {}
        numbers: Counter[str] = Counter()
        for force_id, place, recruit in recruits:
            group = _group(recruit)
            profile_id = self._known_profile((*place, "profile"), recruit.profile)
            if recruit.id and (numbers[group] or group in self.entries or group in enlisted):
                self.reader.fault((*place, "id"), f"the id '{recruit.id}' is taken; choose another")
            for _ in range(recruit.count):
                numbers[group] += 1
                number = numbers[group] if alike[group] > 1 else 0
                model_id = f"{group}-{number}" if number else group
                if model_id in enlisted:
                    self.reader.fault(place, f"the id '{model_id}' is taken; choose another")
                enlisted[model_id] = Enlisted(
                    model_id, number, force_id, recruit, profile_id, place
                )
        return list(enlisted.values())

    def _known_profile(self, where: Where, typed: str) -> str | None:
        profile_id = self.reader.name(where, typed, self.written, "profile")
        if profile_id and profile_id not in self.profiles:
            self.profiles[profile_id] = self._profile(profile_id)
        return profile_id if profile_id and self.profiles[profile_id] else None

    def _publish_names(self) -> None:
        """Least particular first, so that a model's own id wins over a profile of the same name."""
        groups: dict[str, tuple[str, ...]] = dict.fromkeys(self.entries, ())
        for name_of in (
            lambda each: slug(each.recruit.profile),
            lambda each: _group(each.recruit),
            lambda each: each.force,
            lambda each: each.id,
        ):
            for name in {name_of(each) for each in self.enlisted}:
                groups[name] = tuple(each.id for each in self.enlisted if name_of(each) == name)
        self.reader.groups = groups
        self.reader.names |= {"model": [e.id for e in self.enlisted], "force": list(self.entries)}

    def _character(self, each: Enlisted) -> Character | None:
        recruit, profile = each.recruit, each.profile_id and self.profiles[each.profile_id]

        def rules(where: Where, spec: Profile | Recruit, key: str) -> list[Any]:
            entries = enumerate(getattr(spec, key))
            read = (self.reader.rule((*where, key, n), e, "model", each.id) for n, e in entries)
            return [rule for rule in read if rule]

        extra, granted = rules(each.where, recruit, "wargear"), rules(each.where, recruit, "rules")
        if not (each.profile_id and profile):
            return None
        where = self._profile_place(each.profile_id, each.where)
        own = [
            rule for key in ("wargear", "rules", "powers") for rule in rules(where, profile, key)
        ]
        number = f" {each.number}" if each.number else ""
        return Character(
            id=each.id,
            name=(recruit.name or profile.short or profile.name) + number,
            full_name=(recruit.name or profile.name) + number,
            profile_id=each.profile_id,
            profile=profile,
            force=each.force,
            seat=recruit.seat and slug(recruit.seat),
            rules=tuple({rule.name: rule for rule in (*own, *extra, *granted)}.values()),
            extra_wargear=tuple(r.name for r in extra if all(r.name != o.name for o in own)),
        )


def _group(recruit: Recruit) -> str:
    return slug(recruit.id or recruit.profile) or "model"


def _stand_in(item: Any) -> Recruit | None:
    """For a faulty entry, just its names, so that whatever refers to it is not blamed too."""
    if not isinstance(item, dict):
        return None
    names = {key: item.get(as_spelt_in(item, key)) for key in ("id", "profile")}
    names = {key: name for key, name in names.items() if isinstance(name, str) and name}
    return Recruit.model_construct(**names) if "profile" in names else None
