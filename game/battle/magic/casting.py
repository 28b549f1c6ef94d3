"""Casting a Magical Power, and resisting one."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.battle import ground
from game.battle.acts import Act, confirm, pick
from game.battle.battle import Battle
from game.battle.heroic.action import HeroicAction
from game.battle.model import Model
from game.battle.odds import cast_chance, percent, resist_chance, spell_chance
from game.battle.ratings import Store
from game.battle.rolls import offer_might
from game.battle.rule import Deed, Roll, Rule, Trigger
from game.battle.state import Phase, Where
from game.core.decisions import Decision, Number, Option, Pick, Prospect, Steps
from game.core.schema import DieFace, Size
from game.core.words import counted, inches, listed, sentence

FORTIFY_SPIRIT = 2  # free dice


class Channelling(HeroicAction, name="heroic-channelling"):
    """The Hero's Magical Powers have their stronger, channelled effect this turn."""

    phase = Phase.MOVE


class Power(Rule):
    """A Magical Power, with the range and casting value that one caster has for it."""

    active = True
    area: ClassVar[bool] = False  # it catches every enemy in range
    friendly: ClassVar[bool] = False  # it is cast on a friend, who does not resist
    on_self: ClassVar[bool] = False  # it is cast on the caster, and has no other target
    singles_out: ClassVar[bool] = False  # it falls on rider or mount, and not on both
    # What a computer player wants it for. Against enemies: "hinder", "hold" or "harm". For its
    # own side: "help", "dazzle", "daunt", "protect" or "strengthen".
    aims: ClassVar[str] = "hinder"

    range: Size = 12
    casting: DieFace

    @property
    def terms(self) -> str:
        reach = "" if self.on_self else f"range {inches(self.range)}; "
        return f"{reach}cast on {self.casting}+"

    def why_not_on(self, target: Model) -> str:
        """Why this power in particular would do nothing to the target."""
        return ""

    def bystanders(self, caster: Model, target: Model) -> list[Model]:
        """Who else, on either side, might be hurt by it."""
        return []

    def foresee(self, caster: Model, target: Model) -> list[str]:
        """What else a player should know before choosing this target."""
        return []

    def take_effect(
        self, battle: Battle, caster: Model, target: Model, channelled: bool
    ) -> Trigger:
        raise NotImplementedError

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if battle.state.phase is not Phase.MOVE or model.did("cast"):
            return
        if model.why_not(Deed.CAST) or not will_to_cast(model):
            return
        caster = battle.view()[model.id]
        offer_id, hint = f"cast:{model.id}:{self.name}", self.explain(battle.scenario)
        hint += f" {sentence(self.terms)}."
        if self.area or self.on_self:
            barred = self._why_not_now(caster)
            option = Option(
                id=offer_id, label=self.label, hint=hint, subject=model.id, barred=barred
            )
            yield Act(option, lambda _: cast(battle, model, self, self.caught(model)))
            return
        targets = Pick(
            id=offer_id,
            label=self.label,
            hint=hint,
            subject=model.id,
            candidates=tuple(each.id for each in self.candidates(caster)),
            why_not=lambda target: self.why_not_at(caster, caster.field[target]),
            prospect=lambda target: self.prospect(caster, caster.field[target]),
            nobody=f"Nobody that it could affect is in sight within {inches(self.range)}.",
        )
        yield Act(targets, lambda target: cast(battle, model, self, [battle[target]]))

    def _why_not_now(self, caster: Model) -> str:
        """For a power that leaves no target to choose."""
        if self.on_self:
            return sentence(self.why_not_on(caster))
        return "" if self.caught(caster) else f"No enemy is within {inches(self.range)}."

    def candidates(self, caster: Model) -> list[Model]:
        if self.on_self:
            return [caster]
        parts = (
            p for each in (caster.friends if self.friendly else caster.enemies) for p in each.parts
        )
        return [part for part in parts if self.singles_out or part.state.where is not Where.RIDDEN]

    def caught(self, caster: Model) -> list[Model]:
        if self.on_self:
            return [caster]
        near = (enemy for enemy in caster.enemies if caster.within(self.range, enemy))
        return [enemy for enemy in near if not caster.field.any_rule(Rule.is_immune, enemy)]

    def why_not_at(self, caster: Model, target: Model) -> str:
        if not caster.within(self.range, target):
            far = f"{target} is {inches(caster.gap(target))} away"
            return sentence(f"{far}; the range is {inches(self.range)}.")
        if caster.field.any_rule(Rule.is_immune, target):
            return sentence(f"No power touches {target}.")
        if caster.is_enemy_of(target) and caster.field.any_rule(Rule.is_protected, target):
            return sentence(f"{target} is protected from the enemy's powers.")
        reason = caster.why_not(Deed.CAST, target) or self.why_not_on(target)
        return sentence(reason or ("" if target is caster else ground.why_unseen(caster, target)))

    def chance(self, dice: int, target: Model) -> float:
        """That it is cast and gets past the target's free dice, with no Will or Might spent."""
        return float(spell_chance(dice, self.casting, self.free_dice(target)))

    def prospect(self, caster: Model, target: Model) -> Prospect:
        lines = [f"Cast on {self.casting}+"]
        for dice in range(1, min(will_to_cast(caster), 3) + 1):
            lines.append(f"{dice} Will: {self.odds(dice, target)}")
        if (will := self.resister(target).points(Store.WILL)) and not self.friendly:
            lines.append(
                sentence(f"{self.resister(target)} may also resist with up to {will} Will")
            )
        lines += self.foresee(caster, target)
        chance = self.chance(1, target)
        return Prospect(chance, f"{percent(chance)} to work, on 1 Will", tuple(lines))

    def odds(self, dice: int, target: Model | None) -> str:
        casts = f"{percent(cast_chance(dice, self.casting))} to cast"
        if target is None or not self.free_dice(target):
            return casts
        return f"{casts}, {percent(self.chance(dice, target))} to work"

    def resister(self, target: Model) -> Model:
        """Of a rider and mount who are caught together, the one with more to resist with."""
        both = [target, *([] if self.singles_out or not target.mount else [target.mount])]
        return max(both, key=lambda each: each.points(Store.WILL) + free_resist_dice(each))

    def can_be_resisted_by(self, target: Model) -> bool:
        will = self.resister(target).points(Store.WILL)
        return not self.friendly and will + self.free_dice(target) > 0

    def free_dice(self, target: Model) -> int:
        return 0 if self.friendly else free_resist_dice(self.resister(target))


