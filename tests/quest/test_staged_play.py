"""Random play from the thick of each late scenario, with undo and a reload at every step."""

from random import Random

import pytest

from game.battle.rules.sentries import raise_alarm
from game.core.dice import Dice
from game.core.match import Match
from game.quest.the_end_of_all_things.mount_doom import Exhausted
from game.quest.the_taming_of_smeagol import Asleep
from tests.battle.soundness import faults
from tests.quest.staging import at_deaths_door, call_off
from tests.test_random_play import (
    CLUMSY,
    answer_twice_over,
    boards_reread_once,  # noqa: F401
    check_decision,
    check_reload,
    eager_answer,
)


def the_camp(table):
    table.open("the-taming-of-smeagol")
    for hobbit, x in (("frodo", 11.5), ("sam", 12.5)):
        table.afflict(table.put(hobbit, (x, 12), prone=True), Asleep)
    table.put("smeagol", (15, 12))


def the_lights(table):
    table.open("the-dead-marshes")
    spots = {"frodo": (22, 23), "sam": (22, 25), "smeagol": (20, 24), "wraith": (27, 22)}
    for model_id, at in (spots | {"spectre-1": (26, 26), "spectre-2": (23, 28)}).items():
        table.put(model_id, at)
        table.prepare(lambda battle, key=f"alert:{model_id}": battle.note(key, True))


def the_dome(table):
    table.open("osgiliath")
    table.turn = 3
    for x, good, evil in ((24.2, "gondor-banner", "orc-banner"), (25.2, "ranger-1", "orc-spear-1")):
        table.put(good, (x, 16)), table.put(evil, (x, 18.2))
    table.put("anborn", (27, 15)), table.put("frodo", (27.5, 17))


def the_lair(table):
    table.open("shelobs-lair")
    at_deaths_door(table, "frodo", (24, 24))
    table.put("sam", (22, 24)), table.put("shelob", (25, 21)), table.put("smeagol", (27, 24))


def the_walls(table):
    table.open("cirith-ungol")
    spots = {"sam": (11, 20), "shagrat": (13.5, 14.5), "uruk-1": (14.35, 20.5), "uruk-2": (9, 18)}
    spots |= {"gorbag": (13, 23), "archer-1": (16, 22), "spear-1": (15.5, 13)}
    for model_id, at in spots.items():
        table.put(model_id, at)


def the_column(table):
    table.open("plateau-of-gorgoroth")
    spots = {"frodo": (9, 12), "sam": (9, 10), "taskmaster": (12, 8), "captain": (11, 10)}
    for model_id, at in (spots | {"shield-1": (12, 12), "archer-1": (11, 6)}).items():
        table.put(model_id, at)


def the_hunt(table):
    the_column(table)
    table.prepare(raise_alarm)


def the_walkway(table):
    table.open("the-end-of-all-things")
    table.afflict(table.put("frodo", (69.2, 18.6)), Exhausted)
    spots = {"sam": (68.3, 17.4), "gandalf": (34, 24), "rohan-thrower-1": (34, 26)}
    for model_id, at in (spots | {"orc-1": (37, 26), "mouth": (38, 23)}).items():
        table.put(model_id, at)
    call_off(table, *(f"{sort}-{n}" for sort in ORCS for n in range(1, 13)))


ORCS = ("orc", "orc-shield", "orc-guard", "orc-spear")
SCENES = [the_camp, the_lights, the_dome, the_lair, the_walls, the_column, the_hunt, the_walkway]


def play(table, scene, seed, steps):
    scene(table)
    table.turns = 30
    table.game.state.dice = table.game.mark.checkpoint.dice = Dice(seed)
    match, rng = Match(table.game), Random(seed)
    for _ in range(steps):
        assert not list(faults(match.game))
        if match.decision is None:
            break
        check_decision(match, rng)
        check_reload(match)
        answer_twice_over(match, eager_answer(match.decision, rng))
    chronicle = [line for event in match.game.events for line in (event.text, *event.details)]
    assert not list(filter(CLUMSY.search, chronicle))


@pytest.mark.parametrize("scene", [the_lights, the_walkway])
def test_a_little_play_stays_sound(table, scene):
    play(table, scene, 0, 20)


@pytest.mark.long
@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("seed", range(1, 4))
def test_long_play_stays_sound(table, scene, seed):
    play(table, scene, seed, 120)
