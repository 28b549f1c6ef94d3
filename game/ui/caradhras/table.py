"""Drawing the pass: its cards, its drifts and the Fellowship, as the events have told them."""

from functools import partial
from math import pi, sin

import pygame
from pygame import Rect, Vector2

from game.core.cards import card_name, plural, rank_of
from game.core.words import counted
from game.quest.caradhras.state import Crossing, Phase
from game.quest.caradhras.trail import EAST, WEST, Spot
from game.quest.caradhras.view import View
from game.ui.caradhras import snow
from game.ui.caradhras.ground import Ground, Stand
from game.ui.caradhras.orders import Orders, Walking
from game.ui.caradhras.saruman import BACK
from game.ui.cards import faces
from game.ui.cards.playback import Beat
from game.ui.kit import theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.tokens import token
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

ENDS = {WEST: "Hollin", EAST: "Safety"}


class Table:
    """One frame's picture. Without `orders` it takes no input."""

    def __init__(
        self, ui: Ui, ground: Ground, view: View, beat: Beat[Crossing] | None, orders: Orders | None
    ) -> None:
        self.ui, self.ground, self.view, self.beat, self.orders = ui, ground, view, beat, orders
        self.showing = beat.event.kind if beat else ""
        self.lit = orders.open_spots if orders else []

    def draw(self, deck: Vector2, sky: int) -> None:
        """Cards are dealt from `deck`, and avalanches fall from the height `sky`."""
        for end in ENDS:
            self._draw_end(end)
        if self.beat and self.showing == "dealt":
            self._draw_deal(self.beat, deck)
        else:
            for spot in self.view.state.cards:
                self._draw_card(spot)
        self._draw_advice()
        self._draw_fellowship()
        if self.beat:
            self._draw_falling_snow(self.beat, sky)

    def _hotspot(self, spot: Spot, label: str) -> bool:
        rect, tip = self.ground.rects[spot], partial(self._about, spot)
        if self.orders:
            return self.ui.hotspot(rect, label, partial(self.orders.click_spot, spot), tip=tip)
        self.ui.explain(rect, tip)
        return False

    def _draw_end(self, end: Spot) -> None:
        ui, rect = self.ui, self.ground.rects[end]
        is_hovered = self._hotspot(end, ENDS[end])
        ui.surface.blit(_hollow(rect.size, ui.px(14), end in self.lit), rect)
        if end in self.lit:
            colour = theme.WHITE if is_hovered else theme.GOLD
            pygame.draw.rect(ui.surface, colour, rect, ui.px(4), ui.px(14))
        words = "Safety ›" if end == EAST else ENDS[end]
        ui.tag(words, (rect.centerx, rect.y + ui.px(22)), theme.GOLD if end == EAST else theme.TEXT)

    def _draw_deal(self, beat: Beat[Crossing], deck: Vector2) -> None:
        size, cards = self.ground.card_size, self.view.state.cards
        for number, (spot, card) in enumerate(cards.items()):
            start = 0.62 * number / len(cards)
            if flown := beat.part(start, start + 0.2):
                turned = beat.part(start + 0.2, start + 0.38)
                picture = faces.turning(faces.face(card, size), faces.back(size, BACK), turned)
                at = deck.lerp(self.ground.rects[spot].center, flown)
                faces.lay(self.ui.surface, picture, at, (1 - flown) * self.ui.px(16))

    def _draw_card(self, spot: Spot) -> None:
        ui, state, size = self.ui, self.view.state, self.ground.card_size
        rect, card = self.ground.rects[spot], state.cards[spot]
        is_hovered = self._hotspot(spot, card_name(card))
        faces.lay(ui.surface, faces.face(card, size), rect.center)
        if spot in state.buried:
            self._draw_drift(spot)
            return
        if colour := self._ring(spot, is_hovered):
            ui.put(faces.halo(size, colour), rect.center)
        elif self.lit:
            ui.surface.blit(_shade(size), rect)
        self._draw_chance(spot, rect)

    def _draw_drift(self, spot: Spot) -> None:
        seed = self.view.trail.spots.index(spot) * 3
        heap = snow.drift(self.ground.card_size, seed)
        if self.beat and self.showing == "avalanche" and self.beat.event["spot"] == spot:
            heap = heap.copy()
            heap.set_alpha(round(255 * self.beat.part(0.35, 0.6)))
        self.ui.put(heap, self.ground.rects[spot].center)

    def _ring(self, spot: Spot, is_hovered: bool) -> str:
        state = self.view.state
        if self.orders and spot in self.lit:
            if is_hovered:
                return theme.WHITE
            if spot == self.orders.advised:
                return theme.GOLD
            return theme.WOUND if self.orders.card else theme.REACH
        if state.phase is Phase.REVEAL and not state.at_risk:
            return theme.WOUND if self.view.rank_at(spot) == rank_of(state.played[-1]) else ""
        return ""

    def _draw_chance(self, spot: Spot, rect: Rect) -> None:
        view, ui, rank = self.view, self.ui, self.view.rank_at(spot)
        if not view.in_hand(rank):
            words, colour = "safe", theme.FATE
        elif view.state.phase is Phase.WALK and (spot in self.lit or view.on(spot)):
            words, colour = f"{view.chance(rank):.0%}", theme.TEXT
        else:
            return
        ui.tag(words, (rect.right - ui.px(16), rect.y + ui.px(17)), colour, 16)

    def _draw_advice(self) -> None:
        """A dotted way from the selection to the suggested card."""
        if not (isinstance(self.orders, Walking) and self.orders.advised and not self.beat):
            return
        start = self.ground.stands(self.view.state)[self.orders.selected[0]][0]
        end = Vector2(self.ground.rects[self.orders.advised].center) + self.ui.at(0, 18)
        dots = max(2, round(start.distance_to(end) / self.ui.px(16)))
        for number in range(dots + 1):
            at, radius = start.lerp(end, number / dots), 8 if number == dots else 3.5
            self.ui.dot(at, radius + 1.5, theme.ON_GOLD)
            self.ui.dot(at, radius, theme.GOLD)

    def _draw_fellowship(self) -> None:
        ui, state, orders = self.ui, self.view.state, self.orders
        selected = orders.selected if orders else []
        stands, actor = self._stands(), self.beat and self.beat.event.get("figure")
        for name in sorted(stands, key=lambda name: (name == actor, name in selected)):
            (centre, across), walker = stands[name], state.walkers[name]
            member = self.view.member(name)
            is_done = walker.has_moved and state.phase is Phase.WALK and not walker.has_crossed
            picture = token(
                member.emblem,
                "good",
                round(across),
                wounds=(walker.wounds, member.wounds),
                dim=is_done and name != actor and bool(self.view.yet_to_move),
                selected=name in selected,
                symbol=False,
            )
            if walker.is_lost and self.beat:
                picture = picture.copy()
                picture.set_alpha(round(255 * (1 - self.beat.part(0.3, 1))))
            ui.put(picture, centre)
            place = Rect(0, 0, across, across).move_to(center=centre)
            tip = Tip(member.name, f"{counted(walker.wounds, 'Wound')} left, of {member.wounds}.")
            if isinstance(orders, Walking) and name in orders.view.yet_to_move:
                ui.hotspot(place, member.name, partial(orders.click_member, name), tip=tip)
            else:
                ui.explain(place, tip)
            if self.beat and name == actor and self.showing != "stepped":
                words = "Unhurt" if self.showing == "spared" else "−1" if walker.wounds else "Lost"
                rise = across * (0.5 + 0.5 * self.beat.part())
                ui.tag(words, centre - (0, rise), theme.EVIL, 22)

    def _stands(self) -> dict[str, Stand]:
        """Everybody slides from where they stood before this beat, to make room if need be."""
        after, beat = self.ground.stands(self.view.state), self.beat
        if not beat:
            return after
        stands, t = {}, beat.part()
        for name, (start, was) in self.ground.stands(beat.before).items():
            end, across = after.get(name, (start, was))
            at = start.lerp(end, t)
            if name == beat.event.get("figure") and self.showing == "stepped":
                if len(path := beat.event["path"]) > 2:  # a curve through the card in between
                    bend = Vector2(self.ground.rects[path[1]].center) - start.lerp(end, 0.5)
                    at += bend * sin(pi * t)
                at.y -= sin(pi * t) * across * 0.25
            elif name == beat.event.get("figure"):
                at.x += sin(beat.progress * 30) * (1 - t) * across * 0.14
            stands[name] = at, was + (across - was) * t
        return stands

    def _draw_falling_snow(self, beat: Beat[Crossing], sky: int) -> None:
        surface, width = self.ui.surface, self.ground.card_size[0]
        if beat.is_still:
            return
        if self.showing == "avalanche":
            x, y = self.ground.rects[beat.event["spot"]].center
            snow.draw_slide(surface, (x + width * 0.6, sky), (x, y), width * 1.6, beat.progress)
        elif self.showing == "revealed":
            for spot in beat.event["spots"]:
                x, y = self.ground.rects[spot].center
                above = x + width * 0.3, y - width * 1.3
                snow.draw_slide(surface, above, (x, y), width, (beat.progress - 0.4) / 0.6)

    def _about(self, spot: Spot) -> Tip:
        view, rank = self.view, self.view.rank_at(spot)
        if rank is None:
            needed = f"{view.board.to_cross} must get here. It is one step from the last column."
            return Tip(ENDS[spot], needed if spot == EAST else "The Fellowship sets out from here.")
        title = card_name(view.state.cards[spot])
        if spot in view.state.buried:
            return Tip(title, "Buried. Nobody can stand on it or cross it.")
        lines: list[str | tuple[str, str]] = [
            (f"{plural(rank)} that Saruman has not shown", str(len(view.in_hand(rank))))
        ]
        if rank in view.state.at_risk:
            lines.append(("Chance of a hit", f"{view.chance(rank):.0%}"))
            lines.append("That is if he chose blindly among the cards that could hit somebody.")
        return Tip(title, lines=lines)


@cached_picture(megabytes=8)
def _hollow(size: tuple[int, int], radius: int, is_lit: bool) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    colour = (255, 226, 150, 70) if is_lit else (10, 18, 40, 70)
    pygame.draw.rect(picture, colour, picture.get_rect(), border_radius=radius)
    return picture


@cached_picture(megabytes=2)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    radius = round(size[1] * faces.CORNER)
    pygame.draw.rect(picture, (16, 26, 70, 56), picture.get_rect(), border_radius=radius)
    return picture
