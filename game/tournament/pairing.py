"""Pairing a round by the rule or by hand, taking one back, and ending the event."""

from collections.abc import Sequence
from random import Random

from game.core.errors import BadInput
from game.core.words import counted, listed
from game.tournament import matching
from game.tournament.records import Record, Remark
from game.tournament.scoring import totals
from game.tournament.state import Entry, Fate, Round, Table, Tournament
from game.tournament.terms import Variation

Seating = Sequence[str]  # two players, or one who has a bye


class DeadEnd(BadInput):
    """Every pairing has a rematch."""


class _Override(Record):
    reason: Remark


def obstacle(event: Tournament) -> str | None:
    """Why the next round cannot be paired yet, or at all."""
    if waiting := awaited(event):
        return waiting
    if event.is_over:
        return f"the event is over, after {counted(len(event.rounds), 'round')}"
    if (field := len(event.active)) < 2:
        return f"a round needs at least 2 players, and this event has {field}"
    if not event.rounds and event.planned_rounds >= field:
        most = counted(field - 1, "round")
        return f"{field} players can play at most {most}, not {event.planned_rounds}"
    return None


def awaited(event: Tournament) -> str | None:
    """Says whose results are still to come, if anyone's are."""
    for number, each in enumerate(event.rounds, 1):
        names = [
            name
            for table in each.tables
            for name, entry in zip(table.players, table.slip.entries, strict=False)
            if not (table.is_done or entry)
        ]
        if names:
            who = listed([*names[:6], counted(len(names) - 6, "other")] if names[7:] else names)
            return f"round {number} still lacks the results of {who}"
    return None


def pair(event: Tournament, by_hand: Sequence[Seating] = (), reason: str = "") -> Tournament:
    """Adds the next round. The rule pairs whoever is not seated `by_hand`."""
    if why := obstacle(event):
        raise BadInput(why)
    number = len(event.rounds) + 1
    fixed = _checked(event, by_hand, reason) if by_hand else []
    seated = {name for seating in fixed for name in seating}
    rest = [player.name for player in event.active if player.name not in seated]
    points = {name: score.points for name, score in totals(event).items()}
    draw = _later_round if event.rounds else _first_round
    drawn = draw(event, {name: points[name] for name in rest}, Random(f"{event.seed}:{number}"))
    seatings = [sorted(each, key=lambda name: -points[name]) for each in (*fixed, *drawn)]
    seatings.sort(key=lambda each: (-len(each), [-points[name] for name in each]))
    tables = tuple(Table(players=tuple(each)) for each in seatings)
    event = event.but(rounds=(*event.rounds, Round(tables=tables)))
    event = event.noting(f"Round {number} paired.")
    if fixed:
        event = _overridden(event, [Table(players=tuple(each)) for each in fixed], reason)
    return _warned(event, tables)


def reseat(event: Tournament, one: str, other: str, reason: str) -> Tournament:
    """Puts two players of the latest round at one table, and their opponents at another.

    An opponent who is left alone has a bye, and one who is absent has no seat. Either of the two
    may be a late entrant.
    """
    [names], latest = _checked(event, [(one, other)], reason), event.round()
    if event.ended:
        raise BadInput("the event has been ended")
    indexes = sorted({n for name in names if (n := latest.index_of(name)) is not None})
    old = [latest.tables[index] for index in indexes]
    for table in old:
        if set(table.players) == set(names):
            raise BadInput(f"{listed(names)} are at one table already")
        if table.has_entries and not _is_a_bare_no_show(table):
            raise BadInput(f"{table.title} has a result; clear it first")
    left = [name for table in old for name in table.players if name not in names]
    absent = [name for table in old for name in _absentees(table)]
    left = [name for name in left if name not in absent and not event.player(name).dropped]
    new = [Table(players=tuple(each)) for each in (names, left) if each]
    others = [table for table in latest.tables if table not in old]
    for index, table in zip([*indexes, len(latest.tables)], new, strict=False):
        others.insert(index, table)  # so that the other games keep their numbers
    tables = tuple(sorted(others, key=lambda table: table.is_a_bye))
    if len(event.rounds) == 1:  # its size would otherwise change the number of rounds
        event = event.but(terms=event.terms.but(rounds=event.planned_rounds))
    return _warned(_overridden(event.with_round(latest.but(tables=tables)), new, reason), new)


def why_it_stands(event: Tournament) -> str | None:
    """Why the latest round cannot be taken back."""
    for table in event.round().tables:
        has_left = any(event.player(name).dropped for name in _absentees(table))
        if table.has_entries and not (has_left and _is_a_bare_no_show(table)):
            return f"round {event.round_number()} has a result for {table.title}; clear it first"
    return None


def unpair(event: Tournament) -> Tournament:
    """Takes back the latest round, unless a game of it has a result."""
    number = event.round_number()
    if why := why_it_stands(event):
        raise BadInput(why)
    was = "; ".join(table.title for table in event.round().tables)
    undone = event.but(rounds=event.rounds[:-1], ended=False)
    return undone.noting(f"Round {number} taken back. It was: {was}.")


