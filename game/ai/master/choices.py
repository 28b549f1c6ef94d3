"""The few choices that are worth trying out, besides the veteran's own."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from typing import NamedTuple

from game.ai.novice import charging, moves, walking
from game.ai.veteran import charges, duties, stakes
from game.ai.veteran.dangers import dangers_to
from game.ai.veteran.wishes import wish_of
from game.battle.heroic.move import HeroicMarch, HeroicMove
from game.battle.route import Plan, Route
from game.core.decisions import Answer, Decision
from game.table.units import Inches

CHARGES = 3
CALLS = 3
ALIKE: Inches = 1.0  # two walks that end so near are one choice
VERY_WARY = 4  # times as much as the veteran


class Choice(NamedTuple):
    answer: Answer | None  # None to leave the model where it is
    finishes: str = ""  # the model, if any, that then moves no more


def moves_besides(route: Route, usual: Plan | None) -> list[Choice]:
    found = [usual]
    for plan in _plans(route):
        if not any(_is_alike(plan, other) for other in found):
            found.append(plan)
    return [choice_of(route, plan) for plan in found[1:]]


def choice_of(route: Route, plan: Plan | None) -> Choice:
    goes_on = plan and (plan.leg.crossing or plan.leg.water or plan.charges)
    return Choice(route.answer(plan.path) if plan else None, "" if goes_on else route.model.id)


def calls_besides(decision: Decision, usual: Answer) -> list[Choice]:
    """The Heroic Actions of the Move phase, and calling none."""
    names = HeroicMove.name, HeroicMarch.name
    calls = [offer.answer() for offer in decision.offers if offer.id.partition(":")[0] in names]
    if not calls or usual not in (*calls, decision.suggestion):
        return []
    return [Choice(each) for each in (decision.suggestion, *calls) if each != usual][:CALLS]


def _plans(route: Route) -> Iterator[Plan | None]:
    model, wish = route.model, wish_of(route.model)
    dangers, inch = dangers_to(model), stakes.an_inch_for(model)
    for opening in sorted(charges.openings_for(model), key=lambda o: -o.worth)[:CHARGES]:
        if plan := charges.charge(route, [opening.target]):
            yield plan
            if stakes.worth_of(opening.target) >= charges.WORTH_SURROUNDING:
                yield charging.first_charge(route, [opening.target]) or plan
    yield walking.best_walk(route, wish)[0]
    if dangers.threats:
        wary = replace(wish, cost=lambda at: wish.cost(at) + VERY_WARY * dangers.at(at) / inch)
        yield walking.best_walk(route, replace(wary, is_slow=True))[0]
    if not duties.is_travelling(model):
        yield moves.advance(route)


def _is_alike(one: Plan | None, other: Plan | None) -> bool:
    if one is None or other is None:
        return one is other
    return one.charges == other.charges and dist(one.path[-1], other.path[-1]) < ALIKE
