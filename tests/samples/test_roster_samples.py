"""A roster that an earlier release read. It is never edited: a new format adds a new sample."""

from pathlib import Path

from game.skirmish import rosters


def test_the_first_roster_opens_whole():
    company = rosters.read(Path(__file__).with_name("roster-1.yaml"))

    assert (company.name, company.size) == ("The Host of Minas Morgûl", 13)
    assert [squad.points for squad in company.squads] == [105, 36, 295, 28]
    assert company.squads[0].gear_in_words == "Horse, Extra Might ×2, Extra Will ×3"
