"""Code that serves every board names none of them, and no character."""

import ast

import pytest

from game import catalogue, kinds
from game.core.spelling import slug
from game.paths import ROOT

GAME = ROOT / "game"
OWN_FOLDERS = {"quest", "tournament", *(kind.replace("-", "_") for kind in kinds.SETUPS)}
"""Each belongs to one scenario or game, and has its cast."""
MAY_NAME = (
    "battle/rules",  # a character's own rule may name a companion
    "battle/locations",  # and a location's, its creatures
    "kinds.py",
    "ui/journey",  # the map is of particular places
    "ui/learn",  # and so are the lessons
    "ui/front/menu.py",  # it leads to the SPI companion
)
ORDINARY_WORDS = {"forest", "ringwraith"}  # a kind of ground, and a keyword of the rulebook


def names():
    boards = {name for each in catalogue.listings() for name in (each.id, slug(each.title))}
    battles = map(catalogue.scenario, catalogue.battle_ids())
    heroes = (each for one in battles for each in one.cast.values() if each.profile.is_hero)
    called = {name for each in heroes for name in (each.profile_id, slug(each.name))}
    return (boards | called) - ORDINARY_WORDS


def named_in(source, names):
    """Docstrings may give examples."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    words = " ".join(f"-{slug(text)}-" for text in texts if isinstance(text, str))
    return sorted(name for name in names if f"-{name}-" in words)


def test_no_general_code_names_a_board_or_a_character():
    known, found = names(), {}
    for path in GAME.rglob("*.py"):
        place = path.relative_to(GAME)
        if OWN_FOLDERS.isdisjoint(place.parts) and not any(map(place.is_relative_to, MAY_NAME)):
            found[str(place)] = named_in(path.read_text("utf-8"), known)
    assert {place: named for place, named in found.items() if named} == {}


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ('FIRST = "weathertop"', ["weathertop"]),
        ('tell(f"Try Weathertop, {name}.")', ["weathertop"]),
        ('def first():\n    """Such as Weathertop."""', []),
    ],
)
def test_a_name_is_noticed_in_code_but_not_in_a_docstring(source, found):
    assert named_in(source, {"weathertop"}) == found
