"""What Heroes hold in reserve: Heroic Actions, the Ring, and whatever works once a game."""

from collections.abc import Callable, Sequence

from game.ai.novice import charging, roles
from game.ai.novice.roles import Role
from game.battle.beasts.stampede import Stampeding
from game.battle.field import Field
from game.battle.heroic.action import HeroicAction, followers
from game.battle.heroic.fight import HeroicCombat, HeroicStrike
from game.battle.heroic.move import HeroicMarch, HeroicMove
from game.battle.model import Model
from game.battle.ratings import Stat, Store
from game.battle.rules.ring import WearingTheRing, sees_the_wearer
from game.core.decisions import Answer, Decision, Offer, Option
from game.table.terrain import Going

PLENTY = 3  # points of Might
A_MARCH = 3  # inches gained
PERIL = 3  # Attacks within reach
FRAIL = 2  # Wounds and Fate together


def declaration(view: Field, decision: Decision) -> Answer:
    for kind, is_wanted in _REASONS:
        for offer in decision.offers:
            if offer.id == f"{kind.name}:{offer.subject}" and is_wanted(view[offer.subject or ""]):
                return offer.answer()
    return decision.suggestion


def ring(model: Model, offers: Sequence[Offer]) -> Answer | None:
    """A ward wears it in danger, unless some enemy would see the wearer all the better. It may
    turn him round, so one with far to go and Fate to spare ignores a small danger."""
    offer = next((offer for offer in offers if offer.id == f"ring:{model.id}"), None)
    if not isinstance(offer, Option) or offer.caution:
        return None
    is_frail = model.state.wounds + model.state.fate <= FRAIL or not roles.exit_of(model)
    near = (e for e in model.enemies if not e.is_helpless and model.within(roles.reach(e) + 2, e))
    is_perilous = sum(enemy.profile.attacks for enemy in near) >= (1 if is_frail else PERIL)
    helps = is_perilous and roles.is_guarded(model) and not any(map(sees_the_wearer, model.enemies))
    helps = helps and not _has_a_long_road_and_is_wanted_alive(model)
    return offer.answer() if helps != bool(model.has(WearingTheRing)) else None


def once_a_game(view: Field, decision: Decision) -> Answer:
    """It is saved for an enemy who must be slain, if there is one."""
    model = view[decision.subject or ""]
    wanted = roles.wanted_by(model)
    is_wasted = wanted and not any(foe in wanted for foe in model.foes)
    return decision.passive if is_wasted and decision.passive else decision.suggestion


def _must_move_first(hero: Model) -> bool:
    """Once a turn, for the side that would move second: to get away or, if the Might is free, to
    choose its own Fight."""
    if hero.state.force == hero.field.state.priority or _is_called(hero):
        return False
    if roles.role_of(hero) in roles.TRAVELLERS:
        may_have_to_leap = bool(hero.field.terrain.with_going(Going.GAP))
        return _is_in_danger(hero) and hero.points(Store.MIGHT) > may_have_to_leap
    return hero.free_points(Store.MIGHT) > 0 and bool(charging.targets_of(hero))


def _should_hurry(hero: Model) -> bool:
    """An escort with Might to spare speeds its ward along an open road."""
    ward = roles.ward_of(hero)
    if roles.role_of(hero) is not Role.ESCORT or ward not in followers(hero):
        return False
    beside = (friend for friend in hero.friends if hero.within(1, friend))
    in_front = (*beside, *charging.within_reach(hero))
    is_clear = not any(roles.bars_the_way(each, hero) for each in in_front)  # it has to go first
    can_afford = hero.free_points(Store.MIGHT) or hero.state.might > PLENTY
    return bool(can_afford) and is_clear and not _is_called(hero)


def _can_drive_off(hero: Model) -> bool:
    """Whether a march would take the beast that it drives off the board a turn sooner."""
    beast = hero.drives
    way_out = beast and roles.exit_of(beast)
    if not (beast and way_out) or beast.has(Stampeding):
        return False
    return 0 < beast.base.gap_to(way_out) - roles.reach(beast) < A_MARCH


def _is_outclassed(hero: Model) -> bool:
    if roles.role_of(hero) in roles.TRAVELLERS:  # its Might is for getting away
        return False
    rivals = (foe for foe in hero.foes if foe.profile.is_hero or foe.is_a("Monster"))
    return any(foe.value(Stat.FIGHT) >= hero.value(Stat.FIGHT) for foe in rivals)


def _can_cut_through(hero: Model) -> bool:
    """With free Might, and few enough foes to slay them all."""
    wounds = sum(foe.state.wounds for foe in hero.foes)
    return hero.free_points(Store.MIGHT) > 0 and wounds < hero.value(Stat.ATTACKS)


def _has_a_long_road_and_is_wanted_alive(model: Model) -> bool:
    goals = (goal for force in model.field.scenario.forces.values() for goal in force.goals)
    is_far = bool(roles.exit_of(model)) and roles.still_to_go(model) > 4 * roles.reach(model)
    return is_far and any(model.id in goal.subdue for goal in goals)


def _is_called(hero: Model) -> bool:
    """Whether a friend is already to lead this phase's moves."""
    return any(friend.has(HeroicMove) or friend.has(HeroicMarch) for friend in hero.friends)


def _is_in_danger(model: Model) -> bool:
    return any(roles.threatens(enemy, model) for enemy in model.enemies)


_REASONS: tuple[tuple[type[HeroicAction], Callable[[Model], bool]], ...] = (
    (HeroicMove, _must_move_first),
    (HeroicMarch, _should_hurry),
    (HeroicMarch, _can_drive_off),
    (HeroicStrike, _is_outclassed),
    (HeroicCombat, _can_cut_through),
)
