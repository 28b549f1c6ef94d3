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


@pytest.mark.parametrize(("view", "pages"), [("Both", 2), ("Pairings", 2), ("Standings", 3)])
def test_it_pages_through_a_crowd_by_itself_in_a_few_turns(at_desk, wall, view, pages):
    event = pairing.pair(crowd())
    user, seen = at_desk(event, projector=True), []
    user.click(view)
    for _ in range(pages):
        seen += user.app.texts()
        wall.now += PAGE_SECONDS
        user.wait(1)
    assert set(seen) >= {player.name for player in event.players}
    if view != "Standings":
        for player in event.players[10:]:
            assert seen[seen.index(player.name) + 1] == str(event.round().index_of(player.name) + 1)
    assert user.sees(f"Page 1 of {pages}")
    user.key("Left")
    assert user.sees(f"Page {pages} of {pages}") and not user.app.busy


@pytest.mark.parametrize(("size", "view"), [(16, "Both"), (32, "Pairings")])
def test_opponents_are_named_only_while_one_page_holds_everybody(tmp_path, size, view):
    for players in size, size + 1:
        user = Organiser.at(tmp_path / f"{players}.json", pairing.pair(crowd(players)), True)
        user.click(view)
        assert user.sees("Opponent") == (players == size) and not user.sees("Pairings,")


def test_it_follows_the_file(at_desk, wall):
    user = at_desk(played(paired()), projector=True)
    Desk(user.path).do(pairing.pair)
    wall.now += 1
    user.wait(1)
    assert user.sees("Round 2 of 3")
