"""Other ways to play one board."""

import pytest

from game import catalogue
from game.battle.loading import read_board
from game.battle.variants import REPLACEABLE, Label
from game.core import saves, skimming, yamltree
from game.core.errors import BadInput
from game.core.yamlfile import Document
from tests.loading.boards import BOARD, faults_in, line_of, read
from tests.loading.test_manual import section

VARIED = f"""{BOARD}\
variants:
  # The second is on one line.
  Alone:
    title: Frodo alone
    note: Sam stays at home.
    minutes: 5
    forces:
      good:
        models: [{{id: frodo, profile: frodo-baggins, name: Underhill}}]
      evil:
        models: [{{id: wraith, profile: witch-king}}]
    deployment:
      - {{models: frodo, at: [5, 5]}}
      - {{models: wraith, at: [20, 20]}}
  timed: {{title: Against the clock, victory: [{{winner: good, after_turn: 3, reason: Dawn}}]}}
"""


def varied(variant, text=VARIED):
    return read_board(Document.parse(text, "bree.yaml"), "bree", variant=variant)


def test_the_plain_board_is_unchanged_and_knows_what_is_on_offer():
    plain = read(VARIED)
    assert (plain.variant, plain.full_title, plain.source) == (None, "Bree", read(BOARD).source)
    assert [(each.id, each.title, each.note) for each in plain.variants] == [
        ("alone", "Frodo alone", "Sam stays at home."),
        ("timed", "Against the clock", ""),
    ]


def test_a_variant_replaces_whole_keys_and_shares_the_rest():
    alone, timed = varied("ALONE"), varied("timed")
    assert (alone.variant, alone.full_title) == ("alone", "Bree: Frodo alone")
    assert list(alone.cast) == ["frodo", "wraith"] and alone.heading.minutes == 5
    assert [way.reason for way in alone.victory] == ["Frodo is slain", "Frodo is away"]
    assert [way.reason for way in timed.victory] == ["Dawn"] and len(timed.cast) == 6


@pytest.mark.parametrize(
    ("text", "advice"), [(VARIED, "did you mean 'alone'"), (BOARD, "Bree has none")]
)
def test_an_unknown_variant_is_refused_with_advice(text, advice):
    with pytest.raises(BadInput, match=advice):
        varied("alon", text)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("witch-king", "wich-king", "in variant 'alone', unknown profile 'wich-king'"),
        ("at: [20, 20]", "at: [20, 30]", "in variant 'alone', this point is off the board"),
        ("minutes: 5", "minutes: soon", "'minutes'"),
        ("minutes: 5", "size: [30, 30]", "unknown key 'size'"),
        ("    deployment:", "    deploymnet:", "did you mean 'deployment'"),
        ("timed: {title: Against the clock,", "timed: {", "'title'"),
        ("kind: wood", "kind: wod", "did you mean 'wood'"),
        ("edge: east", "edge: up", "'edge' cannot be"),
        ("slain: frodo", "slain: xyzzy", "unknown model or force 'xyzzy'"),
    ],
)
def test_a_fault_is_reported_once_and_at_its_own_line(old, new, words):
    [fault] = faults_in(VARIED.replace(old, new))
    assert fault.line == line_of(old, VARIED) and words in fault.message


def test_a_shared_part_that_does_not_suit_a_variant_is_blamed_on_that_variant():
    [fault] = faults_in(VARIED.replace("slain: frodo", "slain: sam"))
    assert fault.line == line_of("slain: frodo")
    assert fault.message.startswith("in variant 'alone', unknown model or force 'sam'")


@pytest.mark.parametrize("written", ["[alone]", "{alone: 3}", "{alone: }", "{'!': {title: A}}"])
def test_variants_of_the_wrong_form_are_one_fault(written):
    [fault] = faults_in(f"{BOARD}variants: {written}\n")
    assert fault.line == BOARD.count("\n") + 1


@pytest.mark.parametrize("variant", [None, "alone"])
def test_a_save_remembers_its_variant_and_needs_no_board(tmp_path, variant):
    (path := tmp_path / "bree.yaml").write_text(VARIED)
    match = catalogue.new_match(path, 1, variant=variant)
    path.unlink()
    text = saves.dumps(match)
    loaded = catalogue.loads_match(text)
    was, now = match.game.scenario, loaded.game.scenario
    assert (now.variant, now.full_title, now.cast) == (variant, was.full_title, was.cast)
    assert saves.dumps(loaded) == text and "Against the clock" not in text


@pytest.fixture
def listed(tmp_path, monkeypatch):
    def listing_of(text):
        (tmp_path / "bree.yaml").write_text(text)
        [listing] = catalogue.listings.__wrapped__()
        return listing.title, listing.variants

    monkeypatch.setattr(catalogue, "BOARDS", tmp_path)
    return listing_of


def test_listing_a_board_parses_only_its_heading(listed, monkeypatch):
    parsed, parse = [], yamltree.parse
    monkeypatch.setattr(skimming.yamltree, "parse", lambda t, n: parsed.append(t) or parse(t, n))
    assert listed(VARIED) == ("Bree", ("alone", "timed"))
    assert parsed == ["title: Bree\nvariants:\n  Alone:\n  timed:"]


@pytest.mark.parametrize(
    "text",
    [
        "Title: Bree\nVARIANTS:\n  alone: {title: A}\n",
        "---\ntitle: >-\n  Bree\nvariants: {\n  alone: {\n  title: A}}\n",
        "story: &name Bree\ntitle: *name\nvariants:\n\n    'alone':\n      title: A\n",
        "title: Bree\nvariants:\n  {alone: {title: A}}\n",
        "{title: Bree, variants: {alone: {title: A}}}",
        "  title: Bree\n  variants:\n    alone: {title: A}\n",
    ],
)
def test_a_board_is_listed_however_it_is_laid_out(listed, text):
    assert listed(text) == ("Bree", ("alone",))


def test_every_key_of_a_variant_is_documented():
    keys = [*Label.model_fields, *REPLACEABLE]
    assert [key for key in keys if f"`{key}`" not in section("Variants")] == []
