"""Where everything lies on the map, in units from its top left corner."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
import shapely
from pygame import Vector2
from shapely.geometry.base import BaseGeometry

from game.ui.journey import shapes
from game.ui.kit.pixels import Field, Place
from game.war_of_the_ring.atlas import Atlas

MARGIN = np.array([62.0, 46.0])
ELBOW_ROOM = np.array([112.0, 86.0])  # what a place needs for its name and its pieces
ROOM_A_ROAD = 0.055  # as a share of that, for each road that leaves it and its cost
EVENNESS = np.array([0.62, 0.35])  # how far crowded stretches are widened, from 0 to 1
BOXY = 4  # the norm in which that room is measured: 2 would make it an ellipse
CAPTION = 21  # the size of a region's name
BOW = 30  # how far a road bends to go round a place that it does not serve
SWAY = 150  # how far from a place its region reaches


class Chart:
    """The board's hints, stretched to fill a table and then eased apart."""

    def __init__(self, atlas: Atlas, size: tuple[int, int]) -> None:
        self.atlas, self.size = atlas, size
        self._hints = np.array([place.at for place in atlas.places.values()], float)
        self._stretched = self._stretch(self._hints)
        roads = np.array([len(atlas.links[place]) for place in atlas.places])
        self._eased = _ease_apart(self._stretched, 1 + roads * ROOM_A_ROAD, np.array(size))
        self.at = dict(zip(atlas.places, map(Vector2, self._eased.tolist()), strict=True))

    def locate(self, hints: Sequence[Place]) -> list[Vector2]:
        """Scenery is given as hints too, and keeps its position among the places."""
        points = self._stretch(np.array(hints, float))
        weights = 1 / (np.linalg.norm(points[:, None] - self._stretched, axis=2) + 12) ** 3
        drift = weights @ (self._eased - self._stretched) / weights.sum(1, keepdims=True)
        return [Vector2(point) for point in (points + drift).tolist()]

    def road(self, here: str, there: str) -> shapely.LineString:
        ahead = self.roads.get((here, there))
        return ahead or self.roads[there, here].reverse()

    @cached_property
    def roads(self) -> dict[tuple[str, str], shapely.LineString]:
        links = self.atlas.links
        return {(a, b): self._lay_road(a, b) for a in links for b in links[a] if a < b}

    @cached_property
    def names(self) -> dict[str, shapely.Polygon]:
        """Where each place's name is written."""
        halves = {place: self._half_name(place) for place in self.at}
        return {
            place: shapely.box(x - halves[place], y + 17, x + halves[place], y + 29)
            for place, (x, y) in self.at.items()
        }

    @cached_property
    def milestones(self) -> dict[tuple[str, str], Vector2]:
        """Where each road's cost is written: near its middle, and clear of everything else."""
        taken = [shapely.Point(*at).buffer(14, 2) for at in self.at.values()]
        taken += self.names.values()
        rows = [shapely.box(x - 36, y - 40, x + 36, y - 6) for x, y in self.at.values()]
        found, inked, trodden = {}, shapely.union_all(taken), shapely.union_all(rows)
        for ends, road in self.roads.items():
            middle = shapes.along(road, road.length / 20)[4:17]
            spots = shapely.points([(x + aside, y) for aside in (0, 9, -9) for x, y in middle])
            others = shapely.MultiLineString(
                [way for way in self.roads.values() if way is not road]
            )
            merit = (
                np.minimum(13, shapely.distance(spots, inked))
                + np.minimum(10, shapely.distance(spots, trodden))
                + np.sqrt(np.fmin(26, shapely.distance(spots, others))) * 5
                - shapely.distance(spots, road) / 3
                - shapely.distance(spots, road.centroid) / 30
            )
            best = shapely.Point(spots[np.argmax(merit)])
            found[ends], inked = Vector2(best.x, best.y), inked.union(best.buffer(7, 1))
        return found

    @cached_property
    def lands(self) -> dict[str, BaseGeometry]:
        """Each region is the ground that is nearer to its places than to any other."""
        sites = shapely.MultiPoint(self._eased)
        cells = shapely.voronoi_polygons(sites, extend_to=shapely.box(0, 0, *self.size)).geoms
        parts: dict[str, list[BaseGeometry]] = {}
        for place, site in zip(self.atlas.places.values(), sites.geoms, strict=True):
            cell = min(cells, key=site.distance)
            parts.setdefault(place.region, []).append(cell.intersection(site.buffer(SWAY)))
        lands = {region: shapely.union_all(cells) for region, cells in parts.items()}
        return {key: land.buffer(14).buffer(-40).buffer(25) or land for key, land in lands.items()}

    @cached_property
    def captions(self) -> dict[str, Vector2]:
        """The emptiest spot in each region, for its name and the parties reported there."""
        sheet = shapely.box(95, 52, self.size[0] - 95, self.size[1] - 52)
        roads = [(*at, 0, 0) for road in self.roads.values() for at in shapes.along(road, 20)]
        written = [(*at, 8, 9) for at in self.milestones.values()]
        for place, (x, y) in self.at.items():
            written += [(x, y - 10, 36, 26), (x, y + 23, self._half_name(place), 8)]
        found = {}
        for region, land in self.lands.items():
            xs, ys = np.meshgrid(*(np.arange(0, n, 10.0) for n in self.size))
            inside = shapely.contains_xy(land.buffer(-4).intersection(sheet), xs, ys)
            spots = np.stack([xs[inside], ys[inside]], 1)
            if not len(spots):
                spots = np.array(land.centroid.coords)
            name = self.atlas.regions[region].removeprefix("the ")
            half = caption_size(name) * 0.36 * len(name) + 8, caption_size(name) / 2
            room = 3 * np.minimum(10, _clearance(spots, half, np.array(written)))
            room += 2 * np.minimum(8, _clearance(spots, half, np.array(roads or [(0, 0, 0, 0)])))
            strayed = np.linalg.norm(spots - land.centroid.coords[0], axis=1)
            found[region] = Vector2(spots[np.argmax(room - strayed / 15)].tolist())
            written.append((*found[region], *half))
        return found

    def _half_name(self, place: str) -> float:
        return 4 * len(self.atlas.places[place].title) + 5 * self.atlas.places[place].cover

    def _stretch(self, hints: Field) -> Field:
        shares = []
        for axis in (0, 1):
            known = np.unique(self._hints[:, axis])
            span = max(1.0, known[-1] - known[0])
            ranks = np.searchsorted(np.sort(self._hints[:, axis]), known) / len(self._hints)
            even = np.interp(hints[:, axis], known, ranks / max(ranks[-1], 0.01))
            plain = (hints[:, axis] - known[0]) / span
            shares.append(plain + (even - np.clip(plain, 0, 1)) * EVENNESS[axis])
        return np.asarray(MARGIN + np.stack(shares, 1) * (self.size - 2 * MARGIN))

    def _lay_road(self, a: str, b: str) -> shapely.LineString:
        start, end = self.at[a], self.at[b]
        others = shapely.MultiPoint([tuple(at) for p, at in self.at.items() if p not in (a, b)])
        aside = (end - start).normalize().rotate(90) * BOW
        bends = (start.lerp(end, 0.5) + aside * n for n in (0.2, -0.2, 1, -1, 2, -2))
        ways = [shapes.curve([start, bend, end]) for bend in bends]
        names = shapely.MultiPolygon([name for p, name in self.names.items() if p not in (a, b)])
        return max(
            ways, key=lambda way: min(38, way.distance(others)) + min(8, way.distance(names)) * 2
        )


