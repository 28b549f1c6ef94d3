"""The map in play: its pieces, the places that are lit, and the way to the one pointed at."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import shapely
from pygame import Rect, Vector2

from game.ui.cards.playback import Beat
from game.ui.journey import shapes
from game.ui.kit import theme
from game.ui.kit.pixels import glow
from game.ui.kit.tokens import badge, numeral, token
from game.ui.kit.tooltips import Tip, draw_tip
from game.ui.kit.ui import Ui
from game.ui.war_of_the_ring import pieces, tips
from game.ui.war_of_the_ring.camera import Camera
from game.ui.war_of_the_ring.chart import caption_size, chart_of
from game.ui.war_of_the_ring.controls import Controls, Stop
from game.ui.war_of_the_ring.landscape import caption, draw_name, growth, landscape
from game.ui.war_of_the_ring.marks import banner
from game.ui.war_of_the_ring.orders import Orders
from game.ui.war_of_the_ring.pieces import CAPTIVE, FIGURE, HOST, PARTY, SERVANT, Piece
from game.war_of_the_ring.hosts import strength
from game.war_of_the_ring.names import EVIL
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.state import World

TOKEN, PITCH, WIDEST_ROW, RAISED = 33, 33, 104, 22  # units
LIT = "#0b6f9c"


@dataclass
class Board:
    """One frame of it."""

    ui: Ui
    realm: Realm
    camera: Camera
    controls: Controls
    orders: Orders | None
    beat: Beat[World] | None
    click_place: Callable[[str], object]
    click_piece: Callable[[Piece], object]

    def __post_init__(self) -> None:
        view, scale = self.camera.view, self.ui.scale
        size = round(view.width / scale), round(view.height / scale)
        self.chart = chart_of(self.realm.atlas, size)
        self.step = self.orders.step if self.orders else None
        self.lights = self.step.lights() if self.step else {}
        self._spread, self._origin = scale * self.camera.zoom, self.camera.origin

    def pixel(self, point: Vector2) -> Vector2:
        return self._origin + point * self._spread

    def at(self, place: str) -> Vector2:
        return self.pixel(self.chart.at[place])

    def draw(self, pointed: str) -> None:
        ui, camera = self.ui, self.camera
        with ui.clipped(camera.view):
            ui.surface.fill(theme.BACKDROP)
            ui.surface.blit(landscape(self.chart, ui.scale, camera.zoom), self._origin)
            with ui.magnified(growth(camera.zoom)):
                self._draw_signs()
                self._draw_way(self.lights[pointed][1] if pointed in self.lights else ())
                for place in self.chart.at:
                    self._draw_place(place, place == pointed)
                self._draw_pieces()

    def draw_prospect(self, place: str) -> None:
        if self.step and place in self.lights and (found := self.step.prospect(place)):
            tip = Tip(f"{self.realm.atlas.places[place].title}: {found.headline}", "", found.lines)
            draw_tip(self.ui, Rect(self._clear_of_the_way(place), (0, 0)), tip)

    def _clear_of_the_way(self, place: str) -> Vector2:
        """Beside a place, on the far side from where the way to it starts if there is room."""
        at, way, aside = self.at(place), self.lights[place][1], self.ui.px(235)
        room = self.ui.surface.get_rect().inflate(-4 * aside * 0.9, 0)
        from_the_east = bool(way) and self.at(way[0]).x > at.x
        goes_west = at.x > room.right or (from_the_east and at.x > room.left)
        return at + Vector2(-aside if goes_west else aside, -self.ui.px(60))

    def _draw_signs(self) -> None:
        ui, now = self.ui, self.realm.open
        if now.eye in self.chart.captions and not now.has_returned:
            at, name = self.pixel(self.chart.captions[now.eye]), caption(self.chart, now.eye)
            ui.put(glow(ui.px(170), "#ff4a14", 0.4), at)
            plate, size = ui.inset(Rect(at, (0, 0)), 0, -14), caption_size(name)
            plate.inflate_ip(ui.text_width(name, "name", size=size) + ui.px(46), 0)
            ui.plate(plate, "#3a0f0a", "#ff9a4a", radius=99, shadow=0.4)
            room = plate.inflate(-ui.px(40), 0).move(ui.px(11), 0)
            ui.text(name, room, "name", size=size, colour="#ffc98a", anchor="center", shrink=True)
            ui.icon("burning-eye", (plate.x + ui.px(17), plate.centery), 22, "#ff9a4a")
            ui.explain(plate, tips.EYE)
        if self.beat and (place := self.beat.event.get("place")) in self.chart.at:
            ui.put(glow(ui.px(130), "#fff2b0", 0.8), self.at(place))
            ui.dot(self.at(place), 24 + 22 * self.beat.part(), theme.WAX, 3)
            draw_name(ui.surface, self.realm.atlas.places[place], self.at(place), ui.scale)

    def _draw_way(self, way: Sequence[str]) -> None:
        for here, there in pairwise(way):
            if there in self.realm.atlas.links[here]:
                line = self.chart.road(here, there)
            else:
                start, end = self.chart.at[here], self.chart.at[there]
                line = shapes.curve([start, start.lerp(end, 0.5) - Vector2(0, 70), end])
            self._dots(line)

    def _dots(self, line: shapely.LineString) -> None:
        for radius, colour in ((5.5, theme.WHITE), (3.8, LIT)):
            for point in shapes.along(line, 9 / growth(self.camera.zoom)):
                self.ui.dot(self.pixel(point), radius, colour)

    def _draw_place(self, place: str, is_pointed_at: bool) -> None:
        ui, realm, at = self.ui, self.realm, self.at(place)
        if place in self.lights:
            ui.put(glow(ui.px(96), "#5fd0ff", 0.6), at)
            ui.dot(at, 27 if is_pointed_at else 24, theme.WHITE, 11 if is_pointed_at else 8)
            ui.dot(at, 22.5, LIT, 5)
            draw_name(ui.surface, realm.atlas.places[place], at, ui.scale)
            if cost := self.lights[place][0]:
                ui.put(numeral(cost, ui.px(22), theme.WHITE, LIT), at + ui.at(-26, 0))
        walls = realm.atlas.places[place].walls
        if place in realm.objectives and realm.has_fallen(place):
            ui.put(badge("tower-fall", ui.px(30), theme.EVIL), at)
        for number in range(walls if place in realm.open.walls else 0):
            stone = Rect(at + ui.at(17, 7 - 9 * number), ui.at(14, 8))
            is_whole = number < realm.open.walls[place]
            ui.plate(stone, "#f4f1e6" if is_whole else theme.WAX, theme.INK, radius=1)
        if place == realm.open.ring_at:
            ui.put(glow(ui.px(90), "#ffd24a", 0.9), at)
            ui.put(badge("ring", ui.px(26)), at + ui.at(30, 4))
        is_lit, spot = place in self.lights, Rect(at - ui.at(32, 16), ui.at(64, 50))
        has_odds = is_pointed_at and is_lit and self.step and self.step.prospect(place)
        tip = "" if has_odds else partial(tips.of_place, realm, place)
        title, click = realm.atlas.places[place].title, partial(self.click_place, place)
        stop = Stop(spot, click, tip, place, is_aside=not is_lit)
        self.controls.on_map(ui, title, stop, is_lit or not self.step)

    def _draw_pieces(self) -> None:
        """A row above each place, in which the Dark Power's figures make one stack."""
        rows: dict[tuple[str, str], dict[object, list[Piece]]] = {}
        for piece in pieces.everything(self.realm):
            region = "" if piece.place else self.realm.open.reports[piece.key].region
            heap = piece.kind if piece.kind in (FIGURE, CAPTIVE) else piece
            rows.setdefault((piece.place, region), {}).setdefault(heap, []).append(piece)
        for (place, region), stacks in rows.items():
            centre = self.chart.at[place] if place else self.chart.captions[region]
            pitch, rise = min(PITCH, WIDEST_ROW / len(stacks)), -RAISED if place else 28
            for number, stack in enumerate(stacks.values()):
                offset = self.ui.at((number - (len(stacks) - 1) / 2) * pitch, rise)
                self._draw_stack(stack, self.pixel(centre) + offset)

    def _still_to_go(self, piece: Piece) -> Vector2 | None:
        """From its place, if it is on its way there."""
        if not self.beat or (event := self.beat.event).get("to") != piece.place:
            return None
        is_host = piece.kind == HOST and event.kind == "marched" and event["side"] == piece.side
        if not (is_host or piece.key in (event.get("party"), *event.get("figures", ()))):
            return None
        return (self.at(event["from"]) - self.at(piece.place)) * (1 - self.beat.part())

    def _draw_stack(self, stack: list[Piece], at: Vector2) -> None:
        ui, realm, orders = self.ui, self.realm, self.orders
        picked = next((p for p in stack if orders and p.is_same(orders.picked)), None)
        ready = [p for p in stack if orders and orders.can_move(p)]
        top = picked or (ready or stack)[0]
        for piece in stack:
            if offset := self._still_to_go(piece):
                self._draw_piece(piece, at + offset)
                stack = [each for each in stack if each != piece]
                top = stack[0] if stack else top
                break
        if not stack:
            return
        is_spent = bool(orders and top.kind == FIGURE and orders.move_of(top) and not ready)
        for depth in range(min(2, len(stack) - 1), 0, -1):
            self._draw_piece(stack[depth], at + ui.at(-3 * depth, -2 * depth), is_dim=True)
        self._draw_piece(top, at, picked is not None, is_spent)
        if stack[1:]:
            colour = theme.SIDES[top.side].text
            ui.put(numeral(str(len(stack)), ui.px(19), colour), at + ui.at(13, -11))
        following = ready[(ready.index(top) + 1) % len(ready)] if picked in ready else top
        tip = tips.of_piece(realm, top)
        if stack[1:]:
            tip = Tip(
                tip.title, tip.body, (*tip.lines, f"Here: {realm.name(*(p.key for p in stack))}.")
            )
        spot, click = ui.inset(Rect(at, (0, 0)), -15), partial(self.click_piece, following)
        is_stop = bool(ready and orders and not orders.step)
        is_a_goal = top.place in self.lights and not (orders and orders.would_pick(top))
        stop = Stop(spot, click, "", top.place) if is_a_goal else Stop(spot, click, tip)
        self.controls.on_map(ui, f"{top.title(realm)} on the map", stop, is_stop)

    def _draw_piece(
        self, piece: Piece, at: Vector2, is_picked: bool = False, is_dim: bool = False
    ) -> None:
        ui, realm, emblem = self.ui, self.realm, piece.emblem(self.realm)
        if piece.kind == HOST:
            ui.put(glow(ui.px(76), "#ffe08a", 0.9 * is_picked, 0.3), at)
            number = strength(realm.host(piece.side, piece.place))
            ui.put(banner(piece.side, emblem, number, ui.px(44), is_picked), at)
        elif piece.kind == SERVANT:
            ui.put(badge(emblem, ui.px(27), "#d9b8f0"), at)
        else:
            size = ui.px(TOKEN + 4 * (piece.side == EVIL))
            ui.put(
                token(emblem, piece.side, size, dim=is_dim, selected=is_picked, symbol=False), at
            )
        if piece.kind == PARTY and piece.key in realm.lore.letters:
            ui.put(numeral(piece.key, ui.px(20), theme.GOLD, "#1c4d94"), at + ui.at(13, -12))
        if piece.kind == CAPTIVE or piece.key == realm.open.carrier:
            sign = "crossed-chains" if piece.kind == CAPTIVE else "ring"
            ui.put(badge(sign, ui.px(20)), at + ui.at(-13, -11))
