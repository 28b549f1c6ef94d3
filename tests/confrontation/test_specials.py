"""The Special Cards, and what is agreed before the first move."""

import pytest

from game import catalogue
from game.confrontation.characters import CLASSIC, DELUXE
from game.confrontation.position import UNSEEN
from game.confrontation.questions import ARRANGE, CHOOSE, TARGET, Ask
from game.confrontation.regions import EVIL, GOOD
from game.core.decisions import Answer
from game.core.errors import BadInput, Illegal
from tests.confrontation.table import Table, setup


def holding(card, places, mover=GOOD, **fields):
    return Table(places, mover, specials={mover: card}, **fields)


def test_shadowfax_carries_one_piece_twice():
    t = holding("shadowfax", {"eregion": "gimli", "misty-mountains": "orcs", "gondor": "warg"})
    assert t.answer("shadowfax").choices("gimli") == {"caradhras", "fangorn"}
    t.move("gimli", "fangorn")
    with pytest.raises(Illegal, match="rode Shadowfax"):
        t.move("frodo", "cardolan")
    assert t.move("gimli", "gondor").state.battle.fighters[EVIL] == "warg"


def test_a_first_step_must_win_or_leave_a_move():
    t = holding("shadowfax", {"gondor": "frodo gimli", "rohan": "black-rider"}).answer("shadowfax")
    assert not t.choices("gimli") and t.move("frodo", "mordor").winner == GOOD
    with pytest.raises(Illegal, match="No first step"):
        holding("shadowfax", {"gondor": "frodo"}).answer("shadowfax")


def test_the_balrog_ends_shadowfaxs_turn():
    t = holding("shadowfax", {"eregion": "gimli", "caradhras": "balrog"}).answer("shadowfax")
    assert t.move("gimli", "fangorn").use().asked == (EVIL, Ask.MOVE) and t.fell == {"gimli"}


@pytest.mark.parametrize(
    "places, why",
    [({"rohan": "gandalf"}, "not fallen"), ({"fangorn": "orcs"}, "no enemy")],
)
def test_gandalf_the_white_needs_a_fallen_gandalf_and_a_clear_fangorn(places, why):
    with pytest.raises(Illegal, match=why):
        holding("gandalf-the-white", places).answer("gandalf-the-white")


def test_gandalf_returns_hidden_and_that_is_the_turn():
    t = holding("gandalf-the-white", {}).answer("gandalf-the-white")
    assert t.where("gandalf") == "fangorn" and t.asked == (EVIL, Ask.MOVE)
    assert t.game.view(EVIL).state.pieces[GOOD]["fangorn"] == (UNSEEN,)


def test_a_whole_turn_card_saves_a_side_with_no_move():
    t = Table(
        {"shire": "orcs warg", "rohan": "frodo"},
        EVIL,
        fallen=["black-rider"],
        specials={EVIL: "recall-to-mordor"},
    )
    assert t.answer("recall-to-mordor", "orcs").where("orcs") == "mordor"


def test_a_king_revealed_compels_one_piece_and_bars_a_whole_turn_card():
    places = {"rhudaur": "aragorn", "rohan": "orcs warg", "mirkwood": "shelob"}
    places |= {"high-pass": "balrog", "misty-mountains": "saruman"}
    held = {GOOD: "a-king-revealed", EVIL: "recall-to-mordor the-dark-of-mordor"}
    t = Table(places, specials=held, draws=[2])
    assert "mirkwood" not in t.choices("a-king-revealed")
    t.answer("a-king-revealed", "rohan")
    assert "Aragorn is seen in Rhudaur" in t.told and "Warg" not in t.told
    for offer, value in (("orcs", "caradhras"), ("recall-to-mordor", None)):
        with pytest.raises(Illegal, match="The King is revealed"):
            t.answer(offer, value)
    assert not t.answer("the-dark-of-mordor").choices("warg")
    t.move("orcs", "caradhras").move("warg", "gap-of-rohan").move("frodo", "cardolan")
    assert t.choices("orcs") and t.choices("warg")


def test_the_palantir_shows_a_region_for_the_turn_and_lets_sauron_name_his_target():
    t = holding("palantir", {"eregion": "gimli merry", "caradhras": "shelob"}, EVIL)
    assert t.choices("palantir") == {"eregion"}
    t.answer("palantir", "eregion").move("shelob", "eregion")
    assert t.choices(TARGET) == {"gimli", "merry"}
    t.answer(TARGET, "merry").cards("1", "1")
    assert t.fell == {"merry"} and t.game.view(EVIL).state.pieces[GOOD]["eregion"] == (UNSEEN,)


