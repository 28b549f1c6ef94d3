"""Where each of the Fellowship's parties should be going, and why."""

from typing import NamedTuple

from game.ai.war_of_the_ring import defence, roads
from game.ai.war_of_the_ring.plans import Plan
from game.war_of_the_ring import blows, journeys
from game.war_of_the_ring.names import BARAD_DUR, GOOD, ISENGARD, MOUNT_DOOM, SARUMAN, SAURON
from game.war_of_the_ring.realm import View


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


def can_hurt_the_undying(view: View, key: str) -> bool:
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
    """Those who can wound him hunt him. An ally leaves his post only to strike at once."""
    place, lair = view.party(key).place, view.open.figures[SAURON]
    is_near = roads.distance(view.atlas, place, lair) <= journeys.full_move(view, key)
    is_free = key in view.lore.letters or not view.host(GOOD, place)
    if can_hurt_the_undying(view, key) and (is_near or is_free):
        return Errand(lair, "to bring Sauron to bay", is_urgent=True)
    return None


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
