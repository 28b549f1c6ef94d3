"""Support: which spears stand behind which friends.

Every spear that can Support is taken to do so, until its player says otherwise. So the odds of a
Charge count the spears long before the Fight phase asks about them.
"""

from collections.abc import Collection, Iterable, Sequence

from game.battle import ground
from game.battle.field import Field
from game.battle.fights.fight import Fight, Side
from game.battle.fights.shielding import is_shielding
from game.battle.fights.weapons import Pike, Spear
from game.battle.model import ARMS_LENGTH, Model
from game.battle.ratings import Stat
from game.battle.rule import Condition, Deed
from game.battle.scenario import Scenario
from game.core.schema import Name
from game.table.units import SLACK


class Supporting(Condition, name="supporting"):
    """It adds one Duel die and one Strike to a friend's Fight."""

    friend: Name

    def explain(self, scenario: Scenario) -> str:
        return (
            f"It adds one Duel die and one Strike to the Fight of {scenario.names((self.friend,))}."
        )

    def showing(self, model: Model) -> str:
        return self.name if supports(model.field).get(model.id) == self.friend else ""


class HoldingBack(Condition, name="holding-back", heading="Holding back"):
    """It has been told to Support nobody."""


def openings(field: Field) -> dict[str, list[str]]:
    """For each spear that could Support now, the friends whom it could."""

    def work_out() -> dict[str, list[str]]:
        free = (model for model in field.models if not model.is_engaged)
        found = {model.id: _openings_for(model) for model in free if model.has(Spear)}
        return {spear: friends for spear, friends in found.items() if friends}

    return field.recall("openings", work_out) if field.state.engagements else {}


def direct_supports(field: Field) -> dict[str, str]:
    """The friend whom each spear Supports: as ordered, and otherwise so that most have a place."""
    return field.recall("direct supports", lambda: _assign(field, openings(field)))


def supports(field: Field) -> dict[str, str]:
    """The same, and each pike that reaches past another."""
    return field.recall("supports", lambda: _with_second_pikes(field, direct_supports(field)))


def spears_behind(field: Field, side: Iterable[str]) -> Side:
    def work_out() -> Side:
        places = _places_round(field, friends)
        return tuple(spear for spear, friend in places.items() if friend in friends)

    friends = frozenset(side)
    return field.recall(("spears behind", friends), work_out)


def supported_by(spear: Model) -> str | None:
    """As `supports`, but it looks no further than the spears that vie with this one."""
    field, friends = spear.field, _openings_for(spear)
    return _places_round(field, friends).get(spear.id) if friends or spear.has(Pike) else None


def is_supporting(model: Model) -> bool:
    return supported_by(model) is not None


def arrayed_against(model: Model, fight: Fight) -> Sequence[Model]:
    """Its foes, and the spears behind them."""
    foes = fight.sides_for(model.id)[1]
    return model.field.standing((*foes, *spears_behind(model.field, foes)))


def _openings_for(spear: Model) -> list[str]:
    def work_out() -> list[str]:
        if not (spear.on_table and spear.has(Spear) and _is_free(spear)):
            return []
        near = spear.field.near(spear.base, ARMS_LENGTH, among=spear.field.engagements.by_model)
        return [m.id for m in near if m.foes and _reaches(spear, m) and _can_be_supported(m)]

    return spear.field.recall(("openings", spear.id), work_out)


def _places_round(field: Field, friends: Collection[str]) -> dict[str, str]:
    """A hedge of pikes can only be sorted out as a whole."""
    if field.scenario.has_any(Pike):
        return supports(field)
    return _assign(field, _openings_round(field, friends))


def _with_second_pikes(field: Field, direct: dict[str, str]) -> dict[str, str]:
    places = dict(direct)
    for first in (field[each] for each in direct if field[each].has(Pike)):
        near = (each for each in field.near(first.base, ARMS_LENGTH) if each.id not in places)
        pikes = (each for each in near if each.has(Pike) and not each.has(HoldingBack))
        if second := next((p for p in pikes if _is_free(p) and _reaches(p, first)), None):
            places[second.id] = direct[first.id]
    return places


def _openings_round(field: Field, friends: Collection[str]) -> dict[str, list[str]]:
    """Of the spears that could Support these, and of all who might vie with them for a place."""
    found: dict[str, list[str]] = {}
    seen, waiting = set(friends), field.standing(friends)
    while waiting:
        friend = waiting.pop()
        for spear in field.near(friend.base, ARMS_LENGTH):
            if friend.id in (choices := _openings_for(spear)):
                found[spear.id] = choices
                waiting += [field[each] for each in choices if each not in seen]
                seen.update(choices)
    return {spear: found[spear] for spear in sorted(found, key=field.scenario.places.__getitem__)}


def _is_free(spear: Model) -> bool:
    """Supporting counts as fighting. A Heroic Combat is the one Fight that leaves time for it."""
    has_fought = spear.state.deeds.count("fought") > spear.did("fought-early")
    is_busy = spear.is_engaged or spear.is_prone or spear.did("shot") or has_fought
    return spear.is_a("Infantry") and not is_busy


def _can_be_supported(model: Model) -> bool:
    return not (is_shielding(model) or model.why_not(Deed.DUEL))


def _reaches(spear: Model, friend: Model) -> bool:
    return (
        not spear.is_enemy_of(friend)
        and spear.touches(friend)
        and friend.base.radius <= spear.base.radius + SLACK
        and ground.on_one_level(spear.body, friend.body)
        and not spear.why_not(Deed.SUPPORT, friend)
    )


def _assign(field: Field, open_to: dict[str, list[str]]) -> dict[str, str]:
    choices = {s: friends for s, friends in open_to.items() if not field[s].has(HoldingBack)}
    orders = {spear: order.friend for spear in choices if (order := field[spear].has(Supporting))}
    behind = {friend: spear for spear, friend in orders.items() if friend in choices[spear]}
    settled = set(behind)

    def find_place(spear: str, tried: set[str]) -> bool:
        """A spear may take a place whose holder can find another."""
        for friend in sorted(choices[spear], key=lambda each: each in behind):
            if friend not in tried:
                tried.add(friend)
                if friend not in behind or find_place(behind[friend], tried):
                    behind[friend] = spear
                    return True
        return False

    waiting = [spear for spear in choices if spear not in behind.values()]
    for spear in sorted(waiting, key=lambda each: -field[each].value(Stat.FIGHT)):
        find_place(spear, set(settled))
    places = {spear: friend for friend, spear in behind.items()}
    return {spear: places[spear] for spear in choices if spear in places}
