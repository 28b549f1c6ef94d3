"""The games that there are, and how to open one: by its id, from a board file, or from a save."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from numbers import Integral
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from game import paths, quest
from game.battle.board_file import Heading
from game.battle.game import BattleGame
from game.battle.loading import read_board, reread_board
from game.battle.model import Model
from game.battle.scenario import Scenario
from game.battle.state import Phase
from game.core import saves
from game.core.errors import BadFile, BadInput
from game.core.events import Event
from game.core.files import read_text
from game.core.game import Game
from game.core.match import Match, Seat, Waiver
from game.core.schema import as_spelt_in, sound_keys
from game.core.setup import Setup
from game.core.skimming import skim
from game.core.spelling import known, slug, suggestion
from game.core.yamlfile import Document
from game.paths import BOARDS

BOARD_SUFFIXES = (".yaml", ".yml")
SETUPS = {
    "caradhras": "game.quest.caradhras.setup:Caradhras",
    "treachery": "game.quest.treachery.setup:Treachery",
    "confrontation": "game.confrontation.setup:Confrontation",
    "war-of-the-ring": "game.war_of_the_ring.setup:WarOfTheRing",
}
"""The games that are not battles, by the `game` key of their board files. Each is imported only
when it is wanted."""

Playable = Scenario | Setup


@dataclass(frozen=True)
class Listing:
    id: str
    title: str
    kind: str  # "quest", "skirmish" or "board-game"
    number: int | None = None  # its place in the Quest
    variants: tuple[str, ...] = ()
    game: str = BattleGame.kind  # whose rules it is played by
    is_own: bool = False  # it is in the player's folder


@cache
def listings() -> tuple[Listing, ...]:
    """Every game in the boards folder, in the order of the journey.

    A board with no readable title is left out. Opening it by its id says what is wrong.
    """
    found = []
    for game_id, path in _board_files().items():
        with suppress(BadFile, KeyError):
            found.append(_listing(game_id, path))
    return tuple(sorted(found, key=lambda listing: listing.number or 1000))


def own_folder() -> Path:
    return paths.home() / "boards"


def own_files() -> dict[str, Path]:
    """The player's boards, by id. One with the id of a shipped board has "own-" put before it."""
    found: dict[str, Path] = {}
    with suppress(OSError):
        for path in sorted(own_folder().iterdir()):
            if path.suffix.lower() in BOARD_SUFFIXES and not path.name.startswith("."):
                game_id = slug(path.stem) or "board"
                while game_id in found or _id_for(game_id):
                    game_id = f"own-{game_id}"
                found[game_id] = path
    return found


def own_listings() -> list[Listing]:
    """They are no part of the Quest, whatever number they give themselves."""
    found = []
    for game_id, path in own_files().items():
        try:
            listing = replace(_listing(game_id, path), number=None)
        except (BadFile, KeyError):
            listing = Listing(game_id, path.name, "")
        found.append(replace(listing, kind=_kind_of(listing.game), is_own=True))
    return found


def ids() -> list[str]:
    return [listing.id for listing in listings()]


def battle_ids() -> list[str]:
    """The games that are played with models and a ruler."""
    return [listing.id for listing in listings() if listing.game == BattleGame.kind]


def scenario(game: str | Path, variant: str | None = None) -> Playable:
    """By its id or title, in any letter case; by the id of one of the player's own; or from the
    path of a board file."""
    path, typed = Path(game), slug(str(game))
    if not isinstance(game, Path) and (game_id := _id_for(typed)):
        return _built_in(game_id, variant or None)
    if not looks_like_a_file(game) and (own := own_files().get(typed)):
        quest.register_all()
        return _read(own, typed, variant, try_set_up=True)
    if is_save(game):
        raise BadInput(f"{game} is a saved game; name a game from 'list', or a board file")
    if looks_like_a_file(game):
        quest.register_all()
        return _read(path, slug(path.stem) or "board", variant, try_set_up=True)
    raise _unknown(str(game))


def file_of(game: str) -> Path:
    """The board file of a shipped game, or of one of the player's own."""
    if game_id := _id_for(slug(game)):
        return _board_files()[game_id]
    if own := own_files().get(slug(game)):
        return own
    raise _unknown(game)


def new_match(
    game: str | Path | Playable,
    seed: int,
    seats: Mapping[str, Seat] | None = None,
    waivers: Sequence[Waiver] = (),
    *,
    variant: str | None = None,
) -> Match[Any]:
    """A `Scenario` has its variant already, so `variant` goes only with an id or a path."""
    if isinstance(seed, bool) or not isinstance(seed, Integral):
        raise BadInput(f"a seed is a whole number, not {seed!r}")
    quest.register_all()
    seed = int(seed)
    chosen = game if isinstance(game, Playable) else scenario(game, variant)
    for seat in seats or ():
        if seat not in chosen.seats:
            raise BadInput(f"{chosen.title} has no seat '{seat}'; {suggestion(seat, chosen.seats)}")
    begun = chosen.start(seed) if isinstance(chosen, Setup) else BattleGame.start(chosen, seed)
    return Match(begun, seats, waivers)


