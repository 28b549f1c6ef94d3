"""Adding the simple rules or a handicap to any battle, in a way that its saves keep."""

from dataclasses import dataclass
from typing import Any, Self

from game.battle.loading import with_rules
from game.battle.rules.easing import Handicap, SimpleRules
from game.battle.scenario import Scenario

TITLE = "Handicap"  # given outright, it tells the players' choice from a board's own rule


@dataclass(frozen=True)
class Easing:
    simple: bool = False
    helped: str = ""  # the force that has the handicap
    fate: bool = True
    rerolls: bool = True

    @classmethod
    def of(cls, scenario: Scenario) -> Self:
        chosen = cls(simple=any(isinstance(rule, SimpleRules) for rule in scenario.rules))
        for rule in scenario.rules:
            if isinstance(rule, Handicap) and rule.title == TITLE:
                return cls(chosen.simple, rule.force, rule.fate, rule.second_chances)
        return chosen

    def applied_to(self, scenario: Scenario) -> Scenario:
        """In place of any handicap that was applied before. A force that it lacks gets none."""
        written = scenario.source.get("rules") or ()
        rules: list[Any] = [each for each in written if not _is_chosen(each)]
        if self.simple and not Easing.of(scenario).simple:
            rules.append(SimpleRules.name)
        if self.helped in scenario.forces and (self.fate or self.rerolls):
            helps = {"fate": self.fate, "second_chances": self.rerolls}
            rules.append({"rule": Handicap.name, "title": TITLE, "force": self.helped, **helps})
        if rules == list(written):
            return scenario
        return with_rules(scenario, rules)


def _is_chosen(entry: Any) -> bool:
    is_a_handicap = isinstance(entry, dict) and entry.get("rule") == Handicap.name
    return is_a_handicap and entry.get("title") == TITLE
