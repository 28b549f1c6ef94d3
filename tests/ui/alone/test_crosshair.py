"""Each thing that is done at a battle's table, done with the keys."""

from math import dist
from random import Random

import pygame
import pytest

from game.table.units import length
from tests.battle.soundness import faults
from tests.battle.table import Table
from tests.ui.alone.generals import Aimer
from tests.ui.alone.users import Mouser
from tests.ui.battle.person import Person, script
from tests.ui.front import test_disputes as disputes
from tests.ui.scenes import opened

MAN, ORC = "ranger-of-gondor", "orc-warrior"


@pytest.fixture
def skirmish():
    """Two men who can move, with a third to one side, and two Orcs."""
    table = Table()
    table.turns = 9
    men = [table.place(MAN, at) for at in ((10, 12), (8, 12), (9, 15))]
    return table, men, [table.place(ORC, at) for at in ((22, 12), (15, 12))]


def sit(user, table, kind="move", person=Aimer):
    table.play((), until=kind)
    script(table, *[1] * 9)
    return person.at(user, table.game)


def test_tab_arrows_and_enter_move_a_model_along_the_previewed_path(typist, skirmish):
    table, (man, *_), _ = skirmish
    person = sit(typist, table)
    typist.keys("Tab", "Tab", "Shift+Tab", *["Down"] * 6, "Shift+Down")
    assert typist.sees('3.1" of 6"') and typist.sees("Enter: click")
    typist.key("Enter")
    person.wait()
    assert dist(man.at, (10, 8.9)) < 0.01


def test_enter_ends_the_moves_only_when_it_is_not_aiming(typist, skirmish):
    sit(typist, skirmish[0])
    typist.keys("Tab", "Down", "Esc", "Enter")
    assert "Go back" in typist.app.labels()


def test_shift_enter_lays_a_waypoint(typist, skirmish):
    sit(typist, table := skirmish[0])
    typist.keys("Tab", *["Down"] * 4, "Shift+Enter", *["Right"] * 4, "Enter")
    assert length(table.events("moved")[-1]["path"]) == pytest.approx(4, abs=0.05)


def test_t_goes_to_the_nearest_enemy_first_and_enter_charges_it(typist, skirmish):
    table, (man, *_), (_, near) = skirmish
    sit(typist, table)
    typist.keys("Tab", "T")
    typist.settle()
    assert typist.sees("58%")
    typist.key("Enter")
    assert [foe.id for foe in man.foes] == [near.id]


def test_any_target_can_be_shot_at(typist, skirmish):
    table, _, (far, _) = skirmish
    sit(typist, table, "shoot")
    typist.keys("Tab", "Tab", "Tab", "T", "T", "Enter")
    assert table.events("shot")[0]["target"] == far.id


def test_a_model_is_studied_and_measured_to(typist, skirmish):
    table, _, (_, near) = skirmish
    pointing = sit(typist, table).scene.pointing
    typist.keys("Tab", "T", "I")
    assert pointing.surveyed == pointing.model_for_the_card().id == near.id
    typist.keys("R", "Enter", *["Up"] * 6, "Enter")
    assert pointing.ruler.is_pinned


def test_a_number_presses_a_button_above_the_prompt(typist, skirmish):
    person = sit(typist, skirmish[0])
    typist.key("Tab")
    typist.key(next(each.key for each in typist.app.controls if each.label == "Waypoints"))
    assert person.hand.laying_waypoints


def test_a_group_is_picked_by_keys_and_marches(typist, skirmish):
    table, (first, second, apart), _ = skirmish
    person = sit(typist, table)
    typist.key("G")
    for man in first, second:
        person.click(man.id)
    person.click((9, 9))
    person.wait()
    assert first.at[1] < 10 and second.at[1] < 10 and apart.at == (9, 15)


def test_a_group_is_boxed_by_keys(typist, skirmish):
    table, (first, second, _), _ = skirmish
    person = sit(typist, table)
    typist.keys("Tab", "G")
    person.drag((7, 11), (11, 13))
    assert {*person.hand.group} == {first.id, second.id}


def test_a_group_is_picked_by_plain_clicks(app, skirmish):
    table, (first, second, apart), _ = skirmish
    person = sit(Mouser(app), table, person=Person)
    person.user.click("Move a group")
    for man in first, second, apart, second:
        person.click(man)
    assert person.hand.group == [first.id, apart.id]


def test_a_held_arrow_pans_at_first_and_after_tab_glides_with_the_camera(typist, skirmish):
    scene = sit(typist, skirmish[0]).scene

    def hold(key):
        typist.post(pygame.KEYDOWN, key=key)
        for _ in range(6):
            typist.wait(0.2)
        typist.post(pygame.KEYUP, key=key)
        typist.wait(0.1)

    before = scene.camera.centre
    hold(pygame.K_LEFT)
    assert scene.camera.centre[0] < before[0] and not scene.crosshair.is_aimed
    typist.key("Tab")
    hold(pygame.K_UP)
    assert scene.crosshair.at[1] > 18 and scene.camera.sees(scene.crosshair.at)


def test_the_mouse_puts_the_crosshair_and_the_hint_away(user, skirmish):
    scene = sit(user, skirmish[0], person=Person).scene
    user.keys("Tab", "Down")
    user.hover((400, 300))
    assert not scene.crosshair.is_aimed and not user.sees("F6")
    assert scene.pointing.position == (400, 300)


def test_the_ring_is_called_to_a_button_and_hands_back_to_the_table(typist, skirmish):
    person = sit(typist, skirmish[0])
    typist.key("F6")
    typist.click("Everyone")
    assert len(person.hand.group) == 3 and not typist.app.ringed
    typist.keys("F6", "Esc")
    assert len(person.hand.group) == 3 and not typist.app.ringed


def test_t_shows_each_models_card_in_a_replay(typist):
    opened("replay", typist)
    pointing, seen = typist.app.scene.projector.stage.pointing, set()
    for _ in range(3):
        typist.key("T")
        seen.add(pointing.model_for_the_card().id)
    assert len(seen) == 3


def test_a_correction_moves_a_model(typist):
    match = disputes.play_weathertop(typist)
    before = {model.id: model.at for model in match.game.view().models}
    typist.settle()
    typist.click("Game menu")
    typist.click("Agree a correction")
    typist.keys("T", "Enter", *["Down"] * 3, "Enter")
    disputes.agree(typist)
    assert sum(model.at != before[model.id] for model in match.game.view().models) == 1


@pytest.mark.long
@pytest.mark.parametrize("name", ["deploy", "deploy-two-boards", "declare"])
def test_keys_at_random_never_crash_a_battle(user, name):
    keys = "Tab Shift+Tab Up Down Left Right T Shift+T Enter Shift+Enter Ctrl+Enter I F6 F2 Space"
    keys, rng = [*keys.split(), *"GERZB12", "Esc"], Random(name)
    scene = opened(name, user).app.scene
    for key in rng.choices(keys, k=600):
        user.key(key if user.app.scene is scene else "Esc")
        scene.skip()
    assert user.app.scenes[0] is scene and not list(faults(scene.match.game))
