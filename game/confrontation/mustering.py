"""Before the first move: the characters, the Special Cards and the secret set-up.

The questions come in the order that passes the mouse least often.
"""

from random import Random

from game.confrontation import lineups
from game.confrontation.cards import SPECIAL_DECKS, SPECIALS
from game.confrontation.characters import CLASSIC, DELUXE, OTHER_FACE, name
from game.confrontation.position import Phase
from game.confrontation.questions import ARRANGE, CHOOSE, Ask
from game.confrontation.referee import Referee
from game.confrontation.regions import (
    EVIL,
    GOOD,
    HOME,
    RIVAL,
    SIDE_NAMES,
    SIDES,
    STARTING_PLACES,
    place_name,
)
from game.core.decisions import Steps
from game.core.offers import Arrangement, Selection
from game.core.words import listed

HELD = 2  # Special Cards
LAYOUT = "Four pieces start at home, and one in each of the five nearest regions."


def begin(referee: Referee) -> None:
    terms, game = referee.terms, referee.position.game + 1
    referee.enter(Phase.OPENING)
    text = "The players change sides for the second game." if game == 2 else ""
    referee.tell("begun", text, game=game)
    if terms.cast != "draft":
        for side in SIDES:
            company = (CLASSIC if terms.cast == "classic" else DELUXE)[side]
            referee.tell("announced", side=side, company=list(company))
    referee.enter(Phase.SPECIALS)


def deal_specials(referee: Referee) -> Steps[None]:
    terms, position = referee.terms, referee.position
    waiting = [side for side in SIDES if side not in position.ready]
    if not (waiting and (terms.special_cards or terms.handicap)):
        is_announced = terms.cast == "draft" and not terms.secret_draft
        referee.enter(Phase.DRAFT if is_announced else Phase.DEPLOY)
        return
    side = waiting[0]
    least, most = (0, 4) if terms.handicap else (HELD, HELD)
    deck, label = SPECIAL_DECKS[side], "Give these" if terms.handicap else "Take these"
    offer = Selection(id=CHOOSE, label=label, candidates=deck, least=least, most=most)
    answer = yield from referee.ask(
        RIVAL[side] if terms.handicap else side,
        Ask.SPECIALS,
        f"Give {SIDE_NAMES[side]} any Special Cards"
        if terms.handicap
        else "Take two Special Cards",
        [offer],
        detail="Each can be played once, and both players see them.",
        suggestion=offer.answer(list(deck[:HELD])),
    )
    held = listed(SPECIALS[card].title for card in answer.value) or "no Special Cards"
    referee.tell("dealt", f"{SIDE_NAMES[side]} holds {held}.", side=side, cards=answer.value)


def draft(referee: Referee) -> Steps[None]:
    """Each side chooses unseen, and then both choices are announced."""
    position = referee.position
    if waiting := [side for side in (EVIL, GOOD) if side not in position.ready]:
        yield from _choose_faces(referee, waiting[0])
        referee.tell("drafted", f"{SIDE_NAMES[waiting[0]]} has chosen.", side=waiting[0])
        return
    for side in SIDES:
        company = position.company[side]
        text = f"{SIDE_NAMES[side]} fields {_faces(side, company)}."
        referee.tell("announced", text, side=side, company=list(company))
    referee.enter(Phase.DEPLOY)


def deploy(referee: Referee) -> Steps[None]:
    position = referee.position
    if not (waiting := [side for side in SIDES if side not in position.ready]):
        referee.hand_over(EVIL)
        return
    side = waiting[0]
    if not (company := position.company[side]):
        yield from _choose_faces(referee, side)
        referee.tell("kept", f"{SIDE_NAMES[side]} has chosen, and does not say whom.", side=side)
        return
    offer = Arrangement(
        id=ARRANGE, label="Ready", pieces=company, places=STARTING_PLACES[side], rule=LAYOUT
    )
    answer = yield from referee.ask(
        side,
        Ask.DEPLOY,
        "Set up your pieces in secret",
        [offer],
        detail=f"Four start in {place_name(HOME[side])}, and one in each of the nearest regions.",
        suggestion=offer.answer(lineups.suggested(side, company, _whim(referee, side))),
    )
    stations = (
        f"{listed(name(p) for p in company if answer.value[p] == region)} in {place_name(region)}"
        for region in dict.fromkeys(STARTING_PLACES[side])
    )
    text = f"{SIDE_NAMES[side]} sets up: {'; '.join(stations)}."
    referee.confide("arranged", side, text, places=answer.value)
    referee.tell("deployed", f"{SIDE_NAMES[side]} sets up in secret.", side=side)


def _choose_faces(referee: Referee, side: str) -> Steps[None]:
    offer = Selection(id=CHOOSE, label="Field these", candidates=DELUXE[side], least=0, most=9)
    is_secret = referee.terms.secret_draft
    answer = yield from referee.ask(
        side,
        Ask.DRAFT,
        "Choose a face for each tile",
        [offer],
        detail="Your choice stays secret." if is_secret else "Both choices are then announced.",
        suggestion=offer.answer(offer.check(offer.sample(_whim(referee, side)))),
    )
    company = [face if face in answer.value else OTHER_FACE[face] for face in DELUXE[side]]
    text = f"{SIDE_NAMES[side]} chooses {_faces(side, company)}."
    referee.confide("picked", side, text, company=company)


def _faces(side: str, company: tuple[str, ...] | list[str]) -> str:
    deluxe = [name(face) for face in DELUXE[side] if face in company]
    return f"these Deluxe faces: {listed(deluxe)}" if deluxe else "all nine Classic faces"


def _whim(referee: Referee, side: str) -> Random:
    """Chance for a suggestion, which must be the same when a save is opened."""
    position = referee.position
    return Random(f"{position.dice.seed}:{position.game}:{position.phase}:{side}")
