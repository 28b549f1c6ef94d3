"""The story of a battle, read from its events: who fell, who struck, and how the dice ran."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

from game.battle.scenario import NEUTRAL, Scenario
from game.battle.state import Where
from game.core.events import Event
from game.core.words import listed, sentence

DUELS, TO_WOUND, TESTS = ROLLS = "Duels", "To Wound", "Tests"
IN_WORDS = {DUELS: "Duels", TO_WOUND: "wounding", TESTS: "tests"}
TOO_FEW = 5  # rolls, under which luck cannot be judged
NOTABLE = 0.8  # standard deviations
VERDICTS = (  # each holds from so many standard deviations above the odds
    (2.0, "Blessed by the dice"),
    (NOTABLE, "Luckier than the odds"),
    (-NOTABLE, "The dice were fair"),
    (-2.0, "Unluckier than the odds"),
)

_STILL_IN_PLAY = Where.RESERVE, Where.CARRIED, Where.RIDDEN
_ROLL_OF = {"strike": TO_WOUND, "hit": TO_WOUND, "test": TESTS, "cast": TESTS}


@dataclass(frozen=True)
class Moment:
    """Something worth retelling: an arrival, a turn in the scenario, or a model's end."""

    turn: int
    text: str
    model: str | None = None
    fate: str = ""  # if the model left for good: "slain", "drowned", "escaped"...
    by: str | None = None


@dataclass(frozen=True)
class Luck:
    """Some rolls, set against their odds. A success bought with Might does not count as one.

    >>> luck = sum([Luck.of(0.5, True)] * 8, Luck())
    >>> luck.successes, luck.expected, luck.verdict
    (8, 4.0, 'Blessed by the dice')
    """

    rolls: int = 0
    successes: int = 0
    expected: float = 0.0
    variance: float = 0.0
    swayed: int = 0  # successes that Might or Will added; or below 0, that an enemy's took away

    @classmethod
    def of(cls, chance: float, succeeded: bool, in_the_end: bool | None = None) -> "Luck":
        swayed = 0 if in_the_end is None else in_the_end - succeeded
        return cls(1, int(succeeded), chance, chance * (1 - chance), swayed)

    def __add__(self, other: "Luck") -> "Luck":
        return Luck(
            self.rolls + other.rolls,
            self.successes + other.successes,
            self.expected + other.expected,
            self.variance + other.variance,
            self.swayed + other.swayed,
        )

    @property
    def deviations(self) -> float:
        """Above the odds, in standard deviations. Less than one success either way is no luck."""
        surplus = self.successes - self.expected
        return surplus / sqrt(self.variance) if abs(surplus) >= 1 and self.variance > 0 else 0.0

    @property
    def leaning(self) -> int:
        """1 if it was lucky, -1 if unlucky, and otherwise 0."""
        return (self.deviations >= NOTABLE) - (self.deviations < -NOTABLE)

    @property
    def verdict(self) -> str:
        if self.rolls < TOO_FEW or self.variance <= 0:
            return "Too few rolls to judge"
        earned = (words for least, words in VERDICTS if self.deviations >= least)
        return next(earned, "Cursed by the dice")


@dataclass(frozen=True)
class Story:
    moments: tuple[Moment, ...]  # in the order in which they happened
    wounds_dealt: Mapping[str, int]  # by model, most first
    luck: Mapping[str, Mapping[str, Luck]]  # by force, then by each of ROLLS

    def overall_luck(self, force: str) -> Luck:
        return sum(self.luck[force].values(), Luck())

    def verdict(self, force: str) -> str:
        """On all its rolls together; or kind by kind, if that would belie any of the figures."""
        overall, kinds = self.overall_luck(force), self.luck[force]
        if overall.rolls < TOO_FEW or all(
            k.leaning in (0, overall.leaning) for k in kinds.values()
        ):
            return overall.verdict
        named = {
            word: listed(IN_WORDS[kind] for kind, luck in kinds.items() if luck.leaning == leaning)
            for word, leaning in (("lucky", 1), ("unlucky", -1))
        }
        return sentence(", ".join(f"{word} in {which}" for word, which in named.items() if which))

    def slain_by(self, model: str) -> list[str]:
        return [each.model for each in self.moments if each.model and each.by == model]


def tell(scenario: Scenario, events: Sequence[Event]) -> Story:
    return Story(
        tuple(_moments(scenario, events)), _wounds_dealt(scenario, events), _luck(scenario, events)
    )


def _moments(scenario: Scenario, events: Iterable[Event]) -> Iterator[Moment]:
    seen = {each.id for each in scenario.cast.values() if each.rider or each.passenger_of}
    for event in events:
        if event.kind == "placed" and (model := event["model"]) not in seen:
            seen.add(model)
            if event.turn:
                text = f"{scenario.cast[model].name} joins the battle."
                yield Moment(event.turn, sentence(text), model)
        elif event.kind in ("noted", "corrected") and event.text and event.seen_by is None:
            yield Moment(event.turn, event.text, event.get("model"))
        elif event.kind == "removed" and event["where"] not in _STILL_IN_PLAY:
            yield _end(scenario, event)


def _end(scenario: Scenario, removal: Event) -> Moment:
    model, cause, by = removal["model"], removal["cause"], removal.get("by")
    name = scenario.cast[model].name
    if by and cause == "slain":
        text = f"{scenario.cast[by].name} slays {name}."
    else:
        text = removal.text or f"{name} is {cause}."
    return Moment(removal.turn, sentence(text), model, cause, by)


def _wounds_dealt(scenario: Scenario, events: Iterable[Event]) -> dict[str, int]:
    """Only the Wounds that were really lost: none that Fate saved, and none past the last."""
    left = {model: character.profile.wounds for model, character in scenario.cast.items()}
    dealt: Counter[str] = Counter()
    for event in events:
        if event.kind == "wounded":
            lost = left[event["model"]] - event["left"]
            left[event["model"]] = event["left"]
            if event.get("by") and lost > 0:
                dealt[event["by"]] += lost
        elif event.kind == "points" and event["store"] == "wounds":
            left[event["model"]] = event["left"]
    return dict(dealt.most_common())


def _luck(scenario: Scenario, events: Iterable[Event]) -> dict[str, dict[str, Luck]]:
    luck = {force: dict.fromkeys(ROLLS, Luck()) for force in (*scenario.forces, NEUTRAL.id)}
    for event in events:
        chance = event.get("chance")
        if chance is None or not 0 < chance < 1:  # a certainty takes no luck
            continue
        if event.kind == "duel":
            luck[event["winner"]][DUELS] += Luck.of(chance, event["lucky"], True)
            luck[event["loser"]][DUELS] += Luck.of(1 - chance, not event["lucky"], False)
        elif event.kind in _ROLL_OF:
            roll = Luck.of(chance, event["lucky"], event.get("wounded", event.get("passed")))
            luck[event["force"]][_ROLL_OF[event.kind]] += roll
    return {force: luck[force] for force in scenario.forces}
