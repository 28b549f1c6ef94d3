"""The gold box, for a question that is answered by choosing an option or a number."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.battle import glossary
from game.battle.field import Field
from game.battle.model import Model
from game.battle.ratings import Stat
from game.core.decisions import Answer, Decision, Number, Option
from game.core.words import sentence
from game.ui.battle.hands.commanding import DECLARING
from game.ui.battle.symbols import STORES, icon_for
from game.ui.kit import theme
from game.ui.kit.ui import Ui

BUTTON, GAP, PAD = 44, 7, 14  # units
MOST_BUTTONS = 4  # more than these scroll
STORE_FOR = {"might": "might", "fate": "fate", "cast": "will", "resist": "will", "courage": "will"}
CAN_BE_SILENCED = ("might",)
PICTURED = ("ring-power",)  # each of these is aimed at its subject's Courage


def is_question(decision: Decision) -> bool:
    """Whether there is nothing to point at on the table."""
    plain = all(isinstance(offer, Option | Number) for offer in decision.offers)
    return plain and decision.kind not in ("move", "shoot", *DECLARING)


def _draw_courage(ui: Ui, row: Rect, model: Model) -> None:
    """A pip for each point, hollow once it is lost."""
    courage = model.field.recall(("courage", model.id), lambda: model.rating(Stat.COURAGE))
    words = sentence(f"{model} has Courage {courage.value}")
    left = ui.text(words, row, "strong").right + ui.px(20)
    for point in range(max(courage.printed, courage.value)):
        centre = left + ui.px(20 * point), row.centery
        ui.dot(centre, 7, theme.GOOD, 0 if point < courage.value else 1.5)


def _button(ui: Ui) -> int:
    return BUTTON + 14 * ui.in_kiosk


class QuestionBox:
    def __init__(
        self,
        decision: Decision,
        view: Field,
        give: Callable[[Answer], None],
        silence: Callable[[], None],
    ) -> None:
        self.decision, self.view = decision, view
        self.give, self.silence = give, silence
        self.counter = next((o for o in decision.offers if isinstance(o, Number)), None)
        self.number: int = decision.suggestion.value if self.counter else 0

    def height(self, ui: Ui, width: int) -> int:
        rows = 2.6 if self.counter else min(len(self.decision.offers), MOST_BUTTONS)
        rows += 0.7 * (self.decision.kind in CAN_BE_SILENCED)
        words = ui.paragraph_height(self.decision.detail, width - ui.px(2 * PAD), size=19)
        rows += 0.7 * (self.decision.kind in PICTURED)
        return ui.px(46 + rows * (_button(ui) + GAP) + PAD) + words * bool(self.decision.detail)

    def draw(self, ui: Ui, box: Rect) -> None:
        decision = self.decision
        ui.panel(box, "#29251c", theme.GOLD)
        inside = ui.inset(box, PAD, 0)
        self._draw_heading(ui, Rect(inside.x, box.y + ui.px(4), inside.width, ui.px(38)))
        y = box.y + ui.px(42)
        if decision.detail:
            y = ui.paragraph(decision.detail, Rect(inside.x, y, inside.width, 0), size=19).bottom
        if decision.kind in PICTURED and decision.subject:
            row = Rect(inside.x, y, inside.width, ui.px(0.7 * (_button(ui) + GAP)))
            _draw_courage(ui, row, self.view[decision.subject])
            y = row.bottom
        rest = Rect(inside.x, y + ui.px(GAP), inside.width, box.bottom - ui.px(PAD) - y)
        if decision.kind in CAN_BE_SILENCED:
            rest.height -= ui.px(0.7 * (_button(ui) + GAP))
            last = Rect(inside.x, rest.bottom - ui.px(3), inside.width, ui.px(34))
            ui.button(last, "Don't ask again this turn", self.silence, kind="quiet")
        if self.counter:
            self._draw_number(ui, rest, self.counter)
        else:
            self._draw_options(ui, rest, [o for o in decision.offers if isinstance(o, Option)])

    def _draw_heading(self, ui: Ui, row: Rect) -> None:
        decision = self.decision
        topic = decision.about if decision.kind in ("cast", "resist") else decision.topic
        rule = glossary.entry(topic or decision.topic, self.view.scenario)
        title = ui.text(rule.title if rule else "Your choice", row, "name", colour=theme.GOLD)
        if rule:
            ui.explain(title, rule.text)
        if decision.kind in STORE_FOR and decision.subject:
            store, model = STORE_FOR[decision.kind], self.view[decision.subject]
            (icon, colour), left = STORES[store], getattr(model.state, store)
            ui.icon(icon, (row.right - ui.px(84), row.centery), 22, colour)
            most = max(left, getattr(model.profile, store))
            ui.pips((row.right - ui.px(64), row.centery), left, most, colour, 7)

    def _draw_options(self, ui: Ui, rect: Rect, options: Sequence[Option]) -> None:
        ui.hotkey("Space", partial(self.give, self.decision.suggestion))
        if len(options) > MOST_BUTTONS or len(options) * ui.px(_button(ui) + GAP) > rect.height + 4:
            rows = ui.rows(rect, "Choices", len(options), _button(ui) + GAP)
        else:
            pitch = ui.px(_button(ui) + GAP)
            rows = ((n, rect.move(0, n * pitch)) for n in range(len(options)))
        for number, row in rows:
            option = options[number]
            is_gold = option.id == self.decision.suggestion.offer
            ui.button(
                row.move_to(height=ui.px(_button(ui))),
                option.label,
                partial(self.give, option.answer()),
                icon=icon_for(option) if self.decision.kind in PICTURED else "",
                kind="gold" if is_gold else "plain",
                key="Space" if is_gold else str(number + 1) * (number < 9),
                tip=f"{option.label}. {option.hint}" if option.hint else None,
                disabled=option.refusal or None,
            )

    def _draw_number(self, ui: Ui, rect: Rect, offer: Number) -> None:
        numbers = {str(n): n for n in range(offer.least, offer.most + 1)}
        tips = {label: offer.notes.get(n, "") for label, n in numbers.items()}
        row = rect.move_to(height=ui.px(_button(ui)))
        ui.choice(row, numbers, self.number, partial(setattr, self, "number"), tips=tips)
        for label, number in list(numbers.items())[:10]:
            ui.hotkey(label, partial(setattr, self, "number", number))
        note = Rect(rect.x, row.bottom, rect.width, ui.px(36))
        ui.text(offer.notes.get(self.number, ""), note, "strong", anchor="center", shrink=True)
        spend = partial(self.give, offer.answer(self.number))
        label = f"Spend {self.number or 'no'} {offer.label}"
        ui.button(row.move_to(top=note.bottom), label, spend, kind="gold", key="Space")
