"""Each lesson, taken as the coach says and in every other way."""

import shutil
from random import Random

import pytest
from pygame.mask import from_threshold

from game import catalogue
from game.core.errors import BadFile
from game.ui.battle.layout import Layout
from game.ui.kit.gestures import MIDDLE
from game.ui.kit.theme import PAPER
from game.ui.learn.lesson import FOLDER, Lesson, lessons
from game.ui.learn.note import BUTTONS, LINES, SEAL
from game.ui.learn.topics import ASKED, RULES
from tests.ui.learn.pupil import Pupil, Typist

FIRST, *SHORT = LESSONS = list(lessons())
WORDS_A_MINUTE, SECONDS_AN_ACT = 180, 4


def long(*values):
    return pytest.param(*values, marks=pytest.mark.long)


def assert_it_was_taught(pupil, lesson, players):
    script, said = lessons()[lesson].script, {note.says for note in pupil.notes}
    assert pupil.user.sees(script.closing) and pupil.app.settings.lessons_done == [lesson]
    assert {step.say for step in script.steps if players == 2 or step.side == "good"} <= said
    assert {RULES[topic][1] for topic in script.teaches if topic != "move"} <= said


@pytest.mark.parametrize(
    ("lesson", "players"),
    [(FIRST, 1), long(FIRST, 2), *(long(each, n) for each in SHORT for n in (1, 2))],
)
def test_following_the_coach_with_the_mouse_meets_every_step(user, lesson, players):
    pupil = Pupil.taking(user, lesson, players)
    pupil.follow()
    assert_it_was_taught(pupil, lesson, players)
    assert lesson != FIRST or pupil.scene.note.title == "The battle is over"
    assert not pupil.app.settings.tips_seen and not user.sees("No more tips")


@pytest.mark.parametrize("lesson", [each if each == "shooting" else long(each) for each in LESSONS])
def test_following_the_coach_with_the_keys_meets_every_step(user, lesson):
    pupil = Typist.taking(user, lesson, 2)
    pupil.follow()
    assert_it_was_taught(pupil, lesson, 2)


@pytest.mark.long
@pytest.mark.parametrize("players", [1, 2])
def test_the_guided_battle_takes_about_ten_minutes(user, players):
    pupil, watched = Pupil.taking(user, FIRST, players), 0.0
    while not pupil.is_finished:
        pupil.wait()
        pupil.obey()
        began = user.app.time
        while user.app.scene is pupil.scene and not (pupil.scene.is_waiting or pupil.scene.cue):
            user.wait(0.1)
        watched += user.app.time - began
        user.app.draw()
    texts = {text for note in pupil.notes for text in (note.says, note.order)}
    words = sum(len(text.split()) for text in texts)
    minutes = (watched + pupil.acts * SECONDS_AN_ACT) / 60 + words / WORDS_A_MINUTE
    print(
        f"{pupil.acts} clicks, {words} words, {watched:.0f} s of animation: {minutes:.1f} minutes"
    )
    assert 6 < minutes < 13


def misbehave(pupil, rng):
    """Any answer that the rules allow, an undo, or a stray click."""
    scene, user = pupil.scene, pupil.user
    if pupil.app.scene is not scene or not scene.asking:
        return pupil.obey()
    decision, whim = scene.asking.decision, rng.random()
    if whim < 0.15:
        user.key("Z")
    elif whim < 0.35:
        table = scene.camera.layout.clear.inflate(-200, -100)
        user.click((rng.uniform(table.left, table.right), rng.uniform(table.top, table.bottom)))
    else:
        scene.asking.give(
            decision.passive if decision.passive and whim < 0.5 else decision.sample(rng)
        )
        user.wait(0)


@pytest.mark.parametrize(
    ("lesson", "seed"),
    [("heroes", 0), *(long(each, seed) for each in LESSONS for seed in range(1, 5))],
)
def test_the_coach_can_be_followed_to_an_end_after_any_mischief(user, lesson, seed):
    pupil, rng = Pupil.taking(user, lesson, 1 + seed % 2), Random(seed)
    for _ in range(30):
        pupil.wait()
        if not pupil.is_finished:
            misbehave(pupil, rng) if rng.random() < 0.7 else pupil.obey()
    pupil.follow()
    is_taught = pupil.scene.taught == set(pupil.scene.lesson.script.teaches)
    assert pupil.app.settings.lessons_done == [lesson] * is_taught
    assert ("Try again" in pupil.app.labels()) != is_taught


def test_a_lesson_in_which_nothing_is_done_ends_by_saying_what_was_missed(user):
    pupil = Pupil.taking(user, "shooting", 2)
    while not pupil.is_finished:
        if asking := pupil.scene.asking:
            asking.give(asking.decision.passive)
        user.key("Space")
        pupil.wait()
    assert user.sees("before it could show you: To Hit") and not user.app.settings.lessons_done
    user.click("Try again")
    assert pupil.scene.field.state.turn == 1 and "Begin" in user.app.labels()


def at_the_first_move(user):
    pupil = Pupil.taking(user, FIRST)
    pupil.follow(until=lambda: user.sees("Move Ceorl to the marked spot."))
    return pupil


def test_a_wrong_move_is_let_pass_and_undo_brings_the_step_back(user):
    pupil = at_the_first_move(user)
    pupil.choose((8, 12))
    pupil.wait()
    assert user.sees("Select Hild.") and user.sees("Choose a model to move")
    user.click("Undo")
    pupil.wait()
    assert user.sees("Good goes first.") and not pupil.scene.taught


