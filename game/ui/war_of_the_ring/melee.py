"""The panel for a fight: each duel with its expected wounds, and each blow as it falls."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, takewhile

from pygame import Rect

from game.core.events import Event
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.dice import die
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import SCROLLBAR, Ui
from game.ui.war_of_the_ring import tips
from game.ui.war_of_the_ring.controls import Controls
from game.ui.war_of_the_ring.hand import HEADROOM
from game.ui.war_of_the_ring.orders import Orders
from game.ui.war_of_the_ring.pairing import Matching
from game.ui.war_of_the_ring.pieces import side_of
from game.ui.war_of_the_ring.rosters import draw_person
from game.war_of_the_ring import blows
from game.war_of_the_ring.odds import FACES
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.state import Fight

WIDTH, DUELS, ROW, REAR, DIE = 1160, 720, 104, 86, 48  # units
AVERAGE = "On average, in this round, with any sorcery and before any mail."


class Melee:
    """One frame of it."""

    def __init__(
        self, ui: Ui, realm: Realm, fight: Fight, controls: Controls, orders: Orders | None
    ) -> None:
        self.ui, self.realm, self.controls, self.orders = ui, realm, controls, orders
        step = orders.step if orders else None
        self.matching = step if isinstance(step, Matching) else None
        self.fight = replace(fight, duels=self.matching.duels) if self.matching else fight

    def draw(self, view: Rect, told: Sequence[Event]) -> Rect:
        """Returns the room under the blows, where a hand of cards hides nobody."""
        ui, fight = self.ui, self.fight
        panel = ui.rect(0, 0, WIDTH, 236 + ROW * max(2, len(fight.foes)))
        panel.midtop = view.centerx, view.y + ui.px(16)
        ui.panel(panel, edge=theme.GOLD, shadow=0.9)
        inside = ui.inset(panel, 22, 12)
        column = Column(ui, inside.move_to(width=ui.px(DUELS)))
        head = column.take(46)
        ui.text(f"A fight at {self.realm.place(fight.place)}", head, "name", colour=theme.GOLD)
        rounds = f"Round {fight.round} of {self.realm.ours.fight.rounds}"
        ui.text(rounds, head, "strong", anchor="midright")
        for foe in fight.foes:
            self._draw_duel(foe, ui.inset(column.take(ROW), 0, 4))
        self._draw_rear(column)
        if self.matching and self.orders:
            cells = ui.columns(column.take(46), max(4, len(self.orders.offers) - 1), 6)
            for offer, cell in zip(self.orders.decision.offers[1:], cells, strict=False):
                action = partial(self.orders.take_up, offer)
                self.controls.button(ui, cell, offer.label, action, offer.hint, offer.refusal)
        left = inside.x + ui.px(DUELS + 24)
        shelf = Rect(left, view.bottom - ui.px(HEADROOM), inside.right - left, ui.px(HEADROOM))
        height = min(inside.bottom, shelf.top) - inside.y
        self._draw_blows(Rect(left, inside.y, shelf.width, height), told)
        return shelf

    def _draw_duel(self, foe: str, row: Rect) -> None:
        ui, duel, name = self.ui, self.fight.duels.get(foe, ()), self.realm.person(foe).title
        helper, fighter, middle, enemy = ui.columns(row, 4, 6)
        for number, (cell, role) in enumerate(((fighter, "Fighter"), (helper, "Assistant"))):
            who = duel[number] if duel[number:] else ""
            if matching := self.matching:
                who = matching.posts.get((foe, number), "")
                click = partial(matching.click_post, (foe, number))
                self.controls.add(ui, cell, f"{role} against {name}", click)
            self._draw_post(cell, who, role)
        self._draw_post(enemy, foe, "")
        ui.icon("crossed-swords", (middle.centerx, middle.y + ui.px(20)), 32)
        if duel:
            dealt, taken = self._expected(duel[0], foe), self._expected(foe, duel[0])
            can_wound = blows.can_wound(self.realm, self.fight, duel[0], foe)
            deal = f"Deals {dealt:.1f} wounds" if can_wound or dealt else "Can only drive off"
            self._draw_threat(middle, 0, deal, is_good=True)
            self._draw_threat(middle, 1, f"Deals {taken:.1f} wounds", is_good=False)
            friend = self.realm.person(duel[0]).title
            lines = (f"{friend} deals {dealt:.1f}.", f"{name} deals {taken:.1f}.")
            ui.explain(middle, Tip("Wounds to expect", AVERAGE, lines))
        else:
            below = middle.centerx, middle.y + ui.px(54)
            ui.text("Unopposed", below, "tag", colour=theme.EVIL, anchor="center")

    def _draw_threat(self, cell: Rect, number: int, words: str, *, is_good: bool) -> None:
        """In the striker's colour and pointing at the target, so it reads alike for both sides."""
        ui, colour = self.ui, theme.GOOD if is_good else theme.EVIL
        line = Rect(cell.x, cell.y + ui.px(42 + 24 * number), cell.width, ui.px(24))
        ui.text(words, ui.inset(line, 17, 0), "tag", colour=colour, anchor="center", shrink=True)
        x = line.right - ui.px(8) if is_good else line.x + ui.px(8)
        ui.icon("chevron-right" if is_good else "chevron-left", (x, line.centery), 16, colour)

    def _expected(self, striker: str, target: str) -> float:
        realm, fight = self.realm, self.fight
        columns = realm.person(striker).sorcery if fight.round == 1 else ()
        wounds = sum(blows.blow(realm, fight, striker, target, face).wounds for face in FACES)
        wounds += sum(blows.sorcery(realm, c, target, face) for c in columns for face in FACES)
        return wounds / len(FACES)

    def _draw_post(self, cell: Rect, who: str, role: str) -> None:
        ui, realm = self.ui, self.realm
        if not who:
            ui.plate(cell, "#0d0f13", "#454b57")
            ui.text(role, cell, "small", colour=theme.FAINT, anchor="center")
            return
        colours = theme.SIDES[side_of(realm, who)]
        is_lifted = self.matching is not None and who == self.matching.lifted
        ui.plate(cell, colours.card, theme.GOLD if is_lifted else colours.card_edge)
        draw_person(ui, realm, who, (cell.x + ui.px(42), cell.y + ui.px(38)), 56)
        name = Rect(cell.x + ui.px(8), cell.bottom - ui.px(26), cell.width - ui.px(16), ui.px(24))
        ui.text(realm.person(who).title, name, "strong", anchor="center", shrink=True)
        is_assisting, x = role == "Assistant", cell.right - ui.px(46)
        rating = blows.combat(realm, self.fight, who)
        shown = f"+{realm.ours.fight.assistance}" if is_assisting else str(rating)
        ui.text(shown, (x, cell.y + ui.px(28)), "prompt", colour=theme.GOLD, anchor="center")
        ui.text("Combat", (x, cell.y + ui.px(54)), "tiny", anchor="center")
        ui.explain(cell, partial(tips.of_person, realm, who))

    def _draw_rear(self, column: Column) -> None:
        ui, realm, matching = self.ui, self.realm, self.matching
        posted = [who for duel in self.fight.duels.values() for who in duel]
        spare = [who for who in self.fight.company if who not in posted]
        ui.heading("In the rear", column.take(30))
        row = column.take(REAR)
        if not spare:
            ui.text("Nobody.", row, "story", colour=theme.MUTED)
        if matching and matching.lifted in posted:
            aside = Rect(row.right - ui.px(140), row.y + ui.px(12), *ui.at(140, 46))
            self.controls.button(ui, aside, "To the rear", partial(matching.click_post, None))
            row.width -= aside.width
        for who, cell in zip(spare, ui.columns(row, max(8, len(spare))), strict=False):
            title, tip = realm.person(who).title, partial(tips.of_person, realm, who)
            if matching:
                self.controls.add(ui, cell, f"Send {title}", partial(matching.lift, who))
                if who == matching.lifted:
                    ui.plate(ui.inset(cell, 0, 2), theme.RAISED, theme.GOLD)
            draw_person(ui, realm, who, (cell.centerx, cell.y + ui.px(32)), 48)
            ui.text(title, ui.inset(cell, 0, 4), "tiny", anchor="midbottom")
            ui.explain(cell, tip)

    def _draw_blows(self, rect: Rect, told: Sequence[Event]) -> None:
        ui = self.ui
        events = [e for e in takewhile(lambda e: e.kind != "fight", reversed(told)) if e.text][::-1]
        ui.heading("The blows", rect.move_to(height=ui.px(46)))
        rect = Rect(rect.x, rect.y + ui.px(46), rect.width, rect.height - ui.px(46))
        if not events:
            ui.paragraph("None has been struck yet.", rect, "story", colour=theme.MUTED)
        width = rect.width - ui.px(SCROLLBAR + DIE)
        heights = [_height_of(ui, event, width) for event in events]
        with ui.scrolling(rect, "The blows", sum(heights), follow=True) as page:
            for event, top in zip(events, accumulate(heights, initial=page.y), strict=False):
                if face := event.get("die"):
                    side = side_of(self.realm, event.get("figure", ""))
                    ui.put(die(face, side, ui.px(38)), (page.x + ui.px(20), top + ui.px(23)))
                words = Rect(page.x + ui.px(DIE), top, width, 0)
                words.top = ui.paragraph(event.text, words, "tag").bottom
                ui.paragraph(" ".join(event.details), words, "tiny")


def _height_of(ui: Ui, event: Event, width: int) -> int:
    reasons = ui.paragraph_height(" ".join(event.details), width, "tiny")
    return ui.paragraph_height(event.text, width, "tag") + reasons + ui.px(8)
