"""Hosts: marching, sieges, retreats and the fall of citadels."""

import pytest

from game.core.errors import Illegal
from game.war_of_the_ring.names import EVIL, GOOD
from game.war_of_the_ring.questions import CHOOSE, Ask
from game.war_of_the_ring.state import Phase
from tests.war_of_the_ring.table import THREE, Table, battle, setup


def war(*arguments, **rest):
    return Table(*arguments, variant="war", **rest)


def reach(t, origin, *escorts):
    offer = t.game.decision[f"march:{origin}"]
    return set(offer.reach(offer.troops, escorts))


def test_the_war_begins_with_both_sides_hosts_and_five_more_shadow_points():
    t = Table.of(setup("war").start(1)).agree()
    strengths = [sum(sum(h.values()) for h in t.open.hosts(side).values()) for side in (GOOD, EVIL)]
    assert strengths == [71, 118] and t.open.points in (12, 14) and not t.open.walls
    assert t.game.decision["march:edoras"].refusal == "No host marches before turn 5."


def test_a_host_needs_a_leader_and_goes_at_its_slowest_pace():
    company = {"theoden": "edoras theoden", "A": "edoras gimli", "B": "edoras sam"}
    t = war(company, good={"edoras": {"cavalry": 12}, "dunharrow": {"men": 4}})
    assert "minas-tirith" in reach(t, "edoras", "theoden")
    assert "minas-tirith" not in reach(t, "edoras", "theoden", "B")
    for origin, escorts in (("edoras", ["A"]), ("dunharrow", [])):
        with pytest.raises(Illegal, match="needs a leader"):
            t.march(origin, "helms-deep", *escorts)


def test_a_party_that_marches_is_shown_and_has_moved():
    t = war({"A": "edoras aragorn"}, good={"edoras": {"men": 9}}).march(
        "edoras", "anorien", "A", men=5
    )
    assert t.open.good_hosts == {"edoras": {"men": 4}, "anorien": {"men": 5}}
    assert t.open.reports["A"].place == "anorien" and not t.choices("go:A")


def test_troops_march_once_a_turn_even_after_joining_others():
    figures = {"dagorlad": "gothmog", "morannon": "witch-king"}
    t = war(
        None, figures, phase=Phase.DARK, evil={"dagorlad": {"orcs": 5}, "morannon": {"orcs": 9}}
    )
    assert t.march("morannon", "dagorlad", "witch-king").game.decision["march:dagorlad"].troops == {
        "orcs": 5
    }


def test_a_host_stops_at_an_enemy_and_keeps_out_of_closed_places():
    t = war(
        {"theoden": "edoras theoden"},
        good={"edoras": {"cavalry": 9}},
        evil={"anorien": {"orcs": 1}},
    )
    assert "anorien" in reach(t, "edoras", "theoden") and "minas-tirith" not in reach(
        t, "edoras", "theoden"
    )
    t = war(None, {"dimrill-dale": "gothmog"}, phase=Phase.DARK, evil={"dimrill-dale": {"orcs": 9}})
    assert reach(t, "dimrill-dale", "gothmog") == {"carrock", "fangorn"}


def test_no_attack_is_made_below_the_first_column_or_twice():
    with pytest.raises(Illegal, match="less than 1:2"):
        battle(EVIL, "minas-tirith", {"men": 15}, {"orcs": 14}, None, "gothmog")
    t = battle(EVIL, "minas-tirith", {"men": 15}, {"orcs": 30}, None, "gothmog", [1])
    assert t.open.points == 7 and not t.choices("attack")


def test_besiegers_have_no_walls_and_a_fortress_never_retreats():
    t = battle(GOOD, "minas-tirith", {"men": 10}, {"orcs": 10}, "faramir", "", [6])
    assert t.events("clash")[0].details[0] == "10 against 10: 1:1." and t.asked == (
        EVIL,
        Ask.RETREAT,
    )
    t = battle(EVIL, "minas-tirith", {"men": 5}, {"orcs": 40}, None, "gothmog", [1])
    assert t.open.good_hosts == {"minas-tirith": {"men": 2}} and t.asked == (EVIL, Ask.ORDERS)