def caption_size(name: str) -> float:
    """A long name is set smaller, to find room between the roads."""
    return CAPTION * min(1.0, 8 / len(name))


@lru_cache(maxsize=6)
def chart_of(atlas: Atlas, size: tuple[int, int]) -> Chart:
    return Chart(atlas, size)


def _clearance(spots: Field, half: Place, boxes: Field) -> Field:
    """From a box at each spot to the nearest of `boxes`: each a centre, and half of its size."""
    gaps = np.abs(spots[:, None] - boxes[:, :2]) - boxes[:, 2:] - np.array(half)
    return np.asarray(gaps.max(2).min(1))


def _ease_apart(points: Field, needs: Field, size: Field) -> Field:
    """`needs` is how many times the usual elbow room each point wants."""
    room = (needs[:, None] + needs)[..., None] / 2 * ELBOW_ROOM
    points = points + np.random.default_rng(1).random(points.shape)  # two may share a hint
    for _ in range(120):
        gaps = (points[:, None] - points) / room
        apart = np.maximum(np.linalg.norm(gaps, BOXY, axis=2, keepdims=True), 1e-6)
        push = (gaps / apart * np.maximum(0, 1 - apart)).sum(1)
        points = np.clip(points + push * ELBOW_ROOM * 0.3, MARGIN, size - MARGIN)
    return points
