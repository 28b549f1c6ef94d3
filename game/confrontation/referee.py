"""The few things that can be done to a position, each of which is logged as an event."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from game.confrontation import moves
from game.confrontation.characters import SIDE_OF, Who, does, name, person
from game.confrontation.fold import apply
from game.confrontation.position import Phase, Position, Until
from game.confrontation.regions import EVIL, GOOD, RIVAL, SHIRE, SIDE_NAMES, SIDES, place_name
from game.confrontation.terms import Terms
from game.core.decisions import Answer, Decision, Offer, Steps
from game.core.events import IN_FULL, Event
from game.core.words import sentence

RING_DESTROYED = "{} carries the Ring into Mordor"
BEARER_FALLS = "{} falls, and the Ring is taken"
SHIRE_OVERRUN = "Three of Sauron’s pieces overrun the Shire"
WITCH_KING_ARRIVES = "The Witch King enters the Shire"
NO_MOVE = "{} has no move left to make"
SOMEBODY = {GOOD: "a Fellowship piece", EVIL: "one of Sauron’s pieces"}


class Won(Exception):
    """Ends a game on the spot, which need not end the match."""

    def __init__(self, side: str, reason: str) -> None:
        super().__init__(reason)
        self.side, self.reason = side, sentence(reason)


class Referee:
    def __init__(self, position: Position, log: list[Event], terms: Terms) -> None:
        self.position, self._log, self.terms = position, log, terms

    # The log

    def tell(self, kind: str, text: str = "", details: Sequence[str] = (), /, **facts: Any) -> None:
        now = self.position
        self.record(Event(now.turn, now.phase, kind, facts, sentence(text), tuple(details)))

    def confide(self, kind: str, side: str, text: str, /, **facts: Any) -> None:
        """Tell one side, more fully, what the next event tells everybody."""
        now, facts = self.position, {"side": side, **facts, IN_FULL: True}
        seen_by = (now.seat_of(side),)
        self.record(Event(now.turn, now.phase, kind, facts, sentence(text), seen_by=seen_by))

    def tell_of(self, kind: str, piece: str, words: str, /, **facts: Any) -> None:
        """An event about a piece that may be hidden. In `words`, {} is its name, and {s} ends a
        verb that agrees with it."""
        side = SIDE_OF[piece]
        named = words.format(name(piece), s=does(piece, "s").removeprefix(f"{name(piece)} "))
        if piece in self.position.face_up:
            self.tell(kind, named, side=side, figure=piece, **facts)
        else:
            self.confide("lifted", side, named, figure=piece)
            self.tell(kind, words.format(SOMEBODY[side], s="s"), side=side, **facts)

    def explain(self, piece: str, text: str) -> None:
        """Say what a face-up piece's ability is doing."""
        self.tell("ability", text, side=SIDE_OF[piece], figure=piece)

    def enter(self, phase: Phase) -> None:
        self.record(Event(self.position.turn, phase, "stage"))

    def record(self, event: Event) -> None:
        apply(self.position, event)
        self._log.append(event)

    # Questions

    def ask(
        self, side: str, kind: str, prompt: str, offers: Sequence[Offer], **rest: Any
    ) -> Steps[Answer]:
        """A `veiled` question is put even when it leaves no choice, so the pause tells nothing."""
        decision = Decision(
            seat=self.position.seat_of(side),
            kind=kind,
            prompt=sentence(prompt),
            offers=tuple(offers),
            **rest,
        )
        if decision.forced and not (decision.veiled or decision.awaited):
            return decision.forced
        answer = yield replace(decision, detail=sentence(decision.detail))
        self.position.last_asked = side
        return answer

    def pause(self, side: str, text: str) -> None:
        """Announce a veiled question, in the same words whatever the secret is."""
        self.tell("paused", text, side=side)

    def draw(self, among: Sequence[str]) -> str:
        """One of up to six, by lot."""
        while len(among) > 1:
            (face,), self.position.dice = self.position.dice.roll(1)
            if face <= 6 - 6 % len(among):
                return among[(face - 1) % len(among)]
        return among[0]

    # Pieces

    def show(self, piece: str, until: Until = Until.BATTLE, text: str = "") -> None:
        until = Until.DEFEAT if piece == Who.WATCHER else until
        region = self.position.where(piece)
        self.tell("shown", text, side=SIDE_OF[piece], figure=piece, region=region, until=until)

    def hide(self, *spells: Until, sparing: str = "") -> None:
        face_up = self.position.face_up
        if pieces := sorted(p for p in face_up if face_up[p] in spells and p != sparing):
            self.tell("hidden", pieces=pieces)

    def move(self, piece: str, region: str, cause: str, words: str) -> None:
        """`words` are as for `tell_of`, and may also have {origin} and {region}."""
        origin = self.position.where(piece)
        assert origin
        words = words.replace("{origin}", place_name(origin))
        words = words.replace("{region}", place_name(region))
        self.tell_of("moved", piece, words, **{"from": origin, "to": region, "cause": cause})

    def retreat(self, piece: str, region: str) -> None:
        self.move(piece, region, "retreat", "{} retreat{s} to {region}.")

    def remove(self, piece: str, text: str = "") -> None:
        """A face-up piece is defeated."""
        region = self.position.where(piece)
        text = text or f"{does(piece, 'falls')} in {place_name(region or '')}."
        self.tell("fell", text, side=SIDE_OF[piece], figure=piece, region=region)

    # Victory

    def check_arrivals(self) -> None:
        position = self.position
        if moves.has_arrived(position, GOOD):
            raise Won(GOOD, RING_DESTROYED.format(name(position.bearer)))
        if moves.has_arrived(position, EVIL):
            is_king = Who.WITCH_KING_DELUXE in position.pieces[EVIL][SHIRE]
            raise Won(EVIL, WITCH_KING_ARRIVES if is_king else SHIRE_OVERRUN)

    def check_the_ring(self, fallen: str, victor: str) -> None:
        """After a Fellowship piece has been removed."""
        position = self.position
        if person(fallen) != position.bearer:
            return
        sam = position.fielded(Who.SAM)
        if fallen != Who.FRODO_DELUXE or victor == Who.WARG or sam in position.fallen:
            raise Won(EVIL, BEARER_FALLS.format(name(fallen)))
        self.show(sam)
        text = f"Sam takes up the Ring, in {place_name(position.where(sam) or '')}."
        self.tell("inherited", text, side=GOOD, figure=sam)
        self.check_arrivals()

    def stalled(self, side: str) -> Won:
        return Won(RIVAL[side], NO_MOVE.format(SIDE_NAMES[side]))

    def unveiling(self) -> Mapping[str, Any]:
        """The facts with which the end of a game turns every piece up."""
        position = self.position
        return {
            "places": {side: dict(position.army(side)) for side in SIDES},
            "companies": {side: list(position.company[side]) for side in SIDES},
        }

    def hand_over(self, side: str) -> None:
        """Begin a side's move. The log counts one turn for each pair, Sauron's first."""
        self.hide(Until.BATTLE, Until.TURN)
        turn, kind = self.position.turn + (side == EVIL), "turn" if side == EVIL else "phase"
        self.record(Event(turn, Phase.MOVE, kind, {"side": side}))
