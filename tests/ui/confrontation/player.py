"""Games to sit down to, and a person who gives any answer at their table."""

from random import Random

from game import catalogue
from game.confrontation.cards import SPECIALS
from game.confrontation.characters import CHARACTERS, CLASSIC, OTHER_FACE
from game.confrontation.questions import ARRANGE, CARD, Ask
from game.confrontation.regions import EVIL, GOOD, STARTING_PLACES
from game.core.decisions import Answer, Option
from game.core.match import Seat
from game.ui.confrontation import labels
from game.ui.confrontation.aiming import AT_PIECES
from game.ui.confrontation.landscape import region_title
from tests.confrontation.table import setup
from tests.ui.cards_table import come_to_the_table

COMPUTER_EVIL = {EVIL: Seat("novice")}
LINEUPS = {  # four at home, two in the next row and three in front, each from the top of the map
    GOOD: "boromir gandalf legolas pippin sam merry frodo aragorn gimli",
    EVIL: "black-rider flying-nazgul orcs saruman shelob cave-troll witch-king balrog warg",
}


def new(variant=None, *options, seed=1, seats=None):
    return catalogue.new_match(setup(variant, *options), seed, seats)


def deployed(*swap, seed=1, seats=None):
    """A Classic game before its first move, with two pieces in each other's places if given."""
    match, other = new(seed=seed, seats=seats), dict(zip(swap, reversed(swap), strict=True))
    for side, lineup in LINEUPS.items():
        pieces = [other.get(piece, piece) for piece in lineup.split()]
        match.answer(Answer(ARRANGE, dict(zip(pieces, STARTING_PLACES[side], strict=True))))
    return match


def played(match, *answers):
    for answer in answers:
        match.answer(Answer(*answer.split()))
    return match


def until(match, is_there, seed=1):
    rng = Random(seed)
    while not is_there(match):
        match.answer(match.decision.sample(rng))
    return match


def controls_for(orders, answer):
    """The labels to click, in order."""
    decision, offer, value = orders.decision, orders.decision[answer.offer], answer.value
    if decision.kind == Ask.DEPLOY:
        assert value == orders.places
        return [offer.label]
    if decision.kind == Ask.DRAFT:
        tiles = (OTHER_FACE[t] if OTHER_FACE[t] in value else t for t in CLASSIC[orders.side])
        return [*map(labels.of_face, tiles), offer.label]
    if decision.kind == Ask.SPECIALS:
        changes = [c for c in orders.chosen if c not in value]
        changes += [c for c in value if c not in orders.chosen]
        return [*(SPECIALS[card].title for card in changes), offer.label]
    if offer.id == CARD:
        return [labels.of_card(orders.side, value)] * 2
    if isinstance(offer, Option):
        return [offer.label] * (2 if offer.id in SPECIALS else 1)
    first = [labels.of_piece(offer.id)] if offer.id in CHARACTERS else []
    first += [offer.label] if offer.id in SPECIALS else []
    if offer.id in AT_PIECES:
        battle = orders.position.battle
        return [*first, labels.of_piece(value, battle and battle.region)]
    return [*first, region_title(value)]


def give(user, answer, press=None, table=None):
    table = table or user.app.scene
    match = table.match
    before, expected = len(match.answers), match.decision.check(answer)
    for label in controls_for(table.orders, answer):
        (press or user.click)(label)
    assert match.answers[before:][:1] == [expected], user.app.texts()


def make(user, *answers):
    """Give each answer when its turn comes. Returns how many curtains that took."""
    curtains = 0
    for answer in answers:
        curtains += come_to_the_table(user)
        give(user, Answer(*answer.split()))
    return curtains
