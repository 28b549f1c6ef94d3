import pytest

from game import catalogue
from game.cli import main
from game.core.errors import BadFile
from game.core.setup import Setup
from game.ui.kiosk import playlist


@pytest.fixture
def write(tmp_path):
    def written(text, encoding="utf-8"):
        (tmp_path / "fair.yaml").write_text(text, encoding)
        return tmp_path / "fair.yaml"

    return written


def faults_in(path):
    with pytest.raises(BadFile) as bad:
        playlist.read(path)
    return [(fault.line, fault.message) for fault in bad.value.faults]


def test_the_default_has_the_card_games_the_confrontation_and_no_great_battle():
    default = playlist.read()
    battles = [each for each in default.scenarios if not isinstance(each, Setup)]
    assert len(default.scenarios) - len(battles) == 3
    assert len(battles) > sum(each.kind == "quest" for each in catalogue.listings()) / 2
    assert max(len(battle.roster) for battle in battles) < 40
    assert default.options.short_battles == playlist.SHORT_BATTLES


@pytest.mark.parametrize(
    ("typed", "sound"), [("off", "never"), ("true", "always"), ("Visitors", "visitors")]
)
def test_it_is_read_as_people_type_it(write, typed, sound):
    read = playlist.read(
        write(f"Scenarios: [Shelob’s Lair]\nIdle Seconds: 20\nsound: {typed}", "utf-16")
    )
    assert [each.id for each in read.scenarios] == ["shelobs-lair"]
    assert (read.options.idle_seconds, read.options.sound) == (20, sound)


def test_every_fault_is_reported_with_its_line(write):
    text = "scenarios:\n- weathertop\n- wethertop\npace: 0\nplayer: novise\nidle: 5\nsound: loud"
    expected = {3: "weathertop", 4: "at least 0.5", 5: "novice", 6: "idle_seconds", 7: "visitors"}
    faults = dict(faults_in(write(text)))
    assert faults.keys() == expected.keys()
    assert all(words in faults[line] for line, words in expected.items()), faults


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("- weathertop", "keys and values"),
        ("pace: 2", "scenarios"),
        ("scenarios: []", "scenarios"),
        ("scenarios: [' ']", "blank"),
        ("scenarios: [gone.yaml]", "cannot be opened"),
        ("scenarios: [weathertop]\nshort_battles: [a, b, c, d, e]", "at most 4"),
        ("format: 2\nacts: 3", "newer Ringbearer"),
    ],
)
def test_a_playlist_that_cannot_be_used_says_why(write, text, words):
    assert any(words in message for _, message in faults_in(write(text)))


def test_check_and_kiosk_both_name_the_line(write, capsys):
    assert main(["check", str(write("scenarios: [weathertop]"))]) == 0
    assert "a playlist of 1 game" in capsys.readouterr().out
    path = write("scenarios: [weathertop]\nvolume: 11")
    for command in (["check"], ["kiosk", "--playlist"]):
        assert main([*command, str(path)]) == 2
        assert f"{path}:2: " in capsys.readouterr().err


def test_a_playlist_with_a_stray_title_is_still_a_playlist(tmp_path):
    (path := tmp_path / "fair.yaml").write_text("title: The fair\nscenarios: [weathertop]")
    assert playlist.is_playlist(path)
