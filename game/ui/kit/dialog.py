"""A question or a message, over a darkened scene."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.scene import Scene
from game.ui.kit.ui import SCROLLBAR, Ui

PADDING, TITLE, BUTTON, GAP = 32, 84, 52, 12  # units


@dataclass(frozen=True)
class Choice:
    """A button that closes its dialog and then acts."""

    label: str
    action: Action | None = None
    kind: str = "plain"
    key: str = ""


OK = Choice("OK", kind="gold", key="Enter")


class Dialog(Scene):
    """For controls under the paragraphs, set `extra_height` and override `draw_extra`."""

    opaque = False
    extra_height: float = 0  # units

    def __init__(
        self,
        title: str,
        paragraphs: Sequence[str] = (),
        buttons: Sequence[Choice] = (OK,),
        *,
        width: float = 620,
        escapable: bool = True,
    ) -> None:
        self.title = title
        self.paragraphs = [paragraphs] if isinstance(paragraphs, str) else paragraphs
        self.buttons = buttons
        self.width = width
        self.escapable = escapable  # Esc closes it without choosing

    def close(self) -> None:
        if self.app.scene is self:
            self.app.pop()

    def choose(self, choice: Choice) -> None:
        self.close()
        if choice.action:
            choice.action()

    def draw(self, ui: Ui) -> None:
        with ui.magnified(1.6 if ui.in_kiosk else 1):
            self._draw(ui)

    def _draw(self, ui: Ui) -> None:
        ui.veil()
        if self.escapable:
            ui.hotkey("Esc", self.close)
        widths = [max(ui.px(130), ui.button_width(b.label, key=b.key)) for b in self.buttons]
        row = sum(widths) + ui.px(GAP) * (len(widths) - 1)
        width = min(max(ui.px(self.width - 2 * PADDING), row), ui.px(ui.width - 160))
        heights = [ui.paragraph_height(p, width, size=22) + ui.px(GAP) for p in self.paragraphs]
        page_height = sum(heights) + ui.px(self.extra_height)

        body = Rect(0, 0, width, min(page_height, ui.px(ui.height - 260)))
        body.center = ui.surface.get_rect().center
        frame = ui.inset(body, -PADDING, -TITLE - 8)
        ui.panel(frame, edge=theme.GOLD, shadow=0.9)
        title = Rect(body.x, frame.y + ui.px(8), width, ui.px(TITLE - 16))
        ui.text(self.title, title, "side", colour=theme.GOLD, shrink=True)
        ui.hairline(title.bottomleft, width)

        window = Rect(body.topleft, (width + ui.px(SCROLLBAR), body.height))
        with ui.scrolling(window, f"{self.title} text", page_height) as page:
            y = page.y
            for words, height in zip(self.paragraphs, heights, strict=True):
                ui.paragraph(words, Rect(page.x, y, width, height), size=22)
                y += height
            self.draw_extra(ui, Rect(page.x, y, width, ui.px(self.extra_height)))

        squeeze = min(1.0, width / max(1, row))
        x = body.right - row * squeeze
        for choice, natural in zip(self.buttons, widths, strict=True):
            rect = Rect(x, body.bottom + ui.px(GAP), natural * squeeze, ui.px(BUTTON))
            action = partial(self.choose, choice)
            ui.button(rect, choice.label, action, kind=choice.kind, key=choice.key)
            x += (natural + ui.px(GAP)) * squeeze

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        """Draw a subclass's own controls."""
