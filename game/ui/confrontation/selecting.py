"""Orders for the draft and for taking Special Cards, each on a panel of its own."""

from functools import partial

import pygame
from pygame import Rect

from game.confrontation.cards import SPECIAL_DECKS, SPECIALS
from game.confrontation.characters import CHARACTERS, CLASSIC, DELUXE, OTHER_FACE
from game.confrontation.questions import CHOOSE
from game.confrontation.regions import EVIL, GOOD
from game.core.decisions import Answer
from game.core.offers import Selection
from game.ui.battle.panels.prompt_bar import Button
from game.ui.cards import faces
from game.ui.confrontation import deck, labels
from game.ui.confrontation.orders import Orders
from game.ui.confrontation.standees import figure, standee
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.ui import Ui


class Selecting(Orders):
    def start_from(self, answer: Answer) -> None:
        self.chosen: list[str] = list(answer.value)

    @property
    def offer(self) -> Selection:
        offer = self.decision[CHOOSE]
        assert isinstance(offer, Selection)
        return offer

    def toggle(self, candidate: str) -> None:
        """One too many puts back the one that was chosen first."""
        if candidate in self.chosen:
            self.chosen.remove(candidate)
        else:
            self.chosen = [*self.chosen, candidate][-self.offer.most :]

    def buttons(self) -> list[Button]:
        offer = self.offer
        too_few = f"Choose {offer.least} of them." if len(self.chosen) < offer.least else ""
        done = partial(self.give, [offer.answer(self.chosen)])
        return [Button(offer.label, done, "gold", "Space", disabled=too_few)]

    def _draw_plate(
        self, ui: Ui, rect: Rect, label: str, action: Action, side: str, is_chosen: bool
    ) -> None:
        is_hovered, colours = ui.hotspot(rect, label, action), theme.SIDES[side]
        fill = colours.card if is_chosen else theme.RAISED if is_hovered else theme.PANEL
        ui.plate(rect, fill, theme.GOLD if is_chosen else theme.RAISED)
        if is_chosen:
            pygame.draw.rect(ui.surface, theme.GOLD, rect, ui.px(2), ui.px(8))
            ui.icon("check-mark", (rect.right - ui.px(18), rect.y + ui.px(18)), 20)
        if label == self.focus:
            labels.mark_focus(ui, ui.inset(rect, 4))


class Draft(Selecting):
    @property
    def words(self) -> tuple[str, str]:
        return self.decision.prompt, f"Click the face that you want. {self.decision.detail}"

    def buttons(self) -> list[Button]:
        return [
            Button("All Classic", partial(self.start_from, Answer(CHOOSE, ())), key="A"),
            Button(
                "All Deluxe", partial(self.start_from, Answer(CHOOSE, DELUXE[self.side])), key="S"
            ),
            *super().buttons(),
        ]

    def choices(self) -> dict[str, Action]:
        pairs = zip(CLASSIC[self.side], DELUXE[self.side], strict=True)
        return {labels.of_face(f): partial(self._turn_up, f) for pair in pairs for f in pair}

    def _is_up(self, face: str) -> bool:
        is_deluxe = face in DELUXE[self.side]
        return face in self.chosen if is_deluxe else OTHER_FACE[face] not in self.chosen

    def _turn_up(self, face: str) -> None:
        if not self._is_up(face):
            self.toggle(face if face in DELUXE[self.side] else OTHER_FACE[face])

    def draw_over(self, ui: Ui, room: Rect) -> None:
        ui.panel(room, theme.BACKDROP, radius=0, shadow=0)
        page = ui.inset(room, 18, 10)
        page = page.move_to(size=(min(page.w, ui.px(1700)), min(page.h, ui.px(780))))
        page.center = room.center
        for number, classic in enumerate(CLASSIC[self.side]):
            row = page.move_to(height=page.height // 3).move(0, number // 3 * page.height // 3)
            tile = ui.inset(ui.columns(row, 3, 16)[number % 3], 0, 6)
            ui.plate(tile, theme.PANEL, theme.LINE, radius=10)
            halves = ui.columns(ui.inset(tile, 4), 2, 4)
            for half, face in zip(halves, (classic, OTHER_FACE[classic]), strict=True):
                self._draw_face(ui, half, face)

    def _draw_face(self, ui: Ui, rect: Rect, face: str) -> None:
        character, is_up, label = CHARACTERS[face], self._is_up(face), labels.of_face(face)
        self._draw_plate(ui, rect, label, partial(self._turn_up, face), self.side, is_up)
        picture = standee(self.side, face, ui.scale * 0.82).copy()
        picture.set_alpha(255 if is_up else 130)
        ui.put(picture, (rect.x + ui.px(42), rect.y + ui.px(45)))
        colour = theme.TEXT if is_up else theme.MUTED
        head = Column(ui, Rect(rect.x + ui.px(84), rect.y + ui.px(8), rect.w - ui.px(90), 0))
        ui.text(label.split()[0], head.take(22), "heading", colour=theme.GOLD if is_up else colour)
        ui.text(character.title, head.take(28), "button", colour=colour, shrink=True)
        ui.text(f"Strength {figure(character.strength)}", head.take(22), "small")
        words = ui.inset(rect, 10, 0).move(0, ui.px(86))
        fits = words.y + ui.paragraph_height(character.text, words.w, size=18) < rect.bottom
        words.height = rect.bottom - words.y
        ui.paragraph(character.text, words, colour=colour, size=18 if fits else 16)


class Dealing(Selecting):
    @property
    def _holder(self) -> str:
        return GOOD if self.offer.candidates == SPECIAL_DECKS[GOOD] else EVIL

    def choices(self) -> dict[str, Action]:
        return {SPECIALS[card].title: partial(self.toggle, card) for card in self.offer.candidates}

    def draw_over(self, ui: Ui, room: Rect) -> None:
        with ui.clipped(room):
            ui.veil()
            ui.hotspot(room, "")
        page = ui.rect(0, 0, 1240, 540).move_to(center=room.center)
        ui.panel(page, edge=theme.GOLD, shadow=0.9)
        inside, side = Column(ui, ui.inset(page, 24, 14)), self._holder
        title = f"Special Cards: {labels.SIDE_TITLES[side]}"
        ui.text(title, inside.take(58), "side", colour=theme.GOLD, anchor="center")
        cells = ui.columns(inside.take(444), len(self.offer.candidates), 14)
        for cell, card in zip(cells, self.offer.candidates, strict=True):
            special, column = SPECIALS[card], Column(ui, ui.inset(cell, 16, 14))
            toggle = partial(self.toggle, card)
            self._draw_plate(ui, cell, special.title, toggle, side, card in self.chosen)
            picture = deck.face(side, card, deck.size_for(ui.px(220)))
            faces.lay(ui.surface, picture, column.take(236).center)
            ui.text(special.title, column.take(42), "name", anchor="center", shrink=True)
            ui.paragraph(special.text, column.take(150), size=19, centred=True)
