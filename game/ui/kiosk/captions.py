"""One line at a time about what is happening, left up for long enough to be read."""

from collections import deque
from dataclasses import dataclass

from game.battle.field import Field
from game.battle.state import Where
from game.core.events import Event
from game.core.words import sentence
from game.ui.battle.symbols import is_news, side_of
from game.ui.kiosk.signs import draw_passage
from game.ui.kit import theme
from game.ui.kit.ui import Ui

BAND, SIZE = 124, 60  # units
TO_NOTICE, LETTERS_A_SECOND = 0.6, 24
ALWAYS_TOLD = ("removed", "thing", "mount-lost", "brutal", "placed")
TOLD_OF_HEROES = ("engaged", "duel", "cast", "effect-begun")


@dataclass(frozen=True)
class Caption:
    words: str
    emblem: str
    side: str = "neutral"
    is_headline: bool = False  # play waits until there is room for it
    is_grave: bool = False


class Captions:
    def __init__(self) -> None:
        self.showing: Caption | None = None
        self._to_read = 0.0
        self._waiting: deque[Caption] = deque()  # headlines that came in the same instant

    @property
    def is_being_read(self) -> bool:
        return self._to_read > 0

    @property
    def must_stay(self) -> bool:
        return self.is_being_read and self.showing is not None and self.showing.is_headline

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    def offer(self, caption: Caption) -> None:
        """Small news is dropped if the last line is still being read."""
        if caption.is_headline and self.must_stay:
            self._waiting.append(caption)
        elif caption.is_headline or not self.is_being_read:
            self._show(caption)

    def update(self, dt: float) -> None:
        self._to_read -= dt
        if self._waiting and not self.is_being_read:
            self._show(self._waiting.popleft())

    def _show(self, caption: Caption) -> None:
        self.showing = caption
        self._to_read = TO_NOTICE + len(caption.words) / LETTERS_A_SECOND

    def draw(self, ui: Ui) -> None:
        """Along the foot of the window."""
        screen, caption = ui.surface.get_rect(), self.showing
        band = screen.move_to(height=ui.px(BAND), bottom=screen.bottom)
        colours = theme.SIDES[caption.side if caption else "neutral"]
        fill = colours.card if caption and caption.side != "neutral" else theme.PANEL
        ui.plate(band.inflate(ui.px(8), 0), fill, fill, radius=0)
        ui.surface.fill(theme.GOLD, band.move_to(height=ui.px(3)))
        if caption:
            ui.token(caption.emblem, caption.side, (band.x + ui.px(76), band.centery), 96)
            words = ui.inset(band, 140, 4).move(ui.px(14), 0)
            colour = theme.GOLD if caption.is_grave else theme.WHITE
            draw_passage(ui, caption.words, words, "prompt", SIZE, colour)


def caption_for(event: Event, field: Field) -> Caption | None:
    """Of an event in a battle."""
    if not event.text or event.kind == "result":
        return None
    named = (event.get(fact) for fact in ("attacker", "model", "target", "defender"))
    models = [field[each] for each in (*named, *event.get("models", ())) if each and each in field]
    news, words = is_news(event, field.scenario), event.text
    is_heroic = any(model.profile.is_hero for model in models)
    is_told = event.kind in TOLD_OF_HEROES or bool(event.get("wounded"))
    is_headline = event.kind in ALWAYS_TOLD or event.kind == "noted" or (is_heroic and is_told)
    is_grave = event.kind == "noted" or (is_heroic and event.get("where") == Where.CASUALTY)
    if event.kind == "moved" and event["cause"] == "move" and not news:
        words = sentence(f"{models[0]} is on the move.")
    if models:
        return Caption(words, models[0].profile.emblem, side_of(models[0]), is_headline, is_grave)
    force = field.scenario.forces.get(event.get("force"))
    emblem, side = ("flying-flag", force.alignment) if force else ("ringing-bell", "neutral")
    return Caption(words, emblem, side, is_headline, is_grave)
