"""Each of the variant's eleven rules, played with it on and with it off."""

import pytest

from game import catalogue
from game.core.errors import Illegal
from game.war_of_the_ring.names import EVIL, GOOD
from game.war_of_the_ring.questions import CHOOSE, USE, Ask
from game.war_of_the_ring.state import Phase
from game.war_of_the_ring.switches import Rule
from tests.war_of_the_ring.table import GAME, THREE, Table, battle, duel, setup


@pytest.fixture(params=[True, False], ids=["on", "off"])
def on(request):
    return request.param


def switched(rule, on):
    return (rule if on else f"no-{rule}",)


def test_all_eleven_are_offered_and_only_saurons_return_waits_for_the_war():
    hunt, war = (catalogue.scenario(GAME, variant) for variant in (None, "war"))
    assert hunt.variant == "hunt" and [each.name for each in hunt.switches] == list(Rule)
    assert war.switched_on == set(Rule) == hunt.switched_on | {Rule.SAURON_RETURNS}
    assert len(hunt.switched_on) == 10


def test_the_variants_own_numbers_are_never_tuned():
    shipped, first = catalogue.scenario(GAME).heading, setup().heading
    assert (shipped.sariego, shipped.spi) == (first.sariego, first.spi)
    ratings = {
        who: (p.combat, p.morale, p.leads, p.endurance, p.move)
        for who, p in shipped.sariego.characters.items()
    }
    assert ratings == {
        "mountain-giant": (3, 3, False, 5, 0),
        "great-worm": (4, 3, False, 5, 0),
        "king-of-rhun": (2, 1, True, 4, 5),
        "sultan-of-harad": (3, 2, True, 5, 6),
        "radagast": (2, 2, False, 5, 7),
        "sauron": (5, 4, True, 6, 7),
        "cirdan": (2, 2, False, 4, 5),
    }


def test_giant_and_worm(on):
    scenario = setup("hunt", *switched(Rule.MONSTERS, on))
    drawn = {s for seed in range(12) for s in scenario.start(seed).decision[CHOOSE].pieces}
    assert ({"mountain-giant", "great-worm"} <= drawn) == on != ({"rumour-1", "rumour-2"} <= drawn)
    lurker = "great-worm" if on else "rumour-1"
    t = Table({"A": "carrock gimli"}, lairs={"mirkwood": lurker}, dice=[6]).go("A", "mirkwood")
    assert t.asked == (GOOD, Ask.ROUND if on else Ask.ORDERS) and t.open.reports["A"].members


def test_the_two_new_leaders(on):
    options = switched(Rule.NEW_LEADERS, on)
    t = Table(variant="war", options=options, phase=Phase.MARKER, turn=6, dice=[3, 3]).end()
    assert t.open.evil_hosts == {"rhun": {"men": 25}} and bool(t.where("king-of-rhun")) == on
    assert bool(t.game.decision["march:rhun"].refusal) != on
    t.end().end()
    assert t.open.evil_hosts["far-harad"] == {"men": 15, "cavalry": 5, "mumakil": 5}
    assert (t.where("sultan-of-harad") == "far-harad") == on


def test_nazgul_escort(on):
    t = Table(
        figures={"minas-morgul": "witch-king nazgul-3"},
        variant="war",
        options=switched(Rule.NAZGUL_ESCORT, on),
        phase=Phase.DARK,
        evil={"minas-morgul": {"orcs": 30}},
    )
    t.march("minas-morgul", "osgiliath", "witch-king", "nazgul-3")
    assert t.where("nazgul-3") == "osgiliath" and t.open.points == (7 if on else 5)


@pytest.mark.parametrize("attacker, shift", [(EVIL, 1), (GOOD, -1)])
def test_nazgul_fear(on, attacker, shift):
    options, figures = switched(Rule.NAZGUL_FEAR, on), f"gothmog {THREE}"
    t = battle(
        attacker, "edoras", {"men": 20}, {"orcs": 20}, "theoden", figures, [3], options=options
    )
    t = t.do(USE) if on else t
    assert f"a total of {3 + shift * on}" in t.told()
    assert t.open.weary == (tuple(THREE.split()) if on else ())


def test_nazgul_who_spread_fear_miss_one_search():
    t = Table({"A": "bree gimli"}, {"bree": THREE}, phase=Phase.SEARCH, weary=(*THREE.split(),))
    assert not t.events("sought") and t.next_turn().events("sought")


def test_the_mount_doom_ban(on):
    figures = {"barad-dur": "nazgul-3 mouth-of-sauron"}
    t = Table(figures=figures, options=switched(Rule.DOOM_BAN, on), phase=Phase.DARK)
    assert ("mount-doom" in t.choices("go:nazgul-3")) != on
    assert "mount-doom" in t.choices("go:mouth-of-sauron")


