"""The table, used only through posted events."""

from itertools import combinations, count
from random import Random

import pytest

from game import catalogue
from game.confrontation.cards import SPECIALS
from game.confrontation.characters import CHARACTERS
from game.confrontation.questions import Ask
from game.confrontation.regions import EVIL, GOOD
from game.core import saves
from game.core.match import Seat
from game.recording import Recording
from game.ui.cards.curtain import LIFT
from game.ui.confrontation.landscape import region_title
from game.ui.front.flow import Front
from game.ui.front.result import ResultScene
from game.ui.front.shelf import Shelf
from game.ui.replay.scene import ReplayScene
from tests.ui.cards_table import come_to_the_table, sit, watch
from tests.ui.confrontation.player import (
    COMPUTER_EVIL,
    deployed,
    give,
    make,
    new,
    played,
    until,
)
from tests.ui.driver import Driver
from tests.ui.fitting import Survey

EVERY_ANSWER = {
    *((kind, "choose") for kind in (Ask.DRAFT, Ask.SPECIALS)),
    *((kind, "card") for kind in (Ask.SECRET_CARD, Ask.OPEN_CARD, Ask.MAGIC)),
    *((kind, "flee") for kind in (Ask.ABILITY, Ask.RETREAT, Ask.ESCAPE)),
    *(
        (kind, offer)
        for kind in (Ask.BALROG, Ask.ABILITY, Ask.COMPANION, Ask.SECOND_THOUGHTS, Ask.AURA)
        for offer in ("use", "decline")
    ),
    *((Ask.MOVE, card) for card in SPECIALS if card != "gwaihir"),
    (Ask.ABILITY, "gwaihir"),
    (Ask.SECRET_CARD, "palantir"),
    (Ask.COMPANION, "swap"),
    (Ask.OPPONENT, "target"),
    (Ask.ESCAPE, "decline"),
}
STANDING = {character.title for character in CHARACTERS.values()}


def next_answer(match, rng):
    decision = match.decision
    return decision.suggestion if decision.kind == Ask.DEPLOY else decision.sample(rng)


def assert_the_controls_fit(app):
    """Pieces may stand shoulder to shoulder, but each must show its middle."""
    names = [name for name in app.labels() if not name.startswith("Hidden")]
    assert len(names) == len(set(names))
    places = {name: app.find(name) for name in names}
    for (one, here), (other, there) in combinations(places.items(), 2):
        may_touch = {one, other} & STANDING or one.startswith("Roster")
        assert not (here.collidepoint(there.center) if may_touch else here.colliderect(there))
    assert all(app.surface.get_rect().inflate(-2, -2).contains(r) for r in places.values())


def test_two_people_play_a_whole_match_with_the_mouse(app, home):
    match, shelf = new("draft", "match", "special-cards", seed=2), Shelf(home / "saves")
    user, rng = sit(app, match, shelf), Random(2)
    while match.decision:
        come_to_the_table(user)
        seen, seat = app.scene.playback.state, app.scene.playback.seat
        assert seat in (None, match.decision.seat)
        assert seen.pieces == match.game.view(seat).state.pieces
        give(user, next_answer(match, rng))
    assert isinstance(watch(user).app.scene, ResultScene) and user.sees(match.result.reason)
    assert match.game.state.game == 2 and [game.progress for game in shelf.games()] == ["finished"]
    assert user.sees("Game 2: Player") and user.sees("Frodo") and user.sees("Saruman")


def on_the_brink_of_game_two(last):
    """A match against the computer, and the answer with which `last` ends its first game."""
    for seed in count():
        match, rng = new(None, "match", seed=seed, seats=COMPUTER_EVIL), Random(seed)
        while match.game.state.game == 1 and not match.game.state.victor:
            save, seat, answer = saves.dumps(match), match.decision.seat, next_answer(match, rng)
            match.answer(answer)
        if seat == last:
            return catalogue.loads_match(save), answer


