"""Reading a board's forces: who is in each, with what profile and what rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.battle.beasts.mustering import aboard, why_no_howdah, why_not_aboard, with_howdah
from game.battle.board_file import MOST_FORCES, MOST_GOALS, ForceHeading, Goal, Recruit
from game.battle.cavalry.mounted import Mounted, Pillion
from game.battle.heroic.action import heroic_actions
from game.battle.profiles import Profile, library
from game.battle.reading import Reader, Where
from game.battle.references import MOST_MODELS
from game.battle.rule import Rule
from game.battle.scenario import DRAW, NEUTRAL, Character, Force, Forces
from game.core.schema import as_spelt_in, sound_keys
from game.core.spelling import slug
from game.core.words import titled

FORCE_KEYS = ("models", "goals", *ForceHeading.model_fields)
Creatures = Sequence[tuple[Where, Mapping[str, Any]]]  # each at the rule that musters it
RULE_LISTS = ("wargear", "rules", "powers")


@dataclass(frozen=True)
class Enlisted:
    id: str
    force: str
    recruit: Recruit
    profile_id: str | None  # None if the profile is unknown
    where: Where
    mount_id: str | None = None  # of the mount's profile
    howdah_id: str | None = None  # and of the howdah's

    @property
    def profiles(self) -> list[str]:
        return [each for each in (self.profile_id, self.mount_id, self.howdah_id) if each]


class Muster:
    """Read in two passes, since any rule or goal may name a model that is listed after it."""

    def __init__(
        self, reader: Reader, forces: Any, own_profiles: Any, creatures: Creatures
    ) -> None:
        self.reader, self.creatures = reader, creatures
        self.own = reader.named(("profiles",), own_profiles, MOST_MODELS)
        self.written = {**library(), **{key: value for key, (_, value) in self.own.items()}}
        self.entries = {
            force_id: (where, reader.mapping(where, entry, FORCE_KEYS))
            for force_id, (where, entry) in reader.named(("forces",), forces, MOST_FORCES).items()
        }
        if len(self.entries) < 2:
            reader.fault(("forces",), "a board needs two or more forces; add 'good' and 'evil'")
        if DRAW in self.entries:
            reader.fault(
                self.entries[DRAW][0], f"'{DRAW}' means that nobody wins; rename this force"
            )
        if creatures and NEUTRAL.id in self.entries:
            advice = (
                f"a rule here has creatures of its own called '{NEUTRAL.id}'; rename this force"
            )
            reader.fault(self.entries[NEUTRAL.id][0], advice)
        self.enlisted = self._enlist()
        self._publish_names()
        used = (key for each in self.enlisted for key in each.profiles)
        self.profiles = {key: self._profile(key) for key in dict.fromkeys((*self.own, *used))}

    def forces(self) -> Forces:
        forces = Forces()
        for force_id, (where, entry) in self.entries.items():
            given = {key: value for key, value in entry.items() if key in ForceHeading.model_fields}
            head = self.reader.spec(ForceHeading, where, given) or ForceHeading()
            if given.get("alignment") is None and force_id not in ("good", "evil"):
                self.reader.fault(
                    where,
                    f"force '{force_id}' has no 'alignment'; add one, good or evil",
                )
            goals = self.reader.specs(Goal, (*where, "goals"), entry.get("goals"), MOST_GOALS)
            forces[force_id] = Force(
                force_id,
                head.name or titled(force_id),
                head.alignment or ("good" if force_id == "good" else "evil"),
                slug(head.seat or force_id),
                tuple(goals.values()),
            )
        return forces

    def cast(self) -> dict[str, Character]:
        """Without those whose profile is unknown or faulty."""
        gear: dict[Where, tuple[list[Rule], ...]] = {}  # read once for all who are alike
        cast = {}
        for each in self.enlisted:
            if each.where not in gear:
                lists = vars(each.recruit)
                gear[each.where] = tuple(self._rules(each.where, lists, k) for k in RULE_LISTS[:2])
            if found := self.profiles.get(each.profile_id or ""):
                cast[each.id] = self._stripped(each, _character(each, *found, *gear[each.where]))
        cast = _numbered(cast)
        for each in self.enlisted:
            if each.id in cast and (found := self.profiles.get(each.mount_id or "")):
                cast |= _mounted(cast[each.id], each.mount_id or "", *found)
        for each in self.enlisted:
            if each.id in cast and each.recruit.passenger_of:
                cast[each.id] = self._seated(each, cast)
        self._man_the_howdahs(cast)
        return cast

    def _man_the_howdahs(self, cast: dict[str, Character]) -> None:
        faults: dict[Where, str] = {}  # one for all who are alike
        enlisted = [each for each in self.enlisted if each.id in cast]
        for each in enlisted:
            if found := self.profiles.get(each.howdah_id or ""):
                faults[*each.where, "howdah"] = why_no_howdah(cast[each.id])
                cast |= with_howdah(cast[each.id], each.howdah_id or "", found[0])
        named = {(*e.where, "aboard"): e.recruit.aboard for e in enlisted if e.recruit.aboard}
        ids = [each.id for each in self.enlisted]
        beasts = {at: self.reader.name(at, typed, ids, "model") for at, typed in named.items()}
        for each in (each for each in enlisted if each.recruit.aboard):
            where = (*each.where, "aboard")
            beast = beasts[where] or ""
            if beast in cast and not faults.get(where):
                crew = sum(other.aboard == beast for other in cast.values())
                faults[where] = why_not_aboard(cast[each.id], cast[beast], crew)
            is_sound = beast in cast and not faults[where]
            cast[each.id] = aboard(cast[each.id], beast if is_sound else each.id)
        for where, fault in faults.items():
            if fault:
                self.reader.fault(where, fault)

    def _stripped(self, each: Enlisted, character: Character) -> Character:
        names = [rule.name for rule in character.rules]
        lacks = [
            self.reader.name((*each.where, "without", n), typed, names, "rule of this model")
            for n, typed in enumerate(each.recruit.without)
        ]
        return replace(character, rules=tuple(r for r in character.rules if r.name not in lacks))

    def _seated(self, each: Enlisted, cast: dict[str, Character]) -> Character:
        where, taken = (*each.where, "passenger_of"), {c.passenger_of for c in cast.values()}
        host = self.reader.name(where, each.recruit.passenger_of or "", list(cast), "model")
        if host and (cast[host].mount is None or cast[host].force != each.force or host in taken):
            self.reader.fault(where, f"'{host}' has no seat to spare; name a mounted friend")
        elif cast[each.id].mount:
            self.reader.fault(where, "a rider cannot be a Passenger; remove this, or its 'mount'")
        else:
            return replace(cast[each.id], passenger_of=host)
        return cast[each.id]

    def profiles_used(self) -> dict[str, Any]:
        return {key: self.written[key] for each in self.enlisted for key in each.profiles}

    def _profile(self, profile_id: str) -> tuple[Profile, list[Rule]] | None:
        """A board's own profile may be `like` one of ours, and give only what differs."""
        reader = self.reader
        users = (each.where for each in self.enlisted if profile_id in each.profiles)
        where = self.own[profile_id][0] if profile_id in self.own else next(users)
        written = reader.mapping(where, self.written[profile_id], [*Profile.model_fields, "like"])
        like = written.pop("like", None)
        base = like is not None and reader.name((*where, "like"), str(like), library(), "profile")
        if base:
            written = {**library()[base], **written}
        self.written[profile_id] = written
        profile = reader.spec(Profile, where, written) if base or like is None else None
        sound = vars(profile) if profile else sound_keys(Profile, written)
        actions = [
            reader.name(
                (*where, "heroic_actions", n), _unheroic(a), heroic_actions(), "Heroic Action"
            )
            for n, a in enumerate(sound.get("heroic_actions", ()))
        ]
        rules = [rule for key in RULE_LISTS for rule in self._rules(where, sound, key)]
        if profile is None:
            return None
        return profile.model_copy(update={"heroic_actions": tuple(filter(None, actions))}), rules

    def _rules(self, where: Where, lists: dict[str, Any], key: str) -> list[Rule]:
        entries = enumerate(lists.get(key, ()))
        read = (self.reader.rule((*where, key, n), entry, "model") for n, entry in entries)
        return [rule for rule in read if rule]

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
        for place, kind in {e["profile"]: (at, e) for at, e in self.creatures}.values():
            recruit = Recruit(id=f"{NEUTRAL.id}-{kind['profile']}", **kind)
            recruits.append((NEUTRAL.id, place, recruit))
        total = sum(recruit.count for *_, recruit in recruits)
        self.reader.limit(("forces",), total, MOST_MODELS, "models")
        alike = Counter(_group(recruit) for *_, recruit in recruits for _ in range(recruit.count))
        enlisted: dict[str, Enlisted] = {}
        numbers: Counter[str] = Counter()
        for force_id, place, recruit in recruits:
            group = _group(recruit)
            profile_id = self._known_profile((*place, "profile"), recruit.profile)
            mount_id = self._known_profile(
                (*place, "mount"), recruit.mount or self._usual_mount(profile_id)
            )
            howdah_id = self._known_profile((*place, "howdah"), recruit.howdah or "")
            if recruit.id and (numbers[group] or group in self.entries or group in enlisted):
                self.reader.fault((*place, "id"), f"the id '{recruit.id}' is taken; choose another")
            for _ in range(recruit.count):
                numbers[group] += 1
                number = numbers[group] if alike[group] > 1 else 0
                model_id = f"{group}-{number}" if number else group
                if model_id in enlisted:
                    self.reader.fault(place, f"the id '{model_id}' is taken; choose another")
                enlisted[model_id] = Enlisted(
                    model_id, force_id, recruit, profile_id, place, mount_id, howdah_id
                )
        return list(enlisted.values())

    def _usual_mount(self, profile_id: str | None) -> str:
        written = self.written.get(profile_id or "")
        like = written.get(as_spelt_in(written, "like")) if isinstance(written, dict) else None
        model = library().get(slug(str(like)), {}) | sound_keys(Profile, written)
        return str(model.get("mount") or "")

    def _known_profile(self, where: Where, typed: str) -> str | None:
        return self.reader.name(where, typed, self.written, "profile") if typed else None

    def _publish_names(self) -> None:
        """Least particular first, so that a model's own id wins over a profile of the same name."""
        groups: dict[str, tuple[str, ...]] = dict.fromkeys(self.entries, ())
        played = [each for each in self.enlisted if each.force in self.entries]
        for name_of in (
            lambda each: slug(each.recruit.profile),
            lambda each: _group(each.recruit),
            lambda each: each.force,
            lambda each: each.id,
        ):
            for name in {name_of(each) for each in played}:
                groups[name] = tuple(each.id for each in played if name_of(each) == name)
        self.reader.groups = groups
        self.reader.names |= {"model": [e.id for e in played], "force": list(self.entries)}


