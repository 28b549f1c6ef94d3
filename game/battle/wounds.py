"""Rolling To Wound, Fate, and casualties."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from game.battle.acts import confirm
from game.battle.battle import Battle
from game.battle.chart import chart_entry, to_wound
from game.battle.model import Model
from game.battle.odds import wound_chance
from game.battle.ratings import Modifier, Stat, Store
from game.battle.rolls import Score, offer_might, report, roll_die
from game.battle.rule import Condition, Roll, Rule
from game.battle.state import Until, Where
from game.battle.victory import check_victory
from game.core.decisions import Steps
from game.core.dice import d3
from game.core.words import counted

FATE_ROLL = 4


@dataclass(frozen=True)
class Blow:
    """Something that may wound: a Strike in a Fight, a missile, a spell or a fire."""

    strength: int
    by: Model | None = None
    what: str = ""  # its name, unless it is a Strike
    modifiers: tuple[Modifier, ...] = ()
    rerolls_ones: bool = False
    might: bool = False  # whether `by` may spend Might on the roll
    slays_outright: bool = False
    d3_wounds: bool = False
    against: Stat = Stat.DEFENCE
    rerolls_a_die: bool = False  # one failed die in each Fight
    rerolls_failures: bool = False  # every failed die, once
    is_shot: bool = False
    is_magic: bool = False

    def defence_of(self, target: Model) -> int:
        warded = self.is_shot and target.field.any_rule(Rule.defence_against_shots, target)
        return warded or target.value(self.against)

    def resistance_of(self, target: Model) -> str:
        rating, defence = target.rating(self.against), self.defence_of(target)
        return str(rating) if defence == rating.value else f"Defence {defence}, against shots"

    def needs(self, target: Model) -> tuple[int, ...] | None:
        striker = self.striker
        at_most = striker.field.any_rule(Rule.wounds_on, striker, target) if striker else None
        return to_wound(self.strength, self.defence_of(target), at_most)

    @property
    def striker(self) -> Model | None:
        """Whose Strike it is, if it is one."""
        return None if self.what else self.by

    def at(self, target: Model) -> "Blow":
        striker = self.striker
        is_sought = striker and striker.field.any_rule(Rule.rerolls_against, striker, target)
        return replace(self, rerolls_failures=True) if is_sought else self

    def chance(self, target: Model) -> Fraction:
        if ignores_wounds(target):
            return Fraction(0)
        bonus = sum(modifier.amount for modifier in self.modifiers)
        needs, sixes = self.needs(target), only_sixes(target)
        again = self.at(target).rerolls_failures
        return wound_chance(needs, bonus, self.rerolls_ones, sixes, again)


class RerollSpent(Condition, name="reroll-spent", heading="Re-roll spent"):
    """It has had its To Wound re-roll for this Fight."""


def ignores_wounds(target: Model) -> bool:
    return bool(target.field.any_rule(Rule.ignores_wounds, target))


def only_sixes(target: Model) -> bool:
    rules = target.field.rules(Rule.wounded_only_by_sixes, target)
    return any(rule.wounded_only_by_sixes(target) for rule in rules)


def land(battle: Battle, blow: Blow, target: Model) -> Steps[None]:
    """Roll To Wound, let Fate try to stop it, and take the Wounds."""
    if ignores_wounds(target):
        battle.tell(blow.by, f"{blow.what or blow.by} can do {target} no harm.")
    elif (yield from _roll_to_wound(battle, blow.at(target), target)):
        yield from wound(battle, blow, target)
        if blow.by and not blow.what:
            yield from battle.trigger(Rule.after_wounding, blow.by, target)


def wound(battle: Battle, blow: Blow, target: Model) -> Steps[None]:
    """A mount that falls is seen to later, with its rider."""
    if ignores_wounds(target) or (yield from battle.instead(Rule.shrugs_off, target, blow)):
        return
    if (yield from fate_saves(battle, target, harm=_wounds_from(blow, target))):
        return
    if (yield from battle.instead(Rule.instead_of_wound, target, blow.by)):
        return
    wounds = d3(battle.d6("Wounds", blow.by or target)) if blow.d3_wounds else 1
    if blow.slays_outright:
        wounds = _wounds_from(blow, target)[-1]
    left = target.state.wounds - wounds
    text = f"{target} has {counted(left, 'Wound')} left." if left > 0 else ""
    battle.wound(target, wounds, blow.by, text)
    if left <= 0 and target.state.where is not Where.RIDDEN:
        killer = f" by {blow.by}" if blow.by else ""
        yield from slay(battle, target, "slain", f"{target} is slain{killer}.", blow.by)
    for _ in range(wounds if left > 0 else 0):
        if target.is_present:
            yield from battle.trigger(Rule.after_wound, target, blow.by)


def _wounds_from(blow: Blow, target: Model) -> Sequence[int]:
    """How many it may cost, least first."""
    if blow.slays_outright:
        return (target.field.any_rule(Rule.wounds_for_instant_kill, target) or target.state.wounds,)
    return (1, 2, 3) if blow.d3_wounds else (1,)


def slay(
    battle: Battle, model: Model, cause: str, text: str, killer: Model | None = None
) -> Steps[None]:
    """Make a casualty of the model, unless a rule has another fate for it."""
    if not (yield from battle.instead(Rule.instead_of_death, model, cause)):
        yield from remove_casualty(battle, model, cause, text, killer)


def remove_casualty(
    battle: Battle, model: Model, cause: str, text: str, killer: Model | None = None
) -> Steps[None]:
    battle.remove(model, Where.CASUALTY, cause, text, by=killer and killer.id)
    check_victory(battle)
    yield from battle.trigger(Rule.after_casualty, model, killer)
    battle.end_effects(lambda effect: effect.on == model.id)


def _roll_to_wound(battle: Battle, blow: Blow, target: Model) -> Steps[bool]:
    needs, chance, sixes = blow.needs(target), blow.chance(target), only_sixes(target)
    roller = blow.by or battle.opponent_of(target.state.force).id
    faces: list[int] = []
    details = [f"Strength {blow.strength} against {blow.resistance_of(target)}"]
    details += [f"Needs {chart_entry(needs)}" if needs is not None else "No roll can wound"]
    details += ["Only natural sixes wound"] if sixes else []
    wounded, might = needs is not None, 0
    for die, needed in enumerate(needs or (), 1):
        faces.append(battle.d6("To Wound", roller))
        if faces[-1] == 1 and blow.rerolls_ones:
            details.append("Rolled 1, and re-rolled it")
            faces.append(battle.d6("To Wound", roller))
        elif (
            yield from _rolls_again(battle, blow, Score(faces[-1], blow.modifiers), needed, sixes)
        ):
            details.append(f"Rolled {faces[-1]}, and re-rolled it")
            faces.append(battle.d6("To Wound", roller))
        score = Score(faces[-1], blow.modifiers, might)
        if blow.by and blow.might and not sixes:
            prompt = f"{blow.by} scores {score.total} To Wound, and needs {needed}."
            gain = "wound" if die == len(needs or ()) else "roll the second die"
            worth = 1 if gain == "wound" else 0
            gains = {needed - score.total: gain}
            trifling = not (target.profile.is_hero or target.is_a("Monster"))
            about = Roll.TO_WOUND if gain == "wound" else ""
            might += yield from offer_might(
                battle, blow.by, prompt, gains, worth, trifling=trifling, about=about, target=target
            )
            score = Score(faces[-1], blow.modifiers, might)
        details.append(f"Rolled {score}")
        if not (score.face == 6 if sixes else score.total >= needed):
            wounded = False
            break
    defence = blow.defence_of(target)
    battle.emit(
        "hit" if blow.what else "strike",
        f"{blow.what or blow.by} {'wounds' if wounded else 'fails to wound'} {target}.",
        details,
        attacker=blow.by and blow.by.id,
        target=target.id,
        strength=blow.strength,
        defence=defence,
        needs=chart_entry(to_wound(blow.strength, defence)),
        dice=faces,
        wounded=wounded,
        force=roller if isinstance(roller, str) else roller.state.force,
        chance=round(float(chance), 4),
        lucky=wounded and not might,
        topic="to-wound",
    )
    return wounded


def _rolls_again(battle: Battle, blow: Blow, score: Score, needed: int, sixes: bool) -> Steps[bool]:
    """A failed die is rolled again unasked, unless Might could make do with it."""
    striker, fails = blow.by, score.face < 6 if sixes else score.total < needed
    if not (striker and fails):
        return False
    if blow.rerolls_failures:
        if sixes or not blow.might or needed - score.total > striker.points(Store.MIGHT):
            return True
        prompt = f"{striker} scores {score.total} To Wound, and needs {needed}. Roll again?"
        return (
            yield from confirm(striker, "reroll", prompt, "Roll again", "Keep it", routine=True)
        )
    if not blow.rerolls_a_die or striker.has(RerollSpent):
        return False
    battle.add_effect(RerollSpent, striker, Until.FIGHT)
    return True


def _warning(model: Model, harm: Sequence[int]) -> str:
    """What is at stake, if that is more than one Wound of several."""
    left = model.state.wounds
    if not harm or left == 1 or harm[-1] == 1:
        return "It is the last Wound. " if harm and left == 1 else ""
    if harm[0] >= left:
        return f"This Wound will slay {model} outright. "
    cost = f"It costs {'up to ' * (len(harm) > 1)}{counted(harm[-1], 'Wound')}"
    return f"{cost}, and may slay {model}. " if harm[-1] >= left else f"{cost}. "


def fate_saves(
    battle: Battle, model: Model, plight: str = "is wounded", harm: Sequence[int] = ()
) -> Steps[bool]:
    """`harm` is the Wounds that it may lose otherwise, least first."""
    is_willing, is_outright = False, bool(harm) and harm[0] >= model.state.wounds > 1
    while points := model.points(Store.FATE):
        prompt = f"{model} {plight}. Trust to Fate?"
        detail = f"{_warning(model, harm)}A roll of {FATE_ROLL}+ cancels it. {points} Fate left."
        yes, no = "Spend 1 Fate", "Take the Wound" if plight == "is wounded" else "Keep Fate"
        no = "Be slain" if is_outright else no
        is_dying = is_outright or model.state.wounds == 1  # so there is nothing to keep Fate for
        asking = confirm(
            model, "fate", prompt, yes, no, detail=detail, topic="fate", routine=is_dying
        )
        if not (is_willing or (yield from asking)):
            break
        battle.spend(model, Store.FATE)
        last_hope = points == 1 and model.state.wounds == 1
        worth = {FATE_ROLL: 3 if last_hope else int(points == 1)}
        gains, retry = {FATE_ROLL: "be saved"}, "Spend another Fate instead" if points > 1 else ""
        score = yield from roll_die(battle, model, "Fate", gains, worth=worth, retry=retry)
        is_willing = score.is_retried
        text = f"Fate {'saves' if score.total >= FATE_ROLL else 'fails'} {model}."
        if report(battle, model, text, score, FATE_ROLL, topic="fate"):
            return True
    return False
