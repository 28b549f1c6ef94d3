"""Making a bonus's changes to the source of a board."""

from typing import Any

import shapely

from game.battle.scenario import Scenario
from game.campaign.plan import Bonus, Change
from game.catalogue import Playable
from game.core.errors import BadInput

Source = dict[str, Any]


def grant(bonus: Bonus, source: Source, printed: Playable) -> None:
    """`source` is a copy of the board that `printed` was read from."""
    for change in bonus.changes:
        apply(change, source, printed, bonus.title)
    if isinstance(printed, Scenario):
        apply(Change(add={"rule": "notice", "text": bonus.text}), source, printed, bonus.title)


def apply(change: Change, source: Source, printed: Playable, title: str) -> None:
    """Raises BadInput if the board lacks what is to be changed."""
    if change.add:
        source["rules"] = [*source.get("rules", ()), {"title": title, **change.add}]
        return
    found = _candidates(change, source, printed)
    if len(found) != 1:
        sought = change.rule or change.step or change.model
        raise BadInput(f"“{title}” needs one '{sought}' in {printed.title}, and finds {len(found)}")
    if change.within and isinstance(printed, Scenario):
        _merge(found[0], _loosened(found[0], change.within, printed))
    else:
        _merge(found[0], change.set)


def recruits(source: Source) -> list[Source]:
    """Every entry for a model, in a battle or in a game of cards."""
    enlisted = [each for force in source.get("forces", {}).values() for each in force["models"]]
    return enlisted or list(source.get("fellowship", ()))


def id_of(recruit: Source) -> str:
    return str(recruit.get("id") or recruit["profile"])


def names_in(value: Any) -> list[str]:
    """A reference is one name or a list of them; anything else names nobody."""
    return [each for each in (value if isinstance(value, list) else [value]) if type(each) is str]


def _candidates(change: Change, source: Source, printed: Playable) -> list[Source]:
    if change.rule:
        rules = [r for r in source["rules"] if isinstance(r, dict) and r["rule"] == change.rule]
        naming = (r for r in rules if any(change.naming in names_in(v) for v in r.values()))
        return list(naming) if change.naming else rules
    if change.step and isinstance(printed, Scenario):
        steps = zip(source["deployment"], printed.deployment, strict=True)
        return [written for written, step in steps if change.step in step.models]
    if change.model:
        return [each for each in recruits(source) if id_of(each) == change.model]
    return [source]


def _merge(entry: Source, changes: Source) -> None:
    """Null removes a key. Wargear and starting stores add to what is there."""
    for key, value in changes.items():
        if value is None:
            entry.pop(key, None)
        elif key == "wargear":
            entry[key] = [*entry.get(key, ()), *value]
        else:
            entry[key] = {**entry.get(key, {}), **value} if key == "start" else value


def _loosened(step: Source, within: float, printed: Scenario) -> Source:
    """A zone round the point or the piece at which a step puts its models."""
    if piece := step.get("touching"):
        outline = printed.terrain[piece].polygon.buffer(within, quad_segs=4).exterior
        corners = [[round(x, 2), round(y, 2)] for x, y in outline.coords[:-1]]
        return {"touching": None, "zone": {"polygon": corners}}
    points = step.get("each_at") or [step["at"]]
    centre = [round(each, 2) for each in shapely.MultiPoint(points).centroid.coords[0]]
    zone = {"circle": {"at": centre, "radius": within}}
    return {"at": None, "each_at": None, "zone": zone, "near": points}
