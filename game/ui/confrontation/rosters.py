"""The corners of the map: each side's characters at the top, and its Special Cards below."""

from functools import partial

from pygame import Rect, Surface, Vector2
from pygame.transform import grayscale

from game.confrontation.characters import CHARACTERS, CLASSIC, OTHER_FACE
from game.confrontation.regions import EVIL, GOOD, SIDES
from game.ui.cards import faces
from game.ui.confrontation import deck, labels, tips
from game.ui.confrontation.chart import Chart
from game.ui.confrontation.sight import Sight
from game.ui.kit import theme
from game.ui.kit.tokens import badge, token
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

OUTWARD = {GOOD: -1, EVIL: 1}
INKS = {GOOD: "#173f7a", EVIL: "#7d1a14"}
TOKEN, PITCH, ABREAST = 40, 44, 5  # units; and tokens in the first row
SPECIAL = 92  # units high


def draw_rosters(ui: Ui, chart: Chart, sight: Sight) -> None:
    with ui.magnified(chart.scale / ui.scale):
        for side in SIDES:
            _draw_roster(ui, chart, sight, side)


def draw_specials(ui: Ui, chart: Chart, sight: Sight) -> dict[tuple[str, str], Rect]:
    """Returns where each side's each card is."""
    size, places = deck.size_for(SPECIAL * chart.scale), {}
    for side in SIDES:
        for number, card in enumerate(sight.position.specials[side]):
            centre = _from_the_corner(chart, side, 58 + number * 73, chart.sheet.height - 68)
            if card == sight.picked:
                centre.y -= 8 * chart.scale
                ui.put(faces.halo(size, theme.GOLD), centre)
            faces.lay(ui.surface, deck.face(side, card, size), centre)
            places[side, card] = rect = Rect((0, 0), size).move_to(center=centre)
            sight.register(ui, rect, labels.of_card(side, card), tips.of_card(side, card))
    return places


def _from_the_corner(chart: Chart, side: str, inward: float, down: float) -> Vector2:
    return chart.pixel((OUTWARD[side] * (chart.sheet.right - inward), chart.sheet.top + down))


def _draw_roster(ui: Ui, chart: Chart, sight: Sight, side: str) -> None:
    position, anchor = sight.position, "midleft" if side == GOOD else "midright"
    title, player = labels.SIDE_TITLES[side], sight.names[position.seat_of(side)]
    words = title if title in player else f"{title} · {player}"
    heading = ui.rect(0, 0, 330, 26).move_to(**{anchor: _from_the_corner(chart, side, 28, 30)})
    ui.text(words, heading, "name", colour=INKS[side], size=20, anchor=anchor, shrink=True)
    for number, tile in enumerate(CLASSIC[side]):
        row, place = divmod(number, ABREAST)
        centre = _from_the_corner(chart, side, 46 + (place + row / 2) * PITCH, 68 + row * 39)
        rect = ui.rect(0, 0, TOKEN, TOKEN).move_to(center=centre)
        piece = next((p for p in (tile, OTHER_FACE[tile]) if p in position.company[side]), None)
        if piece is None:
            ui.token("help", side, centre, TOKEN, dim=True)
            ui.explain(rect, partial(_either, tile), f"Roster: {labels.of_piece(tile)}’s tile")
            continue
        picture = token(CHARACTERS[piece].emblem, side, ui.px(TOKEN), symbol=False)
        ui.put(_faded(picture) if piece in position.fallen else picture, centre)
        if piece in position.fallen:
            ui.put(badge("death-skull", ui.px(21), theme.TEXT), centre + ui.at(12, 11))
        tip = partial(tips.of_character, position, piece)
        ui.explain(rect, tip, f"Roster: {labels.of_piece(piece)}")


def _faded(picture: Surface) -> Surface:
    faded = grayscale(picture)
    faded.set_alpha(150)
    return faded


def _either(tile: str) -> Tip:
    lines = [
        f"{labels.of_face(face)}, strength {CHARACTERS[face].strength}: {CHARACTERS[face].text}"
        for face in (tile, OTHER_FACE[tile])
    ]
    return Tip("Not yet known", "This tile shows one of two faces.", lines)
