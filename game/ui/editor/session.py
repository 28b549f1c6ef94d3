"""What the parts of the editor's screen share: the draft, what is chosen in it, and its faults."""

from game.battle.reading import Where
from game.editor import checking
from game.editor.checking import Flaw, Verdict
from game.editor.contents import TERRAIN, Entry, Group, contents, locate
from game.editor.desk import Desk
from game.editor.draft import Board
from game.editor.figures import Figure, figures_of
from game.editor.helper import Helper
from game.editor.shaping import FINEST, Grid
from game.ui.kit.gestures import Modifiers


class Session:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.draft = desk, desk.draft
        self.page = TERRAIN
        self.snap = 0.5  # inches
        self.verdict = Verdict()
        self.is_newly_chosen = False  # so that its list has yet to scroll to it
        self._chosen: Where | None = None
        self._checked: Board | None = None
        self._checker = Helper(checking.check, apart=False)
        self._indexed: Board | None = None
        self._pages: dict[str, list[Group]] = {}
        self._figures: dict[str, list[Figure]] = {}
        self._flaws: dict[tuple[str, Where | None], list[Flaw]] | None = None

    @property
    def board(self) -> Board:
        return self.draft.board

    @property
    def is_checked(self) -> bool:
        """Whether the verdict is on the board as it now stands."""
        return self._checked is self.board

    @property
    def pages(self) -> dict[str, list[Group]]:
        self._index()
        return self._pages

    @property
    def figures(self) -> dict[str, list[Figure]]:
        """By page."""
        self._index()
        return self._figures

    @property
    def entry(self) -> Entry | None:
        """The one that is chosen, for as long as it exists."""
        entries = (entry for group in self.pages[self.page] for entry in group.entries)
        return next((entry for entry in entries if entry.where == self._chosen), None)

    def choose(self, where: Where | None) -> None:
        """The entry that holds a place, on whichever page it is."""
        if where is None:
            self._chosen = None
        else:
            self.page, entry = locate(self.pages, where)
            self._chosen, self.is_newly_chosen = entry.where if entry else None, True

    def grid(self, modifiers: Modifiers) -> Grid:
        return Grid(FINEST if "alt" in modifiers else self.snap)

    def flaws_by_entry(self) -> dict[tuple[str, Where | None], list[Flaw]]:
        """By page and entry."""
        pages = self.pages
        if self._flaws is None:
            self._flaws = {}
            for flaw in self.verdict.flaws:
                page, entry = locate(pages, flaw.where)
                self._flaws.setdefault((page, entry.where if entry else None), []).append(flaw)
        return self._flaws

    def open(self, apart: bool) -> None:
        self._checker = Helper(checking.check, apart)

    def close(self) -> None:
        self._checker.close()

    def update(self) -> None:
        if not (self.is_checked or self._checker.is_busy):
            self._checker.start(self.board)
        if finished := self._checker.poll():
            self._checked, self.verdict = finished
            self._flaws = None

    def _index(self) -> None:
        if self._indexed is not (board := self.board):
            self._indexed, self._pages, self._flaws = board, contents(board), None
            self._figures = {
                page: [f for group in groups for e in group.entries for f in figures_of(board, e)]
                for page, groups in self._pages.items()
            }
