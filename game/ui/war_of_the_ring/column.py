"""The side column above the chronicle: the forces, or whatever is in hand or being looked at."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.events import Event
from game.core.words import sentence
from game.ui.kit.dice import die
from game.ui.war_of_the_ring import pieces, tips
from game.ui.war_of_the_ring.orders import Orders
from game.ui.war_of_the_ring.pieces import HOST, PARTY, Piece
from game.ui.war_of_the_ring.rosters import Page
from game.war_of_the_ring import journeys
from game.war_of_the_ring.questions import Ask, Verb, verb_of

Click = Callable[[Piece], object]
HAND_ON = "Hand on"
OF_A_BATTLE = ("fear", "mumakil", "clash", "losses", "called-off")
AFTER_A_BATTLE = ("turn", "phase", "moved", "went", "card")


def write_column(page: Page, orders: Orders | None, inspected: str, click: Click) -> None:
    step = orders.step if orders and orders.decision.kind != Ask.ROUND else None
    piece = orders.picked if orders and orders.is_moving else None
    if inspected:
        _write_place(page, inspected, click)
    if orders and step and not piece:
        page.heading(step.offer.label if orders.is_a_turn else "Your choice")
        step.write(page)
    elif orders and not inspected:
        if piece and step:
            page.heading("In hand")
            _write_piece(page, piece, click, is_lit=True)
            if piece.kind == HOST:
                step.write(page)
        _write_deeds(page, orders)
    if not inspected:
        _write_forces(page, click, but=piece)


def write_battle(page: Page, told: Sequence[Event]) -> None:
    """The latest battle, until play has moved on from it."""
    events: list[Event] = []
    for event in reversed(told):
        if event.kind in AFTER_A_BATTLE or event.get("cause") == "march":
            return
        if event.kind == "battle":
            page.heading(f"Battle at {page.realm.atlas.places[event['place']].title}")
            break
        events += [event] * (event.kind in OF_A_BATTLE)
    for event in reversed(events):
        page.note("\n".join(event.details))
        write_roll(page, event)


def write_roll(page: Page, event: Event) -> None:
    ui, top = page.ui, page.column.take(0)
    if face := event.get("die"):
        ui.put(
            die(face, event.get("side", "neutral"), ui.px(36)),
            (top.x + ui.px(18), top.y + ui.px(22)),
        )
        top = top.move_to(x=top.x + ui.px(46), width=top.width - ui.px(46))
    bottom = ui.paragraph(event.text, top, size=18).bottom
    page.column.y = max(bottom, top.y + ui.px(44) * bool(face)) + ui.px(4)


def _write_deeds(page: Page, orders: Orders) -> None:
    gifts = [offer for offer in orders.deeds if verb_of(offer.id) == Verb.GIVE]
    for offer in (each for each in orders.deeds if each not in gifts):
        rect, action = page.ui.inset(page.column.take(46), 1, 2), partial(orders.take_up, offer)
        page.controls.button(page.ui, rect, offer.label, action, offer.hint, offer.refusal)
    if gifts:
        page.heading(HAND_ON)
    for start in range(0, len(gifts), 2):
        cells = page.ui.columns(page.ui.inset(page.column.take(46), 1, 2), 2, 4)
        for offer, cell in zip(gifts[start:], cells, strict=False):
            thing = sentence(offer.label.removeprefix(f"{HAND_ON} ").removeprefix("the "))
            action = partial(orders.take_up, offer)
            page.controls.button(
                page.ui, cell, offer.label, action, offer.hint, offer.refusal, thing
            )


def _write_place(page: Page, place: str, click: Click) -> None:
    tip = tips.of_place(page.realm, place)
    page.heading(tip.title)
    page.note("\n".join([tip.body, *map(str, tip.lines)]))
    for piece in pieces.everything(page.realm):
        if piece.place == place:
            _write_piece(page, piece, click)


def _write_forces(page: Page, click: Click, but: Piece | None) -> None:
    realm = page.realm
    others = [party for party in pieces.parties(realm) if not party.is_same(but)]
    allies = {party.key: party for party in others if party.key not in realm.lore.letters}
    if lettered := [party for party in others if party.key not in allies]:
        page.heading("The parties" if realm.band.parties else "The parties, as reported")
    for party in lettered:
        _write_piece(page, party, click)
    if not realm.band.parties:
        _write_figures(page, click)
    elif allies:
        page.heading("Allies")
        page.portraits(list(allies), lambda who: click(allies[who]))


def _write_figures(page: Page, click: Click) -> None:
    figures = {piece.key: piece for piece in pieces.figures(page.realm)}
    page.heading("Servants of the Eye")
    page.portraits(
        list(figures), lambda who: click(figures[who]), page.realm.open.moved.__contains__
    )


def _write_piece(page: Page, piece: Piece, click: Click, is_lit: bool = False) -> None:
    realm, tip = page.realm, tips.of_piece(page.realm, piece)
    label = title = piece.title(realm)
    detail = tip.body
    if piece.kind == PARTY:
        region = "" if piece.place else realm.atlas.regions[realm.open.reports[piece.key].region]
        title += f", in {region}" if region else f", at {realm.place(piece.place)}"
        detail = tips.news_of(realm, piece)
        if piece.key in realm.band.parties:
            left, full = journeys.move_left(realm, piece.key), journeys.full_move(realm, piece.key)
            detail += f" · Move {left} of {full}"
    elif piece.kind == HOST:
        title = sentence(f"host at {realm.place(piece.place)}")
    token = piece.emblem(realm), piece.side
    page.row(label, partial(click, piece), token, (title, detail), is_lit, tip)
    if piece.kind == PARTY:
        page.portraits(piece.people)
