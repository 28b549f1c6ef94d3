"""The screen between battles: the Fellowship's state, and the players' choices."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.campaign.fielding import first_company
from game.campaign.state import Chapter, Hero
from game.core.decisions import Decision, Option, Pick
from game.core.words import counted, titled
from game.ui.campaign.chronicle import draw_lines
from game.ui.campaign.heroes import draw_card, draw_portrait, tip_for
from game.ui.campaign.map import draw_progress, stop_of
from game.ui.front.sheet import Column, Sheet
from game.ui.kit import theme
from game.ui.kit.scene import Scene
from game.ui.kit.ui import SCROLLBAR, Ui

if TYPE_CHECKING:
    from game.ui.campaign.flow import Journey

WIDTH, HEIGHT, BANNER, PADDING, SIDE, FOOT = 1520, 840, 112, 28, 500, 84  # units
CARD, TALL_CARD, ACROSS, ASKING = 130, 196, 3, 356
HOW_TO_NAME = "Click a Hero’s card to name him. Each says how many Wounds he caused."
NO_BATTLE_YET = Chapter("", "", None, "", 0)


class Company(Sheet):
    """The Fellowship's state, to look at from the map."""

    title = "The Fellowship"
    size = (1040, 790)

    def __init__(self, journey: Journey) -> None:
        super().__init__()
        self._journey = journey

    def draw_body(self, ui: Ui, body: Rect, head: Rect) -> None:
        draw_company(ui, ui.inset(body, 0, 6), self._journey)


