"""The profiles of the road to Mordor, against the published figures."""

import pytest

from game.battle.profiles import Profile, library

COLUMNS = "move fight shoot strength defence attacks wounds courage might will fate base_mm"
PUBLISHED = {
    "faramir": ("6 5 3 4 5 2 2 6 3 3 2 25", "resolve accuracy strike defence"),
    "madril": ("6 4 3 4 5 2 2 4 3 1 1 25", "march accuracy"),
    "damrod": ("6 4 3 4 5 1 1 4 1 1 1 25", "accuracy"),
    "anborn": ("6 4 3 4 5 1 1 4 1 1 1 25", "accuracy"),
    "mablung": ("6 4 3 4 5 1 1 4 1 1 1 25", "accuracy"),
    "warrior-of-minas-tirith": ("6 3 4 3 5 1 1 3 0 0 0 25", ""),
    "osgiliath-veteran": ("6 3 4 3 5 1 1 4 0 0 0 25", ""),
    "aragorn-king-elessar": (
        "6 6 3 4 7 3 3 6 3 3 3 25",
        "resolve march strike strength defence challenge",
    ),
    "gandalf-the-white": ("6 5 4 4 6 2 3 7 3 6 3 25", "resolve channelling strike"),
    "meriadoc-knight-of-the-mark": ("4 3 3 2 4 1 1 4 1 1 2 25", "strike"),
    "peregrin-guard-of-the-citadel": ("4 3 3 2 4 1 1 4 1 1 2 25", "defence"),
    "eomer": ("6 5 4 4 6 3 3 5 3 3 3 25", "strike strength"),
    "smeagol": ("5 4 4 4 4 2 2 4 1 0 1 25", ""),
    "gollum": ("5 4 4 4 4 2 2 4 1 0 1 25", "march"),
    "dead-marsh-spectre": ("6 2 4 3 5 1 1 6 0 0 0 25", ""),
    "orc-taskmaster": ("6 4 5 4 5 2 2 3 1 1 1 25", "march"),
    "shelob": ("10 7 6 7 7 1 6 4 0 6 0 60", ""),
    "shagrat": ("6 5 4 5 5 3 3 4 3 3 3 25", "strike strength challenge"),
    "gorbag": ("6 4 5 4 5 2 2 4 3 1 1 25", "strike strength"),
    "mordor-uruk-hai": ("6 4 4 4 4 1 1 3 0 0 0 25", ""),
    "mordor-troll-chieftain": ("6 7 5 7 8 3 3 4 2 1 1 60", "strike strength"),
    "mouth-of-sauron": ("6 5 4 4 6 2 2 5 2 4 1 25", "march channelling"),
    "morannon-orc-captain": ("6 4 5 5 6 2 2 3 2 1 1 25", "march"),
    "morannon-orc": ("6 3 5 4 5 1 1 2 0 0 0 25", ""),
    "fell-beast": ("3 5 5 6 6 2 3 3 0 0 0 60", ""),
    "armoured-horse": ("10 3 6 3 5 0 1 3 0 0 0 40", ""),
}


@pytest.mark.parametrize("profile_id", PUBLISHED)
def test_the_figures_and_heroic_actions(profile_id):
    profile, (figures, actions) = Profile(**library()[profile_id]), PUBLISHED[profile_id]

    assert [getattr(profile, key) for key in COLUMNS.split()] == [*map(int, figures.split())]
    assert set(profile.heroic_actions) == set(actions.split())
