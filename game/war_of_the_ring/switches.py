"""The eleven rules of William Sariego's variant, each of which can be used alone."""

from dataclasses import replace
from enum import StrEnum

from game.core.setup import Switch


class Rule(StrEnum):
    MONSTERS = "monsters"
    NEW_LEADERS = "new-leaders"
    NAZGUL_ESCORT = "nazgul-escort"
    NAZGUL_FEAR = "nazgul-fear"
    DOOM_BAN = "doom-ban"
    RADAGAST = "radagast"
    SHADOWFAX = "shadowfax"
    ELVEN_BLADES = "elven-blades"
    WITCH_KING_FATE = "witch-king-fate"
    MUMAKIL = "mumakil"
    SAURON_RETURNS = "sauron-returns"


_WORDS = {
    Rule.MONSTERS: (
        "Giant and Worm",
        "A Mountain Giant and a Great Worm replace the two harmless rumours among the Servants.",
    ),
    Rule.NEW_LEADERS: (
        "The two new leaders",
        "With hosts: the King of Rhûn and the Sultan of Harad come at the head of their own.",
    ),
    Rule.NAZGUL_ESCORT: (
        "Nazgûl escort",
        "With hosts: Nazgûl who begin the turn with one may march with it for nothing.",
    ),
    Rule.NAZGUL_FEAR: (
        "Nazgûl fear",
        "With hosts: three Nazgûl may turn a battle’s die against the West, and then miss a "
        "search.",
    ),
    Rule.DOOM_BAN: (
        "The Mount Doom ban",
        "No Nazgûl goes to Mount Doom until a hobbit is spotted in Mordor, or the Ring worn there.",
    ),
    Rule.RADAGAST: (
        "Radagast and his treachery",
        "He comes with the allies, and changes sides if Saruman ever seizes the Ring.",
    ),
    Rule.SHADOWFAX: (
        "Shadowfax",
        "Once lost, he can be found again at Edoras. He carries Gimli as he would a hobbit.",
    ),
    Rule.ELVEN_BLADES: (
        "Elven blades",
        "Every Elf but Legolas has a sword that can wound a Nazgûl, or Sauron.",
    ),
    Rule.WITCH_KING_FATE: (
        "The Witch-king’s fate",
        "No Man can slay him. Hobbits and Éowyn can wound him.",
    ),
    Rule.MUMAKIL: (
        "Mûmakil",
        "With hosts: before each of their battles, a die says whether they rampage or charge.",
    ),
    Rule.SAURON_RETURNS: (
        "Sauron’s return",
        "When the Ring reaches Barad-dûr the game goes on, as a war with Sauron in the field.",
    ),
}


def for_mode(mode: str) -> tuple[Switch, ...]:
    """All are on, but for Sauron's return in the Hunt. In its own scenario it is no choice."""
    *ten, last = (Switch(str(rule), *words, is_usual=True) for rule, words in _WORDS.items())
    return (*ten,) if mode == last.name else (*ten, replace(last, is_usual=mode == "war"))
