"""The map with the game's name on it."""

from game.ui.journey.picture import journey_map
from game.ui.journey.stops import to_window
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui

MOTTO = "Battles on the long road to Mount Doom"


def draw_map(ui: Ui) -> None:
    """Fill the window."""
    ui.surface.blit(journey_map(ui.surface.size))


def draw_title(ui: Ui, motto: str = MOTTO) -> None:
    draw_map(ui)
    left, _ = to_window((58, 0), ui.surface.size)
    ui.text("RINGBEARER", (left, ui.px(80)), "logo", size=68)
    with ui.usual_text():
        ui.text(motto, (left + ui.px(2), ui.px(132)), "story", colour="#5a3a1c", size=26)


class TitleScene(Scene):
    """The first frame, shown while the rules are still loading."""

    def draw(self, ui: Ui) -> None:
        draw_title(ui)
