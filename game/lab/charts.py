"""The page's charts, as inline SVG. Their widths are percentages, so they fit any screen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count

from game.ai.batch import Played
from game.core.markup import Markup, tag
from game.core.words import counted
from game.lab.tally import Share

MOST_COLUMNS, MOST_LABELS, MOST_LEVELS = 40, 12, 5
TOP, BASE, HEIGHT = 12, 212, 236  # of the histogram, in pixels
LEFT = 6  # per cent of its width, for the scale


def bar(rate: float, colour: str, *marks: Markup) -> Markup:
    track = tag("rect", y=4, width="100%", height=18, rx=3, class_="track")
    filled = tag("rect", y=4, width=_percent(100 * rate), height=18, rx=3, fill=colour)
    return tag("svg", track, filled, *marks, class_="bar", aria_hidden="true")


def bar_with_interval(share: Share, colour: str) -> Markup:
    low, high = (_percent(100 * end) for end in share.interval)
    return bar(
        share.rate,
        colour,
        tag("line", x1="50%", x2="50%", y1=0, y2=26, class_="even"),
        tag("line", x1=low, x2=high, y1=13, y2=13, class_="whisker"),
        *(tag("line", x1=end, x2=end, y1=7, y2=19, class_="whisker") for end in (low, high)),
    )


def histogram(games: Sequence[Played], colours: Mapping[str, str]) -> Markup:
    """Games by their length in turns, stacked by winner in the order of `colours`."""
    longest = max(game.turns for game in games)
    wide = round_step(longest, MOST_COLUMNS)  # turns to a column
    stacks = [Counter[str]() for _ in range(max(MOST_LABELS, -(-longest // wide)))]
    for game in games:
        stacks[max(0, game.turns - 1) // wide][game.winner] += 1
    tallest = max(stack.total() for stack in stacks)
    level = round_step(tallest, MOST_LEVELS)
    ceiling = -(-tallest // level) * level
    rise, pitch = (BASE - TOP) / ceiling, (100 - LEFT) / len(stacks)
    parts = []
    for number in range(0, ceiling + 1, level):
        y = BASE - number * rise
        parts.append(tag("line", x1=_percent(LEFT), x2="100%", y1=y, y2=y, class_="grid"))
        parts.append(tag("text", number, x=_percent(LEFT - 1), y=y + 5, text_anchor="end"))
    for column, stack in enumerate(stacks, 1):
        middle, y, last = LEFT + (column - 0.5) * pitch, float(BASE), column * wide
        turns = counted(last, "turn") if wide == 1 else f"{last - wide + 1} to {last} turns"
        across = {"x": _percent(middle - 0.42 * pitch), "width": _percent(0.84 * pitch)}
        for winner in filter(stack.get, colours):
            y -= (tall := stack[winner] * rise)
            note = tag("title", f"{turns}, {winner}: {counted(stack[winner], 'game')}")
            parts.append(tag("rect", note, y=y, height=tall, fill=colours[winner], **across))
        if column % round_step(len(stacks), MOST_LABELS) == 0:
            parts.append(tag("text", last, x=_percent(middle), y=HEIGHT - 4, text_anchor="middle"))
    label = "Games by their length in turns"
    return tag("svg", *parts, width="100%", height=HEIGHT, role="img", aria_label=label)


def round_step(reach: int, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that covers `reach` in no more than `most` steps.

    >>> round_step(5, 5), round_step(6, 5), round_step(230, 5)
    (1, 2, 50)
    """
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most >= reach)


def _percent(number: float) -> str:
    return f"{number:.2f}%"
