"""Corrections that the players agree, made in the engine."""

from contextlib import suppress
from random import Random

import pytest

from game import catalogue
from game.battle import corrections
from game.battle.corrections import Correction
from game.battle.state import Where
from game.core import saves
from game.core.errors import Illegal
from game.core.match import Match, Seat
from tests.battle.soundness import faults, folded
from tests.battle.table import BASE


def correct(table, model, at=None, reason="", **stores):
    table.game.correct(Correction(model.id, stores, at, reason))
    assert not list(faults(table.game))
    assert folded(table.game) == table.game.state.told()


def refusal(game, correction):
    before = game.state.copy(), list(game.events), game.decision
    with pytest.raises(Illegal) as refused:
        game.correct(correction)
    assert (game.state, game.events, game.decision) == before
    return str(refused.value)


def at_the_first_move(seats=None):
    match = catalogue.new_match("weathertop", 1, seats)
    while match.decision.kind != "move":
        match.answer(match.decision.passive or match.decision.suggestion)
    return match


@pytest.fixture
def apart(table):
    """A Hero and two Orcs, with Good about to move."""
    table.terrain("rock", rect=[2, 2, 5, 5])
    hero, orc = table.place("frodo-baggins", (10, 10)), table.place("orc-warrior", (18, 10))
    table.place("orc-warrior", (18, 20))
    table.route(hero)
    return hero, orc


def test_points_change_and_the_same_question_is_put_again(table, apart):
    hero, _ = apart
    log, asked = list(table.game.events), table.decision
    correct(table, hero, wounds=1, might=0, reason=" {it}\x1b[2J was\na *slip* ")
    assert (hero.state.wounds, hero.state.might) == (1, 0)
    assert (table.decision.seat, table.decision.kind) == (asked.seat, asked.kind)
    assert table.game.events[: len(log)] == log
    assert table.events("corrected")[0].text == (
        "By agreement, Frodo goes from 2 Wounds to 1 and goes from 2 Might to 0. "
        "“{it} [2J was a *slip*”"
    )


def test_engagements_follow_contact(table, apart):
    hero, orc = apart
    correct(table, hero, corrections.spot_near(table.battle[hero.id], (17.6, 10)))
    assert [foe.id for foe in hero.foes] == [orc.id]
    assert not hero.did("charged")
    correct(table, hero, (12, 10))
    assert not orc.is_engaged


def test_a_model_that_is_slain_and_brought_back_cannot_move_twice(table):
    one, other = table.place("ranger-of-gondor", (5, 5)), table.place("ranger-of-gondor", (9, 9))
    table.move(one, (6, 5)).move(other, (10, 9))
    correct(table, one, wounds=0)
    assert one.state.where is Where.CASUALTY
    assert "a spot" in refusal(table.game, Correction(one.id, {"wounds": 1}))
    assert "a Wound" in refusal(table.game, Correction(one.id, at=(6, 5)))
    correct(table, one, (6, 5), wounds=1)
    assert one.on_table
    assert not table.offers("move", one)


def test_no_duel_is_rolled_twice(table):
    pairs = []
    for y in (4, 12, 20):
        ranger = table.place("ranger-of-gondor", (5, y))
        pairs.append((ranger, table.place("orc-warrior", touching=ranger)))
    ranger, orc = pairs[0]
    table.do("fight", ranger, dice=[6, 1, 6])
    assert orc.state.where is Where.CASUALTY
    again = Correction(orc.id, {"wounds": 1}, (5 + BASE, 4))
    assert "no Duel is rolled again" in refusal(table.game, again)
    correct(table, orc, (8, 4), wounds=1)
    assert (table.game.state.dice.rolled, len(table.decision.offers)) == (3, 2)


