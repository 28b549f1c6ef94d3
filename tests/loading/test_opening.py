"""Boards as people save and type them, and the catalogue that finds them."""

import re
import unicodedata

import pytest

from game import catalogue
from game.battle.profiles import library
from game.battle.report import briefing
from game.core.errors import BadFile, BadInput
from game.paths import BOARDS
from tests.loading.boards import BOARD, SAMPLE, line_of, read, spoilt


def meaning(scenario):
    cast = [
        (c.id, c.rules, c.profile.emblem, c.profile.heroic_actions) for c in scenario.cast.values()
    ]
    return briefing(scenario), scenario.terrain, scenario.look, scenario.deployment, cast


@pytest.mark.parametrize("path", sorted(BOARDS.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_board_that_comes_with_the_game_passes_check(path):
    assert catalogue.scenario(path).title == catalogue.scenario(path.stem).title


def test_every_profile_names_only_rules_that_exist():
    spares = "".join(f"  spare-{each}: {{like: {each}}}\n" for each in library())

    assert read(spoilt(("profiles:\n", f"profiles:\n{spares}"))).title == "Bree"


@pytest.mark.parametrize(
    ("encoding", "ending"),
    [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n"), ("cp1252", "\r")],
)
def test_a_board_means_the_same_however_it_was_saved(tmp_path, encoding, ending):
    path = tmp_path / "Éothen Ford.YML"
    path.write_bytes(SAMPLE.read_text("utf-8").replace("\n", ending).encode(encoding))

    assert meaning(catalogue.scenario(path)) == meaning(catalogue.scenario(SAMPLE))
    assert catalogue.scenario(str(path)).id == "eothen-ford"


def test_lines_are_counted_alike_in_a_file_from_windows(tmp_path):
    text = spoilt(("kind: wood", "kind: wod")).replace("\n", "\r\n")
    (tmp_path / "bree.yaml").write_bytes(text.encode("utf-16"))

    with pytest.raises(BadFile, match=f"bree.yaml:{line_of('kind: wood')}: "):
        catalogue.scenario(tmp_path / "bree.yaml")


@pytest.mark.parametrize("case", [str.upper, str.title])
def test_keys_may_be_in_any_case(case):
    text = SAMPLE.read_text("utf-8")

    assert meaning(read(re.sub(r"\w+:", lambda key: case(key[0]), text))) == meaning(read(text))


def test_names_may_be_typed_as_they_are_spoken():
    hero = "tier: minor, emblem: hood, heroic_actions: [march]"
    plain = spoilt(("name: Bill Ferny", hero))
    spoken = spoilt(
        ("name: Bill Ferny", "tier: Minor, emblem: Hood, Heroic Actions: [Heroic March]"),
        ("title: Bree", "title: >\n  Bree"),
        ("frodo-baggins", "Frodo Baggins"),
        ("id: wraith", "id: Wraïth"),
        ("models: wraith", unicodedata.normalize("NFD", "models: WRAÏTH")),
        ("[sword]", "[Sword]"),
        ("rule: exit, models: good, edge: east", "rule: Exit, models: Good, edge: East"),
        ("touching: well", "touching: Well"),
        ("winner: evil", "winner: EVIL"),
        ("kind: wood", "kind: Wood"),
    )

    assert meaning(read(spoken)) == meaning(read(plain))


def test_a_game_is_found_by_its_title_and_a_near_miss_gets_advice():
    assert catalogue.scenario("BUCKLEBERRY Férry").id == "buckleberry-ferry"
    with pytest.raises(BadInput, match="did you mean 'weathertop'"):
        catalogue.scenario("wethertop")


@pytest.fixture
def boards(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "BOARDS", tmp_path)
    catalogue.listings.cache_clear()
    yield tmp_path
    catalogue.listings.cache_clear()


@pytest.mark.parametrize("draft", ["", "- a list", "size: [24, 24]", "title: [", "title: 7"])
def test_a_half_written_board_in_the_folder_stops_no_other(boards, draft):
    (boards / "My Bree.yaml").write_text(BOARD)
    (boards / "draft.yaml").write_text(draft)

    assert catalogue.ids() == ["my-bree"]
    assert catalogue.scenario("my-bree").title == "Bree"
    with pytest.raises(BadFile, match=r"draft\.yaml"):
        catalogue.scenario("draft")


def test_models_of_one_name_are_numbered_across_their_entries():
    cast = read(spoilt(("profile: bill}", "profile: ringwraith}"))).cast

    assert [each.name for each in cast.values()][2:] == [f"Ringwraith {n}" for n in (1, 2, 3, 4)]
