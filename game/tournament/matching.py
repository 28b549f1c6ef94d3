"""Who should play whom, as a minimum-weight perfect matching."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from random import Random

Pair = tuple[str, str]


def fewest_clashes(declared: Mapping[str, Collection[int]], lots: Random) -> list[Pair]:
    """A draw in which as few tables as possible have a scenario in common."""
    sets = {name: set(scenarios) for name, scenarios in declared.items()}
    costs = {(a, b): int(bool(sets[a] & sets[b])) for a, b in combinations(sets, 2)}
    return _cheapest([*sets], costs, lots) or []


def closest(
    points: Mapping[str, int], met: Mapping[str, Collection[str]], lots: Random
) -> list[Pair] | None:
    """The pairing with the least sum of gaps and no rematch, or None if each has a rematch.

    Among equals, the gaps of the players on the highest total are least, then those of the players
    on the next, and so on. Each of those sums is one digit of a table's cost, in a base so large
    that no digit can carry.
    """
    ordered = sorted(points.values())
    totals = sorted(set(ordered))
    base = len(ordered) * (ordered[-1] - ordered[0]) + 1 if ordered else 1
    digit = {total: base**place for place, total in enumerate(totals)}
    top = base ** len(totals)
    costs = {
        (a, b): abs(points[a] - points[b]) * (top + digit[points[a]] + digit[points[b]])
        for a, b in combinations(points, 2)
        if b not in met[a] and _between(ordered, points[a], points[b]) <= _reach(met[a], met[b])
    }
    return _cheapest([*points], costs, lots)


def _reach(one: Collection[str], other: Collection[str]) -> int:
    """The most players whose totals can lie strictly between those of two who are rightly paired.

    Changing partners with the table of any such player would give a better pairing, unless it made
    a rematch. Each past opponent of the two rules out one table, which seats two. Leaving out the
    pairs that are further apart therefore changes no result, and saves most of the work.
    """
    return 2 * (len(one) + len(other))


def _between(ordered: Sequence[int], one: int, other: int) -> int:
    return bisect_left(ordered, max(one, other)) - bisect_right(ordered, min(one, other))


def _cheapest(names: list[str], costs: Mapping[Pair, int], lots: Random) -> list[Pair] | None:
    """Ties fall to the order of the players and their pairs, which is shuffled."""
    import networkx  # slow to load, and needed only here

    lots.shuffle(names)
    number = {name: n for n, name in enumerate(names)}
    edges = [(number[a], number[b], cost) for (a, b), cost in costs.items()]
    lots.shuffle(edges)
    graph = networkx.Graph()
    graph.add_weighted_edges_from(edges)
    pairs = sorted(map(sorted, networkx.min_weight_matching(graph)))
    return [(names[a], names[b]) for a, b in pairs] if 2 * len(pairs) == len(names) else None
