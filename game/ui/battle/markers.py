"""What the scenario's rules put on the table: exits, ways in, counters and labels."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

import shapely
from pygame import Rect, Vector2
from shapely.geometry.base import BaseGeometry

from game.battle.field import Field
from game.battle.rule import Marker
from game.battle.rules.arrival import Entrance
from game.battle.rules.exits import edge_line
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


def draw_markers(ui: Canvas, camera: Camera, field: Field, labelled: bool = True) -> list[Rect]:
    """Returns where the labels are. Those of terrain are left out unless it is to be `labelled`."""
    labels = []
    for rule in (each for each in field.scenario.rules if isinstance(each, Sanctuary)):
        _draw_dashed(ui, camera, rule.zone.geometry().boundary, theme.REACH, 2)
    for way, words, side in field.recall("ways in", lambda: list(_ways_in(field))):
        labels += _draw_way_in(ui, camera, field, way, words, theme.SIDES[side].text)
    for marker in markers_of(field):
        west, south, east, north = marker.shape.bounds
        x, y = camera.to_screen(((west + east) / 2, south))
        if marker.exit_for:
            labels.append(_draw_exit(ui, camera, marker.shape, marker.label))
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


def _ways_in(field: Field) -> Iterator[tuple[BaseGeometry, str, str]]:
    """Each line at which somebody is still to come on, with its label and their side."""
    ways: dict[tuple[BaseGeometry, str], list[str]] = {}
    for rule in (each for each in field.scenario.rules if isinstance(each, Entrance)):
        for model in rule.waiting(field):
            for line in _lines(field, rule):
                ways.setdefault((line, side_of(model)), []).append(model.id)
    for (line, side), coming in ways.items():
        who = len(coming) if coming[2:] else field.scenario.names(tuple(coming))
        yield line, sentence(f"{who} to come"), side


def _lines(field: Field, rule: Entrance) -> list[BaseGeometry]:
    if rule.touching:
        return [field.terrain[rule.touching].polygon.exterior]
    if rule.door:
        return [shapely.LineString(rule.door)]
    edges = [edge_line(area, edge) for area in field.terrain.areas for edge in rule.edges]
    lines = (edge.intersection(rule.inside.geometry()) if rule.inside else edge for edge in edges)
    return [line for line in lines if line.length]


def _draw_dashed(ui: Canvas, camera: Camera, line: BaseGeometry, colour: str, width: float) -> None:
    for part in shapely.get_parts(line):
        for start, end in pairwise(shapely.get_coordinates(part).tolist()):
            ink.dashes(ui, camera, start, end, colour, width)


def _draw_way_in(
    ui: Canvas, camera: Camera, field: Field, way: BaseGeometry, words: str, colour: str
) -> list[Rect]:
    """Its label goes on whatever part of it is in view and has fewest models about."""
    _draw_dashed(ui, camera, way, colour, 3)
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
    tokens = [camera.to_screen(model.at) for model in field.models]
    berth = round(2.2 * camera.ppi)
    best = min(places, key=lambda p: sum(map(p.inflate(berth, berth).collidepoint, tokens)))
    return [ui.tag(words, best.center, colour, 16)]


def _draw_exit(ui: Canvas, camera: Camera, edge: BaseGeometry, label: str) -> Rect:
    clear = camera.layout.clear
    ink.line(ui, camera, shapely.get_coordinates(edge).tolist(), theme.GOLD, 3)
    middle = shapely.Point(camera.to_table((clear.centerx, clear.centery + ui.px(150))))
    x, y = camera.to_screen(shapely.shortest_line(edge, middle).coords[0])
    half = ui.text_width(label, "tag") / 2 / ui.scale + 36
    room = ui.inset(clear, half, 30)
    place = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
    tag = ui.tag(label, place, theme.GOLD)
    if (towards := Vector2(x, y) - place).length() > ui.px(half + 10):  # the edge is out of sight
        ink.arrowhead(ui, tag.inflate(ui.px(26), ui.px(26)), towards, theme.GOLD)
    return tag
