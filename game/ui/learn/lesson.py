"""A lesson's file: what it teaches, its dice, and its steps."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from game import catalogue, paths
from game.battle.game import BattleGame
from game.battle.scenario import Scenario
from game.core.dice import Dice
from game.core.game import Mark
from game.core.match import Match, Seat
from game.core.schema import DieFace, Spec
from game.core.yamlfile import Document
from game.table.units import Point
from game.ui.learn.topics import Topic

FOLDER = paths.ASSETS / "lessons"
PUPIL = "good"  # the seat of somebody who learns alone


class Step(Spec):
    """One thing to do. It is passed over whenever it cannot be done."""

    say: str
    first: str = ""  # said instead until its model is selected, if `say` is of what that shows
    side: str = PUPIL
    asked: str = "move"  # the kind of decision
    turn: int | None = None
    until: Topic | None = None  # it stands until this has happened
    model: str | None = None
    to: Point | None = None
    offer: str | None = None  # how its id begins
    target: str | None = None  # of that offer; without one, of a Charge
    number: int | None = None


class Script(Spec):
    number: int  # its place in the list
    title: str
    summary: str
    minutes: int
    opening: str
    closing: str
    teaches: tuple[Topic, ...]
    to_the_end: bool = False  # otherwise it ends with the turn in which all has been taught
    seed: int = 0
    dice: tuple[DieFace, ...] = ()  # these fall first
    steps: tuple[Step, ...]


class Lesson:
    def __init__(self, path: Path) -> None:
        """Raises BadFile, with every fault, if the script or its board is not sound."""
        document = Document.read(path)
        script = document.validate(Script)
        document.raise_faults()
        board = catalogue.scenario(path.parent / "boards" / path.name)
        assert script and isinstance(board, Scenario)
        for number, step in enumerate(script.steps):
            for key, known in (
                ("side", board.seats),
                ("model", board.cast),
                ("target", board.cast),
            ):
                if (name := getattr(step, key)) and name not in known:
                    document.fault(("steps", number, key), f"its board has no '{name}'")
        document.raise_faults()
        self.id, self.script, self.board = path.stem, script, board

    def begin(self, players: int) -> Match[BattleGame]:
        """With one player, the computer takes the other seats."""
        dice = Dice(self.script.seed, script=self.script.dice)
        game = BattleGame(self.board, Mark(self.board.opening_state(dice), 0))
        others = (seat for seat in game.seats if seat != PUPIL and players == 1)
        return Match(game, dict.fromkeys(others, Seat("novice")))


@cache
def lessons() -> Mapping[str, Lesson]:
    """By id, with the guided battle first."""
    found = sorted(map(Lesson, FOLDER.glob("*.yaml")), key=lambda each: each.script.number)
    return {each.id: each for each in found}
