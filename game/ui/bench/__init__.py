"""The figures in docs/performance.md. Each is taken on some boards, and the worst is reported."""

from collections.abc import Callable, Mapping

from game.ui.bench import apart
from game.ui.bench.apart import Failed
from game.ui.bench.boards import every_board, named_boards, telling_boards
from game.ui.bench.figures import Figure, worst_of

__all__ = ["Failed", "Figure", "every_board", "measure", "named_boards", "telling_boards"]

OF_EACH_BOARD = (
    "launching.of_a_battle",
    "frames.of_a_battle",
    "moves.of_a_battle",
    "idling.in_a_game",
)
"""In this order, since the first leaves the board's finest painting in the cache."""

OF_NO_BOARD = {
    "Autosave, late in a long game": "autosaving.of_a_long_game",
    "Armies of growing size": "scaling.of_growing_armies",
    "The veteran and the master": "thinking.in_a_crowd",
    "Waiting at the menu and in the other games": "idling.elsewhere",
    "A tournament of 128": "pairing.of_a_large_field",
}
"""These choose or make their own subjects."""


def measure(
    boards: Mapping[str, str], tell: Callable[[str], object], *, only_boards: bool = True
) -> list[Figure]:
    """`boards` has each one's reason for being chosen, if any. `tell` is given the progress."""
    figures: list[Figure] = []

    def note(taken: list[Figure]) -> None:
        figures.extend(taken)
        for each in taken:
            tell(f"  {each.name}: {each.value:.2f} {each.unit}")

    with apart.empty_home() as home:
        tell("The menu")
        note([apart.menu(home), *apart.take("frames.bare_blit", home)])
    for number, (game, reason) in enumerate(boards.items(), 1):
        tell(f"Board {number} of {len(boards)}: {game}" + (f" ({reason})" if reason else ""))
        with apart.empty_home() as home:
            for measurement in OF_EACH_BOARD:
                note(apart.take(measurement, home, game))
    if not only_boards:
        for subject, measurement in OF_NO_BOARD.items():
            tell(subject)
            with apart.empty_home() as home:
                note(apart.take(measurement, home))
    return worst_of(figures)
