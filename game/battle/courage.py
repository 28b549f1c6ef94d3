"""Courage tests."""

from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.odds import courage_chance
from game.battle.ratings import Modifier, Stat, Store
from game.battle.rule import Dread, Rule
from game.core.decisions import Decision, Option, Steps
from game.core.words import listed, sentence

PASS_MARK = 10


def has_passed(model: Model, against: str) -> bool:
    return model.did(f"passed:{against}")


def dreads(model: Model, target: Model) -> list[Dread]:
    """The Courage tests that a model still has to pass to Charge a target."""
    is_bold = model.field.any_rule(Rule.is_fearless, model) and not model.overlooks(target)
    found = (rule.dread(model, target) for rule in model.field.rules(Rule.dread, model))
    felt = (dread for dread in found if dread and (dread.is_the_mounts or not is_bold))
    return [dread for dread in felt if not has_passed(model, dread.name)]


def courage_test(
    battle: Battle,
    model: Model,
    against: str,
    modifier: Modifier | None = None,
    *,
    hard: bool = False,
    automatic: bool = True,
    afresh: bool = False,
    worth: int = 1,
    topic: str = "courage",
) -> Steps[bool]:
    """Two dice and Courage must make 10. A hard test rolls three and drops the highest.

    One pass is good against the same thing for the rest of the turn, unless it is taken
    `afresh`. The fearless pass without rolling, if `automatic`.
    """
    if has_passed(model, against) or (automatic and battle.any_rule(Rule.is_fearless, model)):
        return True
    rating = model.rating(Stat.COURAGE)
    courage = rating.value + (modifier.amount if modifier else 0)
    faces = battle.roll(3 if hard else 2, "Courage", model)
    total = sum(sorted(faces)[:2]) + courage
    will, might = yield from _stiffen(battle, model, against, PASS_MARK - total, worth)
    passed = total + will + might >= PASS_MARK
    details = [
        f"Rolled {listed(faces)}" + (", dropping the highest" if hard else ""),
        rating,
        *([modifier] if modifier else []),
        *(f"{store} +{n}" for store, n in (("Will", will), ("Might", might)) if n),
        f"Total {total + will + might}; needed {PASS_MARK}",
    ]
    battle.emit(
        "test",
        f"{model} {'passes' if passed else 'fails'} a Courage test ({against}).",
        details,
        model=model.id,
        force=model.state.force,
        passed=passed,
        chance=round(float(courage_chance(courage, hard)), 4),
        lucky=total >= PASS_MARK,
        topic=topic,
    )
    if passed and not afresh:
        battle.record(model, f"passed:{against}")
    return passed


def _stiffen(
    battle: Battle, model: Model, against: str, short: int, worth: int
) -> Steps[tuple[int, int]]:
    """Offer each mix of Will and Might that would just pass; return the mix spent."""
    most_will = 0 if battle.any_rule(Rule.cannot_steel_itself, model) else model.points(Store.WILL)
    mixes = {
        f"will:{will}": (will, short - will)
        for will in range(min(short, most_will), -1, -1)
        if short > 0 and short - will <= model.points(Store.MIGHT)
    }
    if not mixes:
        return 0, 0
    spends = [Option(id=key, label=f"Spend {_price(*mix)} to pass") for key, mix in mixes.items()]
    fail = Option(id="keep", label="Fail the test")
    first_will, first_might = next(iter(mixes.values()))
    advised = first_will + 2 * first_might <= worth
    answer = yield Decision(
        seat=model.seat,
        kind="courage",
        prompt=sentence(f"{model} is {short} short of passing. Spend Will or Might?"),
        detail=f"Courage test: {against}. Each point adds 1.",
        subject=model.id,
        topic="courage",
        about=against,
        short=short,
        offers=(*spends, fail),
        suggestion=(spends[0] if advised else fail).answer(),
        passive=fail.answer(),
    )
    will, might = mixes.get(answer.offer, (0, 0))
    battle.spend(model, Store.WILL, will)
    battle.spend(model, Store.MIGHT, might)
    return will, might


def _price(will: int, might: int) -> str:
    return listed(f"{n} {store}" for store, n in (("Will", will), ("Might", might)) if n)
