"""The Deluxe faces, alone and mixed with the Classic ones."""

import pytest

from game.confrontation.position import UNSEEN
from game.confrontation.questions import FLEE, SWAP, Ask
from game.confrontation.regions import EVIL, GOOD
from game.core.errors import Illegal
from tests.confrontation.table import Table


def attack_on(hero, attacker, region="eregion", origin="caradhras", others=None, **fields):
    t = Table({region: hero, origin: attacker, **(others or {})}, EVIL, **fields)
    return t.move(attacker, region)


@pytest.mark.parametrize("card", ["eye", "magic", "retreat"])
def test_saurons_text_cards_are_void_against_frodo(card):
    t = attack_on("frodo-deluxe", "balrog", discards={GOOD: "1", EVIL: "6"}).cards("retreat", card)
    assert t.flee("cardolan").where("balrog") == "eregion" and not t.fell


@pytest.mark.parametrize("sam", ["sam", "sam-deluxe"])
def test_sam_takes_up_the_ring_and_wins_or_loses_with_it(sam):
    def bereaved():
        others = {"gondor": sam, "mordor": "black-rider"}
        return attack_on("frodo-deluxe", "balrog", others=others).cards("1", "1")

    t = bereaved()
    assert not t.winner and "Sam takes up the Ring, in Gondor." in t.told
    assert t.game.view(EVIL).state.pieces[GOOD]["gondor"] == (UNSEEN,)
    assert t.move(sam, "mordor").game.result.reason == "Sam carries the Ring into Mordor"
    t = attack_on("frodo-deluxe", "balrog", others={"gondor": sam, "shire": "gimli"})
    t.cards("1", "1").move("gimli", "cardolan").move("black-rider", "gondor")
    assert t.cards("2", "6").game.result.reason == "Sam falls, and the Ring is taken"


def test_the_ring_is_lost_if_sam_is_gone_or_the_warg_did_it():
    assert attack_on("frodo-deluxe", "balrog").cards("1", "1").winner == EVIL
    assert attack_on("frodo-deluxe", "warg", others={"rohan": "sam"}).cards("1", "1").winner == EVIL


def test_sam_wins_if_he_inherits_the_ring_in_mordor():
    others = {"mordor": "sam", "rohan": "black-rider"}
    assert attack_on("frodo-deluxe", "balrog", others=others).cards("1", "1").winner == GOOD


def test_sam_inherits_from_a_frodo_lost_in_the_tunnel():
    t = Table({"eregion": "frodo-deluxe", "rohan": "sam", "caradhras": "balrog"})
    assert t.move("frodo-deluxe", "fangorn").use().state.bearer == "sam" and not t.winner


def test_the_classic_sam_stands_in_for_the_deluxe_frodo():
    t = attack_on("frodo-deluxe sam", "balrog", draws=[1]).use().cards("2", "1")
    assert t.totals == (7, 6)


@pytest.mark.parametrize(
    "attacker, totals", [("cave-troll", (11, 9)), ("orcs-deluxe", (8, 7)), ("warg", (3, 3))]
)
def test_sam_is_as_strong_as_his_attacker(attacker, totals):
    assert attack_on("sam-deluxe", attacker).cards("2", "1").totals == totals


def test_sam_and_the_orcs_are_weak_the_other_way_round():
    t = Table({"eregion": "sam-deluxe", "caradhras": "orcs-deluxe"})
    assert t.move("sam-deluxe", "caradhras").cards("1", "1").totals == (2, 4)


@pytest.mark.parametrize("gandalf_in, helps", [("gap-of-rohan", True), ("high-pass", False)])
def test_gandalf_adds_one_across_any_border(gandalf_in, helps):
    t = attack_on("elrond", "uruk-hai", "caradhras", "rohan", {gandalf_in: "gandalf-deluxe"})
    t.cards("2", "1")
    assert (t.asked == (GOOD, Ask.AURA)) == helps
    assert (t.use() if helps else t).fell == ({"uruk-hai"} if helps else {"uruk-hai", "elrond"})


