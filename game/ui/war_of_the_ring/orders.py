"""Turning a person's clicks into the answer to one question."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from game.core.decisions import Answer, Decision, Offer, Option, Pick
from game.core.offers import Allotment, Arrangement, Selection
from game.core.words import counted
from game.ui.battle.panels.prompt_bar import Button
from game.ui.war_of_the_ring import pieces
from game.ui.war_of_the_ring.marching import Marching
from game.ui.war_of_the_ring.pairing import Matching
from game.ui.war_of_the_ring.pieces import FIGURE, HOST, PARTY, Piece
from game.ui.war_of_the_ring.steps import Aiming, Choosing, Hiding, Sharing, Step
from game.war_of_the_ring.blows import Pairing
from game.war_of_the_ring.cards import TEXTS
from game.war_of_the_ring.marches import March
from game.war_of_the_ring.names import GOOD
from game.war_of_the_ring.questions import DECLINE, Ask, Verb, order_id, verb_of
from game.war_of_the_ring.realm import Realm

STEPS: dict[type[Offer], type[Step[Any]]] = {
    Pick: Aiming,
    Selection: Choosing,
    Allotment: Sharing,
    Arrangement: Hiding,
    March: Marching,
    Pairing: Matching,
}
MOVES = {PARTY: Verb.GO, FIGURE: Verb.GO, HOST: Verb.MARCH}


class Orders:
    def __init__(
        self,
        realm: Realm,
        decision: Decision,
        give: Callable[[Iterable[Answer]], object],
        refuse: Callable[[str], object],
    ) -> None:
        self.realm, self.decision, self.side = realm, decision, decision.seat
        self._give, self._refuse = give, refuse
        self.offers = {offer.id: offer for offer in decision.offers}
        self.is_a_turn = decision.kind == Ask.ORDERS
        self.picked: Piece | None = None
        self.step: Step[Any] | None = None
        self.card = ""  # picked out of the hand
        self.is_ending = False  # and has been warned
        if not (self.is_a_turn or decision.kind == Ask.DISCARD):
            self.show(decision.suggestion)

    def give(self, answer: Answer) -> None:
        self._give([answer])

    def show(self, answer: Answer) -> None:
        offer = self.offers[answer.offer]
        if not isinstance(offer, Option):
            self.step = STEPS[type(offer)](self.realm, self.side, offer, self.give)
            self.step.show(answer.value)

    # Picking things up

    def move_of(self, piece: Piece) -> Offer | None:
        is_own = piece.side == self.side and piece.kind in MOVES
        return self.offers.get(order_id(MOVES[piece.kind], piece.key)) if is_own else None

    def can_move(self, piece: Piece) -> bool:
        move = self.move_of(piece)
        return move is not None and not move.refusal

    @property
    def is_moving(self) -> bool:
        """Whether nothing is in hand but, perhaps, a piece."""
        is_free = not self.step or verb_of(self.step.offer.id) in MOVES.values()
        return self.is_a_turn and is_free

    def would_pick(self, piece: Piece) -> bool:
        return self.is_moving and self.move_of(piece) is not None

    def pick(self, piece: Piece) -> None:
        self.cancel()
        if move := self.move_of(piece):
            self.picked = piece
            self.step = STEPS[type(move)](self.realm, self.side, move, self.give)

    def pick_next(self) -> None:
        ready = self._ready
        now = next((n for n, piece in enumerate(ready) if piece.is_same(self.picked)), -1)
        self.pick(ready[(now + 1) % len(ready)])

    def take_up(self, offer: Offer) -> None:
        if offer.refusal:
            self._refuse(offer.refusal)
        elif isinstance(offer, Option) and not (self.is_a_turn and offer.id in TEXTS):
            self.give(offer.answer())
        else:
            self.step = STEPS.get(type(offer), Step)(self.realm, self.side, offer, self.give)

    def cancel(self) -> None:
        self.card, self.is_ending = "", False
        if self.is_a_turn:
            self.picked = self.step = None

    def click_piece(self, piece: Piece) -> bool:
        """Returns whether it meant anything."""
        if self.would_pick(piece):
            self.pick(piece)
            return True
        return self.step is not None and self.step.click_piece(piece)

    def click_card(self, card: str) -> None:
        uses = [offer for offer in self.offers.values() if verb_of(offer.id) == card]
        if self.decision.kind == Ask.DISCARD:
            self.card = card
        elif not uses:
            self._refuse("It cannot be played now.")
        elif not self.is_a_turn:
            self.take_up(uses[0])
        elif card == self.card:
            self.cancel()
        else:
            self.cancel()
            self.card = "" if uses[0].refusal else card
            if not uses[1:]:
                self.take_up(uses[0])

    # What there is to do

    @property
    def deeds(self) -> list[Offer]:
        """The orders that go with whatever is in hand, other than moving it."""
        offers, piece = list(self.offers.values()), self.picked
        if self.card:
            return [offer for offer in offers if verb_of(offer.id) == self.card]
        if not piece or piece.kind != PARTY:
            general = (Verb.ASSAULT, Verb.ATTACK, Verb.PUNISH, Verb.GOLLUM)
            return [offer for offer in offers if offer.id in general]
        held = [item for who in piece.people for item in self.realm.items_of(who)]
        held += ["ring"] * (self.realm.band.bearer in piece.people)
        ids = [order_id(v, piece.key) for v in (Verb.SPLIT, Verb.JOIN, Verb.GUARD, Verb.FIGHT)]
        ids += [order_id(Verb.GIVE, item) for item in held]
        return [self.offers[each] for each in ids if each in self.offers]

    @property
    def _ready(self) -> list[Piece]:
        return list(filter(self.can_move, pieces.everything(self.realm)))

    @property
    def _unfinished(self) -> str:
        """Why the turn might be ended too soon."""
        realm = self.realm
        if self.side != GOOD:
            points = counted(realm.open.points, "Shadow Point")
            return f"{points} will be lost" * bool(self._ready)
        idle = [
            piece.key
            for piece in self._ready
            if piece.key in realm.lore.letters and not realm.band.walked.keys() & {*piece.people}
        ]
        can_attack = Verb.ATTACK in self.offers and not self.offers[Verb.ATTACK].refusal
        return (
            f"Party {idle[0]} has not moved" if idle else "A host could still attack" * can_attack
        )

    def end_turn(self) -> None:
        if self._unfinished and not self.is_ending:
            self.cancel()
            self.is_ending = True
        else:
            self.give(Answer(Verb.END))

    @property
    def words(self) -> tuple[str, str]:
        decision, step = self.decision, self.step
        if self.is_ending:
            return self._unfinished, "End the turn all the same?"
        if step and self.is_a_turn:
            return step.offer.label, step.instruction
        if decision.kind == Ask.DISCARD:
            how = f"{decision.detail} Click the one that you will give up."
            return decision.prompt, self.realm.card_text(self.card) if self.card else how
        if self.card:
            return self.realm.card_title(self.card), "Choose the party, on the right."
        if self.is_a_turn and self.side != GOOD and not self._ready:
            return decision.prompt, "Nothing more can move."
        return decision.prompt, f"{step.instruction if step else ''} {decision.detail}".strip()

    def buttons(self) -> list[Button]:
        own = self.step.buttons() if self.step else []
        if self.decision.kind == Ask.DISCARD:
            discard = partial(self.give, self.decision.offers[0].answer(self.card))
            return [Button("Discard it", discard, "gold", "Space")] * bool(self.card)
        if self.decision.kind == Ask.ROUND:
            return own
        if not self.is_a_turn:
            for offer in (each for each in self.offers.values() if isinstance(each, Option)):
                kind, key = ("plain", "N") if offer.id == DECLINE else ("gold", "Space")
                own.append(Button(offer.label, partial(self.take_up, offer), kind, key))
            return own
        if self.is_ending:
            anyway = Button("End it anyway", self.end_turn, key="E")
            return [anyway, Button("Play on", self.cancel, "gold", "Space")]
        back = [Button("Put back", self.cancel)] * bool(self.step or self.card)
        if not self.is_moving:
            return [*back, *own]
        if not (self._unfinished and self._ready):
            return [*back, Button("End the turn", self.end_turn, "gold", "E")]
        end = Button("End the turn", self.end_turn, key="E")
        return [*back, end, Button("Next piece", self.pick_next, "gold", "Space")]
