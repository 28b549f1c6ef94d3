"""The painter for each kind of terrain.

A painter is given all the features that name it, and plans the marks that they need. To add a
kind, list it in `scenery.KINDS` and here. After changing how anything looks, raise
`cache.PAINTER_VERSION`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from game.ui.paint.canvas import Mark, in_order
from game.ui.paint.ground import GROUNDS
from game.ui.paint.kinds import (
    barrows,
    boats,
    buildings,
    chasms,
    city,
    crags,
    doorways,
    farmland,
    floods,
    fortress,
    gardens,
    goblin_works,
    halls,
    lake,
    marshes,
    masonry,
    monuments,
    plants,
    platforms,
    rocks,
    streets,
    timber,
    towers,
    volcano,
    water,
    wharves,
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
    "crag": crags.crags,
    "marsh": marshes.marshes,
    "hall-floor": city.hall_floors,
    "ruined-wall": city.ruined_walls,
    "curtain-wall": fortress.curtain_walls,
    "rampart": fortress.ramparts,
    "parapet": fortress.parapets,
    "tower": towers.towers,
    "tower-door": towers.doors,
    "great-gate": towers.great_gates,
    "scree": crags.screes,
    "mountain-path": crags.paths,
    "lava": volcano.lavas,
    "precipice": volcano.precipices,
    "courtyard": fortress.courtyards,
    "lake": lake.lakes,
    "boardwalk": wharves.boardwalks,
    "stilt-house": wharves.stilt_houses,
    "house-door": wharves.doors,
    "outhouse": wharves.outhouses,
    "rowboat": lake.rowboats,
    "ice-floe": lake.floes,
    "fish-basket": wharves.fish_baskets,
    "lantern-post": wharves.lantern_posts,
    "barrel": wharves.barrel_stands,
    "fender": wharves.moorings,
    "rickety-walkway": goblin_works.walkways,
    "hovel": goblin_works.hovels,
}

# These take the place of the usual painter: for a piece with this tag, or on ground of bare rock.
TAGGED: dict[tuple[str, str], Painter] = {
    ("road", "flagged"): city.flagged_roads,
    ("street", "flagged"): city.flagged_roads,
    ("curtain-wall", "watcher"): towers.watched_walls,
    ("doorway", "portal"): volcano.portals,
    ("chasm", "lightless"): goblin_works.pits,
}
ON_BARE_ROCK: dict[str, Painter] = {
    "rock": crags.peaks,
    "cliff": crags.peaks,
    "rubble": crags.heaps,
    "road": farmland.tracks,
    "stairs": fortress.flights,
    "walkway": volcano.spurs,
}

# A rule may destroy these. Each is drawn as a sprite, over a board that shows what it will leave.
REMAINS: dict[str, Painter] = {"bridge": chasms.stumps, "rickety-walkway": goblin_works.wreckage}


def plan(
    site: Site, features: Iterable[Feature], painters: Mapping[str, Painter] = PAINTERS
) -> list[Mark]:
    """Every mark that these features need, in the order of painting."""
    work: dict[Painter, list[Feature]] = {}
    if GROUNDS[site.look.ground].rock:
        painters = {**painters, **ON_BARE_ROCK}
    for feature in features:
        kind, tags = feature.piece.kind, feature.piece.tags
        special = (TAGGED[kind, tag] for tag in tags if (kind, tag) in TAGGED)
        work.setdefault(next(special, painters[kind]), []).append(feature)
    return in_order(mark for painter, theirs in work.items() for mark in painter(theirs, site))
