"""Models that are thrown about, and the ways in which they leave the table."""

from math import pi, sin

from pygame import Vector2
from pygame.transform import rotozoom, smoothscale_by

from game.battle.field import Field
from game.battle.model import Model
from game.battle.state import Where
from game.ui.battle import ink, pieces
from game.ui.battle.camera import Camera
from game.ui.battle.guises import guise_of
from game.ui.battle.playback import Beat
from game.ui.battle.symbols import marks_of
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.pixels import arm, glow

DUST, RIPPLE, LASH, TENTACLE = "#cbbfa6", "#bfe3ea", "#ffa63a", "#5f8a70"
TRAILS = {"blasted": "#b98cff", "hurled": DUST, "barged": DUST, "fell": DUST}
FAREWELLS = {
    Where.CASUALTY: "death-skull",
    Where.ESCAPED: "exit-door",
    Where.CAPTURED: "crossed-chains",
}


def lift_of(beat: Beat | None, model: Model) -> float:
    """How many times its size a token is drawn, for being in the air."""
    if not (beat and beat.event.kind == "moved" and beat.event["model"] == model.id):
        return 1.0
    cause = beat.event["cause"]
    if cause == "fell":
        return 1.3 - 0.3 * beat.progress**2
    rise = 0.7 if cause == "hurled" else 0.25 if beat.event.get("over") else 0.0
    return 1 + rise * sin(pi * beat.progress)


def is_a_shove(beat: Beat | None) -> bool:
    return bool(beat and beat.event.kind == "moved" and beat.event["cause"] in (*TRAILS, "pulled"))


def draw_shove(ui: Canvas, camera: Camera, field: Field, beat: Beat) -> None:
    """The cause of a move that a model did not choose. This goes under the tokens."""
    event, path = beat.event, beat.event["path"]
    start, end = Vector2(path[0]), Vector2(path[-1])
    now, width = start.lerp(end, beat.eased), 2 * field[event["model"]].base.radius * camera.ppi
    if event["cause"] == "pulled" and event.get("by"):
        _draw_lash(ui, camera, field[event["by"]], now, beat.progress)
    elif colour := TRAILS.get(event["cause"]):
        for n in range(1, 9):
            puff = glow(round(width * (0.6 + n / 10)), colour, n / 14, 0.2)
            ui.put(puff, camera.to_screen(tuple(start.lerp(now, n / 8))))
        if beat.progress > 0.6:
            _draw_dust(ui, Vector2(camera.to_screen(path[-1])), width, beat.progress * 2.5 - 1.5)


def draw_farewell(ui: Canvas, camera: Camera, field: Field, beat: Beat) -> None:
    model, cause, progress = field[beat.event["model"]], beat.event["cause"], beat.progress
    centre = Vector2(camera.to_screen(model.at))
    look = guise_of(model).look
    picture = pieces.token_of(look, pieces.width_of(ui, camera, look), camera.token_ppi)
    width, icon = 2 * model.base.radius * camera.ppi, FAREWELLS.get(beat.event["where"])
    if cause == "fell":
        picture = rotozoom(picture, 400 * progress**2, 1 - 0.92 * progress)
    elif cause == "trampled":
        _draw_dust(ui, centre, width, progress)
        picture = smoothscale_by(picture, (1 + 0.4 * progress, max(0.2, 1 - 3 * progress)))
    elif cause in ("submerged", "drowned"):
        for age in (progress, progress * 0.6, progress * 0.3):
            ui.dot(centre, width * (0.4 + 0.6 * age) / ui.scale, RIPPLE, 4 * (1 - age))
        picture = smoothscale_by(picture, 1 - 0.4 * progress)
    elif icon:
        picture = picture.copy()
    else:
        return
    picture.set_alpha(round(255 * (1 - progress**2)))
    ui.put(picture, centre)
    if icon and cause != "fell":
        ui.icon(icon, centre - Vector2(0, ui.px(50) * progress), 36, theme.TEXT)


def _draw_lash(ui: Canvas, camera: Camera, puller: Model, tip: Vector2, progress: float) -> None:
    root = Vector2(puller.at)
    slack = (tip - root).rotate(90) * 0.09 * (1 - progress)
    bends = [root.lerp(tip, n / 24) + slack * sin(pi * n / 8) for n in range(25)]
    colour, width = (LASH, 4) if "fiery" in marks_of(puller) else (TENTACLE, 8)
    ink.line(ui, camera, [(x, y) for x, y in bends], colour, width)


def _draw_dust(ui: Canvas, centre: Vector2, width: float, age: float) -> None:
    puff = glow(round(width * 0.7), DUST, round(0.7 * (1 - age), 1), 0.1)
    for turn in range(0, 360, 40):
        ui.put(puff, centre + arm(width * (0.45 + 0.5 * age), turn))
