"""Each mistake is one fault, at its line, with advice; and none hides another."""

import pytest

from game.cli import main
from tests.loading.boards import BOARD, SAMPLE, faults_in, line_of, read, spoilt

# What is written, what is written instead, and what the fault on that line must say
MISTAKES = {
    "top key": ("title:", "titel:", "unknown key 'titel'; did you mean 'title'?"),
    "section": ("forces:", "forcse:", "did you mean 'forces'?"),
    "force key": ("    goals:", "    gaols:", "did you mean 'goals'?"),
    "model key": ("wargear: [sword]", "wargaer: [sword]", "did you mean 'wargear'?"),
    "look key": ("light: night", "lihgt: night", "did you mean 'light'?"),
    "choice": ("light: night", "light: nihgt", "did you mean 'night'?"),
    "duplicate": ("id: frodo,", "id: frodo, id: sam,", "duplicate key 'id'"),
    "duplicate in another case": ("id: frodo,", "id: frodo, ID: sam,", "duplicate key 'ID'"),
    "profile": ("frodo-baggins", "frodo-bagins", "did you mean 'frodo-baggins'?"),
    "no profile": (", profile: frodo-baggins", "", "missing key 'profile'"),
    "like": ("like: orc-warrior", "like: orc-worrier", "did you mean 'orc-warrior'?"),
    "profile's number": ("name: Bill Ferny", "fight: 11", "'fight' should be at most 10"),
    "wargear": ("[sword]", "[swrod]", "unknown rule 'swrod'; did you mean 'sword'?"),
    "profile's rule": ("name: Bill Ferny", "rules: [teror]", "did you mean 'terror'?"),
    "power": ("name: Bill Ferny", "powers: [transfixx]", "did you mean 'transfix'?"),
    "power's roll": ("name: Bill Ferny", "powers: [compel]", "missing key 'casting'"),
    "action": ("name: Bill Ferny", "heroic_actions: [marhc]", "Heroic Action 'marhc'; did you"),
    "board rule on a model": ("[sword]", "[sentries]", "belongs to the whole board"),
    "effect on a model": ("[sword]", "[transfixed]", "comes about in play"),
    "bearer": ("[sword]", "[{rule: sword, bearer: frodo}]", "unknown key 'bearer'"),
    "board rule": ("rule: exit", "rule: exti", "did you mean 'exit'?"),
    "model rule on a board": ("rule: exit", "rule: terror", "belongs to a model"),
    "no rule": ("rule: exit, ", "", "names no rule"),
    "parameter": ("edge: east", "edge: eats", "did you mean 'east'?"),
    "rule's models": ("models: good", "models: god", "did you mean 'good'?"),
    "goal": ("escape: frodo", "escape: fordo", "did you mean 'frodo'?"),
    "two aims": ("escape: frodo", "escape: frodo, slay: evil", "exactly one of slay"),
    "anchor": ("of: frodo", "of: fordo", "or force 'fordo'; did you mean 'frodo'?"),
    "anchor comes later": ("of: frodo", "of: ferny", "put its step first"),
    "piece": ("touching: well", "touching: wel", "did you mean 'well'?"),
    "winner": ("winner: evil", "winner: evli", "did you mean 'evil'?"),
    "at least": ("slain: frodo", "slain: frodo, at_least: 2", "lower it"),
    "no exit": ("escaped: frodo", "escaped: ferny", "add an 'exit' rule"),
    "kind": ("kind: pillar", "kind: pilar", "did you mean 'pillar'?"),
    "crossing": ("[20, 2], [20, 6]", "[20, 6], [20, 2]", "crosses itself"),
    "flat": ("[20, 6], [16, 6]", "[24, 2]", "no area"),
    "piece astray": ("at: [12, 12]", "at: [120, 12]", "off the board; move it"),
    "vast piece": ("radius: 1}", "radius: 900}", "make it smaller"),
    "piece's id": ("kind: wood,", "kind: wood, id: Well,", "the id 'Well' is taken"),
    "piece named as a model": ("kind: wood,", "kind: wood, id: sam,", "a model and a piece"),
    "small zone": ("[0, 18, 24, 24]", "[0, 18, 2.5, 19]", "3 Ringwraiths cannot fit"),
    "tiny zone": ("[0, 18, 24, 24]", "[0, 18, 1, 19]", "make more room"),
    "zone in a pillar": ("[0, 18, 24, 24]", "[11, 11, 13, 13]", "cannot fit"),
    "vast zone": ("[0, 18, 24, 24]", "[-999, -999, 999, 999]", "make it smaller"),
    "backward zone": ("[0, 18, 24, 24]", "[24, 18, 0, 24]", "smaller numbers first"),
    "point astray": ("at: [4, 4]", "at: [40, 4]", "off the board"),
    "wish astray": ("touching: well", "touching: well, near: [[-3, 4]]", "off the board"),
    "deployed twice": ("models: ferny", "models: [ferny, sam]", "'sam' is deployed twice"),
    "ten wraiths": ("count: 3", "count: 10", "field nine at the most"),
    "seat": ("id: ferny,", "id: ferny, seat: draw,", "choose another name"),
    "blank": ("name: Bill Ferny", "name: ' '", "blank; fill it in"),
    "units": ("[24, 24]\n", "[60cm, 24]\n", "lengths are in inches"),
    "areas meet": ("title: Bree", "areas: [[0, 0, 9, 9], [8, 0, 24, 9]]\ntitle: Bree", "a gap"),
    "mount": ("id: ferny,", "id: ferny, mount: hrose,", "did you mean 'horse'?"),
    "without": ("id: frodo,", "id: frodo, without: [the-one-rign],", "mean 'the-one-ring'?"),
    "store": ("id: frodo,", "id: frodo, start: {mihgt: 0},", "did you mean 'might'?"),
    "no saddle": ("id: sam,", "id: sam, passenger_of: frodo,", "name a mounted friend"),
    "clear of": ("touching: well", "touching: well, clear_of: well", "go together"),
    "spot astray": ("at: [4, 4]", "each_at: [[40, 4]]", "off the board"),
    "no score": ("slain: frodo", "scored: frodo", "takes 'at_least'"),
    "including": ("slain: frodo", "slain: frodo, including: fordo", "did you mean 'frodo'?"),
    "and any": ("models: ferny", "models: ferny, and_any: 2", "'and_any' and 'among' go together"),
    "among": ("models: ferny", "models: ferny, and_any: 1, among: wriath", "mean 'wraith'?"),
    "too few to pick": ("models: ferny", "models: ferny, and_any: 2, among: wraith", "lower it"),
    "choice astray": ("at: [4, 4]", "one_of: [[4, 4], [40, 4]]", "off the board"),
    "edge": ("touching: well", "edge: nroth", "did you mean 'north'?"),
    "two places": ("touching: well", "touching: well, edge: north", "exactly one of at"),
    "beyond nobody": ("touching: well", "touching: well, beyond: 6", "give 'of' and 'within'"),
    "beyond reach": ("of: frodo", "of: frodo, beyond: 6", "'beyond' must be less than 'within'"),
    "no time": ("slain: frodo", "at_game_end: true", "add a 'random-end' rule"),
    "no capture": ("slain: frodo", "captured: frodo", "add a 'capture' rule"),
    "cut off from nothing": ("slain: frodo", "cut_off: ferny", "add an 'exit' rule"),
    "also stuck": ("slain: frodo", "slain: frodo, and_escaped: ferny", "add an 'exit' rule"),
    "destroyed": ("slain: frodo", "slain: frodo, and_destroyed: wel", "did you mean 'well'?"),
    "standing": ("slain: frodo", "slain: frodo, and_standing: wel", "did you mean 'well'?"),
    "two ways out": ("edge: east", "edge: east, touching: well", "one of edge, door or touching"),
    "door astray": ("edge: east", "door: [[40, 4], [40, 8]]", "off the board"),
    "door shut": ("edge: east", "door: [[24, 4], [24, 4]]", "two different points"),
    **{
        name: ("  - {rule: exit,", f"  - {{rule: {rule}}}\n  - {{rule: exit,", advice)
        for name, rule, advice in [
            ("no way in", "arrival, model: ferny", "exactly one of touching, edges or door"),
            ("early", "arrival, model: ferny, edges: [west]", "leave it out of the deployment"),
            ("no pool", "reinforcements, edges: [west]", "nobody comes on"),
            ("way in astray", "waves, returning: ferny, door: [[40, 4], [40, 8]]", "off the board"),
            ("dear Hero", "waves, returning: ferny, edges: [west], heroes_count: 7", "at most 6"),
            ("idle roll", "waves, returning: ferny, edges: [west], roll: 4", "remove 'roll'"),
            ("one edge", "pursuit, returning: ferny, edges: [west]", "give two 'edges'"),
            ("no door", "goblin-tide, returning: ferny, edges: [west]", "needs a 'door'"),
            ("no walkway", "crumbling, force: evil", "there is no walkway"),
            ("no wizard", "breakable-bridge, piece: well, wizard: sam", "no Sorcerous Blast"),
            ("surprise", "surprise, force: evli", "did you mean 'evil'?"),
            ("load", "carrying, models: evil, loads: sam, as_object: hevy", "mean 'heavy'?"),
            ("no edges", "capture, models: evil, edges: []", "at least 1"),
            ("empty ban", "ban, models: good", "this bans nothing"),
            ("banned action", "ban, models: good, heroic_actions: [marhc]", "mean 'march'?"),
            ("no way to stray", "straying, models: good", "give 'strays_on'"),
            ("no Ring", "lure-of-the-ring, model: sam", "does not have the Ring"),
            ("no barrow", "sacrifice, models: evil", "there is no barrow"),
            ("no steed", "flood, ford: well, rider: sam", "has no mount"),
            ("no kennel", "kennel, models: evil, piece: wel, master: sam", "mean 'well'?"),
        ]
    },
    "newer": ("title: Bree", "format: 2\nweather: foul", "newer Ringbearer"),
}


