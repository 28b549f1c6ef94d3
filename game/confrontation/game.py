"""The Confrontation as a Game: one game, or a match of two with the sides swapped."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.confrontation import battle, mustering, turn
from game.confrontation.position import Phase, Position
from game.confrontation.questions import CARRY_ON, Ask
from game.confrontation.referee import Referee, Won
from game.confrontation.regions import EVIL, GOOD, RIVAL, SIDE_NAMES, SIDES
from game.confrontation.terms import Terms
from game.confrontation.view import View
from game.core.board_game import BoardGame
from game.core.decisions import Option, Steps
from game.core.game import GameOver, Result
from game.core.words import counted, listed, sentence

if TYPE_CHECKING:
    from game.confrontation.setup import Confrontation

ACTIONS = {
    Phase.SPECIALS: mustering.deal_specials,
    Phase.DRAFT: mustering.draft,
    Phase.DEPLOY: mustering.deploy,
    Phase.MOVE: turn.take_turn,
    Phase.TUNNEL: turn.pass_the_tunnel,
    Phase.BATTLE: battle.take_step,
}


class ConfrontationGame(BoardGame[Position]):
    kind = View.kind
    scenario: Confrontation

    @property
    def terms(self) -> Terms:
        return self.scenario.terms

    def adopt(self, state: Position) -> None:
        self.state, self._referee = state, Referee(state, self.events, self.terms)

    def view(self, seat: str | None = None) -> View:
        log = [event for event in self.events if event.is_seen_by(seat)]
        return View(self.state.seen_by(seat), seat, log, self.terms)

    def conclude(self, result: Result) -> None:
        is_told = self.state.victor and not self.terms.match
        facts = {"winner": result.winner, "reason": result.reason, **self._referee.unveiling()}
        self._referee.tell("result", "" if is_told else f"{result.reason}.", **facts)

    def next_action(self) -> Steps[None]:
        if self.state.phase == Phase.INTERVAL:
            yield from self._draw_breath()
        if self.state.phase in (Phase.OPENING, Phase.INTERVAL):
            mustering.begin(self._referee)
            return
        try:
            yield from ACTIONS[Phase(self.state.phase)](self._referee)
        except Won as won:
            self._score(won)

    def _score(self, won: Won) -> None:
        state, referee = self.state, self._referee
        scorers = (won.side, RIVAL[won.side]) if self.terms.both_score else (won.side,)
        points = {side: len(state.army(side)) for side in scorers}
        scores = {seat: state.scores[seat] + points.get(state.side_of(seat), 0) for seat in SIDES}
        earned = listed(f"{SIDE_NAMES[s]} scores {counted(points[s], 'point')}" for s in points)
        text = f"{won.reason}. {sentence(earned)}." if self.terms.match else f"{won.reason}."
        referee.enter(Phase.INTERVAL)
        facts = {"side": won.side, "reason": won.reason, "scores": scores, **referee.unveiling()}
        referee.tell("won", text, **facts)
        if not self.terms.match:
            raise GameOver(Result(won.side, won.reason))
        if state.game == 2:
            raise GameOver(_verdict(scores))

    def _draw_breath(self) -> Steps[None]:
        state, onward = self.state, Option(id=CARRY_ON, label="Begin game two")
        first, second = counted(state.scores[GOOD], "point"), state.scores[EVIL]
        yield from self._referee.ask(
            state.last_asked,
            Ask.INTERVAL,
            f"{SIDE_NAMES[state.victor]} wins the first game",
            [onward],
            detail=f"Player 1 has {first} and Player 2 has {second}. Sides now change.",
            suggestion=onward.answer(),
            awaited=True,
        )


def _verdict(scores: Mapping[str, int]) -> Result:
    (low, _), (high, leader) = sorted((points, seat) for seat, points in scores.items())
    if low == high:
        return Result(None, f"The match is drawn, {high}–{low}")
    return Result(leader, f"The match is won by {counted(high, 'point')} to {low}")
