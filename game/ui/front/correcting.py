"""Agreeing a correction: choose a model, put it right, and have every player say so."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.battle import corrections
from game.battle.corrections import Correction, has_fallen
from game.battle.game import BattleGame
from game.battle.model import Model
from game.core.errors import Illegal
from game.core.match import Match
from game.core.words import sentence
from game.table.units import Point
from game.ui.battle.crosshair import Crosshair
from game.ui.battle.panels.prompt_bar import Button, Prompt, draw_prompt_bar
from game.ui.battle.pieces import aboard_at, model_at
from game.ui.battle.playback import Playback
from game.ui.battle.stage import Stage
from game.ui.battle.symbols import STORES, side_of, stores_of
from game.ui.front.seats import describe
from game.ui.front.sheet import Column
from game.ui.kit import gestures as g
from game.ui.kit import theme
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.walking import ARROWS
from game.ui.paint import BoardPicture

PROMPT, ROW = 88, 46  # units


class Correcting(Scene):
    """Nothing changes until it is made. Altering it withdraws everybody's agreement."""

    own_keys = tuple(ARROWS)

    def __init__(self, match: Match[BattleGame]) -> None:
        self._match = match
        self._draft: Correction | None = None
        self._agreed: set[str] = set()
        self._fault = self._summary = ""  # why the draft will not do, or else what it does

    def enter(self) -> None:
        scenario = self._match.game.scenario
        playback = Playback(self._match.game, lambda event, skipping: None)
        self._field = playback.field
        self._picture = BoardPicture(scenario.terrain, scenario.look)
        self.stage = Stage(self.app.ui, self._picture, playback, foot=PROMPT)
        self._crosshair = Crosshair(self.app, self.stage.pointing, self.handle)

    def leave(self) -> None:
        self._picture.close()

    @property
    def busy(self) -> bool:
        return self.stage.camera.goal is not None

    @property
    def key_hint(self) -> str:
        return "T: next model · Arrows: aim from there (Shift: finely) · Enter: click"

    def update(self, dt: float) -> None:
        self._crosshair.update(dt)
        self._picture.poll()
        self.stage.camera.update(dt, self.app.ui.is_still)

    def handle(self, gesture: g.Gesture) -> None:
        if self._crosshair.handle(gesture):
            return
        if not (isinstance(gesture, g.Click) and gesture.button == g.LEFT):
            self.stage.pointing.handle(gesture)
            return
        at = self.stage.camera.to_table(gesture.position)
        if self._draft:
            self._put(self._draft, at)
        elif model := aboard_at(self._field, at) or model_at(self._field, self.stage.camera, at):
            self._choose(model)

    # The draft

    def _choose(self, model: Model) -> None:
        wounds = {"wounds": max(1, model.state.wounds)} if has_fallen(model) else {}
        self._revise(Correction(model.id, wounds))
        self.stage.camera.show([model.at], margin=4)
        if has_fallen(model) and not corrections.why_not_put(model, model.at):
            self._revise(Correction(model.id, wounds, model.at))

    def _put(self, draft: Correction, wish: Point) -> None:
        model = self._field[draft.model]
        at = corrections.spot_near(model, wish)
        if reason := corrections.why_not_put(model, at):
            self.app.refuse(sentence(reason))
        else:
            self._revise(replace(draft, at=at))

    def _revise(self, draft: Correction | None) -> None:
        self._draft, self._agreed = draft, set()
        self._fault = self._summary = ""
        if draft:
            try:
                corrections.check(self._field, draft)
            except Illegal as refusal:
                self._fault = str(refusal)
            else:
                self._summary = sentence(f"{corrections.in_words(self._field, draft)}.")

    def _agree(self, seat: str, agrees: bool) -> None:
        if self._fault:
            self.app.refuse(self._fault)
        else:
            self._agreed = self._agreed | {seat} if agrees else self._agreed - {seat}

    def _make(self, draft: Correction) -> None:
        try:
            self._match.amend(lambda game: game.correct(draft))
        except Illegal as refusal:
            self.app.refuse(str(refusal))
        else:
            self.app.pop()

    # Drawing

    def draw(self, ui: Ui) -> None:
        draft = self._draft
        self.stage.draw(ui, draft.model if draft else None, draft.at if draft else None)
        self._crosshair.draw(ui)
        layout = self.stage.camera.layout
        inside = ui.inset(layout.column, 20, 10)
        ui.text("A correction", inside.move_to(height=ui.px(48)), "side", colour=theme.GOLD)
        body = Rect(inside.x, inside.y + ui.px(52), inside.width, inside.height - ui.px(52))
        if draft:
            self._draw_draft(ui, body, draft)
        else:
            self._draw_models(ui, body)
        draw_prompt_bar(ui, layout.prompt, self._prompt(), self._buttons())

    def _prompt(self) -> Prompt:
        who = "Both" if len(self._match.seats) == 2 else "All"
        title, detail = "Choose a model", "Click it on the table, or in the list."
        if self._draft:
            model = self._field[self._draft.model]
            title, detail = f"Put {model} right", "Click the table to move it."
            detail = f"It goes wherever {model.host} does." if model.host else detail
        return Prompt("neutral", "feather", who, "to agree", title, detail)

    def _buttons(self) -> list[Button]:
        cancel = Button("Cancel", self.app.pop, key="Esc")
        if not self._draft:
            return [cancel]
        is_agreed = self._agreed == set(self._match.seats)
        why_not = self._fault or ("" if is_agreed else "Every player must agree to it first.")
        make = partial(self._make, self._draft)
        return [cancel, Button("Make the correction", make, "gold", disabled=why_not)]

    def _draw_models(self, ui: Ui, rect: Rect) -> None:
        models = sorted(corrections.correctable(self._field), key=lambda m: not has_fallen(m))
        for index, row in ui.rows(rect, "Models", len(models), ROW):
            model = models[index]
            if ui.hotspot(row, f"Correct {model}", partial(self._choose, model)):
                ui.plate(row, theme.RAISED, theme.GOLD, radius=6)
            _draw_name(ui, row, model)
            if has_fallen(model):
                ui.text("casualty", ui.inset(row, 10, 0), "small", anchor="midright")

    def _draw_draft(self, ui: Ui, rect: Rect, draft: Correction) -> None:
        model, seats = self._field[draft.model], self._match.seats
        stores = [store for store in stores_of(model) if corrections.most(model, store)]
        summary = self._summary or self._fault
        height = ui.px(ROW * (len(stores) + len(seats) + 3) + 100)
        height += ui.paragraph_height(summary, rect.width - ui.px(12), size=21)
        with ui.scrolling(rect, "The correction", height) as page:
            column = Column(ui, page)
            row = column.take(ROW)
            _draw_name(ui, row, model)
            _draw_at_the_right(ui, row, "Another", partial(self._revise, None))
            for store in stores:
                self._draw_store(ui, column.take(ROW), draft, store)
            row = column.take(ROW)
            _draw_term(ui, row, "boot-prints", theme.TEXT, "Position")
            if draft.at and not has_fallen(model):
                _draw_at_the_right(
                    ui, row, "Put back", partial(self._revise, replace(draft, at=None))
                )
            else:
                words = (
                    "as shown" if draft.at else "not chosen" if has_fallen(model) else "unchanged"
                )
                ui.text(words, ui.inset(row, 6, 0), "hint", anchor="midright")
            column.take(8)
            ui.text_field(
                column.take(ROW),
                "Reason",
                draft.reason,
                lambda reason: self._revise(replace(draft, reason=reason)),
                limit=corrections.LONGEST_REASON,
                placeholder="Why? (optional)",
            )
            column.heading("For the chronicle")
            column.paragraph(summary, "body" if self._summary else "hint")
            for name, seat in seats.items():
                label, agree = f"{describe(name, seat)} agrees", partial(self._agree, name)
                ui.toggle(column.take(ROW), label, name in self._agreed, agree)

    def _draw_store(self, ui: Ui, row: Rect, draft: Correction, store: str) -> None:
        model, title = self._field[draft.model], store.title()
        was, most = getattr(model.state, store), corrections.most(model, store)
        value = draft.stores.get(store, was)
        _draw_term(ui, row, *STORES[store], title)
        stepper = ui.inset(row, 0, 2).move_to(width=ui.px(170), right=row.right)
        colour = theme.TEXT if value == was else theme.GOLD
        ui.text(f"{value} of {most}", stepper, "button", colour=colour, anchor="center")
        for icon, label, to, x in (
            ("chevron-left", f"Less {title}", value - 1, stepper.x),
            ("chevron-right", f"More {title}", value + 1, stepper.right - stepper.height),
        ):
            ui.icon_button(
                Rect(x, stepper.y, stepper.height, stepper.height),
                icon,
                label,
                partial(self._revise, replace(draft, stores={**draft.stores, store: to})),
                kind="plain",
                disabled=None if 0 <= to <= most else f"It can have from 0 to {most}.",
            )


def _draw_name(ui: Ui, row: Rect, model: Model) -> None:
    centre = row.x + ui.px(22), row.centery
    ui.token(model.profile.emblem, side_of(model), centre, 38, dim=has_fallen(model))
    name = Rect(row.x + ui.px(50), row.y, row.width - ui.px(180), row.height)
    ui.text(sentence(model.name), name, "strong", shrink=True)


def _draw_term(ui: Ui, row: Rect, icon: str, colour: theme.Colour, words: str) -> None:
    ui.icon(icon, (row.x + ui.px(22), row.centery), 22, colour)
    ui.text(words, (row.x + ui.px(50), row.centery), size=22)


def _draw_at_the_right(ui: Ui, row: Rect, label: str, action: partial[None]) -> None:
    ui.button(ui.inset(row, 0, 2).move_to(width=ui.px(124), right=row.right), label, action)
