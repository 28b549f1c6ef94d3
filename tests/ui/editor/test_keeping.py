"""Work is never lost."""

from random import Random

import pygame
import pytest

from game import catalogue
from game.editor import desk, notation
from game.ui.editor.scene import KEEP_EVERY, EditorScene
from tests.sampling import sampled
from tests.ui.editor.author import Author


def taken_up_again(user):
    user.click("Editor")
    user.click("Go on: The Duel")
    return Author(user)


def test_closing_the_window_keeps_a_draft(duel, user, start):
    user.app.close()
    assert taken_up_again(start()).board == duel.board


def test_a_draft_is_on_the_disk_within_a_second_in_case_the_power_fails(duel, user):
    user.wait(KEEP_EVERY)
    [kept] = desk.unsaved()
    assert desk.read(kept.path) == duel.board


def test_a_crash_keeps_a_draft(start, monkeypatch):
    user = start()
    author = Author.blank(user)
    author.page("Board")
    author.fill("Title", "The Duel")
    with monkeypatch.context() as patch:
        patch.setattr(EditorScene, "update", lambda *_: 1 / 0)
        user.app.step()
    user.key("Enter")

    assert taken_up_again(user).board == author.board


@pytest.mark.parametrize(
    ("answer", "boards", "drafts"), [("Save", 1, 0), ("Keep the draft", 0, 1), ("Discard", 0, 0)]
)
def test_closing_asks_what_to_do_with_changes(duel, user, answer, boards, drafts):
    user.click("Close")
    user.click(answer)
    assert (len(catalogue.own_files()), len(desk.unsaved())) == (boards, drafts)


def test_opening_a_board_offers_its_draft(duel, user):
    user.click("Save")
    duel.fill("Story", "Not yet saved")
    user.click("Close")
    user.click("Keep the draft")
    user.click("Edit: The Duel")
    user.click("Go on with the draft")
    user.key("Ctrl+S")

    assert catalogue.scenario("the-duel").heading.story == "Not yet saved"
    assert [path.name for path in catalogue.own_folder().iterdir()] == ["the-duel.yaml"]


def test_a_disk_that_refuses_is_named_and_the_board_stays_open(duel, user, home):
    (home / "boards").write_text("in the way")
    user.click("Close")
    user.click("Save")
    assert user.sees("This board cannot be saved")

    user.click("Back")
    assert user.app.scene is duel.scene and duel.scene.desk.has_changes


def test_a_faulty_board_that_is_dropped_on_the_menu_opens_to_be_mended(user, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(catalogue.file_of("weathertop").read_text("utf-8") + "colour: red\n", "utf-8")
    user.post(pygame.DROPFILE, file=str(path))
    user.app.step()
    user.click("Fault 1")
    user.click("Remove colour")

    assert Author(user).faults == []


@pytest.mark.parametrize("seed", sampled(range(40), 0, 1))
def test_random_clicks_and_keys_never_crash_it_and_what_it_holds_can_be_read_back(user, seed):
    rng = Random(seed)
    author = Author.starting_from(user, rng.choice(["Weathertop", "Farmer Maggot's Crop"]))
    leaving = ("Close", "Play", "50 games")
    for _ in range(150):
        labels = [each for each in user.app.labels() if each not in leaving]
        here, there = ((rng.uniform(-2, 26), rng.uniform(-2, 26)) for _ in range(2))
        action = rng.random() if user.app.scene is author.scene else 0
        if action < 0.65:
            user.click(rng.choice(labels))
            user.type(rng.choice(["3", "x", "-1", '2"', "1e9", "[", ""]))
        elif action < 0.75:
            author.click(here)
        elif action < 0.9:
            author.drag(here, there)
        else:
            user.key(rng.choice(["Enter", "Esc", "Delete", "Left", "R", "Ctrl+Z", "Ctrl+D"]))
        assert not any("because of a bug" in each for each in author.faults)

    author.scene.desk.save()
    assert notation.as_text(desk.read(author.scene.desk.path)) == notation.as_text(author.board)


def test_a_draft_is_kept_before_a_list_covers_the_editor(duel):
    duel.page("Terrain")
    duel.user.click("Add terrain")
    assert [each.title for each in desk.unsaved()] == ["The Duel"]
