"""The picture of the map on the menu's briefing card."""

from pygame import Surface
from pygame.transform import smoothscale

from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import put
from game.ui.kit.tokens import token
from game.ui.war_of_the_ring.chart import chart_of
from game.ui.war_of_the_ring.landscape import landscape
from game.war_of_the_ring.names import EVIL, FRODO, GOOD
from game.war_of_the_ring.setup import WarOfTheRing

HEIGHT, TOKEN = 730, 76  # units


@cached_picture(megabytes=6)
def portrait(setup: WarOfTheRing, size: tuple[int, int]) -> Surface:
    """The Fellowship where it starts, and the chief hunter of each stronghold."""
    lore, scale = setup.lore, size[1] / HEIGHT
    chart, ours = chart_of(lore.atlas, (round(size[0] / scale), HEIGHT)), lore.board.ours
    picture = smoothscale(landscape(chart, scale), size)
    standing = {place: (who, EVIL) for who, place in reversed(ours.hunters.items())}
    for place, (who, side) in (standing | {ours.start: (FRODO, GOOD)}).items():
        piece = token(lore.characters[who].emblem, side, TOKEN * scale, symbol=False)
        put(picture, piece, chart.at[place] * scale)
    return picture
