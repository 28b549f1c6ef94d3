"""From a board file to a Scenario, with every fault reported at its line."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from game.battle import board_file, rules, variants
from game.battle.board_file import Deployment, Heading, Victory
from game.battle.mustering import Muster
from game.battle.reading import Reader, Where
from game.battle.references import MOST_MODELS
from game.battle.review import Draft, review, try_the_set_up
from game.battle.rule import RULES, Rule
from game.battle.scenario import DRAW, Scenario
from game.battle.variants import Written
from game.core.errors import BadFile
from game.core.schema import as_spelt_in, sound_keys
from game.core.setup import chosen_variant
from game.core.spelling import slug
from game.core.yamlfile import Document
from game.table.scenery import Look, PieceSpec
from game.table.terrain import Piece, Terrain

REGISTERED = (rules,)  # imported for the rule names that they register
SECTIONS = ("forces", "profiles", "deployment", "rules", "options", "victory", "look", "terrain")


def read_board(
    document: Document, scenario_id: str, try_set_up: bool = True, variant: str | None = None
) -> Scenario:
    """Raises BadFile with every fault that can be found, and BadInput for an unknown variant.

    Without `try_set_up`, which is for boards known to be sound, no other variant is read.
    """
    reader = Reader(document)
    top = _top(reader)
    written = variants.read_variants(reader, top.pop("variants", None))
    wanted = slug(variant) if variant and slug(variant) in written else None
    versions = {None: document} | {key: v.applied_to(document, top) for key, v in written.items()}
    read, faults = {}, {}
    for key, version in versions.items():
        if try_set_up or key == wanted:
            try:
                read[key] = _reviewed(
                    version, version.data if key else top, scenario_id, try_set_up
                )
            except BadFile as bad:
                faults[key] = bad.faults
    if faults or document.faults:
        plain = faults.pop(None, document.faults)
        raise BadFile([*plain, *variants.fresh_faults(plain, faults)])
    if variant:
        chosen_variant(variant, written, read[wanted].title)
    return _labelled(read[wanted], written, wanted)


def reread_board(document: Document, scenario_id: str) -> Scenario:
    """The board in a save. It is not reviewed again, so a stricter rule strands no game."""
    reader = Reader(document)
    top = _top(reader)
    written = variants.read_variants(reader, top.pop("variants", None))
    draft = _draft(document, top, scenario_id)
    document.raise_faults()
    return _labelled(draft.scenario, written, next(iter(written), None))


def with_rules(scenario: Scenario, entries: list[Any]) -> Scenario:
    """The same board with these as its `rules`, written into the source that its saves keep."""
    board = Document.of({**scenario.source, "rules": entries}, scenario.id)
    return replace(reread_board(board, scenario.id), variants=scenario.variants)


def _reviewed(
    document: Document, top: dict[str, Any], scenario_id: str, try_set_up: bool
) -> Scenario:
    draft = _draft(document, top, scenario_id)
    review(draft)
    if try_set_up:
        try_the_set_up(draft)
    document.raise_faults()
    return draft.scenario


def _labelled(scenario: Scenario, written: Mapping[str, Written], played: str | None) -> Scenario:
    offered = tuple(each.variant for each in written.values())
    source = {**scenario.source, **variants.as_saved(written[played].variant if played else None)}
    return replace(scenario, source=source, variant=played, variants=offered)


def _draft(document: Document, top: dict[str, Any], scenario_id: str) -> Draft:
    reader = Reader(document)
    heading = _heading(reader, {key: top[key] for key in top if key not in SECTIONS})
    look = reader.spec(Look, ("look",), {} if top.get("look") is None else top["look"])
    pieces = _pieces(reader, top.get("terrain"))
    entries = _with_implied(reader.items(("rules",), top.get("rules"), board_file.MOST_RULES))
    kinds = {at: RULES[name] for at, each in entries.items() if (name := rule_name(each)) in RULES}
    reader.names["rule"] = [kind.name for kind in kinds.values()]
    creatures = [(at, entry) for at, kind in kinds.items() for entry in kind.musters]
    muster = Muster(reader, top.get("forces"), top.get("profiles"), creatures)
    forces, cast = muster.forces(), muster.cast()
    before = document.complaints
    board_rules = {at: r for at, entry in entries.items() if (r := reader.rule(at, entry, "board"))}
    steps = reader.specs(Deployment, ("deployment",), top.get("deployment"), MOST_MODELS)
    is_complete = document.complaints == before
    offered = reader.items(("options",), top.get("options"), board_file.MOST_OPTIONS)
    options = {at: rule for at, entry in offered if (rule := reader.rule(at, entry, "board"))}
    endings = _endings(reader, top.get("victory"), (c.seat for c in cast.values() if c.seat))
    if heading is None:
        raise BadFile(document.faults)
    scenario = Scenario(
        scenario_id,
        heading,
        Terrain(heading.areas or ((0.0, 0.0, *heading.size),), tuple(pieces.values())),
        look or Look(),
        forces,
        cast,
        tuple(steps.values()),
        tuple(board_rules.values()),
        tuple(endings.values()),
        source={**top, "profiles": muster.profiles_used()},
        options=tuple(options.values()),
    )
    recruits = {each.id: each.where for each in muster.enlisted}
    parts = pieces, recruits, board_rules, options, steps, endings
    return Draft(document, scenario, *parts, is_complete)


def _top(reader: Reader) -> dict[str, Any]:
    """A file that is no board, or is a newer one, gets that one fault and no others."""
    document, data = reader.document, reader.document.data
    if not isinstance(data, dict) or not any(as_spelt_in(SECTIONS, k) in SECTIONS for k in data):
        document.faults.clear()
        document.fault((), "this is not a board; a board has a title, a size, forces and terrain")
        document.raise_faults()
    document.refuse_if_newer(board_file.VERSION, "board")
    return reader.mapping((), data, (*Heading.model_fields, *SECTIONS, "variants"))


def _heading(reader: Reader, written: dict[str, Any]) -> Heading | None:
    """Even a faulty one serves to check the rest, as long as it says where the board is."""
    if heading := reader.spec(Heading, (), written):
        return heading
    sound = sound_keys(Heading, written)
    is_measured = "size" in sound and ("areas" in sound or "areas" not in written)
    return Heading(**{"title": "Untitled", **sound}) if is_measured else None


def rule_name(entry: Any) -> str:
    return slug(str(entry.get(as_spelt_in(entry, "rule")) if isinstance(entry, dict) else entry))


def _with_implied(written: Iterable[tuple[Where, Any]]) -> dict[Where, Any]:
    entries = {}
    for where, entry in written:
        entries[where], kind = entry, RULES.get(rule_name(entry), Rule)
        terms = sound_keys(kind, entry) if kind.implies else {}
        terms.pop("title", None)
        entries |= {(*where, name): {**terms, "rule": name} for name in kind.implies}
    return entries


def _pieces(reader: Reader, written: Any) -> dict[Where, Piece]:
    pieces: dict[Where, Piece] = {}
    ids, taken = [], set()
    for where, item in reader.items(("terrain",), written, board_file.MOST_PIECES):
        spec = reader.spec(PieceSpec, where, item)
        if given := spec.id if spec else sound_keys(PieceSpec, item).get("id"):
            ids.append(given)
        if spec:
            piece = spec.piece(int(where[-1]) + 1)
            if slug(piece.id) in taken:
                reader.fault((*where, "id"), f"the id '{piece.id}' is taken; choose another")
            else:
                pieces[where] = piece
            taken.add(slug(piece.id))
    reader.names["piece"] = ids
    return pieces


def _endings(reader: Reader, written: Any, seats: Iterable[str]) -> dict[Where, Victory]:
    if not written:
        reader.fault(("victory",), "nothing ends this game; list a way to win under 'victory'")
    ways, winners = {}, list(dict.fromkeys([*reader.names["force"], *seats, DRAW]))
    for where, item in reader.items(("victory",), written, board_file.MOST_ENDINGS):
        way = reader.spec(Victory, where, item)
        typed = way.winner if way else sound_keys(Victory, item).get("winner")
        winner = typed and reader.name((*where, "winner"), typed, winners, "force")
        if way is None:
            continue
        if way.at_least and not way.scored and way.at_least > (named := len(way.models)):
            reader.fault(
                (*where, "at_least"), f"'at_least' is more than the {named} named; lower it"
            )
        leaders = [*reader.names["force"], board_file.NOBODY]
        ahead = way.and_ahead and reader.name(
            (*where, "and_ahead"), way.and_ahead, leaders, "force"
        )
        names = {"winner": winner, "and_ahead": ahead, "when": way.when and slug(way.when)}
        ways[where] = way.model_copy(update=names)
    return ways