class CampScene(Scene):
    ROUTINE = ("injury", "might", "bravest", "worst", "agree", "reroll", "share")
    FOR_THE_TABLE = ("fork", "replay")  # never left to the computer
    FATEFUL = ("might", "replay")  # the safe answer goes last, under a second click on the die

    def __init__(self, journey: Journey) -> None:
        self._journey, self._campaign = journey, journey.campaign

    def draw(self, ui: Ui) -> None:
        draw_progress(ui, self._campaign)
        ui.veil(0.55)
        ui.hotspot(ui.surface.get_rect(), "")  # the map is only a backdrop
        frame = ui.rect(0, 0, WIDTH, HEIGHT).move_to(center=ui.surface.get_rect().center)
        ui.panel(frame, edge=theme.GOLD, shadow=0.9)
        banner = ui.inset(frame, 7).move_to(height=ui.px(BANNER))
        self._draw_banner(ui, banner)
        body = ui.inset(frame, PADDING, 0)
        body.top = banner.bottom + ui.px(8)
        body.height = frame.bottom - ui.px(FOOT) - body.top
        side = body.move_to(width=ui.px(SIDE), right=body.right)
        ranks = body.move_to(width=body.width - ui.px(SIDE + 16))
        column = Column(ui, ranks.move_to(width=ranks.width - ui.px(SCROLLBAR)))
        ui.heading("The Fellowship", column.take(38))
        ranks = Rect(ranks.x, column.y, ranks.width, ranks.bottom - column.y)
        draw_company(ui, ranks, self._journey, self._question)
        self._draw_side(ui, side.move_to(height=frame.bottom - ui.px(20) - side.y))
        self._draw_buttons(ui, Rect(ranks.x, body.bottom + ui.px(12), column.width, ui.px(52)))

    @property
    def _question(self) -> Decision | None:
        return None if self._campaign.awaits_battle else self._campaign.decision

    def _draw_banner(self, ui: Ui, banner: Rect) -> None:
        chapter = self._campaign.camp.chapter
        colours = theme.SIDES[chapter.winner or "neutral"]
        ui.plate(banner, colours.card, colours.card_edge, radius=5)
        for x in banner.x + ui.px(90), banner.right - ui.px(90):
            ui.icon("campfire", (x, banner.centery), 76)
        column = Column(ui, ui.inset(banner, 160, 10))
        ui.text(f"After {chapter.title}", column.take(56), "title", anchor="center", shrink=True)
        who = f"{self._journey.name_of(chapter.winner)} wins" if chapter.winner else "It is a draw"
        words = f"{chapter.reason}. {who} {chapter.when}."
        ui.text(words, column.take(32), "story", size=24, anchor="center", shrink=True)

    def _draw_side(self, ui: Ui, side: Rect) -> None:
        asking = side.move_to(height=ui.px(ASKING), bottom=side.bottom)
        ui.heading("Round the fire", side.move_to(height=ui.px(38)))
        log = Rect(side.x, side.y + ui.px(38), side.width, asking.y - side.y - ui.px(48))
        told = [event for event in self._campaign.events if event.turn == self._campaign.state.turn]
        with ui.clipped(Rect()):
            draw_lines(measure := Column(ui, log.inflate(-ui.px(SCROLLBAR), 0)), told)
        with ui.scrolling(log, "Round the fire", measure.y - log.y, follow=True) as page:
            draw_lines(Column(ui, page), told)
        if not told:
            ui.text("Nothing has been settled yet.", log.move_to(height=ui.px(30)), "hint")
        if decision := self._question:
            self._draw_question(ui, asking, decision)
        else:
            self._draw_onward(ui, asking)

    def _draw_question(self, ui: Ui, rect: Rect, decision: Decision) -> None:
        colours, inside = theme.SIDES[decision.seat], ui.inset(rect, 20, 14)
        ui.plate(rect, colours.card, colours.card_edge)
        column = Column(ui, inside)
        is_shared = decision.kind in self.FOR_THE_TABLE
        who = "The road ahead" if is_shared else self._journey.name_of(decision.seat)
        asked, prompt = column.take(26), column.take(42)
        if hero := self._campaign.state.heroes.get(decision.subject or ""):
            draw_portrait(ui, hero, (inside.x + ui.px(30), inside.y + ui.px(32)), 62)
            for line in asked, prompt:
                line.x, line.width = line.x + ui.px(74), line.width - ui.px(74)
        ui.text(who.upper(), asked, "heading", colour=colours.text, size=18, shrink=True)
        ui.text(decision.prompt, prompt, "prompt", size=28, shrink=True)
        column.take(6)
        column.paragraph(decision.detail, size=20)
        answers = {o.label: o.answer() for o in decision.offers if isinstance(o, Option)}
        if any(isinstance(offer, Pick) for offer in decision.offers):
            column.paragraph(HOW_TO_NAME, "hint", 20)
        if named := decision.suggestion.value:
            answers[f"Name {self._campaign.state.heroes[named]}"] = decision.suggestion
        if decision.kind in self.FATEFUL:
            answers = dict(sorted(answers.items(), key=lambda pair: pair[1] == decision.suggestion))
        across = 2 if len(answers) > 3 else 1
        top = inside.bottom - ui.px(54 * -(-len(answers) // across) - 4)
        for place, (label, answer) in enumerate(answers.items()):
            row = Rect(inside.x, top + ui.px(54 * (place // across)), inside.width, ui.px(48))
            is_advised = answer == decision.suggestion
            ui.button(
                ui.columns(row, across, 8)[place % across],
                label,
                partial(self._journey.answer, answer),
                kind="gold" if is_advised else "plain",
                key="Space" if is_advised else "",
            )

    def _draw_onward(self, ui: Ui, rect: Rect) -> None:
        campaign, inside = self._campaign, ui.inset(rect, 20, 14)
        ui.plate(rect, theme.RAISED, theme.LINE)
        column = Column(ui, inside)
        if result := campaign.result:
            ui.text("The journey is over", column.take(48), "side", colour=theme.GOLD)
            column.paragraph(f"{result.reason}.", "story", 24)
        else:
            stop = stop_of(campaign.state.route[0])
            ui.text(f"Next, scenario {stop.number}", column.take(26), "small")
            ui.text(stop.title, column.take(44), "side", colour=theme.GOLD, shrink=True)
            self._draw_bonus(column)
        foot = inside.move_to(height=ui.px(56), bottom=inside.bottom - ui.px(2))
        label = "Read the chronicle" if result else "Break camp"
        ui.button(foot, label, self._journey.show_road, kind="gold", key="Enter")

    def _draw_bonus(self, column: Column) -> None:
        bonus, side = self._campaign.bonus, self._campaign.state.favoured
        if bonus and side:
            column.heading(f"{titled(side)}’s bonus", theme.SIDES[side].text)
            column.ui.text(bonus.title, column.take(34), "name", shrink=True)
            column.paragraph(bonus.text)
        else:
            column.take(12)
            column.paragraph("Neither side has a bonus in it.", "hint")

    def _draw_buttons(self, ui: Ui, strip: Rect) -> None:
        journey, question = self._journey, self._question
        menu, chronicle, undo, hurry = ui.columns(strip, 4, 12)
        ui.button(menu, "Main menu", journey.leave, icon="exit-door")
        ui.button(chronicle, "Chronicle", journey.show_chronicle, icon="feather")
        why_not = journey.match.why_no_undo or None
        ui.button(undo, "Undo", journey.match.undo, icon="anticlockwise-rotation", disabled=why_not)
        is_routine = question and question.kind in self.ROUTINE
        ui.button(
            hurry,
            "Settle it all",
            journey.take_suggestions,
            icon="fast-forward-button",
            tip="Roll the dice, and take the suggestion for every injury and recovery.",
            disabled=None if is_routine else "No injury or recovery is waiting.",
        )


def draw_company(ui: Ui, rect: Rect, journey: Journey, asked: Decision | None = None) -> None:
    """Those from the last battle come first. Any whom the question can name may be clicked."""
    state = journey.campaign.state
    here = state.chapters[-1].dealt if state.chapters else {}
    heroes = list(state.heroes.values()) or first_company()
    heroes.sort(key=lambda hero: 0 if hero.id in here else 1 if hero.goes_on else 2)
    rows = -(-len(heroes) // ACROSS)
    pitch = TALL_CARD if rows * ui.px(TALL_CARD) <= rect.height else CARD
    spare = rect.move_to(height=rect.height - rows * ui.px(pitch), bottom=rect.bottom)
    if spare.height >= ui.px(CARD):
        ui.icon("campfire", spare.center, 0.55 * spare.height / ui.scale, theme.RAISED)
    for index, row in ui.rows(rect, "Heroes", rows, pitch):
        cells = ui.columns(ui.inset(row, 3, 4), ACROSS, 10)
        _draw_row(ui, cells, heroes[index * ACROSS :], journey, asked)


def _draw_row(
    ui: Ui, cells: Sequence[Rect], heroes: Sequence[Hero], journey: Journey, asked: Decision | None
) -> None:
    chapter = (NO_BATTLE_YET, *journey.campaign.state.chapters)[-1]
    pick = next((each for each in asked.offers if isinstance(each, Pick)), None) if asked else None
    for cell, hero in zip(cells, heroes, strict=False):
        is_here, is_lit = hero.id in chapter.dealt, bool(asked and asked.subject == hero.id)
        deeds = f"He caused {counted(chapter.dealt[hero.id], 'Wound')}." if is_here else ""
        honour = {chapter.bravest: "Bravest", chapter.worst: "Worst"}.get(hero.id, "")
        if pick and hero.id in pick.among:
            name = partial(journey.answer, pick.answer(hero.id))
            is_lit = ui.hotspot(cell, str(hero), name, tip=tip_for(hero, deeds))
            honour = f"Caused {chapter.dealt[hero.id]}"
        else:
            ui.explain(cell, tip_for(hero, deeds))
        draw_card(ui, cell, hero, honour, is_lit, is_here or not chapter.dealt)
