"""Result slips: entering one, correcting one, and what makes one wrong."""

from collections.abc import Iterator

from game.core.errors import BadInput
from game.core.spelling import shortened, suggestion
from game.core.words import listed
from game.tournament import scenarios
from game.tournament.records import replacing
from game.tournament.scoring import scores
from game.tournament.state import Claim, Entry, Fate, Slip, Table, Tournament

_ENDINGS = {Fate.ABSENT: "no-show", Fate.CONCEDED: "concession", Fate.RING: "One Ring"}


class Overtaken(BadInput):
    """Somebody else has changed the table since it was read."""


def record(event: Tournament, seen: Table, slip: Slip, number: int | None = None) -> Tournament:
    """Puts a whole slip on a table, which must still have the slip that was `seen`."""
    number = event.round_number(number)
    old = still(event, seen, number)
    if old.slip != seen.slip:
        raise Overtaken(f"the result of {old.title} has just been changed elsewhere; look at it")
    new = old.but(slip=judged(event, slip))
    if fault := next(faults(event, new), None):
        raise BadInput(fault)
    event = event.with_table(new, number)
    changed = zip(old.slip.entries, new.slip.entries, strict=True)
    if any(before and before != after for before, after in changed):
        change = f"{summary(event, new)}. It was: {summary(event, old)}"
        event = event.noting(f"Round {number}, corrected: {change}.")
    return event


def enter(
    event: Tournament,
    name: str,
    entry: Entry,
    number: int | None = None,
    timed_out: bool | None = None,
) -> Tournament:
    """One player's half of a slip. An absence fills in the opponent's half as well."""
    table = event.game_of(name, number)
    seat = table.players.index(event.player(name).name)
    entries = replacing(table.slip.entries, seat, entry)
    other = entries[1 - seat]
    if entry.fate is Fate.ABSENT:
        entries = replacing(entries, 1 - seat, other or Entry())
    elif other == Entry() and table.slip.seats_with(Fate.ABSENT) == [seat]:
        entries = replacing(entries, 1 - seat, None)  # it only stood for the bye
    slip = table.slip.but(entries=entries)
    if timed_out is not None:
        slip = slip.but(timed_out=timed_out)
    return record(event, table, slip, number)


def clear(event: Tournament, seen: Table, number: int | None = None) -> Tournament:
    if not seen.has_entries:
        raise BadInput(f"{seen.title} has no result to clear")
    return record(event, seen, Slip(), number)


def still(event: Tournament, seen: Table, number: int | None = None) -> Table:
    """The table as it is now, if the same two still sit at it."""
    for table in event.round(number).tables:
        if table.players == seen.players:
            return table if not table.is_a_bye else event.game_of(table.players[0], number)
    raise Overtaken(f"{seen.title} is no longer a table of round {event.round_number(number)}")


def judged(event: Tournament, slip: Slip) -> Slip:
    """With each checklist's level worked out, and without the claims that are blank."""

    def of_entry(entry: Entry) -> Entry:
        claims = (_judged(event, claim) for claim in entry.claims)
        return entry.but(claims=tuple(claim for claim in claims if claim.level or claim.ticks))

    return slip.but(entries=tuple(entry and of_entry(entry) for entry in slip.entries))


def faults(event: Tournament, table: Table) -> Iterator[str]:
    slip, both = table.slip, listed(table.players)
    if table.is_a_bye:
        yield from ["a bye has no result"] * table.has_entries
        return
    if slip.seats_with(Fate.RING)[1:]:
        yield f"{both} cannot both have destroyed The One Ring"
    if slip.seats_with(Fate.CONCEDED)[1:]:
        yield f"{both} cannot both have conceded"
    if (endings := [word for fate, word in _ENDINGS.items() if slip.seats_with(fate)])[1:]:
        yield f"a game has one ending, and this slip gives two: {listed(endings)}"
    for name, entry in zip(table.players, slip.entries, strict=True):
        if entry:
            yield from _faults_of(event, name, entry, slip)
    if table.is_done and not all(scores(table, event.terms.scale)):
        either = f"give the marshalling points of both {both}, or the victory points of each"
        yield f"{either}; to change from one way to the other, clear the slip first"


def ending(slip: Slip) -> str:
    special = (word for fate, word in _ENDINGS.items() if slip.seats_with(fate))
    return next(special, "time" if slip.timed_out else "Council")


def achieved(entry: Entry) -> str:
    return ", ".join(f"#{each.scenario} {each.level or 'not reached'}" for each in entry.claims)


def summary(event: Tournament, table: Table) -> str:
    """All that the slip says, in a line."""
    halves = []
    for name, entry, score in zip(
        table.players, table.slip.entries, scores(table, event.terms.scale), strict=False
    ):
        facts = []
        if entry:
            facts += [f"{entry.marshalling} MP"] * (entry.marshalling is not None)
            facts += [_ENDINGS.get(entry.fate, ""), achieved(entry), entry.reason]
        detail = ", ".join(filter(None, facts))
        said = score.working if score else "awaiting the opponent" if entry else "no result"
        halves.append(f"{name} {said}" + f" ({detail})" * bool(detail))
    return "; ".join(halves)


def _judged(event: Tournament, claim: Claim) -> Claim:
    scenario = scenarios.numbered(event.scenarios, claim.scenario)
    ticks = {scenario.check_called(check): count for check, count in claim.ticks.items() if count}
    return claim.but(ticks=ticks, level=scenario.level_reached(ticks) if ticks else claim.level)


def _faults_of(event: Tournament, name: str, entry: Entry, slip: Slip) -> Iterator[str]:
    player = event.player(name)
    claimable = {scenario.number: scenario for scenario in event.claimable(player)}
    if entry.fate is Fate.CONCEDED and (entry.claims or entry.victory):
        yield f"{name} conceded, and so scores nothing"
    if slip.seats_with(Fate.ABSENT) and (entry.claims or entry.victory is not None):
        yield f"the game of {name} is a no-show, so has no scenarios or victory points; clear it"
    for index, claim in enumerate(entry.claims):
        if any(each.scenario == claim.scenario for each in entry.claims[:index]):
            yield f"#{claim.scenario} is given twice for {name}; a scenario scores once in a game"
        if not (scenario := claimable.get(claim.scenario)):
            declared = listed(f"#{number}" for number in player.scenarios) or "no scenario"
            why = f"{name} declared {declared}, so cannot score the undeclared #{claim.scenario}"
            yield f"{why}; if the declaration is wrong, amend it first"
            continue
        for check, count in claim.ticks.items():
            if check not in scenario.checks:
                advice = suggestion(check, scenario.checks)
                yield f"{scenario.title} has no check '{shortened(check)}'; {advice}"
            elif count > (most := scenario.checks[check].up_to):
                yield f"'{check}' of {scenario.title} is at most {most}, not {count}"
