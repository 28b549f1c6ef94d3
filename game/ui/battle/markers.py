"""What the scenario's rules put on the table: exits, ways in, counters and labels."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import dist

import shapely
from pygame import Rect, Vector2
from shapely.geometry.base import BaseGeometry

from game.battle.field import Field
from game.battle.rule import Marker
from game.battle.rules.arrival import Entrance
from game.battle.rules.limits import Sanctuary
from game.battle.rules.objects import COUNTER, Objects
from game.core.words import sentence
from game.table.units import Point
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.battle.symbols import side_of
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.tokens import counter
from game.ui.kit.tooltips import Tip

LABELS_FROM = 18  # units to the inch


def markers_of(field: Field) -> list[Marker]:
    return field.recall("markers", field.markers)


def draw_markers(
    ui: Canvas, camera: Camera, field: Field, spots: Mapping[str, Point], labelled: bool = True
) -> list[Rect]:
    """Returns where the labels are. Those of terrain are left out unless it is to be `labelled`.
    `spots` are where the models stand, including any that are being placed."""
    labels: list[Rect] = []
    tokens: list[Rect] = []
    for each, at in spots.items():
        across = 2 * field[each].base.radius * camera.ppi + ui.px(12)
        tokens.append(Rect(0, 0, across, across).move_to(center=camera.to_screen(at)))
    for rule in (each for each in field.scenario.rules if isinstance(each, Sanctuary)):
        _draw_dashed(ui, camera, rule.zone.geometry().boundary, theme.REACH, 2)
    for (way, side), coming in field.recall("ways in", lambda: _ways_in(field)).items():
        colour = theme.SIDES[side].text
        _draw_dashed(ui, camera, way, colour, 3)
        if absent := tuple(each for each in coming if each not in spots):
            words = sentence(
                f"{len(absent) if absent[2:] else field.scenario.names(absent)} to come"
            )
            labels += _label_way_in(ui, camera, way, words, colour, [*tokens, *labels])
    for marker in markers_of(field):
        west, south, east, north = marker.shape.bounds
        x, y = camera.to_screen(((west + east) / 2, south))
        if marker.exit_for:
            labels.append(_draw_exit(ui, camera, marker.shape, marker.label, [*tokens, *labels]))
        elif marker.icon:
            draw_counter(ui, camera, marker.icon, ((west + east) / 2, (south + north) / 2), 1.3)
            labels.append(ui.tag(marker.label, (x, y + ui.px(22)), theme.GOLD, 16))
        elif labelled and not marker.veil and camera.zoom > LABELS_FROM:
            labels.append(ui.tag(marker.label, (x, y + ui.px(44)), size=16))
    for thing in field.state.things.values():
        if not thing.bearer:
            draw_counter(ui, camera, thing.icon, thing.at)
    return labels


def draw_counter(ui: Canvas, camera: Camera, icon: str, at: Point, scale: float = 0.85) -> None:
    across = max(2 * COUNTER * camera.ppi, ui.px(24)) * scale
    ui.put(counter(icon, round(across)), camera.to_screen(at))


def explain_counter(field: Field, at: Point) -> Tip | None:
    """Of whatever counter lies at a point."""
    for rule in (each for each in field.scenario.rules if isinstance(each, Objects)):
        lying = (thing for thing in rule.things(field) if not thing.bearer)
        names = [thing.name for thing in lying if dist(thing.at, at) <= COUNTER]
        names += [
            each.label for each in rule.markers(field) if each.shape.covers(shapely.Point(at))
        ]
        if names:
            return Tip(sentence(names[0]), rule.explain(field.scenario))
    return None


def _ways_in(field: Field) -> dict[tuple[BaseGeometry, str], list[str]]:
    """Who is still to come on, by the line that they come on at and their side."""
    ways: dict[tuple[BaseGeometry, str], list[str]] = {}
    for rule in (each for each in field.scenario.rules if isinstance(each, Entrance)):
        for model in rule.waiting(field):
            for line in rule.lines(field):
                ways.setdefault((line, side_of(model)), []).append(model.id)
    return ways


def _draw_dashed(ui: Canvas, camera: Camera, line: BaseGeometry, colour: str, width: float) -> None:
    for part in shapely.get_parts(line):
        for start, end in pairwise(shapely.get_coordinates(part).tolist()):
            ink.dashes(ui, camera, start, end, colour, width)


def _label_way_in(
    ui: Canvas, camera: Camera, way: BaseGeometry, words: str, colour: str, taken: Sequence[Rect]
) -> list[Rect]:
    """On whatever part of it is in view and free, or else beside it."""
    clear = camera.layout.clear
    west, north = camera.to_table(clear.topleft)
    east, south = camera.to_table(clear.bottomright)
    in_view = way.intersection(shapely.box(west, south, east, north))
    if not in_view.length:
        return []
    tag = Rect(0, 0, ui.text_width(words, "tag", size=16) + ui.px(20), ui.px(24))
    along = (in_view.interpolate(n / 8, normalized=True) for n in (4, 3, 5, 2, 6, 1, 7, 0, 8))
    room = ui.inset(clear, 16)
    places = [tag.move_to(center=camera.to_screen(at.coords[0])).clamp(room) for at in along]
    return [ui.tag(words, _freest(places, room, taken).center, colour, 16)]


def _freest(places: Sequence[Rect], room: Rect, taken: Sequence[Rect]) -> Rect:
    """The first place that hides nothing, or else the nearest such place above or below it."""
    first = places[0]
    steps = (way * n * first.height for n in range(1, 9) for way in (1, -1))
    tried = [*places, *(first.move(0, step).clamp(room) for step in steps)]
    return min(tried, key=lambda place: len(place.collidelistall(taken)))


def _draw_exit(
    ui: Canvas, camera: Camera, edge: BaseGeometry, label: str, taken: Sequence[Rect]
) -> Rect:
    clear = camera.layout.clear
    ink.line(ui, camera, shapely.get_coordinates(edge).tolist(), theme.GOLD, 3)
    middle = shapely.Point(camera.to_table((clear.centerx, clear.centery + ui.px(150))))
    x, y = camera.to_screen(shapely.shortest_line(edge, middle).coords[0])
    half = ui.text_width(label, "tag") / 2 / ui.scale + 36
    room = ui.inset(clear, half, 30)
    place = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
    wished = Rect(0, 0, ui.text_width(label, "tag") + ui.px(20), ui.px(26)).move_to(center=place)
    tag = ui.tag(label, _freest([wished], ui.inset(clear, 16), taken).center, theme.GOLD)
    if (towards := Vector2(x, y) - place).length() > ui.px(half + 10):  # the edge is out of sight
        ink.arrowhead(ui, tag.inflate(ui.px(26), ui.px(26)), towards, theme.GOLD)
    return tag
