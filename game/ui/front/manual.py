"""How to play: the turn, the controls, this scenario, and its rulings."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.battle.glossary import CORE
from game.battle.scenario import Force, Scenario
from game.catalogue import Playable
from game.core.rulings import EDITION
from game.core.setup import Setup
from game.core.words import sentence
from game.ui.front import briefing
from game.ui.front.leaflet import Leaflet
from game.ui.front.manual_pages import draw_way_to_rules, write_controls, write_rule, write_turn
from game.ui.front.rulings import RULINGS, RulingsPage
from game.ui.front.sheet import Column, Sheet
from game.ui.kit import theme
from game.ui.kit.ui import Ui

TURN, CONTROLS, BRIEFING, GLOSSARY = "The turn", "Controls", "Briefing", "Glossary"
PAGES = TURN, CONTROLS, BRIEFING, RULINGS


class Manual(Sheet):
    title = "How to play"

    def __init__(self, scenario: Scenario, open_at: str = TURN) -> None:
        super().__init__()
        self._scenario, self._open_at = scenario, open_at
        self._rulings = RulingsPage(scenario)
        self._special_rules = briefing.special_rules(scenario)
        borne = (rule for character in scenario.cast.values() for rule in character.rules)
        others = briefing.explained(scenario, borne)
        self._model_rules = sorted(set(others) - set(self._special_rules), key=lambda e: e.title)

    def draw_body(self, ui: Ui, body: Rect, head: Rect) -> None:
        pages = PAGES if ui.librarian else (*PAGES, GLOSSARY)  # which stands in for the reference
        tabs = draw_way_to_rules(ui, head)
        ui.choice(tabs, {page: page for page in pages}, self._open_at, self._turn_to)
        place = pages.index(self._open_at)
        ui.hotkey("Left", lambda: self._turn_to(pages[place - 1]))
        ui.hotkey("Right", lambda: self._turn_to(pages[(place + 1) % len(pages)]))
        writers: dict[str, Callable[[Column], None]] = {
            TURN: write_turn,
            CONTROLS: write_controls,
            BRIEFING: self._write_briefing,
            GLOSSARY: _write_glossary,
        }
        if self._open_at == RULINGS:
            self._rulings.draw(ui, body, self)
        else:
            self.page(ui, body, f"{self._open_at} page", writers[self._open_at])

    def _turn_to(self, page: str) -> None:
        self._open_at = page

    def _write_briefing(self, page: Column) -> None:
        scenario = self._scenario
        line = page.take(58)
        caption = page.ui.text(briefing.caption(scenario), line, "hint", anchor="midright")
        line.width = caption.x - line.x - page.ui.px(16)
        page.ui.text(scenario.full_title, line, "side", shrink=True)
        page.paragraph(scenario.heading.story, "story", size=22)
        if note := briefing.note(scenario):
            page.paragraph(note)
        line = page.take(44)
        page.ui.text(EDITION, line, "hint")
        button = line.move_to(width=page.ui.px(290), right=line.right)
        page.ui.button(button, "This scenario’s rulings", partial(self._turn_to, RULINGS))
        for force in scenario.forces.values():
            self._write_force(page, force)
        for heading, entries in (
            ("Special rules", self._special_rules),
            ("The models’ wargear, rules and powers", self._model_rules),
        ):
            if entries:
                page.heading(heading)
            for entry in entries:
                write_rule(page, entry)

    def _write_force(self, page: Column, force: Force) -> None:
        ui, scenario = page.ui, self._scenario
        page.heading(force.name, theme.SIDES[force.alignment].text)
        if force.goals:
            page.entry("Goals", " ".join(f"{goal.text}." for goal in force.goals))
        if wins := briefing.ways_to_win(scenario, force):
            page.entry("Wins when", " Or: ".join(f"{reason}." for reason in wins))
        for character, count in briefing.one_of_each(briefing.members(scenario, force)):
            row = page.take(56)
            ui.token(
                character.profile.emblem, force.alignment, (row.x + ui.px(24), row.centery), 44
            )
            name = f"{count} × {character.profile.name}" if count > 1 else character.name
            left = Rect(row.x + ui.px(58), row.y, ui.px(174), row.height)
            ui.text(sentence(name), left, "strong", shrink=True)
            line = Rect(row.x + ui.px(240), row.y + ui.px(4), row.width - ui.px(240), ui.px(24))
            ui.text(" · ".join(briefing.statistics(character)), line, size=19, shrink=True)
            ui.text(briefing.rule_names(character), line.move(0, line.height), "small")
            ui.explain(row, briefing.model_tip(character))


def manual_for(scenario: Playable, open_at: str = TURN) -> Sheet:
    if isinstance(scenario, Setup):
        return Leaflet(scenario, at_rulings=open_at == RULINGS)
    return Manual(scenario, open_at)


def _write_glossary(page: Column) -> None:
    page.take(10)
    for entry in sorted(CORE.values(), key=lambda entry: entry.title):
        page.entry(entry.title, page.ui.for_the_hand(entry.text))
