"""What a lesson can teach, and each rule in a sentence or two."""

from enum import StrEnum


class Topic(StrEnum):
    MOVE = "move"
    PRIORITY = "priority"
    CHARGE = "charge"
    DUEL = "duel"
    BACK_AWAY = "back-away"
    TO_WOUND = "to-wound"
    TO_HIT = "to-hit"
    MOVE_AND_SHOOT = "move-and-shoot"
    IN_THE_WAY = "in-the-way"
    HEROIC_ACTION = "heroic-action"
    COURAGE = "courage"
    MIGHT = "might"
    FATE = "fate"
    CAST = "cast"
    RESIST = "resist"
    RING = "ring"
    UNSEEN = "unseen"
    PULL = "pull"


RULES: dict[Topic, tuple[str, str]] = {
    Topic.MOVE: ("Moving", "Each model may go as far as its Move, once a turn."),
    Topic.PRIORITY: (
        "Priority",
        "Each new turn opens with one die a side. The higher takes Priority, and goes first in "
        "every phase. On a tie it changes hands.",
    ),
    Topic.CHARGE: (
        "The Charge",
        "Two enemies who touch are locked in a Fight, and neither can move again this turn. They "
        "lose their control zones too, so others can slip past or join in.",
    ),
    Topic.DUEL: (
        "The Duel",
        "Each fighter rolls a die for every Attack, and the highest single die wins. On equal dice "
        "the better Fight value wins.",
    ),
    Topic.BACK_AWAY: (
        "Backing Away",
        "Whoever loses a Duel gives ground. A loser with no room to do so is Trapped, and takes "
        "twice as many blows.",
    ),
    Topic.TO_WOUND: (
        "To Wound",
        "A blow that lands must still wound. Strength against Defence sets the roll that it needs. "
        "Most warriors fall to a single Wound.",
    ),
    Topic.TO_HIT: (
        "To Hit",
        "A shot hits if its die reaches the shooter's Shoot value. Within range, distance makes no "
        "difference.",
    ),
    Topic.MOVE_AND_SHOOT: (
        "Moving and shooting",
        "An archer who has moved needs 1 more To Hit. One who has used over half his Move cannot "
        "shoot at all.",
    ),
    Topic.IN_THE_WAY: (
        "In The Way",
        "A shot that hits must then pass each wall, bush or model in its path, with one more roll "
        "for each. Cover is worth having.",
    ),
    Topic.HEROIC_ACTION: (
        "Heroic Actions",
        "Each costs 1 Might, and is called as a phase opens. A Heroic Move lets the Hero, and "
        'friends within 6", go before the side with Priority.',
    ),
    Topic.COURAGE: (
        "Courage and Will",
        "Two dice and the model's Courage must make 10. A Hero who falls short can make up the "
        "difference with Will.",
    ),
    Topic.MIGHT: (
        "Might",
        "Each point adds 1 to a die after it has been rolled. It never comes back, so keep it for "
        "the rolls that matter.",
    ),
    Topic.FATE: (
        "Fate",
        "A wounded Hero may spend a point of Fate and roll a die. On a 4 or more, the Wound never "
        "happened.",
    ),
    Topic.CAST: (
        "Casting",
        "Each point of Will buys one die. The spell is cast if the best of them reaches its "
        "casting value.",
    ),
    Topic.RESIST: (
        "Resisting",
        "The target buys dice with its own Will, and must match the caster's best die. A natural 6 "
        "gives that point of Will back.",
    ),
    Topic.RING: (
        "The Ring",
        "Its wearer is invisible. Enemies cannot shoot or cast spells at him, and fight him at "
        "half their Fight value. Only Ringwraiths still see him.",
    ),
    Topic.UNSEEN: (
        "Hunting the unseen",
        "To Charge the wearer, an enemy must pass a Courage test, with 1 off for each inch between "
        "them. A Ringwraith needs no test.",
    ),
    Topic.PULL: (
        "The Ring's pull",
        "Before each move, the wearer rolls a die. On a 1 or 2 the Ring takes hold, and the enemy "
        "makes that move for him.",
    ),
}
"""A title, and what is said when the thing first happens."""

ASKED = {
    "move": "Charge where you can, two against one if you can. Follow the arrow, or try a plan of "
    "your own.",
    "shoot": "Anybody with a ringed enemy in range may shoot. Follow the arrow, or choose for "
    "yourself.",
    "declare": "A Hero with a gold badge could call a Heroic Action now. Nobody has to.",
    "fight-order": "Fights are fought one at a time, in the order that the side with Priority "
    "chooses. Any order will do.",
    "pairing": "A crowded Fight is split into smaller ones. The gold button gives a sound pairing.",
    "back-away": "The loser must give ground before the blows fall, and chooses which way. The "
    "spot that is shown will do.",
}
"""By the kind of decision, for when the lesson has no step of its own."""
ALL_DONE = "Nothing more needs doing here, so let play go on."
ALL_PINNED = "Every enemy is pinned in a Fight, so none of them can move this turn."
ANYTHING_ELSE = "The gold button is always a sound choice."
SEATING = {
    1: "You play Good, and the computer plays Evil.",
    2: "One of you plays Good and the other Evil. You are taught in turn.",
}