def set_out(battle: Scenario) -> BattleGame:
    """A game of it, with the models in their suggested set-up."""
    match = new_match(battle, seed=0)
    while (decision := match.decision) and match.game.state.phase is Phase.DEPLOY:
        match.answer(decision.suggestion)
    game: BattleGame = match.game
    return game


def deployed(battle: Scenario) -> list[Model]:
    return set_out(battle).view().models


def load_match(path: str | Path) -> Match[Any]:
    """Raises BadFile, naming the cause, if it is not a save that can be opened."""
    return saves.restore(saves.read(Path(path)), str(path), OPENERS)


def save_match(match: Match[Any], path: str | Path) -> None:
    """Raises OSError if the disk refuses; whatever was at `path` is then untouched."""
    saves.save(match, Path(path))


def loads_match(text: str, name: str = "save") -> Match[Any]:
    return saves.restore(saves.parse(text, name), name, OPENERS)


def saved_scenario(kind: str, setup: Mapping[str, Any], name: str) -> Playable:
    """The board that the save called `name` keeps, as it was when that game began."""
    if kind == BattleGame.kind:
        return _saved_battle(setup, name)
    return _saved_setup(kind, setup, name)


def looks_like_a_file(game: str | Path) -> bool:
    path = Path(game)
    if isinstance(game, Path) or len(path.parts) > 1:
        return True
    try:
        return path.suffix.lower() in (*BOARD_SUFFIXES, ".json") or path.is_file()
    except (OSError, ValueError):
        return False


def is_save(game: str | Path) -> bool:
    """Whether an argument names a saved game, as against a board or an id."""
    if not looks_like_a_file(game) or Path(game).suffix.lower() in BOARD_SUFFIXES:
        return False
    try:
        return saves.FORMAT in read_text(Path(game), saves.MOST_BYTES)[:200] or _is_json(game)
    except BadInput:
        return _is_json(game)


def _unknown(game: str) -> BadInput:
    return BadInput(f"unknown game '{game}'; {suggestion(game, [*ids(), *own_files()])}")


def _is_json(game: str | Path) -> bool:
    return Path(game).suffix.lower() == ".json"


def _board_files() -> dict[str, Path]:
    files = (path for path in sorted(BOARDS.glob("*.yaml")) if not path.name.startswith("."))
    return {slug(path.stem): path for path in files}


def _listing(game_id: str, path: Path) -> Listing:
    data = skim(path, ("game", "title", "number"), outlined=("variants",))
    top = sound_keys(Heading, data)
    title, number = top["title"], top.get("number")
    written = data.get(as_spelt_in(data, "variants"))
    offered = tuple(map(slug, written)) if isinstance(written, dict) else ()
    played = _game_in(data) or BattleGame.kind
    return Listing(game_id, title, "quest" if number else _kind_of(played), number, offered, played)


def _kind_of(game: str) -> str:
    return "skirmish" if game == BattleGame.kind else "board-game"


def _id_for(typed: str) -> str | None:
    if typed in _board_files():
        return typed
    return next((each.id for each in listings() if slug(each.title) == typed), None)


@cache
def _built_in(game_id: str, variant: str | None) -> Playable:
    read = partial(_read, _board_files()[game_id], game_id, variant, try_set_up=False)
    quest.register_for(game_id)
    with suppress(BadFile):
        return read()
    quest.register_all()  # it may borrow a rule from another scenario
    return read()


def _setup_class(kind: str) -> type[Setup]:
    found: type[Setup] = resolve_name(SETUPS[kind])
    return found


def _game_in(data: Any) -> str | None:
    """A battle's board file has no `game` key."""
    written = data.get(as_spelt_in(data, "game")) if isinstance(data, dict) else None
    return None if written is None else slug(str(written))


def _read(path: Path, game_id: str, variant: str | None, try_set_up: bool) -> Playable:
    document = Document.read(path)
    if (played := _game_in(document.data)) is None:
        return read_board(document, game_id, try_set_up=try_set_up, variant=variant)
    try:
        kind = known(played, SETUPS, "game")
    except ValueError as unknown:
        document.fault(("game",), f"{unknown} (a battle leaves this key out)")
        raise BadFile(document.faults) from None
    setup = _setup_class(kind).read(document, game_id)
    return setup.varied(variant) if variant else setup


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