def will_to_cast(model: Model) -> int:
    rules = model.field.rules(Rule.reserve, model)
    return max(0, model.points(Store.WILL) - sum(rule.reserve(model, Store.WILL) for rule in rules))


def will_to_spare(model: Model) -> int:
    """What it can cast with, short of any that a rule has a better use for. A free point is lost
    unless it is spent, and so is always to spare."""
    wanted = sum(rule.will_wanted(model) for rule in model.field.rules(Rule.will_wanted, model))
    return max(will_to_cast(model) - wanted, model.free_points(Store.WILL))


def is_channelling(caster: Model) -> bool:
    return caster.has(Channelling) is not None


def free_resist_dice(model: Model) -> int:
    rules = model.field.rules(Rule.free_resist_dice, model)
    fortified = FORTIFY_SPIRIT if model.field.any_rule(Rule.fortifies, model) else 0
    return fortified + sum(rule.free_resist_dice(model) for rule in rules)


def cast(
    battle: Battle, caster: Model, power: Power, targets: Sequence[Model], dice: int = 0
) -> Steps[None]:
    """`dice` is how much Will to suggest, if not the usual."""
    dice = dice or (2 if power.casting >= 4 and will_to_spare(caster) >= 4 else 1)
    reroll = bool(battle.any_rule(Rule.rerolls, caster, Roll.MAGIC))
    at = "" if targets[0] is caster else listed(targets)
    score = yield from _roll_to_cast(battle, caster, power, targets, at, dice, reroll)
    if score < power.casting:
        return
    if not power.friendly:
        prompt = f"Who tries to resist {power.label} for them all?"
        able = [power.resister(target) for target in targets]
        best = max(able, key=lambda m: m.points(Store.WILL) + free_resist_dice(m))
        resister = yield from pick(targets[0].seat, "resister", prompt, able, best=best)
        if (yield from _resists(battle, resister, power, score, caster)):
            return
    channelled = is_channelling(caster)
    for target in targets:
        yield from power.take_effect(battle, caster, target, channelled) or ()


def casting_roll(
    battle: Battle, caster: Model, power: Power, at: str, reroll: bool = False
) -> Steps[bool]:
    """Try a power on something that is no model and cannot resist, such as "the bridge".

    It is the caster's one attempt for the turn. Returns whether the power was cast; what comes of
    that is for the caller to say. The caster must have Will to cast with. With `reroll`, one die
    of a failed roll may be rolled again.
    """
    dice = min(will_to_cast(caster), max(1, power.casting - 2))
    return (yield from _roll_to_cast(battle, caster, power, (), at, dice, reroll)) >= power.casting


