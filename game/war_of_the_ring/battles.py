"""A battle between hosts: fear, the Mûmakil, the die, losses and retreat."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core.decisions import Option, Pick, Prospect, Steps
from game.core.offers import Allotment
from game.war_of_the_ring import (
    challenges,
    deaths,
    hosts,
    journeys,
    marches,
    odds,
    parties,
    procedures,
    resolver,
)
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import EVIL, GOOD, MUMAKIL, RIVAL, SAURON, SIDE_NAMES
from game.war_of_the_ring.odds import Term
from game.war_of_the_ring.questions import CHOOSE, USE, Ask, Order, Verb
from game.war_of_the_ring.realm import Realm, without
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.resolver import Clash
from game.war_of_the_ring.state import Troops
from game.war_of_the_ring.switches import Rule


def clash_at(realm: Realm, attacker: str, place: str) -> Clash:
    """As things stand, before fear and the Mûmakil."""
    defender = RIVAL[attacker]
    captains = (
        hosts.captain(realm, hosts.officers(realm, side, place, side == attacker))
        for side in (attacker, defender)
    )
    own, other = (realm.person(who).leadership if who else 0 for who in captains)
    return Clash(
        hosts.strength(hosts.obedient(realm, attacker, place)),
        hosts.strength(realm.host(defender, place)),
        realm.keeper(place) == defender,
        own,
        other,
        realm.atlas.places[place].cover,
        (odds.despair(realm),) if attacker == EVIL else (),
    )


def can_terrify(realm: Realm, place: str) -> bool:
    nazgul, opponents = len(realm.nazgul_at(place)), realm.champions_at(place)
    return realm.uses(Rule.NAZGUL_FEAR) and procedures.can_terrify(realm.sariego, nazgul, opponents)


def why_not(realm: Realm, side: str, place: str) -> str:
    clash, cost = clash_at(realm, side, place), realm.ours.shadow_points.attack
    if not realm.is_mobilised:
        return f"No host attacks before turn {realm.ours.mobilisation}."
    if place in realm.open.attacked:
        return "It has already attacked this turn."
    if not clash.attackers_morale:
        return "A host needs a leader in the open, or on guard, to attack."
    if side == EVIL and realm.open.points < cost:
        return f"An attack costs {cost} Shadow Points."
    if resolver.column(realm.ours.battle, clash) is None:
        return f"No attack can be made at less than {realm.ours.battle.table.odds[0]}."
    return ""


def prospect(realm: Realm, side: str, place: str) -> Prospect | None:
    if not (found := resolver.prospect(realm.ours.battle, clash_at(realm, side, place))):
        return None
    notes = ["The Nazgûl’s fear may yet shift the die."] * can_terrify(realm, place)
    notes += ["The Mûmakil may yet rampage or charge."] * _has_mumakil(realm, place)
    return replace(found, lines=(*found.lines, *notes))


def orders(r: Referee, side: str) -> Iterator[Order]:
    if fields := [p for p in r.atlas.places if r.host(GOOD, p) and r.host(EVIL, p)]:
        seen = r.as_seen_by(side)
        offer = Pick(
            id=Verb.ATTACK,
            label="Give battle",
            candidates=tuple(fields),
            why_not=partial(why_not, seen, side),
            prospect=partial(prospect, seen, side),
            nobody=why_not(seen, side, fields[0]),
        )
        yield Order(offer, partial(_battle, r, side))


def _battle(r: Referee, attacker: str, place: str) -> Steps[None]:
    rules, defender = r.ours.battle, RIVAL[attacker]
    r.open.attacked += (place,)
    r.open.points -= r.ours.shadow_points.attack * (attacker == EVIL)
    r.tell(
        "battle",
        f"{SIDE_NAMES[attacker]} gives battle at {r.place(place)}.",
        side=attacker,
        place=place,
    )
    parties.call_the_guard(r, place)
    if attacker == EVIL:
        yield from challenges.before_a_battle(r, place)
    shifts = [(yield from _mumakil(r, attacker, place)), (yield from _fear(r, attacker, place))]
    has_retreated = False
    clash = clash_at(r, attacker, place)
    clash = replace(clash, shifts=(*clash.shifts, *shifts))
    if not clash.defence or resolver.column(rules, clash) is None:
        r.tell("called-off", "After the rampage, there is no battle.", place=place)
    else:
        outcome = resolver.resolve(rules, clash, die := r.roll())
        r.open.in_force = without(r.open.in_force, Card.DESPAIR)
        lost, slain = outcome.losses
        text = f"The die is {die}, for a total of {outcome.total}. "
        text += f"The attackers lose {lost}, and the defenders {slain}."
        facts = {"side": attacker, "place": place, "die": die, "losses": [lost, slain]}
        r.tell("clash", text, resolver.summary(rules, clash), **facts)
        yield from _lose(r, attacker, place, lost, hosts.obedient(r, attacker, place))
        yield from _lose(r, defender, place, slain, r.host(defender, place))
        if outcome.retreats and r.host(defender, place):
            has_retreated = yield from _retreat(r, defender, place)
    for side in (attacker, defender):
        if not (r.host(side, place) or (side == defender and has_retreated)):
            _scatter_leaders(r, side, place)
    hosts.check_conquest(r)


def _has_mumakil(realm: Realm, place: str) -> bool:
    return realm.uses(Rule.MUMAKIL) and MUMAKIL in realm.host(EVIL, place)


def _fear(r: Referee, attacker: str, place: str) -> Steps[Term]:
    rules = r.sariego.fear
    if not (can_terrify(r, place) and r.host(EVIL, place)):
        return 0, ""
    detail = f"{resolver.summary(r.ours.battle, clash_at(r, attacker, place))[0]} "
    detail += f"Fear shifts the die by {rules.shift} in your favour."
    detail += f" {rules.nazgul} Nazgûl then miss the next search." * (not r.open.has_returned)
    terrify = Option(id=USE, label="Spread fear")
    if not (
        yield from r.offer(
            EVIL, Ask.FEAR, "The Nazgûl are over the field", terrify, detail=detail, subject=place
        )
    ):
        return 0, ""
    least = sorted(
        r.nazgul_at(place), key=lambda who: (who not in r.open.weary, r.person(who).combat)
    )
    r.open.weary = tuple(sorted({*r.open.weary, *least[: rules.nazgul]}))
    r.tell("fear", "The Nazgûl spread fear.", place=place)
    return procedures.favour_the_dark(rules.shift, attacker == EVIL), "fear"


def _mumakil(r: Referee, attacker: str, place: str) -> Steps[Term]:
    if not _has_mumakil(r, place):
        return 0, ""
    mood = procedures.mumakil_mood(r.sariego, die := r.roll())
    deed = {"rampage": "rampage", "steady": "hold steady", "charge": "charge"}[mood]
    r.tell("mumakil", f"On a {die}, the Mûmakil {deed}.", place=place, die=die, mood=mood)
    if mood == "rampage":
        host = r.host(EVIL, place)
        yield from _lose(r, EVIL, place, min(r.roll(), hosts.strength(host)), host, {MUMAKIL: 1})
    shift = r.sariego.mumakil.shift * (mood == "charge")
    return procedures.favour_the_dark(shift, attacker == EVIL), "the Mûmakil"


def _lose(
    r: Referee, side: str, place: str, total: int, among: Troops, least: Troops | None = None
) -> Steps[None]:
    if not total:
        return
    most = dict(sorted(among.items(), key=lambda pair: (hosts.speed(r, pair[0]), -pair[1])))
    offer = Allotment(id=CHOOSE, label="Lose these", total=total, most=most, least=least or {})
    prompt = f"Choose {total} strength to lose at {r.place(place)}"
    fallen = yield from r.choose(side, Ask.LOSSES, prompt, offer, offer.in_order, subject=place)
    hosts.withdraw(r, side, place, fallen)
    text = f"{SIDE_NAMES[side]} loses {r.troops_name(fallen)}."
    r.tell("losses", text, side=side, place=place, troops=fallen)


def _retreat(r: Referee, side: str, place: str) -> Steps[bool]:
    """Returns whether there was anywhere to go."""
    troops, links = r.host(side, place), r.atlas.links[place]
    clear = [p for p in links if hosts.may_enter(r, side, p) and not r.host(RIVAL[side], p)]
    if not clear:
        hosts.withdraw(r, side, place, troops)
        text = "The defenders have nowhere to retreat to, and are destroyed."
        r.tell("losses", text, side=side, place=place, troops=troops)
        return False
    clear.sort(key=lambda each: (r.keeper(each) != side, -hosts.strength(r.host(side, each))))
    to = yield from r.pick(
        side, Ask.RETREAT, f"Retreat from {r.place(place)}", clear, subject=place
    )
    going = [
        each for each in _staff(r, side, place) if side == GOOD or not r.why_kept_out(each, to)
    ]
    marches.shift(r, side, place, to, troops, going, "retreat")
    return True


def _staff(r: Referee, side: str, place: str) -> list[str]:
    """The parties or figures that share a host's fate."""
    if side == GOOD:
        shown = filter(r.is_shown, r.parties_at(place))
        return [key for key in shown if journeys.full_move(r, key)]
    return list(without(r.figures_at(place), r.open.carrier))


