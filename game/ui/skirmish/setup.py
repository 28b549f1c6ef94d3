"""The screen that sets up a skirmish: where, for what, and between whom."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game import catalogue
from game.battle.scenario import Scenario
from game.core.errors import BadInput
from game.skirmish.battle import skirmish
from game.skirmish.company import Company
from game.skirmish.contests import CONTESTS
from game.ui.front.card import Card, card_rect
from game.ui.front.seats import Seating, eased, fresh_match
from game.ui.journey.title import draw_map
from game.ui.kit import theme
from game.ui.kit.backdrop import design_rect, titled_panel
from game.ui.kit.dialog import Dialog
from game.ui.kit.picker import Item, Picker, draw_item
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.skirmish import barracks
from game.ui.skirmish.barracks import Billet
from game.ui.skirmish.builder import Builder

if TYPE_CHECKING:
    from game.ui.front.flow import Front

SIDES = ("good", "evil")
ORDINALS = ("First company", "Second company")
UNEVEN = 1.15  # how many times the other's points a company may have, before that is pointed out


@dataclass
class Plan:
    """What has been chosen. It lasts until the game is closed."""

    location: str = ""
    variant: str | None = None
    contest: str = next(iter(CONTESTS))
    billets: list[Billet | None] = field(default_factory=lambda: [None, None])  # None: its own


class SkirmishScene(Scene):
    def __init__(self, front: Front, plan: Plan) -> None:
        self._front, self._plan = front, plan
        self._locations = {each.id: each for each in barracks.locations()}
        if plan.location not in self._locations:
            plan.location, plan.variant = next(iter(self._locations)), None
        self.trouble = ""
        self.card = self._new_card()

    def leave(self) -> None:
        self.card.thumbnail.close()

    def enlist(self, billet: Billet, place: int | None = None) -> None:
        """With no place given, an Evil company takes the second."""
        place = int(billet.company.alignment == "evil") if place is None else place
        same_file = (n for n, each in enumerate(self._plan.billets) if each and each.path)
        for each in [n for n in same_file if self._billet(n).path == billet.path] + [place]:
            self._plan.billets[each] = billet
        self._refresh()

    def draw(self, ui: Ui) -> None:
        draw_map(ui)
        ui.veil(0.62)
        ui.button(design_rect(ui, 28, 22, 140, 52), "Back", self.app.pop, key="Esc")
        ui.text("Skirmish", design_rect(ui, 192, 22, 400, 52), "title")
        self._draw_locations(ui, titled_panel(ui, design_rect(ui, 28, 90, 420, 336), "Where"))
        self._draw_contests(ui, titled_panel(ui, design_rect(ui, 464, 90, 648, 336), "For what"))
        for place, side in enumerate(SIDES):
            panel = design_rect(ui, 28 + 550 * place, 442, 534, 436)
            room = titled_panel(ui, panel, ORDINALS[place], theme.SIDES[side].text)
            self._draw_company(ui, room, place)
        _, foot = self.card.draw(ui, card_rect(ui))
        why_not = self.trouble or None
        ui.button(foot, "Begin the battle", self._begin, kind="gold", key="Enter", disabled=why_not)
        if words := self.trouble or self._unevenness():
            colour = theme.EVIL if self.trouble else theme.GOLD
            line = design_rect(ui, 420, 22, 692, 52)
            ui.paragraph(words, line, "small", colour=colour)

    def _draw_locations(self, ui: Ui, room: Rect) -> None:
        boards = list(self._locations.values())
        for number, row in ui.rows(room, "Locations", len(boards), 54):
            board = boards[number]
            item, go = (
                Item(board.id, board.title, "", board.heading.emblem),
                partial(self._go, board),
            )
            draw_item(ui, row, item, go, chosen=board.id == self._plan.location)

    def _draw_contests(self, ui: Ui, room: Rect) -> None:
        contests = list(CONTESTS.values())
        for number, row in ui.rows(room, "Ways to win", len(contests), 68):
            each = contests[number]
            item = Item(each.id, each.title, each.note, each.emblem)
            draw_item(
                ui, row, item, partial(self._contest, each.id), chosen=each.id == self._plan.contest
            )

    def _draw_company(self, ui: Ui, room: Rect, place: int) -> None:
        billet, side, name = self._billet(place), SIDES[place], ORDINALS[place]
        company, head = billet.company, room.move_to(height=ui.px(36))
        summary = ui.text(company.summary, head, "tag", colour=theme.MUTED, anchor="midright")
        words = head.move_to(width=summary.left - head.x - ui.px(10))
        ui.text(company.name, words, "name", colour=theme.SIDES[side].text, shrink=True)
        foot = room.move_to(height=ui.px(48), bottom=room.bottom)
        squads = Rect(
            room.x, head.bottom + ui.px(4), room.width, foot.top - head.bottom - ui.px(14)
        )
        for number, row in ui.rows(squads, f"{name}: models", len(company.squads), 38):
            squad = company.squads[number]
            ui.token(squad.hire.profile.emblem, side, (row.x + ui.px(18), row.centery), 34)
            line = Rect(row.x + ui.px(44), row.y, row.width - ui.px(44), row.height)
            gap = ui.text(squad.title, line).right + ui.px(10) - line.x
            ui.text(squad.gear_in_words, line.move_to(width=line.width - gap).move(gap, 0), "small")
        buttons = (
            ("Choose", partial(self._choose, place)),
            ("Edit", partial(self._build, billet, place)),
            ("New", partial(self._build, Billet(Company("New company")), place)),
        )
        for cell, (label, action) in zip(ui.columns(foot, 3, 10), buttons, strict=True):
            ui.button(cell, label, action, name=f"{name}: {label}")

    def _unevenness(self) -> str:
        weaker, stronger = sorted((self._billet(n).company for n in (0, 1)), key=lambda c: c.points)
        more = stronger.points - weaker.points
        is_uneven = stronger.points > UNEVEN * weaker.points
        return f"An uneven match: {stronger.name} has {more} points more." if is_uneven else ""

    def _billet(self, place: int) -> Billet:
        board = self._locations[self._plan.location]
        return self._plan.billets[place] or Billet(Company.of_force(board, [*board.forces][place]))

    def _new_card(self) -> Card:
        plan, self.trouble = self._plan, ""
        scenario = location = self._locations[plan.location]
        try:
            varied = catalogue.scenario(location.id, plan.variant) if plan.variant else location
            assert isinstance(varied, Scenario)
            scenario = varied
            companies = [billet.company if billet else None for billet in plan.billets]
            scenario = skirmish(varied, CONTESTS[plan.contest], companies)
        except BadInput as error:
            self.trouble = str(error).splitlines()[0]
        played = eased(scenario, self._front.easing)
        return Card(played, Seating(self._front.app.settings, played), self._vary)

    def _refresh(self) -> None:
        self.card.thumbnail.close()
        self.card = self._new_card()

    def _go(self, location: Scenario) -> None:
        self._plan.location, self._plan.variant = location.id, None
        self._refresh()

    def _vary(self, variant: str | None) -> None:
        self._plan.variant = variant
        self._refresh()

    def _contest(self, contest: str) -> None:
        self._plan.contest = contest
        self._refresh()

    def _choose(self, place: int) -> None:
        billets = barracks.billets()

        def take(item_id: str) -> None:
            billet = billets[int(item_id)]
            if billet.trouble:
                self.app.push(Dialog("This roster cannot be opened", [billet.trouble]))
            else:
                self.enlist(billet, place)

        items = [billet.item(str(number)) for number, billet in enumerate(billets)]
        self.app.push(Picker(ORDINALS[place], items, take))

    def _build(self, billet: Billet, place: int) -> None:
        def take(built: Billet | None) -> None:
            if built:
                self.enlist(built, place)
            else:  # it has been disbanded
                kept = self._plan.billets
                kept[:] = [None if each and each.path == billet.path else each for each in kept]
                self._refresh()

        self.app.push(Builder(billet, take, SIDES[place]))

    def _begin(self) -> None:
        scenario = self.card.scenario
        self._front.play(fresh_match(scenario, Seating(self.app.settings, scenario).chosen()))
