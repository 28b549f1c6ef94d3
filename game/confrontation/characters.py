"""The characters: nine tiles a side, each with a Classic face and a Deluxe one."""

from dataclasses import dataclass
from enum import StrEnum

from game.confrontation.regions import EVIL, GOOD, SIDES


class Who(StrEnum):
    FRODO = "frodo"
    SAM = "sam"
    PIPPIN = "pippin"
    MERRY = "merry"
    LEGOLAS = "legolas"
    GIMLI = "gimli"
    BOROMIR = "boromir"
    ARAGORN = "aragorn"
    GANDALF = "gandalf"

    FRODO_DELUXE = "frodo-deluxe"
    SAM_DELUXE = "sam-deluxe"
    SMEAGOL = "smeagol"
    FARAMIR = "faramir"
    ELROND = "elrond"
    THEODEN = "theoden"
    TREEBEARD = "treebeard"
    ARAGORN_DELUXE = "aragorn-deluxe"
    GANDALF_DELUXE = "gandalf-deluxe"

    BALROG = "balrog"
    SHELOB = "shelob"
    WITCH_KING = "witch-king"
    FLYING_NAZGUL = "flying-nazgul"
    BLACK_RIDER = "black-rider"
    SARUMAN = "saruman"
    ORCS = "orcs"
    WARG = "warg"
    CAVE_TROLL = "cave-troll"

    URUK_HAI = "uruk-hai"
    WORMTONGUE = "wormtongue"
    WITCH_KING_DELUXE = "witch-king-deluxe"
    FLYING_NAZGUL_DELUXE = "flying-nazgul-deluxe"
    MOUTH_OF_SAURON = "mouth-of-sauron"
    SARUMAN_DELUXE = "saruman-deluxe"
    ORCS_DELUXE = "orcs-deluxe"
    GOLLUM = "gollum"
    WATCHER = "watcher"


@dataclass(frozen=True)
class Character:
    name: str  # as it stands in a sentence
    strength: int
    emblem: str
    gist: str  # its ability in a few words
    text: str
    prey: str = ""  # whom it defeats outright, in either version

    @property
    def title(self) -> str:
        return self.name.removeprefix("the ")


