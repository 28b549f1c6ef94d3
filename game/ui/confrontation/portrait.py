"""The picture of the map on the menu's briefing card."""

from random import Random

from pygame import Surface

from game.confrontation import lineups
from game.confrontation.characters import CLASSIC, DELUXE
from game.confrontation.position import UNSEEN, Position
from game.confrontation.regions import GOOD, SIDES
from game.confrontation.setup import Confrontation
from game.ui.confrontation import standees
from game.ui.confrontation.chart import Chart
from game.ui.confrontation.landscape import landscape
from game.ui.confrontation.stands import at_rest
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import put


@cached_picture(megabytes=6)
def portrait(setup: Confrontation, size: tuple[int, int]) -> Surface:
    """As the Fellowship sees it before the first move."""
    chart, position = Chart.of(size), Position()
    for side in SIDES:
        company = (DELUXE if setup.cast == "deluxe" else CLASSIC)[side]
        for piece, region in lineups.suggested(side, company, Random(1)).items():
            position.pieces[side][region] += (piece if side == GOOD else UNSEEN,)
    picture = landscape(size).copy()
    for stand in at_rest(chart, position):
        foot = chart.pixel(stand.foot)
        put(picture, standees.shadow(chart.scale), foot)
        standees.stand(picture, standees.standee(stand.side, stand.piece, chart.scale), foot)
    return picture
