"""A sensible beginner. It keeps the Nine together on the shortest road, or chases the reports."""

from collections.abc import Iterator
from random import Random

from game.ai.war_of_the_ring import roads
from game.ai.war_of_the_ring.offers import allows, among
from game.core.decisions import Answer, Decision
from game.war_of_the_ring import battles, hosts, resolver
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.marches import March
from game.war_of_the_ring.names import BARAD_DUR, EVIL, GOOD, MOUNT_DOOM, SAURON
from game.war_of_the_ring.questions import Ask, Verb, order_id
from game.war_of_the_ring.realm import View


class Novice:
    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def answer(self, view: View, decision: Decision) -> Answer:
        match decision.kind:
            case Ask.ORDERS:
                ideas = _for_the_west if decision.seat == GOOD else self._for_the_dark
                wishes = ideas(view, decision)
            case Ask.ROUND:
                wishes = _in_a_fight(view)
            case _:
                return decision.suggestion
        return next((wish for wish in wishes if allows(decision, wish)), decision.suggestion)

    def _for_the_dark(self, view: View, decision: Decision) -> Iterator[Answer]:
        now = view.open
        yield from map(Answer, (Card.WILL, Card.TEMPTATION))
        if now.carrier and not view.is_rogue(now.carrier):
            way = roads.routes(view.atlas, now.figures[now.carrier], view.atlas.havens)
            for step in way[BARAD_DUR].path[:1]:
                yield Answer(order_id(Verb.GO, now.carrier), step)
        elif now.carrier:
            hunters = view.hunters_at(now.figures[now.carrier])
            yield Answer(Verb.PUNISH, hunters[: view.ours.fight.most_hunters])
        yield from _battles(view, decision, EVIL)
        yield from (Answer(Verb.ASSAULT, each) for each in among(decision, Verb.ASSAULT))
        if now.has_returned:
            yield from _marches(view, decision)
            yield from _to_leaderless_hosts(view)
        else:
            yield from self._hunt(view)
            yield from _marches(view, decision)

    def _hunt(self, view: View) -> Iterator[Answer]:
        """It sends Nazgûl to the party that seems nearest to Mount Doom."""
        atlas, now = view.atlas, view.open
        haunts = [
            [report.place]
            if report.place
            else [place for place in atlas.places if atlas.region_of(place) == report.region]
            for key, report in now.reports.items()
            if key in view.lore.letters
        ]
        if ring := now.figures.get(now.carrier, now.ring_at):
            haunts = [[ring]]
        if not haunts:
            return
        places = min(haunts, key=lambda each: roads.distance(atlas, each[0], MOUNT_DOOM))
        for who in filter(view.is_nazgul, now.figures):
            if now.figures[who] not in places:
                thin = [
                    p for p in places if len(view.hunters_at(p)) < view.ours.search.most_hunters
                ]
                begun = [place for place in thin if view.hunters_at(place)]
                if thin:
                    yield Answer(order_id(Verb.GO, who), self.rng.choice(begun or thin))


def _for_the_west(view: View, decision: Decision) -> Iterator[Answer]:
    now = view.open
    yield Answer(Card.WHITE_RIDER)
    for card in (Card.EAGLES, Card.ATHELAS, Card.MUSTER):
        yield from (Answer(card, target) for target in among(decision, card))
    quarry = SAURON if now.has_returned else now.carrier
    goal = now.figures.get(quarry) or now.held.get(view.band.bearer) or MOUNT_DOOM
    if now.ring_at and not now.is_worn:
        goal = now.ring_at
    for key in view.lore.letters:
        if party := view.band.parties.get(key):
            yield Answer(order_id(Verb.FIGHT, key), quarry)
            for step in () if now.has_returned else _way(view, party.place, goal)[:1]:
                yield Answer(order_id(Verb.GO, key), step)
    yield from _battles(view, decision, GOOD)


def _way(view: View, origin: str, goal: str) -> tuple[str, ...]:
    return roads.routes(view.atlas, origin)[goal].path


def _in_a_fight(view: View) -> Iterator[Answer]:
    fight, bearer = view.open.fight, view.band.bearer
    assert fight
    yield from map(Answer, (Card.ELBERETH, Verb.LIGHT))
    if bearer in fight.company:
        yield Answer(Verb.FLEE)
        if view.wounds(bearer):
            yield from map(Answer, (Card.EAGLES, Verb.WEAR))


def _battles(view: View, decision: Decision, side: str) -> Iterator[Answer]:
    """It attacks if it expects to slay more than it loses."""
    for place in among(decision, Verb.ATTACK):
        clash = battles.clash_at(view, side, place)
        lost, slain = resolver.resolve(view.ours.battle, clash, die=4).losses
        if slain >= lost or clash.attack > 2 * clash.defence:
            yield Answer(Verb.ATTACK, place)


def _marches(view: View, decision: Decision) -> Iterator[Answer]:
    """Each host makes for the nearest objective, and leaves one of its number in any it holds."""
    barred, goals = roads.closed_to_hosts(view, EVIL), roads.unconquered(view)
    for offer in decision.offers:
        if isinstance(offer, March) and goals and not view.host(GOOD, offer.origin):
            ways = roads.routes(view.atlas, offer.origin, barred)
            troops = offer.troops
            if offer.origin in view.objectives and troops:
                troops = hosts.minus(troops, {next(iter(troops)): 1})
            for step in next((ways[place].path[:1] for place in ways if place in goals), ()):
                plan = {"to": step, "troops": troops, "with": list(offer.leaders[:1])}
                yield offer.answer(plan)


def _to_leaderless_hosts(view: View) -> Iterator[Answer]:
    idle = [
        w for w, at in view.open.figures.items() if view.is_nazgul(w) and not view.host(EVIL, at)
    ]
    for place in view.open.evil_hosts:
        if not hosts.captain(view, view.figures_at(place)):
            yield from (Answer(order_id(Verb.GO, who), place) for who in idle)
