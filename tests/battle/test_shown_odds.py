"""The odds that a player is shown, against the engine itself playing out every roll."""

from dataclasses import replace
from fractions import Fraction

import pytest
from pytest import approx

from game.battle.fights.forecast import charge_odds
from game.battle.game import BattleGame
from game.core.decisions import Answer
from game.core.dice import Dice, OutOfDice
from game.core.game import Mark
from tests.battle.table import NORTH
from tests.sampling import sampled

MAN, RANGER, ORC, SAM = "warrior-of-rohan", "ranger-of-gondor", "orc-warrior", "samwise-gamgee"


def endings(game, answers=(), faces=()):
    """Every way that the present action can go, with its chance. Nobody spends anything."""
    mark = game.mark
    checkpoint = replace(mark.checkpoint, dice=Dice(script=faces))
    try:
        copy = BattleGame(game.scenario, Mark(checkpoint, 0, (*mark.answers, *answers)))
        while copy.decision and copy.mark.log_length == 0:
            copy.answer(copy.decision.passive or copy.decision.suggestion)
    except OutOfDice:
        for face in range(1, 7):
            yield from endings(game, answers, (*faces, face))
    else:
        yield Fraction(1, 6 ** len(faces)), copy.events


def chance(outcomes, kind, **facts):
    def matches(event):
        return event.kind == kind and all(event.get(fact) == facts[fact] for fact in facts)

    return sum(weight for weight, events in outcomes if any(map(matches, events)))


def level_fighters(table):
    return table.place(MAN, (8, 12), wargear=["elven-made-sword"]), table.place(ORC, (12, 12))


def a_trapped_foe(table):
    return table.place(MAN, (8, 12), fight=4), table.place(ORC, (12, 12), prone=True)


def a_defended_hedge(table):
    table.terrain("hedge", rect=[10, 0, 10.5, 24])
    return table.place(MAN, (8, 12), fight=2), table.place(ORC, (11, 12))


@pytest.mark.parametrize(
    "set_up", sampled([level_fighters, a_trapped_foe, a_defended_hedge], a_defended_hedge)
)
def test_the_odds_of_a_charge(table, set_up):
    man, orc = set_up(table)
    route = table.route(man)
    ours, theirs = charge_odds(route.model, route.charges[orc.id])

    table.charge(man, orc).play(until="fight-order")
    outcomes = list(endings(table.game, [table.decision.suggestion]))

    assert ours.wins == chance(outcomes, "duel", winner="good") == 1 - theirs.wins
    assert ours.wounds == chance(outcomes, "wounded", model=orc.id)
    assert theirs.wounds == chance(outcomes, "wounded", model=man.id)


def test_the_odds_of_a_shot_on_the_move_through_a_bush(table):
    table.terrain("bush", rect=[10, 10, 11, 14])
    archer, orc = table.place(RANGER, (4, 12)), table.place(ORC, (20, 12))
    offer = table.move(archer, (5, 12)).reach(f"shoot:{archer.id}:bow")

    outcomes = list(endings(table.game, [offer.answer(orc.id)]))

    assert offer.prospect(orc.id).chance == approx(chance(outcomes, "wounded", model=orc.id))


def test_the_odds_of_a_shot_into_a_fight(table):
    archer, man = table.place(ORC, (4, 12), gear=["orc-bow"]), table.place(MAN, (14, 12))
    table.place(ORC, touching=man, side=NORTH)
    offer = table.reach(f"shoot:{archer.id}:orc-bow")

    outcomes = list(endings(table.game, [offer.answer(man.id)]))

    assert offer.prospect(man.id).chance == approx(chance(outcomes, "wounded", model=man.id))


def test_the_odds_of_a_spell_against_a_free_die(table):
    wraith, sam = table.place("ringwraith", (4, 12)), table.place(SAM, (12, 12))
    offer = table.reach(f"cast:{wraith.id}:transfix")

    outcomes = list(endings(table.game, [offer.answer(sam.id), Answer("will", 1)]))

    transfixed = chance(outcomes, "effect-begun", effect="transfixed")
    assert 0 < transfixed < 1 and offer.prospect(sam.id).chance == approx(transfixed)


def a_spear_behind_the_foe(table):
    man, orc = table.place(MAN, (8, 12)), table.place(ORC, (12, 12))
    table.place(ORC, touching=orc, gear=["spear"], fight=4, strength=4)
    return man, orc


def a_shielding_foe(table):
    return table.place(MAN, (8, 12)), table.place(ORC, (12, 12), gear=["shield"], shielding=True)


def a_hobbit_near_bill(table):
    table.place("bill-the-pony", (11, 15))
    hobbit = table.place(SAM, (8, 12), might=0, fate=0, wargear=["sting"])
    return hobbit, table.place(ORC, (12, 12))


@pytest.mark.long
@pytest.mark.parametrize("set_up", [a_spear_behind_the_foe, a_shielding_foe, a_hobbit_near_bill])
def test_the_odds_of_a_charge_with_more_dice(table, set_up):
    test_the_odds_of_a_charge(table, set_up)
