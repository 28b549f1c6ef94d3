"""The bar along the top: title, turn, phase tracker, Priority; and the strip of Heroes under it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.battle.field import Field
from game.battle.glossary import CORE
from game.battle.model import Model
from game.battle.rules.limits import Fleeing
from game.battle.state import Phase, Where
from game.core.words import sentence
from game.ui.battle.layout import HERO_CHIP, STRIP, Layout
from game.ui.battle.symbols import BADGES, PHASES, STORES, marks_of, number_of, side_of, stores_of
from game.ui.kit import theme
from game.ui.kit.theme import BUTTONS, SIDES
from game.ui.kit.tokens import badge, numeral
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

PHASE_TOPICS = {"fight": "duel"}
ELSEWHERE = {
    Where.RESERVE: "Not on the board yet",
    Where.ESCAPED: "Escaped",
    Where.CAPTURED: "Captured",
    Where.CASUALTY: "Gone",
}


def draw_top_bar(ui: Ui, layout: Layout, field: Field, priority: str) -> None:
    """`priority` says who has it."""
    bar, state = layout.top_bar, field.state
    ui.panel(bar.inflate(ui.px(8), ui.px(4)).move(0, -ui.px(2)), radius=0, shadow=0)
    ui.icon("ring", (ui.px(36), bar.centery), 34)
    room = Rect(ui.px(66), bar.y, ui.px(300), bar.height)
    title = ui.text(field.scenario.title, room, "name", size=26, shrink=True)
    limit = f" of {field.scenario.turn_limit}" if field.scenario.turn_limit else ""
    turn = f"Turn {state.turn}{limit}" if state.turn else "Deployment"
    with ui.usual_text():
        ui.text(turn, (title.right + ui.px(18), bar.centery), "button", colour=theme.GOLD)
        _draw_phases(ui, Rect(bar.centerx - ui.px(290), bar.y, ui.px(650), bar.height), state.phase)
    if state.priority:
        force = field.scenario.forces[state.priority]
        room = Rect(bar.right - ui.px(390), bar.y, ui.px(240), bar.height)
        colour = SIDES[force.alignment].text
        used = ui.text(priority, room, "strong", colour=colour, anchor="midright", shrink=True)
        ui.token("flying-flag", force.alignment, (used.left - ui.px(24), bar.centery), 32)
        ui.explain(used, Tip(CORE["priority"].title, CORE["priority"].text))


def draw_hero_strip(
    ui: Ui, layout: Layout, field: Field, on_click: Callable[[Model], None]
) -> None:
    heroes = [model for model in field.everyone if model.profile.is_hero]
    if not heroes:
        return
    strip = layout.strip
    ui.panel(strip.inflate(ui.px(4), 0), "#101318", radius=0, shadow=0)
    across = -(-len(heroes) // (strip.height // ui.px(STRIP)))
    pitch = min(ui.px(HERO_CHIP + 24), (strip.width - ui.px(12)) // across)
    for number, hero in enumerate(heroes):
        row, column = divmod(number, across)
        chip = Rect(ui.px(8) + column * pitch, strip.y + row * ui.px(STRIP), pitch, ui.px(STRIP))
        ui.hotspot(chip, f"Find {hero}", partial(on_click, hero), tip=partial(_about, hero))
        with ui.usual_text():
            _draw_chip(ui, chip, hero)


def plight_of(hero: Model) -> str:
    """The icon, if any, for why a Hero is not up and about."""
    if hero.is_helpless and hero.is_present:
        return next((BADGES[mark] for mark in marks_of(hero) if mark in BADGES), "")
    if hero.state.where is Where.CAPTURED:
        return "crossed-chains"
    is_late = hero.state.where is Where.RESERVE and hero.field.state.turn > 0
    return "hourglass" if is_late else "exit-door" if hero.state.where is Where.ESCAPED else ""


def farewell_of(hero: Model) -> str:
    """The icon for a Hero who is a casualty."""
    rules = hero.field.scenario.rules
    has_fled = any(isinstance(rule, Fleeing) and hero.id in rule.models for rule in rules)
    return "boot-prints" if has_fled else "death-skull"


def _draw_phases(ui: Ui, rect: Rect, now: Phase) -> None:
    order = list(Phase)
    for cell, (phase, icon) in zip(ui.columns(rect, len(PHASES), 8), PHASES.items(), strict=True):
        done = order.index(Phase(phase)) < order.index(now)
        colour = theme.ON_GOLD if phase == now else theme.MUTED
        if phase == now:
            ui.plate(ui.inset(cell, 0, 10), BUTTONS["gold"].fill, BUTTONS["gold"].edge, radius=99)
        left = cell.centerx - (ui.text_width(phase.title(), "button") + ui.px(32)) // 2
        ui.icon("check-mark" if done else icon, (left + ui.px(12), cell.centery), 22, colour)
        ui.text(phase.title(), (left + ui.px(32), cell.centery), "button", colour=colour)
        ui.explain(
            cell, Tip(f"The {phase.title()} phase", CORE[PHASE_TOPICS.get(phase, phase)].text)
        )


def _draw_chip(ui: Ui, chip: Rect, hero: Model) -> None:
    centre = chip.x + ui.px(19), chip.centery
    ui.token(hero.profile.emblem, side_of(hero), centre, 34, dim=not hero.is_present)
    if number := number_of(hero):
        figure = numeral(number, ui.px(18), SIDES[side_of(hero)].text)
        ui.put(figure, (centre[0] + ui.px(11), centre[1] + ui.px(12)))
    if icon := plight_of(hero):
        ui.put(badge(icon, ui.px(19)), (centre[0] - ui.px(11), centre[1] - ui.px(12)))
    if hero.state.where is Where.CASUALTY:
        ui.icon(farewell_of(hero), (chip.x + ui.px(58), chip.centery), 24, theme.FAINT)
        return
    pitch = 31 if hero.profile.wounds < 10 else 38
    for place, store in enumerate(stores_of(hero)):
        icon, colour = STORES[store]
        x = chip.x + ui.px(47 + pitch * (place // 2))
        y = chip.centery + ui.px(-10 + 20 * (place % 2))
        left = getattr(hero.state, store)
        ui.icon(icon, (x, y), 13, colour if left else theme.FAINT)
        ui.text(str(left), (x + ui.px(9), y), "tag", size=17, colour=None if left else theme.FAINT)


def _about(hero: Model) -> Tip:
    stores = [
        (store.title(), f"{getattr(hero.state, store)} of {getattr(hero.profile, store)}")
        for store in stores_of(hero)
    ]
    where = f"With {hero.host}" if hero.host else ELSEWHERE.get(hero.state.where, "")
    return Tip(sentence(hero.character.full_name), where, stores)
