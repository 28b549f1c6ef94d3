"""Parties, searches, fights, the Ring and the cards."""

import pytest

from game.core.errors import Illegal
from game.war_of_the_ring import odds
from game.war_of_the_ring.names import EVIL, GOOD
from game.war_of_the_ring.questions import CHOOSE, Ask
from game.war_of_the_ring.state import Phase, Report
from tests.war_of_the_ring.table import THE_NINE, THREE, Table, duel, setup

# Parties


def test_the_first_turn_deals_three_cards_and_later_ones_one_with_a_limit_of_three():
    t = Table.of(setup().start(1)).agree()
    assert len(t.band.hand) == len(t.game.state.evil.hand) == 3 and t.open.points in (7, 9)
    assert t.end().do("end").asked == (GOOD, Ask.DISCARD) and len(t.band.hand) == 4


def test_the_search_deck_turns_up_every_card_before_any_comes_again():
    t = Table.of(setup().start(1)).agree()
    cards = set()
    for _ in range(14):
        cards.add((t.open.eye, t.open.points))
        t.next_turn()
    assert len(cards) == 14


def test_the_way_to_a_place_names_only_those_between():
    way_to = Table({"A": "dimrill-dale aragorn"}).game.decision["go:A"].prospect
    assert way_to("lorien").lines[0].startswith("Straight there:")
    assert way_to("rauros").lines[0].startswith("By Lórien:")


def test_a_party_goes_at_its_slowest_members_pace_and_regrouping_gains_nothing():
    t = Table({"A": "dimrill-dale aragorn sam", "B": "lorien legolas"})
    assert "rauros" not in t.choices("go:A")
    t.go("A", "lorien").do("split:A", ["aragorn"])
    assert "rauros" in t.choices("go:C") and t.choices("go:A") == {
        "dimrill-dale",
        "dol-guldur",
        "fangorn",
    }
    assert "edoras" in t.choices("go:B") and "edoras" not in t.do("join:B", "C").choices("go:C")


def test_there_are_at_most_four_parties():
    t = Table({"A": "bree sam merry", "B": "bree gimli", "C": "bree legolas"})
    with pytest.raises(Illegal, match="only 4 parties"):
        t.do("split:A", ["sam"])


def test_a_pass_needs_a_four_and_a_lair_ends_the_move():
    assert Table({"A": "hollin aragorn"}, dice=[3]).go("A", "redhorn").where("aragorn") == "hollin"
    t = Table({"A": "hollin aragorn"}, dice=[4]).go("A", "dimrill-dale")
    assert t.where("aragorn") == "dimrill-dale" and t.events("moved")[0]["to"] == "redhorn"
    assert not Table({"A": "hollin aragorn"}).go("A", "moria").choices("go:A")


def test_rest_heals_outside_mordor_and_a_haven_heals_all_and_eases_the_burden():
    company = {"A": "lorien frodo", "B": "bree gimli", "C": "udun legolas", "D": "shire sam"}
    t = Table(company, wounds=dict.fromkeys(["frodo", "gimli", "legolas", "sam"], 2), burden=2)
    t.go("D", "bree").end()
    assert t.wounds("frodo", "gimli", "legolas", "sam") == [0, 1, 2, 2] and t.open.burden == 1


def test_the_dark_power_is_told_regions_until_a_party_is_spotted_and_again_once_it_moves():
    t = Table({"A": "shire gimli"}, {"bree": THREE}, dice=[6]).go("A", "bree").choose([])
    assert not t.choices("go:A")
    assert t.end().open.reports["A"] == Report("eriador", "bree", ("gimli",), 1)
    t.end().choose([])
    assert t.go("A", "dunland").end().open.reports["A"] == Report("eriador")


def test_an_ally_is_in_the_open_until_she_joins_a_party_and_moves():
    t = Table({"eowyn": "dunharrow eowyn", "A": "edoras gimli"}).go("eowyn", "edoras")
    assert t.open.reports["eowyn"].place == "edoras"
    t.do("join:eowyn", "A").go("A", "helms-deep").end()
    assert t.open.reports == {"A": Report("rohan"), "D": Report("eriador")}


def test_the_first_party_in_lorien_is_given_the_light_which_works_once():
    t = Table.of(setup().start(1)).agree()
    assert t.band.waiting == {"light": "lorien"}
    t = duel("gimli", "mouth-of-sauron", 4, 1, 1, items={"light": "gimli"}).do("light").agree()
    assert t.wounds("mouth-of-sauron") == [2] and "light" not in t.band.items


# Searches


