"""Each kind of game, begun at the menu and played by the keys alone or by the mouse alone."""

from itertools import count, islice
from random import Random

import pytest

from game import catalogue
from game.ai.players import make_player
from game.core.cards import card_name, plural, rank_of
from game.core.decisions import Option
from game.quest.caradhras.game import BURY, LAY, STEP
from game.ui.caradhras.table import ENDS
from game.ui.front.result import ResultScene
from game.ui.replay.scene import ReplayScene
from tests.campaign.staging import ARAGORN, GIMLI, SAM, at, fallen, fought, hero
from tests.ui.alone.generals import Aimer, Arranger
from tests.ui.alone.users import Typist
from tests.ui.cards_table import come_to_the_table, watch
from tests.ui.confrontation import player as confrontation
from tests.ui.front.test_campaign import saved, take_up
from tests.ui.war_of_the_ring import player as war

WHOLE = pytest.param(None, marks=pytest.mark.long, id="whole")


class Whimsical:
    """A novice, who answers one question in four at random."""

    def __init__(self):
        self._rng, self._novice = Random(1), make_player("novice", 1, "both")

    def answer(self, view, decision):
        if self._rng.random() < 0.25:
            return decision.sample(self._rng)
        return self._novice.answer(view, decision)


def begin(user, *labels):
    for label in labels:
        user.click(label)
    user.click(next(each for each in user.app.labels() if each.startswith("Begin the")))
    return user.app.scene.match


def fight(user, match, most):
    person = (Aimer if isinstance(user, Typist) else Arranger)(user)
    fumbled = person.play(Whimsical(), most or 5000)
    assert len(fumbled) <= len(match.answers) / 10, fumbled
    assert most or isinstance(user.app.scene, ResultScene)
    assert {"placed", "moved"} <= {event.kind for event in match.game.events}


def play(user, match, give, most, choose=lambda match, rng: match.decision.sample(rng)):
    rng, departures = Random(2), 0
    for _ in islice(count(), most):
        while come_to_the_table(user):
            continue
        if not match.decision:
            break
        answer = choose(match, rng)
        departures += answer != match.decision.suggestion
        give(user, answer)
    assert departures and (most or isinstance(watch(user).app.scene, ResultScene))


@pytest.mark.parametrize("most", [6, WHOLE])
def test_weathertop(either, most):
    fight(either, begin(either, "Weathertop"), most)


@pytest.mark.long
@pytest.mark.parametrize("game_id", catalogue.battle_ids())
def test_the_opening_of_every_battle(either, game_id):
    either.app.scene.select(game_id)
    either.app.step()
    fight(either, begin(either), 60)


@pytest.mark.long
def test_a_skirmish_with_a_company_that_was_never_named(either):
    for label in "Skirmish", "First company: New", "Warrior of Minas Tirith", "Squad 1: more":
        either.click(label)
    match = begin(either, "Done", "Goblin-town")
    assert sum(each.force == "good" for each in match.game.scenario.roster.values()) == 2
    fight(either, match, 40)


def give_at_caradhras(user, answer):
    scene = user.app.scene
    match, cards = scene.match, scene.match.game.state.cards
    decision, before = match.decision, len(match.answers)
    if decision.kind == LAY:
        labels = [f"Saruman’s {plural(rank_of(answer.value))}", "Lay it face down"]
    elif isinstance(decision[answer.offer], Option):
        labels = [decision[answer.offer].label]
    else:
        labels = [ENDS.get(answer.value) or card_name(cards[answer.value])]
    if decision.kind == STEP and scene.orders.selected != [answer.offer]:
        labels.insert(0, f"Select {scene.orders.view.member(answer.offer).name}")
    for label in labels:
        user.click(label)
    given = match.answers[before]
    assert given == answer if decision.kind in (STEP, BURY) else given.offer == answer.offer


@pytest.mark.parametrize("most", [3, WHOLE])
def test_caradhras(either, most):
    play(either, begin(either, "The Pass of Caradhras"), give_at_caradhras, most)


def test_an_arrow_brings_the_ring_to_the_suggested_card(typist):
    match = begin(typist, "The Pass of Caradhras")
    come_to_the_table(typist)
    card = match.decision.suggestion.value
    typist.keys("Up", "Enter", "Space")
    assert rank_of(match.answers[0].value) == rank_of(card)


def give_on_the_stairs(user, answer):
    match = user.app.scene.match
    before = len(match.answers)
    for label in [card_name(answer.value)] * 2 if answer.value else ["Discard hand"]:
        user.click(label)
    assert match.answers[before] == answer


@pytest.mark.parametrize("most", [3, WHOLE])
def test_treachery(either, most):
    play(either, begin(either, "Sméagol’s Treachery"), give_on_the_stairs, most)


def give_in_the_confrontation(user, answer):
    """A set-up is the suggestion with two pieces swapped, and a card is played by its button."""
    orders = user.app.scene.orders
    if answer.offer == confrontation.ARRANGE:
        for piece in list(orders.places)[::8]:
            user.click(confrontation.labels.of_piece(piece))
        answer = orders.decision[answer.offer].answer(orders.places)

    def press(label):
        is_again = answer.offer == confrontation.CARD and orders.picked
        user.click(orders.buttons()[-1].label if is_again else label)

    confrontation.give(user, answer, press)


@pytest.mark.parametrize("most", [5, WHOLE])
def test_the_confrontation(either, most):
    match = begin(either, "The Confrontation")
    play(either, match, give_in_the_confrontation, most)


@pytest.mark.parametrize("most", [3, WHOLE])
def test_war_of_the_ring(either, most):
    play(either, begin(either, "War of the Ring"), war.give, most, war.sample)


def test_the_camp(either, home):
    heroes = fallen(SAM, might=1), hero(ARAGORN, wounds=1, might=0, will=0), hero(GIMLI)
    campaign = fought(at(10, dice=[1, 2], seed=1), "evil", *heroes, dealt={GIMLI: 3})
    take_up(either, home / "campaigns", campaign)
    for label in "Roll the die", "Spend 1 Might: live", "Aragorn", "Agree", "Nobody", "Keep it":
        either.click(label)
    either.click("+1 Will")
    assert saved(home / "campaigns").state.heroes[ARAGORN].will == 1


def test_a_game_is_saved_under_the_name_offered_and_replayed(either):
    begin(either, "The Confrontation")
    come_to_the_table(either)
    for label in "Game menu", "Save as", "Save":
        either.click(label)
    assert either.sees("Saved as")
    if "Resume" not in either.app.labels():
        either.click("Game menu")
    for label in "Main menu", "Saves and replays":
        either.click(label)
    either.click(next(each for each in either.app.labels() if each.startswith("Replay")))
    assert isinstance(either.app.scene, ReplayScene)
