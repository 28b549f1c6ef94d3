"""`bench`: the figures in docs/performance.md, as this machine gives them."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from game.cli import console, options


def add_arguments(parser: ArgumentParser) -> None:
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    from game.ui.bench import measure  # not before now, so that --help needs no pygame

    figures = measure()
    if arguments.json:
        console.print_json([asdict(figure) for figure in figures])
        return 0
    width = max(len(figure.name) for figure in figures)
    for each in figures:
        target = "" if each.target is None else f"target {each.target:g} {each.unit}"
        missed = ", missed" if each.target is not None and each.value > each.target else ""
        print(f"{each.name:<{width}}  {each.value:8.2f} {each.unit:<3} {target}{missed}".rstrip())
    return 0
