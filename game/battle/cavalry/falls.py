"""Coming off a mount, and being knocked to the ground."""

from game.battle import ground
from game.battle.battle import Battle
from game.battle.courage import courage_test
from game.battle.forced import nudge_apart
from game.battle.model import Model
from game.battle.moving import end_move
from game.battle.ratings import Stat
from game.battle.rolls import report, roll_die
from game.battle.rule import Condition, Deed, Roll, Rule
from game.battle.setting_down import set_down
from game.battle.state import Until, Where
from game.battle.water import swim
from game.battle.wounds import Blow, land
from game.core.decisions import Steps
from game.table.packing import nearest_fit
from game.table.units import CONTACT, Point

FALL = 3  # the Strength of the hit
CHART = "1 is Knocked Flying; 2 to 5 stands, but does no more this turn; 6 is unharmed"


class Shaken(Condition, name="shaken"):
    """It has been thrown, and does no more this turn. It still duels, but makes no Strikes."""

    badge = "shaken"

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return "" if deed in (Deed.DUEL, Deed.SWIM) else f"{model} has just been thrown."


def knock_down(battle: Battle, model: Model, text: str = "") -> Steps[None]:
    """A rider is Knocked Flying instead."""
    if model.mount:
        yield from unseat(battle, model, text or f"{model} falls from the saddle.", flying=True)
    elif not (model.is_prone or model.is_war_beast):
        battle.change(model, text, topic="prone", prone=True)
        if model.is_swimming:
            yield from swim(battle, model, 0.0, felled=True)


def unseat(
    battle: Battle, rider: Model, text: str, *, thrown: bool = True, flying: bool = False
) -> Steps[None]:
    """The rider ends on foot within the old base, and stays in any Fight."""
    mount, passenger, spot = rider.mount, rider.passenger, _footing(rider)
    assert mount is not None
    battle.lose_mount(rider, Where.CASUALTY if not mount.state.wounds else Where.RESERVE, text)
    battle.place(rider, spot)
    for link in rider.engagements:
        reach = ground.CONTROL_ZONE if link.barrier else 0
        if rider.gap(battle[link.other(rider.id)]) > reach + CONTACT:
            battle.part(link)
    nudge_apart(battle, [rider])
    if passenger:
        yield from set_down(battle, passenger)
    if flying:
        yield from knock_flying(battle, rider)
    elif thrown:
        yield from thrown_rider(battle, rider)
    if passenger:
        yield from thrown_rider(battle, passenger)
    yield from run_loose(battle, mount, spot)


def thrown_rider(battle: Battle, model: Model) -> Steps[None]:
    gains, modifiers = {2: "land on foot", 6: "fight on"}, model.modifiers(Roll.THROWN_RIDER)
    score = yield from roll_die(battle, model, Roll.THROWN_RIDER.value, gains, modifiers, {2: 1})
    fates = {1: "is Knocked Flying", 6: "lands lightly, ready for anything"}
    text = f"{model} {fates.get(score.total, 'staggers up, and can do no more this turn')}."
    if not report(battle, model, text, score, 2, CHART, topic="thrown-rider"):
        yield from knock_flying(battle, model)
    elif score.total < 6:
        _shake(battle, model)


def knock_flying(battle: Battle, model: Model) -> Steps[None]:
    _shake(battle, model)
    yield from knock_down(battle, model)
    if model.on_table:
        yield from land(battle, Blow(FALL, what="The fall"), model)


def run_loose(battle: Battle, mount: Model, near: Point) -> Steps[None]:
    """A living mount without its rider bolts, unless it can fight and finds the Courage to."""
    if not mount.state.wounds:
        return
    may_stay = mount.value(Stat.ATTACKS) and not battle.any_rule(Rule.bolts, mount)
    stays = may_stay and (yield from courage_test(battle, mount, "running loose"))
    spot = nearest_fit(ground.bare_course(mount, swims=False), near) if stays else None
    if spot:
        battle.place(mount, spot, f"{mount} fights on alone.")
        nudge_apart(battle, [mount])
    else:
        battle.tell(None, f"{mount} bolts.")


def _shake(battle: Battle, model: Model) -> None:
    battle.add_effect(Shaken, model, Until.TURN)
    end_move(battle, model)


def _footing(rider: Model) -> Point:
    """The middle of the base; or its rim, to stay in contact with a foe."""
    if not rider.engagements:
        return rider.at
    foe = rider.field[min(rider.engagements, key=lambda link: link.split).other(rider.id)]
    shift = max(0.0, rider.base.radius - rider.character.base(rider.at).radius)
    dx, dy = ground.heading(rider.at, foe.at)
    return rider.at[0] + dx * shift, rider.at[1] + dy * shift
