"""Who sits where: as chosen on the menu, and as put into words."""

from collections.abc import Mapping
from random import SystemRandom

from game import catalogue
from game.battle.game import BattleGame
from game.battle.scenario import Scenario
from game.core.match import HUMAN, Match, Seat
from game.ui.settings import Settings

BattleMatch = Match[BattleGame]

PLAYERS = {"Person": HUMAN, "Novice": "novice", "Random": "random"}
PLAYER_TIPS = {
    "Person": "Somebody at this screen.",
    "Novice": "The computer, going for its goals in the plain, sensible way.",
    "Random": "The computer, doing anything that the rules allow.",
}
LONGEST_NAME = 16


class Seating:
    """The menu's choices, kept in the settings. Names go by a seat's place in the order."""

    def __init__(self, settings: Settings, scenario: Scenario) -> None:
        self._settings, self._seats = settings, scenario.seats

    def player(self, seat: str) -> str:
        player = self._settings.players.get(seat, HUMAN)
        return player if player in PLAYERS.values() else HUMAN

    def set_player(self, seat: str, player: str) -> None:
        self._settings.players[seat] = player

    def can_name(self, seat: str) -> bool:
        has_slot = self._seats.index(seat) < len(self._settings.player_names)
        return has_slot and self.player(seat) == HUMAN

    def name(self, seat: str) -> str:
        return self._settings.player_names[self._seats.index(seat)] if self.can_name(seat) else ""

    def set_name(self, seat: str, name: str) -> None:
        self._settings.player_names[self._seats.index(seat)] = name

    def chosen(self) -> dict[str, Seat]:
        return {seat: Seat(self.player(seat), self.name(seat).strip()) for seat in self._seats}


def fresh_match(scenario: Scenario, seats: Mapping[str, Seat]) -> BattleMatch:
    """A match with dice of its own. Seats that the scenario lacks are left out."""
    taken = {seat: seats[seat] for seat in scenario.seats if seat in seats}
    return catalogue.new_match(scenario, SystemRandom().getrandbits(31), taken)


def novices(scenario: Scenario) -> dict[str, Seat]:
    return dict.fromkeys(scenario.seats, Seat("novice"))


def swapped(seats: Mapping[str, Seat]) -> dict[str, Seat]:
    """Everybody moves one seat along."""
    first, *others = seats.values()
    return dict(zip(seats, [*others, first], strict=True))


def people(match: BattleMatch) -> list[str]:
    """The seats that are not the computer's."""
    return [name for name, seat in match.seats.items() if seat.is_human]


def seat_title(seat: str) -> str:
    return seat.replace("-", " ").title()


def describe(seat: str, occupant: Seat) -> str:
    """
    >>> describe("good", Seat(name="Ann")), describe("evil", Seat("novice"))
    ('Ann (Good)', 'Novice (Evil)')
    """
    who = occupant.name or ("" if occupant.is_human else occupant.player.title())
    return f"{who} ({seat_title(seat)})" if who else seat_title(seat)
