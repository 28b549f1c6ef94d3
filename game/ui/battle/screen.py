"""One frame of the battle, from the table up."""

from __future__ import annotations

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from pygame import Rect

from game.battle.field import Field
from game.ui.battle import ink
from game.ui.battle.dodging import IN_A_KIOSK, Corners
from game.ui.battle.guises import Standing
from game.ui.battle.markers import draw_on_offer
from game.ui.battle.panels import model_card
from game.ui.battle.panels.objectives import draw_objectives
from game.ui.battle.panels.prompt_bar import Button, draw_action_row, draw_prompt_bar
from game.ui.battle.panels.top_bar import draw_hero_strip, draw_top_bar, plight_of
from game.ui.battle.prompting import row_for, who_has_priority
from game.ui.battle.survey import Survey
from game.ui.battle.symbols import STORES
from game.ui.kit import theme
from game.ui.kit.hotspots import Action
from game.ui.kit.ui import Ui

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene

SPEEDS = (1.0, 2.0, 4.0, 0.5)
MINIMAP, QUESTION = 140, 420  # units
NEWS = 0.15  # seconds


def draw_screen(ui: Ui, scene: BattleScene) -> None:
    layout, field = scene.camera.layout, scene.field
    if beat := scene.playback.beat:  # spread an event's news over the first frames of its beat
        ui.redraws_left = int(beat.elapsed > 0) if beat.elapsed < NEWS else ui.redraws_left
    elif not scene.is_at_rest:
        ui.redraws_left = 1
    if (scene.camera.goal or scene.camera.is_stirring) and not scene.is_at_rest:
        ui.redraws_left = 0  # a glide, and the frame that smooths it, have enough to do
    with ui.clipped(layout.uncovered):
        standings = _draw_table(ui, scene)
    if scene.camera.others:
        waiting = scene.asking.hand.elsewhere if scene.asking else ()
        scene.inset.draw(ui, field, standings, scene.swap_boards, len(waiting))
    heroes = field.recall("hero strip", lambda: _hero_strip_key(field))
    strip = partial(draw_hero_strip, ui, layout, field, scene.find)
    ui.keep("heroes", layout.strip, (field, heroes), strip)
    top_bar = partial(draw_top_bar, ui, layout, field, who_has_priority(scene))
    state = field.state
    ui.keep("top bar", layout.top_bar, (field, state.turn, state.phase, state.priority), top_bar)
    if scene.duel.begun:
        _draw_duel_column(ui, scene)
    else:
        _draw_column(ui, scene)
    _draw_floating(ui, scene)
    if not scene.attract:
        _draw_controls(ui, scene)
    draw_prompt_bar(ui, layout.prompt, *scene.prompt_bar())
    if scene.has_just_hurried:
        ui.hotkey("Space", scene.hurry)  # a second press, meant as a skip, must accept nothing
    ui.flickering |= scene.picture.progress is not None


def _hero_strip_key(field: Field) -> object:
    return [
        (m.id, m.state.where, plight_of(m), *(getattr(m.state, s) for s in STORES))
        for m in field.everyone
        if m.profile.is_hero
    ]


def _draw_table(ui: Ui, scene: BattleScene) -> list[Standing]:
    pointing, camera = scene.pointing, scene.camera
    hand = scene.asking.hand if scene.asking else None
    if scene.asking:
        scene.asking.crews.follow_the_pointer(ui)
    standings = scene.table.standings(hand.drafted if hand else {}, ui.may_redraw)
    survey = pointing.survey() if scene.playback.is_idle else None
    if hand or survey:
        _draw_with_overlays(ui, scene, standings, survey)
    else:
        scene.table.draw(ui, standings)
    if pointing.box:
        (x, y), (far_x, far_y) = pointing.box
        ink.line(
            ui, camera, [(x, y), (far_x, y), (far_x, far_y), (x, far_y), (x, y)], theme.GOLD, 2
        )
    if pointing.ruler:
        pointing.ruler.draw(ui, camera)
    elif pointing.position and (pointing.held_down or (ui.pointer and ui.resting)):
        is_odds_showing = hand and hand.is_aiming and pointing.model_under()
        if not is_odds_showing and (tip := pointing.explanation()):
            moving = scene.field.standing([hand.selected]) if hand and hand.selected else ()
            rooms = [camera.room_for(model, model.at) for model in moving]
            ui.show_tip(pointing.position, tip, 44, [*camera.layout.panels, *rooms])
    return standings


