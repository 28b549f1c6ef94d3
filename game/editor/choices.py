"""What a key of a board may be given, as a list to choose from."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from game.battle.board_file import NOBODY
from game.battle.heroic.action import heroic_actions
from game.battle.loading import rule_name
from game.battle.magic.casting import Power
from game.battle.mustering import RULE_LISTS, Muster
from game.battle.profiles import library
from game.battle.reading import Reader, Where
from game.battle.scenario import DRAW
from game.core.errors import BadFile
from game.core.spelling import slug
from game.core.words import counted, inches, titled
from game.core.yamlfile import Document
from game.editor.contents import TERRAIN, contents, profile_in, side_of
from game.editor.draft import Board, list_at, mapping_at
from game.editor.slots import Slot, rules
from game.editor.wording import TAGS, summary_of
from game.paths import ASSETS
from game.table.scenery import KINDS
from game.table.terrain import Cover


class Candidate(NamedTuple):
    id: str
    label: str
    detail: str = ""
    icon: str = ""
    side: str = ""
    aside: str = ""


def candidates(board: Board, slot: Slot, where: Where = ()) -> list[Candidate]:
    """For the key of the entry at a place."""
    match slot.listed_in:
        case "models" | "model":
            return list(_models(board, singly=slot.listed_in == "model"))
        case "force":
            return list(_forces(board))
        case "winner":
            seats = dict.fromkeys(e.recruit.seat for e in _muster(board) if e.recruit.seat)
            return [*_forces(board), *_named(seats), Candidate(DRAW, "A draw", "", "shield")]
        case "and_ahead":
            return [*_forces(board), *_named([NOBODY])]
        case "piece":
            return list(_pieces(board))
        case "profile" | "mount":
            return profiles(board, mounts=slot.listed_in == "mount")
        case "kind":
            return kinds()
        case "icon":
            names = sorted(path.stem for path in (ASSETS / "icons").glob("*.svg"))
            return [Candidate(name, titled(name), "", name) for name in names]
        case "rule":
            return _rules([rule_name(each) for each in list_at(board, ("rules",))])
        case "when":
            own = (rules().get(rule_name(each)) for each in list_at(board, ("rules",)))
            return _named(outcome for rule in own if rule for outcome in rule.outcomes)
        case "tags":
            return [Candidate(tag, titled(tag), why) for tag, why in _tags(board).items()]
        case "heroic_actions":
            return _named(heroic_actions())
        case "keywords":
            words = {word for each in library().values() for word in each.get("keywords", ())}
            return [Candidate(word, word) for word in sorted(words)]
        case "without":
            profile = profile_in(board, mapping_at(board, where).get("profile"))
            return _rules([rule_name(e) for key in RULE_LISTS for e in list_at(profile, (key,))])
        case "wargear" | "rules" | "powers":
            return _rules(_model_rules(slot.listed_in))
    return _named(slot.choices)


def kinds() -> list[Candidate]:
    acted_on = {tag: rule for tag, rule in _rules_by_tag().items() if tag != "wood"}

    def facts(name: str) -> Iterator[str]:
        kind = KINDS[name]
        yield from [f"For the rule {acted_on[name]}"] if name in acted_on else ()
        yield titled(kind.going)
        yield from [f"{inches(kind.height)} high"] * bool(kind.height)
        yield from [f"{kind.cover} cover"] * (kind.cover is not Cover.NONE)

    return [Candidate(name, titled(name), " · ".join(facts(name))) for name in sorted(KINDS)]


def board_rules() -> list[Candidate]:
    return _rules([name for name, rule in rules().items() if rule.scope == "board"])


def profiles(board: Board, mounts: bool = False, side: str = "") -> list[Candidate]:
    """Those of one side first."""
    found = []
    for name in dict.fromkeys([*map(slug, mapping_at(board, ("profiles",))), *library()]):
        profile = profile_in(board, name)
        keywords = [str(each) for each in list_at(profile, ("keywords",))]
        alignment = "good" if slug(str(profile.get("alignment"))) == "good" else "evil"
        if "Mount" in keywords or not mounts:
            words = str(profile.get("name", name)), " · ".join(keywords), str(profile.get("emblem"))
            found.append(Candidate(name, *words, alignment, str(profile.get("points") or "")))
    return sorted(found, key=lambda each: (bool(side) and each.side != side, each.label))


def with_piece_named(board: Board, chosen: str) -> tuple[Board, str]:
    """A piece that is chosen gets an id, if it has none."""
    if not chosen.startswith("#"):
        return board, chosen
    pieces, number = list(list_at(board, ("terrain",))), int(chosen[1:])
    piece = mapping_at(pieces, (number,))
    taken = {each.id for each in (*_pieces(board), *_models(board))}
    stem = slug(str(piece.get("name") or piece.get("kind")))[:60]
    name = stem if stem not in taken else f"{stem}-{number + 1}"
    pieces[number] = {"kind": piece.get("kind"), "id": name} | piece
    return board | {"terrain": pieces}, name


def _named(names: Any) -> list[Candidate]:
    return [Candidate(name, titled(name)) for name in names]


def _forces(board: Board) -> Iterator[Candidate]:
    for key in mapping_at(board, ("forces",)):
        name = str(mapping_at(board, ("forces", key)).get("name") or titled(key))
        yield Candidate(slug(key), name, "The whole force", "flying-flag", side_of(board, key))


def _muster(board: Board) -> list[Any]:
    with suppress(BadFile):
        reader = Reader(Document.of(board, ""))
        return Muster(reader, board.get("forces"), board.get("profiles"), ()).enlisted
    return []


def _models(board: Board, singly: bool = False) -> Iterator[Candidate]:
    """Whole forces, then groups and lone models, and last the members of groups."""
    groups: dict[str, list[Any]] = {}
    for each in _muster(board):
        groups.setdefault(slug(each.recruit.id or each.recruit.profile), []).append(each)

    def candidate(name: str, member: Any, label: str = "{}") -> Candidate:
        profile = profile_in(board, member.recruit.profile)
        label = label.format(member.recruit.name or profile.get("name", name))
        return Candidate(
            name, label, name, str(profile.get("emblem")), side_of(board, member.force)
        )

    yield from () if singly else _forces(board)
    for name, (first, *rest) in groups.items():
        if not (rest and singly):
            yield candidate(
                name, first, f"{{}} ({counted(len(rest) + 1, 'model')})" if rest else "{}"
            )
    for members in groups.values():
        for number, member in enumerate(members if members[1:] else (), 1):
            yield candidate(member.id, member, f"{{}} {number}")


def _pieces(board: Board) -> Iterator[Candidate]:
    """One with no id goes by its place in the list."""
    for entry in contents(board)[TERRAIN][0].entries:
        given, number = mapping_at(board, entry.where).get("id"), int(entry.where[-1])
        name = slug(str(given)) if given else f"#{number}"
        yield Candidate(name, entry.label, entry.detail, aside=f"No. {number + 1}")


def _rules(names: list[str]) -> list[Candidate]:
    known = {name: rules()[name] for name in names if name in rules()}
    found = [
        Candidate(name, rule.heading, summary_of(rule), aside=name) for name, rule in known.items()
    ]
    return sorted(found, key=lambda each: each.label.casefold())


def _model_rules(key: str) -> list[str]:
    """All but those that the game's own profiles list under another key."""
    written = ((k, e) for each in library().values() for k in RULE_LISTS for e in each.get(k, ()))
    keys = {rule_name(entry): listed_under for listed_under, entry in written}
    own = {name: rule for name, rule in rules().items() if rule.scope == "model"}
    if key == "powers":
        return [name for name, rule in own.items() if issubclass(rule, Power)]
    return [n for n, rule in own.items() if keys.get(n, key) == key and not issubclass(rule, Power)]


def _rules_by_tag() -> dict[str, str]:
    tagged = (rule for rule in rules().values() if "tag" in rule.model_fields)
    return {rule.model_fields["tag"].default: rule.heading for rule in tagged}


def _tags(board: Board) -> dict[str, str]:
    tags = {tag: f"For {heading}." for tag, heading in _rules_by_tag().items()}
    for entry in (*list_at(board, ("rules",)), *list_at(board, ("options",))):
        if isinstance(tag := mapping_at(entry, ()).get("tag"), str):
            tags[slug(tag)] = "A rule of this board looks for it."
    return tags | TAGS
