"""The card for one model: its characteristics, stores, wargear and rules, each explained."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.battle.cavalry.mounted import Mounted, Pillion
from game.battle.fights.shielding import is_shielding
from game.battle.fights.support import Supporting, supports
from game.battle.fights.weapons import (
    Dagger,
    HandWeapon,
    special_strike,
    uses_both_hands,
    weapon_of,
)
from game.battle.glossary import CORE, STATS
from game.battle.heroic.action import actions_of
from game.battle.magic.casting import Power
from game.battle.model import Model
from game.battle.ratings import Modifier, Rating, Stat, Store, rate
from game.battle.rule import Rule
from game.battle.rules.flight import Fly
from game.core.words import counted, inches, sentence
from game.ui.battle.guises import RAISED, held_by
from game.ui.battle.symbols import STORES, side_of, stores_of
from game.ui.kit import theme
from game.ui.kit.tooltips import Tip, TipSource
from game.ui.kit.ui import Ui

HEIGHT = 284  # units
UNRATED = "No number measures this. The rules named below say what happens instead."
CAPTIONS = {
    Stat.MOVE: "Move",
    Stat.FIGHT: "Fight",
    Stat.SHOOT: "Shoot",
    Stat.STRENGTH: "Str",
    Stat.DEFENCE: "Def",
    Stat.ATTACKS: "Att",
    Stat.COURAGE: "Cour",
}
LINE = 21  # units


def place_in(ui: Ui, column: Rect) -> Rect:
    return ui.inset(column, 12).move_to(height=ui.px(ui.grown(HEIGHT)))


def draw_model_card(
    ui: Ui, card: Rect, model: Model, surveyed: bool, on_survey: Callable[[], None]
) -> None:
    with ui.enlarged():
        _draw_card(ui, card, model, surveyed, on_survey)


def _draw_card(
    ui: Ui, card: Rect, model: Model, surveyed: bool, on_survey: Callable[[], None]
) -> None:
    ui.plate(card, "#1f242d")
    inside = ui.inset(card, 11, 0)
    ui.token(model.profile.emblem, side_of(model), (inside.x + ui.px(31), card.y + ui.px(39)), 60)
    name = Rect(inside.x + ui.px(72), card.y + ui.px(12), inside.width - ui.px(72), ui.px(28))
    fits = ui.text_width(model.character.full_name, "name", size=17) <= name.width
    ui.text(model.character.full_name if fits else sentence(model.name), name, "name", shrink=True)
    _draw_kind(ui, name.move(0, ui.px(27)).move_to(width=name.width - ui.px(44)), model)
    if model.on_table:
        eye = Rect(0, 0, ui.px(42), ui.px(34)).move_to(right=inside.right, top=card.y + ui.px(38))
        tip = "Show how far this model could Charge, and what it sees. Right-click does the same."
        ui.icon_button(
            eye, "semi-closed-eye", "Reach and sight", on_survey, active=surveyed, tip=tip
        )
    _draw_stats(ui, Rect(inside.x, card.y + ui.px(76), inside.width, ui.px(54)), model)
    _draw_stores(ui, Rect(inside.x, card.y + ui.px(136), inside.width, ui.px(54)), model)
    line = Rect(inside.x, card.y + ui.px(194), inside.width, ui.px(LINE))
    if len(stores_of(model)) == 1:
        line.y -= ui.px(LINE)
    for other, words in _company(model):
        _draw_companion(ui, line, other, words)
        line.y += line.height
    _draw_rules(ui, line.move_to(height=card.bottom - ui.px(3) - line.y), model)


def _draw_kind(ui: Ui, row: Rect, model: Model) -> None:
    """Its epithet, or as many whole keywords as there is room for."""
    words = [model.profile.epithet] if model.profile.epithet else list(model.profile.keywords)
    ui.explain(row, ", ".join(words))
    while words[1:] and ui.text_width(", ".join(words), "small") > row.width:
        words.pop()
    ui.text(", ".join(words), row, "small", shrink=True)


def _company(model: Model) -> list[tuple[Model, str]]:
    """Whoever shares its base, and how."""
    if host := model.host:
        how = "Ridden by" if host.mount is model else "Behind" if host.mount else "Carried by"
        return [(host, f"{how} {host}")]
    company = [(model.mount, f"Mount: {model.mount.profile.name}")] if model.mount else []
    if howdah := model.howdah:
        company.append((howdah, f"Howdah, with {len(model.riders)} aboard"))
    if (beast := model.aboard) and beast.howdah:
        company.append((beast.howdah, f"Driving {beast}" if model.drives else f"Up on {beast}"))
    if load := model.carried:
        company.append((load, f"Passenger: {load}" if model.mount else f"Carrying {load}"))
    return company


def _draw_companion(ui: Ui, row: Rect, other: Model, words: str) -> None:
    ui.icon(other.profile.emblem, (row.x + ui.px(11), row.centery), 19, theme.TEXT)
    pips = 14 * max(0, min(other.profile.wounds, 5) - 3)
    name = Rect(row.x + ui.px(26), row.y, row.width - ui.px(76 + pips), row.height)
    ui.text(words, name, "tag", size=17, shrink=True)
    wounds = other.state.wounds, other.profile.wounds
    ui.pips((name.right + ui.px(6), row.centery), *wounds, theme.WOUND, 5)
    lines = [("Wounds", "{} of {}".format(*wounds)), ("Defence", str(other.value(Stat.DEFENCE)))]
    ui.explain(row, Tip(sentence(other.character.full_name), lines=lines))


def _rating(model: Model, stat: Stat) -> Rating:
    """No rule is in force off the board, but a flier that is yet to come will come flying."""
    rating = model.rating(stat)
    if stat is Stat.MOVE and not model.is_present and (wings := (model.mount or model).has(Fly)):
        return rate(stat, rating.printed, [Modifier(wings.distance - rating.printed, wings.label)])
    return rating


def _draw_stats(ui: Ui, row: Rect, model: Model) -> None:
    for cell, (stat, caption) in zip(ui.columns(row, 7, 2), CAPTIONS.items(), strict=True):
        rating, is_rated = _rating(model, stat), stat is Stat.MOVE or not model.profile.unrated
        figure = f"{rating.value}{ {Stat.MOVE: chr(34), Stat.SHOOT: '+'}.get(stat, '') }"
        figure, change = (figure, rating.value - rating.printed) if is_rated else ("?", 0)
        colour = theme.TEXT if not change else theme.FATE if change > 0 else theme.EVIL
        ui.plate(cell, edge=colour if change else "#353b46", radius=5)
        top, bottom = (cell.centerx, cell.y + ui.px(19)), (cell.centerx, cell.y + ui.px(41))
        ui.text(figure, top, "number", colour=colour, size=25, anchor="center")
        ui.text(caption, bottom, "tiny", anchor="center")
        ui.explain(cell, partial(_about_stat, model, stat) if is_rated else UNRATED)


def _draw_stores(ui: Ui, rect: Rect, model: Model) -> None:
    for place, store in enumerate(stores_of(model)):
        (icon, colour), cell = STORES[store], Rect(0, 0, rect.width // 2, rect.height // 2)
        cell.topleft = (
            rect.x + place // 2 * (cell.width + ui.px(8)),
            rect.y + place % 2 * cell.height,
        )
        left, most = getattr(model.state, store), getattr(model.profile, store)
        ui.icon(icon, (cell.x + ui.px(11), cell.centery), 19, colour)
        ui.text(store.title(), (cell.x + ui.px(26), cell.centery), size=19)
        start = cell.x + ui.px(96 if place < 2 else 68), cell.centery
        if most or left:
            ui.pips(start, left, max(most, left), colour, 5.5)
        else:
            ui.text("none", start, "small", colour=theme.FAINT)
        ui.explain(cell, partial(_about_store, model, store))


def _draw_rules(ui: Ui, rect: Rect, model: Model) -> None:
    """Names that flow like words. Whatever does not fit is gathered under the last."""
    names = model.field.recall(("rule names", model.id), lambda: _rule_names(model))
    x, line, pitch = rect.x, 0, ui.px(LINE)
    lines, more = rect.height // pitch, ui.text_width("more…", "tiny", size=17)
    for number, (words, colour, tip) in enumerate(names):
        width = ui.text_width(words, "tiny", size=17)
        after = min(x, rect.right - more)
        if x + width > rect.right and x > rect.x:
            x, line = rect.x, line + 1
        is_cut = (
            line == lines - 1 and names[number + 1 :] and x + width + ui.px(15) + more > rect.right
        )
        if is_cut or line == lines:
            words, tip = "more…", Tip(lines=[name for name, *_ in names[number:]])
            x, line = (x, line) if is_cut else (after, line - 1)
        place = Rect(x, rect.y + line * pitch, min(width, rect.right - x), pitch)
        ui.text(words, place.move_to(width=rect.right - x), "tiny", colour=colour, size=17)
        ui.explain(place, tip, words)
        if words == "more…":
            return
        x += width + ui.px(15)
        if names[number + 1 :] and x < rect.right:
            ui.dot((x - ui.px(7.5), place.centery + ui.px(1)), 1.5, theme.LINE)


def _rule_names(model: Model) -> list[tuple[str, str, TipSource]]:
    scenario = model.field.scenario

    def named(rule: Rule, colour: str) -> tuple[str, str, TipSource]:
        return rule.label, colour, Tip(rule.label, rule.explain(scenario))

    names = [named(rule, theme.GOLD) for rule in {r.name: r for r in model.conditions}.values()]
    for thing in held_by(model):
        names.append((f"Carrying {thing.name}", theme.GOLD, CORE["objects"].text))
    if (rise := model.body.elevation) >= RAISED and model.on_table:
        names.append((f"{inches(rise)} up", theme.GOLD, CORE["raised-ground"].text))
    if (friend := supports(model.field).get(model.id)) and not model.has(Supporting):
        tip = Tip("Support", CORE["support"].text)
        names.append((f"Supporting {model.field[friend]}", theme.GOLD, tip))
    if is_shielding(model):
        names.append(("Shielding", theme.GOLD, CORE["shielding"].text))
    if model.is_prone:
        names.append(("Prone", theme.GOLD, Tip("Prone", CORE["prone"].text)))
    if model.state.special_strike:
        strike = special_strike(model, model.foes or model.enemies)
        words = f"Stance: {strike.heading if strike else 'Special Strike'}"
        tip = Tip(words, CORE["special-strike"].text, ["This holds in every Fight until changed."])
        names.append((words, theme.GOLD, tip))
    gold = len(names)
    if powers := model.all_of(Power):
        lines = [(power.label, f"{inches(power.range)}, {power.casting}+") for power in powers]
        tip = Tip("Magical Powers", CORE["magic"].text, lines)
        names.append((counted(len(powers), "Magical Power"), theme.MUTED, tip))
    own = [rule for rule in reversed(model.character.rules) if not isinstance(rule, Power)]
    own = [rule for rule in own if not isinstance(rule, Dagger) or rule.is_usable(model)]
    own = [rule for rule in own if model.mount or not isinstance(rule, Mounted | Pillion)]
    if weapon := weapon_of(model):
        words, colour, about = named(weapon, theme.TEXT)
        names.insert(gold, (words + _grip(model, weapon), colour, about))
    names += [named(rule, theme.MUTED) for rule in own if rule is not weapon]
    if actions := actions_of(model):
        tip = Tip("Heroic Actions", CORE["heroic-action"].text, [a.heading for a in actions])
        names.append(("Heroic Actions", theme.MUTED, tip))
    here = (rule for rule in scenario.rules if model.id in getattr(rule, "models", ()))
    return names + [named(rule, theme.MUTED) for rule in here]


def _grip(model: Model, weapon: HandWeapon) -> str:
    """Nothing is said of a weapon that can be held only one way."""
    if weapon.hands in (1, 2):
        return ""
    return ", in two hands" if uses_both_hands(model) else ", in one hand"


def _about_stat(model: Model, stat: Stat) -> Tip:
    rating = _rating(model, stat)
    sums = [(m.reason, m.effect) for m in rating.modifiers]
    lines = [("Profile", str(rating.printed)), *sums] if sums else []
    return Tip(f"{stat.title()} {rating.value}", STATS[stat], lines)


def _about_store(model: Model, store: str) -> Tip:
    left, most = getattr(model.state, store), getattr(model.profile, store)
    free = model.free_points(Store(store)) if store != "wounds" else 0
    lines = [sentence(f"{model} also has {free} free this turn")] if free else []
    return Tip(f"{store.title()}: {left} of {most}", CORE[store].text, lines)
