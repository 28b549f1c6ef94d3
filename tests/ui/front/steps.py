"""Things that a person does again and again."""

from itertools import combinations

from game.ui.battle import BattleScene
from game.ui.front.result import ResultScene
from game.ui.journey import STOPS


def assert_controls_fit(user):
    """On the menu, each is inside the window and none hides another."""
    stops = {stop.title for stop in STOPS}
    labels = [each for each in user.app.labels() if not each.endswith(" briefing")]
    rects = {label: user.app.find(label) for label in labels}
    assert stops < set(rects)
    assert all(user.app.surface.get_rect().contains(rect) for rect in rects.values())
    for one, other in combinations(rects, 2):
        assert {one, other} <= stops or not rects[one].colliderect(rects[other])


def battle(user):
    scene = user.app.scenes[0]
    assert isinstance(scene, BattleScene), user.app.texts()
    return scene


def begin(user):
    user.click("Begin the battle")
    return battle(user).match


def accept(user, times=1):
    """Take the gold suggestion."""
    for _ in range(times):
        battle(user).skip()
        user.wait(0.5)  # or Space would still mean a skip
        user.key("Space")


def open_game_menu(user):
    for _ in range(3):  # the first presses may only clear a selection or a tip
        if "Resume" not in user.app.labels():
            user.key("Esc")
    assert "Resume" in user.app.labels()


def leave(user):
    open_game_menu(user)
    user.click("Main menu")


def name_players(user, good, evil):
    for label, name in (("Good: name", good), ("Evil: name", evil)):
        user.click(label)
        user.type(name)
        user.key("Enter")


def await_result(user):
    battle(user).skip()
    user.settle()
    assert isinstance(user.app.scene, ResultScene)


def concede(user, who):
    open_game_menu(user)
    user.click("Concede")
    user.click(f"{who} concedes")
    await_result(user)
