"""The reference on screen: a field to search in, what it finds, and the open article."""

from functools import partial

from pygame import Rect

from game.catalogue import Playable
from game.core.words import counted
from game.ui.front.sheet import Column, Sheet
from game.ui.kit import theme
from game.ui.kit.gestures import Gesture, Key, Text
from game.ui.kit.ui import WELL, WELL_EDGE, Ui
from game.ui.reference.article import Article, search
from game.ui.reference.library import Library

RULES, SEARCH, FOUND = "Rules", "Search the rules", "Rules found"
LIST, GUTTER, ROW, FIELD, FOOT = 430, 28, 56, 48, 30  # units
STEPS = {"Up": -1, "Down": 1}
KEYS = "Type to search · Up, Down: choose"
LONGEST_SEARCH, MOST_RELATED = 40, 8


class Reference(Sheet):
    title = RULES
    size = (1240, 800)
    lists_its_keys = True

    def __init__(self, game: Playable, at: Article | None = None) -> None:
        super().__init__()
        self._library, self._sought = Library(game), ""
        self._found = self._library.articles
        self.article: Article | None = at or self._found[0]
        self._must_reveal = True

    @property
    def busy(self) -> bool:
        return bool(self._library.unread)

    def update(self, dt: float) -> None:
        if self._library.unread:
            was_on_the_first = bool(self._sought) and self._place == 0
            self._library.read_on()
            self._found = search(self._library.articles, self._sought)
            self._must_reveal = True
            if was_on_the_first or not self.article:
                self._show(next(iter(self._found), None))

    def handle(self, gesture: Gesture) -> None:
        """Every key that types goes to the search, which therefore needs no focus."""
        if isinstance(gesture, Text):
            self._seek(self._sought + gesture.text)
        elif isinstance(gesture, Key) and gesture.name == "backspace":
            self._seek("" if gesture.modifiers else self._sought[:-1])

    def draw_body(self, ui: Ui, body: Rect, head: Rect) -> None:
        left = ui.inset(body, 0, 4).move_to(width=ui.px(LIST))
        field = left.move_to(height=ui.px(FIELD))
        self._draw_search(ui, field)
        foot = left.move_to(height=ui.px(FOOT), bottom=body.bottom)
        top = field.bottom + ui.px(10)
        self._draw_found(ui, Rect(left.x, top, left.width, foot.top - top))
        ui.text(KEYS, foot, "tiny", anchor="bottomleft")
        ui.text(
            counted(len(self._found), "rule") + "…" * self.busy,
            ui.inset(foot, 12, 0),
            "tiny",
            anchor="bottomright",
        )
        right = ui.inset(body, 0, 4).move_to(width=body.w - ui.px(LIST + GUTTER), right=body.right)
        ui.plate(right, WELL, WELL_EDGE)
        if article := self.article:
            label = f"{article.place}: {article.title} page"
            self.page(ui, ui.inset(right, 28, 16), label, partial(self._write, article))
        else:
            ui.icon("open-book", (right.centerx, right.centery - ui.px(70)), 84, WELL_EDGE)
            ui.text("No rule has those words", right, "name", anchor="center")
        for key, step in STEPS.items():
            ui.hotkey(key, partial(self._step, step))

    def _draw_search(self, ui: Ui, field: Rect) -> None:
        ui.plate(field, WELL, theme.GOLD, radius=6)
        clear = ui.inset(field.move_to(width=field.height, right=field.right), 4)
        room = Rect(field.x + ui.px(14), field.y, clear.x - field.x - ui.px(18), field.height)
        colour = theme.TEXT if self._sought else theme.FAINT
        typed = ui.text(self._sought or SEARCH, room, colour=colour, size=22)
        caret = typed.right if self._sought else room.x - ui.px(3)
        ui.surface.fill(theme.GOLD, ui.rect(0, 0, 2, 26).move_to(midleft=(caret, room.centery)))
        if self._sought:
            ui.icon_button(
                clear, "close", "Clear the search", partial(self._seek, ""), key="Delete"
            )

    def _draw_found(self, ui: Ui, window: Rect) -> None:
        height, chosen = ui.grown(ROW), self._place
        if self._must_reveal and chosen is not None:
            pitch = ui.px(height)
            ui.reveal(FOUND, chosen * pitch, (chosen + 1) * pitch, window.height)
        self._must_reveal = False
        for number, row in ui.rows(window, FOUND, len(self._found), height):
            article, is_open, row = self._found[number], number == chosen, ui.inset(row, 0, 2)
            label = f"{article.place}: {article.title}"
            if ui.hotspot(row, label, partial(self._show, article), walked=False) or is_open:
                ui.plate(row, theme.RAISED, theme.GOLD if is_open else theme.RAISED, radius=6)
            words = ui.inset(row, 12, 3)
            name = words.move_to(height=round(words.height * 0.56))
            ui.text(article.title, name, "strong", colour=theme.GOLD if is_open else None)
            place = words.move_to(height=words.height - name.height, top=name.bottom)
            ui.text(article.place, place, "tiny")

    def _write(self, article: Article, page: Column) -> None:
        ui = page.ui
        ui.text(article.place, page.take(34), "hint", shrink=True)
        ui.text(article.title, line := page.take(56), "title", shrink=True)
        ui.hairline(line.bottomleft, line.width)
        page.take(16)
        for text in article.texts:
            page.paragraph(text, size=23)
        if related := self._library.named_in(article)[:MOST_RELATED]:
            page.heading("See also")
        for other in related:
            name = page.take(ui.grown(30))
            hovered = ui.hotspot(name, f"See {other.title}", partial(self._follow, other))
            ui.text(other.title, name, "strong", colour=theme.WHITE if hovered else theme.REACH)
            page.paragraph(other.texts[0], "hint", size=20)

    @property
    def _place(self) -> int | None:
        """Of the open article, among those found."""
        names = [(each.title, each.place) for each in self._found]
        name = self.article and (self.article.title, self.article.place)
        return names.index(name) if name and name in names else None

    def _seek(self, sought: str) -> None:
        self._sought = sought[:LONGEST_SEARCH]
        self._found = search(self._library.articles, self._sought)
        self._show(next(iter(self._found), None))

    def _step(self, by: int) -> None:
        if self._found:
            self._show(self._found[min(max((self._place or 0) + by, 0), len(self._found) - 1)])

    def _follow(self, article: Article) -> None:
        self._seek("")
        self._show(article)

    def _show(self, article: Article | None) -> None:
        self.article, self._must_reveal = article, True
