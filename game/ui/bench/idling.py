"""How much of a core the window takes while it waits for a person."""

from collections.abc import Callable
from time import perf_counter, process_time

from game import catalogue
from game.ui.app import App
from game.ui.bench.figures import Figure
from game.ui.bench.launching import SIZE
from game.ui.front.flow import Front
from game.ui.settings import PassingSettings

SETTLING, WATCHED = 4.0, 4.0  # seconds
NAME, TARGET = "Processor while waiting", 5


def in_a_game(game: str) -> Figure:
    """At the first question that follows the set-up."""
    match = catalogue.new_match(game, 1)
    while (decision := match.decision) and not match.game.state.turn:
        match.answer(decision.suggestion)
    return Figure(NAME, _share(lambda front: front.play(match)), "%", TARGET, game)


def elsewhere() -> list[Figure]:
    """The menu, and each game that is not a battle."""
    others = (game for game in catalogue.ids() if game not in catalogue.battle_ids())
    return [Figure(NAME, _share(Front.show_menu), "%", TARGET, "menu"), *map(in_a_game, others)]


def _share(open_it: Callable[[Front], object]) -> float:
    """In percent, of the real loop from a little after the last animation."""
    app = App(SIZE, headless=True, settings=PassingSettings(tips=False))
    open_it(Front(app, shelf=None))
    opened, marks = perf_counter(), []

    def watch() -> None:
        nonlocal opened
        if app.busy:
            opened = perf_counter()
        elif perf_counter() - opened > SETTLING:
            marks.append((perf_counter(), process_time()))
            if marks[-1][0] - marks[0][0] > WATCHED:
                app.quit()

    app.on_step = watch
    app.run()
    (began, before), (ended, after) = marks[0], marks[-1]
    return 100 * (after - before) / (ended - began)
