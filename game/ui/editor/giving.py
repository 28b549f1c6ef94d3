"""Giving a key its value: from a list, by drawing, or by typing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.battle.loading import rule_name
from game.battle.reading import Where
from game.core.spelling import slug
from game.editor import choices, starters
from game.editor.choices import Candidate
from game.editor.contents import Group
from game.editor.draft import Board, list_at, mapping_at, with_value
from game.editor.shaping import Drawn
from game.editor.slots import Slot, Sort, kind_at, rivals_of, slots_of
from game.editor.wording import label_of
from game.table.units import Point
from game.ui.editor.drawing_board import DrawingBoard
from game.ui.kit.picker import Item, Picker
from game.ui.kit.scene import Scene


class Giver:
    def __init__(self, drawing: DrawingBoard, push: Callable[[Scene], object]) -> None:
        self._drawing, self._push = drawing, push
        self._session, self._draft = drawing.session, drawing.session.draft

    def put(self, where: Where, key: str, value: Any, run: object = None) -> None:
        self._draft.change(_given(self._draft.board, where, key, value), run)

    def ask(self, where: Where, slot: Slot, run: object = None) -> None:
        """For a key that is not typed."""
        put, title = partial(self.put, where, slot.key, run=run), label_of(slot.key)
        self._drawing.put_tool_down()
        if slot.sort is Sort.SHAPE:
            self._drawing.ask_for_shape(put)
        elif slot.sort in (Sort.POINT, Sort.POINTS):
            count = 1 if slot.sort is Sort.POINT else slot.count
            self._drawing.ask_for_points(lambda points: put(_written(points, slot)), count)
        else:
            offered = choices.candidates(self._draft.board, slot, where)
            if slot.sort is Sort.CHOICE:
                self._pick(title, offered, partial(self._choose, where, slot, run))
            else:
                ticked = partial(self._ticked, where, slot, offered)
                known = [*offered, *_strays(names_in(self._draft[*where, slot.key]), offered)]
                self._pick(title, known, partial(self._tick, where, slot, run), ticked)

    def add_to(self, group: Group) -> None:
        self._drawing.put_tool_down()
        if offered := starters.kinds_of(self._draft.board, group):
            self._pick(f"Add {group.adds}", offered, partial(self._add, group))
        else:
            self._add(group, "")

    def _add(self, group: Group, chosen: str) -> None:
        if group.adds == "terrain":
            way, width = starters.way_to_draw(chosen)
            self._session.choose(None)
            self._drawing.ask_for_shape(partial(self._lay, chosen), way, width, repeats=True)
            return
        board, where, wanted = starters.add(self._draft.board, group, chosen)
        self._draft.change(board, run := object())
        self._session.choose(where)
        if wanted:
            self.ask(where, slots_of(kind_at(board, where))[wanted], run)

    def _lay(self, kind: str, drawn: Drawn) -> None:
        where = "terrain", len(list_at(self._draft.board, ("terrain",)))
        self._draft.put(where, {"kind": kind, **drawn})
        self._session.choose(where)

    def _pick(
        self,
        title: str,
        offered: Sequence[Candidate],
        choose: Callable[[str], object],
        ticked: Callable[[], list[str]] | None = None,
    ) -> None:
        self._push(Picker(title, [Item(*each) for each in offered], choose, ticked))

    def _choose(self, where: Where, slot: Slot, run: object, chosen: str) -> None:
        board, name = choices.with_piece_named(self._draft.board, chosen)
        self._draft.change(_given(board, where, slot.key, name), run)

    def _ticked(self, where: Where, slot: Slot, offered: Sequence[Candidate]) -> list[str]:
        names = names_in(self._draft[*where, slot.key])
        return [*names, *(each.id for each in offered if slug(each.id) in map(slug, names))]

    def _tick(self, where: Where, slot: Slot, run: object, chosen: str) -> None:
        board, place = self._draft.board, (*where, slot.key)
        held = self._draft[place]
        held = held if isinstance(held, list) else [held] * bool(held)
        kept = [
            e for e, name in zip(held, names_in(held), strict=True) if slug(name) != slug(chosen)
        ]
        if len(kept) == len(held) and slot.sort is Sort.RULES:
            board = with_value(board, place, [*held, {"rule": chosen}])
            kept = [*held, starters.filled(board, (*place, len(held)))]
        elif len(kept) == len(held):
            kept = [*held, chosen]
        is_lone = slot.listed_in == "models" and len(kept) == 1
        self.put(where, slot.key, kept[0] if is_lone else kept or None, run)


def names_in(value: Any) -> list[str]:
    """Of one name or a list of them, or of rules."""
    items = value if isinstance(value, list) else [value] * (value is not None)
    return [rule_name(each) if isinstance(each, dict) else str(each) for each in items]


def _strays(names: Sequence[str], offered: Sequence[Candidate]) -> list[Candidate]:
    """Those that are given but not on offer, so that they can be taken away."""
    known = {slug(each.id) for each in offered}
    return [Candidate(name, name) for name in names if slug(name) not in known]


def _given(board: Board, where: Where, key: str, value: Any) -> Board:
    kind = kind_at(board, where)
    for rival in rivals_of(kind, key) if kind and value is not None else ():
        board = with_value(board, (*where, rival), None)
    board = with_value(board, (*where, key), value)
    outer = slots_of(kind_at(board, where[:-1])).get(str(where[-1])) if where else None
    is_emptied = outer and outer.sort is Sort.PART and not mapping_at(board, where)
    return with_value(board, where, None) if is_emptied else board


def _written(points: list[Point], slot: Slot) -> list[Any]:
    return list(points[0]) if slot.sort is Sort.POINT else [list(each) for each in points]
