"""The Duel roll."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.battle.battle import Battle
from game.battle.fights.fight import Fight, Outcome
from game.battle.fights.weapons import has_elven_blade
from game.battle.model import Model
from game.battle.ratings import Stat
from game.battle.rolls import Score, offer_might
from game.battle.rule import Deed, Roll, Rule
from game.core.decisions import Steps
from game.core.words import listed


@dataclass
class Hand:
    """One side's dice: all that each model rolled, and its best."""

    models: Sequence[Model]
    faces: dict[str, tuple[int, ...]]
    best: dict[str, Score]

    @property
    def score(self) -> int:
        return max((score.total for score in self.best.values()), default=0)

    @property
    def fight(self) -> int:
        return max((model.value(Stat.FIGHT) for model in self.models), default=0)

    @property
    def standing(self) -> tuple[int, int]:
        return self.score, self.fight


def duel(battle: Battle, fight: Fight, chances: tuple[float, float]) -> Steps[Outcome]:
    for number, side in enumerate(fight.sides):
        if any(battle.any_rule(Rule.wins_outright, model) for model in battle.standing(side)):
            return _announce(battle, fight, number, " without a die being rolled", [], 1.0, True)
    first, second = hands = [_roll(battle, battle.standing(side)) for side in fight.sides]
    _reroll(battle, first, second)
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
    return _announce(battle, fight, won, how, details, chances[won], unaided in (None, won))


def _announce(
    battle: Battle, fight: Fight, won: int, how: str, details: list[str], chance: float, lucky: bool
) -> Outcome:
    winners = [battle[each] for each in fight.sides[won]]
    loser = battle[fight.sides[1 - won][0]]
    battle.emit(
        "duel",
        f"{listed(winners)} {'win' if winners[1:] else 'wins'} the Duel{how}.",
        details,
        models=list(fight.models),
        supports=[],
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
    return Outcome(fight, fight.sides[won], fight.sides[1 - won])


def _roll(battle: Battle, side: Sequence[Model]) -> Hand:
    hand = Hand([model for model in side if not model.why_not(Deed.DUEL)], {}, {})
    for model in hand.models:
        if dice := model.value(Stat.ATTACKS):
            hand.faces[model.id] = faces = battle.roll(dice, "Duel", model)
            hand.best[model.id] = Score(max(faces), tuple(model.modifiers(Roll.DUEL)))
    return hand


def _reroll(battle: Battle, first: Hand, second: Hand) -> None:
    """While a side is not ahead, each of its models that may do so rolls its worst die again."""
    waiting = [
        (model, ours, theirs)
        for ours, theirs in ((first, second), (second, first))
        for model in ours.models
        if model.id in ours.faces and battle.any_rule(Rule.rerolls, model, Roll.DUEL)
    ]
    while due := [each for each in waiting if each[1].standing <= each[2].standing]:
        model, ours, _ = due[0]
        waiting = [each for each in waiting if each[0] is not model]
        worst, *kept = sorted(ours.faces[model.id])
        if worst < 6:
            ours.faces[model.id] = faces = (*kept, battle.d6("Duel", model))
            ours.best[model.id] = replace(ours.best[model.id], face=max(faces))
            battle.tell(model, f"{model} rolls one die again.", [f"{worst} becomes {faces[-1]}"])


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
                gains[to_level] = "draw level, and roll off"
            behind = theirs.score - ours.score
            prompt = (
                f"{model} is losing by {behind}." if behind else f"{model} is level on the dice."
            )
            detail = (
                f"Each point adds 1 to the {score.total} that {model} rolled. "
                f"On equal dice, Fight {ours.fight} meets Fight {theirs.fight}."
            )
            if spent := (yield from offer_might(battle, model, prompt, gains, 2, detail)):
                ours.best[model_id] = boosted = replace(score, might=score.might + spent)
                text = f"{model} spends {spent} Might."
                battle.emit("might", text, model=model_id, score=boosted.total)
                return True
    return False


def _roll_off(battle: Battle, fight: Fight, first: Hand, second: Hand, details: list[str]) -> int:
    """One die settles it: high for the first side. An Elven blade is worth one pip."""
    elven = [any(map(has_elven_blade, hand.models)) for hand in (first, second)]
    needs = 4 - elven[0] + elven[1]
    face = battle.d6("Roll-off", battle.state.priority)
    side = battle[fight.sides[0][0]].force.name
    details.append(f"Dead level, so one die decides: {face}, with {side} needing {needs}+")
    return 0 if face >= needs else 1


def _lines(hand: Hand) -> list[str]:
    return [
        f"{model}: rolled {listed(hand.faces[model.id])}; best {hand.best[model.id]}. "
        f"{model.rating(Stat.FIGHT)}"
        for model in hand.models
        if model.id in hand.best
    ]
