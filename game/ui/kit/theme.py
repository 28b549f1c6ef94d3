"""The palette and the type. Sizes are in units: a 16:9 window is 1600 by 900 of them."""

from dataclasses import dataclass

DESIGN_SIZE = (1600, 900)

Colour = str  # "#rrggbb"

BACKDROP, PANEL, RAISED, LINE = "#0b0d11", "#14171c", "#232831", "#5c5038"
TEXT, MUTED, FAINT, WHITE = "#f3ead3", "#aba590", "#7c7868", "#ffffff"
GOLD, ON_GOLD = "#e9bf5f", "#201505"
GOOD, EVIL, NEUTRAL = "#7dbcff", "#ff7561", "#b9d49a"
REACH, WOUND, FATE = "#bdf0ff", "#f0483e", "#93d68a"
PAPER, INK, WAX = "#ead8ab", "#3d2a18", "#9c2a1e"


@dataclass(frozen=True)
class SideColours:
    text: Colour
    banner: Colour  # a strong fill under white text
    banner_edge: Colour
    card: Colour  # a dark fill under ordinary text
    card_edge: Colour


SIDES = {
    "good": SideColours(GOOD, "#1f549f", "#4b92dc", "#182a45", "#35629e"),
    "evil": SideColours(EVIL, "#8f2422", "#c8503c", "#35181b", "#8a3530"),
    "neutral": SideColours(NEUTRAL, "#44583a", "#7f9a6a", "#212a1e", "#55684a"),
}


@dataclass(frozen=True)
class TextStyle:
    face: str
    size: float
    colour: Colour = TEXT


STYLES = {
    "logo": TextStyle("title", 64, INK),
    "title": TextStyle("title", 42, GOLD),
    "side": TextStyle("title", 32),
    "name": TextStyle("title", 24),
    "heading": TextStyle("title", 16, GOLD),
    "prompt": TextStyle("bold", 32),
    "number": TextStyle("bold", 28),
    "button": TextStyle("bold", 22),
    "strong": TextStyle("bold", 20),
    "tag": TextStyle("bold", 18),
    "body": TextStyle("body", 20),
    "hint": TextStyle("body", 20, MUTED),
    "small": TextStyle("body", 18, MUTED),
    "tiny": TextStyle("body", 16, MUTED),
    "story": TextStyle("story", 21),
}


@dataclass(frozen=True)
class ButtonLook:
    fill: Colour
    lit: Colour
    pressed: Colour
    edge: Colour
    text: Colour
    hint: Colour


BUTTONS = {
    "gold": ButtonLook("#e0b24e", "#f3c966", "#bf9338", "#ffe9a8", ON_GOLD, "#4d360d"),
    "plain": ButtonLook("#2a303a", "#3a424f", "#1e232b", "#786a4a", TEXT, MUTED),
    "quiet": ButtonLook(PANEL, "#2a303a", "#1e232b", LINE, MUTED, FAINT),
    "disabled": ButtonLook("#1c2027", "#1c2027", "#1c2027", "#353b46", FAINT, "#55534a"),
}


def scale_for(size: tuple[int, int]) -> float:
    """Pixels to a unit, so that the whole design fits a window of any shape.

    >>> scale_for((1920, 1080)), scale_for((3440, 1440)), scale_for((1280, 1024))
    (1.2, 1.6, 0.8)
    """
    return min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])
