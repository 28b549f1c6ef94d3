"""A form for any mapping in a board file: one control for each of its keys."""

from functools import partial
from typing import Any

from pygame import Rect

from game.battle.board_file import Deployment, Goal, Heading, Recruit, Victory
from game.battle.reading import Where
from game.core import yamlout
from game.core.errors import BadFile
from game.core.schema import Spec
from game.core.spelling import slug
from game.core.words import counted, listed, titled
from game.core.yamlfile import Document
from game.editor import shaping
from game.editor.contents import profile_in
from game.editor.draft import Draft, list_at, mapping_at
from game.editor.notation import keys_at, number_in
from game.editor.slots import SHAPES, Slot, Sort, kind_at, slots_of
from game.editor.wording import HINTS, label_of
from game.table.scenery import KINDS, PieceSpec
from game.ui.editor.giving import Giver, names_in
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.ui import WELL, WELL_EDGE

ROW, LABEL, CROSS = 44, 132, 30  # units
USUAL: dict[type[Spec], tuple[str, ...]] = {  # the rest are under "More", until they are given
    Heading: ("story", "minutes", "emblem"),
    PieceSpec: ("name", "id", "height", "going", "cover", "tags"),
    Recruit: ("count", "name", "id", "wargear", "mount"),
    Deployment: (),
    Victory: ("at_least",),
    Goal: (),
}
LONG_TEXTS = ("story", "note", "epithet")
SHAPE_NAMES = {
    "rect": "A box",
    "circle": "A circle",
    "polygon": "A polygon",
    "line": "A line",
    "arc": "An arc",
}


