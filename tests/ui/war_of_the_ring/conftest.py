from contextlib import closing

import pytest

from game.ui.app import App
from game.ui.settings import PassingSettings


@pytest.fixture
def app():
    with closing(App((1280, 720), headless=True, settings=PassingSettings())) as opened:
        yield opened
