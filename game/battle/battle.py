"""The battle in progress: a field with dice, and the few methods that change its state."""

import json
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

from game.battle import ground
from game.battle.beasts.places import CREW_PLACES, spot_of
from game.battle.field import Field
from game.battle.model import Model
from game.battle.ratings import Store
from game.battle.rule import Rule
from game.battle.scenario import Scenario
from game.battle.state import (
    BattleState,
    Effect,
    Engagement,
    Move,
    Phase,
    Task,
    Thing,
    Until,
    Where,
)
from game.core.decisions import Steps
from game.core.dice import Dice
from game.core.events import Event
from game.core.words import sentence
from game.table.terrain import Piece
from game.table.units import Point, snap


class Battle(Field):
    """Every change is an event, folded into the state as it is logged."""

    def __init__(
        self, scenario: Scenario, state: BattleState, events: list[Event], like: Field | None = None
    ) -> None:
        super().__init__(scenario, state, like)
        self.events = events
        self.faces: list[int] = []  # rolled during the current action

    def view(self) -> Field:
        """The field as it stands, without the dice. It does not follow later changes."""
        return self.snapshot()

    def snapshot(self) -> "Battle":
        """The view as a Battle, for asking later what the rules would have offered now."""
        return self.recall("snapshot", lambda: _Snapshot(self))

    def emit(self, kind: str, text: str = "", details: Iterable[object] = (), **facts: Any) -> None:
        lines = tuple(sentence(str(line)) for line in details)
        self._log(
            Event(self.state.turn, self.state.phase.value, kind, facts, sentence(text), lines)
        )

    def tell(
        self, model: Model | None, text: str, details: Iterable[object] = (), topic: str = ""
    ) -> None:
        """A line for the chronicle about something that changes nothing by itself."""
        self.emit("told", text, details, model=model and model.id, topic=topic)

    def roll(self, count: int, what: str, by: Model | str) -> tuple[int, ...]:
        """Roll dice for a model or a force."""
        faces, self.state.dice = self.state.dice.roll(count)
        self.faces += faces
        model, force = (None, by) if isinstance(by, str) else (by.id, by.state.force)
        self.emit("dice", what=what, model=model, force=force, dice=list(faces))
        return faces

    def d6(self, what: str, by: Model | str) -> int:
        return self.roll(1, what, by)[0]

    def trigger(self, hook: Callable[..., Any], *args: Any) -> Steps[None]:
        """Run every rule with this hook; if it is about a model, only those that reach it."""
        about = args[0] if args and isinstance(args[0], Model) else None
        for rule in self.rules(hook, about):
            if self.in_force.applies(
                rule, about.id if about else None
            ):  # its bearer may have fallen
                yield from getattr(rule, hook.__name__)(self, *args) or ()

    def instead(self, hook: Callable[..., Any], model: Model, *args: Any) -> Steps[bool]:
        """Whether some rule with this hook does something in place of the usual."""
        for rule in self.rules(hook, model):
            done = getattr(rule, hook.__name__)(self, model, *args)
            if (yield from done) if isinstance(done, Generator) else done:
                return True
        return False

    def schedule(self, *tasks: Task) -> None:
        """Put actions at the head of the agenda, in the order given."""
        self.state.agenda = (*tasks, *self.state.agenda)

    # The clock

    def begin_turn(self) -> None:
        turn = self.state.turn + 1
        self._log(Event(turn, Phase.PRIORITY.value, "turn"))

    def begin_phase(self, phase: Phase) -> None:
        self.expire(Until.PHASE)
        self._log(Event(self.state.turn, phase.value, "phase"))

    # Models

    def place(self, model: Model, at: Point, text: str = "", facing: float | None = None) -> None:
        """A War Beast brings on its crew."""
        self._place(model, at, text, **self._footing(snap(at), facing))
        crew = self.scenario.crew_of(model.id) if model.howdah else ()
        waiting = (self[each] for each in crew if self[each].state.where is Where.RESERVE)
        for rider, place in zip(waiting, CREW_PLACES, strict=False):
            self.embark(rider, model, place)

    def embark(self, rider: Model, beast: Model, place: int) -> None:
        at = spot_of(beast.base, place)
        self._place(rider, at, "", on=beast.id, place=place, **self._footing(at, None))

    def _place(self, model: Model, at: Point, text: str, **facts: Any) -> None:
        profile = (model.mount or model).profile
        length = profile.base_length_mm
        self.emit(
            "placed",
            text,
            model=model.id,
            profile=model.character.profile_id,
            force=model.state.force,
            at=list(snap(at)),
            base_mm=[profile.base_mm, length] if length else profile.base_mm,
            **facts,
        )

    def move(
        self,
        model: Model,
        path: Sequence[Point],
        cause: str,
        text: str = "",
        details: Iterable[object] = (),
        facing: float | None = None,
        **facts: Any,
    ) -> None:
        points = [list(snap(point)) for point in path]
        facts |= self._footing(snap(path[-1]), facing)
        self.emit("moved", text, details, model=model.id, path=points, cause=cause, **facts)
        for rider in model.riders:
            self.step(rider, rider.state.place, "carried")

    def step(self, rider: Model, place: int, cause: str, text: str = "", **facts: Any) -> None:
        """Move a rider to a place in its howdah. Any other move takes it out."""
        beast = rider.aboard
        assert beast is not None
        path = [rider.at, spot_of(beast.base, place)]
        self.move(rider, path, cause, text, on=beast.id, place=place, **facts)

    def remove(self, model: Model, where: Where, cause: str, text: str = "", **facts: Any) -> None:
        for rider in () if where is Where.CASUALTY else model.riders:  # or else they must fall
            self.remove(rider, where, cause)
        self.disengage(model)
        self.emit("removed", text, model=model.id, cause=cause, where=where.value, **facts)
        self.end_effects(lambda effect: effect.source == model.id)

    def revive(self, model: Model) -> None:
        """A casualty goes back into reserve with its Wounds, but not the points that it spent."""
        wounds = model.character.opening_state().wounds
        self.emit("revived", model=model.id, stores={"wounds": wounds})

    def lose_mount(self, rider: Model, where: Where, text: str = "") -> None:
        """A rider who stays on the table must then be placed again, on its own base."""
        assert rider.mount is not None
        facts = {"model": rider.id, "mount": rider.mount.id, "where": where.value}
        self.emit("mount-lost", text, (), topic="cavalry", **facts)

    def wound(self, model: Model, wounds: int, by: Model | None, text: str = "") -> None:
        left = max(0, model.state.wounds - wounds)
        self.emit("wounded", text, model=model.id, left=left, by=by and by.id)

    def spend(self, model: Model, store: Store, points: int = 1) -> None:
        """Free points go first, then its own, then borrowed ones."""
        for _ in range(points):
            if model.free_points(store):
                self.record(model, f"free-{store}")
            else:
                purses = (model, *model.lenders(store))
                self.adjust(next(m for m in purses if getattr(m.state, store)), store, -1)

    def adjust(self, model: Model, store: Store, by: int, text: str = "") -> None:
        left = max(0, getattr(model.state, store) + by)
        self.emit("points", text, model=model.id, store=store.value, left=left)

    def regain(self, model: Model, store: str, points: int, text: str = "") -> None:
        """Wounds, Might, Will or Fate, up to what its profile has."""
        now = getattr(model.state, store)
        if (left := min(now + points, getattr(model.profile, store))) > now:
            self.emit("points", text, model=model.id, store=str(store), left=left)

    def change(self, model: Model, text: str = "", topic: str = "", **to: bool | str) -> None:
        """Set whether it is `prone`, one of its stances, or its `force`."""
        self.emit("changed", text, model=model.id, to=to, topic=topic)
        for link in model.engagements:
            if not model.is_enemy_of(self[link.other(model.id)]):
                self.part(link)

    def record(self, model: Model, deed: str) -> None:
        """Remember something about the model until the turn ends."""
        self.emit("deed", model=model.id, deed=deed)

    def set_move(self, model: Model, move: Move | None) -> None:
        record = move and {**asdict(move), "start": list(move.start)}
        self.emit("progress", model=model.id, move=record)

    # Combat

    def engage(self, link: Engagement, text: str = "", topic: str = "", by: str = "") -> None:
        """`by` is who Charged, which at a barrier may be one who joins the defence."""
        self.emit("engaged", text, model=by or link.attacker, topic=topic, **asdict(link))

    def disengage(self, model: Model) -> None:
        for link in model.engagements:
            self.part(link)

    def part(self, link: Engagement) -> None:
        self.emit("disengaged", models=list(link.pair))

    # Effects and memory

    def add_effect(
        self,
        kind: type[Rule],
        on: Model,
        until: Until,
        text: str = "",
        source: Model | None = None,
        **params: int | float | str,
    ) -> None:
        self.emit(
            "effect-begun",
            text,
            effect=kind.name,
            model=on.id,
            until=until.value,
            params=params,
            source=source and source.id,
            topic=kind.name,
        )

    def end_effect(self, kind: type[Rule], on: Model) -> None:
        self.end_effects(lambda effect: effect.on == on.id and effect.name == kind.name)

    def expire(self, until: Until) -> None:
        self.end_effects(lambda effect: effect.until is until)

    def end_effects(self, ends: Callable[[Effect], bool]) -> None:
        for index, effect in reversed(list(enumerate(self.state.effects))):
            if ends(effect):
                self.emit("effect-ended", effect=effect.name, model=effect.on, index=index)

    def note(
        self, key: str, value: bool | int | str | list[float], text: str = "", **facts: str
    ) -> None:
        self.emit("noted", text, key=key, value=value, **facts)

    # Objects

    def put_thing(
        self,
        thing: Thing,
        text: str = "",
        by: Model | None = None,
        rolled_from: Point | None = None,
    ) -> None:
        """Bring an object into play, or change where it is."""
        record = {**asdict(thing), "at": list(snap(thing.at))}
        rolled = {"rolled_from": list(rolled_from)} if rolled_from else {}
        self.emit("thing", text, thing=record, model=by and by.id, topic="objects", **rolled)

    def take_thing_away(self, thing: Thing) -> None:
        self.emit("thing-gone", id=thing.id)

    # Terrain

    def move_piece(self, piece_id: str, by: Point, text: str = "") -> None:
        """Shift a piece, and whoever stands on it."""
        dx, dy = snap(by)
        riders = [model for model in self.afoot if model.state.on == piece_id]
        riders.sort(key=lambda model: -(model.at[0] * dx + model.at[1] * dy))  # front ones first
        self.emit("piece-moved", text, piece=piece_id, by=[dx, dy], riders=[m.id for m in riders])
        for rider in riders:
            self.move(rider, [rider.at, (rider.at[0] + dx, rider.at[1] + dy)], "carried")
        for link in self.state.engagements:
            if len({self[model_id] in riders for model_id in link.pair}) > 1 and (dx or dy):
                self.part(link)
        self._part_the_separated()

    def lay_piece(self, piece: Piece, text: str = "") -> None:
        """Add a piece, or put it in place of its namesake."""
        self.emit("piece-laid", text, piece=json.loads(json.dumps(asdict(piece))))
        self._part_the_separated()

    def lift_piece(self, piece_id: str) -> None:
        self.emit("piece-lifted", piece=piece_id)
        self._part_the_separated()

    def _part_the_separated(self) -> None:
        """Nobody goes on fighting across a barrier that has gone, or from one level to another."""
        for link in self.state.engagements:
            one, other = self[link.attacker].body, self[link.defender].body
            lost_barrier = link.barrier is not None and link.barrier not in self.terrain
            if lost_barrier or not (link.barrier or ground.on_one_level(one, other)):
                self.part(link)

    def _footing(self, at: Point, facing: float | None) -> dict[str, Any]:
        surface = self.terrain.surface_at(at)
        known = {"surface": surface and surface.id, "facing": facing}
        return {fact: value for fact, value in known.items() if value is not None}

    def _log(self, event: Event) -> None:
        self.events.append(event)
        self.fold_in(event)


class _Snapshot(Battle):
    def __init__(self, battle: Battle) -> None:
        super().__init__(battle.scenario, replace(battle.state.copy(), dice=Dice()), [], battle)

    def snapshot(self) -> Battle:
        return self

    def _log(self, event: Event) -> None:
        raise TypeError("A view of the battle cannot be changed.")
