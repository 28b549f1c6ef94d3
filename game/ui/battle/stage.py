"""A battle's table, top bar and Heroes, for scenes that show one without playing it."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.battle.model import Model
from game.table.units import Point
from game.ui.battle.camera import Camera
from game.ui.battle.layout import Layout
from game.ui.battle.panels import model_card
from game.ui.battle.panels.inset import Inset
from game.ui.battle.panels.top_bar import draw_hero_strip, draw_top_bar
from game.ui.battle.playback import Playback
from game.ui.battle.pointing import Pointing
from game.ui.battle.table import TableView
from game.ui.kit.hotspots import Action
from game.ui.kit.ui import Ui
from game.ui.paint import BoardPicture

FAR = 14  # units to the inch: the furthest that it draws back, to get everybody in


class Stage:
    """Its column is always the wide one, so that nothing shifts when a Duel begins."""

    def __init__(self, ui: Ui, picture: BoardPicture, playback: Playback, foot: float) -> None:
        """`foot` is the height, in units, of the bar that takes the place of the prompt."""
        scenario = playback.field.scenario
        self._picture, self._playback, self._foot = picture, playback, foot
        self._heroes = sum(each.profile.is_hero for each in scenario.cast.values())
        self.camera = Camera(scenario.terrain.areas, self._layout(ui))
        self._inset = Inset(picture, self.camera)
        self._table = TableView(picture, playback, self.camera)
        self.pointing = Pointing(self.camera, lambda: playback.field)
        west, south, east, north = self.camera.bounds
        self.camera.frame([((west + east) / 2, (south + north) / 2)], margin=12, far=FAR)
        self.frame_everyone()
        self.camera.arrive()

    def frame_everyone(self) -> None:
        if spots := [model.at for model in self._playback.field.models]:
            self.camera.frame(spots, margin=3, far=FAR)

    def draw(self, ui: Ui, selected: str | None = None, at: Point | None = None) -> None:
        """The `selected` model is drawn `at` a spot, if one is given. The column is left blank."""
        layout = self.camera.layout = self._layout(ui)
        field, drafted = self._playback.field, {selected: at} if selected and at else {}
        with ui.clipped(layout.uncovered):
            standings = self._table.standings(drafted)
            self._table.draw_ground(ui, standings, ())
            if survey := self.pointing.survey() if self._playback.is_idle else None:
                survey.draw(ui, self.camera)
            self._table.draw_models(ui, standings, selected)
        if self.camera.others:
            self._inset.draw(ui, field, standings, self.camera.swap)
        position = self.pointing.position
        if position and ui.pointer and ui.resting and (tip := self.pointing.explanation()):
            ui.show_tip(position, tip, 44)
        draw_hero_strip(ui, layout, field, self.find)
        ui.panel(layout.column.inflate(ui.px(2), ui.px(6)).move(ui.px(1), 0), radius=0, shadow=0)
        force = field.scenario.forces.get(field.state.priority)
        draw_top_bar(ui, layout, field, f"Priority: {force.name}" if force else "")
        self._draw_zooms(ui, layout.clear)
        ui.flickering |= self._picture.progress is not None

    def draw_card(self, ui: Ui) -> Rect:
        """Of the model last pointed at, at the head of the column."""
        pointing = self.pointing
        model = pointing.model_for_the_card() or self._playback.field.everyone[0]
        card = model_card.place_in(ui, self.camera.layout.column)
        survey = partial(pointing.toggle_survey, model.id)
        model_card.draw_model_card(ui, card, model, pointing.surveyed == model.id, survey)
        return card

    def find(self, model: Model) -> None:
        self.pointing.carded = model.id
        if model.is_present:
            self.camera.look_at(model.at)

    def _draw_zooms(self, ui: Ui, clear: Rect) -> None:
        zooms: list[tuple[str, str, Action, str]] = [
            ("zoom-in", "Zoom in", partial(self.camera.zoom_by, 1.3), "+"),
            ("zoom-out", "Zoom out", partial(self.camera.zoom_by, 1 / 1.3), "-"),
            ("expand", "Fit the board", self.camera.fit, "F"),
        ]
        for number, (icon, label, zoom, key) in enumerate(zooms):
            spot = Rect(clear.right - ui.px(54), clear.y + ui.px(14 + 46 * number), *ui.at(42, 42))
            ui.icon_button(spot, icon, label, zoom, kind="plain", key=key)
        ui.hotkey("=", partial(self.camera.zoom_by, 1.3))

    def _layout(self, ui: Ui) -> Layout:
        usual = Layout.of(ui, self._heroes, True, len(self._playback.field.terrain.areas))
        bar = usual.prompt.move_to(height=ui.px(self._foot), bottom=usual.prompt.bottom)
        return replace(usual, prompt=bar, clear=usual.clear.move_to(height=bar.top - usual.clear.y))
