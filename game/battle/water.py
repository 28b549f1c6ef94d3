"""Swimming."""

from math import dist

from game.battle import ground
from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.ratings import Modifier
from game.battle.rolls import report, roll_die
from game.battle.rule import Roll, Rule
from game.battle.wounds import slay
from game.core.decisions import Steps
from game.core.words import inches
from game.table.terrain import Going
from game.table.units import Inches, Point


def swim(
    battle: Battle, model: Model, left: Inches, might: bool = True, felled: bool = False
) -> Steps[Inches]:
    """Take a Swim test with so much movement left; return how much it is then free to use."""
    goal = None
    for rule in battle.rules(Rule.before_swimming, model) if left else ():
        if steps := rule.before_swimming(battle, model):
            goal = (yield from steps) or goal
    gains = {2: "stay afloat", **({6: "swim at full speed"} if left else {})}
    modifiers = model.modifiers(Roll.SWIM) + [Modifier(-1, "Knocked Prone")] * felled
    battle.record(model, "tested")
    score = yield from roll_die(battle, model, "Swim", gains, modifiers, {2: 3}, might)
    left = left if score.total == 6 else left / 2
    pace = f", with {inches(left)} to move" if left else ""
    text = f"{model} stays afloat{pace}." if score.total > 1 else f"{model} goes under."
    chart = "1 drowns; 2 to 5 swims at half speed; 6 at full speed"
    if not report(battle, model, text, score, 2, chart, topic="swim"):
        yield from slay(battle, model, "drowned", f"{model} drowns.")
        return 0.0
    if goal:
        _strike_out(battle, model, goal, left)
        return 0.0
    return left


def is_wading(model: Model) -> bool:
    shallows = model.field.terrain.with_going(Going.SHALLOW_WATER)
    return model.state.on is None and any(piece.covers(model.at) for piece in shallows)


def must_swim(model: Model) -> bool:
    """Whether its move opens with a Swim test."""
    return model.is_swimming or (model.is_prone and is_wading(model))


def _strike_out(battle: Battle, model: Model, goal: Point, left: Inches) -> None:
    way, distance = ground.heading(model.at, goal), min(left, dist(model.at, goal))
    end = ground.bare_course(model).slide(way, distance, keep=ground.APART)
    battle.move(model, [model.at, end], "fright", f"{model} makes for the nearest bank.")


def swim_warning(model: Model) -> str:
    """What a model faces if it goes into deep water."""
    first = (rule.warning(model) for rule in model.field.rules(Rule.before_swimming, model))
    return f"Deep water: {next(filter(None, first), '')}a Swim test, and a 1 drowns"
