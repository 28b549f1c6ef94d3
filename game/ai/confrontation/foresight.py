"""What a move or a battle leads to, in a *world*: a position in which every piece has a name.

Every figure is the Fellowship's chance of winning. This follows the rules in outline, and many
times faster than a game could be played. No world is ever changed.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from statistics import fmean

from game.ai.confrontation.cardgame import CardGame, Fate, tilted, usual_odds
from game.ai.confrontation.signs import has_heir
from game.ai.confrontation.worlds import altered, moved, spent
from game.confrontation import clash, moves
from game.confrontation.cards import GWAIHIR
from game.confrontation.characters import SIDE_OF, Who, person
from game.confrontation.moves import Way, card_refuges, refuges
from game.confrontation.position import Battle, Position
from game.confrontation.questions import DECLINE, FLEE, SWAP, USE
from game.confrontation.regions import (
    BACKWARD,
    BORDERS,
    CARADHRAS,
    EREGION,
    EVIL,
    FORWARD,
    GONDOR,
    GOOD,
    NEIGHBOURS,
    RIVAL,
    SIDES,
    SIDEWAYS,
    TUNNEL,
)
from game.core.decisions import Answer

WON = {GOOD: 1.0, EVIL: 0.0}
Choices = dict[Answer, float]


def best(side: str, chances: Iterable[float]) -> float:
    return max(chances) if side == GOOD else min(chances)


class Foresight:
    def __init__(self, judge: Callable[[Position], float]) -> None:
        """The judge is asked about each world in which a new turn would begin."""
        self._judge = judge
        self._sequels: dict[object, float] = {}

    # Moves

    def turn(self, world: Position, side: str) -> float:
        """If it is now that side's turn."""
        if winner := _winner(world):
            return WON[winner]
        return self._judge(altered(world, mover=side, head_start="", stepped=None, compelled=None))

    def move(self, world: Position, piece: str, origin: str, region: str, way: Way) -> float:
        if way == Way.TUNNEL and Who.BALROG in world.pieces[EVIL][CARADHRAS]:
            return self.balrog_strikes(world, piece)
        return self.arrive(moved(world, piece, origin, region), SIDE_OF[piece], region)

    def balrog_strikes(self, world: Position, piece: str) -> float:
        after = _without_friend(world, piece, EREGION, Who.BALROG)
        return self.turn(after, EVIL) if after else WON[EVIL]

    def balrog_sleeps(self, world: Position, piece: str) -> float:
        return self.arrive(moved(world, piece, EREGION, TUNNEL[EREGION]), GOOD, TUNNEL[EREGION])

    def arrive(self, world: Position, side: str, region: str, number: int = 1) -> float:
        """A piece has moved into a region, or is still there after a battle."""
        attackers, defenders = world.pieces[side][region], world.pieces[RIVAL[side]][region]
        if not (attackers and defenders) or _winner(world):
            return self.turn(world, RIVAL[side])
        return fmean(
            self.duel(
                world, Battle(region, side, number, fighters={side: attackers[0], RIVAL[side]: d})
            )
            for d in defenders
        )

    # Battles

    def duel(self, world: Position, battle: Battle) -> float:
        if not clash.ability(battle, GOOD):
            return self._after_good_ability(world, battle)
        return max(self.good_abilities(world, battle).values())

    def good_abilities(self, world: Position, battle: Battle) -> Choices:
        fighter, region, friends = battle.fighters[GOOD], battle.region, world.pieces[GOOD]
        is_attacked = battle.attacker == EVIL
        choices = {Answer(DECLINE): self._after_good_ability(world, battle)}
        if fighter == (Who.FRODO if is_attacked else Who.FARAMIR):
            choices |= self.flights(world, battle, GOOD, SIDEWAYS[region])
        elif fighter == Who.PIPPIN and not is_attacked:
            choices |= self.flights(world, battle, GOOD, BACKWARD[GOOD][region])
        if GWAIHIR in world.specials[GOOD] and not battle.has_swapped:
            away = (*SIDEWAYS[region], *BACKWARD[GOOD][region])
            choices |= self.flights(spent(world, GOOD, GWAIHIR), battle, GOOD, away, GWAIHIR)
        if is_attacked and (used := _with_ability_used(world, battle)):
            choices[Answer(USE)] = self._after_good_ability(world, used)
        if is_attacked and fighter == Who.SMEAGOL and len(friends[region]) == 1:
            for beside in NEIGHBOURS[region]:
                for friend in friends[beside]:
                    after = moved(moved(world, fighter, region, beside), friend, beside, region)
                    swapped = _fought_by(battle, friend, has_swapped=True)
                    choices[Answer(SWAP, friend)] = self.duel(after, swapped)
        return choices

    def evil_abilities(self, world: Position, battle: Battle) -> Choices:
        fighter = battle.fighters[EVIL]
        choices = {Answer(DECLINE): self._fight(world, battle)}
        if fighter == Who.SARUMAN and not battle.is_cardless:
            choices[Answer(USE)] = self._fight(world, replace(battle, is_cardless=True))
        if fighter == Who.GOLLUM:
            choices |= self.flights(world, battle, EVIL, FORWARD[EVIL][battle.region])
        return choices

    def flights(
        self, world: Position, battle: Battle, side: str, regions: Iterable[str], offer: str = FLEE
    ) -> Choices:
        """If a side's fighter retreats to each of those regions that are open."""
        fighter = battle.fighters[side]
        return {
            Answer(offer, to): self._fight_on(moved(world, fighter, battle.region, to), battle)
            for to in refuges(world, side, regions)
        }

    def settle(self, world: Position, battle: Battle, fate: Fate) -> float:
        if fate.fled:
            side, *others = fate.fled
            afters = (
                moved(world, battle.fighters[side], battle.region, to)
                for to in card_refuges(world, side, battle.region) or (battle.region,)
            )
            return best(side, (self.settle(w, battle, Fate(fled=tuple(others))) for w in afters))
        if battle.fighters[EVIL] == Who.WORMTONGUE and EVIL in fate.beaten:
            return min(self.escapes(world, battle, fate.beaten).values())
        return self._clear_the_field(world, battle, fate.beaten)

    def escapes(self, world: Position, battle: Battle, beaten: tuple[str, ...]) -> Choices:
        """Wormtongue's, when he is beaten."""
        choices = {Answer(DECLINE): self._clear_the_field(world, battle, beaten)}
        others = tuple(side for side in beaten if side != EVIL)
        for to in filter(world.is_empty, BACKWARD[EVIL][battle.region]):
            after = moved(world, Who.WORMTONGUE, battle.region, to)
            choices[Answer(FLEE, to)] = self._clear_the_field(after, battle, others)
        return choices

    def _after_good_ability(self, world: Position, battle: Battle) -> float:
        if outcome := clash.outright(battle, GOOD) or clash.outright(battle, EVIL):
            return self.settle(world, battle, Fate(outcome.value))
        return min(self.evil_abilities(world, battle).values())

    def _fight(self, world: Position, battle: Battle) -> float:
        battle = with_gandalfs_help(world, battle)
        if battle.is_cardless:
            outcome = clash.compare(clash.total(battle, GOOD), clash.total(battle, EVIL))
            return self.settle(world, battle, Fate(outcome.value))
        fighter = battle.fighters[GOOD]
        is_vital = person(fighter) == world.bearer and not has_heir(world, fighter)
        odds = usual_odds(CardGame.of(world, battle), is_vital)
        return sum(
            chance * tilted(self.settle(world, battle, fate), odds.thrift)
            for fate, chance in odds.chances.items()
        )

    def _clear_the_field(self, world: Position, battle: Battle, beaten: tuple[str, ...]) -> float:
        good, evil, region = battle.fighters[GOOD], battle.fighters[EVIL], battle.region
        if GOOD in beaten:
            if not (after := _without_friend(world, good, region, evil)):
                return WON[EVIL]
            world = after
        if EVIL in beaten:
            world = moved(world, evil, region, None)
        elif evil == Who.SHELOB and beaten and region != GONDOR:
            world = moved(world, evil, region, GONDOR if world.is_safe(EVIL, GONDOR) else None)
        return self._fight_on(world, battle)

    def _fight_on(self, world: Position, battle: Battle) -> float:
        """Several defenders can fall in many orders, which all come to the same few worlds."""
        side, region = battle.attacker, battle.region
        if not (world.pieces[GOOD][region] and world.pieces[EVIL][region]):
            return self.turn(world, RIVAL[side])
        places = (held for each in SIDES for held in world.pieces[each].values())
        key = (side, world.bearer, frozenset(world.fallen), *world.specials.values(), *places)
        if key not in self._sequels:
            self._sequels[key] = self.arrive(world, side, region, battle.number + 1)
        return self._sequels[key]


