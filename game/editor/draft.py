"""A board that is being edited: plain data as the file has it, and every earlier state of it."""

from typing import Any

from game.battle.reading import Where

Board = dict[str, Any]


class Draft:
    """No change alters anything in place, so an earlier `board` is a snapshot.

    >>> draft = Draft({"size": [24, 24]})
    >>> draft.put(("look", "mist"), 0.5)
    >>> draft.put(("size", 0), 36)
    >>> draft.undo()
    >>> draft.board
    {'size': [24, 24], 'look': {'mist': 0.5}}
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.past: list[Board] = []
        self.future: list[Board] = []
        self._run: object = None

    def __getitem__(self, where: Where) -> Any:
        return found_at(self.board, where)

    def change(self, board: Board, run: object = None) -> None:
        """Changes in a row with the same `run`, such as a word's letters, are undone as one."""
        if board == self.board:
            return
        if run is None or run != self._run:
            self.past.append(self.board)
        self.board, self.future, self._run = board, [], run

    def put(self, where: Where, value: Any, run: object = None) -> None:
        self.change(with_value(self.board, where, value), run)

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[Board], other: list[Board]) -> None:
        if source:
            other.append(self.board)
            self.board, self._run = source.pop(), None


def found_at(data: Any, where: Where) -> Any:
    """None if there is nothing there."""
    for step in where:
        if isinstance(data, list) and isinstance(step, int):
            data = data[step] if step < len(data) else None
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def list_at(data: Any, where: Where) -> list[Any]:
    found = found_at(data, where)
    return found if isinstance(found, list) else []


def mapping_at(data: Any, where: Where) -> dict[str, Any]:
    found = found_at(data, where)
    return found if isinstance(found, dict) else {}


def with_value(data: Any, where: Where, value: Any) -> Any:
    """A copy. None removes what is there, and an index past the end of a list adds to it."""
    if not where:
        return value
    step, inner = where[0], with_value(found_at(data, where[:1]), where[1:], value)
    if isinstance(step, int):
        items = list_at(data, ())
        return [*items[:step], *[inner] * (inner is not None), *items[step + 1 :]]
    merged = {**mapping_at(data, ()), step: inner}
    return {key: item for key, item in merged.items() if key != step or item is not None}
