"""The To Wound chart."""

# By how far Defence exceeds Strength
_NEEDS = {-2: (3,), -1: (4,), 0: (4,), 1: (5,), 2: (5,), 3: (6,), 4: (6,)}
_NEEDS_TWO_DICE = {5: (6, 4), 6: (6, 5), 7: (6, 6)}


def to_wound(strength: int, defence: int) -> tuple[int, ...] | None:
    """The rolls needed, in order, or None if no wound is possible.

    >>> to_wound(strength=3, defence=8)
    (6, 4)
    """
    excess = max(defence - strength, -2)
    return _NEEDS.get(excess) or _NEEDS_TWO_DICE.get(excess)


def chart_entry(needs: tuple[int, ...] | None) -> str:
    """The rolls needed, as the chart prints them.

    >>> chart_entry((4,)), chart_entry((6, 5)), chart_entry(None)
    ('4', '6/5', '-')
    """
    return "/".join(map(str, needs)) if needs else "-"
