"""A veteran's choices before the first move. None is made the same way every time."""

from random import Random

from game.ai.advice import Advice
from game.ai.confrontation import worth
from game.confrontation import lineups
from game.confrontation.cards import SPECIAL_DECKS
from game.confrontation.characters import DELUXE, OTHER_FACE, Who, person
from game.confrontation.mustering import HELD
from game.confrontation.questions import ARRANGE, CHOOSE
from game.confrontation.regions import MORDOR, REGIONS, SHIRE
from game.confrontation.view import View
from game.core.decisions import Answer

WHIM = 0.15
LINEUPS = 4  # it takes the soundest of so many
SECOND_LIFE = 0.5  # what the Deluxe Frodo's heir adds to his worth


def faces(side: str, rng: Random) -> Advice:
    def edge(face: str) -> float:
        extra = SECOND_LIFE * (face == Who.FRODO_DELUXE)
        return worth.PIECES[face] + extra - worth.PIECES[OTHER_FACE[face]]

    chosen = [face for face in DELUXE[side] if edge(face) > rng.gauss(0, WHIM)]
    return Advice(Answer(CHOOSE, chosen), "This takes the stronger face of most tiles.")


def specials(view: View, side: str, rng: Random) -> Advice:
    if view.terms.handicap:
        return Advice(Answer(CHOOSE, []), "Every card that you give can only help your rival.")
    ranked = sorted(SPECIAL_DECKS[side], key=lambda c: -worth.SPECIALS[c] + rng.uniform(0, WHIM))
    return Advice(
        Answer(CHOOSE, ranked[:HELD]), "These two are among the likeliest to turn a game."
    )


def lineup(view: View, side: str, rng: Random) -> Advice:
    tried = [lineups.suggested(side, view.state.company[side], rng) for _ in range(LINEUPS)]
    reason = "This keeps back the pieces that matter late, and is too varied to be guessed."
    return Advice(Answer(ARRANGE, max(tried, key=_soundness)), reason)


def _soundness(places: dict[str, str]) -> int:
    """A lone Frodo can be swooped on at once, and the Warg is the last guard against him."""
    return sum(
        (person(piece) == Who.FRODO and region == SHIRE)
        or (piece == Who.WARG and region == MORDOR)
        or (piece == Who.BALROG and REGIONS[region].row == 4)
        for piece, region in places.items()
    )
