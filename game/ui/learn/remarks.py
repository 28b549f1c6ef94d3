"""What the coach has to say about the things that happen."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from game.battle.game import BattleGame
from game.battle.rules.ring import TheOneRing, WearingTheRing
from game.core.events import Event
from game.core.words import listed, sentence
from game.ui.learn.topics import Topic

TESTS = {
    "shoot": Topic.TO_HIT,
    "in-the-way": Topic.IN_THE_WAY,
    "courage": Topic.COURAGE,
    "terror": Topic.COURAGE,
    "fate": Topic.FATE,
    "resist": Topic.RESIST,
    TheOneRing.name: Topic.UNSEEN,
    WearingTheRing.name: Topic.PULL,
}
"""By the `topic` of a test's event."""


@dataclass(frozen=True)
class Remark:
    number: int  # of its event
    topic: Topic
    words: str
    is_new: bool  # the first on a topic that the lesson teaches


def remarks_on(game: BattleGame, teaches: Collection[Topic]) -> Iterator[Remark]:
    """One for every roll's outcome, and one for the first of anything else that is taught."""
    untaught, has_moved = set(teaches), set()
    for number, event in enumerate(game.events):
        if event.kind == "moved":
            has_moved.add((event.turn, event["model"]))
        if roll := _on_a_roll(event, (event.turn, event.get("model")) in has_moved):
            topic, words = roll
        elif (deed := _of_a_deed(event)) and deed in untaught:
            who = game.scenario.names((event["model"],))
            topic, words = deed, event.text or sentence(f"{who} gives ground.")
        else:
            continue
        yield Remark(number, topic, words, topic in untaught)
        untaught.discard(topic)


def _on_a_roll(event: Event, has_moved: bool) -> tuple[Topic, str] | None:
    outcome = event.text.removesuffix(".")
    if event.kind == "priority" and event.details:
        return Topic.PRIORITY, event.text
    if event.kind == "duel":
        return Topic.DUEL, event.text
    if event.kind in ("strike", "hit") and event["dice"]:
        odds = f"Strength {event['strength']} needs {event['needs']}+ against Defence"
        words = f"{outcome}: rolled {listed(event['dice'])}, and {odds} {event['defence']}."
        if event["wounded"] and not event["lucky"]:
            return Topic.MIGHT, f"{words} Might did the rest."
        return Topic.TO_WOUND, words
    topic = Topic.CAST if event.kind == "cast" else TESTS.get(event.get("topic"))
    if topic and event.kind in ("cast", "test"):
        if topic is Topic.TO_HIT and event["passed"]:
            outcome += ", and hits"
        sums = (line for line in event.details if line.startswith(("Rolled", "Total")))
        words = f"{outcome}: {', '.join(sums).lower().replace(';', ' and')}."
        return Topic.MOVE_AND_SHOOT if topic is Topic.TO_HIT and has_moved else topic, words
    return None


def _of_a_deed(event: Event) -> Topic | None:
    topic: str = event.get("topic") or ""
    if event.kind == "moved":
        return {"move": Topic.MOVE, "back-away": Topic.BACK_AWAY}.get(event["cause"])
    if event.kind == "engaged" and topic == "charge":
        return Topic.CHARGE
    if event.kind == "told" and topic.startswith("heroic-"):
        return Topic.HEROIC_ACTION
    if event.kind == "effect-begun" and topic == WearingTheRing.name:
        return Topic.RING
    return Topic.MIGHT if event.kind == "might" else None
