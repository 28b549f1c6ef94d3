"""Every command, given Sméagol’s Treachery."""

from game import catalogue
from game.core.match import Match
from tests.quest.treachery.stacked import GAME, OTHER_PATH, board_text, play, stacked


def test_it_is_listed_shown_and_checked(run, tmp_path):
    [listed] = (each for each in run("list", "--json").json if each["id"] == GAME)
    assert (listed["kind"], listed["number"], listed["game"]) == ("quest", 24, "treachery")
    assert list(run("show", GAME, "--json").json["seats"]) == ["good", "evil"]
    (board := tmp_path / "stairs.yaml").write_text(board_text("first: evil\n"), "utf-8")
    assert ": OK (Sméagol’s Treachery" in run("check", board).out
    assert "Gollum begins." in " ".join(run("show", board).out.split())


def test_the_log_of_a_finished_game_tells_its_secrets(run, tmp_path):
    batch = run("simulate", GAME, "--record", tmp_path, "--json").json
    told = run("log", tmp_path / f"{GAME}-1.json").out
    assert "the Path runs" in told and "Sam holds" in told and batch["games"][0]["reason"] in told


def test_the_log_of_an_unfinished_game_does_not_depend_on_them(run, tmp_path):
    def logs(game):
        catalogue.save_match(Match(play(game, "5S", "4S", "3C")), save := tmp_path / "game.json")
        return [run("log", save, flag).out for flag in ("--json", "--details")]

    told = logs(stacked())
    assert told == logs(stacked(OTHER_PATH, "4S 5S 6S 7S 8S", "3C 4D JD KD KC", seed=2))
    assert "Sam is held back by a card above the Four." in told[1]