def _roll_to_cast(
    battle: Battle,
    caster: Model,
    power: Power,
    targets: Sequence[Model],
    at: str,
    advised: int,
    reroll: bool = False,
) -> Steps[int]:
    """Returns the score. `at` names the target, unless that is the caster."""
    most = will_to_cast(caster)
    dice = f"Each point of Will rolls a die, and the best must reach {power.casting}."
    lives_on_it = most < caster.points(Store.WILL)
    thrift = f" Fighting also costs {caster} Will, and running out is fatal." * lives_on_it
    hardest = max(targets, key=power.free_dice, default=None)
    notes = {n: power.odds(n, hardest) for n in range(1, most + 1)}
    will = Number(id="will", label="Will", least=1, most=most, notes=notes)
    answer = yield Decision(
        seat=caster.seat,
        kind="cast",
        prompt=sentence(f"How much Will does {caster} put into {power.label}?"),
        detail=(f"Aimed at {at}. " if at else "") + dice + thrift,
        subject=caster.id,
        target=targets[0].id if targets and at else None,
        topic="magic",
        about=power.name,
        offers=(will,),
        suggestion=will.answer(advised),
    )
    battle.record(caster, "cast")
    battle.spend(caster, Store.WILL, answer.value)
    for target in targets if at else ():
        battle.record(target.host or target, "disturbed")
    faces = battle.roll(answer.value, power.label, caster)
    if reroll and max(faces) < power.casting:
        prompt = f"{caster} scores {max(faces)}, and needs {power.casting}. Roll one die again?"
        if (yield from confirm(caster, "reroll", prompt, "Roll again", "Keep it")):
            faces = (*sorted(faces)[1:], battle.d6(f"{power.label}, again", caster))
    best = max(faces)
    top = 6 if any(map(power.can_be_resisted_by, targets)) else power.casting
    gains = {n - best: f"cast it on a {n}" for n in range(max(power.casting, best + 1), top + 1)}
    prompt = f"{caster} scores {best} to cast {power.label}, and needs {power.casting}."
    might = yield from offer_might(battle, caster, prompt, gains, int(best < power.casting))
    passed = best + might >= power.casting
    spell = f"{power.label} on {at}" if at else power.label
    battle.emit(
        "cast",
        f"{caster} {'casts' if passed else 'fails to cast'} {spell}.",
        _dice_lines(faces, might, power.casting, f"{answer.value} Will spent"),
        model=caster.id,
        targets=[target.id for target in targets],
        power=power.name,
        force=caster.state.force,
        passed=passed,
        chance=round(float(cast_chance(len(faces), power.casting)), 4),
        lucky=best >= power.casting,
        topic=power.name,
    )
    return best + might


def _resists(battle: Battle, model: Model, power: Power, score: int, caster: Model) -> Steps[bool]:
    free, most = free_resist_dice(model), model.points(Store.WILL)
    score = max(1, score - (battle.any_rule(Rule.resist_bonus, model) or 0))
    chances = {n: float(resist_chance(n + free, score)) for n in range(most + 1)}
    notes = {n: f"{percent(chance)} to resist" for n, chance in chances.items()}
    will = Number(id="will", label="Will", least=0, most=most, notes=notes, chances=chances)
    gratis = f" {counted(free, 'free die', 'free dice')} as well." if free else ""
    answer = yield Decision(
        seat=model.seat,
        kind="resist",
        prompt=sentence(f"How much Will does {model} spend to resist {power.label}?"),
        detail=f"One die for each point; any {score}+ stops it.{gratis}",
        subject=model.id,
        target=caster.id,
        topic="resist",
        about=power.name,
        offers=(will,),
        suggestion=will.answer(min(will_to_cast(model), {"harm": 2, "hold": 1}.get(power.aims, 0))),
        passive=will.answer(0),
    )
    paid = answer.value
    if not paid + free:
        return False
    battle.spend(model, Store.WILL, paid)
    faces = battle.roll(paid + free, "Resist", model)
    refund = faces[:paid].count(6)
    if max(faces) < score and battle.any_rule(Rule.rerolls, model, Roll.MAGIC):
        faces = (*sorted(faces)[1:], battle.d6("Resist, again", model))
    best = max(faces)
    if refund:
        battle.adjust(model, Store.WILL, refund)
    prompt = f"{model} scores {best} to resist {power.label}, and needs {score}."
    worth = int(power.aims == "harm")
    gains = {score - best: "resist it"}
    might = yield from offer_might(
        battle, model, prompt, gains, worth, about=power.name, target=caster
    )
    passed = best + might >= score
    dice = [f"{paid} Will spent"] if paid else []
    dice += [counted(free, "free die", "free dice")] if free else []
    spent = listed(dice) + (f"; {refund} back for a 6" if refund else "")
    battle.emit(
        "test",
        f"{model} {'resists' if passed else 'fails to resist'}.",
        _dice_lines(faces, might, score, spent),
        model=model.id,
        force=model.state.force,
        passed=passed,
        chance=round(float(resist_chance(len(faces), score)), 4),
        lucky=best >= score,
        topic="resist",
    )
    return passed


def _dice_lines(faces: Sequence[int], might: int, needs: int, spent: str) -> list[str]:
    boost = f", Might +{might}" if might else ""
    return [spent, f"Rolled {listed(faces)}{boost}; needed {needs}+"]
