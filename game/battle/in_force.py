"""Which rules apply just now, and to whom."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from game.battle.rule import Rule
from game.battle.scenario import Scenario, has_hook
from game.battle.state import BattleState, Where

Hook = Callable[..., Any]


class InForce:
    """It stays true until an effect begins or ends, or a model comes or goes."""

    def __init__(self, scenario: Scenario, state: BattleState) -> None:
        self._scenario, self._effects, self._models = scenario, state.effects, dict(state.models)
        self._known: dict[tuple[Hook, str | None], list[Rule]] = {}
        self._passing: dict[Hook, list[Rule]] = {}

    @cached_property
    def conditions(self) -> dict[str, list[Rule]]:
        """By the model that is under them."""
        found: dict[str, list[Rule]] = {}
        for effect in self._effects:
            found.setdefault(effect.on, []).append(effect.rule)
        return found

    def rules(self, hook: Hook, subject: str | None) -> list[Rule]:
        """Those with a hook. About one model: its own, and every aura."""
        rules = self._known.get((hook, subject))
        if rules is None:
            rules = self._known[hook, subject] = self._work_out(hook, subject)
        return rules

    def applies(self, rule: Rule, subject: str | None) -> bool:
        bearer, models = rule.bearer, self._models
        if not bearer:
            return True
        is_here = models[models[bearer].host or bearer].where is Where.TABLE
        is_lapsed = rule.active and any(each.disables for each in self.conditions.get(bearer, ()))
        return (is_here or bearer == subject or rule.in_reserve) and not is_lapsed

    def _work_out(self, hook: Hook, subject: str | None) -> list[Rule]:
        name = hook.__name__
        auras, by_bearer = self._scenario.rules_with(name)
        if hook not in self._passing:
            hooked = {kind for kind, rule in self._samples.items() if has_hook(rule, name)}
            effects = self._effects if hooked else ()
            self._passing[hook] = [e.rule for e in effects if e.name in hooked]
        passing = self._passing[hook]
        if not (auras or by_bearer or passing):
            return []
        own = (
            by_bearer.get(subject, ()) if subject else [r for rs in by_bearer.values() for r in rs]
        )
        reaching = [rule for rule in passing if subject in (None, rule.bearer) or rule.aura]
        return [rule for rule in (*own, *auras, *reaching) if self.applies(rule, subject)]

    @cached_property
    def _samples(self) -> dict[str, Rule]:
        """One effect of each name. An army has many effects, but of few kinds."""
        return {effect.name: effect.rule for effect in self._effects}
