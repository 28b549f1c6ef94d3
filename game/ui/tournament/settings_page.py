"""The event's terms, the vote on the variations, its scenarios, and the reminders."""

from functools import partial

from pygame import Rect

from game.core.words import counted, sentence
from game.tournament import registration, terms
from game.tournament.terms import SCALES, Variation
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.backdrop import titled_panel
from game.ui.kit.hotspots import Action
from game.ui.kit.ui import SCROLLBAR, Ui
from game.ui.tournament import imports
from game.ui.tournament.forms import Blank, Blanks, labelled
from game.ui.tournament.page import WARNING, Page, behead, line, split, stripe

FIXED = "This is fixed once round 1 is paired."
POINTS = {
    "win": "Win",
    "tie": "Tie",
    "loss": "Loss",
    "ring_win": "Destroying The One Ring",
    "ring_loss": "Losing to The One Ring",
    "bye": "Bye",
}
SPAN = (0, 99)


class SettingsPage(Page):
    @property
    def _fixed(self) -> str | None:
        return FIXED if self.session.event.rounds else None

    def draw(self, ui: Ui, rect: Rect) -> None:
        left, right = split(ui, rect, (0, 0))
        heading = "The event" + ", fixed since round 1" * bool(self._fixed)
        column = Column(ui, titled_panel(ui, left, heading))
        self._draw_terms(ui, column)
        self._draw_scale(ui, column)
        self._draw_votes(column)
        upper, lower = behead(ui, right, 396, 12)
        self._draw_scenarios(ui, titled_panel(ui, upper, "Scenarios"))
        room = titled_panel(ui, lower, "Reminders, which the desk does not enforce")
        height = sum(ui.paragraph_height(r, room.w, size=19) + ui.px(10) for r in terms.REMINDERS)
        window = room.move_to(width=room.width + ui.px(SCROLLBAR))
        with ui.scrolling(window, "Reminders", height - ui.px(10)) as page:
            column = Column(ui, page)
            for reminder in terms.REMINDERS:
                column.paragraph(reminder, size=19)

    def _draw_terms(self, ui: Ui, column: Column) -> None:
        event = self.session.event
        _setting(column, "Title", event.title, "Rename", self._ask_title)
        rounds = counted(event.planned_rounds, "round")
        usual = "" if event.terms.rounds else ", as is usual for this field"
        length = f"{rounds} of {counted(event.terms.minutes, 'minute')}{usual}"
        _setting(column, "Length", length, "Change", self._ask_length, self._fixed)
        line(ui, f"{event.seed}, from which every draw follows", labelled(column, "Seed", 90))

    def _draw_scale(self, ui: Ui, column: Column) -> None:
        scale = self.session.event.terms.scale
        column.heading("Victory points and the bye")
        names = {sentence(name): name for name in (*SCALES, "custom")}
        ui.choice(column.take(44), names, scale.name, self._choose_scale)
        column.take(12)
        summary = Column(ui, column.take(126))
        summary.paragraph(f"{sentence(scale.summary)}.", "strong", 20)
        if scale.is_ours:
            ui.paragraph(terms.OUR_DEFAULTS, summary.take(0), "small", colour=WARNING)

    def _draw_votes(self, column: Column) -> None:
        ui, event = column.ui, self.session.event
        column.heading("Variations, each by a majority vote")
        for variation in Variation:
            vote = event.terms.votes.get(variation)
            words, button = split(ui, ui.inset(column.take(62), 0, 8), (0, 190))
            ui.text(variation.motion, words.move(0, -ui.px(12)), "strong")
            outcome = sentence(vote.summary) if vote else "No vote, so it does not apply"
            colour = theme.FATE if event.terms.allows(variation) else None
            ui.text(outcome, words.move(0, ui.px(12)), "small", colour=colour)
            ask, name = partial(self._ask_vote, variation), f"Vote: {variation}"
            ui.button(button, "Record the vote", ask, name=name, disabled=self._fixed)

    def _draw_scenarios(self, ui: Ui, room: Rect) -> None:
        session, scenarios = self.session, self.session.event.scenarios
        listing, foot = behead(ui, room, room.height / ui.scale - 58, 8)
        by_hand, from_file = ui.columns(foot.move_to(height=ui.px(46)), 2, 12)
        ui.button(by_hand, "Add by name", lambda: self.app.push(imports.scenario_form(session)))
        ui.button(
            from_file,
            "Add from a YAML file",
            lambda: self.app.push(imports.scenarios_form(session)),
        )
        for index, row in ui.rows(listing, "Scenarios list", len(scenarios), 40):
            stripe(ui, row, index)
            scenario, (title, kind) = scenarios[index], split(ui, ui.inset(row, 10, 0), (0, 130))
            line(ui, scenario.title, title, "strong")
            checks = counted(len(scenario.checks), "check") if scenario.checks else "Level by hand"
            ui.text(checks, kind, "small", anchor="midright")

    def _ask_title(self) -> None:
        title = Blank("Title", self.session.event.title)

        def rename() -> None:
            self.session.desk.do(registration.retitle, title.text)

        self.app.push(Blanks("Rename the event", [], "Save", [title], rename))

    def _ask_length(self) -> None:
        now = self.session.event.terms
        rounds = Blank("Rounds", str(now.rounds or ""), (1, terms.MOST_ROUNDS), "Usual")
        minutes = Blank("Minutes in a round", str(now.minutes), (1, 600))

        def change() -> None:
            count = rounds.number if rounds.typed.strip() else None
            self.session.desk.do(registration.set_terms, rounds=count, minutes=minutes.number)

        about = "Leave the rounds blank for the usual number, which follows the size of the field."
        self.app.push(Blanks("The event’s length", [about], "Save", [rounds, minutes], change))

    def _choose_scale(self, name: str) -> None:
        if self._fixed:
            self.app.refuse(FIXED)
        elif name in SCALES:
            self.session.attempt(registration.set_terms, scale=SCALES[name])
        else:
            self._ask_scale()

    def _ask_scale(self) -> None:
        scale = self.session.event.terms.scale
        plain = {key: Blank(words, str(getattr(scale, key)), SPAN) for key, words in POINTS.items()}
        wide = [
            {
                key: Blank(f"{POINTS[key]} at {m.times:g} times the MP", str(getattr(m, key)), SPAN)
                for key in ("win", "loss")
            }
            for m in scale.margins
        ]

        def change() -> None:
            margins = [m.amended(**_numbers(b)) for m, b in zip(scale.margins, wide, strict=True)]
            custom = scale.amended(**_numbers(plain), margins=margins)
            self.session.desk.do(registration.set_terms, scale=custom)

        blanks = [blank for group in (plain, *wide) for blank in group.values()]
        self.app.push(Blanks("Your own points", [], "Save", blanks, change))

    def _ask_vote(self, variation: Variation) -> None:
        event = self.session.event
        vote, voters = event.terms.votes.get(variation), len(event.active)
        hands = Blank("In favour", str(vote.in_favour) if vote else "", (0, voters))

        def record() -> None:
            self.session.desk.do(registration.vote, variation, hands.number)

        about = f"{variation.motion}. It needs more than half of {counted(voters, 'player')}."
        self.app.push(Blanks("Record the vote", [about], "Record", [hands], record))


def _setting(
    column: Column, label: str, value: str, verb: str, ask: Action, fixed: str | None = None
) -> None:
    words, button = split(column.ui, labelled(column, label, 90), (0, 130))
    line(column.ui, value, words, "strong")
    column.ui.button(button, verb, ask, disabled=fixed)


def _numbers(blanks: dict[str, Blank]) -> dict[str, int]:
    return {key: blank.number for key, blank in blanks.items()}
