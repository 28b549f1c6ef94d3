"""The four ways to win, and every way in which each can end."""

import pytest

from game import catalogue
from game.battle.state import Where
from game.core.errors import BadInput
from game.core.saves import dumps
from game.skirmish.battle import skirmish
from game.skirmish.company import Company, Squad
from game.skirmish.contests import CONTESTS
from tests.battle.table import Table
from tests.skirmish.fields import HOLD, LAST, PRIZE, THROUGH, company, field

LOCATIONS = "haunted-ruins", "lake-town", "forest", "goblin-town", "dwarf-hold"
MEN, ORCS = ([f"{who}-{n}" for n in (1, 2, 3)] for who in ("warrior-of-rohan", "orc-warrior"))
BARN, BYRE, TIE, NO_TIE = (9, 1), (9, 13), [3, 3], [6, 1]


def staged(contest, turn=1, man_at=(4, 7), orc_at=(16, 7), lost=()):
    """The first of each force is where it is told, and the others are out of the way."""
    table = Table()
    table.board, table.turn, table.turns = dict(skirmish(field(), contest).source), turn, 99 - turn
    spots = zip([*MEN, *ORCS], [man_at, (2, 2), (2, 12), orc_at, (18, 2), (18, 12)], strict=True)
    man, _, _, orc, _, _ = (table.put(model_id, at) for model_id, at in spots)
    table.lose(*lost)
    return table, man, orc


def ending(table):
    return table.game.result and (table.game.result.winner, table.game.result.reason)


def to_the_next_turn(table, dice=NO_TIE):
    turn = table.battle.state.turn
    table._load(dice, {})
    while table.decision and table.battle.state.turn == turn:
        table._answer({})


@pytest.mark.parametrize("contest", [LAST, HOLD, PRIZE], ids=lambda each: each.id)
@pytest.mark.parametrize(
    ("winner", "lost", "dice"), [("good", ORCS[1:], [6, 1, 6]), ("evil", MEN[1:], [1, 6, 6])]
)
def test_slaying_the_last_enemy_wins(contest, winner, lost, dice):
    table, _, _ = staged(contest, orc_at=(4 + 25 / 25.4, 7), lost=lost)

    table.play(dice)

    assert ending(table) == (winner, "The last of the enemy is slain or fled")


def test_a_broken_force_that_flees_has_lost():
    table, _, _ = staged(LAST, lost=ORCS[1:])

    to_the_next_turn(table)
    table.play([1, 1])

    assert ending(table)[0] == "good" and table.events("removed", cause="fled")


@pytest.mark.parametrize(("turn", "result"), [(29, None), (30, (None, "Both companies draw off"))])
def test_a_fight_to_the_last_is_drawn_after_thirty_turns(turn, result):
    table, _, _ = staged(LAST, turn)

    to_the_next_turn(table)

    assert ending(table) == result


@pytest.mark.parametrize(
    ("turn", "dice", "places", "result"),
    [
        (7, TIE, {"man_at": BARN}, ("good", "The ground is held")),
        (7, TIE, {"orc_at": BARN}, ("evil", "The ground is held")),
        (7, TIE, {"man_at": BARN, "orc_at": BYRE}, (None, "The ground is still disputed")),
        (7, TIE, {"man_at": (8.2, 1)}, (None, "The ground is still disputed")),
        (7, NO_TIE, {"man_at": BARN}, None),
        (6, TIE, {"man_at": BARN}, None),
    ],
)
def test_the_ground_is_counted_at_a_tie_from_turn_eight(turn, dice, places, result):
    table, _, _ = staged(HOLD, turn, **places)

    to_the_next_turn(table, dice)

    assert ending(table) == result


def with_the_prize(side, turn=1):
    spots = ((10, 6.01), (12, 12)) if side == "good" else ((6, 12), (10, 6.01))
    table, man, orc = staged(PRIZE, turn, *spots)
    bearer = man if side == "good" else orc
    table.do(f"lift:{bearer.id}:object-1")
    return table, bearer


@pytest.mark.parametrize(
    ("side", "way", "result"),
    [
        ("good", (5, 2), ("good", "The prize is carried off")),
        ("evil", (14, 18), ("evil", "The prize is carried off")),
        ("good", (14, 18), None),
    ],
)
def test_the_prize_is_won_at_ones_own_camp(side, way, result):
    table, bearer = with_the_prize(side)

    table.move(bearer, (way[0], 4.6))
    to_the_next_turn(table)
    table.move(bearer, (way[1], 6.2))

    assert ending(table) == result


@pytest.mark.parametrize("side", ["good", "evil"])
def test_the_prize_in_hand_wins_after_turn_fifteen(side):
    table, _ = with_the_prize(side, turn=15)

    assert ending(table.play()) == (side, "The prize is in hand at the end")


