"""The corners of the Classic game, one ruling to a test."""

import pytest

from game.confrontation.questions import FLEE, SWAP, USE, Ask
from game.confrontation.regions import (
    BORDERS,
    EVIL,
    FORWARD,
    GOOD,
    REGIONS,
    SIDEWAYS,
)
from game.core.errors import Illegal
from tests.confrontation.table import Table


def test_the_map_has_its_links_and_limits():
    assert len(REGIONS) == 16 and sum(map(len, FORWARD[GOOD].values())) == 24
    assert sum(map(len, SIDEWAYS.values())) == 2 * 6 and sum(map(len, BORDERS.values())) == 2 * 33
    assert [r.limit for r in REGIONS.values()] == [4, *[2] * 5, *[1] * 4, *[2] * 5, 4]
    assert FORWARD[GOOD]["caradhras"] == ("fangorn", "rohan")
    assert FORWARD[EVIL]["mirkwood"] == ("high-pass", "misty-mountains")


@pytest.mark.parametrize(
    "region, why",
    [
        ("misty-mountains", "can hold only 1 piece of yours"),
        ("arthedain", "no way to Arthedain"),
        ("eregion", "no way to Eregion"),
        ("rhudaur", "there already"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(region, why):
    t = Table({"rhudaur": "gimli", "misty-mountains": "sam"})
    before = t.state.copy()
    with pytest.raises(Illegal, match=why):
        t.move("gimli", region)
    assert t.state == before


def test_only_the_fellowship_uses_the_river_and_the_tunnel_and_only_one_way():
    t = Table({"mirkwood": "gimli", "fangorn": "sam", "rohan": "merry"})
    assert t.choices("gimli") == {"dagorlad", "fangorn"}
    assert t.choices("sam") == {"dagorlad", "gondor", "rohan"} and t.choices("merry") == {"gondor"}
    assert Table({"fangorn": "orcs"}, EVIL).choices("orcs") == {"misty-mountains", "caradhras"}


def test_sideways_against_the_anduin_is_allowed():
    t = Table({"rohan": "frodo", "gondor": "orcs"}, EVIL).move("orcs", "rohan")
    assert t.choices(FLEE) == {"fangorn"}
    assert "mirkwood" in Table({"fangorn": "aragorn", "mirkwood": "orcs"}).choices("aragorn")


@pytest.mark.parametrize("origin", ["eregion", "mirkwood"])
def test_a_backward_retreat_never_goes_back_by_the_tunnel_or_the_river(origin):
    t = Table({origin: "pippin", "fangorn": "shelob"}).move("pippin", "fangorn")
    assert t.choices(FLEE) == {"misty-mountains", "caradhras"}


def test_the_flying_nazgul_goes_backward_and_from_mountain_to_mountain():
    places = {"caradhras": "flying-nazgul", "gap-of-rohan": "gimli", "gondor": "sam"}
    t = Table({**places, "shire": "frodo merry"}, EVIL)
    assert t.choices("flying-nazgul") == {"eregion", "enedwaith", "gap-of-rohan", "gondor"}


@pytest.mark.parametrize("piece, enemy", [("aragorn", "orcs"), ("witch-king", "gimli")])
def test_a_sideways_attack_needs_an_enemy_and_no_mountains(piece, enemy):
    mover = GOOD if piece == "aragorn" else EVIL
    beside = Table({"eregion": piece, "rhudaur": enemy}, mover).choices(piece)
    assert "rhudaur" in beside and "enedwaith" not in beside
    assert "high-pass" not in Table({"misty-mountains": piece, "high-pass": enemy}, mover).choices(
        piece
    )


def test_shelob_and_treebeard_are_placed_whatever_lies_between():
    wall = {"misty-mountains": "orcs", "caradhras": "warg", "gap-of-rohan": "saruman"}
    t = Table({**wall, "eregion": "shelob", "cardolan": "merry"}, EVIL)
    assert t.move("shelob", "cardolan").cards("1", "1").where("shelob") == "gondor"
    assert "fangorn" in Table({**wall, "shire": "treebeard", "fangorn": "shelob"}).choices(
        "treebeard"
    )


def test_a_retreat_that_cannot_be_made_does_not_escape_the_sacrifice():
    t = Table({"high-pass": "gimli", "mirkwood": "balrog", "fangorn": "orcs warg"})
    assert t.move("gimli", "mirkwood").cards("sacrifice", "retreat").fell == {"gimli", "balrog"}


def test_when_both_retreat_sauron_goes_first():
    t = Table({"caradhras": "gimli", "fangorn": "shelob"}).move("gimli", "fangorn")
    assert t.cards("retreat", "retreat").asked == (EVIL, Ask.RETREAT)
    assert t.flee("rohan").asked == (GOOD, Ask.RETREAT)
    assert t.flee("misty-mountains").state.is_empty("fangorn") and not t.fell


@pytest.mark.parametrize("card", ["retreat", "eye", "magic"])
def test_the_trolls_text_cards_are_blank(card):
    t = Table(
        {"caradhras": "gimli", "fangorn": "cave-troll"},
        discards={GOOD: "1", EVIL: "eye"} if card != "eye" else {},
    )
    t.move("gimli", "fangorn").cards("sacrifice", card)
    assert t.fell == {"gimli", "cave-troll"} and card in t.state.discards[EVIL]


@pytest.mark.parametrize("hero, fell", [("gimli", {"orcs"}), ("boromir", {"orcs", "boromir"})])
def test_the_fellowships_ability_comes_before_the_orcs(hero, fell):
    assert Table({"eregion": hero, "caradhras": "orcs"}, EVIL).move("orcs", "eregion").fell == fell


def test_the_orcs_have_no_free_win_in_defence():
    t = Table({"eregion": "merry", "caradhras": "orcs"}).move("merry", "caradhras")
    assert t.cards("2", "1").fell == {"orcs"}


def test_gwaihir_saves_a_piece_from_the_orcs_and_uses_up_their_free_win():
    places = {"eregion": "legolas merry", "caradhras": "orcs"}
    t = Table(places, EVIL, draws=[1], specials={GOOD: "gwaihir"}).move("orcs", "eregion")
    assert t.choices("gwaihir") == {"rhudaur", "enedwaith", "arthedain", "cardolan"}
    assert t.answer("gwaihir", "cardolan").cards("2", "1").fell == {"orcs"}
    assert t.state.specials[GOOD] == ()


def test_the_orcs_free_win_hits_whoever_takes_smeagols_place():
    t = Table({"eregion": "smeagol", "cardolan": "gandalf", "caradhras": "orcs"}, EVIL)
    t.move("orcs", "eregion").answer(SWAP, "gandalf")
    assert t.fell == {"gandalf"} and t.where("smeagol") == "cardolan"


def test_the_warg_silences_every_ability_but_no_card():
    sam = Table({"eregion": "frodo sam", "caradhras": "warg"}, EVIL, draws=[2])
    assert sam.move("warg", "eregion").cards("1", "2").totals == (3, 4)
    for hero in ("pippin", "gandalf", "boromir"):
        t = Table({"eregion": hero, "caradhras": "warg"}, specials={GOOD: "gwaihir"})
        assert t.move(hero, "caradhras").asked == (GOOD, Ask.SECRET_CARD)
        assert t.cards("retreat", "6").choices(FLEE) == {"eregion", "enedwaith"}


def test_aragorn_and_treebeard_still_reach_the_warg():
    t = Table({"gondor": "aragorn", "shire": "treebeard", "fangorn": "warg"})
    assert "fangorn" in t.choices("aragorn") & t.choices("treebeard")
    assert t.move("treebeard", "fangorn").cards("1", "1").totals == (5, 3)


def test_the_balrog_is_unharmed_by_boromir_in_the_tunnel():
    t = Table({"eregion": "boromir", "caradhras": "balrog"}).move("boromir", "fangorn").use()
    assert t.fell == {"boromir"} and t.asked == (EVIL, Ask.MOVE)


def test_frodo_may_flee_to_where_the_witch_king_came_from():
    t = Table({"rhudaur": "frodo", "eregion": "witch-king"}, EVIL).move("witch-king", "rhudaur")
    assert t.choices(FLEE) == {"eregion"}


def test_frodo_cannot_retreat_in_the_mountains_or_as_the_attacker():
    t = Table({"caradhras": "frodo", "rohan": "shelob"}, EVIL).move("shelob", "caradhras")
    assert t.asked == (EVIL, Ask.SECRET_CARD)
    t = Table({"caradhras": "frodo", "rohan": "shelob"}).move("frodo", "rohan")
    assert t.asked == (GOOD, Ask.SECRET_CARD)


def test_frodo_may_still_retreat_when_he_fights_second():
    t = Table({"eregion": "frodo sam", "caradhras": "cave-troll"}, EVIL, draws=[2])
    t.move("cave-troll", "eregion").use().cards("1", "1")
    assert t.totals == (6, 9) and t.fell == {"sam"} and t.choices(FLEE)


def test_sam_stands_in_only_if_frodo_is_the_first_attacked():
    t = Table({"shire": "frodo merry sam", "cardolan": "cave-troll"}, EVIL, draws=[2, 1])
    t.move("cave-troll", "shire").cards("1", "1")
    assert t.state.battle.fighters[GOOD] == "frodo" and t.state.battle.number == 2
    assert USE not in [offer.id for offer in t.game.decision.offers]


def test_shelob_leaves_after_one_win_and_also_after_winning_as_defender():
    t = Table({"cardolan": "merry pippin", "eregion": "shelob"}, EVIL, draws=[1])
    assert t.move("shelob", "cardolan").cards("1", "1").asked == (GOOD, Ask.MOVE)
    t = Table({"cardolan": "merry", "eregion": "shelob"}).move("merry", "eregion").cards("1", "1")
    assert t.where("shelob") == "gondor"


def test_shelob_stays_in_gondor_and_dies_if_it_is_full():
    t = Table({"rohan": "merry", "gondor": "shelob warg"}, draws=[1])
    assert t.move("merry", "gondor").cards("1", "1").fell == {"merry"}
    t = Table({"caradhras": "merry", "rohan": "shelob", "gondor": "orcs warg"})
    assert t.move("merry", "rohan").cards("1", "1").fell == {"merry", "shelob"}


def test_shelob_is_removed_in_a_mutual_defeat():
    t = Table({"caradhras": "boromir", "rohan": "shelob"}).move("boromir", "rohan")
    assert t.fell == {"boromir", "shelob"} and t.where("shelob") is None


def test_an_attacker_who_retreats_ends_the_turn():
    places = {"high-pass": "pippin", "mirkwood": "balrog shelob"}
    t = Table(places).move("pippin", "mirkwood").flee("high-pass")
    assert t.asked == (EVIL, Ask.MOVE)
    t = Table(places).move("pippin", "mirkwood").decline().cards("retreat", "1").flee("high-pass")
    assert t.asked == (EVIL, Ask.MOVE) and not t.fell


def test_magic_as_the_ninth_card_copies_any_other_and_then_the_hands_are_refilled():
    spent = {GOOD: "1 2 3 4 5 sacrifice cloak retreat", EVIL: "1 2 3 4 5 6 eye retreat"}
    t = Table({"caradhras": "gimli", "rohan": "balrog"}, discards=spent).move("gimli", "rohan")
    assert t.asked == (EVIL, Ask.MAGIC) and t.choices("card") == set(spent[EVIL].split())
    t.card("2").card("5")
    assert t.totals == (8, 7) and [len(t.state.hand(side)) for side in (GOOD, EVIL)] == [9, 9]


def test_the_eye_cancels_magic_before_it_copies():
    t = Table({"caradhras": "gimli", "rohan": "warg"}, discards={GOOD: "5", EVIL: "1"})
    assert t.move("gimli", "rohan").cards("magic", "eye").totals == (3, 2)
    assert t.state.discards == {GOOD: ("5", "magic"), EVIL: ("1", "eye")}


def test_the_returned_gandalf_still_loses_outright_to_the_deluxe_saruman():
    t = Table({"gondor": "saruman-deluxe"}, specials={GOOD: "gandalf-the-white"})
    t.answer("gandalf-the-white").move("saruman-deluxe", "fangorn")
    assert "gandalf" in t.state.fallen and t.state.discards[GOOD] == ()


def test_a_repeated_position_is_no_draw():
    t = Table(
        {"rhudaur": "frodo", "eregion": "witch-king", "high-pass": "pippin", "mirkwood": "shelob"},
        EVIL,
    )
    for _ in range(5):
        for there, back in (("rhudaur", "eregion"), ("eregion", "rhudaur")):
            t.move("witch-king", there).flee(back)
            t.move("pippin", "mirkwood").flee("high-pass")
    assert t.asked == (EVIL, Ask.MOVE) and t.state.turn == 11


def test_three_pieces_in_the_shire_win_for_sauron():
    t = Table({"shire": "orcs warg", "cardolan": "shelob", "rohan": "frodo"}, EVIL)
    assert t.move("shelob", "shire").winner == EVIL


def test_a_side_with_no_move_loses():
    t = Table({"shire": "orcs warg", "rohan": "frodo"}, fallen=["black-rider"])
    assert t.move("frodo", "gondor").winner == GOOD
    assert t.game.result.reason == "Sauron has no move left to make"
    t = Table({"mordor": "sam merry pippin gimli", "gondor": "frodo", "rohan": "black-rider"})
    assert t.winner == EVIL


@pytest.mark.parametrize(
    "hero, enemy", [("merry", "witch-king"), ("legolas", "flying-nazgul"), ("gimli", "orcs")]
)
@pytest.mark.parametrize("version", ["", "-deluxe"])
def test_three_heroes_defeat_either_version_of_their_foe_outright(hero, enemy, version):
    t = Table({"caradhras": hero, "rohan": enemy + version}).move(hero, "rohan")
    assert t.fell == {enemy + version} and t.state.discards[GOOD] == ()


def test_each_hidden_defender_is_as_likely_to_be_drawn():
    def drawn(*draws):
        t = Table({"shire": "frodo gimli legolas merry", "cardolan": "warg"}, EVIL, draws=draws)
        return t.move("warg", "shire").state.battle.fighters[GOOD]

    assert [drawn(face) for face in (1, 2, 3, 4)] == ["frodo", "gimli", "legolas", "merry"]
    assert drawn(5, 6, 2) == "gimli"
