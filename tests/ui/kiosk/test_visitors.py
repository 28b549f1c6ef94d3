"""Somebody walks up, with only their fingers."""

from random import Random

import pygame
import pytest

from game import catalogue
from game.ai.players import make_player
from game.battle.easing import Easing
from game.ui.battle import BattleScene
from game.ui.battle.pacing import seconds_for
from game.ui.battle.pieces import handle_of
from game.ui.front.house_rules import switches_of
from game.ui.kiosk.notices import STILL_HERE, WARNING_SECONDS, IdleWarning
from game.ui.kiosk.playlist import SHORT_BATTLES
from game.ui.kiosk.show import Act, Attraction
from game.ui.kiosk.visit import Ending, Visit, do_the_chores
from game.ui.kiosk.welcome import Welcome
from game.ui.kit.dialog import Dialog
from game.ui.settings import Settings
from tests.ui.battle.person import Person
from tests.ui.kiosk.booth import IDLE, SHELOB, TAMING, TREACHERY

NEW_GAME = "The Taming of Sméagol"
FINGERTIP = 100  # units
TO_DECIDE = 8  # seconds


def players(user):
    return [seat.player for seat in user.kiosk.match.seats.values()]


def be_asked(user):
    user.until(lambda: not user.app.busy)
    return user.app.scenes[0].table


def touch_gold(user):
    """Each has a key, which the kiosk neither shows nor heeds."""
    spots = [s for s in user.app._router.spots if s.rect and s.key in ("Space", "Enter")]
    user.tap(spots[-1].rect.center)


class Visitor(Person):
    @property
    def scene(self):
        return self.app.scenes[0].table

    def wait(self):
        be_asked(self.user)
        assert not {"Space", "Enter", "Z", "Esc"} & set(self.app.texts())
        assert not self.user.sees("Shift")

    def click(self, where):
        """The first touch may only preview."""
        if "Got it" in self.app.labels():
            self.user.tap("Got it")
        at, before = self.pixel(self._point(where)), (self.scene.asking, self.hand.selected)
        self.user.tap(at)
        if self.scene.asking and (self.scene.asking, self.hand.selected) == before:
            self.user.tap(at)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1280, 1024)])
def test_every_target_on_the_way_to_a_game_is_large_and_on_the_screen(booth, size):
    user = booth(SHELOB, size=size)
    user.watch()
    for target in ((5, 300), NEW_GAME, "Good"):
        user.tap(target)
        rects = [user.app.find(label) for label in user.app.labels()]
        assert len(rects) >= 3
        for rect in rects:
            assert (
                min(rect.size) >= user.app.ui.px(FINGERTIP) and len(rect.collidelistall(rects)) == 1
            )


@pytest.mark.parametrize("act", [None, *Act])
def test_a_click_anywhere_at_any_time_is_a_welcome_and_chooses_nothing(booth, act):
    user = booth(TREACHERY, lines="pace: 8")
    shown = user.watch(act) if act else user.scene
    for spot in ((640, 360), (1200, 400), (130, 210), (640, 650)):
        user.click(spot)
        assert user.sees("Choose your battle")
        assert ("Take over" in user.app.labels()) == (act in (Act.TITLE, Act.PLAY))
        user.click("Just watch")
        assert user.scene is shown


@pytest.mark.parametrize(
    ("choice", "seated"),
    [("Evil", ["random", "human"]), ("With a friend", ["human", "human"])],
)
def test_a_fresh_battle_is_played_to_its_end_by_touch(booth, home, choice, seated):
    user = booth(SHELOB, lines="opponent: random")
    user.walk_up(NEW_GAME, choice, "Begin")
    first = user.kiosk.match
    assert (first.game.id, players(user)) == (TAMING, seated)
    assert not Visitor(user).play(make_player("novice", 0, "visitor"), most=150)
    assert isinstance(user.scene, Ending)
    assert user.sees(first.result.reason)
    user.tap("Play again")
    assert user.kiosk.match is not first and players(user) == seated
    user.tap("Leave")
    assert isinstance(user.scene, Attraction)
    assert [path.name for path in home.iterdir()] == ["cache"]


