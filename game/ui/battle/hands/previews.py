"""Drawing what a move, a Charge, a shot or a spell would come to."""

from collections.abc import Mapping, Sequence

import shapely
from pygame import Vector2

from game.battle import ground
from game.battle.model import Model
from game.battle.rule import Deed
from game.battle.water import swim_warning
from game.core.decisions import Prospect
from game.core.words import inches, sentence
from game.table.units import length
from game.ui.battle import ink, pieces
from game.ui.battle.camera import Camera
from game.ui.battle.hands.steering import Preview, Steering
from game.ui.battle.symbols import DEEDS
from game.ui.kit import theme
from game.ui.kit.tokens import badge
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

VERBS = {Deed.CHARGE: "Charge", Deed.SHOOT: "shoot"}


def draw_path(ui: Ui, camera: Camera, steering: Steering) -> None:
    preview, model = steering.preview, steering.model
    path = preview.path if preview else steering.laid
    colour = theme.EVIL if preview and preview.refusal else theme.WHITE
    if length(path) > 0:
        ink.line(ui, camera, path, colour)
        line = shapely.LineString(path)
        for inch in range(1, int(line.length) + 1):
            mark = line.interpolate(inch)
            ink.ring(ui, camera, (mark.x, mark.y), 0, colour, 4)
        pieces.draw_token(ui, camera, model, path[-1], ghost=True)
        ink.ring(ui, camera, path[-1], model.base.radius - 0.05, colour, 2)
    for waypoint in steering.waypoints:
        ink.ring(ui, camera, waypoint, 0.05, theme.GOLD, 6)
    if preview:
        _label(ui, camera, steering, preview)


def draw_openings(ui: Ui, camera: Camera, openings: Mapping[Model, Sequence[Deed]]) -> None:
    """Mark each enemy with what the selected model could do to it."""
    for enemy, deeds in openings.items():
        if deeds:
            ink.ring(ui, camera, enemy.at, enemy.base.radius, theme.GOLD)
        (x, y), radius = camera.to_screen(enemy.at), enemy.base.radius * camera.ppi
        size = min(ui.px(26), max(ui.px(14), round(1.4 * radius)))
        for number, deed in enumerate(deeds):
            across = (number - (len(deeds) - 1) / 2) * size
            ui.put(badge(DEEDS[deed], size), (x + across, y - radius - 0.4 * size))


def show_prospect(
    ui: Ui, camera: Camera, target: Model, title: str, prospect: Prospect | None, refusal: str = ""
) -> None:
    if refusal:
        tip = Tip(sentence(title), refusal)
    else:
        tip = Tip(sentence(title), prospect.headline, prospect.lines) if prospect else Tip(title)
    clearance = ((target.host or target).base.radius + 1.1) * camera.zoom
    ui.show_tip(camera.to_screen(target.at), tip, clearance)


def _label(ui: Ui, camera: Camera, steering: Steering, preview: Preview) -> None:
    model, terms, field = steering.model, steering.route.terms, steering.model.field
    end = Vector2(camera.to_screen(preview.path[-1]))
    lines = []
    if plan := preview.plan:
        used = terms.allowance - terms.left + plan.leg.total
        used, whole = (plan.leg.total, terms.left) if model.is_prone else (used, terms.allowance)
        lines.append((f"{inches(min(used, whole))} of {inches(whole)}", theme.REACH, 22))
        if plan.leg.crossing:
            over = ground.name_of(model, plan.leg.crossing.over)
            lines.append((f"Jump {over}: 2+ to cross, 6 to go on", theme.GOLD, 16))
        if plan.leg.water:
            lines.append((swim_warning(model), theme.GOLD, 16))
    elif not preview.target:
        lines.append((preview.refusal, theme.EVIL, 17))
    for deed, verb in VERBS.items():
        foes = [field[threat.by] for threat in preview.threats if threat.deed is deed]
        for foe in foes:
            ink.link(ui, camera, foe.base, model.base_at(preview.path[-1]), theme.EVIL, 2)
        if foes:
            who = f"{len(foes)} enemies" if foes[1:] else foes[0]
            lines.append((sentence(f"{who} could {verb}"), theme.EVIL, 16))
    y = end.y - model.base.radius * camera.ppi - ui.px(22)
    step = -1 if y - ui.px(28) * len(lines) > camera.layout.clear.top else 1
    y = y if step < 0 else 2 * end.y - y
    for words, colour, size in lines:
        half = ui.text_width(words, "tag", size=size) / 2 + ui.px(16)
        x = min(max(end.x, half), camera.layout.clear.right - half)
        y += step * (ui.tag(words, (x, y), colour, size).height + ui.px(1))
    if preview.target:
        title = f"{'No Charge on' if preview.refusal else 'Charge'} {preview.target}"
        show_prospect(ui, camera, preview.target, title, preview.prospect, preview.refusal)
