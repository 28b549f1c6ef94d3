"""Who walks with whom, and who carries what. Each change is one that it will not want to undo."""

from game.ai.war_of_the_ring.fighting import might
from game.ai.war_of_the_ring.offers import Ideas, idea
from game.ai.war_of_the_ring.plans import Plan, Quest
from game.war_of_the_ring import blows
from game.war_of_the_ring.fellowship import RING
from game.war_of_the_ring.names import SHADOWFAX
from game.war_of_the_ring.questions import Verb, order_id
from game.war_of_the_ring.realm import View, without

WORN_DOWN = 0.6  # of its Endurance: with less left, a large party can no longer fight its way


def regrouping(view: View, plan: Plan) -> Ideas:
    if not (key := view.party_of(view.band.bearer)):
        return
    members, few = view.party(key).members, view.ours.ring.vanishes_in_party_of
    is_setting_out = view.state.turn == 1 and not view.band.walked and not view.band.halted
    if is_setting_out and not travels_in_force(view, plan):
        yield from _setting_out(view, plan, key)
    elif len(members) > few and _is_worn_down(view, members):
        reason = "The company can fight no more, so let the bearer slip away with a few."
        yield idea(order_id(Verb.SPLIT, key), _the_few(view, members), reason)
    yield from _arming(view, members)
    yield from _relieving(view, members)


def travels_in_force(view: View, plan: Plan) -> bool:
    return plan.quest == Quest.COMPANY or (plan.quest == Quest.ESCORT and view.has_hosts)


def _setting_out(view: View, plan: Plan, key: str) -> Ideas:
    bearer, members = view.band.bearer, view.party(key).members
    rider, few = view.band.items.get(SHADOWFAX), view.ours.ring.vanishes_in_party_of
    if len(members) > few:
        if plan.quest == Quest.DASH and rider in without(members, bearer):
            chosen, reason = [bearer, rider], "Shadowfax can bear the Ring faster than any hunt."
        else:
            chosen, reason = _the_few(view, members), "A small party is hard to find."
        if plan.fancy("letter").random() < 0.5:  # so that its letter gives nothing away
            chosen = list(without(members, *chosen))
        yield idea(order_id(Verb.SPLIT, key), chosen, reason)
    for other in without(view.parties_at(view.party(key).place), key):
        if len(rest := view.party(other).members) > few:
            hobbits = [who for who in rest if view.is_hobbit(who)]
            leaving = hobbits if 0 < len(hobbits) < len(rest) else list(rest[::2])
            yield idea(order_id(Verb.SPLIT, other), leaving, "Each decoy divides the hunters.")


def _the_few(view: View, members: tuple[str, ...]) -> list[str]:
    """The bearer, a hobbit to help him at the end, and the best of the fighters."""
    bearer = view.band.bearer
    others = sorted(without(members, bearer), key=lambda who: -might(view, who))
    friend = [who for who in others if view.is_hobbit(who)][:1]
    return [bearer, *friend, *without(others, *friend)][
        : max(1, view.ours.ring.vanishes_in_party_of)
    ]


def _is_worn_down(view: View, members: tuple[str, ...]) -> bool:
    whole = sum(view.person(who).endurance for who in view.ours.the_nine)
    return sum(map(view.endurance_left, members)) < WORN_DOWN * whole


def _arming(view: View, members: tuple[str, ...]) -> Ideas:
    """A blade goes only to a better fighter."""
    unarmed = without(members, *blows.elven_armed(view, members))
    if best := max(unarmed, key=lambda who: view.person(who).combat, default=None):
        for item, holder in view.band.items.items():
            is_wasted = view.person(holder).combat < view.person(best).combat
            if holder in members and view.ours.items[item].is_elven and is_wasted:
                reason = f"{view.name(best)} can do more with {view.ours.items[item].name}."
                yield idea(order_id(Verb.GIVE, item), best, reason)


def _relieving(view: View, members: tuple[str, ...]) -> Ideas:
    bearer = view.band.bearer
    if view.endurance_left(bearer) == 1 and view.open.burden + 3 < view.ours.ring.most_burden:
        for who in members:
            if view.endurance_left(who) > 2 and view.person(who).ring >= view.person(bearer).ring:
                reason = f"One more wound would slay {view.name(bearer)}, and lose the Ring."
                yield idea(order_id(Verb.GIVE, RING), who, reason)
