"""Three more shapes of offer, which the board games need and the battles do not."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from game.core.decisions import Answer, Offer
from game.core.errors import Illegal


@dataclass(frozen=True, kw_only=True)
class Selection(Offer):
    """Choose some of these. The value is a list."""

    candidates: tuple[str, ...]
    least: int
    most: int
    barred: str = ""  # shown, but refused for this reason

    @property
    def refusal(self) -> str:
        return self.barred

    @property
    def only_answer(self) -> Answer | None:
        is_settled = self.most == 0 or self.least == len(self.candidates)
        return self.answer(list(self.candidates[: self.least])) if is_settled else None

    def check(self, value: Any) -> list[str]:
        if self.barred:
            raise Illegal(self.barred)
        if not isinstance(value, list | tuple) or any(v not in self.candidates for v in value):
            raise Illegal(f"Give a list, chosen from: {', '.join(self.candidates)}.")
        if len(set(value)) != len(value):
            raise Illegal("Each can be chosen only once.")
        if not self.least <= len(value) <= self.most:
            span = f"from {self.least} to {self.most}" if self.least < self.most else self.most
            raise Illegal(f"Choose {span} of them.")
        return [each for each in self.candidates if each in value]

    def sample(self, rng: Random) -> list[str]:
        return rng.sample(self.candidates, rng.randint(self.least, self.most))


@dataclass(frozen=True, kw_only=True)
class Arrangement(Offer):
    """Give every piece a place. The value maps each piece to one."""

    pieces: tuple[str, ...]
    places: tuple[str, ...]  # each, once for every piece that it takes
    rule: str  # that, in words

    def check(self, value: Any) -> dict[str, str]:
        if not isinstance(value, dict) or set(value) != set(self.pieces):
            raise Illegal(f"Give a place for each of: {', '.join(self.pieces)}.")
        if Counter(map(str, value.values())) != Counter(self.places):
            raise Illegal(self.rule)
        return {piece: str(value[piece]) for piece in self.pieces}

    def sample(self, rng: Random) -> dict[str, str]:
        return dict(zip(self.pieces, rng.sample(self.places, len(self.places)), strict=True))


@dataclass(frozen=True, kw_only=True)
class Allotment(Offer):
    """Share a total among some kinds. The value maps each kind to a number; 0 may be left out."""

    total: int
    most: Mapping[str, int]
    least: Mapping[str, int] = field(default_factory=dict)

    @property
    def only_answer(self) -> Answer | None:
        return (
            self.answer(self.in_order) if self.in_order == self._fill([*self.most][::-1]) else None
        )

    @property
    def in_order(self) -> dict[str, int]:
        """The share that takes as much as it can of the first kinds."""
        return self._fill([*self.most])

    def check(self, value: Any) -> dict[str, int]:
        if not isinstance(value, dict) or not set(value) <= set(self.most):
            raise Illegal(f"Give a number for each of: {', '.join(self.most)}.")
        for kind, most in self.most.items():
            number, least = value.get(kind, 0), self.least.get(kind, 0)
            if type(number) is not int or not least <= number <= most:
                raise Illegal(f"Take from {least} to {most} of {kind.replace('-', ' ')}.")
        if sum(value.values()) != self.total:
            raise Illegal(f"The numbers must add up to {self.total}.")
        return {kind: value[kind] for kind in self.most if value.get(kind)}

    def sample(self, rng: Random) -> dict[str, int]:
        return self._fill(rng.sample([*self.most], len(self.most)))

    def _fill(self, kinds: list[str]) -> dict[str, int]:
        share = Counter(self.least)
        for kind in kinds:
            share[kind] += min(self.most[kind] - share[kind], self.total - share.total())
        return {kind: share[kind] for kind in self.most if share[kind]}
