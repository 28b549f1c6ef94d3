"""What the battle window shows, and the tools that change nothing."""

from itertools import combinations

import pygame
import pytest
import shapely

from game import catalogue
from game.ai.batch import play_out
from game.battle.water import swim_warning
from game.table.terrain import Going
from game.ui.battle import pieces
from game.ui.battle.effects import SPELL
from tests.sampling import sampled
from tests.ui.battle.person import Person, script

ARAGORN, MAN, ORC = "aragorn-strider", "ranger-of-gondor", "orc-warrior"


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


@pytest.mark.parametrize(
    "game_id", sampled(catalogue.battle_ids(), "weathertop", "the-gates-of-moria")
)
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


def test_ending_the_moves_turns_gold_only_when_everyone_has_moved(table, sit):
    table.place(MAN, (10, 12))
    table.place(ORC, (20, 12))
    person = sit()
    assert person.gold_buttons() == []

    person.click((10, 19))
    person.wait()
    assert person.gold_buttons() == ["End moves"]


def test_zoomed_out_a_name_is_nearest_its_own_token_or_has_a_clear_line_to_it(user):
    match = catalogue.new_match("weathertop", 1)
    play_out(match, 1, max_turns=1)
    scene = Person.at(user, match).scene
    for _ in range(5):
        user.key("-")

    places = {model: scene.camera.to_screen(model.at) for model in scene.field.models}
    assert {"frodo", "witch-king"} <= {model.id for model in scene.table.names.tags}
    for model, tag in scene.table.names.tags.items():
        end = pygame.Rect(places[model], (0, 0)).clamp(tag).topleft
        tie = shapely.LineString([places[model], end])
        others = (shapely.Point(at) for other, at in places.items() if other is not model)
        assert min(map(tie.distance, others)) > model.base.radius * scene.camera.ppi * 0.6


def test_like_models_wear_their_numbers(user, monkeypatch):
    drawn, numeral = set(), pieces.numeral
    monkeypatch.setattr(pieces, "numeral", lambda n, *look: drawn.add(n) or numeral(n, *look))
    person = Person.at(user, catalogue.new_match("the-old-forest", 1))
    person.scene.fit()
    person.wait()

    assert drawn == {str(n) for n in range(1, 25)}


@pytest.fixture
def casting(user, table, sit):
    """A Ringwraith is asked how much Will to spend. The pointer is still on its target."""
    table.priority = "evil"
    man, wraith = table.place(MAN, (16, 9)), table.place("ringwraith", (10, 12))
    person = sit()
    person.select(wraith)
    user.click("Transfix")
    person.click(man)
    person.wait()
    return person, wraith, man


def test_a_spell_is_joined_to_its_target_while_will_is_chosen(user, casting):
    person, wraith, man = casting
    start, end = (pygame.Vector2(person.scene.camera.to_screen(m.at)) for m in (wraith, man))
    along = [user.app.surface.get_at(start.lerp(end, n / 100)) for n in range(20, 80)]

    assert along.count(pygame.Color(SPELL)) > 10


def test_the_card_is_of_the_model_in_question_until_the_pointer_moves(user, casting):
    person, wraith, man = casting
    assert person.scene.pointing.model_for_the_card().id == wraith.id

    person.hover(man)
    assert person.scene.pointing.model_for_the_card().id == man.id


def test_the_question_moves_out_of_the_way_of_its_models(user, casting):
    person, _, man = casting
    camera, button = person.scene.camera, "Spend 1 Will"
    user.click("1")
    (x, y), there = camera.to_screen(man.at), user.app.find(button)
    camera.pan(there.centerx - x, there.centery - y)
    user.app.draw()

    assert not user.app.find(button).colliderect(there)


def test_a_path_into_deep_water_gives_the_swimmers_own_warning(user, table, sit):
    table.open("buckleberry-ferry")
    river = catalogue.scenario("buckleberry-ferry").terrain.with_going(Going.DEEP_WATER)[0]
    bank = shapely.LineString([(0, 12), (48, 12)]).intersection(river.polygon).bounds[0]
    sam = table.put("sam", (bank - 1.5, 12))
    person = sit()
    person.hover((bank + 1, 12))

    assert "Courage" in swim_warning(person[sam]) and user.sees(swim_warning(person[sam]))


def test_the_duel_panel_does_not_hide_those_who_fight(user, table, sit):
    aragorn = table.place(ARAGORN, (20, 12))
    orc = table.place(ORC, touching=aragorn)
    table.place(MAN, (2, 12))
    person = sit("declare")
    while person.match.game.state.phase != "fight":
        person.press("Continue" if "Continue" in user.app.labels() else "End moves")
        person.wait()
    camera = person.scene.camera
    camera.pan(camera.layout.clear.right - 40 - camera.to_screen(orc.at)[0], 0)
    script(table, 1, 1, 3, 4)
    user.click("Continue")
    person.wait()

    assert user.sees("The Duel") and camera.sees(aragorn.at, 0.5) and camera.sees(orc.at, 0.5)
