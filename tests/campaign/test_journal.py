"""A campaign on disk."""

import json
import shutil
from pathlib import Path

import pytest

from game import catalogue
from game.ai.batch import play_out
from game.campaign import chronicle
from game.campaign.journal import FILE, Journal, folders_in, load
from game.cli import main
from game.core import saves
from game.core.decisions import Answer
from game.core.errors import BadFile
from game.core.match import Seat
from tests.campaign.staging import (
    FRODO,
    SAM,
    fallen,
    hero,
    outcome,
    play_some,
    settle,
    starts,
    stores,
)

SAMPLE = Path(__file__).parents[1] / "samples" / "campaign-1.json"
IN_BATTLE = SAMPLE.with_name("campaign-1-in-battle")
NOVICES = dict.fromkeys(("good", "evil"), Seat("novice"))


@pytest.fixture
def journal(tmp_path):
    return Journal.begin(tmp_path, "The Test", {"good": Seat(name="Ann")}, seed=7)


def play_by_computer(home, fight):
    """Every battle and every choice in camp is made on a campaign freshly read from the disk."""
    folder = Journal.begin(home, "By computer", NOVICES, seed=1).folder
    while decision := (journal := Journal.open(folder)).match.decision:
        if journal.campaign.awaits_battle:
            fight(journal.battle(), journal.campaign.state.turn)
        elif decision.kind == "replay" and not journal.campaign.state.route[1:]:
            journal.match.answer(Answer("end"))
        else:
            journal.match.answer(Answer("both") if decision.kind == "fork" else decision.suggestion)
    campaign = journal.campaign
    assert len({each.board for each in campaign.state.chapters}) == 28
    assert campaign.result.reason == campaign.state.chapters[-1].reason
    assert len(list(folder.iterdir())) == campaign.state.turn + 1
    return campaign


def test_a_whole_campaign_with_each_battle_conceded_after_a_few_turns_at_most(tmp_path):
    """A skirmish gets three turns, and a larger battle is only set up."""

    def fight(battle, number):
        is_small = len(getattr(battle.game.scenario, "roster", ())) <= 12
        play_out(battle, number, max_turns=3 if is_small else 0)
        if not battle.result:
            battle.concede("good" if number % 3 else "evil")

    campaign = play_by_computer(tmp_path, fight)

    assert {"bonus", "bravest", "recovery", "rest"} <= {event.kind for event in campaign.events}
    assert "has won the campaign" in chronicle.summary(campaign)


@pytest.mark.long
def test_a_whole_campaign_with_every_battle_played_to_its_end(tmp_path):
    assert any(each.bravest for each in play_by_computer(tmp_path, play_out).state.chapters)


@pytest.mark.parametrize(("evil", "is_drawn"), [(Seat("novice"), True), (Seat(), False)])
def test_a_battle_with_the_computer_is_drawn_if_it_goes_on_too_long(
    tmp_path, monkeypatch, evil, is_drawn
):
    monkeypatch.setattr("game.campaign.journal.MOST_TURNS", 1)
    journal = Journal.begin(tmp_path, "The Test", {"evil": evil}, seed=7)

    play_out(journal.battle(), 1, max_turns=1)

    chapters = Journal.open(journal.folder).campaign.state.chapters
    told = [(each.winner, each.reason) for each in chapters]
    assert told == [(None, "Neither side has won in 1 turn")] * is_drawn


def test_a_battle_is_taken_up_where_it_was_left(journal):
    play_some(battle := journal.battle(), 6)

    again = Journal.open(journal.folder).battle()

    assert again.game.state == battle.game.state and again.seats["good"].name == "Ann"


def test_a_crash_as_a_battle_ends_loses_nothing(journal):
    before = (journal.folder / FILE).read_bytes()
    journal.battle().concede("evil")
    (journal.folder / FILE).write_bytes(before)

    for _ in range(2):
        assert [c.winner for c in Journal.open(journal.folder).campaign.state.chapters] == ["good"]


