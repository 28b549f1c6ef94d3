"""A one-time tip for each rule, when it first matters."""

from pygame import Rect

from game.battle import glossary
from game.battle.field import Field
from game.battle.glossary import Entry
from game.battle.scenario import Scenario
from game.ui.app import App
from game.ui.battle.dodging import Corners
from game.ui.kit import theme
from game.ui.kit.ui import Ui

WIDTH = 330  # units
LEAST_SHOWN, MOST_SHOWN = 7, 30  # seconds
Size = tuple[int, int]


class Tips:
    """One at a time. A tip that finds another being read waits for its rule to come up again.

    It lies where it hides no model. With no such place, it is folded to a button that opens it.
    """

    def __init__(self, app: App, scenario: Scenario) -> None:
        self.app, self.scenario = app, scenario
        self.showing: Entry | None = None
        self._since = 0.0
        self._topic = ""  # of the one that is showing
        self._is_of_a_question = self._is_stale = False
        self._put_off: set[str] = set()
        self.place: Rect | None = None  # where it was last drawn
        self._is_folded = self._is_opened = False

    def turn_to(self, topic: str) -> None:
        """A question is being asked. A tip on an earlier one, or an earlier phase, makes way."""
        if topic != self._topic and (self._is_of_a_question or self._is_stale):
            self._withdraw()
        self.mention(topic, pressing=True)

    def end_the_phase(self) -> None:
        self._is_stale = True
        if self._is_of_a_question:
            self._withdraw()

    def _withdraw(self) -> None:
        """One that went too soon to have been read has a second chance."""
        seen, is_unread = self.app.settings.tips_seen, self.app.time - self._since < LEAST_SHOWN
        if self.showing and is_unread and self._topic in set(seen) - self._put_off:
            self._put_off.add(self._topic)
            seen.remove(self._topic)
        self.showing = None

    def mention(self, topic: str | None, pressing: bool = False) -> None:
        """`pressing` is for the rule behind a question that is being asked now."""
        settings = self.app.settings
        if not topic or not settings.tips or topic in settings.tips_seen:
            return
        if self.showing and self.app.time - self._since < LEAST_SHOWN and not pressing:
            return
        if entry := glossary.entry(topic, self.scenario):
            self._withdraw()
            self._topic, self._is_of_a_question, self._is_stale = topic, pressing, False
            self.showing, self._since = entry, self.app.time
            self.place, self._is_opened = None, False
            settings.tips_seen.append(topic)
            self._remember()

    def draw(self, ui: Ui, corners: Corners, field: Field) -> None:
        entry = self.showing
        if entry is None or not self.app.settings.tips or ui.time - self._since > MOST_SHOWN:
            self.showing = None
            return
        pad, width = ui.px(14), ui.px(WIDTH)
        text, buttons = ui.for_the_hand(entry.text), ui.px(72 if ui.in_kiosk else 38)
        height = ui.paragraph_height(text, width - 2 * pad, size=18) + buttons + ui.px(50)
        label = f"Tip: {entry.title}"
        folded = ui.button_width(label, icon="open-book"), buttons + ui.px(4)
        card = self.place = self._find_room(corners, field, (width, height), folded)
        if self._is_folded:
            ui.button(card, label, self._open, icon="open-book")
            return
        ui.panel(card, "#1b2230", "#55749c")
        inside = ui.inset(card, 14, 0)
        ui.icon("open-book", (inside.x + ui.px(11), card.y + ui.px(22)), 22, theme.REACH)
        title = Rect(inside.x + ui.px(30), card.y + ui.px(6), inside.width - ui.px(30), ui.px(32))
        ui.text(entry.title, title, "strong", colour=theme.REACH, shrink=True)
        words = ui.paragraph(text, inside.move(0, ui.px(40)), size=18)
        row = Rect(inside.x, words.bottom + ui.px(4), inside.width, buttons)
        never, fine = ui.columns(row, 2, 8)
        ui.button(never, "No more tips", self._switch_off, kind="quiet")
        ui.button(fine, "Got it", self._dismiss)

    def _find_room(self, corners: Corners, field: Field, whole: Size, folded: Size) -> Rect:
        if self.place and corners.is_stirring:  # or it would hop about all through a glide
            return self.place
        place = corners.take_clear(whole, field, self.place)
        self._is_folded = not (place or self._is_opened)
        if self._is_folded:
            place = corners.take_clear(folded, field, self.place)
        return place or corners.take(folded if self._is_folded else whole, "topright")

    def _open(self) -> None:
        self._is_opened, self._since = True, self.app.time

    def _dismiss(self) -> None:
        self.showing = None

    def _switch_off(self) -> None:
        self.app.settings.tips = False
        self._remember()

    def _remember(self) -> None:
        if not self.app.headless:
            self.app.settings.save()
