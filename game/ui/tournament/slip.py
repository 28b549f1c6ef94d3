"""The result slip: both players side by side, with their points worked out as it is filled in."""

from functools import partial

from pygame import Rect

from game.core.errors import BadInput
from game.core.words import sentence
from game.tournament import results
from game.tournament.scoring import Score, scores
from game.tournament.state import Fate, Slip, Table
from game.ui.kit import theme
from game.ui.kit.backdrop import design_rect
from game.ui.kit.dialog import Choice
from game.ui.kit.hotspots import Action
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.tournament.checklist import Checklists
from game.ui.tournament.draft import Draft, Half
from game.ui.tournament.forms import Question, confirm
from game.ui.tournament.page import WARNING, behead, line, nothing, split
from game.ui.tournament.session import Session, explained, said

FATES = {
    "Played": Fate.PLAYED,
    "Destroyed the Ring": Fate.RING,
    "Conceded": Fate.CONCEDED,
    "No-show": Fate.ABSENT,
}
NO_POINTS_YET = "The points need both players’ MP."
ABSENT, LEFT_ALONE = "A no-show scores nothing.", "This counts as a bye, with no scenario points."
NOT_ROLLED = "No Wizard roll is recorded for this table."
HALF_ROLLED = "This table’s Wizard roll is not finished."
KEEP_ON = Choice("Keep editing", key="Esc")


