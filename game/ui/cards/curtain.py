"""The curtain that hides the table while the mouse changes hands.

It is given no game to look at, so its picture cannot depend on a secret.
"""

import numpy as np
from pygame import Surface
from pygame.transform import smoothscale

from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.hotspots import Action
from game.ui.kit.pixels import clouds, fade, mix, ramp, to_surface
from game.ui.kit.ui import Ui

LIFT = "Lift the curtain"
VELVET = {"good": ("#02050d", "#0f2650", "#3264ad"), "evil": ("#0a0203", "#4a0d12", "#a02a26")}
WEAVE = (800, 450)  # pixels: cloth is soft enough to be stretched


def draw_curtain(ui: Ui, side: str, emblem: str, name: str, advice: str, lift: Action) -> None:
    """`name` is whoever should now take the mouse."""
    ui.surface.blit(_cloth(ui.surface.size, side))
    frame = ui.rect(0, 0, 680, 400)
    frame.center = ui.surface.get_rect().center
    ui.panel(frame, edge=theme.GOLD, shadow=0.9)
    column = Column(ui, ui.inset(frame, 40, 30))
    ui.token(emblem, side, column.take(120).center, 108)
    ui.text(f"Pass the mouse to {name}", column.take(76), "title", anchor="center", shrink=True)
    ui.text(advice, column.take(44), "story", size=24, anchor="center", shrink=True)
    column.take(32)
    ui.button(ui.inset(column.take(60), 130, 0), LIFT, lift, kind="gold", key="Enter")


@cached_picture(megabytes=70)
def _cloth(size: tuple[int, int], side: str) -> Surface:
    xs, ys = (np.arange(n, dtype="f4") / n for n in WEAVE)
    x, y = xs[:, None], ys[None]
    folds = x * 95 + clouds(xs, ys * 0.12, 0.09, seed=2) * (7 + 4 * y)
    sheen = 0.5 + 0.32 * np.sin(folds) + 0.1 * np.sin(folds * 2 + 1)
    light = 1 - 0.75 * fade(0.1, 0.8, np.hypot(x - 0.5, (y - 0.45) * 0.8))
    image = ramp(sheen * light, *VELVET[side])
    hem = abs(y - 0.93 - 0.004 * np.sin(folds))
    mix(image, ramp(sheen * light, "#241704", "#b07f2a", "#ffe9a8"), fade(0.014, 0.011, hem))
    return smoothscale(to_surface(image), size)
