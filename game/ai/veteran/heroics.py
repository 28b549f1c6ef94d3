"""Calling Heroic Actions, and answering the enemy's."""

from collections.abc import Callable
from math import prod

from game.ai.advice import Advice
from game.ai.novice import charging, roles, sides
from game.ai.novice.roles import Role
from game.ai.veteran import charges, clashes, duties, might, stakes
from game.ai.veteran.clashes import STRIKE, Prowess
from game.ai.veteran.dangers import dangers_to
from game.ai.veteran.stakes import Worth
from game.battle.field import Field
from game.battle.heroic.action import followers
from game.battle.heroic.fight import HeroicCombat, HeroicDefence, HeroicStrength, HeroicStrike
from game.battle.heroic.move import MARCH, HeroicMarch, HeroicMove
from game.battle.model import Model
from game.battle.rule import Rule
from game.core.decisions import Decision

SPARED = 0.5  # the share of a danger that moving first takes away
FIRST_BLOOD = 0.4  # and of a Charge's worth that it adds
A_MARCH = 0.5  # the share of its extra inches that a party really gains
LEADING = 3  # how many of a party are counted for that
UNCERTAIN = 0.85  # a Heroic Strike may roll low
FIGHTING_ON = 0.7  # a second Fight, against the first
CLEAR_ROAD = 2.5  # moves between a marcher and the enemy

Case = tuple[Worth, str]


def best_call(view: Field, decision: Decision) -> Advice | None:
    found: list[tuple[Worth, Advice]] = []
    for offer in decision.offers:
        name = offer.id.partition(":")[0]
        if name in _CASES and offer.subject:
            hero = view[offer.subject]
            worth, reason = _CASES[name](hero)
            is_free = view.any_rule(Rule.waives_might_for, hero, name)
            price = 0.0 if is_free else might.price_of(hero)
            floor = 0.1 * stakes.MIGHT * stakes.a_wound_on(hero)  # a free point has other uses too
            advice = Advice(offer.answer(), f"{hero} should call a {offer.label}: {reason}.")
            found.append((worth - max(price, floor), advice))
    worth, best = max(found, key=lambda each: each[0], default=(0.0, None))
    return best if worth > 0 else None


def _moving_first(hero: Model) -> Case:
    is_contested = any(enemy.has(HeroicMove) for enemy in sides.enemies_of(hero))
    has_priority = hero.state.force == hero.field.state.priority
    if (has_priority and not is_contested) or _is_led(hero):
        return 0.0, ""
    party = [hero, *(each for each in followers(hero) if not (each.is_engaged or each.is_helpless))]
    escaping, catching = sum(map(_gain_by_getting_away, party)), _gain_by_catching(party)
    reason = "the enemy would Charge first" if escaping > catching else "the quarry would get away"
    if is_contested:
        return (escaping + catching) / 2, "that answers the enemy's, and a die decides who is first"
    return escaping + catching, f"otherwise {reason}"


def _gain_by_getting_away(model: Model) -> Worth:
    if not duties.is_shy(model):
        return 0.0
    dangers = dangers_to(model)
    delay = stakes.an_inch_for(model) * roles.reach(model) * dangers.chance_to_be_caught(model.at)
    return SPARED * dangers.where_it_stands + delay


def _gain_by_catching(party: list[Model]) -> Worth:
    """Most of all, one who will not stand and wait."""

    def best(model: Model) -> Worth:
        openings = charges.openings_for(model)
        return max([0.0, *(o.worth * (1 + duties.is_shy(o.target)) / 2 for o in openings)])

    leading = sorted(party, key=lambda each: -each.profile.points)[:LEADING]
    return FIRST_BLOOD * sum(map(best, leading))


def _marching(hero: Model) -> Case:
    """Worth it to those with far to go and no Fight to begin."""
    near = charging.within_reach(hero)
    if duties.role_of(hero) in (Role.ESCORT, Role.ESCAPER) and roles.exit_of(hero):
        is_first = hero.state.force == hero.field.state.priority
        near = [enemy for enemy in near if roles.bars_the_way(enemy, hero) or not is_first]
    if _is_led(hero) or near:
        return 0.0, ""
    party = [hero, *(each for each in followers(hero) if not each.is_engaged)]
    hurrying = [each for each in party if _has_far_to_go(each)]
    if duties.role_of(hero) is Role.ESCORT and roles.ward_of(hero) not in hurrying:
        return 0.0, ""  # a ward who is nearly there would only be tied to the leader
    worth = sum(stakes.an_inch_for(each) for each in hurrying) * MARCH * A_MARCH
    return worth * (hero in hurrying), "there is far to go, and nobody to Charge"


def _has_far_to_go(model: Model) -> bool:
    role = duties.role_of(model)
    if role in (Role.ESCAPER, Role.ESCORT):
        return roles.still_to_go(model) > roles.reach(model)
    quarry = roles.quarry_of(model) if role is Role.HUNTER else None
    is_fleeing = quarry is not None and duties.is_travelling(quarry)
    return (
        is_fleeing and quarry is not None and model.gap(quarry) > CLEAR_ROAD * roles.reach(quarry)
    )


def _is_led(hero: Model) -> bool:
    near = (each for each in hero.friends if each.has(HeroicMove) or each.has(HeroicMarch))
    return any(hero in followers(each) for each in near)


def _bettered(
    change: Callable[[Prowess], Prowess], reason: str, share: float = 1
) -> Callable[[Model], Case]:
    def case(hero: Model) -> Case:
        ours, theirs = clashes.sides_round(hero)
        if not ours:
            return 0.0, ""
        gain = clashes.worth((change(ours[0]), *ours[1:]), theirs) - clashes.worth(ours, theirs)
        return share * gain, reason

    return case


def _fighting_on(hero: Model) -> Case:
    ours, theirs = clashes.sides_round(hero)
    foes = [each for each in theirs if each.life]
    if not foes or any(each.life > 1 for each in foes):
        return 0.0, ""
    clash = clashes.clash(ours, theirs)
    slain = clash.dealt / (sum(each.worth for each in foes) or 1)
    clears = clash.wins * prod([slain] * len(foes))
    onward = stakes.an_inch_for(hero) * roles.reach(hero)
    is_bound_away = duties.role_of(hero) in (*roles.TRAVELLERS, Role.ESCORT)
    others = [e for e in charging.within_reach(hero) if e not in hero.foes]
    own = clashes.prowess_of(hero).charging
    fights = (clashes.worth([own], [clashes.prowess_of(each).standing]) for each in others)
    gain = max(onward * is_bound_away, FIGHTING_ON * max(fights, default=0.0))
    return clears * gain, "the foes are likely to fall, which brings another move"


_CASES: dict[str, Callable[[Model], Case]] = {
    HeroicMove.name: _moving_first,
    HeroicMarch.name: _marching,
    HeroicCombat.name: _fighting_on,
    HeroicStrike.name: _bettered(
        lambda p: p._replace(fight=min(10, p.fight + STRIKE)),
        "the higher Fight value wins a drawn Duel",
        UNCERTAIN,
    ),
    HeroicStrength.name: _bettered(
        lambda p: p._replace(strength=min(10, p.strength + 2)), "it makes a Wound much likelier"
    ),
    HeroicDefence.name: _bettered(
        lambda p: p._replace(is_hard=True), "then only a 6 can wound, if the Duel is lost"
    ),
}
