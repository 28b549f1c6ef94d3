"""What is in flight: the picture of the event that is being shown."""

from math import degrees, pi, sin

import shapely
from pygame import Rect, Vector2
from pygame.transform import rotozoom

from game.battle.field import Field
from game.table.terrain import Piece
from game.ui.battle import ink, mishaps, pieces
from game.ui.battle.camera import Camera
from game.ui.battle.pacing import is_a_round
from game.ui.battle.playback import Beat
from game.ui.battle.symbols import is_news
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.pixels import glow
from game.ui.kit.tokens import counter

SPELL, FOAM = "#b98cff", "#f2fbff"
HERALD = 560  # units wide, at most


def draw_beat(ui: Canvas, camera: Camera, field: Field, beat: Beat) -> None:
    event, progress = beat.event, beat.progress
    swell = sin(pi * progress)

    def place(model_id: str) -> Vector2:
        return Vector2(camera.to_screen(pieces.disc_of(field[model_id]).at))

    def flare(at: Vector2, colour: str, inches: float) -> None:
        across = max(4, round(inches * camera.ppi * swell / 4) * 4)
        ui.put(glow(across, colour, 0.9, 0.4), at)

    if event.kind == "shot":
        start, end = place(event["model"]), place(event["target"])
        wide = Vector2() if event["hits"] else (end - start).rotate(90) * 0.2
        at = start.lerp(end + wide, progress) - Vector2(0, swell * 0.6 * camera.ppi)
        flare(at, theme.GOLD, 0.8)
        ui.dot(at, 5, theme.TEXT)
    elif event.get("rolled_from"):
        start, end = map(
            Vector2, map(camera.to_screen, (event["rolled_from"], event["thing"]["at"]))
        )
        across, gone = round(0.85 * camera.ppi), start.distance_to(end) * beat.coasted
        turn = degrees(2 * gone / across) * (1 if end.x < start.x else -1)
        barrel = rotozoom(counter(event["thing"]["icon"], across), turn, 1)
        ui.put(barrel, start.lerp(end, beat.coasted))
    elif event.kind == "cast":
        for target in event["targets"]:
            ink.link(ui, camera, field[event["model"]].base, pieces.disc_of(field[target]), SPELL)
        for target in event["targets"] if event["passed"] else [event["model"]]:
            flare(place(event["model"]).lerp(place(target), beat.eased), SPELL, 2.2)
    elif event.kind in ("strike", "hit"):
        icon, colour = ("broadsword", theme.WHITE) if event["wounded"] else ("shield", theme.MUTED)
        ui.icon(icon, place(event["target"]) - Vector2(0, ui.px(34) * progress), 34, colour)
    elif event.kind == "wounded":
        flare(place(event["model"]), theme.WOUND, 2.4)
    elif event.kind == "removed":
        mishaps.draw_farewell(ui, camera, field, beat)
    elif event.kind == "turn":
        clear = camera.layout.clear
        ui.tag(f"Turn {event.turn}", (clear.centerx, clear.y + ui.px(70)), theme.GOLD, 40)
    elif camera.layout.has_herald and is_news(event, field.scenario) and not is_a_round(event):
        herald(ui, camera.layout.clear, event.text)


def front_of(camera: Camera, beat: Beat) -> int:
    """How far down the screen a change of terrain has swept."""
    table = camera.layout.table
    return round(table.top + table.height * beat.progress * 1.1)


def draw_surge(ui: Canvas, camera: Camera, laid: list[Piece], beat: Beat) -> None:
    """A crest of foam across the new pieces, where they meet what was there before."""
    west, _, east, _ = camera.bounds
    _, y = camera.to_table((0, front_of(camera, beat)))
    across = shapely.LineString([(west, y), (east, y)])
    xs = [x for x, _ in shapely.get_coordinates([p.polygon.intersection(across) for p in laid])]
    if not xs:
        return
    count = round((max(xs) - min(xs)) * 3) + 1
    crest = [(min(xs) + n / 3, y + 0.35 * sin(n * 2.4 + beat.motion * 9)) for n in range(count)]
    for behind, size, opacity in ((1.7, 1.0, 0.25), (0.9, 1.4, 0.4), (0.0, 1.7, 0.75)):
        foam = glow(round(size * camera.ppi), FOAM, opacity, 0.2)
        for x, height in crest:
            ui.put(foam, camera.to_screen((x, height + behind * (1 + height - y))))
    for point in crest[2::4]:
        ui.icon("big-wave", camera.to_screen(point), 0.9 * camera.zoom, "#7fbfd9")


def herald(ui: Canvas, clear: Rect, words: str) -> None:
    width = min(ui.text_width(words, "story", size=28) + ui.px(4), ui.px(HERALD))
    page = Rect(0, 0, width, ui.paragraph_height(words, width, "story", size=28))
    page.midbottom = clear.centerx, clear.bottom - ui.px(30)
    ui.plate(ui.inset(page, -26, -10), edge=theme.GOLD, shadow=0.7)
    ui.paragraph(words, page, "story", colour=theme.GOLD, size=28, centred=True)
