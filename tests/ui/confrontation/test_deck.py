"""The pictures of the combat cards."""

from pygame.transform import average_color

from game.confrontation.regions import EVIL, GOOD
from game.ui.confrontation import deck


def test_the_backs_of_each_sides_cards_are_in_its_own_colour():
    good, evil = (
        average_color(deck.back(side, (74, 100)), (8, 8, 58, 16)) for side in (GOOD, EVIL)
    )

    assert good[2] > 1.5 * good[0] and evil[0] > 1.5 * evil[2]
