"""A board's table of contents: the editor's pages, the lists on each, and their entries."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.battle.loading import rule_name
from game.battle.profiles import library
from game.battle.reading import Where
from game.core import yamlout
from game.core.spelling import slug
from game.core.words import listed, sentence, titled
from game.editor import shaping
from game.editor.draft import Board, found_at, list_at, mapping_at
from game.editor.slots import DECOR, EXCLUSIVE, SHAPES, kind_at, rules
from game.editor.wording import label_of
from game.table.scenery import KINDS

PAGES = TERRAIN, FORCES, SET_UP, RULES, VICTORY, BOARD = (
    "Terrain",
    "Forces",
    "Set-up",
    "Rules",
    "Victory",
    "Board",
)
EXIT = "exit"


@dataclass(frozen=True)
class Entry:
    where: Where
    label: str
    detail: str = ""
    icon: str = ""
    side: str = ""


@dataclass(frozen=True)
class Group:
    heading: str
    entries: list[Entry]
    adds: str = ""  # what can be added to it
    where: Where = ()  # and where that goes


def contents(board: Board) -> dict[str, list[Group]]:
    def group(heading: str, adds: str, *where: str) -> Group:
        held = found_at(board, where)
        steps = held if isinstance(held, dict) else range(len(list_at(board, where)))
        return Group(heading, [_entry(board, (*where, step)) for step in steps], adds, where)

    def forces() -> Iterator[Group]:
        for force in mapping_at(board, ("forces",)):
            head = _entry(board, ("forces", force))
            models = group(head.label, "model", "forces", force, "models")
            yield Group(head.label, [head, *models.entries], models.adds, models.where)
        yield Group("More sides", [], "force", ("forces",))

    def goals() -> Iterator[Group]:
        for force in mapping_at(board, ("forces",)):
            heading = f"Goals of {_entry(board, ('forces', force)).label}"
            yield group(heading, "goal", "forces", force, "goals")

    laws = group("Rules", "rule", "rules")
    exits = [each for each in laws.entries if rule_name(found_at(board, each.where)) == EXIT]
    heads = [
        Entry((), "Title and size", _text(board.get("title")), "scroll-unfurled"),
        Entry(
            ("look",),
            "Ground and light",
            _terms(mapping_at(board, ("look",)), tuple(DECOR)),
            "moon",
        ),
    ]
    variants = group("Variants", "", "variants")
    return {
        TERRAIN: [group("Terrain", "terrain", "terrain")],
        FORCES: [*forces(), group("Own profiles", "profile", "profiles")],
        SET_UP: [
            group("Deployment", "step", "deployment"),
            Group("Exits", exits, EXIT, ("rules",)),
        ],
        RULES: [
            Group(laws.heading, [e for e in laws.entries if e not in exits], "rule", laws.where),
            group("Options for players", "option", "options"),
        ],
        VICTORY: [group("Endings", "ending", "victory"), *goals()],
        BOARD: [
            Group("Board", heads),
            *(group(key.title(), one, "look", key) for key, one in DECOR.items()),
            *[variants] * bool(variants.entries),
        ],
    }


def locate(pages: dict[str, list[Group]], where: Where) -> tuple[str, Entry | None]:
    """The page and the entry that hold some place. A whole list has a page, but no entry."""
    groups = [(page, group) for page in pages for group in pages[page]]
    for page, group in groups:
        if where and group.where == where:
            return page, None
    found = ((page, entry) for page, group in groups for entry in group.entries)
    holding = (each for each in found if where[: len(each[1].where)] == each[1].where)
    return max(holding, key=lambda each: len(each[1].where))


def side_of(board: Board, force: Any) -> str:
    """Its alignment, or nothing if there is no such force."""
    for key in mapping_at(board, ("forces",)):
        if slug(key) == slug(_text(force)):
            side = slug(_text(found_at(board, ("forces", key, "alignment")) or key))
            return "good" if side == "good" else "evil"
    return ""


def profile_in(board: Board, name: Any) -> dict[str, Any]:
    """As much of it as is known."""
    profiles = mapping_at(board, ("profiles",))
    own = next((mapping_at(profiles, (k,)) for k in profiles if slug(k) == slug(_text(name))), {})
    return dict(library().get(slug(_text(own.get("like") or name)), {})) | own


def _entry(board: Board, where: Where) -> Entry:
    entry, kind = mapping_at(board, where), kind_at(board, where)
    match where:
        case ("terrain", _):
            terrain = KINDS.get(slug(_text(entry.get("kind"))))
            name = _text(entry.get("name")) or (terrain.name if terrain else "Unknown terrain")
            told = ("id", "tags") if slug(name) == entry.get("kind") else ("kind", "id", "tags")
            terms = _terms({key: entry[key] for key in told if key in entry}, bare=told)
            return Entry(where, name, " · ".join(filter(None, (_whereabouts(entry), terms))))
        case ("forces", str(force)):
            name, side = _text(entry.get("name")) or titled(force), side_of(board, force)
            return Entry(where, name, "Its name, side and seat", "flying-flag", side)
        case ("forces", force, "models", _):
            profile = profile_in(board, entry.get("profile"))
            name = _text(entry.get("name") or profile.get("name") or entry.get("profile"))
            label = f"{_text(entry['count'])} × {name}" if entry.get("count", 1) != 1 else name
            detail = _terms(entry, ("profile", "name", "count"), bare=("wargear", "rules", "mount"))
            return Entry(where, label, detail, _text(profile.get("emblem")), side_of(board, force))
        case ("profiles", str(key)):
            profile = profile_in(board, key)
            return Entry(where, _text(profile.get("name", key)), key, _text(profile.get("emblem")))
        case ("rules" | "options", _):
            rule = rules().get(rule_name(entry))
            name = entry.get("title") or (rule.heading if rule else "Unknown rule")
            return Entry(where, _text(name), _terms(entry, ("title", "rule") if rule else ()))
        case ("deployment", _):
            models = entry.get("models")
            names = map(_text, models if isinstance(models, list) else [models])
            label, side = listed(map(titled, names)) or "Nobody", side_of(board, models)
            return Entry(where, label, _terms(entry, ("models", "near")), "flying-flag", side)
        case ("victory", _):
            winner = _text(entry.get("winner"))
            label = "A draw" if slug(winner) == "draw" else f"{titled(winner)} wins"
            detail = _terms(entry, ("winner", "reason"))
            return Entry(where, label, detail, "laurels", side_of(board, winner))
    said = next((entry[key] for key in ("text", "title", "kind") if entry.get(key)), None)
    label = sentence(_text(said)) or (kind.__name__ if kind else "Unknown")
    aims = EXCLUSIVE.get(kind, ()) if kind else ()
    return Entry(where, label, _terms({k: entry[k] for k in (*aims, "at", "note") if k in entry}))


def _whereabouts(piece: dict[str, Any]) -> str:
    drawn = shaping.drawn_in(piece)
    return "At {:.0f}, {:.0f}".format(*shaping.anchor_of(drawn)) if drawn else ""


def _terms(entry: dict[str, Any], but: tuple[str, ...] = (), bare: tuple[str, ...] = ()) -> str:
    def term(key: str, value: Any) -> str:
        if value is True or (isinstance(value, dict) and any(way in value for way in SHAPES)):
            return label_of(key)
        return _text(value) if key in bare else f"{label_of(key)}: {_text(value)}"

    return " · ".join(term(k, v) for k, v in entry.items() if k not in but and v not in ([], False))


def _text(value: Any) -> str:
    if isinstance(value, dict) and "rule" in value:
        return rule_name(value)
    if isinstance(value, list) and all(isinstance(each, str | dict) for each in value):
        return listed(map(_text, value))
    return "" if value is None else value if isinstance(value, str) else yamlout.inline(value)
