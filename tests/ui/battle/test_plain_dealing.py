"""The battle says what is so, keeps in view what it asks about, and covers none of it."""

from dataclasses import replace

import pytest
from pygame import Rect

from game import catalogue
from game.ai.batch import play_out
from game.battle.fights.forecast import charge_prospect
from game.battle.state import Phase, Where
from game.core.events import Event
from game.core.match import Seat
from game.ui.battle.dodging import Corners
from game.ui.battle.panels.chronicle import Chronicle
from game.ui.battle.panels.objectives import _progress
from game.ui.battle.prompting import _seat_in_the_news, prompt_for
from game.ui.front.flow import Front
from game.ui.kit.tooltips import draw_tip
from tests.ui.battle.person import Person, script


def test_a_hint_to_charge_gives_the_odds_that_the_table_shows(user, table, sit):
    hero = table.place("aragorn-strider", (10, 10))
    orc = table.place("moria-goblin-warrior", (14, 10))
    person = sit()
    user.key("H")
    route = table.route(hero)
    odds = charge_prospect(route.model, route.charges[orc.id]).headline
    reason = person.scene.asking.hint.advice.reason
    assert odds in reason and reason.count("%") == 1


def test_end_moves_is_not_gold_for_one_who_has_only_put_on_the_ring(user, table, sit):
    frodo = table.place("frodo-baggins", (10, 10))
    table.place("moria-goblin-warrior", (20, 10))
    person = sit()
    person.give(table.reach("ring", frodo).answer())
    person.wait()
    assert person[frodo].state.move and person.gold_buttons() == []
    person.click((8, 10))
    person.wait()
    assert person.gold_buttons() == ["End moves"]


@pytest.mark.parametrize(
    ("priority", "asks_everything", "stops"),
    [("good", False, False), ("good", True, True), ("evil", False, True)],
)
def test_a_heroic_move_stops_play_only_for_the_side_that_moves_second(
    user, table, sit, priority, asks_everything, stops
):
    table.priority, user.app.settings.ask_everything = priority, asks_everything
    table.place("gimli", (10, 10))
    table.place("moria-goblin-warrior", (16, 10))
    person = sit("declare")
    assert user.sees("Anything to declare?") == stops
    assert person.match.why_no_undo


def test_sentries_far_off_are_no_reason_to_stop(user):
    person = Person.at(user, catalogue.new_match("buckleberry-ferry", 1))
    while person.match.decision.kind == "deploy":
        person.give(person.match.decision.suggestion)
        person.wait()
    assert person.match.decision.kind == "move"


def test_a_space_just_too_late_to_skip_accepts_nothing(user, table, sit):
    table.place("moria-goblin-warrior", touching=table.place("gimli", (12, 12), might=0))
    person = sit("declare")
    script(table, *[1] * 9)
    while person.match.decision.kind != "back-away":
        user.settle()
        user.key("Space")
    while not person.scene.asking:
        user.wait(0.05)
    asked = person.match.decision
    user.key("Space")
    assert person.match.decision is asked
    user.settle()
    user.key("Space")
    assert person.match.decision is not asked


def test_no_badge_is_spoken_of_where_there_is_only_a_button(user, table, sit):
    table.rule("cry-of-the-nazgul", force="evil")
    table.place("ringwraith", (4, 4))
    table.place("warrior-of-minas-tirith", (20, 20))
    sit("declare")
    assert user.sees("Use the button above") and not user.sees("badge")


def test_the_will_box_names_the_spell_and_who_pays(user, table):
    frodo, king = table.place("frodo-baggins", (12, 12)), table.place("witch-king", (6, 12))
    table.game.answer(table.reach(f"cast:{king.id}:transfix").answer(frodo.id))
    assert Person.at(user, table.game).scene.asking.is_about_a_spell
    assert "Transfix" in user.app.texts() and user.sees("also costs the Witch-king Will")


def test_a_thrown_stone_is_no_spell(user, table):
    sam = table.place("samwise-gamgee", (12, 12))
    goblin = table.place("moria-goblin-warrior", (16, 12))
    stone = table.reach(f"shoot:{sam.id}:throw-stones")
    script(table, 2)
    table.game.answer(stone.answer(goblin.id))
    asking = Person.at(user, table.game).scene.asking
    assert asking.decision.kind == "might" and not asking.is_about_a_spell


