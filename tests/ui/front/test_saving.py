import errno
import json
import os

import pytest

from game import catalogue
from game.core import saves
from game.core.match import Seat
from game.ui.front import shelf
from game.ui.front.menu import MenuScene
from game.ui.front.shelf import Autosave, Shelf
from tests.ui.front.steps import accept, battle, begin, concede, leave, open_game_menu


def save_as(user, name):
    open_game_menu(user)
    user.click("Save as")
    user.type(name)
    user.click("Save")


def fail(*_):
    raise RuntimeError("the bridge is broken")


def test_continue_brings_back_the_game_in_its_own_autosave(start, home):
    user = start()
    match = begin(user)
    accept(user, 2)

    user = start()
    assert user.sees("Weathertop · turn 1")
    user.click("Continue")
    assert battle(user).match.game.state == match.game.state
    accept(user)
    assert len(Shelf(home / "saves").games()) == 1


def test_another_battle_leaves_the_first_alone(user, home):
    begin(user)
    accept(user, 2)
    leave(user)
    (first,) = (home / "saves").iterdir()
    kept = first.read_bytes()
    begin(user)
    accept(user)
    concede(user, "Good")
    user.click("Main menu")
    assert first.read_bytes() == kept and "Continue" not in user.app.labels()
    assert [game.progress for game in Shelf(home / "saves").games()] == ["finished", "turn 1"]


def finish(folder, game, loser, seats, seed=0):
    for path in folder.folder.glob("*"):
        os.utime(path, (0, path.stat().st_mtime - 10))
    match = catalogue.new_match(game, seed, seats)
    match.on_change = Autosave(folder, match, pytest.fail, None).keep
    match.concede(loser)


def test_the_last_finished_games_are_kept_and_the_best_of_each_marks_the_map(
    start, home, monkeypatch
):
    monkeypatch.setattr(shelf, "MOST_FINISHED", 2)
    folder, alone = Shelf(home / "saves"), {"evil": Seat("novice")}
    finish(folder, "shelobs-lair", "evil", alone)
    finish(folder, "farmer-maggots-crop", "evil", {}, 1)
    for seed in (2, 3, 4):
        finish(folder, "shelobs-lair", "good", alone, seed)
    assert [shelf.open_game(game).game.state.dice.seed for game in folder.games()] == [4, 3, 1, 0]
    user = start()
    user.hover("Farmer Maggot’s Crop", rest=True)
    assert user.sees("You have played it to its end.")
    user.hover("Shelob’s Lair", rest=True)
    assert user.sees("You have won it against the computer.")


@pytest.mark.parametrize(
    ("game", "players"),
    [
        ("farmer-maggots-crop", "Good against Novice (The Hobbits)"),
        ("war-of-the-ring", "The Fellowship against Novice (The Dark Power)"),
    ],
)
def test_a_save_calls_the_sides_by_their_own_names(home, game, players):
    finish(folder := Shelf(home / "saves"), game, "good", {"evil": Seat("novice")})
    assert folder.games()[0].players == players


def test_only_the_oldest_autosaves_are_dropped(home, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_AUTOSAVES", 2)
    folder = Shelf(home / "saves")
    saves.save(catalogue.new_match("weathertop", 0), folder.path_for("mine.auto"))
    for seed in (1, 2, 3):
        for path in folder.folder.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 10))
        match = catalogue.new_match("weathertop", seed)
        match.on_change = Autosave(folder, match, pytest.fail, None).keep
        match.answer(match.decision.suggestion)
    assert [shelf.open_game(game).game.state.dice.seed for game in folder.games()] == [3, 2, 0]


