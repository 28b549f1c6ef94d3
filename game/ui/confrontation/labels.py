"""The names of the controls on the table, and the marking of the one that the keyboard is on."""

import pygame
from pygame import Rect

from game.confrontation.cards import SPECIALS, describe
from game.confrontation.characters import CHARACTERS, CLASSIC, SIDE_OF
from game.confrontation.position import UNSEEN
from game.confrontation.regions import EVIL, GOOD
from game.ui.confrontation.landscape import region_title
from game.ui.kit import theme
from game.ui.kit.tooltips import TipSource
from game.ui.kit.ui import Ui

SIDE_TITLES = {GOOD: "Fellowship", EVIL: "Sauron"}


def of_piece(piece: str, region: str = "") -> str:
    """
    >>> of_piece("warg"), of_piece("?", "rohan")
    ('Warg', 'Hidden in Rohan')
    """
    return f"Hidden in {region_title(region)}" if piece == UNSEEN else CHARACTERS[piece].title


def of_face(piece: str) -> str:
    """
    >>> of_face("frodo"), of_face("frodo-deluxe")
    ('Classic Frodo', 'Deluxe Frodo')
    """
    return f"{'Classic' if piece in CLASSIC[SIDE_OF[piece]] else 'Deluxe'} {of_piece(piece)}"


def of_card(side: str, card: str) -> str:
    """
    >>> of_card("evil", "3"), of_card("good", "gwaihir")
    ('Sauron: 3', 'Gwaihir')
    """
    if card in SPECIALS:
        return SPECIALS[card].title
    return f"{SIDE_TITLES[side]}: {describe(side, card).title}"


def mark_focus(ui: Ui, rect: Rect, tip: TipSource | None = None) -> None:
    """With its tip, which the mouse would have brought up."""
    for margin, width, colour in ((7, 6, theme.ON_GOLD), (5.5, 3, theme.WHITE)):
        pygame.draw.rect(ui.surface, colour, ui.inset(rect, -margin), ui.px(width), ui.px(10))
    if tip:
        ui.show_tip(rect.center, tip, rect.height / ui.scale / 2 + 4)
