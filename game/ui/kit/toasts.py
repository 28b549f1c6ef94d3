"""Short messages that appear under the top bar and go away by themselves."""

from dataclasses import dataclass

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

MOST = 3
TOP, WIDEST = 76, 720  # units
SLIDE = 0.15  # seconds


@dataclass
class _Toast:
    words: str
    colour: theme.Colour
    lifetime: float
    age: float = 0.0


class Toasts:
    def __init__(self) -> None:
        self._showing: list[_Toast] = []

    def __bool__(self) -> bool:
        return bool(self._showing)

    def add(self, words: str, colour: theme.Colour, seconds: float | None = None) -> None:
        """Longer messages stay longer, and a repeated one takes its twin's place."""
        others = [toast for toast in self._showing if toast.words != words]
        self._showing = [*others, _Toast(words, colour, seconds or 2.2 + len(words) / 25)][-MOST:]

    def update(self, dt: float) -> None:
        for toast in self._showing:
            toast.age += dt
        self._showing = [toast for toast in self._showing if toast.age < toast.lifetime]

    def draw(self, canvas: Canvas) -> None:
        y = canvas.px(TOP)
        for toast in self._showing:
            width = min(canvas.text_width(toast.words, "strong"), canvas.px(WIDEST))
            words = Rect(0, 0, width, canvas.paragraph_height(toast.words, width, "strong"))
            rise = canvas.px(14 * max(0.0, 1 - toast.age / SLIDE) ** 2) * (not canvas.is_still)
            words.midtop = canvas.surface.width // 2, y + canvas.px(10) - rise
            box = canvas.inset(words, -22, -10)
            canvas.plate(box, edge=toast.colour, shadow=0.7)
            canvas.paragraph(toast.words, words, "strong", centred=True)
            y += box.height + canvas.px(8)
