from game import catalogue
from game.ai.batch import play_out
from game.ai.players import advice_for
from game.battle import story
from game.battle.report import report
from game.battle.state import Where
from game.core import saves
from game.core.match import Match, Seat
from game.ui.front.battle_review import BattleReview
from game.ui.front.flow import Front
from game.ui.front.result import ResultScene
from tests.battle.table import Table
from tests.loading.boards import ORCHARD, only_games
from tests.ui.front.steps import (
    await_result,
    battle,
    begin,
    concede,
    name_players,
    open_game_menu,
)


def test_conceding_names_the_winner_and_sides_can_be_swapped(user):
    name_players(user, "Ann", "Bo")
    first = begin(user)
    concede(user, "Ann (Good)")
    assert user.sees("Bo wins") and user.sees("Ann concedes")
    user.click("Swap sides")
    second = battle(user).match
    assert second.seats == {"good": Seat(name="Bo"), "evil": Seat(name="Ann")}
    assert second.game.id == first.game.id
    assert second.game.state.dice.seed != first.game.state.dice.seed


def test_a_long_tale_opens_at_what_decided_it(user):
    match = catalogue.new_match("flight-to-the-ford", 1)
    play_out(match, 1, max_turns=1)
    for number in range(12):
        match.game.battle.note("news", number, f"News number {number}.")
    match.agree_draw()
    user.app.push(ResultScene(match))
    user.app.draw()

    first, *_, last = story.tell(match.game.scenario, match.game.events).moments
    assert user.sees(last.text) and not user.sees(first.text)


def test_the_result_marks_each_fate_truly_and_calls_the_sides_by_their_names(user):
    match = catalogue.new_match("farmer-maggots-crop", 1, {"evil": Seat("novice")})
    play_out(match, 1, max_turns=1)
    ends = {
        "frodo": (Where.CASUALTY, "fled", "boot-prints"),
        "sam": (Where.CASUALTY, "slain", "death-skull"),
        "merry": (Where.CAPTURED, "subdued", "knocked-out-stars"),
        "pippin": (Where.CAPTURED, "captured", "crossed-chains"),
    }
    for model, (where, cause, _) in ends.items():
        match.game.battle.remove(match.game.battle[model], where, cause)
    match.concede("good")
    user.app.push(ResultScene(match))
    user.app.draw()

    review = BattleReview(match)
    assert [review.mark_of(model)[0] for model in ends] == [end[2] for end in ends.values()]
    assert user.sees("Victory for the Hobbits") and user.sees("Novice (The Hobbits)")
    assert not user.sees("Evil")


def test_a_wound_bought_with_might_is_not_left_out_of_the_dice_figures(user):
    table = Table()
    table.place("moria-goblin-warrior", touching=table.place("aragorn-strider", attacks=1))
    table.play([6, 1, 3], might="might:1")
    user.app.push(ResultScene(Match(table.game)))
    user.app.draw()

    assert user.sees("slays") and user.sees("1 of 1 blow wounded")
    assert user.sees("0 on the dice alone") and "1 of 1 Duel won" in user.app.texts()


def test_the_board_of_a_battle_that_ended_in_a_fight_shows_the_chronicle(user):
    match = catalogue.new_match("the-taming-of-smeagol", 1)
    while not any(event.kind == "duel" for event in match.game.events):
        match.answer(advice_for(match.game.view(match.decision.seat), match.decision).answer)
    Front(user.app, None).play(match)
    user.app.step()
    battle(user).duel.begun = next(e for e in match.game.events if e.kind == "fight-begun")
    match.agree_draw()
    battle(user).resume()
    await_result(user)
    user.click("Look at the board")
    assert user.sees("Chronicle") and not user.sees("The Duel")


def test_the_text_report_gives_the_reason_for_the_result_once():
    match = catalogue.new_match("weathertop", 1)
    match.agree_draw()

    assert report(match).count(match.result.reason) == 1


def test_a_draw_is_confirmed_and_the_board_can_be_looked_at(user):
    match = begin(user)
    open_game_menu(user)
    user.click("Agree a draw")
    user.key("Enter")
    assert match.result is None
    open_game_menu(user)
    user.click("Agree a draw")
    user.click("We both agree")
    await_result(user)
    assert user.sees("A draw")
    user.click("Look at the board")
    assert user.app.scene is battle(user)
    user.key("Esc")
    user.click("Play again")
    assert battle(user).match.result is None


def test_the_computer_neither_concedes_nor_agrees_a_draw(user):
    user.click("Evil: Computer")
    begin(user)
    open_game_menu(user)
    user.click("Agree a draw")
    assert user.sees("never agrees")
    user.click("Concede")
    assert [label for label in user.app.labels() if "concedes" in label] == ["Good concedes"]


def test_the_last_scenario_is_followed_by_the_first(start, tmp_path):
    with only_games(tmp_path / "boards", "weathertop", orchard=ORCHARD):
        begin(user := start())
        concede(user, "Evil")
        user.click("Next scenario")
        assert battle(user).match.game.id == "orchard"


def test_the_result_tells_a_whole_game(user, home):
    match = catalogue.new_match("weathertop", 3, dict.fromkeys(("good", "evil"), Seat("novice")))
    play_out(match, 3, 100)
    saves.save(match, home / "saves" / "done.json")
    user.click("Saves and replays")
    user.click("Load done")
    await_result(user)
    told = story.tell(match.game.scenario, match.game.events)
    duels = [event["winner"] for event in match.game.events if event.kind == "duel"]
    assert user.sees(match.result.reason) and user.sees(told.moments[-1].text)
    assert user.sees(told.verdict("evil")) and user.sees(f" of {len(duels)}")
