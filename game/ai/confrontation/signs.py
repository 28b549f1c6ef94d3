"""The signs by which a position is judged. It must be one in which every piece has a name."""

from typing import NamedTuple

from game.ai.confrontation import worth
from game.ai.confrontation.cardgame import CardGame, usual_odds
from game.confrontation import clash, moves
from game.confrontation.characters import Who
from game.confrontation.position import Battle, Position
from game.confrontation.regions import (
    ANDUIN,
    CARADHRAS,
    EVIL,
    FORWARD,
    GOOD,
    MORDOR,
    REGIONS,
    SHIRE,
    SIDEWAYS,
)

ROW = {name: region.row for name, region in REGIONS.items()}
AHEAD = {
    name: frozenset(n for n, there in REGIONS.items() if there.a >= here.a and there.b >= here.b)
    for name, here in REGIONS.items()
}
"""The regions from which Sauron's pieces can still come to each one."""
ROADS = {r: (*FORWARD[GOOD][r], *([ANDUIN[r]] if r in ANDUIN else ())) for r in REGIONS}
FAR_REACHING = (Who.WITCH_KING, Who.FLYING_NAZGUL, Who.FLYING_NAZGUL_DELUXE, Who.BLACK_RIDER)
PAST_A_FOE, PAST_A_WATCH = 0.4, 0.75  # the bearer's rough chances of getting by
BY_SLIPPING, BY_SAM = 0.9, 0.7  # the share of his danger that each ability takes away
NEVER = 20  # moves


class Signs(NamedTuple):
    """Each is a number, and the appraisal has a weight for each."""

    start: float  # always 1
    friends: float  # the worth of the Fellowship's pieces
    fighters: float  # and of those that still have an enemy ahead
    vanguard: float  # and of those ahead of the bearer that have
    foes: float  # the worth of Sauron's pieces
    hunters: float  # and of those that can still reach the bearer
    few_hunters: float  # 1 if there are none, falling away as there are more
    warg: float  # it is among them
    nazgul: float  # the one who flies anywhere is
    balrog: float  # it guards the tunnel
    progress: float  # the bearer's row
    road: float  # his rough chance by the best way to Mordor
    near_road: float  # the same, the more the nearer he is
    danger: float  # his chance of falling to the worst attack that can be made now
    at_the_gate: float  # he is one step from Mordor, and would live through that attack
    escort: float  # he is not alone
    sam: float  # he is with the Sam who stands in
    heir: float  # the Ring would pass to Sam
    cornered: float  # he is in the mountains
    good_haste: float  # how near the Fellowship is to having only him to move
    evil_haste: float  # how near Sauron is to having no move
    hunters_room: float  # how far the hunters can come without passing him
    invasion: float  # how near Sauron is to taking the Shire
    outrun: float  # he would get there before the bearer got to Mordor
    good_chances: float  # how much the Fellowship's best attack promises
    evil_chances: float  # and Sauron's


