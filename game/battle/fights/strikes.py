"""The winners' Strikes."""

from collections.abc import Collection, Sequence

from game.battle import ground
from game.battle.acts import confirm, pick
from game.battle.battle import Battle
from game.battle.fights.fight import Outcome
from game.battle.model import Model
from game.battle.odds import percent
from game.battle.ratings import Stat
from game.battle.rolls import report, roll_die
from game.battle.rule import Deed, Roll, Rule
from game.battle.wounds import Blow, land
from game.core.decisions import Prospect, Steps


def strike(battle: Battle, outcome: Outcome, trapped: Collection[str]) -> Steps[None]:
    for winner in [m for m in battle.standing(outcome.winners) if not m.why_not(Deed.DUEL)]:
        reason = winner.why_not(Deed.STRIKE)
        if winner.is_prone and not (reason and winner.why_not(Deed.MOVE)):
            yield from _get_up(battle, winner)
        elif reason:
            battle.tell(winner, f"{reason[:-1]}, and makes no Strikes.")
        elif losers := battle.standing(outcome.losers):
            if (yield from battle.instead(Rule.instead_of_strikes, winner, losers)):
                continue
            if not open_to(winner, losers):
                battle.tell(winner, winner.why_not(Deed.STRIKE, losers[0]))
                continue
            losers = open_to(winner, losers)
            yield from battle.trigger(Rule.before_strikes, winner, losers)
            for attack in range(winner.value(Stat.ATTACKS)):
                yield from _attack(battle, winner, outcome, trapped, attack + 1)


def open_to(winner: Model, losers: Sequence[Model]) -> list[Model]:
    """Whom it may Strike: the losers, their mounts and their Passengers."""
    parts = (part for loser in losers for part in loser.parts)
    return [part for part in parts if not winner.why_not(Deed.STRIKE, part)]


def blow_of(model: Model) -> Blow:
    field = model.field
    return Blow(
        model.value(Stat.STRENGTH),
        by=model,
        modifiers=tuple(model.modifiers(Roll.TO_WOUND)),
        rerolls_ones=any(
            rule.rerolls_ones_to_wound(model)
            for rule in field.rules(Rule.rerolls_ones_to_wound, model)
        ),
        might=True,
        against=field.any_rule(Rule.strikes_against, model) or Stat.DEFENCE,
        rerolls_a_die=bool(field.any_rule(Rule.rerolls, model, Roll.TO_WOUND)),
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
    battle: Battle, model: Model, outcome: Outcome, trapped: Collection[str], number: int
) -> Steps[None]:
    """One Attack: one Strike, or two on a model that is Trapped."""
    named = battle.any_rule(Rule.must_strike, model)
    losers = open_to(model, battle.standing(outcome.losers))
    if named and (named in outcome.losers or model.field.any_rule(Rule.slays_outright, model)):
        losers = [each for each in losers if each.id == named]
    if not losers:
        return
    trapped = {part.id for each in trapped for part in battle[each].parts}
    blow = blow_of(model)

    def prospect(loser: str) -> Prospect:
        chance = 1 - (1 - blow.chance(battle[loser])) ** (2 if loser in trapped else 1)
        return Prospect(float(chance), f"{percent(chance)} to wound")

    target = yield from pick(
        model.seat,
        "strike",
        f"Whom does {model} Strike?",
        losers,
        best=best_target(model, losers, trapped),
        subject=model,
        detail=f"Attack {number} of {model.value(Stat.ATTACKS)}.",
        prospect=prospect,
    )
    for _ in range(2 if target.id in trapped else 1):
        is_there = target in open_to(model, battle.standing(outcome.losers))
        if is_there and (yield from _gets_past_barrier(battle, model, outcome)):
            yield from land(battle, blow, target)


def _gets_past_barrier(battle: Battle, model: Model, outcome: Outcome) -> Steps[bool]:
    fight = outcome.fight
    if fight.barrier is None or model.id not in fight.attackers:
        return True
    needs, name = battle.terrain[fight.barrier].in_the_way, ground.name_of(model, fight.barrier)
    if needs == 1:
        return True
    score = yield from roll_die(battle, model, "In The Way", {needs: f"reach past {name}"})
    text = f"{model} {'reaches past' if score.total >= needs else 'only hits'} {name}."
    return report(battle, model, text, score, needs, topic="barrier")


def _get_up(battle: Battle, model: Model) -> Steps[None]:
    prompt, detail = f"Does {model} stand up?", "A Prone winner makes no Strikes, but may rise."
    if (yield from confirm(model, "stand", prompt, "Stand up", "Stay down", detail=detail)):
        battle.change(model, f"{model} stands up.", prone=False)