def test_gandalf_helps_without_cards_but_not_against_the_warg_nor_himself():
    beside = {"rhudaur": "gandalf-deluxe"}
    assert attack_on("legolas", "saruman", others=beside).use().use().totals == (4, 4)
    assert attack_on("merry", "warg", others=beside).cards("1", "1").fell == {"merry", "warg"}
    t = attack_on("gandalf-deluxe", "balrog", others={"rhudaur": "merry"}).cards("1", "1")
    assert t.fell == {"gandalf-deluxe", "balrog"}


def test_aragorn_forbids_cards_before_saruman_is_asked_and_only_in_defence():
    t = attack_on("aragorn-deluxe", "saruman")
    assert t.asked == (GOOD, Ask.ABILITY) and t.use().fell == {"aragorn-deluxe", "saruman"}
    t = Table({"eregion": "aragorn-deluxe", "caradhras": "balrog"})
    assert t.move("aragorn-deluxe", "caradhras").asked == (GOOD, Ask.SECRET_CARD)


def test_elrond_voids_the_eye_and_magic_but_not_retreat():
    assert attack_on("elrond", "balrog").cards("sacrifice", "eye").fell == {"elrond", "balrog"}
    spent = {GOOD: "1", EVIL: "6"}
    assert attack_on("elrond", "balrog", discards=spent).cards("3", "magic").totals == (6, 5)
    assert attack_on("elrond", "balrog").cards("3", "retreat").asked == (EVIL, Ask.RETREAT)


@pytest.mark.parametrize(
    "hero, region, origin, strength",
    [
        ("theoden", "rohan", "gondor", 4),
        ("theoden", "gondor", "mordor", 4),
        ("theoden", "fangorn", "gondor", 2),
        ("treebeard", "fangorn", "gondor", 6),
        ("treebeard", "rohan", "gondor", 4),
    ],
)
def test_two_heroes_are_stronger_at_home(hero, region, origin, strength):
    assert attack_on(hero, "black-rider", region, origin).cards("1", "1").totals[0] == strength + 1


def test_treebeard_jumps_only_on_a_lone_enemy_and_so_avoids_the_balrog():
    assert "fangorn" not in Table({"shire": "treebeard", "fangorn": "orcs warg"}).choices(
        "treebeard"
    )
    t = Table({"eregion": "treebeard", "fangorn": "shelob", "caradhras": "balrog"})
    assert t.move("treebeard", "fangorn").state.battle.region == "fangorn"


def test_faramir_retreats_sideways_only_as_the_attacker():
    t = Table({"caradhras": "faramir", "fangorn": "shelob"}).move("faramir", "fangorn")
    assert t.choices(FLEE) == {"mirkwood", "rohan"}
    assert attack_on("faramir", "shelob").asked == (EVIL, Ask.SECRET_CARD)


def test_smeagol_swaps_only_when_alone_and_not_between_mountains():
    others = {"gap-of-rohan": "gimli", "eregion": "frodo"}
    t = attack_on("smeagol", "shelob", "caradhras", "rohan", others)
    assert t.choices(SWAP) == {"frodo"}
    t = attack_on("gimli smeagol", "shelob", others={"cardolan": "sam"}, draws=[2])
    assert t.asked == (EVIL, Ask.SECRET_CARD)


def test_whoever_replaces_smeagol_fights_as_the_one_attacked():
    t = attack_on("smeagol", "shelob", others={"cardolan": "frodo"}).answer(SWAP, "frodo")
    assert t.choices(FLEE) == {"rhudaur", "enedwaith"}


def test_frodo_wins_by_taking_smeagols_place_in_mordor():
    t = attack_on(
        "smeagol", "flying-nazgul", "mordor", "rohan", {"gondor": "frodo"}, fallen=["black-rider"]
    )
    assert t.answer(SWAP, "frodo").winner == GOOD


def test_the_witch_king_wins_by_entering_the_shire():
    t = attack_on("frodo merry", "witch-king-deluxe", "shire", "cardolan")
    assert t.game.result.reason == "The Witch King enters the Shire" and not t.fell


def test_the_flying_nazgul_attacks_exactly_two_steps_ahead():
    full = {"misty-mountains": "gimli", "caradhras": "orcs", "eregion": "sam", "cardolan": "merry"}
    t = Table({"fangorn": "flying-nazgul-deluxe", **full}, EVIL)
    assert t.choices("flying-nazgul-deluxe") == {"misty-mountains", "eregion"}


