"""The cards that the Fellowship plays in its turn. Most are played in secret."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.core.decisions import Option, Pick
from game.war_of_the_ring import hosts, parties, searches
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import GANDALF, GANDALF_THE_WHITE, GLAMDRING, GOOD, LORIEN, MEN
from game.war_of_the_ring.questions import Order, order_id
from game.war_of_the_ring.referee import Referee

WAITS = {
    Card.CLOAKS: "You will be offered it when a search succeeds.",
    Card.ELBERETH: "You will be offered it in a fight with Nazgûl.",
}


def orders(r: Referee) -> Iterator[Order]:
    for card in dict.fromkeys(r.band.hand):
        yield from _orders_for(r, card)


def plain(r: Referee, card: str, play: Callable[[], None], barred: str = "") -> Order:
    offer = Option(id=card, label=r.card_title(card), hint=r.card_text(card), barred=barred)
    return Order(offer, lambda _: play())


def aimed(r: Referee, card: str, targets: Iterable[str], nobody: str) -> Pick:
    title, text = r.card_title(card), r.card_text(card)
    return Pick(id=card, label=title, hint=text, candidates=tuple(targets), nobody=nobody)


def _orders_for(r: Referee, card: str) -> Iterator[Order]:
    keys = sorted(r.band.parties)
    match card:
        case Card.LEMBAS:
            walking = (key for key in keys if r.person(r.party(key).members[0]).move)
            yield Order(aimed(r, card, walking, "No party can move."), partial(_lembas, r))
        case Card.ATHELAS:
            hurt = (key for key in keys if any(map(r.wounds, r.party(key).members)))
            yield Order(aimed(r, card, hurt, "Nobody is wounded."), partial(_athelas, r))
        case Card.PASSES:
            yield plain(r, card, partial(_open_the_passes, r))
        case Card.FALSE_TRAIL:
            yield from (_trail_for(r, key) for key in keys if not r.is_shown(key))
        case Card.EAGLES:
            prisons = sorted(set(r.open.held.values()))
            nobody = "Nobody is held. You will also be offered it in a fight."
            yield Order(aimed(r, card, prisons, nobody), partial(_eagles, r))
        case Card.WHITE_RIDER:
            is_about = r.party_of(GANDALF_THE_WHITE) or GANDALF_THE_WHITE in (
                *r.open.held,
                *r.open.slain,
            )
            barred = "He has returned once already." if is_about else "Gandalf has not fallen."
            yield plain(
                r,
                card,
                partial(_white_rider, r),
                barred * bool(is_about or GANDALF not in r.open.slain),
            )
        case Card.MUSTER:
            needy = (each for each in r.atlas.citadels if _can_muster(r, each))
            yield Order(aimed(r, card, needy, "No standing citadel needs it."), partial(_muster, r))
        case _:
            yield plain(r, card, lambda: None, WAITS[Card(card)])


def _lembas(r: Referee, key: str) -> None:
    for who in r.party(key).members:
        r.band.pace[who] = r.band.pace.get(who, 0) + r.amount(Card.LEMBAS)
    r.play(GOOD, Card.LEMBAS, f"{r.party_name(key)} can go further", openly=False, party=key)


def _athelas(r: Referee, key: str) -> None:
    """Each wound is taken from whoever is nearest to death."""
    healed = []
    for _ in range(r.amount(Card.ATHELAS)):
        if hurt := list(filter(r.wounds, r.party(key).members)):
            healed.append(who := min(hurt, key=lambda w: (r.endurance_left(w), w != r.band.bearer)))
            r.band.wounds[who] -= 1
    r.play(
        GOOD, Card.ATHELAS, f"it heals {r.name(*dict.fromkeys(healed))}", openly=False, party=key
    )


def _open_the_passes(r: Referee) -> None:
    r.band.are_passes_open = True
    r.play(GOOD, Card.PASSES, "no roll is needed this turn", openly=False)


def _trail_for(r: Referee, key: str) -> Order:
    def lay(region: str) -> None:
        r.band.false_trail[key] = region
        r.band.halted += r.party(key).members
        effect = f"party {key} halts, and will be reported in {r.atlas.regions[region]}"
        r.play(GOOD, Card.FALSE_TRAIL, effect, openly=False, party=key)

    offer = Pick(
        id=order_id(Card.FALSE_TRAIL, key),
        label=f"False Trail for party {key}",
        hint=f"{r.card_text(Card.FALSE_TRAIL)} Move it first.",
        subject=key,
        candidates=r.atlas.regions_beside(r.atlas.region_of(r.party(key).place)),
    )
    return Order(offer, lay)


def _eagles(r: Referee, place: str) -> None:
    r.play(GOOD, Card.EAGLES, f"they come to {r.place(place)}", place=place)
    searches.set_free(r, sorted(who for who, at in r.open.held.items() if at == place), place)


def _white_rider(r: Referee) -> None:
    r.band.items[GLAMDRING] = GANDALF_THE_WHITE
    parties.bring_on(r, GANDALF_THE_WHITE, LORIEN)
    r.play(GOOD, Card.WHITE_RIDER, "Gandalf returns in Lórien", figure=GANDALF_THE_WHITE)


def _can_muster(r: Referee, citadel: str) -> bool:
    if r.has_hosts:
        return r.keeper(citadel) == GOOD
    return 0 < r.open.walls[citadel] < r.atlas.places[citadel].walls


def _muster(r: Referee, citadel: str) -> None:
    if r.has_hosts:
        hosts.reinforce(r, GOOD, citadel, {MEN: r.amount(Card.MUSTER)})
    else:
        mended = r.open.walls[citadel] + r.ours.assault.repair
        r.open.walls[citadel] = min(mended, r.atlas.places[citadel].walls)
    gain = f"gains {r.amount(Card.MUSTER)} Men" if r.has_hosts else "regains a wall"
    r.play(GOOD, Card.MUSTER, f"{r.place(citadel)} {gain}", place=citadel)
