import pytest

from game import catalogue
from game.core.cards import BLACK, RED, pack
from game.core.decisions import Answer
from game.core.errors import BadFile, Illegal
from game.core.game import Result
from game.core.match import Match
from game.quest.caradhras.state import Phase
from tests.quest.caradhras.stacked import GAME, altered, play_turn, stacked, walking

HOBBITS = ("frodo", "sam", "merry", "pippin")


def among(game, offer):
    return set(game.decision[offer].among)


def refusal(game, offer, value):
    before = game.state.copy()
    with pytest.raises(Illegal) as refused:
        game.answer(Answer(offer, value))
    assert game.state == before
    return str(refused.value)


def wounds(game):
    return {name: walker.wounds for name, walker in game.state.walkers.items()}


def test_the_red_cards_are_the_pass_and_the_black_are_sarumans():
    game, other = (catalogue.new_match(GAME, seed).game for seed in (1, 2))
    assert [len(column) for column in game.view().trail.columns] == [4, 4, 4, 4, 4, 4, 2]
    assert sorted(game.view("good").state.cards.values()) == sorted(pack(RED))
    assert (game.decision.seat, among(game, "lay")) == ("evil", set(pack(BLACK)))
    assert game.state.cards == catalogue.new_match(GAME, 1).game.state.cards != other.state.cards
    assert list(wounds(game).values()) == [2] * 4 + [3] * 5


def test_the_first_step_is_onto_the_first_column():
    game = walking()
    assert among(game, "sam") == {"a1", "a2", "a3", "a4"}
    assert "first column" in refusal(game, "sam", "b1")
    assert among(game, "legolas") == {column + row for column in "ab" for row in "1234"}


def test_a_step_goes_any_way_and_must_be_taken():
    game = walking(sam="c2", merry="a1")
    assert among(game, "sam") == {"b1", "b2", "b3", "c1", "c3", "d1", "d2", "d3"}
    assert "must move" in refusal(game, "sam", "c2")
    assert "too far" in refusal(game, "sam", "e2")
    assert "no going back" in refusal(game, "merry", "west")
    assert "not on offer" in refusal(game, "brace", None)
    game.answer(Answer("sam", "d2"))
    assert "not on offer" in refusal(game, "sam", "e2")


def test_the_way_out_is_one_step_from_the_last_column_only():
    game = walking(sam="f1", merry="g3", legolas="f4")
    assert among(game, "sam") == {"e1", "e2", "f2", "g2"}
    assert "last column" in refusal(game, "sam", "east")
    assert "east" in among(game, "merry") & among(game, "legolas")


def test_legolas_cannot_cross_a_buried_card_and_nobody_can_enter_one():
    game = walking(legolas="a1", sam="a1", buried=("b2",))
    assert {"a2", "b1", "c1", "c2", "b3"} <= among(game, "legolas")
    assert "cannot cross" in refusal(game, "legolas", "c3")
    assert "too far" in refusal(game, "legolas", "d1")
    assert "buried" in refusal(game, "sam", "b2")


def test_legolas_is_hit_only_where_he_stops():
    game = play_turn(stacked(legolas="a1", buried=("b2",)), "5S", legolas="c1")
    step = next(e for e in reversed(game.events) if e.get("figure") == "legolas")
    assert step["path"] == ["a1", "b1", "c1"] and wounds(game)["legolas"] == 3


def test_everybody_on_the_rank_is_wounded_and_the_card_is_discarded():
    game = stacked(gimli="c2", boromir="a1")
    before = wounds(game)
    play_turn(game, "AC", sam="a1", frodo="a1", gimli="d2", boromir="b1")
    assert wounds(game) == before | {"sam": 1, "frodo": 1, "gimli": 2}
    game.answer(Answer("hold-back"))
    assert game.state.turn == 2 and "has been played" in refusal(game, "lay", "AC")


def test_the_last_wound_takes_a_member_out_of_the_game():
    game = play_turn(stacked(sam=("b2", 1)), "JS", sam="c3")
    assert game.view().lost == ["sam"] and "c3" in among(game, "bury")
    game.answer(Answer("hold-back"))
    game.answer(Answer("lay", "2S"))
    assert len(game.decision.offers) == 8


