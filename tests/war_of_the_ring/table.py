"""War of the Ring from any position, with scripted dice.

It uses the first sample of the board, so that tuning the shipped one changes no worked example.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path

from game import catalogue
from game.core.decisions import Answer
from game.core.dice import Dice
from game.war_of_the_ring import parties
from game.war_of_the_ring.game import WarGame
from game.war_of_the_ring.names import EVIL, GOOD
from game.war_of_the_ring.questions import CHOOSE, DECLINE, Ask, Verb
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.state import Party, Phase, World

GAME = "war-of-the-ring"
BOARD = Path(__file__).parents[1] / "samples" / "war-of-the-ring-board-1.yaml"
THE_NINE = "frodo sam merry pippin aragorn boromir legolas gimli gandalf"
THREE = "nazgul-3 nazgul-4 nazgul-5"


@cache
def setup(variant="hunt", *options):
    return catalogue.scenario(BOARD, variant).with_options(options)


class Table:
    """`company` gives each party its place and members, as "A": "bree frodo sam". One whose key
    ends in "!" is spotted. Frodo has the Ring, and waits in Rivendell unless he is placed."""

    def __init__(
        self,
        company=None,
        figures=None,
        *,
        variant="hunt",
        options=(),
        phase=Phase.FELLOWSHIP,
        turn=5,
        dice=(),
        good=None,
        evil=None,
        items=None,
        hands=("", ""),
        lairs=None,
        bearer="frodo",
        wounds=None,
        **in_the_open,
    ):
        scenario, world = setup(variant, *options), World(turn=turn, phase=phase)
        for key, words in (company or {}).items():
            place, *members = words.split()
            world.good.parties[key.strip("!")] = Party(place, (*members,), key.endswith("!"))
        now, r = world.open, Referee(scenario.lore, world, [])
        now.figures = {w: place for place, who in (figures or {}).items() for w in who.split()}
        now.good_hosts, now.evil_hosts, now.points = dict(good or {}), dict(evil or {}), 9
        now.walls = {each: r.atlas.places[each].walls for each in r.atlas.citadels}
        vars(now).update(in_the_open)
        if not (now.carrier or now.has_returned):
            world.good.bearer = bearer
            if not (r.party_of(bearer) or bearer in now.held):
                world.good.parties["D"] = Party("rivendell", (bearer,))
        holders = {item: about.holder for item, about in r.ours.items.items()} | (items or {})
        world.good.items = {item: who for item, who in holders.items() if r.party_of(who)}
        world.good.hand, world.evil.hand = (tuple(hand.split()) for hand in hands)
        world.evil.lairs = dict(lairs or {})
        for who, number in (wounds or {}).items():
            (world.good.wounds if r.party_of(who) else now.wounds)[who] = number
        parties.report(r)
        world.dice = Dice(1, script=tuple(dice))
        self.game = WarGame(scenario, world)

    @classmethod
    def of(cls, game):
        table = cls.__new__(cls)
        table.game = game
        return table

    @property
    def realm(self):
        return Realm(self.game.scenario.lore, self.game.state)

    @property
    def open(self):
        return self.game.state.open

    @property
    def band(self):
        return self.game.state.good

    @property
    def asked(self):
        return self.game.decision and (self.game.decision.seat, self.game.decision.kind)

    @property
    def result(self):
        return self.game.result and (self.game.result.winner, self.game.result.reason)

    def told(self, seat=None):
        return " ".join(event.text for event in self.game.view(seat).log if event.text)

    def events(self, kind):
        return [event for event in self.game.events if event.kind == kind]

    def where(self, who):
        key = self.realm.party_of(who)
        return self.band.parties[key].place if key else self.open.figures.get(who)

    def wounds(self, *people):
        return [self.realm.wounds(who) for who in people]

    def choices(self, offer):
        offers = {each.id: each for each in self.game.decision.offers}
        return set(getattr(offers.get(offer), "among", ()))

    def rolling(self, *dice):
        """The next dice. They are put in the checkpoint, so only between two actions."""
        mark = self.game.mark
        assert not mark.answers
        mark.checkpoint.dice = replace(mark.checkpoint.dice, script=dice)
        self.game.state.dice = mark.checkpoint.dice
        return self

    def do(self, offer, value=None):
        self.game.answer(Answer(offer, value))
        return self

    def go(self, who, place):
        return self.do(f"go:{who}", place)

    def choose(self, value):
        return self.do(CHOOSE, value)

    def decline(self):
        return self.do(DECLINE)

    def agree(self):
        self.game.answer(self.game.decision.suggestion)
        return self

    def pair(self, **duels):
        return self.do(Verb.PAIR, {f.replace("_", "-"): d.split() for f, d in duels.items()})

    def march(self, origin, to, *escorts, **troops):
        troops = troops or self.game.decision[f"march:{origin}"].troops
        return self.do(f"march:{origin}", {"to": to, "troops": troops, "with": [*escorts]})

    def end(self):
        """The side's turn, and on to the next orders."""
        self.do(Verb.END)
        while self.asked and self.asked[1] == Ask.DISCARD:
            self.agree()
        return self

    def next_turn(self):
        for side in (GOOD, EVIL):
            if self.asked == (side, Ask.ORDERS):
                self.end()
        return self


def duel(hero, foe, *dice, place="bree", **rest):
    """A party attacks, and the first round is about to be fought."""
    t = Table({"A": f"{place} {hero}"}, {place: foe}, dice=dice, **rest)
    t.do("fight:A", foe.split()[0])
    return t.choose([]) if t.asked == (EVIL, Ask.REFUSE) else t


def battle(attacker, place, good, evil, company=None, figures="", dice=(), **rest):
    phase = Phase.DARK if attacker == EVIL else Phase.FELLOWSHIP
    t = Table(
        {"A!": f"{place} {company}"} if company else {},
        {place: figures},
        variant="war",
        phase=phase,
        good={place: good},
        evil={place: evil},
        dice=dice,
        **rest,
    )
    return t.do(Verb.ATTACK, place)
