"""The exact odds of a Fight on the table, or of one that a Charge would start."""

from collections.abc import Sequence
from dataclasses import replace

from game.battle.field import Field
from game.battle.fights.back_away import would_be_trapped
from game.battle.fights.fight import Fight, fight_from
from game.battle.fights.weapons import Feint, Stab, has_elven_blade, special_strike
from game.battle.model import Model
from game.battle.odds import Fighter, SideOdds, courage_chance, fight_odds, percent
from game.battle.ratings import Stat
from game.battle.route import Plan, dreads
from game.battle.rule import Deed, Roll
from game.battle.wounds import only_sixes
from game.core.decisions import Prospect
from game.core.words import listed, sentence


def forecast(field: Field, fight: Fight, quick: bool = False) -> tuple[SideOdds, SideOdds]:
    """For each side, before any Might or Fate. `quick` leaves out who would be Trapped."""
    first, second = (
        [_fighter(field[each], fight, quick) for each in side if not field[each].why_not(Deed.DUEL)]
        for side in fight.sides
    )
    return fight_odds(first, second)


def after_charge(model: Model, plan: Plan) -> tuple[Model, Fight]:
    """The model as it would stand, on a field of its own, and the Fight that it would be in."""
    state = model.field.state.copy()
    state.models[model.id] = replace(model.state, at=plan.path[-1])
    state.engagements += plan.charges
    field = Field(model.field.scenario, state)
    targets = {link.other(model.id) for link in plan.charges}
    links = (link for link in state.engagements if targets & set(link.pair) and not link.split)
    return field[model.id], fight_from(field, links)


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
        feints=intended is Feint,
        in_the_way=field.terrain[fight.barrier].in_the_way if fight.barrier and attacking else None,
        wounded_only_by_sixes=only_sixes(model),
    )