@pytest.mark.parametrize("last", [GOOD, EVIL])
def test_a_person_reads_the_score_before_game_two_whoever_ends_the_first(app, last):
    match, answer = on_the_brink_of_game_two(last)
    Front(app, None).play(match)
    match.answer(answer)
    user = Driver(app)
    user.key("Space")
    watch(user).wait(30)
    won = next(event for event in match.game.events if event.kind == "won")
    assert user.sees("Game 1") and app.scene.playback.state.victor == won["side"]
    assert user.sees(f"the computer has {won['scores'][EVIL]}. You play Sauron next.")
    user.click("Begin game two")
    assert watch(user).sees("Game 2 · You: ") and user.sees("Set up your pieces")
    assert {"Sauron · You", "Fellowship · Computer", "Setting up"} <= set(app.texts())
    assert sit(app, catalogue.loads_match(saves.dumps(match))).sees("Set up your pieces")


def test_the_score_between_games_uses_the_players_names(app):
    match = new(None, "match", seats={GOOD: Seat(name="Ann"), EVIL: Seat(name="Bo")})
    user = sit(app, until(match, lambda match: match.decision.kind == Ask.INTERVAL))
    assert user.sees("and Bo has") and user.sees("Ann plays Sauron next.")


def test_every_kind_of_answer_is_given_with_the_mouse_in_a_game_just_loaded(app):
    wanted = set(EVERY_ANSWER)
    for seed in count():
        match, rng = new("draft", "special-handicap", seed=seed), Random(seed)
        while decision := match.decision:
            answer = next_answer(match, rng)
            if (decision.kind, answer.offer) in wanted:
                wanted.remove((decision.kind, answer.offer))
                user = sit(app, catalogue.loads_match(saves.dumps(match)))
                come_to_the_table(user)
                if decision.kind not in (Ask.DRAFT, Ask.SPECIALS):
                    assert_the_controls_fit(app)
                give(user, answer)
                watch(user)
            match.answer(answer)
        if not wanted:
            break
        assert seed < 400, wanted


def test_the_keyboard_alone_plays_a_whole_game(app):
    match, rng = new("draft", "special-cards", seed=3, seats=COMPUTER_EVIL), Random(3)
    user = sit(app, match)
    while decision := match.decision:
        assert LIFT not in app.labels()
        given = len(match.answers)
        while len(match.answers) == given:
            for key in rng.choices(["Right", "Left"], k=2):
                user.key(key)
            assert app.scene.orders.focus in ("", *app.labels())
            user.key("Enter")
            if len(match.answers) == given and decision.kind != Ask.MOVE:
                user.key("Space")
        watch(user)
    assert user.sees(match.result.reason) and "beaten" in {e.kind for e in match.game.events}


def test_enter_only_picks_a_card_out_and_space_plays_it(app):
    def asks_for_a_card(match):
        return match.decision.seat == "good" and match.decision.suggestion.offer == "card"

    match = until(new(seats=COMPUTER_EVIL), asks_for_a_card)
    user, given = sit(app, match), len(match.answers)
    user.keys(*["Enter"] * 4)
    assert len(match.answers) == given and (picked := app.scene.orders.picked)
    user.key("Space")
    assert match.answers[given].value == picked


def test_a_finger_follows_hints_to_the_end_of_a_game(app):
    match = new(seed=5, seats=COMPUTER_EVIL)
    user = sit(app, match)
    while match.decision:
        user.tap("Hint")
        user.tap("Do that")
        watch(user)
    assert isinstance(app.scene, ResultScene)


def test_the_set_up_is_changed_by_clicks_and_drags(app):
    match = new(seats=COMPUTER_EVIL)
    user, first = sit(app, match), match.decision.suggestion.value
    user.click("Suggest another")
    places = dict(app.scene.orders.places)
    assert places != first
    at = {region: piece for piece, region in places.items()}
    user.click(at["shire"].title())
    user.click(at["eregion"].title())
    user.drag(at["rhudaur"].title(), "Eregion", at["cardolan"].title())
    user.drag(at["arthedain"].title(), "Eregion", "Caradhras")
    assert user.sees("Four start in the Shire")
    user.click("Ready")
    swapped = {"shire": "eregion", "eregion": "shire", "rhudaur": "cardolan", "cardolan": "rhudaur"}
    assert match.answers[0].value == places | {at[old]: now for old, now in swapped.items()}


