"""Whatever can be added from a list."""

import pytest

from game.editor import choices, starters
from game.editor.checking import check
from game.editor.contents import contents, locate
from game.editor.desk import Desk
from game.editor.draft import mapping_at
from game.editor.helper import Helper
from game.editor.slots import kind_at, slots_of

BOARD = Desk.named("weathertop").draft.board
GROUPS = {each.adds: each for page in contents(BOARD).values() for each in page if each.adds}
PICKED_BY_HAND = ("piece", "when")  # no first choice would be right


@pytest.mark.parametrize("adds", [each for each in GROUPS if each != "terrain"])
def test_a_new_entry_has_each_key_that_it_needs_or_asks_for_it(adds):
    group = GROUPS[adds]
    for chosen in [each.id for each in starters.kinds_of(BOARD, group)] or [""]:
        board, where, wanted = starters.add(BOARD, group, chosen)
        entry = locate(contents(board), where)[1]
        slots = slots_of(kind_at(board, where))
        written = mapping_at(board, where)
        lacking = [s for s in slots.values() if s.is_required and s.key not in written]

        assert entry.where == where and wanted in ("", *slots)
        assert [s for s in lacking if s.listed_in not in PICKED_BY_HAND] == []


def test_the_lists_of_models_come_from_the_board_even_while_it_has_faults():
    board = BOARD | {"size": "huge"}
    slot = slots_of(kind_at(board, ("victory", 0)))["slain"]
    names = [each.id for each in choices.candidates(board, slot)]
    assert names[:3] == ["good", "evil", "frodo"] and check(board).flaws


def test_a_helper_whose_process_dies_does_the_work_itself():
    helper = Helper(abs, apart=True)
    helper._line.close()
    helper.start(-3)
    assert helper.poll() == (-3, 3) and not helper.is_busy
