"""The timeline: the places at which a replay can rest, and the strip that shows them."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from game.core.events import Event
from game.ui.kit import theme
from game.ui.kit.gestures import Position
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import WELL, WELL_EDGE, Ui
from game.ui.replay.projector import Landmark

LANE, TRACK, EMBLEM = 26, 20, 24  # units


class Timeline:
    """A step is one line of the chronicle, and each takes the same length of the strip."""

    def __init__(self, events: Sequence[Event], landmarks: Sequence[Landmark]) -> None:
        self.end, self._events, self._landmarks = len(events), events, landmarks
        self._turn_at = {n: e.turn for n, e in enumerate(events, 1) if e.kind == "turn"}
        self.turns = sorted({0, *self._turn_at, self.end})
        lines = [n for n, event in enumerate(events, 1) if event.text]
        self.steps = sorted({*self.turns, *map(self._settled, lines)})
        self.moments = sorted({0, *(self._settled(each.place) for each in landmarks), self.end})

    def draw(self, ui: Ui, rect: Rect, now: int, seek: Callable[[int], object]) -> None:
        inside = ui.inset(rect, EMBLEM / 2, 0)
        track = Rect(inside.x, rect.y + ui.px(LANE + 4), inside.width, ui.px(TRACK))
        last = max(1, len(self.steps) - 1)

        def x_of(place: int) -> int:
            return track.x + track.width * bisect_left(self.steps, place) // last

        def slide(position: Position) -> None:
            step = round((position[0] - track.x) / track.width * last)
            seek(self.steps[min(max(step, 0), len(self.steps) - 1)])

        is_hovered = ui.hotspot(ui.inset(track, -EMBLEM / 2, -6), "Timeline", on_point=slide)
        ui.plate(track, WELL, WELL_EDGE, radius=4)
        past = ui.inset(track, 1).move_to(width=max(0, x_of(now) - track.x - 1))
        pygame.draw.rect(ui.surface, theme.LINE, past, border_radius=ui.px(3))
        self._draw_turns(ui, track, x_of)
        for landmark in sorted(self._landmarks, key=lambda each: bool(each.emblem)):
            centre = x_of(landmark.place), rect.y + ui.px(LANE / 2)
            self._draw_landmark(ui, centre, landmark, seek)
        knob = Rect(0, 0, ui.px(9), ui.px(TRACK + 12)).move_to(center=(x_of(now), track.centery))
        ui.plate(knob, theme.WHITE if is_hovered else theme.GOLD, theme.ON_GOLD, radius=4)

    def _draw_turns(self, ui: Ui, track: Rect, x_of: Callable[[int], int]) -> None:
        """Each has a tick, and its number where the last has left room."""
        free_from = track.x
        for place, turn in self._turn_at.items():
            x = x_of(place)
            pygame.draw.line(ui.surface, theme.FAINT, (x, track.top), (x, track.bottom - 1))
            if free_from <= x < track.right - ui.px(24):
                number = ui.text(str(turn), (x + ui.px(7), track.centery), "tag", size=16)
                free_from = number.right

    def _draw_landmark(
        self, ui: Ui, centre: tuple[int, int], landmark: Landmark, seek: Callable[[int], object]
    ) -> None:
        if landmark.emblem:
            ui.token(landmark.emblem, landmark.side, centre, EMBLEM)
        else:
            ui.dot(centre, 3.5, theme.SIDES[landmark.side].text)
        spot = ui.rect(0, 0, EMBLEM if landmark.emblem else 10, LANE).move_to(center=centre)
        tip = Tip(f"Turn {max(1, self._events[landmark.place - 1].turn)}", landmark.text)
        go = partial(seek, self._settled(landmark.place))
        ui.hotspot(spot, f"Go to: {landmark.text}", go, tip=tip)

    def _settled(self, place: int) -> int:
        """Past the wordless events that finish what a line has told of."""
        while place < self.end and _is_a_consequence(self._events[place]):
            place += 1
        return place


def before(places: Sequence[int], now: int) -> int:
    """
    >>> before([0, 4, 9], 4), before([0, 4, 9], 5), before([0, 4, 9], 0)
    (0, 4, 0)
    """
    return places[max(0, bisect_left(places, now) - 1)]


def after(places: Sequence[int], now: int) -> int:
    """
    >>> after([0, 4, 9], 4), after([0, 4, 9], 3), after([0, 4, 9], 9)
    (9, 4, 9)
    """
    return places[min(bisect_right(places, now), len(places) - 1)]


def _is_a_consequence(event: Event) -> bool:
    return not event.text and event.kind not in ("turn", "phase", "dice", "fight-begun")
