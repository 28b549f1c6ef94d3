"""Whole boards, made and played with nothing but input events."""

import pytest

from game import catalogue
from game.ai.batch import Batch
from game.ai.players import make_player
from game.core.match import Seat
from game.editor import trial
from game.ui.editor.scene import EditorScene
from game.ui.front.result import ResultScene
from tests.ui.battle.person import Person
from tests.ui.editor.author import Author
from tests.ui.front import steps

WRITTEN = """\
format: 1
title: The Old Ford
size: [18, 12]

forces:
  good:
    models:
      - {profile: frodo-baggins}
      - {profile: ranger-of-gondor, wargear: [spear]}
    goals:
      - {text: Cross the ford, escape: frodo-baggins}
  evil:
    models:
      - {profile: orc-warrior, count: 2}
    goals:
      - {text: Slay the enemy, slay: good}

deployment:
  - {models: good, zone: {rect: [0, 0, 4, 12]}}
  - {models: evil, zone: {circle: {at: [15, 3], radius: 2}}}

rules:
  - {rule: exit, models: good, edge: east}
  - {rule: first-priority, force: evil}

victory:
  - {winner: good, escaped: frodo-baggins, reason: They have escaped}
  - {winner: evil, slain: frodo-baggins, reason: The enemy is slain}
  - {winner: draw, after_turn: 8, reason: Time has run out}

terrain:
  - {kind: shallow-water, polygon: [[8, 0], [10, 0], [10.5, 12], [8.5, 12]]}
  - {kind: wall, height: 0.5, line: {width: 0.5, points: [[12, 8], [15, 9]]}}
"""


def make_the_old_ford(author):
    user = author.user
    author.page("Board")
    author.fill("Title", "The Old Ford")
    author.fill("Size 1", '18"')
    author.fill("Size 2", "12 in")

    author.page("Terrain")
    author.pick("Add terrain", "Shallow Water")
    author.click((8, 0), (10, 0), (10.4, 11.9), (8.6, 12), (8, 0))
    author.pick("Add terrain", "Wall")
    author.click((12, 8), (15, 9))
    user.key("Enter")
    author.fill("Height", "0.5")

    author.page("Forces")
    author.pick("Add model: good", "Frodo Baggins")
    author.pick("Add model: good", "Ranger of Gondor")
    author.pick("Wargear", "Spear")
    author.pick("Add model: evil", "Orc Warrior")
    author.fill("Count", "2")

    author.page("Set-up")
    user.click("Good")
    user.click("In a zone")
    author.drag((0, 0), (4, 12))
    user.click("Evil")
    user.click("In a zone")
    user.click("Shape: Circle")
    author.drag((15, 3), (17, 3))
    author.pick("Add exit", "The east edge")

    author.page("Rules")
    author.pick("Add rule", "First to act")
    author.pick("Force", "Evil")

    author.page("Victory")
    user.click("Good wins")
    user.key("Delete")
    user.click("Evil wins")
    user.key("Delete")
    author.pick("Add ending", "Escaped", "Frodo Baggins")
    author.pick("Add ending", "Slain", "Frodo Baggins")
    author.pick("Winner", "Evil")
    author.fill("Reason", "The enemy is slain")
    author.pick("Add ending", "After turn")
    author.fill("After turn", "8")
    user.click(user.app.find("Add goal: good").move(-150, 40).center)  # the goal under it
    user.key("Delete")
    author.pick("Add goal: good", "Escape", "Frodo Baggins")
    author.fill("Text", "Cross the ford")


def test_a_scenario_is_built_saved_and_played_to_its_end(author, user, home):
    make_the_old_ford(author)
    assert author.faults == [] and user.sees("No faults")

    user.key("Ctrl+S")
    assert (home / "boards" / "the-old-ford.yaml").read_text() == WRITTEN

    user.click("Play")
    user.click("Evil: A person")
    user.click("Begin")
    person = Person(user)
    match = person.match
    person.play(make_player("novice", 1, "good"))
    user.settle()
    assert isinstance(user.app.scene, ResultScene)
    assert match.result.reason in ("They have escaped", "The enemy is slain", "Time has run out")

    user.click("Back to the editor")
    assert user.app.scene is author.scene
    user.key("Ctrl+Z")
    assert author.board["forces"]["good"]["goals"][0]["text"] == "Escape"


def test_a_saved_board_is_on_the_menu_and_in_the_commands(duel, user):
    user.click("Save")
    user.click("Close")
    user.click("Play: The Duel")
    match = steps.begin(user)

    assert match.game.title == catalogue.scenario("the-duel").title == "The Duel"


def test_a_trial_game_can_be_left_for_the_editor_and_leaves_no_save(duel, user, home):
    user.key("F5")
    user.key("Enter")
    steps.accept(user, 2)
    steps.open_game_menu(user)
    user.click("Back to the editor")

    assert isinstance(user.app.scene, EditorScene) and not (home / "saves").exists()


@pytest.mark.parametrize("by_key", [False, True])
def test_the_computer_plays_it_for_a_win_rate(duel, user, monkeypatch, by_key):
    monkeypatch.setattr(trial, "GAMES", 4)
    user.click("Save")
    if by_key:
        user.key("F7")
    else:
        user.click("50 games")
    user.settle()

    batch = Batch(catalogue.scenario("the-duel"), dict.fromkeys(("good", "evil"), Seat("novice")))
    won = sum(batch.play(seed).winner == "good" for seed in range(1, 5))
    assert user.sees("4 of ") and user.sees(f"{won / 4:.0%} (likely")


def test_a_faulty_board_cannot_be_played_and_a_fault_leads_to_its_cause(duel, user):
    duel.page("Forces")
    user.click("Orc Warrior")
    duel.fill("Count", "many")
    duel.page("Terrain")
    assert user.sees("1 fault")

    user.key("F5")
    assert user.app.scene is duel.scene
    user.click("Fault 1")
    duel.fill("Count", "3")
    assert duel.faults == []


def test_a_rule_can_name_a_piece_that_had_no_id(duel):
    duel.page("Terrain")
    duel.pick("Add terrain", "House")
    duel.drag((10, 10), (13, 12))
    duel.page("Set-up")
    duel.pick("Add exit", "A piece of terrain", "House")

    assert duel.board["rules"] == [{"rule": "exit", "models": "good", "touching": "house"}]
    assert duel.board["terrain"][0]["id"] == "house" and duel.faults == []


def test_giving_one_place_takes_away_the_other(duel):
    duel.page("Set-up")
    duel.user.click("Good")
    duel.user.click("More settings")
    duel.user.click("At a point")
    duel.click((3, 4))

    assert duel.board["deployment"][0] == {"models": "good", "at": [3, 4]}


def test_a_start_from_a_shipped_board_is_saved_as_the_players_own(user, home):
    before = catalogue.file_of("weathertop").read_bytes()
    author = Author.starting_from(user, "Weathertop")
    author.page("Board")
    author.fill("Title", "Weathertop")
    user.key("Ctrl+S")

    assert catalogue.file_of("weathertop").read_bytes() == before
    [own] = catalogue.own_listings()
    assert (own.id, own.number) == ("own-weathertop", None)
    assert catalogue.scenario(own.id).terrain == catalogue.scenario("weathertop").terrain


def test_a_new_rule_asks_whom_it_is_for_and_one_for_the_whole_table_starts_with_everybody(duel):
    duel.page("Rules")
    duel.pick("Add rule", "Forces break")
    duel.pick("Add rule", "Sentries", "Evil", "Good")

    assert [rule["models"] for rule in duel.board["rules"]] == [["good", "evil"], "evil"]