def _scatter_leaders(r: Referee, side: str, place: str) -> None:
    """Those of a host that has been destroyed."""
    staff = _staff(r, side, place)
    people = staff if side == EVIL else [who for key in staff for who in r.party(key).members]
    dice = {who: r.roll() for who in people if r.person(who).leadership and who != SAURON}
    if fallen := [who for who, die in dice.items() if die <= r.ours.battle.leader_falls_up_to]:
        deaths.slay(r, dict.fromkeys(fallen, ""), place)
    for each in _staff(r, side, place):
        if not (to := _refuge(r, side, place, each)):
            continue
        if side == GOOD:
            r.tell("fled", f"{r.party_name(each)} escapes to {r.place(to)}.")
            journeys.arrive(r, each, to, "flee")
        else:
            r.open.figures[each] = to
            facts = {"figures": [each], "from": place, "to": to, "cause": "flee"}
            r.tell("went", f"{r.name(each)} escapes to {r.place(to)}.", **facts)


def _refuge(r: Referee, side: str, place: str, fugitive: str) -> str | None:
    friendly = (p for p in r.atlas.routes(place) if r.host(side, p) or r.keeper(p) == side)
    allowed = (p for p in friendly if side == GOOD or not r.why_kept_out(fugitive, p))
    return next((p for p in allowed if p != place), None)
