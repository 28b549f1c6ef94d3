"""The icons, colours and sounds that stand for things in a battle."""

from game.battle.fights.common_weapons import Lance
from game.battle.fights.support import supports
from game.battle.fights.weapons import HandWeapon, Spear, uses_both_hands
from game.battle.model import Model
from game.battle.rule import Deed, Rule
from game.battle.rules.mordor import Whip
from game.battle.rules.wargear import Bow, ThrowingSpears
from game.battle.scenario import Scenario
from game.core.decisions import Offer
from game.core.events import Event
from game.table.terrain import Going
from game.ui.kit import theme

STORES = {
    "wounds": ("hearts", theme.WOUND),
    "might": ("fist", theme.GOLD),
    "will": ("sparkles", theme.GOOD),
    "fate": ("clover", theme.FATE),
}
PHASES = {
    "priority": "flying-flag",
    "move": "boot-prints",
    "shoot": "high-shot",
    "fight": "crossed-swords",
    "end": "hourglass",
}
DEEDS = {Deed.CHARGE: "crossed-swords", Deed.SHOOT: "high-shot", Deed.CAST: "magic-swirl"}
BADGES = {
    "transfixed": "crossed-chains",
    "ring": "ring",
    "sentry": "semi-closed-eye",
    "might": "fist",
    "challenge": "crossed-swords",
    "prone": "falling",
    "swimming": "waves",
    "paralysed": "night-sleep",
    "stunned": "knocked-out-stars",
    "shaken": "knocked-out-stars",
    "kennelled": "dog-house",
    "rooted": "hand",
    "supporting": "supporting",
    "shielding": "shielding",
    "light": "blinding-light",
    "terror": "aura",
    "protected": "protected",
    "elephant": "elephant",
    "banner": "flying-flag",
    "asleep": "night-sleep",
    "sinking": "drowning",
    "disguised": "domino-mask",
    "exhausted": "oppression",
    "hidden": "doors",
    "slapped": "fishbone",
}
OFFERS = {
    "cast": "magic-swirl",
    "shoot": "high-shot",
    "ring": "ring",
    "begin": "rolling-dices",
    "set": "rolling-dices",
    "face": "rolling-dices",
    "board": "horse-head",
    "alight": "boot-prints",
    "dismount": "boot-prints",
    "lift": "hand",
    "hand": "hand",
    "share": "hand",
    "revive": "hearts",
    "drop": "falling",
    "lie": "falling",
    "stand": "boot-prints",
    "stance": "crossed-swords",
    "heroic": "fist",
    "wait": "hourglass",
    "lure": "candle-light",
    "passage": "doors",
    "sort": "anticlockwise-rotation",
    "rest": "fast-forward-button",
    "exhaustion": "oppression",
    "corruption": "burning-eye",
    "embark": "canoe",
    "row": "canoe",
    "land": "jump-across",
    "leap": "jump-across",
    "hide": "doors",
    "search": "doors",
    "emerge": "doors",
    "kick": "barrel",
    "swing": "life-buoy",
    "drum": "drum",
    "advance": "crossed-swords",
    "test": "rolling-dices",
}
EVENT_SOUNDS = {
    "turn": "horn",
    "dice": "dice",
    "shot": "throw",
    "cast": "spell",
    "engaged": "sword",
    "duel": "sword",
    "wounded": "hit",
    "piece-moved": "splash",
    "piece-laid": "splash",
    "moved": "step",
    "result": "victory",
}
FAREWELL_SOUNDS = {
    **dict.fromkeys(("escaped", "fled", "boarded", "left"), "step"),
    **dict.fromkeys(("drowned", "swept-away", "submerged"), "splash"),
    "fell": "plunge",
    "captured": "chains",
    "trampled": "fall",
}
SHOVE_SOUNDS = {
    "pulled": "lash",
    "blasted": "blast",
    "hurled": "hurl",
    "barged": "hit",
    "fell": "fall",
}
TOPIC_SOUNDS = {"swim": "splash", "set-ablaze": "fire", "cry-of-the-nazgul": "shriek"}


def side_of(model: Model) -> str:
    """The rim follows the side that it plays for, not its profile."""
    return model.force.alignment


def number_of(model: Model) -> str:
    """Which of several like models it is; empty if it is one of a kind."""
    last = model.name.rpartition(" ")[2]
    return last if last.isdigit() else ""


def stores_of(model: Model) -> list[str]:
    """Those of STORES that mean anything for it."""
    if model.profile.unrated:
        return ["will"]
    return list(STORES) if model.profile.is_hero else ["wounds"]


def is_news(event: Event, scenario: Scenario) -> bool:
    """Whether it tells of one of the scenario's own rules at work."""
    is_its_own = any(rule.name == event.get("topic") for rule in scenario.rules)
    return bool(event.text) and (event.kind == "noted" or is_its_own)


def marks_of(model: Model) -> list[str]:
    """The names of what shows on its token: flames, and the keys of BADGES."""

    def work_out() -> list[str]:
        field = model.field
        rules = [*field.rules(Rule.showing, model), *model.conditions]
        marks = [rule.showing(model) for rule in rules]
        marks += [rule.badge for rule in model.character.rules]
        marks += ["supporting" * (model.id in supports(field))]
        marks += ["prone" * model.is_prone, "swimming" * model.is_swimming]
        return list(dict.fromkeys(filter(None, marks)))

    return model.field.recall(("marks", model.id), work_out)


def wargear_of(model: Model) -> list[str]:
    """What its token is seen to hold: a weapon or two, and a shield."""

    def work_out() -> list[str]:
        is_heavy = any(weapon.hands == 2 for weapon in model.all_of(HandWeapon))
        held = {
            "bow": model.has(Bow),
            "spear": any(each.is_carried for each in model.all_of(Spear)) or model.has(Lance),
            "two-handed": is_heavy or (model.state.two_handed and uses_both_hands(model)),
            "throwing-spears": model.has(ThrowingSpears),
            "whip": model.has(Whip),
            "banner": "banner" in marks_of(model),
            "shield": model.field.any_rule(Rule.has_shield, model),
        }
        return [name for name, has_it in held.items() if has_it]

    return model.field.recall(("wargear", model.id), work_out)


def icon_for(offer: Offer) -> str:
    return OFFERS.get(offer.id.split(":")[0].split("-")[0], "")


def sound_for(event: Event, scenario: Scenario) -> str:
    if _is_a_collapse(event, scenario):
        return "avalanche"
    if event.kind == "moved" and event["cause"] in SHOVE_SOUNDS:
        return SHOVE_SOUNDS[event["cause"]]
    if event.kind == "removed":
        return FAREWELL_SOUNDS.get(event["cause"], "death")
    if event.kind == "noted" and event.text:
        return TOPIC_SOUNDS.get(event.get("topic"), "horn")
    if event.kind in ("moved", "engaged") and not event.text:
        return ""
    return TOPIC_SOUNDS.get(event.get("topic"), EVENT_SOUNDS.get(event.kind, ""))


def _is_a_collapse(event: Event, scenario: Scenario) -> bool:
    if event.kind == "piece-laid":
        return bool(event["piece"]["going"] == Going.GAP)
    decks = scenario.terrain.with_going(Going.SURFACE)
    return event.kind == "piece-lifted" and any(deck.id == event["piece"] for deck in decks)