def test_a_mount_without_wounds_throws_its_rider(table):
    rider = table.place("ranger-of-gondor", mount="horse")
    table.route(rider)
    table._load([6], {})
    correct(table, rider.steed, wounds=0)
    assert rider.on_table
    assert rider.mount is None


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({}, "Nothing has been changed"),
        ({"stores": {"wounds": 3}}, "from 0 to 2 Wounds"),
        ({"stores": {"fate": -1}}, "from 0 to 3 Fate"),
        ({"stores": {"luck": 1}}, "Only Wounds, Might, Will and Fate"),
        ({"at": (3, 3)}, "no room"),
        ({"at": (0.1, 12)}, "no room"),
        ({"at": (-9, 12)}, "no room"),
        ({"at": (17.5, 10)}, "would overlap"),
        ({"at": (float("nan"), 1)}, "two numbers"),
        ({"at": (9, 9), "stores": {"wounds": 0}}, "both moved and slain"),
        ({"at": (9, 9), "reason": "x" * 81}, "at most 80"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_reason(table, apart, change, reason):
    assert reason in refusal(table.game, Correction(apart[0].id, **change))


def test_it_must_wait_for_a_moment_between_actions(table):
    frodo = table.place("frodo-baggins")
    table.place("orc-warrior", touching=frodo)
    table.play([1, 6, 6], until="fate")
    assert "under way" in refusal(table.game, Correction(frodo.id, {"will": 0}))
    deploying = catalogue.new_match("weathertop", 1).game
    assert "deployed" in refusal(deploying, Correction("frodo", {"will": 0}))


def test_it_can_decide_the_game():
    match = at_the_first_move()
    assert "not on the board" in refusal(match.game, Correction("aragorn", {"will": 0}))
    match.amend(lambda game: game.correct(Correction("frodo", {"wounds": 0})))
    assert (match.result.winner, match.result.reason) == ("evil", "Frodo is slain")
    assert "over" in refusal(match.game, Correction("frodo", {"wounds": 1}, (12, 12)))


def test_it_is_saved_and_cannot_be_undone():
    match, saved = at_the_first_move(), []
    route = next(offer for offer in match.decision.offers if offer.id.startswith("move:"))
    x, y = route.model.at
    match.answer(route.answer([(x, y), (x, y + 0.01)]))
    assert not match.why_no_undo
    match.on_change = lambda changed: saved.append(saves.dumps(changed))
    match.amend(lambda game: game.correct(Correction("frodo", {"fate": 1}, (3, 3))))
    with pytest.raises(Illegal):
        match.undo()
    loaded = catalogue.loads_match(saved[-1]).game
    assert (loaded.state, loaded.events) == (match.game.state, match.game.events)
    assert (loaded.battle["frodo"].at, loaded.battle["frodo"].state.fate) == ((3, 3), 1)


def test_the_computer_agrees_to_nothing():
    match = Match(at_the_first_move().game, {"evil": Seat("novice")})
    with pytest.raises(Illegal, match="computer"):
        match.amend(lambda game: game.correct(Correction("frodo", {"fate": 1})))


def any_correction(field, rng):
    model = rng.choice(corrections.correctable(field))
    store = rng.choice(corrections.STORES)
    stores = {store: rng.randint(0, corrections.most(model, store))}
    x, y = rng.choice(field.models).at
    wish = x + rng.gauss(0, 2), y + rng.gauss(0, 2)
    at = corrections.spot_near(model, wish) if rng.random() < 0.7 else None
    return Correction(model.id, stores | ({"wounds": 1} if at else {}), at)


@pytest.mark.parametrize(
    ("game_id", "answers"),
    [
        ("flight-to-the-ford", 40),
        *(pytest.param(each, 250, marks=pytest.mark.long) for each in catalogue.battle_ids()),
    ],
)
def test_random_corrections_leave_a_battle_sound(game_id, answers):
    match, rng = catalogue.new_match(game_id, 2), Random(game_id)
    game = match.game
    for _ in range(answers):
        if not game.why_no_correction and game.battle.models and rng.random() < 0.5:
            with suppress(Illegal):
                match.amend(lambda game: game.correct(any_correction(game.battle, rng)))
        if match.result:
            break
        assert not list(faults(game)), [e.text for e in game.events if e.text][-4:]
        match.answer(match.decision.sample(rng))
    assert any(event.kind == "corrected" for event in game.events)
    assert folded(game) == game.state.told()
    assert catalogue.loads_match(saves.dumps(match)).game.state == game.state
