"""A battle in the side column: the two fighters, their cards and totals, and why it went so."""

from itertools import groupby

from pygame import Rect, Vector2

from game.confrontation import clash
from game.confrontation.cards import BLANK
from game.confrontation.characters import CHARACTERS
from game.confrontation.position import UNSEEN
from game.confrontation.regions import SIDES, place_name
from game.ui.cards import faces
from game.ui.confrontation import deck, labels, tips
from game.ui.confrontation.annals import Tale
from game.ui.confrontation.sight import Sight
from game.ui.confrontation.standees import figure, standee
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import SCROLLBAR, Ui

HEAD, CARD, TEXT, LINE, INDENT = 112, 98, 17, 18, 104  # units
TOLD_AFTER = 0.3  # of its beat: any sooner, a line would tell of a card that is still turning


def draw_duel(ui: Ui, rect: Rect, sight: Sight, tale: Tale) -> None:
    column, battle = Column(ui, rect), tale.battle
    title = f"Battle in {place_name(battle.region)}"
    ui.text(title, column.take(40), "name", colour=theme.GOLD, shrink=True)
    for side in SIDES:
        _draw_fighter(column, sight, tale, side)
        column.take(8)
    _draw_lines(ui, Rect(rect.x, column.y, rect.width, rect.bottom - column.y), sight, tale)


def _draw_fighter(column: Column, sight: Sight, tale: Tale, side: str) -> None:
    ui, battle, colours = column.ui, tale.battle, theme.SIDES[side]
    fighter, is_joined = battle.fighters.get(side), len(battle.fighters) == len(SIDES)
    text = CHARACTERS[fighter].text if fighter else "Not yet shown."
    width = column.width - ui.px(24)
    plate = column.take(HEAD + 8 + ui.paragraph_height(text, width, size=TEXT) / ui.scale)
    is_victor = battle.beaten and side not in battle.beaten
    ui.plate(plate, colours.card, theme.GOLD if is_victor else colours.card_edge)

    picture = standee(side, fighter or UNSEEN, ui.scale * 1.08)
    ui.put(picture, Vector2(plate.topleft) + ui.at(52, 58))
    if side in tale.fallen:
        ui.icon("close", Vector2(plate.topleft) + ui.at(52, 52), 84, theme.WOUND)
    words = Column(ui, Rect(plate.x + ui.px(104), plate.y + ui.px(6), plate.w - ui.px(194), 0))
    ui.text(labels.of_piece(fighter) if fighter else "Hidden", words.take(30), "name", shrink=True)
    ui.text(_doing(tale, side), words.take(22), "tag", colour=colours.text)
    is_void = is_joined and not clash.ability(battle, side)
    ability = Rect(plate.x + ui.px(12), plate.y + ui.px(HEAD), width, 0)
    used = ui.paragraph(text, ability, size=TEXT, colour=theme.FAINT if is_void else theme.TEXT)
    first, pitch = ui.px(ui.grown(11)), ui.px(ui.grown(TEXT * 1.28))
    for y in range(used.y + first, used.bottom, pitch) if is_void else ():
        ui.hairline((used.x, y), used.width, theme.WOUND)
    if is_joined:
        _draw_sum(ui, words.take(50), sight, tale, side)
    _draw_card(ui, Vector2(plate.topright) + ui.at(-47, 58), sight, tale, side)


def _doing(tale: Tale, side: str) -> str:
    battle = tale.battle
    if side in battle.fled:
        return "Retreated"
    if side in tale.fallen or side in battle.beaten:
        return "Defeated"
    if battle.beaten:
        return "Victorious"
    return "Attacking" if side == battle.attacker else "Defending"


def _draw_sum(ui: Ui, rect: Rect, sight: Sight, tale: Tale, side: str) -> None:
    """It is greyed if something other than strength has settled the battle."""
    battle, is_turning = tale.battle, sight.progress("turned", side) < 0.6
    terms = clash.terms(battle, side)[: 1 if is_turning else None]
    is_moot = (battle.beaten or battle.fled) and not tale.is_weighed
    parts = " + ".join(figure(term.value) for term in terms) + " =" if terms[1:] else "Strength"
    used = ui.text(parts, rect, "button", colour=theme.FAINT if is_moot else theme.MUTED)
    colour = theme.FAINT if is_moot else theme.GOLD if tale.is_weighed else theme.TEXT
    total = figure(sum(term.value for term in terms))
    ui.text(total, (used.right + ui.px(8), rect.centery), "number", size=46, colour=colour)
    ui.explain(rect, Tip("Total", lines=[(term.source, str(term.value)) for term in terms]))


def _draw_card(ui: Ui, centre: Vector2, sight: Sight, tale: Tale, side: str) -> None:
    battle, size = tale.battle, deck.size_for(ui.px(CARD))
    rect, card = Rect((0, 0), size).move_to(center=centre), battle.cards.get(side)
    if card is None:
        ui.plate(rect, theme.PANEL, theme.SIDES[side].card_edge, radius=5)
        if battle.is_cardless or battle.beaten or battle.fled:
            ui.paragraph("No\ncard", rect.move(0, ui.px(26)), "small", centred=True)
        else:
            ui.icon("card-random", centre, 44, theme.RAISED)
        return
    if side not in battle.acting:
        lift = ui.px(30) * (1 - sight.progress("laid", side))
        faces.lay(ui.surface, deck.back(side, size), centre - (0, lift), lift)
        ui.explain(rect, "Face down." if card == UNSEEN else tips.of_card(side, card))
        return
    counts_as, change = battle.acting[side], sight.progress("counts", side)
    face = (deck.face if counts_as == card or change < 0.5 else deck.spent)(side, card, size)
    turned = faces.turning(face, deck.back(side, size), sight.progress("turned", side))
    faces.lay(ui.surface, turned, centre)
    ui.explain(rect, tips.of_card(side, card))
    if counts_as == BLANK:
        ui.icon("cancel", centre, round(62 + 40 * (1 - change)), theme.WOUND)
    elif counts_as != card:
        small = deck.size_for(ui.px(CARD * 0.72))
        copy = faces.turning(deck.face(side, counts_as, small), deck.back(side, small), change)
        ui.put(faces.halo(small, theme.REACH), centre + ui.at(12, 16))
        faces.lay(ui.surface, copy, centre + ui.at(12, 16))


def _draw_lines(ui: Ui, rect: Rect, sight: Sight, tale: Tale) -> None:
    early = sight.beat.event if sight.beat and sight.beat.progress < TOLD_AFTER else None
    lines = [(heading, event) for heading, event in tale.lines if event is not early]
    width = rect.width - ui.px(SCROLLBAR + INDENT)
    steps = [
        (heading, [words for _, event in group for words in (*event.details, event.text)])
        for heading, group in groupby(lines, key=lambda line: line[0])
    ]
    heights = [sum(ui.paragraph_height(w, width, size=LINE) for w in said) for _, said in steps]
    gap = ui.px(8)
    with ui.scrolling(rect, "The battle", sum(heights) + gap * len(steps), follow=True) as page:
        y = page.y
        for number, (heading, said) in enumerate(steps, 1):
            is_latest = number == len(steps)
            colour = theme.GOLD if is_latest else theme.MUTED
            with ui.usual_text():
                ui.text(heading, (page.x, y + ui.px(12)), "heading", colour=colour)
            for words in said:
                place = Rect(page.x + ui.px(INDENT), y, width, 0)
                y = ui.paragraph(words, place, size=LINE).bottom
            y += gap
            if not is_latest:
                ui.hairline((page.x, y - gap // 2), page.width, theme.RAISED)
