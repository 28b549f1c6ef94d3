"""The core rules in our own words, for tooltips, tips and the reference."""

from dataclasses import dataclass

from game.battle.rule import RULES
from game.battle.scenario import Scenario
from game.table.terrain import Cover, Going, Piece


@dataclass(frozen=True)
class Entry:
    title: str
    text: str


CORE: dict[str, Entry] = {
    "deploy": Entry(
        "Deployment",
        "Each side sets its models down where the scenario says. The suggested set-up is a sound "
        "one: accept it, or drag models about first.",
    ),
    "priority": Entry(
        "Priority",
        "The side with Priority moves first, shoots first and orders the Fights. The scenario "
        "says who has it first. After that both sides roll, and a tie passes it to the other side.",
    ),
    "move": Entry(
        "Moving",
        "Each model may go up to its Move in inches, by any route that its base fits through. "
        "Click a model and then a spot, or drag it. Click an enemy to Charge.",
    ),
    "control-zone": Entry(
        "Control Zone",
        'The 1" round a model. An enemy may enter it only to Charge that model. A model that is '
        "Engaged or Prone has none.",
    ),
    "charge": Entry(
        "Charging",
        "A move that ends touching an enemy seen from its start. Both are then Engaged: they move, "
        "shoot and cast no more this turn, and they fight in the Fight phase.",
    ),
    "difficult-ground": Entry(
        "Difficult ground",
        "Each inch costs two, or four for Cavalry, while any of the base is on it.",
    ),
    "jump": Entry(
        "Jump test",
        "Crossing a wall or hedge takes a roll. On a 1 the model stops short; on 2 to 5 it crosses "
        "and stops; on a 6 it crosses and may go on.",
    ),
    "leap": Entry(
        "Leap test",
        "Crossing a gap takes a roll. On a 1 the model falls in; on 2 to 5 it crosses and stops; "
        "on a 6 it crosses and may go on.",
    ),
    "climb": Entry(
        "Climb test",
        "An edge higher than the model is climbed, up or down, at two inches for each inch of "
        "height. On a 1 it falls Prone; on 2 to 5 it stops beyond the edge; on a 6 it may go on.",
    ),
    "falling": Entry(
        "Falling",
        "A model that falls lands Prone. From more than its own height it takes a Strength 3 hit, "
        "and another for each further inch. Nobody comes back from a bottomless drop.",
    ),
    "raised-ground": Entry(
        "Raised ground", "A model above the ground may fall if it is driven back over the edge."
    ),
    "barrier": Entry(
        "Defending a barrier",
        "A model touching a wall or hedge defends it. Attackers fight across it one at a time, "
        "each of their Strikes must get past it, and they Back Away whoever wins.",
    ),
    "prone": Entry(
        "Prone",
        'A Prone model has no Control Zone and can only crawl 1". Standing up costs half its Move. '
        "If it wins a Duel it makes no Strikes; if it loses it is Trapped.",
    ),
    "swim": Entry(
        "Swim test",
        "Taken on entering deep water and on starting a move in it. A 1 drowns the model, and Fate "
        "cannot help. On 2 to 5 it swims at half speed, and on a 6 at full speed.",
    ),
    "alarm": Entry(
        "The alarm", "Whoever was unaware is now alert, and acts normally from here on."
    ),
    "shoot": Entry(
        "Shooting",
        "Roll the Shoot value to hit, then once for each thing In The Way, then To Wound. Moving "
        "makes it one harder to hit. Good never risks hitting a friend.",
    ),
    "in-the-way": Entry(
        "In The Way",
        "A shot must roll past each thing that hides part of its target: 3+ for foliage, 4+ for "
        "stone or a model. Whatever stops it is hit instead.",
    ),
    "pairing": Entry(
        "Pairing",
        "Every Fight has a lone model on one side. Where a scrum could be split in several ways, "
        "the player with Priority chooses.",
    ),
    "duel": Entry(
        "The Duel",
        "Each model rolls a die for each Attack, and the best single die wins. A tie goes to the "
        "higher Fight value, and then to a roll-off. The losers Back Away; the winners Strike.",
    ),
    "special-strike": Entry(
        "Special Strikes",
        "Each kind of weapon has its own, which helps at a price. A model keeps to its choice "
        "until you change it.",
    ),
    "support": Entry(
        "Support",
        "A free model with a spear that touches a fighting friend adds one Duel die and one "
        "Strike, at its own Fight and Strength. It cannot be struck. One spear to each friend.",
    ),
    "shielding": Entry(
        "Shielding",
        "A model with a shield may roll twice its Duel dice, but then makes no Strikes and has no "
        "Support. Every friend in the Fight must do the same.",
    ),
    "banner": Entry("Banners", "A side with a banner near may roll one of its Duel dice again."),
    "brutal-power-attack": Entry(
        "Brutal Power Attacks",
        "Once a turn, a Monster that wins a Duel may Rend, Hurl or Barge in place of its Strikes.",
    ),
    "back-away": Entry(
        "Backing Away",
        'The loser of a Duel steps 1" away from the winners, in a straight line of its choosing.',
    ),
    "make-way": Entry(
        "Making Way", 'One friend who is not fighting may shift up to 1" to let a loser Back Away.'
    ),
    "trapped": Entry(
        "Trapped", "A loser that is Prone, or cannot Back Away, takes two Strikes for each Attack."
    ),
    "to-wound": Entry(
        "To Wound",
        "Strength against Defence sets the roll: 4+ if they are equal, and one harder for every "
        "two points of Defence above that. Beyond 6 it takes a 6 and then a second die.",
    ),
    "courage": Entry(
        "Courage test",
        "Two dice and the model's Courage must total 10. A Hero can add Will or Might afterwards.",
    ),
    "heroic-action": Entry(
        "Heroic Actions",
        "As a phase opens, each Hero may spend 1 Might on one. Hover over a badge to see what it "
        "does. Most turns need none: just Continue.",
    ),
    "magic": Entry(
        "Magical Powers",
        "Once in its move, a caster spends Will and rolls that many dice. The best must reach the "
        "casting value, and is then the score to beat in resisting.",
    ),
    "resist": Entry(
        "Resisting magic",
        "Spend Will to roll that many dice, with any free ones. One that equals the caster's score "
        "stops the spell. A 6 on a paid die gives its point back.",
    ),
    "wounds": Entry("Wounds", "How many Wounds it can take. At none, it is slain."),
    "might": Entry(
        "Might",
        "A point adds 1 to one of the Hero's own dice, or pays for a Heroic Action. It does not "
        "come back.",
    ),
    "will": Entry(
        "Will", "Spent to cast, to resist magic, or to add 1 to a Courage test. It does not return."
    ),
    "fate": Entry("Fate", "When wounded, spend a point and roll: 4+ cancels the Wound."),
    "thrown-rider": Entry(
        "Thrown Rider test",
        "A rider or Passenger who loses the mount rolls a die. A 1 is a Strength 3 hit and leaves "
        "it Prone; on anything but a 6 it can do no more this turn.",
    ),
    "passenger": Entry(
        "Passengers",
        "A model on foot can get up behind a rider with a Jump test. It cannot shoot or fight "
        "there, but Strikes, shots and spells can pick it out.",
    ),
    "objects": Entry(
        "Objects",
        "A model picks one up by touching it. A Light Object can be handed on once a turn; a Heavy "
        "one halves a lone bearer's move. Only one bearer can move it in a turn.",
    ),
    "end": Entry(
        "The End phase",
        "The helpless may wake, fires burn, Sentries look about, and spells wear off.",
    ),
}

