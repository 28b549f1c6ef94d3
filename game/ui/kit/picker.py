"""A list to choose from, which can be searched."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.core.spelling import slug
from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui

ROW, TALL_ROW = 46, 64  # units


@dataclass(frozen=True)
class Item:
    id: str
    label: str
    detail: str = ""
    icon: str = ""
    side: str = ""  # if it has one, its icon is drawn as a token
    aside: str = ""  # a few words at the right

    def matches(self, sought: str) -> bool:
        words = slug(f"{self.label} {self.id} {self.detail}")
        return all(word in words for word in slug(sought).split("-"))


def matching(items: Sequence[Item], sought: str) -> list[Item]:
    """Those whose very label matches come first."""
    found = (item for item in items if item.matches(sought))
    exact = slug(sought)
    return sorted(found, key=lambda i: (slug(i.label) != exact, exact not in slug(i.label)))


def draw_item(
    ui: Ui, row: Rect, item: Item, action: Action, *, chosen: bool = False, room: float = 0
) -> None:
    """One row of a list. `room` is kept free at its right, for buttons."""
    row = ui.inset(row, 0, 2)
    words = row.move_to(width=row.width - ui.px(12 + room)).move(ui.px(12), 0)
    indent = ui.px(min(48, row.height / ui.scale - 4)) if item.icon else 0
    aside = ui.text_width(item.aside, "tag") + ui.px(20) if item.aside else ui.px(8)
    words = Rect(words.x + indent, words.y, words.width - indent - aside, words.height)
    is_cut = ui.text_width(item.detail, "small") > words.width
    hovered = ui.hotspot(row, item.label, action, tip=item.detail if is_cut else None)
    if chosen or hovered:
        ui.plate(row, *(("#3b3422", theme.GOLD) if chosen else [theme.RAISED] * 2), radius=6)
    middle, size = (row.x + ui.px(8) + indent // 2, row.centery), indent / ui.scale - 8
    if item.side:
        ui.token(item.icon, item.side, middle, size)
    elif item.icon:
        ui.icon(item.icon, middle, size * 0.8)
    ui.text(item.aside, (words.right + ui.px(10), row.centery), "tag", colour=theme.MUTED)
    top = words.move(0, -ui.px(12)) if item.detail else words
    ui.text(item.label, top, "strong", colour=theme.GOLD if chosen else None, shrink=True)
    if item.detail:
        ui.text(item.detail, words.move(0, ui.px(12)), "small")


class Picker(Scene):
    """With `ticked` it stays open, and each choice is one to add or to take away."""

    opaque = False

    def __init__(
        self,
        title: str,
        items: Sequence[Item],
        choose: Callable[[str], object],
        ticked: Callable[[], Collection[str]] | None = None,
    ) -> None:
        self.title, self._items, self._choose, self._ticked = title, items, choose, ticked
        self._sought = ""

    def draw(self, ui: Ui) -> None:
        ui.veil()
        pitch = TALL_ROW if any(item.detail for item in self._items) else ROW
        is_long = len(self._items) > 8
        tall = min(780, 116 + 60 * is_long + pitch * max(1, len(self._items)))
        frame = ui.rect(0, 0, 860, tall).move_to(center=ui.surface.get_rect().center)
        ui.panel(frame, edge=theme.GOLD, shadow=0.9)
        inside = ui.inset(frame, 30, 20)
        head = inside.move_to(height=ui.px(48))
        close = head.move_to(width=ui.px(140), right=head.right)
        words = head.move_to(width=close.left - head.x)
        ui.text(self.title, words, "side", colour=theme.GOLD, shrink=True)
        label, kind = ("Done", "gold") if self._ticked else ("Cancel", "plain")
        ui.button(close, label, self.app.pop, kind=kind, key="Esc")
        top, items = head.bottom + ui.px(14), matching(self._items, self._sought)
        if is_long:
            field = Rect(inside.x, top, inside.width, ui.px(46))
            first = partial(self._take, items[0].id) if items and self._sought else None
            ui.text_field(
                field,
                "Search",
                self._sought,
                self._seek,
                placeholder="Search",
                on_submit=first,
                autofocus=True,
            )
            top = field.bottom + ui.px(14)
        body = Rect(inside.x, top, inside.width, inside.bottom - top)
        ticked = self._ticked() if self._ticked else ()
        for number, row in ui.rows(body, f"{self.title} list", len(items), pitch):
            item = items[number]
            draw_item(ui, row, item, partial(self._take, item.id), chosen=item.id in ticked)
        if not items:
            ui.text("There is nothing like that.", body.move_to(height=ui.px(ROW)), "hint")

    def _seek(self, sought: str) -> None:
        self._sought = sought

    def _take(self, item_id: str) -> None:
        if not self._ticked:
            self.app.pop()
        self._choose(item_id)
