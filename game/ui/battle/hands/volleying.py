"""Shooting with several models at once: take them in hand, then point to the target."""

from collections.abc import Sequence
from functools import cached_property
from math import prod

from game.battle.missiles import Missile
from game.battle.model import Model
from game.battle.odds import percent
from game.core.decisions import Pick, Prospect
from game.core.words import counted, sentence
from game.table.units import Point
from game.ui.battle import ink, pieces
from game.ui.battle.hands import previews
from game.ui.battle.hands.grouping import GroupingHand
from game.ui.battle.orders import Volley, chance_of, shots_at
from game.ui.battle.panels.prompt_bar import Button
from game.ui.kit import theme
from game.ui.kit.ui import Ui

NO_SHOT = "None of them has a shot at that."
A_HAIL = 3  # with so many shots to take, a side begins with its volley ready


class VolleyingHand(GroupingHand):
    least = 1  # one model may have several shots
    nobody = "Nobody in that box can shoot."

    def begin_with(self, model_ids: Sequence[str]) -> None:
        self.gather(model_ids)
        if not (self.group or self.selected) and self._shots_left >= A_HAIL:
            self.gather(self.ready)

    @property
    def is_aiming(self) -> bool:
        return self._target(self._under) is not None or super().is_aiming

    def words(self) -> tuple[str, str]:
        if not self.group:
            return super().words()
        who = counted(len(self.group), "model") if self.group[1:] else self.view[self.group[0]]
        return f"A volley by {who}", "Click a ringed enemy, or a shooter to aim it alone."

    def group_buttons(self) -> list[Button]:
        if self._shots_left < 2:
            return []
        tip = "Everyone shoots at one target, until it falls. Shift+drag a box to use only some."
        lit = bool(self.group)
        return [Button("Volley", self._toggle, key="V", icon="high-shot", tip=tip, lit=lit)]

    def would_commit(self, at: Point) -> bool:
        return self._target(self.model_at(at)) is not None or super().would_commit(at)

    def click(self, at: Point, adding: bool = False) -> bool:
        target = self._target(self.model_at(at))
        if target is None:
            return super().click(at, adding)
        if self._shots_at(target):
            self.order(Volley(self.view, self.group, target.id))
        else:
            self.refuse(NO_SHOT)
        return True

    def draw_over(self, ui: Ui) -> None:
        if not self.group:
            return super().draw_over(ui)
        picks = (o for o in self.offers if isinstance(o, Pick) and o.subject in self.group)
        for model_id in dict.fromkeys(each for pick in picks for each in pick.among):
            ink.single_out(ui, self.camera, pieces.disc_of(self.view[model_id]), theme.GOLD, 3)
        if target := self._target(self._under):
            shots = self._shots_at(target)
            for shooter in (self.view[shot.subject or ""] for shot in shots):
                ink.link(ui, self.camera, shooter.base, pieces.disc_of(target), theme.GOLD)
            prospect = self.view.recall(
                ("volley", target.id, *self.group), lambda: self._odds(target)
            )
            title, refusal = f"Volley at {target}", "" if shots else NO_SHOT
            previews.show_prospect(ui, self.camera, target, title, prospect, refusal)

    @cached_property
    def _shots_left(self) -> int:
        shooters = (self.view[each] for each in self.able)
        return sum(max(weapon.shots_left(m) for weapon in m.all_of(Missile)) for m in shooters)

    def _toggle(self) -> None:
        if self.group:
            self.select(None)
        else:
            self.gather(self.ready)

    def _target(self, model: Model | None) -> Model | None:
        is_enemy = model and self.group and model.is_enemy_of(self.view[self.group[0]])
        return model if is_enemy else None

    def _shots_at(self, target: Model) -> list[Pick]:
        key = ("shots", target.id, *self.group)
        return self.view.recall(key, lambda: shots_at(target.id, self.offers, self.group))

    def _odds(self, target: Model) -> Prospect:
        chances = {
            shot.subject or "": chance_of(shot, target.id) for shot in self._shots_at(target)
        }
        chance = 1 - prod(1 - each for each in chances.values())
        alike: dict[str, list[Model]] = {}
        for shooter, each in chances.items():
            alike.setdefault(percent(each), []).append(self.view[shooter])
        lines = (
            sentence(f"{len(models)} models: {odds} each" if models[1:] else f"{models[0]}: {odds}")
            for odds, models in alike.items()
        )
        return Prospect(chance, f"{percent(chance)} to wound, with one shot each", tuple(lines))
