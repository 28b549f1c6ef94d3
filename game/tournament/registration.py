"""Setting up an event: its terms, the vote, its scenarios, and who comes and goes."""

import secrets
from collections.abc import Iterable
from typing import Any

from game.core.errors import BadInput
from game.core.words import counted, listed
from game.tournament import results, scenarios, wizards
from game.tournament.records import replacing
from game.tournament.scenarios import MOST_SCENARIOS, Scenario
from game.tournament.state import Claim, Entry, Fate, Player, Table, Tournament, name_key
from game.tournament.terms import MOST_PLAYERS, Variation, Vote


def begin(title: str, seed: int | None = None) -> Tournament:
    seed = secrets.randbelow(10**9) if seed is None else seed
    return Tournament.of(title=title, seed=seed, scenarios=scenarios.built_in())


def retitle(event: Tournament, title: str) -> Tournament:
    return event.but(title=Tournament.of(title=title, seed=0, scenarios=()).title)


def set_terms(event: Tournament, **changes: Any) -> Tournament:
    """Any of `rounds` (None for the usual number), `minutes` and `scale`."""
    _require_no_round(event, "the settings are")
    return event.but(terms=event.terms.amended(**changes))


def vote(event: Tournament, variation: Variation, in_favour: int) -> Tournament:
    """It is carried by more than half of those who are registered now."""
    _require_no_round(event, "the vote is")
    if not (voters := len(event.active)):
        raise BadInput("register the players before they vote")
    if not 0 <= in_favour <= voters:
        raise BadInput(f"{counted(voters, 'player')} cannot cast {counted(in_favour, 'vote')}")
    cast = Vote(in_favour=in_favour, voters=voters)
    terms = event.terms.but(votes={**event.terms.votes, variation: cast})
    return event.but(terms=terms).noting(f"{variation.motion}: {cast.summary}.")


def add_scenarios(event: Tournament, added: Iterable[Scenario]) -> Tournament:
    """One with a number already in use replaces the old, unless a slip has ticks on that."""
    known = {scenario.number: scenario for scenario in event.scenarios}
    ticked = {claim.scenario for _, claim in _claims(event) if claim.ticks}
    for scenario in added:
        if (old := known.get(scenario.number)) == scenario:
            continue
        if old and old.number in ticked:
            raise BadInput(f"{old.title} cannot be replaced, since slips have used its checklist")
        known[scenario.number] = scenario
        event = event.noting(f"{scenario.title} {'replaced' if old else 'added'}.")
    if len(known) > MOST_SCENARIOS:
        raise BadInput(f"an event can have at most {MOST_SCENARIOS} scenarios")
    return event.but(scenarios=tuple(known[number] for number in sorted(known)))


def register(event: Tournament, *players: Player) -> Tournament:
    """A late entrant is paired from the next round, and has nothing for those missed."""
    if event.rounds and event.is_over:
        raise BadInput("the event is over, so nobody can enter it")
    if len(event.players) + len(players) > MOST_PLAYERS:
        raise BadInput(f"an event can have at most {MOST_PLAYERS} players")
    for player in players:
        event = event.but(players=(*event.players, _checked(event, player)))
        if event.rounds:
            is_last = len(event.rounds) >= event.planned_rounds
            then = " No round is left to pair, so only reseating can give them a game." * is_last
            event = event.noting(f"{player.name} entered late, in round {len(event.rounds)}.{then}")
    return event


def amend(event: Tournament, name: str, /, **changes: Any) -> Tournament:
    """Corrects any of a player's `name`, `scenarios`, `alignment` and `wizard`."""
    old = event.player(name)
    new = _checked(event, old.amended(**changes), old)
    claimable = {scenario.number for scenario in event.claimable(new)}
    for claimant, claim in _claims(event):
        if claimant == old.name and claim.scenario not in claimable:
            raise BadInput(f"{old.name} has #{claim.scenario} on a slip; correct that first")
    event = _renamed(_with_player(event, old, new), old.name, new.name)
    if event.rounds and new.name != old.name:
        event = event.noting(f"{old.name} is now called {new.name}.")
    if event.rounds and new.scenarios != old.scenarios:
        change = f"from {declaration(old)} to {declaration(new)}"
        event = event.noting(f"The declaration of {new.name} was corrected {change}.")
    return event


def strike_off(event: Tournament, name: str) -> Tournament:
    """Removes somebody who has never been paired."""
    player = event.player(name)
    if has_been_paired(event, player.name):
        raise BadInput(f"{player.name} has been paired, so can only drop out")
    event = event.but(players=tuple(each for each in event.players if each != player))
    return event.noting(f"{player.name} was removed.")


def drop(event: Tournament, name: str) -> Tournament:
    """The player keeps every point. A game with no result yet becomes a no-show."""
    player = event.player(name)
    if player.dropped:
        raise BadInput(f"{player.name} has dropped out already")
    if would_forfeit(event, player.name):
        event = results.enter(event, player.name, Entry(fate=Fate.ABSENT))
        event = event.noting(f"{event.table_of(player.name).title} is a no-show.")
    event = _with_player(event, player, player.but(dropped=True))
    table = _latest_table(event, player.name)
    owed = f" The result of {table.title} is still owed." if table and not table.is_done else ""
    return event.noting(f"{player.name} dropped out.{owed}")


def rejoin(event: Tournament, name: str) -> Tournament:
    player = event.player(name)
    if not player.dropped:
        raise BadInput(f"{player.name} has not dropped out")
    event = _with_player(event, player, player.but(dropped=False))
    table = _latest_table(event, player.name)
    is_void = table and table.slip.seats_with(Fate.ABSENT)
    stands = " The no-show stands until its slip is corrected." if is_void else ""
    return event.noting(f"{player.name} came back.{stands}")


def would_forfeit(event: Tournament, name: str) -> bool:
    """Whether dropping out now would be a no-show."""
    table = _latest_table(event, name)
    return table is not None and not (table.is_a_bye or table.has_entries)


def has_been_paired(event: Tournament, name: str) -> bool:
    return any(name in table.players for table in event.tables())


def declaration(player: Player) -> str:
    return listed(f"#{number}" for number in player.scenarios) or "none"


def _checked(event: Tournament, player: Player, was: Player | None = None) -> Player:
    key = name_key(player.name)
    if twin := next((p for p in event.players if p is not was and name_key(p.name) == key), None):
        raise BadInput(f"there is a player called {twin.name} already; each needs a different name")
    numbers = {scenarios.numbered(event.scenarios, each).number for each in player.scenarios}
    wizard = player.wizard and wizards.called(player.wizard)
    return player.but(scenarios=tuple(sorted(numbers)), wizard=wizard)


def _latest_table(event: Tournament, name: str) -> Table | None:
    return event.table_of(name) if event.rounds and name in event.round().players else None


def _claims(event: Tournament) -> list[tuple[str, Claim]]:
    return [
        (name, claim)
        for table in event.tables()
        for name, entry in zip(table.players, table.slip.entries, strict=False)
        for claim in (entry.claims if entry else ())
    ]


def _with_player(event: Tournament, old: Player, new: Player) -> Tournament:
    return event.but(players=replacing(event.players, event.players.index(old), new))


def _renamed(event: Tournament, old: str, new: str) -> Tournament:
    for number, each in enumerate(event.rounds, 1):
        tables = tuple(
            table.but(players=tuple(new if name == old else name for name in table.players))
            for table in each.tables
        )
        event = event.with_round(each.but(tables=tables), number)
    return event


def _require_no_round(event: Tournament, what: str) -> None:
    if event.rounds:
        raise BadInput(f"{what} fixed once round 1 is paired")
