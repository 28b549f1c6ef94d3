"""Brutal Power Attacks, the Watcher and the Balrog."""

from fractions import Fraction
from math import dist
from random import Random

import pytest

from game import catalogue
from game.battle.heroic.action import followers
from game.battle.magic.powers import Transfixed
from game.battle.ratings import Stat
from game.battle.rule import Rule
from game.battle.rules.fire import Ablaze, set_ablaze
from game.battle.state import Where
from game.core.decisions import Answer
from tests.battle.soundness import faults, folded
from tests.battle.table import NORTH, WIDER, scenario_of
from tests.test_random_play import CLUMSY, check_decision, check_reload, eager_answer

MAN, ORC, TROLL, WATCHER = "warrior-of-rohan", "orc-warrior", "cave-troll", "watcher-in-the-water"
TROLL_WINS = [1, 6, 1, 1]


def troll_and_man(table, **man):
    """The Man stands to the east, which is the way that he will be thrown."""
    troll = table.place(TROLL, (6, 12))
    return troll, table.place(MAN, touching=troll, gap=WIDER, **man)


def hits(table):
    return [(each["target"], each["strength"]) for each in table.events("hit")]


def test_rend_is_set_against_strength_and_is_suggested_against_armour(table):
    _, man = troll_and_man(table, strength=4, defence=8, wounds=3)

    table.play(TROLL_WINS, until="brutal")

    assert table.decision.suggestion == Answer("rend", man.id)
    assert table.decision["rend"].prospect(man.id).chance == float(Fraction(26, 27))
    table.play([3, 2, 6], brutal=table.decision.suggestion)
    assert man.state.wounds == 1


def test_rend_is_not_doubled_on_the_trapped_so_strikes_are_suggested(table):
    _, man = troll_and_man(table, wounds=6, prone=True)

    table.play(TROLL_WINS, until="brutal")

    assert table.decision.suggestion == Answer("strike") and table.decision.routine
    table.play([6, 6, 6], brutal=Answer("rend", man.id))
    assert man.state.wounds == 3


def test_a_transfixed_monster_is_offered_nothing(table):
    troll, _ = troll_and_man(table)
    table.afflict(troll, Transfixed)

    table.play(TROLL_WINS)

    assert "brutal" not in {each.kind for each in table.asked}


def test_a_hurled_model_fells_whoever_it_passes_through(table):
    _, man = troll_and_man(table)
    other, start = table.place(MAN, (10, 12.3)), man.at

    table.play([*TROLL_WINS, 3, 1, 1, 1], brutal=Answer("hurl", man.id))

    assert dist(start, man.at) == pytest.approx(5, abs=0.01)
    assert hits(table) == [(other.id, 3), (man.id, 3), (man.id, 6)]
    assert man.is_prone and other.is_prone and not table.strikes()


def test_it_shifts_whoever_it_lands_on_and_fells_those_fighting_them(table):
    _, man = troll_and_man(table)
    other = table.place(MAN, (12.3, 12.5))
    orc = table.place(ORC, touching=other, side=NORTH)

    table.do("fight", man, dice=[*TROLL_WINS, 3, 1, 1, 1, 1], brutal=Answer("hurl", man.id))

    assert other.is_prone and orc.is_prone and man.gap(other) >= 0
    assert not list(faults(table.game))


def test_a_strong_model_stops_the_flight_and_takes_the_hit(table):
    _, man = troll_and_man(table)
    giant = table.place(MAN, (10, 12), strength=6)

    table.play([*TROLL_WINS, 6, 1, 1], brutal=Answer("hurl", man.id))

    assert hits(table) == [(giant.id, 6), (man.id, 6)]
    assert man.at[0] < 9.1 and not giant.is_prone


def test_a_chasm_makes_hurl_the_suggestion(table):
    table.terrain("chasm", rect=[10.5, 0, 16, 24])
    _, man = troll_and_man(table, wounds=3, defence=9)

    table.play(TROLL_WINS, until="brutal")
    table.play([1], brutal=table.decision.suggestion)

    assert table.events("removed", model=man.id, cause="fell")
    assert table.events("brutal", attack="hurl")


def test_only_the_weaker_can_be_hurled(table):
    troll_and_man(table, strength=6)

    table.play(TROLL_WINS, until="brutal")

    assert [offer.id for offer in table.decision.offers] == ["strike", "rend", "barge"]


def test_barge_drives_back_the_spear_too_and_the_monster_fights_again(table):
    troll, man = troll_and_man(table)
    spear, third = table.place(MAN, touching=man, gear=["spear"]), table.place(MAN, (6, 16))
    starts = man.at, spear.at

    table.play([1, *TROLL_WINS, 4], until="guide", brutal="barge")

    assert [round(dist(*pair), 2) for pair in zip(starts, (man.at, spear.at), strict=True)] == [
        3,
        3,
    ]
    table.charge(troll, third, dice=[]).play([*TROLL_WINS, 6])
    assert not third.on_table
    assert [each.kind for each in table.asked].count("brutal") == 1


