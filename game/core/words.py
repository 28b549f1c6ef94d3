"""Small helpers for the sentences that games write."""

from collections.abc import Iterable


def listed(items: Iterable[object], last: str = "and") -> str:
    """
    >>> listed(["Sam", "Merry", "Pippin"]), listed([4])
    ('Sam, Merry and Pippin', '4')
    """
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if words[1:] else "".join(words)


def counted(number: int, one: str, many: str = "") -> str:
    """
    >>> counted(1, "Wound"), counted(2, "Wound"), counted(3, "die", "dice")
    ('1 Wound', '2 Wounds', '3 dice')
    """
    return f"{number} {one if number == 1 else many or one + 's'}"


def plural(name: str) -> str:
    """
    >>> plural("Orc Captain"), plural("Warrior of Rohan")
    ('Orc Captains', 'Warriors of Rohan')
    """
    noun, of, place = name.partition(" of ")
    return f"{noun}s{of}{place}"


def signed(number: int) -> str:
    """
    >>> signed(1), signed(-3)
    ('+1', '−3')
    """
    return f"{number:+}".replace("-", "−")


def inches(distance: float) -> str:
    """
    >>> print(inches(4.0), inches(3.46))
    4" 3.5"
    """
    return f"{distance:.1f}".removesuffix(".0") + '"'


def titled(name: str) -> str:
    """
    >>> titled("witch-king")
    'Witch King'
    """
    return name.replace("-", " ").title()


def sentence(text: str) -> str:
    """
    >>> sentence("the Witch-king falls.")
    'The Witch-king falls.'
    """
    return text[:1].upper() + text[1:]
