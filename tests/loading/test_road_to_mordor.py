"""What `check` and `show` say of the rules and endings that the last battles brought."""

from copy import deepcopy

import pytest

from game import catalogue
from game.battle.report import briefing, roll_call
from game.core.errors import BadFile
from tests.battle.table import scenario_of

BOARD = {
    "title": "Made up",
    "size": [24, 24],
    "forces": {
        "good": {"models": [{"id": "frodo", "profile": "frodo-baggins"}]},
        "evil": {"models": [{"id": "orc", "profile": "orc-warrior"}]},
    },
    "victory": [{"winner": "evil", "slain": "frodo", "reason": "Frodo is slain"}],
}
DOOR = {"kind": "tower-door", "id": "door", "rect": [4, 4, 5, 5]}


def ending(**terms):
    return {"victory": [{"winner": "good", "reason": "It is over", **terms}]}


def rule(name, **parameters):
    return {"rules": [{"rule": name, **parameters}], "terrain": [DOOR]}


MISTAKES = {
    "no outcome": (ending(when="ring-destroyed"), "no rule here brings about"),
    "misspelt outcome": (
        ending(when="ring-destoyed") | rule("contest-of-wills", model="frodo", piece="door"),
        "did you mean 'ring-destroyed'",
    ),
    "two endings in one": (ending(when="ring-destroyed", slain="orc"), "exactly one of"),
    "nobody keeps score": (ending(slain="orc", and_ahead="good"), "nothing says who is ahead"),
    "misspelt force": (ending(slain="orc", and_ahead="evli"), "did you mean 'evil'"),
    "misspelt model": (ending(slain="orc", and_slain="fordo"), "did you mean 'frodo'"),
    "nothing to hold": (rule("control"), "tag some terrain 'objective'"),
    "nothing to join": (rule("passages"), "two levels"),
    "tether astray": (rule("tether", models="good", at=[40, 4]), "off the board"),
    "rallying the living": (rule("rallying", models="orc", edges=["north"]), "'returning'"),
    "hordes with no gate": (rule("teeming-hordes", returning="orc", edges=["north"]), "'door'"),
    "ones for Fate": (rule("rerolls", models="good", dice="fate", ones=True), "'ones' is only"),
    "against for shots": (
        rule("rerolls", models="good", dice="shots-to-hit", against="orc"),
        "'against' is only",
    ),
    "by turns at a point": (
        {"deployment": [{"models": "good", "at": [4, 4], "by_turns": True}]},
        "'by_turns' takes a 'zone'",
    ),
}


@pytest.mark.parametrize(("change", "advice"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_named_with_advice(change, advice):
    with pytest.raises(BadFile) as refusal:
        scenario_of(deepcopy(BOARD | change))

    assert advice in str(refusal.value)


def told(game_id):
    return " ".join(briefing(catalogue.scenario(game_id)).split())


def test_an_arrival_that_cannot_fail_is_not_a_maybe():
    assert "From turn 3, Ringwraith will come on" in told("osgiliath")


def test_one_bearer_and_one_load_are_spoken_of_as_such():
    words = told("the-end-of-all-things")

    assert "Sam can pick up Frodo when Prone." in words and "two together" not in words


def test_warriors_of_a_place_are_counted_properly():
    assert "25 Warriors of Minas Tirith and 25 Warriors of Rohan" in told("the-end-of-all-things")


def test_like_models_share_a_line_however_they_are_numbered():
    groups = roll_call(catalogue.scenario("plateau-of-gorgoroth"), "evil")

    assert [group.count for group in groups if group.name == "Orc Warrior"] == [8, 8, 4, 4]


def test_the_briefing_has_the_rules_that_a_board_grants_to_one_model():
    assert "Samwise the Brave (Sam): It passes" in told("shelobs-lair")
