"""A match: undo, the questions that it spares the players, and the ways of giving up."""

from dataclasses import dataclass, replace

import pytest

from game import catalogue
from game.ai.players import make_player
from game.core.decisions import Answer, Decision, Option
from game.core.dice import Dice
from game.core.errors import Illegal
from game.core.game import Game, GameOver, Mark, Result
from game.core.match import Match, Seat, Waiver
from game.core.saves import dumps
from tests.battle.table import Table
from tests.sampling import sampled

MOVES = ("step", "roll", "peek", "ask", "tell", "sit", "win", "pass")


@dataclass
class Track:
    dice: Dice
    turn: int = 1
    reveals: int = 0
    result: Result | None = None
    steps: int = 0
    seated: bool = False  # nothing is left to do but pass

    def copy(self):
        return replace(self)


def question(seat, kind, *ids):
    """The first option is suggested, and the last does nothing."""
    offers = tuple(Option(id=each, label=each) for each in ids)
    passive = Answer(ids[-1]) if ids[-1] in ("pass", "no") else None
    return Decision(
        seat=seat, kind=kind, prompt="Go", offers=offers, suggestion=Answer(ids[0]), passive=passive
    )


class Stroll(Game):
    """The least game that has rolls, secrets, two seats, and questions inside an action."""

    kind = id = title = "stroll"
    seats = ("ann", "bo")

    def __init__(self):
        self.resume(Mark(Track(Dice(1)), 0), [])

    def next_action(self):
        state = self.state
        seat = self.seats[(state.turn - 1) % 2]
        match (yield question(seat, "act", *(("pass",) if state.seated else MOVES))).offer:
            case "step":
                state.steps += 1
            case "roll":
                _, state.dice = state.dice.roll(1)
            case "peek":
                state.reveals += 1
            case "ask":
                state.steps += 10 * ((yield question(seat, "leap", "yes", "no")).offer == "yes")
            case "tell":
                yield question(self.rival_of(seat), "notice", "seen")
            case "sit":
                state.seated = True
            case "win":
                raise GameOver(Result(seat, "Home"))
            case "pass":
                state.turn, state.seated = state.turn + 1, False

    def adopt(self, state):
        self.state = state

    def conclude(self, result):
        self.state.result = result

    def view(self, seat=None):
        return self.state

    def setup_record(self):
        return {}

    def state_record(self, state):
        return {}


def stroll(*offers, **how):
    return play(Match(Stroll(), **how), *offers)


def play(match, *offers):
    for offer in offers:
        match.answer(Answer(offer))
    return match


def moment(match):
    game = match.game
    return game.state.copy(), [*game.events], [*match.answers], match.decision.prompt


# Undo


@pytest.mark.parametrize(
    ("offers", "why"),
    [
        ((), "nothing to undo"),
        (("step", "roll"), "Dice have been rolled"),
        (("step", "peek"), "secret has been shown"),
        (("step", "pass"), "other player's choices stand"),
        (("step", "win"), "game is over"),
    ],
)
def test_undo_is_refused_and_says_why(offers, why):
    match = stroll(*offers)
    before = match.game.state.copy()

    with pytest.raises(Illegal, match=why):
        match.undo()

    assert why in match.why_no_undo and match.game.state == before


@pytest.mark.parametrize("barrier", [("roll",), ("peek",), ("pass",), ("pass", "pass")])
def test_undo_goes_back_as_far_as_a_roll_a_reveal_or_a_change_of_seat(barrier):
    match = stroll("step", *barrier)
    then = moment(match)
    play(match, "step", "ask", "yes", "step")

    while not match.why_no_undo:
        match.undo()

    assert moment(match) == then


@pytest.mark.parametrize("offers", [("step",), ("ask",), ("ask", "yes"), ("tell",), ("sit",)])
def test_do_undo_do_undo_leaves_the_same_state(offers):
    match = stroll(*offers[:-1])
    before = moment(match)
    after = moment(play(match, offers[-1]))

    for _ in range(2):
        match.undo()
        assert moment(match) == before
        assert moment(play(match, offers[-1])) == after


def test_a_computers_answer_is_not_taken_back():
    match = stroll("step", "pass", "step", "pass", seats={"bo": Seat("random")})

    assert match.why_no_undo and match.game.state.steps == 2


@pytest.fixture
def at_the_ferry():
    table = Table()
    table.open("buckleberry-ferry")
    return table


def test_a_move_cut_short_by_an_exit_is_restored_whole(at_the_ferry):
    sam, _ = at_the_ferry.put("sam", (45, 24)), at_the_ferry.put("frodo", (45, 21))
    route, match = at_the_ferry.route(sam), Match(at_the_ferry.game)
    before = moment(match)
    match.answer(route.answer([sam.at, (47.5, 24)]))
    assert not sam.on_table

    match.undo()

    assert moment(match) == before and sam.at == (45, 24)


def test_a_move_cut_short_by_the_river_stands(at_the_ferry):
    sam, _ = at_the_ferry.put("sam", (35, 30)), at_the_ferry.put("frodo", (30, 21))
    route, match = at_the_ferry.route(sam), Match(at_the_ferry.game)
    match.game.state.dice = Dice(script=(6, 6, 6))

    match.answer(route.answer([sam.at, (38, 30)]))

    assert sam.is_swimming and "Dice have been rolled" in match.why_no_undo


