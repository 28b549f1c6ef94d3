"""What the show puts over a game: its title card, and its result."""

from pygame import Rect

from game.battle import story
from game.battle.state import Where
from game.catalogue import Playable
from game.core.setup import Setup, Side
from game.core.words import counted, sentence
from game.ui.battle.panels.top_bar import farewell_of
from game.ui.front import briefing
from game.ui.front.seats import AnyMatch
from game.ui.front.sheet import Column
from game.ui.kiosk.signs import (
    draw_company,
    draw_headline,
    draw_passage,
    emblem_of,
    goal_of,
    page_of,
)
from game.ui.kit import theme
from game.ui.kit.theme import SIDES
from game.ui.kit.tokens import badge, badge_offset
from game.ui.kit.ui import Ui

MOST_FATES = 24
Fate = tuple[str, str, str]  # an emblem, a side, and if its figure was lost, the icon for how


def rivals_in(scenario: Playable) -> list[Side]:
    """The sides that somebody can play."""
    return [side for side in briefing.sides_of(scenario) if side.seats]


def draw_title_card(ui: Ui, scenario: Playable) -> None:
    ui.veil(0.5)
    column = Column(ui, page_of(ui, 1460, 700).move(0, -ui.px(62)))
    number = scenario.heading.number
    above = f"The Quest of the Ringbearer · Scenario {number}" if number else "Ringbearer"
    draw_headline(ui, above, column.take(56), 34, theme.TEXT)
    draw_headline(ui, scenario.title, column.take(150), 120)
    draw_passage(ui, scenario.heading.story, ui.inset(column.take(170), 60, 0), "story", 44)
    column.take(24)
    sides = rivals_in(scenario)
    cells = ui.columns(column.take(290), len(sides), 110)
    for cell, side in zip(cells, sides, strict=True):
        colours = SIDES[side.alignment]
        ui.plate(cell, colours.card, colours.banner_edge, radius=12, shadow=0.8)
        draw_side(ui, cell, side)
    for cell in cells[1:]:
        ui.icon("crossed-swords", (cell.x - ui.px(55), cell.centery), 76)


def draw_side(ui: Ui, card: Rect, side: Side) -> None:
    """Its name, its figures, and what it is trying to do."""
    column = Column(ui, ui.inset(card, 20, 12))
    draw_headline(ui, side.name, column.take(68), 50, SIDES[side.alignment].text)
    draw_company(ui, side, column.take(88), 76)
    rest = column.take(0).move_to(height=card.bottom - ui.px(12) - column.y)
    draw_passage(ui, goal_of(side), rest, "prompt", 36)


class Verdict:
    """Who won and why, how the game left its Heroes, and one line of its story."""

    def __init__(self, match: AnyMatch) -> None:
        assert match.result
        scenario, winner = match.game.scenario, match.result.winner
        self._scenario, self._reason = scenario, f"{match.result.reason}."
        self._turns = counted(match.game.state.turn, "turn")
        self.winner = briefing.side_of(scenario, winner) if winner else None
        self.headline = f"Victory for {in_a_sentence(self.winner)}" if self.winner else "A draw"
        self._fates, self._remark = _card_tale(match) if _is_cards(match) else _battle_tale(match)

    def draw(self, ui: Ui, page: Rect) -> None:
        """On a page at least 640 units high."""
        side = self.winner.alignment if self.winner else "neutral"
        ui.panel(page, SIDES[side].card, theme.GOLD, radius=14, shadow=0.9)
        column = Column(ui, ui.inset(page, 40, 22))
        draw_headline(
            ui, f"{self._scenario.title} · {self._turns}", column.take(52), 36, theme.TEXT
        )
        line = column.take(210)
        emblem = emblem_of(self.winner) if self.winner else self._scenario.heading.emblem
        for x in (line.x + ui.px(100), line.right - ui.px(100)):
            ui.icon("laurels", (x, line.centery), 200)
            ui.token(emblem, side, (x, line.centery - ui.px(10)), 96)
        draw_headline(ui, self.headline, ui.inset(line, 215, 0), 104)
        draw_passage(ui, self._reason, column.take(130), "prompt", 62, theme.WHITE)
        _draw_fates(ui, column.take(140), self._fates[:MOST_FATES])
        draw_passage(ui, self._remark, column.take(64), "story", 40)


def _draw_fates(ui: Ui, row: Rect, fates: list[Fate]) -> None:
    size = min(100, row.width / ui.scale / max(1, len(fates)) / 1.12)
    for place, (emblem, side, loss) in enumerate(fates):
        centre = row.centerx + ui.px(size * 1.12 * (place - (len(fates) - 1) / 2)), row.centery
        ui.token(emblem, side, centre, size, dim=bool(loss))
        if loss:
            mark = badge(loss, ui.px(size * 0.48), theme.TEXT)
            ui.put(mark, badge_offset(0, ui.px(size * 0.86)) + centre)


def in_a_sentence(side: Side) -> str:
    return f"t{side.name[1:]}" if side.name.startswith("The ") else side.name


def _is_cards(match: AnyMatch) -> bool:
    return isinstance(match.game.scenario, Setup)


def _card_tale(match: AnyMatch) -> tuple[list[Fate], str]:
    setup: Setup = match.game.scenario
    recap = setup.recap(match.game.events)
    sides = {figure.id: side.alignment for side in setup.sides for figure in side.figures}
    fates: list[Fate] = [
        (f.figure.emblem, sides[f.figure.id], "death-skull" * f.is_lost) for f in recap.fates
    ]
    return fates, recap.moments[-1].text if recap.moments else ""


def _battle_tale(match: AnyMatch) -> tuple[list[Fate], str]:
    scenario, field = match.game.scenario, match.game.view()
    everyone = [field[each] for each in scenario.roster]
    shown = everyone if len(everyone) <= MOST_FATES else [m for m in everyone if m.profile.is_hero]
    fates: list[Fate] = [
        (m.profile.emblem, m.force.alignment, farewell_of(m) * (m.state.where is Where.CASUALTY))
        for m in shown
    ]
    for model, wounds in story.tell(scenario, match.game.events).wounds_dealt.items():
        return fates, sentence(f"{field[model]} dealt the most Wounds: {wounds}.")
    return fates, "No blow drew blood."
