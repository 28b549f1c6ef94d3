"""What a Charge is worth, and where to make contact."""

from typing import NamedTuple

from game.ai.novice import charging, roles, sides
from game.ai.veteran import clashes, duties, stakes
from game.ai.veteran.clashes import Prowess, prowess_of
from game.ai.veteran.dangers import dangers_to, is_yet_to_move, nerve, reach_of
from game.ai.veteran.stakes import Worth
from game.battle import ground
from game.battle.model import Model
from game.battle.route import Plan, Route
from game.battle.rule import Deed, Rule
from game.table.units import Point

VICTIMS = 2
HELPERS = 3  # how many more friends it counts on to join in
RELIABLE = 0.8  # the chance that each does
WORTH_SURROUNDING: Worth = 0.05
A_SCREEN = 0.25  # of what friends could do to the model behind it
LEAVING: Worth = 0.3  # of its worth, for stopping one who would be off the board


class Opening(NamedTuple):
    target: Model
    worth: Worth
    reason: str


def openings_for(model: Model) -> list[Opening]:
    """The enemies that it might reach, whether or not there is a way."""
    field = model.field
    if field.any_rule(Rule.will_wanted, model) or field.any_rule(Rule.lies_low, model):
        return []
    is_too_dear = roles.is_guarded(model) and duties.is_shy(model) and stakes.caution(model) == 1
    is_too_dear = is_too_dear and stakes.worth_of(model) >= stakes.DECISIVE
    if is_too_dear or (model.carried and not model.mount):
        return []
    wanted = roles.wanted_ids(model)
    near = (e for e in charging.within_reach(model) if roles.is_alert(e) or e.id in wanted)
    return [_opening(model, enemy) for enemy in near if not model.why_not(Deed.CHARGE, enemy)]


def charge(route: Route, targets: list[Model]) -> Plan | None:
    """A prize is taken from the far side, which traps it and leaves the near side to friends."""
    model = route.model
    for target in targets[:1]:
        if stakes.worth_of(target) >= WORTH_SURROUNDING and (
            target.foes or _helpers(model, target)
        ):
            plan = route.charge(target, _behind(model, target))
            if plan and _is_clean(plan):
                return plan
    return charging.first_charge(route, targets)


def holding_up(enemy: Model, but: Model | None = None) -> tuple[Worth, str]:
    """The worth of keeping an enemy from its move, and what it would otherwise have done."""
    if not is_yet_to_move(enemy):
        return 0.0, ""
    found = [(0.0, "")]
    for victim in [each for each in _victims_of(enemy) if each is not but][:VICTIMS]:
        found.append((dangers_to(victim).harm_from(enemy), f"keeps {enemy} away from {victim}"))
    if duties.is_travelling(enemy):
        goal = roles.errand_of(enemy) or roles.exit_of(enemy)
        is_leaving = goal is not None and enemy.base.gap_to(goal) <= roles.reach(enemy)
        delay = stakes.an_inch_for(enemy) * roles.reach(enemy)
        found.append((delay + is_leaving * LEAVING * stakes.worth_of(enemy), f"holds {enemy} up"))
    return max(found)


def _victims_of(enemy: Model) -> list[Model]:
    """Those within its reach, the dearest first."""

    def work_out() -> list[Model]:
        return sorted(enemy.enemies_near(reach_of(enemy)), key=stakes.a_wound_on, reverse=True)

    return enemy.field.recall(("victims", enemy.id), work_out)


def _is_clean(plan: Plan) -> bool:
    link, *others = plan.charges
    return not (others or link.barrier or plan.leg.crossing or plan.leg.water)


def _opening(model: Model, target: Model) -> Opening:
    gain, reason = _fighting(model, target)
    pinned, effect = holding_up(target, but=model)
    unscreened = _unscreening(model, target)
    if max(pinned, unscreened) > max(0.0, gain):
        reason = f"that {effect if pinned >= unscreened else 'opens the way for the others'}"
    return Opening(target, (gain + pinned + unscreened) * nerve(model, target), reason)


def _fighting(model: Model, target: Model) -> tuple[Worth, str]:
    own, (theirs, ours) = prowess_of(model).charging, _fight_round(target)
    before = clashes.worth(ours, theirs)
    if any(foe.foes[1:] for foe in target.foes):  # it will be drawn off into a Fight of its own
        after = clashes.worth(ours, theirs[1:]) + clashes.worth([own], theirs[:1])
        return after - before, f"that draws {target} away from {target.foes[0]}"
    gang = [*ours, own]
    now = clashes.clash(tuple(gang), theirs)
    gain = now.worth - before
    for number, helper in enumerate(_helpers(model, target)[:HELPERS], 2):
        gang.append(prowess_of(helper).charging)
        gain = max(gain, RELIABLE * (clashes.worth(gang, theirs) - before) / number)
    if gain > max(0.0, now.worth - before):
        return gain, "friends can join in, and numbers will tell"
    if gain <= 0:
        return gain, "the Fight is a risk, but no other move does as much"
    return gain, f"{'together they stand' if ours else 'it stands'} to gain more than to lose"


def _fight_round(model: Model) -> tuple[tuple[Prowess, ...], tuple[Prowess, ...]]:
    ours, theirs = clashes.sides_round(model) if model.foes else ((), ())
    return ours or (prowess_of(model).standing,), theirs


def _helpers(model: Model, target: Model) -> list[Model]:
    """Free friends who have yet to move, and could reach it too."""
    gap = 2 * roles.reach(model)

    def anyone() -> list[Model]:
        free = (m for m in target.enemies_near(gap) if not (m.state.move or m.is_engaged))
        able = (m for m in free if not m.is_helpless and m.within(reach_of(m) - 0.5, target))
        return [each for each in able if not duties.is_shy(each)]

    return [m for m in model.field.recall(("helpers", target.id, gap), anyone) if m is not model]


def _unscreening(model: Model, target: Model) -> Worth:
    """A model that is Charged has no Control Zone, which may lay bare the one behind it."""
    if target.is_engaged or target.id in (wanted := roles.wanted_ids(model)):
        return 0.0
    behind = (e for e in sides.friends_near(target, 2 * ground.CONTROL_ZONE) if e.id in wanted)
    prize = max(behind, key=stakes.a_wound_on, default=None)
    if prize is None or not (helpers := _helpers(model, prize)):
        return 0.0
    return A_SCREEN * max(0.0, clashes.worth([prowess_of(helpers[0])], _fight_round(prize)[0]))


def _behind(model: Model, target: Model) -> Point:
    """Opposite the friends who are there already; or across its road; or just the far side."""
    if target.foes:
        centre = sum(complex(*foe.at) for foe in target.foes) / len(target.foes)
        dx, dy = ground.heading((centre.real, centre.imag), target.at)
    else:
        dx, dy = ground.heading(model.at, target.at)
    span = model.base.radius + target.base.radius
    return target.at[0] + dx * span, target.at[1] + dy * span