def test_a_crash_in_camp_brings_no_second_roll(journal):
    journal.match.answer(outcome(journal.campaign, "evil", fallen(SAM, might=0)))
    before = (journal.folder / FILE).read_bytes()
    journal.match.answer(Answer("roll"))
    assert Journal.open(journal.folder).campaign.events == journal.campaign.events
    (journal.folder / FILE).write_bytes(before)

    again = Journal.open(journal.folder)
    again.match.answer(Answer("roll"))

    assert again.campaign.events == journal.campaign.events and again.match.why_no_undo


def test_a_battles_result_cannot_be_undone(journal):
    journal.match.answer(outcome(journal.campaign, "evil", hero(SAM)))

    assert journal.match.why_no_undo


def test_several_can_be_under_way(journal, tmp_path):
    other = Journal.begin(tmp_path, "The Test", {}, seed=8)
    other.battle().concede("good")

    assert set(folders_in(tmp_path)) == {journal.folder, other.folder}
    assert Journal.open(journal.folder).campaign.state.turn == 0


def test_a_disk_that_refuses_is_reported_once_and_catches_up(journal, monkeypatch):
    refusals, battle = [], journal.battle()
    journal.on_refusal = refusals.append

    def refuse(*_):
        raise OSError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(saves, "write_atomically", refuse)
        battle.concede("good")
        assert journal.is_behind and len(refusals) == 1
    play_some(journal.battle(), 1)

    assert not journal.is_behind and Journal.open(journal.folder).campaign.state.turn == 1


def test_a_battle_is_never_saved_ahead_of_its_campaign(journal, monkeypatch):
    battle = journal.battle()

    def refuse(*_):
        raise OSError("disk full")

    monkeypatch.setattr(saves, "save", refuse)
    battle.concede("good")
    play_some(journal.battle(), 1)

    assert journal.is_behind and not journal.battle_file(2).exists()


def resealed(change):
    def spoil(text):
        change(record := json.loads(text))
        return json.dumps(record | {"checksum": saves.checksum(record)})

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:300], "cut off or damaged"),
        (lambda text: "", "is empty"),
        (lambda text: text.replace("Ann", "Amy"), "changed since it was saved"),
        (resealed(lambda record: record.update(version=2)), "newer Ringbearer"),
        (resealed(lambda record: record["setup"].update(format=2)), "newer Ringbearer"),
        (resealed(lambda record: record["checkpoint"].update(route=["rohan"])), "unknown rohan"),
    ],
)
def test_a_damaged_or_newer_campaign_is_refused_with_the_cause(tmp_path, capsys, spoil, cause):
    path = tmp_path / FILE
    path.write_text(spoil(SAMPLE.read_text("utf-8")), "utf-8")

    with pytest.raises(BadFile, match=cause):
        load(path)
    assert main(["check", str(path)]) != 0 and cause in capsys.readouterr().err


def test_a_campaign_and_a_game_are_not_taken_for_each_other():
    with pytest.raises(BadFile, match="whole campaign"):
        catalogue.load_match(SAMPLE)
    with pytest.raises(BadFile, match="not a campaign"):
        load(SAMPLE.with_name("save-1.json"))


def test_the_first_formats_sample_opens_in_camp_and_plays_on(tmp_path, capsys):
    shutil.copy(SAMPLE, tmp_path / FILE)
    journal = Journal.open(tmp_path)

    assert main(["check", str(SAMPLE)]) == 0 and "after 6 games" in capsys.readouterr().out
    assert journal.match.decision.prompt == "Frodo has 3 points to share out"
    frodo = settle(journal.campaign)[FRODO]
    board = journal.battle().game.scenario
    assert board.id == "weathertop" and starts(board, "frodo") == stores(frodo) == (2, 2, 0, 1)


def test_the_first_formats_sample_opens_in_battle_and_plays_on(tmp_path):
    journal = Journal.open(shutil.copytree(IN_BATTLE, tmp_path / "copy"))
    battle = journal.battle()
    assert (battle.game.id, battle.game.state.turn) == ("weathertop", 2)
    assert journal.campaign.bonus.title == "Strider is near"

    play_out(battle, 1, max_turns=2)
    battle.concede("evil")

    assert Journal.open(journal.folder).campaign.state.chapter_of("weathertop").winner == "good"
