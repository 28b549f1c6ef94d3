"""Commanding models: select one, then move it, or aim one of its weapons or powers."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import dist
from typing import Self

from game.battle.model import Model
from game.battle.own_move import is_moving
from game.battle.phases.move import ALL_MOVED, END_YOUR_MOVES
from game.battle.route import Route
from game.battle.rule import Deed
from game.battle.state import Phase
from game.battle.threats import could_cast_at, could_shoot
from game.core.decisions import Answer, Offer, Option, Pick
from game.core.words import sentence
from game.table.units import Point, length
from game.ui.battle import ink, pieces
from game.ui.battle.formations import on_its_board
from game.ui.battle.hands import previews
from game.ui.battle.hands.driving import Driving, SteppingAbout, steering_for
from game.ui.battle.hands.hand import Hand, following
from game.ui.battle.hands.steering import Steering
from game.ui.kit import theme
from game.ui.kit.ui import Ui

ROLLS_FIRST = ("begin:", "set-off:")  # the offers that come before a model's first step
DECLARING = ("declare", "declare-idle", "stance", "supports")  # decisions answered by badges
STILL = 0.02  # inches that the pointer may shift without a new path being planned


class CommandingHand(Hand):
    def take(self, offers: Sequence[Offer], keep: str | None = None) -> Self:
        """`keep` is the model that was selected for the decision before."""
        self.offers = offers
        self.steering: Steering | None = None
        self.armed: Pick | None = None
        self.openings: dict[Model, list[Deed]] = {}
        self.laying_waypoints = False
        self._pointer: Point | None = None
        self._planned_for: Point | None = None
        self._under: Model | None = None
        able = self.able
        if keep in able and any(map(self._is_worth_keeping, self.offers_of(keep))):
            self.select(keep)
        elif len(able) == 1 and self.decision.kind not in DECLARING:
            self.select(able[0])
        elif model := self.yet_to_step:
            self.select(model.id)
        picks = self._general_picks
        advised = (o for o in picks if not picks[1:] or o.id == self.decision.suggestion.offer)
        self.armed = self.armed or next(advised, None)
        return self

    @property
    def _general_picks(self) -> list[Pick]:
        """Those that no model has to be selected for."""
        return [o for o in self.offers if isinstance(o, Pick) and o.subject is None]

    @property
    def yet_to_step(self) -> Model | None:
        """The model, if any, that has begun its move with a roll and gone nowhere so far."""
        movers = (self.view[o.subject or ""] for o in self.offers if isinstance(o, Route))
        return next((each for each in movers if is_moving(each) and not each.has_moved), None)

    @cached_property
    def able(self) -> list[str]:
        """The models that have something on offer."""
        subjects = (offer.subject for offer in self.offers)
        return list(dict.fromkeys(each for each in subjects if each and each in self.view))

    def offers_of(self, model_id: str | None) -> list[Offer]:
        return [offer for offer in self.offers if model_id and offer.subject == model_id]

    def select(self, model_id: str | None) -> None:
        self.selected, self.openings, self.laying_waypoints = model_id, {}, False
        self._planned_for, self.chores = None, []
        offers = self.offers_of(model_id)
        route = next((offer for offer in offers if isinstance(offer, Route)), None)
        picks = [offer for offer in offers if isinstance(offer, Pick)]
        self.steering = steering_for(route) if route else None
        self.armed = picks[0] if picks and self.decision.kind == "shoot" else None
        if model_id and offers and self.decision.kind in ("move", "guide"):
            self.chores.append(self._find_openings(self.view[model_id], route))

    def select_next(self, by: int = 1) -> None:
        """Of those that have not acted, if there are any."""
        able = self.able
        fresh = [each.id for each in self._yet_to_act] or able
        if model_id := following(able, self.selected, by, fresh):
            self.select(model_id)

    def turn_to_the_board(self) -> None:
        if self.selected and self.camera.hides(self.view[self.selected].at):
            armed = self.armed
            self.select(None)
            self.armed = armed if armed and armed.subject is None else None

    # What the panels show

    @property
    def elsewhere(self) -> Sequence[Model]:
        def work_out() -> list[Model]:
            return [model for model in self._yet_to_act if self.camera.hides(model.at)]

        return self.view.recall((self, "elsewhere", self.camera.bounds), work_out)

    @cached_property
    def _yet_to_act(self) -> list[Model]:
        models = (self.view[each] for each in self.able)
        if self.decision.kind != "move":
            return list(models)
        return [model for model in models if not (model.state.move or model.state.aboard)]

    @property
    def cleared(self) -> Sequence[tuple[Point, float]]:
        steering = self.steering
        return [(steering.model.at, steering.route.terms.left + 0.5)] if steering else ()

    @property
    def badged(self) -> Sequence[str]:
        if self.decision.kind in ("move", "guide", "shoot"):
            return [enemy.id for enemy, deeds in self.openings.items() if deeds]
        return self.able

    @property
    def targets(self) -> Sequence[Model]:
        if self.armed:
            return [self.view[each] for each in self.armed.among]
        return self.view[self.selected].enemies if self.selected and self.steering else ()

    @property
    def is_aiming(self) -> bool:
        if self.armed:
            return self._under is not None and self._under.id in self.armed.candidates
        return self.steering is not None and self.steering.preview is not None

    def words(self) -> tuple[str, str]:
        prompt, detail = super().words()
        model = self.view[self.selected] if self.selected in self.able and self.selected else None
        if self.decision.kind.startswith("declare"):
            if not self.able:
                return prompt, "Use the button above this bar, or Continue."
            if any(not self.view[each].profile.is_hero for each in self.able):
                return prompt, "Click a gold badge, or any model in a Fight for its stance."
            return prompt, "Click a Hero's gold badge to see what can be declared, or Continue."
        if model and self.armed:
            title = sentence(f"{model}: {self.armed.label}")
            return title, "Click a ringed model. Hover for the odds."
        if model and self.opening_roll:
            return sentence(f"{model} is about to move"), "The gold button comes first."
        if model and self.steering and self.decision.kind == "move":
            return f"Choose where {model} goes", self.steering.how
        if isinstance(self.steering, Driving):
            return prompt, self.steering.how
        if model and self.decision.kind == "move":
            return sentence(f"{model}: choose an action"), detail
        if self.decision.kind == "move" and detail == ALL_MOVED:
            return END_YOUR_MOVES, detail
        return prompt, detail

    @property
    def opening_roll(self) -> Offer | None:
        """What the selected model must roll before it takes a step."""
        return next(
            (o for o in self.offers_of(self.selected) if o.id.startswith(ROLLS_FIRST)), None
        )

    @property
    def hidden_targets(self) -> list[Model]:
        """Those that can be picked now, but have no base of their own to be clicked on."""
        among = (self.view[each] for each in self.armed.among) if self.armed else ()
        return [model for model in among if not model.on_table]

    def accepted(self) -> Answer:
        """The selected model's roll comes before any other's."""
        roll = self.opening_roll
        return roll.answer() if roll else self.decision.suggestion

    @cached_property
    def _general_options(self) -> list[Option]:
        able = self.able
        return [o for o in self.offers if isinstance(o, Option) and o.subject not in able]

    def buttons(self) -> Sequence[Offer]:
        own = [o for o in self.offers_of(self.selected) if not isinstance(o, Route)]
        general = self._general_options
        in_the_prompt = {self.accepted().offer, "finish", "continue", "stay"}
        picks = self._general_picks if self._general_picks[1:] else []
        return [*(offer for offer in (*own, *general) if offer.id not in in_the_prompt), *picks]

    def take_up(self, offer: Offer) -> None:
        if isinstance(offer, Pick):
            self.armed = None if self.armed is offer and self.steering else offer
        else:
            self.give(offer.answer())

    # Pointing

    def model_at(self, point: Point) -> Model | None:
        part = pieces.aboard_at(self.view, point)
        if part and self.armed and part.id in self.armed.candidates:
            return part
        model = super().model_at(point) or (part and part.host)
        if model and self.steering and not self.armed and self.steering.is_floor(model, point):
            return None
        beast = model.drives if model and model.id not in self.able and not self.armed else None
        return beast if beast and beast.id in self.able else model

    def point(self, at: Point | None) -> None:
        self._pointer, self._under = at, self.model_at(at) if at else None

    def would_commit(self, at: Point) -> bool:
        model = self.model_at(at)
        if self.armed:
            return model is not None and model.id in self.armed.candidates
        return self.steering is not None and (model is None or self._enemy(model) is not None)

    def click(self, at: Point, adding: bool = False) -> bool:
        self.point(at)
        self._plan()
        model = self._under
        if self.armed and model and model.id in self.armed.candidates:
            self.give(self.armed.answer(model.id))
        elif self.steering and not self.armed and (model is None or self._enemy(model)):
            self._commit(self.steering, adding or (self.laying_waypoints and model is None))
        elif model and model.id in self.able:
            self.select(model.id)
        elif model and model.seat == self.decision.seat and self.decision.excuse(model.id):
            self.refuse(self.decision.excuse(model.id))
        elif model is None and (roll := self.opening_roll):
            self.refuse(f"Press “{roll.label}” first.")
        else:
            return False
        return True

    def clear(self) -> bool:
        if self.steering and (self.armed or self.steering.waypoints):
            self.select(self.selected)
        elif self.selected and len(self.able) > (self.decision.kind in ("guide", "shoot")):
            self.select(None)
        else:
            return False
        return True

    def grab(self, at: Point) -> bool:
        model = self.model_at(at)
        offers = self.offers_of(model.id) if model else []
        if not model or not any(
            isinstance(o, Route) or o.id.startswith(ROLLS_FIRST) for o in offers
        ):
            return False
        self.select(model.id)
        if self.steering:
            self.steering.begin_drag()
        elif roll := self.opening_roll:
            self.refuse(f"Press “{roll.label}” first.")
        return True

    def drag(self, at: Point) -> None:
        self.point(at)

    def drop(self, cancelled: bool) -> None:
        self._plan()
        if steering := self.steering:
            if not cancelled and steering.preview and self._pointer:
                self._commit(steering, waypoint=False)
            steering.slider = None

    def work(self) -> None:
        """Planning is the frame's chore whenever the pointer has moved."""
        if not self._plan():
            super().work()

    # Drawing

    def draw_under(self, ui: Ui) -> None:
        if self.steering and not self.armed:
            self.steering.draw_under(ui, self.camera)
        if self.selected is None and self.decision.kind not in DECLARING:
            for model in self._yet_to_act:
                ink.single_out(ui, self.camera, model.base, theme.REACH, 2)

    def draw_over(self, ui: Ui) -> None:
        if self.armed:
            self._draw_targets(ui, self.armed)
            return
        previews.draw_openings(ui, self.camera, self.openings)
        if isinstance(self.steering, Driving | SteppingAbout):
            self.steering.draw_over(ui, self.camera)
        elif self.steering:
            previews.draw_path(ui, self.camera, self.steering)

    def _draw_targets(self, ui: Ui, pick: Pick) -> None:
        for disc in (pieces.disc_of(self.view[each]) for each in pick.among):
            ink.single_out(ui, self.camera, disc, theme.GOLD, 3)
        under = self._under
        if under and under.id in pick.candidates:
            refusal = pick.why_not(under.id)
            if pick.subject:
                colour = theme.EVIL if refusal else theme.GOLD
                ink.link(
                    ui, self.camera, self.view[pick.subject].base, pieces.disc_of(under), colour
                )
            key = ("prospect", pick.id, under.id)
            prospect = None if refusal else self.view.recall(key, lambda: pick.prospect(under.id))
            title = f"{pick.label}: {under}" if pick.subject or self.offers[1:] else under.name
            actor = self.view[pick.subject] if pick.subject else None
            previews.show_prospect(ui, self.camera, under, title, prospect, refusal, actor)

    # The rest

    def _enemy(self, model: Model | None) -> Model | None:
        """The model, as the steered one knows it, if it is one to Charge."""
        ours = self.steering.model if self.steering else None
        return ours.field[model.id] if ours and model and model.is_enemy_of(ours) else None

    def _plan(self) -> bool:
        """Bring the preview up to date with the pointer. Returns whether that took any work."""
        steering, at = self.steering, self._pointer
        if steering is None or self.armed:
            return False
        if at is None or (self._under and not self._enemy(self._under) and not steering.slider):
            steering.preview = self._planned_for = None
            return False
        if self._planned_for and dist(at, self._planned_for) < STILL:
            return False
        self._planned_for = at
        steering.aim(at, self._enemy(self._under))
        self.chores = [*self.chores[:1], steering.weigh()]
        return True

    def _commit(self, steering: Steering, waypoint: bool) -> None:
        preview = steering.preview
        if preview is None:
            return
        is_again = bool(steering.waypoints) and dist(preview.path[-1], steering.laid[-1]) < 0.3
        if waypoint and steering.takes_waypoints and not is_again:
            self._planned_for = None
            if reason := steering.add_waypoint():
                self.refuse(reason)
        elif preview.refusal:
            self.refuse(preview.refusal)
        elif length(preview.path) > 0 or (preview.plan and preview.plan.charges):
            self.give(steering.route.answer(preview.path))
        else:
            self.refuse(sentence(f"{steering.model} can get no nearer to that spot."))

    def _find_openings(self, model: Model, route: Route | None) -> Iterator[None]:
        own_move = self.decision.kind == "move" and self.view.state.phase is Phase.MOVE
        for enemy in on_its_board(model, model.enemies):
            can = {
                Deed.CHARGE: route and route.charge(route.model.field[enemy.id]),
                Deed.SHOOT: own_move and could_shoot(model, enemy),
                Deed.CAST: own_move and could_cast_at(model, enemy),
            }
            self.openings[enemy] = [deed for deed, able in can.items() if able]
            yield

    def _is_worth_keeping(self, offer: Offer) -> bool:
        """Whether a model should stay selected for the sake of this offer."""
        if isinstance(offer, Route):
            return offer.terms.left >= 0.5
        return offer.id.startswith(ROLLS_FIRST) or (isinstance(offer, Pick) and not offer.refusal)
