"""Fifteen worked examples of the Classic game."""

import pytest

from game import catalogue
from game.confrontation import moves
from game.confrontation.characters import CLASSIC
from game.confrontation.position import UNSEEN, Phase
from game.confrontation.questions import CARRY_ON, FLEE, Ask
from game.confrontation.regions import EVIL, GOOD, REGIONS, STARTING_PLACES
from game.core.game import Mark
from tests.confrontation.table import GAME, Table, position


def test_1_sauron_has_twelve_first_moves_and_the_fellowship_thirteen():
    match = catalogue.new_match(GAME, seed=1)
    while match.decision.kind != Ask.MOVE:
        match.answer(match.decision.suggestion)
    state = match.game.state

    def first_moves(side):
        return {r: len(moves.steps(state, side, r)) for r in STARTING_PLACES[side]}

    assert match.decision.seat == EVIL
    assert list(first_moves(EVIL).values()) == [2] * 6
    assert sum(first_moves(GOOD).values()) == 13 and first_moves(GOOD)["eregion"] == 3


def test_2_equal_totals_defeat_both():
    t = Table({"misty-mountains": "aragorn", "fangorn": "shelob"})
    t.move("aragorn", "fangorn").cards("4", "3")
    assert t.totals == (8, 8) and t.fell == {"aragorn", "shelob"}
    assert [len(t.state.hand(side)) for side in (GOOD, EVIL)] == [8, 8]


def in_the_tunnel(piece):
    t = Table({"eregion": piece, "caradhras": "balrog", "fangorn": "warg"})
    return t.move(piece, "fangorn")


def test_3_the_balrog_strikes_in_the_tunnel():
    t = in_the_tunnel("legolas").use()
    assert t.fell == {"legolas"} and t.state.discards == {GOOD: (), EVIL: ()}
    assert t.game.view(GOOD).state.pieces[EVIL]["fangorn"] == (UNSEEN,) and "Warg" not in t.told
    assert in_the_tunnel("frodo").use().winner == EVIL
    assert in_the_tunnel("legolas").decline().state.battle.fighters[EVIL] == "warg"


def against_the_hobbits(attacker):
    t = Table({"eregion": "frodo sam", "caradhras": attacker}, EVIL, draws=[1])
    return t.move(attacker, "eregion")


def test_4_frodos_retreat_uses_up_the_orcs_free_win():
    t = against_the_hobbits("orcs").flee("rhudaur").cards("2", "1")
    assert t.totals == (4, 3) and t.fell == {"orcs"} and t.where("frodo") == "rhudaur"


def test_5_sam_falls_to_the_orcs_in_frodos_place():
    t = against_the_hobbits("orcs").use()
    assert t.fell == {"sam"} and t.state.discards[GOOD] == ()
    assert t.choices(FLEE) == {"rhudaur", "enedwaith"}
    assert t.decline().asked == (GOOD, Ask.SECRET_CARD)


def test_6_sam_stands_in_with_strength_five():
    t = against_the_hobbits("black-rider").use().cards("3", "4")
    assert t.totals == (8, 7) and t.fell == {"black-rider"}


def test_7_the_warg_allows_frodo_no_way_out():
    t = against_the_hobbits("warg").cards("3", "2")
    assert t.totals == (4, 4) and t.fell == {"frodo", "warg"} and t.winner == EVIL


def test_8_boromir_takes_the_troll_with_him_but_must_fight_the_warg():
    t = Table({"caradhras": "boromir", "rohan": "cave-troll"}).move("boromir", "rohan")
    assert t.fell == {"boromir", "cave-troll"} and t.state.discards[GOOD] == ()
    t = Table({"caradhras": "boromir", "rohan": "warg"}).move("boromir", "rohan").cards("5", "2")
    assert t.totals == (5, 4) and t.fell == {"warg"}


