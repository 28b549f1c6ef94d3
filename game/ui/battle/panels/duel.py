"""The Duel panel: who fights, their dice, and the odds that they faced."""

from dataclasses import dataclass, field

from pygame import Rect

from game.battle.field import Field
from game.battle.fights.forecast import edge_warnings
from game.battle.glossary import CORE
from game.battle.odds import percent
from game.battle.rule import RULES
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
    spears: list[str]  # those who Support them
    tray: DiceTray = field(default_factory=DiceTray)
    owners: list[str] = field(default_factory=list)  # of each die in the tray
    replaced: dict[int, int] = field(default_factory=dict)  # the first face of each die re-rolled
    onslaught: str = ""  # the Brutal Power Attack that one of them makes

    @property
    def best(self) -> int:
        return max(self.tray.faces, default=0) if self.tray.settled else 0


class DuelPanel:
    def __init__(self) -> None:
        self.begun: Event | None = None  # the event that opened the Fight on show
        self.verdict: Event | None = None
        self.corners: list[Corner] = []
        self.first_line = 0  # of the chronicle, for this Fight
        self._warnings: list[str] = []
        self._number = 0

    def see(self, event: Event, field: Field, chronicle_length: int) -> None:
        if event.kind == "phase":
            self.begun, self._number = None, 0
        elif event.kind == "fight-begun":
            self.begun, self.verdict, self.first_line = event, None, chronicle_length
            spears = event.get("supports", ([], []))
            self.corners = [Corner(*each) for each in zip(event["sides"], spears, strict=True)]
            self._warnings = edge_warnings(field, event["sides"])
            self._number += 1
        elif event.kind == "dice" and event["what"] == "Duel" and self.begun:
            self._roll(self._corner_of(event["model"]), event, side_of(field[event["model"]]))
        elif event.kind == "might" and self._has_rolled(event["model"]):
            self._raise(self._corner_of(event["model"]), event["model"], event["score"])
        elif event.kind == "duel":
            self.verdict = event
        elif event.kind == "brutal" and self.begun:
            self._corner_of(event["model"]).onslaught = event["attack"]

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
        for warning in [] if self.verdict else self._warnings[:2]:
            line = Rect(inside.x, top - ui.px(6), inside.width, ui.px(24))
            top += ui.text(warning, line, "tag", colour=theme.EVIL, shrink=True).height
        return Rect(inside.x, top, inside.width, column.bottom - ui.px(16) - top)

    def _has_rolled(self, model_id: str) -> bool:
        return self.begun is not None and any(model_id in each.owners for each in self.corners)

    def _corner_of(self, model_id: str) -> Corner:
        return next(
            corner for corner in self.corners if model_id in (*corner.models, *corner.spears)
        )

    def _roll(self, corner: Corner, event: Event, side: str) -> None:
        """A model that has rolled already is rolling its lowest die again."""
        faces, owner = list(corner.tray.faces), event["model"]
        loose = [n for n, o in enumerate(corner.owners) if o == owner and n not in corner.replaced]
        if loose:
            lowest = min(loose, key=faces.__getitem__)
            corner.replaced[lowest], faces[lowest] = faces[lowest], event["dice"][0]
        else:
            corner.owners += [owner] * len(event["dice"])
            faces += event["dice"]
        seed = event.turn * 100 + self._number * 2 + self.corners.index(corner)
        corner.tray.throw(faces, side, seed, highlight=[faces.index(max(faces))])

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
        title = name.move_to(width=self._draw_tags(ui, name, corner, field) - name.x)
        ui.text(sentence(models[0].name), title, "name", shrink=True)
        spears = [field[each] for each in corner.spears]
        fight = max(values[model.id] for model in (*models, *spears))
        count = sum(attacks[model.id] for model in (*models, *spears))
        facts = [f"Fight {fight}", f"{count} {'die' if count == 1 else 'dice'}"]
        facts = ["Beyond measure"] if models[0].profile.unrated else facts
        facts += [f"with {listed(models[1:])}"] if models[1:] else []
        under = name.move(0, ui.px(27))
        ui.text(" · ".join(facts), under, colour=colours.text, shrink=True)
        lines = [
            (sentence(m.name), f"Fight {values[m.id]}, Duel dice {attacks[m.id]}")
            for m in (*models, *spears)
            if not m.profile.unrated
        ]
        ui.explain(under, Tip(body=CORE["duel"].text, lines=lines))
        felt = Rect(card.x + ui.px(10), card.y + ui.px(70), card.width - ui.px(120), ui.px(88))
        for number, die in enumerate(corner.tray.draw(ui, felt)):
            _mark_die(ui, die, corner, number, field)
        if corner.best:
            x = card.right - ui.px(56)
            ui.text(str(corner.best), (x, card.y + ui.px(98)), "number", size=60, anchor="center")
            word = self._standing(corner, other)
            colour = theme.GOLD if word == "wins" else colours.text
            ui.text(word, (x, card.y + ui.px(142)), "tag", colour=colour, anchor="center")

    def _draw_tags(self, ui: Ui, row: Rect, corner: Corner, field: Field) -> int:
        """What is special about this side, from the right. Returns how far left that reaches."""
        assert self.begun is not None
        tags, right = {}, row.right
        if corner.onslaught:
            attack = RULES[corner.onslaught]()
            tags[attack.label] = attack.explain(field.scenario)
        if set(corner.models) & set(self.begun.get("shielding", ())):
            tags["Shielding"] = CORE["shielding"].text
        if corner.spears:
            who = listed(field[each] for each in corner.spears)
            tags[f"+{counted(len(corner.spears), 'spear')}"] = f"Supported by {who}."
        for words, tip in tags.items():
            half = ui.text_width(words, "tag", size=17) // 2 + ui.px(10)
            tag = ui.tag(words, (right - half, row.centery), theme.GOLD, 17)
            ui.explain(tag, tip)
            right = tag.left - ui.px(4)
        return right

    def _standing(self, corner: Corner, other: Corner) -> str:
        if self.verdict:
            return "wins" if self.verdict["model"] in corner.models else "loses"
        return "leads" if corner.best > other.best else "best roll"


def _mark_die(ui: Ui, die: Rect, corner: Corner, number: int, field: Field) -> None:
    """Say whose it is, and whether it is a spear's or has been rolled again."""
    owner, was = field[corner.owners[number]], corner.replaced.get(number)
    is_a_spears = owner.id in corner.spears
    words = (
        f"{owner} rolled this{' in Support' * is_a_spears}{f', in place of a {was}' * bool(was)}."
    )
    ui.explain(die, sentence(words))
    if corner.tray.settled and (was or is_a_spears):
        ui.tag(f"was {was}" if was else "spear", die.midbottom, theme.GOLD, 14)
