"""Rows and portraits, of which the side column and the panels are made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Vector2

from game.ui.front.sheet import Column
from game.ui.kit import text, theme
from game.ui.kit.canvas import SMALLEST_TEXT
from game.ui.kit.hotspots import Action
from game.ui.kit.pixels import Place
from game.ui.kit.tokens import badge, badge_offset, numeral
from game.ui.kit.tooltips import TipSource
from game.ui.kit.ui import Ui
from game.ui.war_of_the_ring import tips
from game.ui.war_of_the_ring.controls import Controls
from game.ui.war_of_the_ring.pieces import side_of
from game.war_of_the_ring.names import LIGHT, MAIL, SHADOWFAX
from game.war_of_the_ring.realm import Realm

ITEM_ICONS = {MAIL: "chain-mail", SHADOWFAX: "horse-head", LIGHT: "sparkles"}
ABREAST = 6
LINE = 20  # units


def draw_person(ui: Ui, realm: Realm, who: str, at: Place, size: float, dim: bool = False) -> None:
    """With wounds, items, and the number that tells one Nazgûl from another."""
    person = realm.person(who)
    wounds = max(0, realm.endurance_left(who)), person.endurance
    ui.token(person.emblem, side_of(realm, who), at, size, wounds=wounds, dim=dim)
    small = ui.px(size * 0.44)
    has_ring = who in (realm.band.bearer, realm.open.carrier)
    badges = [numeral(person.name[-1], small, theme.EVIL)] if person.name[-1].isdigit() else []
    badges += [badge("ring", small * 1.15)] * has_ring
    badges += [
        badge(ITEM_ICONS.get(i, "broadsword"), small, theme.REACH) for i in realm.items_of(who)
    ]
    for number, picture in enumerate(badges[:4]):
        ui.put(picture, badge_offset(number, ui.px(size * 0.9)) + at)


@dataclass
class Page:
    """A column that is being written."""

    ui: Ui
    column: Column
    realm: Realm
    controls: Controls

    def heading(self, words: str) -> None:
        self.ui.heading(words, self.column.take(34))

    def note(self, words: str) -> None:
        if words:
            self.column.y = self.ui.paragraph(words, self.column.take(0), "small").bottom
            self.column.take(4)

    def row(
        self,
        label: str,
        action: Action,
        token: tuple[str, str],
        words: tuple[str, str],
        is_lit: bool = False,
        tip: TipSource = "",
        margin: float = 0,
    ) -> None:
        """`token` is an emblem and a side, and `words` are a title and a detail. Words that will
        not fit on a line take more. The title leaves a `margin` on its right."""
        ui, width = self.ui, self.column.width - self.ui.px(62)
        titles = self._lines(words[0], "strong", width - ui.px(margin))
        details = self._lines(words[1], "small", width)
        rect = ui.inset(self.column.take(12 + LINE * max(2, len(titles + details))), 1, 2)
        is_pointed_at = self.controls.add(ui, rect, label, action, tip)
        colours = theme.SIDES[token[1]]
        edge = theme.GOLD if is_lit else theme.TEXT if is_pointed_at else colours.card_edge
        ui.plate(rect, colours.banner if is_lit else colours.card, edge, radius=6)
        ui.token(*token, (rect.x + ui.px(26), rect.centery), 38)
        line = Rect(rect.x + ui.px(54), rect.y + ui.px(2), width, ui.px(24))
        line.y += 0 if (titles + details)[1:] else ui.px(10)
        for title in titles:
            ui.text(title, line.move_to(width=width - ui.px(margin)), "strong", shrink=True)
            line.y += ui.px(LINE)
        for detail in details:
            ui.text(
                detail, line, "small", colour=theme.TEXT if is_lit else theme.MUTED, shrink=True
            )
            line.y += ui.px(LINE)

    def _lines(self, words: str, style: str, width: int) -> list[str]:
        face, pixels = theme.STYLES[style].face, self.ui.px(SMALLEST_TEXT)
        return list(text.wrap(words, face, pixels, width)) if words else []

    def tick(
        self,
        label: str,
        toggle: Action,
        token: tuple[str, str],
        words: tuple[str, str],
        is_ticked: bool,
        tip: TipSource = "",
    ) -> None:
        """A row that is one of several to be chosen together."""
        ui, top = self.ui, self.column.take(0)
        self.row(label, toggle, token, words, is_ticked, tip, margin=24)
        box = Rect(top.topright + Vector2(ui.at(-27, 7)), ui.at(20, 20))
        ui.plate(box, theme.GOLD if is_ticked else theme.BACKDROP, theme.GOLD, radius=4)
        if is_ticked:
            ui.icon("check-mark", box.center, 14, theme.INK)

    def portraits(
        self,
        people: Sequence[str],
        choose: Callable[[str], object] | None = None,
        is_dim: Callable[[str], bool] = lambda _: False,
    ) -> None:
        ui, realm = self.ui, self.realm
        for start in range(0, len(people), ABREAST):
            cells = ui.columns(self.column.take(52), ABREAST)
            for who, cell in zip(people[start:], cells, strict=False):
                tip = partial(tips.of_person, realm, who)
                if not choose:
                    ui.explain(cell, tip)
                elif self.controls.add(
                    ui, cell, realm.person(who).title, partial(choose, who), tip
                ):
                    ui.plate(cell, theme.RAISED, theme.GOLD)
                draw_person(ui, realm, who, cell.center, 42, is_dim(who))

    def counter(
        self, kind: str, side: str, value: int, most: int, change: Callable[[int], object]
    ) -> None:
        """So many of a kind of troops."""
        ui, rect, troops = self.ui, self.column.take(48), self.realm.ours.troops[kind]
        ui.token(troops.emblem, side, (rect.x + ui.px(18), rect.centery), 34)
        words = Rect(rect.x + ui.px(42), rect.y, rect.width - ui.px(134), ui.px(24))
        ui.text(f"{value} of {most} {troops.name}", words, "strong", size=18, shrink=True)
        track = words.move(0, ui.px(22))
        ui.slider(track, troops.name, value, lambda n: change(round(n)), high=most, step=1)
        for number, (word, sign, by) in enumerate((("Fewer", "-", -1), ("More", "+", 1))):
            spot = Rect(rect.right - ui.px(88 - 45 * number), rect.y + ui.px(3), *ui.at(42, 42))
            action = partial(change, min(most, max(0, value + by)))
            self.controls.add(ui, spot, f"{word} {troops.name}", action)
            ui.button(spot, sign, action, name=f"{word} {troops.name}")