def _draw_with_overlays(
    ui: Ui, scene: BattleScene, standings: list[Standing], survey: Survey | None
) -> None:
    table, asking = scene.table, scene.asking
    table.draw_ground(ui, standings, asking.hand.cleared if asking else ())
    if survey:
        survey.draw(ui, scene.camera)
    if not asking:
        table.draw_models(ui, standings, None)
        return
    hand = asking.hand
    hand.draw_under(ui)
    draw_on_offer(ui, scene.camera, scene.field, hand.decision, hand.drafted, standings)
    table.draw_models(ui, standings, hand.selected, hand.badged, hand.ghosts)
    asking.draw_aim(ui)
    hand.draw_over(ui)
    asking.draw_badges(ui)


def _draw_floating(ui: Ui, scene: BattleScene) -> None:
    """The panels that lie on the table, each clear of the models that matter."""
    asking, field = scene.asking, scene.field
    row = row_for(scene)
    models = asking.concerned or field.models if asking else []
    if asking and asking.hand.selected and not asking.box:
        models = [field[asking.hand.selected]]
    if duel := scene.duel.begun:
        models = [*models, *field.standing(each for side in duel["sides"] for each in side)]
    spots = (
        [*asking.hand.ghosts.values(), *(asking.hint.points if asking.hint else ())]
        if asking
        else []
    )
    corners = Corners(ui, scene.camera, [*models, *scene.dice.concerned(field)], bool(row), spots)
    if asking and asking.box and not (scene.duel.begun or scene.attract):
        size = ui.px(QUESTION), asking.box.height(ui, ui.px(QUESTION))
        asking.box.draw(ui, corners.take(size, "bottomright"))
    if asking and (hint := asking.hint):
        hint.draw(ui, corners.take(hint.size(ui), "bottomright"), asking.toggle_hint)
    if asking and not scene.attract:
        asking.crews.draw(ui, corners)
    scene.contest.draw(ui, corners, field, scene.playback.beat)
    scene.dice.draw(ui, corners)
    if not scene.attract:
        scene.tips.draw(ui, corners, field)
    draw_action_row(ui, scene.camera.layout.prompt, row)
    ui.flickering |= scene.table.panels != corners.panels  # so that one more frame comes
    scene.table.panels = corners.panels


def _draw_column(ui: Ui, scene: BattleScene) -> None:
    column, field, pointing = scene.camera.layout.column, scene.field, scene.pointing
    model, moment = (
        pointing.model_for_the_card() or field.everyone[0],
        (field, scene.playback.shown),
    )
    card = model_card.place_in(ui, column)
    inside = ui.inset(column, 18, 0)
    foot = Rect(inside.x, column.bottom - ui.px(MINIMAP + 14), inside.width, ui.px(MINIMAP))

    def draw_card() -> None:
        _back(ui, column)
        survey = partial(pointing.toggle_survey, model.id)
        model_card.draw_model_card(ui, card, model, pointing.surveyed == model.id, survey)

    def draw_news() -> None:
        _back(ui, column)
        y = draw_objectives(ui, inside.move_to(top=card.bottom + ui.px(8)), field)
        ui.heading("Chronicle", Rect(inside.x, y, inside.width, ui.px(26)))
        y += ui.px(28)
        page = Rect(inside.x, y, inside.width + ui.px(8), foot.y - y - ui.px(8))
        scene.chronicle.draw(ui, page, field)

    def draw_foot() -> None:
        _back(ui, column)
        if not scene.attract:
            _draw_tools(ui, foot.move_to(width=ui.px(140), right=foot.right), scene)

    cuts = column.top, card.bottom + ui.px(4), foot.top - ui.px(6), column.bottom
    top, middle, bottom = (column.move_to(top=a, height=b - a) for a, b in pairwise(cuts))
    at_rest = scene.is_at_rest and moment  # an aura's effect can wait for the moves to end
    shown = field, model.state, len(field.state.effects), at_rest, pointing.surveyed
    if scene.summary:
        with ui.clipped(top.union(middle)):
            _back(ui, column)
        page = inside.move_to(height=middle.bottom - column.top)
        scene.summary.draw(ui, page, field, scene.close_the_summary)
    else:
        ui.keep("card", top, shown, draw_card)
        lines = scene.chronicle.lines  # the last may have been added to
        ui.keep("news", middle, (field, len(lines), lines[-1:], at_rest), draw_news)
    tools = scene, bool(pointing.ruler), scene.app.settings.animation_speed
    ui.keep("tools", bottom, tools, draw_foot)
    scene.minimap.draw(ui, foot if scene.attract else foot.move_to(width=ui.px(152)), field)


