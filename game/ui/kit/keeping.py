"""What an opaque part of the screen last came to, so that it need not be drawn again."""

from dataclasses import dataclass
from typing import Any

from pygame import Surface

from game.ui.kit.hotspots import Hotspot


@dataclass(frozen=True)
class Kept:
    key: object  # everything that it depended on
    picture: Surface
    spots: list[Hotspot]
    texts: list[str]
    lists: dict[str, Any]  # the scrolling lists in it
