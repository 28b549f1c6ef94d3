"""Both hands and both discard piles, in a strip below the map."""

from collections import Counter
from itertools import accumulate

import numpy as np
import pygame
from pygame import Rect, Surface

from game.confrontation.cards import DECKS
from game.confrontation.questions import Ask
from game.confrontation.regions import GOOD, RIVAL, SIDES
from game.ui.cards import faces
from game.ui.confrontation import deck, labels, odds, tips
from game.ui.confrontation.aiming import Aiming
from game.ui.confrontation.sight import Sight
from game.ui.kit import theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import clouds, fade, ramp, to_surface
from game.ui.kit.ui import Ui

HEIGHT, CAPTION = 134, 26  # units
SLOTS = len(DECKS[GOOD]) + 0.3  # with the gap before the discards
FAVOURED = 0.62  # of the strip, for the hand of whoever is looking or choosing


def draw_trays(ui: Ui, strip: Rect, sight: Sight) -> dict[tuple[str, str], Rect]:
    """Returns where each side's each card is."""
    orders = sight.orders
    choices = orders.cards if isinstance(orders, Aiming) else ()
    favoured = orders.side if orders and choices else sight.side
    share = 0.5 if favoured is None else FAVOURED if favoured == GOOD else 1 - FAVOURED
    inside, gap = ui.inset(strip, 16, 0), ui.px(14)
    split = inside.x + round(inside.width * share)
    left = inside.move_to(width=split - gap - inside.x)
    right = Rect(split + gap, inside.y, inside.right - split - gap, inside.height)
    places: dict[tuple[str, str], Rect] = {}
    for side, tray in zip(SIDES, (left, right), strict=True):
        places |= _draw_tray(ui, tray, sight, side, choices if side == favoured else ())
    return places


@cached_picture(megabytes=24)
def tabletop(size: tuple[int, int]) -> Surface:
    """Dark oak, in the map's shadow at the top."""
    xs, ys = (np.arange(n, dtype="f4") / size[1] for n in size)
    grain = clouds(xs * 0.04, ys, 0.022, seed=8, octaves=3) * 0.7 + clouds(xs, ys, 0.9, 2, 1) * 0.3
    return to_surface(ramp(grain * fade(-0.02, 0.14, ys)[None], "#120d09", "#241810", "#43301d"))


def _draw_tray(
    ui: Ui, tray: Rect, sight: Sight, side: str, choices: tuple[str, ...]
) -> dict[tuple[str, str], Rect]:
    position = sight.position
    hand, discards = position.hand(side), position.discards[side]
    height = min(tray.height - ui.px(CAPTION + 12), (tray.width / SLOTS - ui.px(3)) / deck.SHAPE)
    size = deck.size_for(height)
    pitch = min((tray.width - size[0]) / (SLOTS - 1), size[0] * 1.2)
    first = Rect((tray.x, tray.y + ui.px(CAPTION)), size)
    slots = {card: float(place) for place, card in enumerate(hand)}
    slots |= {card: SLOTS - len(discards) + place for place, card in enumerate(discards)}
    places = {(side, card): first.move(round(slot * pitch), 0) for card, slot in slots.items()}

    caption = Rect(tray.topleft, (first.width + (SLOTS - 1) * pitch, ui.px(CAPTION)))
    whose = "Your hand" if side == sight.side else f"{labels.SIDE_TITLES[side]}’s hand"
    ui.text(whose, caption, "heading", colour=theme.SIDES[side].text)
    spent = f"Discards: {len(discards)}" if discards else "No discards"
    ui.text(spent, caption, "heading", colour=theme.MUTED, anchor="midright")
    for (_, card), rect in places.items():
        _draw_card(ui, rect, sight, side, card, card in choices)
    return places


def _draw_card(ui: Ui, rect: Rect, sight: Sight, side: str, card: str, is_choice: bool) -> None:
    is_spent = card in sight.position.discards[side]
    lines: list[tuple[str, str]] | list[str] = ["It has been spent."] if is_spent else []
    if is_choice:
        fortunes = odds.outlook(sight.position, side, card)
        lines = tips.against(RIVAL[side], fortunes)
        _draw_fortunes(ui, Rect(rect.x, rect.bottom + ui.px(3), rect.w, ui.px(6)), fortunes)
    is_picked = is_choice and card == sight.picked
    is_hovered = is_choice and ui.pointer is not None and rect.collidepoint(ui.pointer)
    centre = rect.move(0, -ui.px(10 if is_picked else 4 * is_hovered)).center
    is_copy = is_choice and sight.orders and sight.orders.decision.kind == Ask.MAGIC
    if is_picked or is_copy:
        ui.put(faces.halo(rect.size, theme.GOLD if is_picked else theme.REACH), centre)
    picture = deck.spent if is_spent and not is_choice else deck.face
    faces.lay(ui.surface, picture(side, card, rect.size), centre)
    sight.register(ui, rect, labels.of_card(side, card), tips.of_card(side, card, lines))


def _draw_fortunes(ui: Ui, bar: Rect, fortunes: dict[str, odds.Fortune]) -> None:
    """The share of the rival's cards that leads to each outcome, best first."""
    counts = Counter(fortunes.values())
    ends = accumulate(counts[each] for each in odds.COLOURS)
    for end, colour in reversed(list(zip(ends, odds.COLOURS.values(), strict=True))):
        pygame.draw.rect(ui.surface, colour, bar.move_to(width=bar.width * end // len(fortunes)))
