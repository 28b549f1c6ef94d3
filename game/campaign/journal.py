"""A campaign on disk: a folder with the campaign's own save, and one for each of its battles."""

import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from game import catalogue, kinds
from game.campaign.fielding import next_board
from game.campaign.game import BATTLE, Campaign, report
from game.core import saves, saving
from game.core.errors import BadFile, Fault
from game.core.game import Result
from game.core.match import Match, Seat
from game.core.words import counted

FILE = "campaign.json"
MOST_TURNS = 100  # of a battle in which the computer plays


def load(path: Path) -> Match[Campaign]:
    """Raises BadFile, naming the cause, if it is not a campaign that can be opened."""
    record = saves.read(path)
    if record.get("game") in list(kinds.OPENERS):
        raise BadFile([Fault(str(path), 1, "this is a save of one game, and not a campaign")])
    return saves.restore(record, str(path), {Campaign.kind: Campaign.reopen})


def folders_in(home: Path) -> list[Path]:
    """Of every campaign, the latest played first."""
    saving.wait()
    found = []
    for path in home.glob(f"*/{FILE}"):
        with suppress(OSError):
            found.append((last_played(path.parent), path.parent))
    return [folder for _, folder in sorted(found, reverse=True)]


def last_played(folder: Path) -> float:
    """In seconds. Raises OSError if the folder cannot be read."""
    return max(each.stat().st_mtime for each in folder.iterdir())


class Journal:
    """Keeps a campaign saved, and the battle that it is in the middle of.

    A finished battle is written before the campaign hears of it, and the campaign's dice are part
    of its save. So a crash at any moment loses nothing, and brings no second roll.
    """

    def __init__(self, folder: Path, match: Match[Campaign]) -> None:
        self.folder, self.match, self.campaign = folder, match, match.game
        self.on_refusal: Callable[[OSError], object] = lambda _: None  # once, until the disk mends
        self._behind: set[str] = set()  # FILE or BATTLE, while the disk refuses it
        self._saver: saving.Saver | None = None
        match.on_change = lambda _: self._keep()

    @classmethod
    def begin(cls, home: Path, title: str, seats: Mapping[str, Seat], seed: int) -> "Journal":
        """Raises OSError if the disk refuses."""
        journal = cls(home / uuid.uuid4().hex[:8], Match(Campaign.start(title, seed), seats))
        saves.save(journal.match, journal.folder / FILE)
        return journal

    @classmethod
    def open(cls, folder: Path) -> "Journal":
        """Raises BadFile for a damaged campaign. A damaged battle is left for `battle` to name."""
        saving.wait()
        journal = cls(folder, load(folder / FILE))
        with suppress(BadFile):
            if journal.is_in_battle and saves.read(journal.battle_file()).get("result"):
                journal.match.answer(report(journal._saved_battle().game))
        return journal

    @property
    def is_in_battle(self) -> bool:
        return self.campaign.awaits_battle and self.battle_file().exists()

    @property
    def is_behind(self) -> bool:
        """Whether the disk refused the latest change."""
        saving.wait()
        return bool(self._behind or (self._saver and self._saver.has_failed))

    def battle_file(self, chapter: int | None = None) -> Path:
        """Of a chapter, counted from 1; or of the battle that is due."""
        return self.folder / f"battle-{chapter or self.campaign.state.turn + 1:02}.json"

    def battle(self, afresh: bool = False) -> Match[Any]:
        """The one that is due, where it was left. Raises BadFile if its save is damaged."""
        saving.wait()
        if self.is_in_battle and not afresh:
            battle = self._saved_battle()
        else:
            board, seed = next_board(self.campaign.state), self.campaign.battle_seed
            battle = catalogue.new_match(board, seed, self.match.seats)
        self._saver = saving.Saver(self.battle_file())
        self._write_battle(battle)
        battle.on_change = self._keep_battle
        return battle

    def _saved_battle(self) -> Match[Any]:
        battle = catalogue.load_match(self.battle_file())
        if battle.game.id != self.campaign.state.route[0]:
            cause = f"this save is of {battle.game.title}, which is not the battle that is due"
            raise BadFile([Fault(str(self.battle_file()), 1, cause)])
        return battle

    def _keep(self) -> None:
        self._write(FILE, lambda: saves.save(self.match, self.folder / FILE))

    def _keep_battle(self, battle: Match[Any]) -> None:
        assert self._saver
        if _is_endless(battle):
            battle.game.end(Result(None, f"Neither side has won in {counted(MOST_TURNS, 'turn')}"))
        if battle.result or self._behind or self._saver.has_failed:
            self._write_battle(battle)
        else:
            self._saver.save_soon(battle)
        if battle.result:
            battle.on_change = lambda _: None
            self.match.answer(report(battle.game))

    def _write_battle(self, battle: Match[Any]) -> None:
        """Never ahead of the campaign, which might then come to it by another road."""
        assert self._saver
        if FILE in self._behind:
            self._keep()
        if FILE not in self._behind:
            self._write(BATTLE, partial(self._saver.save_now, battle))

    def _write(self, what: str, save: Callable[[], None]) -> None:
        try:
            save()
            self._behind.discard(what)
        except OSError as error:
            if not self._behind:
                self.on_refusal(error)
            self._behind.add(what)


def _is_endless(battle: Match[Any]) -> bool:
    """People can agree a draw when neither is able to win, but the computer never does."""
    all_people = all(seat.is_human for seat in battle.seats.values())
    return not (battle.result or all_people) and battle.game.state.turn > MOST_TURNS
