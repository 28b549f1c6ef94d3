"""What is said about whatever the mouse rests on."""

from collections.abc import Sequence

from game.confrontation import cards
from game.confrontation.characters import CHARACTERS, person
from game.confrontation.position import Position, Until
from game.confrontation.regions import ANDUIN, MOUNTAINS, REGIONS, TUNNEL, place_name
from game.core.words import counted, sentence
from game.ui.confrontation import labels, odds
from game.ui.confrontation.landscape import region_title
from game.ui.kit.tooltips import Tip

SEEN = {
    Until.BATTLE: "Face up: both players can see this piece.",
    Until.TURN: "Face up until the end of this turn.",
    Until.DEFEAT: "Face up for the rest of the game.",
}


def of_character(position: Position, piece: str) -> Tip:
    character, lines = CHARACTERS[piece], []
    if person(piece) == position.bearer:
        lines.append("He bears the Ring.")
    if piece in position.fallen:
        lines.append("Defeated.")
    elif piece in position.face_up:
        lines.append(SEEN[Until(position.face_up[piece])])
    return Tip(f"{character.title} · Strength {character.strength}", character.text, lines)


def of_hidden(suspects: frozenset[str]) -> Tip:
    """A character is named by its face only if either face could be there."""
    twins = {
        piece
        for piece in suspects
        for other in suspects - {piece}
        if person(other) == person(piece)
    }
    lines = [
        (labels.of_face(p) if p in twins else labels.of_piece(p), str(CHARACTERS[p].strength))
        for p in sorted(suspects, key=lambda piece: (-CHARACTERS[piece].strength, piece))
    ]
    body = "From what has been seen, it could be:" if lines[1:] else "It can only be:"
    return Tip("A hidden piece", body if lines else "", lines)


def of_region(region: str) -> Tip:
    lines = []
    if REGIONS[region].row == MOUNTAINS:
        lines.append("No step leads from one mountain region to another.")
    if region in ANDUIN:
        lines.append(f"The Fellowship may follow the Anduin to {place_name(ANDUIN[region])}.")
    if region in TUNNEL:
        lines.append(f"The Fellowship may take the tunnel to {place_name(TUNNEL[region])}.")
    limit = f"It holds {counted(REGIONS[region].limit, 'piece')} of each side."
    return Tip(region_title(region), limit, lines)


def of_card(side: str, card: str, lines: Sequence[str | tuple[str, str]] = ()) -> Tip:
    about = cards.SPECIALS.get(card) or cards.describe(side, card)
    return Tip(sentence(f"the {card}" if card.isdigit() else about.title), about.text, lines)


def against(rival: str, fortunes: dict[str, odds.Fortune]) -> list[tuple[str, str]]:
    return [
        (f"Against {cards.spoken(rival, card) if card else 'a void card'}", odds.WORDS[fortune])
        for card, fortune in fortunes.items()
    ]
