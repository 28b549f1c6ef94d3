"""The company builder. Each change is saved as it is made."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.core.words import sentence
from game.skirmish import rosters
from game.skirmish.armoury import Hire, armoury
from game.skirmish.company import MOST_MODELS, Company, Squad
from game.ui.journey.title import draw_map
from game.ui.kit import theme
from game.ui.kit.backdrop import design_rect, titled_panel
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.picker import Item, draw_item, matching
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.skirmish.barracks import Billet
from game.ui.skirmish.imports import ImportDialog
from game.ui.skirmish.outfitting import Outfitter

LONGEST_NAME = 32


class Builder(Scene):
    """A company that comes with the game is copied as soon as it is changed."""

    def __init__(
        self, billet: Billet, on_done: Callable[[Billet | None], object], side: str
    ) -> None:
        self.company, self._path, self._on_done = billet.company, billet.path, on_done
        self._side, self._sought = billet.company.alignment or side, ""
        self._selected = 0
        self._history: list[Company] = []
        self._refusal = ""  # the disk's, of the last save
        self._is_new = self._is_untouched = billet.path is None
        self._outfitter = Outfitter(self._refit)

    @property
    def _named(self) -> Company:
        return replace(self.company, name=" ".join(self.company.name.split()) or "Nameless")

    def take_over(self, billet: Billet) -> None:
        """Go on with another company, which has been saved."""
        self.company, self._path, self._selected = billet.company, billet.path, 0
        self._side, self._history = billet.company.alignment or self._side, []
        self._is_new = self._is_untouched = False

    def draw(self, ui: Ui) -> None:
        draw_map(ui)
        ui.veil(0.62)
        self._draw_head(ui)
        self._draw_hires(ui, titled_panel(ui, design_rect(ui, 28, 90, 470, 788), "Recruit"))
        self._draw_company(ui, titled_panel(ui, design_rect(ui, 514, 90, 560, 788), "Company"))
        room = titled_panel(ui, design_rect(ui, 1090, 90, 482, 788), "Wargear and rules")
        if squads := self.company.squads:
            self._outfitter.draw(ui, room, squads[self._selected])
        else:
            ui.paragraph("Recruit somebody, and choose what they carry here.", room, "hint")

    def _draw_head(self, ui: Ui) -> None:
        ui.button(design_rect(ui, 28, 22, 140, 52), "Done", self._done, kind="gold", key="Esc")
        ui.text("Company builder", design_rect(ui, 192, 22, 500, 52), "title")
        nothing = None if self._history else "Nothing has been changed yet."
        ui.button(
            design_rect(ui, 1000, 22, 180, 52), "Undo", self._undo, key="Ctrl+Z", disabled=nothing
        )
        bring = partial(self.app.push, ImportDialog(self.take_over))
        tip = "From BattleScribe, New Recruit or the MESBG List Builder."
        ui.button(design_rect(ui, 1196, 22, 180, 52), "Import", bring, icon="open-book", tip=tip)
        unsaved = None if self._path else "This company is not one of your own."
        spot = design_rect(ui, 1392, 22, 180, 52)
        ui.button(spot, "Disband", self._ask_to_disband, icon="trash-can", disabled=unsaved)

    def _draw_hires(self, ui: Ui, room: Rect) -> None:
        row = room.move_to(height=ui.px(44))
        sides, search = ui.columns(row, 2, 10)
        ui.choice(sides, {"Good": "good", "Evil": "evil"}, self._side, self._show, group="Side")
        ui.text_field(search, "Search", self._sought, self._seek, placeholder="Search")
        hires = (each for each in armoury().values() if each.profile.alignment == self._side)
        items = matching(sorted(map(_item, hires), key=lambda item: item.label), self._sought)
        body = Rect(room.x, row.bottom + ui.px(10), room.width, room.height - ui.px(54))
        for number, line in ui.rows(body, "Profiles", len(items), 58):
            draw_item(ui, line, items[number], partial(self._recruit, items[number].id))

    def _draw_company(self, ui: Ui, room: Rect) -> None:
        company, head = self.company, room.move_to(height=ui.px(44))
        name = head.move_to(width=ui.px(290))
        ui.text_field(name, "Company name", company.name, self._rename, limit=LONGEST_NAME)
        ui.text(company.summary, head, "strong", colour=theme.GOLD, anchor="midright")
        foot = room.move_to(height=ui.px(54), bottom=room.bottom)
        body = Rect(room.x, head.bottom + ui.px(10), room.width, foot.top - head.bottom - ui.px(16))
        faults = company.faults()
        for number, row in ui.rows(body, "Squads", len(company.squads), 62):
            self._draw_squad(ui, row, number, any(at == number for at, _ in faults))
        ui.hairline(foot.topleft, foot.width)
        if words := self._refusal or (company.squads and faults and sentence(f"{faults[0][1]}.")):
            ui.paragraph(str(words), foot.move(0, ui.px(6)), "small", colour=theme.EVIL)
        elif self._path:
            ui.text(f"Saved as {self._path.name}", foot, "small")
            ui.explain(foot, str(self._path))

    def _draw_squad(self, ui: Ui, row: Rect, number: int, is_faulty: bool) -> None:
        squad = self.company.squads[number]
        profile = squad.hire.profile
        item = Item(
            "",
            squad.title,
            squad.gear_in_words,
            profile.emblem,
            profile.alignment,
            str(squad.points),
        )
        draw_item(
            ui, row, item, partial(self._select, number), chosen=number == self._selected, room=96
        )
        if is_faulty:
            ui.dot((row.x + ui.px(10), row.y + ui.px(12)), 6, theme.WOUND)
        is_full = squad.hire.entry.unique or self.company.size >= MOST_MODELS
        for x, label, by, why_not in (
            (92, "−", -1, None),
            (46, "+", 1, "There can be no more." if is_full else None),
        ):
            spot = ui.rect(0, 0, 42, 42).move_to(midleft=(row.right - ui.px(x), row.centery))
            name = f"Squad {number + 1}: {'more' if by > 0 else 'fewer'}"
            ui.button(spot, label, partial(self._count, number, by), name=name, disabled=why_not)

    def _show(self, side: str) -> None:
        self._side = side

    def _seek(self, sought: str) -> None:
        self._sought = sought

    def _select(self, number: int) -> None:
        self._selected = number

    def _rename(self, name: str) -> None:
        self._change(replace(self.company, name=name), remember=False)

    def _recruit(self, profile: str) -> None:
        squads, hire = self.company.squads, armoury()[profile]
        alike = next(
            (n for n, s in enumerate(squads) if s.profile == profile and not s.wargear), None
        )
        if self.company.alignment not in (None, hire.profile.alignment):
            self.app.refuse(f"{hire.profile.name} will not serve in a company of the other side.")
        elif hire.entry.unique and any(each.profile == profile for each in squads):
            self.app.refuse(f"There is only one {hire.profile.name}.")
        elif self.company.size + Squad(profile).size > MOST_MODELS:
            self.app.refuse(f"A company has at most {MOST_MODELS} models.")
        elif alike is None:
            self._selected = len(squads)
            self._change(replace(self.company, squads=(*squads, Squad(profile))))
        else:
            self._count(alike, 1)

    def _count(self, number: int, by: int) -> None:
        self._selected = number
        squad = self.company.squads[number]
        self._refit(replace(squad, count=squad.count + by))

    def _refit(self, squad: Squad) -> None:
        squads = list(self.company.squads)
        squads[self._selected : self._selected + 1] = [squad] * bool(squad.count)
        self._change(replace(self.company, squads=tuple(squads)))

    def _undo(self) -> None:
        self._change(replace(self._history.pop(), name=self.company.name), remember=False)

    def _change(self, company: Company, remember: bool = True) -> None:
        self._history += [self.company] * remember
        self.company, self._is_untouched = company, False
        self._selected = max(0, min(self._selected, len(company.squads) - 1))
        self._save()

    def _save(self) -> None:
        """A file that is made here follows the company's name."""
        company, old = self._named, self._path
        path = rosters.new_path(company, old) if self._is_new or old is None else old
        try:
            rosters.write(company, path)
            if old and old != path:
                old.unlink(missing_ok=True)
        except OSError as error:
            self._refusal = f"It cannot be saved in {path.parent}: {error.strerror or error}."
        else:
            self._path, self._refusal = path, ""

    def _done(self) -> None:
        self.app.pop()
        if not self._is_untouched:
            self._on_done(Billet(self._named, self._path))

    def _ask_to_disband(self) -> None:
        buttons = Choice("Keep it", key="Esc"), Choice("Disband it", self._disband)
        self.app.push(Dialog(f"Disband {self.company.name}?", ["Its file is deleted."], buttons))

    def _disband(self) -> None:
        assert self._path is not None
        try:
            self._path.unlink(missing_ok=True)
        except OSError as error:
            self.app.refuse(f"It cannot be deleted: {error.strerror or error}.")
            return
        self.app.pop()
        self._on_done(None)


def _item(hire: Hire) -> Item:
    profile = hire.profile
    kinds = " · ".join(each for each in profile.keywords if each != "Infantry")
    return Item(hire.id, profile.name, kinds, profile.emblem, profile.alignment, str(hire.points))
