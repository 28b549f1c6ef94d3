"""When to cast a Magical Power, and at whom."""

from collections.abc import Iterator, Sequence
from random import Random

from game.ai.novice import roles
from game.battle.magic.blast import SorcerousBlast, chance_to_be_lost
from game.battle.magic.casting import Power, will_to_spare
from game.battle.missiles import Missile
from game.battle.model import Model
from game.battle.ratings import Store
from game.battle.rule import Rule
from game.core.decisions import Answer, Offer, Pick

FOR_FIGHTING = 3  # the Will that is kept back by a caster who lives on it
TO_SPARE = 2  # and how much more it wants in hand before it tries to do harm
OFTEN = 0.6  # the share of its chances that it takes, so that no two games open alike
A_VOLLEY = 3  # the archers that make it worth dazzling them
A_LIKELY_FALL = 0.5


def spell_for(model: Model, offers: Sequence[Offer], rng: Random, can_reach: bool) -> Answer | None:
    """`can_reach` says that it is about to Charge its quarry, which is a better use of Will."""
    if model.free_points(Store.WILL):
        return _free_spell(model, offers)
    powers = sorted(model.all_of(Power), key=lambda power: (power.aims != "hold", power.casting))
    if not powers or (spare := _spare_will(model)) < 1:
        return None
    picks = {offer.id: offer for offer in offers if isinstance(offer, Pick)}
    targets = {"hold": _worth_holding(model), "help": [f for f in model.friends if f.is_helpless]}
    if spare >= TO_SPARE and not can_reach and rng.random() < OFTEN:
        targets["harm"] = sorted(roles.wanted_by(model) or model.enemies, key=model.gap)
    for power in powers:
        if offer := picks.get(f"cast:{model.id}:{power.name}"):
            for target in targets.get(power.aims, ()):
                if not offer.why_not(target.id):
                    return offer.answer(target.id)
    return None


def _free_spell(model: Model, own: Sequence[Offer]) -> Answer | None:
    """A free point is lost unless it is spent, so the only question is on what."""
    if _is_saving_its_cast(model):
        return None
    offers = {offer.id: offer for offer in own}
    for power, target in _wishes(model):
        offer = offers.get(f"cast:{model.id}:{power.name}")
        if offer and (answer := _aimed(offer, target)) and _is_safe(power, model, target):
            return answer
    return None


def _wishes(model: Model) -> Iterator[tuple[Power, Model]]:
    """Each power with a target for it, the most pressing first."""

    def each(aims: str, targets: list[Model]) -> Iterator[tuple[Power, Model]]:
        powers = sorted((p for p in model.all_of(Power) if p.aims == aims), key=lambda p: p.casting)
        return ((power, target) for target in targets for power in powers)

    enemies = sorted(model.enemies, key=lambda e: (-e.profile.points, model.gap(e)))
    if blast := model.has(SorcerousBlast):
        in_reach = (enemy for enemy in enemies if not blast.why_not_at(model, enemy))
        yield from ((blast, e) for e in in_reach if chance_to_be_lost(model, e) >= A_LIKELY_FALL)
    yield from each("hold", [enemy for enemy in enemies if _is_a_great_threat(enemy, model)])
    chargers = (e for e in enemies if all(each.is_thrown for each in e.all_of(Missile)))
    if any(enemy.within(3 * roles.reach(enemy), model) for enemy in chargers):
        yield from each("daunt", [model])
    if _archers_at(model) >= A_VOLLEY:
        yield from each("dazzle", [model])
    if any(enemy.has(Power) for enemy in enemies):
        yield from each("protect", list(filter(roles.is_guarded, [*model.friends, model])))
    yield from each("harm", list(filter(roles.is_alert, enemies)))
    if _archers_at(model):
        yield from each("dazzle", [model])
    heroes = [friend for friend in model.friends if friend.state.will <= friend.profile.will]
    yield from each("strengthen", sorted(heroes, key=lambda h: h.state.will - h.profile.will))


def _aimed(offer: Offer, target: Model) -> Answer | None:
    if isinstance(offer, Pick):
        is_open = target.id in offer.candidates and not offer.why_not(target.id)
        return offer.answer(target.id) if is_open else None
    return None if offer.refusal else offer.answer()


def _is_safe(power: Power, caster: Model, target: Model) -> bool:
    return all(other.is_enemy_of(caster) for other in power.bystanders(caster, target))


def _is_saving_its_cast(model: Model) -> bool:
    """A rule has a use for its Will, at a place that it can reach in this move."""
    errand = roles.errand_of(model) if model.field.any_rule(Rule.will_wanted, model) else None
    return errand is not None and model.base.gap_to(errand) <= roles.reach(model)


def _is_a_great_threat(enemy: Model, model: Model) -> bool:
    """A Monster or a champion, with somebody in its reach."""
    is_great = enemy.is_a("Monster") or roles.outmatches(enemy, model)
    is_close = is_great and any(roles.threatens(enemy, each) for each in (model, *model.friends))
    return is_close and not enemy.is_helpless


def _archers_at(model: Model) -> int:
    """How many free enemies have a bow, and the model in its range."""
    free = (enemy for enemy in model.enemies if not enemy.is_engaged)
    bows = ((enemy, each) for enemy in free for each in enemy.all_of(Missile) if not each.is_thrown)
    return len({enemy.id for enemy, bow in bows if enemy.within(bow.range, model)})


def _spare_will(model: Model) -> int:
    return will_to_spare(model) - FOR_FIGHTING * roles.lives_on_will(model)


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
