"""Wargear, heights and depths, Monsters, and the choices that the larger battles bring."""

from math import dist

import pygame
import pytest

from game import catalogue
from game.battle.magic.boons import Shining
from game.battle.state import Where
from game.ui import sound
from game.ui.battle import symbols
from tests.battle.table import BASE
from tests.quest.staging import call_off, knocked_out, open_bare
from tests.ui.battle.person import Person, script

MAN, ORC, GOBLIN = "warrior-of-rohan", "orc-warrior", "moria-goblin-warrior"


def brightness(person, at, inches=0.2):
    """Of the screen round a point of the table, as red, green and blue."""
    camera = person.scene.camera
    side = max(2, inches * camera.ppi)
    patch = pygame.Rect(0, 0, side, side).move_to(center=camera.to_screen(at))
    return pygame.transform.average_color(person.app.surface, patch)[:3]


def walkway(table):
    table.terrain("chasm", rect=[0, 0, 24, 24])
    table.terrain("walkway", rect=[0, 11, 24, 13])


def watch(person):
    """Sit through whatever has happened. Returns the kinds of event that were animated."""
    playback, seen = person.scene.playback, set()
    while not playback.is_idle:
        person.user.wait(0.2)
        person.app.draw()
        seen |= {playback.beat.event.kind} if playback.beat else set()
    return seen


def until(user, game_id, is_there):
    match = catalogue.new_match(game_id, 1)
    while not is_there(match.decision):
        match.answer(match.decision.suggestion)
    return Person.at(user, match)


# Tokens


@pytest.mark.parametrize(
    ("gear", "held"), [([], []), (["shield"], ["shield"]), (["orc-bow"], ["bow"])]
)
def test_a_token_holds_its_wargear(table, gear, held):
    goblin = table.place(GOBLIN, gear=gear)

    assert symbols.wargear_of(table.battle[goblin.id]) == held


def test_a_shield_shows_however_far_out_the_camera_is(user, table, sit):
    table.place(MAN, (4, 4))
    table.place(GOBLIN, (10, 12), gear=["shield"])
    table.place(GOBLIN, (14, 12))
    person = sit()
    user.key("F")
    user.settle()
    user.app.draw()  # the last frame of a zoom is a rough one

    assert min(brightness(person, (9.45, 11.9))) > min(brightness(person, (13.45, 11.9))) + 40


def test_a_spear_that_supports_is_badged_and_its_card_says_whom(user, table, sit):
    man = table.place(MAN, (12, 12))
    front = table.place(GOBLIN, touching=man)
    spear = table.place(GOBLIN, touching=front, gear=["spear"])
    table.place(MAN, (4, 4))
    person = sit()
    person.hover(spear)

    assert "supporting" in symbols.marks_of(person[spear])
    assert user.sees(f"Supporting {person[front]}") and user.sees("Spear")


def test_the_card_says_how_a_long_sword_is_held_and_how_high_its_bearer_stands(user, table, sit):
    table.terrain("ledge", rect=[10, 0, 24, 24], height=2)
    table.place(MAN, (12, 12), gear=["elven-made-hand-and-a-half-sword"], two_handed=True)
    table.place(ORC, (4, 4))
    sit()

    assert user.sees("long sword, in two hands") and user.sees('2" up')


def test_fire_and_blinding_light_fall_on_the_ground_about_their_bearers(table, sit):
    table.board["size"] = [36, 24]
    table.afflict(table.place("gandalf-the-grey", (8, 12)), Shining, reach=6)
    table.place("balrog", (28, 12))
    person = sit()
    person.user.key("F")
    person.user.settle()
    plain, white, red = (brightness(person, (x, 14.6), 1) for x in (18, 8, 28))

    assert all(lit > unlit + 20 for lit, unlit in zip(white, plain, strict=True))
    assert red[0] - plain[0] > 40 + red[2] - plain[2]


def test_no_name_tag_lies_where_the_badge_for_a_charge_goes(table, sit):
    table.place(MAN, (12, 11))
    table.place("lurtz", (12, 13.4))
    table.place(ORC, (12, 12.3), prone=True)
    person = sit()
    lurtz = person.scene.field.models[1]
    x, y = person.scene.camera.to_screen((12, 13.4 + BASE / 2 + 0.25))

    assert lurtz.id in person.hand.badged
    assert not any(tag.collidepoint(x, y) for tag in person.scene.table.names.tags.values())


# Heights and depths


