"""The dialog that makes a battle easier: simple rules, and a handicap for one side."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pygame import Rect

from game.battle.easing import Easing
from game.battle.rules.easing import EXTRA_FATE, REROLLS
from game.battle.scenario import Scenario
from game.ui.front.sheet import Column
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.ui import Ui

EASIER = "Make it easier"


class EasingDialog(Dialog):
    extra_height = 372

    def __init__(
        self, scenario: Scenario, easing: Easing, choose: Callable[[Easing], None]
    ) -> None:
        about = "For a child or a beginner. The battle’s objectives panel shows what is chosen."
        super().__init__(EASIER, [about], [Choice("Done", kind="gold", key="Enter")], width=720)
        seated = (scenario.force_of(seat) for seat in scenario.seats)
        self._forces = {"Nobody": ""} | {force.name: force.id for force in seated}
        self._easing, self._choose = easing, choose

    def draw_extra(self, ui: Ui, rect: Rect) -> None:
        easing, column = self._easing, Column(ui, rect)

        def switch(label: str, key: str, about: str) -> None:
            ui.toggle(column.take(42), label, getattr(easing, key), self._setter(key))
            ui.text(about, column.take(24), "small", shrink=True)
            column.take(12)

        switch("Simple rules", "simple", "Nobody makes Special Strikes or calls Heroic Actions.")
        column.heading("Handicap: the side that is helped")
        helped = easing.helped if easing.helped in self._forces.values() else ""
        ui.choice(column.take(46), self._forces, helped, self._setter("helped"), group="Handicap")
        column.take(16)
        if helped:
            switch("Extra Fate", "fate", EXTRA_FATE)
            switch("Re-rolls", "rerolls", REROLLS)
        else:
            ui.text(
                "Choose a side to give it extra Fate, re-rolls or both.", column.take(42), "hint"
            )

    def _setter(self, key: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            self._easing = replace(self._easing, **{key: value})
            self._choose(self._easing)

        return change


def summary_of(scenario: Scenario) -> str:
    """What makes it easier, in a few words."""
    easing = Easing.of(scenario)
    helped = f"Handicap for {scenario.forces[easing.helped]}" if easing.helped else ""
    return " · ".join(filter(None, ("Simple rules" * easing.simple, helped)))
