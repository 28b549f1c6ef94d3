"""Worked examples of the Hunt and of a battle, with figures worked out apart from the code."""

import pytest

from game.core.errors import Illegal
from game.war_of_the_ring import odds
from game.war_of_the_ring.atlas import Atlas
from game.war_of_the_ring.names import EVIL, GOOD
from game.war_of_the_ring.questions import USE, Ask
from game.war_of_the_ring.state import Phase
from tests.war_of_the_ring.table import THE_NINE, THREE, Table, battle, duel, setup

MORGUL_HOST = "witch-king nazgul-3 nazgul-4"


def test_the_map_has_44_places_and_70_links():
    atlas = Atlas(setup().heading.ours)
    assert len(atlas.places) == 44 and sum(map(len, atlas.links.values())) == 2 * 70
    assert len(atlas.lairs) == 7 and sum(atlas.places[c].walls for c in atlas.citadels) == 9


def spotted_on(members, place, hunters, **rest):
    """The faces on which a party that enters a place is really spotted."""

    def is_spotted(face):
        near = {"emyn-muil": "rauros", "bree": "shire"}[place]
        t = Table({"A": f"{near} {members}"}, {place: hunters}, dice=[face], **rest)
        assert (face in search(t, place).faces) == bool(t.go("A", place).events("spotted"))
        return bool(t.events("spotted"))

    def search(t, place):
        searchers = odds.hunters(t.realm, hunters.split())
        return odds.search(t.realm, place, searchers, odds.quarry(t.realm, "A"))

    return [face for face in range(1, 7) if is_spotted(face)]


def test_three_nazgul_find_two_hobbits_in_good_cover_on_a_6_or_a_worn_ring_on_4():
    assert spotted_on("frodo sam", "emyn-muil", THREE) == [6]
    assert spotted_on("frodo sam", "emyn-muil", THREE, is_worn=True) == [4, 5, 6]


def test_one_nazgul_under_the_eye_finds_all_nine_on_a_2():
    assert spotted_on(THE_NINE, "bree", "nazgul-3", eye="eriador") == [2, 3, 4, 5, 6]


def test_aragorn_wounds_a_nazgul_twice_and_is_unhurt():
    t = duel("aragorn", "nazgul-3", 5, 3).agree()
    assert t.wounds("nazgul-3", "aragorn") == [2, 0]
    assert [e.details[0].split()[-1] for e in t.events("blow")] == ["6.", "2."]


def test_gimli_drives_a_nazgul_off_unhurt_and_takes_a_wound():
    t = duel("gimli", "nazgul-3", 6, 4).agree()
    assert t.wounds("nazgul-3", "gimli") == [0, 1] and t.asked == (GOOD, Ask.ORDERS)


@pytest.mark.parametrize("options, wounds", [((), 1), (("no-witch-king-fate",), 0)])
def test_merrys_6_wounds_the_witch_king_only_with_his_fate(options, wounds):
    t = duel("merry", "witch-king", 6, 1, 1, options=options).agree()
    assert t.wounds("witch-king") == [wounds]


@pytest.mark.parametrize("die", range(1, 7))
def test_frodo_with_sam_casts_the_ring_at_burden_3_on_1_to_4(die):
    t = Table({"A": "mount-doom frodo sam"}, phase=Phase.DAWN, burden=3, dice=[die, 6])
    assert bool(t.result) == (die <= 4) and t.open.burden == 3 + (die > 4)


@pytest.mark.parametrize(
    "defence, faces", [({}, [3, 4, 5, 6]), ({"A!": "minas-tirith aragorn"}, [6])]
)
def test_three_nazgul_break_a_wall_on_3_or_against_aragorn_on_6(defence, faces):
    def walls(die):
        t = Table(defence, {"minas-tirith": THREE}, phase=Phase.DARK, dice=[die])
        return t.do("assault", "minas-tirith").open.walls["minas-tirith"]

    assert [die for die in range(1, 7) if walls(die) == 2] == faces


def test_aragorn_spotted_alone_in_udun_leaves_mount_doom_closed():
    t = (
        Table({"A": "gorgoroth aragorn"}, {"udun": THREE}, dice=[6])
        .go("A", "udun")
        .choose([])
        .end()
    )
    assert t.open.reports["A"].members == ("aragorn",)
    with pytest.raises(Illegal, match="No Nazgûl may go there"):
        t.go("nazgul-3", "mount-doom")


def losses(t):
    return t.events("clash")[0]["losses"]


def test_fear_at_minas_tirith_costs_the_attackers_3_and_the_defenders_5():
    t = battle(EVIL, "minas-tirith", {"men": 15}, {"orcs": 30}, "faramir", MORGUL_HOST, [3]).do(USE)
    assert losses(t) == [3, 5] and "1:1" in t.events("clash")[0].details[0]
    assert "a total of 5" in t.told()
    assert (t.open.good_hosts, t.open.evil_hosts) == (
        {"minas-tirith": {"men": 10}},
        {"minas-tirith": {"orcs": 27}},
    )


def test_with_gandalf_inside_there_is_no_fear_and_they_lose_6_and_3():
    t = battle(EVIL, "minas-tirith", {"men": 15}, {"orcs": 30}, "faramir gandalf", MORGUL_HOST, [3])
    assert losses(t) == [6, 3] and "a total of 4" in t.told()


def test_the_sultan_takes_pelargir_in_spite_of_a_rampage():
    host = {"men": 20, "mumakil": 5}
    t = battle(EVIL, "pelargir", {"men": 4}, host, None, "sultan-of-harad", [2, 6, 1])
    with pytest.raises(Illegal, match="from 1 to 5 of mumakil"):
        t.choose({"men": 6})
    t.choose({"men": 5, "mumakil": 1}).choose({"men": 2})
    assert t.events("clash")[0].details[0] == "19 against 4: 4:1." and "a total of 3" in t.told()
    assert losses(t) == [2, 2] and t.asked == (GOOD, Ask.RETREAT)
    assert t.choose("minas-tirith").open.good_hosts == {"minas-tirith": {"men": 2}}


def test_theoden_attacks_saruman_at_1_to_2():
    t = battle(GOOD, "edoras", {"cavalry": 12}, {"uruk-hai": 20}, "theoden", "saruman", [6])
    assert losses(t) == [2, 6] and t.events("clash")[0].details[0] == "12 against 20: 1:2."
