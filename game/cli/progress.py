"""How far a batch has got: one changing line on a terminal, and a few lines anywhere else."""

from time import monotonic

from game.cli import console

BAR = 20  # characters
LINES = 10  # for a whole batch, where they cannot be overwritten
LONGEST_SILENCE = 30.0  # seconds


class Progress:
    def __init__(self, total: int) -> None:
        self._total = total
        self._began = self._last_told = monotonic()

    def show(self, done: int) -> None:
        total, now = self._total, monotonic()
        words = f"{done} of {total} games"
        if 0 < done < total:
            words += f", about {_roughly((now - self._began) * (total - done) / done)} left"
        if console.is_watched():
            console.progress(f"[{'#' * (BAR * done // total):<{BAR}}] {words}")
        elif total > 1 and done:
            is_milestone = done * LINES // total > (done - 1) * LINES // total
            if is_milestone or now - self._last_told > LONGEST_SILENCE:
                console.tell(words)
                self._last_told = now

    def close(self) -> None:
        console.progress("")


def _roughly(seconds: float) -> str:
    """
    >>> _roughly(0.2), _roughly(200), _roughly(9000)
    ('1 s', '3 min', '2.5 h')
    """
    if seconds < 100:
        return f"{max(1, seconds):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:.1f} h"
