import pytest

from game.ui.editor import easel
from tests.ui.editor.author import Author


@pytest.fixture
def user(user, monkeypatch):
    monkeypatch.setattr(easel, "LEVELS", (4,))
    user.app.on_crash, user.app.settings.tips = None, False
    return user


@pytest.fixture
def author(user):
    return Author.blank(user)


@pytest.fixture
def duel(author):
    """A sound board, of one model a side."""
    author.page("Forces")
    author.pick("Add model: good", "Ranger of Gondor")
    author.pick("Add model: evil", "Orc Warrior")
    author.page("Board")
    author.fill("Title", "The Duel")
    return author
