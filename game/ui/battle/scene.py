"""The battle scene: shows what has happened, then asks whoever is to decide."""

from collections.abc import Callable
from functools import partial

from game.battle.field import Field
from game.battle.game import BattleGame
from game.battle.model import Model
from game.battle.state import Phase
from game.core.decisions import Decision
from game.core.errors import Illegal
from game.core.events import Event
from game.core.match import Match
from game.table.units import Point
from game.ui.battle.asking import Asking, points_of
from game.ui.battle.camera import OVERVIEW, PANORAMA, Camera
from game.ui.battle.crosshair import Crosshair
from game.ui.battle.hands.commanding import CommandingHand
from game.ui.battle.hands.grouping import GroupingHand
from game.ui.battle.layout import Layout
from game.ui.battle.pacing import RELAYING
from game.ui.battle.panels.chronicle import Chronicle
from game.ui.battle.panels.contest import Contest
from game.ui.battle.panels.dice import DicePanel
from game.ui.battle.panels.duel import DuelPanel
from game.ui.battle.panels.inset import Inset
from game.ui.battle.panels.minimap import Minimap
from game.ui.battle.panels.prompt_bar import Button, Prompt
from game.ui.battle.panels.summary import Summary, bouts_in
from game.ui.battle.panels.tips import Tips
from game.ui.battle.playback import Playback
from game.ui.battle.pointing import Pointing
from game.ui.battle.prompting import buttons_for, key_hint, prompt_for
from game.ui.battle.rehearsal import Rehearsal
from game.ui.battle.screen import draw_screen
from game.ui.battle.seating import Seating
from game.ui.battle.symbols import sound_for
from game.ui.battle.table import TableView
from game.ui.kit import gestures as g
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.walking import ARROWS
from game.ui.paint import BoardPicture

A_HOST = 40  # models
DISTANT_FOES = 16  # units to the inch: as far out as it goes to have both sides in view
LOADING, LOADING_WHEN_STILL = 0.06, 0.006  # the share of a frame, and the most seconds of one
AFTER_A_SKIP = 0.4  # seconds in which the key that skips does not accept