def _character(
    each: Enlisted, profile: Profile, own: list[Rule], extra: list[Rule], granted: list[Rule]
) -> Character:
    recruit = each.recruit
    more = recruit.extra.model_dump(exclude_none=True) if recruit.extra else {}
    profile = profile.model_copy(update={k: getattr(profile, k) + n for k, n in more.items()})
    by_name = {rule.name: rule for rule in (*own, *extra, *granted)}
    return Character(
        id=each.id,
        name=recruit.name or profile.short or profile.name,
        full_name=recruit.name or profile.name,
        profile_id=each.profile_id or "",
        profile=profile,
        force=each.force,
        seat=recruit.seat and slug(recruit.seat),
        rules=tuple(rule.model_copy(update={"bearer": each.id}) for rule in by_name.values()),
        extra_wargear=tuple(r.name for r in extra if all(r.name != o.name for o in own)),
        extra_rules=tuple(rule.name for rule in granted),
        start=recruit.start,
    )


def _mounted(
    rider: Character, profile_id: str, profile: Profile, rules: list[Rule]
) -> dict[str, Character]:
    """The rider, and its mount as a member of the cast. A mount with a `short` name keeps it."""
    mount_id, name = f"{rider.id}/mount", profile.short or f"{rider.name}'s {profile.name.lower()}"
    own = tuple(rule.model_copy(update={"bearer": mount_id}) for rule in rules)
    return {
        rider.id: replace(
            rider,
            mount=mount_id,
            rules=(*rider.rules, Mounted(bearer=rider.id), Pillion(bearer=rider.id)),
            extra_wargear=(*rider.extra_wargear, profile_id),
        ),
        mount_id: Character(
            mount_id, name, name, profile_id, profile, rider.force, rider.seat, own, rider=rider.id
        ),
    }


def _numbered(cast: dict[str, Character]) -> dict[str, Character]:
    """Models that share a name are told apart by a number."""
    alike, so_far = Counter(each.name for each in cast.values()), Counter[str]()
    for each in list(cast.values()):
        so_far[each.name] += 1
        if alike[each.name] > 1:
            number = so_far[each.name]
            name, full_name = f"{each.name} {number}", f"{each.full_name} {number}"
            cast[each.id] = replace(each, name=name, full_name=full_name)
    return cast


def _unheroic(action: str) -> str:
    return slug(action).removeprefix("heroic-")


def _group(recruit: Recruit) -> str:
    return slug(recruit.id or recruit.profile) or "model"


def _stand_in(item: Any) -> Recruit | None:
    """What is sound in a faulty entry, so that it is checked and nothing else is blamed for it."""
    sound = sound_keys(Recruit, item)
    return (
        Recruit.model_construct(**{"profile": "", **sound})
        if sound.get("id") or sound.get("profile")
        else None
    )
