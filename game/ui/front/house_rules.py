"""The dialog that turns a game's optional rules on and off."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import Rect

from game.battle import house_rules
from game.battle.scenario import Scenario
from game.catalogue import Playable
from game.core.setup import OFF, Setup, Switch
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.ui import Ui

OPTIONS = "Options"
WIDTH, TWO_ABREAST, SWITCH, GUTTER = 860, 1380, 96, 56  # units
MOST_IN_A_COLUMN = 6
HOUSE_RULES = "House rules that suit this battle. None of them is in the scenario as written."


class OptionsDialog(Dialog):
    """What is `chosen` is the words that `--option` would take."""

    def __init__(
        self, plain: Playable, chosen: Collection[str], choose: Callable[[frozenset[str]], None]
    ) -> None:
        self._plain, self._chosen, self._choose = plain, frozenset(chosen), choose
        switches = switches_of(plain)
        is_long = len(switches) > MOST_IN_A_COLUMN
        half = (len(switches) + 1) // 2
        self._columns = [switches[:half], switches[half:]] if is_long else [switches]
        about = [] if isinstance(plain, Setup) else [HOUSE_RULES]
        done = Choice("Done", kind="gold", key="Enter")
        super().__init__(OPTIONS, about, [done], width=TWO_ABREAST if is_long else WIDTH)

    def draw(self, ui: Ui) -> None:
        self.extra_height = max(
            sum(
                ui.paragraph_height(s.text, self._text_width(ui), "small") / ui.scale + 48
                for s in c
            )
            for c in self._columns
        )
        super().draw(ui)

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        cells = ui.columns(rect, len(self._columns), GUTTER)
        for cell, switches in zip(cells, self._columns, strict=True):
            y = cell.y
            for switch in switches:
                row = Rect(cell.x, y, cell.width, ui.px(38))
                ui.toggle(row, switch.title, self._is_on(switch), partial(self._set, switch))
                words = Rect(row.bottomleft, (self._text_width(ui), 0))
                y = ui.paragraph(switch.text, words, "small").bottom + ui.px(10)

    def _text_width(self, ui: Ui) -> int:
        return ui.px((self.width - 64) / len(self._columns) - SWITCH)

    def _is_on(self, switch: Switch) -> bool:
        if switch.is_usual:
            return OFF + switch.name not in self._chosen
        return switch.name in self._chosen

    def _set(self, switch: Switch, is_on: bool) -> None:
        if isinstance(plain := self._plain, Scenario):
            self._chosen = house_rules.switched(plain, self._chosen, switch.name, is_on)
        else:
            words = [*_on_offer(plain, self._chosen), OFF * (not is_on) + switch.name]
            self._chosen = frozenset(plain.with_options(words).options)
        self._choose(self._chosen)


def switches_of(scenario: Playable) -> tuple[Switch, ...]:
    if isinstance(scenario, Setup):
        return scenario.switches
    offered = house_rules.offered(scenario)
    return tuple(Switch(r.name, r.label, r.explain(scenario)) for r in offered)


def with_chosen(scenario: Playable, chosen: Collection[str]) -> Playable:
    """With those of them that it offers; and of any that clash, with the last."""
    if not chosen:
        return scenario
    offered = _on_offer(scenario, chosen)
    if isinstance(scenario, Setup):
        return scenario.with_options(offered)
    agreeing: frozenset[str] = frozenset()
    for name in offered:
        agreeing = house_rules.switched(scenario, agreeing, name, True)
    return house_rules.with_options(scenario, [name for name in offered if name in agreeing])


def _on_offer(scenario: Playable, chosen: Collection[str]) -> list[str]:
    words = (OFF * switch.is_usual + switch.name for switch in switches_of(scenario))
    return [word for word in words if word in chosen]
