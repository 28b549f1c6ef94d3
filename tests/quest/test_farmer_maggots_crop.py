"""Farmer Maggot's Crop: its special rules and endings, for two players and for five.

The field is centred (24, 24), the kennel (13, 34), and the Stash lies at (24, 12).
"""

import pytest
from pytest import approx

from game import catalogue
from game.battle.ratings import Stat
from game.battle.rules.sentries import alarm_is_raised, raise_alarm
from game.battle.victory import score_key, score_of
from game.core.decisions import Answer
from game.core.game import Result
from game.quest.farmer_maggots_crop import Kennelled, Plunder
from game.table.base import Base
from tests.battle.table import BASE, WEST, Figure
from tests.quest.staging import (
    HOBBITS,
    deployed,
    hurt,
    offered,
    open_variant,
    refusal,
)

BOARD = "farmer-maggots-crop"
DOGS = ["grip", "fang", "wolf"]
AT_THE_STASH = (24, 12 + BASE)


@pytest.fixture(autouse=True)
def on_the_farm(table):
    table.open(BOARD)


def plunder(battle):
    return next(rule for rule in battle.scenario.rules if isinstance(rule, Plunder))


def laden(table, hobbit, at):
    table.prepare(lambda battle: plunder(battle).create(battle, at, battle[hobbit]))
    return table.put(hobbit, at)


def banked(table, **scores):
    for hobbit, score in scores.items():
        table.prepare(lambda battle, who=hobbit, n=score: battle.note(score_key(who), n))


def bearers(table):
    return [thing.bearer for thing in table.battle.state.things.values()]


def kennelled(table, dog, at):
    table.afflict(figure := table.put(dog, at), Kennelled)
    return figure


def test_the_layout():
    terrain = catalogue.scenario(BOARD).terrain
    house, kennel, crop = (terrain[each].polygon for each in ("house", "kennel", "crop"))

    assert (house.centroid.x, house.bounds[3]) == (24, 42) and house.distance(kennel) <= 6
    assert crop.bounds == (21, 22, 27, 26)


def test_the_dogs_deploy_at_the_kennel_and_then_the_hobbits_within_three_inches_of_the_stash():
    match = catalogue.new_match(BOARD, seed=1)

    assert match.decision.seat == "good" and "touching" in refusal(match, grip=(16, 34))
    match.answer(match.decision.suggestion)
    assert match.decision.seat == "evil" and not refusal(match, frodo=(24, 8.05))
    assert refusal(match, frodo=(24, 7.95))

    assert [model.id for model in deployed(match).models] == [*DOGS, *HOBBITS]


@pytest.mark.parametrize("hobbit", HOBBITS)
def test_a_hobbit_has_three_wounds_and_nothing_to_spend(table, hobbit):
    state = table.put(hobbit).state

    assert (state.wounds, state.might, state.will, state.fate) == (3, 0, 0, 0)


def test_frodo_cannot_use_the_ring(table):
    frodo = table.put("frodo", (24, 16))

    table.route(frodo)

    assert not table.offers("ring", frodo)


@pytest.mark.parametrize(("bites", "causes"), [(1, []), (2, ["fled"])])
def test_a_hobbit_flees_at_his_third_wound(table, bites, causes):
    merry = table.put("merry", (24, 16))
    table.put("grip", touching=merry)
    hurt(table, merry, bites)

    table.fight([6, 1, 4])

    assert [event["cause"] for event in table.events("removed")] == causes


def test_maggot_is_not_rolled_for_until_a_dog_is_wounded(table):
    table.put("grip", touching=table.put("sam", (24, 16)))

    table.fight([1, 6, 1])

    assert not alarm_is_raised(table.battle) and not table.battle["maggot"].on_table


def test_a_wounded_dog_is_not_slain_but_sent_to_the_kennel_and_wakes_maggot(table):
    grip = table.put("grip", touching=table.put("sam", (24, 16)))

    table.fight([1, 6, 6])

    assert grip.base.gap_to(table.battle.terrain["kennel"].polygon) == approx(0, abs=0.01)
    assert grip.has(Kennelled) and grip.state.wounds == 1 and alarm_is_raised(table.battle)


def test_a_stone_sends_a_dog_to_the_kennel_too(table):
    sam, grip = table.put("sam", (24, 16)), table.put("grip", (29, 16))

    table.shoot(sam, "throw-stones", grip, dice=[6, 6])

    assert grip.has(Kennelled) and alarm_is_raised(table.battle)


def test_a_dog_sent_home_takes_no_more_strikes(table):
    grip = table.put("grip", (24, 16))
    table.put("sam", touching=grip)
    table.put("merry", touching=grip, side=WEST)

    table.fight([1, 6, 6, 6])

    assert table.strikes() == [True]


