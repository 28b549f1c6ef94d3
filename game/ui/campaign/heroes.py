"""A Hero of the campaign, as the map and the camp show one."""

from pygame import Rect

from game.campaign.state import STORES, Hero, Lot
from game.ui.battle.symbols import STORES as MARKS
from game.ui.kit import theme
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import WELL, WELL_EDGE, Ui

COLOURS = {store: colour for store, (_, colour) in MARKS.items()}
LOTS = {
    Lot.FALLEN: ("Fallen", theme.EVIL),
    Lot.HURT: ("Badly hurt", theme.EVIL),
    Lot.MENDING: ("On the mend", theme.NEUTRAL),
    Lot.DEAD: ("Dead", theme.FAINT),
    Lot.GONE: ("Lost", theme.FAINT),
}


def draw_portrait(ui: Ui, hero: Hero, centre: tuple[int, int], size: float) -> None:
    is_down = not (hero.goes_on and hero.wounds)
    wounds = None if is_down else (hero.wounds, hero.profile.wounds)
    ui.token(hero.profile.emblem, "good", centre, size, wounds=wounds, dim=is_down)


def tip_for(hero: Hero, note: str = "") -> Tip:
    lines = [f"{s.title()} {getattr(hero, s)} of {getattr(hero.profile, s)}" for s in STORES]
    return Tip(hero.profile.name, note, lines)


def draw_card(ui: Ui, rect: Rect, hero: Hero, honour: str, is_lit: bool, is_here: bool) -> None:
    """`is_here` is for those who share this camp."""
    good = theme.SIDES["good"]
    fill, edge = (good.card, good.card_edge) if is_here and hero.goes_on else (WELL, WELL_EDGE)
    if is_lit:
        ui.plate(rect.inflate(ui.px(5), ui.px(5)), theme.GOLD, theme.GOLD)
    ui.plate(rect, fill, theme.GOLD if is_lit else edge, shadow=0 if is_lit else 0.4)
    draw_portrait(ui, hero, (rect.x + ui.px(38), rect.y + ui.px(34)), 50)
    line = Rect(rect.x + ui.px(72), rect.y + ui.px(8), rect.width - ui.px(84), ui.px(28))
    ui.text(str(hero), line, "name", colour=None if hero.goes_on else theme.FAINT, shrink=True)
    usual = "Weary" if hero.lacks else "Fresh"
    words, colour = LOTS.get(hero.lot, (usual, theme.MUTED))
    below = line.move(0, ui.px(25))
    ui.text(words, below, "small", colour=colour)
    ui.text(honour, below, "tag", colour=theme.GOLD, anchor="midright")
    stores = Rect(rect.x + ui.px(14), rect.y + ui.px(66), rect.width - ui.px(22), 0)
    stores.height = rect.bottom - ui.px(8) - stores.y
    if hero.goes_on:
        _draw_stores(ui, stores, hero)
    else:
        icon = "tomb" if hero.lot is Lot.DEAD else "feather"
        ui.icon(icon, stores.center, stores.height / ui.scale * 0.75, WELL_EDGE)


def _draw_stores(ui: Ui, rect: Rect, hero: Hero) -> None:
    """One under another if there is room, and otherwise two by two."""
    is_roomy = rect.height >= ui.px(100)
    across, down = (1, 4) if is_roomy else (2, 2)
    for place, store in enumerate(STORES):
        x = rect.x + place % across * rect.width // across
        y = rect.y + round((place // across + 0.5) * rect.height / down)
        if is_roomy:
            ui.icon(MARKS[store][0], (x + ui.px(24), y), 22, COLOURS[store])
            x += ui.px(58)
        ui.text(store.title(), (x, y), "hint" if is_roomy else "small")
        start = x + ui.px(92 if is_roomy else 56 if place % 2 else 68), y
        if most := getattr(hero.profile, store):
            ui.pips(start, getattr(hero, store), most, COLOURS[store], 8 if is_roomy else 6)
        else:
            ui.text("none", start, "small", colour=theme.FAINT)
