"""The dialog that adds optional rules to a battle."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import Rect

from game.battle import house_rules
from game.battle.rule import Rule
from game.battle.scenario import Scenario
from game.catalogue import Playable
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.ui import Ui

OPTIONS = "Options"
WIDTH, TEXT = 860, 700  # units


class OptionsDialog(Dialog):
    def __init__(
        self, plain: Scenario, chosen: Collection[str], choose: Callable[[frozenset[str]], None]
    ) -> None:
        about = "House rules that suit this battle. None of them is in the scenario as written."
        super().__init__(OPTIONS, [about], [Choice("Done", kind="gold", key="Enter")], width=WIDTH)
        self._plain, self._chosen, self._choose = plain, frozenset(chosen), choose
        self._rules = [(rule, rule.explain(plain)) for rule in house_rules.offered(plain)]

    def draw(self, ui: Ui) -> None:
        heights = (ui.paragraph_height(text, ui.px(TEXT), "small") for _, text in self._rules)
        self.extra_height = sum(height / ui.scale + 48 for height in heights)
        super().draw(ui)

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        y = rect.y
        for rule, text in self._rules:
            row = Rect(rect.x, y, rect.width, ui.px(38))
            ui.toggle(row, rule.label, rule.name in self._chosen, partial(self._set, rule))
            y = ui.paragraph(text, Rect(row.bottomleft, (ui.px(TEXT), 0)), "small").bottom
            y += ui.px(10)

    def _set(self, rule: Rule, is_on: bool) -> None:
        kin = {each.name for each, _ in self._rules if rule.family and each.family == rule.family}
        self._chosen = self._chosen - kin - {rule.name} | ({rule.name} if is_on else set())
        self._choose(self._chosen)


def with_chosen(scenario: Playable, chosen: Collection[str]) -> Playable:
    """With those of them that it offers."""
    if not (chosen and isinstance(scenario, Scenario)):
        return scenario
    names = [rule.name for rule in house_rules.offered(scenario) if rule.name in chosen]
    return house_rules.with_options(scenario, names)
