from enum import StrEnum
from typing import Annotated, Literal

import pytest
import yaml
from pydantic import AfterValidator, Field

from game.core import yamltree
from game.core.errors import BadFile
from game.core.schema import XY, DieFace, Flag, Name, Size, Spec, Whole
from game.core.spelling import known
from game.core.yamlfile import Document


class Going(StrEnum):
    OPEN = "open"
    DEEP_WATER = "deep-water"


class Piece(Spec):
    height: Size
    going: Going | None = None


class Exit(Spec):
    rule: Literal["exit"]
    edge: Name


class Ferry(Spec):
    rule: Literal["ferry"]


class Board(Spec):
    title: Name = "Bree"
    size: Size = 24
    at: XY = (0, 0)
    from_turn: DieFace = 1
    lit: Flag = False
    edges: tuple[Literal["north", "east"], ...] = ()
    terrain: Annotated[tuple[Piece, ...], Field(min_length=1)] | None = None
    gear: Name | Piece | tuple[Name | Piece, ...] = ()
    count: Whole | Literal["all"] = 1
    forces: dict[Literal["good", "evil"], Piece] | None = None
    rule: Annotated[Exit | Ferry, Field(discriminator="rule")] | None = None
    hero: Annotated[Name, AfterValidator(lambda name: known(name, ["frodo"], "hero"))] = "frodo"


@pytest.fixture(autouse=True, params=["CSafeLoader", "SafeLoader"])
def with_and_without_libyaml(request, monkeypatch):
    monkeypatch.setattr(yamltree, "_LOADER", getattr(yaml, request.param, yaml.SafeLoader))


def faults_in(text, spec=Board):
    document = Document.parse(text, "b")
    assert document.validate(spec) is None
    return [str(fault) for fault in document.faults]


def test_values_are_plain_and_keys_are_text():
    text = "no: 2026-03-25\non: yes\n1: [010, 1e2, .inf, '3', !!str 4, ~]\n---\n"

    assert Document.parse(text, "b").data == {
        "no": "2026-03-25",
        "on": True,
        "1": [10, 100.0, ".inf", "3", "4", None],
    }


def test_anchors_and_merges_work():
    document = Document.parse("a: &a {x: 1, y: 2}\nb: {y: 3, <<: [*a, {x: 9, z: 4}]}\nc: *a", "b")

    assert document.data["b"] == {"x": 1, "y": 3, "z": 4}
    assert document.data["c"] == {"x": 1, "y": 2}
    assert not document.faults


def test_a_duplicate_key_is_a_fault_with_both_lines():
    document = Document.parse("title: A\nsize: 3\ntitle: B", "b")

    with pytest.raises(BadFile, match="b:3: duplicate key 'title', first given on line 1"):
        document.raise_faults()


def doubling_aliases(levels):
    return "a0: &a0 [x, x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(levels)
    )


UNREADABLE = {
    "b:1: this file is empty": "# nothing\n",
    "b:2: .*tab": "a:\n\tb: 1",
    "b:2: .*colon in it": "a: 1\ntitle: Moria: the Bridge",
    "b:2: .*add the colon": "a: 1\ntitle:Moria\nb: 2",
    "b:1: .*never closed": 'a: "Moria\nb: 2\n',
    "b:1: .*left open": "a: [1, 2\nb: 2\n",
    "b:3: .*indentation": "a:\n    b: 1\n  c: 2",
    "b:1: .*no-break space": "a:\xa01\nb: 2",
    "b:1: .*Markdown": "```yaml\na: 1\n```",
    "b:2: a second document": "a: 1\n---\nb: 2",
    "b:1: unknown tag '!!python/tuple'": "a: !!python/tuple [1]",
    "b:1: no '&b'": "a: *b",
    "b:1: .*refers to itself": "a: &a [*a]",
    "b:1: a key should be a word": "a: {{b: 1}}",
    "b:2: .*invisible": "a: 1\nb: \x07",
    "b:1: .*20 levels": "[" * 200_000,
    "b:2: .*20 levels": f"a: &a {'[' * 15}{']' * 15}\nb: {'[' * 15}*a{']' * 15}",
    "limit is 100,000": doubling_aliases(18),
    "limit is 1 MB": "#" * 1_000_001,
}


