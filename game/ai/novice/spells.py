"""When to cast a Magical Power, and at whom."""

from random import Random

from game.ai.novice import roles
from game.battle.magic.casting import Power, will_to_cast
from game.battle.model import Model
from game.core.decisions import Answer, Decision, Pick

FOR_FIGHTING = 3  # the Will that is kept back by a caster who lives on it
TO_SPARE = 2  # and how much more it wants in hand before it tries to do harm
OFTEN = 0.6  # the share of its chances that it takes, so that no two games open alike


def spell_for(model: Model, decision: Decision, rng: Random, can_reach: bool) -> Answer | None:
    """`can_reach` says that it is about to Charge its quarry, which is a better use of Will."""
    powers = sorted(model.all_of(Power), key=lambda power: (power.aims != "hold", power.casting))
    if not powers or (spare := _spare_will(model)) < 1:
        return None
    offers = {offer.id: offer for offer in decision.offers if isinstance(offer, Pick)}
    targets = {"hold": _worth_holding(model), "help": [f for f in model.friends if f.is_helpless]}
    if spare >= TO_SPARE and not can_reach and rng.random() < OFTEN:
        targets["harm"] = sorted(roles.wanted_by(model) or model.enemies, key=model.gap)
    for power in powers:
        if offer := offers.get(f"cast:{model.id}:{power.name}"):
            for target in targets.get(power.aims, ()):
                if not offer.why_not(target.id):
                    return offer.answer(target.id)
    return None


def _spare_will(model: Model) -> int:
    return will_to_cast(model) - FOR_FIGHTING * roles.lives_on_will(model)


def _worth_holding(model: Model) -> list[Model]:
    """Any who must be subdued. Otherwise one try a turn: at a quarry about to run or, if
    none can, at a champion with a friend in reach."""
    if any(goal.subdue for goal in model.force.goals):
        return sorted(roles.wanted_by(model), key=model.gap)
    if any(friend.did("cast") for friend in model.friends):
        return []
    ours, wanted = [model, *model.friends], roles.wanted_by(model)

    def is_a_menace(enemy: Model) -> bool:
        closing = roles.is_yet_to_move(enemy) and any(roles.threatens(enemy, m) for m in ours)
        return roles.outmatches(enemy, model) and (enemy.is_engaged or closing)

    def is_getting_away(enemy: Model) -> bool:
        running = enemy in wanted and roles.is_yet_to_move(enemy) and roles.exit_of(enemy)
        return bool(running) and not any(roles.threatens(each, enemy) for each in ours)

    runaways = [enemy for enemy in wanted if roles.exit_of(enemy)]
    free = (enemy for enemy in runaways or model.enemies if not enemy.is_helpless)
    targets = [enemy for enemy in free if is_a_menace(enemy) or is_getting_away(enemy)]
    return sorted(targets, key=lambda enemy: -roles.chance_against(enemy, model))