# fmt: off
CHARACTERS: dict[str, Character] = {
    Who.FRODO: Character(
        "Frodo", 1, "ring", "Slips away sideways",
        "When he is attacked, he may retreat sideways before any card is played. The mountains "
        "have no sideways paths."),
    Who.SAM: Character(
        "Sam", 2, "cooking-pot", "Strength 5 beside Frodo",
        "If Frodo is in his region and is the first to be attacked, Sam may fight in his place. "
        "With both of them shown, Sam has strength 5."),
    Who.PIPPIN: Character(
        "Pippin", 1, "smoking-pipe", "Scouts and runs",
        "When he attacks, he may look at his opponent and then retreat backward."),
    Who.MERRY: Character(
        "Merry", 2, "shiny-apple", "Slays the Witch King",
        "He defeats the Witch King outright.", prey=Who.WITCH_KING),
    Who.LEGOLAS: Character(
        "Legolas", 3, "high-shot", "Slays the Flying Nazgûl",
        "He defeats the Flying Nazgûl outright.", prey=Who.FLYING_NAZGUL),
    Who.GIMLI: Character(
        "Gimli", 3, "battle-axe", "Slays the Orcs",
        "He defeats the Orcs outright, even when they attack.", prey=Who.ORCS),
    Who.BOROMIR: Character(
        "Boromir", 0, "hunting-horn", "Takes his foe with him",
        "He and his opponent are both defeated, with no cards played."),
    Who.ARAGORN: Character(
        "Aragorn", 4, "broadsword", "Attacks in any direction",
        "He may step sideways or backward to make an attack, though not from one mountain to "
        "another."),
    Who.GANDALF: Character(
        "Gandalf", 5, "pointy-hat", "Sees Sauron’s card first",
        "Sauron shows his card, and what his Magic copies, before the Fellowship chooses."),

    Who.FRODO_DELUXE: Character(
        "Frodo", 1, "ring", "Leaves the Ring to Sam",
        "Sauron’s text cards do nothing against him. If he falls to anyone but the Warg, Sam is "
        "shown and carries the Ring on."),
    Who.SAM_DELUXE: Character(
        "Sam", 1, "cooking-pot", "As strong as his attacker",
        "When he is attacked, his strength is the same as his attacker’s."),
    Who.SMEAGOL: Character(
        "Sméagol", 0, "fishing-net", "Swaps with a neighbour",
        "When he is attacked while alone, he may change places with a friend in a neighbouring "
        "region, who fights instead. Not from one mountain to another."),
    Who.FARAMIR: Character(
        "Faramir", 3, "quiver", "Scouts and slips aside",
        "When he attacks, he may look at his opponent and then retreat sideways."),
    Who.ELROND: Character(
        "Elrond", 3, "elf-helmet", "Foils the Eye and Magic",
        "Sauron’s Eye and Magic cards do nothing against him."),
    Who.THEODEN: Character(
        "Théoden", 2, "horse-head", "Strength 4 at home",
        "He has strength 4 in Rohan and in Gondor."),
    Who.TREEBEARD: Character(
        "Treebeard", 4, "holy-oak", "Strength 6 in Fangorn",
        "He has strength 6 in Fangorn, and may go there from anywhere to attack a lone enemy."),
    Who.ARAGORN_DELUXE: Character(
        "Aragorn", 4, "broadsword", "May defend without cards",
        "When he is attacked, he may rule that no cards are played."),
    Who.GANDALF_DELUXE: Character(
        "Gandalf", 5, "pointy-hat", "+1 to a friend nearby",
        "When a friend fights in his region or one that borders it, he may be shown after the "
        "cards to add 1 to that friend’s strength. Not against the Warg."),

    Who.BALROG: Character(
        "the Balrog", 5, "balrog", "Guards the tunnel",
        "From Caradhras it may be shown to defeat a piece that takes the tunnel, with no battle."),
    Who.SHELOB: Character(
        "Shelob", 5, "spider", "Wins, then goes to Gondor",
        "After defeating a piece outside Gondor, she goes straight there. If an enemy or two "
        "friends are there, she is defeated instead."),
    Who.WITCH_KING: Character(
        "the Witch King", 5, "crowned-skull", "Attacks sideways",
        "He may step sideways to make an attack, though not from one mountain to another."),
    Who.FLYING_NAZGUL: Character(
        "the Flying Nazgûl", 3, "wyvern", "Swoops on a lone piece",
        "He may fly to any region that holds exactly one Fellowship piece."),
    Who.BLACK_RIDER: Character(
        "the Black Rider", 3, "cloaked-figure-on-horseback", "Rides far to attack",
        "He may ride forward any distance to make an attack, through regions that have no enemy "
        "and are not full."),
    Who.SARUMAN: Character(
        "Saruman", 4, "wizard-staff", "May forbid cards",
        "He may rule that no cards are played, so that bare strength decides."),
    Who.ORCS: Character(
        "the Orcs", 2, "orc-head", "Win their first attack",
        "When they attack, they defeat their first opponent outright. That opponent’s own ability "
        "comes first."),
    Who.WARG: Character(
        "the Warg", 2, "wolf-head", "Cancels abilities",
        "Its opponent has no ability in this battle. Cards work as usual."),
    Who.CAVE_TROLL: Character(
        "the Cave Troll", 9, "troll", "Gets nothing from cards",
        "Sauron must still spend a card, but it has no value and no effect."),

    Who.URUK_HAI: Character(
        "the Uruk-hai", 4, "hand", "March far",
        "They may be shown to go forward any distance to an empty region, through regions that "
        "have no enemy and are not full."),
    Who.WORMTONGUE: Character(
        "Wormtongue", -1, "curvy-knife", "Wriggles out of defeat",
        "When he is defeated, he may instead retreat backward to an empty region."),
    Who.WITCH_KING_DELUXE: Character(
        "the Witch King", 2, "crowned-skull", "Wins in the Shire",
        "If he enters the Shire, Sauron wins at once, whoever is there."),
    Who.FLYING_NAZGUL_DELUXE: Character(
        "the Flying Nazgûl", 5, "wyvern", "Attacks two steps away",
        "He may attack exactly two steps forward, flying over whatever lies between."),
    Who.MOUTH_OF_SAURON: Character(
        "the Mouth of Sauron", 3, "horned-helm", "May change to the 4",
        "Once the cards are shown, Sauron may change his for the 4. If the 4 comes from his hand, "
        "the first card goes back there; if from his discards, the first is spent."),
    Who.SARUMAN_DELUXE: Character(
        "Saruman", 3, "wizard-staff", "Slays Gandalf; refuses a card",
        "He defeats Gandalf outright. Against anyone else, he may send the Fellowship’s card back "
        "to its hand, and have another played.", prey=Who.GANDALF),
    Who.ORCS_DELUXE: Character(
        "the Orcs", 3, "orc-head", "Strength 6 in attack",
        "They have strength 6 when they attack."),
    Who.GOLLUM: Character(
        "Gollum", 1, "fishbone", "Retreats forward",
        "Before any card is played, he may retreat forward."),
    Who.WATCHER: Character(
        "the Watcher", 6, "giant-squid", "Once seen, stays put",
        "Once it has been shown it stays face up, and can no longer move forward."),
}
# fmt: on

_ALL = tuple(map(str, Who))
CLASSIC = {GOOD: _ALL[:9], EVIL: _ALL[18:27]}
DELUXE = {GOOD: _ALL[9:18], EVIL: _ALL[27:]}
OTHER_FACE = {
    face: other
    for side in SIDES
    for pair in zip(CLASSIC[side], DELUXE[side], strict=True)
    for face, other in (pair, pair[::-1])
}
SIDE_OF = {piece: side for side in SIDES for piece in (*CLASSIC[side], *DELUXE[side])}
PLURAL = (Who.ORCS, Who.ORCS_DELUXE, Who.URUK_HAI)


def person(piece: str) -> str:
    """An ability that names somebody means either version.

    >>> person("gandalf-deluxe"), person("gimli")
    ('gandalf', 'gimli')
    """
    return piece.removesuffix("-deluxe")


def name(piece: str) -> str:
    return CHARACTERS[piece].name


def does(piece: str, one: str, many: str = "") -> str:
    """
    >>> does("sam", "falls"), does("orcs", "falls"), does("orcs", "is shown", "are shown")
    ('Sam falls', 'the Orcs fall', 'the Orcs are shown')
    """
    return f"{name(piece)} {many or one.removesuffix('s') if piece in PLURAL else one}"
