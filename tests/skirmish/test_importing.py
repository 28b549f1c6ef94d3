"""Other programs' rosters: what matches, what is listed as left over, and what is refused."""

import zipfile
from contextlib import suppress
from random import Random

import pytest

from game.core.errors import BadFile
from game.skirmish import importing
from game.skirmish.armoury import armoury
from game.skirmish.company import Squad
from tests.skirmish.exports import (
    RAID,
    hero,
    list_builder,
    model,
    new_recruit,
    ros,
    troop,
    upgrade,
    zipped,
)
from tests.skirmish.fields import company

ORC, CAPTAIN = "orc-warrior", "orc-captain"
RAIDERS = company(
    Squad("moria-goblin-captain", 1, ("shield",)),
    Squad("moria-goblin-warrior", 4, ("spear",)),
    name="Raid on Khazad-dûm",
)


@pytest.fixture
def read(tmp_path):
    def from_a_file(content):
        path = tmp_path / "my list.dat"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return importing.read(path)

    return from_a_file


FORMS = {
    "ros": ros(RAID),
    "rosz": zipped({"Raid.ROS": ros(RAID), "__MACOSX/._Raid.ros": "x"}),
    "json": new_recruit(RAID),
    "bom": ros(RAID).encode("utf-8-sig"),
    "utf-16": ros(RAID).encode("utf-16"),
    "windows": ros(RAID).replace("\n", "\r\n").encode("cp1252"),
    "blank lines": "\n\n" + ros(RAID),
    "no namespace": ros(RAID).replace("xmlns=", "id="),
    "letter case": ros(RAID).replace("Moria Goblin", "MORIA-GOBLIN").replace("Spear", "spears"),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_a_battlescribe_roster_is_the_same_company(read, form):
    assert read(FORMS[form]) == importing.Imported(RAIDERS, ("Bat Swarm",))


def test_every_profile_and_option_is_known_by_its_name(read):
    for hire in armoury().values():
        options = list(hire.options.values())
        found = read(
            ros(*(hero(hire.profile.name, *gear) for gear in [[], *([o.name] for o in options)]))
        )

        assert [each.wargear for each in found.company.squads] == [(), *((o.id,) for o in options)]
        assert {each.profile for each in found.company.squads} == {hire.id} and not found.unmatched


@pytest.mark.parametrize(
    ("selection", "squad"),
    [
        (hero("Merry"), Squad("meriadoc-brandybuck")),
        (hero("Glorfindel, Lord of the West", "Asfaloth"), Squad("glorfindel", 1, ("asfaloth",))),
        (
            hero("Aragorn (Strider)", "Andúril, Flame of the West"),
            Squad("aragorn-strider", 1, ("anduril",)),
        ),
        (hero("The Balrog (Moria)"), Squad("balrog")),
        (hero("Witch-King of Angmar", "Morgal Blade"), Squad("witch-king", 1, ("morgul-blade",))),
        (troop("Dead March Spectre", 3), Squad("dead-marsh-spectre", 3)),
        (troop("Orc Warrior", 2, "Shield and spear"), Squad(ORC, 2, ("shield", "spear"))),
        (model("Orc Warrior with Bow", number=2), Squad(ORC, 2, ("orc-bow",))),
        (
            troop("Haradrim Warrior", 2, "Bow with Poisoned Arrows"),
            Squad("haradrim-warrior", 2, ("poisoned-bow",)),
        ),
        (
            model("Ringwraith", upgrade("Will", number=2), upgrade("Will")),
            Squad("ringwraith", 1, ("extra-will",) * 3),
        ),
        (
            model("Orc Captain", upgrade("Warg", upgrade("Shield"))),
            Squad(CAPTAIN, 1, ("warg", "shield")),
        ),
        (upgrade("Farmer Maggot", model("Farmer Maggot"), model("Grip")), Squad("farmer-maggot")),
    ],
)
def test_other_wordings_are_understood(read, selection, squad):
    found = read(ros(selection))

    assert (found.company.squads, found.unmatched) == ((squad,), ())


@pytest.mark.parametrize(
    ("selection", "size", "unmatched"),
    [
        (hero("Orc Captain", "Lance"), 1, ["Lance (Orc Captain)"]),
        (hero("Gothmog", "Warg", warband=[troop("Orc Warrior", 3)]), 3, ["Gothmog"]),
        (hero("Orc Captain", warband=[model("Great Beast")]), 1, ["Great Beast"]),
        (hero("Orc Captain", warband=[upgrade("Catapult")]), 1, ["Catapult"]),
        (hero("Orc Captain", warband=[troop("Warband Drummer", 1)]), 1, ["Warband Drummer"]),
        (hero("Faramir", "Horse", "Armoured horse"), 1, ["Horse (Faramir, Captain of Gondor)"]),
        (model("Grip"), 0, ["Grip"]),
        (model("Ringwraith", upgrade("Might", number=5)), 1, ["3 more Might (Ringwraith)"]),
        (
            model("Orc Warrior", upgrade("Shield", number=2), number=5),
            5,
            ["Shield for 2 of 5 (Orc Warrior)"],
        ),
        (upgrade("Lurtz", model("Lurtz"), model("Ugluk")), 1, ["Ugluk (Lurtz)"]),
        (
            model("Mumak", upgrade("Howdah", upgrade("Gong"), troop("Haradrim Warrior", 4))),
            6,
            ["Gong (War Mûmak of Harad)"],
        ),
        (
            upgrade("The Twins", model("Elladan"), model("Elrohir")),
            0,
            ["The Twins", "Elladan (The Twins)", "Elrohir (The Twins)"],
        ),
    ],
)
def test_whatever_is_left_out_is_listed(read, selection, size, unmatched):
    found = read(ros(selection))

    assert (found.company.size, list(found.unmatched)) == (size, unmatched)


def test_a_troop_of_none_brings_nobody(read):
    assert read(ros(hero("Lurtz", warband=[troop("Uruk-hai Scout", 0)]))).company.size == 1


def test_a_list_of_2018_has_its_models_and_lists_its_nameless_wargear(read):
    options = [{"option_id": "OPT7", "opt_quantity": 1}, {"option_id": "OPT8", "opt_quantity": 0}]
    captain = {"model_id": "[mordor] orc_captain", "quantity": 1, "options": options}
    orcs = {"model_id": "[mordor] orc_warrior", "quantity": 5, "options": []}

    found = read(list_builder(captain, orcs, {"id": "empty", "name": None}))

    assert found.company == company(CAPTAIN, Squad(ORC, 5), name="my list")
    assert found.unmatched == ("option OPT7 (Orc Captain)",) and "no names" in found.notes[0]


def test_a_list_of_2024_has_its_wargear_at_our_prices(read):
    options = [{"id": "OPT1", "name": "Shield and spear", "quantity": 1}]
    orcs = {"model_id": "[mordor] mordor-orc-warrior", "quantity": 5, "options": options}
    stranger = {"model_id": "[mordor] gothmog's-enforcer", "options": []}

    found = read(list_builder(None, orcs, stranger, edition="v2024", name="Raid\n\x07One"))

    assert found.company == company(Squad(ORC, 5, ("shield", "spear")), name="Raid One")
    assert found.company.points == 35 and found.unmatched == ("Gothmog's Enforcer",)
    assert "2024" in found.notes[0]


def nested(depth):
    return "<roster>" + "<selections><selection>" * depth + "</selection></selections>" * depth


REFUSED = {
    "empty": (lambda: " \n", "empty"),
    "prose": (lambda: "Orc Captain, 40 points", "not a roster from another program"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n\x00\x01\x02", "binary file"),
    "cut xml": (lambda: "\n" + ros(RAID)[:-4], r":\d+: this XML is damaged"),
    "catalogue": (lambda: "<catalogue/>", "holds a 'catalogue'"),
    "entities": (lambda: '<!DOCTYPE r [<!ENTITY a "b">]><roster/>', "document type"),
    "no models": (ros, "lists no models"),
    "bad number": (lambda: ros(model("Lurtz", number="many")), "'Lurtz' has the number 'many'"),
    "deep xml": (lambda: nested(4000) + "</roster>", "nested too deeply"),
    "long xml": (lambda: ros(*[model("Lurtz")] * 5001), "5,000 entries"),
    "long tree": (lambda: new_recruit(*[{}] * 100_000), "5,000 entries"),
    "wide troop": (lambda: ros(upgrade("Lurtz", *[model("A"), upgrade("B")] * 999)), "5,000"),
    "horde": (lambda: ros(*[troop("Orc Warrior", 400)] * 2), "600 models"),
    "huge": (lambda: b"<" + b" " * 10_000_000, "limit is 10 MB"),
    "cut zip": (lambda: FORMS["rosz"][:-30], "archive is damaged"),
    "no ros": (lambda: zipped({"notes.txt": "x"}), "0 .ros files"),
    "two ros": (lambda: zipped({"a.ros": "x", "b.ros": "x"}), "2 .ros files"),
    "swollen": (lambda: zipped({"a.ros": " " * 10_000_001}), "unpacked, .* 10 MB"),
    "bzip2": (lambda: zipped({"a.ros": ros(RAID)}, zipfile.ZIP_BZIP2), "oddly packed"),
    "cut json": (lambda: '{\n"warbands": [', ":2: this JSON is damaged"),
    "deep json": (lambda: "[" * 100_000, "nested too deeply"),
    "other json": (lambda: '{"units": []}', "no 'warbands'"),
    "odd json": (lambda: '{"warbands": [7]}', "not as the list builder writes"),
    "long json": (lambda: list_builder(None, *[{"model_id": "x"}] * 5001), "5,000 entries"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(read, case):
    content, cause = REFUSED[case]

    with pytest.raises(BadFile, match=cause):
        read(content())


def test_a_name_of_any_length_is_cut_short(read):
    [name] = read(ros(model("Swap 1 " * 200_000))).unmatched

    assert len(name) <= 80


@pytest.mark.parametrize("form", ["ros", "rosz", "json"])
def test_a_damaged_file_is_read_or_refused_and_nothing_worse(read, form):
    rng, whole, sizes = Random(form), FORMS[form], []
    for _ in range(150):
        damaged = bytearray(whole if isinstance(whole, bytes) else whole.encode())
        damaged[rng.randrange(len(damaged))] = rng.randrange(256)
        with suppress(BadFile):
            sizes.append(read(bytes(damaged)).company.size)

    assert 0 < len(sizes) < 150
