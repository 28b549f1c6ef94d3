"""A game of The Confrontation from any position, played in the words of the rules."""

from game import catalogue
from game.confrontation.characters import CLASSIC, OTHER_FACE, SIDE_OF
from game.confrontation.game import ConfrontationGame
from game.confrontation.position import Phase, Position
from game.confrontation.questions import CARD, DECLINE, FLEE, USE, Ask
from game.confrontation.regions import EVIL, GOOD, REGIONS, SIDES
from game.core.decisions import Answer
from game.core.dice import Dice

GAME = "the-confrontation"


def setup(variant=None, *options):
    return catalogue.scenario(GAME, variant).with_options(options)


def position(places, mover=GOOD, draws=(), **fields):
    """`places` gives each region its pieces. The rest of both companies have fallen, except that
    a side that is not given Frodo, or a piece to move later, still has one at home."""
    region_of = {piece: region for region, held in places.items() for piece in held.split()}
    for bystander, home in (("frodo", "shire"), ("black-rider", "mordor")):
        if not {bystander, OTHER_FACE[bystander]} & {*region_of, *fields.get("fallen", ())}:
            region_of[bystander] = home
    named = {*region_of, *fields.pop("fallen", ())}
    company = {
        side: tuple(sorted(OTHER_FACE[p] if OTHER_FACE[p] in named else p for p in CLASSIC[side]))
        for side in SIDES
    }
    everyone = sorted(company[GOOD] + company[EVIL])
    pieces = {
        side: {
            region: tuple(p for p in company[side] if region_of.get(p) == region)
            for region in REGIONS
        }
        for side in SIDES
    }
    for key in ("discards", "specials"):
        given = fields.get(key, {})
        fields[key] = {side: tuple(given.get(side, "").split()) for side in SIDES}
    usual = {"announced": tuple(everyone), "game": 1, "turn": 1, "last_asked": mover}
    return Position(
        pieces=pieces,
        company=company,
        knows=SIDES,
        fallen=tuple(p for p in everyone if p not in region_of),
        mover=mover,
        phase=Phase.MOVE,
        dice=Dice(seed=1, script=tuple(draws)),
        **usual | fields,
    )


class Table:
    """A defender is drawn by the next of `draws`: 1 is the first in alphabetical order."""

    def __init__(self, places, mover=GOOD, options=(), **fields):
        self.game = ConfrontationGame(setup(None, *options), position(places, mover, **fields))
        self._fallen_before = self.state.fallen

    @property
    def state(self):
        return self.game.state

    @property
    def asked(self):
        """The side and the kind of question."""
        decision = self.game.decision
        return decision and (self.state.side_of(decision.seat), decision.kind)

    @property
    def fell(self):
        return set(self.state.fallen) - set(self._fallen_before)

    @property
    def winner(self):
        return self.game.result and self.game.result.winner

    @property
    def totals(self):
        last = [event["totals"] for event in self.game.events if event.get("totals")][-1]
        return last[GOOD], last[EVIL]

    @property
    def told(self):
        return " ".join(event.text for event in self.game.view().log if event.text)

    def where(self, piece):
        return self.state.where(piece)

    def choices(self, offer):
        offers = {each.id: each for each in self.game.decision.offers}
        return set(getattr(offers.get(offer), "among", ()))

    def answer(self, offer, value=None):
        self.game.answer(Answer(offer, value))
        return self

    def move(self, piece, region):
        assert self.asked == (SIDE_OF[piece], Ask.MOVE)
        return self.answer(piece, region)

    def cards(self, good, evil):
        for _ in SIDES:
            side, kind = self.asked
            if kind not in (Ask.SECRET_CARD, Ask.OPEN_CARD):
                break
            self.answer(CARD, good if side == GOOD else evil)
        return self

    def card(self, card):
        return self.answer(CARD, card)

    def flee(self, region):
        return self.answer(FLEE, region)

    def use(self):
        return self.answer(USE)

    def decline(self):
        return self.answer(DECLINE)
