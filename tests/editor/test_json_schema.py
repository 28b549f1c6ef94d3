"""The published schema agrees with the loader."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from game import catalogue
from game.core.yamlfile import Document
from game.editor.draft import with_value
from game.editor.json_schema import board_schema
from tests.sampling import sampled

PUBLISHED = json.loads((Path(__file__).parents[2] / "docs" / "board.schema.json").read_bytes())
VALIDATOR = Draft7Validator(PUBLISHED)


def written(game):
    return Document.read(catalogue.file_of(game)).data


def test_the_published_one_is_sound_and_up_to_date():
    """`make schema` renews it."""
    Draft7Validator.check_schema(PUBLISHED)
    assert json.loads(json.dumps(board_schema())) == PUBLISHED


@pytest.mark.parametrize("game", sampled(catalogue.battle_ids(), "forest", "ambush-at-ithilien"))
def test_a_shipped_board_passes(game):
    VALIDATOR.validate(written(game))


def test_a_length_may_have_its_unit():
    VALIDATOR.validate(written("weathertop") | {"size": ['24"', "24 in"]})


@pytest.mark.parametrize(
    ("where", "value"),
    [
        (("size",), None),
        (("size", 0), 3),
        (("size", 0), "wide"),
        (("colour",), "red"),
        (("terrain", 0, "kind"), "swamp"),
        (("rules", 0), "no-such-rule"),
        (("rules", 0), "exit"),
        (("rules", 0), {"rule": "sentries", "models": "evil", "reech": 3}),
        (("rules", 0), {"rule": "terror"}),
        (("forces", "good", "models", 0, "wargear"), [{"rule": "bow", "range": []}]),
        (("deployment", 0, "at"), [1, 2, 3]),
        (("profiles", "mine"), {"name": "Half a profile"}),
    ],
)
def test_a_slip_fails(where, value):
    assert not VALIDATOR.is_valid(with_value(written("weathertop"), where, value))
