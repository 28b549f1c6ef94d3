"""The rules of the crossing, as a Game. Each action asks one question at most."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import TYPE_CHECKING

from game.core.board_game import BoardGame
from game.core.cards import BLACK, RED, Card, card_name, pack, rank_of
from game.core.decisions import Answer, Decision, Option, Pick, Steps
from game.core.events import Event
from game.core.game import GameOver, Result
from game.core.words import counted
from game.quest.caradhras import counsel
from game.quest.caradhras.state import EVIL, GOOD, Crossing, Phase, apply
from game.quest.caradhras.trail import EAST, WEST, Spot
from game.quest.caradhras.view import View

if TYPE_CHECKING:
    from game.quest.caradhras.setup import Caradhras

LAY, STEP, BRACE, BURY = "lay", "step", "brace", "bury"  # the kinds of decision
HOLD_BACK = "hold-back"


class CaradhrasGame(BoardGame[Crossing]):
    kind = View.kind
    scenario: Caradhras

    def adopt(self, state: Crossing) -> None:
        self.state = state
        self._table = self.scenario.view_of(state)

    def view(self, seat: str | None = None) -> View:
        return self.scenario.view_of(self.state.seen_by(seat))

    def conclude(self, result: Result) -> None:
        self._emit("result", f"{result.reason}.", winner=result.winner, reason=result.reason)

    # The turn

    def next_action(self) -> Steps[None]:
        match self.state.phase:
            case Phase.DEAL:
                self._deal()
            case Phase.LAY:
                yield from self._lay()
            case Phase.WALK if self._table.yet_to_move:
                yield from self._step()
            case Phase.WALK:
                yield from self._brace()
            case Phase.REVEAL:
                self._reveal()
            case Phase.AVALANCHE:
                yield from self._avalanche()

    def _deal(self) -> None:
        cards, self.state.dice = self.state.dice.shuffle(pack(RED))
        dealt = dict(zip(self._table.trail.spots, cards, strict=False))
        self._emit("dealt", "The pass is dealt.", cards=dealt)
        if self.scenario.board.opening_avalanche:
            self._enter(Phase.AVALANCHE)
        else:
            self._begin_turn()

    def _begin_turn(self) -> None:
        self._end_if_spent()
        self._record(Event(self.state.turn + 1, Phase.LAY.value, "turn"))

    def _lay(self) -> Steps[None]:
        offer = Pick(id=LAY, label="Lay a card", candidates=pack(BLACK), why_not=self._why_not_lay)
        answer = yield Decision(
            seat=EVIL,
            kind=LAY,
            prompt="Choose where the mountain will fall",
            detail="Whoever ends the move on a card of this rank loses a Wound.",
            offers=(offer,),
            suggestion=offer.answer(counsel.card_to_lay(self.view(EVIL), self._lots())),
        )
        card, at_risk = answer.value, self._table.ranks_in_reach()
        self._emit("chosen", f"Saruman chooses the {card_name(card)}.", seen_by=(EVIL,), card=card)
        self._emit("laid", "Saruman lays a card face down.", at_risk=list(at_risk))
        self._enter(Phase.WALK)

    def _step(self) -> Steps[None]:
        view = self.view(GOOD)
        offers = [
            Pick(
                id=member,
                label=f"Move {view.member(member).name}",
                subject=member,
                candidates=(WEST, *view.trail.spots, EAST),
                why_not=partial(view.why_not_step, member),
            )
            for member in view.yet_to_move
        ]
        answer = yield Decision(
            seat=GOOD,
            kind=STEP,
            prompt="Move the Fellowship",
            detail=f"{len(offers)} still to move.",
            offers=tuple(offers),
            suggestion=offers[0].answer(counsel.step(view, offers[0].id, self._lots())),
        )
        member, spot = answer.offer, answer.value
        went = "is over the mountain" if spot == EAST else f"steps to {view.describe(spot)}"
        path = [self.state.walkers[member].at, *view.ways(member)[spot]]
        self._emit("stepped", f"{view.member(member).name} {went}.", figure=member, path=path)
        if len(self._table.crossed) >= self.scenario.board.to_cross:
            raise GameOver(Result(GOOD, self.scenario.crossed_reason))

    def _brace(self) -> Steps[None]:
        """A last chance to take a step back."""
        ready = Option(id=BRACE, label="Turn the card")
        yield Decision(
            seat=GOOD,
            kind=BRACE,
            prompt="Everybody has moved",
            detail="Once Saruman’s card is turned, no step can be taken back.",
            offers=(ready,),
            suggestion=ready.answer(),
            awaited=True,
        )
        self._enter(Phase.REVEAL)

    def _reveal(self) -> None:
        table, card = self._table, self.state.laid
        assert card
        struck = [s for s in table.trail.spots if table.rank_at(s) == rank_of(card)]
        hit = [member for member in table.walking if self.state.walkers[member].at in struck]
        text = f"Saruman turns the {card_name(card)}{'.' if hit else ', and misses.'}"
        self._emit("revealed", text, card=card, spots=struck, hit=hit)
        for member in hit:
            self._wound(member)
        if len(table.lost) >= self.scenario.board.to_bury:
            raise GameOver(Result(EVIL, self.scenario.buried_reason))
        self._end_if_spent()
        self._enter(Phase.AVALANCHE)

    def _wound(self, member: str) -> None:
        name, walker = self._table.member(member).name, self.state.walkers[member]
        if walker.ignores:
            self._emit("spared", f"{name} shakes off the snow, unhurt.", figure=member)
        elif left := walker.wounds - 1:
            text = f"{name} is hurt, and has {counted(left, 'Wound')} left."
            self._emit("wounded", text, figure=member, left=left)
        else:
            self._emit("wounded", f"{name} is lost under the snow.", figure=member, left=0)

    def _avalanche(self) -> Steps[None]:
        view = self.view(EVIL)
        bury = Pick(
            id=BURY,
            label="Bury a card",
            candidates=view.trail.spots,
            why_not=view.why_not_bury,
            nobody="There is no card that can be buried.",
        )
        hold_back = Option(id=HOLD_BACK, label="No avalanche")
        answer = yield Decision(
            seat=EVIL,
            kind=BURY,
            prompt="Bring down an avalanche?",
            detail="It costs a card of the same rank.",
            offers=(bury, hold_back),
            suggestion=burial(counsel.spot_to_bury(view, self._lots())),
            passive=hold_back.answer(),
        )
        if spot := answer.value:
            card = view.in_hand(view.rank_at(spot))[-1]
            text = f"An avalanche buries {view.describe(spot)}."
            paid = (f"It costs Saruman the {card_name(card)}.",)
            self._emit("avalanche", text, details=paid, spot=spot, card=card)
        self._begin_turn()

    def _end_if_spent(self) -> None:
        """With no card left nothing can hurt the others, and they are enough to win."""
        if not self.state.unplayed:
            raise GameOver(Result(GOOD, self.scenario.spent_reason))

    def _why_not_lay(self, card: Card) -> str:
        return "" if card in self.state.unplayed else f"The {card_name(card)} has been played."

    def _lots(self) -> Random:
        """For a suggestion that the other seat cannot foresee, and that an undo does not change."""
        return Random(f"{self.state.dice.seed}:{len(self.events)}")

    # The log

    def _enter(self, phase: Phase) -> None:
        self._record(Event(self.state.turn, phase.value, "phase"))

    def _emit(
        self,
        kind: str,
        text: str,
        *,
        details: tuple[str, ...] = (),
        seen_by: tuple[str, ...] | None = None,
        **facts: object,
    ) -> None:
        state = self.state
        self._record(Event(state.turn, state.phase.value, kind, facts, text, details, seen_by))

    def _record(self, event: Event) -> None:
        self.events.append(event)
        apply(self.state, event)


def burial(spot: Spot | None) -> Answer:
    return Answer(BURY, spot) if spot else Answer(HOLD_BACK)
