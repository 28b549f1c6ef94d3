"""Light and Heavy Objects."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from math import cos, dist, sin, tau

import shapely

from game.battle import ground
from game.battle.acts import Act
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import ARMS_LENGTH, Model
from game.battle.placing import Layout, Place
from game.battle.profiles import Emblem
from game.battle.rule import Errand, Marker
from game.battle.rules.folk import ExpertRider
from game.battle.rules.portage import Burden, Portage
from game.battle.scenario import Scenario
from game.battle.state import Phase, Thing
from game.battle.victory import check_victory, score_key, score_of
from game.battle.walking_up import walk_up
from game.core.decisions import Option, Steps
from game.core.schema import XY, Flag, Name
from game.core.words import inches
from game.table.base import Base
from game.table.terrain import Going
from game.table.units import CONTACT, MM_PER_INCH, Inches, Point, snap

COUNTER: Inches = 25 / MM_PER_INCH / 2  # its radius


class Objects(Portage, name="objects"):
    """{models} can pick up {called} by touching it, and carry one each."""

    called: Name = "the prize"
    icon: Emblem = "flying-flag"
    heavy: Flag = False
    at: tuple[XY, ...] = ()
    home: XY | None = None  # where they are to be brought
    home_called: Name = "Home"

    def explain(self, scenario: Scenario) -> str:
        light = " It can be handed to a friend in touch, and whoever slays its bearer takes it."
        heavy = " One bearer moves at half speed and two at full speed. It is dropped in a Charge."
        return super().explain(scenario) + (heavy if self.heavy else light)

    # What is where

    def things(self, field: Field) -> list[Thing]:
        return [thing for thing in field.state.things.values() if thing.kind == self.called]

    def held_by(self, model: Model) -> Thing | None:
        return next((t for t in self.things(model.field) if t.bearer == model.id), None)

    def spots(self, field: Field) -> Sequence[Point]:
        """Where they lie as the game begins."""
        return self.at

    def is_worth_lifting(self, model: Model, thing: Thing) -> bool:
        return True

    def home_of(self, model: Model) -> Point | None:
        return self.home

    def burden(self, model: Model) -> Burden | None:
        thing = self.held_by(model)
        return Burden(thing.id, thing.name, self._is_heavy_for(model)) if thing else None

    def markers(self, field: Field) -> Iterable[Marker]:
        homes: dict[Point, list[str]] = {}
        for model in map(field.__getitem__, self.models):
            if home := self.home_of(model):
                homes.setdefault(home, []).append(model.id)
        for home, owners in homes.items():
            whose = f"{field[owners[0]]}'s " if len(homes) > 1 else ""
            label = f"{whose}{self.home_called}: {score_of(field, tuple(owners))}"
            yield Marker(shapely.Point(home).buffer(COUNTER), label, icon="basket")

    def status(self, field: Field) -> str:
        bearers = [str(field[thing.bearer]) for thing in self.things(field) if thing.bearer]
        return f"With {self.called}: {', '.join(bearers)}" if bearers else ""

    def errand(self, model: Model) -> Errand | None:
        if not self.may_carry(model):
            return None
        if self.held_by(model):
            home = self.home_of(model)
            return Errand(shapely.Point(home), urgent=True) if home else None
        loose = [thing.at for thing in self.things(model.field) if not thing.bearer]
        return Errand(shapely.MultiPoint(loose), urgent=True) if loose else None

    # Handling them

    def own_acts(self, battle: Battle, model: Model) -> Iterable[Act]:
        if thing := self.held_by(model):
            yield from self._hand_overs(battle, model, thing)
            yield from self.ways_to_drop(battle, model)
        elif self._can_lift(model) and not model.did("dropped"):
            loose = (thing for thing in self.things(battle) if not thing.bearer)
            for thing in sorted(loose, key=lambda each: dist(each.at, model.at)):
                label = f"Pick up {thing.name}"
                option = Option(
                    id=f"lift:{model.id}:{thing.id}",
                    label=label,
                    subject=model.id,
                    advised=self.is_worth_lifting(model, thing),
                )
                lift = partial(self._lift, battle, model, thing)
                if acts := walk_up(battle, model, Base(thing.at, COUNTER), option, lift):
                    yield from acts
                    break  # one is as good as another, so only the nearest in reach is offered

    def ways_to_drop(self, battle: Battle, model: Model) -> Iterable[Act]:
        option = Option(
            id=f"drop:{model.id}:{self.icon}", label=f"Drop {self.called}", subject=model.id
        )
        yield Act(option, lambda _: self.drop(battle, model))

    def drop(self, battle: Battle, model: Model, within: Inches = 0.0) -> Steps[None]:
        """Touching its bearer; or `within` some inches, where its player says."""
        thing = self.held_by(model)
        if thing is None:
            return
        place = self._where_to_drop(battle.view()[model.id], thing, within)
        layout = place.suggested
        if within:
            prompt = f"{model} drops {thing.name}"
            detail = f"Click a spot within {inches(within)}, or accept this one."
            layout = yield from place.ask(
                model.seat, "drop", prompt, detail, subject=model, topic=self.name, routine=True
            )
        battle.record(model, "dropped")
        dropped = replace(thing, at=snap(layout[thing.id]), bearer=None)
        battle.put_thing(dropped, f"{model} drops {thing.name}.", model)

    def pass_to(self, battle: Battle, model: Model, other: Model) -> None:
        if thing := self.held_by(model):
            text = f"{other} takes {thing.name} from {model}."
            battle.put_thing(replace(thing, bearer=other.id), text, other)

    def create(
        self, battle: Battle, at: Point, bearer: Model | None = None, text: str = ""
    ) -> None:
        number = battle.noted("objects", 0) + 1
        battle.note("objects", number)
        holder = bearer.id if bearer else None
        thing = Thing(
            f"object-{number}", self.called, self.called, self.icon, at, self.heavy, holder
        )
        battle.put_thing(thing, text, bearer)

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> None:
        if thing := self.held_by(model):
            in_a_fight = battle.state.phase is Phase.FIGHT
            if killer and in_a_fight and self._can_lift(killer) and not self._is_heavy_for(killer):
                self.pass_to(battle, model, killer)
            else:
                text = f"{thing.name} falls where {model} stood."
                battle.put_thing(replace(thing, at=model.at, bearer=None), text)

    def after_action(self, battle: Battle) -> Steps[None]:
        if not battle.noted(f"laid-out:{self.called}") and (spots := self.spots(battle)):
            battle.note(f"laid-out:{self.called}", True)
            for spot in spots:
                self.create(battle, spot)
        for loose in self.things(battle):
            if not loose.bearer and battle.terrain.void_at(loose.at):
                self.recover_from_the_depths(battle, loose)
        yield from super().after_action(battle)
        for model in battle.standing(self.models):
            thing, home = self.held_by(model), self.home_of(model)
            is_home = home and model.base.gap(Base(home, COUNTER)) <= ARMS_LENGTH
            if thing and is_home and not model.is_engaged:
                self._bank(battle, model, thing)

    def recover_from_the_depths(self, battle: Battle, thing: Thing) -> None:
        if floor := ground.floor_of(battle.terrain).buffer(-COUNTER):
            x, y = shapely.shortest_line(floor, shapely.Point(thing.at)).coords[0]
            battle.put_thing(replace(thing, at=(x, y)), f"{thing.name} lodges at the brink.")

    def _bank(self, battle: Battle, model: Model, thing: Thing) -> None:
        battle.take_thing_away(thing)
        key, text = score_key(model.id), f"{model} brings {thing.name} safely in."
        battle.note(key, battle.noted(key, 0) + 1, text, model=model.id, topic=self.name)
        check_victory(battle)

    def _is_heavy_for(self, model: Model) -> bool:
        return self.heavy and not model.is_a("Monster")

    def _can_lift(self, model: Model) -> bool:
        if not self.may_carry(model) or self.held_by(model) or model.is_helpless:
            return False
        if self._is_heavy_for(model):
            return not (model.mount or model.is_prone)
        return model.mount is None or model.has(ExpertRider) is not None

    def _lift(self, battle: Battle, model: Model, thing: Thing) -> None:
        battle.put_thing(replace(thing, bearer=model.id), f"{model} picks up {thing.name}.", model)
        self.shoulder(battle, model)

    def _hand_overs(self, battle: Battle, model: Model, thing: Thing) -> Iterable[Act]:
        if thing.heavy or any(each.did(f"handed:{thing.id}") for each in battle.models):
            return
        for friend in filter(model.touches, model.friends):
            is_at_hand = ground.on_one_level(model.body, friend.body) and not friend.is_engaged
            if is_at_hand and self._can_lift(friend):
                label = f"Hand {thing.name} to {friend}"
                option = Option(id=f"hand:{model.id}:{friend.id}", label=label, subject=model.id)
                yield Act(option, partial(self._hand_over, battle, model, friend, thing))

    def _hand_over(
        self, battle: Battle, model: Model, friend: Model, thing: Thing, _: None
    ) -> None:
        battle.record(model, f"handed:{thing.id}")
        self.pass_to(battle, model, friend)

    def _where_to_drop(self, model: Model, thing: Thing, within: Inches) -> Place:
        terrain, reach = model.field.terrain, model.base.radius + COUNTER + within
        barred = [p for g in (Going.IMPASSABLE, Going.OBSTACLE) for p in terrain.with_going(g)]

        def why_not(layout: Layout) -> str:
            at = layout[thing.id]
            if dist(at, model.at) > reach + CONTACT:
                return f"It must fall within {inches(within)} of {model}."
            if abs(terrain.elevation_at(at) - model.body.elevation) > model.height:
                return f"It must fall on the level where {model} stands."
            lost = terrain.area_at(at) is None or any(piece.covers(at) for piece in barred)
            return "It must fall where it can be picked up again." if lost else ""

        def nearest(_: str, wish: Point, __: Layout) -> Point:
            (x, y), (dx, dy) = model.at, ground.heading(model.at, wish)
            far = min(reach, dist(model.at, wish))
            ring = [(x + far * cos(tau * n / 16), y + far * sin(tau * n / 16)) for n in range(16)]
            spots = sorted(
                map(snap, [(x + dx * far, y + dy * far), *ring]), key=partial(dist, wish)
            )
            return next((spot for spot in spots if not why_not({thing.id: spot})), model.at)

        towards = self.home_of(model) or (model.at[0], model.at[1] - reach)
        return Place(
            id="place",
            label="Drop it here",
            subject=model.id,
            suggested={thing.id: nearest(thing.id, towards, {})},
            region=shapely.Point(model.at).buffer(reach),
            why_not=why_not,
            nearest=nearest,
            icon=thing.icon,
        )