class Reader:
    """Reads positions that all have the same cards in hand, and remembers each duel's odds."""

    def __init__(self) -> None:
        self._falls: dict[object, tuple[float, float]] = {}

    def read(self, world: Position, bearer: str, at: str) -> Signs:
        good, evil = world.pieces[GOOD], world.pieces[EVIL]
        friends = [(p, r) for r, held in good.items() for p in held if p != bearer]
        foes = [(p, r) for r, held in evil.items() for p in held]
        price, row, ahead = worth.PIECES, ROW[at], AHEAD[at]
        taken = {r for _, r in foes}
        fighters = [(p, r) for p, r in friends if not AHEAD[r].isdisjoint(taken)]
        hunters = {p: r for p, r in foes if r in ahead or p == Who.FLYING_NAZGUL}
        road, danger = _road(evil, at), self._danger(world, bearer, at, foes)
        to_invade = _moves_to_invade(foes) + 2 * len(good[SHIRE])
        good_chances, evil_chances = self._chances(world, friends)
        return Signs(
            start=1,
            friends=sum([price[p] for p, _ in friends]),
            fighters=sum([price[p] for p, _ in fighters]),
            vanguard=sum([price[p] for p, r in fighters if r in ahead]),
            foes=sum([price[p] for p, _ in foes]),
            hunters=sum([price[p] for p in hunters]),
            few_hunters=0.5 ** len(hunters),
            warg=Who.WARG in hunters,
            nazgul=Who.FLYING_NAZGUL in hunters,
            balrog=Who.BALROG in evil[CARADHRAS] and row < 3,
            progress=row,
            road=road,
            near_road=road * row / 5,
            danger=danger,
            at_the_gate=(row == 5) * (1 - danger),
            escort=len(good[at]) > 1,
            sam=Who.SAM in good[at],
            heir=has_heir(world, bearer),
            cornered=row == 3,
            good_haste=4 / (4 + sum([6 - ROW[r] for _, r in friends])),
            evil_haste=4 / (4 + sum([ROW[r] for _, r in foes])),
            hunters_room=sum([ROW[r] - row for r in hunters.values()]) / 10,
            invasion=3 / (2 + to_invade),
            outrun=to_invade < 6 - row + (world.mover == EVIL),
            good_chances=good_chances,
            evil_chances=evil_chances,
        )

    def _danger(self, world: Position, bearer: str, at: str, foes: list[tuple[str, str]]) -> float:
        threats = [
            piece
            for piece, region in foes
            if (region in FORWARD[GOOD][at] and not moves.is_rooted(world, piece))
            or (piece in FAR_REACHING and at in moves.destinations(world, piece, region))
        ]
        if not threats:
            return 0
        company = world.pieces[GOOD][at]
        can_slip = bearer == Who.FRODO and moves.refuges(world, GOOD, SIDEWAYS[at])
        spared = BY_SLIPPING if can_slip else BY_SAM if Who.SAM in company else 0
        worst = max(
            self._duel(world, bearer, piece, at, EVIL, is_bearer=True)[0]
            * (1 if piece == Who.WARG else 1 - spared)
            for piece in threats
        )
        return worst * (1 + len(company)) / (2 * len(company)) / (1 + has_heir(world, bearer))

    def _chances(self, world: Position, friends: list[tuple[str, str]]) -> tuple[float, float]:
        """What each side stands to gain, in pieces, by its best attack on a neighbour."""
        evil, price = world.pieces[EVIL], worth.PIECES
        good_best = evil_best = 0.0
        for friend, region in friends:
            for there in FORWARD[GOOD][region]:
                for foe in evil[there]:
                    good_falls, evil_falls = self._duel(world, friend, foe, there, GOOD)
                    good_best = max(good_best, evil_falls * price[foe] - good_falls * price[friend])
                    good_falls, evil_falls = self._duel(world, friend, foe, region, EVIL)
                    evil_best = max(evil_best, good_falls * price[friend] - evil_falls * price[foe])
        return good_best, evil_best

    def _duel(
        self,
        world: Position,
        good: str,
        evil: str,
        region: str,
        attacker: str,
        is_bearer: bool = False,
    ) -> tuple[float, float]:
        """Each fighter's chance of falling. Retreats are as they were when it was first asked."""
        key = good, evil, region, attacker, is_bearer
        if key not in self._falls:
            battle = Battle(region, attacker, fighters={GOOD: good, EVIL: evil})
            outcome = clash.outright(battle, GOOD) or clash.outright(battle, EVIL)
            lead = clash.total(battle, GOOD) - clash.total(battle, EVIL)
            if not outcome and evil == Who.SARUMAN and lead < 0:
                outcome = clash.Outcome.GOOD_FALLS
            if outcome:
                ends = [(outcome.value, 1.0)]
            else:
                odds = usual_odds(CardGame.of(world, battle), is_bearer)
                ends = [(fate.beaten, chance) for fate, chance in odds.chances.items()]
            falls = [sum(p for beaten, p in ends if side in beaten) for side in (GOOD, EVIL)]
            self._falls[key] = falls[0], falls[1]
        return self._falls[key]


def has_heir(world: Position, bearer: str) -> bool:
    return bearer == Who.FRODO_DELUXE and world.fielded(Who.SAM) not in world.fallen


def _road(evil: dict[str, tuple[str, ...]], origin: str) -> float:
    onward = {MORDOR: 1.0}
    for region in _ON_THE_WAY[origin]:
        left, right = _WATCHED_FROM[region]
        risk = PAST_A_FOE ** len(evil[region]) * (PAST_A_WATCH if evil[left] or evil[right] else 1)
        onward[region] = max([onward[r] for r in ROADS[region]]) * (1 if region == origin else risk)
    return onward[origin]


def _reach(origin: str) -> set[str]:
    return {origin}.union(*map(_reach, ROADS[origin]))


_WATCHED_FROM = {r: (ahead[0], ahead[-1]) for r, ahead in FORWARD[GOOD].items() if ahead}
_ON_THE_WAY = {
    origin: [r for r in reversed(REGIONS) if r in _reach(origin) - {MORDOR}] for origin in REGIONS
}


def _moves_to_invade(foes: list[tuple[str, str]]) -> int:
    rows = sorted([ROW[region] for _, region in foes])
    by_numbers = sum(rows[: moves.TO_OVERRUN]) if len(rows) >= moves.TO_OVERRUN else NEVER
    return min([by_numbers, *[ROW[r] for p, r in foes if p == Who.WITCH_KING_DELUXE]])
