"""The strip across the sky: the cards that Saruman has not shown, and the one that he has laid."""

from functools import partial

import pygame
from pygame import Rect, Vector2

from game.core.cards import RANKS, Rank, card_name, plural
from game.core.events import Event
from game.quest.caradhras.setup import SARUMAN
from game.quest.caradhras.state import Crossing, Phase
from game.quest.caradhras.view import View
from game.ui.caradhras.orders import Orders
from game.ui.cards import faces
from game.ui.cards.playback import Beat
from game.ui.kit import theme
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

BACK = SARUMAN.emblem
SMALL, LAID = (56, 70), (88, 110)  # units
PITCH, WIDTH = 68, 1180


def throne(ui: Ui, strip: Rect) -> Vector2:
    """Where Saruman's token is, and cards come from."""
    return Vector2(strip.centerx - ui.px(WIDTH / 2 - 44), strip.centery - ui.px(8))


def draw_hand(ui: Ui, strip: Rect, view: View, orders: Orders | None) -> None:
    """Anybody could count these, so both seats are shown the same."""
    seat = throne(ui, strip)
    ui.token(SARUMAN.emblem, "evil", seat, 68)
    ui.tag(SARUMAN.name, seat + ui.at(0, 46), theme.EVIL, 16)
    for number, rank in enumerate(RANKS):
        place = Rect((0, 0), ui.at(*SMALL)).move_to(center=seat + ui.at(112 + number * PITCH, 2))
        _draw_rank(ui, place, view, rank, orders)


def _draw_rank(ui: Ui, place: Rect, view: View, rank: Rank, orders: Orders | None) -> None:
    cards, label = view.in_hand(rank), f"Saruman’s {plural(rank)}"
    tip = Tip(label, f"{len(cards)} of 2 not yet shown. Anybody may count them.")
    if orders:
        ui.hotspot(ui.inset(place, -5), label, partial(orders.click_rank, rank), tip=tip)
    else:
        ui.explain(place, tip)
    if not cards:
        pygame.draw.rect(ui.surface, "#66739a", place, max(1, ui.px(1.5)), ui.px(5))
        ui.text(rank, place, "name", colour="#8995ba", anchor="center")
    for depth, card in enumerate(cards):
        is_picked = orders is not None and orders.card == card
        centre = Vector2(place.center) + Vector2(ui.at(6, 5)) * (depth - (len(cards) - 1) / 2)
        centre.y += ui.px(12) if is_picked else 0
        faces.lay(ui.surface, faces.face(card, place.size), centre)
        if is_picked:
            ui.put(faces.halo(place.size, theme.WOUND), centre)
    if view.state.phase is Phase.WALK and (chance := view.chance(rank)):
        ui.tag(f"{chance:.0%}", (place.centerx, place.bottom + ui.px(10)), size=16)


def draw_laid_card(
    ui: Ui, strip: Rect, state: Crossing, beat: Beat[Crossing] | None, turned: Event | None
) -> None:
    """Face down, being turned, or as it was last `turned`."""
    size, kind = ui.at(*LAID), beat.event.kind if beat else ""
    slot = Rect((0, 0), size).move_to(center=(strip.centerx + ui.px(WIDTH / 2 - 62), strip.centery))
    reverse, centre = faces.back(size, BACK), Vector2(slot.center)
    pygame.draw.rect(ui.surface, "#66739a", slot, max(1, ui.px(1.5)), ui.px(7))
    if beat and kind == "laid":
        faces.lay(ui.surface, reverse, throne(ui, strip).lerp(centre, beat.part()), ui.px(8))
    elif beat and kind == "revealed":
        large = ui.at(LAID[0] * 1.8, LAID[1] * 1.8)
        front, out = faces.face(beat.event["card"], large), beat.part(0, 0.2) - beat.part(0.85, 1)
        picture = faces.turning(front, faces.back(large, BACK), beat.part(0.12, 0.36))
        picture = pygame.transform.smoothscale_by(picture, (1 + 0.8 * out) / 1.8)
        faces.lay(ui.surface, picture, centre + Vector2(ui.at(-20, 54)) * out, ui.px(14) * out)
    elif state.phase is Phase.WALK or state.at_risk:
        faces.lay(ui.surface, reverse, centre)
        known = f"It is the {card_name(state.laid)}." if state.laid else "Only Saruman knows it."
        ui.explain(slot, Tip("The hidden card", known))
        if state.laid:
            ui.put(faces.face(state.laid, ui.at(*SMALL)), centre + ui.at(26, 26))
    elif turned:
        faces.lay(ui.surface, faces.face(turned["card"], size), centre)
        ui.tag("Last struck", (slot.centerx, slot.bottom - ui.px(4)), size=16)
