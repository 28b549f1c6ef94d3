"""What the scenario's rules put on the table: exits, ways in, counters and labels."""

from collections.abc import Collection, Mapping, Sequence
from math import dist

import shapely
from pygame import Rect, Vector2
from shapely.geometry.base import BaseGeometry

from game.battle import ground
from game.battle.field import Field
from game.battle.placing import Place
from game.battle.rule import Marker, Rule
from game.battle.rules.arrival import Entrance, Reinforcements
from game.battle.rules.objects import COUNTER, Objects
from game.core.decisions import Decision
from game.core.words import sentence
from game.table.terrain import EDGES
from game.table.units import Point
from game.ui.battle import ink
from game.ui.battle.camera import Camera
from game.ui.battle.guises import Standing, heads_of
from game.ui.battle.labels import Label, Labels, draw_labels
from game.ui.battle.symbols import side_of
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.pixels import arm
from game.ui.kit.tokens import counter, numeral
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

LABELS_FROM = 18  # units to the inch
A_SPOT = 0.5  # square inches: any more is an area
PLAIN_TO_SEE = 10  # inches of dashes that need no label
LONGEST_NAMES = 20  # letters, beyond which those to come are only counted

WaysIn = dict[tuple[BaseGeometry, str], list[str]]


def markers_of(field: Field) -> list[Marker]:
    return field.recall("markers", field.markers)


def draw_markers(ui: Canvas, camera: Camera, field: Field, rolling: str = "") -> None:
    """An object that is `rolling` is left out."""
    for (way, side), coming in _ways_in(field).items():
        ink.dashed_outline(ui, camera, way, theme.SIDES[side].text, 3 if coming else 1.5)
    for marker, line in _outlined(field):
        _draw_marker(ui, camera, marker, line)
    for thing in field.state.things.values():
        if not (thing.bearer or thing.id == rolling):
            draw_counter(ui, camera, thing.icon, thing.at)


def marked(field: Field) -> object:
    """All that decides what `draw_markers` draws."""

    def work_out() -> object:
        ways = [(way, bool(coming)) for way, coming in _ways_in(field).items()]
        return ways, _outlined(field), list(field.state.things.values())

    return field.recall("marked", work_out)


def labels_for(
    ui: Canvas, camera: Camera, field: Field, standings: Sequence[Standing], labelled: bool = True
) -> list[Label]:
    """Those of terrain are left out unless it is to be `labelled`."""
    labels = Labels(ui, camera, _footprints(ui, camera, standings) + _movables(camera, field))
    for marker, line in _outlined(field):
        west, south, east, _ = marker.shape.bounds
        if camera.hides((west, south)):
            continue
        x, y = camera.to_screen(((west + east) / 2, south))
        if marker.exit_for:
            labels.signpost(line, marker.label, theme.GOLD)
        elif marker.outlined:  # a line with two ends is somewhere to head for
            label = labels.signpost if line.boundary else labels.beside
            label(line, marker.label, theme.REACH)
        elif marker.icon and marker.label and not marker.label.isdigit():
            labels.below((x, y + ui.px(10)), marker.label, theme.GOLD)
        elif labelled and not (marker.veil or marker.icon) and camera.zoom > LABELS_FROM:
            labels.below((x, y + ui.px(32)), marker.label, theme.TEXT)
    _label_ways_in(labels, field, {each.model.id for each in standings})
    return labels.placed


def draw_counter(
    ui: Canvas, camera: Camera, icon: str, at: Point, scale: float = 0.85, name: str = ""
) -> None:
    """One whose `name` is a number wears it."""
    across, centre = max(2 * COUNTER * camera.token_ppi, ui.px(24)) * scale, camera.to_screen(at)
    ui.put(counter(icon, round(across)), centre)
    if name.isdigit():
        ui.put(numeral(name, ui.px(24), theme.GOLD), arm(across * 0.5, 42) + centre)


def draw_on_offer(
    ui: Ui,
    camera: Camera,
    field: Field,
    decision: Decision,
    drafted: Mapping[str, Point],
    standings: Sequence[Standing],
) -> None:
    """Choices that may lie far out of sight: the edge of the board whose button is under the
    pointer, and the few spots at which a model may be deployed."""
    hovered = (offer.id for offer in decision.offers if offer.label == ui.hovered_label)
    chosen, signs = next(hovered, decision.suggestion.offer), []
    for edge in (each for each in EDGES if chosen == f"edge:{each}"):
        line = field.terrain.edge_line(edge)
        ink.Patch(line.buffer(0.6, cap_style="flat"), theme.GOLD, 110).draw(ui, camera)
        signs.append((line, f"The {edge} edge"))
    if decision.kind == "deploy" and isinstance(place := decision.offers[0], Place):
        spots = [part for part in shapely.get_parts(place.region) if part.area < A_SPOT]
        rings = [spot.buffer(1) for spot in spots if spots[1:]]
        taken = shapely.MultiPoint(list(drafted.values()))
        signs += [(ring.exterior, "May start here") for ring in rings if ring.disjoint(taken)]
    if signs:
        labels = Labels(ui, camera, _footprints(ui, camera, standings))
        for line, words in signs:
            labels.signpost(line, words, theme.GOLD)
        draw_labels(ui, labels.placed)