def test_a_1_never_finds_anybody():
    t = Table({"A": f"shire {THE_NINE}"}, {"bree": THREE}, eye="eriador", dice=[1]).go("A", "bree")
    assert t.told(EVIL) == "" and "is not found" in t.told(GOOD)


def test_a_servant_fights_and_heals_and_once_slain_is_gone():
    def in_moria(*dice):
        return Table({"A": "hollin aragorn"}, lairs={"moria": "wargs"}, dice=dice).go("A", "moria")

    t = in_moria(5, 1, 1, 1).agree().do("flee")
    assert t.open.servants == {"moria": "wargs"} and t.wounds("wargs") == [0]
    assert in_moria(5, 6, 1).agree().open.slain == ("wargs",)
    assert in_moria(4).open.servants == {}


def test_a_garrison_holds_those_who_roll_their_capture_and_a_companion_helps_them_out():
    t = Table({"A": "dunland merry gimli sam"}, dice=[5, 2, 3, 2]).go("A", "isengard")
    assert t.open.held == {"merry": "isengard"} and t.band.parties["A"].members == ("gimli", "sam")
    for company, freed in (({}, False), ({"A": "isengard gimli"}, True)):
        t = Table(company, phase=Phase.DAWN, held={"merry": "isengard"}, dice=[5])
        assert (t.where("merry") == "isengard") == freed != bool(t.open.held)


def test_a_hunter_takes_the_ring_from_a_held_bearer():
    t = Table(None, {"morannon": "gothmog"}, phase=Phase.SEARCH, held={"frodo": "morannon"})
    assert t.open.carrier == "gothmog" and not t.band.bearer


def test_hunters_pay_to_move_once_and_keep_to_their_lands():
    figures = {"isengard": "saruman nazgul-3 nazgul-4", "barad-dur": "mouth-of-sauron"}
    t = Table(figures=figures, phase=Phase.DARK, points=3)
    assert t.choices("go:saruman") == {"dunland", "fangorn", "helms-deep"}
    assert not t.choices("go:nazgul-3") & {"lorien", "rivendell", "grey-havens"}
    assert t.go("nazgul-3", "bree").open.points == 1 and not t.choices("go:nazgul-3")
    assert t.choices("go:nazgul-4") == {"dunland", "fangorn", "helms-deep"}
    assert t.end().open.points in (7, 9)


# Fights


def test_spare_foes_strike_whom_the_dark_power_likes():
    t = duel("gimli sam", THREE, 1, 1, 1, 1, 6)
    with pytest.raises(Illegal, match="unopposed"):
        t.pair(nazgul_3="gimli sam")
    assert t.pair(nazgul_3="gimli", nazgul_4="sam").asked == (EVIL, Ask.STRIKE)
    assert t.choose("gimli").wounds("gimli", "sam") == [2, 1]


def test_an_assistant_adds_one_and_is_never_the_bearer():
    t = duel("aragorn frodo sam", "nazgul-3", 4, 4)
    with pytest.raises(Illegal, match="bearer does not assist"):
        t.pair(nazgul_3="aragorn frodo")
    assert t.pair(nazgul_3="aragorn sam").wounds("nazgul-3", "aragorn") == [2, 0]


def test_sorcery_is_for_the_first_round_and_the_balrog_has_a_defence():
    t = Table({"A": "hollin gandalf"}, lairs={"moria": "balrog"}, dice=[5, 1, 5, 1, 1, 1, 1])
    t.go("A", "moria").agree().agree()
    assert [(e["figure"], e["wounds"]) for e in t.events("spell")] == [
        ("gandalf", 1),
        ("balrog", 0),
    ]


def test_a_fight_lasts_three_rounds_at_most_and_flight_is_tried_once_a_round():
    t = duel("gimli sam", "nazgul-3", 1, 1, 3, 1, 1, 1, 1).agree().do("flee")
    with pytest.raises(Illegal):
        t.do("flee")
    assert t.agree().agree().asked == (GOOD, Ask.ORDERS) and not t.choices("fight:A")


def test_the_mail_turns_one_wound_a_fight():
    t = duel("frodo", "nazgul-3", 1, 1, 1, 1).agree()
    assert t.wounds("frodo") == [0] and t.agree().wounds("frodo") == [1]


def test_a_slain_nazgul_returns_whole_three_turns_later():
    t = duel("aragorn", "nazgul-3", 5, 1, wounds={"nazgul-3": 3}).agree()
    assert [t.next_turn().where("nazgul-3") for _ in range(3)] == [None, None, "barad-dur"]
    assert t.wounds("nazgul-3") == [0] and not t.open.slain


