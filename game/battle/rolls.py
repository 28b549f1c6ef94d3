"""Rolls that a Hero's Might can change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.battle.acts import confirm
from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.odds import at_least
from game.battle.ratings import Modifier, Store
from game.battle.rule import Roll, Rule
from game.core.decisions import Answer, Decision, Option, Steps
from game.core.words import sentence

_TESTS = (Roll.JUMP, Roll.LEAP, Roll.CLIMB, Roll.SWIM, Roll.THROWN_RIDER, Roll.FATE, Roll.TO_HIT)


@dataclass(frozen=True)
class Score:
    """One die, and all that was done to it."""

    face: int
    modifiers: tuple[Modifier, ...] = ()
    might: int = 0
    is_retried: bool = False  # its owner chose to try again rather than spend Might

    @property
    def total(self) -> int:
        modified = max(1, min(6, self.face + sum(m.amount for m in self.modifiers)))
        return min(6, modified + self.might)

    def __str__(self) -> str:
        changes = [*map(str, self.modifiers), *([f"Might +{self.might}"] if self.might else [])]
        return f"{self.face}" + (f", {', '.join(changes)}: {self.total}" if changes else "")


def offer_might(
    battle: Battle,
    model: Model,
    prompt: str,
    gains: Mapping[int, str],
    worth: int,
    *,
    detail: str = "",
    trifling: bool = False,
    about: str = "",
    target: Model | None = None,
) -> Steps[int]:
    """Offer each useful number of points, named by what it gains; return how many were spent.

    Spending is suggested if some gain costs no more than `worth`. If none does, and what is at
    stake is `trifling`, the question is routine.
    """
    question = _whether_to_spend(model, prompt, gains, worth)
    if question is None:
        return 0
    answer = yield replace(
        question,
        detail=sentence(detail) or question.detail,
        target=target.id if target else None,
        about=about,
        routine=trifling and question.suggestion == question.passive,
    )
    return _spend(battle, model, answer)


def _whether_to_spend(
    model: Model, prompt: str, gains: Mapping[int, str], worth: int, retry: str = ""
) -> Decision | None:
    """None if it cannot afford any of the gains."""
    affordable = sorted(cost for cost in gains if 0 < cost <= model.points(Store.MIGHT))
    if not affordable:
        return None
    spends = [Option(id=f"might:{n}", label=f"Spend {n} Might: {gains[n]}") for n in affordable]
    keep = Option(id="keep", label="Keep the Might")
    thrifty = (Option(id="retry", label=retry), keep) if retry else (keep,)
    return Decision(
        seat=model.seat,
        kind="might",
        prompt=sentence(f"{prompt} Spend Might?"),
        detail="Each point of Might adds 1 to the die, and does not come back.",
        subject=model.id,
        topic="might",
        offers=(*spends, *thrifty),
        suggestion=(spends if affordable[0] <= worth else thrifty)[0].answer(),
        passive=keep.answer(),
    )


def _spend(battle: Battle, model: Model, answer: Answer) -> int:
    points = int(answer.offer.partition("might:")[2] or 0)
    battle.spend(model, Store.MIGHT, points)
    return points


def roll_die(
    battle: Battle,
    model: Model,
    what: str,
    gains: Mapping[int, str],
    modifiers: Sequence[Modifier] = (),
    worth: Mapping[int, int] | None = None,
    might: bool = True,
    retry: str = "",
) -> Steps[Score]:
    """Roll one die for a model.

    `gains` names what each score worth reaching would bring, and `worth` how many points of
    Might a sensible player would give for it. `retry` labels another try that the caller allows,
    which is offered beside the Might so as to save a second question.
    """
    score = Score(battle.d6(what, model), tuple(modifiers))
    if might and what in _TESTS and battle.any_rule(Rule.rerolls, model, Roll(what)):
        score = yield from _again(battle, model, what, score, gains)
    if not might:
        return score
    costs = {needed - score.total: gain for needed, gain in gains.items()}
    prompt = f"{model} scores {score.total} {_purpose(what)}."
    next_up = min((needed for needed in gains if needed > score.total), default=0)
    most = (worth or {}).get(next_up, 0)
    question = _whether_to_spend(model, prompt, costs, most, retry)
    if question is None:
        return score
    answer = yield replace(question, about=what)
    return replace(score, might=_spend(battle, model, answer), is_retried=answer.offer == "retry")


def _purpose(what: str) -> str:
    return what if what.startswith("To ") else f"for {what}"


def _again(
    battle: Battle, model: Model, what: str, score: Score, gains: Mapping[int, str]
) -> Steps[Score]:
    """A 1 is always worth rolling again, and so is a failure that Might could not mend."""
    if score.total >= max(gains, default=6):
        return score
    short = min(gains, default=0) - score.total
    prompt = f"{model} scores {score.total} {_purpose(what)}. Roll again?"
    asking = confirm(model, "reroll", prompt, "Roll again", "Keep it", advised=short > 0)
    if score.total == 1 or short > model.points(Store.MIGHT) or (yield from asking):
        return Score(battle.d6(f"{what}, again", model), score.modifiers)
    return score


def report(
    battle: Battle,
    model: Model,
    text: str,
    score: Score,
    needs: int,
    *more: object,
    topic: str = "",
) -> bool:
    """Tell how a one-die test went, with what its odds were. True if it was passed."""
    bare = Score(score.face, score.modifiers).total
    chance = at_least(needs - sum(modifier.amount for modifier in score.modifiers))
    battle.emit(
        "test",
        text,
        (f"Rolled {score}; needed {needs}+", *more),
        model=model.id,
        force=model.state.force,
        passed=score.total >= needs,
        chance=round(float(chance), 4),
        lucky=bare >= needs,
        topic=topic,
    )
    return score.total >= needs
