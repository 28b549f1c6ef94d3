"""The gold badges on models that have something to declare."""

from functools import partial

from pygame import Rect

from game.ui.battle import ink
from game.ui.battle.hands.commanding import CommandingHand
from game.ui.battle.symbols import icon_for
from game.ui.kit import theme
from game.ui.kit.pixels import arm
from game.ui.kit.tokens import badge
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui

SIZE = 28  # units
BEARING = -25  # degrees from east: between the model's own number and that of any neighbour
CROWD = 4  # more warriors than this wear a thin ring each, and no badge


def draw_badges(ui: Ui, hand: CommandingHand) -> None:
    camera, models = hand.camera, [hand.view[each] for each in hand.able]
    warriors = [m for m in models if not (m.profile.is_hero or m.is_a("Monster"))]
    crowd = warriors if len(warriors) > CROWD else []
    for model in (each for each in models if not camera.hides(each.at)):
        if model in crowd and model.id != hand.selected:
            ink.ring(ui, camera, model.at, model.base.radius, theme.REACH, 1)
            continue
        offers = hand.offers_of(model.id)
        centre = arm(model.base.radius * camera.ppi + ui.px(4), BEARING) + camera.to_screen(
            model.at
        )
        size = min(ui.px(SIZE), max(ui.px(18), round(1.3 * model.base.radius * camera.ppi)))
        ui.put(badge(icon_for(offers[0]) or "fist", size), centre)
        tip = Tip(lines=[offer.label for offer in offers])
        side = size * 0.7  # within the disc, so that it takes no click meant for a neighbour
        spot = Rect(0, 0, side, side).move_to(center=centre)
        ui.hotspot(spot, f"Declare for {model}", partial(hand.select, model.id), tip=tip)