def test_nazgul_may_refuse_a_fight_unless_they_have_the_ring():
    t = Table({"A": "bree aragorn"}, {"bree": "gothmog nazgul-3"}, carrier="nazgul-3")
    assert t.do("fight:A", "nazgul-3").game.decision[CHOOSE].candidates == ("gothmog",)
    t.choose(["gothmog"]).choose("morannon")
    assert t.where("gothmog") == "morannon" and t.open.fight.foes == ("nazgul-3",)


def test_items_go_to_a_companion_and_shadowfax_runs_home():
    t = duel("gandalf sam", "nazgul-3", 1, 1, 6, wounds={"gandalf": 4}).pair(nazgul_3="gandalf")
    assert t.band.items["glamdring"] == "sam" and t.band.waiting == {"shadowfax": "edoras"}


# The Ring


@pytest.mark.parametrize("die, escapes", [(5, True), (6, False)])
def test_the_ring_ends_a_fight_with_nazgul_on_5_or_less(die, escapes):
    t = duel("frodo sam", "nazgul-3", die).do("wear")
    assert (t.asked[1] == Ask.ORDERS) == escapes and (t.open.burden, t.open.ring_at) == (1, "bree")


def test_the_ring_hides_no_more_than_three():
    with pytest.raises(Illegal, match="party of 3"):
        duel("frodo sam merry gimli", "nazgul-3").do("wear")


@pytest.mark.parametrize("die, is_worn", [(4, False), (5, True)])
def test_a_wearer_takes_it_off_on_his_rating_or_gains_burden(die, is_worn):
    t = Table(
        {"A": "bree frodo"}, phase=Phase.RING, turn=2, is_worn=True, ring_at="bree", dice=[die]
    )
    assert (t.open.is_worn, t.open.burden) == (is_worn, is_worn)
    assert t.go("A", "shire").game.view(EVIL).open.ring_at == ("shire" if is_worn else "")


def test_handing_it_on_adds_burden_and_six_loses():
    t = Table({"A": "bree frodo sam"}, burden=4).do("give:ring", "sam")
    assert t.band.bearer == "sam" and "Sam" not in t.told(EVIL)
    assert t.do("give:ring", "frodo").result[0] == EVIL


def test_a_slain_bearers_ring_goes_to_a_hunter_or_a_companion_or_the_ground():
    hurt = {"wounds": {"frodo": 3}}
    assert duel("frodo", "nazgul-3", 1, 6, **hurt).agree().open.carrier == "nazgul-3"

    def in_moria(members):
        company = {"A": f"hollin {members}", "B": "hollin legolas"}
        t = Table(company, lairs={"moria": "shelob"}, dice=[6, 1, 6, 1], **hurt)
        return t.go("A", "moria").pair(shelob="frodo")

    assert in_moria("frodo boromir sam").band.bearer == "sam"
    t = in_moria("frodo")
    assert t.open.ring_at == "moria" and t.go("B", "moria").band.bearer == "legolas"


def test_a_carrier_is_not_driven_off_and_loses_the_ring_to_his_slayer():
    assert duel("gimli", "nazgul-3", 6, 1, carrier="nazgul-3").agree().asked == (GOOD, Ask.ROUND)
    t = duel("aragorn", "nazgul-3", 6, 1, carrier="nazgul-3", wounds={"nazgul-3": 3}).agree()
    assert (t.band.bearer, t.open.carrier) == ("aragorn", "")


def test_saruman_walks_home_with_the_ring_and_both_sides_lose():
    t = Table(
        {"A": "bree gimli"}, {"edoras": "saruman"}, carrier="saruman", options=["no-radagast"]
    )
    assert [t.next_turn().where("saruman") for _ in range(2)] == ["helms-deep", "isengard"]
    assert not t.next_turn().result and t.next_turn().result[0] is None


def test_the_dark_power_may_take_it_back_from_saruman():
    t = Table(
        None,
        {"isengard": "saruman gothmog"},
        phase=Phase.DARK,
        carrier="saruman",
        wounds={"saruman": 4},
        dice=[6, 1, 1, 1],
    )
    assert t.do("punish", ["gothmog"]).asked == (EVIL, Ask.ROUND)
    assert t.agree().open.carrier == "gothmog"


def test_a_failed_casting_may_still_end_with_gollum_and_a_1_always_succeeds():
    at_the_brink = {
        "company": {"A": "mount-doom boromir"},
        "bearer": "boromir",
        "phase": Phase.DAWN,
    }
    assert Table(**at_the_brink, burden=4, dice=[1]).result == (
        GOOD,
        "The Ring is cast into the fire",
    )
    assert "Gollum snatches" in Table(**at_the_brink, dice=[2, 1]).result[1]
    assert not Table(**at_the_brink, is_worn=True, dice=[1]).events("cast")