@pytest.mark.parametrize(("die", "arrives"), [(2, False), (3, True)])
def test_once_woken_maggot_comes_on_three_after_the_dogs_have_moved(table, die, arrives):
    table.prepare(raise_alarm)
    table.route(table.put("grip", (24, 16)))

    table.do("finish", dice=[die])

    assert table.battle["maggot"].on_table == arrives


def test_maggot_is_placed_against_his_house_and_may_move_and_throw_but_not_charge(table):
    table.prepare(raise_alarm)
    table.put("grip", (10, 16))
    sam, maggot = table.put("sam", (24, 30)), Figure(table, "maggot")

    table.route(Figure(table, "grip"))
    table.play([3], until="arrive")
    assert "touching" in refusal(table, maggot=(24, 33))
    table.do("place", value={"maggot": (24, 33.507)})

    assert table.route(maggot).terms.left == 4 and not table.route(maggot).charges
    table.shoot(maggot, "throw-stones", sam, dice=[6, 6])
    assert sam.state.wounds == 2


def test_a_hobbit_who_beats_maggot_makes_no_strikes(table):
    table.put("maggot", touching=table.put("sam", (24, 16)))

    assert table.fight([1, 1, 6]) == "evil" and not table.strikes()


def test_a_hobbit_who_beats_maggot_and_a_dog_strikes_the_dog(table):
    sam = table.put("sam", (24, 16))
    table.put("maggot", touching=sam)
    table.put("grip", touching=sam, side=WEST)

    table.fight([1, 1, 1, 6, 1])

    assert [event["target"] for event in table.events("strike")] == ["grip"]


def test_no_stone_is_thrown_at_maggot(table):
    table.put("sam", (24, 16))
    table.put("maggot", (28, 16))
    table.put("grip", (20, 16))

    assert table.reach("shoot:sam:throw-stones").among == ("grip",)


def test_the_hobbits_are_still_too_good_to_throw_into_a_friends_fight(table):
    table.put("sam", (24, 16))
    table.put("grip", touching=table.put("merry", (29, 16)), side=WEST)
    table.put("fang", (20, 16))

    assert table.reach("shoot:sam:throw-stones").among == ("fang",)


def test_the_hobbits_make_no_special_strikes_but_maggot_may(table):
    table.put("maggot", touching=table.put("sam", (24, 16)))

    table.fight([1, 1, 6])

    assert "stance:maggot" in offered(table) and "stance:sam" not in offered(table)


def test_a_kennelled_dog_does_nothing_and_cannot_be_charged_or_stoned(table):
    grip, sam = kennelled(table, "grip", (14.493, 34)), table.put("sam", (16, 32))

    assert not table.route(sam).charges
    table.play()

    assert not {"move:grip", "shoot:sam:throw-stones"} & offered(table) and grip.has(Kennelled)


@pytest.mark.parametrize(("y", "freed"), [(32, False), (32.5, True)])
def test_maggot_frees_every_dog_by_touching_the_kennel(table, y, freed):
    dogs = [kennelled(table, "grip", (14.493, 34)), kennelled(table, "fang", (11.507, 34))]
    maggot = table.put("maggot", (13, 30.5))

    table.move(maggot, (13, y))

    assert [table.offers("move", dog) for dog in dogs] == [freed, freed]


@pytest.mark.parametrize("enemy", ["maggot", *DOGS])
def test_maggot_and_his_dogs_cause_terror(table, enemy):
    merry, target = table.put("merry", (24, 16)), table.put(enemy, (27, 16))

    table.charge(merry, target, dice=[2, 3])

    assert merry.at == (24, 16) and not merry.is_engaged


def test_the_dogs_take_their_masters_courage_once_he_is_out(table):
    table.put("maggot", (24, 30))

    assert table.put("grip").value(Stat.COURAGE) == 5


@pytest.mark.parametrize(("at", "gains"), [((24, 22.1), ["sam"]), ((24, 21.9), [])])
def test_a_hobbit_who_ends_the_turn_in_the_field_gains_plunder(table, at, gains):
    table.put("sam", at)

    table.play()

    assert bearers(table) == gains


def test_a_hobbit_who_fought_gains_no_plunder(table):
    table.put("grip", touching=table.put("sam", (24, 24)))

    table.fight([1, 6, 1])

    assert not bearers(table)


def test_a_hobbit_who_threw_a_stone_gains_no_plunder(table):
    sam, grip = table.put("sam", (24, 24)), table.put("grip", (24, 29))

    table.shoot(sam, "throw-stones", grip, dice=[1]).play()

    assert not bearers(table)


def test_a_hobbit_carries_only_one_token(table):
    laden(table, "sam", (24, 24))
    table.prepare(lambda battle: plunder(battle).create(battle, (25, 24)))

    table.play()

    assert bearers(table) == ["sam", None] and "lift:sam:object-2" not in offered(table)


def test_plunder_is_light_and_cannot_be_dropped_at_will(table):
    sam = laden(table, "sam", (24, 18))

    assert table.route(sam).terms.left == 4
    assert not [offer for offer in offered(table) if offer.startswith("drop")]


