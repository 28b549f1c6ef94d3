"""When to cast a Magical Power, and at whom."""

from random import Random

from game.ai.novice import roles
from game.battle.magic.casting import Power, will_to_cast
from game.battle.model import Model
from game.battle.ratings import Store
from game.core.decisions import Answer, Decision, Pick

FOR_FIGHTING = 3  # the Will that is kept back by a caster who lives on it
TO_SPARE = 2  # and how much more it wants in hand before it tries to do harm
NOW_AND_THEN = 0.35


def spell_for(model: Model, decision: Decision, rng: Random) -> Answer | None:
    offers = {offer.id: offer for offer in decision.offers if isinstance(offer, Pick)}
    powers = sorted(model.all_of(Power), key=lambda power: (power.aims != "hold", power.casting))
    spare = _spare_will(model) if powers else 0
    for power in powers:
        offer = offers.get(f"cast:{model.id}:{power.name}")
        if offer is None or spare < 1:
            continue
        if power.aims == "hold":
            targets = _worth_holding(model, on_a_whim=rng.random() < NOW_AND_THEN)
        elif power.aims == "harm" and spare > TO_SPARE and rng.random() < NOW_AND_THEN:
            targets = _worth_harming(model)
        else:
            continue
        if target := next((each for each in targets if not offer.why_not(each.id)), None):
            return offer.answer(target.id)
    return None


def _spare_will(model: Model) -> int:
    lives_on_will = will_to_cast(model) < model.points(Store.WILL)
    return will_to_cast(model) - FOR_FIGHTING * lives_on_will


def _worth_holding(model: Model, on_a_whim: bool) -> list[Model]:
    """One try a turn: at a champion about to fight, or now and then at the quarry."""
    if any(friend.did("cast") for friend in model.friends):
        return []
    free = [each for each in model.friends if not each.is_engaged and each.state.move is None]
    quarry = roles.quarry_of(model) if on_a_whim else None

    def is_about_to_fight(enemy: Model) -> bool:
        return enemy.is_engaged or any(each.within(roles.reach(each), enemy) for each in free)

    targets = [e for e in model.enemies if e is quarry or roles.outmatches(e, model)]
    targets = [e for e in targets if not e.is_helpless and is_about_to_fight(e)]
    return sorted(targets, key=lambda enemy: -roles.chance_against(enemy, model))


def _worth_harming(model: Model) -> list[Model]:
    """The quarry, while it is too far off to Charge."""
    prey = sorted(roles.wanted_by(model) or model.enemies, key=model.gap)
    return [enemy for enemy in prey if not model.within(roles.reach(model), enemy)]
