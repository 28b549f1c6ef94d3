"""A Fight from first to last, in the rulebook's order."""

from collections.abc import Mapping, Sequence

from game.battle import ground, heights
from game.battle.acts import confirm, pick
from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.fights.back_away import back_away, tell_trapped, would_be_trapped
from game.battle.fights.brutality import choose_onslaughts
from game.battle.fights.duel import duel
from game.battle.fights.fight import Fight, Outcome, Side, bout_of, fights_on
from game.battle.fights.forecast import forecast
from game.battle.fights.shielding import duel_dice, is_shielding
from game.battle.fights.strikes import strike
from game.battle.fights.support import arrayed_against, spears_behind, supported_by
from game.battle.fights.weapons import special_strike
from game.battle.forced import nudge_apart
from game.battle.model import Model
from game.battle.ratings import Stat
from game.battle.rule import Deed, Rule
from game.battle.state import Until
from game.core.decisions import Steps
from game.table.packing import nearest_fit
from game.table.terrain import Going
from game.table.units import Point


def resolve(battle: Battle, fight: Fight) -> Steps[None]:
    if fight.barrier:
        yield from _across_barrier(battle, fight)
    else:
        yield from _bout(battle, fight)
        yield from _cross_after_kills(battle, fight, waiting=())


def _bout(battle: Battle, fight: Fight) -> Steps[None]:
    spears = spears_behind(battle, fight.sides[0]), spears_behind(battle, fight.sides[1])
    chances = yield from _square_up(battle, fight, spears)
    outcome = yield from duel(battle, fight, spears, chances)
    yield from battle.trigger(Rule.after_duel, outcome)
    onslaughts = yield from choose_onslaughts(battle, outcome)
    instead = {each.monster.id: each.carry_out(battle, outcome) for each in onslaughts}
    if onslaughts and onslaughts[-1].attack.ends_the_fight:
        yield from instead[onslaughts[-1].monster.id]
        left = [loser for loser in battle.standing(outcome.losers) if loser.foes]
        yield from back_away(battle, left, battle.standing(outcome.winners), strikes_follow=False)
    elif fight.barrier:
        yield from _strike_and_withdraw(battle, outcome, instead)
    else:
        losers, winners = battle.standing(outcome.losers), battle.standing(outcome.winners)
        trapped = yield from back_away(battle, losers, winners)
        trapped |= yield from _ride_down(battle, outcome)
        yield from strike(battle, outcome, trapped, instead)
    _part(battle, fight)
    yield from battle.trigger(Rule.after_strikes)
    yield from battle.trigger(Rule.after_fight, outcome)
    nudge_apart(battle, battle.standing(fight.models))
    battle.expire(Until.FIGHT)
    battle.emit("fight-ended")


def _square_up(
    battle: Battle, fight: Fight, spears: tuple[Side, Side]
) -> Steps[tuple[float, float]]:
    """Special Strikes and whatever else comes before the dice; returns each side's chance."""
    models = battle.standing(fight.models)
    intended = [
        (model, special_strike(model, arrayed_against(model, fight)))
        for model in models
        if model.state.special_strike and not model.why_not(Deed.DUEL)
    ]
    for model, kind in intended:
        if kind:
            kind.begin(battle, model)
    for model in models:
        battle.record(model, "fought")
        if not battle.noted(f"has-fought:{model.id}"):
            battle.note(f"has-fought:{model.id}", True)
        yield from battle.trigger(Rule.before_duel, model)
    first, second = (round(float(side.wins), 4) for side in forecast(battle, fight, quick=True))
    places = ((spear, supported_by(battle[spear])) for spear in (*spears[0], *spears[1]))
    behind = {spear: friend for spear, friend in places if friend}
    supporters = battle.standing(behind)
    for spear in supporters:
        battle.record(spear, "fought")
        battle.tell(spear, f"{spear} Supports {battle[behind[spear.id]]}.", topic="support")
    battle.emit(
        "fight-begun",
        sides=[list(side) for side in fight.sides],
        supports=[list(side) for side in spears],
        shielding=[model.id for model in models if is_shielding(model)],
        chances=[first, second],
        fight_values={model.id: model.value(Stat.FIGHT) for model in (*models, *supporters)},
        attacks={model.id: duel_dice(model) for model in models} | dict.fromkeys(behind, 1),
        barrier=fight.barrier,
        others=len(fights_on(battle)) - 1,
    )
    return first, second


