"""The summary of a turn's Fights: a row for each, which opens to its dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.battle.field import Field
from game.battle.state import Where
from game.core.events import Event
from game.core.words import counted, listed, sentence
from game.ui.battle.symbols import side_of
from game.ui.kit import theme
from game.ui.kit.dialog import Dialog
from game.ui.kit.theme import SIDES
from game.ui.kit.ui import Ui

ROW, HEAD, LINE, DETAIL = 62, 76, 34, 23  # units


@dataclass(frozen=True)
class Bout:
    """One Fight, from its `fight-begun` to its end."""

    events: Sequence[Event]

    @property
    def winner(self) -> str | None:
        return next((event["model"] for event in self.events if event.kind == "duel"), None)

    @property
    def slain(self) -> list[str]:
        gone = (event for event in self.events if event.kind == "removed")
        return [event["model"] for event in gone if event["where"] == Where.CASUALTY]

    def title(self, field: Field) -> str:
        """The winners come first."""
        sides = sorted(self.events[0]["sides"], key=lambda side: self.winner not in side)
        (winner, *friends), losers = sides
        who = (
            f"{field[winner]} and {len(friends)} more beat" if friends else f"{field[winner]} beats"
        )
        return sentence(f"{who} {len(losers)} foes" if losers[1:] else f"{who} {field[losers[0]]}")

    def toll(self, field: Field) -> str:
        wounded = dict.fromkeys(event["model"] for event in self.events if event.kind == "wounded")
        hurt = {"slain": self.slain, "wounded": [m for m in wounded if m not in self.slain]}
        told = [f"{listed(field[m] for m in ids)} {how}" for how, ids in hurt.items() if ids]
        return sentence("; ".join(told)) or "Nobody is hurt"


def bouts_in(events: Sequence[Event], turn: int) -> list[Bout]:
    bouts: list[Bout] = []
    begun = 0
    for number, event in enumerate(events):
        if event.turn == turn and event.kind == "fight-begun":
            begun = number
        elif event.turn == turn and event.kind in ("fight-ended", "result") and begun:
            bouts, begun = [*bouts, Bout(events[begun : number + 1])], 0
    return bouts


class Summary:
    def __init__(self, bouts: Sequence[Bout], open_page: Callable[[Dialog], None]) -> None:
        self.bouts, self.open_page = bouts, open_page

    def draw(self, ui: Ui, rect: Rect, field: Field, close: Callable[[], None]) -> None:
        head = Rect(rect.x, rect.y + ui.px(8), rect.width - ui.px(84), ui.px(40))
        turn, slain = self.bouts[0].events[0].turn, sum(len(bout.slain) for bout in self.bouts)
        ui.text(f"The Fights of turn {turn}", head, "name", colour=theme.GOLD, shrink=True)
        ui.button(head.move_to(left=head.right, width=ui.px(84)), "Close", close, kind="quiet")
        tally = f"{counted(len(self.bouts), 'Fight')}, {slain} slain. Click one for its dice."
        line = Rect(rect.x, head.bottom, rect.width, ui.px(24))
        ui.text(tally, line, "hint", size=18, shrink=True)
        page = Rect(rect.x, rect.y + ui.px(HEAD), rect.width, rect.height - ui.px(HEAD))
        for number, row in ui.rows(page, "Fights", len(self.bouts), ROW):
            self._draw_row(ui, ui.inset(row, 0, 3), number, field)

    def _draw_row(self, ui: Ui, row: Rect, number: int, field: Field) -> None:
        bout = self.bouts[number]
        winner = field[bout.winner or bout.events[0]["sides"][0][0]]
        colours, opening = SIDES[side_of(winner)], partial(self._open, bout, field)
        is_hovered = ui.hotspot(row, f"Fight {number + 1}", opening, tip=bout.title(field))
        ui.plate(row, colours.card, theme.GOLD if is_hovered else colours.card_edge, radius=6)
        ui.token(winner.profile.emblem, side_of(winner), (row.x + ui.px(26), row.centery), 38)
        words = Rect(row.x + ui.px(52), row.y + ui.px(3), row.width - ui.px(58), ui.px(26))
        ui.text(bout.title(field), words, "strong", size=18, shrink=True)
        colour = theme.GOLD if bout.slain else theme.MUTED
        ui.text(bout.toll(field), words.move(0, ui.px(24)), colour=colour, size=17, shrink=True)

    def _open(self, bout: Bout, field: Field) -> None:
        self.open_page(BoutPage(bout.title(field), [event for event in bout.events if event.text]))


class BoutPage(Dialog):
    """Each line of one Fight, with its dice and modifiers beneath it."""

    def __init__(self, title: str, lines: Sequence[Event]) -> None:
        super().__init__(title, width=760)
        self.lines = lines
        self.extra_height = sum(LINE + DETAIL * len(event.details) for event in lines)

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        row = rect.move_to(height=0)
        for event in self.lines:
            row = Rect(rect.x, row.bottom, rect.width, ui.px(LINE))
            ui.text(event.text, row, "strong", shrink=True)
            for detail in event.details:
                row = Rect(rect.x + ui.px(24), row.bottom, rect.width - ui.px(24), ui.px(DETAIL))
                ui.text(detail, row, colour=theme.MUTED, size=18, shrink=True)
