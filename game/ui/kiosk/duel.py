"""A Duel for onlookers: who fights whom, and their dice, large."""

from pygame import Rect

from game.battle.field import Field
from game.core.words import sentence
from game.ui.battle.panels.duel import Corner, DuelPanel
from game.ui.battle.symbols import side_of
from game.ui.kit import theme
from game.ui.kit.ui import Ui

WIDTH, HEIGHT, MARGIN = 250, 226, 14  # units


def draw_duel(ui: Ui, room: Rect, duel: DuelPanel, field: Field) -> None:
    """A card on either hand, leaving the Fight itself in view between them."""
    room, card = ui.inset(room, MARGIN), ui.rect(0, 0, WIDTH, HEIGHT)
    places = card.move_to(midleft=room.midleft), card.move_to(midright=room.midright)
    corners = sorted(duel.corners, key=lambda each: side_of(field[each.models[0]]) != "good")
    for place, corner in zip(places, corners, strict=True):
        has_won = duel.verdict is not None and duel.verdict["model"] in corner.models
        _draw_corner(ui, place, corner, field, has_won)


def _draw_corner(ui: Ui, card: Rect, corner: Corner, field: Field, has_won: bool) -> None:
    models = sorted((field[each] for each in corner.models), key=lambda m: not m.profile.is_hero)
    side, shown = side_of(models[0]), models[:3]
    colours = theme.SIDES[side]
    ui.plate(card, colours.card, theme.GOLD if has_won else colours.card_edge, shadow=0.8)
    for place, model in reversed(list(enumerate(shown))):
        x = card.centerx + ui.px(44 * (place - (len(shown) - 1) / 2))
        ui.token(model.profile.emblem, side, (x, card.y + ui.px(50)), 76, dim=not model.on_table)
    name = ui.inset(card, 10, 0).move_to(top=card.y + ui.px(94), height=ui.px(40))
    words = sentence(field.scenario.names(tuple(model.id for model in models)))
    ui.text(words, name, "side", size=30, anchor="center", shrink=True)
    corner.tray.draw(ui, name.move_to(top=name.bottom, height=ui.px(80)), centred=True)
    if has_won:
        ui.tag("Wins", card.midbottom, theme.GOLD, 26)
