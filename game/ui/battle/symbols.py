"""The icons, colours and sounds that stand for things in a battle."""

from game.battle.model import Model
from game.battle.rule import Deed, Rule
from game.battle.scenario import Scenario
from game.core.decisions import Offer
from game.core.events import Event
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
    "drop": "falling",
    "lie": "falling",
    "stand": "boot-prints",
    "stance": "crossed-swords",
    "heroic": "fist",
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
    **dict.fromkeys(("escaped", "fled", "boarded"), "step"),
    **dict.fromkeys(("drowned", "swept-away"), "splash"),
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
        rules = [*model.field.rules(Rule.showing, model), *model.conditions]
        marks = [rule.showing(model) for rule in rules]
        marks += ["prone" * model.is_prone, "swimming" * model.is_swimming]
        return list(dict.fromkeys(filter(None, marks)))

    return model.field.recall(("marks", model.id), work_out)


def icon_for(offer: Offer) -> str:
    return OFFERS.get(offer.id.split(":")[0].split("-")[0], "")


def sound_for(event: Event) -> str:
    if event.kind == "removed":
        return FAREWELL_SOUNDS.get(event["cause"], "death")
    if event.kind == "noted" and event.text:
        return TOPIC_SOUNDS.get(event.get("topic"), "horn")
    if event.kind in ("moved", "engaged") and not event.text:
        return ""
    return TOPIC_SOUNDS.get(event.get("topic"), EVENT_SOUNDS.get(event.kind, ""))