def test_the_palantir_can_be_played_in_the_middle_of_a_battle():
    t = holding("palantir", {"eregion": "gimli", "rhudaur": "sam", "caradhras": "shelob"}, EVIL)
    t.move("shelob", "eregion").answer("palantir", "rhudaur")
    assert t.asked == (EVIL, Ask.SECRET_CARD) and "Sam is seen in Rhudaur" in t.told


def test_recall_needs_room_in_mordor():
    t = holding(
        "recall-to-mordor", {"mordor": "black-rider orcs warg shelob", "rohan": "balrog"}, EVIL
    )
    with pytest.raises(Illegal, match="must have room"):
        t.answer("recall-to-mordor")


def test_the_dark_of_mordor_moves_two_different_pieces():
    t = holding("the-dark-of-mordor", {"rohan": "orcs", "caradhras": "gimli"}, EVIL)
    assert t.answer("the-dark-of-mordor").choices("orcs") == {"gap-of-rohan"}
    assert not t.move("orcs", "gap-of-rohan").choices("orcs")
    assert t.move("black-rider", "gondor").asked == (GOOD, Ask.MOVE)


def test_the_crebain_turn_a_piece_up_until_it_falls():
    held = {GOOD: "gandalf-the-white", EVIL: "crebain-of-dunland"}
    t = Table({"rohan": "gandalf", "gondor": "cave-troll"}, EVIL, specials=held)
    t.answer("crebain-of-dunland", "rohan")
    assert t.game.view(EVIL).state.pieces[GOOD]["rohan"] == ("gandalf",)
    t.move("gandalf", "gondor").cards("1", "1").move("black-rider", "dagorlad")
    assert t.answer("gandalf-the-white").game.view(EVIL).state.pieces[GOOD]["fangorn"] == (UNSEEN,)


def test_each_takes_exactly_two_special_cards():
    match = catalogue.new_match(setup(None, "special-cards"), 1)
    for wrong in (["gwaihir"], ["gwaihir", "gwaihir"], ["gwaihir", "palantir"], "gwaihir"):
        with pytest.raises(Illegal):
            match.answer(Answer(CHOOSE, wrong))
    match.answer(Answer(CHOOSE, ["gwaihir", "shadowfax"]))
    assert match.game.view(EVIL).state.specials[GOOD] == ("shadowfax", "gwaihir")


def test_as_a_handicap_each_is_given_cards_by_the_other():
    match = catalogue.new_match(setup(None, "special-handicap"), 1)
    assert match.decision.seat == EVIL
    match.answer(Answer(CHOOSE, ["shadowfax", "gwaihir", "a-king-revealed"]))
    match.answer(Answer(CHOOSE, []))
    assert [len(held) for held in match.game.state.specials.values()] == [3, 0]


@pytest.mark.parametrize("options, known", [((), 9), (("secret-draft",), 0)])
def test_a_draft_is_announced_unless_it_is_secret(options, known):
    match = catalogue.new_match(setup("draft", *options), 1)
    while (decision := match.decision).kind != Ask.MOVE:
        if decision.kind == Ask.DRAFT:
            assert not match.game.view(decision.seat).state.announced
            match.answer(Answer(CHOOSE, [DELUXE[decision.seat][0]]))
        else:
            match.answer(decision.suggestion)
    assert set(match.game.state.company[GOOD]) == {"frodo-deluxe", *CLASSIC[GOOD][1:]}
    assert len(match.game.view(EVIL).state.company[GOOD]) == known


def test_the_deluxe_variant_fields_the_other_faces():
    assert set(catalogue.new_match(setup("deluxe"), 1).decision[ARRANGE].pieces) == {*DELUXE[GOOD]}


def test_a_set_up_must_fill_the_starting_regions():
    match = catalogue.new_match(setup(), 1)
    fair = match.decision.suggestion.value
    assert fair != catalogue.new_match(setup(), 2).decision.suggestion.value
    for wrong in (fair | {"gandalf": "caradhras"}, dict.fromkeys(fair, "shire"), {}, None):
        with pytest.raises(Illegal):
            match.answer(Answer(ARRANGE, wrong))


def test_options_bring_what_they_need_and_put_out_their_kin():
    assert setup(None, "Both Score").options == ["match", "both-score"]
    assert setup(None, "both-score", "no-match").options == []
    assert setup(None, "special-cards", "special-handicap").options == ["special-handicap"]
    with pytest.raises(BadInput, match="unknown option 'secret-draft'"):
        setup(None, "secret-draft")