@pytest.mark.parametrize(
    ("piece", "x", "end", "words"),
    [
        ({"kind": "chasm-marker", "rect": [10, 0, 11, 24]}, 9, 12, "no Fate can save it"),
        ({"kind": "ledge", "rect": [10, 0, 24, 24], "height": 1.5}, 9, 10.7, "lies Prone"),
        ({"kind": "ledge", "rect": [0, 0, 10, 24], "height": 1.5}, 9, 10.7, 'A 1 falls 1.5"'),
        ({"kind": "ledge", "rect": [0, 0, 10, 24], "height": 1}, 9, 11, "No test"),
    ],
)
def test_a_preview_says_what_a_one_would_mean(user, table, sit, piece, x, end, words):
    table.terrain(**piece)
    table.place(MAN, (x, 12))
    table.place(ORC, (3, 21))
    sit().hover((end, 12))

    assert user.sees(words)


def test_a_dragged_model_slides_along_the_side_of_a_walkway(table, sit):
    walkway(table)
    man = table.place(MAN, (8, 12))
    table.place(ORC, (22, 12))
    person = sit()
    person.drag(man, (12, 15))

    assert dist(man.at, (12, 13 - BASE / 2)) < 0.1


@pytest.fixture
def cornered(table):
    """An Orc with a wall on either hand, and a chasm behind."""
    table.terrain("chasm", rect=[13, 0, 24, 24])
    table.terrain("wall", rect=[11.6, 12.6, 13, 13], height=4)
    table.terrain("wall", rect=[11.6, 11, 13, 11.4], height=4)
    return table.place(ORC, (12.4, 12))


def test_a_charge_warns_of_a_loser_who_would_go_over_the_edge(user, table, sit, cornered):
    table.place(MAN, (9, 12))
    sit().hover(cornered)

    assert user.sees("would be driven over the edge")


def test_so_does_the_duel_while_might_can_still_be_spent(user, table, sit, cornered):
    table.place("lurtz", (12.4 - BASE, 12), force="good", attacks=1)
    sit("might", dice=[3, 4])

    assert user.sees("The Duel") and user.sees("would be driven over the edge")


def test_the_bridge_is_blasted_with_the_mouse_and_is_gone_from_the_minimap(user, table, sit):
    open_bare(table, "the-bridge-of-khazad-dum")
    call_off(table, "balrog")
    gandalf = table.put("gandalf", (39, 24))
    table.put("frodo", (45, 20))
    person = sit()
    person.select(gandalf)
    minimap = user.app.find("Minimap")
    span = round(minimap.x + minimap.width * 37 / 48), minimap.centery
    before = user.app.surface.get_at(span)

    user.click("Blast the bridge")
    person.wait()
    script(table, *[6] * 12)
    user.key("Space")

    assert {"removed", "piece-lifted"} <= watch(person)
    assert gandalf.state.where is Where.CASUALTY and user.app.surface.get_at(span) != before


@pytest.mark.parametrize("cause", ["pulled", "blasted", "hurled", "barged", "fell"])
def test_a_shove_has_its_own_picture_and_sound(table, sit, cause):
    man, troll = table.place(MAN, (10, 12)), table.place("cave-troll", (16, 12))
    person = sit()
    table.battle.move(table.battle[man.id], [(10, 12), (13, 12)], cause, by=troll.id)

    assert "moved" in watch(person)
    heard = symbols.sound_for(table.game.events[-1], table.game.scenario)
    assert heard in sound.RECIPES and heard != "step"


@pytest.mark.parametrize(
    ("cause", "where"),
    [
        ("fell", Where.CASUALTY),
        ("trampled", Where.CASUALTY),
        ("captured", Where.CAPTURED),
        ("submerged", Where.RESERVE),
    ],
)
def test_a_model_is_still_seen_as_it_begins_to_leave(user, table, sit, monkeypatch, cause, where):
    monkeypatch.setattr("game.ui.paint.picture.levels_for", lambda _: [16])  # it reads pixels
    table.place(MAN, (10, 12))
    orc = table.place(ORC, (16, 12))
    person = sit()
    table.battle.remove(table.battle[orc.id], where, cause)
    user.wait(0.05)
    user.app.draw()
    leaving = brightness(person, (16, 12), 0.5)
    watch(person)

    assert dist(leaving, brightness(person, (16, 12), 0.5)) > 30
    assert symbols.sound_for(table.game.events[-1], table.game.scenario) != "death"


# Choices


