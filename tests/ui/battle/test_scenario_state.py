"""What a scenario's rules put on the table can be seen, and pointed at."""

from math import dist

import pygame
import pytest
import shapely

from game import catalogue
from game.battle.magic.paralysis import Paralysed
from game.battle.rule import RULES
from game.core.match import Seat
from game.ui.battle import pieces
from game.ui.battle.panels.top_bar import farewell_of
from game.ui.battle.symbols import BADGES
from game.ui.battle.veil import Veil
from game.ui.kit import theme
from game.ui.kit.icons import icon_names
from tests.ui.battle.person import Person, script

MAN, ORC = "ranger-of-gondor", "orc-warrior"


def test_every_badge_that_a_rule_gives_has_a_picture():
    given = {rule.badge for rule in RULES.values() if rule.badge} - {"ablaze", "fiery"}

    assert given <= BADGES.keys() and set(BADGES.values()) <= icon_names()


def test_a_riders_card_names_the_mount_and_passenger_and_each_has_its_own(user, table, sit):
    table.open("flight-to-the-ford")
    arwen = table.put("arwen", (20, 24))
    person = sit()
    assert user.sees("Mount: Asfaloth") and user.sees("Passenger: Frodo")
    assert user.sees("Arwen with Frodo")

    person.hover("frodo")
    assert user.sees("Behind Arwen")
    person.hover(arwen.mount)
    assert user.sees("Ridden by Arwen")


@pytest.fixture
def arwen_has_lost_a_duel(table, sit):
    table.open("flight-to-the-ford")
    table.put("arwen", (20, 24))
    table.put("witch-king", (20 + 40 / 25.4, 24))
    table.lose("sam", "merry", "pippin", "aragorn")
    person = sit("strike", dice=[1, 6])
    script(table, 1, 1, 1)
    return person


@pytest.mark.parametrize("part", ["mount", "passenger"])
def test_a_mount_or_passenger_is_picked_by_clicking_its_token(table, arwen_has_lost_a_duel, part):
    target = getattr(arwen_has_lost_a_duel["arwen"], part)
    arwen_has_lost_a_duel.click(target)

    assert arwen_has_lost_a_duel.match.answers[0].value == target.id


def test_or_by_a_button(user, arwen_has_lost_a_duel):
    user.click("Choose Asfaloth")

    assert arwen_has_lost_a_duel.match.answers[0].value == arwen_has_lost_a_duel["arwen"].mount.id


def test_a_roll_to_set_off_is_the_gold_button_and_leads_on_to_the_move(user, table, sit):
    man = table.place(MAN, (10, 12))
    table.place(MAN, (6, 12))
    table.place(ORC, (20, 12))
    table.rule("rolled-move", models="good")
    person = sit()
    person.click(man)
    assert person.gold_buttons() == ['Roll D6" and move'] and "End moves" in user.app.labels()

    person.click((10, 14))
    assert user.sees("first") and man.at == (10, 12)
    script(table, 3)
    user.click('Roll D6" and move')
    person.wait()
    assert user.sees('can go 3". Rolled 3')
    person.click((10, 18))
    assert dist(man.at, (10, 15)) < 0.05


def test_the_prompt_says_whose_hand_moves_a_model_gone_astray(user, table, sit):
    table.place(MAN, (10, 12))
    table.place(MAN, (6, 12))
    table.place(ORC, (20, 12))
    table.rule("straying", models="good", strays_on=[1])
    person = sit()
    script(table, 1)
    user.key("Space")
    person.wait()

    assert user.sees("moves a foe") and user.sees("Evil moves this enemy.")


def test_plunder_is_seen_carried_and_dropped_where_its_player_clicks(user, table, sit):
    table.open("farmer-maggots-crop")
    sam, grip = table.put("sam", (24, 18)), table.put("grip", (28, 18))
    table.put("frodo", (20, 10))
    table.prepare(lambda b: b.scenario.rules[0].create(b, (24, 18), b["sam"]))
    person = sit()
    person.hover(sam)
    assert user.sees("Carrying the plunder") and user.sees("0 of 5 brought in")

    person.select(grip)
    person.click(sam)
    person.wait()
    person.click((23, 17))
    person.wait()
    [thing] = table.battle.state.things.values()
    assert dist(thing.at, (23, 17)) < 0.05 and not thing.bearer
    person.hover(thing.at)
    assert user.sees("The plunder")