def test_leaving_a_foe_where_it_stands_is_not_the_gold_choice(user, table):
    sentry = table.place("moria-goblin-warrior", (20, 20))
    table.place("warrior-of-minas-tirith", (4, 4))
    table.rule("sentries", models=[sentry.id])
    person = Person.at(user, table.do("begin", sentry, dice=[2]).game)
    assert "Stay put" in user.app.labels() and person.gold_buttons() == []


def test_the_bar_never_tells_the_news_of_an_earlier_phase_or_fight(user, table, sit):
    for y in 6, 16:
        table.place("moria-goblin-warrior", touching=table.place("gimli", (10, y)))
    person = sit("fight-order")
    script(table, *[1] * 30)
    user.key("A")
    scene, titles = person.scene, set()
    while not (scene.asking or scene.field.state.turn > 1):
        user.wait(0.2)
        if not scene.asking and scene.duel.begun and not scene.duel.verdict:
            titles.add(prompt_for(scene).title)
    assert titles and not any("wound" in title or "slain" in title for title in titles)


def test_the_camera_comes_back_to_those_who_can_move_in_each_turn(user, table, sit):
    table.board["size"] = [48, 48]
    dog = table.place("warrior-of-minas-tirith", (5, 5))
    table.place("moria-goblin-warrior", (43, 43))
    person = sit()
    script(table, 6, 1, 6, 1)
    for _ in range(4):
        assert person.scene.camera.sees(person[person.hand.able[0]].at, 1)
        person.press("End moves")
        person.wait()
    assert person[dog].on_table


def test_a_fight_is_brought_well_inside_the_view(user, table, sit):
    gimli = table.place("gimli", (12, 12))
    table.place("moria-goblin-warrior", touching=gimli)
    camera = sit("declare").scene.camera
    camera.pan(0, camera.layout.clear.top + camera.ppi - camera.to_screen(gimli.at)[1])
    camera.close_in([gimli.at])
    camera.arrive()
    assert camera.sees(gimli.at, 2.5)


def test_a_battle_opens_on_the_whole_board_and_then_comes_in(user):
    Front(user.app, shelf=None).play(catalogue.new_match("farmer-maggots-crop", 1))
    user.wait(0.1)
    camera = user.app.scene.camera
    corners = camera.bounds[:2], camera.bounds[2:]
    assert all(camera.sees(corner) for corner in corners)
    user.settle(tick=0.5)
    assert not all(camera.sees(corner) for corner in corners)


def test_a_card_keeps_off_a_hinted_spot_and_odds_off_the_one_who_acts(user, table, sit):
    table.place("gimli", (12, 12))
    ui, camera = user.app.ui, sit().scene.camera
    usual = Corners(ui, camera, [], False).take((300, 150), "bottomright")
    corners = Corners(ui, camera, [], False, [camera.to_table(usual.center)])
    assert not corners.take((300, 150), "bottomright").colliderect(usual)
    target = Rect(400, 300, 80, 80)
    actor = draw_tip(ui, target, "61% to win the Duel")
    assert draw_tip(ui, target, "61% to win the Duel", off=[actor]).collidelist([actor, target]) < 0


def test_a_tip_goes_with_its_question_and_comes_once_more_if_unread(user, table, sit):
    table.place("gimli", (12, 12))
    tips = sit().scene.tips
    user.app.settings.tips, shown = True, []
    for _ in range(3):
        tips.turn_to("back-away")
        shown.append(tips.showing is not None)
        tips.end_the_phase()
        assert tips.showing is None
    assert shown == [True, True, False]


def test_the_chronicle_tells_the_legs_of_a_move_as_one():
    legs = [("Pippin", 2), ("Pippin", 1), ("Pippin", 0.1), ("Sam", 3)]
    events = [Event(1, "move", "moved", {"model": m}, f'{m} moves {n}".') for m, n in legs]
    lines = Chronicle(events, print).lines
    assert [line.text for line in lines] == ['Pippin moves 3.1".', 'Sam moves 3".']


