import re
import tomllib

import pytest

from game import catalogue, paths
from game.core import rulings


@pytest.mark.parametrize("listing", catalogue.listings(), ids=lambda listing: listing.id)
def test_every_game_has_its_section(listing):
    assert rulings.of(listing.title), f"docs/rulings.md needs a table under '## {listing.title}'"


def test_nothing_on_the_page_is_lost_to_the_game():
    """Only tables are read, and only under "General" or a game's title."""
    body = paths.RULINGS.read_text(encoding="utf-8").partition("\n## ")[2].splitlines()[1:]
    assert [line for line in body if line and line[0] not in "#|"] == []
    rows = [line for line in body if re.match(r"\|(?!-| Matter \|)", line)]
    shown = [ruling for section in rulings.general() for ruling in section.rulings]
    shown += [ruling for listing in catalogue.listings() for ruling in rulings.of(listing.title)]
    assert len(shown) == len(rows)
    assert not any(mark in ruling.text for ruling in shown for mark in ("|", "`", "]("))


def test_a_general_subject_is_not_taken_for_a_board_of_that_name():
    assert "Cavalry" in [section.title for section in rulings.general()]
    assert rulings.of("Cavalry") == rulings.of("General") == ()


def test_the_page_goes_into_the_wheel():
    project = tomllib.loads((paths.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    page = paths.RULINGS.relative_to(paths.ROOT).as_posix()
    included = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert included[page] == f"game/_data/{page}"
