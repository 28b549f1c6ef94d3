"""Seeded damage to plain data: one value dropped, replaced, retyped, copied or renamed."""

from copy import deepcopy

ODDITIES = (
    *(None, True, False, 0, -1, 1, 2, 7, 150, 1000, -1000, 10**25, 0.001, 0.5, 1e30),
    *("", " ", "?!", "{x}", "nobody", "good", "draw", "é" * 90, "two\nlines"),
    *([], [[]], [0, 0], [None], ["frodo"], [{}], {}, {"rule": 3}, {"a": {"b": 1}}),
)


def places(value, where=()):
    """The way to every value inside this one."""
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield (*where, step)
            yield from places(value[step], (*where, step))


def value_at(data, where):
    for step in where:
        data = data[step]
    return data


def damaged(data, rng, among=None):
    """A damaged copy, and what was done to it."""
    among, data = among or list(places(data)), deepcopy(data)
    *above, step = where = rng.choice(among)
    parent, how = value_at(data, above), rng.choice(("drop", "odd", "odd", "kin", "kin", "shift"))
    old = parent[step]
    if how == "drop":
        del parent[step]
    elif how == "odd":
        parent[step] = deepcopy(rng.choice(ODDITIES))
    elif how == "kin":
        alike = [each for each in among if type(value_at(data, each)) is type(old)]
        parent[step] = deepcopy(value_at(data, rng.choice(alike)))
    elif isinstance(parent, list) and rng.random() < 0.5:
        parent.insert(step, deepcopy(old))
    elif isinstance(parent, dict) and rng.random() < 0.5:
        parent[step[:-1]] = parent.pop(step)
    else:
        parent[step] = rng.choice(([old], {"x": old}, str(old)))
    return data, f"{how} at {where}: {str(parent)[:300]}"