def test_a_full_disk_is_reported_once_and_play_goes_on(user, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(saves, "write_atomically", full)
    match = begin(user)
    accept(user)
    assert user.sees("no space left on device")
    user.wait(11)
    accept(user)
    assert match.game.state.turn == 1 and not user.sees("no space left")
    leave(user)
    assert user.sees("will lose your latest moves")


@pytest.mark.parametrize(
    "name", ["Éowyn’s stand", "../../a/b\\c", "NUL", "...", '50%41 "x"?', "中" * 40]
)
def test_any_name_is_a_file_in_the_folder_and_reads_back(home, name):
    folder = Shelf(home / "saves")
    path = folder.path_for(name)
    saves.save(catalogue.new_match("weathertop", 0), path)
    assert path.parent == folder.folder and not set(path.name) & set('<>:"/\\|?*')
    assert [game.name for game in folder.games()] == [name]


def test_a_named_save_is_overwritten_only_after_asking(user, home):
    match = begin(user)
    save_as(user, "Amon Sûl")
    path = home / "saves" / "Amon Sûl.json"
    first = path.read_bytes()
    user.click("Resume")
    accept(user, 2)
    save_as(user, "Amon Sûl")
    user.click("Keep the old one")
    assert path.read_bytes() == first
    user.click("Save")
    user.click("Overwrite")
    second = path.read_bytes()

    leave(user)
    user.click("Saves and replays")
    assert user.sees("Weathertop · turn 1 · Good against Evil")
    user.click("Load Amon Sûl")
    assert battle(user).match.game.state == match.game.state
    accept(user)
    assert path.read_bytes() == second != first


def test_a_blank_name_is_refused(user, home):
    begin(user)
    save_as(user, "   ")
    assert user.sees("Type a name") and not (home / "saves").exists()


def test_bad_files_are_named_and_stop_nothing(start, home):
    good = saves.dumps(catalogue.new_match("weathertop", 1))
    record = json.loads(good)
    files = {
        "good.json": good,
        "empty.auto.json": "",
        "cut.json": good[:900],
        "notes.txt": "Buy mushrooms",
        "newer.json": json.dumps({**record, "version": 99}),
        "seats.json": json.dumps({**record, "seats": 3}),
        "hollow.json": json.dumps({**record, "checkpoint": {}}),
    }
    (home / "saves").mkdir()
    for name, text in files.items():
        (home / "saves" / name).write_text(text)
    user = start()
    assert "Continue" not in user.app.labels()
    user.click("Saves and replays")
    for words in ("empty.auto.json", "is empty", "cut off", "Not a saved game", "newer Ringbearer"):
        assert user.sees(words)
    user.click("Load hollow")
    assert user.sees("This save cannot be opened")
    user.click("OK")
    user.click("Load good")
    assert battle(user).match.game.state.dice.seed == 1


def test_deleting_asks_first(user, home):
    path = home / "saves" / "old.json"
    saves.save(catalogue.new_match("weathertop", 1), path)
    user.click("Saves and replays")
    user.click("Delete old")
    user.key("Enter")
    assert path.exists()
    user.click("Delete old")
    user.click("Delete")
    assert not path.exists() and user.sees("No saved games yet")


def test_after_a_crash_the_game_is_under_continue(user, home):
    match = begin(user)
    accept(user, 2)
    battle(user).update = fail
    user.wait(0.1)
    user.wait(0.1)
    (log,) = (home / "logs").iterdir()
    assert user.sees("still there") and user.sees(str(log))
    user.click("OK")
    user.click("Continue")
    assert battle(user).match.game.state == match.game.state


def test_a_menu_that_keeps_crashing_gives_up(user, monkeypatch):
    monkeypatch.setattr(MenuScene, "update", fail)
    with pytest.raises(SystemExit, match="crash-"):
        for _ in range(20):
            user.key("Esc")
            user.wait(0.1)


def test_enter_resumes_from_the_game_menu_unless_the_ring_is_elsewhere(user):
    begin(user)
    open_game_menu(user)
    user.key("Enter")
    assert "Resume" not in user.app.labels()
    open_game_menu(user)
    user.keys("Tab", "Tab", "Tab", "Enter")
    assert user.sees("Text size")


def test_play_on_goes_back_to_the_table(user):
    begin(user)
    table = user.app.scene
    open_game_menu(user)
    user.click("Concede")
    user.click("Play on")
    assert user.app.scene is table