def test_nothing_happens_while_a_new_rule_is_being_read(user):
    pupil = Pupil.taking(user, "magic")
    pupil.follow(until=lambda: user.sees("Gandalf casts Sorcerous Blast on Snaga: rolled 2 and 5"))
    user.settle(tick=1)
    user.wait(60)
    assert pupil.scene.field["snaga"].on_table and not user.app.busy
    user.click("Go on")
    user.settle(tick=0.5)
    assert not pupil.scene.field["snaga"].on_table


@pytest.mark.parametrize("size", [(1280, 960), long((3440, 1440))])
def test_the_note_covers_nothing_and_the_arrow_leads_to_a_spot_out_of_view(start, size):
    user = start(size)
    user.app.settings.text_size = 1.25
    scene = at_the_first_move(user).scene
    layout = scene.camera.layout
    assert scene.strip.collidelist([layout.table, layout.prompt, layout.column]) == -1
    for _ in range(5):
        user.click("Zoom in")
    user.drag(layout.clear.center, layout.clear.midleft, (0, layout.clear.centery), button=MIDDLE)
    while scene.camera.sees(scene.cue.spot):
        user.drag(layout.clear.center, layout.clear.midbottom, button=MIDDLE)
    x, y = scene.camera.to_screen(scene.cue.spot)
    room = user.app.ui.inset(layout.clear, 16)
    tip = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
    around = room.move_to(size=user.app.ui.at(140, 140), center=tip).clip(layout.clear)
    assert from_threshold(user.app.surface.subsurface(around), PAPER, (12, 12, 12)).count() > 200


def test_everything_that_the_coach_says_fits_in_two_lines_beside_a_duel(user):
    ui, scripts = user.app.ui, [each.script for each in lessons().values()]
    width = Layout.of(ui, 0, duelling=True).clear.width - ui.px(SEAL + BUTTONS + 50)
    texts = [text for each in scripts for text in (each.opening, *(s.say for s in each.steps))]
    texts += [step.first for each in scripts for step in each.steps]
    texts += [*ASKED.values(), *(rule for _, rule in RULES.values())]
    assert [
        text for text in texts if ui.paragraph_height(text, width, size=21) > ui.px(LINES)
    ] == []


def test_lessons_are_not_listed_or_saved(user, home):
    pupil = at_the_first_move(user)
    pupil.obey()
    assert not list(home.glob("saves/*")) and not set(LESSONS) & set(catalogue.ids())


def test_a_step_that_names_nobody_is_refused_with_its_line(tmp_path):
    path = shutil.copytree(FOLDER, tmp_path / "lessons") / "ring.yaml"
    path.write_text(path.read_text().replace("model: wraith", "model: sauron", 1))
    with pytest.raises(BadFile, match=r"ring.yaml:\d+.*has no 'sauron'"):
        Lesson(path)


def test_the_model_that_the_coach_speaks_of_is_named_even_in_a_crowd(user):
    pupil = Pupil.taking(user, FIRST)
    pupil.follow(until=lambda: user.sees("Charge Snaga with Ceorl."))
    assert pupil.scene.field["snaga"] in pupil.scene.table.names.tags


def test_the_hatched_ring_is_spoken_of_only_once_it_is_drawn(user):
    pupil = Pupil.taking(user, FIRST)
    pupil.follow(until=lambda: user.sees("hatched ring"))
    assert pupil.notes[-1].order == "Select Ceorl."
    assert any(patch.hatched for patch in pupil.scene.asking.hand.steering.patches)


def test_the_coach_keeps_up_with_the_fights_and_says_why_a_side_has_no_move(user):
    pupil = Pupil.taking(user, FIRST, 2)
    pupil.follow(until=lambda: pupil.scene.note.order == "Ceorl charges Snaga.")
    assert pupil.scene.field["snaga"] in pupil.scene.table.names.tags
    pupil.follow(until=lambda: user.sees("Press “Hild against Lagduf”."))
    pupil.obey()
    user.wait(0.3)
    user.wait(0.3)
    assert (pupil.scene.note.title, pupil.scene.note.order) == ("The Duel", "")
    pupil.follow(until=lambda: pupil.scene.field.state.turn == 3)
    for model, foe in ("ceorl", "radbug"), ("hild", "lagduf"), ("wulf", "muzgash"):
        for each in model, foe:
            pupil.choose(pupil.scene.field[each].at)
            pupil.wait()
    assert user.sees("Every enemy is pinned") and user.sees("Press “End moves”.")


def test_ending_the_moves_as_the_coach_says_needs_no_confirming(user):
    pupil = Pupil.taking(user, "magic")
    pupil.follow(until=lambda: user.sees("Press “End moves”."))
    assert user.sees("Still to move: Gandalf.")
    user.click("End moves")
    assert "Go back" not in user.app.labels() and not user.sees("Still to move: Gandalf.")


def test_a_number_presses_a_button_above_the_prompt_straight_after_the_mouse(user):
    pupil = Pupil.taking(user, "magic")
    pupil.follow(until=lambda: user.sees("Press “Sorcerous Blast”."))
    user.key("3")
    pupil.wait()
    assert user.sees("Aim at Snaga.")


@pytest.mark.parametrize("lesson", [FIRST, *map(long, SHORT)])
def test_the_arrow_covers_no_name_and_everybody_spoken_of_has_one(user, lesson):
    pupil, pointed = Pupil.taking(user, lesson), []

    def look():
        if user.app.scene is (scene := pupil.scene):
            tags, arrow = scene.table.names.tags, scene.table.reserved
            pointed.extend(arrow)
            assert all(tag.collidelist(arrow) < 0 for tag in tags.values())
            models = (m for m in scene.field.models if scene.camera.sees(m.at, 0.5))
            assert all(m in tags for m in models if m.name in scene.note.says + scene.note.order)

    pupil.follow(until=look)
    assert pointed
