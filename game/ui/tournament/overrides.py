"""Pairing the next round, and the organiser's ways of departing from the rule."""

from collections.abc import Callable, Collection
from functools import partial

from game.core.errors import BadInput
from game.core.words import counted
from game.tournament import pairing
from game.tournament.scoring import totals
from game.tournament.state import Table, Tournament
from game.ui.front.sheet import Column
from game.ui.kit.dialog import Choice
from game.ui.kit.hotspots import Action
from game.ui.kit.picker import Item, Picker
from game.ui.kit.ui import Ui
from game.ui.tournament.forms import CANCEL, Blank, Form, Question, confirm, labelled
from game.ui.tournament.page import line, split
from game.ui.tournament.session import Session, explained, said

INDENT = 130  # units


def pair_next(session: Session, then: Action) -> None:
    event = session.event
    if event.rounds:
        about = (
            "It is drawn from the results as they stand. Correcting one later will not redraw it."
        )
    else:
        about = (
            f"{counted(len(event.active), 'player')} will play "
            f"{counted(event.planned_rounds, 'round')}. "
            "From now on the length, the points and the votes are fixed."
        )
    pair = partial(_pair, session, _as_of(event, pairing.pair), then)
    confirm(session.app, f"Pair round {len(event.rounds) + 1}?", about, "Pair", pair)


def take_back(session: Session) -> None:
    about = "Its pairings, Wizard rolls and clock will be lost. The log will say what they were."
    unpair = partial(session.attempt, _as_of(session.event, pairing.unpair))
    confirm(
        session.app, f"Take back round {len(session.event.rounds)}?", about, "Take back", unpair
    )


def end_early(session: Session) -> None:
    about = "The standings become final as they are. You can resume the event later."
    confirm(session.app, "End the event?", about, "End it", partial(session.attempt, pairing.end))


def _as_of(seen: Tournament, change: Callable[..., Tournament]) -> Callable[..., Tournament]:
    """The change, unless another copy has moved on from the round that the organiser saw."""

    def guarded(event: Tournament, *arguments: object) -> Tournament:
        if len(event.rounds) != len(seen.rounds):
            raise BadInput("another copy has just changed the rounds; look at them")
        return change(event, *arguments)

    return guarded


def _pair(session: Session, pair: Callable[[Tournament], Tournament], then: Action) -> None:
    app = session.app
    try:
        session.desk.do(pair)
    except pairing.DeadEnd as dead_end:
        end = Choice("End the event", partial(session.attempt, pairing.end))
        by_hand = Choice("Pair by hand", lambda: app.push(HandPairing(session, then)), "gold")
        app.push(Question("No pairing is left", [said(dead_end)], [CANCEL, end, by_hand]))
    except BadInput as error:
        app.refuse(explained(error))
    else:
        then()


class _Override(Form):
    def __init__(self, session: Session, title: str, about: str, verb: str) -> None:
        super().__init__(title, [about], verb)
        self._session, self._seen = session, session.event
        self._reason = Blank("Reason", placeholder="For the log", limit=200)

    def _draw_reason(self, ui: Ui, column: Column) -> None:
        self._reason.draw(ui, labelled(column, "Reason", INDENT), self.send)

    def _players(self, but: Collection[str]) -> list[Item]:
        """Those with most points first."""
        sums = totals(self._session.event)
        names = [each.name for each in self._session.event.active if each.name not in but]
        names.sort(key=lambda name: -sums[name].points)
        return [Item(name, name, aside=f"{sums[name].points} TP") for name in names]


class HandPairing(_Override):
    def __init__(self, session: Session, then: Action) -> None:
        title = f"Pair round {len(session.event.rounds) + 1} by hand"
        about = "Seat as many tables as you wish. The rule pairs everyone else."
        super().__init__(session, title, about, "Pair")
        self._seatings: list[tuple[str, ...]] = []
        self._then = then

    @property
    def rows(self) -> float:
        return len(self._seatings) + 2

    def draw_rows(self, ui: Ui, column: Column) -> None:
        self._draw_reason(ui, column)
        ui.button(labelled(column, "Tables", INDENT), "Add a table", self._ask_first)
        for seating in self._seatings[::-1]:
            words, button = split(ui, labelled(column, "", INDENT), (0, 44))
            line(ui, title := Table(players=seating).title, words, "strong")
            remove = partial(self._seatings.remove, seating)
            ui.icon_button(button, "close", f"Remove {title}", remove)

    def submit(self) -> None:
        if not self._seatings:
            raise BadInput("add at least one table")
        self._session.desk.do(_as_of(self._seen, pairing.pair), self._seatings, self._reason.typed)
        self._then()

    @property
    def _seated(self) -> list[str]:
        return [name for seating in self._seatings for name in seating]

    def _ask_first(self) -> None:
        self.app.push(Picker("Who plays?", self._players(self._seated), self._ask_second))

    def _ask_second(self, first: str) -> None:
        def seat(second: str) -> None:
            self._seatings.append((first, second) if second else (first,))

        items = [*self._players([*self._seated, first]), Item("", "Nobody: a bye")]
        self.app.push(Picker(f"Who meets {first}?", items, seat))


class Reseating(_Override):
    def __init__(self, session: Session) -> None:
        about = (
            "These two will meet, and so will their present opponents. "
            "An opponent who is left alone has a bye."
        )
        super().__init__(session, f"Reseat round {len(session.event.rounds)}", about, "Reseat")
        self._names = {"Player": "", "Opponent": ""}

    @property
    def rows(self) -> float:
        return 3

    def draw_rows(self, ui: Ui, column: Column) -> None:
        for role, name in self._names.items():
            ask = partial(self._ask, role)
            ui.button(labelled(column, role, INDENT), name or "Choose…", ask, name=role)
        self._draw_reason(ui, column)

    def submit(self) -> None:
        if not all(self._names.values()):
            raise BadInput("choose both players")
        reseat = _as_of(self._seen, pairing.reseat)
        self._session.desk.do(reseat, *self._names.values(), self._reason.typed)

    def _ask(self, role: str) -> None:
        others = [name for each, name in self._names.items() if each != role]
        self.app.push(Picker(role, self._players(others), partial(self._names.__setitem__, role)))
