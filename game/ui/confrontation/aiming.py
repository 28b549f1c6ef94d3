"""Orders for a move and for every question of a battle: one offer is in hand, and is aimed."""

from functools import partial

from game.confrontation import moves
from game.confrontation.cards import GWAIHIR, RECALL, SPECIALS, spoken
from game.confrontation.characters import CHARACTERS, name
from game.confrontation.moves import Way
from game.confrontation.position import UNSEEN
from game.confrontation.questions import CARD, FLEE, SWAP, TARGET, Ask
from game.confrontation.regions import RIVAL, place_name
from game.core.decisions import Answer, Decision, Offer, Option, Pick
from game.core.words import sentence
from game.ui.battle.panels.prompt_bar import Button
from game.ui.confrontation import labels, odds
from game.ui.confrontation.landscape import region_title
from game.ui.confrontation.orders import Light, Orders
from game.ui.confrontation.stands import Stand
from game.ui.kit.hotspots import Action

AT_PIECES = (SWAP, TARGET, RECALL)  # CARD is aimed at a card, and every other Pick at a region
STEP, FIGHT, WATER, STRANGE = "#8fd8ff", "#ff7561", "#6ff0d2", "#e2b0ff"
WAYS = {
    Way.FORWARD: ("Move", STEP),
    Way.ANDUIN: ("Anduin", WATER),
    Way.TUNNEL: ("Tunnel", WATER),
    Way.ABILITY: ("Ability", STRANGE),
}
KEYS = "AS"  # of the plain buttons, in order


def in_brief(side: str, decision: Decision, answer: Answer) -> str:
    offer, value = decision[answer.offer], answer.value
    if offer.id == CARD:
        return f"{'Copy' if decision.kind == Ask.MAGIC else 'Play'} {spoken(side, value)}"
    if not isinstance(offer, Pick):
        return f"Play {offer.label}" if offer.id in SPECIALS else offer.label
    if offer.id in AT_PIECES:
        return f"{offer.label}: {'a hidden piece' if value == UNSEEN else name(value)}"
    if offer.id in SPECIALS:
        return f"{offer.label}: {region_title(value)}"
    return f"{offer.label.split()[0] if offer.id == FLEE else offer.label} to {place_name(value)}"


