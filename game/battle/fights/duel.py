"""The Duel roll."""

from fractions import Fraction

from game.battle.battle import Battle
from game.battle.fights.duel_dice import Hand, reroll, roll_hand
from game.battle.fights.fight import Fight, Outcome, Side
from game.battle.fights.weapons import has_elven_blade
from game.battle.ratings import Stat
from game.battle.rolls import offer_might
from game.battle.rule import Roll, Rule
from game.core.decisions import Steps
from game.core.words import listed

DRAW_LEVEL = "draw level, and roll off"


def duel(
    battle: Battle, fight: Fight, spears: tuple[Side, Side], chances: tuple[float, float]
) -> Steps[Outcome]:
    """`spears` and `chances` are in the order of the Fight's sides."""

    def outcome(won: int) -> Outcome:
        return Outcome(fight, fight.sides[won], fight.sides[1 - won], spears[won], spears[1 - won])

    for number, side in enumerate(fight.sides):
        if any(battle.any_rule(Rule.wins_outright, model) for model in battle.standing(side)):
            return _announce(battle, outcome(number), " without a die being rolled", [], 1.0, True)
    first, second = hands = [
        roll_hand(battle, battle.standing(side), battle.standing(behind))
        for side, behind in zip(fight.sides, spears, strict=True)
    ]
    yield from reroll(battle, first, second, Fraction(7 - _roll_off_needs(first, second), 6))
    unaided = _ahead(first, second)
    while (yield from _might(battle, first, second)):
        pass
    details = [line for hand in hands for line in _lines(hand)]
    won = _ahead(first, second)
    how = f", {max(first.score, second.score)} to {min(first.score, second.score)}"
    if won is None:
        won, how = _roll_off(battle, fight, first, second, details), " on a roll-off"
    elif first.score == second.score:
        how = " on the higher Fight value"
        details.append(f"Level on {first.score}, so the higher Fight value wins")
    return _announce(battle, outcome(won), how, details, chances[won], unaided in (None, won))


def _announce(
    battle: Battle, outcome: Outcome, how: str, details: list[str], chance: float, lucky: bool
) -> Outcome:
    fight, winners = outcome.fight, [battle[each] for each in outcome.winners]
    loser = battle[outcome.losers[0]]
    battle.emit(
        "duel",
        f"{listed(winners)} {'win' if winners[1:] else 'wins'} the Duel{how}.",
        details,
        models=list(fight.models),
        supports=[*outcome.winning_spears, *outcome.losing_spears],
        winner=winners[0].state.force,
        loser=loser.state.force,
        apart=any(
            not battle[e.attacker].base.touches(battle[e.defender].base) for e in fight.links
        ),
        chance=chance,
        lucky=lucky,
        model=winners[0].id,
        topic="duel",
    )
    return outcome


def _ahead(first: Hand, second: Hand) -> int | None:
    """Which side leads, by its best die and then by Fight; None if they are dead level."""
    return None if first.standing == second.standing else int(second.standing > first.standing)


def _might(battle: Battle, first: Hand, second: Hand) -> Steps[bool]:
    """Offer Might to whoever is behind (dead level: to the side without Priority first)."""
    pairs = [(a, b) for a, b in ((first, second), (second, first)) if a.standing <= b.standing]
    pairs.sort(key=lambda pair: any(m.state.force == battle.state.priority for m in pair[0].models))
    for ours, theirs in pairs:
        for model_id, score in ours.best.items():
            model, to_level = battle[model_id], theirs.score - score.total
            gains = {to_level + 1: "win the Duel"} if theirs.score < 6 else {}
            if ours.fight > theirs.fight:
                gains = {to_level: "win the Duel"}
            elif ours.fight == theirs.fight and ours.score < theirs.score:
                gains[to_level] = DRAW_LEVEL
            behind = theirs.score - ours.score
            prompt = (
                f"{model} is losing by {behind}." if behind else f"{model} is level on the dice."
            )
            detail = (
                f"Each point adds 1 to the {score.total} that {model} rolled. "
                f"On equal dice, Fight {ours.fight} meets Fight {theirs.fight}."
            )
            asking = offer_might(battle, model, prompt, gains, 2, detail=detail, about=Roll.DUEL)
            if spent := (yield from asking):
                ours.might[model_id] = score.might + spent
                text = f"{model} spends {spent} Might."
                battle.emit("might", text, model=model_id, score=ours.best[model_id].total)
                return True
    return False


def _roll_off(battle: Battle, fight: Fight, first: Hand, second: Hand, details: list[str]) -> int:
    """One die settles it: high for the first side."""
    needs = _roll_off_needs(first, second)
    face = battle.d6("Roll-off", battle.state.priority)
    side = battle[fight.sides[0][0]].force.name
    details.append(f"Dead level, so one die decides: {face}, with {side} needing {needs}+")
    return 0 if face >= needs else 1


def _roll_off_needs(first: Hand, second: Hand) -> int:
    """An Elven blade is worth one pip."""
    elven = [any(map(has_elven_blade, hand.models)) for hand in (first, second)]
    return 4 - elven[0] + elven[1]


def _lines(hand: Hand) -> list[str]:
    return [
        f"{model}: rolled {listed(hand.faces(model))}; best {hand.best[model.id]}. "
        f"{model.rating(Stat.FIGHT)}"
        for model in hand.models
        if model.id in hand.best
    ]