def _ride_down(battle: Battle, outcome: Outcome) -> Steps[set[str]]:
    """Returns the losers who are knocked to the ground, and so Trapped."""
    felled = set()
    for loser in battle.standing(outcome.losers):
        winners = battle.standing(outcome.winners)
        if not loser.is_prone and any(battle.any_rule(Rule.knocks_down, w, loser) for w in winners):
            yield from knock_down(battle, loser, f"{loser} is knocked to the ground.")
            felled.add(loser.id)
    return felled


def _part(battle: Battle, fight: Fight) -> None:
    """End the Fight's engagements. A defender with more attackers to face keeps those."""
    for link in battle.state.engagements:
        if link in fight.links or (link.split and set(link.pair) & set(fight.models)):
            battle.part(link)


def _across_barrier(battle: Battle, fight: Fight) -> Steps[None]:
    """Several attackers take on one defender in turn; one attacker faces all the defenders."""
    waiting = battle.standing(fight.attackers)
    while waiting:
        seat, prompt = waiting[0].seat, "Who attacks first?"
        attacker = yield from pick(seat, "fight-order", prompt, waiting, routine=True)
        waiting = [model for model in waiting if model is not attacker]
        bout = bout_of(attacker, fight)
        yield from _bout(battle, bout)
        freed = [model for model in waiting if not model.foes]
        yield from _cross_after_kills(battle, bout, freed)
        waiting = [model for model in waiting if model.foes]


def _strike_and_withdraw(
    battle: Battle, outcome: Outcome, instead: Mapping[str, Steps[None]]
) -> Steps[None]:
    """Over a barrier the Strikes come first, and it is the attacker who gives ground."""
    attackers, defenders = outcome.fight.sides_for(outcome.fight.attackers[0])
    trapped = {
        model.id
        for model in battle.standing(attackers)
        if model.id in outcome.losers and would_be_trapped(model, battle.standing(defenders))
    }
    for model_id in trapped:
        tell_trapped(battle, battle[model_id])
    yield from strike(battle, outcome, trapped, instead)
    if len(battle.standing(defenders)) == len(defenders):
        yield from back_away(battle, battle.standing(attackers), battle.standing(defenders), False)
        yield from _lose_their_hold(battle, battle.standing(attackers), outcome.fight.barrier or "")


def _lose_their_hold(battle: Battle, attackers: Sequence[Model], barrier: str) -> Steps[None]:
    """Those who had to climb to reach the defender fall back down."""
    piece = battle.terrain[barrier]
    for model in attackers if piece.going is Going.SURFACE else ():
        if piece.height > model.height and model.did("charged"):
            yield from heights.fall(battle, model, piece.height)


def _cross_after_kills(battle: Battle, fight: Fight, waiting: Sequence[Model]) -> Steps[None]:
    """Whoever cut down a barrier's defender may take its place, unless flanked themselves."""
    for link in fight.links:
        attacker, fallen = battle[link.attacker], battle[link.defender]
        flanked = any(not each.barrier and attacker.id in each.pair for each in fight.links)
        if link.barrier and not fallen.on_table and not flanked:
            for model in (attacker, *waiting):
                yield from _cross(battle, model, fallen.at, link.barrier)


def _cross(battle: Battle, model: Model, near: Point, barrier: str) -> Steps[None]:
    if not model.on_table or model.is_engaged or model.why_not(Deed.MOVE) or model.did("crossed"):
        return
    if model.base.half_spine:
        return
    spot = nearest_fit(ground.bare_course(model, swims=False), near, most=1.2)
    if spot is None or any(model.body_at(spot).base.touches(e.base) for e in model.enemies):
        return
    name = ground.name_of(model, barrier)
    prompt, detail = f"Does {model} cross {name}?", "Its defender has fallen."
    if (yield from confirm(model, "cross", prompt, "Cross", "Stay", detail=detail, routine=True)):
        battle.record(model, "crossed")
        battle.move(model, [model.at, spot], "crossed", f"{model} crosses {name}.")
        yield from battle.trigger(Rule.after_moving, model, False)
