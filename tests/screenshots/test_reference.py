"""The rules reference, against a picture that has been looked at."""

from tests.screenshots.comparing import check


def test_reference(user):
    user.app.scene.card.thumbnail.finish()
    user.key("F3")
    user.type("the duel")
    user.settle()
    check("reference", user.app.surface)
