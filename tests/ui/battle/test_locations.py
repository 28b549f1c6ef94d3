"""What moves by itself at a location is seen to move."""

from math import dist

from tests.ui.battle.person import Person, script

MAN, ORC = "warrior-of-rohan", "orc-warrior"


def watch(person, look):
    """What is seen in each frame, until the screen has caught up with the game."""
    seen = []
    while not person.scene.playback.is_idle:
        person.app.step(0.05)
        seen.append(look(person.scene.playback))
    return seen


def after_a_turn(user, table):
    table.play(until="move")
    person = Person.at(user, table.game)
    script(table, *[2, 1] * 20)
    match = person.match
    while match.game.state.turn == 1 or match.decision.kind != "move":
        match.answer(match.decision.passive or match.decision.suggestion)
    return person


def test_a_floe_drifts_by_degrees_to_where_the_rules_put_it(table, user):
    table.terrain("lake", rect=[6, 0, 24, 24])
    table.terrain("ice-floe", id="floe", rect=[14, 10, 16, 12])
    table.rule("ice-floes")
    table.place(MAN, (3, 3))
    person = after_a_turn(user, table)
    end = person.match.game.state.terrain["floe"].centre

    to_go = watch(person, lambda playback: round(dist(playback.terrain["floe"].centre, end), 2))

    assert to_go == sorted(to_go, reverse=True) and len(set(to_go)) > 5 and to_go[-1] == 0


def test_a_kicked_barrel_is_seen_to_roll(table, sit):
    table.terrain("barrel", circle={"at": [6, 12], "radius": 0.4})
    table.rule("barrels", models=["good", "evil"])
    man, orc = table.place(MAN, (6, 12)), table.place(ORC, (14, 12))
    person = sit()
    table.do(f"lift:{man.id}:object-1").do("kick", man, orc.id, dice=[3])

    assert watch(person, lambda playback: playback.rolling).count("object-1") > 5


def test_the_prompt_bar_says_when_the_neutral_creatures_move(table, user):
    table.terrain("wood", rect=[10, 10, 14, 14])
    table.rule("spider-infested-forest")
    table.place(MAN, (1, 1))
    person = after_a_turn(user, table)
    person.scene.asking = None  # its question has been answered behind its back

    assert any(watch(person, lambda _: user.sees("CREATURES") or user.sees("Creatures")))


def test_a_company_whose_name_is_too_long_for_the_prompt_bar_goes_by_its_side(table, sit, user):
    table.board["forces"]["good"]["name"] = "The Woodland Wardens of the North"
    table.place(MAN, (1, 1))
    sit()

    texts = user.app.texts()
    assert texts[texts.index("to move") - 1] == "Good"
