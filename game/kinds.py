"""The kinds of game: how each reads its board file, and reopens its save."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from game import quest
from game.battle.game import BattleGame
from game.battle.loading import read_board, reread_board
from game.battle.scenario import Scenario
from game.core import saves
from game.core.errors import BadFile
from game.core.events import Event
from game.core.game import Game
from game.core.schema import as_spelt_in
from game.core.setup import Setup
from game.core.spelling import known, slug
from game.core.yamlfile import Document

SETUPS = {
    "caradhras": "game.quest.caradhras.setup:Caradhras",
    "treachery": "game.quest.treachery.setup:Treachery",
    "confrontation": "game.confrontation.setup:Confrontation",
    "war-of-the-ring": "game.war_of_the_ring.setup:WarOfTheRing",
}
"""The games that are not battles, by the `game` key of their board files. Each is imported only
when it is wanted."""

Playable = Scenario | Setup


def game_in(data: Any) -> str | None:
    """A battle's board file has no `game` key."""
    written = data.get(as_spelt_in(data, "game")) if isinstance(data, dict) else None
    return None if written is None else slug(str(written))


def read(path: Path, game_id: str, variant: str | None, try_set_up: bool) -> Playable:
    document = Document.read(path)
    if (played := game_in(document.data)) is None:
        return read_board(document, game_id, try_set_up=try_set_up, variant=variant)
    try:
        kind = known(played, SETUPS, "game")
    except ValueError as unknown:
        document.fault(("game",), f"{unknown} (a battle leaves this key out)")
        raise BadFile(document.faults) from None
    setup = _setup_class(kind).read(document, game_id)
    return setup.varied(variant) if variant else setup


def saved_scenario(kind: str, setup: Mapping[str, Any], name: str) -> Playable:
    """The board that the save called `name` keeps, as it was when that game began."""
    if kind == BattleGame.kind:
        return _saved_battle(setup, name)
    return _saved_setup(kind, setup, name)


def _setup_class(kind: str) -> type[Setup]:
    found: type[Setup] = resolve_name(SETUPS[kind])
    return found


def _saved_battle(setup: Mapping[str, Any], name: str) -> Scenario:
    quest.register_all()
    return reread_board(Document.of(setup["board"], name), str(setup["id"]))


def _saved_setup(kind: str, setup: Mapping[str, Any], name: str) -> Setup:
    plain = _setup_class(kind).read(Document.of(setup["board"], name), str(setup["id"]))
    varied = plain.varied(setup["variant"]) if "variant" in setup else plain
    return varied.with_options(setup.get("options", ()))


def _open_battle(
    setup: Mapping[str, Any], checkpoint: Mapping[str, Any], events: Sequence[Event], name: str
) -> BattleGame:
    game = BattleGame.reopen(_saved_battle(setup, name), checkpoint, events)
    for effect in game.mark.checkpoint.effects:
        _ = effect.rule  # one whose parameters no longer fit must fail now, not in mid-play
    return game


def _open_other(
    kind: str,
    setup: Mapping[str, Any],
    checkpoint: Mapping[str, Any],
    events: Sequence[Event],
    name: str,
) -> Game[Any]:
    return _saved_setup(kind, setup, name).reopen(checkpoint, events)


OPENERS: Mapping[str, saves.Opener] = {
    BattleGame.kind: _open_battle,
    **{kind: partial(_open_other, kind) for kind in SETUPS},
}
