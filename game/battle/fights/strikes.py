"""The winners' Strikes."""

from collections.abc import Collection, Mapping, Sequence

from game.battle import ground
from game.battle.acts import confirm, pick
from game.battle.battle import Battle
from game.battle.fights.fight import Outcome
from game.battle.fights.shielding import is_shielding
from game.battle.model import Model
from game.battle.odds import percent
from game.battle.ratings import Stat
from game.battle.rolls import report, roll_die
from game.battle.rule import Deed, Roll, Rule
from game.battle.wounds import Blow, ignores_wounds, land
from game.core.decisions import Prospect, Steps


def strike(
    battle: Battle, outcome: Outcome, trapped: Collection[str], instead: Mapping[str, Steps[None]]
) -> Steps[None]:
    """The winners, and then their spears. `instead` is what some have chosen to do in its place."""
    for winner in battle.standing((*outcome.winners, *outcome.winning_spears)):
        if not winner.on_table or winner.why_not(Deed.DUEL):
            continue
        reason = winner.why_not(Deed.STRIKE)
        if winner.id in instead:
            yield from instead[winner.id]
        elif winner.is_prone and not (reason and winner.why_not(Deed.MOVE)):
            yield from _get_up(battle, winner)
        elif reason:
            battle.tell(winner, f"{reason[:-1]}, and makes no Strikes.")
        elif is_shielding(winner):
            battle.tell(winner, f"{winner} is Shielding, and makes no Strikes.", topic="shielding")
        else:
            yield from _make_strikes(battle, winner, outcome, trapped)


def _make_strikes(
    battle: Battle, winner: Model, outcome: Outcome, trapped: Collection[str]
) -> Steps[None]:
    losers = battle.standing(outcome.losers)
    if not losers or (yield from battle.instead(Rule.instead_of_strikes, winner, losers)):
        return
    if not open_to(winner, losers):
        battle.tell(winner, winner.why_not(Deed.STRIKE, losers[0]))
        return
    if winner.id in outcome.winners:
        yield from battle.trigger(Rule.before_strikes, winner, open_to(winner, losers))
    attacks = winner.value(Stat.ATTACKS) if winner.id in outcome.winners else 1
    target = None
    for number in range(1, attacks + 1):
        is_vain = number > 1 and all(map(ignores_wounds, battle.standing(outcome.losers)))
        if winner.on_table and not is_vain:
            detail = f"Attack {number} of {attacks}."
            target = yield from _attack(battle, winner, outcome, trapped, detail, target)


def strike_strength(model: Model) -> int:
    rules = model.field.rules(Rule.strike_strength, model)
    return min(10, model.value(Stat.STRENGTH) + sum(rule.strike_strength(model) for rule in rules))


def open_to(winner: Model, losers: Sequence[Model]) -> list[Model]:
    """Whom it may Strike: the losers, their mounts and their Passengers."""
    parts = (part for loser in losers for part in loser.parts)
    return [part for part in parts if not winner.why_not(Deed.STRIKE, part)]


def blow_of(model: Model) -> Blow:
    field = model.field
    return Blow(
        strike_strength(model),
        by=model,
        modifiers=tuple(model.modifiers(Roll.TO_WOUND)),
        rerolls_ones=any(
            rule.rerolls_ones_to_wound(model)
            for rule in field.rules(Rule.rerolls_ones_to_wound, model)
        ),
        might=True,
        against=field.any_rule(Rule.strikes_against, model) or Stat.DEFENCE,
        rerolls_a_die=bool(field.any_rule(Rule.rerolls, model, Roll.TO_WOUND)),
        rerolls_failures=bool(field.any_rule(Rule.rerolls_every, model, Roll.TO_WOUND)),
        slays_outright=any(
            rule.slays_outright(model) for rule in field.rules(Rule.slays_outright, model)
        ),
    )


def best_target(model: Model, losers: Sequence[Model], trapped: Collection[str] = ()) -> Model:
    """Whoever its side most needs dead, and then whoever is nearest to it."""
    wanted = min(filter(None, (g.slay or g.subdue for g in model.force.goals)), key=len, default=())
    blow, subdued = blow_of(model), {each for goal in model.force.goals for each in goal.subdue}

    def promise(loser: Model) -> tuple[bool, float]:
        chance = float(blow.chance(loser)) * (2 if loser.id in trapped else 1)
        return loser.id in wanted and not (loser.id in subdued and loser.is_helpless), chance / (
            loser.state.wounds + loser.state.fate / 2
        )

    return max(losers, key=promise)


def _attack(
    battle: Battle,
    model: Model,
    outcome: Outcome,
    trapped: Collection[str],
    detail: str,
    last: Model | None,
) -> Steps[Model | None]:
    """One Attack: one Strike, or two on a model that is Trapped. Returns its target.

    Keeping to the target of the `last` one is routine, even among Heroes.
    """
    named = battle.any_rule(Rule.must_strike, model)
    losers = open_to(model, battle.standing(outcome.losers))
    if named and (named in outcome.losers or model.field.any_rule(Rule.slays_outright, model)):
        losers = [each for each in losers if each.id == named]
    if not losers:
        return None
    felled = (each.id for each in losers if each.is_prone)  # perhaps by a friend's Bash
    trapped = {part.id for each in (*trapped, *felled) for part in battle[each].parts}
    blow = blow_of(model)

    def prospect(loser: str) -> Prospect:
        chance = 1 - (1 - blow.chance(battle[loser])) ** (2 if loser in trapped else 1)
        return Prospect(float(chance), f"{percent(chance)} to wound")

    is_between_heroes = model.profile.is_hero and any(each.profile.is_hero for each in losers)
    target = yield from pick(
        model.seat,
        "strike",
        f"Whom does {model} Strike?",
        losers,
        best=last if last in losers else best_target(model, losers, trapped),
        subject=model,
        detail=detail,
        prospect=prospect,
        routine=last in losers or not is_between_heroes,
    )
    for _ in range(2 if target.id in trapped else 1):
        is_there = target in open_to(model, battle.standing(outcome.losers))
        if is_there and (yield from gets_past_barrier(battle, model, outcome)):
            yield from land(battle, blow, target)
    return target


def gets_past_barrier(battle: Battle, model: Model, outcome: Outcome) -> Steps[bool]:
    fight = outcome.fight
    if fight.barrier is None or outcome.winners != fight.attackers:
        return True
    needs, name = battle.terrain[fight.barrier].in_the_way, ground.name_of(model, fight.barrier)
    if needs == 1:
        return True
    score = yield from roll_die(battle, model, "In The Way", {needs: f"reach past {name}"})
    text = f"{model} {'reaches past' if score.total >= needs else 'only hits'} {name}."
    return report(battle, model, text, score, needs, topic="barrier")


def _get_up(battle: Battle, model: Model) -> Steps[None]:
    prompt, detail = f"Does {model} stand up?", "A Prone winner makes no Strikes, but may rise."
    asking = confirm(model, "stand", prompt, "Stand up", "Stay down", detail=detail, routine=True)
    if (yield from asking):
        battle.change(model, f"{model} stands up.", prone=False)
