"""People at a battle who put things where they like, with the mouse or with the keys."""

from math import dist

from game.battle.placing import Place
from game.ui.battle.crosshair import FINE_STEP, STEP
from tests.ui.battle.person import Person


class Arranger(Person):
    def give(self, answer):
        """Sets one thing down in its wished-for place before accepting the rest."""
        if isinstance(self.match.decision[answer.offer], Place) and self.hand.arranging:
            thing, spot = next(iter(answer.value.items()))
            self.drag(self.hand.layout[thing], tuple(spot))
        super().give(answer)


class Aimer(Arranger):
    def select(self, model):
        for _ in self.hand.able:
            if self.hand.selected != model:
                self.user.key("Tab")
        if self.hand.selected != model:  # it has made part of its move
            self.click(model)
        assert self.hand.selected == model, self.app.texts()

    def click(self, where):
        self.hover(where)
        self.user.key("Enter")

    def drag(self, start, end):
        self.hover(start)
        self.user.key("Ctrl+Enter")
        self.click(end)

    def hover(self, where):
        """Jumps to a model, and steers to anything else."""
        point, crosshair, user = self._point(where), self.scene.crosshair, self.user
        if self.scene.camera.hides(point):
            user.key("B")
        if isinstance(where, str):
            for _ in self.scene.field.everyone:
                if not (crosshair.at and dist(crosshair.at, point) < 0.01):
                    user.key("T")
        if not crosshair.is_aimed:
            user.key("Up")
        if not crosshair.is_aimed:  # the arrows were still panning
            user.key("Tab")
            user.key("Up")
        for axis, keys in enumerate((("Left", "Right"), ("Down", "Up"))):
            for shift, step in (("", STEP), ("Shift+", FINE_STEP)):
                steps = round((point[axis] - crosshair.at[axis]) / step)
                for _ in range(abs(steps)):
                    user.key(shift + keys[steps > 0])
