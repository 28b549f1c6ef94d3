"""The icons, colours and sounds that stand for things in a battle."""

from game.battle.model import Model
from game.battle.rule import Deed, Rule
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
    "sentry": "night-sleep",
    "might": "fist",
    "challenge": "crossed-swords",
    "prone": "falling",
    "swimming": "waves",
}
OFFERS = {
    "cast": "magic-swirl",
    "shoot": "high-shot",
    "ring": "ring",
    "begin": "rolling-dices",
    "face": "rolling-dices",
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
    "moved": "step",
    "result": "victory",
}
TOPIC_SOUNDS = {"swim": "splash", "set-ablaze": "fire"}


def side_of(model: Model) -> str:
    """The rim follows the side that it plays for, not its profile."""
    return model.force.alignment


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
        return {"escaped": "step", "drowned": "splash"}.get(event["cause"], "death")
    if event.kind == "noted" and event.text:
        return "shriek"  # a scenario's power is let loose
    if event.kind in ("moved", "engaged") and not event.text:
        return ""
    return TOPIC_SOUNDS.get(event.get("topic"), EVENT_SOUNDS.get(event.kind, ""))