def test_saruman_refuses_one_card_and_keeps_his_own():
    t = attack_on("legolas", "saruman-deluxe").cards("5", "2").use()
    with pytest.raises(Illegal, match="Saruman has refused"):
        t.card("5")
    t.card("1")
    assert t.totals == (4, 5) and t.state.discards == {GOOD: ("1",), EVIL: ("2",)}


def test_saruman_cannot_refuse_the_last_card():
    spent = {GOOD: "1 2 3 4 magic sacrifice cloak retreat", EVIL: "2 3 4 5 6 magic eye retreat"}
    assert attack_on("legolas", "saruman-deluxe", discards=spent).totals == (8, 4)


def test_the_uruk_hai_are_shown_only_for_a_long_march_to_an_empty_region():
    def marching():
        return Table({"rohan": "uruk-hai", "caradhras": "orcs", "eregion": "warg"}, EVIL)

    assert marching().choices("uruk-hai") == {"gap-of-rohan", "enedwaith", "cardolan"}
    assert "Uruk-hai" in marching().move("uruk-hai", "cardolan").told
    assert "Uruk-hai" not in marching().move("uruk-hai", "gap-of-rohan").told


def test_wormtongue_escapes_to_an_empty_region_and_saves_nobody_else():
    t = attack_on("boromir", "wormtongue", others={"misty-mountains": "orcs"})
    assert t.choices(FLEE) == {"caradhras"} and t.flee("caradhras").fell == {"boromir"}
    t = attack_on("merry", "wormtongue").cards("sacrifice", "1")
    assert t.flee("caradhras").fell == {"merry"}
    t = Table({"gondor": "boromir", "mordor": "wormtongue"}, fallen=["black-rider"])
    assert t.move("boromir", "mordor").fell == {"boromir", "wormtongue"}


def test_the_mouth_takes_the_four_from_his_hand_or_his_discards():
    t = attack_on("legolas", "mouth-of-sauron").cards("3", "1").use()
    assert t.totals == (6, 7) and t.state.discards[EVIL] == ("4",)
    t = attack_on("legolas", "mouth-of-sauron", discards={GOOD: "1", EVIL: "4"})
    assert t.cards("3", "1").use().totals == (6, 7) and t.state.discards[EVIL] == ("4", "1")


def test_gollum_retreats_forward_and_counts_in_the_shire():
    others = {"shire": "orcs shelob", "rohan": "frodo"}
    t = attack_on("gimli", "gollum", "cardolan", "eregion", others)
    assert t.choices(FLEE) == {"shire"} and t.flee("shire").winner == EVIL


def test_the_watcher_once_seen_stays_seen_and_moves_only_by_a_card():
    t = attack_on("merry", "watcher", specials={EVIL: "recall-to-mordor"}, others={"rohan": "sam"})
    t.cards("1", "retreat").flee("rhudaur").move("sam", "gondor")
    assert t.game.view(GOOD).state.pieces[EVIL]["rhudaur"] == ("watcher",)
    with pytest.raises(Illegal, match="moves no more"):
        t.move("watcher", "arthedain")
    assert t.answer("recall-to-mordor", "watcher").where("watcher") == "mordor"


def test_the_mouth_may_take_back_a_magic_that_gandalf_has_seen():
    t = attack_on("gandalf", "mouth-of-sauron", discards={GOOD: "1", EVIL: "1"})
    t.card("magic").card("2").use()
    assert t.totals == (7, 7) and t.state.discards[EVIL] == ("1", "4")


def test_whoever_replaces_smeagol_is_too_late_for_gwaihir():
    t = attack_on("smeagol", "shelob", others={"cardolan": "gimli"}, specials={GOOD: "gwaihir"})
    assert t.choices("gwaihir") and t.answer(SWAP, "gimli").asked == (GOOD, Ask.SECRET_CARD)


def test_a_refused_move_by_ability_gives_that_ability():
    with pytest.raises(Illegal, match="to make an attack"):
        Table({"gondor": "black-rider"}, EVIL).move("black-rider", "caradhras")
