"""What each side is after, how near it is, and the state of the scenario's own rules."""

from dataclasses import dataclass

from pygame import Rect

from game.battle.board_file import Goal
from game.battle.field import Field
from game.battle.model import Model
from game.battle.rule import Rule
from game.battle.scenario import DRAW
from game.battle.state import Where
from game.battle.victory import force_of, score_of
from game.core.words import counted, inches
from game.table.units import Inches
from game.ui.battle.markers import markers_of
from game.ui.kit.theme import DESIGN_SIZE, GOLD, SIDES
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import SCROLLBAR, Ui

LINE, MOST_LINES = 21, 10.5  # units; and the lines that are shown before the rest scroll
LOST = {Where.CASUALTY: "Slain", Where.CAPTURED: "Captured"}


@dataclass(frozen=True)
class Aim:
    side: str
    emblem: str
    text: str
    progress: str
    tip: Tip


def draw_objectives(ui: Ui, rect: Rect, field: Field) -> int:
    """From the top of the rectangle down. Returns where it ends."""
    spare = ui.height - DESIGN_SIZE[1]  # without any, larger text must leave the chronicle room
    most = ui.px(min(LINE * MOST_LINES / ui.text_size**2 + spare, LINE * MOST_LINES))
    with ui.enlarged():
        return _draw_list(ui, rect, field, most)


def _draw_list(ui: Ui, rect: Rect, field: Field, most: int) -> int:
    ui.heading("Objectives", rect.move_to(height=ui.px(26)))
    aims = field.recall("aims", lambda: _aims(field))
    statuses = field.recall("statuses", lambda: _statuses(field))
    indent, bullet, width = ui.px(42), ui.px(10), rect.width - ui.px(4)
    sizes = [_size_for(ui, aim.text, width - indent) for aim in aims]
    heights = [
        ui.paragraph_height(aim.text, width - indent, "strong", size=size) + ui.px(LINE - 1)
        for aim, size in zip(aims, sizes, strict=True)
    ]
    whole = sum(heights) + sum(
        ui.paragraph_height(w, width - bullet, "tiny", size=17) for w, _ in statuses
    )
    height = min(whole, most)
    window = Rect(rect.x, rect.y + ui.px(26), width + ui.px(SCROLLBAR), height)
    with ui.scrolling(window, "Objectives", whole) as page:
        y = page.y
        for aim, size, tall in zip(aims, sizes, heights, strict=True):
            ui.token(aim.emblem, aim.side, (page.x + ui.px(17), y + ui.px(LINE + 1)), 34)
            row = Rect(page.x + indent, y, width - indent, ui.px(LINE - 4))
            said = ui.paragraph(aim.text, row, "strong", colour=SIDES[aim.side].text, size=size)
            ui.text(
                aim.progress, row.move_to(top=said.bottom - ui.px(2)), "tiny", size=17, shrink=True
            )
            ui.explain(Rect(page.x, y, width, tall), aim.tip)
            y += tall
        for words, tip in statuses:
            ui.dot((page.x + ui.px(3), y + ui.px(12)), 2.2, GOLD)
            said = ui.paragraph(words, Rect(page.x + bullet, y, width - bullet, 0), "tiny", size=17)
            ui.explain(said, tip)
            y = said.bottom
    return window.bottom + ui.px(4)


def _size_for(ui: Ui, words: str, width: int) -> int:
    return next((n for n in (19, 18) if ui.text_width(words, "strong", size=n) <= width), 17)


def _aims(field: Field) -> list[Aim]:
    aims = []
    for force in field.scenario.forces.values():
        if force.goals:
            goal, ours = force.goals[0], [m for m in field.everyone if m.force is force]
            ways = (way for way in field.scenario.victory if way.winner != DRAW)
            reasons = [way.reason for way in ways if force_of(field, way) is force]
            tip = Tip(f"Victory for {force.name}", lines=reasons)
            emblem = ours[0].profile.emblem if ours else "flying-flag"
            aims.append(Aim(force.alignment, emblem, goal.text, _progress(field, goal), tip))
    return aims


def _progress(field: Field, goal: Goal) -> str:
    if goal.gather:
        return _gathered(field, goal.gather)
    if goal.subdue:
        return _subdued([field[each] for each in goal.subdue])
    if goal.escape:
        return _escaped(field, [field[each] for each in goal.escape])
    named = [field[each] for each in goal.slay or goal.guard]
    alive = [model for model in named if model.state.where not in LOST]
    if len(named) == 1:
        state = named[0].state
        left = f"{counted(state.wounds, 'Wound')} and {state.fate} Fate left"
        return LOST.get(state.where, left)
    return f"{len(alive)} of {len(named)} remain" if named else ""


def _gathered(field: Field, gatherers: tuple[str, ...]) -> str:
    """Where each plays for itself, each has its own count."""
    if not any(way.scored for way in field.scenario.victory):
        return ""
    if len({field[each].seat for each in gatherers}) > 1:
        return ", ".join(f"{field[each]} {score_of(field, (each,))}" for each in gatherers)
    needed = [way.at_least or 1 for way in field.scenario.victory if way.scored == gatherers]
    return f"{score_of(field, gatherers)}{f' of {needed[0]}' if needed else ''} brought in"


def _subdued(models: list[Model]) -> str:
    down = sum(model.is_present and model.is_helpless for model in models)
    lost = sum(model.state.where is Where.CASUALTY for model in models)
    taken = sum(model.state.where is Where.CAPTURED for model in models)
    gone = f", {taken} captured" * bool(taken) + f", {lost} lost" * bool(lost)
    return f"{down} of {len(models)} helpless{gone}"


def _escaped(field: Field, models: list[Model]) -> str:
    """The distance is that of the one who matters most: a ward, or else the last that is needed."""
    guarded = {each for goal in models[0].force.goals for each in goal.guard}
    wards = [model for model in models if model.id in guarded and model.is_present]
    whose = f"{wards[0]} has " if len(wards) == 1 < len(models) else ""
    gaps = sorted(min(ways_out) for model in wards or models if (ways_out := _gaps_of(model)))
    out = sum(model.state.where is Where.ESCAPED for model in models)
    ours = {model.id for model in models}
    ways = (way for way in field.scenario.victory if set(way.escaped) == ours)
    wins = (w for w in ways if w.winner != DRAW and force_of(field, w) is models[0].force)
    needed = min((way.at_least or len(models) for way in wins), default=len(models))
    parts = [f"{out} of {needed} out" if out <= needed else f"{out} out"] if out else []
    wanted = gaps[: 1 if wards else max(1, needed - out)]
    parts += [f"{whose}{inches(wanted[-1])} to go"] if wanted else []
    return ", ".join(parts)


def _gaps_of(model: Model) -> list[Inches]:
    """To each of its exits."""
    exits = (marker.shape for marker in markers_of(model.field) if model.id in marker.exit_for)
    return [(model.host or model).base.gap_to(each) for each in exits] if model.is_present else []


def _statuses(field: Field) -> list[tuple[str, Tip]]:
    rules = sorted(field.rules(Rule.status), key=lambda rule: bool(rule.bearer))
    lines = ((rule.status(field), rule) for rule in rules)
    return [
        (words, Tip(rule.label, rule.explain(field.scenario))) for words, rule in lines if words
    ]
