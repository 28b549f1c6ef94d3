"""The `Place` shape of decision, and where a model may be set down."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import inf, isfinite
from random import Random
from typing import Any

from shapely.geometry.base import BaseGeometry

from game.battle import ground
from game.battle.model import Model
from game.battle.sites import Site
from game.core.decisions import Answer, Decision, Offer, Steps
from game.core.errors import Illegal
from game.core.words import sentence
from game.table.base import Base
from game.table.course import Course
from game.table.packing import roomy
from game.table.sweep import has_room
from game.table.units import SLACK, Point, snap

Layout = Mapping[str, Point]
Veto = Callable[[Layout], str]


def _no_veto(_: Layout) -> str:
    return ""


@dataclass(frozen=True, kw_only=True)
class Place(Offer):
    """Put some models, or a piece of terrain, somewhere in a region."""

    suggested: Layout
    region: BaseGeometry  # roughly where their centres may go, to be shown
    why_not: Callable[[Layout], str]
    nearest: Callable[[str, Point, Layout], Point]  # the allowed spot nearest to a wish
    fixed: bool = False
    icon: str = ""  # for a counter, which is neither a model nor terrain

    @property
    def suggestion(self) -> Answer:
        return self.answer(self.suggested)

    @property
    def only_answer(self) -> Answer | None:
        return self.suggestion if self.fixed else None

    def ask(
        self,
        seat: str,
        kind: str,
        prompt: str,
        detail: str,
        *,
        subject: Model | None = None,
        topic: str = "",
        routine: bool = False,
    ) -> Steps[Layout]:
        """Put it to a seat as the only offer. Returns where each thing is to go."""
        answer = yield Decision(
            seat=seat,
            kind=kind,
            prompt=sentence(prompt),
            detail=sentence(detail),
            subject=subject.id if subject else None,
            topic=topic,
            offers=(self,),
            suggestion=self.suggestion,
            routine=routine,
        )
        return {thing: snap(at) for thing, at in answer.value.items()}

    def check(self, value: Any) -> dict[str, list[float]]:
        if not isinstance(value, Mapping) or set(value) != set(self.suggested):
            raise Illegal(f"Give one position each for {', '.join(self.suggested)}.")
        layout = {thing: as_point(value[thing]) for thing in self.suggested}
        if reason := self.why_not(layout):
            raise Illegal(sentence(reason))
        return {thing: list(at) for thing, at in layout.items()}

    def sample(self, rng: Random) -> Layout:
        west, south, east, north = self.region.bounds
        layout = dict(self.suggested)
        for thing in layout:
            wish = rng.uniform(west, east), rng.uniform(south, north)
            tried = {**layout, thing: self.nearest(thing, wish, layout)}
            layout = layout if self.why_not(tried) else tried
        return layout


def as_point(value: Any) -> Point:
    try:
        x, y = value
        if isfinite(x) and isfinite(y):
            return snap((x, y))
    except (TypeError, ValueError, OverflowError):
        pass
    raise Illegal("A position is two numbers, in inches.")


def why_not_stand(model: Model, at: Point, site: Site, layout: Layout) -> str:
    """Why a model cannot be set down there, with the rest of a layout round it."""
    field, base = model.field, model.base_at(at)
    if not site.admits(base):
        return f"{model} must be {site.words()}."
    for other, spot in layout.items():
        if other != model.id and base.gap(field[other].base_at(spot)) < -SLACK:
            return f"{model} would overlap {field[other]}."
    for enemy in model.enemies:
        zone = site.minds_zones and ground.control_zone(enemy, model)
        if zone and base.gap(enemy.base) < ground.CONTROL_ZONE:
            return f"{model} cannot be placed in the Control Zone of {enemy}."
        if base.gap(enemy.base) < ground.APART:
            return f"{model} cannot be placed touching {enemy}."
    if site.minds_zones and field.terrain.deep_water_at(at):
        return f"{model} cannot be placed in deep water."
    return "" if _has_room(model, base) else f"There is no room for {model} there."


def nearest_spot(
    model: Model, wish: Point, site: Site, layout: Layout, veto: Veto = _no_veto
) -> Point | None:
    others = [model.field[each].base_at(at) for each, at in layout.items() if each != model.id]
    spots = roomy(site.spots(model.base.radius, wish), _room_for(model), others)
    allowed = (at for at in spots if not veto({**layout, model.id: at}))
    return next((at for at in allowed if not why_not_stand(model, at, site, layout)), None)


def placement(
    models: Sequence[Model],
    site: Site,
    wishes: Sequence[Point] = (),
    *,
    partial: bool = False,
    veto: Veto = _no_veto,
) -> Place | None:
    """The offer to set models down in a site, with a legal layout ready; None if they don't fit.

    If `partial`, it is for as many as do fit. A `veto` says what is wrong with a whole layout.
    """
    field = models[0].field
    layout: dict[str, Point] = {}
    wishes, too_big = wishes or site.wishes(models), inf
    for number, model in enumerate(models):
        if model.base.radius >= too_big:
            continue
        if spot := nearest_spot(model, wishes[number % len(wishes)], site, layout, veto):
            layout[model.id] = spot
        elif partial:
            too_big = model.base.radius
        else:
            return None
    if not layout:
        return None

    def why_not(tried: Layout) -> str:
        reasons = (why_not_stand(field[each], at, site, tried) for each, at in tried.items())
        return next(filter(None, reasons), "") or veto(tried)

    def nearest(model_id: str, wish: Point, others: Layout) -> Point:
        return nearest_spot(field[model_id], wish, site, others, veto) or layout[model_id]

    region = site.region(min(model.base.radius for model in models))
    return Place(
        id="place",
        label="Accept",
        suggested=layout,
        region=region,
        why_not=why_not,
        nearest=nearest,
    )


def _room_for(model: Model) -> Course:
    return model.field.recall(("room", model.id), lambda: ground.bare_course(model))


def _has_room(model: Model, base: Base) -> bool:
    if not base.half_spine:
        return _room_for(model).fits(base.at)
    others = [other.body for other in model.field.near(base, 0) if other is not model]
    return has_room(model.field.terrain, base, others)
