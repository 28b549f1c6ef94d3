"""Nothing that a player must read is cut short or covered."""

from itertools import combinations

import pytest
import shapely

from game.ui.front.sheet import Column
from game.ui.war_of_the_ring.chart import chart_of
from game.ui.war_of_the_ring.controls import Controls
from game.ui.war_of_the_ring.rosters import Page
from game.war_of_the_ring.questions import Ask
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.state import Phase
from tests.ui.fitting import Survey
from tests.ui.war_of_the_ring.player import new, seated, staged, until
from tests.war_of_the_ring.table import THREE


def test_a_full_hand_hides_nobody_in_a_fight_whose_odds_read_alike_for_both(app):
    company = {"A!": "osgiliath frodo sam aragorn gimli gandalf legolas merry"}
    hands = "lembas the-eagles athelas elbereth", "crebain"
    match = staged(company, {"osgiliath": THREE}, phase=Phase.SEARCH, hands=hands, answers=[""])
    user = seated(app, match)
    cards = [app.find(label) for label in app.labels() if label.startswith("Card: ")]
    posts = [app.find(each) for each in app.labels() if each.startswith(("Send", "Fighter"))]
    assert len(cards) == 4 and posts and all(card.collidelist(posts) < 0 for card in cards)
    assert user.sees("Deals") and not user.sees("Takes")


def test_a_hint_is_whole_and_the_items_to_hand_on_go_two_abreast(app):
    user = seated(app, until(new(), lambda match: match.decision.kind == Ask.ORDERS))
    user.click("Party A")
    assert app.find("Hand on Sting").y == app.find("Hand on the mithril mail").y
    user.key("H")
    assert user.sees("Hint: Split party A") and not Survey(app).shown


def test_a_long_row_in_the_column_takes_another_line(app):
    seated(app, match := new())
    title = "Dead Marshes: the Lieutenant of the Tower of Barad-dûr"
    realm = Realm(match.game.scenario.lore, match.game.state)
    column = Column(app.ui, app.ui.rect(0, 0, 310, 400))
    page = Page(app.ui, column, realm, Controls())
    page.row("Short", print, ("ring", "good"), ("Party A", "Hidden"))
    short = column.y
    page.row("Long", print, ("ring", "good"), (title, "Hidden"))
    assert column.y - short > short


def test_the_tag_of_a_hint_leaves_the_name_of_its_place_clear(app):
    seated(app, new())
    place = app.find("Bree")
    tag = app.ui.tag("Hint", app.scene.hint_spot(app.ui, place))
    assert tag.bottom <= place.y + app.ui.px(30)  # where the name begins


@pytest.mark.parametrize("size", [(1260, 740), (1260, 1040), (1790, 740)])
def test_at_the_widest_zoom_each_name_and_cost_has_room_of_its_own(size):
    chart = chart_of(new().game.scenario.lore.atlas, size)
    costs = {
        ends: shapely.box(x - 8, y - 9, x + 8, y + 9) for ends, (x, y) in chart.milestones.items()
    }
    pieces = {(p,): shapely.box(x - 34, y - 38, x + 34, y - 6) for p, (x, y) in chart.at.items()}
    everything = (costs | pieces | chart.names).items()

    assert not [(a, b) for (a, one), (b, other) in combinations(everything, 2) if one & other]
    for ends, road in chart.roads.items():
        assert not [each for each in costs if each != ends and costs[each].intersects(road)]
        assert not [p for p, name in chart.names.items() if p not in ends and name.intersects(road)]
