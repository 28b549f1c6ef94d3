"""What the novice does with two boards, wings, a prize, ground to hold and a forced march."""

from collections import Counter
from dataclasses import replace

from game import catalogue
from game.ai.batch import play_out
from game.ai.novice import holdings, roles, sides, wishes
from game.battle.field import Field
from tests.ai.test_novice import HOBBIT, ORC, aim, charged_by, play


def after_turn(game_id, turn):
    match = catalogue.new_match(game_id, 1)
    play_out(match, 1, max_turns=turn)
    return match.game


def test_wards_and_quarry_on_another_board_are_ignored():
    field = after_turn("the-end-of-all-things", 0).view("good")
    assert roles.ward_of(field["sam"]).id == "frodo"
    assert sides.enemies_of(field["sam"]) == []
    assert len(roles.wanted_by(field["troll"])) == 7
    assert field["frodo"] not in roles.wanted_by(field["troll"])


def test_each_building_gets_a_garrison_and_the_rest_escort_the_ward():
    field = after_turn("osgiliath", 0).view("good")
    zones = Counter(holdings.zone_of(model) for model in field.of("good"))
    assert sorted(zones.values()) == [5, 5, 5, 24]
    assert roles.role_of(field["gondor-banner"]) is roles.Role.ENSIGN


def test_a_host_steps_out_of_the_door_by_which_its_ward_must_leave():
    game = after_turn("osgiliath", 0)
    jam = {"frodo": (45.3, 5.14), "mablung": (46.56, 7.08)}
    jam |= {"faramir": (44.2, 5.2), "gondor-archer-1": (45.39, 6.13), "ranger-4": (45.3, 4.1)}
    jam |= {"sam": (44.3, 6.25), "ranger-5": (44.25, 4.15), "madril": (46.7, 5.1)}
    for model, at in jam.items():
        game.state.models[model] = replace(game.state.models[model], at=at)
    field = Field(game.scenario, game.state)
    wish = wishes.wish_of(field["mablung"])
    assert roles.role_of(field["mablung"]) is roles.Role.VANGUARD
    assert wish.cost((46.8, 10)) < wish.cost(jam["mablung"]) - wish.content


def test_a_lured_enemy_is_left_in_a_pitfall():
    frodo = after_turn("the-dead-marshes", 0).view("evil")["frodo"]
    spite = wishes.spite_for(frodo)
    assert spite.cost((17.5, 24)) < spite.cost((16, 24)) - 6


def test_a_flier_charges_over_ground_that_none_can_walk(table):
    table.terrain("lava", rect=[10, 0, 11, 24])
    flier, hobbit = table.place(ORC, (5, 12), rules=["fly"]), table.place(HOBBIT, (15, 12))
    aim(table, "evil", slay=hobbit.id)
    play(table, "evil")
    assert charged_by(table, flier) == [hobbit.id]


def test_a_column_marches_and_those_in_disguise_attack_nothing():
    before, after = (after_turn("plateau-of-gorgoroth", turn) for turn in (0, 1))
    assert all(m.at[1] > before.battle[m.id].at[1] for m in after.battle.of("evil"))
    assert after.battle["frodo"].at[0] > 3
    assert not [event for event in after.events if event.kind == "engaged"]