def test_the_board_is_sound_to_begin_with():
    assert list(read(BOARD).cast) == ["frodo", "sam", "wraith-1", "wraith-2", "wraith-3", "ferny"]


@pytest.mark.parametrize("mistake", MISTAKES)
def test_one_mistake_is_one_fault_at_its_line(mistake):
    old, new, advice = MISTAKES[mistake]

    [fault] = faults_in(spoilt((old, new)))

    assert fault.line == line_of(old) and advice in fault.message


def test_check_reports_faults_of_every_kind_in_one_file(tmp_path, capsys):
    names = ("top key", "like", "duplicate", "wargear", "goal", "small zone", "parameter")
    mistakes = [MISTAKES[name] for name in (*names, "winner", "choice", "kind", "crossing")]
    path = tmp_path / "bree.yaml"
    path.write_text(spoilt(*((old, new) for old, new, _ in mistakes)))

    assert main(["check", str(path)]) == 2

    reported = capsys.readouterr().err.splitlines()
    assert len(reported) == len(mistakes)
    for line, (old, _, advice) in zip(reported, mistakes, strict=True):
        assert line.startswith(f"{path}:{line_of(old)}: ") and advice in line


@pytest.mark.parametrize(
    ("old", "new", "quoted"),
    [
        ("wargear: [sword]", "wargear: [swrod], hat: 1", ["'swrod'", "'hat'"]),
        ("models: good, edge: east", "models: god, edge: up", ["'god'", '"up"']),
        ("wood, polygon: [[16, 2], [20, 2]", "wod, polygon: [[20, 2], [16, 2]", ["wod", "crosses"]),
        ("name: Bill Ferny", "move: far, rules: [teror]", ["'move'", "'teror'"]),
        ("orc-warrior, name: Bill Ferny", "nobody, rules: [teror]", ["'nobody'", "'teror'"]),
        ("evil, slain: frodo, reason: Frodo is slain", "evli, slain: x", ["evli", "'x'", "reason"]),
    ],
)
def test_one_fault_in_an_entry_does_not_hide_the_next(old, new, quoted):
    messages = [fault.message for fault in faults_in(spoilt((old, new)))]

    assert len(messages) == len(quoted)
    assert all(any(words in message for message in messages) for words in quoted)


