"""The coach and the list of lessons, against pictures that have been looked at."""

from tests.screenshots.comparing import BOARD, check
from tests.ui.learn.pupil import Pupil


def test_the_coach(user):
    Pupil.taking(user, "first-battle").follow(until=lambda: user.sees("Charge Snaga with Ceorl."))
    user.hover((0, 0))
    user.settle()
    user.wait(10)
    check("lesson-charge", user.app.surface, BOARD)


def test_the_list_of_lessons(user):
    user.app.settings.lessons_done = ["first-battle"]
    user.click("Learn to play")
    user.hover((0, 0))
    check("lesson-list", user.app.surface.subsurface(216, 72, 848, 576), (424, 288))
