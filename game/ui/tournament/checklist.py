"""The scenarios that one player may claim on a slip, and how far each has got."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.core.words import sentence
from game.tournament.scenarios import Check, Level, Scenario, Ticks
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.inputs import TICK_INDENT, counter, tick_box
from game.ui.kit.ui import SCROLLBAR, Ui
from game.ui.tournament.draft import Half
from game.ui.tournament.page import GAP, line, nothing, split

HEAD, VERDICT, COUNTER, UNTICK, SPACE = 40, 50, 124, 96, 6  # units
LEVELS = {"None": None} | {sentence(level): level for level in Level}


def next_step(scenario: Scenario, ticks: Ticks) -> str:
    """What the level above the one reached still lacks.

    >>> from game.tournament.scenarios import built_in
    >>> next_step(built_in()[2], {"elrond": 1, "cirdan": 1, "galadriel": 1, "allies": 1})
    'Easy lacks: Glorfindel is in play, or Thranduil is in play; Elf factions in play (1 more)'
    """
    levels, reached = [*filter(scenario.needs, Level)], scenario.level_reached(ticks)
    if not (above := levels[levels.index(reached) + 1 :] if reached else levels):
        return "There is no higher level."
    wants = []
    for group, least in scenario.lacking(above[0], ticks):
        short = least - sum(ticks.get(key, 0) for key in group)
        checks = [
            scenario.checks[key] for key in group if ticks.get(key, 0) < scenario.checks[key].up_to
        ]
        is_counted = short > 1 or any(check.up_to > 1 for check in checks)
        wants.append(", or ".join(c.text for c in checks) + f" ({short} more)" * is_counted)
    return f"{sentence(above[0])} lacks: {'; '.join(wants)}"


class Checklists:
    """With several scenarios, each is folded away until it is wanted."""

    def __init__(self, half: Half, scenarios: Sequence[Scenario]) -> None:
        self._half, self._scenarios = half, scenarios
        self._open = {s.number for s in scenarios if s.number in half.claims or not scenarios[1:]}

    def draw(self, ui: Ui, rect: Rect) -> None:
        if not self._scenarios:
            nothing(ui, rect, "No scenario was declared.")
        width = rect.width - ui.px(SCROLLBAR)
        heights = [self._height(ui, each, width) for each in self._scenarios]
        with ui.scrolling(rect, f"{self._half.name}: scenarios", sum(heights)) as page:
            for scenario, height in zip(self._scenarios, heights, strict=True):
                if rect.colliderect(page.move_to(height=height)):
                    self._draw_scenario(ui, Column(ui, page), scenario)
                page = page.move(0, height)

    def _height(self, ui: Ui, scenario: Scenario, width: int) -> int:
        folded = ui.px(HEAD) + ui.px(SPACE)
        if scenario.number not in self._open:
            return folded
        note = ui.paragraph_height(scenario.note, width, "small") if scenario.note else 0
        checks = sum(_check_height(ui, check, width) for check in scenario.checks.values())
        return folded + ui.px(SPACE) + checks + self._verdict_height(ui, scenario, width) + note

    def _verdict_height(self, ui: Ui, scenario: Scenario, width: int) -> int:
        ticks, room = self._half.claim(scenario.number).ticks, width - ui.px(UNTICK) - ui.px(GAP)
        words = ui.paragraph_height(next_step(scenario, ticks), room, "small") if ticks else 0
        return max(ui.px(VERDICT), words + 2 * ui.px(SPACE))

    def _draw_scenario(self, ui: Ui, column: Column, scenario: Scenario) -> None:
        half, number = self._half, scenario.number
        claim, name = half.claim(number), f"{half.name}: #{number}"
        level = scenario.level_reached(claim.ticks) if claim.ticks else claim.level
        head, is_open = column.take(HEAD), number in self._open
        hovered = ui.hotspot(head, name, partial(self._open.symmetric_difference_update, {number}))
        ui.plate(head, theme.RAISED, theme.GOLD if hovered or level else theme.LINE, radius=6)
        sign, title, reached = split(ui, ui.inset(head, 12, 0), (16, 0, 130))
        ui.text("−" if is_open else "+", sign, "button", colour=theme.MUTED)
        line(ui, scenario.title, title, "strong")
        words, colour = (sentence(level), theme.GOLD) if level else ("Not achieved", theme.MUTED)
        ui.text(words, reached, "strong", colour=colour, anchor="midright")
        if not is_open:
            return
        column.take(SPACE)
        for key, check in scenario.checks.items():
            row = column.take(0).move_to(height=_check_height(ui, check, column.width))
            column.y = row.bottom
            count, change = claim.ticks.get(key, 0), partial(half.tick, number, key)
            if check.up_to == 1:
                tick_box(
                    ui, row, f"{name} {key}", check.text, count > 0, partial(change, 1 - count)
                )
            else:
                steps, words_room = split(ui, ui.inset(row, 0, 2), (COUNTER, 0))
                counter(ui, steps, f"{name} {key}", count, change, check.up_to)
                ui.paragraph(check.text, words_room.move(0, ui.px(3)))
        verdict = column.take(0).move_to(height=self._verdict_height(ui, scenario, column.width))
        self._draw_verdict(ui, ui.inset(verdict, 0, SPACE), scenario, name)
        if scenario.note:
            ui.paragraph(scenario.note, verdict.move_to(y=verdict.bottom), "small")

    def _draw_verdict(self, ui: Ui, rect: Rect, scenario: Scenario, name: str) -> None:
        """Ticks decide the level. Without any, it can be given by hand."""
        claim = self._half.claim(scenario.number)
        set_level = partial(self._half.set_level, scenario.number)
        if claim.ticks:
            words, button = split(ui, rect, (0, UNTICK))
            ui.paragraph(next_step(scenario, claim.ticks), words, "small", colour=theme.REACH)
            button.height = ui.px(VERDICT - 2 * SPACE)
            ui.button(button, "Untick", partial(set_level, None), name=f"{name} untick")
        else:
            words, levels = split(ui, rect, (0, 440))
            ui.text("Or give the level by hand" if scenario.checks else "Level", words, "hint")
            ui.choice(levels, LEVELS, claim.level, set_level, group=name)


def _check_height(ui: Ui, check: Check, width: int) -> int:
    indent = ui.px(TICK_INDENT) if check.up_to == 1 else ui.px(COUNTER) + ui.px(GAP)
    return ui.paragraph_height(check.text, width - indent) + ui.px(9 if check.up_to == 1 else 12)