def test_destinations_are_lit_by_kind_and_a_piece_is_dragged_to_one(app):
    match = played(deployed(seats=COMPUTER_EVIL), "witch-king misty-mountains")
    user = sit(app, match)
    user.click("Aragorn")
    assert {"Move", "Attack", "Attack · Tunnel"} <= set(app.texts())
    user.drag("Gimli", "Eregion", "Gap of Rohan")
    assert match.game.state.where("gimli") == "gap-of-rohan"


@pytest.mark.parametrize(
    ("clicks", "reason"),
    [
        (["Rohan"], "First pick one of your own pieces."),
        (["Hidden in Fangorn"], "First pick one of your own pieces."),
        (["Frodo", "Mordor"], "Frodo has no way to Mordor"),
        (["Fellowship: 3"], "Cards are played when a battle calls for them."),
        (["Sauron: 3"], "That card is your rival’s."),
    ],
)
def test_a_refused_click_says_why_and_changes_nothing(app, clicks, reason):
    match = played(deployed(seats=COMPUTER_EVIL), "warg gap-of-rohan")
    user = sit(app, match)
    for label in clicks:
        user.click(label)
    assert user.sees(reason) and len(match.answers) == 3


def test_resting_on_a_thing_explains_it(app):
    user = sit(app, played(deployed(seats=COMPUTER_EVIL), "warg gap-of-rohan"))
    for label, words in {
        "Aragorn": CHARACTERS["aragorn"].text,
        "Roster: Shelob": CHARACTERS["shelob"].text,
        "Hidden in Gap of Rohan": "it could be",
        "Sauron: Eye of Sauron": "Cancels the Fellowship’s card",
        region_title("eregion"): "take the tunnel to Fangorn",
    }.items():
        user.hover(label, rest=True)
        assert user.sees(words)


def test_a_battle_is_forecast_then_explained_and_can_be_read_again(app):
    user = sit(app, played(deployed(), "witch-king misty-mountains"))
    make(user, "aragorn misty-mountains")
    watch(user).click("Fellowship: 5")  # 4 + 5 against 5
    assert user.sees("You win against 6 of 9 cards · Both fall against 1 · You fall against 2")
    user.click("Play the 5")
    make(user, "card eye")
    watch(user)
    told = ["Fighters", "Cards", "Effects", "Strength", "Outcome", "Victorious", "4 + 5 ="]
    assert {*told, "Aragorn wins, by 9 to 5."} <= set(app.texts())
    make(user, "warg gap-of-rohan", "frodo high-pass")
    come_to_the_table(user)
    assert not user.sees("Victorious")
    user.key("B")
    assert user.sees("Victorious")


def test_a_special_card_is_taken_back_with_undo(app):
    match = new(None, "special-cards", seats=COMPUTER_EVIL)
    while (match.decision.kind, match.decision.seat) != (Ask.MOVE, GOOD):
        match.answer(match.decision.suggestion)
    user = sit(app, match)
    make(user, "shadowfax")
    assert watch(user).sees("Take a first step") and "Shadowfax" not in app.labels()
    user.click("Undo")
    assert user.sees("Move one piece") and "Shadowfax" in app.labels()


def test_a_finished_game_is_replayed_with_every_piece_named(app):
    match = until(new(), lambda match: match.result)
    app.reset(scene := ReplayScene(Recording.of(match), lambda: None))
    user, projector = Driver(app), scene.projector
    projector.run_to(len(match.game.events))
    while not projector.is_idle:
        projector.update(0.7)
        assert "?" not in {piece for piece, _ in projector.playback.state.army(EVIL)}
        if projector.shown % 5 == 0:
            app.draw()
    app.draw()
    assert user.sees("Battle") and projector.playback.state.result == match.result


def test_the_longest_character_text_is_whole_beside_undo(app, monkeypatch):
    match = deployed(seats={GOOD: Seat("novice")})
    user = sit(app, match)
    monkeypatch.setattr(type(match), "why_no_undo", "")
    app.scene.orders.picked = "shelob"
    assert not Survey(app).shown
    assert "Undo" in app.labels() and user.sees("instead.")


def test_the_result_of_a_match_calls_the_players_what_the_table_does(app):
    match = until(new(None, "match", seats={EVIL: Seat("novice")}), lambda match: match.result)
    app.push(ResultScene(match))
    user = Driver(app)
    assert user.sees("You against Computer") and not user.sees("Player")