def end(event: Tournament) -> Tournament:
    """Makes the present standings final, although rounds remain."""
    number = event.round_number()
    if why := awaited(event) or (event.is_over and "the event is over already"):
        raise BadInput(why)
    return event.but(ended=True).noting(f"Ended after round {number}.")


def resume(event: Tournament) -> Tournament:
    if not event.ended:
        raise BadInput("the event has not been ended early")
    return event.but(ended=False).noting("Resumed.")


def warnings(event: Tournament, table: Table, number: int | None = None) -> list[str]:
    """Where a table departs from the rule. For the organiser's eyes: it may give away a deck."""
    before = event.but(rounds=event.rounds[: event.round_number(number) - 1])
    one, *others = table.players
    if not others:
        idle = [each.players[0] for each in event.round(number).tables if each.is_a_bye]
        together = [f"{listed(idle)} each have a bye."] * (len(idle) > 1)
        return [f"{one} has had a bye before."] * (one in _had_a_bye(before)) + together
    if not before.rounds:
        declared = _to_keep_apart(event, table.players)
        common = listed(f"#{n}" for n in declared[one] if n in declared[others[0]])
        return [f"{listed(table.players)} both declared {common}."] * bool(common)
    return [f"{listed(table.players)} have been paired before."] * (others[0] in _met(before)[one])


def _first_round(event: Tournament, points: dict[str, int], lots: Random) -> list[Seating]:
    """In an odd field, whoever is drawn against nobody has the bye."""
    nobody: dict[str, tuple[int, ...]] = {"": ()} if len(points) % 2 else {}
    pairs = matching.fewest_clashes(_to_keep_apart(event, [*points]) | nobody, lots)
    return [[name for name in pair if name] for pair in pairs]


def _later_round(event: Tournament, points: dict[str, int], lots: Random) -> list[Seating]:
    met = _met(event)
    for bye in _byes_in_turn(event, points, lots):
        field = {name: total for name, total in points.items() if name not in bye}
        if (pairs := matching.closest(field, met, lots)) is not None:
            return [*pairs, bye] if bye else [*pairs]
    raise DeadEnd(
        f"round {len(event.rounds) + 1} cannot be paired without a rematch; "
        "end the event, or pair it by hand and seat the rematch yourself"
    )


def _byes_in_turn(event: Tournament, points: dict[str, int], lots: Random) -> list[Seating]:
    """From the lowest total up. A second bye is the last resort."""
    if len(points) % 2 == 0:
        return [()]
    had, names = _had_a_bye(event), lots.sample([*points], len(points))
    return [(name,) for name in sorted(names, key=lambda name: (had.count(name), points[name]))]


def _to_keep_apart(event: Tournament, names: Sequence[str]) -> dict[str, tuple[int, ...]]:
    may_meet = any(map(event.terms.allows, Variation))
    return {name: () if may_meet else event.player(name).scenarios for name in names}


def _met(event: Tournament) -> dict[str, set[str]]:
    met: dict[str, set[str]] = {player.name: set() for player in event.players}
    for table in event.tables():
        for name in table.players:
            met[name].update(other for other in table.players if other != name)
    return met


def _had_a_bye(event: Tournament) -> list[str]:
    """Once for each, counting those from an opponent's absence."""
    names = []
    for table in event.tables():
        if (absent := _absentees(table)) or table.is_a_bye:
            names += [name for name in table.players if name not in absent]
    return names


def _absentees(table: Table) -> list[str]:
    return [table.players[seat] for seat in table.slip.seats_with(Fate.ABSENT)]


def _is_a_bare_no_show(table: Table) -> bool:
    """Whether the slip says nothing else, so that nothing is lost with it."""
    return all(each in (Entry(), Entry(fate=Fate.ABSENT)) for each in table.slip.entries)


def _checked(event: Tournament, seatings: Sequence[Seating], reason: str) -> list[list[str]]:
    """With the names as they are registered."""
    if not reason.strip():
        raise BadInput("pairing by hand goes in the log, so it needs a reason")
    _Override.of(reason=reason)
    seen = set()
    for seating in seatings:
        if len(seating) not in (1, 2):
            raise BadInput(f"a table seats two players, or one for a bye, not {len(seating)}")
        for player in map(event.player, seating):
            if player.dropped:
                raise BadInput(f"{player.name} has dropped out")
            if player.name in seen:
                raise BadInput(f"{player.name} cannot have two seats in one round")
            seen.add(player.name)
    return [[event.player(name).name for name in seating] for seating in seatings]


def _overridden(event: Tournament, tables: Sequence[Table], reason: str) -> Tournament:
    which = "; ".join(table.title for table in tables)
    why = " ".join(reason.split())
    return event.noting(f"Round {len(event.rounds)}, paired by hand: {which}. Reason: {why}")


def _warned(event: Tournament, tables: Sequence[Table]) -> Tournament:
    for table in tables:
        for warning in warnings(event, table):
            event = event.noting(f"Round {len(event.rounds)}: {warning}")
    return event