def test_five_seats_each_have_a_count_and_none_is_given_priority(user):
    seats = {"frodo": Seat(name="Ann")}
    match = catalogue.new_match("farmer-maggots-crop", 1, seats, variant="five-players")
    while match.game.state.priority != "evil":
        match.answer(match.decision.passive or match.decision.suggestion)
    person = Person.at(user, match)
    person.scene.fit()
    person.wait()

    assert user.sees("Priority: The Hobbits") and not user.sees("Ann has")
    assert user.sees("Frodo 0, Sam 0, Merry 0, Pippin 0") and user.sees("Merry's Stash: 0")


def test_fog_lies_beyond_sight_until_it_lifts(user, table, sit):
    table.place(MAN, (12, 12))
    table.place(ORC, (12, 16))
    table.rule("sight-limit", models="good", reach=2, until_alarm=True)
    person = sit()

    def paleness(point):
        x, y = person.scene.camera.to_screen(point)
        return sum(pygame.transform.average_color(user.app.surface, (x - 5, y - 5, 10, 10)))

    near, far = paleness((13.2, 12)), paleness((17, 12))
    person.scene.field.state.notes["alarm"] = True
    person.scene.field.forget()
    user.app.draw()
    user.wait(3)
    user.app.draw()
    assert paleness((17, 12)) < far - 60 and abs(paleness((13.2, 12)) - near) < 10


def test_a_way_in_is_labelled_and_a_subdue_goal_counts_the_helpless(user, table, sit):
    table.open("fog-on-the-barrow-downs")
    table.put("frodo", (5, 24))
    table.put("merry", (5, 22))
    table.afflict(table.put("sam", (5, 26)), Paralysed)
    sit()
    assert user.sees("Tom and Goldberry to come") and user.sees("1 of 4 helpless")

    user.click("Find Tom")
    assert user.app.texts().count("?") == 6 and not user.sees("Might")


def test_a_flood_sweeps_over_the_river_that_was_there(user, table, sit):
    table.open("flight-to-the-ford")
    table.put("arwen", (45, 24))
    table.put("witch-king", (39, 24))
    table.prepare(lambda battle: battle.note("flood-ready", True))
    playback = sit().scene.playback
    user.click("Loose the flood")
    for _ in range(100):
        if not playback.newly_laid:
            user.wait(0.1)

    assert {piece.kind for piece in playback.newly_laid} == {"rapids", "torrent"}
    assert "ford" in playback.beat.terrain_before and user.sees("The river rises")


def test_fifteen_heroes_fit_the_smallest_window(user):
    layout = Person.at(user, catalogue.new_match("flight-to-the-ford", 1)).scene.camera.layout
    chips = [user.app.find(label) for label in user.app.labels() if label.startswith("Find ")]

    assert len(chips) == 15 and all(map(layout.strip.contains, chips))
    assert all(len(chip.collidelistall(chips)) == 1 for chip in chips)


def test_many_statuses_scroll_and_leave_room_for_the_chronicle(user, table, sit):
    table.place(MAN, (10, 12))
    table.place(ORC, (20, 12))
    for n in range(14):
        table.rule("sight-limit", title=f"Gloom {n}", models="good", reach=9, darkness=True)
    sit()
    assert user.app.find("Chronicle").height > 50 and not user.sees("Gloom 13:")

    user.scroll("Objectives", -4)
    assert user.sees("Gloom 13:")


def test_sheltering_ground_is_outlined(user, table, sit):
    table.place(MAN, (10, 12))
    table.place(ORC, (16, 16))
    table.rule("sanctuary", models="good", zone={"rect": [18, 0, 24, 24]})
    camera = sit().scene.camera
    x, y = map(int, camera.to_screen((18, 14)))

    edge = [user.app.surface.get_at((x + dx, y + dy)) for dx in (-1, 0, 1) for dy in range(30)]
    assert pygame.Color(theme.REACH) in edge


def zoom_out(person):
    person.user.key("F")
    person.scene.camera.arrive()
    person.app.draw()


