"""Passengers: getting up behind a rider, and down again."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.model import MAN_SIZED, Model
from game.battle.moving import end_move
from game.battle.own_move import move_of
from game.battle.rolls import report, roll_die
from game.battle.rule import Deed, Roll
from game.battle.setting_down import set_down
from game.battle.state import Where
from game.battle.walking_up import walk_up
from game.core.decisions import Option, Steps

CHART = "1 fails, and both stop; 2 to 5 is aboard, and both stop; on a 6 the rider may go on"
HINT = f"A Jump test: {CHART}. A Passenger cannot fight or shoot, but can be struck."


def riders_acts(battle: Battle, rider: Model) -> Iterator[Act]:
    if passenger := rider.passenger:
        option = Option(
            id=f"alight:{rider.id}",
            label=f"Set {passenger} down",
            hint="The Passenger is placed touching the mount, and moves no further this turn.",
            subject=rider.id,
            barred=passenger.why_not(Deed.MOVE),
        )
        yield Act(option, lambda _: _alight(battle, passenger))
        return
    for friend in (each for each in rider.friends if _can_board(each, rider)):
        label = f"Take up {friend}"
        option = Option(
            id=f"board:{rider.id}:{friend.id}", label=label, hint=HINT, subject=rider.id
        )
        yield from walk_up(
            battle, rider, friend.body, option, partial(_board, battle, friend, rider)
        )


def walkers_acts(battle: Battle, model: Model, rider: Model) -> Iterator[Act]:
    if _can_board(model, rider):
        label = f"Ride with {rider}"
        option = Option(id=f"board:{model.id}:{rider.id}", label=label, hint=HINT, subject=model.id)
        yield from walk_up(battle, model, rider.body, option, partial(_board, battle, model, rider))


def _can_board(model: Model, rider: Model) -> bool:
    fits = model.is_a("Infantry") and model.profile.base_mm <= MAN_SIZED and not model.is_a("Dog")
    free = not (model.is_engaged or model.is_prone or model.carried or model.why_not(Deed.MOVE))
    tried = model.did("boarding") or model.why_not(Deed.RIDE)
    return fits and free and not (tried or rider.carried or rider.is_engaged or rider.is_helpless)


def _board(battle: Battle, model: Model, rider: Model) -> Steps[None]:
    battle.record(model, "boarding")
    gains, walked = {2: "get aboard", 6: "ride on"}, move_of(model).spent
    score = yield from roll_die(battle, model, Roll.JUMP.value, gains, model.modifiers(Roll.JUMP))
    text = f"{model} {'gets' if score.total > 1 else 'fails to get'} up behind {rider}."
    end_move(battle, model)
    if report(battle, model, text, score, 2, CHART, topic="passenger"):
        battle.remove(model, Where.CARRIED, "boarded", host=rider.id)
    if score.total < 6:
        end_move(battle, rider)
    elif walked:
        move = move_of(rider)
        battle.set_move(rider, replace(move, allowance=max(move.spent, move.allowance - walked)))


def _alight(battle: Battle, passenger: Model) -> Steps[None]:
    yield from set_down(battle, passenger, ask=True, text=f"{passenger} gets down.")
    battle.record(passenger, "boarding")
    battle.set_move(
        passenger, replace(move_of(passenger), spent=move_of(passenger).allowance, over=True)
    )
