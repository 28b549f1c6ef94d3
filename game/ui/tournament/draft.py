"""A result slip while it is being filled in. Nothing typed is lost, however wrong it is."""

from dataclasses import dataclass, field

from game.core.errors import BadInput
from game.tournament.scenarios import Level
from game.tournament.state import Claim, Entry, Fate, Slip, Table
from game.ui.kit.inputs import whole
from game.ui.tournament.forms import Blank


@dataclass
class Half:
    name: str
    marshalling: Blank
    victory: Blank
    malus: Blank
    reason: Blank
    fate: Fate
    claims: dict[int, Claim] = field(default_factory=dict)

    @classmethod
    def of(cls, name: str, entry: Entry) -> "Half":
        return cls(
            name,
            Blank(f"{name}: MP", _typed(entry.marshalling), (-999, 999)),
            Blank(f"{name}: VP", _typed(entry.victory), (0, 99), "Scale"),
            Blank(f"{name}: malus", _typed(entry.malus or None), (0, 99), "0"),
            Blank(f"{name}: reason", entry.reason, placeholder="Reason for the malus", limit=200),
            entry.fate,
            {claim.scenario: claim for claim in entry.claims},
        )

    def claim(self, scenario: int) -> Claim:
        return self.claims.get(scenario) or Claim(scenario=scenario)

    def tick(self, scenario: int, check: str, count: int) -> None:
        ticks = {key: n for key, n in (self.claim(scenario).ticks | {check: count}).items() if n}
        self._put(Claim(scenario=scenario, ticks=ticks))

    def set_level(self, scenario: int, level: Level | None) -> None:
        """By hand, in place of any ticks."""
        self._put(Claim(scenario=scenario, level=level))

    def entry(self) -> Entry:
        """Raises BadInput."""
        return Entry.of(
            marshalling=_figure(self.marshalling, f"the marshalling points of {self.name}"),
            victory=_figure(self.victory, f"the victory points of {self.name}"),
            malus=_figure(self.malus, f"the malus of {self.name}") or 0,
            reason=self.reason.typed,
            fate=self.fate,
            claims=tuple(self.claims.values()),
        )

    def _put(self, claim: Claim) -> None:
        if claim.level or claim.ticks:
            self.claims[claim.scenario] = claim
        else:
            self.claims.pop(claim.scenario, None)


class Draft:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.halves, self.timed_out = _halves(table), table.slip.timed_out

    @property
    def is_changed(self) -> bool:
        return (self.halves, self.timed_out) != (_halves(self._table), self._table.slip.timed_out)

    @property
    def is_a_no_show(self) -> bool:
        return any(half.fate is Fate.ABSENT for half in self.halves)

    def awaits_marshalling(self, seat: int) -> bool:
        """Whether only the opponent's marshalling points are in, and the game turns on them."""
        own, other = self.halves[seat], self.halves[1 - seat]
        is_open = all(half.fate is Fate.PLAYED and not half.victory.typed for half in self.halves)
        return is_open and bool(other.marshalling.typed) and not own.marshalling.typed

    def slip(self) -> Slip:
        """A half left blank is still to come, unless the ending settles it. Raises BadInput."""
        if not self.is_changed:
            return self._table.slip
        is_settled = any(half.fate is not Fate.PLAYED for half in self.halves)
        entries = [half.entry() for half in self.halves]
        first, second = (each if is_settled or each != Entry() else None for each in entries)
        return Slip(entries=(first, second), timed_out=self.timed_out)


def _halves(table: Table) -> list[Half]:
    pairs = zip(table.players, table.slip.entries, strict=True)
    return [Half.of(name, entry or Entry()) for name, entry in pairs]


def _figure(blank: Blank, what: str) -> int | None:
    number = whole(blank.typed, what)
    if number is not None and blank.span:
        least, most = blank.span
        if not least <= number <= most:
            bound = f"at least {least}" if number < least else f"at most {most}"
            raise BadInput(f"{what} must be {bound}, not {number}")
    return number


def _typed(number: int | None) -> str:
    return "" if number is None else str(number)
