"""Somebody at the editor, who acts only by posting events."""

from game.ui.editor.scene import EditorScene


class Author:
    def __init__(self, user):
        self.user = user
        self.scene = user.app.scene
        assert isinstance(self.scene, EditorScene), user.app.texts()
        user.app.step()

    @classmethod
    def blank(cls, user):
        user.click("Editor")
        user.click("Start a blank board")
        return cls(user)

    @classmethod
    def starting_from(cls, user, title):
        user.click("Editor")
        user.click("Start from another board")
        choose(user, title)
        return cls(user)

    @property
    def board(self):
        return self.scene.session.board

    @property
    def faults(self):
        self.user.app.step()
        return [flaw.message for flaw in self.scene.session.verdict.flaws]

    def pixel(self, point):
        return self.scene.drawing.lens.to_screen(point)

    def click(self, *points, **how):
        for point in points:
            self.user.click(self.pixel(point), **how)

    def drag(self, *points, **how):
        self.user.drag(*map(self.pixel, points), **how)

    def page(self, name):
        self.user.click(f"Page: {name}")

    def pick(self, control, *labels):
        """From the list that a control opens."""
        self.user.click(control)
        for label in labels:
            choose(self.user, label)
        if "Done" in self.user.app.labels():
            self.user.click("Done")

    def fill(self, field, text):
        self.user.click(field)
        self.user.key("Backspace")
        self.user.type(text)
        self.user.key("Enter")


def choose(user, label):
    if label not in user.app.labels():
        user.click("Search")
        user.key("Ctrl+A")
        user.type(label)
    user.click(label)
