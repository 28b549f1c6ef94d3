"""Seeded random play of every variant and option, and the secrets that it must keep."""

import re
from itertools import pairwise
from random import Random

import pytest

from game import catalogue
from game.confrontation import moves
from game.confrontation.characters import SIDE_OF
from game.confrontation.fold import apply
from game.confrontation.game import ConfrontationGame
from game.confrontation.position import Phase, Position
from game.confrontation.questions import PRIVATE, USE, Ask
from game.confrontation.regions import EVIL, GOOD, RIVAL, SIDES
from game.confrontation.soundness import faults
from game.core.decisions import Answer
from game.core.errors import Illegal
from game.core.match import Match, Seat
from game.core.saves import dumps
from tests.confrontation.table import Table, setup

WAYS = [
    (None,),
    (None, "match", "special-cards"),
    ("deluxe", "both-score", "special-handicap"),
    ("draft", "special-cards"),
    ("draft", "secret-draft", "match", "special-handicap"),
]
NONSENSE = (-1, True, "nobody", ["nobody"], [[]], {"who": [0, 0]})
CLUMSY = re.compile(r"\.\.|  | [.,]|\bNone\b|[{}]|^[a-z]|\?")


def play(way, seed):
    """Returns the kinds of question that were met."""
    match, rng, kinds = catalogue.new_match(setup(*way), seed), Random(seed), set()
    game, folded, told = match.game, {seat: Position() for seat in (*SIDES, None)}, 0
    while True:
        assert not list(faults(game.state))
        for seat, position in folded.items():
            for event in filter(lambda event: event.is_seen_by(seat), game.events[told:]):
                apply(position, event)
            assert position == game.view(seat).state
        told = len(game.events)
        if not (decision := match.decision):
            break
        check(match, rng)
        if decision.kind not in kinds:
            kinds.add(decision.kind)
            again = catalogue.loads_match(dumps(match))
            assert (again.game.state, again.decision.prompt) == (game.state, decision.prompt)
        match.answer(decision.sample(rng))
    assert not [e.text for e in game.events if CLUMSY.search(e.text)]
    assert catalogue.loads_match(dumps(match)).result == match.result
    return kinds


def check(match, rng):
    decision, before = match.decision, match.game.state.copy()
    words = [decision.prompt, decision.detail, *(offer.label for offer in decision.offers)]
    assert not list(filter(CLUMSY.search, words))
    decision.check(decision.suggestion)
    with pytest.raises(Illegal, match=r"\w+ \w+"):
        match.answer(rng.choice(decision.offers).answer(rng.choice(NONSENSE)))
    assert match.game.state == before


def test_random_play_stays_sound_and_meets_every_question():
    assert set().union(*(play(way, seed) for way in WAYS for seed in range(4))) == set(Ask)


@pytest.mark.long
@pytest.mark.parametrize("way", WAYS, ids=str)
def test_long_random_play_stays_sound(way):
    assert all(Ask.MOVE in play(way, seed) for seed in range(100, 200))


def with_two_swapped(state, side, rng):
    """The same position, but for two hidden pieces that stand in different regions."""
    hidden = [(p, r) for p, r in state.army(side) if p not in state.face_up]
    pairs = [(a, b) for a in hidden for b in hidden if a[1] != b[1]]
    if not pairs:
        return None
    other, ((a, here), (b, there)) = state.copy(), rng.choice(pairs)
    for region, gone, come in ((here, a, b), (there, b, a)):
        held = other.pieces[side][region]
        other.pieces[side][region] = tuple(sorted(come if p == gone else p for p in held))
    return other, {a: b, b: a}


def as_seen(game, seat):
    view, decision = game.view(seat), game.decision
    asked = decision and (decision.seat, decision.kind)
    return view.state, [event.as_json for event in view.log], asked


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_swapping_two_hidden_pieces_changes_nothing_that_the_rival_sees(way):
    """Nor does the same quiet move, made by whichever of them is then in that place."""
    scenario, rng, compared = setup(*way), Random(1), 0
    match = catalogue.new_match(scenario, 1)
    while decision := match.decision:
        state = match.game.state
        is_plain = state.phase == Phase.MOVE and not (state.stepped or state.compelled)
        if is_plain and (swapped := with_two_swapped(state, state.mover, rng)):
            other, instead = swapped
            games = [ConfrontationGame(scenario, each) for each in (state.copy(), other)]
            watchers = (state.seat_of(RIVAL[state.mover]), None)
            quiet = [
                (piece, region)
                for piece, ways in moves.legal(state).items()
                for region, way in ways.items()
                if way != moves.Way.ABILITY
                and state.is_safe(SIDE_OF[piece], region)
                and region not in ("shire", "mordor")
                and not state.head_start
            ]
            if quiet:
                piece, region = rng.choice(quiet)
                games[0].answer(Answer(piece, region))
                games[1].answer(Answer(instead.get(piece, piece), region))
            for watcher in () if any(game.state.victor for game in games) else watchers:
                assert as_seen(games[0], watcher) == as_seen(games[1], watcher)
            compared += 1
        match.answer(decision.sample(rng))
    assert compared > 10