def test_9_gandalf_sees_what_magic_copies_before_he_answers():
    t = Table({"caradhras": "gandalf", "rohan": "witch-king"}, discards={GOOD: "1 2", EVIL: "1 6"})
    t.move("gandalf", "rohan")
    assert t.asked == (EVIL, Ask.OPEN_CARD)
    assert t.card("magic").card("6").game.view(GOOD).state.battle.acting == {EVIL: "6"}
    t.card("cloak")
    assert t.totals == (5, 5) and t.fell == {"gandalf", "witch-king"}


def test_10_a_retreat_escapes_the_sacrifice_only_if_it_can_be_made():
    t = Table({"high-pass": "gimli", "mirkwood": "balrog"})
    t.move("gimli", "mirkwood").cards("sacrifice", "retreat")
    assert not t.fell and t.where("balrog") == "fangorn"
    t = Table({"eregion": "gimli", "caradhras": "balrog"})
    t.move("gimli", "caradhras").cards("sacrifice", "retreat")
    assert t.fell == {"gimli", "balrog"}


def test_11_the_trolls_eye_is_blank_and_the_witch_kings_is_not():
    def attacked_by(piece):
        t = Table({"eregion": "aragorn", "caradhras": piece}, EVIL)
        return t.move(piece, "eregion").cards("retreat", "eye")

    assert attacked_by("cave-troll").choices(FLEE) == {"arthedain", "cardolan"}
    t = attacked_by("witch-king")
    assert t.totals == (4, 5) and t.fell == {"aragorn"}


def test_12_shelob_goes_home_or_dies():
    def raid(**others):
        t = Table({"cardolan": "merry pippin", "eregion": "shelob", **others}, EVIL, draws=[1])
        return t.move("shelob", "cardolan").cards("1", "1")

    t = raid()
    assert t.totals == (3, 6) and t.fell == {"merry"} and t.where("shelob") == "gondor"
    assert "Pippin" not in t.told
    assert raid(gondor="gimli").fell == {"merry", "shelob"}


@pytest.mark.parametrize(
    "hero, totals, fell",
    [("legolas", (3, 4), {"legolas"}), ("aragorn", (4, 4), {"aragorn", "saruman"})],
)
def test_13_saruman_forbids_cards(hero, totals, fell):
    t = Table({"eregion": hero, "caradhras": "saruman"}, EVIL).move("saruman", "eregion").use()
    assert (t.totals, t.fell, t.state.discards) == (totals, fell, {GOOD: (), EVIL: ()})


def test_14_the_black_rider_rides_round_full_regions():
    evil = {"gondor": "black-rider", "misty-mountains": "warg", "caradhras": "orcs"}
    t = Table({**evil, "eregion": "frodo", "enedwaith": "gimli", "cardolan": "sam"}, EVIL)
    assert t.choices("black-rider") == {"fangorn", "rohan", "enedwaith"}


@pytest.mark.parametrize(
    "options, scores", [(["match"], {GOOD: 3, EVIL: 5}), (["both-score"], {GOOD: 5, EVIL: 9})]
)
def test_15_a_match_is_scored_by_the_pieces_left(options, scores):
    guards = " ".join(CLASSIC[EVIL][:4])
    places = {"dagorlad": "frodo", "shire": "sam merry", "mordor": guards}
    t = Table(places, options=options, fallen=["black-rider"]).move("frodo", "mordor")
    assert t.state.victor == GOOD and t.state.scores[GOOD] == 3 and not t.fell and not t.winner

    t.answer(CARRY_ON)
    assert (t.game.decision.seat, t.asked) == (EVIL, (GOOD, Ask.DEPLOY))
    assert all(t.state.is_empty(region) for region in REGIONS) and t.state.phase == Phase.DEPLOY

    places = {"gondor": "frodo", "shire": "sam merry pippin gimli", "rohan": "warg"}
    t.game.resume(Mark(position(places, game=2, scores=t.state.scores), 0), [])
    t.move("frodo", "mordor")
    assert t.state.scores == scores and t.winner == EVIL
    assert t.game.result.reason == f"The match is won by {scores[EVIL]} points to {scores[GOOD]}"
