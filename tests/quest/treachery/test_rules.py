"""Each rule of Sméagol’s Treachery, with the cards stacked."""

from fractions import Fraction
from itertools import permutations

import pytest

from game import catalogue
from game.core import saves
from game.core.dice import Dice
from game.core.errors import BadFile, Illegal
from game.quest.treachery.game import TreacheryGame
from game.quest.treachery.state import DECK, HEARTS, Climb, Discard, value
from tests.quest.treachery.stacked import GAME, board_text, play, stacked


def test_the_hearts_make_the_path_and_each_player_has_five_of_the_rest():
    state = catalogue.scenario(GAME).start(1).state
    assert sorted(state.path) == sorted(HEARTS) and state.path != HEARTS
    held = {*state.hands["good"], *state.hands["evil"]}
    assert len(held) == 10 and held < set(DECK) and state.deck_size == 29
    assert (state.target("good"), state.target("evil")) == (0, 12)


@pytest.mark.parametrize(("faces", "first"), [((4, 4, 2, 5), "evil"), ((6, 5), "good")])
def test_the_higher_roll_begins_and_ties_are_rolled_again(faces, first):
    game = TreacheryGame(catalogue.scenario(GAME), Climb(dice=Dice(1, script=faces)))
    assert (game.decision.seat, game.state.turn, game.state.dice.script) == (first, 1, ())


@pytest.mark.parametrize("first", ["good", "evil"])
def test_a_board_may_say_who_begins(first, tmp_path):
    (board := tmp_path / "stairs.yaml").write_text(board_text(f"first: {first.title()}\n"), "utf-8")
    for seed in range(4):
        match = catalogue.new_match(board, seed)
        assert match.decision.seat == first
        assert "rolled" not in [event.kind for event in match.game.events]
    assert catalogue.loads_match(saves.dumps(match)).game.scenario.heading.first == first


def test_an_unknown_first_seat_is_refused_at_its_line(tmp_path):
    (board := tmp_path / "stairs.yaml").write_text(board_text("first: evel\n"), "utf-8")
    with pytest.raises(BadFile, match=r"stairs.yaml:\d+: .*'evel'; did you mean 'evil'"):
        catalogue.scenario(board)


@pytest.mark.parametrize("card", ["5S", "KS"])
def test_an_equal_or_higher_card_climbs_and_earns_another_go(card):
    game = play(stacked(), card)
    assert (game.state.steps["good"], game.decision.seat) == (1, "good")
    assert game.view().state.path[0] == "5H"
    assert len(game.state.hands["good"]) == 4 and card not in game.state.hands["good"]


def test_a_lower_card_is_spent_and_ends_the_turn():
    game = play(stacked(), "4S")
    assert (game.state.steps["good"], game.decision.seat) == (0, "evil")
    assert game.state.hands["good"] == ("2S", "5S", "9S", "KS")


def test_aces_are_low_and_gollum_comes_from_the_east():
    game = play(stacked(), "2S", "AC", "4S", "8C")
    assert game.state.steps == {"good": 0, "evil": 1} and game.view().state.path[12] == "8H"
    assert game.state.turn == 2


def test_a_card_that_is_not_in_hand_is_refused_alike_wherever_it_is():
    refusals = set()
    for card in ("QC", "JD", "5H"):
        with pytest.raises(Illegal) as refusal:
            play(stacked(), card)
        refusals.add(str(refusal.value))
    assert len(refusals) == 1


def test_even_an_extra_go_may_discard_the_hand_for_five_new_cards_and_end_the_turn():
    game = play(stacked(), "5S", "discard")
    hand = game.state.hands["good"]
    assert len(hand) == 5 and not {"2S", "4S", "5S", "9S", "KS"} & set(hand)
    assert game.decision.seat == "evil"


def test_only_an_empty_hand_may_be_drawn_again_and_that_ends_the_turn():
    with pytest.raises(Illegal):
        play(stacked(), "draw")
    game = play(stacked(good="5S"), "5S")
    assert [offer.id for offer in game.decision.offers] == ["draw"]
    play(game, "draw")
    assert (len(game.state.hands["good"]), game.decision.seat) == (5, "evil")


def test_the_discards_are_shuffled_in_when_the_deck_cannot_give_a_hand():
    game = play(stacked(), *["discard"] * 5)
    assert game.state.deck_size == 4 and not game.state.recycled
    kept = game.state.hands["good"]
    play(game, "discard")
    assert (game.state.deck_size, game.state.discards) == (29, ())
    assert game.state.hands["good"] == kept and not set(kept) & set(game.state.hands["evil"])


@pytest.mark.parametrize(("moves", "winner"), [(["9S"], "good"), (["5S", "7C"], "evil")])
def test_whoever_gets_past_frodos_own_card_wins(moves, winner):
    game = stacked(steps={"good": 6, "evil": 6})
    assert game.result is None
    assert play(game, *moves).result.winner == winner
    assert game.view().state.path == game.state.path


def test_the_odds_leave_out_hearts_that_were_seen_or_are_too_low():
    view = play(stacked(), "5S", "4S", "3C").view("good")  # the Five is up, and Sam saw the Eight
    assert [*map(value, view.possible(1))] == [6, 7, 9, 10, 11, 12, 13]
    chances = [view.chance(card, "good") for card in view.state.hands["good"]]
    assert chances == [0, Fraction(3, 7), 1]


def test_a_lower_failure_does_not_make_a_player_forget_a_higher_one():
    assert play(stacked(), "4S", "AC", "2S").view("good").floor(0) == 4


def test_an_onlookers_odds_agree_with_counting_every_path():
    view = play(stacked(steps={"good": 3, "evil": 4}), "9S", "3C").view()
    pairs = permutations(view.unseen_hearts, 2)
    fitting = [east for west, east in pairs if value(west) > 9 and value(east) > 3]
    assert view.possible(8) == {c: Fraction(fitting.count(c), len(fitting)) for c in fitting}
    assert len(set(view.possible(8).values())) == 2


@pytest.mark.parametrize(
    "damage",
    [
        {"path": "5 5 2 K 3 J 7 A 4 6 Q 10 8"},
        {"evil": "KS"},
        {"steps": {"good": 7, "evil": 0}},
        {"failed": {"good": 5, "evil": 0}},
        {"discards": (Discard("2S"),)},
    ],
)
def test_a_checkpoint_that_play_could_not_reach_is_refused(damage):
    game = stacked(**damage)
    with pytest.raises(ValueError, match="do not make a game"):
        game.scenario.reopen(game.state_record(game.state), game.events)
