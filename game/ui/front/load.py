"""The Load screen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.ui.front.sheet import Sheet, draw_nothing_yet
from game.ui.front.shelf import SavedGame, reason
from game.ui.kit import theme
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.ui import WELL_EDGE, Ui

if TYPE_CHECKING:
    from game.ui.front.flow import Front

SAVES = "Saves and replays"
ROW = 84  # units


class LoadScene(Sheet):
    title = SAVES
    size = (1040, 720)

    def __init__(self, front: Front) -> None:
        super().__init__()
        self._front = front
        self._games = front.shelf.games() if front.shelf else []

    def draw_body(self, ui: Ui, body: Rect, head: Rect) -> None:
        if not self._games:
            hint = "Every game you begin is saved here as you play."
            draw_nothing_yet(ui, body, "save", "No saved games yet", hint)
        for index, row in ui.rows(body, "Saved games", len(self._games), ROW):
            self._draw_game(ui, ui.inset(row, 0, 4), self._games[index])

    def _draw_game(self, ui: Ui, row: Rect, game: SavedGame) -> None:
        name = f"{game.name}: {game.title}" if game.is_autosave and game.title else game.name
        action = partial(self._front.load, game)
        hovered = ui.hotspot(
            row, f"Load {name}", action, disabled=game.fault or None, tip=game.players or None
        )
        if game.fault:
            ui.plate(row, theme.SIDES["evil"].card, theme.SIDES["evil"].card_edge)
        else:
            fill, edge = ("#303743", theme.GOLD) if hovered else (theme.RAISED, WELL_EDGE)
            ui.plate(row, fill, edge)
        colour = theme.EVIL if game.fault else theme.GOLD
        ui.icon(_icon(game), (row.x + ui.px(36), row.centery), 34, colour)

        line = Rect(row.x + ui.px(72), row.y + ui.px(10), row.width - ui.px(450), ui.px(28))
        ui.text(name, line, "button")
        when = row.right - ui.px(190), line.centery
        below = Rect(line.bottomleft, (when[0] - line.x, line.height))
        ui.text(_summary(game), below, "hint", shrink=True)
        ui.text(f"{game.time.day} {game.time:%b %Y, %H:%M}", when, "hint", anchor="midright")
        cross = ui.rect(0, 0, 46, 46)
        cross.midright = row.right - ui.px(14), row.centery
        ask = partial(self._ask_to_delete, game, name)
        ui.icon_button(cross, "close", f"Delete {name}", ask, tip="Delete")
        if not game.fault:
            beside = cross.move_to(width=ui.px(104), right=cross.left - ui.px(8))
            is_lit = ui.hotspot(beside, f"Replay {name}", partial(self._front.watch, game))
            look = theme.BUTTONS["plain"]
            ui.plate(beside, look.lit if is_lit else look.fill, look.edge, radius=6)
            ui.text("Replay", beside, "button", anchor="center")

    def _ask_to_delete(self, game: SavedGame, name: str) -> None:
        buttons = [
            Choice("Delete", partial(self._delete, game)),
            Choice("Keep it", kind="gold", key="Enter"),
        ]
        words = [f"“{name}” will be gone for good.", _summary(game)]
        self.app.push(Dialog("Delete this save?", words, buttons))

    def _delete(self, game: SavedGame) -> None:
        try:
            game.path.unlink(missing_ok=True)
        except OSError as error:
            self.app.refuse(f"It cannot be deleted: {reason(error)}.")
        else:
            self._games.remove(game)


def _icon(game: SavedGame) -> str:
    if game.fault:
        return "cancel"
    return "laurels" if game.ending else "hourglass" if game.is_autosave else "save"


def _summary(game: SavedGame) -> str:
    return game.fault or f"{game.title} · {game.progress} · {game.players}"
