"""What the mouse and fingers do on the table: steer the camera, study models, work the hand."""

from collections.abc import Callable
from math import dist

from game.battle import glossary, ground
from game.battle.field import Field
from game.battle.model import Model
from game.core.words import sentence
from game.table.base import Base
from game.table.terrain import Going
from game.table.units import Point
from game.ui.battle.asking import models_in
from game.ui.battle.camera import Camera
from game.ui.battle.hands.hand import Hand
from game.ui.battle.markers import explain_counter
from game.ui.battle.pieces import aboard_at, model_at
from game.ui.battle.survey import Ruler, Survey
from game.ui.kit import gestures as g
from game.ui.kit.tooltips import Tip

NOTCH, TRACKPAD = 1.15, 40  # zoom for a notch of the wheel; units panned for one of a trackpad
SAME_TAP = 34  # units between two taps on the same spot


class Pointing:
    def __init__(self, camera: Camera, field: Callable[[], Field]) -> None:
        self.camera, self.field = camera, field
        self.hand: Hand | None = None  # while a person is being asked
        self.position: g.Position | None = None  # of the mouse, or of the last tap
        self.carded: str | None = None  # the model last pointed at
        self.surveyed: str | None = None
        self.ruler: Ruler | None = None
        self.held_down = False  # a long press is asking what is under it
        self.box: tuple[Point, Point] | None = None  # the corners of one that is being drawn
        self._has_stirred = False  # since the present question was put
        self._survey: Survey | None = None
        self._tapped: g.Position | None = None
        self._dragging = ""

    def take(self, hand: Hand | None) -> None:
        if self._tapped:
            self.position = self._tapped = None
        self.hand, self._dragging = hand, self._dragging if self._dragging == "table" else ""
        self.box, self._has_stirred = None, False
        if hand:
            asked_about = [model.id for model in models_in(hand.decision, hand.view)]
            asked_about = [*hand.drafted, *asked_about]
            if hand.selected or (asked_about and self.carded not in asked_about):
                self.carded = hand.selected or asked_about[0]
        self.refresh()

    def forget_the_pointer(self) -> None:
        """The table has changed under it, so whatever it was measuring or dragging is let go."""
        if self.hand and self._dragging == "model":
            self.hand.drop(cancelled=True)
        self.ruler, self.surveyed = self.ruler and Ruler(), None
        self.position, self.box, self._dragging = None, None, ""
        self.refresh()

    def refresh(self) -> None:
        """Tell the hand what is under the pointer now."""
        at = self.camera.to_table(self.position) if self.position else None
        if self.ruler and at:
            self.ruler.stretch(at, self.model_under())
        elif self.hand and self._dragging != "model":
            self.hand.point(at)

    def handle(self, gesture: g.Gesture) -> None:
        camera = self.camera
        match gesture:
            case g.Hover():
                self.position, self._tapped = None if gesture.covered else gesture.position, None
                self.held_down, self._has_stirred = False, True
            case g.Press():
                self.held_down = False
                return
            case g.Click():
                self._click(gesture)
                return
            case g.LongPress():
                self.position, self.held_down = gesture.position, True
                return
            case g.DragStart() | g.Drag() | g.DragEnd():
                self._drag(gesture)
                return
            case g.Scroll() if gesture.from_wheel or "ctrl" in gesture.modifiers:
                camera.zoom_by(NOTCH ** max(-4, min(4, gesture.y)), gesture.position)
            case g.Scroll():
                step = TRACKPAD * camera.layout.scale
                camera.pan(-gesture.x * step, gesture.y * step)
            case g.Pinch():
                camera.pan(*gesture.pan)
                camera.zoom_by(gesture.scale, gesture.centre)
        self.refresh()

    def clear(self) -> bool:
        """Put down one thing: the ruler, the survey, or what the hand holds."""
        if self.ruler:
            self.ruler = None
        elif self.surveyed:
            self.surveyed = None
        else:
            return self.hand is not None and self.hand.clear()
        return True

    def toggle_ruler(self) -> None:
        self.ruler = None if self.ruler else Ruler()
        if self.hand:
            self.hand.point(None)

    def toggle_survey(self, model_id: str) -> None:
        self.surveyed, self.carded = None if self.surveyed == model_id else model_id, model_id

    def survey(self) -> Survey | None:
        """Of the model being studied, worked out again whenever the table has changed."""
        field, survey = self.field(), self._survey
        if not self.surveyed or not field[self.surveyed].on_table:
            return None
        if survey is None or survey.model is not field[self.surveyed] or survey.is_stale:
            self._survey = Survey(field[self.surveyed])
        return self._survey

    def model_under(self) -> Model | None:
        if self.position is None:
            return None
        drafted = self.hand.drafted if self.hand else None
        return model_at(self.field(), self.camera, self.camera.to_table(self.position), drafted)

    def model_for_the_card(self) -> Model | None:
        """A pointer left lying on a model does not displace the one that a question is about."""
        field = self.field()
        if self.position and (self._has_stirred or not self.hand):
            at = self.camera.to_table(self.position)
            if model := aboard_at(field, at) or self.model_under():
                return model
        return field[self.carded] if self.carded else None

    def explanation(self) -> Tip | None:
        """Of the model, the zone or the terrain under the pointer."""
        if self.position is None or self._dragging:
            return None
        field, at = self.field(), self.camera.to_table(self.position)
        if self.camera.hides(at):
            return None
        if model := self.model_under():
            lines = [f"{r.label}: {r.explain(field.scenario)}" for r in model.conditions]
            excuse = self.hand.decision.excuse(model.id) if self.hand else ""
            excuse = excuse if self.hand and model.seat == self.hand.decision.seat else ""
            return Tip(sentence(model.name), excuse, lines) if lines or excuse else None
        if counter := explain_counter(field, at):
            return counter
        pieces = field.terrain.pieces_at(at)
        piece = max(reversed(pieces), key=lambda p: p.going is not Going.OPEN, default=None)
        piece = field.terrain.surface_at(at) or piece
        if piece and piece.going is Going.OPEN and self.hand and self.hand.is_aiming:
            piece = None  # not worth hiding the path for
        entry = glossary.terrain_entry(piece) if piece else None
        entry = glossary.CORE["control-zone"] if self._is_in_a_zone(at) else entry
        return Tip(entry.title, entry.text) if entry else None

    def _is_in_a_zone(self, at: Point) -> bool:
        hand = self.hand
        if not (hand and hand.selected and hand.is_aiming):
            return False
        model = hand.view[hand.selected]
        zones = (ground.control_zone(enemy, model) for enemy in model.enemies)
        return any(zone and zone.base.gap(Base(at, 0)) < ground.CONTROL_ZONE for zone in zones)

    def _click(self, click: g.Click) -> None:
        hand, at = self.hand, self.camera.to_table(click.position)
        tapped, self._tapped = self._tapped, click.position if click.touch else None
        near = SAME_TAP * self.camera.layout.scale
        is_second_tap = tapped is not None and dist(tapped, click.position) < near
        if is_second_tap and tapped and hand and hand.would_commit(self.camera.to_table(tapped)):
            self._tapped, at = tapped, self.camera.to_table(tapped)  # commit what was previewed
        else:
            self.position = click.position
        model = self.model_under()
        self.carded = model.id if model else self.carded
        if click.button == g.RIGHT and model and model.on_table:
            self.toggle_survey(model.id)
        elif click.button != g.LEFT:
            self.clear()
        elif self.ruler:
            self.ruler.click(at, model)
        elif hand and click.touch and not is_second_tap and hand.would_commit(at):
            hand.point(at)
        elif hand and hand.click(at, "shift" in click.modifiers):
            self.surveyed = None
        elif model and model.on_table:
            self.toggle_survey(model.id)
        else:
            self.clear()

    def _drag(self, drag: g.DragStart | g.Drag | g.DragEnd) -> None:
        hand, at = self.hand, self.camera.to_table(drag.position)
        self._tapped = None
        if isinstance(drag, g.DragStart):
            self.position, start = drag.start, self.camera.to_table(drag.start)
            if self.ruler and drag.button == g.LEFT:
                self._dragging = "ruler"
                self.ruler.begin(start, self.model_under())
            elif hand and drag.button == g.LEFT and _starts_a_box(hand, drag):
                self._dragging, self.box = "box", (start, start)
            elif hand and drag.button == g.LEFT and hand.grab(start):
                self._dragging, self.carded = "model", hand.selected or self.carded
            else:
                self._dragging = "table"
            return
        self.position, is_over = drag.position, isinstance(drag, g.DragEnd)
        dragging, self._dragging = self._dragging, "" if is_over else self._dragging
        if dragging == "ruler" and self.ruler:
            self.ruler.stretch(at, self.model_under())
            self.ruler.is_pinned = is_over
        elif dragging == "box" and hand and self.box:
            corners = self.box[0], at
            self.box = None if is_over else corners
            if isinstance(drag, g.DragEnd) and not drag.cancelled:
                hand.enclose(*corners)
        elif dragging == "model" and hand:
            hand.drag(at)
            if isinstance(drag, g.DragEnd):
                hand.drop(drag.cancelled)
        elif dragging == "table" and not is_over:
            self.camera.pan(*drag.delta)
        if is_over and drag.touch:
            self.position = None


def _starts_a_box(hand: Hand, drag: g.DragStart) -> bool:
    return hand.can_enclose and (hand.is_boxing or "shift" in drag.modifiers)
