"""Reading who rides which War Beast."""

from dataclasses import replace

from game.battle.beasts.crew import Crew, Howdah
from game.battle.beasts.places import CREW_PLACES, has_room_for_a_howdah
from game.battle.beasts.war_beast import WarBeast
from game.battle.model import MAN_SIZED
from game.battle.profiles import Profile
from game.battle.scenario import Character


def why_no_howdah(beast: Character) -> str:
    if not any(isinstance(rule, WarBeast) for rule in beast.rules) or beast.mount:
        return "only a War Beast can bear a howdah; remove this, or give it the rule 'war-beast'"
    if not has_room_for_a_howdah(beast.base((0, 0))):
        return "a howdah is 5 by 3 inches, and overhangs this base; enlarge the base"
    return ""


def with_howdah(beast: Character, profile_id: str, profile: Profile) -> dict[str, Character]:
    """The beast, and its howdah as a member of the cast that goes wherever it does."""
    howdah_id, name = f"{beast.id}/howdah", f"{beast.name}'s {profile.name.lower()}"
    return {
        beast.id: replace(beast, howdah=howdah_id, rules=(*beast.rules, Howdah(bearer=beast.id))),
        howdah_id: Character(
            howdah_id, name, name, profile_id, profile, beast.force, beast.seat, (), rider=beast.id
        ),
    }


def why_not_aboard(rider: Character, beast: Character, crew: int) -> str:
    """`crew` is how many it has already."""
    if beast.howdah is None:
        return f"'{beast.id}' has no howdah; name a War Beast that is given a 'howdah'"
    if beast.force != rider.force:
        return f"'{beast.id}' is in another force; name a friend"
    is_big = max(rider.profile.base_mm, rider.profile.base_length_mm or 0) > MAN_SIZED
    if is_big or rider.mount or rider.passenger_of:
        return f"a howdah takes only models on foot, on bases of up to {MAN_SIZED} mm; remove this"
    if crew >= len(CREW_PLACES):
        return f"the howdah of '{beast.id}' holds a driver and {crew - 1} more; put fewer in it"
    return ""


def aboard(rider: Character, beast_id: str) -> Character:
    return replace(rider, aboard=beast_id, rules=(*rider.rules, Crew(bearer=rider.id)))
