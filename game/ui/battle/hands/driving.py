"""Steering a War Beast, which goes straight ahead, and a rider, who steps about its howdah."""

from collections.abc import Iterator

import shapely
from pygame import Rect

from game.battle.beasts.crew import Stepping
from game.battle.beasts.places import floor_of
from game.battle.beasts.run import Run
from game.battle.beasts.trampling import Trampling
from game.battle.model import Model
from game.battle.odds import percent
from game.battle.route import Route
from game.core.words import inches, sentence
from game.table.base import Base
from game.table.units import Point
from game.ui.battle import ink, pieces
from game.ui.battle.camera import Camera
from game.ui.battle.guises import guise_of
from game.ui.battle.hands.steering import Steering
from game.ui.kit import theme
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

GHOST_STEP = 6  # degrees between the pictures of a beast where it would stop


class Driving(Steering):
    """The pointer gives only the heading."""

    route: Trampling
    takes_waypoints = False
    run: Run | None = None
    _lane: ink.Patch | None = None
    _odds: dict[Model, str]  # that each whom it would meet is slain

    @property
    def how(self) -> str:
        far = inches(self.route.terms.left)
        return f"Click to turn it that way. It goes {far} straight on, over all that it meets."

    def is_floor(self, model: Model, at: Point) -> bool:
        """In a stampede nobody else can be selected, so it can be aimed at its own friends."""
        beast = model.aboard or model
        return not self.route.terms.willing and beast.id != self.model.id

    def aim(self, at: Point, enemy: Model | None) -> None:
        self.preview = preview = self._judged(self.route.towards(at))
        goes = preview.plan and preview.path[1:]
        self.run = self.route.run(preview.path[-1]).short_of_a_crash if goes else None
        self._lane = ink.Patch(self.run.swept, theme.EVIL, 70) if self.run else None

    def weigh(self) -> Iterator[None]:
        yield
        if self.preview and self.run:
            self.preview.prospect = self.route.prospect(self.preview.path[-1])
            self._odds = {meeting.model: percent(meeting.slain) for meeting in self.run.met}

    def draw_under(self, ui: Ui, camera: Camera) -> None:
        if self.preview and self._lane and (run := self.run):
            self._lane.draw(ui, camera)
            facing = round(run.end.facing / GHOST_STEP) * GHOST_STEP
            look = guise_of(self.model).look._replace(facing=facing, pose=0)
            if not camera.is_zooming:  # then its ring will do
                ghost = pieces.token_stamps(ui, camera, look, ghost=True)
                ui.stamp([(ghost, camera.to_screen(run.end.at))])
            ink.ring_round(ui, camera, run.end, theme.WHITE, 2)

    def draw_over(self, ui: Ui, camera: Camera) -> None:
        preview, run, beast = self.preview, self.run, self.model
        off = camera.layout.panels
        if preview and preview.refusal:
            ui.show_tip(camera.to_screen(beast.at), preview.refusal, self._room(camera), off)
        if not (preview and run):
            return
        if prospect := preview.prospect:
            self._draw_victims(ui, camera)
            tip = Tip(sentence(beast.name), prospect.headline, prospect.lines)
            midway = camera.to_screen(run.after(run.distance / 2).at)
            ui.show_tip(midway, tip, self._room(camera), off)

    def _draw_victims(self, ui: Ui, camera: Camera) -> None:
        """Of odds that would lie on one another, the card has the rest."""
        tags: list[Rect] = []
        for victim, odds in self._odds.items():
            colour = theme.GOLD if victim.is_enemy_of(self.model) else theme.EVIL
            ink.ring_round(ui, camera, victim.base, colour, 3)
            x, y = camera.to_screen(victim.at)
            above = x, y - victim.base.radius * camera.ppi - ui.px(14)
            if ui.room_for_tag(odds, above, 16).collidelist(tags) < 0:
                tags.append(ui.tag(odds, above, colour, 16))

    def _room(self, camera: Camera) -> float:
        """What the card of odds must keep clear of, in units."""
        base = self.model.base
        return (base.radius + base.half_spine + self.route.terms.left / 2) * camera.zoom

    def _patches(self) -> list[ink.Patch]:
        return []


class SteppingAbout(Steering):
    route: Stepping
    takes_waypoints = False

    @property
    def how(self) -> str:
        return "Click a ringed place in the howdah."

    def is_floor(self, model: Model, at: Point) -> bool:
        return model.is_war_beast and bool(floor_of(model.base).covers(shapely.Point(at)))

    def aim(self, at: Point, enemy: Model | None) -> None:
        beast = self.model.aboard
        is_within = beast is not None and self.is_floor(beast, at)
        self.preview = self._judged(self.route.towards(at) if is_within else (self.model.at, at))

    def weigh(self) -> Iterator[None]:
        yield from ()

    def draw_over(self, ui: Ui, camera: Camera) -> None:
        for spot in self.route.spots.values():
            ink.ring_round(ui, camera, Base(spot, 0.3), theme.REACH, 2)
        if self.preview and self.preview.plan:
            pieces.draw_token(ui, camera, self.model, self.preview.path[-1], ghost=True)

    def _patches(self) -> list[ink.Patch]:
        return []


def steering_for(route: Route) -> Steering:
    if isinstance(route, Trampling):
        return Driving(route)
    return SteppingAbout(route) if isinstance(route, Stepping) else Steering(route)