def test_the_six_markers_are_all_in_view_and_can_be_moved_one_by_one(user):
    person = until(user, "lothlorien", lambda decision: decision.kind == "markers")
    camera, spots = person.scene.camera, dict(person.hand.layout)
    assert all(map(camera.sees, spots.values()))
    wishes = {name: (spots[name][0] + 0.9, spots[name][1]) for name in ("1", "4")}

    user.drag(camera.to_screen(spots["1"]), (640, 300), camera.to_screen(wishes["1"]))
    user.click(camera.to_screen(spots["4"]))
    user.click(camera.to_screen((spots["4"][0] - 3, spots["4"][1])))
    user.click("Accept")

    placed = person.match.answers[-1].value
    assert {name for name, at in placed.items() if dist(at, spots[name]) > 0.3} == set(wishes)


def test_a_model_with_a_choice_of_spots_is_shown_the_way_to_each(user):
    person = until(user, "wargs-in-the-night", lambda d: "chieftain" in d.suggestion.value)
    assert user.app.texts().count("May start here") == 3

    person.click((0.9, 24))
    user.click("Accept")

    assert person.match.game.view()["chieftain"].at == (0.788, 24)


def test_an_edge_is_shown_while_its_button_is_pointed_at(user, table, sit):
    table.place(MAN, (12, 12))
    table.place(ORC, (20, 20))
    late = table.place(ORC, (4, 4))
    table.lose(late.id)
    table.rule(
        "reinforcements", returning=late.id, edges=["north", "west"], priority_picks_edge=True
    )
    sit("edge")

    for edge, other in (("west", "north"), ("north", "west")):
        user.hover(f"The {edge}")
        assert user.sees(f"The {edge} edge") and not user.sees(f"The {other} edge")


def test_the_slain_are_counted_once_and_can_be_held_back(user, table, sit):
    table.open("balins-tomb")
    table.put("frodo", (12, 12))
    table.put("captain-1", (12, 3))
    table.lose("shield-1", "shield-2", "shield-3")
    person = sit()
    user.key("F")
    user.settle()
    assert user.app.texts().count("A way in") == 3

    while person.match.decision.kind != "arrive":
        person.match.answer(person.match.decision.passive or person.match.decision.suggestion)
    person.scene.resume()
    person.wait()
    script(table, 6, 1)
    user.click("Hold back")

    assert person.match.game.view()["shield-1"].state.where is Where.RESERVE


def test_a_captive_is_lifted_and_handed_on_and_the_edge_is_signposted(user, table, sit):
    table.open("boromirs-redemption")
    table.priority = "evil"
    merry = knocked_out(table, "merry", (20, 20))
    first = table.put("sword-1", touching=merry, gap=0.05)
    second = table.put("sword-2", touching=first)
    table.put("boromir", (14, 20))
    person = sit()

    for label in ("Pick up Merry", f"Hand Merry to {second.name}"):
        person.select(first)
        user.click(label)
        person.wait()

    assert person[second].carried.id == merry.id and user.sees("Merry would be captured here")


def test_the_objectives_and_the_strip_follow_a_hero_who_is_lost_and_comes_back(user, table, sit):
    table.open("lothlorien")
    table.put("frodo", (20, 24))
    captain = table.put("captain-1", (10, 24))
    person = sit()
    chip = user.app.find(f"Find {captain.name}")

    def shown():
        watch(person)
        user.wait(0.1)
        user.app.draw()
        return pygame.image.tobytes(user.app.surface.subsurface(chip), "RGB")

    alive = shown()
    table.battle.remove(table.battle[captain.id], Where.CASUALTY, "slain")
    slain = shown()
    table.battle.revive(table.battle[captain.id])
    table.battle.place(table.battle[captain.id], (10, 24))
    assert shown() == alive != slain

    table.battle.remove(table.battle["frodo"], Where.CAPTURED, "captured", "Frodo is taken.")
    shown()
    assert user.sees("Captured")


@pytest.mark.parametrize("game_id", ["escape-from-dwarrowdelf", "the-gates-of-moria"])
def test_labels_keep_clear_of_tokens_and_buttons(user, game_id):
    person = until(user, game_id, lambda decision: decision.kind == "move")
    camera, labels = person.scene.camera, person.scene.table.names.labels
    centres = [camera.to_screen(model.at) for model in person.scene.field.models]

    assert labels and not any(label.collidepoint(at) for label in labels for at in centres)
    for button in ("Zoom in", "Zoom out", "Fit the board"):
        assert user.app.find(button).collidelist(labels) < 0


def test_the_distance_to_go_is_the_wards_though_a_friend_is_nearer(user, table, sit):
    table.open("the-gates-of-moria")
    table.put("frodo", (13.5, 12))
    table.put("gimli", (22, 12))
    table.put("watcher", (3, 3))

    sit()

    assert user.sees('Frodo has 10" to go')