def test_an_avalanche_costs_a_card_of_its_rank_and_ends_the_turn():
    game = stacked(phase=Phase.AVALANCHE)
    game.answer(Answer("bury", "c4"))
    assert game.state.buried == ("c4",) and game.view().in_hand("Q") == ["QS"]
    assert (game.state.turn, game.decision.kind) == (2, "lay")


@pytest.mark.parametrize(
    ("spot", "why"),
    [("g2", "last column"), ("b2", "standing"), ("c1", "one avalanche"), ("d1", "both his Kings")],
)
def test_where_an_avalanche_cannot_fall(spot, why):
    hand = ("6S", "9S", "QS")
    assert why in refusal(
        stacked(phase=Phase.AVALANCHE, sam="b2", buried=("c4",), hand=hand), "bury", spot
    )


def test_good_wins_as_the_fifth_steps_off_before_the_card_is_turned():
    game = walking(**dict.fromkeys(HOBBITS[1:], "east"), frodo="g2", gimli="g3")
    game.answer(Answer("frodo", "east"))
    assert game.result is None
    game.answer(Answer("gimli", "east"))
    assert game.result == Result("good", "Five of the Fellowship are over the mountain")


@pytest.mark.parametrize(("gimli", "winner"), [(1, "evil"), (2, None)])
def test_evil_wins_with_the_fifth_member_lost(gimli, winner):
    game = stacked(**dict.fromkeys(HOBBITS, ("west", 1)), gimli=("west", gimli))
    play_turn(game, "2S", **dict.fromkeys((*HOBBITS, "gimli"), "a2"))
    assert (game.result and game.result.winner) == winner


def test_good_wins_when_saruman_has_no_card_left():
    struck = play_turn(stacked(hand=("KS",)), "KS")
    buried = stacked(phase=Phase.AVALANCHE, hand=("KS",))
    buried.answer(Answer("bury", "d1"))
    assert struck.result == buried.result and struck.result.winner == "good"


def test_the_chance_counts_only_cards_that_could_hit():
    view = walking("KS", hand=("AS", "AC", "2S", "5S", "KS")).view("good")
    assert [view.chance(rank) for rank in ("A", "2", "5", "3", "K")] == [0.5, 0.25, 0.25, 0, 0]


def test_a_step_can_be_undone_until_the_card_is_turned_and_a_laid_card_never():
    match = Match(stacked())
    match.answer(Answer("lay", "KS"))
    assert match.why_no_undo
    while match.decision.kind == "step":
        match.answer(match.decision.suggestion)
    match.undo()
    assert match.game.view().yet_to_move == ["boromir"] and match.game.state.laid == "KS"
    match.answer(match.decision.suggestion)
    match.answer(Answer("brace"))
    assert match.why_no_undo == "A secret has been shown since."


def test_a_board_may_start_a_member_hurt_or_ignoring_a_wound():
    setup = altered("ring, wounds: 2", "ring, wounds: 3, start: 2, ignores: 1")
    game = play_turn(stacked(setup), "AS", frodo="a1")
    assert wounds(game)["frodo"] == 2
    game.answer(Answer("hold-back"))
    assert wounds(play_turn(game, "5S", frodo="b1"))["frodo"] == 1


def test_a_board_may_open_with_an_avalanche_in_the_first_column():
    game = altered("to_bury: 5", "to_bury: 5\nopening_avalanche: true").start(1)
    assert among(game, "bury") == {"a1", "a2", "a3", "a4"}
    game.answer(Answer("bury", "a2"))
    assert (game.state.turn, game.state.buried, game.decision.kind) == (1, ("a2",), "lay")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("id: sam", "id: Frodo", 15, "is taken"),
        ("steps: 2", "stpes: 2", 20, "did you mean 'steps'"),
        ("ring, wounds: 2", "ring, wounds: 2, start: 3", 14, "more than 'wounds'"),
        ("last_column: 2", "last_column: 4", 11, "needs 28 cards"),
        ("to_bury: 5", "to_bury: 6", 24, "nobody might win"),
        ("format: 1", "format: 2\nweather: foul", 1, "newer Ringbearer"),
    ],
)
def test_a_fault_in_the_board_is_given_at_its_line(old, new, line, cause):
    with pytest.raises(BadFile) as bad:
        altered(old, new)
    [fault] = bad.value.faults
    assert fault.line == line and cause in fault.message
