"""What moves by itself at a location is seen to move."""

import pytest

from tests.ui.battle.person import script

MAN, ORC = "warrior-of-rohan", "orc-warrior"


def watch(person, look):
    """What is seen in each frame, until there is something to answer."""
    seen = []
    while person.app.busy:
        person.app.step(0.05)
        seen.append(look(person.scene.playback))
    return seen


def test_a_floe_drifts_by_degrees_to_where_the_rules_put_it(table, sit):
    table.terrain("lake", rect=[6, 0, 24, 24])
    table.terrain("ice-floe", id="floe", rect=[10, 10, 12, 12])
    table.rule("ice-floes")
    table.place(MAN, (3, 3))
    person = sit(dice=[6, 1, 1, 1])
    script(table, 6, 1, 2, 6)  # Priority, then east by three inches
    while person.match.game.state.turn == 1:
        person.match.answer(person.match.decision.passive or person.match.decision.suggestion)

    eastings = watch(person, lambda playback: round(playback.terrain["floe"].centre[0], 2))

    assert eastings == sorted(eastings) and len(set(eastings)) > 5
    assert eastings[-1] == pytest.approx(14)


def test_a_kicked_barrel_is_seen_to_roll(table, sit):
    table.terrain("barrel", circle={"at": [6, 12], "radius": 0.4})
    table.rule("barrels", models=["good", "evil"])
    man, orc = table.place(MAN, (6, 12)), table.place(ORC, (14, 12))
    person = sit()
    table.do(f"lift:{man.id}:object-1").do("kick", man, orc.id, dice=[3])

    assert watch(person, lambda playback: playback.rolling).count("object-1") > 5


def test_the_prompt_bar_says_when_the_neutral_creatures_move(table, sit, user):
    table.terrain("wood", rect=[10, 10, 14, 14])
    table.rule("spider-infested-forest")
    table.place(MAN, (1, 1))
    person = sit()
    script(table, *[1] * 12)
    while person.match.game.state.turn == 1:
        person.match.answer(person.match.decision.passive or person.match.decision.suggestion)

    assert any(watch(person, lambda _: user.sees("CREATURES") or user.sees("Creatures")))
