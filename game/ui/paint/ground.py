"""The open ground that everything else stands on."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from game.table.units import Point
from game.ui.paint import barrens
from game.ui.paint.blocks import Material
from game.ui.paint.canvas import Canvas, tone
from game.ui.paint.fields import FINE, SUN, Field, View, grown, noise, ramp, relief, repeated, step
from game.ui.paint.floors import bare_stones, hall_floor
from game.ui.paint.layout import arm, scatter
from game.ui.paint.site import Site
from game.ui.paint.stone import Palette
from game.ui.paint.undergrowth import grow

TURF = 7  # inches of grass blades, which then repeat
TERRACES = (0.66, 0.8, 0.94)  # as shares of a hill's radius
GREY_ROCK = ("#101318", "#363c44", "#6a7076", "#a4a8a6", "#e4e4dc")
BLACK_ROCK = ("#060609", "#18181e", "#34343c", "#66666e", "#aaaab0")
DAMP_ROCK = ("#08070e", "#242234", "#4c4a60", "#84889c", "#c8d4dc")
BURNT_ROCK = ("#0a0808", "#241e1e", "#4a4240", "#7c726c", "#b8aca2")
LEAF = ((1, 0), (0.3, 0.9), (-0.5, 0.9), (-1, 0), (-0.5, -0.9), (0.3, -0.9))


class Soil(NamedTuple):
    colours: tuple[str, ...]  # from the hollows to the rises
    patches: tuple[str, str]  # of clover, heather or the like
    roughness: float
    flowers: tuple[str, ...]
    trees: tuple[str, ...]  # their leaves; one that is listed twice is twice as common
    fallen: tuple[str, ...] = ()  # the colours of dead leaves
    litter: float = 0.0  # roughly how much of the ground they lie on
    shrubs: tuple[str, ...] = ("oak", "oak", "hawthorn", "hawthorn", "fir")
    stony: float = 0.0  # roughly how much of the ground is bare stones
    paved: bool = False  # a floor indoors, where nothing grows
    spread: float = 1.0  # how much wider than usual its trees grow
    steepness: float = 1.0  # how boldly its hills are shaded
    hedges: tuple[str, ...] = ("hawthorn", "hawthorn", "oak")
    floor: Callable[[View, Palette, Palette, int], Canvas] | None = None  # in place of turf
    rock: tuple[str, ...] = ()  # the colours of its rocks, if they are bare and sharp
    undergrowth: tuple[str, ...] = ("grass", "clover")


def _barren(
    floor: Callable[[View, Palette, Palette, int], Canvas],
    colours: tuple[str, ...],
    drifts: tuple[str, str],
    rock: tuple[str, ...] = (),
    undergrowth: tuple[str, ...] = (),
) -> Soil:
    dead = ("dead",)
    bare = Soil(colours, drifts, 0, (), dead, shrubs=dead, hedges=dead, floor=floor, rock=rock)
    return bare._replace(undergrowth=undergrowth)


GROUNDS = {
    "meadow": Soil(
        ("#36532e", "#506f37", "#738843", "#9c9d58"),
        ("#38582c", "#688c42"),
        0.13,
        ("#f4f0dc", "#f2d766", "#c9b8f0"),
        ("oak",) * 7 + ("fir",) * 3 + ("gold", "gold", "rust"),
        undergrowth=("clover", "grass", "buttercups"),
    ),
    "moor": Soil(
        ("#39482f", "#56633c", "#777a4d", "#989066"),
        ("#453a34", "#8a6c6c"),
        0.22,
        ("#c9a0cc", "#d8d2b4"),
        ("fir", "fir", "oak"),
        undergrowth=("heather", "bents", "pebbles"),
    ),
    "pasture": Soil(
        ("#436230", "#587a38", "#759044", "#9ba357"),
        ("#3d6230", "#709848"),
        0.12,
        ("#fffbe8", "#ffe05a", "#ffe05a", "#e8553c"),
        ("oak", "hawthorn", "hawthorn"),
        spread=1.4,
        undergrowth=("clover", "grass", "buttercups", "poppies"),
    ),
    "woodland": Soil(
        ("#324e2c", "#476634", "#66793e", "#8b8a4e"),
        ("#54461f", "#96803c"),
        0.13,
        ("#f4f0dc", "#a9b4f2", "#f2d766"),
        ("oak",) * 5 + ("hawthorn",) * 3 + ("fir", "gold", "gold"),
        ("#a8863a", "#86642c", "#b9a04a", "#6c5426"),
        0.3,
    ),
    "forest": Soil(
        ("#3a3020", "#3f4226", "#3f5c2e", "#62823a"),
        ("#2c2414", "#7a6234"),
        0.2,
        ("#8f7a3c", "#a8b878"),
        ("yew", "yew", "fir", "willow", "oak"),
        ("#6e5228", "#58401f", "#8a6c34", "#4a4424", "#7a4a22"),
        0.6,
        ("yew", "oak", "fir"),
        undergrowth=("clover",),
    ),
    "downs": Soil(
        ("#243c2e", "#34523a", "#4c6844", "#748454"),
        ("#28342c", "#54604c"),
        0.2,
        ("#eef0e6", "#bcc4e6"),
        ("yew", "yew", "fir", "willow"),
        shrubs=("willow", "willow", "yew"),
        steepness=2.6,
        undergrowth=("heather", "bents", "chalk"),
    ),
    "autumn": Soil(
        ("#34492a", "#4c6032", "#69763c", "#8c8a4c"),
        ("#443a1e", "#7c6430"),
        0.16,
        ("#e09a38", "#c2572a", "#f0cf6a"),
        ("pine",) * 4 + ("rust",) * 3 + ("gold", "gold"),
        ("#c9782c", "#a8481f", "#dcae48", "#8a5424"),
        0.16,
        ("oak", "oak", "rust", "gold", "fir"),
        spread=1.4,
        undergrowth=("bents", "grass", "pebbles"),
    ),
    "heath": Soil(
        ("#435238", "#5e6c46", "#83865a", "#a8a078"),
        ("#553c38", "#a07c6c"),
        0.2,
        ("#f0eee0", "#d8c4e6"),
        ("holly", "holly", "pine"),
        shrubs=("holly", "willow", "fir"),
        stony=0.16,
        steepness=2.6,
        spread=1.2,
        undergrowth=("heather", "gorse", "bents", "pebbles"),
    ),
    "scree": Soil(
        ("#2c4028", "#465a34", "#6c7444", "#989060"),
        ("#3a4630", "#6c7850"),
        0.26,
        ("#c8ccc0",),
        ("dead",),
        shrubs=("willow", "yew"),
        stony=0.36,
        spread=1.2,
        undergrowth=("bents", "pebbles", "heather"),
    ),
    "hall": Soil(
        ("#585c5e", "#686c6c", "#777a76", "#86867e"),
        ("#5a564c", "#989284"),
        0.0,
        (),
        ("dead",),
        shrubs=("yew",),
        paved=True,
        floor=hall_floor,
        undergrowth=(),
    ),
    "golden-wood": Soil(
        ("#3a5c36", "#4f7540", "#6f8e4a", "#98a65c"),
        ("#7c7430", "#b8a848"),
        0.11,
        ("#ffe36a", "#ffffff", "#f2fbe6"),
        ("mallorn", "mallorn", "young-mallorn"),
        ("#e8b838", "#f4d45c", "#cf982c", "#fae488"),
        0.22,
        ("hawthorn", "willow", "young-mallorn"),
        spread=1.25,
    ),
    "pinewood": Soil(
        ("#39502f", "#54663a", "#7c7a48", "#a08e5c"),
        ("#5a3c20", "#a07844"),
        0.17,
        ("#f4f0dc", "#c9b8f0"),
        ("pine",) * 6 + ("fir", "fir", "oak"),
        ("#8e6434", "#a47c42", "#6e4c28"),
        0.2,
        ("fir", "oak", "hawthorn"),
        steepness=1.4,
        spread=1.55,
        undergrowth=("grass", "bents"),
    ),
    "beechwood": Soil(
        ("#48502c", "#62602f", "#82703c", "#9c824c"),
        ("#5a381c", "#a06c36"),
        0.17,
        ("#e8d8a0",),
        ("oak", "oak", "gold", "gold", "rust", "hawthorn"),
        ("#b06c2c", "#94501f", "#c8963e", "#7a4c24", "#a88438"),
        0.68,
        ("oak", "fir", "hawthorn"),
        spread=1.55,
        undergrowth=("grass",),
    ),
    "oakwood": Soil(
        ("#2e4c34", "#40603a", "#5c7644", "#808852"),
        ("#3e3a22", "#7c7040"),
        0.16,
        ("#f4f0dc", "#a9b4f2"),
        ("oak", "oak", "oak", "fir", "willow", "pine"),
        ("#8c7434", "#6c5426", "#a08c44"),
        0.35,
        spread=1.55,
    ),
    "glade": Soil(
        ("#36562f", "#4c6e38", "#6c8a46", "#98a45c"),
        ("#38582c", "#7c9458"),
        0.13,
        ("#ffffff", "#ffe36a", "#b8a4f4", "#f4a0b8"),
        ("oak", "oak", "hawthorn", "hawthorn", "pine", "olive", "cherry", "cherry"),
        shrubs=("hawthorn", "olive", "oak", "oak", "cherry"),
        spread=1.5,
        undergrowth=("clover", "grass", "buttercups"),
    ),
    "fen": Soil(
        ("#46523f", "#5e6a4e", "#7e845e", "#a4a078"),
        ("#1c1c16", "#443c2a"),
        0.2,
        ("#e4e6dc",),
        ("dead",),
        shrubs=("willow", "dead", "sallow", "sallow", "sallow"),
        hedges=("sallow", "sallow", "yew"),
        floor=barrens.sodden,
        rock=("#12160f", "#363c32", "#666c5e", "#989c8c", "#ccd0c0"),
        undergrowth=("sphagnum", "cotton-grass"),
    ),
    "limestone": _barren(
        barrens.karst,
        ("#645f54", "#888070", "#aca28a"),
        ("#384428", "#808c50"),
        GREY_ROCK,
        ("heather", "bents"),
    ),
    "basalt": _barren(
        barrens.bedrock,
        ("#444448", "#5a5a5c", "#727070"),
        ("#4a4640", "#868074"),
        BLACK_ROCK,
        ("cinders",),
    ),
    "cavern": _barren(
        barrens.flowstone,
        ("#2c2a3a", "#504c5c", "#807a80"),
        ("#0c1c22", "#3c6c70"),
        DAMP_ROCK,
        ("mould",),
    ),
    "ash": _barren(
        barrens.ash,
        ("#34343a", "#525256", "#7c7a7a"),
        ("#161212", "#5a4840"),
        BURNT_ROCK,
        ("cinders",),
    ),
    "slag": _barren(
        barrens.ash,
        ("#46443f", "#6c675c", "#9c9482"),
        ("#1a1816", "#5c5648"),
        BURNT_ROCK,
        ("cinders", "pebbles"),
    ),
    "city": _barren(barrens.ruined_city, ("#6e6c64", "#868278", "#9e998c"), ("#565044", "#8e8674")),
}


def rock_of(site: Site) -> Palette:
    return GROUNDS[site.look.ground].rock or GREY_ROCK


def weathered(material: Material, site: Site) -> Material:
    """The same stone, without its moss if it is indoors."""
    return material._replace(moss=0) if GROUNDS[site.look.ground].paved else material


class Ground:
    def __init__(self, site: Site) -> None:
        self._soil, self._seed = GROUNDS[site.look.ground], site.look.seed
        self._flower_beds = scatter(site.board, 3.0, Random(self._seed))
        self._hills = [(site.point(hill.at), hill.radius) for hill in site.look.hills]

    def paint(self, view: View) -> Canvas:
        soil, seed = self._soil, self._seed
        floor = soil.floor
        canvas = floor(view, soil.colours, soil.patches, seed) if floor else self._sward(view)
        if view.ppi >= FINE:
            grow(canvas, soil.undergrowth, seed)
        return canvas

    def _sward(self, view: View) -> Canvas:
        """Broad drifts of colour, lit hummocks, then blades of grass and flowers."""
        soil, seed = self._soil, self._seed
        canvas = Canvas(view, ramp((noise(view, 5, seed, 5) - 0.5) * 2.1 + 0.5, *soil.colours))
        grain = noise(view, 0.16, seed + 1, 2)
        patches = step(0.56, 0.7, noise(view, 2.6, seed + 3, 4) + (grain - 0.5) * 0.25)
        canvas.mix(ramp(grain, *soil.patches), patches * 0.5)
        hummocks = relief(view, noise(view, 1.7, seed + 2)) * soil.roughness
        canvas.colours *= 0.88 + 0.24 * grain + hummocks
        for centre, radius in self._hills:
            self._slopes(canvas, centre, radius)
        if view.ppi >= FINE:
            canvas.colours *= repeated(_turf(view.ppi), view)
            if soil.fallen:
                leaves = repeated(_litter(view.ppi, soil.fallen), view)
                drifts = step(0.42, 0.56, noise(view, 2.6, seed + 3, 4) + (soil.litter - 0.5) * 0.5)
                canvas.mix(leaves[:3], leaves[3] * drifts * (0.85 / 255))
            self._flowers(canvas)
        if soil.stony:
            bare_stones(canvas, soil.stony, seed)
        return canvas

    def _slopes(self, canvas: Canvas, centre: Point, radius: float) -> None:
        """A flat-topped hill that falls in low terraces, with the turf worn thin on their brows."""
        part = canvas.crop(grown((*centre, *centre), radius * 1.15 + 0.3))
        if not part:
            return
        view, seed = part.view, self._seed
        xs, ys = view.grid()
        out = np.hypot(xs - centre[0], ys - centre[1]) / radius
        out += (noise(view, 2.6, seed + 5, 5) - 0.5) * 0.28
        brows = step(0.3, 0.6, noise(view, 2.2, seed + 6, 2))
        terraces = sum(step(edge + 0.022, edge - 0.022, out) for edge in TERRACES)
        slope = relief(view, step(1, 0.5, out)) * radius * 0.08
        slope *= self._soil.steepness
        risers = relief(view, np.asarray(terraces)) * radius * 0.009 * brows
        bare = sum(step(0.035, 0.008, abs(out - edge)) for edge in TERRACES) * brows
        scree = noise(view, 0.13, seed + 7, 2)
        part.mix(ramp(scree, "#45443a", "#918d7c"), step(0.3, 0.9, bare + scree - 0.5) * 0.55)
        part.colours *= (1 + slope + risers).clip(0.45, 1.5)

    def _flowers(self, canvas: Canvas) -> None:
        view = canvas.view
        with canvas.sheet() as sheet:
            for number, bed in enumerate(self._flower_beds):
                if view.sees(bed, 1):
                    dice = Random(number)
                    colour = dice.choice(self._soil.flowers)
                    for _ in range(9):
                        at = view.pixel(bed + arm(dice.random() * 0.55, dice.uniform(0, 360)))
                        pygame.draw.aacircle(sheet, colour, at // 1, view.ppi * 0.022)


def leaf(sheet: pygame.Surface, at: pygame.Vector2, ppi: float, colour: str, dice: Random) -> None:
    """One fallen leaf, at a pixel."""
    along = arm(ppi * dice.uniform(0.06, 0.1), dice.uniform(0, 360))
    across = along.rotate(90) * 0.5
    outline = [at + along * a + across * b for a, b in LEAF]
    pygame.draw.polygon(sheet, tone(colour, 0.45), [p + SUN * ppi * 0.025 for p in outline])
    pygame.draw.polygon(sheet, tone(colour, dice.uniform(0.8, 1.2)), outline)


@lru_cache(maxsize=1)
def _litter(ppi: float, colours: tuple[str, ...]) -> Field:
    """A square of fallen leaves: red, green, blue and opacity."""
    dice, side = Random(0), round(TURF * ppi)
    large = pygame.Surface((side * 2, side * 2), pygame.SRCALPHA, 32)
    large.fill((*tone(colours[0], 0.5), 0))
    for _ in range(TURF * TURF * 30):
        at = pygame.Vector2(dice.random(), dice.random()) * side * 2
        leaf(large, at, ppi * 2, dice.choice(colours), dice)
    small = pygame.transform.smoothscale(large, (side, side))
    channels = pygame.surfarray.array3d(small).transpose(2, 0, 1)
    return np.array([*channels, pygame.surfarray.array_alpha(small)], np.float32)


@lru_cache(maxsize=1)
def _turf(ppi: float) -> Field:
    """A square of three-bladed tufts, as how much each pixel is lightened or darkened."""
    dice, side = Random(0), round(TURF * ppi)
    turf = pygame.Surface((side, side), 0, 32)
    turf.fill((128, 128, 128))
    for _ in range(TURF * TURF * 26):
        root = pygame.Vector2(dice.random(), dice.random()) * side
        shade, lean = dice.random(), dice.random()
        grey = int(128 + (-36 if shade < 0.35 else 8 + shade * 36) * min(1, ppi / 50))
        for turn in (-28, 0, 26):
            tip = root + arm(ppi * (0.07 + lean * 0.09), -100 + turn + lean * 40)
            start = root + pygame.Vector2(turn * ppi / 1100, 0)
            pygame.draw.aaline(turf, (grey, grey, grey), start, tip)
    return pygame.surfarray.array_red(turf).astype(np.float32) / 128
