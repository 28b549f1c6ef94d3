"""The To Wound chart."""

# By how far Defence exceeds Strength
_NEEDS = {-2: (3,), -1: (4,), 0: (4,), 1: (5,), 2: (5,), 3: (6,), 4: (6,)}
_NEEDS_TWO_DICE = {5: (6, 4), 6: (6, 5), 7: (6, 6)}


def to_wound(strength: int, defence: int, at_most: int | None = None) -> tuple[int, ...] | None:
    """The rolls needed, in order, or None if no wound is possible. At most 1 is no roll at all.

    >>> to_wound(strength=3, defence=8), to_wound(3, 8, at_most=4), to_wound(3, 8, at_most=1)
    ((6, 4), (4,), ())
    """
    excess = max(defence - strength, -2)
    needs = _NEEDS.get(excess) or _NEEDS_TWO_DICE.get(excess)
    if at_most is None:
        return needs
    return () if at_most == 1 else min(needs or (at_most,), (at_most,))


def chart_entry(needs: tuple[int, ...] | None) -> str:
    """The rolls needed, as the chart prints them.

    >>> chart_entry((4,)), chart_entry((6, 5)), chart_entry(None)
    ('4', '6/5', '-')
    """
    return "-" if needs is None else "/".join(map(str, needs)) or "no roll"