@pytest.mark.parametrize(("monster", "is_routine"), [(TROLL, True), ("balrog", False)])
def test_the_move_after_a_barge_is_routine_unless_it_is_a_heros(table, monster, is_routine):
    beside(table, table.place(monster, (12, 12), attacks=3), 20 if monster == TROLL else 30)

    table.play([*TROLL_WINS, 4], until="guide", brutal="barge")

    assert table.decision.routine == is_routine


def test_one_barged_with_no_room_is_knocked_down(table):
    troll = table.place(TROLL, (21.5, 21.5))
    man = table.place(MAN, touching=troll, gap=WIDER, side=45)

    table.play([*TROLL_WINS, 1], brutal="barge")

    assert man.is_prone


def test_monstrous_charge_adds_an_attack_and_knocks_down(table):
    troll, man = table.place(TROLL, (6, 12), rules=["monstrous-charge"]), table.place(MAN, (9, 12))

    table.charge(troll, man).play([*TROLL_WINS, 1, *[1] * 8])

    assert man.is_prone and len(table.strikes()) == 8


def beside(table, monster, radius_mm, profile=MAN, **changes):
    return table.place(profile, touching=monster, gap=(radius_mm - 12.5) / 25.4, **changes)


@pytest.mark.parametrize(("wounds", "attacks"), [(4, 6), (3, 3)])
def test_a_maimed_watcher_has_fewer_attacks(table, wounds, attacks):
    assert table.place(WATCHER, start={"wounds": wounds}).value(Stat.ATTACKS) == attacks


@pytest.mark.parametrize(("in_water", "move", "attacks"), [(True, 8, 7), (False, 4, 6)])
def test_the_watcher_is_swifter_and_fiercer_out_of_the_water(table, in_water, move, attacks):
    table.terrain("deep-water", rect=[0, 0, 4 if in_water else 2, 24])
    watcher, man = table.place(WATCHER, (6, 12)), table.place(MAN, (12, 12))

    assert table.route(watcher).terms.left == move
    table.charge(watcher, man)
    assert watcher.value(Stat.ATTACKS) == attacks


def test_the_watcher_always_swims_at_full_speed(table):
    table.terrain("deep-water", rect=[0, 0, 24, 24])
    watcher = table.place(WATCHER)

    table.do("begin", watcher, dice=[1])

    assert table.route(watcher).terms.left == 8


def in_the_shallows(table, water=12, **victim):
    table.terrain("shallow-water", rect=[0, 0, water, 24])
    watcher = table.place(WATCHER, might=0, attacks=1, without=["tentacles"])
    return watcher, beside(table, watcher, 65, wounds=3, **victim)


def test_the_watcher_drags_a_victim_down_and_rolls_to_come_back(table):
    table.turns = 2
    watcher, man = in_the_shallows(table)

    table.play([1, 6, 3, 1, 2, 2], brutal=Answer("dragged-to-the-depths", man.id))

    assert man.state.where is Where.CASUALTY and watcher.state.where is Where.RESERVE
    assert table.events("test", topic="from-the-deep", passed=False)


@pytest.mark.parametrize(("dice", "answers"), [([2], {}), ([3, 4], {"fate": "yes"})])
def test_it_stays_if_it_fails_or_fate_saves(table, dice, answers):
    watcher, man = in_the_shallows(table, fate=1)

    table.play([1, 6, *dice], brutal=Answer("dragged-to-the-depths", man.id), **answers)

    assert man.state.wounds == 3 and watcher.on_table


def test_on_dry_land_it_drags_nobody(table):
    in_the_shallows(table, water=2)

    table.play([1, 6], until="brutal")

    assert table.offers("rend") and not table.offers("dragged-to-the-depths")


def test_the_watcher_surfaces_anywhere_and_others_are_shifted_clear(table):
    watcher, man = table.place(WATCHER), table.place(MAN, (5, 5))
    table.prepare(lambda battle: battle.remove(battle[watcher.id], Where.RESERVE, "submerged"))
    table.turns = 2

    table.play([1, 2, 3], until="surface", call="yes")
    table.do("place", value={watcher.id: [6, 5]})

    assert watcher.at == (6, 5) and watcher.gap(man) == pytest.approx(1, abs=0.05)
    assert not table.route(watcher).charges


