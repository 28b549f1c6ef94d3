"""The exact odds of a Fight on the table, or of one that a Charge would start."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from game.battle.field import Field
from game.battle.fights.back_away import would_be_trapped
from game.battle.fights.fight import Fight, bout_of, fight_of, spare_links
from game.battle.fights.weapons import Feint, Stab, has_elven_blade, special_strike
from game.battle.model import Model
from game.battle.odds import Fighter, SideOdds, courage_chance, fight_odds, percent
from game.battle.ratings import Modifier, Stat, rate
from game.battle.route import Plan, dreads
from game.battle.rule import Deed, Roll, Rule
from game.battle.wounds import only_sixes
from game.core.decisions import Prospect
from game.core.words import listed, sentence


def forecast(field: Field, fight: Fight, quick: bool = False) -> tuple[SideOdds, SideOdds]:
    """For each side, before any Might or Fate. `quick` leaves out who would be Trapped.

    Several attackers at a barrier fight one at a time, so these are then the first one's odds.
    """
    if fight.barrier and fight.attackers[1:]:
        fight = bout_of(field[fight.attackers[0]], fight)
    first, second = (
        [_fighter(field[each], fight, quick) for each in side if not field[each].why_not(Deed.DUEL)]
        for side in fight.sides
    )
    return fight_odds(first, second)


def after_charge(model: Model, plan: Plan) -> tuple[Model, Fight]:
    """The model as it would stand, on a field of its own, and the Fight that it would be in.

    Where the scrum would have to be split, the newcomer draws its targets away from the rest.
    """
    state = model.field.state.copy()
    state.models[model.id] = replace(model.state, at=plan.path[-1])
    links = [link for link in (*state.engagements, *plan.charges) if not link.split]
    while spare := spare_links(links):
        links.remove(spare[0])
    state.engagements = tuple(links)
    charger = Field(model.field.scenario, state)[model.id]
    fight = fight_of(charger)
    assert fight is not None
    attacks_barrier = fight.barrier and model.id in fight.attackers
    return charger, bout_of(charger, fight) if attacks_barrier else fight


def charge_odds(model: Model, plan: Plan, quick: bool = False) -> tuple[SideOdds, SideOdds]:
    """The charger's side first."""
    charger, fight = after_charge(model, plan)
    odds = forecast(charger.field, fight, quick)
    return odds if model.id in fight.sides[0] else (odds[1], odds[0])


def charge_prospect(model: Model, plan: Plan, willing: bool = True) -> Prospect:
    ours, theirs = charge_odds(model, plan)
    charger, fight = after_charge(model, plan)
    lines = [sentence(fight.words(charger.field))]
    targets = [model.field[link.other(model.id)] for link in plan.charges]
    tests = {dread.name: dread for target in targets if willing for dread in dreads(model, target)}
    for dread in tests.values():
        courage = model.value(Stat.COURAGE) + (dread.modifier.amount if dread.modifier else 0)
        lines.append(f"{dread.name} first: {percent(courage_chance(courage))} to pass")
    if plan.leg.crossing:
        lines.append("A Jump first: only a 6 carries on into the Charge")
    if fight.barrier:
        lines.append("Across a barrier: the attackers' Strikes must get past it")
    lines.append(f"{percent(ours.wounds)} to win and wound; {percent(theirs.wounds)} to be wounded")
    if helpless := [target for target in targets if target.why_not(Deed.STRIKE)]:
        lines.append(sentence(f"{listed(helpless)} cannot Strike back"))
    return Prospect(float(ours.wins), f"{percent(ours.wins)} to win the Duel", tuple(lines))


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
    begun = model.has(Feint) or model.has(Stab)
    intended = special_strike(model, foes) if model.state.special_strike and not begun else None
    attacking = fight.barrier is not None and model.id in fight.attackers
    can_be_trapped = not quick and (fight.barrier is None or attacking)
    return Fighter(
        fight=model.value(Stat.FIGHT),
        strength=model.value(Stat.STRENGTH),
        defence=model.value(Stat.DEFENCE),
        attacks=model.value(Stat.ATTACKS),
        duel_modifier=sum(modifier.amount for modifier in model.modifiers(Roll.DUEL)),
        wound_modifier=sum(modifier.amount for modifier in model.modifiers(Roll.TO_WOUND)),
        elven=has_elven_blade(model),
        trapped=can_be_trapped and would_be_trapped(model, foes),
        strikes=not (model.is_prone or model.why_not(Deed.STRIKE)),
        rerolls_ones=bool(begun or intended),
        fight_rolls=_fight_rolls(model, feints=intended is Feint),
        in_the_way=field.terrain[fight.barrier].in_the_way if fight.barrier and attacking else None,
        wounded_only_by_sixes=only_sixes(model),
    )
