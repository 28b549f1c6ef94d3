"""One squad in the builder: its profile, the options that it may buy, and what its rules do."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import Rect

from game.battle.field import Field
from game.battle.ratings import Stat
from game.battle.scenario import Scenario
from game.core.words import listed
from game.skirmish.armoury import Option, profile_of
from game.skirmish.battle import on_parade
from game.skirmish.company import Squad
from game.ui.front import briefing
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.ui import Ui


class Outfitter:
    def __init__(self, refit: Callable[[Squad], object]) -> None:
        self._refit = refit
        self._height = 0  # of the page, as it was last drawn

    def draw(self, ui: Ui, room: Rect, squad: Squad) -> None:
        with ui.scrolling(room, f"Wargear of {squad.profile}", self._height) as page:
            column = Column(ui, page)
            self._write(ui, column, squad)
            self._height = column.y - page.y

    def _write(self, ui: Ui, column: Column, squad: Squad) -> None:
        hire, parade = squad.hire, _parade(squad.profile, squad.wargear)
        character = next(iter(parade.roster.values()))
        ui.text(hire.profile.name, column.take(34), "name", shrink=True)
        armed = Field(parade, parade.opening_state())[character.id]
        for line in briefing.statistics(character, armed.rating(Stat.DEFENCE).value):
            ui.text(line, column.take(25), "hint", shrink=True)
        if squad.companions:
            names = listed(profile_of(each).name for each in squad.companions)
            ui.text(f"Comes with {names}", column.take(28), colour=theme.GOLD, shrink=True)
        if hire.options:
            column.heading("Options, for each model")
        for option in hire.options.values():
            self._draw_option(ui, column.take(40), squad, option)
        column.heading("Rules")
        rules = [
            rule for each in parade.cast.values() if each.force == "good" for rule in each.rules
        ]
        for topic in briefing.explained(parade, rules):
            ui.text(topic.title, column.take(26), "strong")
            column.paragraph(topic.text, "small", 18)

    def _draw_option(self, ui: Ui, row: Rect, squad: Squad, option: Option) -> None:
        terms, times = option.terms, squad.wargear.count(option.id)
        label = option.name + (f", for the {terms.replaces}" if terms.replaces else "")
        price = row.move_to(width=ui.px(48))
        ui.text(f"+{terms.points}" if terms.points else "free", price, "tag", colour=theme.MUTED)
        rest = row.move_to(width=row.width - price.width, right=row.right)

        def buy(times: int) -> None:
            self._refit(squad.with_option(option.id, int(times)))

        if terms.most == 1:
            ui.toggle(rest, label, bool(times), buy)
            return
        ui.text(f"{label}: {times}", rest)
        for x, sign, wanted in ((84, "−", times - 1), (40, "+", times + 1)):
            spot = ui.rect(0, 0, 40, 36).move_to(midleft=(row.right - ui.px(x), row.centery))
            why_not = None if 0 <= wanted <= terms.most else f"It can have 0 to {terms.most}."
            name = f"{label}: {'more' if sign == '+' else 'fewer'}"
            ui.button(spot, sign, partial(buy, wanted), name=name, disabled=why_not)


@lru_cache(maxsize=32)
def _parade(profile: str, wargear: tuple[str, ...]) -> Scenario:
    return on_parade(Squad(profile, 1, wargear))
