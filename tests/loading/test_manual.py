"""docs/boards.md says what the loader does."""

import re
from pathlib import Path
from random import Random

import pytest

from game import catalogue
from game.battle import board_file
from game.battle.heroic.action import heroic_actions
from game.battle.loading import SECTIONS
from game.battle.mustering import FORCE_KEYS
from game.battle.profiles import Profile
from game.battle.rule import RULES, Rule
from game.table import scenery, shapes
from game.table.terrain import Cover, Going
from tests.loading.boards import read

PAGE = (Path(__file__).parents[2] / "docs" / "boards.md").read_text("utf-8")
ENTRANCE = "[entrance keys](#coming-on-late)"


def section(heading):
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", PAGE, re.M | re.S)[1]


def rows(heading):
    """The cells of a section's tables, by each name in their first column."""
    lines = [line for line in section(heading).splitlines() if line.startswith("|")]
    cells = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
    return {name: rest for first, *rest in cells for name in re.findall(r"`(.+?)`", first)}


def keys(*specs):
    return [key for spec in specs for key in spec.model_fields]


def test_the_example_loads_and_plays():
    [example] = re.findall(r"```yaml\n(.*?)```", PAGE, re.S)
    match, rng = catalogue.new_match(read(example), seed=1), Random(1)

    while match.game.state.turn < 2:
        match.answer(match.decision.sample(rng))

    assert match.game.title == "The Old Ford" and len(match.game.view().models) == 7


@pytest.mark.parametrize(("heading", "scope"), [("Board rules", "board"), ("Model rules", "model")])
def test_every_rule_is_listed_with_its_parameters_and_their_defaults(heading, scope):
    def written(key, field):
        if field.is_required():
            return f"**`{key}`**"
        default = str(field.default).lower() if type(field.default) is bool else field.default
        return f"`{key}`" if default in (None, ()) else f"`{key}` ({default})"

    registered = {
        name: {written(k, f) for k, f in rule.model_fields.items() if k not in Rule.model_fields}
        for name, rule in RULES.items()
        if rule.scope == scope and rule.__module__.startswith("game.")
    }

    def parameters(cell):
        """A rule's own default takes the place of a shared one."""
        own = set(cell.split(", ")) - {"", ENTRANCE}
        shared = re.findall(r"^\| ((`.+?`).*?) \|", section("Coming on late"), re.M)
        return own | {entry for entry, key in shared if ENTRANCE in cell and key not in cell}

    assert {name: parameters(row[0]) for name, row in rows(heading).items()} == registered


@pytest.mark.parametrize("name", scenery.KINDS)
def test_every_kind_of_terrain_is_listed_with_its_values(name):
    kind = scenery.KINDS[name]
    roll = "" if kind.cover is Cover.NONE else f"{kind.in_the_way}+"

    assert rows("Terrain")[name] == [kind.going, f"{kind.height:g}", kind.cover, roll]


WORDS = {
    "Top-level keys": [*keys(board_file.Heading), *SECTIONS],
    "Shapes": keys(shapes.Shape, shapes.Circle, shapes.Arc, shapes.Line),
    "Terrain": [*set(keys(scenery.PieceSpec)) - set(keys(shapes.Shape)), *Going, *Cover],
    "Forces": [*FORCE_KEYS, *keys(board_file.Recruit, board_file.Stores)],
    "Goals": keys(board_file.Goal),
    "Deployment": keys(board_file.Deployment),
    "Victory": keys(board_file.Victory),
    "Look": keys(scenery.Look, scenery.Hill, scenery.Lamp, scenery.Caption),
    "Profiles": [*keys(Profile), "like", *heroic_actions()],
}


@pytest.mark.parametrize("heading", WORDS)
def test_every_key_is_in_its_section(heading):
    assert [word for word in WORDS[heading] if f"`{word}`" not in section(heading)] == []
