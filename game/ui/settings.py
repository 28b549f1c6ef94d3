"""The player's preferences, kept as JSON in their own folder."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from game import paths
from game.core.files import write_atomically

FORMAT = 1
TEXT_SIZES = {"Normal": 1.0, "Large": 1.125, "Largest": 1.25}


@dataclass
class Settings:
    animation_speed: float = 1.0  # a multiplier
    volume: float = 0.7
    muted: bool = False
    fullscreen: bool = False
    player_names: list[str] = field(default_factory=lambda: ["", ""])  # in the seats' order
    players: dict[str, str] = field(default_factory=dict)  # by seat; a person unless listed
    tips: bool = True
    tips_seen: list[str] = field(default_factory=list)
    ask_everything: bool = False
    lessons_done: list[str] = field(default_factory=list)  # by id
    ask_less: bool = False  # routine questions take their suggestions, unless everything is asked
    text_size: float = 1.0  # a multiplier
    reduced_motion: bool = False
    house_rules: dict[str, list[str]] = field(default_factory=dict)  # by game, as for `--option`
    easing: dict[str, bool | str] = field(default_factory=dict)  # as chosen in Make it easier

    @classmethod
    def load(cls) -> "Settings":
        """Whatever can be read; the default for anything that cannot."""
        stored = _read(_path()) or _read(paths.home() / "settings.json") or {}
        return cls(**{name: value for name, value in stored.items() if _is_valid(name, value)})

    def save(self) -> bool:
        """Returns whether it worked. A damaged file is first set aside as `*.damaged`."""
        path = _path()
        stored, usual = _read(path), asdict(Settings())
        ours = {
            name: value
            for name, value in asdict(self).items()
            if value != usual[name] or name in (stored or {})
        }
        text = json.dumps({**(stored or {}), "format": FORMAT, **ours}, indent=2) + "\n"
        try:
            if stored is None and path.exists():
                path.replace(path.with_suffix(".damaged"))
            write_atomically(path, text.encode())
        except OSError:
            return False
        return True


class PassingSettings(Settings):
    """Settings that last only for this run, such as a kiosk visitor's."""

    def save(self) -> bool:
        return True


def _path() -> Path:
    """A newer version's file is left as it is, and this version keeps its own beside it."""
    usual = paths.home() / "settings.json"
    version = (_read(usual) or {}).get("format")
    newer = isinstance(version, int) and version > FORMAT
    return usual.with_stem(f"settings-{FORMAT}") if newer else usual


def _read(path: Path) -> dict[str, Any] | None:
    try:
        stored = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None


def _between(low: float, high: float) -> Callable[[Any], bool]:
    return lambda value: type(value) in (int, float) and low <= value <= high


def _is_strings(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _is_flag(value: Any) -> bool:
    return type(value) is bool


def _is_table_of(check: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, dict) and all(map(check, value.values()))


_CHECKS: dict[str, Callable[[Any], bool]] = {
    "animation_speed": _between(0.1, 1000),
    "volume": _between(0, 1),
    "player_names": lambda value: _is_strings(value) and len(value) >= 2,
    "players": _is_table_of(lambda value: isinstance(value, str)),
    "tips_seen": _is_strings,
    "lessons_done": _is_strings,
    "text_size": _between(1, max(TEXT_SIZES.values())),
    "house_rules": _is_table_of(_is_strings),
    "easing": _is_table_of(lambda value: isinstance(value, bool | str)),
    **dict.fromkeys(("muted", "fullscreen", "tips", "reduced_motion"), _is_flag),
    **dict.fromkeys(("ask_everything", "ask_less"), _is_flag),
}


def _is_valid(name: str, value: Any) -> bool:
    return name in _CHECKS and _CHECKS[name](value)
