"""What joins tooltips to the reference: it knows the game in hand, and which tips are its rules.

It is given a board and never a game in progress, so it has no secret to tell.
"""

from functools import partial

from game.catalogue import Playable
from game.ui.app import App
from game.ui.kit.hotspots import Action
from game.ui.kit.scene import Scene
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui
from game.ui.reference.article import Article, explaining


class Librarian:
    def __init__(self, app: App) -> None:
        self._app = app
        self._game: Playable | None = None
        self._articles: list[Article] = []  # of that game, once one is wanted
        self._latest: tuple[Tip, Article | None] | None = None
        self._open: Scene | None = None

    def take_up(self, game: Playable) -> None:
        if game is not self._game:
            self._game, self._articles, self._latest = game, [], None

    def article_for(self, tip: Tip) -> Article | None:
        from game.ui.reference.library import in_force  # the menu opens sooner without it

        if not self._game:
            return None
        if not self._latest or self._latest[0] != tip:
            self._articles = self._articles or in_force(self._game)
            self._latest = tip, explaining(self._articles, tip)
        return self._latest[1]

    def way_to(self, tip: Tip) -> Action | None:
        article = self.article_for(tip)
        return partial(self.open, article) if article else None

    def open(self, at: Article | None = None) -> None:
        from game.ui.reference.scene import Reference

        if self._game and self._open not in self._app.scenes:
            self._open = Reference(self._game, at)
            self._app.push(self._open)


def take_up(ui: Ui, game: Playable) -> None:
    """From now on, rules are looked up as this game has them. A kiosk has no librarian."""
    if isinstance(ui.librarian, Librarian):
        ui.librarian.take_up(game)
