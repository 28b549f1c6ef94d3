"""Decisions: what a game asks, built from a few shapes that any player can answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from game.core.errors import Illegal

T = TypeVar("T")


@dataclass(frozen=True)
class Answer:
    """The id of an offer, and a JSON value in the shape that the offer asks for."""

    offer: str
    value: Any = None


@dataclass(frozen=True, kw_only=True)
class Offer(ABC):
    """One way to answer a decision."""

    id: str
    label: str
    hint: str = ""  # what it does, for a tooltip
    subject: str | None = None  # the model or piece that would do it
    advised: bool = False  # its rule thinks that now is a good time

    @property
    def refusal(self) -> str:
        """Why it cannot be taken up at all just now; empty if it can."""
        return ""

    @property
    def only_answer(self) -> Answer | None:
        """Its answer, if it leaves nothing to choose."""
        return None

    @abstractmethod
    def check(self, value: Any) -> Any:
        """The value as it is to be recorded. Raises Illegal, saying why, if it will not do."""

    @abstractmethod
    def sample(self, rng: Random) -> Any:
        """Some legal value."""

    def answer(self, value: Any = None) -> Answer:
        return Answer(self.id, value)


@dataclass(frozen=True, kw_only=True)
class Option(Offer):
    """A plain choice: take it or leave it."""

    barred: str = ""  # shown, but refused for this reason
    caution: str = ""  # what a person should be told, once, before taking it

    @property
    def refusal(self) -> str:
        return self.barred

    @property
    def only_answer(self) -> Answer:
        return self.answer()

    def check(self, value: Any) -> None:
        if value is not None:
            raise Illegal(f"“{self.label}” takes no value.")

    def sample(self, rng: Random) -> None:
        return None


@dataclass(frozen=True)
class Prospect:
    """What picking something promises: a headline figure, and how it comes about."""

    chance: float
    headline: str
    lines: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Pick(Offer):
    """Pick one of some models. They are judged only when somebody asks."""

    candidates: tuple[str, ...]
    why_not: Callable[[str], str] = lambda _: ""
    prospect: Callable[[str], Prospect | None] = lambda _: None
    nobody: str = "There is nobody to pick."

    @cached_property
    def among(self) -> tuple[str, ...]:
        return tuple(each for each in self.candidates if not self.why_not(each))

    @property
    def refusal(self) -> str:
        return "" if self.among else self.nobody

    @property
    def only_answer(self) -> Answer | None:
        return self.answer(self.among[0]) if len(self.among) == 1 else None

    def check(self, value: Any) -> str:
        if value not in self.candidates:
            raise Illegal(f"“{self.label}” cannot be aimed at that.")
        if reason := self.why_not(value):
            raise Illegal(reason)
        return str(value)

    def sample(self, rng: Random) -> str:
        return rng.choice(self.among)


@dataclass(frozen=True, kw_only=True)
class Number(Offer):
    """Pick a whole number."""

    least: int
    most: int
    notes: Mapping[int, str] = field(default_factory=dict)  # what each number would mean
    chances: Mapping[int, float] = field(default_factory=dict)  # and how likely to succeed

    @property
    def only_answer(self) -> Answer | None:
        return self.answer(self.least) if self.least == self.most else None

    def check(self, value: Any) -> int:
        if type(value) is not int or not self.least <= value <= self.most:
            raise Illegal(f"Pick a number from {self.least} to {self.most}.")
        return value

    def sample(self, rng: Random) -> int:
        return rng.randint(self.least, self.most)


@dataclass(frozen=True, kw_only=True)
class Decision:
    """A question to one seat. It always has a legal answer, and `suggestion` is one."""

    seat: str
    kind: str  # what sort of question it is, for settings that waive some
    prompt: str
    offers: tuple[Offer, ...]
    suggestion: Answer
    detail: str = ""
    subject: str | None = None  # the model that it is about
    target: str | None = None  # and the one at whom that model is aiming
    topic: str = ""  # the rule behind it
    about: str = ""  # the roll or power that it concerns
    short: int = 0  # by how much that roll has failed
    passive: Answer | None = None  # the answer that does nothing, if there is one
    routine: bool = False  # a player in a hurry loses little by taking the suggestion
    awaited: bool = False  # a person gives its answer even if there is only one
    veiled: bool = False  # whether it leaves any choice is a secret, so nobody is spared it
    if_passed: tuple[Offer, ...] = ()  # what the next seat will be offered, to show side by side

    def __getitem__(self, offer_id: str) -> Offer:
        for offer in self.offers:
            if offer.id == offer_id:
                return offer
        raise Illegal(f"That is not on offer now. {self.prompt}")

    def excuse(self, model_id: str) -> str:
        """Why a model has no part in it; empty if there is nothing to say."""
        return ""

    def check(self, answer: Answer) -> Answer:
        if not isinstance(answer, Answer):
            given = "None" if answer is None else f"a {type(answer).__name__}"
            raise Illegal(f"An answer is an Answer, with an offer's id and its value, not {given}.")
        offer = self[answer.offer]
        if answer.value is None and offer.refusal:
            raise Illegal(offer.refusal)
        return offer.answer(offer.check(answer.value))

    @cached_property
    def forced(self) -> Answer | None:
        """The only legal answer, if there is only one."""
        usable = (offer for offer in self.offers if not offer.refusal)
        first = next(usable)
        return first.only_answer if next(usable, None) is None else None

    def sample(self, rng: Random) -> Answer:
        shuffled = rng.sample(self.offers, len(self.offers))
        offer = next(offer for offer in shuffled if not offer.refusal)
        return offer.answer(offer.sample(rng))


Steps = Generator[Decision, Answer, T]
"""An action, or part of one: it yields Decisions, is sent their Answers, and returns a T."""