class BattleScene(Scene):
    own_keys = tuple(ARROWS)

    def __init__(
        self,
        match: Match[BattleGame],
        *,
        on_result: Callable[[], None],
        on_menu: Callable[[], None],
        on_help: Callable[[], None],
        attract: bool = False,
        ppi: int | None = None,
    ) -> None:
        """`attract` is for onlookers: no controls or tips. `ppi` fixes the painting's detail."""
        self.match, self.attract = match, attract
        self.on_result, self.on_menu, self.on_help = on_result, on_menu, on_help
        self.scenario = match.game.scenario
        self.picture = BoardPicture(self.scenario.terrain, self.scenario.look, ppi=ppi)
        self.asking: Asking | None = None
        self.summary: Summary | None = None  # of the Fights that were last resolved at one go
        self._heroes = sum(each.profile.is_hero for each in self.scenario.cast.values())
        self._framed: Decision | None = None
        self._framed_in = 0  # the turn
        self._last_asked: tuple[str, str, str | None] = ("", "", None)  # seat, kind, selection
        self._swapped_in: int | None = None  # the turn in which an onlooker chose the board
        self._has_ended = False
        self._hurried_at = -AFTER_A_SKIP

    def enter(self) -> None:
        self.seating = Seating(self.match, apart=self.app.thinks_apart)
        self.seating.set_asking(self.app.settings)
        self.playback = Playback(self.match.game, self._see)
        boards = self.scenario.terrain.areas
        self.camera = Camera(boards, Layout.of(self.app.ui, self._heroes, False, len(boards)))
        self.table = TableView(self.picture, self.playback, self.camera)
        self.pointing = Pointing(self.camera, lambda: self.field)
        self.crosshair = Crosshair(self.app, self.pointing, self.handle)
        self.minimap = Minimap(self.picture, self.camera)
        self.inset = Inset(self.picture, self.camera)
        self.tips = Tips(self.app, self.scenario)
        self._catch_up()
        self.frame_everyone()
        self.camera.arrive()
        if not (self.attract or self.match.answers) and self.field.state.turn <= 1:
            self.camera.begin_from_afar()
        self._rehearsal = Rehearsal(self.field, self.app.surface, self.camera.layout)
        self.app.collector.hide_what_is_loaded()

    def resume(self) -> None:
        self.seating.set_asking(self.app.settings)
        if self.asking and self.asking.decision is not self.match.decision:
            self._answered()

    def leave(self) -> None:
        self.app.collector.show_everything()
        self.picture.close()
        self.seating.computers.close()

    @property
    def field(self) -> Field:
        """The battle as far as it has been shown."""
        return self.playback.field

    @property
    def busy(self) -> bool:
        if self.asking:
            return bool(self.camera.goal or self.asking.hand.chores or self.has_just_hurried)
        return not self._has_ended or self.camera.goal is not None

    # Time

    @property
    def is_at_rest(self) -> bool:
        """Whether everything has been shown, and no computer is about to add to it."""
        return self.playback.is_idle and (self.seating.asks_a_person or bool(self.match.result))

    def update(self, dt: float) -> None:
        if not self.animate(dt):
            self.think()

    def animate(self, dt: float) -> bool:
        """Let time pass on the screen. Returns whether the camera or an event took up the frame."""
        self.crosshair.update(dt)
        self._load(dt)
        dt *= self.app.settings.animation_speed
        self.dice.update(dt)
        self.duel.update(dt)
        if not (self.asking or self.attract) and (self.camera.goal or self.playback.beat):
            self._hurried_at = self.app.time  # a Space that comes just too late was meant as a skip
        if self.camera.goal:
            self.camera.update(dt, self.app.ui.is_still)
            self.pointing.refresh()
            return True
        if self._has_time_to_spare:
            self._rehearsal.carry_on()
        if self.playback.is_idle:
            return False
        self.playback.update(dt, self.app.ui.is_still)
        return True

    def _load(self, dt: float) -> None:
        """A finer painting gets a share of the time, so slow frames do not hold it up."""
        is_between_answers = self.playback.is_idle and not self.asking
        if not self.camera.goal and (self._has_time_to_spare or is_between_answers):
            is_still = self.is_at_rest and self.app.ui.resting
            self.picture.poll(
                LOADING_WHEN_STILL if is_still else min(LOADING * dt, LOADING_WHEN_STILL)
            )

    def think(self) -> None:
        """A step of the rules' own work: a plan for whoever is being asked, or the next answer."""
        if self.asking:
            self.asking.hand.work()
        else:
            self._move_on()

    @property
    def _has_time_to_spare(self) -> bool:
        if beat := self.playback.beat:
            return 0.3 < beat.progress < 0.8
        is_waiting = not self.asking.hand.chores if self.asking else self._has_ended
        return is_waiting and not self.camera.is_stirring

    def hurry(self) -> None:
        """Skip, at a person's asking."""
        self._hurried_at = self.app.time
        self.skip()

    @property
    def has_just_hurried(self) -> bool:
        return self.app.time - self._hurried_at < AFTER_A_SKIP

    def skip(self) -> None:
        """Finish every animation at once."""
        self._finish_showing()
        while self.asking is None and self.seating.asks_a_person:
            self._move_on()
            self._finish_showing()
        while self.asking and self.asking.hand.chores:
            self.asking.hand.work()

    def _finish_showing(self) -> None:
        self.playback.skip()
        self.dice.finish()
        self.duel.finish()
        self.camera.arrive()

    def _move_on(self) -> None:
        """Everything has been shown: end, or let a computer or an order answer, or ask a person."""
        decision = self.match.decision
        if decision is None:
            if not self._has_ended:
                self._has_ended, self.duel.begun = True, None  # the chronicle takes its place
                self.on_result()
        elif not self.seating.asks_a_person:
            self.seating.computers.carry_on()
        elif self.seating.carry_on():
            pass
        elif decision is not self._framed:  # the camera settles first, so it never moves mid-aim
            self._framed = decision
            self._frame(decision)
        else:
            self._ask(decision)

    def _frame(self, decision: Decision) -> None:
        """Between one model's move and the next, the view is left alone while anyone is in it."""
        camera, turn = self.camera, self.field.state.turn
        points = camera.visit(points_of(decision, self.field))
        is_new = (decision.seat, decision.kind, turn) != (*self._last_asked[:2], self._framed_in)
        self._framed_in, self._swapped_in = turn, None
        is_new |= decision.routine and camera.is_under_the_row(points)
        if points and self.duel.begun and decision.subject and decision.kind != "guide":
            camera.close_in(points)
        elif (
            is_new or decision.subject or self.seating.in_hand or not any(map(camera.sees, points))
        ):
            is_wide = len(points) > A_HOST or decision.kind in ("shoot", "move")
            camera.show_all(points, PANORAMA if is_wide else OVERVIEW)

    def _ask(self, decision: Decision) -> None:
        keep = self._last_asked[2] if decision.kind in ("move", self._last_asked[1]) else None
        self.asking = Asking(self.app, self.seating, decision, self.camera, keep, self._answered)
        self.asking.hand.turn_to_the_board()
        self.pointing.take(self.asking.hand)
        self.crosshair.put_away()
        if decision.kind in ("move", "declare", "declare-idle"):
            self.duel.begun = None
        if not self.attract:
            self.tips.turn_to(decision.topic)

    def _answered(self) -> None:
        if asking := self.asking:
            selected = None if asking.is_declaring else asking.hand.selected
            self._last_asked = asking.decision.seat, asking.decision.kind, selected
            self.summary = self.summary if asking.is_declaring else None
        self.asking = None
        self.pointing.take(None)
        self.crosshair.put_away()

    def _see(self, event: Event, skipping: bool) -> None:
        self.duel.see(event, self.field, len(self.chronicle.lines))
        self.dice.see(event, self.field, self.playback.handful)
        self.chronicle.see(event)
        self.contest.see(event)
        self._sum_up(event)
        self._lay_out(self.app.ui)
        if event.kind == "phase":
            self.tips.end_the_phase()
        if not self.attract:
            self.tips.mention(event.get("topic"))
        if not skipping:
            if sound := sound_for(event, self.scenario):
                self.app.play(sound)
            self._follow(event)
            if not self.seating.asks_a_person and event.kind == "moved":
                self.pointing.carded = event["model"]

    def _follow(self, event: Event) -> None:
        """To another board too, unless somebody has chosen which to watch in this turn."""
        camera, points = self.camera, self._scene_of(event)
        is_staying = self._swapped_in == event.turn
        if is_staying and all(map(camera.hides, points)):
            return
        (camera.close_in if event.kind == "fight-begun" else camera.show)(points)
        if camera.others and event.text and event.get("model") and not is_staying:
            camera.visit([each.at for each in self.field.standing([event["model"]])])

    def _sum_up(self, event: Event) -> None:
        """Fights that were resolved at one go end in a summary."""
        ends_them = event.kind == "result" or (event.kind == "phase" and event.phase == Phase.END)
        if ends_them and event.turn == self.seating.resolved_turn:
            bouts = bouts_in(self.match.game.events, event.turn)
            self.summary = Summary(bouts, self.app.push) if bouts else None
        elif event.kind == "fight-begun":
            self.summary = None

    def close_the_summary(self) -> None:
        self.summary = None

    def _scene_of(self, event: Event) -> list[Point]:
        """Where an event takes place."""
        if event.kind == "moved":
            return [(x, y) for x, y in (event["path"][-1], event["path"][0])]
        if event.kind == "piece-laid":
            before = self.match.game.events[self.playback.shown - 2]
            is_first = before.kind not in RELAYING
            return [self.field.terrain[event["piece"]["id"]].centre] if is_first else []
        if event.kind == "fight-begun":
            named = [each for side in event["sides"] for each in side]
        elif event.kind in ("shot", "cast", "placed", "dice"):
            named = [event["model"], event.get("target"), *event.get("targets", ())]
        else:
            return []
        models = (self.field[each] for each in named if each)
        return [model.at for model in models if model.is_present]

    def _catch_up(self) -> None:
        """Show the game as it stands, without replaying how it got there."""
        events = self.match.game.events
        opened = max((n for n, event in enumerate(events) if event.kind == "phase"), default=0)
        self.playback.catch_up()
        self.chronicle = Chronicle(events[:opened], self.app.push)
        self.dice, self.duel, self.contest = DicePanel(), DuelPanel(), Contest()
        for event in events[opened:]:
            self.duel.see(event, self.field, len(self.chronicle.lines))
            self.dice.see(event, self.field)
            self.chronicle.see(event)
            self.contest.see(event)
        self.dice.finish()
        self.duel.finish()
        self._lay_out(self.app.ui)

    # What a person can do at any time

    def undo(self) -> None:
        try:
            self.match.undo()
        except Illegal as refusal:
            self.app.refuse(str(refusal))
        else:
            self.seating.countermand()
            self._answered()
            self._catch_up()

    def find(self, model: Model) -> None:
        """Go to a model, and select it if it can act."""
        self.pointing.carded = model.id
        if model.is_present:
            self._go_to_the_board_of(model)
            self.camera.look_at(model.at)
        hand = self.asking and self.asking.hand
        if isinstance(hand, CommandingHand) and model.id in hand.able:
            hand.select(model.id)

    def select_next(self, by: int = 1) -> None:
        hand = self.asking and self.asking.hand
        if self.app.by_keys and isinstance(hand, GroupingHand) and hand.is_gathering:
            self.crosshair.jump(by, [self.field[each] for each in hand.ready])
        elif hand:
            hand.select_next(by)
            self.pointing.carded = hand.selected or self.pointing.carded
            if at := hand.held_at:
                self.camera.show([at], margin=4)
            self.crosshair.take_up()

    def swap_boards(self) -> None:
        camera = self.camera
        camera.swap()
        self._swapped_in = None if self.asking else self.field.state.turn
        if self.asking:
            self.asking.hand.turn_to_the_board()
            here = [model.at for model in self.asking.concerned if not camera.hides(model.at)]
            if not camera.zoomed_by_hand and sum(map(camera.sees, here)) < len(here) / 2:
                camera.show_all(here, PANORAMA)  # it was left on somebody else's doings
                camera.arrive()
        self.pointing.forget_the_pointer()
        self.crosshair.put_away()

    def _go_to_the_board_of(self, model: Model) -> None:
        while self.camera.hides(model.at):
            self.swap_boards()

    def fit(self) -> None:
        """The whole board; pressed again, back to the models."""
        self.camera.fit()
        if not self.camera.zoomed_by_hand:
            self.frame_everyone(staying=True)

    def frame_everyone(self, staying: bool = False) -> None:
        """Of one board: that of the decision, unless it is `staying` on the one in view."""
        decision, hides = self.match.decision, self.camera.hides
        points = points_of(decision, self.field) if decision else []
        points = [p for p in points if not hides(p)] if staying else [*self.camera.visit(points)]
        if decision and points and decision.kind == "arrive":  # newcomers need room to be dragged
            return self.camera.frame(points, margin=7, far=OVERVIEW)
        everyone = points + [model.at for model in self.field.models]
        if self.field.state.turn == 0:  # setting up needs the lie of the land
            ruins = [self.field.terrain[s.touching] for s in self.scenario.deployment if s.touching]
            everyone += [point for piece in ruins for point in piece.outline]
        everyone = [point for point in everyone if not hides(point)]
        far = OVERVIEW if self.field.state.turn == 0 else DISTANT_FOES
        self.camera.frame(everyone or [self.camera.bounds[:2]], margin=1.4, far=far)

    def escape(self) -> None:
        if self.seating.is_resolving:
            self.seating.countermand()
        elif self.asking and self.asking.hint:
            self.asking.toggle_hint()
        elif self.summary:
            self.close_the_summary()
        elif not (self.crosshair.let_go() or self.pointing.clear()):
            self.on_menu()

    def handle(self, gesture: g.Gesture) -> None:
        if self.attract or self.crosshair.handle(gesture):
            return
        is_waiting = self.asking is None and not self._has_ended and not self.pointing.ruler
        if is_waiting and isinstance(gesture, g.Click) and gesture.button == g.LEFT:
            self.skip()
        else:
            self.pointing.handle(gesture)
            if isinstance(gesture, g.Click) and self.pointing.model_under():
                self.close_the_summary()  # it lies over that model's card

    @property
    def key_hint(self) -> str:
        return "" if self.attract else key_hint(self)

    def prompt_bar(self) -> tuple[Prompt, list[Button]]:
        return prompt_for(self), buttons_for(self)

    # Drawing

    def draw(self, ui: Ui) -> None:
        self._lay_out(ui)
        draw_screen(ui, self)
        if not self.attract:
            ui.hotkey("Tab", self.select_next)
            ui.hotkey("Shift+Tab", partial(self.select_next, -1))
            self.crosshair.draw(ui)

    def _lay_out(self, ui: Ui) -> None:
        boards = len(self.scenario.terrain.areas)
        self.camera.layout = Layout.of(ui, self._heroes, self.duel.begun is not None, boards)
