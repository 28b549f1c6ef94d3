"""What each event does to the state. The battle and the window both change theirs this way."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from game.battle.state import BattleState, Effect, Engagement, Move, Phase, Thing, Until, Where
from game.core.events import Event
from game.core.game import Result
from game.table.terrain import Cover, Going, Piece, Terrain
from game.table.units import Point

ONLY_TOLD = frozenset(
    {"told", "dice", "test", "might", "cast", "shot", "hit"}
    | {"fight-begun", "duel", "trapped", "strike", "fight-ended"}
)
BOOKKEEPING = frozenset({"deed", "progress", "noted", "points", "engaged", "disengaged", "wounded"})
"""Kinds of event that change nothing, and kinds that leave every model where and as it stands."""


def apply(state: BattleState, event: Event) -> None:
    """Events that only tell (a roll, a duel, a sentence) change nothing."""
    facts = event.facts
    match event.kind:
        case "turn":
            state.turn = event.turn
            state.models = {i: replace(m, move=None, deeds=()) for i, m in state.models.items()}
        case "phase":
            state.phase = Phase(event.phase)
        case "priority":
            state.priority = facts["force"]
        case "placed":
            _stand(state, event, facts["at"], where=Where.TABLE, host=None)
        case "moved":
            _stand(state, event, facts["path"][-1])
        case "removed":
            gone = state.models[facts["model"]]
            at, where = state.models[gone.host or gone.id].at, Where(facts["where"])
            _change(state, event, at=at, where=where, host=facts.get("host"), prone=False)
            _change(state, event, aboard=None, place=0)
        case "revived":
            _change(state, event, where=Where.RESERVE, move=None, deeds=(), **facts["stores"])
        case "mount-lost":
            mount = state.models[facts["mount"]]
            state.models[mount.id] = replace(mount, where=Where(facts["where"]), host=None)
        case "thing":
            thing = Thing(**{**facts["thing"], "at": _point(facts["thing"]["at"])})
            state.things[thing.id] = thing
        case "thing-gone":
            del state.things[facts["id"]]
        case "wounded":
            _change(state, event, wounds=facts["left"])
        case "points":
            _change(state, event, **{facts["store"]: facts["left"]})
        case "changed":
            _change(state, event, **facts["to"])
        case "deed":
            _change(state, event, deeds=(*state.models[facts["model"]].deeds, facts["deed"]))
        case "progress":
            move = facts["move"]
            _change(state, event, move=move and Move(**{**move, "start": _point(move["start"])}))
        case "effect-begun":
            until, params = Until(facts["until"]), facts["params"]
            effect = Effect(facts["effect"], facts["model"], until, params, facts["source"])
            state.effects += (effect,)
        case "effect-ended":
            state.effects = tuple(e for n, e in enumerate(state.effects) if n != facts["index"])
        case "engaged":
            link = Engagement(
                facts["attacker"], facts["defender"], facts["barrier"], facts["split"]
            )
            others = (each for each in state.engagements if set(each.pair) != set(link.pair))
            state.engagements = (*others, link)
        case "disengaged":
            parted = set(facts["models"])
            state.engagements = tuple(e for e in state.engagements if set(e.pair) != parted)
        case "piece-moved":
            piece = state.terrain[facts["piece"]].shifted(*facts["by"])
            _relay(state, state.terrain.with_piece(piece), riders=facts["riders"])
        case "piece-laid":
            _relay(state, state.terrain.with_piece(_piece(facts["piece"])))
        case "piece-lifted":
            _relay(state, state.terrain.without(facts["piece"]))
        case "noted":
            state.notes[facts["key"]] = facts["value"]
        case "result":
            state.result = Result(facts["winner"], facts["reason"])


def _change(state: BattleState, event: Event, **changes: Any) -> None:
    state.models[event["model"]] = replace(state.models[event["model"]], **changes)


def _stand(state: BattleState, event: Event, at: list[float], **changes: Any) -> None:
    facing = event.get("facing", state.models[event["model"]].facing)
    changes |= {"aboard": event.get("on"), "place": event.get("place", 0)}
    _change(state, event, at=_point(at), on=event.get("surface"), facing=facing, **changes)


def _relay(state: BattleState, terrain: Terrain, riders: Collection[str] = ()) -> None:
    """Change the terrain. Each model stands on whatever is now under it; riders move next."""
    state.terrain = terrain
    for model in list(state.models.values()):
        if model.where is Where.TABLE and model.id not in riders:
            surface = terrain.surface_at(model.at)
            state.models[model.id] = replace(model, on=surface.id if surface else None)


def _point(pair: list[float]) -> Point:
    x, y = pair
    return float(x), float(y)


def _piece(record: dict[str, Any]) -> Piece:
    typed = {
        "outline": tuple(map(_point, record["outline"])),
        "going": Going(record["going"]),
        "cover": Cover(record["cover"]),
        "tags": tuple(record["tags"]),
    }
    return Piece(**{**record, **typed})