@pytest.mark.parametrize("player", ["human", "novice"])
@pytest.mark.parametrize(
    "mover, move, truth, bluff",
    [
        (
            GOOD,
            ("gimli", "fangorn"),
            {"eregion": "gimli", "caradhras": "balrog", "gondor": "orcs"},
            {"eregion": "gimli", "caradhras": "orcs", "gondor": "balrog"},
        ),
        (
            EVIL,
            ("shelob", "shire"),
            {"cardolan": "shelob", "shire": "frodo sam", "rohan": "gimli"},
            {"cardolan": "shelob", "shire": "frodo gimli", "rohan": "sam"},
        ),
    ],
)
def test_a_player_is_asked_whether_or_not_the_hidden_piece_is_there(
    player, mover, move, truth, bluff
):
    seen = []
    for places in (truth, bluff):
        match = Match(Table(places, mover, draws=[1]).game, {RIVAL[mover]: Seat(player)})
        match.answer(Answer(*move))
        assert match.decision.seat == RIVAL[mover] and match.decision.veiled
        assert bool(match.decision[USE].refusal) == (places is bluff)
        seen.append(as_seen(match.game, mover))
    assert seen[0] == seen[1]


def test_nobody_is_asked_about_a_piece_that_everybody_knows_has_fallen():
    t = Table({"eregion": "gimli", "caradhras": "orcs"}).move("gimli", "fangorn")
    assert t.asked == (EVIL, Ask.MOVE)


def test_a_card_laid_face_down_shows_nothing():
    def laid(card):
        t = Table({"caradhras": "gimli", "rohan": "shelob"}).move("gimli", "rohan").card(card)
        return as_seen(t.game, EVIL), t.game.view(EVIL).state.hand(GOOD)

    assert laid("1") == laid("sacrifice")


@pytest.mark.parametrize(
    "mover, move", [(GOOD, ("gimli", "rohan")), (EVIL, ("balrog", "caradhras"))]
)
def test_an_ordinary_battle_has_one_secret_choice_and_it_is_the_movers(mover, move):
    t = Table({"caradhras": "gimli", "rohan": "balrog"}, mover)
    asked = [t.asked, t.move(*move).asked, t.card("1").asked, t.card("2").asked]
    private = [side for side, kind in asked if kind in PRIVATE]
    assert sum(a != b for a, b in pairwise(private)) == 1


def test_a_special_card_can_be_taken_back_but_not_a_look_at_a_piece():
    held = {EVIL: "palantir the-dark-of-mordor"}
    match = Match(Table({"rohan": "orcs", "eregion": "sam"}, EVIL, specials=held).game)
    before = match.game.state.copy()
    match.answer(Answer("the-dark-of-mordor"))
    match.undo()
    assert match.game.state == before
    match.answer(Answer("palantir", "eregion"))
    assert match.why_no_undo == "A secret has been shown since."


def test_conceding_turns_every_piece_up():
    match = Match(Table({"caradhras": "gimli", "rohan": "shelob"}).game)
    match.concede(GOOD)
    assert match.result.reason == "The Fellowship concedes" and match.result.winner == EVIL
    assert match.game.view(GOOD).state.where("shelob") == "rohan"


def test_a_lost_first_game_cannot_be_taken_back():
    t = Table({"eregion": "frodo", "caradhras": "orcs"}, EVIL, options=["match"])
    match = Match(t.move("orcs", "eregion").game)
    match.answer(match.decision.passive)
    assert match.decision.kind == Ask.INTERVAL and match.why_no_undo
    match.answer(match.decision.suggestion)
    assert match.why_no_undo


def test_a_draft_cannot_be_redone_once_both_are_announced():
    match = catalogue.new_match(setup("draft"), 1)
    for _ in SIDES:
        match.answer(match.decision.suggestion)
    assert match.decision.seat == GOOD and match.why_no_undo == "A secret has been shown since."
