"""Where each of the Fellowship's parties should be going, and why."""

from itertools import combinations
from typing import NamedTuple

from game.ai.war_of_the_ring import defence, fighting, roads
from game.ai.war_of_the_ring.offers import Ideas, idea
from game.ai.war_of_the_ring.plans import Plan
from game.war_of_the_ring import blows, journeys
from game.war_of_the_ring.names import BARAD_DUR, GOOD, ISENGARD, MOUNT_DOOM, SARUMAN, SAURON
from game.war_of_the_ring.questions import Verb, order_id
from game.war_of_the_ring.realm import View, without


class Errand(NamedTuple):
    goal: str
    purpose: str  # it ends the sentence "Go there ..."
    is_urgent: bool = False  # speed matters more than safety
    is_feint: bool = False


def errand(view: View, plan: Plan, key: str) -> Errand:
    now, party = view.open, view.party(key)
    if view.band.bearer in party.members:
        if post := defence.awaited_escort(view, plan, key):
            return Errand(post, "to meet the host that will escort the Ring")
        return Errand(MOUNT_DOOM, "as the safest road to Mount Doom")
    if now.has_returned:
        return _against_sauron(view, key) or _to_a_post(view, key)
    is_free = key in view.lore.letters or not view.host(GOOD, party.place)
    if is_free and (urgent := _after_the_ring(view, key)):
        return urgent
    if key not in view.lore.letters or key == _warden(view):
        return _to_a_post(view, key)
    for place in now.held.values():
        if roads.distance(view.atlas, party.place, place) <= journeys.full_move(view, key):
            return Errand(place, "to help the captives get free")
    return Errand(MOUNT_DOOM, "to draw the hunters away from the Ring", is_feint=True)


def rallying(view: View) -> Ideas:
    """Parties that meet, on their way to Sauron or after a lost Ring, go on as one."""
    if view.open.has_returned:
        keys = _avengers(view)
    else:
        keys = [key for key in view.lore.letters if key in view.band.parties and view.open.carrier]
    for key, other in combinations(keys, 2):
        if view.party(key).place == view.party(other).place:
            yield idea(order_id(Verb.JOIN, other), key, "Together they have the better chance.")


def _can_wound_sauron(view: View, key: str) -> bool:
    members = view.party(key).members
    return bool(blows.elven_armed(view, members)) or any(view.person(w).sorcery for w in members)


def _after_the_ring(view: View, key: str) -> Errand | None:
    now = view.open
    if prison := now.held.get(view.band.bearer):
        return Errand(prison, "to rescue the bearer", is_urgent=True)
    if now.ring_at and not now.is_worn:
        return Errand(now.ring_at, "to pick up the Ring", is_urgent=True)
    if not now.carrier:
        return None
    start, home = now.figures[now.carrier], ISENGARD if now.carrier == SARUMAN else BARAD_DUR
    road = (start, *roads.routes(view.atlas, start, view.atlas.havens)[home].path)
    pace, here = journeys.full_move(view, key), view.party(key).place
    for turn, place in enumerate(road, 1):
        if roads.turns_to(view.atlas, place, pace).get(here, roads.FAR) <= turn:
            return Errand(place, f"to catch {view.name(now.carrier)} with the Ring", is_urgent=True)
    return Errand(home, "to follow the Ring", is_urgent=True)


def _against_sauron(view: View, key: str) -> Errand | None:
    """A party that is too weak to face him goes to join the strongest."""
    place, lair = view.party(key).place, view.open.figures[SAURON]
    is_near = roads.distance(view.atlas, place, lair) <= journeys.full_move(view, key)
    avengers = _avengers(view)
    if (is_near or key in avengers) and _can_wound_sauron(view, key):
        if fighting.dares_attack(view, key, SAURON):
            return Errand(lair, "to bring Sauron to bay", is_urgent=True)
        if key in avengers and (others := without(avengers, key)):
            purpose = f"to join {view.party_name(others[0])} against Sauron"
            return Errand(view.party(others[0]).place, purpose, is_urgent=True)
    return None


def _avengers(view: View) -> list[str]:
    """The parties that can wound Sauron, and are not wanted at a post; the strongest first."""

    def is_free(key: str) -> bool:
        place = view.party(key).place
        is_needed = view.host(GOOD, place) and defence.threat(view, place)
        return key in view.lore.letters or not is_needed

    able = [
        key for key in sorted(view.band.parties) if _can_wound_sauron(view, key) and is_free(key)
    ]
    return sorted(able, key=lambda k: -sum(fighting.might(view, w) for w in view.party(k).members))


def _warden(view: View) -> str | None:
    """Once the citadels are in danger, the best leader who can be spared goes to hold one."""
    standing = [place for place in view.objectives if not view.has_fallen(place)]
    beset = [place for place in standing if defence.is_beset(view, place)]
    if len(standing) - len(beset) > len(view.objectives) - 2:
        return None
    spare = [
        key
        for key, party in sorted(view.band.parties.items())
        if key in view.lore.letters and view.band.bearer not in party.members
    ]
    return max(spare, key=lambda key: defence.morale(view, key), default=None)


def _to_a_post(view: View, key: str) -> Errand:
    place = defence.post_for(view, key)
    return Errand(place, f"to help in the defence of {view.place(place)}")
