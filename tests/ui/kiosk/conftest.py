import pytest

from tests.ui.kiosk.booth import IDLE, Booth


@pytest.fixture
def booth(coarse_boards, tmp_path):
    """Opens a kiosk on some scenarios, with any further `lines` in its playlist."""
    opened = []

    def open_one(*scenarios, lines="", **options):
        path = tmp_path / "playlist.yaml"
        path.write_text(f"scenarios: [{', '.join(scenarios)}]\nidle_seconds: {IDLE}\n{lines}")
        opened.append(Booth(path, **options))
        return opened[-1]

    yield open_one
    for each in opened:
        each.close()
