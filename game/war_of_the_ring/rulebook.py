"""The rules in our own words, with the board's numbers, in the order in which to learn them."""

from collections.abc import Iterator

from game.core.setup import Topic
from game.core.words import listed, signed
from game.war_of_the_ring.realm import Lore
from game.war_of_the_ring.switches import Rule

CREDIT = (
    "Our own game, inspired by SPI’s War of the Ring (1977), with William Sariego’s variant. It is "
    "unofficial, and these are not SPI’s rules."
)


def topics(lore: Lore) -> Iterator[Topic]:
    if lore.mode != "sauron-returns":
        yield Topic(
            "The turn",
            "The Fellowship must bring the Ring to Mount Doom, and the Dark Power must take it, or "
            "the citadels. Each turn both draw a card and the hunters search. Then the Fellowship "
            "moves in secret, and the Dark Power in the open.",
        )
        yield from _of_the_hunt(lore)
    yield _fights(lore)
    if lore.mode == "hunt":
        yield _assaults(lore)
    can_return = Rule.SAURON_RETURNS in (*lore.switches, lore.mode)
    if lore.mode != "hunt" or can_return:
        yield from _of_the_war(lore)
    if can_return:
        yield _the_return(lore)
    yield Topic(
        "Whose numbers",
        "SPI’s: the order of the phases, twenty turns, nine Nazgûl, the card draw, the roll to "
        "take off the Ring and the Balrog’s defence. Sariego’s: the eleven rules under Options, "
        "and the ratings of the Giant, the Worm, Radagast, Círdan, Sauron and the two new "
        "leaders. The map, the tables, the cards and every other number are ours.",
    )


def _of_the_hunt(lore: Lore) -> Iterator[Topic]:
    ours, search, ring = lore.board.ours, lore.board.ours.search, lore.board.ours.ring
    costs = ours.shadow_points
    yield Topic(
        "Parties",
        f"The Fellowship travels in up to {ours.parties} lettered parties, which may split and "
        "join in its turn. Each goes along links at its slowest member’s Move. The Dark Power is "
        "told only each party’s region, so decoys are worth having. One that is spotted shows "
        f"its place and members until it moves. A pass needs {ours.pass_needs} or more to enter, "
        "and a lair ends a move. A party that stays still outside Mordor heals, and fully in a "
        "haven.",
    )
    yield Topic(
        "Shadow Points",
        "Each turn a card puts the Eye on a region and gives the Dark Power "
        f"{listed(costs.cards, 'or')} points. A hunter goes one link for {costs.walk}, and a "
        f"Nazgûl flies anywhere but a haven for {costs.fly}. Each moves once a turn.",
    )
    sizes = listed(f"{signed(band.add)} from {band.least}" for band in search.size)
    yield Topic(
        "Searches",
        "Hunters search their place each turn, and any party that enters it. A die must reach "
        f"{search.target}, and a 1 fails. Add 1 a hunter (at most {search.most_hunters}), "
        f"{search.garrison} for a garrison or {search.servant} for a lair’s Servant; the party’s "
        f"size ({sizes}); {search.eye} for the Eye; and {search.ring} if Nazgûl seek a worn Ring. "
        "Take away the cover. Hunters and Servants fight what they find. A garrison holds those "
        "who roll their Capture or less, until they roll their Escape or less.",
    )
    yield Topic(
        "The Ring",
        f"Wearing it adds {ring.burden.wearing} Burden, failing to take it off "
        f"{ring.burden.clinging}, and handing it on {ring.burden.handing_on}. At "
        f"{ring.most_burden} the Fellowship loses. A bearer who begins a turn at Mount Doom "
        f"destroys it on his Ring rating or less, less 1 for every {ring.burden_per_point} "
        f"Burden, with {signed(ring.hobbit_friend)} for another hobbit. A hunter who slays him, "
        "or finds him held, carries it to Barad-dûr at one link a turn. Saruman keeps it "
        f"instead, and after {ring.saruman_needs} turns in Isengard both sides lose. The Dark "
        f"Power also wins when turn {lore.board.spi.last_turn} ends.",
    )


def _fights(lore: Lore) -> Topic:
    fight = lore.board.ours.fight
    totals = listed(fight.wounds_from)
    return Topic(
        "Fights",
        f"Up to {fight.rounds} rounds. Set one character against each foe; a spare one assists "
        f"for {signed(fight.assistance)} Combat. Each blow is a die plus the difference in "
        f"Combat, at most {fight.most_edge}, and totals of {totals} give one wound more each. "
        "Sorcerers also strike in the first round. Only sorcery and Elven blades wound a Nazgûl; "
        f"another blow worth {fight.drives_off} drives him off, and if slain he returns in "
        f"{fight.nazgul_return} turns. After a round the company may try to flee, on its lowest "
        "Escape or less.",
    )


def _assaults(lore: Lore) -> Topic:
    ours = lore.board.ours
    return Topic(
        "Assaults",
        f"From turn {ours.mobilisation}, Nazgûl at a citadel may assault it once a turn, for "
        f"{ours.shadow_points.assault} Shadow Points. A die, plus 1 a Nazgûl (at most "
        f"{ours.assault.most_nazgul}), less the best Morale shown there, breaks a wall on "
        f"{ours.assault.target} or more; so does any 6. The Dark Power wins when every citadel "
        "falls.",
    )


def _of_the_war(lore: Lore) -> Iterator[Topic]:
    ours, battle, costs = lore.board.ours, lore.board.ours.battle, lore.board.ours.shadow_points
    yield Topic(
        "Hosts",
        f"From turn {ours.mobilisation}, a host with a leader may march and then attack, once a "
        "turn. It stops on meeting an enemy host, and cannot enter a pass, Moria or Cirith "
        f"Ungol. The Dark Power has {costs.in_war} more Shadow Points, and pays {costs.march} to "
        f"march and {costs.attack} to attack. Characters with a host of their own cannot be set "
        "upon. A citadel has fallen while a Dark host is alone in it, and the Dark Power wins "
        "when all have.",
    )
    yield Topic(
        "Battles",
        "The odds of strength choose a column, with a defender in his own fortress counting "
        f"{battle.fortress} times. The die adds the difference between the leaders’ Morale, at "
        f"most {battle.most_leadership}. Both sides lose a share of their strength, and a "
        f"defender in the open who loses {battle.retreat_from}% or more retreats.",
    )


def _the_return(lore: Lore) -> Topic:
    after = lore.board.sariego.sauron
    return Topic(
        "Sauron’s return",
        f"With the Ring he takes the field, and has {after.shadow_points} Shadow Points a turn. "
        "He must hold the citadels and the havens all at once, and loses if he is slain: only "
        "sorcery and Elven blades hurt him. Dunland changes sides, Isengard drops out, the last "
        "Elves march, and every Nazgûl can lead. Nobody hides or searches. After turn "
        f"{lore.board.spi.last_turn} both sides get replacements, and each turn ends in a draw on "
        "doubles.",
    )
