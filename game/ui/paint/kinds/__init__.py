"""The painter for each kind of terrain.

A painter is given all the features that name it, and plans the marks that they need. To add a
kind, list it in `scenery.KINDS` and here. After changing how anything looks, raise
`cache.PAINTER_VERSION`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from game.ui.paint.canvas import Mark, in_order
from game.ui.paint.kinds import (
    barrows,
    boats,
    buildings,
    chasms,
    doorways,
    farmland,
    floods,
    gardens,
    halls,
    masonry,
    monuments,
    plants,
    platforms,
    rocks,
    streets,
    timber,
    water,
    woodwork,
)
from game.ui.paint.site import Feature, Site

Painter = Callable[[Sequence[Feature], Site], Iterable[Mark]]

PAINTERS: dict[str, Painter] = {
    "road": farmland.roads,
    "field": farmland.fields,
    "ruin": masonry.ruins,
    "jetty": timber.jetties,
    "wood": plants.woods,
    "bush": plants.bushes,
    "rubble": rocks.rubble,
    "hedge": plants.hedges,
    "wall": masonry.walls,
    "tree": plants.trees,
    "rock": rocks.rocks,
    "pillar": masonry.pillars,
    "shallow-water": water.waters,
    "deep-water": water.waters,
    "raft": timber.rafts,
    "ledge": platforms.ledges,
    "stairs": platforms.stairs,
    "street": streets.streets,
    "crop": gardens.crops,
    "fence": woodwork.fences,
    "palisade": woodwork.palisades,
    "gate": woodwork.gates,
    "cart": woodwork.carts,
    "barrels": woodwork.barrels,
    "well": masonry.wells,
    "house": buildings.houses,
    "townhouse": buildings.townhouses,
    "shed": buildings.sheds,
    "haystack": buildings.haystacks,
    "standing-stone": rocks.standing_stones,
    "barrow": barrows.barrows,
    "ford": water.waters,
    "rapids": floods.floods,
    "torrent": floods.floods,
    "chasm": chasms.chasms,
    "chasm-marker": chasms.gaps,
    "walkway": chasms.walkways,
    "bridge": chasms.bridges,
    "tomb": halls.tombs,
    "seat": monuments.seats,
    "trapdoor": halls.trapdoors,
    "doorway": doorways.doorways,
    "steps-out": doorways.steps_out,
    "boat": boats.boats,
    "river": water.waters,
    "cliff": rocks.cliffs,
    "column": halls.columns,
    "statue": monuments.statues,
    "crag": platforms.ledges,
    "marsh": water.waters,
    "hall-floor": masonry.ruins,
    "ruined-wall": masonry.walls,
    "curtain-wall": masonry.walls,
    "rampart": platforms.ledges,
    "parapet": masonry.walls,
    "tower": masonry.pillars,
    "tower-door": halls.trapdoors,
    "great-gate": woodwork.gates,
    "scree": rocks.rubble,
    "mountain-path": farmland.roads,
    "lava": chasms.chasms,
    "precipice": masonry.ruins,
}

# A rule may destroy these. Each is drawn as a sprite, over a board that shows what it will leave.
REMAINS: dict[str, Painter] = {"bridge": chasms.stumps}


def plan(
    site: Site, features: Iterable[Feature], painters: Mapping[str, Painter] = PAINTERS
) -> list[Mark]:
    """Every mark that these features need, in the order of painting."""
    work: dict[Painter, list[Feature]] = {}
    for feature in features:
        work.setdefault(painters[feature.piece.kind], []).append(feature)
    return in_order(mark for painter, theirs in work.items() for mark in painter(theirs, site))
