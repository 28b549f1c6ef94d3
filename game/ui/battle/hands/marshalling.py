"""Moving several models at once: box them, then point to a spot or to an enemy."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from math import dist

from game.battle.model import Model
from game.battle.moving import Gait
from game.battle.own_move import is_urged_on
from game.battle.route import Route
from game.core.words import counted, listed, sentence
from game.table.units import Path, Point
from game.ui.battle import ink, pieces
from game.ui.battle.formations import Formation, front_rank_of
from game.ui.battle.hands.commanding import STILL
from game.ui.battle.hands.grouping import GroupingHand
from game.ui.battle.orders import March
from game.ui.battle.panels.prompt_bar import Button
from game.ui.kit import theme
from game.ui.kit.ui import Ui

ROOM_FOR_ADVICE = 36  # letters; a longer roll call needs the line to itself


class MarshallingHand(GroupingHand):
    """A group never Jumps, climbs or swims, but stops short."""

    nobody = "Nobody in that box is ready to move."
    formation: Formation | None = None  # what a click would do, as far as it has been planned
    _grip: Point | None = None  # the part of the group that is being dragged
    _goal: Point | None = None  # where the pointer was for that plan
    _quarry: Model | None = None  # and the enemy under it

    @cached_property
    def routes(self) -> dict[str, Route]:
        """A model that would walk over its friends is only ever moved by itself."""
        routes = (o for o in self.offers if isinstance(o, Route) and not isinstance(o, Gait))
        return {r.model.id: r for r in routes if not any(map(r.model.overlooks, r.model.friends))}

    @property
    def ready(self) -> list[str]:
        def work_out() -> list[str]:
            return [m for m, route in self.routes.items() if not self.camera.hides(route.model.at)]

        return self.view.recall((self, "ready", self.camera.bounds), work_out)

    @cached_property
    def urged(self) -> list[str]:
        """The models whose moves are not optional, and have yet to be made."""
        return [m for m, r in self.routes.items() if r.terms.urge and is_urged_on(r.model)]

    @property
    def paths(self) -> dict[str, Path]:
        return self.formation.paths if self.formation else {}

    def with_followers(self, models: Sequence[Model]) -> Sequence[Model]:
        others = (self.view[each] for each in self.ready)
        return [*models, *(each for each in others if front_rank_of(each, models))]

    def select(self, model_id: str | None) -> None:
        super().select(model_id)
        self.formation = self._grip = self._goal = self._quarry = None

    # What the panels show

    @property
    def is_aiming(self) -> bool:
        return bool(self.group) or super().is_aiming

    def words(self) -> tuple[str, str]:
        if self.is_boxing:
            return "Choose a group", "Drag a box round the models that are to move together."
        if self.is_picking:
            return "Choose a group", "Click others to add or drop them; then a spot, or an enemy."
        if self.group:
            how = "Click a spot, or an enemy to Charge. Shift+click adds or drops one."
            return f"Choose where the {counted(len(self.group), 'model')} go", how
        title, detail = super().words()
        urge = self.steering.route.terms.urge if self.steering and not self.armed else None
        if urge and self.selected in self.urged:
            detail = sentence(urge.reason)
        elif self.can_enclose and not self.selected and len(detail) < ROOM_FOR_ADVICE:
            detail = f"{detail} Shift+drag boxes several."
        return title, detail

    def group_buttons(self) -> list[Button]:
        return [*self._urging_buttons(), *self._grouping_buttons()]

    def _urging_buttons(self) -> list[Button]:
        held = self.group or ([self.selected] if self.selected else self.urged)
        urged = [each for each in held if each in self.urged]
        if not urged or not (urge := self.routes[urged[0]].terms.urge):
            return []
        who = counted(len(urged), "model") if urged[1:] else self.view[urged[0]]
        tip = f"Make the move that the rules demand. {sentence(urge.reason)}"
        press_on = partial(self._press_on, urged)
        return [Button(f"Send {who} on", press_on, key="N", icon="boot-prints", tip=tip)]

    def _grouping_buttons(self) -> list[Button]:
        if self.group:
            tip = (
                "Spread out against the nearest enemies, with the spears behind. "
                "Of those who reach nobody, archers stand and the rest close up."
            )
            charge = partial(self._send, None, None)
            return [Button("Charge the line", charge, key="C", icon="crossed-swords", tip=tip)]
        if not self.can_enclose:
            return []
        boxing = "Click or box some models, to move them together. Shift+drag boxes them too."
        everyone = "Take everyone who can still move as one group."
        return [
            Button("Move a group", self._box, key="G", tip=boxing, lit=self.is_boxing),
            Button("Everyone", partial(self.gather, self.ready), key="E", tip=everyone),
        ]

    # Pointing

    def would_commit(self, at: Point) -> bool:
        if not self.group:
            return super().would_commit(at)
        return self.model_at(at) is None or self._enemy_at(at) is not None

    def click(self, at: Point, adding: bool = False) -> bool:
        if not (self.group and self.would_commit(at)):
            return super().click(at, adding)
        self._send(at, self._enemy_at(at))
        return True

    def grab(self, at: Point) -> bool:
        model = self.model_at(at)
        if model and model.id in self.group:
            self._grip = at
            return True
        return super().grab(at)

    def drop(self, cancelled: bool) -> None:
        if not self.group:
            super().drop(cancelled)
        elif self._pointer and not cancelled:
            self._send(self._pointer, self._enemy_at(self._pointer))
        self._grip = None

    def work(self) -> None:
        at = self._pointer
        if self.group and at is None:
            self.formation, self._goal, self._quarry, self.chores = None, None, None, []
        elif self.group and at and not self._is_planned_for(at):
            self._goal, self._quarry = at, self._enemy_at(at)
            self.formation, planning = self._planning(at, self._quarry)
            self.chores = [planning]
        super().work()

    # Drawing

    def draw_over(self, ui: Ui) -> None:
        super().draw_over(ui)
        if (formation := self.formation) is None:
            return
        for model_id, path in formation.paths.items():
            colour = theme.GOLD if model_id in formation.chargers else theme.WHITE
            ink.line(ui, self.camera, path, colour, 2)
            pieces.draw_token(ui, self.camera, self.view[model_id], path[-1], ghost=True)
        if quarry := self._quarry:
            ink.ring(ui, self.camera, quarry.at, quarry.base.radius, theme.GOLD, 3)
            x, y = self.camera.to_screen(quarry.at)
            above = y - (quarry.base.radius + 1.2) * self.camera.ppi
            ui.tag(_tally(formation), (x, above), theme.GOLD, 20)

    # The order

    def _box(self) -> None:
        was_boxing = self.is_boxing
        self.select(None)
        self.is_boxing = not was_boxing

    def _press_on(self, models: Sequence[str]) -> None:
        formation = Formation([self.routes[each] for each in models])
        formation.press_on()
        if formation.paths:
            self.order(March(self.view, formation.paths, models))
        else:
            self.refuse("There is no room to go any further.")

    def _enemy_at(self, at: Point) -> Model | None:
        model = self.model_at(at)
        return model if model and model.is_enemy_of(self.view[self.group[0]]) else None

    def _is_planned_for(self, at: Point) -> bool:
        if self._quarry:
            return self._enemy_at(at) is self._quarry
        return self._goal is not None and dist(at, self._goal) < STILL

    def _planning(self, at: Point | None, enemy: Model | None) -> tuple[Formation, Iterator[None]]:
        formation = Formation([self.routes[each] for each in self.group])
        planning = formation.march(at, self._grip) if at and not enemy else formation.charge(enemy)
        return formation, planning

    def _send(self, at: Point | None, enemy: Model | None) -> None:
        """To a spot, at an enemy, or with neither, at the whole line."""
        formation, planning = self._planning(at, enemy)
        for _ in planning:
            pass
        if formation.paths:
            self.order(March(self.view, formation.paths, self.group))
        else:
            self.refuse("The group can get no nearer.")


def _tally(formation: Formation) -> str:
    closing = formation.paths.keys() - {*formation.chargers, *formation.supporters}
    parts = {"charging": formation.chargers, "supporting": formation.supporters, "closing": closing}
    told = [f"{len(models)} {doing}" for doing, models in parts.items() if models]
    return listed(told) if told else "Nobody can get nearer"
