"""Setting up a skirmish, building a company, and bringing one in."""

import pygame
import pytest

from game.skirmish import rosters
from game.ui.skirmish.builder import Builder
from game.ui.skirmish.setup import SkirmishScene
from tests.ui.editor.author import choose
from tests.ui.front import steps

EXPORT = """<roster name="Grey Company"><forces><force><selections>
<selection name="Ranger of Gondor" number="4" type="model"/>
<selection name="Halbarad" number="1" type="model"/>
</selections></force></forces></roster>"""


@pytest.fixture
def user(user):
    user.app.on_crash = None
    return user


def drop(user, path):
    user.post(pygame.DROPFILE, file=str(path))
    user.app.step()


def profiles_of(match, force):
    return [c.profile_id for c in match.game.scenario.roster.values() if c.force == force]


def test_a_location_a_contest_and_a_company_are_chosen(user):
    user.click("Skirmish")
    user.click("Goblin-town")
    user.click("Seize the prize")
    user.click("Second company: Choose")
    choose(user, "The Grave-robbers")
    match = steps.begin(user)

    scenario = match.game.scenario
    assert scenario.id == "goblin-town" and "warg-rider" in profiles_of(match, "evil")
    assert {"prize", "breaking", "rickety-walkways"} <= {rule.name for rule in scenario.rules}


def test_a_company_is_built_saved_and_fielded(user):
    user.click("Skirmish")
    user.click("First company: New")
    user.click("Company name")
    user.type("Éored")
    choose(user, "Warrior of Minas Tirith")
    for _ in range(2):
        user.click("Squad 1: more")
    user.click("Shield")
    assert user.sees("3 models") and user.sees("24 points") and user.sees("Defence 6")
    user.click("Done")

    [path] = rosters.kept()
    assert path.name == "eored.yaml" and rosters.read(path).points == 24
    assert profiles_of(steps.begin(user), "good") == ["warrior-of-minas-tirith"] * 3


def test_a_change_is_undone_and_a_company_disbanded(user):
    user.click("Skirmish")
    user.click("First company: Edit")
    before = user.app.scene.company
    user.click("Squad 1: fewer")
    user.key("Ctrl+Z")
    assert rosters.read(rosters.kept()[0]) == before

    user.click("Disband")
    user.click("Disband it")
    assert rosters.kept() == [] and isinstance(user.app.scene, SkirmishScene)


def test_a_named_hero_joins_only_once(user):
    user.click("Skirmish")
    user.click("First company: New")
    choose(user, "Frodo Baggins")
    user.click(user.app.find("Profiles").move(0, 20).midtop)
    assert isinstance(user.app.scene, Builder) and user.app.scene.company.size == 1


def test_a_roster_that_is_dropped_on_the_menu_is_kept_and_says_what_it_lacks(user, tmp_path):
    (path := tmp_path / "grey.ros").write_text(EXPORT)
    drop(user, path)
    assert user.sees("Halbarad")

    user.key("Enter")
    assert len(rosters.kept()) == 1
    assert profiles_of(steps.begin(user), "good") == ["ranger-of-gondor"] * 4


def test_a_file_that_is_no_roster_is_refused_with_the_cause(user, tmp_path):
    (path := tmp_path / "photo.rosz").write_bytes(b"\x89PNG\0\0")
    drop(user, path)
    assert user.sees("This roster cannot be read") and rosters.kept() == []


def test_a_quest_scenario_offers_its_house_rules(user):
    user.click("Options")
    user.click("Chilling Aura")
    user.click("Done")
    assert "chilling-aura" in [rule.name for rule in steps.begin(user).game.scenario.rules]


def test_the_result_leads_back_to_the_set_up_as_it_was_left(user):
    user.click("Skirmish")
    user.click("Hold the ground")
    steps.begin(user)
    steps.open_game_menu(user)
    user.click("Agree a draw")
    user.click("We both agree")
    steps.await_result(user)
    user.click("Another skirmish")

    assert "control" in [rule.name for rule in user.app.scene.card.scenario.rules]
