"""Somebody at the battle window, who knows what they want and gets it with the mouse alone."""

from dataclasses import replace

from game.battle.placing import Place
from game.battle.route import Route
from game.core.decisions import Number, Option, Pick
from game.core.match import Match
from game.ui.battle import BattleScene
from game.ui.battle.pieces import handle_of
from game.ui.front.flow import Front
from game.ui.kit.gestures import MIDDLE


def script(table, *dice):
    """Fix the next dice of a game that is under way."""
    table.game.state.dice = replace(table.game.state.dice, script=dice)


class Person:
    def __init__(self, user):
        self.user, self.app = user, user.app

    @classmethod
    def at(cls, user, match):
        """Sits down to a match, or to a game that is under way."""
        user.app.settings.tips, user.app.on_crash = False, None
        Front(user.app, shelf=None).play(match if isinstance(match, Match) else Match(match))
        person = cls(user)
        person.wait()
        return person

    @property
    def scene(self):
        assert isinstance(self.app.scenes[0], BattleScene), self.app.texts()
        return self.app.scenes[0]

    @property
    def match(self):
        return self.scene.match

    @property
    def hand(self):
        return self.scene.asking.hand

    def __getitem__(self, model):
        return self.scene.field[getattr(model, "id", model)]

    def wait(self):
        """Until there is something to answer, or the battle is over."""
        self.app.draw()
        while "Skip" in self.app.labels():
            self.user.click("Skip")
        self.user.settle(tick=0.5)

    def gold_buttons(self):
        return [each.label for each in self.scene.asking.prompt_buttons() if each.kind == "gold"]

    # The table

    def pixel(self, point):
        """Where an inch is on the screen, once its board is in view and clear of any panel."""
        camera = self.scene.camera
        if camera.hides(point):
            self.user.click("Swap boards")
        clear = camera.layout.clear
        x, y = camera.to_screen(point)
        sides = 0.5 if camera.others else 0.2  # a click on the inset would swap the boards
        safe = clear.inflate(-clear.width * sides, -clear.height * 0.45)
        if not safe.collidepoint(x, y):
            grip = clear.center
            to = 2 * grip[0] - x, 2 * grip[1] - y
            self.user.drag(grip, (grip[0] + 30, grip[1]), to, button=MIDDLE)
        return camera.to_screen(point)

    def click(self, where):
        self.user.click(self.pixel(self._point(where)))

    def drag(self, start, end):
        (x, y), to = self.pixel(self._point(start)), self.scene.camera.to_screen(self._point(end))
        self.user.drag((x - 4, y), (x + 4, y), to)

    def hover(self, where):
        self.user.hover(self.pixel(self._point(where)), rest=True)
        self.user.settle()

    def _point(self, where):
        return where if isinstance(where, tuple | list) else handle_of(self[where])

    # Answering

    def play(self, adviser, most=5000):
        """To the result. Returns the answers that could not be given as they were wished."""
        fumbled = []
        for _ in range(most):
            self.wait()
            if not (decision := self.match.decision):
                return fumbled
            given = len(self.match.answers)
            answer = adviser.answer(self.match.game.view(decision.seat), decision)
            self.give(answer)
            if len(self.match.answers) == given:
                fumbled.append((decision.prompt, answer))
                self.give(decision.suggestion)
                assert len(self.match.answers) > given, f"Stuck at: {self.app.texts()}"
        return fumbled

    def give(self, answer):
        offer = self.match.decision[answer.offer]
        if offer.subject in getattr(self.hand, "able", ()):
            self.select(offer.subject)
        match offer:
            case Route():
                charged = offer.judge(tuple(map(tuple, answer.value))).charges
                if charged:
                    self.click(charged[0].other(offer.subject))
                elif self.hand.model_at(tuple(answer.value[-1])):  # a click would select that model
                    self.drag(offer.subject, answer.value[-1])
                else:
                    self.click(answer.value[-1])
            case Pick():
                if self.hand.armed is not offer:
                    self.user.click(offer.label)
                self.click(answer.value)
            case Number():
                self.user.click(str(answer.value))
                self.user.click(f"Spend {answer.value or 'no'} {offer.label}")
            case Place() if self.hand.arranging:
                self.user.click(offer.label)
            case Place():
                self.click(next(iter(answer.value.values())))
            case Option() if offer.id.startswith("begin:") and self.hand.yet_to_step:
                self.press(self.scene.asking.prompt_buttons()[-1].label)  # "... stays put"
            case Option():
                self.press(offer.label)

    def select(self, model):
        if self.hand.selected != self[model].id:
            self.user.click(self.scene.camera.layout.clear.center, button=MIDDLE)  # lets go
            self.user.click(self.scene.camera.layout.clear.center, button=MIDDLE)
            self.click(model)
        assert self.hand.selected == self[model].id, self.app.texts()

    def press(self, label):
        """A button, scrolled to if need be, and confirmed if it asks."""
        for _ in range(10):
            if label not in self.app.labels() and "Choices" in self.app.labels():
                self.user.scroll("Choices", -1)
        self.user.click(label)
        if "Go back" in self.app.labels():
            self.user.click(label)
