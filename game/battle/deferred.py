"""Decisions among many models, whose offers are worked out only when somebody looks at them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from game.battle.model import Model
from game.core.decisions import Answer, Decision, Offer
from game.core.words import listed

A_HANDFUL = 6


class Deferred(Decision, ABC):
    """A Decision like any other to its reader, with properties in place of the costly fields.

    A side is asked afresh after each thing that it does, and a computer player looks at only a
    model or two each time. Working out every offer would make a turn cost the square of the army.

    It may be read after the battle has moved on, so a subclass works from a snapshot.
    """

    def __init__(self, seat: str, subjects: Iterable[str]) -> None:
        vars(self)["seat"] = seat  # a Decision is frozen
        self.subjects = dict.fromkeys(subjects).keys()  # the models that may have offers
        self._known: dict[str, Sequence[Offer]] = {}

    @abstractmethod
    def work_out(self, subject: str) -> Sequence[Offer]:
        """One model's offers."""

    def one_by_one(self, subject: str) -> Iterable[Offer]:
        """The same, for a reader who may want only the first."""
        return self.offers_of(subject)

    @property
    def closing_offers(self) -> Sequence[Offer]:
        """Those that follow the models' own."""
        return ()

    def offers_of(self, subject: str) -> Sequence[Offer]:
        if subject not in self._known:
            self._known[subject] = self.work_out(subject) if subject in self.subjects else ()
        return self._known[subject]

    def subject_of(self, offer_id: str) -> str | None:
        """The model among whose offers this is."""
        subjects = chain(list(self._known), self.subjects)
        return next((s for s in subjects if any(o.id == offer_id for o in self.offers_of(s))), None)

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        return tuple(self._each_offer(self.offers_of))

    @cached_property
    def forced(self) -> Answer | None:
        usable = (offer for offer in self._each_offer(self.one_by_one) if not offer.refusal)
        answer = next(usable).only_answer
        return answer if answer and next(usable, None) is None else None

    def __getitem__(self, offer_id: str) -> Offer:
        if subject := self.subject_of(offer_id):
            return next(offer for offer in self.offers_of(subject) if offer.id == offer_id)
        return super().__getitem__(offer_id)

    def _each_offer(self, offers_of: Callable[[str], Iterable[Offer]]) -> Iterator[Offer]:
        for subject in self.subjects:
            yield from offers_of(subject)
        yield from self.closing_offers


def roll_call(models: Sequence[Model]) -> str:
    """By name; or in a crowd, with those who are alike counted together."""
    if len(models) <= A_HANDFUL:
        return listed(models)
    return models[0].field.scenario.names(tuple(model.id for model in models))