class Aiming(Orders):
    @property
    def in_hand(self) -> Offer | None:
        """The piece or Special Card that is picked, or else what the question is mainly about."""
        offers = {offer.id: offer for offer in self.decision.offers if not offer.refusal}
        wanted = (self.picked, FLEE, SWAP, TARGET, CARD, GWAIHIR)
        if self.decision.kind == Ask.MOVE:
            return offers.get(self.picked)
        return next((offers[each] for each in wanted if each in offers), None)

    @property
    def cards(self) -> tuple[str, ...]:
        """The combat cards that can be chosen."""
        return self._targets if self._aim == CARD else ()

    @property
    def _aim(self) -> str:
        return offer.id if (offer := self.in_hand) else ""

    @property
    def _targets(self) -> tuple[str, ...]:
        return offer.among if isinstance(offer := self.in_hand, Pick) else ()

    @property
    def _movable(self) -> list[str]:
        return [o.id for o in self.decision.offers if o.id in CHARACTERS and not o.refusal]

    def show(self, advised: Answer) -> None:
        is_held = advised.offer in (*CHARACTERS, *SPECIALS)
        self.picked = advised.offer if is_held else advised.value if advised.offer == CARD else ""

    # What to show

    @property
    def words(self) -> tuple[str, str]:
        picked, (title, detail) = self.picked, super().words
        if picked in CHARACTERS:
            return f"Choose where {name(picked)} will go", CHARACTERS[picked].text
        if picked in SPECIALS:
            aim = "a piece" if picked == RECALL else "a lit region"
            title = SPECIALS[picked].title
            title = f"{title}: choose {aim}" if self._targets else f"Play {title}?"
            return title, SPECIALS[picked].text
        if picked:
            verdict = odds.in_a_line(odds.outlook(self.position, self.side, picked))
            return f"{in_brief(self.side, self.decision, Answer(CARD, picked))}?", verdict
        if self.decision.kind == Ask.MAGIC:
            return title, "Click one of the lit discards."
        return title, detail or "Click a lit region."

    @property
    def lights(self) -> dict[str, Light]:
        if self._aim in CHARACTERS:
            ways = moves.legal(self.position)[self._aim]
            return {region: self._light(region, way) for region, way in ways.items()}
        if self._aim in (CARD, *AT_PIECES):
            return {}
        light = Light("Retreat", STEP)
        if self._aim in SPECIALS:
            light = Light(SPECIALS[self._aim].title, STRANGE)
        return dict.fromkeys(self._targets, light)

    def _light(self, region: str, way: Way) -> Light:
        words, colour = WAYS[way]
        if not self.position.pieces[RIVAL[self.side]][region]:
            return Light(words, colour)
        if way == Way.FORWARD:
            return Light("Attack", FIGHT, is_attack=True)
        return Light(f"Attack · {words}", colour, is_attack=True)

    def can_choose(self, stand: Stand) -> bool:
        if self._aim in AT_PIECES:
            battle = self.position.battle
            is_here = battle and (stand.region, stand.side) == (battle.region, battle.defender)
            return stand.piece in self._targets and (self._aim != TARGET or bool(is_here))
        return not self.picked and stand.piece in self._movable

    def can_drag(self, stand: Stand) -> bool:
        return stand.piece in self._movable

    def buttons(self) -> list[Button]:
        decision, offer = self.decision, self.in_hand
        if self.picked in (*CHARACTERS, *SPECIALS):
            put_back = Button("Put back", self.cancel, key="Backspace")
            return (
                [put_back, self._gold(offer.answer())] if isinstance(offer, Option) else [put_back]
            )
        if decision.kind == Ask.MOVE:
            return []
        chosen = Answer(CARD, self.picked) if self.picked else decision.suggestion
        others = [
            each
            for each in decision.offers
            if isinstance(each, Option) and each.id not in (chosen.offer, *SPECIALS)
        ]
        plain = [
            Button(o.label, partial(self.give, [o.answer()]), key=key, disabled=o.refusal)
            for o, key in zip(others, KEYS, strict=False)
        ]
        return [*plain, self._gold(chosen)]

    def _gold(self, answer: Answer) -> Button:
        label = sentence(in_brief(self.side, self.decision, answer))
        return Button(label, partial(self.give, [answer]), "gold", "Space")

    # The mouse

    def click_piece(self, stand: Stand) -> None:
        offers = {offer.id: offer for offer in self.decision.offers}
        if self._aim in AT_PIECES and self.can_choose(stand):
            self._choose(stand.piece)
        elif stand.region in self.lights or stand.piece not in offers:
            self.click_region(stand.region)
        elif refusal := offers[stand.piece].refusal:
            self.refuse(refusal)
        else:
            self.picked = "" if stand.piece == self.picked else stand.piece

    def click_region(self, region: str) -> None:
        offer = self.in_hand
        if region in self.lights:
            self._choose(region)
        elif isinstance(offer, Pick) and offer.id in CHARACTERS:
            self.refuse(offer.why_not(region))
        elif self.lights:
            self.refuse("Choose one of the lit regions.")
        elif self._aim in AT_PIECES:
            self.refuse("Choose one of the lit pieces.")
        elif self.decision.kind == Ask.MOVE and not offer:
            self.refuse("First pick one of your own pieces.")
        else:
            self.refuse(f"{self.words[0].rstrip('?')}, or use a button below.")

    def click_card(self, side: str, card: str) -> None:
        offers = {offer.id: offer for offer in self.decision.offers}
        combat = offers.get(CARD)
        if side != self.side:
            self.refuse("That card is your rival’s.")
        elif card in SPECIALS:
            self._click_special(card, offers.get(card))
        elif not isinstance(combat, Pick):
            self.refuse("Cards are played when a battle calls for them.")
        elif card not in combat.candidates:
            is_magic = self.decision.kind == Ask.MAGIC
            self.refuse("Magic copies a discard." if is_magic else "That card has been spent.")
        elif reason := combat.why_not(card):
            self.refuse(reason)
        elif card == self.picked:
            self._choose(card)
        else:
            self.picked = card

    def _click_special(self, card: str, offer: Offer | None) -> None:
        if offer is None or offer.refusal:
            self.refuse(offer.refusal if offer else f"{SPECIALS[card].title} cannot be played now.")
        elif card != self.picked:
            self.picked = card
        elif isinstance(offer, Option):
            self.give([offer.answer()])
        else:
            self.cancel()

    def _choose(self, value: str) -> None:
        self.give([Answer(self._aim, value)])

    # The keyboard

    def choices(self) -> dict[str, Action]:
        """A card is only picked out, so that one Enter too many spends nothing."""
        battle = self.position.battle
        found: dict[str, Action] = {}
        for target in self._targets:
            if self._aim == CARD:
                found[labels.of_card(self.side, target)] = partial(setattr, self, "picked", target)
            elif self._aim in AT_PIECES:
                label = labels.of_piece(target, battle.region if battle else "")
                found[label] = partial(self._choose, target)
            else:
                found[region_title(target)] = partial(self._choose, target)
        if self.picked in (*CHARACTERS, *SPECIALS) and found:
            return found
        for piece in self._movable:
            found[labels.of_piece(piece)] = partial(setattr, self, "picked", piece)
        for card in (o.id for o in self.decision.offers if o.id in SPECIALS and not o.refusal):
            found[labels.of_card(self.side, card)] = partial(setattr, self, "picked", card)
        return found
