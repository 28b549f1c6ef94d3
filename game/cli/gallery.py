"""`gallery`: a page with a picture of each game, without a display."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path
from textwrap import fill

from game import catalogue
from game.catalogue import Playable
from game.cli import options, window

PAGE, PICTURES = "gallery.md", "gallery"  # in the folder that is asked for
PREFACE = "# Gallery\n\nEach game as it is set out. `ringbearer gallery` made this page.\n"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("games", metavar="GAME", nargs="*", help=f"{options.GAME_HELP} (default: all that ship)")
    add("--out", metavar="DIR", type=Path, required=True, help=f"where to write {PAGE}")


def run(arguments: Namespace) -> int:
    games = {game.id: game for game in map(catalogue.scenario, arguments.games or catalogue.ids())}
    folder: Path = arguments.out
    with options.writing(folder):
        options.make_room(folder / PICTURES)
    for game in games.values():
        _write(folder / _picture_of(game), window.launcher().postcard(game))
    _write(folder / PAGE, page(games.values()).encode())
    return 0


def page(games: Iterable[Playable]) -> str:
    return "\n".join([PREFACE, *map(_entry, games)])


def _entry(game: Playable) -> str:
    number, story = game.heading.number, " ".join(game.heading.story.split())
    title = f"{number}. {game.title}" if number else game.title
    paragraphs = f"## {title}", f"![{game.title}]({_picture_of(game)})", fill(story, 100)
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _picture_of(game: Playable) -> str:
    return f"{PICTURES}/{game.id}.jpg"


def _write(path: Path, content: bytes) -> None:
    with options.writing(path):
        path.write_bytes(content)
    print(path, flush=True)
