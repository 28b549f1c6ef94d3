"""The picture of the stairs on the menu's briefing card."""

from pygame import Surface

from game.quest.treachery.cast import CLIMBERS, FRODO
from game.quest.treachery.setup import Treachery
from game.quest.treachery.state import GOOD, HEARTS, UNSEEN
from game.ui.cards import faces
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import put
from game.ui.kit.tokens import token
from game.ui.treachery import night
from game.ui.treachery.stage import STEP_CARD, TOKEN, WIDTH, Stage

HEIGHT = 640  # units that must be in the picture


@cached_picture(megabytes=6)
def portrait(setup: Treachery, size: tuple[int, int]) -> Surface:
    stage = Stage((size[0] // 2, size[1] // 2), min(size[0] / WIDTH, size[1] / HEIGHT))
    picture, across = night.stairs(size, stage).copy(), TOKEN * stage.scale * 1.2
    for place in range(len(HEARTS)):
        faces.lay(picture, stage.picture(UNSEEN, STEP_CARD), stage.card(place))
    put(picture, token(FRODO.emblem, GOOD, across, symbol=False), stage.frodo)
    for seat, climber in CLIMBERS.items():
        put(picture, token(climber.emblem, seat, across, symbol=False), stage.stand(seat, 0))
    return picture