def test_a_citadel_has_fallen_only_while_a_dark_host_is_alone_in_it():
    t = battle(EVIL, "dunharrow", {"men": 4}, {"orcs": 40}, "eowyn", "gothmog", [6, 2])
    assert t.realm.has_fallen("dunharrow") and t.realm.keeper("dunharrow") == EVIL
    assert t.where("eowyn") == "helms-deep"
    t.end().end().march("dunharrow", "edoras", "gothmog")
    assert not t.realm.has_fallen("dunharrow") and t.realm.keeper("dunharrow") == GOOD


def test_a_destroyed_hosts_leader_dies_on_a_1():
    t = battle(EVIL, "dunharrow", {"men": 4}, {"orcs": 40}, "eowyn", "gothmog", [6, 1])
    assert t.open.slain == ("eowyn",)


def test_leaders_retreat_with_their_host_and_one_with_no_road_is_destroyed():
    t = battle(EVIL, "edoras", {"men": 10}, {"orcs": 30}, "theoden", "gothmog", [4])
    assert t.choices(CHOOSE) == {"rauros", "fangorn", "helms-deep", "dunharrow", "anorien"}
    assert t.choose("helms-deep").where("theoden") == "helms-deep"
    t = war(
        None,
        {"shire": "gothmog"},
        phase=Phase.DARK,
        dice=[4],
        good={"shire": {"men": 10}},
        evil={p: {"orcs": 30} for p in ("shire", "bree", "grey-havens")},
    )
    assert not t.do("attack", "shire").open.good_hosts


def test_a_dark_host_searches_as_a_garrison_and_a_friendly_one_is_a_shelter():
    t = war({"A": "shire sam"}, evil={"bree": {"orcs": 1}}, dice=[6, 1]).go("A", "bree")
    assert t.open.held == {"sam": "bree"}
    t = war({"A": "shire sam"}, {"bree": THREE}, good={"bree": {"men": 1}}, dice=[6]).go(
        "A", "bree"
    )
    assert t.open.reports["A"].members and t.asked == (GOOD, Ask.ORDERS)


def test_sarumans_troops_obey_nobody_else_while_he_has_the_ring():
    t = war(
        None,
        {"isengard": "saruman gothmog"},
        phase=Phase.DARK,
        carrier="saruman",
        evil={"isengard": {"uruk-hai": 10}},
    )
    assert "no troops" in t.game.decision["march:isengard"].refusal


def test_muster_adds_men_in_the_war():
    t = war(hands=("muster", "")).do("muster", "esgaroth")
    assert t.open.good_hosts == {"esgaroth": {"men": 2}}


def test_a_host_that_has_given_battle_marches_no_more():
    t = battle(EVIL, "osgiliath", {"men": 1}, {"orcs": 60}, None, "gothmog", [6])
    with pytest.raises(Illegal, match="marches no more"):
        t.march("osgiliath", "minas-tirith", "gothmog")


def test_a_leader_who_may_not_follow_a_retreat_is_left_behind_alive():
    t = battle(GOOD, "edoras", {"men": 30}, {"orcs": 10}, "theoden", "saruman", [3, 1])
    assert t.choose("anorien").where("saruman") == "edoras"


def test_a_host_keeps_off_a_servant_but_in_mordor_not_the_hunters():
    t = war(
        {"A": "carrock sam"}, good={"mirkwood": {"men": 1}}, lairs={"mirkwood": "balrog"}, dice=[6]
    )
    assert t.go("A", "mirkwood").asked == (GOOD, Ask.ORDERS)
    t = war({"A!": "udun frodo"}, {"udun": THREE}, good={"udun": {"men": 1}}, phase=Phase.SEARCH)
    assert t.asked == (EVIL, Ask.ENGAGE)


def test_only_the_carrier_can_be_fought_inside_a_dark_host():
    t = war(
        {"A": "udun aragorn"},
        {"udun": "gothmog mouth-of-sauron"},
        evil={"udun": {"orcs": 9}},
        carrier="gothmog",
    )
    assert t.choices("fight:A") == {"gothmog"} and t.do("fight:A", "gothmog").open.fight.foes == (
        "gothmog",
    )
