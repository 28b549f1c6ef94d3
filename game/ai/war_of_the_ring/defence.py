"""The West's war: manning the citadels, striking back, and escorting the Ring with a host."""

from game.ai.war_of_the_ring import battling, roads
from game.ai.war_of_the_ring.battling import marching_turns, strength_at
from game.ai.war_of_the_ring.offers import Ideas, among, find, idea
from game.ai.war_of_the_ring.plans import Plan, Quest
from game.core.decisions import Decision
from game.war_of_the_ring import battles, hosts, journeys
from game.war_of_the_ring.marches import March
from game.war_of_the_ring.names import EVIL, GOOD, MOUNT_DOOM
from game.war_of_the_ring.questions import CHOOSE, Verb, order_id
from game.war_of_the_ring.realm import View, without

GOOD_TRADE = 2.0  # enemies slain for each loss: the West has fewer to lose
NEAR = 2  # turns' march


def morale(view: View, key: str) -> int:
    people = map(view.person, view.party(key).members)
    return max(person.leadership if view.has_hosts else person.morale for person in people)


def is_beset(view: View, place: str) -> bool:
    return bool(view.host(EVIL, place) if view.has_hosts else view.nazgul_at(place))


def threat(view: View, place: str, within: int = NEAR) -> int:
    """The Dark Power's strength within so many turns' march."""
    turns = marching_turns(view, EVIL, place)
    near = (each for each in view.open.evil_hosts if turns.get(each, roads.FAR) <= within)
    return sum(hosts.strength(hosts.obedient(view, EVIL, each)) for each in near)


def staying_power(view: View, place: str) -> int:
    return strength_at(view, GOOD, place) if view.has_hosts else view.open.walls[place]


def post_for(view: View, key: str) -> str:
    """The Dark Power needs every citadel, so the best one to hold is the strongest in reach."""
    here, pace = view.party(key).place, journeys.full_move(view, key)
    if view.host(GOOD, here):
        return here
    posts = [place for place in view.objectives if staying_power(view, place)]
    if view.has_hosts and morale(view, key):
        posts += [place for place in view.open.good_hosts if not view.parties_at(place)]

    def merit(place: str) -> float:
        turns = roads.turns_to(view.atlas, place, pace).get(here, roads.FAR)
        return staying_power(view, place) / (1 + turns)

    return max(posts, key=merit, default=here)


def awaited_escort(view: View, plan: Plan, key: str) -> str | None:
    """Where the Ring's party should be when the hosts begin to march."""
    if plan.quest != Quest.ESCORT or not view.has_hosts or view.is_mobilised:
        return None
    here, pace = view.party(key).place, journeys.full_move(view, key)
    in_time = [
        place
        for place in view.open.good_hosts
        if view.state.turn + roads.turns_to(view.atlas, place, pace).get(here, roads.FAR)
        <= view.ours.mobilisation
    ]
    is_large = len(view.party(key).members) > view.ours.ring.vanishes_in_party_of
    return (
        max(in_time, key=lambda p: strength_at(view, GOOD, p), default=None) if is_large else None
    )


def escorting(view: View, plan: Plan, decision: Decision, key: str) -> Ideas:
    """A host keeps off every garrison, and outside Mordor the hunters too."""
    party = view.party(key)
    offer = find(decision, order_id(Verb.MARCH, party.place))
    is_large = len(party.members) > view.ours.ring.vanishes_in_party_of
    is_wanted = view.is_shown(key) or (is_large and plan.quest == Quest.ESCORT)
    if isinstance(offer, March) and is_wanted and key in offer.escorts and offer.leaders:
        escorts, troops = list(dict.fromkeys([key, offer.leaders[0]])), offer.troops
        if party.place in view.objectives:
            troops = battling.detachment(view, troops, hosts.strength(troops) * 2 // 3)
        if to := battling.next_stage(offer, troops, escorts, MOUNT_DOOM):
            reason = f"A host can shield the Ring on its way to {view.place(to)}."
            yield idea(offer.id, {"to": to, "troops": troops, "with": escorts}, reason)


def marching(view: View, decision: Decision) -> Ideas:
    ring_party = view.party_of(view.band.bearer) or ""
    for offer in decision.offers:
        if not isinstance(offer, March) or ring_party in view.parties_at(offer.origin):
            continue
        if offer.troops and (leaders := list(offer.leaders[:1])):
            strength = hosts.strength(offer.troops)
            if offer.origin in view.objectives:
                strength -= max(1, threat(view, offer.origin))
            if strength > 0 and (goal := _destination(view, offer.origin, strength)):
                troops = battling.detachment(view, offer.troops, strength)
                if to := battling.next_stage(offer, troops, leaders, goal):
                    deed = "win back" if view.has_fallen(goal) else "hold"
                    reason = f"These troops can do most by helping to {deed} {view.place(goal)}."
                    yield idea(offer.id, {"to": to, "troops": troops, "with": leaders}, reason)


def attacking(view: View, decision: Decision) -> Ideas:
    for place in among(decision, Verb.ATTACK):
        trade = battling.exchange(view, battles.clash_at(view, GOOD, place))
        if trade.slain >= GOOD_TRADE * trade.lost or trade.clears >= 0.5:
            reason = f"You can expect to slay {trade.slain:.0f} for the loss of {trade.lost:.0f}."
            yield idea(Verb.ATTACK, place, reason)


def weakest_point(view: View, places: tuple[str, ...]) -> str:
    """Where a little more strength will count for most."""
    return max(
        places, key=lambda p: (p in view.objectives, is_beset(view, p), staying_power(view, p))
    )


def retreating(view: View, decision: Decision) -> Ideas:
    key, places = view.party_of(view.band.bearer), among(decision, CHOOSE)
    if key and view.party(key).place == decision.subject and view.is_shown(key):
        onward = min(places, key=lambda place: roads.distance(view.atlas, MOUNT_DOOM, place))
        yield idea(CHOOSE, onward, "Even a retreat can bring the Ring nearer to Mount Doom.")


def _destination(view: View, origin: str, strength: int) -> str | None:
    """A citadel that is lightly held by the enemy; or, from the open field, one of its own."""

    def turns(place: str) -> int:
        return marching_turns(view, GOOD, place).get(origin, roads.FAR)

    others = sorted(without(view.objectives, origin), key=turns)
    for place in others:
        is_weak = threat(view, place, 1) * view.ours.battle.fortress <= strength
        if view.has_fallen(place) and is_weak and turns(place) <= NEAR:
            return place
    if origin in view.objectives:
        return None
    own = [place for place in others if view.keeper(place) == GOOD and turns(place) < roads.FAR]
    return min(own or others, key=lambda p: (turns(p), -threat(view, p)), default=None)
