"""The list of lessons, and which of them are done."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.ui.front.sheet import Column, Sheet
from game.ui.kit import theme
from game.ui.kit.ui import WELL_EDGE, Ui
from game.ui.learn.lesson import Lesson, lessons
from game.ui.learn.topics import SEATING

if TYPE_CHECKING:
    from game.ui.learn.course import Course

PLAYERS = {"One player": 1, "Two players": 2}


class Syllabus(Sheet):
    title = "Learn to play"
    size = (1060, 720)

    def __init__(self, course: Course) -> None:
        super().__init__()
        self._course = course

    def draw_body(self, ui: Ui, body: Rect, head: Rect) -> None:
        course, row = self._course, body.move_to(top=body.y + ui.px(10), height=ui.px(46))
        switch = row.move_to(width=ui.px(340))
        ui.choice(switch, PLAYERS, course.players, partial(setattr, course, "players"))
        ui.text(SEATING[course.players], row.clip(row.move(ui.px(360), 0)), "hint", shrink=True)
        self.page(ui, body.clip(body.move(0, ui.px(68))), "Lessons", self._write)

    def _write(self, page: Column) -> None:
        for number, lesson in enumerate(lessons().values()):
            if number < 2:
                page.heading("Then, in any order" if number else "Start here")
            self._draw_row(page.ui, page.ui.inset(page.take(88), 0, 4), lesson)

    def _draw_row(self, ui: Ui, row: Rect, lesson: Lesson) -> None:
        script, is_next = lesson.script, lesson is self._course.next_lesson
        is_done = lesson.id in self.app.settings.lessons_done
        ui.plate(row, theme.RAISED, theme.GOLD if is_next else WELL_EDGE)
        ui.token(lesson.board.heading.emblem, "good", (row.x + ui.px(44), row.centery), 56)
        words = Rect(row.x + ui.px(88), row.y + ui.px(8), row.width - ui.px(400), ui.px(34))
        ui.text(script.title, words, "name")
        ui.text(script.summary, words.move(0, ui.px(31)), "hint", shrink=True)
        button = ui.rect(0, 0, 170, 48).move_to(midright=(row.right - ui.px(16), row.centery))
        beside = button.x - ui.px(20), row.centery
        if is_done:
            done = ui.text("Done", beside, "strong", colour=theme.FATE, anchor="midright")
            ui.icon("check-mark", (done.x - ui.px(18), row.centery), 20, theme.FATE)
        else:
            ui.text(f"{script.minutes} minutes", beside, "hint", anchor="midright")
        ui.button(
            button,
            "Again" if is_done else "Begin",
            partial(self._course.begin, lesson),
            kind="gold" if is_next else "plain",
            key=str(script.number),
            name=script.title,
        )
