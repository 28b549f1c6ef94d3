"""Which screen of a campaign follows which."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.ai.players import PLAYERS, make_player
from game.campaign.journal import Journal
from game.core.decisions import Answer
from game.core.errors import BadFile, BadInput
from game.core.words import titled
from game.recording import Recording
from game.ui.campaign.camp import CampScene
from game.ui.campaign.chronicle import Chronicle
from game.ui.campaign.road import RoadScene
from game.ui.front.shelf import cause, reason
from game.ui.kit import theme
from game.ui.kit.dialog import Choice, Dialog

if TYPE_CHECKING:
    from game.ui.front.flow import Front


class Journey:
    """One campaign, open in the window."""

    def __init__(self, front: Front, journal: Journal) -> None:
        """Raises BadInput if it has a computer player that this edition lacks."""
        self.front, self.app, self.journal = front, front.app, journal
        self.match, self.campaign = journal.match, journal.campaign
        for seat in self.match.seats.values():
            if not seat.is_human and seat.player not in PLAYERS:
                raise BadInput(f"It needs the computer player '{seat.player}', which is missing.")
        journal.on_refusal = self._warn

    def name_of(self, side: str) -> str:
        seat = self.match.seats[side]
        who = seat.name or ("" if seat.is_human else seat.player.title())
        return f"{who} ({titled(side)})" if who else titled(side)

    def resume(self) -> None:
        if self.campaign.awaits_battle or self.campaign.result:
            self.show_road()
        else:
            self.show_camp()

    def show_camp(self) -> None:
        self._let_the_computer_answer()
        self.app.reset(CampScene(self))

    def show_road(self) -> None:
        self.app.reset(RoadScene(self))
        if self.campaign.result:
            self.show_chronicle()

    def show_chronicle(self) -> None:
        self.app.push(Chronicle(self))

    def answer(self, answer: Answer) -> None:
        self.match.answer(answer)
        self._let_the_computer_answer()

    def take_suggestions(self) -> None:
        """Up to the next question that is about the road, and not about mending."""
        while (decision := self.match.decision) and decision.kind in CampScene.ROUTINE:
            self.answer(decision.suggestion)

    def fight(self, afresh: bool = False) -> None:
        try:
            battle = self.journal.battle(afresh)
        except BadFile as error:
            again = Choice("Begin it again", partial(self.fight, afresh=True))
            words = [cause(error), "The rest of the campaign is unharmed."]
            buttons = [again, Choice("Not now", kind="gold", key="Enter")]
            self.app.push(Dialog("This battle cannot be opened", words, buttons))
        else:
            onward = Choice("Make camp", self.show_camp, kind="gold", key="N")
            self.front.play_in_campaign(battle, self.journal, onward)

    def watch(self, chapter: int) -> None:
        try:
            self.front.replay(Recording.read(self.journal.battle_file(chapter)))
        except BadFile as error:
            self.app.push(Dialog("This battle cannot be replayed", [cause(error)]))

    def leave(self) -> None:
        if not self.journal.is_behind:
            self.front.show_menu()
            return
        words = ["It could not be autosaved, so leaving will lose your latest progress."]
        buttons = [Choice("Leave anyway", self.front.show_menu), Choice("Stay", kind="gold")]
        self.app.push(Dialog("Leave the campaign?", words, buttons))

    def _let_the_computer_answer(self) -> None:
        while (decision := self.match.decision) and not self.campaign.awaits_battle:
            seat = self.match.seats[decision.seat]
            if seat.is_human or decision.kind in CampScene.FOR_THE_TABLE:
                return
            answer = decision.suggestion
            if seat.player == "random":
                seed = self.campaign.battle_seed + len(self.match.answers)
                player = make_player(seat.player, seed, decision.seat)
                answer = player.answer(self.campaign.view(), decision)
            self.match.answer(answer)

    def _warn(self, error: OSError) -> None:
        words = f"The campaign cannot be autosaved: {reason(error)}. You can play on."
        self.app.toast(words, colour=theme.EVIL, seconds=10)
