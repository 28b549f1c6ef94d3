"""Taking dead Heroes out of a board, unless it cannot be played without them."""

from collections.abc import Collection, Iterator
from typing import Any

from game.battle.board_file import Victory
from game.battle.scenario import Scenario
from game.campaign.bonuses import Source, id_of, names_in
from game.campaign.plan import EVIL

A_FEW = 2  # a longer list of names is the company at large, and singles nobody out
TOO_FEW = "Too few are left to go on"


def can_be_spared(printed: Scenario, dead: Collection[str]) -> set[str]:
    """Those of the dead whom no rule or objective names, and no count of escapes needs."""
    spared = set(dead) - set(_singled_out(printed))
    for way in printed.victory:
        missing = [each for each in way.escaped if each in spared]
        to_spare = len(way.escaped) - (way.at_least or len(way.escaped))
        spared -= set(missing[: max(0, len(missing) - to_spare)])
    return spared


def leave_out(gone: Collection[str], source: Source, printed: Scenario) -> None:
    for force in source["forces"].values():
        force["models"] = [each for each in force["models"] if id_of(each) not in gone]
        force["goals"] = _pruned(force.get("goals", ()), gone)
    for written, step in zip(source["deployment"], printed.deployment, strict=True):
        for key in "each_at", "near":
            if len(points := written.get(key, ())) == len(step.models):
                pairs = zip(step.models, points, strict=True)
                written[key] = [point for model, point in pairs if model not in gone]
    for written, way in zip(list(source["victory"]), printed.victory, strict=True):
        _recount(written, way, gone, source["victory"])
    for key in "deployment", "rules", "victory":
        source[key] = _pruned(source.get(key, ()), gone)


def _singled_out(printed: Scenario) -> Iterator[str]:
    for entry in (*printed.source.get("rules", ()), *printed.source["victory"]):
        for value in entry.values() if isinstance(entry, dict) else ():
            if len(names := names_in(value)) <= A_FEW:
                yield from names
    yield from (step.of[0] for step in printed.deployment if step.of)


def _recount(written: Source, way: Victory, gone: Collection[str], ways: list[Source]) -> None:
    """Thresholds stay as printed, so the game must end once too few are left to reach one."""
    left = [each for each in way.models if each not in gone]
    if not (way.at_least and left) or len(left) == len(way.models):
        return
    if not way.escaped:
        written["at_least"] = min(way.at_least, len(left))
        return
    lost = {"winner": EVIL, "at_least": len(left) - way.at_least + 1, "reason": TOO_FEW}
    ways.append({**lost, "slain": left})
    if way.and_destroyed:
        ways.append({**lost, "cut_off": left, "and_destroyed": way.and_destroyed})


def _pruned(entries: Any, gone: Collection[str]) -> list[Any]:
    """The entries without those names, and without any entry that was only about them."""
    kept = []
    for entry in entries:
        pairs = entry.items() if isinstance(entry, dict) else ()
        naming = {key: names_in(value) for key, value in pairs if key not in ("rule", "title")}
        left = {
            key: [name for name in names if name not in gone]
            for key, names in naming.items()
            if any(name in gone for name in names)
        }
        if all(left.values()):
            kept.append({**entry, **left} if left else entry)
    return kept