def test_a_prize_that_nobody_holds_is_a_draw():
    table, _, _ = staged(PRIZE, turn=15)

    assert ending(table.play()) == (None, "Nobody has the prize")


def test_a_quarter_of_the_company_over_the_far_edge_is_through():
    table, man, _ = staged(THROUGH, man_at=(17, 4.5))

    table.move(man, (19.508, 4.5))

    assert man.state.where is Where.ESCAPED and ending(table) == ("good", "They are through")


@pytest.mark.parametrize(
    ("lost", "dice", "result"),
    [
        (ORCS[1:], [6, 1, 6], ("good", "Nobody is left to bar the way")),
        (MEN[1:], [1, 6, 6], ("evil", "Too few are left to break through")),
    ],
)
def test_a_break_through_can_end_in_slaughter(lost, dice, result):
    table, _, _ = staged(THROUGH, orc_at=(4 + 25 / 25.4, 7), lost=lost)

    assert ending(table.play(dice)) == result


def test_the_way_is_held_after_fifteen_turns():
    table, _, _ = staged(THROUGH, turn=15)

    assert ending(table.play()) == ("evil", "The way has been held")


def test_a_quarter_is_rounded_up():
    through, _, too_few, _ = skirmish(
        field(), THROUGH, [company(Squad("dwarf-warrior", 10)), None]
    ).victory

    assert (through.at_least, too_few.at_least) == (3, 8)


# Setting up


def test_two_companies_alike_are_enemies_and_are_told_apart():
    band = company("gollum", Squad("orc-warrior", 2))
    scenario = skirmish(field(), LAST, [band, band])
    battle = catalogue.new_match(scenario, 1).game.battle

    assert [force.name for force in scenario.forces.values()] == ["Ours", "Ours (second)"]
    assert battle["good-1-gollum"].is_enemy_of(battle["evil-1-gollum"])


def test_the_ring_rule_comes_only_with_a_ringbearer():
    def has_it(profile):
        rules = skirmish(field(), LAST, [company(profile), None]).rules
        return "lost-to-the-ring" in [rule.name for rule in rules]

    assert has_it("frodo-baggins") and has_it("gollum") and not has_it("gimli")


@pytest.mark.parametrize("friends", [[], ["orc-warrior"]])
def test_the_watcher_begins_in_the_deep(friends):
    scenario = skirmish(field(), LAST, [None, company("watcher-in-the-water", *friends)])
    match = catalogue.new_match(scenario, 1)

    while match.decision.kind != "call":
        match.answer(match.decision.suggestion)

    assert match.game.battle["evil-1-watcher-in-the-water"].state.where is Where.RESERVE


def test_both_zones_grow_for_a_company_that_needs_the_room():
    hold, host = catalogue.scenario("dwarf-hold"), company("war-mumak-of-harad")

    steps = skirmish(hold, LAST, [None, host]).deployment

    for step, usual in zip(steps, hold.deployment, strict=True):
        assert step.zone.geometry().area > usual.zone.geometry().area


@pytest.mark.parametrize(
    ("location", "theirs", "cause"),
    [
        ("weathertop", None, "Weathertop is no location"),
        ("forest", company("smeagol"), "Ours cannot take the field: Sméagol will come only with"),
        ("goblin-town", company(Squad("war-mumak-of-harad", 9)), "At Goblin-town, .* cannot fit"),
    ],
)
def test_what_makes_no_game_is_refused_with_its_cause(location, theirs, cause):
    with pytest.raises(BadInput, match=cause):
        skirmish(catalogue.scenario(location), LAST, [None, theirs])


@pytest.mark.parametrize("location", LOCATIONS)
def test_a_locations_own_companies_can_be_bought(location):
    board = catalogue.scenario(location)

    for force in board.forces:
        bought = Company.of_force(board, force)
        assert not bought.faults()
        assert bought.size == sum(each.force == force for each in board.roster.values())


@pytest.mark.parametrize("contest", CONTESTS)
def test_a_saved_skirmish_goes_on_as_it_would_have(contest):
    forest = catalogue.scenario("forest", "spider-infested")
    ours = company(Squad("faramir", 1, ("horse", "lance")), Squad("dwarf-warrior", 2))
    match = catalogue.new_match(skirmish(forest, CONTESTS[contest], [ours, None]), 5)
    while match.game.state.turn < 2:
        match.answer(match.decision.suggestion)

    again = catalogue.loads_match(dumps(match))
    for each in (match, again):
        while each.game.state.turn < 3:
            each.answer(each.decision.suggestion)

    assert again.game.state == match.game.state
    assert again.game.scenario.victory == match.game.scenario.victory
    assert again.game.scenario.full_title == forest.full_title
