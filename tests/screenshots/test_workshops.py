"""The skirmish screens and the editor, against pictures that have been looked at."""

import pytest

from tests.screenshots.comparing import BOARD, check
from tests.ui.editor.author import Author


@pytest.fixture
def user(user):
    user.app.on_crash = None
    return user


def look(name, user):
    user.hover((0, 0))
    user.settle()
    check(name, user.app.surface, BOARD)


def test_skirmish(user):
    user.click("Skirmish")
    user.click("Lake-town")
    user.app.scene.card.thumbnail.finish()
    look("skirmish", user)


def test_builder(user):
    user.click("Skirmish")
    user.click("First company: Edit")
    look("company-builder", user)


def test_editor(user):
    author = Author.starting_from(user, "Buckleberry Ferry")
    author.click((12, 12))
    author.page("Set-up")
    user.click("Evil")
    look("editor", user)