class SlipScene(Scene):
    """It works from the event as it was when opened, so nothing shifts under the organiser."""

    opaque = False
    own_keys = ("enter",)

    def __init__(self, session: Session, number: int, table: Table) -> None:
        self._session, self._event, self._number = session, session.event, number
        self._seen, self._draft = table, Draft(table)
        self._title = f"Round {number}, table {self._event.round(number).tables.index(table) + 1}"
        self._checklists = [
            Checklists(half, self._event.claimable(self._event.player(half.name)))
            for half in self._draft.halves
        ]
        self._asked = 0  # the seat whose marshalling points take the keyboard
        self._lack = NO_POINTS_YET  # why the points cannot be worked out, if they cannot
        self._refusal: tuple[str, str] = ("", "")  # the draft that was refused, and why

    def may_quit(self) -> bool:
        if self._draft.is_changed:
            while self.app.scene is not self:
                self.app.pop()
            self._leave(self.app.quit)
        return not self._draft.is_changed

    def draw(self, ui: Ui) -> None:
        ui.veil()
        ui.panel(frame := design_rect(ui, 20, 14, 1560, 872), edge=theme.GOLD, shadow=0.9)
        head, room = behead(ui, ui.inset(frame, 26, 16), 46, 10)
        body, foot = behead(ui, room, 718, 14)
        ui.hairline((head.x, head.bottom + ui.px(6)), head.width)
        try:
            slip, self._lack = results.judged(self._event, self._draft.slip()), NO_POINTS_YET
        except BadInput as error:
            slip, self._lack = Slip(), said(error)
        points = scores(self._seen.but(slip=slip), self._event.terms.scale)
        names, body = behead(ui, body, 50, 4)
        for seat, column in enumerate(ui.columns(names, 2, 40)):  # so Tab goes from MP to MP
            self._draw_name(ui, column, seat)
        for seat, column in enumerate(ui.columns(body, 2, 40)):
            self._draw_half(ui, column, seat, points[seat])
        self._draw_head(ui, head, slip)
        self._draw_foot(ui, foot)

    def _draw_head(self, ui: Ui, rect: Rect, slip: Slip) -> None:
        title, label, ending = split(ui, rect, (0, 200, 300))
        ui.text(self._title, title, "side", colour=theme.GOLD)
        ui.text("The game ended by", label, "hint", anchor="midright")
        if any(entry and entry.fate is not Fate.PLAYED for entry in slip.entries):
            ui.text(sentence(results.ending(slip)), ending, "button", colour=theme.GOLD)
        else:
            change = partial(setattr, self._draft, "timed_out")
            ui.choice(ending, {"Council": False, "Time": True}, self._draft.timed_out, change)

    def _draw_name(self, ui: Ui, rect: Rect, seat: int) -> None:
        half = self._draft.halves[seat]
        name, label, marshalling = split(ui, ui.inset(rect, 0, 3), (0, 160, 180))
        line(ui, half.name, name, "prompt")
        ui.text("Marshalling points", label, anchor="midright", shrink=True)
        go_on = partial(self._go_on, 1 - seat)
        half.marshalling.draw(ui, marshalling, go_on, autofocus=seat == self._asked)

    def _go_on(self, seat: int) -> None:
        """Enter after one player's marshalling points asks for the other's before it saves."""
        if self._draft.awaits_marshalling(seat):
            self._asked = seat
            self.app.ui.refocus(self._draft.halves[seat].marshalling.label)
        else:
            self._save()

    def _draw_half(self, ui: Ui, rect: Rect, seat: int, score: Score | None) -> None:
        half = self._draft.halves[seat]
        fate, rect = behead(ui, rect, 42, 10)
        ui.choice(fate, FATES, half.fate, partial(setattr, half, "fate"), group=half.name)
        checklists, rect = behead(ui, rect, 500, 10)
        if self._draft.is_a_no_show and not half.claims:  # any ticks must stay within reach
            nothing(ui, checklists, ABSENT if half.fate is Fate.ABSENT else LEFT_ALONE)
        else:
            self._checklists[seat].draw(ui, checklists)
        self._draw_sums(ui, rect, half, score)

    def _draw_sums(self, ui: Ui, rect: Rect, half: Half, score: Score | None) -> None:
        ui.hairline((rect.x, rect.y - ui.px(6)), rect.width)
        upper, lower = behead(ui, rect, 44, 10)
        label, malus, reason = split(ui, upper, (64, 170, 0))
        ui.text("Malus", label)
        half.malus.draw(ui, malus, self._save)
        half.reason.draw(ui, reason, self._save)
        label, victory, working = split(ui, lower.move_to(height=upper.height), (64, 170, 0))
        ui.text("VP", label)
        ui.explain(label, "Leave this blank, and the event’s scale gives the victory points.")
        half.victory.draw(ui, victory, self._save)
        if score:
            ui.text(score.working, working, "number", colour=theme.GOLD, anchor="midright")
        else:
            ui.text(self._lack, working, "hint", anchor="midright", shrink=True)

    def _draw_foot(self, ui: Ui, rect: Rect) -> None:
        words, clear, cancel, save = split(ui, rect, (0, 190, 160, 260))
        refused, why = self._refusal
        if refused == self._filled_in:
            ui.paragraph(why.replace("\n", " "), words, "strong", colour=theme.EVIL)
        elif not (self._seen.roll.is_settled or self._draft.is_a_no_show):
            line(ui, HALF_ROLLED if self._seen.roll.throws else NOT_ROLLED, words, "body", WARNING)
        if self._seen.has_entries:
            ui.button(clear, "Clear the result", self._ask_to_clear)
        ui.button(cancel, "Cancel", self._leave, key="Esc")
        ui.button(save, "Save the result", self._save, kind="gold", key="Enter")
        ui.hotkey("Ctrl+S", self._save)

    @property
    def _filled_in(self) -> str:
        return repr(self._draft.halves)

    def _save(self, then: Action | None = None) -> None:
        try:
            self._session.desk.do(results.record, self._seen, self._draft.slip(), self._number)
        except BadInput as error:
            self._refuse(error)
        else:
            self._close(then)

    def _ask_to_clear(self) -> None:
        about = f"The log will keep it: {results.summary(self._event, self._seen)}."
        confirm(self.app, "Clear this result?", about, "Clear", self._clear)

    def _clear(self) -> None:
        if self._session.attempt(results.clear, self._seen, self._number):
            self._close()

    def _refuse(self, error: BadInput) -> None:
        self._refusal = self._filled_in, explained(error)
        self.app.play("refuse")
        if isinstance(error, results.Overtaken):
            self._offer_theirs()

    def _offer_theirs(self) -> None:
        event = self._session.event
        try:
            theirs = results.still(event, self._seen, self._number)
        except BadInput:  # the table has gone, as the refusal says
            return

        def overrule() -> None:
            self._seen = theirs
            self._save()

        about = ["Another copy changed it while it was open here. It now says:"]
        about.append(said(results.summary(event, theirs)))
        choices = [KEEP_ON, Choice("Replace it with mine", overrule)]
        choices.append(Choice("Keep theirs", self._close, "gold"))
        self.app.push(Question("This result has changed", about, choices))

    def _leave(self, then: Action | None = None) -> None:
        if not self._draft.is_changed:
            self._close(then)
            return
        choices = [Choice("Discard", partial(self._close, then), key="D"), KEEP_ON]
        choices.append(Choice("Save", partial(self._save, then), "gold", "Enter"))
        about = f"The slip of {self._seen.title} has changes that are not saved."
        self.app.push(Question("Save this result?", [about], choices))

    def _close(self, then: Action | None = None) -> None:
        self.app.pop()
        if then:
            then()
