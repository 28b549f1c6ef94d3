"""A side's Duel dice, and rolling them again."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from game.battle.acts import confirm
from game.battle.battle import Battle
from game.battle.duel_odds import FACES
from game.battle.fights.shielding import duel_dice
from game.battle.model import Model
from game.battle.ratings import Stat, Store
from game.battle.rolls import Score
from game.battle.rule import Deed, Roll, Rule
from game.core.decisions import Steps

BANNER = "banner"


@dataclass(eq=False)
class Die:
    model: Model
    face: int
    is_final: bool = False  # no die is rolled a third time

    def showing(self, face: int) -> Score:
        return Score(face, tuple(self.model.modifiers(Roll.DUEL)))

    @property
    def total(self) -> int:
        return self.showing(self.face).total


@dataclass
class Hand:
    """One side's dice, its spears' among them."""

    models: Sequence[Model]
    dice: list[Die]
    might: dict[str, int] = field(default_factory=dict)  # what each model has added to its best
    spent: set[str] = field(default_factory=set)  # the single re-rolls: a model's, or the banner's

    def faces(self, model: Model) -> list[int]:
        return [die.face for die in self.dice if die.model is model]

    @property
    def best(self) -> dict[str, Score]:
        return {
            model.id: Score(
                max(faces), tuple(model.modifiers(Roll.DUEL)), self.might.get(model.id, 0)
            )
            for model in self.models
            if (faces := self.faces(model))
        }

    @property
    def score(self) -> int:
        return max((score.total for score in self.best.values()), default=0)

    @property
    def fight(self) -> int:
        return max((model.value(Stat.FIGHT) for model in self.models), default=0)

    @property
    def standing(self) -> tuple[int, int]:
        return self.score, self.fight


def roll_hand(battle: Battle, side: Sequence[Model], spears: Sequence[Model]) -> Hand:
    hand = Hand([model for model in (*side, *spears) if not model.why_not(Deed.DUEL)], [])
    for model in hand.models:
        if count := min(1, duel_dice(model)) if model in spears else duel_dice(model):
            hand.dice += [Die(model, face) for face in battle.roll(count, "Duel", model)]
    return hand


def reroll(battle: Battle, first: Hand, second: Hand, roll_off: Fraction) -> Steps[None]:
    """While a side is not ahead, it rolls again whatever it may and would gain by.

    `roll_off` is the first side's chance if they end dead level.
    """
    while True:
        sides = ((first, second, roll_off), (second, first, 1 - roll_off))
        due = [(side[0], side[1], die) for side in sides if (die := _worth_picking_up(*side))]
        if not due:
            return
        ours, theirs, die = due[0]
        right = _right_to_reroll(ours, die)
        die.is_final = True
        if (yield from _is_willing(ours, theirs, die)):
            ours.spent.add(right)
            before, die.face = die.face, battle.d6("Duel", die.model)
            text, topic = f"{die.model} rolls one die again.", BANNER if right == BANNER else ""
            battle.tell(die.model, text, [f"{before} becomes {die.face}"], topic)


def _right_to_reroll(hand: Hand, die: Die) -> str:
    """What would let this die be rolled again, the least precious first; empty if nothing."""
    model, field = die.model, die.model.field
    if die.is_final:
        return ""
    if field.any_rule(Rule.rerolls_every, model, Roll.DUEL):
        return "every die"
    if model.id not in hand.spent and field.any_rule(Rule.rerolls, model, Roll.DUEL):
        return model.id
    return BANNER if BANNER not in hand.spent and field.any_rule(Rule.has_banner, model) else ""


def _worth_picking_up(ours: Hand, theirs: Hand, roll_off: Fraction) -> Die | None:
    """A side that is behind has nothing to lose. One that is dead level has."""
    loose = [die for die in ours.dice if die.face < 6 and _right_to_reroll(ours, die)]
    if not loose or ours.standing > theirs.standing:
        return None

    def chance_with(score: int) -> Fraction:
        standing = score, ours.fight
        return roll_off if standing == theirs.standing else Fraction(standing > theirs.standing)

    def chance_after(die: Die) -> Fraction:
        kept = max((other.total for other in ours.dice if other is not die), default=0)
        return Fraction(sum(chance_with(max(kept, die.showing(f).total)) for f in FACES), 6)

    best = max(loose, key=lambda die: (chance_after(die), -die.face))
    is_behind = ours.standing < theirs.standing
    return best if is_behind or chance_after(best) > roll_off else None


def _is_willing(ours: Hand, theirs: Hand, die: Die) -> Steps[bool]:
    """A Hero is asked before giving up a best die that Might could make good."""
    model = die.model
    is_best = all(
        other.face < die.face for other in ours.dice if other.model is model and other is not die
    )
    short = theirs.score - die.total + (ours.fight < theirs.fight)
    if not (is_best and max(1, short) <= min(model.points(Store.MIGHT), 6 - die.total)):
        return True
    prompt = f"{model} scores {die.total} against {theirs.score}. Roll again?"
    detail = "The new roll stands, better or worse. Might can be spent on either."
    return (yield from confirm(model, "reroll", prompt, "Roll again", "Keep it", detail=detail))
