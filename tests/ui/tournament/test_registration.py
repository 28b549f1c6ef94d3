"""The list of events, the players, the settings, and files that come and go."""

import pytest
from filelock import FileLock

from game.tournament import registration, terms
from game.tournament.desk import Desk, folder
from game.tournament.state import Alignment, Fate, Player
from game.tournament.terms import Variation
from game.ui import launch
from game.ui.app import App
from game.ui.tournament.projector import Projector
from game.ui.tournament.scene import DeskScene
from tests.ui.tournament.organiser import Organiser, crowd, event_of, paired


def names(event):
    return [player.name for player in event.players]


def test_a_damaged_file_is_named_and_the_others_open(start):
    for name in ("one.json", "two.json"):
        Desk.create(folder() / name, event_of())
    (folder() / "torn.json").write_text('{"format": "ringbearer-tournament", ')
    user = Organiser(start().app)
    user.press("Tournament desk", "torn.json")
    assert user.sees("This tournament cannot be opened")
    user.press("OK", "Grey Havens Open (two.json)")
    assert user.sees(f"Every change is saved in {folder() / 'two.json'}")


def test_any_file_opens_by_its_path_or_by_dropping_it(start, tmp_path):
    path = Desk.create(tmp_path / "elsewhere.json", event_of()).path
    user = Organiser(start().app)
    user.drop(path)
    assert user.path == path
    user.keys("Esc", "T", "O")
    user.type(f"{path}x")
    user.key("Enter")
    assert user.sees("There is no such file.")
    user.fill("Path", f'"{path}"')
    user.key("Enter")
    assert user.path == path


@pytest.mark.parametrize(("projector", "scene"), [(False, DeskScene), (True, Projector)])
def test_the_command_line_goes_straight_there(
    coarse_boards, monkeypatch, tmp_path, projector, scene
):
    shown = []
    monkeypatch.setattr(launch, "App", lambda: App(headless=True))
    monkeypatch.setattr(App, "run", lambda app: (app.step(), shown.append(app.scene), app.close()))
    launch.tournament(Desk.create(tmp_path / "event.json", paired()), projector)
    assert isinstance(shown[0], scene)


def test_a_name_in_use_is_refused_and_stays_in_the_field(at_desk):
    user = at_desk(event_of())
    user.key("N")
    user.type("ANNA")
    user.key("Enter")
    assert user.sees("There is a player called Anna already") and len(user.saved.players) == 6
    user.key("End")
    user.type(" B")
    user.key("Enter")
    assert names(user.saved)[-1] == "ANNA B"


def test_a_player_is_edited_and_removed(at_desk):
    user = at_desk(event_of())
    user.press("Edit Anna", "Ringwraith", "#4 The Seventh Palantír", "Preferred Wizard", "Dwar")
    user.fill("Name", "Bert")
    user.click("Save")
    assert user.sees("There is a player called Bert already")
    user.fill("Name", "Annie")
    user.click("Save")
    assert user.saved.players[0] == Player(
        name="Annie", scenarios=(4, 13), alignment=Alignment.RINGWRAITH, wizard="Dwar"
    )
    user.press("Edit Annie", "Remove", "Remove")
    assert "Annie" not in names(user.saved)


def test_dropping_out_warns_of_the_no_show_and_can_be_undone(at_desk):
    user = at_desk(paired())
    user.press("Players", "Edit Anna")
    assert "Remove" not in user.app.labels()
    user.click("Drop out")
    assert user.sees("it will count as a no-show")
    user.click("Drop out")
    assert user.saved.table_of("Anna").slip.seats_with(Fate.ABSENT) and user.sees("Dropped")
    user.press("Edit Anna", "Rejoin")
    assert not user.saved.player("Anna").dropped


def test_a_name_is_found_among_many(at_desk):
    user = at_desk(crowd())
    user.key("F")
    user.type("eowyn")
    assert [each for each in user.app.labels() if "Edit" in each] == ["Edit Éowyn Ælfgifu"]


def test_an_import_shows_every_fault_and_can_be_tried_again(at_desk, tmp_path):
    user, sheet = at_desk(event_of()), tmp_path / "entries.csv"
    sheet.write_text("Name;Scenarios\nGil;99\nHal;4\nanna;5\n")
    user.drop(sheet)
    assert user.sees("Line 2: Unknown scenario #99") and user.sees("Line 4: There is a player")
    assert len(user.saved.players) == 6
    sheet.write_text("Name;Scenarios\nGil;13\nHal;4\n")
    user.click("entries.csv")
    assert names(user.saved)[6:] == ["Gil", "Hal"] and user.sees("2 players registered.")


def test_scenarios_are_added_from_a_file_and_by_name(at_desk, tmp_path):
    user, file = at_desk(event_of()), tmp_path / "more.yaml"
    file.write_text("scenarios:\n- {number: 7, name: Veins, checks: {a: Ore}, easy: {a: 1}}\n")
    user.drop(file)
    user.press("Settings", "Add by name")
    user.type("0")
    user.fill("Name", "Heirs of Yavanna")
    user.key("Enter")
    assert user.app.scene.fault
    user.fill("Number", 8)
    user.key("Enter")
    assert [each.number for each in user.saved.scenarios] == [4, 5, 7, 8, 13, 23]


def test_the_settings_are_changed_and_then_fixed(at_desk):
    user = at_desk(event_of())
    user.click("Settings")
    assert user.sees(terms.OUR_DEFAULTS)
    user.click("Change")
    user.type("2")
    user.press("Minutes in a round +", "Save", "Council", "Custom", "Bye +", "Save")
    user.click("Vote: undeclared")
    user.type("7")
    user.key("Enter")
    assert user.sees("6 players cannot cast 7 votes.")
    user.fill("In favour", 4)
    user.keys("Enter", "Enter", "Enter", "S")
    fixed = user.saved.terms
    assert (fixed.rounds, fixed.minutes, fixed.allows(Variation.UNDECLARED)) == (2, 81, True)
    assert fixed.scale == terms.SCALES["council"].but(bye=5)
    user.press("Default", "Change", "Vote: undeclared")
    assert user.sees("This is fixed once round 1 is paired.") and user.saved.terms == fixed


def test_the_desk_follows_another_copy_and_sleeps_meanwhile(at_desk, wall):
    user = at_desk(event_of())
    Desk(user.path).do(registration.register, Player(name="Gil"))
    wall.now += 1
    user.wait(1)
    assert user.sees("Gil") and not user.app.busy and not user.app.ui.flickering


def test_a_file_that_cannot_be_written_is_reported(at_desk, monkeypatch):
    def read_only(*_):
        raise PermissionError(13, "Permission denied")

    user = at_desk(paired())
    monkeypatch.setattr("game.tournament.desk.write_atomically", read_only)
    user.click("Start the clock")
    assert user.sees("Permission denied; nothing is changed") and user.sees("Not started")


def test_a_busy_file_is_reported(at_desk):
    user = at_desk(paired())
    with FileLock(user.path.with_name(".event.json.lock")):
        user.click("Start the clock")
    assert user.sees("Another copy is busy")


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_text("{")])
def test_a_lost_file_is_reported_and_the_event_carries_on_in_another(at_desk, wall, harm):
    user = at_desk(paired())
    before = user.saved
    harm(user.path)
    wall.now += 1
    user.click("Start the clock")
    assert not user.sees("Every change is saved")
    user.click("Carry on in a new file, from what is shown")
    assert user.path.parent == folder() and user.saved == before