def test_a_tree_that_is_a_model_has_leaves_beyond_its_base(user, table, sit, monkeypatch):
    table.place(MAN, (10, 12))
    table.place("old-forest-tree", (14, 12))
    spot = sit().scene.camera.to_screen((14, 13.2))
    patch = pygame.Rect(0, 0, 12, 12).move_to(center=spot)
    leafy = pygame.transform.average_color(user.app.surface, patch)

    monkeypatch.setattr(pieces, "draw_canopies", lambda *_: None)
    user.app.scene.camera.pan(1, 0)  # so that the ground is painted again
    user.app.draw()
    assert dist(leafy, pygame.transform.average_color(user.app.surface, patch)) > 20


@pytest.mark.parametrize("game_id", ["the-old-forest", "nazgul-in-bree"])
def test_no_label_of_a_way_in_or_out_lies_under_a_model(user, game_id):
    person = Person.at(user, catalogue.new_match(game_id, 1))
    zoom_out(person)
    view, camera = person.scene.table, person.scene.camera
    spots = [each.at for each in view.standings(person.hand.drafted)]

    assert view.names.labels
    assert not any(
        tag.collidepoint(camera.to_screen(at)) for tag in view.names.labels for at in spots
    )


def test_those_being_placed_are_in_mid_view_and_no_longer_to_come(user):
    match = catalogue.new_match("nazgul-in-bree", 1)
    while match.decision.kind != "arrive":
        match.answer(match.decision.suggestion)
    person = Person.at(user, match)

    assert all(person.scene.camera.sees(at, 4) for at in person.hand.drafted.values())
    assert not user.sees("6 to come")


def test_fog_leaves_the_ground_its_detail(user):
    camera = Person.at(user, catalogue.new_match("fog-on-the-barrow-downs", 1)).scene.camera
    veil, surface, middle = Veil(camera.bounds), user.app.surface, camera.layout.clear.center

    def seen(grey):
        surface.fill([grey] * 3)
        veil.draw(user.app.ui, camera, shapely.box(*camera.bounds))
        return surface.get_at(middle).g

    assert seen(40) > 50 and seen(140) - seen(40) > 90


@pytest.mark.parametrize("flooded", [False, True])
def test_a_captions_note_goes_with_the_terrain_under_it(user, table, sit, flooded):
    table.open("flight-to-the-ford")
    table.put("arwen", (45, 34))
    table.put("witch-king", (33, 34))
    table.prepare(lambda battle: battle.note("flood-ready", True))
    person = sit()
    if flooded:
        user.click("Loose the flood")
        person.wait()
    person.scene.camera.frame([(39, 34)], 3)
    person.scene.camera.arrive()
    user.app.draw()

    assert user.sees("The Bruinen") and user.sees("Deep water") != flooded


def test_zoomed_out_a_tag_spells_out_a_condition(user, table, sit):
    table.open("fog-on-the-barrow-downs")
    table.put("frodo", (5, 24))
    table.put("merry", (5, 22))
    table.afflict(table.put("sam", (5, 26)), Paralysed)
    zoom_out(sit())

    assert user.sees("Sam · Paralysed")


def test_zoomed_out_every_hero_in_a_crowd_is_named(user):
    match = catalogue.new_match("flight-to-the-ford", 1)
    while match.game.state.turn < 2:
        match.answer(match.decision.passive or match.decision.suggestion)
    person = Person.at(user, match)
    zoom_out(person)

    assert set(person.scene.table.names.tags) == set(person.scene.field.models)


@pytest.mark.parametrize(
    ("game_id", "dies"), [("farmer-maggots-crop", False), ("weathertop", True)]
)
def test_a_hero_who_only_runs_away_gets_no_skull(user, game_id, dies):
    sam = Person.at(user, catalogue.new_match(game_id, 1))["sam"]

    assert (farewell_of(sam) == "death-skull") == dies


def test_a_second_space_does_not_throw_away_the_move_just_rolled_for(user, table, sit):
    first = table.place(MAN, (10, 12))
    table.place(MAN, (6, 12))
    table.place(ORC, (20, 12))
    table.rule("straying", models="good", strays_on=[1])
    person = sit()
    script(table, 4, 4)
    for _ in range(2):
        user.key("Space")
        person.wait()
    assert person.hand.selected == first.id and len(table.events("dice")) == 1

    user.click(next(label for label in user.app.labels() if label.endswith("stays put")))
    assert len(table.events("dice")) == 2
