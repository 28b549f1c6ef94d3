"""An organiser at the desk, and events for one to find there."""

import pygame

from game.tournament import pairing, registration, results
from game.tournament.desk import Desk
from game.tournament.state import Entry, Player, Slip
from game.ui.app import App
from game.ui.front.flow import Front
from game.ui.tournament.scene import DeskScene, open_desk
from tests.ui.driver import Driver

SIX = {"Anna": [13], "Bert": [13], "Cleo": [4, 5], "Dirk": [23], "Eva": [5], "Finn": [4]}
FIRST_ROUND = [("Anna", "Cleo"), ("Bert", "Eva"), ("Dirk", "Finn")]
AWKWARD = ["=1+1", "<b>", "Éowyn Ælfgifu", "W" * 80, "Players", "Дмитрий"]


def event_of(declared=SIX):
    players = (Player.of(name=name, scenarios=numbers) for name, numbers in declared.items())
    return registration.register(registration.begin("Grey Havens Open", seed=7), *players)


def paired():
    return pairing.pair(event_of(), FIRST_ROUND, "As in the example")


def crowd(size=128):
    names = [*AWKWARD, *(f"Player {n:03}" for n in range(size - len(AWKWARD)))]
    return event_of({name: [(4, 5, 13, 23)[n % 4]] for n, name in enumerate(names)})


def played(event):
    """With a result at every table of the latest round."""
    for n, table in enumerate(event.round().tables):
        if not table.is_done:
            entries = Entry(marshalling=20 + n % 3), Entry(marshalling=21, malus=n % 2)
            event = results.record(event, table, Slip(entries=entries))
    return event


class Organiser(Driver):
    @classmethod
    def at(cls, path, event, projector=False):
        app = App((1280, 720), headless=True)
        app.on_drop = Front(app, None).receive
        open_desk(app, Desk.create(path, event), projector)
        return cls(app)

    @property
    def path(self):
        return next(s for s in self.app.scenes if isinstance(s, DeskScene)).session.desk.path

    @property
    def saved(self):
        """The event as its file has it."""
        return Desk(self.path).event

    @property
    def picture(self):
        return pygame.image.tobytes(self.app.surface, "RGB")

    def press(self, *labels):
        for label in labels:
            self.click(label)

    def fill(self, label, words):
        self.click(label)
        self.keys("Ctrl+A", "Backspace")
        self.type(str(words))

    def tab_to(self, label):
        for _ in range(80):
            self.key("Tab")
            if self.app.ringed.label == label:
                return
        raise AssertionError(f"Tab never reaches {label!r} among {self.app.labels()}")

    def work(self, *labels):
        """Press controls by keyboard alone."""
        for label in labels:
            self.tab_to(label)
            self.key("Space")

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.app.step()

    def open_slip(self, name):
        self.click(f"Result {self.saved.round().index_of(name) + 1}")
