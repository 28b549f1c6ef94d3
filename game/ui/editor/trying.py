"""Trying a draft out: in a game, or in fifty that the computer plays."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from game.battle.scenario import Scenario
from game.core.match import HUMAN, Seat
from game.core.words import counted, sentence, titled
from game.editor.trial import GAMES, Trial
from game.ui.front.sheet import Column, Sheet
from game.ui.kit import theme
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.ui import WELL, WELL_EDGE, Ui

SEATED = {"A person": HUMAN, "Novice": "novice", "Veteran": "veteran"}
TRIED = {"Novices": "novice", "Veterans": "veteran"}


class PlayDialog(Dialog):
    """`players` keeps the choices for the next time."""

    def __init__(
        self,
        scenario: Scenario,
        players: dict[str, str],
        play: Callable[[Mapping[str, Seat]], object],
    ) -> None:
        for place, seat in enumerate(scenario.seats):
            players.setdefault(seat, "novice" if place else HUMAN)
        self._seats, self._players = scenario.seats, players
        self.extra_height = 56 * len(scenario.seats)

        def begin() -> None:
            play({seat: Seat(players[seat]) for seat in scenario.seats})

        about = ["This game is only a trial. Leaving it brings you back here."]
        buttons = Choice("Cancel"), Choice("Begin", begin, "gold", "Enter")
        super().__init__(f"Play {scenario.title}", about, buttons)

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        for number, seat in enumerate(self._seats):
            row = rect.move_to(height=ui.px(46)).move(0, ui.px(56) * number)
            ui.text(titled(seat), row.move_to(width=ui.px(150)), "strong")
            choose = partial(self._players.__setitem__, seat)
            options = row.move_to(width=row.width - ui.px(160), right=row.right)
            ui.choice(options, SEATED, self._players[seat], choose, group=titled(seat))


class TrialSheet(Sheet):
    title = f"{GAMES} games"
    size = (980, 700)

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._scenario, self._player = scenario, "novice"
        self.trial: Trial | None = None

    @property
    def busy(self) -> bool:
        return self.trial is not None and self.trial.is_running

    def enter(self) -> None:
        self._begin(self._player)

    def leave(self) -> None:
        if self.trial:
            self.trial.stop()

    def update(self, dt: float) -> None:
        if self.trial:
            self.trial.poll()

    def draw_body(self, ui: Ui, body: Rect, head: Rect) -> None:
        assert self.trial is not None
        tally, column = self.trial.tally, Column(ui, body)
        players = ui.inset(head.move_to(width=ui.px(280), right=head.right - ui.px(148)), 0, 2)
        ui.choice(players, TRIED, self._player, self._begin, tips={"Veterans": "They take longer."})
        lengths = tally.lengths
        turns = f" Half were over by turn {lengths.median:g}." if lengths else ""
        ui.text(f"{tally.count} of {GAMES} played.{turns}", column.take(44))
        _meter(ui, column.take(8), tally.count / GAMES, theme.MUTED)
        column.heading("Who wins")
        for name, share in tally.wins.items():
            if name in self._scenario.seats or share.points:
                row = ui.inset(column.take(44), 0, 7)
                is_a_seat = name in self._scenario.seats
                side = self._scenario.force_of(name).alignment if is_a_seat else "neutral"
                ui.text(titled(name), row.move_to(width=ui.px(150)), "strong")
                bar = Rect(row.x + ui.px(160), row.y, row.width - ui.px(440), row.height)
                _meter(ui, bar, share.rate, theme.SIDES[side].banner_edge)
                words = f"{share.rate:.0%} (likely {share.span})" if tally.count else ""
                ui.text(words, row, anchor="midright")
        column.heading("How the games ended")
        endings, rest = tally.endings, Rect(body.x, column.y, body.width, body.bottom - column.y)
        for number, row in ui.rows(rest, "Endings", len(endings), 32):
            winner, reason, seeds = endings[number]
            ui.text(counted(len(seeds), "game"), row, "strong")
            beside = Rect(row.x + ui.px(160), row.y, row.width - ui.px(160), row.height)
            ui.text(f"{titled(winner)}: {sentence(reason)}", beside)

    def _begin(self, player: str) -> None:
        self.leave()
        self._player, self.trial = player, Trial(self._scenario, player, self.app.thinks_apart)


def _meter(ui: Ui, rect: Rect, share: float, colour: theme.Colour) -> None:
    ui.plate(rect, WELL, WELL_EDGE, radius=4)
    if (width := round(rect.width * share)) > ui.px(8):
        ui.plate(rect.move_to(width=width), colour, colour, radius=4)
