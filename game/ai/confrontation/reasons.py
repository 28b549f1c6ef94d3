"""One sentence on why a veteran chose as it did."""

from collections.abc import Mapping

from game.ai.confrontation.appraisal import find_bearer
from game.ai.confrontation.signs import AHEAD, ROW
from game.ai.confrontation.study import Study
from game.ai.confrontation.worlds import moved
from game.confrontation import cards, moves
from game.confrontation.cards import spoken
from game.confrontation.characters import Who, does, name, person
from game.confrontation.position import UNSEEN, Position
from game.confrontation.questions import CARD, DECLINE, FLEE, SWAP, TARGET, USE, Ask
from game.confrontation.regions import CARADHRAS, EVIL, FORWARD, GOOD, RIVAL, place_name
from game.core.decisions import Answer
from game.core.words import sentence

WORTH_SAYING = 0.25  # the chance that the Ring is in a region
SPECIALS = {
    cards.SHADOWFAX: "two steps at once are worth Shadowfax now",
    cards.GANDALF_THE_WHITE: "Gandalf’s return is worth more than any move",
    cards.KING_REVEALED: "forcing that piece to move spoils Sauron’s next turn",
    cards.PALANTIR: "your best move depends on whether the Ring is there",
    cards.RECALL: "that piece is of more use guarding Mordor",
    cards.DARK_OF_MORDOR: "two pieces moving at once are worth the card now",
    cards.CREBAIN: "the crebain may find the Ring, and your pieces keep their places",
}


def for_a_turn(study: Study, position: Position, answer: Answer) -> str:
    why = SPECIALS.get(answer.offer) or _for_a_move(study, position, answer.offer, answer.value)
    return f"{sentence(why)}."


def _for_a_move(study: Study, position: Position, piece: str, region: str) -> str:
    side, there, origin = study.side, place_name(region), position.where(piece)
    if moves.has_arrived(moved(position, piece, origin, region), side):
        return f"moving {name(piece)} to {there} wins the game"
    if position.pieces[RIVAL[side]][region]:
        ring = study.mean(lambda world: find_bearer(world)[1] == region)
        if ring > 0.99:
            return f"the Ring seems sure to be in {there}, and {name(piece)} can attack it"
        if ring >= WORTH_SAYING:
            return f"the Ring is in {there} about {ring:.0%} of the time, so attack"
        return f"against those who could be in {there}, an attack by {name(piece)} promises most"
    if side == GOOD:
        bearer, at = find_bearer(position)
        if person(piece) == position.bearer:
            return f"{there} is the best next step on {name(piece)}’s road to Mordor"
        if region == at:
            return f"{does(piece, 'joins')} {name(bearer)}, who is safer in company"
        if region in FORWARD[GOOD][at]:
            return f"in {there}, {does(piece, 'stands')} between {name(bearer)} and the enemy"
        return f"this brings {name(piece)} forward while {name(bearer)} waits for a better moment"
    if (piece, region) == (Who.BALROG, CARADHRAS):
        return "from Caradhras the Balrog guards the tunnel"
    if ROW[region] <= 1:
        return f"in {there}, {does(piece, 'adds')} to the threat against the Shire"
    if study.mean(lambda world: region in AHEAD[find_bearer(world)[1]]) > 0.5:
        return f"in {there}, {does(piece, 'closes')} in and can still head the Ring off"
    return f"moving {name(piece)} lets your other pieces keep their watch"


def for_a_mix(side: str, mix: Mapping[str, float], card: str) -> str:
    if mix[card] > 0.99:
        return f"{sentence(spoken(side, card))} does best against your rival’s best answer."
    return (
        f"No card is best every time, so vary them: {spoken(side, card)} is right in about "
        f"{max(1, round(100 * mix[card]))}% of battles like this."
    )


def in_a_fight(position: Position, side: str, kind: str, answer: Answer) -> str:
    return f"{sentence(_in_a_fight(position, side, kind, answer))}."


def _in_a_fight(position: Position, side: str, kind: str, answer: Answer) -> str:
    offer, value, battle = answer.offer, answer.value, position.battle
    if not battle:
        if offer == USE:
            return "the Balrog defeats that piece at no risk"
        return "that piece is likely to do its side more harm by going on"
    if offer == TARGET:
        return f"{'a hidden defender' if value == UNSEEN else name(value)} is the better target"
    fighter = battle.fighters[side]
    if offer == CARD and kind == Ask.MAGIC:
        return f"no other discard does more here than {spoken(side, value)}"
    if offer == CARD:
        shown = spoken(EVIL, battle.acting[EVIL]) if battle.acting[EVIL] else "a blank card"
        return f"against {shown}, {spoken(side, value)} gains the most for what it costs"
    if kind == Ask.SECOND_THOUGHTS:
        return f"the cards are likely to go {'better' if offer == USE else 'no better'} if changed"
    if offer in (FLEE, cards.GWAIHIR):
        return f"{does(fighter, 'is', 'are')} best off in {place_name(value)}"
    if offer == SWAP:
        return f"it is better that {name(value)} should fight this battle"
    if offer == DECLINE:
        return f"you stand to gain most if {does(fighter, 'fights')} it out"
    if fighter in (Who.SARUMAN, Who.ARAGORN_DELUXE):
        return "bare strength serves you better here than cards would"
    return "with Frodo beside him, Sam fights at strength 5"
