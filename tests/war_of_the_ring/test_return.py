"""The nine changes that follow Sauron's return, and the scenario that starts there."""

import pytest

from game.core.errors import Illegal
from game.war_of_the_ring import journeys
from game.war_of_the_ring.cards import OF_THE_HUNT
from game.war_of_the_ring.names import EVIL, GOOD
from game.war_of_the_ring.questions import CHOOSE, Ask
from game.war_of_the_ring.state import Phase
from tests.war_of_the_ring.table import Table, battle, duel, setup

OBJECTIVES = "esgaroth helms-deep dunharrow minas-tirith dol-amroth grey-havens rivendell lorien"


def scenario():
    return Table.of(setup("sauron-returns").start(1))


def returning(company=None, figures=None, **rest):
    figures = {"udun": "gothmog", **(figures or {})}
    t = Table(company, figures, variant="war", phase=Phase.DARK, carrier="gothmog", turn=10, **rest)
    return t.go("gothmog", "barad-dur")


def afterwards(*arguments, **rest):
    return Table(*arguments, variant="war", has_returned=True, **rest)


def test_the_scenario_starts_on_turn_ten_with_everybody_in_the_field():
    t = scenario()
    assert (t.game.state.turn, t.asked) == (10, (GOOD, Ask.ORDERS))
    walkers = ("frodo", "aragorn", "gandalf-the-white", "merry", "eowyn", "sultan-of-harad")
    places = [None, "edoras", "minas-tirith", "dunharrow", "dunharrow", "far-harad"]
    assert [t.where(who) for who in walkers] == places
    assert t.band.items["glamdring"] == "gandalf-the-white" and t.open.evil_hosts["rhun"]
    assert all(report.members for report in t.game.view(EVIL).open.reports.values())


def test_1_the_dark_power_has_twenty_shadow_points():
    assert scenario().end().open.points == 20


def test_2_only_sorcery_and_elven_blades_hurt_sauron_who_rolls_on_two_columns():
    t = duel("gimli", "sauron", 6, 1, 3, 3, has_returned=True).agree()
    assert t.wounds("sauron", "gimli") == [0, 1 + 2 + 1] and t.asked == (GOOD, Ask.ROUND)
    t = duel(
        "gandalf-the-white",
        "sauron",
        6,
        3,
        1,
        1,
        1,
        has_returned=True,
        items={"glamdring": "gandalf-the-white"},
    )
    assert [e["wounds"] for e in t.agree().events("blow") + t.events("spell")] == [1, 0, 1, 0, 0]


def test_3_sauron_slain_loses_at_once():
    t = duel("aragorn", "sauron", 6, 1, 1, 1, has_returned=True, wounds={"sauron": 5}).agree()
    assert t.result == (GOOD, "Sauron is slain")


def test_3_he_may_be_called_out_once_a_turn_before_his_own_attack():
    t = battle(
        EVIL,
        "edoras",
        {"men": 9},
        {"orcs": 9},
        "aragorn",
        "sauron",
        [6, 1, 1, 1],
        has_returned=True,
        wounds={"sauron": 5},
    )
    assert t.asked == (GOOD, Ask.CHALLENGE) and t.choose("A").agree().result[0] == GOOD
    t = battle(
        EVIL,
        "edoras",
        {"men": 9},
        {"orcs": 9},
        "aragorn",
        "sauron",
        has_returned=True,
        challenged=("sauron",),
    )
    assert t.events("clash")


@pytest.mark.parametrize("missing", [None, "grey-havens", "rivendell", "lorien", "esgaroth"])
def test_3_he_must_hold_the_citadels_and_three_havens_at_once(missing):
    held = {p: {"orcs": 1} for p in OBJECTIVES.split() if p not in (missing, "dunharrow")}
    t = afterwards(
        None, {"edoras": "gothmog"}, phase=Phase.DARK, evil=held | {"edoras": {"orcs": 1}}
    )
    assert bool(t.march("edoras", "dunharrow", "gothmog").result) == (missing is None)


