"""The companies that there are to choose from: the locations' own, and the player's."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game import catalogue
from game.battle.scenario import Scenario
from game.core.errors import BadInput
from game.skirmish import rosters
from game.skirmish.battle import is_a_location
from game.skirmish.company import Company
from game.ui.kit.picker import Item


@dataclass(frozen=True)
class Billet:
    """A company, and where it is kept."""

    company: Company
    path: Path | None = None  # one that comes with the game has none
    trouble: str = ""  # why its file cannot be read

    def item(self, item_id: str) -> Item:
        company = self.company
        if self.trouble or not company.squads:
            return Item(item_id, company.name, self.trouble or "It has no models yet.", "help")
        emblem, whose = company.squads[0].hire.profile.emblem, "Yours · " * bool(self.path)
        words = company.name, company.in_words(), emblem, company.alignment or ""
        return Item(item_id, *words, f"{whose}{company.points} points")


def locations() -> list[Scenario]:
    """The player's own too, if they load."""
    found = list(_shipped_locations())
    for listing in catalogue.own_listings():
        try:
            board = catalogue.scenario(listing.id)
        except BadInput:
            continue
        found += [board] if isinstance(board, Scenario) and is_a_location(board) else []
    return found


def billets() -> list[Billet]:
    """The player's own first."""
    shipped = (
        Company.of_force(each, force) for each in _shipped_locations() for force in each.forces
    )
    return [*map(_billet_at, rosters.kept()), *map(Billet, shipped)]


@cache
def _shipped_locations() -> tuple[Scenario, ...]:
    skirmishes = (each.id for each in catalogue.listings() if each.kind == "skirmish")
    boards = map(catalogue.scenario, skirmishes)
    return tuple(each for each in boards if isinstance(each, Scenario) and is_a_location(each))


def _billet_at(path: Path) -> Billet:
    try:
        return Billet(rosters.read(path, ready=False), path)
    except BadInput as error:
        return Billet(Company(path.name), path, str(error).splitlines()[0])
