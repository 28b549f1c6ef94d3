"""A bridge or a walkway gives way under those who stand on it."""

from collections.abc import Sequence

from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.rule import Rule
from game.battle.state import Where
from game.core.decisions import Steps


def bring_down(battle: Battle, piece_id: str) -> list[Model]:
    """Returns the lost. They all fall together, so judge who has won before the `aftermath`."""
    on_it = [model for model in battle.afoot if model.state.on == piece_id]
    lost = [each for model in on_it for each in (*model.riders, model.carried, model) if each]
    for model in lost:
        if model.mount:
            battle.lose_mount(model, Where.CASUALTY)
        battle.remove(model, Where.CASUALTY, "fell", f"{model} falls with it.", by=None)
    battle.lift_piece(piece_id)
    return lost


def aftermath(battle: Battle, lost: Sequence[Model]) -> Steps[None]:
    for model in lost:
        yield from battle.trigger(Rule.after_casualty, model, None)
    battle.end_effects(lambda effect: battle[effect.on] in lost)
