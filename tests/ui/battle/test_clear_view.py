"""Nothing that the window draws hides a model, a number or a line that has to be read."""

from itertools import product
from unittest.mock import patch

import pytest
from pygame import Rect, Vector2
from pygame.mask import from_surface, from_threshold
from pygame.transform import average_color

from game import catalogue
from game.battle.ground import board_of
from game.battle.magic.powers import Transfixed
from game.ui.battle import pieces
from game.ui.battle.badges import SIZE as BADGE
from game.ui.battle.dodging import Corners
from game.ui.battle.guises import guise_of
from game.ui.battle.scenery import Halos
from game.ui.kit.theme import TEXT
from game.ui.kit.wargear import wargear
from tests.sampling import sampled
from tests.ui.battle.person import Person, script
from tests.ui.fitting import Survey

RESOLVE = "Resolve the remaining fights"
LARGEST = 1.25
SIDES = "good", "evil"


def tokens_of(scene):
    return [scene.camera.room_for(model, model.at) for model in scene.field.models]


def tag_saying(user, words):
    """Where it is drawn."""
    draw, places = user.app.ui.tag, {}

    def noting(said, *how, **more):
        places[said] = draw(said, *how, **more)
        return places[said]

    with patch.object(user.app.ui, "tag", noting):
        user.app.draw()
    return next(place for said, place in places.items() if words in said)


# The row above the prompt, and the tags of a move


@pytest.mark.parametrize("game_id", sampled(catalogue.battle_ids(), "shelobs-lair"))
def test_a_battle_opens_with_nobody_against_the_prompt(user, game_id):
    scene = Person.at(user, catalogue.new_match(game_id, 1)).scene
    layout, tokens = scene.camera.layout, tokens_of(scene)
    is_all_in_view = all(layout.clear.collidepoint(token.center) for token in tokens)
    assert not is_all_in_view or layout.buttons[2].collidelist(tokens) < 0


@pytest.mark.parametrize("north", [8, 16, 21])
def test_the_row_covers_no_fight_at_the_foot_of_the_board(user, table, sit, north):
    table.board["size"] = [48, 48]
    for at in (6, 0.6), (9, north):
        table.place("moria-goblin-warrior", touching=table.place("gimli", at))
    scene = sit("fight-order").scene
    assert RESOLVE in user.app.labels()
    assert all(scene.camera.sees(model.at, 0.5) for model in scene.field.models)
    assert scene.camera.layout.buttons[2].collidelist(tokens_of(scene)) < 0


def test_nor_one_that_the_last_fight_has_left_under_it(user, table, sit):
    table.board["size"] = [48, 48]
    for at in (20, 24), (23, 24), (17, 21):
        table.place("moria-goblin-warrior", touching=table.place("gimli", at, might=0))
    person = sit("fight-order")
    script(table, *[1] * 30)
    scene, camera = person.scene, person.scene.camera
    waiting = next(model for model in scene.field.models if model.at == (17, 21))
    camera.pan(*Vector2(user.app.find(RESOLVE).center) - camera.to_screen(waiting.at))
    user.wait(0.1)
    user.key("Space")
    while person.match.decision.kind != "fight-order":  # as a computer answers for the loser
        person.match.answer(person.match.decision.suggestion)
    person.wait()
    assert len(table.events("duel")) == 1
    assert not user.app.find(RESOLVE).colliderect(camera.room_for(waiting, waiting.at))


@pytest.mark.parametrize("bearing", sampled(range(0, 360, 45), 45, 90, 270))
@pytest.mark.parametrize("gap", [1.1, 2.5])
def test_the_inches_of_a_charge_cover_neither_model_nor_the_odds(user, table, sit, bearing, gap):
    man = table.place("warrior-of-minas-tirith", (12, 12))
    foe = table.place("moria-goblin-warrior", touching=man, side=bearing, gap=gap)
    person = sit()
    person.hover(foe)
    tag = tag_saying(user, '" of 6"')
    (odds,) = (line.box for line in Survey(user.app).lines if "to win the Duel" in line.name)
    tokens = [person.scene.camera.room_for(person[m], m.at).scale_by(0.7) for m in (man, foe)]
    assert tag.collidelist([odds, *tokens]) < 0


# A packed block


