"""Games to sit down to, and a person who gives any answer at their table."""

from random import Random

from game import catalogue
from game.core.decisions import Answer, Option
from game.core.events import Event
from game.core.match import Match
from game.core.offers import Allotment, Arrangement, Selection
from game.ui.front.stills import pose
from game.ui.war_of_the_ring import pieces
from game.war_of_the_ring import fold
from game.war_of_the_ring.blows import Pairing
from game.war_of_the_ring.cards import TEXTS
from game.war_of_the_ring.game import WarGame
from game.war_of_the_ring.marches import March
from game.war_of_the_ring.questions import Ask, Verb, verb_of
from game.war_of_the_ring.state import World
from tests.ui.driver import Driver
from tests.war_of_the_ring.table import Table, setup


def new(variant="hunt", seed=1, seats=None):
    return catalogue.new_match(setup(variant), seed, seats)


def staged(*position, answers=(), seats=None, **details):
    """A position of the rules' tests, with a log that leads to it."""
    game = Table(*position, **details).game
    world, log = game.mark.checkpoint, []
    for part in (fold.OPEN, "good", "evil"):
        changes = {part: fold.difference(getattr(World(), part), getattr(world, part))}
        seen_by = None if part == fold.OPEN else (part,)
        log.append(
            Event(world.turn, world.phase, "noted", {fold.CHANGES: changes}, seen_by=seen_by)
        )
    match = Match(WarGame(game.scenario, world, log), seats)
    for answer in answers:
        match.answer(Answer(*answer.split()) if answer else match.decision.suggestion)
    return match


def seated(app, match):
    pose(app, match, ppi=8)
    return Driver(app)


def sample(match, rng):
    """At random, but for handing on the Ring, which would soon end every game."""
    while (answer := match.decision.sample(rng)).offer == "give:ring":
        continue
    return answer


def until(match, is_there, seed=1):
    rng = Random(seed)
    while not is_there(match):
        match.answer(sample(match, rng))
    return match


def give(user, answer):
    """By the mouse. A form that has many parts is accepted as it stands."""
    scene = user.app.scene
    match, orders = scene.match, scene.orders
    before, offer, value = len(match.answers), match.decision[answer.offer], answer.value

    expected = match.decision.check(answer)

    def click(label):
        for notches in (20, *[-1] * 12):
            if label not in user.app.labels() or user.app.find(label).height < 20:
                user.scroll("Forces", notches)
        user.click(label)

    if orders.is_a_turn:
        _take_up(user, click, orders, offer)
    if orders.decision.kind == Ask.DISCARD:
        click(f"Card: {TEXTS[value][0]}")
        click("Discard it")
    elif isinstance(offer, Option):
        if not orders.is_a_turn or offer.id in TEXTS:
            click("Play it" if orders.is_a_turn else offer.label)
    elif isinstance(offer, Selection):
        for who in sorted(set(value) ^ set(orders.step.chosen)):
            click(f"Choose {orders.realm.person(who).title}")
        click(offer.label if value else "Nobody")
    elif isinstance(offer, Arrangement | Allotment | Pairing):
        click(offer.label)
    elif isinstance(offer, March):
        click(_name(orders, next(iter(orders.step.lights()))))
    elif value in orders.step.lights():
        click(_name(orders, value))
    else:
        click(f"Choose {_name(orders, value)}")
    assert match.answers[before:], (answer, user.app.texts())
    assert match.answers[before].offer == answer.offer
    assert isinstance(value, dict) or match.answers[before] == expected


def _name(orders, key):
    realm = orders.realm
    named = realm.atlas.places.get(key) or realm.lore.characters.get(key)
    return named.title if named else realm.atlas.regions.get(key, f"Party {key}")


def _take_up(user, click, orders, offer):
    realm, verb = orders.realm, verb_of(offer.id)
    if orders.step:
        click("Put back")
    if verb == Verb.END:
        click("End the turn")
        if "End it anyway" in user.app.labels():
            click("End it anyway")
    elif verb in TEXTS:
        click(f"Card: {TEXTS[verb][0]}")
        if not orders.step:
            click(offer.label)
    elif verb == Verb.MARCH:
        host = pieces.Piece(pieces.HOST, offer.subject, orders.side, offer.subject)
        click(f"{host.title(realm)} on the map")
    else:
        holder = realm.band.items.get(offer.subject, realm.band.bearer)
        if subject := realm.party_of(holder) if verb == Verb.GIVE else offer.subject:
            click(_name(orders, subject))
        if verb != Verb.GO:
            click(offer.label)