def test_ancient_evil_reaches_further_but_does_not_add_to_a_harbinger(table):
    table.place("balrog", (2, 2))
    table.place("ringwraith", (2, 6))
    men = [table.place(MAN, at) for at in ((8, 2), (20, 2), (23, 23))]

    assert [man.value(Stat.COURAGE) for man in men] == [2, 2, 3]


def test_the_balrog_and_the_goblins_near_it_are_fearless(table):
    balrog, orc = table.place("balrog", (2, 2)), table.place(ORC, (5, 5))
    near, far = (table.place("moria-goblin-warrior", at) for at in ((14, 2), (16, 2)))
    battle = table.battle

    fearless = [battle.any_rule(Rule.is_fearless, battle[m.id]) for m in (balrog, near, far, orc)]

    assert fearless == [True, True, None, None]


@pytest.mark.parametrize(("dice", "burns"), [([5], False), ([6, 1, 1], True)])
def test_the_balrogs_strikes_may_set_a_survivor_ablaze_whatever_fate_did(table, dice, burns):
    balrog = table.place("balrog", attacks=2)
    man = beside(table, balrog, 30, fate=2)

    table.play([1, 6, 1, 6, 6, 6, 6, *dice], fate=["yes", "yes"])

    assert bool(man.has(Ablaze)) == burns


def test_fire_cannot_harm_the_balrog(table):
    balrog = table.place("balrog")

    assert not list(set_ablaze(table.battle, table.battle[balrog.id], None))
    assert not balrog.has(Ablaze)


def test_its_heroic_combat_is_free_but_rules_out_a_barge(table):
    balrog = table.place("balrog", attacks=1)
    beside(table, balrog, 30)

    assert table.reach("heroic-combat", balrog).advised
    table.do("heroic-combat", balrog).play([1, 6, 6], until="move")
    brutal = next(each for each in table.asked if each.kind == "brutal")
    assert [offer.id for offer in brutal.offers] == ["strike", "rend", "hurl"]
    assert not brutal.routine and table.offers("move", balrog)


def test_an_instant_kill_takes_five_of_its_wounds(table):
    balrog = table.place("balrog", attacks=1)
    beside(table, balrog, 30, strength=9, gear=["morgul-blade"])

    table.play([6, 1, 6], once_a_game="yes")

    assert balrog.state.wounds == 5


def test_a_packlord_leads_only_wargs(table):
    chief, warg = table.place("wild-warg-chieftain"), table.place("wild-warg", (15, 12))
    table.place(ORC, (9, 12))

    assert [each.id for each in followers(table.battle[chief.id])] == [warg.id]


def melee():
    good = [
        *({"profile": name} for name in ("gimli", "boromir-of-gondor", "haldir", "bill-the-pony")),
        {"profile": "samwise-gamgee", "wargear": ["sting"], "rules": ["last-stand"]},
        {"profile": MAN, "count": 2, "wargear": ["shield", "spear"]},
    ]
    evil = [
        {
            "profile": TROLL,
            "count": 2,
            "wargear": ["hand-and-a-half-hammer"],
            "without": ["terror"],
        },
        {"profile": ORC, "count": 5, "wargear": ["shield", "spear", "two-handed-weapon"]},
        {"profile": WATCHER, "without": ["tentacles", "terror"]},
    ]
    return scenario_of(
        {
            "title": "Melee",
            "size": [14, 11],
            "forces": {"good": {"models": good}, "evil": {"models": evil}},
            "deployment": [
                {"models": "good", "zone": {"rect": [0, 0, 6, 4]}},
                {"models": [TROLL, ORC], "zone": {"rect": [0, 5.2, 6, 10]}},
            ],
            "victory": [{"winner": "evil", "slain": "good", "reason": "No friend is left"}],
            "terrain": [
                {"kind": "shallow-water", "rect": [7, 0, 12, 11]},
                {"kind": "chasm", "rect": [12, 0, 14, 11]},
            ],
        }
    )


def play_melee(seed, steps):
    rng, match, kinds = Random(seed), catalogue.new_match(melee(), seed), set()
    for _ in range(steps):
        assert not list(faults(match.game))
        if match.decision is None:
            break
        check_decision(match, rng)
        if match.decision.kind not in kinds:
            kinds.add(match.decision.kind)
            check_reload(match)
        match.answer(eager_answer(match.decision, rng))
    assert folded(match.game) == match.game.state.told()
    lines = [line for event in match.game.events for line in (event.text, *event.details)]
    assert not list(filter(CLUMSY.search, lines))
    return kinds


def test_random_play_stays_sound_among_spears_and_monsters():
    assert {"supports", "brutal", "surface"} <= play_melee(0, 110)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(1, 30))
def test_long_random_play_stays_sound_among_spears_and_monsters(seed):
    assert "move" in play_melee(seed, 400)
