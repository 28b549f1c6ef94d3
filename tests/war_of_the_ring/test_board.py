"""The board file: every name must stand for something."""

import pytest

from game import catalogue
from game.core.errors import BadFile
from tests.war_of_the_ring.table import BOARD


@pytest.mark.parametrize(
    "old, new, why",
    [
        ("start: rivendell", "start: rivendel", "did you mean 'rivendell'?"),
        ("    shire: {bree: 3}", "    shire: {bre: 3}", "unknown place 'bre'"),
        ("    grey-havens: {shire: 4}\n", "", "no road leads to 'grey-havens'"),
        ("    lembas:", "    second-breakfast:", "unknown event 'second-breakfast'"),
        ("    mail:", "    coat:", "the rules need 'mail'"),
        ("troops: {elves: 8}", "troops: {ents: 8}", "unknown kind of troops 'ents'"),
        (
            "allies: {eowyn: dunharrow}",
            "allies: {sam: dunharrow}",
            "'sam' is brought into play twice",
        ),
        ("[50/0, 40/10,", "[50/0, 400/10,", "two losses in percent"),
        ('"2:1", "3:1"', '"3:1", "2:1"', "must rise"),
        ("[balrog, shelob, cave-troll, watcher, ", "[", "more lairs than Servants"),
        ("format: 1", "format: 2", "newer Ringbearer"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, why):
    text = BOARD.read_text("utf-8")
    assert text.count(old) == 1
    (board := tmp_path / "mine.yaml").write_text(text.replace(old, new), "utf-8")
    with pytest.raises(BadFile) as refused:
        catalogue.scenario(board)
    assert any(why in fault.message and fault.line for fault in refused.value.faults)


def test_a_changed_number_changes_the_game_and_its_rules(tmp_path):
    text = BOARD.read_text("utf-8").replace("cards: [7, 9]", "cards: [3]")
    (board := tmp_path / "mine.yaml").write_text(text.replace("\n", "\r\n"), "utf-8-sig")
    match = catalogue.new_match(board, 1)
    match.answer(match.decision.suggestion)
    assert match.game.state.open.points == 3
    assert any("Dark Power 3 points" in rule.text for rule in match.game.scenario.rules)
