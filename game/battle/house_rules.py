"""The rules that players may add to a battle: its board's `options`, and forces that break."""

from collections.abc import Iterable
from typing import Any

from game.battle.loading import rule_name, with_rules
from game.battle.rule import Rule
from game.battle.rules.breaking import Breaking
from game.battle.scenario import Scenario
from game.core.errors import BadInput
from game.core.spelling import known


def offered(scenario: Scenario) -> list[Rule]:
    """Leaving out any that it has already, or that would clash with one that it has."""
    breaking = Breaking.model_construct(models=tuple(scenario.roster))
    held = {each for rule in scenario.rules for each in (rule.name, rule.family) if each}
    options = {rule.name: rule for rule in (breaking, *scenario.options)}.values()
    return [rule for rule in options if not held & {rule.name, rule.family}]


def switched(scenario: Scenario, chosen: Iterable[str], name: str, is_on: bool) -> frozenset[str]:
    """The choice after one is switched. That turns off any that it would clash with."""
    options = {rule.name: rule for rule in offered(scenario)}
    kin = {other for other, rule in options.items() if _clash(rule, options[name])}
    return frozenset(chosen) - kin - {name} | ({name} if is_on else set())


def with_options(scenario: Scenario, typed: Iterable[str]) -> Scenario:
    """Raises BadInput for one that is not on offer, or for two that clash."""
    options = {rule.name: rule for rule in offered(scenario)}
    try:
        names = list(dict.fromkeys(known(each, options, "option") for each in typed))
    except ValueError as unknown:
        raise BadInput(f"{scenario.title}: {unknown}") from None
    for one, other in ((a, b) for a in names for b in names if a < b):
        if _clash(options[one], options[other]):
            raise BadInput(f"'{one}' and '{other}' cannot go together; choose one")
    if not names:
        return scenario
    entries: dict[str, Any] = {Breaking.name: {"rule": Breaking.name, "models": [*scenario.forces]}}
    entries |= {rule_name(entry): entry for entry in scenario.source.get("options") or ()}
    rules = [*(scenario.source.get("rules") or ()), *(entries[name] for name in names)]
    return with_rules(scenario, rules)


def _clash(one: Rule, other: Rule) -> bool:
    return bool(one.family) and one.family == other.family
