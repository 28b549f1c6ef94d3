"""What the battle window shows, and the tools that change nothing."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game import catalogue
from game.ai.batch import play_out
from tests.ui.battle.person import Person

ARAGORN, MAN, ORC = "aragorn-strider", "ranger-of-gondor", "orc-warrior"


def script(table, *dice):
    table.game.state.dice = replace(table.game.state.dice, script=dice)


def test_the_ruler_measures_from_base_to_base(user, table, sit):
    man, orc = table.place(MAN, (10, 12)), table.place(ORC, (15, 12))
    person = sit()
    user.click("Ruler")
    person.click(man)
    person.click(orc)

    assert user.sees('4.02"') and man.at == (10, 12)


def test_an_enemys_reach_and_sight_can_be_shown(user, table, sit):
    table.terrain("pillar", circle={"at": [13, 12], "radius": 1})
    man, orc = table.place(MAN, (10, 12)), table.place(ORC, (16, 12))
    person = sit()
    user.click(person.pixel(orc.at), pygame.BUTTON_RIGHT)

    survey = person.scene.pointing.survey()
    assert survey.model.id == orc.id and not survey.sights[0].visible
    assert survey.unseen.shape.contains(man.base.core)


def test_a_shot_shows_its_odds_and_its_line_opens_to_the_dice(user, table, sit):
    table.place(MAN, (10, 12))
    orc = table.place(ORC, (16, 12))
    person = sit("shoot")
    person.hover(orc)
    assert user.sees("22%")  # hits on 3+; Strength 2 wounds Defence 4 on 5+

    script(table, 5, 2, 6, 1)
    person.click(orc)
    person.wait()
    line = next(event for event in person.scene.chronicle.lines if event.details)
    user.click(line.text)
    assert line.details and all(map(user.sees, line.details))


def test_a_spell_is_aimed_and_paid_for(user, table, sit):
    table.priority = "evil"
    man, wraith = table.place(MAN, (10, 12)), table.place("ringwraith", (16, 12))
    person = sit()
    person.select(wraith)
    user.click("Transfix")
    person.hover(man)
    assert user.sees("%")

    will = wraith.state.will
    person.click(man)
    person.wait()
    script(table, 1, 6)
    user.click("2")
    user.click("Spend 2 Will")
    person.wait()
    assert wraith.state.will == will - 2 and man.is_helpless


def test_a_second_skip_does_not_spend_might(user, table, sit):
    aragorn = table.place(ARAGORN, (10, 12))
    table.place(ORC, touching=aragorn)
    person = sit("declare")
    while person.match.game.state.phase != "fight":
        person.press("Continue" if "Continue" in user.app.labels() else "End moves")
        person.wait()
    script(table, 1, 1, 3, 4)
    user.click("Continue")
    user.key("Space")
    user.key("Space")
    user.settle()

    assert person.match.decision.kind == "might"
    assert user.sees("The Duel") and user.sees("Odds before the roll")
    user.click("Don't ask again this turn")
    assert table.events("duel")[-1]["winner"] == "evil"


def test_both_players_share_one_continue(user, table, sit):
    table.place(ARAGORN, (10, 12))
    captain = table.place("orc-captain", (14, 12))
    person = sit("declare")
    assert user.sees("Both")
    assert sum(label.startswith("Declare for") for label in user.app.labels()) == 2

    user.click("Continue")
    assert person.match.decision.kind == "move" and captain.state.might == 2


def test_a_number_explains_itself_and_follows_the_game(user):
    person = Person.at(user, catalogue.new_match("weathertop", 1))
    user.hover("Find Frodo", rest=True)
    assert user.sees("Frodo Baggins") and user.sees("Fate")

    user.click("Accept")
    person.wait()
    user.click("Accept")
    person.wait()
    assert user.sees("Turn 1") and not user.sees("Deployment")


def test_a_tip_comes_once(user):
    for times in (1, 0):
        person = Person.at(user, catalogue.new_match("weathertop", 1))
        user.app.settings.tips = True
        user.click("Accept")
        person.wait()
        assert user.app.labels().count("Got it") == times


def test_one_key_fits_the_board(user):
    camera = Person.at(user, catalogue.new_match("buckleberry-ferry", 1)).scene.camera
    user.key("F")
    user.settle()

    assert camera.sees((0, 0)) and camera.sees((48, 48))


def test_a_kept_panel_looks_as_it_would_if_drawn_afresh(user):
    person = Person.at(user, catalogue.new_match("weathertop", 2))
    for _ in range(8):
        person.give(person.match.decision.suggestion)
        person.wait()
        user.hover((0, 0))
        kept = pygame.surfarray.array3d(user.app.surface), user.app.labels(), user.app.texts()
        user.app.ui.begin(user.app.surface, user.app.time)  # an empty frame forgets them all
        user.app.draw()
        fresh = pygame.surfarray.array3d(user.app.surface), user.app.labels(), user.app.texts()
        assert kept[1:] == fresh[1:]
        layout, changed = person.scene.camera.layout, abs(kept[0].astype(int) - fresh[0]) > 2
        assert not changed[layout.column.x :].any() and not changed[:, : layout.strip.bottom].any()


@pytest.mark.parametrize("game_id", catalogue.ids())
def test_every_button_fits_the_smallest_window(user, game_id):
    match = catalogue.new_match(game_id, 1)
    play_out(match, 1, max_turns=1)
    person = Person.at(user, match)
    while person.match.decision.kind != "move":
        person.give(person.match.decision.suggestion)
        person.wait()
    for _ in person.hand.able:
        user.key("Tab")
        buttons = [*person.scene.asking.row_buttons(), *person.scene.asking.prompt_buttons()]
        rects = [user.app.find(button.label) for button in buttons]
        assert all(user.app.surface.get_rect().contains(rect) for rect in rects)
        assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
