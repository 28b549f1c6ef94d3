"""The editor's screen: its panels, and saving, trying and leaving the draft."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.battle.reading import Where
from game.battle.scenario import Scenario
from game.core.errors import BadFile
from game.core.match import Seat
from game.core.words import counted
from game.editor.checking import scenario_of
from game.editor.contents import BOARD
from game.editor.desk import Desk
from game.editor.trial import GAMES
from game.ui.editor import index
from game.ui.editor.drawing_board import DrawingBoard
from game.ui.editor.giving import Giver
from game.ui.editor.inspector import Inspector
from game.ui.editor.session import Session
from game.ui.editor.trying import PlayDialog, TrialSheet
from game.ui.front.seats import fresh_match
from game.ui.kit import theme
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.gestures import Gesture, Key
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui

if TYPE_CHECKING:
    from game.ui.front.flow import Front

TOP, LEFT, RIGHT, FAULTS, GAP = 68, 316, 372, 128, 12  # units
KEEP_EVERY = 1.0  # seconds


class EditorScene(Scene):
    own_keys = ("enter", "esc", "left", "right", "up", "down")

    def __init__(self, front: Front, desk: Desk) -> None:
        self._front, self.desk = front, desk
        self.session = Session(desk)
        self.drawing = DrawingBoard(self.session)
        self._giver = Giver(self.drawing, self._cover)
        self._inspector = Inspector(self.drawing, self._giver)
        self._tool = self.drawing.tool  # as of the last frame
        self._players: dict[str, str] = {}
        self._unkept_for = 0.0  # seconds
        self._refusal = ""  # the disk's, to keep the draft

    @property
    def busy(self) -> bool:
        is_due = not (self.desk.is_kept or self._refusal)
        return is_due or self.drawing.easel.is_behind or not self.session.is_checked

    @property
    def key_hint(self) -> str:
        return self.drawing.key_hint

    def enter(self) -> None:
        self.session.open(self.app.thinks_apart)
        self.drawing.easel.open(self.app.thinks_apart)

    def leave(self) -> None:
        """Whether it is for a game, for a crash, or because the window has been closed."""
        self._keep()
        self.session.close()
        self.drawing.easel.close()

    def update(self, dt: float) -> None:
        if (tool := self.drawing.tool) is not self._tool:
            self._tool = tool
            if self.drawing.is_drawing and self.app.by_keys:  # the arrows are now the nib's
                self.app.turn_to_the_board()
        self.session.update()
        self.drawing.easel.update(self.session.board)
        self._unkept_for = 0.0 if self.desk.is_kept else self._unkept_for + dt
        if self._unkept_for >= KEEP_EVERY:
            self._keep()

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Key) and gesture.matches("Esc"):
            self.session.choose(None)
        elif isinstance(gesture, Key) and gesture.matches("Ctrl+Shift+Z"):
            self._step(self.desk.draft.redo)
        else:
            self.drawing.handle(gesture)
            self.app.by_keys |= isinstance(gesture, Key) and self.drawing.nib.at is not None

    def draw(self, ui: Ui) -> None:
        ui.surface.fill(theme.BACKDROP)
        session, tall = self.session, ui.height - TOP - GAP
        left = ui.rect(GAP, TOP, LEFT, tall)
        right = ui.rect(ui.width - GAP - RIGHT, TOP, RIGHT, tall)
        middle = ui.rect(2 * GAP + LEFT, TOP, ui.width - LEFT - RIGHT - 4 * GAP, tall - FAULTS)
        faults = middle.move_to(height=left.bottom - middle.bottom, top=middle.bottom)
        self.drawing.draw(ui, middle)
        for panel in left, right, faults:
            ui.panel(panel, shadow=0)
        index.draw_tabs(ui, ui.inset(left, 10), session, self._turn_to)
        entries = ui.rect(GAP + 12, TOP + 104, LEFT - 14, tall - 114)
        index.draw_entries(ui, entries, session, self._choose, self._giver.add_to)
        index.draw_faults(ui, ui.inset(faults, 14, 8), session, self._choose)
        self._inspector.draw(ui, ui.inset(right, 16, 8))
        self._draw_top(ui, ui.rect(GAP, 10, ui.width - 2 * GAP, 48))

    def _draw_top(self, ui: Ui, bar: Rect) -> None:
        draft, flaws = self.desk.draft, self.session.verdict.flaws
        ui.button(bar.move_to(width=ui.px(110)), "Close", self._ask_to_close)
        faulty = f"Mend the {counted(len(flaws), 'fault')} below first." if flaws else None
        unchanged = None if draft.past else "There is nothing to undo."
        no_future = None if draft.future else "There is nothing to redo."
        buttons = (
            ("Play", "play-button", "F5", partial(self._try, self._ask_who_plays), faulty),
            (f"{GAMES} games", "rolling-dices", "F7", partial(self._try, self._run_trial), faulty),
            ("Save a copy", "", "Ctrl+Shift+S", partial(self.save, as_a_copy=True), None),
            ("Save", "save", "Ctrl+S", self.save, None),
            ("Redo", "", "Ctrl+Y", partial(self._step, draft.redo), no_future),
            ("Undo", "", "Ctrl+Z", partial(self._step, draft.undo), unchanged),
        )
        x = bar.right
        for label, icon, key, action, why_not in buttons:
            rect = bar.move_to(width=ui.button_width(label, icon=icon), right=x)
            kind = "gold" if label == "Play" else "plain"
            ui.button(rect, label, action, kind=kind, icon=icon, tip=key, disabled=why_not)
            ui.hotkey(key, partial(self.app.refuse, why_not) if why_not else action)
            x = rect.left - ui.px(8)
        words = Rect(bar.x + ui.px(128), bar.y - ui.px(2), x - bar.x - ui.px(140), ui.px(30))
        ui.text(str(draft.board.get("title") or "Untitled"), words, "name", colour=theme.GOLD)
        status = words.move(0, ui.px(25))
        ui.text(self._status(), status, "small", colour=theme.EVIL if self._refusal else None)
        if self.desk.path:
            ui.explain(status, str(self.desk.path))

    def _status(self) -> str:
        desk = self.desk
        if self._refusal:
            return f"Your changes are not being kept: {self._refusal}"
        if desk.has_changes:
            return f"{desk.path.name if desk.path else 'A new board'} · changes are kept as a draft"
        return f"Saved as {desk.path.name}" if desk.path and desk.is_on_disk else "A new board"

    def _turn_to(self, page: str) -> None:
        self.drawing.put_tool_down()
        self.session.page = page
        self.session.choose(() if page == BOARD else None)

    def _choose(self, where: Where) -> None:
        self.drawing.put_tool_down()
        self.session.choose(where)

    def _step(self, through_time: Callable[[], None]) -> None:
        self.drawing.put_tool_down()
        through_time()

    def _cover(self, scene: Scene) -> None:
        """No time passes for a scene that is covered, so the draft is kept first."""
        self._keep()
        self.app.push(scene)

    def _keep(self) -> None:
        self._unkept_for = 0.0
        try:
            self.desk.keep()
            self._refusal = ""
        except OSError as error:
            self._refusal = str(error.strerror or error)

    def save(self, as_a_copy: bool = False) -> bool:
        try:
            backup = self.desk.save(as_a_copy)
        except OSError as error:
            words = [f"{error.strerror or error}.", "Nothing is lost: the board is still open."]
            retry = Choice("Save a copy in your own folder", partial(self.save, True), "gold")
            buttons = [
                Choice("Back", key="Enter"),
                *[retry] * bool(self.desk.path and not as_a_copy),
            ]
            self._cover(Dialog("This board cannot be saved", words, buttons))
            return False
        self._refusal, kept = "", f". The old text is in {backup.name}" if backup else ""
        self.app.toast(f"Saved as {self.desk.path}{kept}")
        return True

    def _ask_to_close(self) -> None:
        self._keep()
        if not self.desk.has_changes:
            self.app.pop()
            return
        later = [] if self._refusal else [Choice("Keep the draft", self.app.pop)]
        buttons = [
            Choice("Discard", self._discard),
            *later,
            Choice("Save", self._save_and_close, "gold", "Enter"),
        ]
        words = ["A draft waits under Your boards, until you save it or discard it."] * bool(later)
        self.app.push(Dialog("Save your changes?", words, [Choice("Back"), *buttons], width=720))

    def _save_and_close(self) -> None:
        if self.save():
            self.app.pop()

    def _discard(self) -> None:
        self.desk.discard()
        self.app.pop()

    def _try(self, then: Callable[[Scenario], object]) -> None:
        try:
            scenario = scenario_of(self.session.board)
        except BadFile as bad:
            self.app.refuse(f"It cannot be played yet: {bad.faults[0].message}.")
        else:
            self._keep()
            then(scenario)

    def _ask_who_plays(self, scenario: Scenario) -> None:
        self.app.push(PlayDialog(scenario, self._players, partial(self._play, scenario)))

    def _play(self, scenario: Scenario, seats: Mapping[str, Seat]) -> None:
        self._front.try_out(fresh_match(scenario, seats), self)

    def _run_trial(self, scenario: Scenario) -> None:
        self.app.push(TrialSheet(scenario))
