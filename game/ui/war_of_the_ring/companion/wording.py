"""Sariego's variant in our own words, as it applies to SPI's game. The numbers are the board's."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.words import listed, sentence, signed
from game.war_of_the_ring import procedures
from game.war_of_the_ring.board import Board, Muster, Person
from game.war_of_the_ring.names import CIRDAN, EVIL, GANDALF_THE_WHITE, GOOD, RADAGAST, SAURON
from game.war_of_the_ring.odds import FACES


class Entry(NamedTuple):
    title: str
    icon: str
    words: str


class Character(NamedTuple):
    person: Person
    side: str
    enters: str


WHOSE_NUMBERS = Entry(
    "Whose numbers",
    "quill-ink",
    "The rules and ratings here are Sariego’s. The battle table, its rounding and retreats, and "
    "the modifiers for fortresses, rough country and leaders are ours. They are not SPI’s.",
)


def characters(board: Board) -> list[Character]:
    rules, people = board.sariego, board.sariego.characters
    servant = "A Servant of Sauron, in place of one of the two frightening rumours."
    turned = {"name": "Radagast, traitor", "leads": True, "ring": rules.radagast.traitors_ring}
    return [
        *(Character(people[who], EVIL, servant) for who in rules.monsters),
        *(
            Character(board.characters[each.leader], EVIL, f"Comes {_arrival(board, each)}.")
            for each in rules.arrivals
            if each.leader
        ),
        Character(
            people[RADAGAST], GOOD, "Comes when the Western Allies mobilise. Roll for where."
        ),
        Character(
            people[RADAGAST].model_copy(update=turned),
            "neutral",
            "Saruman’s servant from the moment that Saruman seizes the Ring.",
        ),
        Character(
            people[SAURON],
            EVIL,
            "Comes when he has the Ring. Only sorcery and Elven swords hurt him.",
        ),
        Character(people[CIRDAN], GOOD, "Comes to the Grey Havens when Sauron has the Ring."),
    ]


def ratings(person: Person) -> dict[str, str]:
    """A dash is a rating that the variant does not give, which is not the same as 0."""
    shown = {
        "combat": ("Combat", person.combat),
        "morale": ("Morale", person.morale if person.leads else f"({person.morale})"),
        "endurance": ("Endurance", person.endurance),
        "move": ("Move", person.move),
        "ring": ("Ring", person.ring),
        "escape": ("Capture/Escape", f"{person.capture}/{person.escape}"),
        "sorcery": ("Sorcery", "/".join(person.sorcery)),
        "defence": ("Sorcery defence", signed(person.defence)),
    }
    given = person.model_fields_set
    return {name: str(value) if key in given else "–" for key, (name, value) in shown.items()}


def fearless(board: Board) -> str:
    everyone = (who for who in board.sariego.fear.fearless if who != GANDALF_THE_WHITE)
    return listed((board.characters[who].name for who in everyone), "or")


def radagasts_places(board: Board) -> str:
    places = {die: procedures.radagast_arrives(board.sariego, die) for die in FACES}
    return ", ".join(
        f"{_span(die for die in FACES if places[die] == each)} {place(board, each)}"
        for each in dict.fromkeys(places.values())
    )


def mumakil_moods(board: Board) -> str:
    rampage, charge = (
        _span(die for die in FACES if procedures.mumakil_mood(board.sariego, die) == mood)
        for mood in ("rampage", "charge")
    )
    return (
        f"On {rampage} they rampage, and their side loses a die of strength. On {charge} the Dark "
        f"Power may move the battle’s die by {board.sariego.mumakil.shift}, either way."
    )


def western_replacements(board: Board) -> str:
    return (
        f"The West gets {board.sariego.sauron.western_replacements} strength, never Elves or "
        "Dwarves, where a Western Ally began or in a citadel of Gondor or Rohan."
    )


def place(board: Board, key: str) -> str:
    return board.ours.places[key].name


def eleven_rules(board: Board) -> list[Entry]:
    rules, people = board.sariego, board.characters
    monsters = sentence(listed(people[who].name for who in rules.monsters))
    leaders = " ".join(
        sentence(f"{people[each.leader].name} comes {_arrival(board, each)}.")
        for each in rules.arrivals
        if each.leader
    )
    riders = listed(people[who].name for who in rules.shadowfax.also_carries)
    return [
        Entry("Giant and Worm", "fangs",
              f"{monsters} take the place of the two “A Frightening Rumor” cards among the "
              "Servants of Sauron."),
        Entry("The two new leaders", "throne", leaders),
        Entry("Nazgûl escort", "cloaked-figure-on-horseback",
              "Nazgûl who start the turn in an army’s hex may go along with it, and cost no "
              "Shadow Points."),
        Entry("Nazgûl fear", "hood",
              f"{rules.fear.nazgul} or more Nazgûl in a battle may give the Fellowship "
              f"{signed(-rules.fear.shift)} on the die, on top of leadership. Those Nazgûl miss "
              f"next turn’s search. A force with {fearless(board)} is not afraid."),
        Entry("The Mount Doom ban", "volcano",
              "Mount Doom is closed to the Nazgûl until some hobbit has been spotted in Mordor, "
              "or the Ring has been worn there."),
        Entry("Radagast", "sparrow",
              f"He is a Western Ally, placed by a die: {radagasts_places(board)}. Should Saruman "
              "seize the Ring, Radagast goes over to him, and the Fellowship loses an event card "
              "at random."),
        Entry("Shadowfax", "horse-head",
              f"When play discards him, his card goes to {place(board, rules.shadowfax.returns_to)}"
              f", for the Fellowship to win again. He carries {riders} as he would a hobbit."),
        Entry("Elven blades", "broadsword",
              "In personal combat, each Elf but Legolas counts as armed with an Elven sword."),
        Entry("The Witch-king’s fate", "crowned-skull",
              "No Man can slay him. Against him, and nobody else, the hobbits’ blades count as "
              "Elven and Éowyn can wound."),
        Entry("Mûmakil", "elephant",
              f"Roll before each of their battles. {mumakil_moods(board)} In a rampage it picks "
              "the losses, at least 1 of them Mûmakil."),
        Entry("Sauron’s return", "burning-eye",
              "The game need not end when Sauron gains the Ring. It goes on as a war, with the "
              "nine changes on the next page."),
    ]  # fmt: skip


def nine_changes(board: Board) -> list[Entry]:
    after, last_turn = board.sariego.sauron, board.spi.last_turn
    objectives = listed(place(board, each) for each in after.objectives)
    elves = listed(f"{strength} at {place(board, at)}" for at, strength in after.elves.items())
    return [
        Entry("1. Shadow Points", "moon",
              f"Every turn gives the Dark Power {after.shadow_points} Shadow Points."),
        Entry("2. Sauron takes shape", "burning-eye",
              "He takes the field, with the ratings under Characters. His sorcery rolls once on "
              f"each of columns {listed(board.characters[SAURON].sorcery)}. Nothing but sorcery "
              "and Elven swords can hurt him."),
        Entry("3. Conquest", "tower-flag",
              "To win, the Dark Power must take all that rule Z of the three-player game asks "
              f"for, and also {objectives} (its magic hex). If Sauron dies, it loses at once."),
        Entry("4. Saruman’s fall", "hand",
              "The Dunlendings and their chief join the Western Allies. Half of Saruman’s Orcs "
              "desert, and half of his Uruk-hai, each rounded up. He and the rest hurry to "
              "Isengard, and stay. A traitor Radagast comes back, and can still lead armies."),
        Entry("5. The Elves muster", "leaf",
              f"Elrond and Galadriel gain Move {after.elf_lords_move}. New units, as fast as "
              f"they, appear: strength {elves}, where Círdan joins them. Rivendell is open to "
              "armies."),
        Entry("6. No more searching", "hood",
              f"There is no Search Phase. Nazgûl 3 to 9 have Morale {after.nazgul_morale}, and "
              "may lead armies."),
        Entry("7. Extra turns", "hourglass",
              f"Play may go on past turn {last_turn}. Two dice close each later turn: on a "
              "double the Valar step in, and the game is drawn."),
        Entry("8. Gollum", "fishbone", "Gollum leaves play."),
        Entry("9. Replacements", "flying-flag",
              f"Each turn from {last_turn + 1}. {western_replacements(board)} The Dark Power gets "
              f"a die of Men and Orcs, with at most {after.most_uruk_hai} of Uruk-hai and "
              f"{after.most_cavalry} of cavalry. {dark_mustering(board)}"),
    ]  # fmt: skip


def dark_mustering(board: Board) -> str:
    return (
        f"No trolls or Mûmakil. Men start at {place(board, board.sariego.sauron.men_at)}, Orcs at "
        "Dol Guldur or a citadel of Mordor."
    )


def _arrival(board: Board, muster: Muster) -> str:
    troops = listed(f"{n} {board.ours.troops[kind].name}" for kind, n in muster.troops.items())
    return f"to {place(board, muster.at)} on turn M+{muster.after}, with the unit of {troops}"


def _span(faces: Iterable[int]) -> str:
    """
    >>> _span([1, 2]), _span([6]), _span([1, 4])
    ('1–2', '6', '1 or 4')
    """
    dice = list(faces)
    is_a_run = len(dice) > 1 and dice[-1] - dice[0] == len(dice) - 1
    return f"{dice[0]}–{dice[-1]}" if is_a_run else listed(dice, "or")
