"""The Hint: what the veteran would do in a person's place, and why."""

from collections.abc import Callable

from pygame import Rect

from game.ai.advice import Advice
from game.battle.field import Field
from game.battle.fights.forecast import charge_prospect
from game.battle.placing import Place
from game.battle.route import Route
from game.core.decisions import Decision, Number, Pick
from game.core.words import sentence
from game.table.units import Point
from game.ui.battle import ink, pieces
from game.ui.battle.camera import Camera
from game.ui.battle.panels.prompt_bar import Button
from game.ui.kit import theme
from game.ui.kit.ui import Ui

WIDTH, PAD, TEXT = 328, 14, 19  # units
TIP = "What the veteran would do here, and why."


def hint_button(ask: Callable[[], object], is_showing: bool) -> Button:
    return Button("Hint", ask, key="H", tip=TIP, lit=is_showing)


class HintCard:
    """It serves any game."""

    def __init__(self, advice: Advice, choice: str, follow: Callable[[], object]) -> None:
        """`choice` is the answer in a few words."""
        self.advice, self._title, self._follow = advice, f"Hint: {choice}", follow

    def size(self, ui: Ui) -> tuple[int, int]:
        words = ui.paragraph_height(self.advice.reason, ui.px(WIDTH - 2 * PAD), size=TEXT)
        return ui.px(WIDTH), self._title_height(ui) + words + ui.px(76)

    def _title_height(self, ui: Ui) -> int:
        """The title is the advice itself, so it takes as many lines as it needs."""
        return ui.paragraph_height(self._title, ui.px(WIDTH - 2 * PAD), "strong")

    def draw(self, ui: Ui, card: Rect, close: Callable[[], object]) -> None:
        ui.panel(card, "#1b2230", theme.GOLD)
        inside = ui.inset(card, PAD, 0)
        title = inside.move_to(top=card.y + ui.px(9), height=self._title_height(ui))
        ui.paragraph(self._title, title, "strong", colour=theme.GOLD)
        below = inside.move_to(top=title.bottom + ui.px(5))
        words = ui.paragraph(self.advice.reason, below, size=TEXT)
        row = inside.move_to(top=words.bottom + ui.px(8), height=ui.px(42))
        no, yes = ui.columns(row, 2, 8)
        ui.button(no, "No, thanks", close, kind="quiet")
        ui.button(yes, "Do that", self._follow, key="Y")


class Hint(HintCard):
    """In a battle, it is also drawn on the table."""

    def __init__(
        self, advice: Advice, decision: Decision, view: Field, follow: Callable[[], object]
    ) -> None:
        offer, value = decision[advice.answer.offer], advice.answer.value
        named = [offer.subject or decision.subject, value if isinstance(offer, Pick) else None]
        self.models = [view[each] for each in named if each and each in view]
        self._path = [(x, y) for x, y in value] if isinstance(offer, Route) else []
        self._spots = [(x, y) for x, y, *_ in value.values()] if isinstance(offer, Place) else []
        choice = f"{value} {offer.label}" if isinstance(offer, Number) else offer.label
        if isinstance(offer, Pick) and value in view:
            whom = sentence(view[value].name.removeprefix("the "))
            choice = (
                whom if len(decision.offers) == 1 else f"{offer.label.partition(' (')[0]}, {whom}"
            )
        if isinstance(offer, Route) and (plan := offer.allows(tuple(self._path))) and plan.charges:
            odds = charge_prospect(offer.model, plan).headline
            advice = advice._replace(reason=f"{advice.reason} It is {odds}.")
        super().__init__(advice, choice, follow)

    @property
    def points(self) -> list[Point]:
        """What must be in view to see it."""
        return [*(m.at for m in self.models if m.is_present), *self._path, *self._spots]

    def draw_on_the_table(self, ui: Ui, camera: Camera) -> None:
        if self._path:
            ink.line(ui, camera, self._path, theme.GOLD, 4)
            pieces.draw_token(ui, camera, self.models[0], self._path[-1], ghost=True)
            ink.ring_round(ui, camera, self.models[0].base_at(self._path[-1]), theme.GOLD, 3)
        for model in (each for each in self.models if each.is_present):
            ink.single_out(ui, camera, pieces.disc_of(model), theme.GOLD, 5)
        for spot in self._spots:
            ink.ring(ui, camera, spot, 0.15, theme.GOLD, 4)
