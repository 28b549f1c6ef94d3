"""For the rules reference: the characters, cards and regions, as their tooltips have them."""

from collections.abc import Iterator

from game.confrontation import cards
from game.confrontation.characters import CHARACTERS, DELUXE
from game.confrontation.regions import REGIONS, SIDES
from game.core.setup import Setup
from game.ui.confrontation import tips
from game.ui.reference.article import Article


def articles(setup: Setup) -> Iterator[Article]:
    for piece, character in CHARACTERS.items():
        face = "Deluxe" if any(piece in each for each in DELUXE.values()) else "Classic"
        texts = character.text, f"Strength {character.strength}."
        yield Article(character.title, texts, f"{face} characters")
    for section, decks in (("Cards", cards.DECKS), ("Special Cards", cards.SPECIAL_DECKS)):
        for side in SIDES:
            yield from (Article.of(tips.of_card(side, card), section) for card in decks[side])
    yield from (Article.of(tips.of_region(region), "Regions") for region in REGIONS)
