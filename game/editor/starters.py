"""What a new board, and each new entry in one, begins as."""

from itertools import count
from typing import Any

from game.battle.board_file import VERSION, Goal
from game.battle.reading import Where
from game.battle.scenario import DRAW
from game.core.spelling import slug
from game.core.words import titled
from game.editor import choices
from game.editor.choices import Candidate
from game.editor.contents import EXIT, Group, profile_in, side_of
from game.editor.draft import Board, list_at, mapping_at, with_value
from game.editor.figures import middle_of
from game.editor.slots import DECOR, EXCLUSIVE, Slot, Sort, kind_at, rules, slots_of
from game.editor.wording import HINTS, label_of
from game.table.scenery import KINDS
from game.table.terrain import EDGES, Going

BLANK: Board = {
    "format": VERSION,
    "title": "Untitled",
    "size": [24, 24],
    "forces": {
        "good": {"models": [], "goals": [{"text": "Slay the enemy", "slay": "evil"}]},
        "evil": {"models": [], "goals": [{"text": "Slay the enemy", "slay": "good"}]},
    },
    "deployment": [
        {"models": "good", "zone": {"rect": [0, 0, 6, 24]}},
        {"models": "evil", "zone": {"rect": [18, 0, 24, 24]}},
    ],
    "victory": [
        {"winner": "good", "slain": "evil", "reason": "The enemy is slain"},
        {"winner": "evil", "slain": "good", "reason": "The enemy is slain"},
    ],
}
ROUND = ("tree", "pillar", "column", "standing-stone", "well", "haystack", "barrow", "tower")
LONG = {"road": 2, "street": 2, "river": 3, "mountain-path": 2, "palisade": 0.5, "ruined-wall": 0.4}
RAGGED = ("wood", "bush", "rubble", "rock", "cliff", "crag", "marsh", "scree", "ice-floe", "lava")
REASONS = {
    "slain": "They are slain",
    "escaped": "They have escaped",
    "helpless": "They lie helpless",
    "captured": "They are taken",
    "cut_off": "They are cut off",
    "scored": "The prize is home",
    "when": "It is done",
    "after_turn": "Time has run out",
}
PLACES = {
    "zone": "Anywhere in a shape that you draw.",
    "at": "At one point, or as near as they fit.",
    "edge": "Touching an edge of the board.",
    "touching": "Against a piece of terrain.",
    "of": "Within some inches of models that are already down.",
}
_NUMBERS = {"casting": 4, "radius": 3, "strength": 3}


def kinds_of(board: Board, group: Group) -> list[Candidate]:
    """What the player chooses between, to add to a group. With none, there is nothing to ask."""
    match group.adds:
        case "terrain":
            return choices.kinds()
        case "model":
            return choices.profiles(board, side=side_of(board, group.where[1]))
        case "profile":
            return choices.profiles({})
        case "rule" | "option":
            return choices.board_rules()
        case "force":
            return [Candidate(s, titled(s), "", "flying-flag", s) for s in ("good", "evil")]
        case "step":
            return [Candidate(key, label_of(key), hint) for key, hint in PLACES.items()]
        case "exit":
            ways = {"door": "A door that you draw", "touching": "A piece of terrain"}
            ways = {edge: f"The {edge} edge" for edge in EDGES} | ways
            return [Candidate(key, label) for key, label in ways.items()]
        case "ending" | "goal":
            keys = REASONS if group.adds == "ending" else EXCLUSIVE[Goal]
            return [Candidate(key, label_of(key), HINTS[key]) for key in keys]
    kind = slots_of(kind_at(board, (*group.where, 0))).get("kind")
    return choices.candidates(board, kind) if kind else []


def add(board: Board, group: Group, chosen: str) -> tuple[Board, Where, str]:
    """The board with one more entry, where that is, and any key that the player must give next."""
    if group.adds in ("force", "profile"):
        stem = f"{chosen}-allies" if group.adds == "force" else f"own-{chosen}"
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        step: str | int = next(n for n in names if n not in mapping_at(board, group.where))
    else:
        step = len(list_at(board, group.where))
    where = (*group.where, step)
    entry, wanted = _begun(board, group, chosen)
    board = with_value(board, where, entry)
    return with_value(board, where, filled(board, where)), where, wanted


def filled(board: Board, where: Where) -> dict[str, Any]:
    """The entry at a place, with something in each key that it must have."""
    entry = mapping_at(board, where)
    missing = (s for s in slots_of(kind_at(board, where)).values() if s.is_required)
    values = {
        slot.key: _first_value(board, slot, where) for slot in missing if slot.key not in entry
    }
    return entry | {key: value for key, value in values.items() if value is not None}


def way_to_draw(kind: str) -> tuple[str, float]:
    """The shape that suits some terrain, and the width of a line of it."""
    if kind in LONG or KINDS[kind].going is Going.OBSTACLE:
        return "line", LONG.get(kind, 0.5)
    is_ragged = kind in RAGGED or kind.endswith("-water")
    return "circle" if kind in ROUND else "polygon" if is_ragged else "rect", 1


def _begun(board: Board, group: Group, chosen: str) -> tuple[dict[str, Any], str]:
    forces = [slug(key) for key in mapping_at(board, ("forces",))] or [""]
    match group.adds:
        case "model":
            return {"profile": chosen}, ""
        case "profile":
            return {"like": chosen, "name": f"Own {profile_in(board, chosen)['name']}"}, ""
        case "force":
            return {"alignment": chosen, "models": []}, ""
        case "rule" | "option":
            if chosen == EXIT:
                return {"rule": EXIT, "edge": "east"}, ""
            edges = {"edges": ["east"]} if "edges" in rules()[chosen].model_fields else {}
            models = slots_of(rules()[chosen]).get("models")
            is_asked = models is not None and models.is_required
            everybody = {"models": forces} if is_asked and rules()[chosen].single else {}
            return {"rule": chosen, **everybody, **edges}, "models" * is_asked
        case "exit":
            way = {"edge": chosen} if chosen in EDGES else {}
            return {"rule": EXIT, "models": forces[0], **way}, "" if way else chosen
        case "step":
            return {"models": [], **({"within": 3} if chosen == "of" else {})}, chosen
        case "ending":
            if chosen == "after_turn":
                return {"winner": DRAW, chosen: 12, "reason": REASONS[chosen]}, ""
            enough = {"at_least": 1} if chosen == "scored" else {}
            return {"winner": forces[0], **enough, "reason": REASONS[chosen]}, chosen
        case "goal":
            return {"text": label_of(chosen)}, chosen
    assert group.where[-1] in DECOR
    return {"kind": chosen} if chosen else {}, "at"


def _first_value(board: Board, slot: Slot, where: Where) -> Any:
    x, y = middle_of(board)
    match slot.sort:
        case Sort.CHOICE | Sort.CHOICES if slot.listed_in != "piece":
            first = next((each.id for each in choices.candidates(board, slot, where)), None)
            return [first] if slot.choices and slot.sort is Sort.CHOICES else first
        case Sort.NUMBER:
            return _NUMBERS.get(slot.key, 6)
        case Sort.TEXT:
            return "Your words here"
        case Sort.POINT:
            return [x, y]
        case Sort.POINTS:
            return [[x, y + number - slot.count // 2] for number in range(slot.count or 1)]
        case Sort.SHAPE:
            return {"rect": [x - 3, y - 3, x + 3, y + 3]}
    return None