def test_a_model_is_moved_as_the_briefing_says(booth):
    user = booth(SHELOB)
    user.walk_up("Shelob's Lair", "Good", "Begin")
    table = be_asked(user)
    model = table.field[next(iter(table.asking.hand.able))]
    start = model.at
    user.tap(table.camera.to_screen(handle_of(model)))
    be_asked(user)
    goal = start[0] + 1.5, start[1]
    user.touch(*[table.camera.to_screen(goal)] * 2)
    be_asked(user)
    assert model.at == pytest.approx(goal, abs=0.1)


@pytest.mark.parametrize("game", [SHELOB, TREACHERY, "the-pass-of-caradhras"])
@pytest.mark.parametrize("choice", ["Good", "With a friend"])
def test_the_game_on_show_is_taken_over_where_it_stands(booth, game, choice):
    user = booth(game, lines="pace: 8")
    show = user.watch()
    user.until(lambda: show.feed.turn == 2)
    so_far = list(show.match.game.events)
    user.walk_up("Take over", choice, "Begin")
    assert players(user) == ["human", "novice" if choice == "Good" else "human"]
    for _ in range(6):
        be_asked(user)
        if isinstance(user.scene, Visit | Dialog):
            touch_gold(user)
    events = user.kiosk.match.game.events
    assert events[: len(so_far)] == so_far and len(events) > len(so_far)


def test_each_visitor_is_given_the_tips_afresh(booth):
    user = booth(SHELOB)
    for _ in range(2):
        user.walk_up(NEW_GAME, "Evil", "Begin")
        be_asked(user)
        user.touch("No more tips", "Menu", "Leave")


def test_an_idle_visitor_is_warned_and_then_the_show_goes_on(booth):
    user = booth(SHELOB)
    user.walk_up(NEW_GAME, "Evil", "Begin")
    be_asked(user)
    visit = user.scene
    for answer in (STILL_HERE, (3, 3), None):
        user.tick(0.1)
        began = user.app.time
        user.until(lambda: user.scene is not visit)
        assert user.sees("Still there?")
        if answer:
            user.tap(answer)
            assert user.scene is visit
    assert user.app.time - began == pytest.approx(IDLE, abs=0.5)
    user.until(lambda: not isinstance(user.scene, IdleWarning), limit=WARNING_SECONDS + 1)
    assert user.watch().match.game.id == SHELOB


@pytest.mark.parametrize("way", [(), (NEW_GAME,), (NEW_GAME, "Good", "The rules")])
def test_no_screen_waits_for_ever(booth, way):
    user = booth(SHELOB)
    user.walk_up(*way)
    user.until(lambda: isinstance(user.scene, Attraction), limit=IDLE + WARNING_SECONDS + 2)
    assert len(user.app.scenes) == 1


def test_a_visitor_whose_game_fails_is_told_and_offered_another(booth, home, monkeypatch):
    user = booth(SHELOB)
    user.walk_up(NEW_GAME, "Good", "Begin")
    seed = user.kiosk.match.game.state.dice.seed
    monkeypatch.setattr(BattleScene, "update", lambda *_: 1 / 0)
    user.wait(0.1)
    user.wait(0.1)
    assert user.sees("Sorry") and not user.sees(str(home))
    assert f"{TAMING}, seed {seed}" in (home / "logs" / "kiosk.log").read_text()
    user.tap("Another battle")
    assert isinstance(user.scene, Welcome)


def test_no_key_and_no_close_button_does_anything_but_the_operators_chord(booth):
    user = booth(SHELOB)
    user.key("Esc")
    assert isinstance(user.scene, Welcome)
    user.touch(NEW_GAME, "Evil", "Begin")
    be_asked(user)
    before = user.scene, len(user.kiosk.match.answers), dict(vars(user.app.settings))
    for key in ("Esc", "Esc", "F1", "F11", "Alt+Enter", "Alt+F4", "Ctrl+Q", "Ctrl+S", "M", "Space"):
        user.key(key)
    user.post(pygame.WINDOWCLOSE)
    user.post(pygame.QUIT)
    user.wait(0.1)
    assert (user.scene, len(user.kiosk.match.answers), vars(user.app.settings)) == before
    assert user.app.running and not user.app.display.fullscreen
    user.key("Ctrl+Shift+Q")
    assert not user.app.running