def ink_of(stamps, at):
    """The pixels that are solidly covered."""
    pixels = set()
    for picture, dx, dy in stamps:
        mask, x, y = from_surface(picture), round(at[0]) + dx, round(at[1]) + dy
        cells = product(*map(range, mask.get_size()))
        pixels |= {(x + i, y + j) for i, j in cells if mask.get_at((i, j))}
    return pixels


@pytest.mark.parametrize("zoom", [45, 62, 100])
def test_a_shield_meets_no_number_from_whichever_side_a_neighbour_touches(user, table, sit, zoom):
    man, _ = (table.place("warrior-of-minas-tirith", (x, 12), gear=["shield"]) for x in (9, 12))
    person = sit()
    ui, camera, guise = user.app.ui, person.scene.camera, guise_of(person[man])
    camera.zoom = zoom
    assert guise.number and guise.look.wargear == ("shield",)
    number = ink_of(pieces.mark_stamps(ui, camera, guise), (0, 0))
    for turn in range(0, 360, 15):
        beside = Vector2(2 * man.base.radius * camera.ppi, 0).rotate(turn)
        shared = number & ink_of(pieces.wargear_stamps(ui, camera, guise.look), beside)
        assert len(shared) <= len(number) / 25, turn  # their outlines may touch


def test_a_heros_gold_badge_covers_no_neighbours_number(user, table, sit):
    table.priority = "evil"
    hero = table.place("gimli", (12, 12))
    men = [table.place("warrior-of-minas-tirith", touching=hero, side=n) for n in (0, 90, 180)]
    table.place("moria-goblin-warrior", (18, 12))
    person = sit("declare")
    ui, camera = user.app.ui, person.scene.camera
    centre = Vector2(user.app.find("Declare for Gimli").center)
    for man in men:
        (number, offset, _), *_ = pieces.mark_stamps(ui, camera, guise_of(person[man]))
        apart = centre.distance_to(Vector2(offset) + camera.to_screen(man.at))
        assert apart >= (number.width + ui.px(BADGE)) / 2 - 1


# Tips and the line of keys


def show_a_tip(user, scene):
    user.app.settings.tips = True
    scene.tips.mention("duel")
    user.wait(0.1)


def test_a_tip_finds_room_between_models_in_every_corner(user, table, sit):
    user.app.settings.text_size = LARGEST
    for at in product((5, 19), (8.5, 15.5)):
        table.place("warrior-of-minas-tirith", at)
    scene = sit().scene
    show_a_tip(user, scene)
    assert (
        user.sees("Each model rolls a die") and scene.tips.place.collidelist(tokens_of(scene)) < 0
    )


def test_a_tip_with_no_room_is_a_button_that_opens_it(user, table, sit):
    user.app.settings.text_size = LARGEST
    for at in product((6, 10, 14, 18), (9, 12, 15)):
        table.place("warrior-of-minas-tirith", at)
    scene = sit().scene
    show_a_tip(user, scene)
    assert not user.sees("Each model rolls a die")
    assert user.app.find("Tip: The Duel").collidelist(tokens_of(scene)) < 0
    user.click("Tip: The Duel")
    assert user.sees("Each model rolls a die")
    user.click("Got it")
    assert not user.sees("The Duel")


@pytest.mark.parametrize("size", [1, LARGEST])
def test_the_line_of_keys_is_under_the_prompt_and_not_on_it(user, table, sit, size):
    user.app.settings.text_size = size
    table.place("gimli", (12, 12))
    scene = sit().scene
    user.key("Tab")
    assert tag_saying(user, "Arrows").top >= scene.camera.layout.prompt.bottom


# Name tags and badges


def is_tied_plainly(ui, scene, model):
    """Its tag is nearer to it than to anyone else, or stands well away from them all."""
    camera, tag = scene.camera, scene.table.names.tags[model]

    def gap(other):
        centre = Vector2(camera.to_screen(other.at))
        return centre.distance_to(Rect(centre, (0, 0)).clamp(tag).topleft)

    others = [each for each in scene.field.models if each is not model]
    aloof = model.base.radius * camera.ppi + ui.px(8)
    return min(map(gap, others)) > min(gap(model), aloof)


