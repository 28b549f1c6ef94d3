"""The rules in our own words, in the order in which to learn them."""

from collections.abc import Iterator

from game.confrontation.terms import Terms
from game.core.setup import Topic

CREDIT = (
    "An unofficial implementation of Reiner Knizia’s design. The art and the wording are our own."
)


def topics(terms: Terms) -> Iterator[Topic]:
    yield Topic(
        "Hidden pieces",
        "Each side has nine pieces, and sees only the backs of its rival’s. Four start at home, "
        "and one in each of the five nearest regions. Pieces that share a region are shuffled.",
    )
    yield Topic(
        "Moving",
        "Sauron begins. Move one piece one region towards your rival’s home; you cannot pass. A "
        "side may have one piece in a mountain region, four in the Shire or Mordor, and two "
        "anywhere else. The Fellowship may also follow the Anduin from Mirkwood to Fangorn to "
        "Rohan, and take the tunnel from Eregion to Fangorn.",
    )
    yield Topic(
        "Battles",
        "Entering an enemy’s region attacks one defender, drawn by lot unless you name one that "
        "is face up. Both are shown, and their abilities act, the Fellowship’s first. If that "
        "settles nothing, each side adds a card to its strength. The lower total falls, and a tie "
        "takes both. An attacker who is still there fights the next defender.",
    )
    yield Topic(
        "Cards",
        "Both are chosen unseen. Text cards add no strength and act first, Sauron’s before the "
        "Fellowship’s. Spent cards stay in view, and come back when all nine have been played.",
    )
    yield Topic(
        "Retreats",
        "A retreat is one step to a region with room and no enemy. It never goes from one "
        "mountain to another, or through the tunnel. With no such region, the battle goes on.",
    )
    yield Topic(
        "Winning",
        "The Fellowship wins when the Ringbearer enters Mordor, whoever is there. Sauron wins "
        "when the Ringbearer falls, or with three pieces in the Shire. A side with no move loses.",
    )
    if terms.special_cards or terms.handicap:
        yield Topic(
            "Special Cards",
            "They are held face up, apart from the combat cards. Each says when it is played, "
            "works once, and needs all of its effect to be possible.",
        )
    if terms.match:
        scorers = "Each player scores" if terms.both_score else "The winner of each game scores"
        yield Topic(
            "The match",
            f"Two games are played, with the sides swapped. {scorers} a point for each of their "
            "pieces left on the map, and the higher total wins.",
        )
    yield Topic("Credit", CREDIT)
