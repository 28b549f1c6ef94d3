"""A visitor's game: the usual table, with the chores done for them and one button for a menu."""

from collections.abc import Sequence

from pygame import Rect

from game.battle.state import Phase
from game.core.setup import Setup
from game.ui.battle.hands.commanding import DECLARING
from game.ui.front import briefing
from game.ui.front.manual import manual_for
from game.ui.front.seats import AnyMatch, people
from game.ui.front.sheet import Column
from game.ui.front.tables import table_for
from game.ui.kiosk.placards import Verdict, in_a_sentence
from game.ui.kiosk.signs import (
    Sign,
    draw_buttons,
    draw_headline,
    draw_passage,
    emblem_of,
    goal_of,
    page_of,
)
from game.ui.kiosk.stalls import Vigil
from game.ui.kit import theme
from game.ui.kit.gestures import Gesture
from game.ui.kit.hotspots import Action
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui

MENU, BEGIN, PLAY_ON, RULES, LEAVE = "Menu", "Begin", "Play on", "The rules", "Leave"
AGAIN, ANOTHER, FINISH = "Play again", "Another battle", "Finish"
IN_BATTLE = (
    ("hand", "Touch one of your models to see how far it can go."),
    ("boot-prints", "Touch a spot to move, or a foe to charge. Touch it again to go."),
    ("rolling-dices", "Then touch End moves. Models that have met will fight."),
)
AT_CARDS = (
    ("open-book", "The bar at the foot of the table says what to do next."),
    ("hand", "Touch a card or a token to choose it."),
    ("sparkles", "In doubt? The gold button has a suggestion."),
)


def do_the_chores(match: AnyMatch) -> bool:
    """Take the suggestions for setting up, declarations and routine questions, if any is next."""
    given, theirs, could_undo = len(match.answers), people(match), not match.why_no_undo
    while (decision := match.decision) and not isinstance(match.game.scenario, Setup):
        is_slight = decision.routine or decision.kind in DECLARING
        if not (match.game.state.phase is Phase.DEPLOY or (is_slight and decision.seat in theirs)):
            break
        match.answer(decision.suggestion, joined=True)
    if not (could_undo or match.why_no_undo):
        match.waive()  # this bars undo, which would take back only a chore
    return len(match.answers) > given


class Visit(Scene):
    def __init__(
        self,
        match: AnyMatch,
        longest_minutes: float,
        *,
        on_again: Action,
        on_another: Action,
        on_leave: Action,
    ) -> None:
        self.match, self._on_leave = match, on_leave
        self._afterwards = [(AGAIN, on_again), (ANOTHER, on_another), (FINISH, on_leave)]
        self._vigil = Vigil(match, longest_minutes)
        do_the_chores(match)
        self.table = table_for(
            match, on_result=self._pause, on_menu=self._pause, on_help=self._pause
        )

    def enter(self) -> None:
        self.table.app = self.app
        self.table.enter()
        self._brief(BEGIN)

    def resume(self) -> None:
        self.table.resume()

    def leave(self) -> None:
        self.table.leave()

    @property
    def busy(self) -> bool:
        return self.table.busy

    def update(self, dt: float) -> None:
        self._vigil.keep(dt)
        if do_the_chores(self.match):
            self.table.resume()  # in case it was already asking
        self.table.update(dt)

    def handle(self, gesture: Gesture) -> None:
        self.table.handle(gesture)

    def draw(self, ui: Ui) -> None:
        self.table.draw(ui)
        corner = ui.rect(0, 3, 136, 52).move_to(right=ui.surface.width - ui.px(6))
        with ui.magnified(1.25):
            ui.button(corner, MENU, self._pause)

    def _pause(self) -> None:
        if self.match.result:
            self.app.push(Ending(self.match, self._afterwards))
        else:
            self._brief(PLAY_ON)

    def _brief(self, go: str) -> None:
        def show_the_rules() -> None:
            self.app.push(manual_for(self.match.game.scenario))

        signs = [(LEAVE, self._on_leave), (RULES, show_the_rules), (go, self.app.pop)]
        self.app.push(Briefing(self.match, signs))


class Briefing(Scene):
    """The visitors' goals, and all that they need to know of the controls."""

    opaque = False

    def __init__(self, match: AnyMatch, signs: Sequence[Sign]) -> None:
        self._scenario, self._signs = match.game.scenario, signs
        theirs = set(people(match))
        self._sides = [s for s in briefing.sides_of(self._scenario) if theirs & set(s.seats)]

    def draw(self, ui: Ui) -> None:
        ui.veil(0.7)
        page = page_of(ui, 1400, 820)
        ui.panel(page, edge=theme.GOLD, radius=14, shadow=0.9)
        inside = ui.inset(page, 36, 28)
        column = Column(ui, inside)
        draw_headline(ui, self._scenario.title, column.take(96), 68)
        cells = ui.columns(column.take(220), len(self._sides), 24)
        for cell, side in zip(cells, self._sides, strict=True):
            colours = theme.SIDES[side.alignment]
            ui.plate(cell, colours.card, colours.banner_edge, radius=12)
            centre = cell.x + ui.px(90), cell.centery
            ui.token(emblem_of(side), side.alignment, centre, 136)
            words = Column(ui, Rect(ui.inset(cell, 170, 12).topleft, (cell.w - ui.px(190), 0)))
            who = side.name if cells[1:] else f"You lead {in_a_sentence(side)}"
            draw_headline(ui, who, words.take(68), 48, colours.text)
            draw_passage(ui, goal_of(side), words.take(128), "prompt", 42)
        column.take(24)
        lessons = AT_CARDS if isinstance(self._scenario, Setup) else IN_BATTLE
        for cell, (icon, lesson) in zip(ui.columns(column.take(290), 3, 40), lessons, strict=True):
            steps = Column(ui, cell)
            ui.icon(icon, steps.take(110).center, 88)
            draw_passage(ui, lesson, steps.take(160), "body", 38)
        draw_buttons(ui, inside, self._signs, gold=self._signs[-1][0])


class Ending(Scene):
    opaque = False

    def __init__(self, match: AnyMatch, signs: Sequence[Sign]) -> None:
        self._verdict, self._signs = Verdict(match), signs
        theirs, winner = set(people(match)), self._verdict.winner
        if winner and theirs == set(winner.seats):
            self._verdict.headline = "You win!"

    def draw(self, ui: Ui) -> None:
        ui.veil(0.7)
        page = page_of(ui, 1480, 790)
        self._verdict.draw(ui, page.move_to(height=ui.px(650)))
        draw_buttons(ui, page, self._signs, gold=ANOTHER)