def test_gollum_tells_or_guides_from_turn_six():
    def gollum(turn, die):
        return Table({"A": "bree frodo", "B": "bree sam"}, phase=Phase.RING, turn=turn, dice=[die])

    assert [gollum(6, die).open.gollum for die in (1, 2, 4, 5)] == ["tells", "", "", "guides"]
    assert gollum(4, 1).open.gollum == ""
    assert gollum(6, 1).end().do("gollum", "B").open.reports["B"].has_ring is False
    realm = gollum(6, 5).realm
    with_ring, without = (
        odds.search(realm, "bree", odds.servant(realm), odds.quarry(realm, k)) for k in "AB"
    )
    assert len(with_ring.faces) == len(without.faces) - 1


# Winning


def test_the_dark_power_wins_by_time_by_the_citadels_or_by_slaying_all_nine():
    assert Table(turn=20).next_turn().result[0] == EVIL
    walls = dict.fromkeys(setup().lore.atlas.citadels, 0) | {"esgaroth": 1}
    t = Table(None, {"esgaroth": "nazgul-3"}, phase=Phase.DARK, walls=walls, dice=[6])
    assert t.do("assault", "esgaroth").result == (EVIL, "The last citadel of the West has fallen")
    t = duel("frodo", "nazgul-3", 1, 6, wounds={"frodo": 3}, slain=tuple(THE_NINE.split()[1:]))
    assert t.agree().result == (EVIL, "All of the Nine Walkers are slain")


def test_assaults_wait_for_the_mobilisation_and_come_once_a_turn():
    with pytest.raises(Illegal, match="before turn 5"):
        Table(None, {"esgaroth": THREE}, phase=Phase.DARK, turn=4).do("assault", "esgaroth")
    t = Table(None, {"esgaroth": THREE}, phase=Phase.DARK, dice=[1]).do("assault", "esgaroth")
    assert t.open.points == 6 and not t.choices("assault")


def test_a_party_on_guard_is_hidden_until_the_assault_and_then_counts():
    t = Table({"A": "esgaroth aragorn"}, {"carrock": THREE}, dice=[5]).do("guard:A").end()
    t.go("nazgul-3", "esgaroth")
    assert t.open.reports["A"] == Report("wilderland")
    assert t.game.decision["assault"].prospect("esgaroth").chance == 2 / 6
    assert t.do("assault", "esgaroth").open.walls["esgaroth"] == 1 and t.open.reports["A"].members


# Cards


def test_the_cloaks_have_a_search_rolled_again_unknown_to_the_dark_power():
    t = Table({"A": "shire gimli"}, {"bree": THREE}, hands=("elven-cloaks", ""), dice=[6, 1])
    assert t.go("A", "bree").asked == (GOOD, Ask.CLOAKS)
    assert t.do("elven-cloaks").told(EVIL) == "" and not t.band.hand


def test_lembas_and_the_storm_change_a_partys_move():
    t = Table({"A": "dunland sam"}, hands=("lembas", "storm"))
    assert "moria" not in t.choices("go:A") and "moria" in t.do("lembas", "A").choices("go:A")
    t.end().do("storm", "A").end()
    assert t.choices("go:A") == {"bree", "hollin", "isengard", "helms-deep"}
    t = Table({"A": "helms-deep sam"}, phase=Phase.DARK, hands=("", "storm")).do("storm", "A").end()
    assert "dunharrow" not in t.choices("go:A") and "dunharrow" in t.next_turn().choices("go:A")


def test_the_fellowships_other_cards():
    def holding(card, company, **rest):
        return Table(company, hands=(card, ""), **rest)

    t = holding("athelas", {"A": "bree sam gimli"}, wounds={"sam": 3, "gimli": 1})
    assert t.do("athelas", "A").wounds("sam", "gimli") == [1, 1]
    t = holding("the-passes-are-open", {"A": "hollin sam"}, dice=[1]).do("the-passes-are-open")
    assert t.go("A", "redhorn").where("sam") == "redhorn"
    t = holding("false-trail", {"A": "hollin sam"}).do("false-trail:A", "rohan").end()
    assert t.open.reports["A"] == Report("rohan") and "False" not in t.told(EVIL)
    t = holding("the-eagles", {}, held={"sam": "isengard"}).do("the-eagles", "isengard")
    assert t.where("sam") == "isengard" and not t.open.held
    t = holding("the-white-rider", {}, slain=("gandalf",)).do("the-white-rider")
    assert t.where("gandalf-the-white") == "lorien" and t.band.items["glamdring"]
    walls = {"esgaroth": 0, "helms-deep": 1, "dunharrow": 1, "minas-tirith": 3, "dol-amroth": 2}
    t = holding("muster", {}, walls=walls)
    assert (
        t.choices("muster") == {"helms-deep"}
        and t.do("muster", "helms-deep").open.walls["helms-deep"] == 2
    )


