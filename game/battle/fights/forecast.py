"""The exact odds of a Fight on the table, or of one that a Charge would start."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product

from game.battle import heights
from game.battle.courage import dreads
from game.battle.field import Field
from game.battle.fights.back_away import would_be_trapped, would_go_over
from game.battle.fights.fight import Fight, Side, bout_of, fight_of, spare_links
from game.battle.fights.shielding import is_shielding
from game.battle.fights.special_strikes import Feint, Piercing, SpecialStrike, Stab
from game.battle.fights.strikes import strike_strength
from game.battle.fights.support import arrayed_against, spears_behind
from game.battle.fights.weapons import has_elven_blade, special_strike
from game.battle.model import Model
from game.battle.odds import Fighter, SideOdds, courage_chance, fight_odds, percent
from game.battle.ratings import Modifier, Stat, rate
from game.battle.route import Plan
from game.battle.rule import Deed, Roll, Rule
from game.battle.state import Move
from game.battle.wounds import ignores_wounds, only_sixes
from game.core.decisions import Prospect
from game.core.words import listed, sentence


def forecast(field: Field, fight: Fight, quick: bool = False) -> tuple[SideOdds, SideOdds]:
    """For each side, before any Might or Fate. `quick` leaves out who would be Trapped.

    Several attackers at a barrier fight one at a time, so these are then the first one's odds.
    """
    if fight.barrier and fight.attackers[1:]:
        fight = bout_of(field[fight.attackers[0]], fight)
    first, second = (
        [
            *(_fighter(field[each], fight, quick) for each in side),
            *(_supporter(field[each], side, fight) for each in spears_behind(field, side)),
        ]
        for side in fight.sides
    )
    return fight_odds(first, second)


def after_charge(model: Model, plan: Plan) -> tuple[Model, Fight]:
    """The model as it would stand, on a field of its own, and the Fight that it would be in.

    Where the scrum would have to be split, the newcomer draws its targets away from the rest.
    """
    state = model.field.state.copy()
    state.models[model.id] = replace(
        model.state,
        at=plan.path[-1],
        move=model.state.move or Move(model.at, 0.0),
        deeds=(*model.state.deeds, "charged"),
    )
    links = [link for link in (*state.engagements, *plan.charges) if not link.split]
    while spare := spare_links(links):
        links.remove(spare[0])
    state.engagements = tuple(links)
    charger = Field(model.field.scenario, state)[model.id]
    fight = fight_of(charger)
    assert fight is not None
    attacks_barrier = fight.barrier and model.id in fight.attackers
    return charger, bout_of(charger, fight) if attacks_barrier else fight


def charge_odds(model: Model, plan: Plan) -> tuple[SideOdds, SideOdds]:
    """The charger's side first."""
    charger, fight = after_charge(model, plan)
    odds = forecast(charger.field, fight)
    return odds if model.id in fight.sides[0] else (odds[1], odds[0])


def charge_prospect(model: Model, plan: Plan, willing: bool = True) -> Prospect:
    ours, theirs = charge_odds(model, plan)
    charger, fight = after_charge(model, plan)
    lines = [sentence(fight.words(charger.field))]
    if spears := charger.field.standing(spears_behind(charger.field, fight.models)):
        lines.append(f"With Support from {listed(spears)}")
    targets = [model.field[link.other(model.id)] for link in plan.charges]
    tests = {dread.name: dread for target in targets if willing for dread in dreads(model, target)}
    for dread in tests.values():
        courage = model.value(Stat.COURAGE) + (dread.modifier.amount if dread.modifier else 0)
        lines.append(f"{dread.name} first: {percent(courage_chance(courage))} to pass")
    if plan.leg.crossing:
        trial = heights.trial_of(model, plan.leg.crossing, plan.leg.path[-1])
        lines += [f"A {trial} first: only a 6 carries on into the Charge"] if trial else []
    lines += edge_warnings(charger.field, fight.sides)
    if fight.barrier:
        lines.append("Across a barrier: the attackers' Strikes must get past it")
    lines.append(f"{percent(ours.wounds)} to win and wound; {percent(theirs.wounds)} to be wounded")
    if any(each.mount for each in (model, *targets)):
        lines.append("Those are for Strikes at the rider; the mount can be struck instead")
    if helpless := [target for target in targets if target.why_not(Deed.STRIKE)]:
        lines.append(sentence(f"{listed(helpless)} cannot Strike back"))
    return Prospect(float(ours.wins), f"{percent(ours.wins)} to win the Duel", tuple(lines))