def test_the_chronicle_gives_each_sentry_one_line_a_turn():
    match = catalogue.new_match("the-dead-marshes", 1)
    play_out(match, 1, max_turns=2)
    events = [event for event in match.game.events if event.turn == 2]
    sentries = [event["model"] for event in events if event.get("what") == "Sentry"]
    lines = [line for line in Chronicle(events, print).lines if line.get("model") in sentries]
    assert len(sentries) == 7 and [line["model"] for line in lines] == sentries


@pytest.mark.parametrize(
    ("told", "line"),
    [
        ("Orc is led astray.", 'Orc is led astray, and flies 3".'),
        ('Orc can go 6.2".', 'Orc can go 6.2", and flies 3".'),
        ('Orc may search up to 3".', 'Orc flies 3".'),
    ],
)
def test_the_roll_that_opens_a_move_is_told_with_it_and_keeps_its_dice(told, line):
    roll = Event(1, "move", "told", {"model": "orc"}, told, ("Rolled 4",))
    legs = [Event(1, "move", "moved", {"model": "orc"}, f'Orc flies {n}".') for n in (2, 1)]
    (whole,) = Chronicle([roll, *legs], print).lines
    assert whole.text == line and "Rolled 4" in whole.details


def test_the_chronicle_gives_a_courage_tests_total_and_what_it_needed(user, table):
    table.open("the-taming-of-smeagol")
    table.put("smeagol", touching=table.put("frodo", (12, 12)))
    table.put("sam", (4, 4))
    table.turns = 1
    table.play([6, 1, 1, 1, 4, 4])
    Person.at(user, table.game)
    assert user.sees("(Sting). Rolled 4 and 4. Total 12; needed 10.")


def test_no_sentry_is_alert_once_the_alert_one_is_slain(user, table, sit):
    woken, other = (table.place("moria-goblin-warrior", (20, y)) for y in (4, 20))
    table.place("warrior-of-minas-tirith", (4, 4))
    table.rule("lone-sentries", models=[woken.id, other.id])
    table.prepare(lambda battle: battle.note(f"alert:{woken.id}", True))
    table.lose(woken.id)
    sit()
    assert "No Sentry is alert" in user.app.texts()


def test_a_pinned_enemy_is_a_threat_only_for_next_turn(user, table, sit):
    man = table.place("warrior-of-minas-tirith", (9, 9))
    table.place("moria-goblin-warrior", touching=table.place("gimli", (12, 14)))
    table.place("orc-warrior", (15, 9))
    person = sit()
    person.select(man)
    person.hover((12, 11))
    assert {"Orc Warrior could Charge", "Goblin could Charge next turn"} <= set(user.app.texts())


def test_there_is_no_resolving_to_stop_once_the_battle_is_over(user, table, sit):
    table.turns = 1
    table.board["victory"].append({"winner": "good", "slain": "evil", "reason": "Routed"})
    table.place("moria-goblin-warrior", touching=table.place("gimli", (10, 10), attacks=1))
    person = sit("declare")
    script(table, *[6, 1] * 5)
    user.key("A")
    person.wait()
    user.click("Look at the board")
    assert user.sees("Routed") and "Stop resolving" not in user.app.labels()


def test_a_standing_special_strike_is_named_on_the_card(user, table, sit):
    table.place("aragorn-strider", (10, 10), special_strike=True)
    table.place("moria-goblin-warrior", (20, 10))
    sit()
    assert user.sees("Stance: Feint") and not user.sees("Special Strike")


def test_the_prompt_calls_a_side_what_the_top_bar_does(user):
    Person.at(user, catalogue.new_match("farmer-maggots-crop", 1, {"good": Seat("novice")}))
    while not user.app.scene.asking:
        user.key("Space")
    assert prompt_for(user.app.scene).who == "The Hobbits" and "Evil" not in user.app.texts()


