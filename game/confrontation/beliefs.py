"""Who the hidden pieces could be, worked out from the events that a seat has seen.

Each hidden piece is followed as a *token*, with the characters that it could be. When one of two
unlike tokens leaves a region, nobody can tell which, so both *stories* are kept. Tokens that are
alike need no second story, and so there are few. Nothing is inferred from what a player chose not
to do: that could be a bluff.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from game.confrontation import casting, moves
from game.confrontation.casting import Names
from game.confrontation.characters import CLASSIC, DELUXE, SIDE_OF, Who, person
from game.confrontation.fold import apply
from game.confrontation.moves import Way
from game.confrontation.position import Phase, Position
from game.confrontation.regions import EREGION, EVIL, GOOD, HOME, RIVAL, STARTING_PLACES, TUNNEL
from game.core.events import Event


class Tag(StrEnum):
    """What singles a hidden piece out from its neighbours, for a moment."""

    NONE = ""
    STEPPED = "stepped"  # it has taken a first step
    POINTED = "pointed"  # Aragorn has pointed at it
    DELVING = "delving"  # it is in the tunnel


class Token(NamedTuple):
    region: str
    names: Names
    tag: str = Tag.NONE


Story = tuple[Token, ...]


def suspects(log: Sequence[Event], side: str) -> dict[str, frozenset[str]]:
    """For each region with hidden pieces of the side, the characters that they could be."""
    return {region: frozenset(found) for region, found in Beliefs(log, side).chances().items()}


class Beliefs:
    """About one side's hidden pieces, taking every set-up and every choice as equally likely."""

    def __init__(self, log: Sequence[Event], side: str) -> None:
        self.side, self._position = side, Position()
        self._stories: dict[Story, float] = {(): 1.0}
        for event in log:
            if event.kind == "begun":
                self._stories = {(): 1.0}
            elif side not in self._position.knows:
                self._learn(event)
            apply(self._position, event)
        if side in self._position.knows:
            army, face_up = self._position.army(side), self._position.face_up
            self._stories = {tuple(Token(r, (p,)) for p, r in army if p not in face_up): 1.0}
        self._odds = [w * casting.count(_parts(story)) for story, w in self._stories.items()]

    def chances(self) -> dict[str, dict[str, float]]:
        """For each region, the chance that each suspect is hidden there."""
        found: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        whole = sum(self._odds)
        for story, odds in zip(self._stories, self._odds, strict=True):
            shares = casting.shares(_parts(story))
            for token in story:
                for piece, share in shares[token.names].items():
                    found[token.region][piece] += share * odds / whole
        return {region: dict(chances) for region, chances in found.items()}

    def sample(self, rng: Random, count: int = 1) -> list[dict[str, Token]]:
        """Whole guesses that fit all that has been seen: a token for every hidden character."""
        stories = rng.choices(list(self._stories), self._odds, k=count)
        return [_cast(story, rng) for story in stories]

    def _learn(self, event: Event) -> None:
        """The position is still as it was before the event."""
        position, piece = self._position, event.get("figure")
        if event.kind in ("turn", "phase", "stage") and event.phase != Phase.INTERVAL:
            self._play_goes_on()
        elif event.kind == "hidden":
            for each in event["pieces"]:
                if SIDE_OF[each] == self.side and (region := position.where(each)):
                    self._add(Token(region, (each,)))
        if event.get("side") != self.side:
            return
        match event.kind:
            case "deployed":
                self._deploy()
            case "returned":
                self._add(Token(event["region"], (piece,)))
            case "shown" if piece not in position.face_up:
                self._reveal(piece, event["region"])
            case "pointed":
                self._follow(event["region"], lambda token: token._replace(tag=Tag.POINTED))
            case "delved" if not piece:
                self._move(EREGION, TUNNEL[EREGION], Way.TUNNEL, is_delving=True)
            case "moved" if not piece:
                self._move(event["from"], event["to"], event["cause"])

    def _deploy(self) -> None:
        names = self._position.company[self.side] or (*CLASSIC[self.side], *DELUXE[self.side])
        tokens = (Token(region, tuple(sorted(names))) for region in STARTING_PLACES[self.side])
        self._keep([(tokens, 1.0)])

    def _add(self, token: Token) -> None:
        self._keep(((*story, token), weight) for story, weight in self._stories.items())

    def _play_goes_on(self) -> None:
        """So no piece has won by reaching the enemy's home, and one that must move still can."""
        position, goal = self._position, HOME[RIVAL[self.side]]
        winner = position.bearer if self.side == GOOD else Who.WITCH_KING_DELUXE
        is_compelled = self.side == EVIL and position.compelled

        def revised(token: Token) -> Token:
            if token.region == goal:
                names = tuple(p for p in token.names if winner not in (p, person(p)))
                token = token._replace(names=names)
            is_stale = token.tag == Tag.STEPPED and not position.stepped
            return token._replace(tag=Tag.NONE) if is_stale else token

        self._keep(
            (map(revised, story), weight)
            for story, weight in self._stories.items()
            if not is_compelled or any(token.tag == Tag.POINTED for token in story)
        )

    def _move(self, origin: str, region: str, cause: str, is_delving: bool = False) -> None:
        position = self._position
        is_first_step = self._is_first_step
        is_telling = (cause == Way.ABILITY or is_delving) and not is_first_step

        def could(piece: str) -> bool:
            is_marching = piece == Who.URUK_HAI and cause == Way.ABILITY  # they would be shown
            way = moves.destinations(position, piece, origin).get(region)
            return way == cause and not is_marching

        faces = (*CLASSIC[self.side], *DELUXE[self.side])
        able = {piece for piece in faces if not is_telling or could(piece)}
        tag = Tag.DELVING if is_delving else Tag.STEPPED if is_first_step else Tag.NONE

        def moved(token: Token) -> Token:
            names = tuple(piece for piece in token.names if piece in able)
            return Token(origin if is_delving else region, names, tag)

        self._follow(origin, moved, is_moving=True)

    def _reveal(self, piece: str, region: str) -> None:
        """A piece shown outside a battle may be the mover: the Uruk-hai, or the Balrog's prey."""
        position = self._position
        is_moving = position.mover == self.side and (
            position.phase == Phase.TUNNEL or (position.phase, self.side) == (Phase.MOVE, EVIL)
        )
        self._keep(
            ((t._replace(names=casting.without(t.names, piece)) for t in rest), weight)
            for token, rest, weight in self._branches(region, is_moving)
            if piece in token.names
        )

    def _follow(
        self, region: str, change: Callable[[Token], Token], is_moving: bool = False
    ) -> None:
        branches = self._branches(region, is_moving)
        self._keep(((*rest, change(token)), weight) for token, rest, weight in branches)

    def _branches(self, region: str, is_moving: bool) -> Iterator[tuple[Token, Story, float]]:
        """Each token in the region that an event could be about, and the rest of its story."""
        for story, weight in self._stories.items():
            here = [t for t in (self._free(story) if is_moving else story) if t.region == region]
            for token in dict.fromkeys(here):
                place = story.index(token)
                rest = story[:place] + story[place + 1 :]
                yield token, rest, weight * here.count(token) / len(here)

    def _free(self, story: Story) -> Sequence[Token]:
        """The tokens that could be making this move."""
        if self.side == GOOD:
            return [token for token in story if token.tag] or story
        if self._is_first_step:
            return story
        if self._position.compelled:
            return [token for token in story if token.tag == Tag.POINTED]
        return [token for token in story if token.tag != Tag.STEPPED]

    @property
    def _is_first_step(self) -> bool:
        return bool(self._position.head_start) and not self._position.stepped

    def _keep(self, stories: Iterable[tuple[Iterable[Token], float]]) -> None:
        """Merge those that have come to the same thing, and drop the impossible."""
        merged: dict[Story, float] = defaultdict(float)
        for tokens, weight in stories:
            merged[tuple(sorted(tokens))] += weight
        self._stories = {s: weight for s, weight in merged.items() if casting.count(_parts(s))}


def _parts(story: Story) -> casting.Parts:
    return casting.in_order(token.names for token in story)


def _cast(story: Story, rng: Random) -> dict[str, Token]:
    tokens = sorted(story, key=lambda token: (len(token.names), token.names))
    return dict(zip(casting.sample([t.names for t in tokens], rng), tokens, strict=True))
