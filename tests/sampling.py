"""A check that is the same on every board runs on a few in `make test`, and on the rest in soak."""

import pytest


def sampled(cases, *quick):
    """Parameters for a test, with all but the `quick` ones marked for `make soak`."""
    assert set(quick) <= set(cases), "a quick case is not among the cases"
    return [pytest.param(each, marks=() if each in quick else pytest.mark.soak) for each in cases]