STATS: dict[str, str] = {
    "move": "How many inches it can go in a turn.",
    "fight": "Skill at arms. The higher value wins a tied Duel.",
    "shoot": "The roll that it needs to hit with a missile.",
    "strength": "How hard it hits. Set against Defence, it gives the roll To Wound.",
    "defence": "How hard it is to wound.",
    "attacks": "How many dice it rolls in a Duel, and how many Strikes it makes on a win.",
    "courage": "Added to two dice in a Courage test, which needs 10.",
}


def entry(topic: str, scenario: Scenario) -> Entry | None:
    """A core rule, or a named one as this scenario has it."""
    if topic in CORE:
        return CORE[topic]
    in_play = (*scenario.rules, *(rule for c in scenario.cast.values() for rule in c.rules))
    if rule := next((each for each in in_play if each.name == topic), None):
        return Entry(rule.label, rule.explain(scenario))
    kind = RULES.get(topic)
    text = " ".join((kind.__doc__ or "").split()) if kind else ""
    return Entry(kind.heading, text) if kind and "{" not in text else None


def terrain_entry(piece: Piece) -> Entry:
    high = f'{piece.height:g}" high.'
    going = {
        Going.OPEN: "Open ground.",
        Going.DIFFICULT: f"Difficult ground. {CORE['difficult-ground'].text}",
        Going.OBSTACLE: f"An obstacle, {high} Crossing it takes a Jump test; it can be defended.",
        Going.IMPASSABLE: f"Impassable, {high}",
        Going.SHALLOW_WATER: f"Shallow water. {CORE['difficult-ground'].text}",
        Going.DEEP_WATER: "Deep water. Entering it takes a Swim test, and a 1 drowns.",
        Going.SURFACE: f"Raised ground, {high} Its edge can be climbed, and defended."
        if piece.height
        else "Open ground to stand on.",
        Going.VOID: "A bottomless drop. Whoever is pushed into it is lost, with no Fate roll.",
        Going.GAP: "A gap. Crossing it takes a Leap test, and a 1 falls. It can be fought across.",
        Going.STAIRS: "Steps from one level to the next, at no extra cost.",
    }
    past = f"A shot needs {piece.in_the_way}+ to pass it."
    cover = {
        Cover.NONE: "",
        Cover.FOLIAGE: f" It can be seen through. {past}",
        Cover.SOLID: f" It hides anything shorter than itself. {past}",
    }
    return Entry(piece.name, going[piece.going] + cover[piece.cover])
