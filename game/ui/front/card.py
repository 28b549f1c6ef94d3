"""The briefing card: one scenario at a glance, and who will play it."""

from functools import partial

from pygame import Rect

from game.battle.glossary import Entry
from game.battle.scenario import Force, Scenario
from game.ui.front import briefing
from game.ui.front.seats import LONGEST_NAME, PLAYER_TIPS, PLAYERS, Seating, seat_title
from game.ui.front.thumbnail import Thumbnail
from game.ui.kit import theme
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import SCROLLBAR, Ui

PADDING, FOOT = 22, 86  # units; the foot is left free for a button
TITLE, FORCE, SEAT, RULES_HEADING, RULE_LINE = 80, 86, 50, 34, 24
TOKEN = 42
PICTURE = (170, 330)  # its least and greatest height


class Card:
    """With a `seating` it offers the choice of players; without, it only tells."""

    def __init__(self, scenario: Scenario, seating: Seating | None = None) -> None:
        self.scenario, self.seating = scenario, seating
        self.thumbnail = Thumbnail(scenario)
        self._rules = briefing.special_rules(scenario)

    def draw(self, ui: Ui, rect: Rect) -> tuple[Rect, Rect]:
        """Returns where the picture is, and the place at the foot for a button."""
        ui.panel(rect, edge=theme.GOLD, shadow=0.8)
        body = ui.inset(rect, PADDING, 0)
        height = self._text_height(ui, body.width)
        spare = rect.height - ui.px(7 + FOOT) - height
        picture = ui.inset(rect, 7)
        picture.height = min(max(spare, ui.px(PICTURE[0])), ui.px(PICTURE[1]))
        self.thumbnail.draw(ui, picture)

        window = Rect(body.x, picture.bottom, body.width + ui.px(SCROLLBAR), 0)
        window.height = rect.bottom - ui.px(FOOT) - picture.bottom
        with ui.scrolling(window, f"{self.scenario.title} briefing", height) as page:
            self._draw_text(ui, page)
        return picture, Rect(body.x, rect.bottom - ui.px(FOOT - 10), body.width, ui.px(58))

    def _text_height(self, ui: Ui, width: int) -> int:
        scenario = self.scenario
        story = ui.paragraph_height(scenario.heading.story, width, "story") + ui.px(8)
        seats = len(scenario.seats) if self.seating else 0
        sides = len(scenario.forces) * ui.px(FORCE) + seats * ui.px(SEAT)
        lines = len(self._rule_lines(ui, width))
        rules = ui.px(RULES_HEADING) + lines * ui.px(RULE_LINE) if lines else 0
        return ui.px(TITLE) + story + sides + rules

    def _draw_text(self, ui: Ui, page: Rect) -> None:
        scenario = self.scenario

        def row(y: int, units: float) -> Rect:
            return Rect(page.x, y, page.width, ui.px(units))

        ui.text(briefing.caption(scenario), row(page.y + ui.px(9), 24), "small")
        ui.text(scenario.title, row(page.y + ui.px(31), 48), "title", shrink=True)
        y = ui.paragraph(scenario.heading.story, row(page.y + ui.px(TITLE), 0), "story").bottom
        y += ui.px(8)
        unseated = list(scenario.seats) if self.seating else []
        for force in scenario.forces.values():
            self._draw_force(ui, row(y, FORCE), force)
            y += ui.px(FORCE)
            own = {force.seat, *(each.seat for each in briefing.members(scenario, force))}
            for seat in [seat for seat in unseated if seat in own]:
                unseated.remove(seat)
                self._draw_seat(ui, row(y, 42), seat)
                y += ui.px(SEAT)
        if self._rules:
            ui.heading("Special rules", row(y + ui.px(6), 24))
            self._draw_rules(ui, row(y + ui.px(RULES_HEADING), RULE_LINE))

    def _draw_force(self, ui: Ui, rect: Rect, force: Force) -> None:
        ui.hairline(rect.topleft, rect.width)
        line = Rect(rect.x, rect.y + ui.px(5), rect.width, ui.px(30))
        colour = theme.SIDES[force.alignment].text
        name = ui.text(force.name.upper(), line, "name", colour=colour)
        if force.goals:
            left = name.right + ui.px(14)
            goal = ui.text(force.goals[0].text, Rect(left, line.y, line.right - left, line.height))
            ui.explain(goal, Tip(f"{force.name}’s goals", lines=[g.text for g in force.goals]))

        members = briefing.members(self.scenario, force)
        crowded = len(members) * ui.px(TOKEN + 5) > rect.width
        shown = briefing.one_of_each(members) if crowded else [(each, 1) for each in members]
        pitch = min(ui.px(TOKEN + 5), (rect.width - ui.px(TOKEN)) // max(1, len(shown) - 1))
        for i, (character, count) in enumerate(shown):
            place = Rect((rect.x + i * pitch, line.bottom + ui.px(2)), ui.at(TOKEN, TOKEN))
            ui.token(character.profile.emblem, force.alignment, place.center, TOKEN)
            ui.explain(place, partial(briefing.model_tip, character))
            if count > 1:
                ui.text(f"×{count}", place.bottomright, "tag", anchor="bottomright")

    def _draw_seat(self, ui: Ui, rect: Rect, seat: str) -> None:
        assert self.seating
        seating, title = self.seating, seat_title(seat)
        players = Rect(rect.topleft, (ui.px(252), rect.height))
        choose = partial(seating.set_player, seat)
        ui.choice(players, PLAYERS, seating.player(seat), choose, tips=PLAYER_TIPS, group=title)
        left = players.right + ui.px(8)
        name = Rect(left, rect.y, rect.right - left, rect.height)
        if seating.can_name(seat):
            rename = partial(seating.set_name, seat)
            ui.text_field(
                name,
                f"{title}: name",
                seating.name(seat),
                rename,
                limit=LONGEST_NAME,
                placeholder="Your name",
            )
        else:
            ui.text(f"plays {title}", ui.inset(name, 12, 0), "hint")

    def _rule_lines(self, ui: Ui, width: int) -> list[list[Entry]]:
        lines: list[list[Entry]] = []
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
                hovered = ui.hotspot(place, rule.title, tip=Tip(rule.title, rule.text))
                ui.text(rule.title, (x, y), "hint", colour=theme.TEXT if hovered else None)
                x = place.right + ui.px(20)


def card_rect(ui: Ui) -> Rect:
    """To the right of the road, however wide or tall the window is."""
    rect = ui.rect((ui.width - theme.DESIGN_SIZE[0]) / 2 + 1128, 0, 444, min(ui.height - 44, 940))
    rect.centery = ui.surface.height // 2
    return rect