def _back(ui: Ui, column: Rect) -> None:
    ui.panel(column.inflate(ui.px(2), ui.px(6)).move(ui.px(1), 0), radius=0, shadow=0)


def _draw_duel_column(ui: Ui, scene: BattleScene) -> None:
    _back(ui, scene.camera.layout.column)
    room = scene.duel.draw(ui, scene.camera.layout.column, scene.field)
    if box := scene.asking and scene.asking.box:
        height = min(room.height, box.height(ui, room.width))
        box.draw(ui, room.move_to(height=height, bottom=room.bottom))
        room.height -= height + ui.px(8)
    if room.height > ui.px(30):
        scene.chronicle.draw(ui, room, scene.field, since=scene.duel.first_line)


def _draw_tools(ui: Ui, rect: Rect, scene: BattleScene) -> None:
    settings = scene.app.settings
    speed = settings.animation_speed

    def next_speed() -> None:
        settings.animation_speed = SPEEDS[(SPEEDS.index(speed) + 1) % 4 if speed in SPEEDS else 0]
        _save_settings(scene)

    ruler_tip = "Drag, or click twice, to measure. From a model it measures from the base's edge."
    tools = (
        Button(
            "Ruler",
            scene.pointing.toggle_ruler,
            key="R",
            tip=ruler_tip,
            lit=bool(scene.pointing.ruler),
        ),
        Button("Next", scene.select_next, key="Tab", tip="Select the next model that can act."),
        Button(f"Speed ×{speed:g}", next_speed, tip="How fast moves and dice are shown."),
    )
    shown, height = (tools[:-1], 67) if ui.in_kiosk else (tools, 42)
    for number, tool in enumerate(shown):
        tool.draw(ui, Rect(rect.x, rect.y + number * ui.px(height + 7), rect.width, ui.px(height)))


def _draw_controls(ui: Ui, scene: BattleScene) -> None:
    layout, camera, settings = scene.camera.layout, scene.camera, scene.app.settings

    def mute() -> None:
        settings.muted = not settings.muted
        _save_settings(scene)

    speaker = "speaker-off" if settings.muted else "speaker"
    corner = [
        ("open-book", "How to play", scene.on_help, "F1"),
        (speaker, "Sound", mute, "M"),
        ("cog", "Game menu", scene.on_menu, ""),
    ]
    for number, (icon, label, action, key) in enumerate(() if ui.in_kiosk else corner):
        spot = Rect(layout.top_bar.right - ui.px(138 - 44 * number), ui.px(8), *ui.at(42, 42))
        ui.icon_button(spot, icon, label, action, key=key)
    zooms: list[tuple[str, str, Action, str]] = [
        ("zoom-in", "Zoom in", partial(camera.zoom_by, 1.3), "+"),
        ("zoom-out", "Zoom out", partial(camera.zoom_by, 1 / 1.3), "-"),
        ("expand", "Fit the board", scene.fit, "F"),
    ]
    for number, (icon, label, zoom, key) in enumerate(zooms):
        with ui.magnified(IN_A_KIOSK if ui.in_kiosk else 1):
            corner_at = layout.clear.right - ui.px(54), layout.clear.y + ui.px(14 + 46 * number)
            ui.icon_button(Rect(corner_at, ui.at(42, 42)), icon, label, zoom, kind="plain", key=key)
    ui.hotkey("=", partial(camera.zoom_by, 1.3))
    ui.hotkey("Esc", scene.escape)
    ui.hotkey("Ctrl+Z", scene.undo)
    if scene.picture.progress is not None and not scene.app.by_keys:  # their line has this place
        place = layout.prompt.centerx, (layout.prompt.bottom + ui.surface.height) / 2
        with ui.usual_text():
            ui.tag(f"Painting the finer details: {scene.picture.progress:.0%}", place, size=16)


def _save_settings(scene: BattleScene) -> None:
    if not scene.app.headless:
        scene.app.settings.save()
