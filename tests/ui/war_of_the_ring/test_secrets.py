"""The curtain, and pictures that are the same whatever the other side is hiding."""

import pytest

from game.core.decisions import Answer
from game.core.match import Seat
from game.ui.cards.curtain import LIFT
from game.ui.war_of_the_ring.hotseat import PAUSE
from game.war_of_the_ring.state import Phase
from tests.ui.cards_table import come_to_the_table, picture, watch
from tests.ui.war_of_the_ring.player import give, seated, staged
from tests.war_of_the_ring.table import THREE

END = Answer("end")


def film(user):
    """Pictures of whatever plays out from here, as checksums."""
    frames = []
    while user.app.scene.busy:
        frames.append(hash(picture(user.app)))
        user.app.time += 0.45
        user.app.scene.update(0.45)
    return [*frames, hash(picture(user.app))]


def test_a_quiet_turn_costs_two_curtains(app):
    user = seated(app, match := staged({"A": "bree frodo"}, {"nurn": THREE}, turn=2))
    curtains = 0
    for _ in range(2):
        give(user, END)
        curtains += come_to_the_table(user)
    assert (curtains, match.game.state.turn, match.decision.seat) == (2, 3, "good")


def test_an_open_question_needs_no_curtain_and_shows_no_secret(app):
    company = {"A": "bree aragorn", "B": "fangorn frodo"}
    user = seated(app, staged(company, {"shire": THREE}, dice=[6], hands=("lembas", "storm")))
    give(user, Answer("go:A", "shire"))
    assert not come_to_the_table(user)
    assert user.sees("Both may look") and user.sees("Party B, in Rohan")
    assert not user.sees("Frodo") and not [each for each in app.labels() if "Card" in each]


def test_the_defender_chooses_losses_in_the_open_and_the_attacker_then_returns(app):
    details = {"good": {"pelargir": {"men": 20}}, "variant": "war"}
    details |= {"evil": {"pelargir": {"orcs": 20, "trolls": 5}}, "dice": [3]}
    details |= {"answers": ["attack pelargir"]}
    user = seated(app, staged({"A!": "pelargir aragorn"}, **details))
    assert user.sees("Both may look") and user.sees("Battle at Pelargir")
    user.click("Lose these")
    assert come_to_the_table(user) == 1


def test_the_dark_player_sees_the_same_whatever_the_fellowship_hides(app):
    def as_dark_sees(company, hand, move):
        user = seated(app, staged(company, {"nurn": THREE}, hands=(hand, "storm"), turn=2))
        user.click("Zoom in" if hand else "Zoom out")
        give(user, Answer("go:A", move))
        come_to_the_table(user)
        give(user, END)
        frames = [hash(picture(watch(user).app))]
        user.click(LIFT)
        frames += film(user)
        user.click("Nazgûl 3")
        user.hover("Bree")
        frames += film(user)
        user.hover((0, 0))
        return frames

    one = as_dark_sees({"A": "bree frodo sam", "B": "edoras gimli"}, "", "shire")
    other = as_dark_sees({"A": "hollin aragorn", "B": "fangorn frodo"}, "lembas", "dunland")
    assert one == other and len(set(one)) > 2


def test_the_fellowship_sees_the_same_whatever_the_dark_power_hides(app):
    def as_good_sees(servant, hand):
        position = {"lairs": {"moria": servant}, "hands": ("lembas", hand)}
        user = seated(app, staged({"A": "hollin frodo"}, **position))
        frames = film(user)
        user.click("Party A")
        user.hover("Moria")
        frames += film(user)
        user.hover((0, 0))
        return frames

    one = as_good_sees("balrog", "storm crebain")
    assert one == as_good_sees("rumour-1", "") and len(set(one)) == 2


def test_the_curtain_does_not_betray_a_search_that_cloaks_may_undo(app):
    def until_the_curtain(die):
        position = {"phase": Phase.DARK, "turn": 2, "hands": ("elven-cloaks", "")}
        match = staged({"A": "bree frodo"}, {"bree": THREE}, dice=[die], **position)
        user = seated(app, match)
        give(user, END)
        user.hover((0, 0))
        return match.decision.kind, film(user)

    (kind, frames), (other_kind, other_frames) = until_the_curtain(6), until_the_curtain(1)
    assert (kind, other_kind) == ("cloaks", "orders") and frames == other_frames


@pytest.mark.parametrize("orders", [0, 12])
def test_a_computers_secret_turn_takes_as_long_however_much_it_does(app, monkeypatch, orders):
    match = staged({"A": "bree frodo sam"}, seats={"good": Seat("novice")})
    scene = seated(app, match).app.scene
    script = [*[Answer("give:sting", "sam"), Answer("give:sting", "frodo")] * orders, END]
    monkeypatch.setattr(scene._computers, "carry_on", lambda: match.answer(script.pop(0)))
    frames = 0
    while scene.is_pausing:
        scene.hurry()
        scene.update(1 / 32)
        frames += 1
    assert frames == PAUSE * 32 and not script
