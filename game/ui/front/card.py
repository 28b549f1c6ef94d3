"""The briefing card: one scenario at a glance, and who will play it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.catalogue import Playable
from game.core.setup import Figure, Setup, Side, Topic
from game.core.words import titled
from game.ui.front import briefing
from game.ui.front.seat_picker import draw_seat_picker
from game.ui.front.seats import Seating
from game.ui.front.thumbnail import thumbnail_of
from game.ui.kit import theme
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import SCROLLBAR, Ui
from game.ui.reference.librarian import take_up

PADDING, FOOT = 22, 86  # units; the foot is left free for a button
TITLE, GOAL, TOKENS, SEAT, PICKER, RULES_HEADING, RULE_LINE = 80, 37, 49, 46, 50, 34, 24
LONG_GOAL, SQUEEZE = 58, 0.85  # the row of a goal that does not fit at this share of its size
MOST_SEATS = 5  # in sight at once
TOKEN, TIGHT = 42, -3  # across, and the least gap between two
LIKENESSES: tuple[Callable[[Figure], str], ...] = (
    lambda figure: figure.id,
    lambda figure: figure.kind,
    lambda figure: figure.kind.partition(" ")[0],
)
MOST_RULES = 10  # with more, the wargear is left to the manual
PICTURE = (110, 330)  # its least and greatest height
MOST_SEGMENTS = 3


class Card:
    """With a `seating` and `on_variant` it offers those choices; without, it only tells."""

    def __init__(
        self,
        scenario: Playable,
        seating: Seating | None = None,
        on_variant: Callable[[str | None], object] | None = None,
    ) -> None:
        self.scenario, self.seating = scenario, seating
        self.thumbnail = thumbnail_of(scenario)
        self._on_variant = on_variant if scenario.variants else None
        self._rules = briefing.special_rules(scenario)
        if len(self._rules) > MOST_RULES and not isinstance(scenario, Setup):
            self._rules = briefing.explained(scenario, scenario.rules)
        self._rules_heading = "Rules" if isinstance(scenario, Setup) else "Special rules"
        self._note, self._balance = briefing.note(scenario), briefing.balance(scenario)
        self._sides = briefing.sides_of(scenario)
        self._seats = [(side, seat) for side in self._sides for seat in side.seats if seating]

    def draw(self, ui: Ui, rect: Rect) -> tuple[Rect, Rect]:
        """Returns where the picture is, and the place at the foot for a button.

        The choices stand on the foot, so that they stay put however much there is to tell.
        """
        take_up(ui, self.scenario)
        ui.panel(rect, edge=theme.GOLD, shadow=0.8)
        body = ui.inset(rect, PADDING, 0)
        seats = body.move_to(height=ui.px(SEAT) * min(len(self._seats), MOST_SEATS))
        seats.bottom = rect.bottom - ui.px(FOOT - 4)
        choices = seats.top - ui.px(PICKER if self._on_variant else 0)
        room = choices - ui.px(10) - rect.y - ui.px(7)
        story = self.scenario.heading.story
        if self._note and self._text_height(ui, body.width, story) > room - ui.px(PICTURE[0]):
            story = ""  # the note stands in for it, so that the rules are in sight
        height = self._text_height(ui, body.width, story)
        picture = ui.inset(rect, 7)
        picture.height = min(max(room - height, ui.px(PICTURE[0])), ui.px(PICTURE[1]))
        self.thumbnail.draw(ui, picture)

        window = Rect(body.x, picture.bottom, body.width + ui.px(SCROLLBAR), 0)
        window.height = room - picture.height
        with ui.scrolling(window, f"{self.scenario.title} briefing", height) as page:
            self._draw_text(ui, page, story)
        if self._on_variant:
            self._draw_picker(ui, Rect(body.x, choices, body.width, ui.px(42)), self._on_variant)
        if self.seating:
            ui.hairline((body.x, choices - ui.px(7)), body.width)
            self._draw_seats(ui, seats, self.seating)
        return picture, Rect(body.x, rect.bottom - ui.px(FOOT - 10), body.width, ui.px(58))

    def _text_height(self, ui: Ui, width: int, story: str) -> int:
        words = ui.paragraph_height(story, width, "story") if story else 0
        words += ui.paragraph_height(self._note, width) if self._note else 0
        forces = 0
        for force in self._sides:
            forces += ui.px(_goal_height(ui, width, force))
            forces += ui.px(TOKENS) * len(_token_rows(ui, width, self._ranks(force)))
        lines = len(self._rule_lines(ui, width))
        rules = ui.px(RULES_HEADING) + lines * ui.px(ui.grown(RULE_LINE)) if lines else 0
        return ui.px(TITLE) + words + ui.px(8) + forces + rules

    def _draw_text(self, ui: Ui, page: Rect, story: str) -> None:
        scenario = self.scenario

        def row(y: int, units: float) -> Rect:
            return Rect(page.x, y, page.width, ui.px(units))

        top = row(page.y + ui.px(9), 24)
        if balance := self._balance:
            with ui.usual_text():
                figure = ui.text(balance.title, top, "small", colour=theme.GOLD, anchor="midright")
            ui.explain(figure, Tip("Who wins", balance.text))
            top.width -= figure.width + ui.px(6)
        ui.text(briefing.caption(scenario), top, "small")
        ui.text(scenario.title, row(page.y + ui.px(31), 48), "title", shrink=True)
        y = page.y + ui.px(TITLE)
        if story:
            y = ui.paragraph(story, row(y, 0), "story").bottom
        if self._note:
            y = ui.paragraph(self._note, row(y, 0), colour=theme.GOLD).bottom
        y += ui.px(8)
        for force in self._sides:
            _draw_goal(ui, goal := row(y, _goal_height(ui, page.width, force)), force)
            y = goal.bottom
            for ranks in _token_rows(ui, page.width, self._ranks(force)):
                _draw_models(ui, row(y, TOKEN), force, ranks)
                y += ui.px(TOKENS)
        if self._rules:
            ui.heading(self._rules_heading, row(y + ui.px(6), 24))
            self._draw_rules(ui, row(y + ui.px(RULES_HEADING), ui.grown(RULE_LINE)))

    def _ranks(self, force: Side) -> list[Figure]:
        """Its models, without those that are shown beside a seat."""
        beside = [_face(force, seat) for side, seat in self._seats if side is force]
        return [each for each in force.figures if each not in beside]

    def _draw_seats(self, ui: Ui, rect: Rect, seating: Seating) -> None:
        window = rect.move_to(width=rect.width + ui.px(SCROLLBAR))
        with ui.scrolling(window, "Seats of the briefing", ui.px(SEAT) * len(self._seats)) as page:
            for number, (force, seat) in enumerate(self._seats):
                row = Rect(page.x, page.y + number * ui.px(SEAT), page.width, ui.px(42))
                _draw_seat(ui, row, seating, force, seat)

    def _draw_picker(self, ui: Ui, rect: Rect, choose: Callable[[str | None], object]) -> None:
        variants, played = self.scenario.variants, self.scenario.variant
        plain = briefing.plain_title(self.scenario)
        titles = ({None: plain} if plain else {}) | {each.id: each.title for each in variants}
        if len(set(titles.values())) == len(titles) <= MOST_SEGMENTS:
            options = {title: variant for variant, title in titles.items()}
            tips = {each.title: each.note for each in variants if each.note}
            ui.choice(rect, options, played, choose, tips=tips, group="Variant")
            return
        ids = list(titles)
        for x, icon, label, step in (
            (rect.x, "chevron-left", "Previous variant", -1),
            (rect.right - rect.height, "chevron-right", "Next variant", 1),
        ):
            action = partial(choose, ids[(ids.index(played) + step) % len(ids)])
            ui.icon_button(
                Rect(x, rect.y, rect.height, rect.height), icon, label, action, kind="plain"
            )
        words = ui.inset(rect, 50, 0)
        ui.text(titles[played], words, "strong", colour=theme.GOLD, anchor="center", shrink=True)

    def _rule_lines(self, ui: Ui, width: int) -> list[list[Topic]]:
        lines: list[list[Topic]] = []
        used = width
        for rule in self._rules:
            wide = ui.text_width(rule.title, "hint")
            if used + wide > width:
                lines.append([])
                used = 0
            lines[-1].append(rule)
            used += wide + ui.px(20)
        return lines

    def _draw_rules(self, ui: Ui, first_line: Rect) -> None:
        for number, rules in enumerate(self._rule_lines(ui, first_line.width)):
            x, y = first_line.x, first_line.centery + number * first_line.height
            for rule in rules:
                if rule is not rules[0]:
                    ui.dot((x - ui.px(10), y + ui.px(1)), 1.8, theme.GOLD)
                place = Rect(x, 0, ui.text_width(rule.title, "hint"), first_line.height)
                place.centery = y
                ui.explain(place, Tip(rule.title, rule.text), rule.title)
                ui.text(rule.title, (x, y), "hint")
                x = place.right + ui.px(20)


def _draw_seat(ui: Ui, row: Rect, seating: Seating, force: Side, seat: str) -> None:
    """A token at its head says whose it is."""
    head, face = row.move_to(width=row.height), _face(force, seat)
    if face:
        _draw_model(ui, head, force, face)
    else:
        emblem = next((each.emblem for each in force.figures), "ring")
        ui.token(emblem, force.alignment, head.center, TOKEN)
        ui.explain(head, f"Who plays {force.name}.")
    picker = row.move_to(width=row.width - ui.px(48), right=row.right)
    draw_seat_picker(ui, picker, seating, seat, titled(seat) if face else "Your name")


def _face(force: Side, seat: str) -> Figure | None:
    """Where a force is shared, the model that stands for one of its seats."""
    if len(force.seats) == 1:
        return None
    return next((each for each in force.figures if each.seat == seat), None)


def _goal_height(ui: Ui, width: int, force: Side) -> int:
    """In units. A goal that would have to shrink far takes a second line instead."""
    room = width - ui.text_width(force.name.upper(), "name") - ui.px(14)
    is_long = force.goals and ui.text_width(force.goals[0]) * SQUEEZE > room
    return LONG_GOAL if is_long else GOAL


def _draw_goal(ui: Ui, rect: Rect, force: Side) -> None:
    ui.hairline(rect.topleft, rect.width)
    line = Rect(rect.x, rect.y + ui.px(5), rect.width, ui.px(30))
    colour = theme.SIDES[force.alignment].text
    name = ui.text(force.name.upper(), line, "name", colour=colour, shrink=True)
    if force.goals:
        left = name.right + ui.px(14)
        room = Rect(left, line.y, line.right - left, line.height)
        if rect.height > ui.px(GOAL) and room.width < line.width / 2:
            goal = ui.text(force.goals[0], line.move(0, ui.px(24)), size=19, shrink=True)
        elif rect.height > ui.px(GOAL):
            goal = ui.paragraph(force.goals[0], room, size=19)
        else:
            goal = ui.text(force.goals[0], room, shrink=True)
        ui.explain(goal, Tip(f"Goals of {force.name}", lines=force.goals))


def _token_rows(ui: Ui, width: int, models: list[Figure]) -> list[list[list[Figure]]]:
    """Rows of groups: each model by itself if one row will hold them, or else each kind; and in
    an army each profile, on as many rows as that takes."""
    rows: list[list[list[Figure]]] = []
    for likeness in LIKENESSES:
        groups: dict[str, list[Figure]] = {}
        for each in models:
            groups.setdefault(likeness(each), []).append(each)
        rows, used = [], width
        for group in groups.values():
            if used + (wide := _width_of(ui, group)) > width:
                rows.append([])
                used = 0
            rows[-1].append(group)
            used += wide + ui.px(TIGHT)
        if len(rows) <= 1:
            break
    return rows


def _count(group: list[Figure]) -> str:
    return f"×{len(group)}" if group[1:] else ""


def _width_of(ui: Ui, group: list[Figure]) -> int:
    return ui.px(TOKEN) + (ui.text_width(_count(group), "tag") + ui.px(5) if group[1:] else 0)


def _draw_models(ui: Ui, rect: Rect, force: Side, groups: list[list[Figure]]) -> None:
    spare = rect.width - sum(_width_of(ui, group) for group in groups)
    x, gap = rect.x, min(ui.px(5), spare // max(1, len(groups) - 1))
    for group in groups:
        place = Rect((x, rect.y), ui.at(TOKEN, TOKEN))
        _draw_model(ui, place, force, group[0])
        if count := _count(group):
            ui.text(count, (place.right + ui.px(2), place.centery), "tag")
        x += _width_of(ui, group) + gap


def _draw_model(ui: Ui, place: Rect, force: Side, figure: Figure) -> None:
    ui.token(figure.emblem, force.alignment, place.center, TOKEN)
    ui.explain(place, Tip(figure.name, figure.about, figure.lines))


def card_rect(ui: Ui) -> Rect:
    """To the right of the road, however wide or tall the window is."""
    rect = ui.rect((ui.width - theme.DESIGN_SIZE[0]) / 2 + 1128, 0, 444, min(ui.height - 44, 940))
    rect.centery = ui.surface.height // 2
    return rect
