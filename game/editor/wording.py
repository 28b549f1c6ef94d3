"""What the keys and tags of a board are called, and what they do, in forms and in the schema."""

import re

from game.battle.rule import Rule
from game.core.words import sentence

LABELS = {
    "id": "Id",
    "at": "At a point",
    "each_at": "Each at its own point",
    "one_of": "At one of these points",
    "zone": "In a zone",
    "of": "Measured from",
    "near": "Suggested places",
    "and_any": "And any more",
    "by": "Clear by",
    "like": "Based on",
    "in_the_way": "In The Way",
    "base_mm": "Base (mm)",
    "base_length_mm": "Base length (mm)",
    "number": "Place in the Quest",
    "hold": "Ground to hold",
    "skirmish": "Skirmishes",
    "strays_on": "Strays on",
}
HINTS = {
    "title": "What players see it called.",
    "story": "The text of the briefing.",
    "size": "The width and the depth, 6 to 96 inches.",
    "minutes": "Roughly how long it takes to play.",
    "plain": "What the menu calls the board itself, beside its variants.",
    "emblem": "The icon that stands for it.",
    "areas": "Separate playing areas, each [west, south, east, north].",
    "skirmish": "Lets any two companies fight here. Tag one to five pieces 'objective'.",
    "prize": "Where the prize lies in Seize the Prize.",
    "kind": "It chooses the painting, and whatever is left blank below.",
    "id": "The name by which rules, steps and endings refer to it.",
    "name": "What players see it called.",
    "going": "What it does to a model that walks into it.",
    "height": "In inches. A man is 1.2.",
    "cover": "Foliage obscures. Solid cover blocks sight where it is tall enough.",
    "in_the_way": "The roll that a shot needs to pass it.",
    "movable": "Whether a rule may move it.",
    "tags": "Words that rules and the painter look for.",
    "alignment": "Whether it counts as Good or as Evil.",
    "seat": "The player who answers for it. Forces may share one.",
    "count": "How many models are alike.",
    "wargear": "On top of what its profile carries.",
    "without": "What its profile has, and it lacks here.",
    "passenger_of": "The rider behind whom it begins.",
    "howdah": "The profile of the howdah that this War Beast bears.",
    "aboard": "The War Beast in whose howdah it begins.",
    "extra": "Added to its profile's own.",
    "start": "What it begins with, if that is less than its profile's.",
    "models": "Single models, groups, profiles or whole forces.",
    "and_any": "So many more models, whom their player picks from among some others.",
    "within": "Inches from any of the models that it is measured from.",
    "beyond": "The least distance from those models.",
    "near": "Where the suggested set-up packs them, one point for each model in turn.",
    "apart": "The least distance between them, in inches.",
    "by_turns": "The forces place one model each in turn.",
    "clear_of": "A piece that they must keep away from.",
    "touching": "A piece of terrain to stand against.",
    "door": "Its two sides.",
    "winner": "Who wins when this comes about.",
    "reason": "What the result screen says.",
    "slain": "It ends when these are casualties.",
    "escaped": "It ends when these have left by an exit.",
    "helpless": "It ends when these are Paralysed, unconscious or casualties.",
    "captured": "It ends when these have been carried off.",
    "cut_off": "It ends when these are casualties, or cannot reach their exit.",
    "scored": "It ends when these have brought enough objects home.",
    "when": "It ends when a rule brings this about.",
    "after_turn": "It ends when this turn does.",
    "at_least": "So many of them are enough.",
    "including": "These must be among them.",
    "and_ahead": "This force must also be ahead, by 'control' or 'spoils'.",
    "at_end_of_turn": "It is judged only in the End phase.",
    "at_game_end": "It is judged only when a rule calls time.",
    "text": "What players read.",
    "slay": "Models to kill. The computer plays for its force's goals.",
    "guard": "Models to keep alive.",
    "escape": "Models to bring to an exit.",
    "subdue": "Models to knock out or Paralyse.",
    "gather": "Its own models, who are to bring objects home.",
    "hold": "Ground to stand in.",
    "mist": "From 0 to 1.",
    "dapple": "Flecks of sun and shade, from 0 to 1.",
    "sunbeams": "Shafts of light, from 0 to 1.",
    "seed": "Another number gives other trees and stones.",
    "rock_faces": "Edges just beyond which a mountainside stands.",
    "tag": "It acts on each piece with this tag, or of this kind.",
    "like": "The profile that gives whatever is left blank.",
}
TREES = """oak fir pine yew willow hawthorn holly gold rust mallorn young-mallorn olive cherry
sallow dead"""
TAGS = {
    "objective": "Ground to hold, for 'control' and in skirmishes.",
    "sheer": "A surface that cannot be climbed.",
    "structure": "A War Beast is hurt by running into it.",
    "passage": "One end of a way between levels.",
    "stagnant": "Paints water as a still, dark pool.",
    "flagged": "Paints a road as broad slabs.",
    "haunted": "Paints faces and candles in a marsh.",
    "dome": "Paints what is left of a hall's roof.",
    "webbed": "Paints great webs on a rock or a cliff.",
    "lightless": "Paints a chasm as a black pit.",
    "moon-letters": "Paints a doorway as shining doors.",
    "portal": "Paints a doorway as an arch of black rock.",
    "watcher": "Paints a stone Watcher on a curtain wall.",
    **dict.fromkeys(TREES.split(), "The kind of tree in a wood."),
}


def label_of(key: str) -> str:
    return LABELS.get(key) or sentence(key.replace("_", " "))


def summary_of(rule: type[Rule]) -> str:
    """What a rule does, before any board has filled it in."""

    def stand_in(found: re.Match[str]) -> str:
        field = rule.model_fields.get(found[1])
        if field is None or field.is_required() or field.default in (None, ()):
            return f"[{found[1].replace('_', ' ')}]"
        return found[0].format(**{found[1]: field.default})

    text = re.sub(r"\{(\w+)(:\w+)?\}", stand_in, " ".join((rule.__doc__ or "").split()))
    return text if text.endswith((".", "!", '"')) else f"{text}…"
