"""Placing things in a region: deployment, arrivals, Backing Away, steering a raft."""

from collections.abc import Iterator, Mapping, Sequence
from math import dist

import shapely

from game.battle.ground import board_of
from game.battle.model import Model
from game.battle.placing import Place
from game.core.decisions import Answer, Offer
from game.table.terrain import Going
from game.table.units import Point
from game.ui.battle import ink, pieces
from game.ui.battle.hands.hand import Hand, following
from game.ui.battle.markers import draw_counter
from game.ui.kit import theme
from game.ui.kit.physics import nudge
from game.ui.kit.ui import Ui

NEAR = 1.5  # inches from the region within which pointing counts


class PlacingHand(Hand):
    """Things not yet on the table are arranged and then accepted; others go where one clicks.

    A wave of arrivals can be either: one click on the ground brings them all on round that spot.
    """

    def take(self, place: Place) -> "PlacingHand":
        self.place = place
        self.layout = dict(place.suggested)
        self.held: str | None = None
        self.wave: dict[str, Point] = {}  # where a click would bring them on
        self._wave_at: Point | None = None
        self._before = self.layout
        things = list(self.layout)
        self.arranging = all(each in self.view and self._is_loose(each) for each in things)
        if things[0] in self.view:
            self.selected = None if things[1:] else things[0]
        steps = self.view.scenario.deployment
        self._is_by_turns = self.decision.kind == "deploy" and any(
            step.by_turns and things[0] in step.models for step in steps
        )
        radius = self.view[things[0]].base.radius if self.arranging else 0.06
        covered = place.region.buffer(radius, quad_segs=6)
        self.region = ink.Patch(covered.intersection(board_of(self.view.terrain)), theme.REACH)
        return self

    @property
    def drafted(self) -> Mapping[str, Point]:
        return self.layout if self.arranging else {}

    @property
    def ghosts(self) -> Mapping[str, Point]:
        return {} if self.arranging else self.layout

    @property
    def is_aiming(self) -> bool:
        return not self.arranging or self.held is not None or bool(self.wave)

    @property
    def held_at(self) -> Point | None:
        return self.layout.get(self.selected or "") or next(iter(self.layout.values()))

    def select_next(self, by: int = 1) -> None:
        if self.arranging:
            self.selected = following(list(self.layout), self.selected, by)

    def words(self) -> tuple[str, str]:
        prompt, detail = super().words()
        how = "Click a lit spot to bring them all on, or drag each one."
        return prompt, how if self._is_a_wave and not self._is_by_turns else detail

    def accepted(self) -> Answer:
        return self.place.answer(self.layout)

    def buttons(self) -> Sequence[Offer]:
        return [offer for offer in self.decision.offers if offer is not self.place]

    def model_at(self, point: Point) -> Model | None:
        """Those who fall are found where they would land, and not up in the howdah."""
        for model, at in ((self.view[each], at) for each, at in self.drafted.items()):
            if model.state.aboard and dist(at, point) <= model.base.radius:
                return model
        found = super().model_at(point)
        return None if found and found.state.aboard and found.id in self.drafted else found

    def point(self, at: Point | None) -> None:
        if not self.arranging:
            self.layout = dict(self.place.suggested)
            if at and self._is_near(at):
                self._move(next(iter(self.layout)), at)
        elif not (at and self.would_commit(at)):
            self.wave, self._wave_at, self.chores = {}, None, []
        elif not self._wave_at or dist(at, self._wave_at) > 0.1:
            self._wave_at, self.chores = at, [self._gather(at)]

    def would_commit(self, at: Point) -> bool:
        is_for_the_wave = self._is_a_wave and self._is_near(at) and not self.model_at(at)
        return is_for_the_wave or not self.arranging

    def click(self, at: Point, adding: bool = False) -> bool:
        model = self.model_at(at)
        if not self.arranging:
            if not self._is_near(at):
                return False
            self.point(at)
            self.give(self.accepted())
        elif self.would_commit(at):
            for _ in self._gather(at):
                pass
            self.give(self.place.answer(self.wave))
        elif model and model.id in self.layout:
            self.selected = model.id
        elif self.selected and not model:
            if reason := self._far_outside(self.selected, at):
                self.refuse(reason)
            else:
                self._move(self.selected, at)
        else:
            return False
        return True

    def clear(self) -> bool:
        is_holding_one = self.arranging and self.selected is not None and len(self.layout) > 1
        self.selected = None if is_holding_one else self.selected
        return is_holding_one

    def grab(self, at: Point) -> bool:
        model = self.model_at(at)
        if model and model.id in self.layout:
            self.held = self.selected = model.id
            self._before, self.wave, self.chores = self.layout, {}, []
        return self.held is not None

    def drag(self, at: Point) -> None:
        if self.held:
            self._move(self.held, at)

    def drop(self, cancelled: bool) -> None:
        self.held = None
        if cancelled:
            self.layout = self._before
        elif not self.arranging:
            self.give(self.accepted())

    def draw_under(self, ui: Ui) -> None:
        self.region.draw(ui, self.camera)

    def draw_over(self, ui: Ui) -> None:
        for thing, at in self.wave.items():
            pieces.draw_token(ui, self.camera, self.view[thing], at, ghost=True)
            ink.ring(ui, self.camera, at, self.view[thing].base.radius - 0.05, theme.WHITE, 2)
        for thing, at in self.ghosts.items():
            if thing in self.view:
                model = self.view[thing]
                ink.line(ui, self.camera, [model.at, at], theme.WHITE)
                pieces.draw_token(ui, self.camera, model, at, ghost=True)
                ink.ring(ui, self.camera, at, model.base.radius - 0.05, theme.WHITE, 2)
            elif self.place.icon:
                draw_counter(ui, self.camera, self.place.icon, at)
                ink.ring(ui, self.camera, at, 0.42, theme.WHITE, 2)
            else:
                piece = self.view.terrain[thing]
                moved = piece.shifted(at[0] - piece.centre[0], at[1] - piece.centre[1])
                ink.line(ui, self.camera, [piece.centre, at], theme.WHITE)
                ink.line(ui, self.camera, [*moved.outline, moved.outline[0]], theme.GOLD)

    @property
    def _is_a_wave(self) -> bool:
        """Once one of them has been picked up, clicks are for that one."""
        if self._is_by_turns:
            return True
        return self.decision.kind == "arrive" and self.arranging and self.selected is None

    def _is_loose(self, model_id: str) -> bool:
        """Off the table; or one of several who fall from a howdah."""
        model = self.view[model_id]
        return not model.on_table or bool(model.state.aboard and len(self.layout) > 1)

    def _is_near(self, at: Point) -> bool:
        return bool(shapely.dwithin(self.place.region, shapely.Point(at), NEAR))

    def _gather(self, at: Point) -> Iterator[None]:
        """Everyone as near to a spot as may be. If that leaves some no room, they shift from the
        places that they have, one at a time."""
        wave: dict[str, Point] = {}
        for thing in self.layout:
            wave[thing] = self.place.nearest(thing, at, wave)
            yield
        if self.place.why_not(wave):
            wave = dict(self.layout)
            for thing in wave:
                wave[thing] = self.place.nearest(thing, at, wave)
                yield
        self.wave = self.layout if self.place.why_not(wave) else wave

    def _far_outside(self, thing: str, at: Point) -> str:
        if shapely.dwithin(self.place.region, shapely.Point(at), 2):
            return ""
        return self.place.why_not({**self.layout, thing: at})

    def _move(self, thing: str, wish: Point) -> None:
        """Take the wished-for spot and push the others aside; failing that, fit in among them."""
        spot = self.place.nearest(thing, wish, {})
        tried = self._pushing(thing, spot) if len(self.layout) > 1 else {thing: spot}
        if self.place.why_not(tried):
            tried = {**self.layout, thing: self.place.nearest(thing, wish, self.layout)}
        if not self.place.why_not(tried):
            self.layout = tried

    def _pushing(self, thing: str, spot: Point) -> dict[str, Point]:
        view, terrain = self.view, self.view.terrain
        solids = [
            p.polygon for g in (Going.IMPASSABLE, Going.OBSTACLE) for p in terrain.with_going(g)
        ]
        radii = {each: view[each].base.radius for each in self.layout}
        fixed = [model.base for model in view.models if model.id not in self.layout]
        pushed = nudge(self.layout, radii, thing, spot, solids, fixed, terrain.area_at(spot))
        settled = {thing: spot}
        for other in (each for each in self.layout if each != thing):
            at = pushed[other]
            is_legal = not self.place.why_not({**settled, other: at})
            settled[other] = at if is_legal else self.place.nearest(other, at, settled)
        return {each: settled[each] for each in self.layout}
