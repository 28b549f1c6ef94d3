"""Drawing what a move, a Charge, a shot or a spell would come to."""

from collections.abc import Mapping, Sequence

import shapely
from pygame import Rect

from game.battle import ground, heights
from game.battle.field import Field
from game.battle.fights.back_away import COMPASS, STEP
from game.battle.model import Model
from game.battle.rule import Deed
from game.battle.threats import Threat
from game.battle.water import swim_warning
from game.core.decisions import Prospect
from game.core.words import inches, sentence
from game.table.course import Leg
from game.table.units import Point, length
from game.ui.battle import ink, pieces
from game.ui.battle.camera import Camera
from game.ui.battle.hands.steering import Preview, Steering
from game.ui.battle.symbols import DEEDS
from game.ui.kit import theme
from game.ui.kit.tokens import badge
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

VERBS = CHARGE, CHARGE_LATER, SHOOT = "Charge", "Charge next turn", "shoot"
Line = tuple[str, str, float]  # a tag's words, colour and size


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
            ink.single_out(ui, camera, enemy.base, theme.GOLD)
        (x, y), radius = camera.to_screen(enemy.at), enemy.base.radius * camera.ppi
        size = min(ui.px(26), max(ui.px(14), round(1.4 * radius)))
        for number, deed in enumerate(deeds):
            across = (number - (len(deeds) - 1) / 2) * size
            ui.put(badge(DEEDS[deed], size), (x + across, y - radius - 0.4 * size))


def show_prospect(
    ui: Ui,
    camera: Camera,
    target: Model,
    title: str,
    prospect: Prospect | None,
    refusal: str = "",
    actor: Model | None = None,
    tags: Sequence[Rect] = (),
) -> None:
    if refusal:
        tip = Tip(sentence(title), refusal)
    else:
        tip = Tip(sentence(title), prospect.headline, prospect.lines) if prospect else Tip(title)
    clearance = ((target.host or target).base.radius + 1.1) * camera.zoom
    own = [ui.inset(camera.room_for(actor, actor.at), -24)] if actor else []
    off = [*own, *tags, *camera.layout.panels]
    ui.show_tip(camera.to_screen(target.at), tip, clearance, off)


def _about_heights(model: Model, leg: Leg) -> list[str]:
    """The test that a path calls for, and what a 1 would mean."""
    if leg.crossing is None:
        return []
    take_off, over = leg.path[-1], ground.name_of(model, leg.crossing.over)
    trial = heights.trial_of(model, leg.crossing, take_off)
    if trial == heights.NO_TEST:
        return [f"No test for {over}"]
    test = f"{trial} {over}: 2+ to cross, 6 to go on"
    if trial == heights.LEAP:
        return [test, "A 1 falls, and no Fate can save it"]
    if trial == heights.CLIMB:
        drop = heights.drop_between(model, take_off, leg.crossing.landing)
        return [test, f"A 1 falls {inches(drop)}" if drop else "A 1 slips, and lies Prone"]
    return [test]


def _is_on_the_brink(model: Model, at: Point) -> bool:
    """Whether some way of Backing Away from there would be a fall."""
    terrain = model.field.terrain
    ends = ((at[0] + STEP * dx, at[1] + STEP * dy) for dx, dy in COMPASS[::3])
    return heights.has_drops(terrain) and any(
        terrain.void_at(end) or (terrain.area_at(end) and heights.drop_between(model, at, end))
        for end in ends
    )


def _verb_for(threat: Threat, field: Field) -> str:
    if threat.deed is Deed.SHOOT:
        return SHOOT
    foe = field[threat.by]
    return CHARGE_LATER if foe.is_engaged or foe.state.move else CHARGE


def _label(ui: Ui, camera: Camera, steering: Steering, preview: Preview) -> None:
    model, terms, field = steering.model, steering.route.terms, steering.model.field
    lines: list[Line] = []
    if plan := preview.plan:
        used = terms.allowance - terms.left + plan.leg.total
        used, whole = (plan.leg.total, terms.left) if model.is_prone else (used, terms.allowance)
        lines.append((f"{inches(min(used, whole))} of {inches(whole)}", theme.REACH, 22))
        lines += [(words, theme.GOLD, 16) for words in _about_heights(model, plan.leg)]
        if plan.leg.water:
            lines.append((swim_warning(model), theme.GOLD, 16))
    elif not preview.target:
        lines.append((preview.refusal, theme.EVIL, 17))
    for verb in VERBS:
        foes = [field[each.by] for each in preview.threats if _verb_for(each, field) == verb]
        for foe in foes:
            ink.link(ui, camera, foe.base, model.base_at(preview.path[-1]), theme.EVIL, 2)
        if foes:
            who = f"{len(foes)} enemies" if foes[1:] else foes[0]
            lines.append((sentence(f"{who} could {verb}"), theme.EVIL, 16))
    is_threatened = any(threat.deed is Deed.CHARGE for threat in preview.threats)
    if is_threatened and _is_on_the_brink(model, preview.path[-1]):
        lines.append(("On the brink: a loser with no room goes over", theme.EVIL, 16))
    spared = [camera.room_for(each, each.at) for each in (preview.target, model) if each]
    tags = _stack(ui, camera, lines, camera.room_for(model, preview.path[-1]), spared)
    if preview.target:
        title = f"{'No Charge on' if preview.refusal else 'Charge'} {preview.target}"
        show_prospect(
            ui, camera, preview.target, title, preview.prospect, preview.refusal, model, tags
        )


def _stack(
    ui: Ui, camera: Camera, lines: Sequence[Line], end: Rect, spared: Sequence[Rect]
) -> list[Rect]:
    """Tags by the `end` of a path, on a side where they hide least of the tokens to be `spared`."""
    tags = [ui.room_for_tag(words, (0, 0), size) for words, _, size in lines]
    pitches = [tag.height + ui.px(1) for tag in tags]
    block = Rect(0, 0, max((tag.width for tag in tags), default=0), sum(pitches))
    end, room = ui.inset(end, -6), ui.inset(camera.layout.clear, 6, 0)
    sides = [
        block.move_to(midbottom=end.midtop),
        block.move_to(midtop=end.midbottom),
        block.move_to(midleft=end.midright),
        block.move_to(midright=end.midleft),
    ]
    places = (side.clamp(room) for side in sides)
    block = min(places, key=lambda place: [place.colliderect(each) for each in (end, *spared)])
    y, step = (block.bottom, -1) if block.bottom <= end.top else (block.top, 1)
    drawn = []
    for (words, colour, size), pitch in zip(lines, pitches, strict=True):
        drawn.append(ui.tag(words, (block.centerx, y + step * pitch / 2), colour, size))
        y += step * pitch
    return drawn
