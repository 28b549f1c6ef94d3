"""Orders: one wish of a person's that answers several decisions.

An order gives only answers that the person could have given one by one, so the rules know nothing
of it. A question that it does not cover, such as Might for a shot, is put as usual.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from math import dist

from game.battle.field import Field
from game.battle.route import Route
from game.battle.state import BattleState, Phase
from game.core.decisions import Answer, Decision, Offer, Pick
from game.table.units import CONTACT, Path


class Order(ABC):
    """It lasts until it is over, and never beyond the phase in which it was given."""

    def __init__(self, view: Field) -> None:
        self._given = view.state.turn, view.state.phase
        self.is_over = False

    def holds_in(self, state: BattleState) -> bool:
        return not self.is_over and self._given == (state.turn, state.phase)

    @property
    def left_in_hand(self) -> Sequence[str]:
        """The models that should still be selected once it is over."""
        return ()

    @abstractmethod
    def answer(self, decision: Decision, view: Field) -> Answer | None:
        """None leaves the decision to a person."""


class March(Order):
    """Each model takes its planned path, until one of them fails to get there."""

    def __init__(self, view: Field, paths: Mapping[str, Path], group: Iterable[str] = ()) -> None:
        super().__init__(view)
        self.standing = {each for each in group if each not in paths}  # who are to stay put
        self.paths = dict(paths)
        self._last: tuple[str, Path] | None = None

    @property
    def left_in_hand(self) -> Sequence[str]:
        return [*self._last[:1], *self.paths] if self._last and self.paths else []

    def answer(self, decision: Decision, view: Field) -> Answer | None:
        if decision.kind != "move":
            return None
        model = next(iter(self.paths), None)
        routes = (each for each in decision.offers if isinstance(each, Route))
        route = next((each for each in routes if each.subject == model), None)
        if model and route and self._goes_to_plan(view) and route.allows(self.paths[model]):
            self._last = model, self.paths.pop(model)
            return route.answer(self._last[1])
        self.is_over = True
        return None

    def _goes_to_plan(self, view: Field) -> bool:
        return not self._last or dist(view[self._last[0]].at, self._last[1][-1]) <= CONTACT


class Volley(Order):
    """Some models shoot at one target, until it falls or they have no shot left at it."""

    def __init__(self, view: Field, shooters: Sequence[str], target: str) -> None:
        super().__init__(view)
        self.shooters, self.target = shooters, target

    @property
    def left_in_hand(self) -> Sequence[str]:
        return self.shooters

    def answer(self, decision: Decision, view: Field) -> Answer | None:
        if decision.kind != "shoot":
            return None
        shots = shots_at(self.target, decision.offers, self.shooters)
        self.is_over = not shots
        return shots[0].answer(self.target) if shots else None


class ResolveTheFights(Order):
    """Every routine question takes its suggestion, whichever person it is for."""

    def answer(self, decision: Decision, view: Field) -> Answer | None:
        return decision.suggestion if decision.routine else None

    @staticmethod
    def can_begin_at(decision: Decision, view: Field) -> bool:
        is_declaring = decision.kind.startswith("declare") and bool(view.state.engagements)
        return view.state.phase is Phase.FIGHT and (decision.routine or is_declaring)


def shots_at(target: str, offers: Iterable[Offer], shooters: Sequence[str]) -> list[Pick]:
    """Each shooter's best weapon against a target, with the likeliest to wound first."""
    picks = (each for each in offers if isinstance(each, Pick) and each.subject in shooters)
    aimed = [pick for pick in picks if target in pick.candidates and not pick.why_not(target)]
    best: dict[str | None, Pick] = {}
    for pick in sorted(aimed, key=lambda each: -chance_of(each, target)):
        best.setdefault(pick.subject, pick)
    return list(best.values())


def chance_of(shot: Pick, target: str) -> float:
    prospect = shot.prospect(target)
    return prospect.chance if prospect else 0.0