def test_cards_in_a_fight():
    t = duel("gimli", "nazgul-3", 1, 3, hands=("elbereth the-eagles", "")).do("elbereth").agree()
    assert t.wounds("gimli") == [0] and t.do("the-eagles").asked == (GOOD, Ask.ORDERS)
    for hero, burden in (("frodo", 1), ("sam", 0)):
        assert (
            duel(hero, "nazgul-3", 1, 4, hands=("", "morgul-blade")).agree().open.burden == burden
        )


def test_the_dark_powers_cards():
    def holding(card, *dice, figures=None):
        company = {"A": "bree frodo boromir", "B": "shire sam"}
        return Table(company, figures, phase=Phase.DARK, hands=("", card), dice=dice)

    t = holding("crebain").do("crebain", "bree")
    assert t.open.reports == {"A": Report("eriador", "bree"), "B": Report("eriador")}
    assert holding("palantir").do("palantir", "A").open.reports["A"].size == 2
    assert holding("the-will-of-sauron").do("the-will-of-sauron").open.points == 12
    assert holding("orc-patrol", 5, 1, 3).do("orc-patrol", "bree").open.held == {"frodo": "bree"}
    t = holding("boromirs-temptation", 2).do("boromirs-temptation")
    assert (t.open.slain, t.open.burden) == (("boromir",), 1)
    assert not holding("boromirs-temptation", 1).do("boromirs-temptation").open.slain
    t = holding("fell-beasts", figures={"udun": "gothmog"}).do("fell-beasts").go("gothmog", "bree")
    assert t.open.points == 8
    t = (
        holding("despair", 3, figures={"esgaroth": "gothmog"})
        .do("despair")
        .do("assault", "esgaroth")
    )
    assert t.open.walls["esgaroth"] == 0 and not t.open.in_force


# Corners


def test_a_hidden_party_that_radagast_leaves_empty_is_reported_no_more():
    t = Table(
        {"A": "bree radagast"},
        {"isengard": "saruman"},
        phase=Phase.DARK,
        hands=("", "storm"),
        held={"frodo": "fangorn"},
    )
    t.go("saruman", "fangorn").end()
    assert t.open.carrier == "saruman" and "A" not in t.open.reports


def test_hunters_who_slay_saruman_do_not_fight_on_against_radagast():
    t = Table(
        None,
        {"isengard": "saruman radagast gothmog nazgul-3"},
        phase=Phase.DARK,
        carrier="saruman",
        radagast="traitor",
        wounds={"saruman": 4},
        dice=[6, *[1] * 8],
    )
    assert t.do("punish", ["gothmog", "nazgul-3"]).agree().asked == (EVIL, Ask.ORDERS)


def test_a_hobbit_who_joins_a_spotted_party_in_mordor_lifts_the_ban():
    t = Table({"A!": "morgai aragorn", "B": "morgai frodo"})
    assert t.do("join:B", "A").end().open.is_doom_open


def test_regrouping_neither_freshens_shadowfax_nor_sheds_a_false_trail():
    t = Table({"A": "rivendell gandalf", "B": "dunland frodo sam"}).go("A", "dunland")
    t.do("join:A", "B").do("give:shadowfax", "frodo").do("split:B", ["gandalf"])
    assert not t.choices("go:B")
    t = Table({"A": "hollin sam", "B": "hollin gimli"}, hands=("false-trail", ""))
    t.do("false-trail:A", "rohan").do("join:B", "A").do("split:A", ["sam"]).go("A", "rivendell")
    assert t.end().open.reports["A"] == Report("eriador")


def test_a_nazgul_who_flies_from_a_fight_onto_the_ring_takes_it():
    t = Table({"A": "bree aragorn"}, {"bree": "gothmog"}, bearer="aragorn")
    for world in (t.game.state, t.game.mark.checkpoint):
        world.good.bearer, world.open.ring_at = "", "morannon"
    assert (
        t.do("fight:A", "gothmog").choose(["gothmog"]).choose("morannon").open.carrier == "gothmog"
    )