class Form:
    """Drawn once, and then thrown away. `seen` gathers the keys that have been given, so that a
    field does not vanish when it is emptied."""

    def __init__(
        self, column: Column, draft: Draft, giver: Giver, shows_all: bool, seen: set[Where]
    ) -> None:
        self._column, self._ui, self._draft, self._giver = column, column.ui, draft, giver
        self._shows_all, self._seen = shows_all, seen
        self.has_more = False

    def write(self, where: Where, owner: str = "") -> None:
        """The `owner` tells a part's controls from those of the whole."""
        board = self._draft.board
        kind, written = kind_at(board, where), mapping_at(board, where)
        slots = [each for each in slots_of(kind).values() if each.sort is not Sort.PARTS]
        self._seen |= {(*where, key) for key in written}
        hidden = (*SHAPES, "format", *["title"] * bool(owner))
        for slot in sorted(
            slots, key=lambda slot: (not slot.is_required, slot.listed_in != "models")
        ):
            is_usual = slot.is_required or (*where, slot.key) in self._seen or _is_usual(kind, slot)
            self.has_more |= not (is_usual or slot.key in hidden)
            if slot.key not in hidden and (is_usual or self._shows_all):
                self._write_slot(where, slot, written.get(slot.key), owner)
        if kind is PieceSpec:
            self._write_measures(where)
        known = keys_at(board, where)
        for key in (key for key in written if key not in known and kind):
            row = self._row(key, "The editor does not know this key.", theme.EVIL)
            self._ui.button(
                row, "Remove", partial(self._giver.put, where, key, None), name=f"Remove {key}"
            )

    def _write_slot(self, where: Where, slot: Slot, value: Any, owner: str) -> None:
        ui, put, label = self._ui, partial(self._giver.put, where, slot.key), label_of(slot.key)
        name, place, usual = f"{owner}{label}", (*where, slot.key), self._usual(where, slot)
        if slot.sort is Sort.FLAG:
            is_on = bool(usual if value is None else value)
            row, tip = ui.inset(self._column.take(ROW), 0, 3), HINTS.get(slot.key)
            ui.toggle(row, label, is_on, lambda on: put(None if on == bool(usual) else on), tip=tip)
        elif slot.sort is Sort.PART:
            self._column.heading(label, theme.MUTED)
            self.write(place, f"{name}: ")
        elif slot.sort is Sort.NUMBERS:
            self._write_numbers(self._row(label, HINTS.get(slot.key)), name, place, slot.count)
        elif slot.sort in (Sort.TEXT, Sort.NUMBER, Sort.DATA):
            self._write_typed(self._row(label, HINTS.get(slot.key)), name, where, slot, usual)
        else:
            self._write_asked(self._row(label, HINTS.get(slot.key)), name, where, slot, usual)
            if slot.sort is Sort.SHAPE:
                self._write_measures(place, f"{name}: ")
            for number in range(len(list_at(value, ()))) if slot.sort is Sort.RULES else ():
                self._write_parameters((*place, number))

    def _row(self, label: str, hint: str | None = None, colour: theme.Colour = theme.MUTED) -> Rect:
        """Returns the room for its control."""
        ui = self._ui
        row = ui.inset(self._column.take(ROW), 0, 3)
        words = row.move_to(width=ui.px(LABEL - 6))
        if ui.text_width(label, "small") <= words.width:
            ui.text(label, words, "small", colour=colour)
        else:
            ui.paragraph(label, words.move(0, -ui.px(1)), "tiny", colour=colour)
        if hint:
            ui.explain(words, hint)
        return row.move_to(width=row.width - ui.px(LABEL), right=row.right)

    def _write_typed(self, rect: Rect, name: str, where: Where, slot: Slot, usual: Any) -> None:
        place, is_long = (*where, slot.key), slot.key in LONG_TEXTS
        read = {Sort.NUMBER: number_in, Sort.DATA: _data_in}.get(slot.sort, str)

        def change(typed: str) -> None:
            self._giver.put(where, slot.key, read(typed) if typed.strip() else None, run=place)

        typed, limit = _typed(self._draft[place]), 2000 if is_long or slot.sort is Sort.DATA else 80
        self._ui.text_field(rect, name, typed, change, limit=limit, placeholder=_typed(usual))
        if is_long and typed:
            self._column.paragraph(typed, "small", 18)

    def _write_numbers(self, rect: Rect, name: str, place: Where, count: int) -> None:
        numbers = [*list_at(self._draft.board, place), *[""] * count][:count]

        def change(number: int, typed: str) -> None:
            changed = [*numbers[:number], number_in(typed), *numbers[number + 1 :]]
            self._draft.put(place, changed, run=(place, number))

        for number, cell in enumerate(self._ui.columns(rect, count, 6)):
            label, typed = f"{name} {number + 1}", _typed(numbers[number])
            self._ui.text_field(cell, label, typed, partial(change, number), limit=12)

    def _write_asked(self, rect: Rect, name: str, where: Where, slot: Slot, usual: Any) -> None:
        """A value that a click asks for afresh."""
        ui, value = self._ui, self._draft[*where, slot.key]
        words = _in_words(slot, value) or _in_words(slot, usual) or "None"
        is_optional = value is not None and not slot.is_required
        if is_optional:
            rect = rect.move_to(width=rect.width - ui.px(CROSS))
            cross = rect.move_to(width=ui.px(CROSS), left=rect.right)
            ui.icon_button(
                cross,
                "close",
                f"Clear {name}",
                partial(self._giver.put, where, slot.key, None),
                tip="Clear",
            )
        tip = words if ui.text_width(words) > rect.width - ui.px(40) else None
        is_hovered = ui.hotspot(rect, name, partial(self._giver.ask, where, slot), tip=tip)
        ui.plate(rect, WELL, theme.MUTED if is_hovered else WELL_EDGE, radius=6)
        inside = Rect(rect.x + ui.px(12), rect.y, rect.width - ui.px(40), rect.height)
        ui.text(words, inside, colour=theme.TEXT if value else theme.FAINT, shrink=True)
        is_drawn = slot.sort in (Sort.SHAPE, Sort.POINT, Sort.POINTS)
        at = rect.right - ui.px(16), rect.centery
        ui.icon("quill-ink" if is_drawn else "chevron-right", at, 18, theme.MUTED)

    def _write_measures(self, place: Where, owner: str = "") -> None:
        """Those of a shape that its handles cannot give, or not exactly."""
        for way, value in mapping_at(self._draft.board, place).items():
            for key in ("radius", "width") if way in SHAPES and isinstance(value, dict) else ():
                if slot := slots_of(kind_at(self._draft.board, (*place, way))).get(key):
                    self._write_slot((*place, way), slot, value.get(key), owner)

    def _write_parameters(self, place: Where) -> None:
        """Of one of a model's rules, if it has any."""
        rule = kind_at(self._draft.board, place)
        is_plain = len(mapping_at(self._draft.board, place)) < 2
        if rule and len(slots_of(rule)) > 1 and (self._shows_all or not is_plain):
            name = getattr(rule, "heading", "")
            self._column.heading(name, theme.MUTED)
            self.write(place, f"{name}: ")

    def _usual(self, where: Where, slot: Slot) -> Any:
        """What it is when it is left out."""
        written = mapping_at(self._draft.board, where)
        if where[:1] == ("terrain",) and (kind := KINDS.get(slug(str(written.get("kind"))))):
            return kind._asdict().get(slot.key)
        if where[:1] == ("profiles",) and len(where) == 2:
            return profile_in({}, written.get("like")).get(slot.key, slot.default)
        return slot.default


def _is_usual(kind: type[Spec] | None, slot: Slot) -> bool:
    return slot.key in USUAL[kind] if kind in USUAL else True


def _typed(value: Any) -> str:
    if value is None or value == ():
        return ""
    return " ".join(value.splitlines()) if isinstance(value, str) else yamlout.inline(value)


def _data_in(typed: str) -> Any:
    try:
        return number_in(Document.parse(typed, "").data)
    except BadFile:
        return typed


def _in_words(slot: Slot, value: Any) -> str:
    if not value:
        return ""
    if slot.sort is Sort.SHAPE:
        return next((SHAPE_NAMES[way] for way in shaping.drawn_in(value) or ()), "Not a shape")
    if slot.sort is Sort.POINTS:
        return counted(len(list_at(value, ())), "point")
    if slot.sort is Sort.POINT:
        return _typed(value).strip("[]")
    return listed(map(titled, names_in(list(value) if isinstance(value, tuple) else value)))
