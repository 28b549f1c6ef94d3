"""The line being typed in a text field."""

from dataclasses import dataclass

from game.ui.kit.gestures import Key


@dataclass
class Editor:
    """
    >>> editor = Editor("Fodo", caret=1, limit=6)
    >>> editor.insert("r")
    >>> editor.press(Key("end"))
    >>> editor.insert("!!!")
    >>> editor.value
    'Frodo!'
    """

    value: str
    caret: int
    limit: int
    selected: bool = False  # the whole line, so that typing replaces it

    def insert(self, typed: str) -> None:
        if self.selected:
            self._erase(0, len(self.value))
        room = max(0, self.limit - len(self.value))
        typed = "".join(character for character in typed if character.isprintable())[:room]
        self.value = self.value[: self.caret] + typed + self.value[self.caret :]
        self.caret += len(typed)

    def press(self, key: Key) -> None:
        end = len(self.value)
        moves = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": end}
        if key.name in moves:
            self.caret, self.selected = min(max(moves[key.name], 0), end), False
        elif key.matches("Ctrl+A"):
            self.selected = True
        elif key.name in ("backspace", "delete") and self.selected:
            self._erase(0, end)
        elif key.matches("Ctrl+Backspace"):
            self._erase(self.value[: self.caret].rstrip().rfind(" ") + 1, self.caret)
        elif key.name == "backspace":
            self._erase(max(0, self.caret - 1), self.caret)
        elif key.name == "delete":
            self._erase(self.caret, self.caret + 1)

    def _erase(self, start: int, end: int) -> None:
        self.value = self.value[:start] + self.value[end:]
        self.caret, self.selected = start, False
