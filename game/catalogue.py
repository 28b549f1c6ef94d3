"""The games that there are, and how to open one: by its id, from a board file, or from a save."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from game import quest
from game.battle.board_file import Heading
from game.battle.game import BattleGame
from game.battle.loading import read_board, reread_board
from game.battle.scenario import Scenario
from game.core import saves
from game.core.errors import BadFile, BadInput
from game.core.events import Event
from game.core.files import read_text
from game.core.match import Match, Seat, Waiver
from game.core.schema import as_spelt_in, sound_keys
from game.core.skimming import skim
from game.core.spelling import slug, suggestion
from game.core.yamlfile import Document
from game.paths import BOARDS

REGISTERED = (quest,)  # imported for the rule names that they register
BOARD_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Listing:
    id: str
    title: str
    kind: str  # "quest", "skirmish" or "board-game"
    number: int | None = None  # its place in the Quest
    variants: tuple[str, ...] = ()
    game: str = BattleGame.kind  # whose rules it is played by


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


def ids() -> list[str]:
    return [listing.id for listing in listings()]


def battle_ids() -> list[str]:
    """The games that are played with models and a ruler."""
    return [listing.id for listing in listings() if listing.game == BattleGame.kind]


def scenario(game: str | Path, variant: str | None = None) -> Scenario:
    """By its id or title, in any letter case; or from the path of a board file."""
    path, typed = Path(game), slug(str(game))
    if not isinstance(game, Path) and (game_id := _id_for(typed)):
        return _built_in(game_id, variant or None)
    if is_save(game):
        raise BadInput(f"{game} is a saved game; name a game from 'list', or a board file")
    if looks_like_a_file(game):
        return read_board(Document.read(path), slug(path.stem) or "board", variant=variant)
    raise BadInput(f"unknown game '{game}'; {suggestion(str(game), ids())}")


def new_match(
    game: str | Path | Scenario,
    seed: int,
    seats: Mapping[str, Seat] | None = None,
    waivers: Sequence[Waiver] = (),
    *,
    variant: str | None = None,
) -> Match[BattleGame]:
    """A `Scenario` has its variant already, so `variant` goes only with an id or a path."""
    chosen = game if isinstance(game, Scenario) else scenario(game, variant)
    for seat in seats or ():
        if seat not in chosen.seats:
            raise BadInput(f"{chosen.title} has no seat '{seat}'; {suggestion(seat, chosen.seats)}")
    return Match(BattleGame.start(chosen, seed), seats, waivers)


def load_match(path: str | Path) -> Match[BattleGame]:
    """Raises BadFile, naming the cause, if it is not a save that can be opened."""
    return saves.restore(saves.read(Path(path)), str(path), OPENERS)


def save_match(match: Match[BattleGame], path: str | Path) -> None:
    """Raises OSError if the disk refuses; whatever was at `path` is then untouched."""
    saves.save(match, Path(path))


def loads_match(text: str, name: str = "save") -> Match[BattleGame]:
    return saves.restore(saves.parse(text, name), name, OPENERS)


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


def _is_json(game: str | Path) -> bool:
    return Path(game).suffix.lower() == ".json"


def _board_files() -> dict[str, Path]:
    paths = (path for path in sorted(BOARDS.glob("*.yaml")) if not path.name.startswith("."))
    return {slug(path.stem): path for path in paths}


def _listing(game_id: str, path: Path) -> Listing:
    data = skim(path, ("game", "title", "number"), outlined=("variants",))
    top = sound_keys(Heading, data)
    title, number = top["title"], top.get("number")
    written = data.get(as_spelt_in(data, "variants"))
    variants = tuple(map(slug, written)) if isinstance(written, dict) else ()
    played = slug(str(data.get(as_spelt_in(data, "game"), BattleGame.kind)))
    return Listing(game_id, title, "quest" if number else "skirmish", number, variants, played)


def _id_for(typed: str) -> str | None:
    if typed in _board_files():
        return typed
    return next((each.id for each in listings() if slug(each.title) == typed), None)


@cache
def _built_in(game_id: str, variant: str | None) -> Scenario:
    document = Document.read(_board_files()[game_id])
    return read_board(document, game_id, try_set_up=False, variant=variant)


def _open_battle(
    setup: Mapping[str, Any], checkpoint: Mapping[str, Any], events: Sequence[Event], name: str
) -> BattleGame:
    saved = reread_board(Document.of(setup["board"], name), str(setup["id"]))
    game = BattleGame.reopen(saved, checkpoint, events)
    for effect in game.mark.checkpoint.effects:
        _ = effect.rule  # one whose parameters no longer fit must fail now, not in mid-play
    return game


OPENERS: Mapping[str, saves.Opener] = {BattleGame.kind: _open_battle}
