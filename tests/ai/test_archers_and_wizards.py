"""How the novice shoots and casts, and that random play with all of it stays sound."""

from functools import cache
from random import Random

import pytest

from game import catalogue
from game.ai.novice import Novice
from tests.battle.soundness import faults, folded
from tests.battle.table import NORTH, scenario_of
from tests.test_random_play import check_decision, check_reload, eager_answer

GANDALF, LEGOLAS, MAN, ORC = (
    "gandalf-the-grey",
    "legolas-greenleaf",
    "warrior-of-rohan",
    "orc-warrior",
)


def first_choice(table, name, model):
    """What the novice answers when this is on offer."""
    table.reach(name, model)
    return Novice(Random(1)).answer(table.game.view(table.decision.seat), table.decision)


def spell(table, gandalf):
    answer = first_choice(table, "move", gandalf)
    return answer.offer.removeprefix(f"cast:{gandalf.id}:"), answer.value


def test_a_wizard_dazzles_archers_with_his_free_will(table):
    gandalf = table.place(GANDALF, (4, 12))
    for y in (8, 12, 16):
        table.place(ORC, (14, y), gear=["orc-bow"])

    assert spell(table, gandalf) == ("blinding-light", None)


def test_a_wizard_holds_a_monster_that_could_charge(table):
    gandalf, troll = table.place(GANDALF, (4, 12)), table.place(ORC, (9, 12), keywords=["Monster"])
    table.place(ORC, (4, 15))

    assert spell(table, gandalf) == ("immobilise", troll.id)


def test_a_wizard_blasts_whoever_has_a_chasm_behind(table):
    table.terrain("chasm", rect=[11, 0, 14, 24])
    gandalf, _ = table.place(GANDALF, (4, 12)), table.place(ORC, (4, 15))
    orc = table.place(ORC, (10, 12))

    assert spell(table, gandalf) == ("sorcerous-blast", orc.id)


def test_a_wizard_does_not_blast_into_a_friends_fight(table):
    gandalf = table.place(GANDALF, (4, 12), powers=[{"rule": "sorcerous-blast", "casting": 5}])
    near, far = table.place(ORC, (8, 12)), table.place(ORC, (4, 22))
    table.place(MAN, touching=near, side=NORTH)

    assert spell(table, gandalf) == ("sorcerous-blast", far.id)


@pytest.mark.parametrize(("will", "dice"), [(6, 2), (2, 1)])
def test_a_wizard_who_is_running_low_casts_with_the_free_point_alone(table, will, dice):
    gandalf, orc = table.place(GANDALF, (4, 12), will=will), table.place(ORC, (10, 12))

    table.game.answer(table.reach(f"cast:{gandalf.id}:sorcerous-blast").answer(orc.id))

    assert table.decision.suggestion.value == dice


@pytest.mark.parametrize(("is_fighting", "way"), [(False, "elf-bow"), (True, "deadly-shot")])
def test_a_marksman_takes_three_shots_unless_one_is_better(table, is_fighting, way):
    legolas, orc = table.place(LEGOLAS, (4, 12)), table.place(ORC, (16, 12))
    table.place(MAN, touching=orc, side=NORTH, gap=0 if is_fighting else 3)

    answer = first_choice(table, f"shoot:{legolas.id}:deadly-shot", None)

    assert answer.offer == f"shoot:{legolas.id}:{way}"


@pytest.mark.parametrize(("target", "shoots"), [(MAN, False), ("samwise-gamgee", True)])
def test_evil_shoots_into_a_fight_only_when_it_pays(table, target, shoots):
    archer, foe = table.place(ORC, (4, 12), gear=["orc-bow"]), table.place(target, (16, 12))
    table.place(ORC, touching=foe, side=NORTH)

    answer = first_choice(table, f"shoot:{archer.id}:orc-bow", None)

    assert (answer.value == foe.id) == shoots


@cache
def cavern():
    good = [GANDALF, LEGOLAS, "gimli", "bill-the-pony", "samwise-gamgee"]
    evil = [
        {"profile": "watcher-in-the-water"},
        {"profile": "balrog"},
        {"profile": "lurtz", "wargear": ["shield", "shield-throw"]},
        {"profile": ORC, "count": 2, "wargear": ["uruk-hai-bow"]},
        {"id": "rider", "profile": ORC, "mount": "horse", "wargear": ["troll-chain"]},
    ]
    return scenario_of(
        {
            "title": "Cavern",
            "size": [18, 14],
            "forces": {
                "good": {"models": [{"profile": p} for p in good]},
                "evil": {"models": evil},
            },
            "deployment": [
                {"models": "good", "zone": {"rect": [0, 0, 15, 4]}},
                {"models": "evil", "zone": {"rect": [0, 7, 16, 14]}},
            ],
            "rules": [{"rule": "underground"}],
            "victory": [{"winner": "draw", "after_turn": 4, "reason": "The torches fail"}],
            "terrain": [
                {"kind": "chasm", "rect": [16, 0, 18, 14]},
                {"kind": "ledge", "rect": [0, 0, 4, 4]},
                {"kind": "bush", "rect": [5, 5, 8, 5.5]},
                {"kind": "pillar", "circle": {"at": [12, 5.5], "radius": 0.5}},
            ],
        }
    )


def play(seed, most_steps, by_novice=False):
    rng, match = Random(seed), catalogue.new_match(cavern(), seed)
    novice, game = Novice(rng), match.game
    for _ in range(most_steps):
        assert not list(faults(game))
        if (decision := match.decision) is None:
            break
        check_decision(match, rng)
        view = game.view(decision.seat)
        match.answer(novice.answer(view, decision) if by_novice else eager_answer(decision, rng))
    check_reload(match)
    assert folded(game) == game.state.told()
    return {event.kind for event in game.events}


@pytest.mark.parametrize(("seed", "by_novice"), [(2, False), (3, True)])
def test_play_with_every_missile_and_power_stays_sound(seed, by_novice):
    assert {"shot", "cast"} <= play(seed, 120, by_novice)
