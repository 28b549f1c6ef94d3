"""Fights that are picked: by a party with the Dark Power's figures, or by hunters with Saruman."""

from collections.abc import Iterator
from functools import partial

from game.core.decisions import Pick, Steps
from game.core.offers import Selection
from game.war_of_the_ring import fights, parties
from game.war_of_the_ring.names import EVIL, GOOD, RADAGAST, SARUMAN, SAURON
from game.war_of_the_ring.questions import CHOOSE, Ask, Order, Verb, order_id
from game.war_of_the_ring.realm import without
from game.war_of_the_ring.referee import Referee


def attacking(r: Referee, key: str) -> Iterator[Order]:
    party = r.party(key)
    here = r.figures_at(party.place)
    if targets := [who for who in here if who in r.ours.hunters or who == SAURON]:
        why_not = partial(_why_not, r, key)
        offer = Pick(
            id=order_id(Verb.FIGHT, key),
            label=f"Attack with {r.party_name(key)}",
            hint="It shows the party. Other hunters there join in, and Nazgûl may fly away.",
            subject=key,
            candidates=tuple(targets),
            why_not=why_not,
            nobody=why_not(targets[0]),
        )
        yield Order(offer, partial(_attack, r, key))


def before_a_battle(r: Referee, place: str) -> Steps[None]:
    """Sauron may be called out."""
    if r.open.figures.get(SAURON) != place or SAURON in r.open.challenged:
        return
    if here := r.parties_at(place):
        offer = Pick(id=CHOOSE, label="Fight Sauron", candidates=tuple(here))
        best = max(here, key=lambda key: max(r.person(w).combat for w in r.party(key).members))
        prompt, detail = (
            "Sauron leads the attack",
            "One party may fight him first. If he falls, you win.",
        )
        if answer := (yield from r.offer(GOOD, Ask.CHALLENGE, prompt, offer, best, detail=detail)):
            yield from _attack(r, answer.value, SAURON)


def punishing(r: Referee) -> Iterator[Order]:
    if r.open.carrier != SARUMAN or not (hunters := r.hunters_at(r.open.figures[SARUMAN])):
        return
    offer = Selection(
        id=Verb.PUNISH,
        label="Attack Saruman",
        hint="Whoever slays him takes the Ring.",
        candidates=tuple(hunters),
        least=1,
        most=min(len(hunters), r.ours.fight.most_hunters),
        barred="You have already attacked him this turn." * (SARUMAN in r.open.challenged),
    )
    yield Order(offer, partial(_punish, r))


def _punish(r: Referee, hunters: list[str]) -> Steps[None]:
    r.open.challenged += (SARUMAN,)
    yield from fights.fight(r, r.open.figures[SARUMAN], hunters, _with_his_lackey(r))


def _with_his_lackey(r: Referee) -> list[str]:
    is_beside = r.open.figures.get(RADAGAST) == r.open.figures[SARUMAN]
    return [SARUMAN, *[RADAGAST] * is_beside]


def _why_not(r: Referee, key: str, target: str) -> str:
    party = r.party(key)
    if any(who in r.band.fought for who in party.members):
        return "It has already fought this turn."
    if target == SAURON:
        return "Sauron can be fought only once a turn." * (SAURON in r.open.challenged)
    is_guarded = r.host(EVIL, party.place) and target != r.open.carrier
    return "A host stands in the way." if is_guarded else ""


def _attack(r: Referee, key: str, target: str) -> Steps[None]:
    party = r.party(key)
    parties.step_forward(r, key)
    if target == SAURON:
        r.open.challenged += (SAURON,)
        foes = [SAURON, *r.nazgul_at(party.place)][: r.ours.fight.most_hunters]
    elif r.is_rogue(target):
        foes = _with_his_lackey(r)
    elif r.host(EVIL, party.place):  # it shelters all but the carrier
        foes = [target]
    else:
        staying = yield from _those_who_stay(r, party.place)
        foes = sorted(staying, key=lambda who: who != target)[: r.ours.fight.most_hunters]
    if foes:
        yield from fights.fight(r, party.place, party.members, foes)
    r.band.fought += without(party.members, *r.band.fought)


def _those_who_stay(r: Referee, place: str) -> Steps[list[str]]:
    havens = [each for each in r.atlas.strongholds if each != place and r.keeper(each) == EVIL]
    free = without(r.nazgul_at(place), r.open.carrier) if havens else ()
    offer = Selection(id=CHOOSE, label="Fly away", candidates=free, least=0, most=len(free))
    prompt, detail = (
        f"The Nazgûl at {r.place(place)} are attacked",
        "Choose any who refuse to fight.",
    )
    if fleeing := (yield from r.choose(EVIL, Ask.REFUSE, prompt, offer, [], detail=detail)):
        refuge = yield from r.pick(EVIL, Ask.REFUGE, "Choose the stronghold they fly to", havens)
        r.open.figures |= dict.fromkeys(fleeing, refuge)
        text = f"The fight is refused by {r.name(*fleeing)}, now at {r.place(refuge)}."
        r.tell("went", text, figures=fleeing, **{"from": place, "to": refuge, "cause": "fly"})
    return r.hunters_at(place)