def edge_warnings(field: Field, sides: Sequence[Side]) -> list[str]:
    """A line for each model that losing would drive over an edge."""
    return [
        sentence(f"{model} would be driven over the edge by losing")
        for side, foes in zip(sides, reversed(sides), strict=True)
        for model in field.standing(side)
        if would_go_over(model, field.standing(foes))
    ]


def _fight_rolls(model: Model, feints: bool) -> tuple[int, ...]:
    """Its equally likely Fight values, once the dice that come before the Duel are rolled."""
    rules, now = model.field.rules(Rule.fight_to_roll, model), model.rating(Stat.FIGHT)
    dice = [faces for rule in rules if (faces := rule.fight_to_roll(model))]
    dice += [(-1, -2, -3)] if feints else []
    return tuple(
        rate(Stat.FIGHT, now.printed, (*now.modifiers, *(Modifier(n, "") for n in rolled))).value
        for rolled in product(*dice)
    )


def _fighter(model: Model, fight: Fight, quick: bool) -> Fighter:
    field = model.field
    foes: Sequence[Model] = [field[each] for each in fight.sides_for(model.id)[1]]
    begun = model.has(SpecialStrike)
    intends = model.state.special_strike and not begun
    intended = special_strike(model, arrayed_against(model, fight)) if intends else None
    attacking = fight.barrier is not None and model.id in fight.attackers
    can_be_trapped = not quick and (fight.barrier is None or attacking)
    special, plain = intended or (begun and type(begun)), _as_it_stands(model, fight, attacking)
    ridden_down = any(field.any_rule(Rule.knocks_down, foe, model) for foe in foes)
    is_sure = field.any_rule(Rule.wins_outright, model)
    easy = (field.any_rule(Rule.wounds_on, model, foe) for foe in foes)
    sweeps = bool(special and special.sweeps)
    fights = (1,) if sweeps else _fight_rolls(model, feints=intended is Feint)
    return replace(
        plain,
        strength=min(10, plain.strength + (intended is Piercing)),
        trapped=ridden_down or (can_be_trapped and would_be_trapped(model, foes)),
        strikes=plain.strikes and (sweeps or not (special and special.replaces_strikes)),
        sweeps=sweeps,
        shielding=is_shielding(model),
        rerolls_ones=plain.rerolls_ones or special in (Feint, Stab),
        rerolls_every_wound=plain.rerolls_every_wound
        or any(field.any_rule(Rule.rerolls_against, model, foe) for foe in foes),
        wounds_on=min(filter(None, easy), default=None),
        fight_rolls=fights if plain.fight else (),
        overreaches=special is Piercing,
        untouchable=ignores_wounds(model) or all(foe.why_not(Deed.STRIKE, model) for foe in foes),
        overawes=Fraction(is_sure or field.any_rule(Rule.chance_to_overawe, model) or 0),
    )


def _supporter(spear: Model, side: Side, fight: Fight) -> Fighter:
    attacking = fight.barrier is not None and side == fight.attackers
    return replace(_as_it_stands(spear, fight, attacking), support=True)


def _as_it_stands(model: Model, fight: Fight, attacking: bool) -> Fighter:
    """What is the same for a model in the Fight and for a spear behind one."""
    field, duels = model.field, not model.why_not(Deed.DUEL)
    return Fighter(
        fight=model.value(Stat.FIGHT) * duels,
        strength=strike_strength(model),
        defence=model.value(Stat.DEFENCE),
        attacks=model.value(Stat.ATTACKS) * duels,
        duel_modifier=sum(modifier.amount for modifier in model.modifiers(Roll.DUEL)),
        wound_modifier=sum(modifier.amount for modifier in model.modifiers(Roll.TO_WOUND)),
        elven=duels and has_elven_blade(model),
        strikes=not (model.is_prone or model.why_not(Deed.STRIKE)),
        in_the_way=field.terrain[fight.barrier].in_the_way if fight.barrier and attacking else None,
        wounded_only_by_sixes=only_sixes(model),
        own_banner=bool(field.any_rule(Rule.has_banner, model)),
        rerolls_ones=bool(field.any_rule(Rule.rerolls_ones_to_wound, model)),
        rerolls_duel=bool(field.any_rule(Rule.rerolls, model, Roll.DUEL)),
        rerolls_wound=bool(field.any_rule(Rule.rerolls, model, Roll.TO_WOUND)),
        rerolls_every_duel=bool(field.any_rule(Rule.rerolls_every, model, Roll.DUEL)),
        rerolls_every_wound=bool(field.any_rule(Rule.rerolls_every, model, Roll.TO_WOUND)),
        courage=model.value(Stat.COURAGE),
        against_courage=field.any_rule(Rule.strikes_against, model) is Stat.COURAGE,
    )