@pytest.mark.parametrize(
    ("game", "touches"),
    [
        (SHELOB, 60),
        (TREACHERY, 25),
        *(pytest.param(each, 400, marks=pytest.mark.soak) for each in SHORT_BATTLES),
    ],
)
def test_touching_everything_reaches_no_file_and_no_setting(booth, home, game, touches):
    (home / "saves").mkdir()
    owners = {home / "saves" / "mine.json": "{}", home / "settings.json": '{"tips": false}'}
    for path, text in owners.items():
        path.write_text(text)
    user, rng, seen = booth(game, lines="sound: never"), Random(2), set()
    user.watch()
    user.walk_up("Take over", "Good", "The rules")
    for _ in range(touches):
        labels = user.app.labels()
        fresh = [each for each in labels if each not in seen and each != "Leave"]
        seen.add(label := rng.choice(fresh or labels or [(5, 300)]))
        user.tap(label)
        for _ in range(8):
            user.tick(0.25)
        user.app.draw()
        for scene in user.app.scenes:
            is_ours = type(scene).__module__.startswith("game.ui.kiosk")
            assert is_ours or type(scene).__name__ in ("Manual", "Leaflet", "Dialog")
        assert user.app.running and user.app.settings.muted
        assert not {"Sound", "Game menu", "Speed ×1"} & set(user.app.labels())
    assert len(seen) >= 8
    files = {path for path in home.rglob("*") if path.is_file() and "cache" not in path.parts}
    assert {path: path.read_text() for path in files} == owners


@pytest.mark.parametrize("seeds", [1, pytest.param(40, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", SHORT_BATTLES)
def test_a_short_battle_between_two_friends_takes_under_ten_minutes(game, seeds):
    """Every animation is watched, and every question takes `TO_DECIDE`."""
    minutes = []
    for seed in range(seeds):
        match, asked = catalogue.new_match(game, seed), 0
        friends = {seat: make_player("novice", seed, seat) for seat in match.seats}
        do_the_chores(match)
        while decision := match.decision:
            match.answer(friends[decision.seat].answer(match.game.view(decision.seat), decision))
            do_the_chores(match)
            asked += 1
        events, scenario = match.game.events, match.game.scenario
        watching = sum(seconds_for(events, number, scenario) for number in range(len(events)))
        minutes.append((watching + asked * TO_DECIDE) / 60)
    minutes.sort()
    print(f"\n{game}: median {minutes[seeds // 2]:.1f} minutes, longest {minutes[-1]:.1f}")
    assert minutes[seeds * 9 // 10] < 10


def test_a_visitor_is_told_of_no_mouse_or_keys_and_has_large_tools(booth):
    user = booth(SHELOB)
    user.watch()
    user.walk_up("Shelob's Lair", "Good", "The rules", "Controls")
    assert user.sees("Touch a model") and not user.sees("Shift") and not user.sees("Click")
    user.touch("Close", "Begin")
    be_asked(user)
    assert not user.sees("Click")
    for label in ("Ruler", "Zoom in", "Fit the board"):
        assert min(user.app.find(label).size) >= user.app.ui.px(66)


def test_the_owners_house_rules_stay_out_of_a_visitors_game(booth):
    plain = catalogue.scenario(TAMING)
    chosen = [switch.name for switch in switches_of(plain)]
    Settings(house_rules={TAMING: chosen}, easing={"helped": "good"}).save()
    user = booth(SHELOB)
    user.walk_up(NEW_GAME, "Good", "Begin")
    played = user.kiosk.match.game.scenario
    assert chosen and not Easing.of(played).helped
    assert {rule.name for rule in played.rules}.isdisjoint(chosen)
