"""Which Magical Power to cast, with how much Will, and how hard to resist one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.advice import Advice
from game.ai.novice import roles
from game.ai.veteran import charges, clashes, duties, stakes
from game.ai.veteran.clashes import prowess_of
from game.ai.veteran.stakes import Worth
from game.battle.field import Field
from game.battle.magic.blast import SorcerousBlast, chance_to_be_lost
from game.battle.magic.casting import Power, will_to_cast, will_to_spare
from game.battle.magic.paralysis import Paralyse
from game.battle.magic.powers import Compel
from game.battle.model import Model
from game.battle.odds import percent, spell_chance
from game.battle.ratings import Store
from game.battle.rule import Rule
from game.core.decisions import Answer, Decision, Number, Offer, Pick
from game.core.words import counted

MOST_DICE = 4
COMPELLED = 0.5  # turns lost by one who is moved as well as held
HARM = 0.7  # the Wounds to be expected of a harmful power
LAID_LOW = 0.5  # of a model's worth
DRAINED = 0.15  # of a power's worth, for each point of Will that resisting it uses up
ASIDE = 0.5  # of harm to anyone but its quarry, for a caster with only so much Will to live on
CANDIDATES = 6


class Cast(NamedTuple):
    worth: Worth  # less the price of its Will
    dice: int
    chance: float


def best_spell(model: Model, offers: Sequence[Offer]) -> Advice | None:
    """Of those that are aimed at enemies."""
    found = max(_spells(model, offers), key=lambda each: each[0], default=None)
    return found[1] if found and found[0] > 0 else None


def will_to_put_in(view: Field, decision: Decision) -> Advice | None:
    caster, will = view[decision.subject or ""], decision.offers[0]
    power = power_called(caster, decision.about)
    if not (power and decision.target and power.aims in ("hold", "harm")):
        return None
    _, dice, chance = _best_cast(caster, power, view[decision.target])
    reason = f"{dice} Will gives {percent(chance)} to be cast and not resisted; more is too dear."
    return Advice(will.answer(dice), reason)


def will_to_resist(view: Field, decision: Decision) -> Advice | None:
    model, caster, will = (
        view[decision.subject or ""],
        view[decision.target or ""],
        decision.offers[0],
    )
    power = power_called(caster, decision.about)
    if not (power and isinstance(will, Number)):
        return None
    harm = effect_of(caster, power, model)
    wanted = sum(rule.will_wanted(model) for rule in view.rules(Rule.will_wanted, model))
    most = max(0, min(will.most, will_to_cast(model) - wanted, MOST_DICE))
    points = max(
        range(most + 1),
        key=lambda n: will.chances[n] * harm - stakes.price_of(model, Store.WILL, n),
    )
    spent = f"{counted(points, 'point')} of Will" if points else "no Will"
    reason = f"{power.label} is worth {spent} here, for {percent(will.chances[points])} to resist."
    return Advice(will.answer(points), reason)


def power_called(caster: Model, name: str) -> Power | None:
    return next((power for power in caster.all_of(Power) if power.name == name), None)


def effect_of(caster: Model, power: Power, target: Model) -> Worth:
    """What it would cost the target's side."""
    if power.aims == "harm":
        is_blast = isinstance(power, SorcerousBlast)
        lost = float(chance_to_be_lost(caster, target)) if is_blast else 0.0
        return lost * stakes.worth_of(target) + (1 - lost) * HARM * stakes.a_wound_on(target)
    if power.aims != "hold" or target.is_helpless:
        return 0.0
    if isinstance(power, Paralyse):
        return LAID_LOW * stakes.worth_of(target)
    theirs, ours = clashes.sides_round(target) if target.foes else ((), ())
    if not ours and caster.within(roles.reach(caster), target):
        theirs, ours = (prowess_of(target).standing,), (prowess_of(caster),)
    held = (theirs[0]._replace(strikes=False), *theirs[1:]) if theirs else ()
    return (
        clashes.worth(ours, held)
        - clashes.worth(ours, theirs)
        + charges.holding_up(target)[0]
        + _led_astray(power, target)
    )


def _led_astray(power: Power, target: Model) -> Worth:
    """Half a move the wrong way, for one who has somewhere to go."""
    is_moved = isinstance(power, Compel) and duties.is_travelling(target) and not target.is_engaged
    return COMPELLED * stakes.a_turn_for(target) if is_moved else 0.0


def _spells(model: Model, offers: Sequence[Offer]) -> Iterator[tuple[Worth, Advice]]:
    if not will_to_spare(model):
        return
    by_id = {offer.id: offer for offer in offers}
    for power in (each for each in model.all_of(Power) if each.aims in ("hold", "harm")):
        offer = by_id.get(f"cast:{model.id}:{power.name}")
        if offer and power.area and not offer.refusal:
            caught = power.caught(model)
            worth = sum(_best_cast(model, power, each).worth for each in caught) - 1e-6
            reason = f"{power.label} would catch {counted(len(caught), 'enemy', 'enemies')}."
            yield worth, Advice(offer.answer(), reason)
        for target in _targets(model, power, offer) if isinstance(offer, Pick) else ():
            worth, _, chance = _best_cast(model, power, target)
            if offer and isinstance(offer, Pick) and worth > 0 and not offer.why_not(target.id):
                reason = f"{power.label} on {target} is the best use of Will, at {percent(chance)}."
                yield worth, Advice(Answer(offer.id, target.id), reason)


def _targets(model: Model, power: Power, offer: Pick) -> list[Model]:
    wanted, near = roles.wanted_by(model), model.enemies_near(power.range, aloft=True)
    fair = (e for e in near if e.id in offer.candidates and (roles.is_alert(e) or e in wanted))
    best = sorted(fair, key=lambda each: -stakes.worth_of(each))[:CANDIDATES]
    return [e for e in best if all(o.is_enemy_of(model) for o in power.bystanders(model, e))]


def _best_cast(caster: Model, power: Power, target: Model) -> Cast:
    effect, free = effect_of(caster, power, target), power.free_dice(target)
    if power.aims == "harm" and roles.lives_on_will(caster):
        effect *= 1 if roles.wants(caster, target) else ASIDE
    resisting = min(1, will_to_cast(power.resister(target)))

    def cast(dice: int) -> Cast:
        chance = float(spell_chance(dice, power.casting, free + resisting))
        drained = DRAINED * resisting * float(spell_chance(dice, power.casting, 0))
        return Cast(
            effect * (chance + drained) - stakes.price_of_casting(caster, dice), dice, chance
        )

    return max(map(cast, range(1, max(1, min(MOST_DICE, will_to_spare(caster))) + 1)))
