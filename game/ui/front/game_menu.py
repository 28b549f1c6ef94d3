"""The menu over a game in progress."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.battle.game import BattleGame
from game.core.setup import Setup
from game.ui.front.briefing import noun, side_of
from game.ui.front.manual import BRIEFING, manual_for
from game.ui.front.preferences import Preferences
from game.ui.front.reseating import PLAYERS, Reseating
from game.ui.front.save_as import SaveAs
from game.ui.front.seats import AnyMatch, describe, people, sides
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.hotspots import Action
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui

if TYPE_CHECKING:
    from game.ui.front.flow import Front


class GameMenu(Scene):
    opaque = False

    def __init__(self, front: Front, match: AnyMatch) -> None:
        self._front, self._match = front, match
        self._noun = noun(match.game.scenario)

    def draw(self, ui: Ui) -> None:
        if self.app.scene is not self:  # whatever it has opened takes its place
            return
        app, game, players = self.app, self._match.game, people(self._match)
        ui.veil()
        frame = ui.rect(0, 0, 440, 710 if isinstance(game, BattleGame) else 650)
        frame.center = ui.surface.get_rect().center
        ui.panel(frame, edge=theme.GOLD, shadow=0.9)
        column = Column(ui, ui.inset(frame, 32, 22))
        ui.text(
            game.title, column.take(44), "side", colour=theme.GOLD, anchor="center", shrink=True
        )
        turn = f"Turn {game.state.turn}" if game.state.turn else "Deployment"
        variant = [
            each.title for each in game.scenario.variants if each.id == game.scenario.variant
        ]
        ui.text(" · ".join([*variant, turn]), column.take(28), "hint", anchor="center")

        def button(label: str, icon: str, action: Action, why_not: str = "") -> None:
            column.take(10)
            ui.button(column.take(50), label, action, icon=icon, disabled=why_not or None)

        column.take(14)
        ui.button(column.take(56), "Resume", app.pop, kind="gold", key="Esc")
        ui.hotkey("Enter", app.pop)
        button("Save as", "save", self._save_as)
        button("Settings", "cog", lambda: app.push(Preferences()))
        button("Briefing and rules", "open-book", self._show_briefing)
        button(PLAYERS, "hand", self._reseat, self._front.why_no_reseating)
        column.take(14)
        if isinstance(game, BattleGame):
            why_not = self._match.why_no_amending or game.why_no_correction
            button("Agree a correction", "feather", self._correct, why_not)
        watching = "" if players else "Only a person can concede."
        button("Concede", "flying-flag", self._ask_to_concede, watching)
        one_sided = "" if len(players) == len(game.seats) else "The computer never agrees a draw."
        button("Agree a draw", "shield", self._ask_for_a_draw, one_sided)
        column.take(14)
        button(self._front.way_back, "exit-door", self._leave)

    @property
    def _play_on(self) -> Choice:
        return Choice("Play on", self.app.pop, "gold", "Enter")

    def _show_briefing(self) -> None:
        self.app.push(manual_for(self._match.game.scenario, BRIEFING))

    def _reseat(self) -> None:
        self.app.push(Reseating(self._match, partial(self._front.reseat, self._match)))

    def _correct(self) -> None:
        from game.ui.front.correcting import Correcting  # the menu opens sooner without the table

        self.app.replace(Correcting(self._match))

    def _save_as(self) -> None:
        if shelf := self._front.shelf:
            self.app.push(SaveAs(shelf, self._match))

    def _ask_to_concede(self) -> None:
        match, titles, buttons = self._match, self._match.game.title_of, []
        for side in sides(match.game.scenario):
            if losers := [seat for seat in side if seat in people(match)]:
                label = f"{describe(losers[0], match.seats[losers[0]], titles)} concedes"
                if losers[1:]:
                    label = f"Concede for {side_of(match.game.scenario, side[0]).name}"
                rivals = [seat for seat in match.seats if seat not in side]
                buttons.append(Choice(label, partial(self._concede, losers, rivals)))
        words = [f"The {self._noun} ends at once, and the other side wins."]
        if isinstance(setup := match.game.scenario, Setup) and setup.is_a_series:
            words = ["The whole match ends at once, and the other player wins it."]
        if len(match.seats) > 2:
            words.append("It ends for everybody, so those who share a side should agree first.")
        self.app.push(Dialog(f"Concede the {self._noun}?", words, [*buttons, self._play_on]))

    def _concede(self, losers: list[str], rivals: list[str]) -> None:
        match = self._match
        endings = {seat: partial(match.concede, *losers, to=seat) for seat in rivals}
        if len(rivals) == 1:
            self._end(endings[rivals[0]])
        else:
            buttons = [
                Choice(
                    describe(seat, match.seats[seat], match.game.title_of),
                    partial(self._end, ending),
                )
                for seat, ending in endings.items()
            ]
            words = ["Only one player can win. Choose whoever was doing best."]
            self.app.push(Dialog("Who takes the win?", words, [*buttons, self._play_on]))

    def _ask_for_a_draw(self) -> None:
        label = "We both agree" if len(self._match.seats) == 2 else "We all agree"
        agree = Choice(label, partial(self._end, self._match.agree_draw))
        words = [f"The {self._noun} ends at once, and nobody wins."]
        self.app.push(Dialog("Agree a draw?", words, [agree, self._play_on]))

    def _end(self, ending: Action) -> None:
        """The table sees that the match is over, and calls for the result."""
        ending()
        self.app.pop()

    def _leave(self) -> None:
        if self._front.would_lose_play:
            words = ["It could not be autosaved, so leaving will lose your latest moves."]
            leave = Choice("Leave anyway", self._front.show_menu)
            self.app.push(Dialog(f"Leave the {self._noun}?", words, [leave, self._play_on]))
        else:
            self._front.show_menu()
