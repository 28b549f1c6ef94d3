"""The games that there are, and how to open one: by its id, from a board file, or from a save."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from numbers import Integral
from pathlib import Path
from typing import Any

from game import kinds, paths, quest
from game.battle.board_file import Heading
from game.battle.game import BattleGame
from game.battle.model import Model
from game.battle.scenario import Scenario
from game.battle.state import Phase
from game.core import saves
from game.core.errors import BadFile, BadInput
from game.core.files import YAML, files_in, read_text
from game.core.match import Match, Seat, Waiver
from game.core.schema import as_spelt_in, sound_keys
from game.core.setup import Setup
from game.core.skimming import skim
from game.core.spelling import slug, suggestion
from game.core.yamlfile import Document
from game.kinds import Playable as Playable
from game.paths import ASSETS, BOARDS

BOARD_SUFFIXES = YAML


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
    for path in files_in(own_folder(), BOARD_SUFFIXES):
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


def featured(purpose: str) -> Any:
    """What assets/featured.yaml picks for it."""
    return Document.read(ASSETS / "featured.yaml").data[purpose]


def showcase() -> str:
    """The game to show, or to name as an example, to somebody who has chosen none."""
    chosen: str = featured("showcase")
    return chosen if chosen in _board_files() else ids()[0]


def scenario(game: str | Path, variant: str | None = None) -> Playable:
    """By its id or title, in any letter case; by the id of one of the player's own; or from the
    path of a board file."""
    path, typed = Path(game), slug(str(game))
    if not isinstance(game, Path) and (game_id := _id_for(typed)):
        return _built_in(game_id, variant or None)
    if not looks_like_a_file(game) and (own := own_files().get(typed)):
        quest.register_all()
        return kinds.read(own, typed, variant, try_set_up=True)
    if is_save(game):
        raise BadInput(f"{game} is a saved game; name a game from 'list', or a board file")
    if looks_like_a_file(game):
        quest.register_all()
        return kinds.read(path, slug(path.stem) or "board", variant, try_set_up=True)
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
    return saves.restore(saves.read(Path(path)), str(path), kinds.OPENERS)


def save_match(match: Match[Any], path: str | Path) -> None:
    """Raises OSError if the disk refuses; whatever was at `path` is then untouched."""
    saves.save(match, Path(path))


def loads_match(text: str, name: str = "save") -> Match[Any]:
    return saves.restore(saves.parse(text, name), name, kinds.OPENERS)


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
    return {slug(path.stem): path for path in files_in(BOARDS, [".yaml"])}


def _listing(game_id: str, path: Path) -> Listing:
    data = skim(path, ("game", "title", "number"), outlined=("variants",))
    top = sound_keys(Heading, data)
    title, number = top["title"], top.get("number")
    written = data.get(as_spelt_in(data, "variants"))
    offered = tuple(map(slug, written)) if isinstance(written, dict) else ()
    played = kinds.game_in(data) or BattleGame.kind
    return Listing(game_id, title, "quest" if number else _kind_of(played), number, offered, played)


def _kind_of(game: str) -> str:
    return "skirmish" if game == BattleGame.kind else "board-game"


def _id_for(typed: str) -> str | None:
    if typed in _board_files():
        return typed
    return next((each.id for each in listings() if slug(each.title) == typed), None)


@cache
def _built_in(game_id: str, variant: str | None) -> Playable:
    read = partial(kinds.read, _board_files()[game_id], game_id, variant, try_set_up=False)
    quest.register_for(game_id)
    with suppress(BadFile):
        return read()
    quest.register_all()  # it may borrow a rule from another scenario
    return read()
