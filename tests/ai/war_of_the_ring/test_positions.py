"""What a veteran does in positions where there is a right answer."""

from random import Random

import pytest

from game.ai.players import make_player
from game.ai.war_of_the_ring import Veteran
from game.ai.war_of_the_ring.plans import Plan, Quest, Scheme
from game.ai.war_of_the_ring.tracking import Tracker
from game.ai.war_of_the_ring.trails import suspicions
from game.core.decisions import Answer
from game.war_of_the_ring.names import EVIL, GOOD
from game.war_of_the_ring.questions import Ask
from game.war_of_the_ring.state import Phase
from tests.war_of_the_ring.table import THREE, Table, setup

WORST = "witch-king gothmog nazgul-3"


def take_the_turn(table, player=None):
    """Returns the answers of the side that is to move, up to the end of its turn."""
    player = player or Veteran(Random(1), Plan(Quest.DECOYS, Scheme.PURSUIT, whim=1))
    game, seat, answers = table.game, table.game.decision.seat, []
    while game.decision and Answer("end") not in answers:
        if game.decision.seat == seat:
            answers.append(player.answer(game.view(seat), game.decision))
            game.answer(answers[-1])
        else:
            table.agree()
    return answers


def set_out(leaving, *moves):
    """A real first turn, so that the Dark Power has a log to read."""
    table = Table.of(setup().start(3))
    while table.asked != (GOOD, Ask.ORDERS):
        table.agree()
    table.do("split:A", leaving)
    for key, place in moves:
        table.go(key, place)
    return table.end()


@pytest.mark.parametrize("level", ["novice", "veteran"])
def test_the_dark_power_plays_alike_whatever_the_fellowship_has_hidden(level):
    tables = [set_out(["frodo", "sam"], ("B", "hollin")), set_out(["gimli"], ("A", "bree"))]
    assert tables[0].band.parties != tables[1].band.parties
    first, second = (take_the_turn(table, make_player(level, 1, EVIL)) for table in tables)
    assert first == second
    assert any(answer.offer.startswith("go:") for answer in first)


def test_a_party_is_sought_only_where_it_could_have_walked():
    view = set_out(["frodo", "sam"], ("B", "hollin")).game.view(EVIL)
    trails = Tracker().trails(view)
    places = trails["B"].places
    assert places["hollin"] + places["dunland"] > 0.5  # the two that lie towards Mordor
    assert places["edoras"] == 0
    assert suspicions(view, trails) == {"A": 0.5, "B": 0.5}


def test_the_ring_goes_round_the_hunters():
    table = Table({"A": "lorien frodo sam"}, {"brown-lands": WORST})
    take_the_turn(table)
    assert table.where("frodo") == "rauros"


def test_a_burdened_bearer_rests_in_a_haven():
    table = Table({"A": "lorien frodo sam"}, burden=3)
    take_the_turn(table)
    assert (table.where("frodo"), table.open.burden) == ("lorien", 2)


@pytest.mark.parametrize(("burden", "wears_it"), [(0, True), (5, False)])
def test_a_cornered_bearer_uses_the_ring_unless_it_would_master_him(burden, wears_it):
    table = Table({"A!": "bree frodo"}, {"bree": WORST}, phase=Phase.SEARCH, burden=burden).agree()
    answer = Veteran(Random(1)).answer(table.game.view(GOOD), table.game.decision)
    assert (answer.offer == "wear") == wears_it


def test_friends_go_to_a_captive_bearer():
    table = Table({"A": "ithilien aragorn gimli"}, held={"frodo": "minas-morgul"})
    assert Answer("go:A", "minas-morgul") in take_the_turn(table)


def test_heroes_run_down_the_carrier():
    table = Table({"A": "ithilien aragorn gandalf"}, {"dagorlad": "nazgul-3"}, carrier="nazgul-3")
    assert Answer("fight:A", "nazgul-3") in take_the_turn(table)


def test_the_carrier_takes_the_ring_home():
    table = Table({"A": "bree sam"}, {"udun": THREE}, phase=Phase.DARK, carrier="nazgul-3")
    take_the_turn(table)
    assert table.result == (EVIL, "The Ring is brought to Barad-dûr")


def test_the_nazgul_turn_on_saruman():
    figures = {"isengard": "saruman", "barad-dur": WORST}
    table = Table({"A": "bree sam"}, figures, phase=Phase.DARK, carrier="saruman")
    assert Answer("punish", WORST.split()) in take_the_turn(table)


def test_sauron_keeps_out_of_aragorns_reach():
    table = Table(
        {"A": "osgiliath aragorn"},
        {"ithilien": "sauron"},
        variant="sauron-returns",
        phase=Phase.DARK,
        has_returned=True,
    )
    take_the_turn(table)
    assert table.realm.atlas.routes("osgiliath")[table.where("sauron")].cost > 7


@pytest.mark.parametrize(("orcs", "attacks"), [(60, True), (10, False)])
def test_a_siege_is_pressed_only_at_good_odds(orcs, attacks):
    table = Table(
        {"A!": "minas-tirith aragorn"},
        {"minas-tirith": "witch-king"},
        variant="war",
        phase=Phase.DARK,
        good={"minas-tirith": {"men": 10}},
        evil={"minas-tirith": {"orcs": orcs}},
    )
    conqueror = Veteran(Random(1), Plan(Quest.DECOYS, Scheme.CONQUEST, whim=1))
    assert (Answer("attack", "minas-tirith") in take_the_turn(table, conqueror)) == attacks
