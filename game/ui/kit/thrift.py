"""How often a window that is waiting for a person may draw its flames, snow and mist."""

LIVELY_FOR = 3.0  # seconds after anything last happened, in which nothing is spared
SHARE = 0.03  # of a core, from then on
QUICKEST, JERKY, SLOWEST = 0.04, 0.125, 0.5  # seconds between frames


class Thrift:
    """
    >>> thrift = Thrift()
    >>> thrift.note(cost=0.003, now=1.0, is_quiet=True)
    >>> thrift.pause(is_flickering=True)
    0.04
    >>> thrift.note(cost=0.003, now=4.5, is_quiet=True)
    >>> round(thrift.pause(is_flickering=True), 3), thrift.is_dozing
    (0.1, False)
    >>> thrift.note(cost=0.02, now=5.0, is_quiet=True)
    >>> thrift.is_dozing
    True
    >>> thrift.note(cost=0.02, now=6.0, is_quiet=False)
    >>> thrift.is_dozing
    False
    """

    def __init__(self) -> None:
        self.is_dozing = False  # they would move so jerkily that they had better stand still
        self._cost = 0.0
        self._stirred: float | None = None
        self._is_sparing = False

    def note(self, cost: float, now: float, is_quiet: bool) -> None:
        """After each frame: the processor's time that it took, and whether nothing happened."""
        self._cost += (cost - self._cost) / 4 if self._cost else cost
        if self._stirred is None or not is_quiet:
            self._stirred = now
        self._is_sparing = now - self._stirred > LIVELY_FOR
        self.is_dozing = self._is_sparing and (self.is_dozing or self._cost / SHARE > JERKY)

    def pause(self, is_flickering: bool) -> float:
        """The seconds to sleep, unless an event comes first."""
        affordable = self._cost / SHARE if self._is_sparing else 0.0
        if not is_flickering:
            return max(SLOWEST, min(affordable, 2 * SLOWEST))
        return min(max(affordable, QUICKEST), SLOWEST)