def test_a_new_turns_banner_is_shown_in_its_priority_phase(user, table, sit):
    table.place("warrior-of-minas-tirith", (4, 4))
    table.place("moria-goblin-warrior", (20, 20))
    person = sit()
    script(table, 6, 1)
    person.press("End moves")
    person.wait()
    person.press("End moves")
    while not ((beat := person.scene.playback.beat) and beat.event.kind == "turn"):
        user.wait(0.05)
    user.wait(0.1)
    assert person.scene.playback.beat is beat and person.scene.field.state.phase is Phase.PRIORITY
    assert user.sees("Priority phase") and not user.sees("End phase")


def test_those_who_are_out_are_counted_against_the_number_needed(table):
    table.open("the-bridge-of-khazad-dum")
    for each in "frodo", "gandalf", "aragorn", "gimli":
        table.put(each, (3, 3 + 2 * len(table._spots)))
    table.prepare(lambda battle: battle.remove(battle["sam"], Where.ESCAPED, "escaped"))
    field = table.game.view()
    assert _progress(field, field["frodo"].force.goals[0]).startswith("1 of 5 out")


def test_a_flier_who_is_yet_to_come_shows_how_far_it_flies(user):
    person = Person.at(user, catalogue.new_match("osgiliath", 1))
    person.scene.find(person["wraith"])
    user.wait(0.1)
    assert '12"' in user.app.texts() and '3"' not in user.app.texts()


def test_a_hero_in_the_middle_of_a_block_keeps_a_name_tag(user, table, sit):
    hero = table.place("gimli", (12, 12))
    for dx in -1.05, 0, 1.05:
        for dy in (-1.05, 0, 1.05) if dx else (-1.05, 1.05):
            table.place("warrior-of-minas-tirith", (12 + dx, 12 + dy))
    person = sit()
    assert person[hero] in person.scene.table.names.tags


def test_nobody_is_told_to_choose_a_model_once_all_have_moved(user, table, sit):
    men = [table.place("ranger-of-gondor", (10, y)) for y in (10, 14)]
    table.place("moria-goblin-warrior", (22, 10))
    person = sit()
    for man, y in zip(men, (10, 14), strict=True):
        person.select(man.id)
        person.click((8, y))
        person.wait()
    user.key("Esc")
    assert user.sees("End your moves") and user.sees("Everyone has moved.")


def test_no_label_lies_on_terrain_that_moves(user, table, sit):
    table.open("buckleberry-ferry")
    table.put("frodo", (30, 24))
    scene = sit().scene
    west, south, east, north = scene.field.terrain["ferry"].polygon.bounds
    for x in range(26, 38):
        scene.camera.goal, scene.camera.centre = None, (x, 24)
        user.app.draw()
        ferry = Rect(scene.camera.to_screen((west, north)), (0, 0))
        ferry.size = (east - west) * scene.camera.ppi, (north - south) * scene.camera.ppi
        assert user.sees("Escape east") and ferry.collidelist(scene.table.names.labels) < 0


@pytest.mark.parametrize(
    ("kind", "roles"),
    [
        ("engaged", {"model": "evil", "attacker": "good"}),  # it joins a barrier's defence
        ("wounded", {"model": "good", "by": "evil"}),
        ("hit", {"model": "good", "attacker": "evil"}),
    ],
)
def test_the_prompt_shows_the_side_that_did_what_is_told(user, table, sit, kind, roles):
    ids = {"good": table.place("gimli", (6, 6)).id, "evil": table.place("orc-warrior").id}
    scene = sit().scene
    told = replace(table.game.events[-1], kind=kind, text="It is done.")
    scene.chronicle.see(replace(told, facts={role: ids[side] for role, side in roles.items()}))
    assert _seat_in_the_news(scene) == "evil"


def test_a_signpost_stays_at_the_edge_of_the_view_during_a_glide(user):
    scene = Person.at(user, catalogue.new_match("buckleberry-ferry", 1)).scene
    camera = scene.camera
    camera.zoom_by(3)
    user.wait(0.2)
    [before] = (each for each in scene.table.signage.labels if each.towards)
    camera.look_at((camera.centre[0] + 6, camera.centre[1]))
    user.app.step()
    user.app.step()
    assert camera.goal and before in scene.table.signage.labels
