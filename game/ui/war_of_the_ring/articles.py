"""For the rules reference: the characters, cards, items and places, as their tooltips have them."""

from collections.abc import Iterator

from game.core.words import sentence
from game.ui.reference.article import Article
from game.ui.war_of_the_ring import tips
from game.war_of_the_ring import items, recap
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.setup import WarOfTheRing
from game.war_of_the_ring.state import World


def articles(setup: WarOfTheRing) -> Iterator[Article]:
    realm = Realm(setup.lore, World())
    yield Article.of(tips.WHOSE, "Rules")
    for who in setup.lore.characters:
        figure = recap.figure(setup.lore, who)
        yield Article(figure.name, figure.lines, "Characters")
    for card in realm.ours.events:
        yield Article(realm.card_title(card), (realm.card_text(card), tips.OURS), "Cards")
    for key, item in realm.ours.items.items():
        yield Article(sentence(item.name), (items.describe(realm, key),), "Items")
    for kind, text in tips.KINDS.items():
        yield Article(kind.title(), (text,), "Places")
