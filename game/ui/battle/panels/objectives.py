"""What each side is after, how near it is, and the state of the scenario's own rules."""

from dataclasses import dataclass

from pygame import Rect

from game.battle.board_file import Goal
from game.battle.field import Field
from game.battle.rule import Rule
from game.battle.state import Where
from game.core.words import counted, inches
from game.ui.kit.theme import SIDES
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

GOAL, STATUS, MOST_STATUSES = 42, 21, 4  # the heights of lines, in units


@dataclass(frozen=True)
class Aim:
    side: str
    emblem: str
    text: str
    progress: str
    tip: Tip


def draw_objectives(ui: Ui, rect: Rect, field: Field) -> int:
    """From the top of the rectangle down. Returns where it ends."""
    ui.heading("Objectives", rect.move_to(height=ui.px(26)))
    y = rect.y + ui.px(28)
    for aim in field.recall("aims", lambda: _aims(field))[:3]:
        row = Rect(rect.x + ui.px(44), y, rect.width - ui.px(44), ui.px(GOAL / 2))
        ui.token(aim.emblem, aim.side, (rect.x + ui.px(17), y + ui.px(GOAL / 2)), 34)
        ui.text(aim.text, row, "strong", colour=SIDES[aim.side].text, size=19, shrink=True)
        ui.text(aim.progress, row.move(0, ui.px(19)), "tiny", size=17)
        ui.explain(Rect(rect.x, y, rect.width, ui.px(GOAL)), aim.tip)
        y += ui.px(GOAL)
    for words, tip in field.recall("statuses", lambda: _statuses(field))[:MOST_STATUSES]:
        row = Rect(rect.x, y + ui.px(2), rect.width, ui.px(STATUS))
        ui.text(words, row, "tiny", size=17, shrink=True)
        ui.explain(row, tip)
        y += ui.px(STATUS)
    return y + ui.px(6)


def _aims(field: Field) -> list[Aim]:
    aims = []
    for force in field.scenario.forces.values():
        if force.goals:
            goal, ours = force.goals[0], [m for m in field.everyone if m.force is force]
            ways = [way.reason for way in field.scenario.victory if way.winner == force.id]
            tip = Tip(f"{force.name} wins when", lines=ways)
            emblem = ours[0].profile.emblem if ours else "flying-flag"
            aims.append(Aim(force.alignment, emblem, goal.text, _progress(field, goal), tip))
    return aims


def _progress(field: Field, goal: Goal) -> str:
    named = [field[each] for each in goal.slay or goal.guard]
    alive = [model for model in named if model.state.where is not Where.CASUALTY]
    if len(named) == 1:
        state = named[0].state
        return f"{counted(state.wounds, 'Wound')} and {state.fate} Fate left" if alive else "Slain"
    if named:
        return f"{len(alive)} of {len(named)} remain"
    exits = field.recall("markers", field.markers)
    gaps = [
        model.base.gap_to(marker.shape)
        for model in field.standing(goal.escape)
        for marker in exits
        if model.id in marker.exit_for
    ]
    return f"{inches(min(gaps))} to go" if gaps else ""


def _statuses(field: Field) -> list[tuple[str, Tip]]:
    rules = sorted(field.rules(Rule.status), key=lambda rule: bool(rule.bearer))
    lines = ((rule.status(field), rule) for rule in rules)
    return [
        (words, Tip(rule.label, rule.explain(field.scenario))) for words, rule in lines if words
    ]
