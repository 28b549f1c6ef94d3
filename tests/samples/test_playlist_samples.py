"""A playlist that an earlier release read. It is never edited: a new format adds a new sample."""

from pathlib import Path

from game.ui.kiosk import playlist


def test_the_first_playlist_opens_whole():
    read = playlist.read(Path(__file__).with_name("playlist-1.yaml"))

    assert [each.id for each in read.scenarios] == [
        "weathertop",
        "the-pass-of-caradhras",
        "board-1",
    ]
    assert [each.id for each in read.short_battles][1] == "smeagols-treachery"
    assert read.options.model_dump(exclude={"scenarios", "short_battles"}) == {
        "format": 1,
        "shuffle": True,
        "player": "random",
        "pace": 1.5,
        "longest_minutes": 12,
        "sound": "visitors",
        "volume": 0.4,
        "opponent": "novice",
        "idle_seconds": 45,
    }
