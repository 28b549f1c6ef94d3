"""The frame of a screen that fills the window: a title, a way back, and panels with headings."""

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.ui import Ui


def design_rect(ui: Ui, x: float, y: float, width: float, height: float) -> Rect:
    """In units from the corner of a 16:9 design that is centred in the window."""
    left, top = (ui.width - theme.DESIGN_SIZE[0]) / 2, (ui.height - theme.DESIGN_SIZE[1]) / 2
    return ui.rect(left + x, top + y, width, height)


def titled_panel(ui: Ui, rect: Rect, heading: str, colour: theme.Colour = theme.GOLD) -> Rect:
    """Returns the room that is left in it."""
    ui.panel(rect)
    inside = ui.inset(rect, 18, 12)
    ui.heading(heading, inside.move_to(height=ui.px(30)), colour)
    return Rect(inside.x, inside.y + ui.px(36), inside.width, inside.height - ui.px(38))
