"""Osgiliath: its special rules and three endings, on the real board."""

import pytest

from game.battle.heroic.action import followers
from game.battle.ratings import Stat
from game.battle.rule import Rule
from game.battle.state import Where
from game.core.game import Result
from tests.battle.table import NORTH, WEST
from tests.quest.staging import (
    GOOD_FIRST,
    arrivals,
    at_deaths_door,
    deploying,
    muster,
    offered,
    open_bare,
    refusal,
    set_up,
)

BOARD = "osgiliath"
WEST_HALL, DOME, EAST_HALL = (8, 16), (26, 17), (40, 6)
OUT = Result("good", "Frodo is out of the city")
LOST = Result("evil", "Frodo is lost")


@pytest.fixture(autouse=True)
def in_the_city(table):
    open_bare(table, BOARD)


def escape(table):
    return table.move(table.put("frodo", (45, 20)), (47.5, 20)).game.result


def slay(table, victim, killer, roll):
    """In the first turn's Fight phase. Returns in the second turn, as the moves are to begin."""
    fallen = table.put(victim, (18, 6))
    table.put(killer, touching=fallen)
    table.turns = 2
    duel = [6, 1] if victim.startswith("orc") else [1, 6]
    return fallen, [*duel, 6, roll, *GOOD_FIRST]


def test_who_takes_part():
    men, orc = "warrior-of-minas-tirith", "orc-warrior"
    assert muster(BOARD, "good") == {
        "faramir + bow": 1,
        **dict.fromkeys(("madril", "damrod", "anborn", "mablung", "smeagol"), 1),
        "frodo-baggins + elven-cloak + mithril-coat + sting": 1,
        "samwise-gamgee + elven-cloak": 1,
        **{f"{men} + {gear}": 4 for gear in ("shield", "shield + spear", "bow")},
        f"{men} + banner": 1,
        "ranger-of-gondor + spear": 4,
        "ranger-of-gondor": 8,
        **{f"osgiliath-veteran + {gear}": 2 for gear in ("shield", "spear", "bow")},
    }
    assert muster(BOARD, "evil") == {
        "orc-captain + shield": 3,
        "ringwraith + fell-beast": 1,
        **{f"{orc} + {gear}": 12 for gear in ("shield", "spear")},
        **{f"{orc} + {gear}": 6 for gear in ("orc-bow", "two-handed-weapon")},
        f"{orc} + banner": 1,
    }


def test_where_they_begin():
    field = set_up(BOARD)
    wraith = field["wraith"].state

    assert field["frodo"].at == (12, 12)
    assert all(field[each].touches(field["frodo"]) for each in ("faramir", "sam", "smeagol"))
    assert all(9 < x < 39 and y < 15 for x, y in (each.at for each in field.of("good")))
    assert all(x < 3 or x > 45 or y > 21 for x, y in (each.at for each in field.of("evil")))
    assert (wraith.where, wraith.might, wraith.will, wraith.fate) == (Where.RESERVE, 2, 10, 2)


def test_gondor_keeps_nine_inches_from_the_north_edge():
    assert refusal(deploying(BOARD, "madril").game, madril=(21, 15))


def test_a_building_is_held_by_the_most_models_wholly_inside(table):
    table.put("orc-shield-1", DOME)
    table.put("madril", (23.2, 17.5))  # in a doorway
    table.put("damrod", (28.8, 17.5))
    table.put("faramir", WEST_HALL)
    table.put("orc-shield-2", (8, 20))

    table.play()

    told = [event.text for event in table.events("noted", topic="control")]
    assert told == ["The Dome is now held by Evil."]


def test_a_building_changes_hands(table):
    table.put("orc-shield-1", (27.5, 20))
    men = [table.put("madril", (22, 17.5)), table.put("damrod", (26, 12.5))]

    table.move(men[0], (24.5, 17.5)).move(men[1], (26, 15)).play()

    assert table.events("noted", topic="control")[-1].text == "The Dome is now held by Good."


@pytest.mark.parametrize(
    ("orcs", "men", "result"),
    [
        ([], [], OUT),
        ([DOME], [WEST_HALL], OUT),
        ([DOME, EAST_HALL], [WEST_HALL], None),
    ],
)
def test_frodo_escaping_wins_unless_evil_holds_more_buildings(table, orcs, men, result):
    for group, spots in (("orc-shield", orcs), ("ranger", men)):
        for number, spot in enumerate(spots, 1):
            table.put(f"{group}-{number}", spot)

    draw = Result(None, "Frodo is out, but the Orcs hold more of the city")
    assert escape(table) == (result or draw)


def test_evil_wins_by_slaying_frodo_whoever_holds_the_city(table):
    table.put("faramir", DOME)
    table.put("orc-shield-1", touching=at_deaths_door(table, "frodo", (18, 6)))

    assert table.play([1, 6, 6]).game.result == LOST


def test_putting_on_the_ring_loses_the_game_after_a_warning(table):
    frodo = table.put("frodo", (18, 6))

    assert "casualty" in table.reach("ring", frodo).caution
    assert table.do("ring", frodo).game.result == LOST


