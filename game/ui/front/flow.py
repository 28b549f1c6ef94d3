"""Which screen follows which."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game import catalogue, paths
from game.battle.easing import Easing
from game.battle.scenario import Scenario
from game.catalogue import Playable
from game.core.errors import BadInput
from game.core.match import Seat
from game.core.setup import Setup
from game.recording import Recording
from game.ui.app import App
from game.ui.front import remembered
from game.ui.front.game_menu import GameMenu
from game.ui.front.house_rules import with_chosen
from game.ui.front.manual import manual_for
from game.ui.front.menu import MenuScene
from game.ui.front.preferences import Preferences
from game.ui.front.result import ResultScene
from game.ui.front.seat_picker import USUAL
from game.ui.front.seats import AnyMatch, eased, fresh_match, people, swapped_match
from game.ui.front.shelf import Autosave, SavedGame, Shelf, open_game, open_recording
from game.ui.front.tables import table_for
from game.ui.kit import theme
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.scene import Scene
from game.ui.reference.librarian import Librarian

if TYPE_CHECKING:
    from game.editor.desk import Desk
    from game.ui.skirmish.setup import Plan

MOST_CRASHES = 3  # with no game opened in between; after that the menu itself must be at fault


class Keeper(Protocol):
    """Whatever is saving the open game."""

    @property
    def is_behind(self) -> bool: ...


class Front:
    """Opens games, keeps them saved, and comes back to the menu after a crash."""

    def __init__(self, app: App, shelf: Shelf | None, *, can_quit: bool = True) -> None:
        """Without a shelf, no save is read or written."""
        self.app, self.shelf, self.can_quit = app, shelf, can_quit
        self.librarian = app.ui.librarian = Librarian(app)
        self.selected = catalogue.showcase()  # the id of the scenario on the menu's card
        self.variant: str | None = None  # and of its variant
        self._plan: Plan | None = None  # of a skirmish
        self._editor: Scene | None = None  # whose board is being tried out
        self._keeper: Keeper | None = None
        self._onward: Choice | None = None  # from the open game, if it is part of a campaign
        self._crashes = 0

    @classmethod
    def at_home(cls, app: App) -> Front:
        front = cls(app, Shelf(paths.home() / "saves"))
        app.on_crash, app.on_drop = front.recover, front.receive
        app.on_settings = front.show_settings
        return front

    @property
    def easing(self) -> Easing:
        """For the battles begun from the menu."""
        return remembered.easing_in(self.app.settings)

    @easing.setter
    def easing(self, easing: Easing) -> None:
        remembered.keep_easing(self.app.settings, easing)

    @property
    def options(self) -> frozenset[str]:
        """For the game on the menu's card. Each game has its own."""
        return remembered.options_for(self.app.settings, self.selected)

    @options.setter
    def options(self, options: frozenset[str]) -> None:
        remembered.keep_options(self.app.settings, self.selected, options)

    def as_chosen(self, plain: Playable) -> Playable:
        """With the player's house rules for it, and their easing."""
        options = remembered.options_for(self.app.settings, plain.id)
        return eased(with_chosen(plain, options), self.easing)

    @property
    def can_recover(self) -> bool:
        return self._crashes < MOST_CRASHES

    @property
    def would_lose_play(self) -> bool:
        """Whether the open game has moves that the disk has refused."""
        return self._keeper is not None and self._keeper.is_behind

    @property
    def way_back(self) -> str:
        """Where leaving the open game leads."""
        return "Back to the editor" if self._editor else "Main menu"

    def show_menu(self) -> None:
        self._keeper = self._onward = None
        self.app.reset(MenuScene(self))
        if editor := self._editor:
            self._editor = None
            self.app.push(editor)

    def show_settings(self) -> None:
        if not isinstance(self.app.scene, Preferences):
            self.app.push(Preferences())

    def show_skirmish(self) -> None:
        from game.ui.skirmish.setup import Plan, SkirmishScene  # the menu opens sooner without it

        self._plan = self._plan or Plan()
        self.app.push(SkirmishScene(self, self._plan))

    def show_lessons(self) -> None:
        from game.ui.learn.course import Course

        Course(self).show_list()

    def greet_a_newcomer(self) -> None:
        """Offer the guided battle, if nothing has ever been set or saved here."""
        if self.shelf and not (any(paths.home().glob("settings*")) or self.shelf.games()):
            from game.ui.learn.course import Course

            self.app.settings.players.setdefault("evil", USUAL)  # or they would play themselves
            self.app.settings.save()  # so that it is offered only once
            Course(self).offer()

    def show_boards(self) -> None:
        from game.ui.editor.workshop import Workshop

        self.app.push(Workshop(self))

    def show_tournaments(self) -> None:
        from game.ui.tournament.lobby import Lobby

        self.app.push(Lobby())

    def edit(self, desk: Desk) -> None:
        from game.ui.editor.workshop import open_editor

        open_editor(self, desk)

    def receive(self, dropped: Path) -> None:
        from game.ui.front.dropped import receive

        receive(self, dropped)

    def try_out(self, match: AnyMatch, editor: Scene) -> None:
        """Open a game that is not saved, and from which the way to the menu leads to the editor."""
        self._keeper, self._editor = None, editor
        self._onward = Choice(self.way_back, self.show_menu, "gold", "E")
        self._show_table(match)

    def show_campaigns(self) -> None:
        from game.ui.campaign.lobby import Lobby  # the menu opens sooner without the campaign

        if self.shelf:
            self.app.push(Lobby(self, self.shelf.campaigns))

    def play(self, match: AnyMatch, autosave: Path | None = None) -> None:
        """Open a game. One with no person in it is not saved."""
        self._keeper = self._onward = None
        if self.shelf and people(match) and not match.result:
            warn = partial(self.app.toast, colour=theme.EVIL, seconds=10)
            self._keeper = keeper = Autosave(self.shelf, match, warn, autosave)
            match.on_change = keeper.keep
        self._show_table(match)

    def play_in_campaign(self, match: AnyMatch, keeper: Keeper, onward: Choice) -> None:
        """Open a game that `keeper` saves, and whose result leads `onward`."""
        self._keeper, self._onward = keeper, onward
        self._show_table(match)

    @property
    def why_no_reseating(self) -> str:
        in_campaign = self._onward and not self._editor
        return "A campaign keeps its players to the end." if in_campaign else ""

    def reseat(self, match: AnyMatch, seats: Mapping[str, Seat]) -> None:
        """Go on with the open game, with other players."""
        match.reseat(seats)
        self._show_table(match)

    def _show_table(self, match: AnyMatch) -> None:
        self._crashes = 0
        self._show_on_menu(match.game.scenario)
        self.librarian.take_up(match.game.scenario)
        self.app.reset(
            table_for(
                match,
                on_result=partial(self._announce_result, match),
                on_menu=partial(self._show_game_menu, match),
                on_help=lambda: self.app.push(manual_for(match.game.scenario)),
            )
        )

    def load(self, game: SavedGame) -> None:
        try:
            match = open_game(game)
        except BadInput as error:
            self.app.push(Dialog("This save cannot be opened", [game.path.name, str(error)]))
        else:
            self.play(match, game.path if game.is_autosave else None)

    def watch(self, game: SavedGame) -> None:
        try:
            recording = open_recording(game)
        except BadInput as error:
            self.app.push(Dialog("This save cannot be opened", [game.path.name, str(error)]))
        else:
            self.replay(recording)

    def replay(self, recording: Recording, on_close: Callable[[], object] | None = None) -> None:
        """Closing it goes back to what was on screen, unless told otherwise."""
        from game.ui.replay.scene import ReplayScene  # the menu opens sooner without the table

        self.librarian.take_up(recording.scenario)
        self.app.push(ReplayScene(recording, on_close or self.app.pop))

    def recover(self, log: Path) -> None:
        if not self.can_recover:
            raise SystemExit(f"Ringbearer keeps failing, and has closed. The details are in {log}")
        self._crashes += 1
        news = "Your saved games are unharmed."
        if self._editor:
            news = "Your board is still there: choose Editor on the menu."
            self._editor = None
        elif self._onward:
            news = "Your campaign is still there: choose Campaign on the menu."
        elif isinstance(self._keeper, Autosave) and self._keeper.has_file:
            news = "Your game is still there: choose Continue on the menu."
        self.show_menu()
        self.app.push(Dialog("Something went wrong", [news, f"The details are in {log}"]))

    def result_scene(self, match: AnyMatch) -> ResultScene:
        scenario, seats = match.game.scenario, match.seats
        buttons = [
            Choice("Main menu", self.show_menu, key="M"),
            Choice("Look at the board", self.app.pop, key="Esc"),
            Choice("Replay", lambda: self.replay(Recording.of(match)), key="R"),
        ]
        if self._onward:
            return ResultScene(match, [*buttons[bool(self._editor) :], self._onward])
        easing = Easing.of(scenario) if isinstance(scenario, Scenario) else self.easing
        buttons += [
            Choice("Play again", lambda: self.play(fresh_match(scenario, seats)), key="P"),
            Choice("Swap sides", lambda: self.play(swapped_match(scenario, seats)), key="S"),
            Choice(
                "Next scenario",
                lambda: self.play(fresh_match(eased(self._next_after(scenario), easing), seats)),
                kind="gold",
                key="N",  # not Enter, which the last player may still be pressing
            ),
        ]
        if isinstance(scenario, Scenario) and scenario.heading.skirmish and self.shelf:
            buttons[-1] = Choice("Another skirmish", self._skirmish_again, kind="gold", key="N")
        if isinstance(scenario, Setup) and scenario.credit:  # no scenario follows it
            buttons[-2:] = [replace(buttons[-2], kind="gold")]
        return ResultScene(match, buttons)

    def _next_after(self, scenario: Playable) -> Playable:
        plain = following(scenario)
        return with_chosen(plain, remembered.options_for(self.app.settings, plain.id))

    def _skirmish_again(self) -> None:
        self.show_menu()
        self.show_skirmish()

    def _show_on_menu(self, scenario: Playable) -> None:
        """A save or a board of the player's own may have a variant that ours lacks."""
        for listing in catalogue.listings():
            if listing.id == scenario.id:
                self.selected = scenario.id
                self.variant = scenario.variant if scenario.variant in listing.variants else None

    def _announce_result(self, match: AnyMatch) -> None:
        if not isinstance(self.app.scene, ResultScene):
            self.app.push(self.result_scene(match))

    def _show_game_menu(self, match: AnyMatch) -> None:
        self.app.push(self.result_scene(match) if match.result else GameMenu(self, match))


def following(scenario: Playable) -> Playable:
    """The next in the catalogue; the first after the last, or after a board of the player's own."""
    ids = catalogue.ids()
    place = ids.index(scenario.id) + 1 if scenario.id in ids else 0
    return catalogue.scenario(ids[place % len(ids)])
