"""The viewer's event cards, which lie on the sea at the foot of the map."""

from collections.abc import Sequence
from functools import partial
from math import ceil

import numpy as np
import pygame
from pygame import Rect, Surface

from game.ui.cards import faces, ranges
from game.ui.kit import text, theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.icons import icon
from game.ui.kit.pixels import glow, put, to_surface
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui
from game.ui.war_of_the_ring import tips
from game.ui.war_of_the_ring.controls import Controls
from game.ui.war_of_the_ring.orders import Orders
from game.war_of_the_ring.cards import DECKS, TEXTS, Card
from game.war_of_the_ring.names import GOOD
from game.war_of_the_ring.realm import Realm

SIZE, GAP = (94, 130), 6  # units
HEADROOM = 170  # units above the foot of the map, for a row with a card lifted
ABREAST = 3  # cards: any more would lie on the coast
EMBLEMS: dict[str, str] = {
    Card.CLOAKS: "hood",
    Card.LEMBAS: "basket",
    Card.ATHELAS: "leaf",
    Card.PASSES: "mountains",
    Card.FALSE_TRAIL: "boot-prints",
    Card.EAGLES: "feather",
    Card.WHITE_RIDER: "pointy-hat",
    Card.MUSTER: "hunting-horn",
    Card.ELBERETH: "sparkles",
    Card.CREBAIN: "sparrow",
    Card.WILL: "burning-eye",
    Card.PATROL: "orc-head",
    Card.PALANTIR: "magic-swirl",
    Card.STORM: "fog",
    Card.MORGUL_BLADE: "curvy-knife",
    Card.TEMPTATION: "ring",
    Card.DESPAIR: "oppression",
    Card.FELL_BEASTS: "wyvern",
}


def draw_hand(
    ui: Ui,
    view: Rect,
    realm: Realm,
    cards: Sequence[str],
    controls: Controls,
    orders: Orders | None,
    shelf: Rect | None = None,
) -> None:
    """In two rows if need be; or in one, along a `shelf`."""
    size, abreast = ui.at(*SIZE), max(ABREAST, len(cards) if shelf else ceil(len(cards) / 2))
    span = shelf.width / ui.scale - SIZE[0] if shelf else (SIZE[0] + GAP) * (ABREAST - 1)
    pitch = min(SIZE[0] + GAP, span / (abreast - 1))
    left = shelf.x if shelf else view.x + ui.px(14)
    for number, card in enumerate(cards):
        row, place = divmod(number, abreast)
        x, y = ui.at(place * pitch, 14 + row * (SIZE[1] + GAP))
        rect = Rect((0, 0), size).move_to(bottomleft=(left + x, view.bottom - y))
        title = realm.card_title(card)
        tip = Tip(title, realm.card_text(card), (tips.OURS,))
        label = f"Card: {title}" + " again" * cards[:number].count(card)
        if not orders:
            ui.hotspot(rect, "", tip=tip)
        elif controls.add(ui, rect, label, partial(orders.click_card, card), tip):
            rect = rect.move(0, -ui.px(8))
        if orders and card == orders.card and card not in cards[:number]:
            rect = rect.move(0, -ui.px(12))
            ui.put(faces.halo(size, theme.GOLD), rect.center)
        faces.lay(ui.surface, face(card, size), rect.center)


@cached_picture(megabytes=8)
def face(card: str, size: tuple[int, int]) -> Surface:
    (width, height), seed = size, list(TEXTS).index(card)
    weather = ranges.DAWN if card in DECKS[GOOD] else ranges.EMBERS
    picture, margin = faces.blank(size, "#d9c79c", "#fbf3dc").copy(), round(width * 0.06)
    window = Rect(margin, margin, width - 2 * margin, round(height * 0.62))
    xs, ys = (np.arange(n, dtype="f4") / window.height for n in window.size)
    view = ranges.sky(xs, ys, weather, seed)
    ranges.add_ranges(view, xs * 1.3, ys * 1.3 - 0.25, weather, seed)
    picture.blit(to_surface(view), window)
    put(picture, glow(window.height, "#0a0c18", 0.6), window.center)
    put(picture, icon(EMBLEMS[card], round(window.height * 0.66), "#fff6dc"), window.center)
    pygame.draw.rect(picture, faces.GILT, window, max(1, height // 90))
    pixels = round(height * 0.125)
    lines = text.wrap(TEXTS[card][0], "bold", pixels, width - 3 * margin)
    for number, line in enumerate(lines):
        y = (window.bottom + height) / 2 + (number - (len(lines) - 1) / 2) * pixels
        put(picture, text.render(line, "bold", pixels, theme.INK), (width / 2, y))
    return picture
