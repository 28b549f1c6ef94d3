"""A veteran's turn as the Fellowship, in the order in which it gives its orders."""

from game.ai.war_of_the_ring import company, defence, errands, fighting, roads
from game.ai.war_of_the_ring.errands import Errand
from game.ai.war_of_the_ring.offers import Ideas, among, idea
from game.ai.war_of_the_ring.plans import Plan
from game.ai.war_of_the_ring.wayfinding import TURN, Stage, Wayfinder, can_set_out
from game.core.decisions import Decision
from game.war_of_the_ring import journeys
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import MORDOR, MOUNT_DOOM, SAURON
from game.war_of_the_ring.questions import Verb, order_id
from game.war_of_the_ring.realm import View, without
from game.war_of_the_ring.switches import Rule

LAST_STRETCH = 4  # turns from Mount Doom, when the hunt is hottest


def orders(view: View, plan: Plan, decision: Decision) -> Ideas:
    ring_party = view.party_of(view.band.bearer)
    others = without(sorted(view.band.parties), ring_party or "")
    yield from _cards(view, decision)
    yield from company.regrouping(view, plan)
    yield from errands.rallying(view)
    if ring_party:
        yield from defence.escorting(view, plan, decision, ring_party)
        yield from _moving(view, plan, ring_party)
        yield from _false_trail(view, decision, ring_party)
    yield from defence.marching(view, decision)
    for key in others:
        yield from _moving(view, plan, key)
    yield from _striking(view, decision)
    for key in others:
        party = view.party(key)
        if not party.guards and defence.morale(view, key):
            reason = f"Its Morale will count if {view.place(party.place)} is attacked."
            yield idea(order_id(Verb.GUARD, key), None, reason)
    yield from defence.attacking(view, decision)
    yield idea(Verb.END, None, "Everybody is where they should be for this turn.")


def _cards(view: View, decision: Decision) -> Ideas:
    bearer, held = view.band.bearer, view.open.held
    yield idea(Card.WHITE_RIDER, None, "Gandalf comes back stronger than he was.")
    if prison := held.get(bearer) or (not bearer and next(iter(held.values()), None)):
        yield idea(Card.EAGLES, prison, "The Eagles can free the captives at once.")
    for key in among(decision, Card.ATHELAS):
        members = view.party(key).members
        is_worth_it = sum(map(view.wounds, members)) >= view.amount(Card.ATHELAS)
        if (is_worth_it and (bearer in members or not bearer)) or (
            bearer in members and view.wounds(bearer)
        ):
            yield idea(Card.ATHELAS, key, f"{view.party_name(key)} must be fit for its next fight.")
    if citadels := among(decision, Card.MUSTER):
        place = defence.weakest_point(view, citadels)
        yield idea(Card.MUSTER, place, f"{view.place(place)} can then hold out for longer.")


def _moving(view: View, plan: Plan, key: str) -> Ideas:
    if not can_set_out(view, key):
        return
    task = errands.errand(view, plan, key)
    if task.goal == view.party(key).place:
        return
    ways = _in_haste(view, key, task) if task.is_urgent else _with_care(view, plan, key, task)
    yield from ways


def _in_haste(view: View, key: str, task: Errand) -> Ideas:
    reach, move = journeys.reach(view, key), journeys.move_left(view, key)
    gap = roads.distance(view.atlas, view.party(key).place, task.goal)
    if task.goal not in reach and move < gap <= move + view.amount(Card.LEMBAS):
        yield idea(
            Card.LEMBAS, key, f"With it {view.party_name(key)} is fast enough {task.purpose}."
        )
    turns = roads.turns_to(view.atlas, task.goal, move)
    for place in sorted(
        reach, key=lambda p: (turns.get(p, roads.FAR), roads.distance(view.atlas, task.goal, p))
    ):
        yield idea(order_id(Verb.GO, key), place, f"Go to {view.place(place)}, {task.purpose}.")


def _with_care(view: View, plan: Plan, key: str, task: Errand) -> Ideas:
    members, move = view.party(key).members, journeys.move_left(view, key)
    has_ring = view.band.bearer in members
    if task.is_feint and view.band.bearer:  # it keeps to a hobbit's pace, as the Ring would
        move = min(move, view.person(view.band.bearer).move)
    boost = min(view.band.pace.get(who, 0) for who in members)
    pace = move if task.is_feint else journeys.full_move(view, key) - boost
    finder = Wayfinder(view, plan, key, task.goal, max(1, pace))
    can_open = has_ring and Card.PASSES in view.band.hand
    is_open = view.band.are_passes_open or can_open
    stages = finder.choices(move, is_open)
    best = next((s for s in stages if not (task.is_feint and _betrays(view, key, s))), stages[0])
    if has_ring and Card.LEMBAS in view.band.hand:
        further = finder.choices(move + view.amount(Card.LEMBAS), is_open)[0]
        if further.price < best.price - TURN:
            yield idea(Card.LEMBAS, key, f"With it the Ring can reach {view.place(further.place)}.")
    if can_open and not view.band.are_passes_open and {*best.route.path} & {*view.atlas.passes}:
        yield idea(Card.PASSES, None, "The Ring’s best road is over a pass.")
    if best.route.path:
        yield idea(
            order_id(Verb.GO, key), best.place, f"Go to {view.place(best.place)}, {task.purpose}."
        )


def _betrays(view: View, key: str, stage: Stage) -> bool:
    """Whether a decoy would bring the hunters to the Ring, or open Mount Doom to them."""
    ring_party = view.party_of(view.band.bearer)
    if stage.place == MOUNT_DOOM or ring_party in view.parties_at(stage.place):
        return view.atlas.region_of(stage.place) == MORDOR
    is_banned = view.uses(Rule.DOOM_BAN) and not view.open.is_doom_open
    has_hobbit = any(map(view.is_hobbit, view.party(key).members))
    return is_banned and has_hobbit and view.atlas.region_of(stage.place) == MORDOR


def _false_trail(view: View, decision: Decision, key: str) -> Ideas:
    atlas, here = view.atlas, view.party(key).place
    regions = among(decision, order_id(Card.FALSE_TRAIL, key))
    turns = roads.turns_to(atlas, MOUNT_DOOM, journeys.full_move(view, key)).get(here, roads.FAR)
    is_time = turns <= LAST_STRETCH or len(view.band.hand) >= view.spi.hand
    if regions and is_time and here not in atlas.havens and not view.open.is_worn:
        nearest = next(r for r in map(atlas.region_of, roads.routes(atlas, here)) if r in regions)
        reason = f"The hunters will look for the Ring in {atlas.regions[nearest]}."
        yield idea(order_id(Card.FALSE_TRAIL, key), nearest, reason)


def _striking(view: View, decision: Decision) -> Ideas:
    """All who have come up with Sauron, or with the Ring's carrier, fall on him together."""
    foe = SAURON if view.open.has_returned else view.open.carrier
    place = view.open.figures.get(foe, "")
    able = [
        key for key in view.parties_at(place) if foe in among(decision, order_id(Verb.FIGHT, key))
    ]
    for key in able[1:]:
        yield idea(order_id(Verb.JOIN, key), able[0], "Together they have the better chance.")
    for key in able:
        if fighting.dares_attack(view, key, foe):
            prize = "the war" if foe == SAURON else "the Ring"
            yield idea(
                order_id(Verb.FIGHT, key), foe, f"Slay {view.name(foe)}, and {prize} is yours."
            )
