"""Coming down from a howdah."""

from collections.abc import Sequence

from game.battle import heights
from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.model import ARMS_LENGTH, Model
from game.battle.placing import placement
from game.battle.setting_down import FURTHER
from game.battle.sites import Tumbled
from game.core.decisions import Steps

FALLS_ON = 4


def fall_from(battle: Battle, beast: Model, riders: Sequence[Model]) -> Steps[None]:
    """Their player puts them beside the beast, or where it stood, and each takes the fall."""
    if not riders:
        return
    view = battle.view()
    seen, wishes = [view[rider.id] for rider in riders], [rider.at for rider in riders]
    sites = (Tumbled(view[beast.id], reach) for reach in (ARMS_LENGTH, *FURTHER))
    place = next(filter(None, (placement(seen, site, wishes) for site in sites)))
    where = f"Beside {beast}" + ("" if beast.on_table else ", or where it stood")
    how = "Drag them about" if riders[1:] else "Choose the ground"
    prompt = f"Place {'those who fall' if riders[1:] else riders[0]}"
    detail = f"{where}. {how}, or accept this."
    layout = yield from place.ask(
        riders[0].seat,
        "set-down",
        prompt,
        detail,
        subject=None if riders[1:] else riders[0],
        topic="falling",
        routine=True,
    )
    floor = riders[0].body.elevation
    for rider in riders:
        battle.move(rider, [rider.at, layout[rider.id]], "fell")
    for rider in riders:
        yield from heights.fall(battle, rider, floor - rider.body.elevation)


def lose_footing(battle: Battle, rider: Model) -> Steps[None]:
    """One who is blasted is knocked Prone where it stands, or over the side."""
    if beast := rider.aboard:
        face = battle.d6("Over the side", rider)
        fate = "is thrown from" if face >= FALLS_ON else "is knocked down in"
        details = [f"Rolled {face}; {FALLS_ON}+ falls"]
        battle.tell(rider, f"{rider} {fate} the howdah.", details, "falling")
        if face >= FALLS_ON:
            yield from fall_from(battle, beast, [rider])
        else:
            yield from knock_down(battle, rider)
