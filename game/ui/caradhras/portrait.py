"""The picture of the pass on the menu's briefing card."""

from pygame import Rect, Surface

from game.quest.caradhras.setup import Caradhras
from game.ui.caradhras import snow
from game.ui.caradhras.ground import Ground
from game.ui.cards import faces
from game.ui.kit.cache import cached_picture
from game.ui.kit.pixels import put
from game.ui.kit.tokens import token

HORIZON = 0.42


@cached_picture(megabytes=6)
def portrait(setup: Caradhras, size: tuple[int, int]) -> Surface:
    (width, height), state = size, setup.start(seed=0).state
    picture = snow.mountain(size, HORIZON).copy()
    ground = Ground(setup.trail, Rect(width * 0.04, height * 0.26, width * 0.96, height * 0.7))
    for spot, card in state.cards.items():
        faces.lay(picture, faces.face(card, ground.card_size), ground.rects[spot].center)
    stands = ground.stands(state)
    for member in setup.board.fellowship:
        centre, across = stands[member.id]
        put(picture, token(member.emblem, "good", across * 1.25, symbol=False), centre)
    snow.draw_snowfall(picture, picture.get_rect(), 0, height / 500)
    return picture
