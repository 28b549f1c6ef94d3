"""What can be hired, what it costs, and that all of it can take the field."""

from random import Random

import pytest

from game import catalogue
from game.battle.profiles import library
from game.battle.ratings import Stat
from game.skirmish.armoury import armoury, brought_by
from game.skirmish.battle import on_parade, skirmish
from game.skirmish.company import Company, Squad
from game.skirmish.contests import CONTESTS
from tests.battle.soundness import faults
from tests.sampling import sampled
from tests.skirmish.fields import LAST, company, field
from tests.test_random_play import CLUMSY, check_reload, eager_answer

MUMAK, HARADRIM = "war-mumak-of-harad", "haradrim-warrior"
SPARRING = Squad("warrior-of-rohan", 3, ("bow",)), Squad("captain-of-rohan", 1, ("horse",))


def outfits(profile):
    """As few squads as it takes to buy every option."""
    left, found = list(armoury()[profile].options.values()), []
    while left or not found:
        squad = Squad(profile)
        for option in left:
            if all(option.slot != each.slot for each in squad.options):
                squad = squad.with_option(option.id, option.terms.most)
        left = [option for option in left if option.id not in squad.wargear]
        found.append(squad)
    return found


def with_its_needs(squad):
    needed = MUMAK if squad.is_aboard else squad.hire.entry.needs
    crew = [Squad(HARADRIM, 2, ("howdah-crew",))] * bool(squad.hire.entry.howdah)
    escort = "orc-warrior" if squad.hire.profile.alignment == "evil" else "dwarf-warrior"
    return Company("Ours", (squad, *crew, *map(Squad, filter(None, [needed, escort]))))


def test_every_profile_is_hired_or_comes_with_one_that_is():
    mounts = {hire.profile.mount for hire in armoury().values()}

    assert len(library()) == 107
    assert not [p for p in library() if not (p in armoury() or p in mounts or brought_by(p))]


def test_every_option_can_be_bought_and_explains_itself():
    for squad in (squad for profile in armoury() for squad in outfits(profile)):
        assert not with_its_needs(squad).faults()
        parade = on_parade(squad)
        assert all(rule.explain(parade) for each in parade.cast.values() for rule in each.rules)


@pytest.mark.parametrize(
    ("squad", "models", "points"),
    [
        (Squad("dwarf-warrior", 4, ("shield", "banner")), 4, 136),
        (Squad("witch-king", 1, ("fell-beast", *["extra-will"] * 10)), 1, 170),
        (Squad("farmer-maggot"), 4, 45),
        (Squad("barliman-butterbur", 1, ("bill-the-pony",)), 2, 50),
        (Squad(MUMAK, 1, ("mahud-beastmaster-chieftain", "rocks")), 2, 320),
        (Squad("rider-of-rohan", 2, ("throwing-spears", "axe")), 2, 32),
    ],
)
def test_what_a_squad_comes_to(squad, models, points):
    scenario = skirmish(field(), LAST, [Company("Ours", (squad,)), None])

    assert (squad.size, squad.points) == (models, points)
    assert sum(each.force == "good" for each in scenario.roster.values()) == models


def test_options_reach_the_table():
    wraith = Squad("ringwraith", 1, ("horse", "extra-will", "extra-will", "extra-fate"))
    troll = Squad("cave-troll", 1, ("hand-and-a-half-hammer",))
    scenario = skirmish(field(), LAST, [None, Company("Theirs", (wraith, troll))])
    battle = catalogue.new_match(scenario, 1).game.battle

    rider, brute = battle["evil-1-ringwraith"], scenario.cast["evil-2-cave-troll"]
    assert (rider.state.will, rider.state.fate, rider.value(Stat.MOVE)) == (9, 1, 10)
    assert {"spear", "hand-and-a-half-hammer"} & {rule.name for rule in brute.rules} == {
        "hand-and-a-half-hammer"
    }


def test_a_mahud_drives_in_place_of_the_commander_and_the_crew_have_the_rocks():
    beast = Squad(MUMAK, 1, ("mahud-beastmaster-chieftain", "rocks"))
    theirs = Company("Theirs", (Squad(HARADRIM, 2, ("howdah-crew",)), beast))

    crew = [c for c in skirmish(field(), LAST, [None, theirs]).cast.values() if c.aboard]

    assert [each.profile_id for each in crew] == ["mahud-beastmaster-chieftain", *[HARADRIM] * 2]
    assert all("rocks" in each.extra_rules for each in crew)


def test_a_second_mount_takes_the_place_of_the_first():
    assert Squad("faramir").with_option("horse").with_option("armoured-horse").wargear == (
        "armoured-horse",
    )


def test_a_faulty_squad_can_still_be_shown():
    parade = on_parade(Squad("witch-king", 2, ("horse", "fell-beast", *["extra-will"] * 99)))

    assert next(iter(parade.roster.values())).profile.will == 20


@pytest.mark.parametrize(
    ("squads", "fault"),
    [
        ([], "has no models"),
        (["gimli", "gimli"], "only one Gimli"),
        (["gimli", "orc-warrior"], "Orc Warrior is Evil"),
        (["smeagol"], "only with Frodo"),
        (["goldberry"], "only with Tom"),
        (["witch-king", Squad("ringwraith", 9)], "only 9 Ringwraiths"),
        ([Squad("orc-warrior", 61)], "the limit is 60"),
        ([MUMAK, Squad(HARADRIM, 13, ("howdah-crew",))], "room for 12"),
        ([Squad("faramir", 1, ("horse", "armoured-horse"))], "cannot take both"),
        ([Squad("ringwraith", 1, ("extra-might",) * 3)], "only 2 times"),
        (
            [Squad(who, 1, ("asfaloth",)) for who in ("arwen-undomiel", "glorfindel")],
            "one Asfaloth",
        ),
        (["bill-the-pony", Squad("barliman-butterbur", 1, ("bill-the-pony",))], "only one Bill"),
    ],
)
def test_why_a_company_cannot_take_the_field(squads, fault):
    [(_, found)] = company(*squads).faults()

    assert fault in found


QUICK = "goblin-king", MUMAK, "gandalf-the-grey", "uruk-hai-warrior", "watcher-in-the-water"


@pytest.mark.parametrize("profile", sampled(list(armoury()), *QUICK))
def test_random_play_stays_sound_with_every_option(profile):
    for number, squad in enumerate(outfits(profile)):
        rng, ours = Random(f"{profile} {number}"), with_its_needs(squad)
        contest = rng.choice(list(CONTESTS.values()))
        theirs = Company("Theirs", SPARRING)
        match = catalogue.new_match(skirmish(field(), contest, [theirs, ours]), number)
        for _ in range(120):
            if match.decision:
                match.answer(eager_answer(match.decision, rng))
            assert not list(faults(match.game))
        check_reload(match)
        assert not [event.text for event in match.game.events if CLUMSY.search(event.text)]
