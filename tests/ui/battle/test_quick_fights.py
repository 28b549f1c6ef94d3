"""The Fight phase at the window: the Duel panel, badges, and resolving the Fights at one go."""

import pytest

from tests.battle.table import EAST, NORTH, WEST
from tests.ui.battle.person import script

MAN, GOBLIN, HERO = "ranger-of-gondor", "moria-goblin-warrior", "boromir-of-gondor"
RESOLVE = "Resolve the remaining fights"
A_KILL, A_SCUFFLE = (6, 1, 6), (1, 6, 1)  # the man's die, the Goblin's, and To Wound


def pair_off(table, y, profile=MAN, **goblin):
    man = table.place(profile, (10, y))
    return man, table.place(GOBLIN, touching=man, **goblin)


@pytest.fixture
def line(table):
    return [pair_off(table, y) for y in (8, 12, 16)]


def test_one_key_resolves_the_fights_and_ends_in_a_summary(table, user, sit, line):
    person = sit("fight-order")
    script(table, *A_KILL, *A_SCUFFLE, *A_KILL, 6, 1)
    user.key("A")
    user.settle(tick=0.5)

    assert len(table.events("duel")) == 3 and table.battle.state.turn == 2
    assert user.sees("The Fights of turn 1") and user.sees("3 Fights, 2 slain")
    user.click("Fight 2")
    assert user.sees("fails to wound") and user.sees("Rolled 1")
    user.key("Enter")
    user.click("Close")
    assert not user.sees("The Fights of turn 1") and not person.scene.seating.is_resolving


@pytest.mark.parametrize("key", ["S", "Esc"])
def test_either_player_can_stop_it_and_have_every_choice(table, user, sit, line, key):
    person = sit("fight-order")
    script(table, *A_KILL)
    user.key("A")
    user.wait(0.2)
    user.key(key)
    person.wait()

    assert (table.decision.seat, table.decision.kind) == ("evil", "back-away")
    user.key("Space")
    person.wait()
    assert table.decision.kind == "fight-order" and RESOLVE in user.app.labels()


def test_it_stops_for_a_heros_might_and_then_goes_on(table, user, sit):
    pair_off(table, 8, HERO)
    pair_off(table, 12)
    person = sit("fight-order")
    script(table, 3, 3, 3, 4, 1, *A_KILL, 6, 1)
    user.key("A")
    person.wait()
    assert table.decision.kind == "might"

    user.click("Keep the Might")
    person.wait()
    assert len(table.events("duel")) == 2 and user.sees("The Fights of turn 1")


@pytest.mark.parametrize(
    ("foe", "to_wound", "is_asked"),
    [(GOBLIN, 3, True), (GOBLIN, 2, False), ("moria-goblin-captain", 2, True)],
)
def test_it_keeps_the_might_that_a_mere_warrior_is_not_worth(
    table, user, sit, foe, to_wound, is_asked
):
    table.place(foe, touching=table.place(HERO, (10, 8), attacks=1), attacks=1)
    pair_off(table, 12)
    person = sit("fight-order")
    script(table, 6, 1, to_wound, *A_KILL, 6, 1)
    user.key("A")
    person.wait()

    assert (table.decision.kind == "might") == is_asked


@pytest.mark.parametrize(("wounds", "is_asked"), [(2, True), (1, False)])
def test_it_trusts_to_fate_for_a_last_wound(table, user, sit, wounds, is_asked):
    hero = table.place(HERO, (10, 8), attacks=1, might=0, fate=1, wounds=wounds)
    table.place(GOBLIN, touching=hero)
    pair_off(table, 12)
    person = sit("fight-order")
    script(table, 1, 6, 6, 6, *A_KILL, 6, 1)
    user.key("A")
    person.wait()

    assert (table.decision.kind == "fate") == is_asked and hero.on_table


def test_the_duel_panel_shows_a_spear_and_shielding(table, user, sit):
    man = table.place(HERO, (10, 12), gear=["shield"], shielding=True)
    goblin = table.place(GOBLIN, touching=man)
    spear = table.place(GOBLIN, touching=goblin, gear=["spear"])
    person = sit("supports")
    assert f"Declare for {spear.name}" in user.app.labels()
    script(table, *[2] * 6, 1, 4)
    user.key("Space")
    person.wait()

    assert user.sees("Shielding") and user.sees("+1 spear") and user.sees("6 dice")
    theirs = person.scene.duel.corners[1]
    assert theirs.owners == [goblin.id, spear.id] and theirs.best == 4


def test_the_duel_panel_shows_a_die_that_is_rolled_again(table, user, sit):
    pair_off(table, 12, rules=["lord-of-the-west"])
    pair_off(table, 20)
    person = sit("fight-order")
    script(table, 4, 2, 6)
    user.key("Space")
    person.wait()

    assert person.scene.duel.corners[1].tray.faces == (6,) and user.sees("was 2")


@pytest.mark.parametrize("attack", ["Rend", "Hurl"])
def test_any_brutal_power_attack_can_be_chosen_and_is_shown(table, user, sit, attack):
    troll = table.place("cave-troll", (12, 12))
    gap = 7.5 / 25.4
    men = [table.place(MAN, touching=troll, side=side, gap=gap) for side in (EAST, NORTH)]
    pair_off(table, 3)
    pair_off(table, 21)
    person = sit("brutal", dice=[1, 1, 6, 6, 6])
    script(table, *[1] * 12)
    if person.hand.armed is None or person.hand.armed.label != attack:
        user.click(attack)
    person.click(men[1])
    person.wait()
    while table.decision.kind == "back-away":
        user.key("Space")
        person.wait()

    assert table.events("brutal", attack=attack.lower(), target=men[1].id)
    assert attack in user.app.texts()


def test_a_crowd_of_warriors_wears_no_badges_but_each_can_change_stance(table, user, sit):
    goblins = []
    for y in (6, 10, 14):
        man = table.place(MAN, (10, y))
        goblins += [
            table.place(GOBLIN, touching=man, side=s, gear=["shield"]) for s in (EAST, WEST)
        ]
    person = sit("declare")
    assert not any(label.startswith("Declare for") for label in user.app.labels())

    person.click(goblins[0])
    user.click("Shielding")
    assert goblins[0].state.shielding
