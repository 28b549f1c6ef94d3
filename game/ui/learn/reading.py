"""A lesson's battle, as far as the coach has let it be shown."""

from game.battle.field import Field
from game.battle.game import BattleGame
from game.core.events import Event
from game.ui.learn.lesson import Script
from game.ui.learn.remarks import Remark, remarks_on
from game.ui.learn.topics import Topic


class Reading:
    """A source for `Playback`, whose events stop at each remark until that has been read."""

    def __init__(self, game: BattleGame, script: Script) -> None:
        self.scenario, self._game, self._teaches = game.scenario, game, script.teaches
        self.to_the_end = script.to_the_end
        self._read = len(game.events)  # no remark on an event before this number is waited for
        self._remarks: list[Remark] = []
        self._latest: Event | None = None  # when those were made

    def view(self) -> Field:
        return self._game.view()

    @property
    def events(self) -> list[Event]:
        halt, end = self.halt, self.end
        return self._game.events[: halt.number + 1 if halt else end]

    @property
    def remarks(self) -> list[Remark]:
        events = self._game.events
        if events[-1] is not self._latest:
            self._latest, self._remarks = events[-1], list(remarks_on(self._game, self._teaches))
            self._read = min(self._read, len(events))  # an undo may have taken some back
        return self._remarks

    @property
    def halt(self) -> Remark | None:
        """The next to be waited for. A move needs no explaining to whoever has just made it."""
        remarks, end = self.remarks, self.end or len(self._game.events)
        unread = (each for each in remarks if self._read <= each.number < end)
        return next((each for each in unread if each.topic is not Topic.MOVE), None)

    def go_on(self) -> None:
        if halt := self.halt:
            self._read = halt.number + 1

    def taught(self, shown: int) -> set[Topic]:
        """By so many events."""
        return {each.topic for each in self.remarks if each.is_new and each.number < shown}

    @property
    def end(self) -> int | None:
        """How many events the lesson has, if it is over before its battle is."""
        firsts, events = [each for each in self.remarks if each.is_new], self._game.events
        if self.to_the_end or len(firsts) < len(self._teaches):
            return None
        later = range(firsts[-1].number, len(events))
        return next((number for number in later if events[number].kind == "turn"), None)
