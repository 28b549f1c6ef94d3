"""The playlist: what a kiosk shows, what it offers to visitors, and how it behaves."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, field_validator

from game import catalogue
from game.ai.players import PLAYERS
from game.catalogue import Playable
from game.core.errors import BadFile, BadInput
from game.core.schema import Flag, Name, Spec, Whole, as_spelt_in, sound_keys
from game.core.spelling import known
from game.core.words import counted
from game.core.yamlfile import Document
from game.paths import ASSETS

FORMAT = 1
DEFAULT = ASSETS / "kiosk.yaml"
MOST_OFFERED = 4  # as many as fit on the screen, beside the game on show
SHORT_BATTLES = tuple(catalogue.featured("short_battles"))
SOUND_SWITCHES = {"on": "always", "true": "always", "off": "never", "false": "never"}

Figure = Annotated[float, Field(strict=True, allow_inf_nan=False)]
Names = Annotated[tuple[Name, ...], Field(min_length=1)]
Player = Annotated[Name, AfterValidator(lambda name: known(name, PLAYERS, "player"))]


class Options(Spec):
    """A playlist as it is written."""

    format: Annotated[Whole, Field(ge=1)] = FORMAT
    scenarios: Names
    shuffle: Flag = False
    player: Player = "novice"
    pace: Annotated[Figure, Field(ge=0.5, le=8)] = 1.0
    longest_minutes: Annotated[Figure, Field(ge=1, le=600)] = 20.0
    sound: Literal["always", "visitors", "never"] = "always"
    volume: Annotated[Figure, Field(ge=0, le=1)] = 0.7
    idle_seconds: Annotated[Figure, Field(ge=1, le=86_400)] = 90.0
    short_battles: Annotated[Names, Field(max_length=MOST_OFFERED)] = SHORT_BATTLES
    opponent: Player = "novice"

    @field_validator("sound", mode="before")
    @classmethod
    def _as_a_switch(cls, given: Any) -> Any:
        return SOUND_SWITCHES.get(str(given).lower(), given)


@dataclass(frozen=True)
class Playlist:
    options: Options
    scenarios: tuple[Playable, ...]
    short_battles: tuple[Playable, ...]

    @property
    def summary(self) -> str:
        options = self.options
        return (
            f"a playlist of {counted(len(self.scenarios), 'game')} for {options.player} at pace "
            f"{options.pace:g}, sound {options.sound}, idle after {options.idle_seconds:g} s"
        )


def read(path: Path = DEFAULT) -> Playlist:
    """Raises BadFile with every fault that can be found."""
    document = Document.read(path)
    sound = sound_keys(Options, document.data)
    document.refuse_if_newer(FORMAT, "playlist")
    options = document.validate(Options)
    named = dict(options) if options else sound
    scenarios, short_battles = (
        tuple(_open(document, key, named.get(key, ()), path.parent))
        for key in ("scenarios", "short_battles")
    )
    document.raise_faults()
    assert options
    return Playlist(options, scenarios, short_battles)


def is_playlist(path: Path) -> bool:
    """As against a board, which lists no scenarios."""
    with suppress(BadFile):
        if isinstance(data := Document.read(path).data, dict):
            keys = {as_spelt_in([*Options.model_fields, "title"], key) for key in data}
            has_options = bool(keys & {*Options.model_fields} - {"format"})
            return "scenarios" in keys or (has_options and "title" not in keys)
    return False


def _open(document: Document, key: str, names: tuple[str, ...], folder: Path) -> Iterator[Playable]:
    """A board file is looked for beside the playlist."""
    for place, name in enumerate(names):
        is_a_file = name.lower().endswith(catalogue.BOARD_SUFFIXES)
        try:
            yield catalogue.scenario(folder / name if is_a_file else name)
        except BadFile as bad:
            document.fault([key, place], f"the board '{name}' cannot be opened")
            document.faults += bad.faults
        except BadInput as error:
            document.fault([key, place], str(error))