def test_4_dunland_changes_sides_and_isengard_drops_out():
    evil = {"dunland": {"dunlendings": 8}, "edoras": {"isengard-orcs": 7, "uruk-hai": 5, "orcs": 2}}
    figures = {"dunland": "dunlending-chief", "edoras": "saruman nazgul-3", "bree": "radagast"}
    t = returning(None, figures, evil=evil, radagast="traitor")
    assert t.open.good_hosts["dunland"] == {"dunlendings": 8} and t.realm.party_of(
        "dunlending-chief"
    )
    assert t.open.evil_hosts == {"edoras": {"isengard-orcs": 3, "uruk-hai": 2, "orcs": 2}}
    assert t.game.decision["march:edoras"].troops == {"orcs": 2} and not t.choices("go:saruman")
    assert t.realm.party_of("radagast") and t.realm.person("radagast").leadership == 2
    for _ in range(3):
        t.next_turn()
    assert t.open.evil_hosts["isengard"] == {"isengard-orcs": 3, "uruk-hai": 2}
    assert t.where("saruman") == "isengard"


def test_5_the_elves_mobilise_and_rivendell_lies_open():
    lords = {"elrond": "rivendell elrond", "galadriel": "lorien galadriel"}
    assert not Table(lords).choices("go:elrond")
    t = returning(lords, {"hollin": "witch-king"}, evil={"hollin": {"orcs": 9}})
    assert t.open.good_hosts == {"rivendell": {"elves": 1}, "grey-havens": {"elves": 5}}
    assert t.where("cirdan") == "grey-havens"
    assert [journeys.full_move(t.realm, who) for who in (*lords, "cirdan")] == [5, 5, 5]
    assert "rivendell" in t.march("hollin", "rivendell", "witch-king").open.evil_hosts


def test_6_nobody_searches_and_every_nazgul_leads():
    t = returning({"A": "bree gimli"}, {"bree": "nazgul-9"}, evil={"bree": {"orcs": 3}})
    assert t.realm.person("nazgul-9").leadership == 2 and t.march("bree", "shire", "nazgul-9")
    assert not t.end().events("eye") and not t.go("A", "shire").events("sought")


@pytest.mark.parametrize(
    "turn, dice, result", [(20, [2, 2], False), (21, [2, 3], False), (21, [4, 4], True)]
)
def test_7_play_goes_past_turn_twenty_until_doubles(turn, dice, result):
    t = afterwards(phase=Phase.MARKER, turn=turn, dice=dice)
    assert bool(t.result) == result and (
        t.result[0] is None if result else t.game.state.turn > turn
    )


def test_8_gollum_and_the_cards_of_the_hunt_are_gone():
    t = returning(gollum="tells", hands=("elven-cloaks lembas", "crebain storm"))
    assert not t.choices("gollum") and t.band.hand == ("lembas",)
    for _ in range(10):
        t.next_turn()
    assert not t.events("gollum")
    assert not {card for event in t.events("drew") for card in event["cards"]} & {*OF_THE_HUNT}


def test_9_replacements_come_from_turn_21():
    assert afterwards(phase=Phase.DAWN, turn=20).asked == (GOOD, Ask.ORDERS)
    t = afterwards(phase=Phase.DAWN, turn=21, evil={"pelargir": {"men": 1}}, dice=[5])
    assert t.choices(CHOOSE) == {
        *(
            "helms-deep",
            "edoras",
            "dunharrow",
            "minas-tirith",
            "osgiliath",
            "dol-amroth",
            "esgaroth",
        )
    }
    assert t.choose("edoras").end().open.good_hosts == {"edoras": {"men": 2}}
    for wrong in (
        {"black-uruks": 2, "orcs": 3},
        {"cavalry": 2, "men": 3},
        {"trolls": 5},
        {"men": 4},
    ):
        with pytest.raises(Illegal):
            t.choose(wrong)
    t.choose({"orcs": 2, "black-uruks": 1, "men": 1, "cavalry": 1})
    assert t.choices(CHOOSE) == {"barad-dur", "minas-morgul", "morannon", "dol-guldur"}
    t.choose("dol-guldur")
    assert t.open.evil_hosts["umbar"] == {"men": 1, "cavalry": 1}
    assert t.open.evil_hosts["dol-guldur"] == {"orcs": 2, "black-uruks": 1}


def test_two_nazgul_at_most_fight_beside_sauron():
    t = afterwards({"A": "udun aragorn"}, {"udun": "sauron gothmog nazgul-3 nazgul-4"})
    assert t.do("fight:A", "sauron").open.fight.foes == ("sauron", "gothmog", "nazgul-3")


def test_keeping_the_ring_from_sauron_until_the_last_turn_wins_nothing():
    t = Table(
        None, {"bree": "gothmog"}, variant="war", phase=Phase.MARKER, turn=20, carrier="gothmog"
    )
    assert t.open.has_returned and not t.result
