"""The result screen: who won and why, and the story of the game."""

from collections.abc import Sequence

from pygame import Rect

from game.battle.report import player_in
from game.core.setup import Setup
from game.core.words import counted, titled
from game.ui.front.battle_review import BattleReview
from game.ui.front.briefing import side_of
from game.ui.front.review import Review
from game.ui.front.seats import YOU, AnyMatch, renamed, sides, stand_in, titles_in, versus
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.dialog import Choice
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui

WIDTH, HEIGHT, BANNER, FOOT, PADDING = 1300, 780, 156, 92, 32  # units


class ResultScene(Scene):
    """Shown over the final board. A kiosk gives it no buttons."""

    opaque = False

    def __init__(self, match: AnyMatch, buttons: Sequence[Choice] = ()) -> None:
        assert match.result
        self._match, self._result, self._buttons = match, match.result, buttons
        self._scenario = match.game.scenario
        is_battle = not isinstance(self._scenario, Setup)
        self._review = BattleReview(match) if is_battle else Review(match)
        self._side, self._headline = "neutral", "A draw"
        if winner := match.result.winner:
            self._side = side_of(self._scenario, winner).alignment
            self._headline = _headline(match, winner)
        if isinstance(self._scenario, Setup) and self._scenario.is_a_series:
            self._side = "neutral"

    def draw(self, ui: Ui) -> None:
        ui.veil(0.55)
        foot = FOOT if self._buttons else 20
        frame = ui.rect(0, 0, WIDTH, HEIGHT - FOOT + foot)
        frame.center = ui.surface.get_rect().center
        ui.panel(frame, edge=theme.GOLD, shadow=0.9)
        banner = ui.inset(frame, 7)
        banner.height = ui.px(BANNER)
        self._draw_banner(ui, banner)

        body = ui.inset(frame, PADDING, 0)
        body.top = banner.bottom + ui.px(14)
        body.height = frame.bottom - ui.px(foot) - body.top
        for heading, left, top, width, height, draw in self._review.sections(ui, body.height):
            title = Rect(body.x + ui.px(left), body.y + top, ui.px(width), ui.px(36))
            ui.heading(heading, title)
            draw(ui, Rect(title.bottomleft, (title.width, height - title.height)))

        strip = Rect(body.x, body.bottom + ui.px(12), body.width, ui.px(56))
        self._draw_buttons(ui, strip)

    def _draw_buttons(self, ui: Ui, strip: Rect) -> None:
        """Each has what its label needs, and an equal share of what is over."""
        needs = [ui.button_width(choice.label, key=choice.key) for choice in self._buttons]
        x, gap = strip.x, ui.px(12)
        for choice, need in zip(self._buttons, needs, strict=True):
            share = (strip.width + gap - sum(needs)) // len(needs) - gap
            cell = Rect(x, strip.y, need + share, strip.height)
            if choice.action:
                ui.button(cell, choice.label, choice.action, kind=choice.kind, key=choice.key)
            x = cell.right + gap

    def _draw_banner(self, ui: Ui, banner: Rect) -> None:
        match, side = self._match, self._side
        colours = theme.SIDES[side]
        ui.plate(banner, colours.card, colours.card_edge, radius=5)
        for x in (banner.x + ui.px(110), banner.right - ui.px(110)):
            ui.icon("laurels", (x, banner.centery), 132)
            ui.token(self._scenario.heading.emblem, side, (x, banner.centery - ui.px(6)), 62)
        column = Column(ui, ui.inset(banner, 200, 12))
        players = versus(match.seats, sides(self._scenario), titles_in(self._scenario))
        if any(stand_in(match, seat) for seat in match.seats):
            players = " against ".join(stand_in(match, s) or match.name_of(s) for s in match.seats)
        turns = counted(match.game.state.turn, "turn")
        caption, line = f"{self._scenario.full_title} · {players} · {turns}", column.take(28)
        if ui.text_width(caption, "tiny") > line.width:
            caption = f"{self._scenario.full_title} · {turns}"
            ui.explain(line, players)
        ui.text(caption, line, colour=colours.text, anchor="center", shrink=True)
        ui.text(self._headline, column.take(66), "title", size=58, anchor="center", shrink=True)
        reason = renamed(match, f"{self._result.reason}.")
        ui.text(reason, column.take(34), "story", size=26, anchor="center", shrink=True)


def _headline(match: AnyMatch, winner: str) -> str:
    if isinstance(scenario := match.game.scenario, Setup):
        name = stand_in(match, winner) or match.name_of(winner)
        return f"{name} {'win' if name == YOU else 'wins'}"
    side = titles_in(scenario)(winner)
    if match.seats[winner].name or side == titled(winner):
        return f"{player_in(match, winner)} wins"
    return f"Victory for {side.replace('The ', 'the ', 1)}"  # it may be one, or many
