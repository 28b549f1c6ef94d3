"""The map, with its lights and its pieces."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface, Vector2
from pygame.transform import rotozoom, smoothscale

from game.confrontation.characters import Who, person
from game.confrontation.position import UNSEEN, Marked
from game.confrontation.regions import GOOD, REGIONS
from game.ui.confrontation import labels, standees, stands, tips
from game.ui.confrontation.aiming import FIGHT
from game.ui.confrontation.chart import Chart
from game.ui.confrontation.landscape import landscape, region_title
from game.ui.confrontation.lights import draw_arrow, light_region
from game.ui.confrontation.sight import Sight
from game.ui.confrontation.stands import Stand
from game.ui.kit import theme
from game.ui.kit.gestures import Position as Pixel
from game.ui.kit.pixels import Place
from game.ui.kit.tokens import badge
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

RAISED, MOVING = 7, 0.7  # units for a picked piece; the share of a beat in which pieces move
MARK = 25  # units across
PICKED, CAN_MOVE = "#8fe6ff", "#fff8e0"


class Board:
    def __init__(self, chart: Chart, sight: Sight, dragged_to: Pixel | None = None) -> None:
        self.chart, self.sight, self._dragged_to = chart, sight, dragged_to
        self.stands = stands.at_rest(chart, sight.position, sight.annals.delver)
        if beat := sight.beat:
            before = stands.at_rest(chart, beat.before, sight.annals.delver_before)
            self.stands = list(stands.in_motion(before, self.stands, beat.part(0, MOVING)))

    def piece_at(self, pixel: Place) -> Stand | None:
        return next((s for s in reversed(self.stands) if self._box(s).collidepoint(pixel)), None)

    def draw(self, ui: Ui) -> None:
        chart, sight = self.chart, self.sight
        ui.surface.blit(landscape(chart.size), chart.rect)
        lights = sight.orders.lights if sight.orders else {}
        if (battle := sight.position.battle) and not sight.position.victor:
            light_region(ui.surface, chart, battle.region, FIGHT, hatched=True)
        for region, light in lights.items():
            light_region(ui.surface, chart, region, light.colour, light.is_attack)
        for region in REGIONS:
            plate = chart.box(chart.nameplate(region), 130, 22)
            tip = partial(tips.of_region, region)
            sight.register(ui, plate, region_title(region), tip, on_hover_only=True)
        if not lights:
            self._draw_trail(ui)
        shown = sorted(map(self._as_handled, self.stands), key=lambda s: (s.lift > 0, s.foot.y))
        for stand in (each for each in shown if not each.toppled):
            ui.put(standees.shadow(chart.scale), chart.pixel(stand.foot))
        for stand in shown:
            self._draw_piece(ui, stand)
        for region, light in lights.items():
            top = chart.outlines[region].bounds[1] + 10
            ui.tag(light.words, chart.pixel((chart.centre(region).x, top)), light.colour, 17)

    def _draw_trail(self, ui: Ui) -> None:
        for move in self.sight.annals.trail:
            start, end = (self.chart.centre(move[each]) for each in ("from", "to"))
            if start != end:
                clear = (end - start).normalize() * 44
                colour = theme.SIDES[move["side"]].banner
                draw_arrow(ui.surface, self.chart, start + clear * 0.4, end - clear * 1.2, colour)

    def _as_handled(self, stand: Stand) -> Stand:
        if stand.piece != self.sight.picked:
            return stand
        if self._dragged_to:
            held = (Vector2(self._dragged_to) - self.chart.rect.center) / self.chart.scale
            stand = replace(stand, foot=held + Vector2(0, standees.HEIGHT / 2))
        return replace(stand, lift=RAISED)

    def _box(self, stand: Stand) -> Rect:
        middle = stand.foot - (0, stand.lift + standees.HEIGHT * 0.44)
        return self.chart.box(middle, standees.WIDTH, standees.HEIGHT)

    def _draw_piece(self, ui: Ui, stand: Stand) -> None:
        sight, scale, box = self.sight, self.chart.scale, self._box(stand)
        picture = standees.standee(stand.side, stand.piece, scale)
        if stand.toppled:
            ui.put(_toppling(picture, stand), box.move(0, stand.toppled * box.h / 4).center)
            return
        if colour := self._aura(stand):
            ui.put(standees.aura(stand.side, scale, colour), box.center)
        if stand.breadth < 1:
            picture = smoothscale(picture, (max(2, picture.width * stand.breadth), picture.height))
        ui.put(picture, box.center)
        for place, mark in enumerate(self._marks(stand)):
            ui.put(mark, box.topright + Vector2(-12, 14 + MARK * place) * scale)
        if not (self._dragged_to and stand.piece == sight.picked):
            label = labels.of_piece(stand.piece, stand.region)
            sight.register(ui, box, label, partial(self._tip, stand))

    def _aura(self, stand: Stand) -> str:
        orders, battle = self.sight.orders, self.sight.position.battle
        if orders and stand.piece == orders.picked:
            return PICKED
        if orders and orders.can_choose(stand):
            return CAN_MOVE
        return theme.GOLD if battle and stand.piece in battle.fighters.values() else ""

    def _marks(self, stand: Stand) -> Iterator[Surface]:
        position, pixels = self.sight.position, round(MARK * self.chart.scale)
        if stand.piece in position.face_up:
            yield standees.open_eye(pixels)
        if person(stand.piece) == position.bearer == Who.SAM:
            yield badge("ring", pixels)
        if position.compelled == Marked(stand.region, stand.piece) and not stand.twin:
            yield badge("crown", pixels)

    def _tip(self, stand: Stand) -> Tip:
        if stand.piece != UNSEEN:
            return tips.of_character(self.sight.position, stand.piece)
        return tips.of_hidden(self.sight.annals.suspects(stand.side).get(stand.region, frozenset()))


def _toppling(picture: Surface, stand: Stand) -> Surface:
    backward = 1 if stand.side == GOOD else -1
    fallen = rotozoom(picture, backward * 80 * stand.toppled, 1)
    fallen.set_alpha(round(255 * (1 - stand.toppled**3)))
    return fallen
