"""Who sits where: as chosen on the menu, and as put into words."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from random import SystemRandom
from typing import Any

from game import catalogue
from game.battle.easing import Easing
from game.battle.report import side_name
from game.battle.scenario import Scenario
from game.catalogue import Playable
from game.core.match import HUMAN, Match, Seat
from game.core.setup import Setup
from game.core.words import listed, titled
from game.ui.settings import Settings

AnyMatch = Match[Any]
Titles = Callable[[str], str]  # what a game calls each of its seats

STRENGTHS = {
    "random": "It does anything that the rules allow.",
    "novice": "It goes for its goals in the plain, sensible way.",
    "veteran": "It weighs the odds, as a club player does.",
    "master": "It also looks ahead, and may take some seconds to think.",
}
LONGEST_NAME = 16
YOU = "You"


class Seating:
    """The menu's choices, kept in the settings. Names go by a seat's place in the order."""

    def __init__(self, settings: Settings, scenario: Playable) -> None:
        self._settings, self._seats = settings, scenario.seats

    def player(self, seat: str) -> str:
        player = self._settings.players.get(seat, HUMAN)
        return player if player in STRENGTHS else HUMAN

    def set_player(self, seat: str, player: str) -> None:
        self._settings.players[seat] = player

    def can_name(self, seat: str) -> bool:
        return self.player(seat) == HUMAN

    def name(self, seat: str) -> str:
        names = dict(zip(self._seats, self._settings.player_names, strict=False))
        return names.get(seat, "") if self.can_name(seat) else ""

    def set_name(self, seat: str, name: str) -> None:
        names, place = self._settings.player_names, self._seats.index(seat)
        names += [""] * (place + 1 - len(names))
        names[place] = name

    def chosen(self) -> dict[str, Seat]:
        return {seat: Seat(self.player(seat), self.name(seat).strip()) for seat in self._seats}


def fresh_match(scenario: Playable, seats: Mapping[str, Seat]) -> AnyMatch:
    """A match with dice of its own, for players who may come from a game with other seats."""
    return catalogue.new_match(scenario, SystemRandom().getrandbits(31), reseated(scenario, seats))


def swapped_match(scenario: Playable, seats: Mapping[str, Seat]) -> AnyMatch:
    """Everybody moves one seat along, and a handicap goes with its player."""
    if isinstance(scenario, Scenario) and (easing := Easing.of(scenario)).helped:
        order = list(seats)
        helped = min(scenario.seats_of(easing.helped), key=lambda seat: not seats[seat].is_human)
        onward = order[order.index(helped) - 1]
        scenario = replace(easing, helped=scenario.force_of(onward).id).applied_to(scenario)
    return fresh_match(scenario, swapped(seats))


def eased(scenario: Playable, easing: Easing) -> Playable:
    """Only a battle has anything to ease."""
    return easing.applied_to(scenario) if isinstance(scenario, Scenario) else scenario


def reseated(scenario: Playable, seats: Mapping[str, Seat]) -> dict[str, Seat]:
    """Whoever's seat is gone takes a new one while they last, people before the computer."""
    displaced = [seat for name, seat in seats.items() if name not in scenario.seats]
    waiting = iter(sorted(displaced, key=lambda seat: not seat.is_human))
    newcomer = Seat() if all(seat.is_human for seat in seats.values()) else Seat("novice")
    return {name: seats.get(name) or next(waiting, newcomer) for name in scenario.seats}


def novices(scenario: Playable) -> dict[str, Seat]:
    return dict.fromkeys(scenario.seats, Seat("novice"))


def swapped(seats: Mapping[str, Seat]) -> dict[str, Seat]:
    """Everybody moves one seat along."""
    first, *others = seats.values()
    return dict(zip(seats, [*others, first], strict=True))


def people(match: AnyMatch) -> list[str]:
    """The seats that are not the computer's."""
    return [name for name, seat in match.seats.items() if seat.is_human]


def titles_in(scenario: Playable) -> Titles:
    return scenario.title_of if isinstance(scenario, Setup) else partial(side_name, scenario)


def stand_in(match: AnyMatch, seat: str) -> str:
    """In a series against the computer, "Player 2" would not say whose score is whose."""
    setup, persons = match.game.scenario, people(match)
    is_alone = isinstance(setup, Setup) and setup.is_a_series and len(persons) == 1
    if not is_alone or match.seats[seat].name:
        return ""
    return YOU if seat in persons else "Computer"


def renamed(match: AnyMatch, words: str) -> str:
    """With the players of a series called what the table calls them."""
    if isinstance(setup := match.game.scenario, Setup) and setup.is_a_series:
        for seat in match.seats:
            name = stand_in(match, seat) or match.name_of(seat)
            words = words.replace(setup.title_of(seat), name)
    return words.replace(f"{YOU} concedes", f"{YOU} concede")


def versus(
    seats: Mapping[str, Seat], sides: Iterable[Iterable[str]], title_of: Titles = titled
) -> str:
    """
    >>> seats = {"good": Seat(name="Ann"), "sam": Seat(), "merry": Seat()}
    >>> versus(seats, [["good"], ["sam", "merry"]])
    'Ann (Good) against Sam and Merry'
    """
    return " against ".join(
        listed(describe(name, seats[name], title_of) for name in side) for side in sides
    )


def sides(scenario: Playable) -> list[tuple[str, ...]]:
    """Every seat once, with those that share a force together."""
    if isinstance(scenario, Setup):
        return [side.seats for side in scenario.sides]
    grouped: dict[str, tuple[str, ...]] = {}
    for seat in scenario.seats:
        force = scenario.force_of(seat).id
        grouped[force] = (*grouped.get(force, ()), seat)
    return list(grouped.values())


def describe(seat: str, occupant: Seat, title_of: Titles = titled) -> str:
    """
    >>> describe("good", Seat(name="Ann")), describe("evil", Seat("novice"))
    ('Ann (Good)', 'Novice (Evil)')
    """
    who = occupant.name or ("" if occupant.is_human else occupant.player.title())
    return f"{who} ({title_of(seat)})" if who else title_of(seat)
