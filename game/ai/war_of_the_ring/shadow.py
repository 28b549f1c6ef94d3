"""A veteran's turn as the Dark Power, in the order in which it gives its orders."""

from game.ai.war_of_the_ring import keeping, roads
from game.ai.war_of_the_ring.conquest import Campaign
from game.ai.war_of_the_ring.hunting import Hunt, Posting
from game.ai.war_of_the_ring.offers import Ideas, among, idea
from game.ai.war_of_the_ring.plans import Plan, Scheme
from game.ai.war_of_the_ring.tracking import Tracker
from game.ai.war_of_the_ring.trails import likely_bearer
from game.core.decisions import Decision
from game.core.offers import Arrangement
from game.war_of_the_ring import dark, odds
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import BOROMIR, MOUNT_DOOM
from game.war_of_the_ring.questions import CHOOSE, Verb, order_id
from game.war_of_the_ring.realm import View

PRESSING = {Scheme.PURSUIT: 0.008, Scheme.AMBUSH: 0.008, Scheme.CONQUEST: 0.03}
"""The worth for each Shadow Point at which a hunter's move comes before the hosts'."""

TRIFLING = 0.0005
LIKELY = 0.3  # that the Ring is in a place: enough to spend a card on


def orders(view: View, plan: Plan, decision: Decision, tracker: Tracker) -> Ideas:
    if view.open.points < 2 * view.ours.shadow_points.fly:
        yield idea(
            Card.WILL, None, "There is more to do than the points that are left will pay for."
        )
    if view.open.has_returned:
        yield from keeping.minding_sauron(view, decision)
        yield from Campaign(view, decision).orders(may_fly=True)
    else:
        yield from keeping.carrying(view, decision)
        yield from _before_the_return(view, decision, Hunt(view, plan, tracker.trails(view)))
    yield idea(Verb.END, None, "Nothing more is worth doing this turn.")


def lairs(view: View, plan: Plan, decision: Decision) -> Ideas:
    offer, fancy = decision[CHOOSE], plan.fancy("lairs")
    assert isinstance(offer, Arrangement)
    atlas, start = view.atlas, view.ours.start

    def remoteness(lair: str) -> float:
        """Off the Ring's road, or so early on it that wounds will heal."""
        onward = roads.distance(atlas, MOUNT_DOOM, lair)
        return roads.distance(atlas, start, lair) + 1.5 * onward + fancy.uniform(0, 6)

    servants = sorted(offer.pieces, key=lambda who: -view.person(who).combat)
    places = dict(zip(servants, sorted(offer.places, key=remoteness), strict=True))
    yield idea(CHOOSE, places, "The worst of them wait on the likeliest roads into Mordor.")


def _before_the_return(view: View, decision: Decision, hunt: Hunt) -> Ideas:
    scheme = hunt.plan.scheme
    if hunt.trails and not view.open.carrier:
        yield from _spying(view, decision, hunt)
    campaign = Campaign(view, decision) if view.has_hosts and view.is_mobilised else None
    if campaign:
        yield from campaign.against_the_escort()
    posting = hunt.best_posting()
    rate = posting.rate if posting else 0
    for citadel in sorted(
        among(decision, Verb.ASSAULT), key=lambda c: -odds.assault(view, c).chance
    ):
        chance = odds.assault(view, citadel).chance
        if 1.5 * hunt.wall * chance / view.ours.shadow_points.assault >= rate:
            yield idea(Card.DESPAIR, None, f"It will tell in the assault on {view.place(citadel)}.")
            yield idea(Verb.ASSAULT, citadel, f"There is a {chance:.0%} chance to break a wall.")
    if posting and rate >= PRESSING[scheme]:
        yield from _posting(view, hunt, posting)
    yield from keeping.punishing(view)
    if campaign:
        yield from campaign.orders(may_fly=scheme == Scheme.CONQUEST or bool(view.open.carrier))
    if posting and rate > TRIFLING:
        yield from _posting(view, hunt, posting)


def _posting(view: View, hunt: Hunt, posting: Posting) -> Ideas:
    _, who, place = posting
    has_far_to_go = view.open.points >= 2 * view.ours.shadow_points.fly
    if has_far_to_go and dark.ways(view, who)[place].how == "fly":
        yield idea(Card.FELL_BEASTS, None, "Several Nazgûl have far to go this turn.")
    reason = f"Send {view.name(who)} to {view.place(place)}, since {hunt.purposes[place][1]}."
    yield idea(order_id(Verb.GO, who), place, reason)


def _spying(view: View, decision: Decision, hunt: Hunt) -> Ideas:
    """The cards that tell it something come before any hunter moves."""
    suspects = sorted(hunt.suspicions, key=lambda key: -hunt.suspicions[key])
    chief, is_full = suspects[0], len(view.plots.hand) >= view.spi.hand
    if hunt.suspicions[chief] < 0.95:
        yield idea(Verb.GOLLUM, chief, f"Party {chief} is the likeliest to have the Ring.")
    for key in suspects:
        if not hunt.trails[key].size:
            yield idea(Card.PALANTIR, key, "Its size tells how many hunters it takes to find it.")
    if BOROMIR in hunt.trails[chief].members or len(suspects) == 1 or is_full:
        yield idea(Card.TEMPTATION, None, "Boromir may be beside the bearer.")
    if hunt.suspicions[chief] >= LIKELY:
        yield idea(Card.STORM, chief, f"Party {chief} may have the Ring, so slow it down.")
    if unsure := [p for p, chance in hunt.trails[chief].places.items() if 0.2 < chance < 0.8]:
        place = max(unsure, key=hunt.presence)
        yield idea(Card.CREBAIN, place, f"They will settle whether party {chief} is there.")
    if places := among(decision, Card.PATROL):
        place = max(places, key=hunt.presence)
        is_in_sight = any(r.place == place and r.members for r in view.open.reports.values())
        quarry = odds.Quarry(hunt.trails[chief].size or 1)
        can_find = is_in_sight or odds.search(view, place, odds.garrison(view), quarry).chance
        if hunt.presence(place) >= LIKELY and can_find:
            bearer = view.name(likely_bearer(view))
            yield idea(Card.PATROL, place, f"The Orcs may take {bearer} at {view.place(place)}.")
