"""The painter for each kind of terrain.

A painter is given all the features that name it, and plans the marks that they need. To add a
kind, list it in `scenery.KINDS` and here. After changing how anything looks, raise
`cache.PAINTER_VERSION`.
"""

from collections.abc import Callable, Iterable, Sequence

from game.ui.paint.canvas import Mark
from game.ui.paint.kinds import farmland, masonry, plants, platforms, rocks, timber, water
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
    "street": farmland.roads,
    "crop": farmland.fields,
    "fence": masonry.walls,
    "ford": water.waters,
    "rapids": water.waters,
    "torrent": water.waters,
    "standing-stone": rocks.rocks,
    "barrow": rocks.rocks,
    "house": rocks.rocks,
    "townhouse": rocks.rocks,
    "shed": rocks.rocks,
    "palisade": rocks.rocks,
    "gate": rocks.rocks,
    "haystack": rocks.rocks,
    "cart": rocks.rocks,
    "barrels": rocks.rocks,
    "well": rocks.rocks,
}


def plan(site: Site) -> list[Mark]:
    """Every mark that the site's features need, in the order of painting."""
    work: dict[Painter, list[Feature]] = {}
    for feature in site.features:
        work.setdefault(PAINTERS[feature.piece.kind], []).append(feature)
    marks = [mark for painter, features in work.items() for mark in painter(features, site)]
    return sorted(marks, key=lambda mark: (mark.layer, mark.height))