def test_a_rule_whose_piece_is_off_the_board_is_not_tried():
    text = SAMPLE.read_text("utf-8").replace("[9, 1.5, 11, 4]", "[19, 1.5, 21, 4]")

    lines = [fault.line for fault in faults_in(text)]

    assert lines == [line_of("rule: ferry", text), line_of("kind: raft", text)]


def test_a_profile_that_nobody_uses_is_checked_too():
    text = spoilt(("profiles:\n", "profiles:\n  spare: {like: wild-warg, rules: [burrow]}\n"))

    [fault] = faults_in(text)

    assert fault.line == line_of("spare", text) and "unknown rule 'burrow'" in fault.message


def test_faults_under_a_misspelt_section_keep_their_own_lines():
    faults = faults_in(spoilt(("terrain:", "terain:"), ("kind: wood", "kind: wod")))

    assert [fault.line for fault in faults] == [line_of("terrain:"), line_of("kind: wood")]


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("  evil:\n", "  Good: {}\n  evil:\n", "the same name as 'good'"),
        ("profiles:\n", "profiles:\n  BILL: {like: wild-warg}\n", "the same name as 'BILL'"),
        ("  evil:\n", "  evil:\n    seat: good\n", "every force has the same seat"),
        ("  evil:\n", "  '??': {}\n  evil:\n", "cannot be a name"),
        ("  - {models: ferny, touching: well}\n", "", "Bill Ferny would never be on the board"),
    ],
)
def test_nothing_is_quietly_dropped(old, new, advice):
    [fault] = faults_in(spoilt((old, new)))

    assert fault.line and advice in fault.message


@pytest.mark.parametrize("text", ["- a\n- b\n", "Buy mushrooms", "name: a\non: push\njobs: {}\n"])
def test_some_other_yaml_gets_one_fault(text):
    [fault] = faults_in(text)

    assert fault.line == 1 and "not a board" in fault.message


def test_a_large_force_fits_round_a_vast_rock():
    board = """
title: Round the rock
size: [48, 48]
forces:
  good: {models: [{profile: frodo-baggins}]}
  evil: {models: [{profile: orc-warrior, count: 30}]}
deployment: [{models: evil, zone: {rect: [0, 0, 48, 48]}}, {models: good, at: [1, 1]}]
victory: [{winner: evil, slain: good, reason: Slain}]
terrain: [{kind: rock, circle: {at: [24, 24], radius: 12}}]
rules: [cry-of-the-nazgul]
"""
    assert len(read(board).cast) == 31
    twice = board.replace("[cry-of-the-nazgul]", "[cry-of-the-nazgul, cry-of-the-nazgul]")
    assert "only one" in str(faults_in(twice.replace("30", "1")))