def test_a_hobbit_who_is_charged_drops_his_plunder_within_an_inch_where_he_likes(table):
    sam, grip = laden(table, "sam", (24, 16)), table.put("grip", (29, 16))

    route = table.route(grip)
    table.game.answer(route.answer(route.charges["sam"].path))
    assert table.decision.seat == "evil" and 'within 1"' in refusal(table, **{"object-1": (24, 14)})
    table.play(until="move", drop=Answer("place", {"object-1": (24, 14.1)}))

    (token,) = table.battle.state.things.values()
    assert token.bearer is None and sam.base.gap(Base(token.at, BASE / 2)) <= 1


def test_a_hobbit_who_charges_drops_his_plunder(table):
    sam, grip = laden(table, "sam", (24, 16)), table.put("grip", (27, 16))

    table.charge(sam, grip, dice=[6, 6])

    assert bearers(table) == [None]


def test_a_hobbit_who_flees_leaves_his_plunder(table):
    sam, maggot = laden(table, "sam", (24, 16)), table.put("maggot", (29, 16))
    hurt(table, sam, 2)

    table.shoot(maggot, "throw-stones", sam, dice=[6, 6])

    assert not sam.on_table and bearers(table) == [None]


def test_only_a_hobbit_picks_up_dropped_plunder(table):
    table.put("sam", (24, 18))
    table.put("grip", (24, 14))
    table.prepare(lambda battle: plunder(battle).create(battle, (24, 16)))

    table.do("lift:sam:object-1")

    assert bearers(table) == ["sam"] and "lift:grip:object-1" not in offered(table)


def test_plunder_is_banked_by_touching_the_stash(table):
    sam = laden(table, "sam", (24, 16))

    table.move(sam, (24, 13.3))
    assert bearers(table) == ["sam"]
    table.move(sam, AT_THE_STASH)

    assert not bearers(table) and score_of(table.battle, HOBBITS) == 1


@pytest.mark.parametrize(("in_store", "winner"), [(3, None), (4, "evil")])
def test_the_hobbits_win_the_moment_that_five_tokens_are_in(table, in_store, winner):
    banked(table, merry=2, pippin=in_store - 2)

    table.move(laden(table, "sam", (24, 16)), AT_THE_STASH)

    assert table.game.result == (winner and Result(winner, "The Stash is full"))


@pytest.mark.parametrize("variant", [None, "five-players"])
def test_maggot_wins_when_the_last_hobbit_flees(table, variant):
    open_variant(table, BOARD, variant)
    table.lose("frodo", "merry", "pippin")
    table.put("grip", touching=(sam := table.put("sam", (24, 16))))
    hurt(table, sam, 2)

    table.fight([6, 1, 4])

    assert table.game.result == Result("good", "Every Hobbit has fled")


def test_five_players_deploy_in_turn_twelve_inches_from_the_crop_and_six_from_each_other():
    match = catalogue.new_match(BOARD, seed=1, variant="five-players")
    match.answer(match.decision.suggestion)

    assert match.decision.seat == "frodo" and '12"' in refusal(match, frodo=(24, 9.6))
    match.answer(Answer("place", {"frodo": (24, 9.5)}))
    assert match.decision.seat == "sam" and '6"' in refusal(match, sam=(30.9, 9.5))
    match.answer(Answer("place", {"sam": (31, 9.5)}))

    assert [deployed(match)[hobbit].seat for hobbit in HOBBITS] == HOBBITS


def test_each_of_five_players_has_a_stash_where_his_hobbit_deployed():
    field = deployed(catalogue.new_match(BOARD, seed=1, variant="five-players"))

    stashes = [marker.shape.centroid.coords[0] for marker in field.markers()]

    assert stashes == [approx(field[hobbit].at) for hobbit in HOBBITS]


def with_stashes(table, **stashes):
    open_variant(table, BOARD, "five-players")
    for hobbit, at in stashes.items():
        table.prepare(lambda battle, key=f"stash:{hobbit}", at=at: battle.note(key, list(at)))


def test_with_five_players_another_hobbits_stash_is_no_use(table):
    with_stashes(table, sam=(34, 12), merry=(24, 12))

    table.move(laden(table, "sam", (24, 16)), AT_THE_STASH)

    assert bearers(table) == ["sam"]


@pytest.mark.parametrize("hobbit", HOBBITS)
def test_the_first_of_five_players_to_bring_in_three_wins_alone(table, hobbit):
    with_stashes(table, **{hobbit: (24, 12)})
    banked(table, **dict.fromkeys(HOBBITS, 2))
    walker = laden(table, hobbit, (24, 16))

    assert table.route(walker) and table.decision.seat == hobbit
    table.move(walker, AT_THE_STASH)

    assert table.game.result == Result(hobbit, f"{walker.name}'s Stash is full")