def with_gandalfs_help(world: Position, battle: Battle) -> Battle:
    """The battle as it will stand if the Deluxe Gandalf is near enough to add his point."""
    gandalf = Who.GANDALF_DELUXE
    if gandalf not in world.company[GOOD] or clash.ability(battle, GOOD) in ("", gandalf):
        return battle
    is_near = world.where(gandalf) in (battle.region, *BORDERS[battle.region])
    return replace(battle, boosts=(*battle.boosts, gandalf)) if is_near else battle


def _winner(world: Position) -> str:
    return next((side for side in SIDES if moves.has_arrived(world, side)), "")


def _without_friend(world: Position, piece: str, region: str, victor: str) -> Position | None:
    """None if the Ring is lost with him."""
    after = moved(world, piece, region, None)
    if person(piece) != world.bearer:
        return after
    is_passed_on = has_heir(world, piece) and victor != Who.WARG
    return altered(after, bearer=Who.SAM) if is_passed_on else None


def _with_ability_used(world: Position, battle: Battle) -> Battle | None:
    """For a defender who can forbid cards, or who can bring Sam and Frodo together."""
    fighter, here = battle.fighters[GOOD], world.pieces[GOOD][battle.region]
    if fighter == Who.ARAGORN_DELUXE:
        return replace(battle, is_cardless=True)
    is_sams_fight = fighter == Who.SAM or (person(fighter) == Who.FRODO and battle.number == 1)
    if is_sams_fight and Who.SAM in here and (frodo := world.fielded(Who.FRODO)) in here:
        return replace(_fought_by(battle, Who.SAM), boosts=(frodo,))
    return None


def _fought_by(battle: Battle, piece: str, has_swapped: bool = False) -> Battle:
    return replace(battle, fighters={**battle.fighters, GOOD: piece}, has_swapped=has_swapped)