@pytest.mark.parametrize("message", UNREADABLE)
def test_unreadable_yaml_is_refused_with_advice(message):
    with pytest.raises(BadFile, match=message):
        Document.parse(UNREADABLE[message], "b")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("terrain: [{hieght: 1}]", "unknown key 'hieght'; did you mean 'height'?"),
        ("terrain: [{}]", "missing key 'height'; add 'height: ...' to item 1 of 'terrain'"),
        ("terrain: []", "'terrain' should have at least 1 item, not 0"),
        ("size: 60cm", "'size' should be a number, not the text \"60cm\""),
        ("size: 0", "'size' should be more than 0, not 0"),
        ("size:", "'size' should be a number, not empty"),
        ("title: 1984", "'title' should be text, not the number 1984; put it in quotes"),
        ("{title: Run, you fools}", "unknown key 'you fools'; if it belongs to the value before"),
        ("{title: a, Title: b}", "duplicate key 'Title', which is the same as 'title'"),
        ("lit: 1", "'lit' should be true or false, not the number 1"),
        ("at: [1]", "'at' should have 2 items, not 1"),
        ("at: [1, 2, 3]", "'at' should have at most 2 items, not 3"),
        ("edges: [nort]", "item 1 of 'edges' cannot be the text \"nort\"; did you mean 'north'?"),
        ("gear: {height: 1, going: opn}", "'going' cannot be the text \"opn\"; did you mean 'open"),
        ("gear: [a, {hieght: 1}]", "unknown key 'hieght'; did you mean 'height'?"),
        ("gear: 3", "'gear' should be text or keys and values or a list, not the number 3"),
        ("count: 1.5", "'count' should be a whole number or 'all', not the number 1.5"),
        ("forces: {god: {height: 1}}", "'god' cannot be the text \"god\"; did you mean 'good'?"),
        ("rule: {rule: exit, egde: east}", "unknown key 'egde'; did you mean 'edge'?"),
        ("rule: {rule: fery}", "unknown kind 'fery' in 'rule'; did you mean 'ferry'?"),
        ("hero: frod", "unknown hero 'frod'; did you mean 'frodo'?"),
        ("- a", "the file should be keys and values, not a list"),
    ],
)
def test_one_mistake_is_one_fault_in_plain_words(text, message):
    [fault] = faults_in(text)

    assert fault.startswith(f"b:1: {message}")


def test_every_fault_is_at_its_own_line_however_its_keys_are_spelt():
    text = "title: A\nFrom-Turn: 7\nTERRAIN:\n  - height: 1\n  - going: open\n    Height: x\nz: 1"

    assert [fault.split(":")[1] for fault in faults_in(text)] == ["2", "6", "7"]


def test_keys_and_choices_may_be_in_any_case():
    text = "From turn: 2\nEdges: [NORTH]\nforces: {Good: {Height: 1, going: Deep Water}}"

    assert Document.parse(text, "b").validate(Board) == Board(
        from_turn=2, edges=("north",), forces={"good": Piece(height=1, going=Going.DEEP_WATER)}
    )


def test_a_part_is_validated_where_it_stands():
    document = Document.parse("a: 1\nRules:\n  - {height: 2}\n  - {rule: x, height: 0}", "b")

    assert document.validate(Piece, ["rules", 0]) == Piece(height=2)
    assert document.validate(Piece, ["rules", 1], {"height": 0}) is None
    document.fault(["rules", 7, "absent"], "lost")
    assert [fault.line for fault in document.faults] == [4, 2]


def test_data_from_a_save_has_faults_without_lines():
    document = Document.of({"size": 0}, "save")

    assert document.validate(Board) is None
    assert list(map(str, document.faults)) == ["save: 'size' should be more than 0, not 0"]
