"""Opening and saving."""

import os

import pytest

from game import catalogue, paths
from game.core.errors import BadInput
from game.editor import desk
from game.editor.checking import check, scenario_of
from game.editor.desk import Desk
from tests.sampling import sampled

TYPED = """\
# My first board
Title: Été à Bree
Size: [24", 18 in]
FORCES:
  good: {Models: [{Profile: Gimli, Wargear: [Elven Cloak]}]}
  evil: {models: [{profile: orc-warrior}]}
Deployment:
  - {models: good, At: [3", 9]}
  - {models: evil, Zone: {Circle: {At: [20, 9], Radius: 3 inches}}}
Rules: [Underground]
Victory: [{Winner: Draw, After Turn: 3, Reason: Dusk}]
"""


def game_in(scenario):
    parts = scenario.terrain, scenario.look, scenario.deployment, scenario.victory
    return *parts, scenario.rules, scenario.options, scenario.cast, scenario.variants


@pytest.fixture
def typed(tmp_path):
    path = tmp_path / "bree.yaml"
    path.write_bytes(TYPED.replace("\n", "\r\n").encode("utf-16"))
    return path


@pytest.mark.parametrize("game", sampled(catalogue.battle_ids(), "weathertop", "lake-town"))
def test_a_copy_of_a_shipped_board_is_the_same_game(game):
    copy = Desk.named(game)
    copy.save()

    assert copy.path.parent == catalogue.own_folder()
    assert game_in(catalogue.scenario(copy.path)) == game_in(catalogue.scenario(game))


def test_a_link_to_a_shipped_board_is_not_written_through(tmp_path):
    (link := tmp_path / "mine.yaml").symlink_to(paths.BOARDS / "weathertop.yaml")
    assert Desk.named(str(link)).path is None
    assert Desk.named(str(paths.BOARDS / "new.yaml")).path is None


def test_a_board_as_people_type_it_is_held_in_one_spelling_and_stays_the_same_game(typed):
    opened = Desk.open(typed)

    assert opened.draft.board["size"] == [24, 18] and not opened.has_changes
    assert opened.draft["deployment", 1, "zone"] == {"circle": {"at": [20, 9], "radius": 3}}
    assert game_in(scenario_of(opened.draft.board)) == game_in(catalogue.scenario(typed))


def test_comments_are_kept_in_a_backup_once(typed):
    before, opened = typed.read_bytes(), Desk.open(typed)
    backup = opened.save()
    opened.draft.put(("minutes",), 5)

    assert backup.read_bytes() == before and opened.save() is None
    assert catalogue.scenario(typed).heading.minutes == 5


def test_what_another_program_wrote_meanwhile_is_backed_up(typed):
    opened, other = Desk.open(typed), Desk.open(typed)
    opened.save()
    other.draft.put(("story",), "Theirs")
    other.save()
    opened.draft.put(("story",), "Ours")

    assert "Theirs" in opened.save().read_text("utf-8")


def test_two_boards_of_one_title_get_two_files():
    first, second = Desk.blank(), Desk.blank()
    first.save(), second.save()
    assert [first.path.name, second.path.name] == ["untitled.yaml", "untitled-2.yaml"]


def test_a_file_that_does_not_exist_yet_is_made_by_saving(tmp_path):
    new = Desk.named(str(tmp_path / "new one.yaml"))
    new.draft.put(("title",), "New")
    new.keep()
    [kept] = desk.unsaved()
    Desk.resume(kept).save()

    assert sorted(os.listdir(tmp_path)) == ["new one.yaml"] and desk.unsaved() == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title: [", "bad.yaml:"),
        ("- a list", "is not a board"),
        ("game: caradhras\ntitle: Snow", "is not a battle"),
        ("format: 2\nforces: {}", "newer Ringbearer"),
    ],
)
def test_what_is_no_board_is_refused_with_the_cause(tmp_path, text, cause):
    (path := tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(BadInput, match=cause):
        Desk.open(path)


def test_each_fault_has_its_place_even_if_another_reads_the_same():
    draft = Desk.named("weathertop").draft
    for number in 3, 4:
        draft.put(("terrain", number, "height"), -1)
    places = [flaw.where for flaw in check(draft.board).flaws]
    assert places == [("terrain", 3, "height"), ("terrain", 4, "height")]


def test_a_fault_in_a_variant_is_laid_at_its_door():
    draft = Desk.named("forest").draft
    draft.put(("variants", "haven", "rules"), ["nonsense"])
    assert [flaw.where for flaw in check(draft.board).flaws] == [("variants", "haven")]
