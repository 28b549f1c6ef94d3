"""The command line. Each command is a module with `add_arguments(parser)` and `run(arguments)`.

Only the command that is asked for is imported, so each pays for no more than it uses.
One of them is `list`, and once imported it hides the built-in of that name from this module.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game import __version__
from game.cli import console
from game.core import stopping
from game.core.errors import BadFile, BadInput
from game.core.spelling import suggestion

PROGRAM = "ringbearer"
COMMANDS = {
    "play": "play a game, or go on with a saved one",
    "list": "list the games",
    "show": "print a game's briefing",
    "check": "report every fault in some boards, rosters, saves or tournaments",
    "simulate": "play computer against computer, without a window",
    "log": "print a saved game, turn by turn",
    "replay": "watch a saved game, with pause, step and seek",
    "odds": "work out the exact odds of one fight",
    "screenshot": "save the window's picture, without a display",
    "gallery": "write a page with a picture of each game",
    "kiosk": "let computer players show the games, unattended",
    "edit": "make a board of your own",
    "import": "read a roster from another program",
    "tournament": "run a Progressive Scenarios event",
    "schema": "print the JSON Schema of a board file",
    "bench": "measure the game's speed on this machine",
}
BAD_INPUT, INTERRUPTED, BROKEN_PIPE, TERMINATED = 2, 130, 141, 143


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit code."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are too small to share out
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would greet us on stdout
    console.prepare()
    try:
        with stopping.on_request():
            code = _run(sys.argv[1:] if argv is None else argv)
        console.flush()
        return code
    except BadInput as error:
        console.tell(str(error) if isinstance(error, BadFile) else f"{PROGRAM}: {error}")
        return BAD_INPUT
    except stopping.Terminated:
        console.tell(f"{PROGRAM}: terminated")
        return TERMINATED
    except KeyboardInterrupt:
        console.tell(f"{PROGRAM}: interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        console.abandon_output()
        return BROKEN_PIPE
    except OSError as error:
        console.abandon_output()
        console.tell(f"{PROGRAM}: {error}")
        return BAD_INPUT


def _run(words: Sequence[str]) -> int:
    if not words or words[0].startswith("-"):
        name, parser = "menu", _bare_parser()
    elif (name := words[0]) in COMMANDS:
        words = words[1:]
        parser = argparse.ArgumentParser(f"{PROGRAM} {name}", description=COMMANDS[name])
    else:
        raise BadInput(f"unknown command '{name}'; {suggestion(name, COMMANDS)}")
    command = import_module(f"game.cli.{name}")
    command.add_arguments(parser)
    try:
        arguments = parser.parse_args(words)
    except SystemExit as done:  # argparse has printed the help, the version or a complaint
        return int(done.code or 0)
    return int(command.run(arguments))


def _bare_parser() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:<12}{does}" for name, does in COMMANDS.items())
    parser = argparse.ArgumentParser(
        PROGRAM,
        usage="%(prog)s [COMMAND] [options]",
        description="Middle-earth's tabletop battles. With no command, it opens the menu.",
        epilog=f"commands:\n{listing}\n\n'{PROGRAM} COMMAND --help' explains each.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser
