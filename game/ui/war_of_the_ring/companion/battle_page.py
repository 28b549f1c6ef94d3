"""The battle resolver: the armies on the left, the table and the die on the right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.core.words import signed
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.backdrop import titled_panel
from game.ui.kit.ui import WELL, Ui
from game.ui.war_of_the_ring.companion import grid, wording
from game.ui.war_of_the_ring.companion.controls import KEYS, ROW, Controls
from game.ui.war_of_the_ring.companion.engagement import Engagement, rampage_in_words
from game.ui.war_of_the_ring.companion.keeper import Keeper
from game.ui.war_of_the_ring.companion.page import GAP, Page, split
from game.war_of_the_ring import resolver
from game.war_of_the_ring.board import Board
from game.war_of_the_ring.odds import FACES

FORM, ROLL = 560, 300  # units: the width of one panel and the height of another
MOST_STRENGTH = 999
DIE = "Battle die"


class BattlePage(Page):
    footnote = f"{KEYS} · Enter: roll the battle’s die"

    def __init__(self, board: Board, keeper: Keeper, controls: Controls) -> None:
        self._keeper, self._controls = keeper, controls
        self._now = Engagement(board)

    def draw(self, ui: Ui, room: Rect) -> None:
        self._controls.begin(ui)
        left, right = split(ui, room, FORM)
        ui.panel(left)
        form = Column(ui, ui.inset(left, 18, 8))
        self._draw_armies(form)
        self._draw_modifiers(form)
        self._draw_sariegos(form)
        above = right.move_to(height=right.height - ui.px(ROLL + GAP))
        self._draw_table(ui, titled_panel(ui, above, self._keeper.whose))
        below = right.move_to(height=ui.px(ROLL), bottom=right.bottom)
        ui.panel(below)
        self._draw_roll(Column(ui, ui.inset(below, 18, 12)))

    def _bound(self, field: str) -> tuple[Any, Callable[[Any], None]]:
        """A control's value, and the way to change it."""
        return getattr(self._now, field), partial(self._set, field)

    def _set(self, field: str, value: Any) -> None:
        """Any change calls for a new die, and one to the Mûmakil for new dice of theirs."""
        changes: dict[str, Any] = {"die": 0}
        if field in ("has_mumakil", "mumakil_die"):
            changes |= {"mumakil_die": 0, "rampage_die": 0, "charge": None}
        self._now = replace(self._now, **changes | {field: value})

    def _start_afresh(self) -> None:
        self._now = Engagement(self._now.board, uses_our_modifiers=self._now.uses_our_modifiers)

    def _draw_armies(self, form: Column) -> None:
        controls, row = self._controls, partial(form.take, ROW)
        form.ui.heading("The armies", form.take(32))
        sides = {"Dark Power": True, "Fellowship": False}
        controls.choice(row(), "Attacker", sides, *self._bound("is_dark_attacking"))
        controls.number(row(), "Attacking strength", *self._bound("attack"), 1, MOST_STRENGTH)
        controls.number(row(), "Defending strength", *self._bound("defence"), 1, MOST_STRENGTH)

    def _draw_modifiers(self, form: Column) -> None:
        controls, row = self._controls, partial(form.take, ROW)
        ours, is_ours = self._now.board.ours.battle, self._now.uses_our_modifiers
        whose = "ours, not SPI’s" if is_ours else "from your rulebook"
        form.ui.heading(f"Modifiers: {whose}", form.take(32))
        options = {"Ours": True, "My own": False}
        controls.choice(row(), "Modifiers", options, *self._bound("uses_our_modifiers"))
        if is_ours:
            fortress = f"Fortress: defence ×{ours.fortress}"
            controls.toggle(row(), fortress, *self._bound("is_fortified"))
            rough = f"Rough country: {signed(-ours.rough_shift)}"
            controls.toggle(row(), rough, *self._bound("is_rough"))
            limit = f"The difference in Morale is added to the die, up to {ours.most_leadership}."
            for label, field in (
                ("Attacking leader’s Morale", "attackers_morale"),
                ("Defending leader’s Morale", "defenders_morale"),
            ):
                form.ui.explain(rect := row(), f"{limit} One in brackets does not count.")
                controls.number(rect, label, *self._bound(field), 0, 9)
        else:
            words = (
                "Work out terrain and leaders by SPI’s rules, and enter them below. Retreats are "
                "left to you. Only our rounding remains: halves go up, and any loss is at least 1."
            )
            form.ui.paragraph(words, form.ui.inset(form.take(3 * ROW), 0, 14), "hint")
            controls.number(row(), "Defence multiplier", *self._bound("multiplier"), 1, 9)
        controls.number(row(), "Other modifier", *self._bound("modifier"), -9, 9)

    def _draw_sariegos(self, form: Column) -> None:
        controls, row, now = self._controls, partial(form.take, ROW), self._now
        form.ui.heading("Sariego’s rules", form.take(32))
        reading = "His rule is against the Fellowship. We read it as a bonus when the Dark attacks."
        form.ui.explain(rect := row(), reading)
        controls.number(rect, "Nazgûl using fear", *self._bound("nazgul"), 0, 9)
        fearless = f"{wording.fearless(now.board)} is there"
        controls.toggle(row(), fearless, *self._bound("is_fearless"))
        controls.toggle(row(), "Mûmakil take part", *self._bound("has_mumakil"))
        if now.has_mumakil:
            controls.die(row(), "Mûmakil die", *self._bound("mumakil_die"), "evil")
        if now.mood == "rampage":
            controls.die(row(), "Rampage die", *self._bound("rampage_die"), "evil")
        elif now.mood == "charge":
            shift = now.board.sariego.mumakil.shift
            shifts = {signed(-shift): -shift, signed(shift): shift}
            choose = partial(self._set, "charge")
            controls.choice(row(), "The Dark Power’s shift", shifts, now.mumakil_shift, choose)
        elif now.mood:
            form.ui.text("They hold steady, and change nothing.", row(), "hint")

    def _outcomes(self) -> dict[int, resolver.Outcome]:
        now, table = self._now, self._keeper.table
        faces = () if now.hindrance(table) else FACES
        return {face: resolver.resolve(now.rules(table), now.clash, face) for face in faces}

    def _draw_table(self, ui: Ui, room: Rect) -> None:
        now, table = self._now, self._keeper.table
        column = resolver.column(now.rules(table), now.clash)
        spots = {face: (column, table.row(each.total)) for face, each in self._outcomes().items()}
        lit = {(column, grid.HEAD), *spots.values()}
        legend = room.move_to(height=ui.px(22), bottom=room.bottom)
        ui.text("Each cell is the attacker’s loss and the defender’s, in percent.", legend, "small")
        for spot, rect in grid.cells(ui, room.move_to(height=legend.y - room.y), table):
            grid.draw_cell(
                ui,
                rect,
                grid.entry_at(table, spot),
                is_head=spot[1] == grid.HEAD,
                is_lit=spot in lit,
                is_chosen=spot == spots.get(now.die),
            )

    def _draw_roll(self, column: Column) -> None:
        ui, now, table = column.ui, self._now, self._keeper.table
        outcomes, hindrance = self._outcomes(), now.hindrance(table)
        head = column.take(46)
        roll = head.move_to(width=ui.px(170), right=head.right)
        afresh = head.move_to(width=ui.px(190), right=roll.x - ui.px(10))
        ui.text(now.odds_in_words(table), head.move_to(width=afresh.x - head.x), "prompt")
        ui.button(afresh, "New battle", self._start_afresh, key="N")
        throw = partial(self._controls.roll, DIE, partial(self._set, "die"))
        ui.button(roll, "Roll", throw, kind="gold", key="Enter", disabled=hindrance or None)
        ui.text(now.terms_in_words(table), column.take(34), "hint", shrink=True)
        strip = column.take(118)
        if outcomes:
            self._controls.die_stop(ui.inset(strip, 0, -3), DIE, *self._bound("die"))
        for face, card in zip(FACES, ui.columns(strip, len(FACES), 8), strict=True):
            self._draw_face(ui, card, face, outcomes.get(face), hindrance)
        column.take(8)
        if outcome := outcomes.get(now.die):
            verdict, colour = now.result_in_words(outcome), theme.GOLD
        elif hindrance:
            verdict, colour = hindrance, theme.EVIL
        else:
            verdict, colour = "Roll, or choose the die that was rolled at the table.", theme.TEXT
        ui.text(verdict, column.take(36), "button", colour=colour, size=25, shrink=True)
        notes = [rampage_in_words(now.trampled)] * bool(now.trampled)
        notes += ["These Nazgûl cannot search next turn."] * bool(now.fear)
        ui.text(" ".join(notes), column.take(30), shrink=True)

    def _draw_face(
        self, ui: Ui, card: Rect, face: int, outcome: resolver.Outcome | None, hindrance: str
    ) -> None:
        now, choose = self._now, partial(self._set, "die", face)
        hovered = ui.hotspot(card, f"{DIE}: {face}", choose, disabled=hindrance or None)
        rolled = now.die if outcome else 0
        if face == rolled:
            ui.plate(card, grid.LIT, theme.GOLD, radius=6)
        else:
            ui.plate(card, theme.RAISED if hovered and outcome else WELL, theme.RAISED, radius=6)
        lines = Column(ui, ui.inset(card, 9, 7))
        top = lines.take(42)
        side = "evil" if now.is_dark_attacking else "good"
        self._controls.face(top.move_to(width=top.height), DIE, face, rolled, side)
        if outcome:
            ui.text(f"Total {outcome.total}", top, "small", anchor="midright")
            for who, loss in zip(("Attacker", "Defender"), outcome.losses, strict=True):
                ui.text(who, line := lines.take(21), "small")
                ui.text(signed(-loss) if loss else "0", line, "strong", anchor="midright")
            ui.text(now.defenders_fate(outcome), lines.take(20), "tiny", colour=theme.GOLD)