def explain_counter(field: Field, at: Point) -> Tip | None:
    """Of whatever counter lies at a point."""
    for rule in field.rules(Rule.markers):
        things = rule.things(field) if isinstance(rule, Objects) else ()
        names = [each.name for each in things if not each.bearer and dist(each.at, at) <= COUNTER]
        counters = (each for each in rule.markers(field) if each.icon)
        names += [each.label for each in counters if each.shape.covers(shapely.Point(at))]
        if names:
            title = f"Marker {names[0]}" if names[0].isdigit() else sentence(names[0])
            return Tip(title, rule.explain(field.scenario))
    return None


def _draw_marker(ui: Canvas, camera: Camera, marker: Marker, line: BaseGeometry) -> None:
    if marker.exit_for:
        for part in shapely.get_parts(line):
            ink.line(ui, camera, shapely.get_coordinates(part).tolist(), theme.GOLD, 3)
    elif marker.outlined:
        ink.dashed_outline(ui, camera, line, theme.REACH)
    elif marker.icon:
        x, y = marker.shape.centroid.coords[0]
        draw_counter(ui, camera, marker.icon, (x, y), 1.3, marker.label)


def _outlined(field: Field) -> list[tuple[Marker, BaseGeometry]]:
    return field.recall("outlined", lambda: [(m, _line_of(m, field)) for m in markers_of(field)])


def _line_of(marker: Marker, field: Field) -> BaseGeometry:
    """Its outline. Nobody leaves the board where there is nothing to stand on."""
    line = marker.shape.boundary if marker.shape.area else marker.shape
    return line.difference(ground.open_voids(field.terrain)) or line if marker.exit_for else line


def _footprints(ui: Canvas, camera: Camera, standings: Sequence[Standing]) -> list[Rect]:
    margin, bases = ui.px(12), [each.base for each in standings] + heads_of(standings)
    return [room.inflate(margin, margin) for room in camera.rooms_for(bases)]


def _movables(camera: Camera, field: Field) -> list[Rect]:
    """Terrain that a rule may move matters as much as a model."""
    boxes = (piece.polygon.bounds for piece in field.terrain.pieces if piece.movable)
    return [
        Rect(camera.to_screen((west, north)), Vector2(east - west, north - south) * camera.ppi)
        for west, south, east, north in boxes
    ]


def _ways_in(field: Field) -> WaysIn:
    return field.recall("ways in", lambda: _find_ways_in(field))


def _find_ways_in(field: Field) -> WaysIn:
    """Who is still to come on, by the line that they come on at and their side.

    A way by which the slain return is listed even while nobody waits there.
    """
    ways: WaysIn = {}
    for rule in (each for each in field.scenario.rules if isinstance(each, Entrance)):
        waiting = rule.waiting(field)
        returning = rule.returning if isinstance(rule, Reinforcements) else ()
        for side in dict.fromkeys(map(side_of, [*waiting, *(field[each] for each in returning)])):
            for line in rule.lines(field):
                ways.setdefault((line, side), []).extend(
                    model.id for model in waiting if side_of(model) == side
                )
    return ways


def _label_ways_in(labels: Labels, field: Field, shown: Collection[str]) -> None:
    """Nobody is counted twice: a small second way for the same models says only that it is one."""
    counted: set[str] = set()
    for (way, side), coming in _ways_in(field).items():
        if labels.camera.others and labels.camera.hides(way.bounds):
            continue
        if absent := tuple(dict.fromkeys(each for each in coming if each not in shown)):
            names = field.scenario.names(absent)
            who = len(absent) if absent[1:] and len(names) > LONGEST_NAMES else names
            colour = theme.SIDES[side].text
            if not counted.issuperset(absent):
                is_said = labels.beside(way, sentence(f"{who} to come"), colour)
                counted.update(absent if is_said else ())
            elif way.length < PLAIN_TO_SEE:
                labels.beside(way, "A way in", colour)
