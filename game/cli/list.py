"""`list`: the games that come with Ringbearer, and the player's own."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from game import catalogue
from game.cli import console, options


def add_arguments(parser: ArgumentParser) -> None:
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    listings = [*catalogue.listings(), *catalogue.own_listings()]
    if arguments.json:
        console.print_json([asdict(listing) for listing in listings])
        return 0
    width = max(len(listing.id) for listing in listings)
    for each in listings:
        kind = f"{each.kind} {each.number}" if each.number else each.kind
        variants = f" (variants: {', '.join(each.variants)})" if each.variants else ""
        print(f"{each.id:<{width}}  {kind:<10}  {each.title}{variants}{' (yours)' * each.is_own}")
    return 0
