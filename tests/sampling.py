"""A check that is the same on every board runs on a few in `make test`, the rest in `make long`."""

import pytest


def sampled(cases, *quick):
    """Parameters for a test, with all but the `quick` ones marked for `make long`."""
    assert set(quick) <= set(cases), "a quick case is not among the cases"
    return [pytest.param(each, marks=() if each in quick else pytest.mark.long) for each in cases]
