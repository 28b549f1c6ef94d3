"""The projector view shows everybody, and nobody's scenarios."""

import pytest

from game.tournament import pairing, registration, results
from game.tournament.desk import Desk
from game.tournament.scenarios import Level
from game.tournament.state import Claim, Entry
from game.ui.tournament.projector import PAGE_SECONDS
from tests.ui.tournament.organiser import SIX, Organiser, crowd, event_of, paired, played


def declaring(event, number):
    """Everybody has declared one scenario, and Anna has achieved it if there is a round."""
    for name in SIX:
        event = registration.amend(event, name, scenarios=[number])
    if event.rounds:
        claim = Claim(scenario=number, level=Level.EASY)
        event = results.enter(event, "Anna", Entry(victory=3, claims=(claim,)))
    return event


@pytest.mark.parametrize("stage", [event_of, paired])
def test_its_pictures_and_the_way_out_are_the_same_whatever_is_declared(tmp_path, stage):
    films = []
    for number in (4, 23):
        user = Organiser.at(tmp_path / "event.json", declaring(stage(), number))
        user.app.toast(f"Anna and Cleo both declared #{number}.")
        film = []
        for key in ("V", "P", "T", "Esc"):
            user.key(key)
            film.append(user.picture)
        films.append(film)
        user.path.unlink()
    assert films[0] == films[1]


def test_neither_a_dropped_file_nor_a_damaged_one_puts_a_scenario_on_the_wall(at_desk, wall):
    user = at_desk(paired(), projector=True)
    before, sheet = user.picture, user.path.with_name("late.csv")
    sheet.write_text("Name,Scenarios\nGil,99\n")
    user.drop(sheet)
    assert user.picture == before
    user.path.write_text(user.path.read_text().replace('"number": 13', '"number": 14'))
    wall.now += 1
    user.wait(1)
    assert user.sees("may be out of date") and not user.sees("#13")
    user.key("Esc")
    assert not user.sees("#13")


def test_it_pages_through_everybody_by_itself(at_desk, wall):
    event = pairing.pair(crowd())
    user, seen = at_desk(event, projector=True), set()
    user.click("Standings")
    for _ in range(6):
        seen.update(user.app.texts())
        wall.now += PAGE_SECONDS
        user.wait(1)
    assert seen >= {player.name for player in event.players} and user.sees("Page 1 of 6")
    user.key("Left")
    assert user.sees("Page 6 of 6") and not user.app.busy


def test_it_follows_the_file(at_desk, wall):
    user = at_desk(played(paired()), projector=True)
    Desk(user.path).do(pairing.pair)
    wall.now += 1
    user.wait(1)
    assert user.sees("Round 2 of 3")