def test_nothing_can_force_the_ring_on(table):
    frodo = table.put("frodo", (18, 6))
    battle = table.battle

    rules = battle.rules(Rule.compulsions, battle[frodo.id])

    assert rules and not [
        act for rule in rules for act in rule.compulsions(battle, battle["frodo"])
    ]


@pytest.mark.parametrize("turn", [2, 3])
def test_the_ringwraith_comes_from_the_west_on_the_third_turn_with_no_roll(table, turn):
    table.put("frodo", (8, 4))
    table.turn = turn

    table.play(until="arrive")

    assert (table.decision is not None) == (turn == 3)
    if turn == 3:
        assert [offer.id for offer in table.decision.offers] == ["place"]
        table.play(until="move")
        wraith = table.battle["wraith"]
        assert wraith.at[0] < 1.5 and not table.route(wraith).charges


def test_the_shriek_takes_three_courage_for_one_turn_once(table):
    faramir = table.put("faramir", (40, 20))
    table.put("wraith", (4, 4))
    table.turns = 2

    table.do("cry-of-the-nazgul")
    assert faramir.value(Stat.COURAGE) == 3
    table.asked.clear()
    table.play(GOOD_FIRST)

    assert faramir.value(Stat.COURAGE) == 6 and "cry-of-the-nazgul" not in offered(table)


def test_there_is_no_shriek_before_the_ringwraith_comes(table):
    table.put("faramir", (40, 20))
    table.put("captain-1", (4, 4))

    assert "cry-of-the-nazgul" not in offered(table.play())


@pytest.mark.parametrize(("victim", "killer"), [("ranger-1", "orc-1"), ("orc-1", "ranger-1")])
@pytest.mark.parametrize("roll", [3, 4])
def test_a_fallen_warrior_returns_on_a_four(table, victim, killer, roll):
    ids = [each.replace("orc", "orc-archer") for each in (victim, killer)]
    fallen, dice = slay(table, *ids, roll)

    table.play(dice)

    assert fallen.on_table == (roll == 4)
    assert table.events("told", topic="rallying")[0].details == (f"Rolled {roll}; needed 4+",)


def test_gondor_returns_by_the_south_edge_and_cannot_charge(table):
    ranger, dice = slay(table, "ranger-1", "orc-archer-1", 6)

    table.play(dice, until="arrive")

    assert arrivals(table) == [ranger.id] and refusal(table.game, **{ranger.id: (0.5, 12)})
    table.do("place", value={ranger.id: (19, 0.5)})
    assert not table.route(ranger).charges and ranger.state.wounds == 1


@pytest.mark.parametrize(
    ("spot", "is_allowed"),
    [((0.5, 12), True), ((47.5, 12), True), ((20, 23.5), True), ((20, 0.5), False)],
)
def test_orcs_return_by_any_edge_but_the_south(table, spot, is_allowed):
    orc, dice = slay(table, "orc-archer-1", "ranger-1", 6)

    table.play(dice, until="arrive")

    assert (not refusal(table.game, **{orc.id: spot})) == is_allowed


def test_a_warrior_who_is_held_back_has_lost_the_chance(table):
    ranger, dice = slay(table, "ranger-1", "orc-archer-1", 6)
    table.turns, table.turn = 3, 1
    table.prepare(lambda battle: battle.remove(battle["wraith"], Where.CAPTURED, "absent"))

    table.play([*dice, *GOOD_FIRST], arrive="wait")

    assert not ranger.on_table


def test_holding_back_promises_nothing(table):
    _, dice = slay(table, "ranger-1", "orc-archer-1", 6)

    assert "later" not in table.play(dice, until="arrive").decision["wait"].hint


def test_a_fallen_hero_rolls_nothing(table):
    table.put("orc-archer-1", touching=at_deaths_door(table, "damrod", (18, 6)))

    table.play([1, 6, 6])

    assert not table.events("told", topic="rallying")


@pytest.mark.parametrize(("answer", "holder"), [("yes", "ranger-1"), ("no", "gondor-banner")])
def test_a_bearer_who_returns_has_the_banner_only_if_he_fell_with_it(table, answer, holder):
    bearer, _ = slay(table, "gondor-banner", "orc-archer-1", 6)
    table.put("ranger-1", (16, 6))

    table.play([1, 6, 1, 6, 6, *GOOD_FIRST], banner=answer)

    field = table.battle
    (banner,) = (rule for rule in field[bearer.id].character.rules if rule.name == "banner")
    assert bearer.on_table and [m.id for m in field.models if banner.showing(m)] == [holder]


def test_nobody_follows_smeagol_though_he_may_follow_others(table):
    smeagol = table.put("smeagol", (18, 6))
    sam = table.put("sam", touching=smeagol, side=NORTH)
    table.put("faramir", touching=smeagol, side=WEST)
    field = table.battle

    assert not followers(field[smeagol.id]) and field[smeagol.id] in followers(field[sam.id])
