"""The Ring: its Burden, its changes of hand, and the casting."""

from game.war_of_the_ring import items, odds, parties, sauron
from game.war_of_the_ring.names import (
    BARAD_DUR,
    EVIL,
    GOOD,
    ISENGARD,
    MOUNT_DOOM,
    RADAGAST,
    SARUMAN,
)
from game.war_of_the_ring.realm import without
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.switches import Rule

DESTROYED = "The Ring is cast into the fire"
GOLLUM_FALLS = "Gollum snatches the Ring, and falls into the fire"
CLAIMED = "The Burden is too great, and the bearer claims the Ring"
BROUGHT_HOME = "The Ring is brought to Barad-dûr"
BOTH_LOSE = "Saruman masters the Ring, and both sides lose"


def ring_phase(r: Referee) -> None:
    now, gollum = r.open, r.ours.gollum
    if now.carrier == SARUMAN and now.figures[SARUMAN] == ISENGARD:
        now.mastery += 1
        needs = r.ours.ring.saruman_needs
        r.tell("mastery", f"Saruman studies the Ring: {now.mastery} of {needs}.", figure=SARUMAN)
        if now.mastery >= needs:
            r.end(None, BOTH_LOSE)
    if now.is_worn:
        die, bearer = r.roll(), r.band.bearer
        rating = r.person(bearer).ring
        r.confide(GOOD, "struggled", f"{r.name(bearer)} needs {rating} or less, and rolls {die}.")
        if die <= rating:
            now.is_worn, now.ring_at = False, ""
            r.tell("ring-off", "The bearer takes off the Ring.")
        else:
            burden(r, r.ours.ring.burden.clinging, "The bearer cannot take off the Ring")
    now.gollum = ""
    if r.band.bearer and r.state.turn >= gollum.from_turn:
        if (die := r.roll()) <= gollum.tells_up_to:
            now.gollum = "tells"
            r.tell("gollum", "Gollum is caught, and will answer one question.", die=die)
        elif die >= gollum.guides_from:
            now.gollum = "guides"
            r.tell("gollum", "Gollum guides the bearer by hidden ways this turn.", die=die)


def burden(r: Referee, amount: int, why: str) -> None:
    r.open.burden += amount
    r.tell("burden", f"{why}. The Burden is {r.open.burden} of {r.ours.ring.most_burden}.")
    if r.open.burden >= r.ours.ring.most_burden:
        r.end(EVIL, CLAIMED)


def put_on(r: Referee, place: str) -> None:
    deed = "uses the Ring again" if r.open.is_worn else "puts on the Ring"
    r.open.is_worn, r.open.ring_at = True, place
    burden(r, r.ours.ring.burden.wearing, f"The bearer {deed} at {r.place(place)}")
    parties.alarm_mordor(r, place)


def hand_to(r: Referee, who: str) -> None:
    r.band.bearer, r.open.is_worn, r.open.ring_at = who, False, ""
    r.confide(GOOD, "bearer", f"{r.name(who)} takes the Ring.", figure=who)
    burden(r, r.ours.ring.burden.handing_on, "The Ring changes hands")


def cast(r: Referee) -> None:
    """At the start of the Fellowship's turn."""
    key = r.party_of(bearer := r.band.bearer)
    if not key or r.party(key).place != MOUNT_DOOM or r.open.is_worn:
        return
    roll, die = odds.casting(r, bearer, r.party(key).members), r.roll()
    text = f"{r.name(bearer)} stands at the Crack of Doom, needs {roll.needs}, and rolls {die}."
    r.tell("cast", text, roll.lines, figure=bearer, die=die, place=MOUNT_DOOM)
    if die in roll.faces:
        r.end(GOOD, DESTROYED)
    put_on(r, MOUNT_DOOM)
    if r.roll() <= r.ours.gollum.snatches_up_to:
        r.end(GOOD, GOLLUM_FALLS)


def let_fall(r: Referee, place: str, slayer: str, companions: tuple[str, ...]) -> None:
    """Whoever had it is slain. A hunter or a hero who slew a carrier takes it; then a companion."""
    r.band.bearer = r.open.carrier = r.open.ring_at = ""
    r.open.is_worn, r.open.mastery = False, 0
    if slayer in r.hunters_at(place):
        seize(r, slayer)
    elif r.party_of(slayer):
        _recover(r, slayer, place)
    elif companions:
        r.band.bearer = heir = _fittest(r, companions)
        r.confide(GOOD, "bearer", f"{r.name(heir)} takes up the Ring.", figure=heir)
    else:
        r.open.ring_at = place
        r.tell("dropped", f"The Ring lies on the ground at {r.place(place)}.", place=place)
        pick_up(r, place)


def pick_up(r: Referee, place: str) -> None:
    """If the Ring lies there, it goes to whoever is there to take it."""
    if r.open.ring_at != place or r.open.is_worn:
        return
    if hunters := r.hunters_at(place):
        seize(r, hunters[0])
    elif here := r.parties_at(place):
        _recover(r, _fittest(r, r.party(here[0]).members), place)


def seize(r: Referee, hunter: str) -> None:
    r.band.bearer, r.open.carrier, r.open.is_worn, r.open.ring_at = "", hunter, False, ""
    r.tell("seized", f"{r.name(hunter)} seizes the Ring!", figure=hunter)
    if hunter == SARUMAN:
        r.tell("betrayal", "Saruman means to keep it, and serves the Dark Power no longer.")
        _radagast_defects(r)
    deliver(r)


def deliver(r: Referee) -> None:
    """After the carrier has moved."""
    carrier = r.open.carrier
    if carrier not in ("", SARUMAN) and r.open.figures[carrier] == BARAD_DUR:
        if not r.uses(Rule.SAURON_RETURNS):
            r.end(EVIL, BROUGHT_HOME)
        sauron.returns(r)


def _recover(r: Referee, who: str, place: str) -> None:
    r.band.bearer, r.open.ring_at = who, ""
    r.tell("recovered", f"The Fellowship has the Ring again, at {r.place(place)}.", place=place)
    r.confide(GOOD, "bearer", f"{r.name(who)} carries it.", figure=who)


def _fittest(r: Referee, people: tuple[str, ...]) -> str:
    return max(people, key=lambda who: r.person(who).ring)


def _radagast_defects(r: Referee) -> None:
    if not r.uses(Rule.RADAGAST) or r.open.radagast != "true" or RADAGAST in r.open.slain:
        return
    key, r.open.radagast = r.party_of(RADAGAST), "traitor"
    if place := r.party(key).place if key else r.open.held.pop(RADAGAST, ""):
        items.bequeath(r, RADAGAST, without(r.party(key).members, RADAGAST) if key else ())
        parties.dismiss(r, RADAGAST)
        r.open.figures[RADAGAST], r.open.wounds[RADAGAST] = place, r.band.wounds.pop(RADAGAST, 0)
    r.tell(
        "betrayal", "Radagast goes over to him, and the Fellowship loses a card.", figure=RADAGAST
    )
    for card in r.shuffled(r.band.hand)[: r.sariego.radagast.cards_lost]:
        r.spend(GOOD, card)
        r.confide(GOOD, "discarded", f"{r.card_title(card)} is lost.", card=card)