@pytest.mark.parametrize("zoom", [30, 45, 62])
def test_a_hero_in_a_block_is_tied_to_its_name_over_its_neighbours(user, table, sit, zoom):
    hero = table.place("gimli", (12, 12))
    for side in range(0, 360, 60):
        table.place("warrior-of-minas-tirith", touching=hero, side=side, gap=0.01)
    person = sit()
    person.scene.camera.zoom = zoom
    user.settle()
    user.wait(0.1)
    assert is_tied_plainly(user.app.ui, person.scene, person[hero])
    camera, tag = person.scene.camera, person.scene.table.names.tags[person[hero]]
    centre = Vector2(camera.to_screen(hero.at))
    end = Rect(centre, (0, 0)).clamp(user.app.ui.inset(tag, 8)).topleft
    for inches in 0.7, 0.9, 1.1, 1.3:  # these lie on a neighbour's base
        spot = Rect(0, 0, 5, 5).move_to(center=centre.move_towards(end, inches * camera.ppi))
        assert from_threshold(user.app.surface.subsurface(spot), TEXT, (30, 30, 30)).count()


@pytest.mark.parametrize("side", sampled(range(0, 360, 15), 90, 135, 180))
def test_a_conditions_badge_keeps_off_a_neighbours_number(user, table, sit, side):
    sleeper = table.place("gimli", (12, 12))
    table.afflict(sleeper, Transfixed)
    man = table.place("warrior-of-minas-tirith", touching=sleeper, side=side)
    table.place("warrior-of-minas-tirith", (18, 12))
    scene = sit().scene
    ui, camera = user.app.ui, scene.camera
    marks = {
        model.id: ink_of(pieces.mark_stamps(ui, camera, guise), camera.to_screen(at))
        for model, guise, at in scene.table.standings({})
    }
    assert marks[sleeper.id] and len(marks[sleeper.id] & marks[man.id]) <= len(marks[man.id]) / 25


def test_a_banner_is_in_the_colour_of_its_side():
    good, evil = (
        average_color(wargear("banner", side, 100), consider_alpha=True) for side in SIDES
    )
    assert good[2] > evil[2] and evil[0] > good[0]


def test_a_halo_stays_round_its_fight_until_the_loser_has_backed_away(user, table, sit):
    goblin = table.place("moria-goblin-warrior", touching=table.place("gimli", (12, 12), might=0))
    person = sit("declare")
    was, playback = person[goblin].at, person.scene.playback
    script(table, 6, 6, *[1] * 12)
    while not table.events("moved"):
        person.match.answer(person.match.decision.suggestion)
    person.scene.resume()
    while not (playback.beat and playback.beat.walks):
        assert not playback.is_idle
        user.wait(0.05)
    assert person[goblin].at != was
    assert [was in places for places in Halos().of(playback.field, playback.beat.walks)] == [True]


def test_the_dice_tray_keeps_off_the_model_that_is_shot_at(user, table, sit):
    archer, goblin = (
        table.place("legolas-greenleaf", (19, 10)),
        table.place("moria-goblin-warrior", (6, 15)),
    )
    person = sit("shoot")
    scene, camera = person.scene, person.scene.camera
    script(table, 6, *[1] * 6)
    person.select(archer)
    person.click(goblin)
    while not (scene.dice.outcome and scene.camera.goal is None):
        user.wait(0.05)
    camera.pan(*Vector2(camera.layout.clear.topleft) + Vector2(90) - camera.to_screen(goblin.at))
    (title,) = (line.box for line in Survey(user.app).lines if line.name == scene.dice.title)
    assert user.app.ui.px(400) < Vector2(title.topleft).distance_to(camera.to_screen(goblin.at))


def test_a_name_moves_out_from_under_a_panel(user, table, sit):
    hero = table.place("gimli", (12, 12))
    table.place("moria-goblin-warrior", (20, 12))
    person = sit()
    user.key("H")
    user.wait(0.2)
    scene, camera = person.scene, person.scene.camera
    [hint], tag = scene.table.panels, scene.table.names.tags[person[hero]]
    with patch.object(Corners, "_hides", return_value=[0]):  # the hint stays where it is
        camera.pan(hint.centerx - tag.centerx, hint.top - tag.centery)
        for _ in range(2):  # tags only keep with their tokens while the view moves
            user.wait(0.1)
    assert scene.table.panels == [hint]
    assert not scene.table.names.tags[person[hero]].colliderect(hint)


def test_where_a_model_may_deploy_is_drawn_only_on_the_board(user):
    person = Person.at(user, catalogue.new_match("the-gates-of-moria", 1))
    for _ in range(2):
        assert board_of(person.scene.field.terrain).covers(person.hand.region.shape)
        user.key("Space")
        person.wait()