def test_a_hobbit_spotted_or_the_ring_worn_in_mordor_lifts_the_ban_for_good():
    t = Table({"A": "gorgoroth pippin"}, {"udun": THREE}, dice=[6]).go("A", "udun").choose([])
    assert "mount-doom" in t.end().choices("go:nazgul-3")
    t = Table({"A": "mount-doom frodo"}, {"udun": THREE}, phase=Phase.DAWN, dice=[6, 6])
    assert "mount-doom" in t.end().choices("go:nazgul-3")


@pytest.mark.parametrize(
    "die, place", [(2, "bree"), (3, "dimrill-dale"), (4, "dimrill-dale"), (5, "esgaroth")]
)
def test_radagast_arrives(on, die, place):
    t = Table(options=switched(Rule.RADAGAST, on), phase=Phase.MARKER, turn=4, dice=[die])
    assert t.where("eowyn") == "dunharrow" and t.where("radagast") == (place if on else None)


def test_radagasts_treachery(on):
    t = Table(
        {"A": "bree gimli" + " radagast" * on},
        {"edoras": "saruman"},
        options=switched(Rule.RADAGAST, on),
        phase=Phase.SEARCH,
        held={"frodo": "edoras"},
        hands=("lembas athelas", ""),
    )
    assert t.open.carrier == "saruman" and len(t.band.hand) == 2 - on
    assert t.open.figures.get("radagast") == ("bree" if on else None)
    radagast = t.realm.person("radagast")
    assert (radagast.leadership, radagast.ring) == ((2, 3) if on else (0, 4))
    assert t.next_turn().where("radagast") == ("dunland" if on else None)


def test_shadowfax(on):
    options = switched(Rule.SHADOWFAX, on)
    with_gimli = Table({"A": "hollin gandalf gimli"}, options=options)
    assert ("isengard" in with_gimli.choices("go:A")) == on
    t = Table({"A": "hollin gandalf", "B": "dunharrow aragorn"}, options=options).go("A", "moria")
    assert "shadowfax" not in t.band.items
    assert t.go("B", "edoras").band.items.get("shadowfax") == ("aragorn" if on else None)


@pytest.mark.parametrize("elf, has_heirloom", [("elrond", True), ("legolas", False)])
def test_elven_blades(on, elf, has_heirloom):
    t = duel(elf, "nazgul-3", 4, 1, 1, options=switched(Rule.ELVEN_BLADES, on)).agree()
    assert t.wounds("nazgul-3") == [on and has_heirloom]


def test_the_witch_kings_fate(on):
    def last_blow(hero):
        options = switched(Rule.WITCH_KING_FATE, on)
        return duel(hero, "witch-king", 6, 1, 1, options=options, wounds={"witch-king": 5}).agree()

    assert ("witch-king" in last_blow("aragorn").open.slain) != on
    t = last_blow("eowyn")
    assert ("witch-king" in t.open.slain) == on and not t.open.returning
    assert last_blow("frodo").open.returning == ({} if on else {"witch-king": 8})


def test_eowyn_can_wound_no_other_nazgul():
    assert duel("eowyn", "nazgul-3", 5, 1).agree().wounds("nazgul-3") == [0]


@pytest.mark.parametrize("attacker, shift", [(EVIL, 1), (GOOD, -1)])
@pytest.mark.parametrize("mood, charges", [(4, False), (5, True)])
def test_mumakil(on, attacker, shift, mood, charges):
    options, dice = switched(Rule.MUMAKIL, on), [mood, 3] if on else [3]
    t = battle(
        attacker, "edoras", {"men": 5}, {"mumakil": 5}, "theoden", "gothmog", dice, options=options
    )
    assert f"a total of {3 + shift * (on and charges)}" in t.told()


def test_a_rampage_can_leave_too_few_to_attack():
    t = battle(EVIL, "edoras", {"men": 10}, {"mumakil": 5}, None, "gothmog", [1, 2])
    assert t.open.evil_hosts["edoras"] == {"mumakil": 3} and not t.events("clash")


@pytest.mark.parametrize("variant", ["hunt", "war"])
def test_saurons_return(on, variant):
    t = Table(
        figures={"udun": "gothmog"},
        variant=variant,
        options=switched(Rule.SAURON_RETURNS, on),
        phase=Phase.DARK,
        carrier="gothmog",
    )
    with pytest.raises(Illegal, match="one link a turn"):
        t.go("gothmog", "bree")
    t.go("gothmog", "barad-dur")
    assert t.result == (None if on else (EVIL, "The Ring is brought to Barad-dûr"))
    assert t.where("sauron") == ("barad-dur" if on else None)
    assert ("minas-morgul" in t.open.evil_hosts) == (on and variant == "hunt")
