"""The Duel panel: who fights, their dice, and the odds that they faced."""

from dataclasses import dataclass, field

from pygame import Rect

from game.battle.field import Field
from game.battle.glossary import CORE
from game.battle.odds import percent
from game.core.events import Event
from game.core.words import counted, listed, sentence
from game.ui.battle.symbols import side_of
from game.ui.kit import theme
from game.ui.kit.dice_tray import DiceTray
from game.ui.kit.theme import SIDES
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

CARD = 164  # units


@dataclass
class Corner:
    """One side of the Fight."""

    models: list[str]
    tray: DiceTray = field(default_factory=DiceTray)
    owners: list[str] = field(default_factory=list)  # of each die in the tray

    @property
    def best(self) -> int:
        return max(self.tray.faces, default=0) if self.tray.settled else 0


class DuelPanel:
    def __init__(self) -> None:
        self.begun: Event | None = None  # the event that opened the Fight on show
        self.verdict: Event | None = None
        self.corners: list[Corner] = []
        self.first_line = 0  # of the chronicle, for this Fight
        self._number = 0

    def see(self, event: Event, field: Field, chronicle_length: int) -> None:
        if event.kind == "phase":
            self.begun, self._number = None, 0
        elif event.kind == "fight-begun":
            self.begun, self.verdict, self.first_line = event, None, chronicle_length
            self.corners = [Corner(side) for side in event["sides"]]
            self._number += 1
        elif event.kind == "dice" and event["what"] == "Duel" and self.begun:
            corner = self._corner_of(event["model"])
            corner.owners += [event["model"]] * len(event["dice"])
            faces = (*corner.tray.faces, *event["dice"])
            seed = event.turn * 100 + self._number * 2 + self.corners.index(corner)
            side = side_of(field[event["model"]])
            corner.tray.throw(faces, side, seed, highlight=[faces.index(max(faces))])
        elif event.kind == "might" and self._has_rolled(event["model"]):
            self._raise(self._corner_of(event["model"]), event["model"], event["score"])
        elif event.kind == "duel":
            self.verdict = event

    def update(self, dt: float) -> None:
        for corner in self.corners:
            corner.tray.update(dt)

    def finish(self) -> None:
        for corner in self.corners:
            corner.tray.finish()

    def draw(self, ui: Ui, column: Rect, field: Field) -> Rect:
        """Returns the room that is left beneath it."""
        assert self.begun is not None
        inside = ui.inset(column, 20, 0)
        head = Rect(inside.x, column.y + ui.px(8), inside.width, ui.px(48))
        ui.explain(ui.text("The Duel", head, "side", colour=theme.GOLD), CORE["duel"].text)
        count = f"Fight {self._number} of {self._number + max(0, self.begun['others'])}"
        ui.text(count, head, "hint", anchor="midright")
        y = head.bottom + ui.px(4)
        for corner, other in zip(self.corners, reversed(self.corners), strict=True):
            self._draw_corner(
                ui, Rect(inside.x, y, inside.width, ui.px(CARD)), corner, other, field
            )
            y += ui.px(CARD + 10)
        ui.heading("Odds before the roll", Rect(inside.x, y, inside.width, ui.px(26)))
        bar = Rect(inside.x, y + ui.px(28), inside.width, ui.px(30))
        first, second = (field[corner.models[0]].force for corner in self.corners)
        chances = self.begun["chances"]
        words = f"{first.name} {percent(chances[0])}", f"{second.name} {percent(chances[1])}"
        ui.bar(bar, chances[0], *words, (first.alignment, second.alignment))
        ui.explain(bar, "Each side's exact chance to win this Duel, if nobody spends Might.")
        top = bar.bottom + ui.px(12)
        return Rect(inside.x, top, inside.width, column.bottom - ui.px(16) - top)

    def _has_rolled(self, model_id: str) -> bool:
        return self.begun is not None and any(model_id in each.owners for each in self.corners)

    def _corner_of(self, model_id: str) -> Corner:
        return next(corner for corner in self.corners if model_id in corner.models)

    def _raise(self, corner: Corner, model_id: str, score: int) -> None:
        faces = list(corner.tray.faces)
        best = max((n for n, o in enumerate(corner.owners) if o == model_id), key=faces.__getitem__)
        faces[best] = score
        corner.tray.faces, corner.tray.highlight = tuple(faces), [best]

    def _draw_corner(self, ui: Ui, card: Rect, corner: Corner, other: Corner, field: Field) -> None:
        assert self.begun is not None
        values, attacks = self.begun["fight_values"], self.begun["attacks"]
        models = sorted((field[each] for each in corner.models), key=lambda m: -values[m.id])
        side, colours = side_of(models[0]), SIDES[side_of(models[0])]
        ui.plate(card, colours.card, colours.card_edge)
        for place, model in reversed(list(enumerate(models[:3]))):
            centre = card.x + ui.px(38 + 14 * place), card.y + ui.px(38)
            ui.token(model.profile.emblem, side, centre, 52, dim=not model.on_table)
        left = card.x + ui.px(76 + 14 * (len(models[:3]) - 1))
        name = Rect(left, card.y + ui.px(10), card.right - left - ui.px(10), ui.px(28))
        ui.text(sentence(models[0].name), name, "name", shrink=True)
        dice = counted(sum(attacks[model.id] for model in models), "Attack")
        facts = (
            ["Beyond measure"]
            if models[0].profile.unrated
            else [f"Fight {values[models[0].id]}", dice]
        )
        facts += [f"with {listed(models[1:])}"] if models[1:] else []
        under = name.move(0, ui.px(27))
        ui.text(" · ".join(facts), under, colour=colours.text, shrink=True)
        lines = [
            (sentence(m.name), f"Fight {values[m.id]}, Attacks {attacks[m.id]}")
            for m in models
            if not m.profile.unrated
        ]
        ui.explain(name.union(under), Tip(body=CORE["duel"].text, lines=lines))
        felt = Rect(card.x + ui.px(10), card.y + ui.px(70), card.width - ui.px(120), ui.px(88))
        for die, owner in zip(corner.tray.draw(ui, felt), corner.owners, strict=True):
            ui.explain(die, sentence(f"{field[owner]} rolled this."))
        if corner.best:
            x = card.right - ui.px(56)
            ui.text(str(corner.best), (x, card.y + ui.px(98)), "number", size=60, anchor="center")
            word = self._standing(corner, other)
            colour = theme.GOLD if word == "wins" else colours.text
            ui.text(word, (x, card.y + ui.px(142)), "tag", colour=colour, anchor="center")

    def _standing(self, corner: Corner, other: Corner) -> str:
        if self.verdict:
            return "wins" if self.verdict["model"] in corner.models else "loses"
        return "leads" if corner.best > other.best else "best roll"
