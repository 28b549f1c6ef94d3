"""Planning a march: the whole host and its best leader, unless the player says otherwise."""

from functools import partial
from typing import Any

from game.core.decisions import Prospect
from game.core.words import counted
from game.ui.battle.panels.prompt_bar import Button
from game.ui.war_of_the_ring import pieces
from game.ui.war_of_the_ring.rosters import Page
from game.ui.war_of_the_ring.steps import Light, Step
from game.war_of_the_ring.hosts import strength
from game.war_of_the_ring.marches import March
from game.war_of_the_ring.names import RIVAL


class Marching(Step[March]):
    def begin(self) -> None:
        self.troops, self.escorts = dict(self.offer.troops), list(self.offer.leaders[:1])

    def show(self, value: Any) -> None:
        self.troops, self.escorts = dict(value["troops"]), list(value["with"])

    @property
    def instruction(self) -> str:
        return self.offer.refusal or "Choose who goes, on the right. Then click a lit place."

    @property
    def _going(self) -> dict[str, int]:
        return {kind: number for kind, number in self.troops.items() if number}

    def lights(self) -> dict[str, Light]:
        routes = {} if self.offer.refusal else self.offer.reach(self._going, self.escorts)
        return {to: (str(r.cost), (self.offer.origin, *r.path)) for to, r in routes.items()}

    def prospect(self, place: str) -> Prospect | None:
        cost, foes = self.offer.cost(self.escorts), self.realm.host(RIVAL[self.side], place)
        lines = [f"It costs {counted(cost, 'Shadow Point')}."] * bool(cost)
        lines += [f"It meets {self.realm.troops_name(foes)}."] * bool(foes)
        return Prospect(1, f"March with {strength(self._going)}", tuple(lines))

    def click_place(self, place: str) -> bool:
        if not self.offer.refusal:
            self.answer({"to": place, "troops": self._going, "with": self.escorts})
        return not self.offer.refusal

    def toggle(self, escort: str) -> None:
        self.escorts = [e for e in self.offer.escorts if (e in self.escorts) != (e == escort)]

    def write(self, page: Page) -> None:
        realm = self.realm
        page.note(self.offer.refusal)
        for kind, most in self.offer.troops.items():
            change = partial(self.troops.__setitem__, kind)
            page.counter(kind, self.side, self.troops.get(kind, 0), most, change)
        for piece in (*pieces.parties(realm), *pieces.figures(realm)):
            if piece.side == self.side and piece.key in self.offer.escorts:
                title, goes = piece.title(realm), piece.key in self.escorts
                role = "can lead" if piece.key in self.offer.leaders else "cannot lead"
                words = title, f"{'Goes with it' if goes else 'Stays'}; {role}"
                token, toggle = (piece.emblem(realm), self.side), partial(self.toggle, piece.key)
                page.tick(f"Choose {title}", toggle, token, words, goes)

    def buttons(self) -> list[Button]:
        return []
