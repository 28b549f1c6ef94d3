"""The course of a game: the set-up, and the phases of each turn in their order."""

from collections.abc import Callable

from game.core.decisions import Steps
from game.core.offers import Arrangement
from game.war_of_the_ring import (
    dark,
    deaths,
    fellowship,
    hands,
    mustering,
    parties,
    procedures,
    ring,
    sauron,
    searches,
)
from game.war_of_the_ring.names import EVIL, FRODO, GANDALF, GANDALF_THE_WHITE, LIGHT, LORIEN
from game.war_of_the_ring.questions import CHOOSE, Ask
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.state import Party, Phase
from game.war_of_the_ring.switches import Rule

TOO_LATE = "Time runs out, and the Shadow covers the West"
THE_VALAR = "The Valar take the matter out of everybody’s hands"


def set_up(r: Referee) -> Steps[None]:
    ours, is_short = r.ours, r.lore.mode == "sauron-returns"
    companies = ours.short_scenario.parties if is_short else {ours.start: ours.the_nine}
    for letter, (place, members) in zip(r.lore.letters, companies.items(), strict=False):
        r.band.parties[letter] = Party(place, members)
    for item, about in ours.items.items():
        heir = GANDALF_THE_WHITE if about.holder == GANDALF and is_short else about.holder
        r.band.items |= {item: heir} if heir and r.party_of(heir) else {}
    for who, place in ours.elf_lords.items():
        parties.bring_on(r, who, place)
    r.open.figures = dict(ours.hunters)
    if is_short:
        r.state.turn = ours.short_scenario.turn - 1
        r.open.slain = tuple(who for who in ours.the_nine if not r.party_of(who))
    else:
        r.band.bearer, r.band.waiting = FRODO, {LIGHT: LORIEN}
    if r.has_hosts:
        mustering.call_up_hosts(r, 0, r.state.turn)
    else:
        r.open.walls = {each: r.atlas.places[each].walls for each in r.atlas.citadels}
    if is_short:
        if r.is_mobilised:
            mustering.call_up_allies(r)
        sauron.returns(r)
    else:
        parties.report(r)
        yield from _hide_the_servants(r)
    r.enter(Phase.RING)


def ring_phase(r: Referee) -> None:
    turn = r.state.turn
    deaths.nazgul_return(r)
    if turn == r.ours.mobilisation and not r.open.has_returned:
        r.tell("mobilised", "The West mobilises, and the war begins.")
        mustering.call_up_allies(r)
    if r.has_hosts:
        mustering.call_up_hosts(r, turn, turn)
    r.open.challenged = ()
    ring.ring_phase(r)
    r.enter(Phase.EVENTS)


def events_phase(r: Referee) -> None:
    hands.events_phase(r)
    r.enter(Phase.DAWN if r.open.has_returned else Phase.SEARCH)


def search_phase(r: Referee) -> Steps[None]:
    yield from searches.search_phase(r)
    r.enter(Phase.DAWN)


def move_the_marker(r: Referee) -> None:
    if r.state.turn >= r.spi.last_turn and not r.open.has_returned:
        is_on_its_way = r.open.carrier and not r.is_rogue(r.open.carrier)
        if not (is_on_its_way and r.uses(Rule.SAURON_RETURNS)):
            r.end(EVIL, TOO_LATE)
        sauron.returns(r)  # or it would pay the Dark Power to keep the Ring from him
    if r.state.turn > r.spi.last_turn:
        dice = [r.roll(), r.roll()]
        r.tell("valar", f"For the Valar, the dice are {dice[0]} and {dice[1]}.", dice=dice)
        if procedures.valar_intervene(*dice):
            r.end(None, THE_VALAR)
    r.enter(Phase.RING)


ACTIONS: dict[str, Callable[[Referee], Steps[None] | None]] = {
    Phase.SETUP: set_up,
    Phase.RING: ring_phase,
    Phase.EVENTS: events_phase,
    Phase.SEARCH: search_phase,
    Phase.DAWN: fellowship.dawn,
    Phase.FELLOWSHIP: fellowship.give_an_order,
    Phase.DUSK: dark.dusk,
    Phase.DARK: dark.give_an_order,
    Phase.MARKER: move_the_marker,
}


def _hide_the_servants(r: Referee) -> Steps[None]:
    extras = r.sariego.monsters if r.uses(Rule.MONSTERS) else r.ours.rumours
    lairs = r.atlas.lairs
    drawn = r.shuffled([*r.ours.servants, *extras])[: len(lairs)]
    rule = "Each lair takes one Servant."
    offer = Arrangement(id=CHOOSE, label="Ready", pieces=drawn, places=lairs, rule=rule)
    suggested = dict(zip(drawn, lairs, strict=True))
    prompt, detail = "Hide a Servant in each lair", "It searches any party that enters, and fights."
    places = yield from r.choose(EVIL, Ask.LAIRS, prompt, offer, suggested, detail=detail)
    r.plots.lairs = {place: servant for servant, place in places.items()}
    lines = [f"{r.name(servant)} at {r.place(place)}" for servant, place in places.items()]
    r.confide(EVIL, "lairs", "The Servants go to their lairs.", lines)
