"""The Special Cards: when each can be played, and what it does. Gwaihir is among the abilities."""

from game.confrontation import moves
from game.confrontation.cards import (
    CREBAIN,
    DARK_OF_MORDOR,
    GANDALF_THE_WHITE,
    GWAIHIR,
    KING_REVEALED,
    PALANTIR,
    RECALL,
    SHADOWFAX,
    SPECIALS,
)
from game.confrontation.characters import Who, does, name
from game.confrontation.position import Position, Until
from game.confrontation.referee import Referee
from game.confrontation.regions import (
    EVIL,
    FANGORN,
    GOOD,
    MORDOR,
    REGIONS,
    RIVAL,
    SHIRE,
    SIDE_NAMES,
    place_name,
)
from game.core.decisions import Answer, Offer, Option, Pick

FIRST_STEP = (SHADOWFAX, DARK_OF_MORDOR)
WHOLE_TURN = (GANDALF_THE_WHITE, KING_REVEALED, RECALL, CREBAIN)


def offers(position: Position) -> list[Offer]:
    """One for each card that the mover holds, whether or not it can be played just now."""
    return [offer(position, card) for card in position.specials[position.mover]]


def offer(position: Position, card: str) -> Offer:
    """Recall to Mordor picks a piece, and the other cards that are aimed pick a region."""
    title, text = SPECIALS[card].title, SPECIALS[card].text
    barred, targets = _why_not(position, card), _targets(position, card)
    if barred or targets is None:
        return Option(id=card, label=title, hint=text, barred=barred)
    nobody = "There is no piece that it could be played on."
    return Pick(id=card, label=title, hint=text, candidates=targets, nobody=nobody)


def spend(referee: Referee, side: str, card: str) -> None:
    text = f"{SIDE_NAMES[side]} plays {SPECIALS[card].title}."
    referee.tell("special", text, side=side, card=card, first_step=card in FIRST_STEP)


def play(referee: Referee, answer: Answer) -> None:
    position, card, target = referee.position, answer.offer, answer.value
    side = position.mover
    spend(referee, side, card)
    if card == GANDALF_THE_WHITE:
        gandalf = position.fielded(Who.GANDALF)
        text = "Gandalf returns, in Fangorn."
        referee.tell("returned", text, side=GOOD, figure=gandalf, region=FANGORN)
    elif card == KING_REVEALED:
        aragorn = position.fielded(Who.ARAGORN)
        referee.show(aragorn, Until.TURN, _sighting(position, aragorn))
        words = f"Aragorn points to {place_name(target)}, where {{}} must make the next move."
        pointed_at = referee.draw(position.hidden(EVIL, target))
        referee.tell_of("pointed", pointed_at, words, region=target)
    elif card == PALANTIR:
        for piece in position.hidden(GOOD, target):
            referee.show(piece, Until.TURN, _sighting(position, piece))
    elif card == RECALL:
        referee.move(target, MORDOR, "recall", "{} return{s} from {origin} to Mordor.")
    elif card == CREBAIN:
        piece = referee.draw(position.hidden(GOOD, target))
        text = f"The crebain find {name(piece)} in {place_name(target)}, and will not lose him."
        referee.show(piece, Until.DEFEAT, text)
    if card in WHOLE_TURN:
        referee.hand_over(RIVAL[side])


def _sighting(position: Position, piece: str) -> str:
    return f"{does(piece, 'is', 'are')} seen in {place_name(position.where(piece) or '')}."


def _why_not(position: Position, card: str) -> str:
    if card == GWAIHIR:
        return "Gwaihir is played as a battle begins."
    if position.head_start and card != PALANTIR:
        return "You have already played a card for this move."
    if card in WHOLE_TURN and position.compelled and position.mover == EVIL:
        return "The King is revealed, so this turn must be a move."
    if card in FIRST_STEP and not moves.first_steps(position, card):
        return "No first step would leave a move to make."
    if card == GANDALF_THE_WHITE and position.fielded(Who.GANDALF) not in position.fallen:
        return "Gandalf has not fallen."
    if card == GANDALF_THE_WHITE and not position.is_safe(GOOD, FANGORN):
        return "Fangorn must have room, and no enemy."
    if card == KING_REVEALED and position.fielded(Who.ARAGORN) in position.fallen:
        return "Aragorn has fallen."
    if card == RECALL and not position.is_safe(EVIL, MORDOR):
        return "Mordor must have room, and no enemy."
    return ""


def _targets(position: Position, card: str) -> tuple[str, ...] | None:
    if card == KING_REVEALED:
        held = (region for region in REGIONS if position.hidden(EVIL, region))
        return tuple(region for region in held if moves.steps(position, EVIL, region))
    if card in (PALANTIR, CREBAIN):
        held = (region for region in REGIONS if position.hidden(GOOD, region))
        return tuple(region for region in held if card == CREBAIN or region != SHIRE)
    if card == RECALL:
        return tuple(piece for piece, region in position.army(EVIL) if region != MORDOR)
    return None