def test_the_ring_stays_on_once_the_enemy_is_asked_to_answer_it(at_the_ferry):
    frodo, _ = at_the_ferry.put("frodo", (8, 26)), at_the_ferry.put("ringwraith-1", (24, 23.5))
    ring, match = at_the_ferry.reach("ring", frodo), Match(at_the_ferry.game)

    match.answer(ring.answer())

    assert match.decision.seat == "evil" and "other player" in match.why_no_undo


# Sparing the players


def test_a_forced_choice_is_answered_and_recorded():
    match = stroll("tell")

    assert match.answers == [Answer("tell"), Answer("seen")] and match.decision.kind == "act"


def test_a_forced_handing_over_waits_only_for_a_person_who_could_still_undo():
    assert stroll("sit").decision.seat == "ann"
    assert stroll("sit", seats={"ann": Seat("random")}).decision.seat == "bo"


@pytest.mark.parametrize(("decline", "steps"), [(False, 10), (True, 0)])
def test_a_waiver_takes_the_suggestion_or_does_nothing(decline, steps):
    match = stroll("ask", waivers=[Waiver("leap", decline)])

    assert (match.decision.kind, match.game.state.steps) == ("act", steps)
    assert len(match.answers) == 2


@pytest.mark.parametrize("waiver", [Waiver("leap", seat="ann"), Waiver("leap", turn=1)])
def test_a_waiver_may_be_for_one_seat_or_one_turn(waiver):
    match = stroll("ask", "pass", "ask", waivers=[waiver])

    assert (match.decision.kind, match.game.state.steps) == ("leap", 10)


def test_a_new_waiver_answers_the_question_in_hand():
    match = stroll("ask")

    match.waive(Waiver("leap"))

    assert match.game.state.steps == 10


def test_a_computer_answers_what_people_have_waived():
    match = stroll("ask", seats={"ann": Seat("random")}, waivers=[Waiver("leap")])

    assert match.decision.kind == "leap"


def test_undo_takes_back_a_waived_answer_with_the_one_that_led_to_it():
    match = stroll("ask", waivers=[Waiver("leap")])

    match.undo()

    assert (match.answers, match.game.state.steps) == ([], 0)


def test_autosave_hears_of_every_change_and_of_no_refusal():
    match, heard = stroll(), []
    match.on_change = lambda _: heard.append(match.game.state.steps)

    play(match, "step").undo()
    with pytest.raises(Illegal):
        play(match, "fly")
    match.agree_draw()

    assert heard == [1, 0, 0]


# Giving up


def test_either_seat_may_concede_even_in_the_middle_of_an_action():
    match = stroll("ask", seats={"bo": Seat(name="Bosco")})

    match.concede("bo")

    assert (match.result, match.decision) == (Result("ann", "Bosco concedes"), None)


def test_only_a_player_can_concede():
    with pytest.raises(Illegal, match="Nobody called"):
        stroll().concede("cy")


def test_an_agreed_draw_is_final():
    match = stroll("step")

    match.agree_draw()

    for too_late in (match.agree_draw, lambda: match.concede("ann"), lambda: play(match, "step")):
        with pytest.raises(Illegal, match="game is over"):
            too_late()
    assert match.result == Result(None, "The players agree a draw")


def test_a_battle_conceded_in_the_middle_of_a_fight_reloads_as_it_ended():
    match, novice = catalogue.new_match("weathertop", 1), make_player("novice", 1, "both")
    while match.decision.kind != "back-away":
        match.answer(novice.answer(match.game.view(match.decision.seat), match.decision))

    match.concede("good")
    again = catalogue.loads_match(dumps(match))

    assert again.result == Result("evil", "Good concedes") and again.game.state == match.game.state


# Stuck games. Random play checks every decision that it meets for a legal answer.


def test_a_refusal_says_what_is_owed_and_changes_nothing():
    match = catalogue.new_match("weathertop", 1)
    before = moment(match)

    with pytest.raises(Illegal, match="Deploy Sam, Merry and Pippin"):
        play(match, "finish")

    assert moment(match) == before


BATTLES = sampled(catalogue.battle_ids(), "buckleberry-ferry", "weathertop", "the-gates-of-moria")


@pytest.mark.parametrize("game_id", BATTLES)
@pytest.mark.parametrize("habit", ["suggestion", "passive"])
def test_the_turns_go_by_for_players_who_only_accept_or_only_decline(game_id, habit):
    match = catalogue.new_match(game_id, 1)

    for _ in range(150):
        if match.decision and match.game.state.turn < 4:
            match.answer(getattr(match.decision, habit) or match.decision.suggestion)

    assert match.result or match.game.state.turn == 4


@pytest.mark.parametrize("game_id", BATTLES)
def test_the_turns_go_by_for_players_who_take_every_option(game_id):
    match = catalogue.new_match(game_id, 1)

    for _ in range(600):
        if match.decision and match.game.state.turn < 3:
            options = [o for o in match.decision.offers if isinstance(o, Option) and not o.refusal]
            options = [o for o in options if not o.id.startswith("sort:")]  # only a change of mind
            match.answer(options[0].answer() if options else match.decision.suggestion)

    assert match.result or match.game.state.turn == 3
