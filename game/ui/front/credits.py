"""Who made the art and type, and whose world this is."""

from pygame import Rect

from game.ui.front.sheet import Column, Sheet
from game.ui.kit.credits import load_credits
from game.ui.kit.ui import Ui

NOTICE = (
    "Ringbearer is an unofficial fan project, free under the MIT licence. It is not made, approved "
    "or supported by Games Workshop, Middle-earth Enterprises or the Tolkien Estate. Middle-earth "
    "and its people are J. R. R. Tolkien’s creation, and the Middle-earth Strategy Battle Game is "
    "Games Workshop’s."
)
TOOLS = "Written in Python with pygame-ce, pymunk, Shapely, NumPy, SciPy, pydantic and PyYAML."


class Credits(Sheet):
    title = "Credits"

    def __init__(self) -> None:
        super().__init__()
        self._sections = load_credits()

    def draw_body(self, ui: Ui, body: Rect, head: Rect) -> None:
        self.page(ui, body, "Credits page", self._write)

    def _write(self, page: Column) -> None:
        page.take(8)
        page.paragraph(NOTICE, "story")
        page.paragraph(TOOLS, "hint")
        for section in self._sections:
            page.heading(section.title)
            page.paragraph(section.note, "hint", size=20)
            for credit in section.credits:
                page.entry(credit.author, f"{', '.join(credit.works)} ({credit.licence})", 310)
