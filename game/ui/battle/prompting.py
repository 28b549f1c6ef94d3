"""What the window says about whose turn it is, and the buttons beside that."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.battle.report import called
from game.battle.scenario import NEUTRAL
from game.core.events import Event
from game.core.words import counted, listed, sentence, titled
from game.ui.battle.asking import Asking
from game.ui.battle.hint import hint_button
from game.ui.battle.panels.prompt_bar import Button, Prompt

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene

BY_NAME = 3  # more models than this are counted
DOING = {"move": "to move", "guide": "to move", "shoot": "to shoot", "deploy": "to deploy"}
DOERS = {"engaged": ("model",), "piece-moved": ()}  # facts that name who acted, where unusual


def prompt_for(scene: BattleScene) -> Prompt:
    match, field, asking = scene.match, scene.field, scene.asking
    if asking:
        seat, (doing, title, detail) = asking.decision.seat, _question(scene, asking)
        if asking.is_shared:
            who = "All" if len(match.seats) > 2 else "Both"
            return Prompt("neutral", "fist", who, "to declare", title, detail)
    elif match.result and scene.playback.is_idle:
        winner = match.result.winner
        seat, doing = winner or match.game.seats[0], "victory" if winner else "a draw"
        title, detail = match.result.reason, "The battle is over."
    else:
        seat, doing = _seat_in_the_news(scene), f"{field.state.phase.title()} phase"
        title = news.text if (news := _latest_news(scene)) else _in_hand(scene)
        detail = "" if scene.attract else "Click the table to hurry on."
        if thinker := scene.playback.is_idle and scene.seating.computers.deep_in_thought:
            seat, doing, detail = thinker, "is thinking", ""
        if scene.seating.is_resolving:
            detail = "Taking the suggestions for the remaining Fights."
    if seat not in match.seats:  # it is the neutral creatures' doing
        return Prompt(NEUTRAL.alignment, "fangs", "Creatures", doing, title, detail)
    force = field.scenario.force_of(seat)
    ours = (each for each in field.scenario.roster.values() if each.force == force.id)
    emblems = (each.profile.emblem for each in ours if each.seat in (None, seat))
    emblem = next(emblems, "flying-flag")
    in_short = match.name_of(seat)
    return Prompt(force.alignment, emblem, called(match, seat), doing, title, detail, in_short)


def buttons_for(scene: BattleScene) -> list[Button]:
    if scene.attract:
        return []
    if scene.asking:
        undo = Button("Undo", scene.undo, key="Z", disabled=scene.match.why_no_undo)
        hint = hint_button(
            partial(_toggle_hint, scene, scene.asking), scene.asking.hint is not None
        )
        buttons = [hint, undo, *scene.asking.prompt_buttons()]
        if scene.crosshair.is_aimed:  # Enter is its click
            return [replace(each, key="") if each.key == "Enter" else each for each in buttons]
        return buttons
    if scene.match.result and scene.playback.is_idle:
        return [Button("The result", scene.on_result, "gold", "Enter")]
    return [Button("Skip", scene.hurry, key="Space")]


def _toggle_hint(scene: BattleScene, asking: Asking) -> None:
    scene.crosshair.put_away()  # or the odds of what it is aimed at could cover the hint
    asking.toggle_hint()


def row_for(scene: BattleScene) -> list[Button]:
    """The buttons above the prompt."""
    if scene.attract:
        return []
    buttons = scene.asking.row_buttons() if scene.asking else []
    if scene.app.by_keys and scene.asking and not scene.asking.box:
        digits = iter("123456789")
        buttons = [replace(each, key=each.key or next(digits, "")) for each in buttons]
    if scene.seating.is_resolving and not (scene.match.result and scene.playback.is_idle):
        tip = "Be asked about everything again, for the Fights that are left."
        buttons.append(Button("Stop resolving", scene.seating.countermand, key="S", tip=tip))
    return buttons


def key_hint(scene: BattleScene) -> str:
    asking, crosshair = scene.asking, scene.crosshair
    if asking and asking.box:
        return "Numbers: choose · T: look at a model"
    if not asking or scene.pointing.ruler or crosshair.is_aimed:
        return crosshair.hint
    if asking.is_declaring:
        return "Tab: next model · Numbers: its buttons · T: look at a model"
    return f"Tab: next model · {crosshair.hint}"


def who_has_priority(scene: BattleScene) -> str:
    """Priority is a force's, so no player is named where several share one."""
    scenario = scene.scenario
    force = scenario.forces.get(scene.field.state.priority)
    if force is None:
        return ""
    is_shared = len(scenario.seats_of(force.id)) > 1
    who = force.name if is_shared else called(scene.match, force.seat)
    may_be_plural = who == force.name != titled(force.id)
    return f"Priority: {who}" if may_be_plural else f"{who} has Priority"


def _question(scene: BattleScene, asking: Asking) -> tuple[str, str, str]:
    """What the seat is doing, the prompt, and the line beneath it."""
    decision, scenario = asking.decision, scene.scenario
    doing, (title, detail) = DOING.get(decision.kind, "to decide"), asking.hand.words()
    if scene.pointing.ruler:
        return doing, "Measuring", "Drag across the table. Click Ruler again to put it away."
    if (away := asking.hand.elsewhere) and not (asking.hand.selected or asking.hand.is_aiming):
        who = listed(away) if len(away) <= BY_NAME else counted(len(away), "model")
        waiting = f"Still {doing} on the other board: {who}."
        detail = detail if asking.is_declaring else waiting
    if decision.kind == "guide" and decision.subject:
        model = scene.field[decision.subject]
        if model.force is not scenario.force_of(decision.seat):
            whose = f"{called(scene.match, decision.seat)} moves this enemy."
            return "moves a foe", title, f"{whose} {detail}"
    return doing, title, "Choose in the gold box." if asking.box else detail


def _latest_news(scene: BattleScene) -> Event | None:
    """The last line of the chronicle, unless it is of an earlier phase or an earlier Fight."""
    lines, state = scene.chronicle.lines, scene.field.state
    if len(lines) <= (scene.duel.first_line if scene.duel.begun else 0):
        return None
    line = lines[-1]
    return line if line.text and (line.turn, line.phase) == (state.turn, state.phase) else None


def _in_hand(scene: BattleScene) -> str:
    if duel := scene.duel.begun:
        return sentence(" against ".join(scene.scenario.names(tuple(s)) for s in duel["sides"]))
    turn = scene.field.state.turn
    return f"Turn {turn}" if turn else scene.scenario.title


def _seat_in_the_news(scene: BattleScene) -> str:
    """Whose model did what the latest line of the chronicle tells of."""
    field, news = scene.field, _latest_news(scene)
    facts = DOERS.get(news.kind, ("attacker", "by", "model")) if news else ()
    actor = news and next(filter(None, map(news.get, facts)), None)
    return field[actor].seat if actor and actor in field else field.order[0].seat
