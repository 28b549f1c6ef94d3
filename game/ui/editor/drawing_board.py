"""The middle of the editor: the painted draft, and the tool that is in hand."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface

from game.editor import shaping
from game.editor.contents import BOARD, FORCES, SET_UP, TERRAIN
from game.editor.figures import Figure, areas_of
from game.editor.shaping import FINEST, Drawn
from game.table.terrain import Terrain
from game.table.units import Point
from game.ui.editor.easel import Easel
from game.ui.editor.lens import Lens
from game.ui.editor.nib import CHOSEN, HINT, HOLDING, NUDGES, SPARE, Nib
from game.ui.editor.overlay import Overlay, colour_of
from game.ui.editor.session import Session
from game.ui.editor.tools import Arrow, Pencil, Pin, Pointing, Tool
from game.ui.kit import theme
from game.ui.kit.gestures import LEFT, Click, Drag, Gesture, Hover, Key, Pinch, Scroll
from game.ui.kit.ui import Ui

WAYS = {"Box": "rect", "Circle": "circle", "Polygon": "polygon", "Line": "line", "Arc": "arc"}
SNAPS = {'1"': 1.0, '½"': 0.5, '¼"': 0.25, "Off": FINEST}
BAR, NOTE = 54, 32  # units, above and below


class DrawingBoard:
    def __init__(self, session: Session) -> None:
        self.session, self.lens, self.easel = session, Lens(), Easel()
        self.arrow = Arrow(session, self.lens)
        self.tool: Tool = self.arrow
        self.nib = Nib(session, self.lens)
        self._shows_grid = True
        self._sheet = Surface((1, 1))

    def ask_for_shape(
        self,
        take: Callable[[Drawn], object],
        way: str = "rect",
        width: float = 1,
        repeats: bool = False,
    ) -> None:
        self.tool = Pencil(self.session, self.lens, take, way, width, repeats=repeats)

    def ask_for_points(self, take: Callable[[list[Point]], object], count: int) -> None:
        self.tool = Pin(self.session, self.lens, take, count)

    def put_tool_down(self) -> None:
        self.tool, self.nib.at = self.arrow, None

    @property
    def is_drawing(self) -> bool:
        return self.tool is not self.arrow

    @property
    def key_hint(self) -> str:
        if self.is_drawing:
            return HINT
        if not (grip := self.nib.grip(self.arrow)):
            return CHOSEN if self.arrow.grips else ""
        figure, handle = grip
        return HOLDING + SPARE * bool(figure.drawn and shaping.without_corner(figure.drawn, handle))

    def handle(self, gesture: Gesture) -> None:
        lens = self.lens
        if isinstance(gesture, Scroll) and (gesture.from_wheel or "ctrl" in gesture.modifiers):
            lens.zoom_by(1.2**gesture.y, gesture.position)
        elif isinstance(gesture, Scroll):
            lens.pan(-40 * gesture.x, 40 * gesture.y)
        elif isinstance(gesture, Pinch):
            lens.zoom_by(gesture.scale, gesture.centre)
            lens.pan(*gesture.pan)
        elif isinstance(gesture, Key):
            self._press(gesture)
        elif isinstance(gesture, Pointing):
            self._point(gesture)
        if self.tool.is_done:
            self.put_tool_down()

    def _point(self, gesture: Pointing) -> None:
        self.nib.at = None
        start = gesture.position if isinstance(gesture, Hover | Click) else gesture.start
        if not (isinstance(gesture, Hover) or self.lens.window.collidepoint(start)):
            return
        is_for_the_tool = isinstance(gesture, Hover | Click) or gesture.button == LEFT
        if not (is_for_the_tool and self.tool.use(gesture)) and isinstance(gesture, Drag):
            self.lens.pan(*gesture.delta)

    def _press(self, key: Key) -> None:
        session, grip = self.session, None if self.is_drawing else self.nib.grip(self.arrow)
        if key.name == "enter":
            self.tool.finish()
        elif key.matches("H") and not self.is_drawing:
            self.nib.take_a_handle(self.arrow)
        elif grip and key.name in NUDGES:
            self.nib.pull(key, self.arrow, *grip)
        elif grip and key.name == "backspace":
            self.arrow.drop_corner(*grip)
        elif key.name == "backspace":
            self.tool.take_back()
        elif self.is_drawing and key.name in (*NUDGES, "space"):
            self.nib.press(key, self.tool)
        elif key.name in NUDGES:
            (x, y), step, board = NUDGES[key.name], session.grid(key.modifiers).step, session.board
            for figure in (each for each in self.arrow.chosen if not each.edge):
                board = figure.moved((x * step, y * step)).written_into(board)
            session.draft.change(board, run=("nudge", session.entry and session.entry.where))

    def draw(self, ui: Ui, room: Rect) -> None:
        bar = room.move_to(height=ui.px(BAR))
        note = room.move_to(height=ui.px(NOTE), bottom=room.bottom)
        window = Rect(room.x, bar.bottom, room.width, note.top - bar.bottom)
        self.lens.frame(window, ui.scale, Terrain(areas_of(self.session.board)).bounds)
        with ui.clipped(window):
            self.easel.draw(ui.surface, self.lens)
            self._draw_over(ui)
        self._draw_bar(ui, ui.inset(bar, 0, 6))
        ui.text(
            self.tool.advice,
            note,
            "small",
            colour=theme.GOLD if self.is_drawing else None,
        )
        pointed = ui.pointer and window.collidepoint(ui.pointer) and self.tool.snapped(ui.pointer)
        if at := self.nib.at or pointed:
            ui.text(
                ", ".join(f"{round(n, 2):g}" for n in at),
                note,
                "tag",
                colour=theme.MUTED,
                anchor="midright",
            )

    def _draw_over(self, ui: Ui) -> None:
        session, arrow = self.session, self.arrow
        if self._sheet.size != self.lens.window.size:
            self._sheet = Surface(self.lens.window.size, pygame.SRCALPHA)
        over, chosen = Overlay(ui, self.lens, self._sheet), arrow.chosen
        if arrow.preview:
            chosen = [arrow.preview if f.where == arrow.preview.where else f for f in chosen]
        shown = self._shown()
        for page, figure in shown:
            over.tint(
                figure.outline, colour_of(figure, page), 0.2 if page == session.page else 0.08
            )
        for figure in chosen:
            over.tint(figure.outline, theme.GOLD, 0.3 if arrow.preview else 0.12)
        if self._shows_grid:
            over.grid(session)
        over.finish()
        over.rulers()
        over.models(session.verdict.models, dim=session.page not in (FORCES, SET_UP))
        for page, figure in shown:
            over.trace(figure, colour_of(figure, page), 2 if page == session.page else 1)
        if (
            self.tool is arrow
            and ui.pointer
            and not arrow.held
            and (under := arrow.under(ui.pointer))
        ):
            over.trace(under, theme.WHITE, 1.5)
        for figure in chosen:
            over.trace(figure, theme.GOLD, 2.5)
        if session.page not in (TERRAIN, BOARD):
            for figure in {each.entry: each for each in session.figures[session.page]}.values():
                if not figure.points or figure.entry == session.entry:
                    over.label(figure, colour_of(figure, session.page))
        self._draw_tool(over, chosen)
        if self.nib.at and (self.is_drawing or self.nib.grip(arrow)):
            for colour, radius, width in (theme.ON_GOLD, 13, 6), (theme.WHITE, 11.5, 3):
                ui.dot(self.lens.to_screen(self.nib.at), radius, colour, width)

    def _shown(self) -> list[tuple[str, Figure]]:
        """Terrain only until it is painted; the set-up always; the rest on its own page."""
        session, painted = self.session, self.easel.outlines
        shown = [(TERRAIN, f) for f in session.figures[TERRAIN] if f.outline not in painted]
        for page in dict.fromkeys([SET_UP, session.page]):
            figures = session.figures[page] if page != TERRAIN else ()
            shown += [(page, each) for each in figures if page == session.page or not each.points]
        return shown

    def _draw_tool(self, over: Overlay, chosen: list[Figure]) -> None:
        tool = self.tool
        if isinstance(tool, Pencil):
            if sketch := tool.sketch:
                outline = shaping.outline_of(sketch)
                over.stroke([*outline, *outline[:1]], theme.GOLD, 2)
                over.measure(sketch)
            for corner in filter(None, [*tool.corners, tool.pointer]):
                over.spot(corner, theme.WHITE, 4)
        elif isinstance(tool, Pin):
            for point in tool.points:
                over.spot(point, theme.GOLD, 6)
        else:
            for figure in chosen:
                over.handles(figure)
            if self.arrow.preview and self.arrow.preview.drawn:
                over.measure(self.arrow.preview.drawn)

    def _draw_bar(self, ui: Ui, bar: Rect) -> None:
        if isinstance(tool := self.tool, Pencil):
            ui.choice(bar.move_to(width=ui.px(420)), WAYS, tool.way, tool.set_way, group="Shape")
        else:
            switch = bar.move_to(width=ui.px(104))
            ui.toggle(switch, "Grid", self._shows_grid, self._show_grid, key="G")
        if self.is_drawing:
            done = bar.move_to(width=ui.px(118), left=bar.x + ui.px(428))
            ui.button(done, "Done", self._done, kind="gold", key="Esc", name="Put the tool down")
        x = bar.right
        for icon, label, key, action in (
            ("expand", "Whole board", "F", self.lens.fit),
            ("zoom-in", "Zoom in", "+", partial(self.lens.zoom_by, 1.4)),
            ("zoom-out", "Zoom out", "-", partial(self.lens.zoom_by, 1 / 1.4)),
        ):
            x -= bar.height
            ui.icon_button(Rect(x, bar.y, bar.height, bar.height), icon, label, action, key=key)
        snaps = bar.move_to(width=ui.px(170), right=x - ui.px(6))
        tips = dict.fromkeys(SNAPS, "What points snap to. Hold Alt to place one freely.")
        ui.choice(snaps, SNAPS, self.session.snap, self._snap_to, group="Snap", tips=tips)
        if tool is self.arrow:
            ui.text("Snap", (snaps.left - ui.px(10), snaps.centery), anchor="midright")

    def _done(self) -> None:
        """What has been drawn so far is kept, if it makes a shape."""
        self.tool.finish()
        self.put_tool_down()

    def _show_grid(self, shows: bool) -> None:
        self._shows_grid = shows

    def _snap_to(self, inches: float) -> None:
        self.session.snap = inches
