"""A game that is not a battle, in plain text: the briefing before it, and the report after."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import fill
from typing import Any

from game.core.events import without_echoes
from game.core.match import Match
from game.core.setup import Setup
from game.core.words import titled

WIDTH = 88


def briefing(setup: Setup) -> str:
    return "\n".join(_briefing(setup))


def report(match: Match[Any], details: bool = False) -> str:
    """Turn by turn. Until the game is over, it tells only what an onlooker may know."""
    return "\n".join(_report(match, details))


def _briefing(setup: Setup) -> Iterator[str]:
    minutes, story = setup.heading.minutes, setup.heading.story
    yield f"{setup.full_title} (about {minutes} minutes)" if minutes else setup.full_title
    if story:
        yield f"\n{fill(story, WIDTH)}"
    for side in setup.sides:
        yield f"\n{side.name} (seat: {', '.join(side.seats)})"
        yield from (f"  {figure.name:<26} {figure.about}".rstrip() for figure in side.figures)
        yield from (f"  Goal: {goal}" for goal in side.goals)
    yield "\nRules"
    yield from (item(f"{rule.title}: {rule.text}") for rule in setup.rules)
    yield "\nVictory"
    for side in setup.sides:
        yield from (item(f"{titled(side.id)} wins: {reason}") for reason in side.wins)
    if setup.variants:
        yield "\nVariants (choose one with --variant)"
        yield from (item(f"{each.id}: {each.note or each.title}") for each in setup.variants)
    if setup.switches:
        yield "\nOptions (turn one on with --option NAME, or off with --option no-NAME)"
    for switch in setup.switches:
        state = "on" if switch.name in setup.switched_on else "off"
        yield item(f"{switch.name} ({state}): {switch.text}")


def _report(match: Match[Any], details: bool) -> Iterator[str]:
    game, result = match.game, match.result
    yield game.title
    yield ", ".join(f"{match.name_of(name)}: {seat.player}" for name, seat in match.seats.items())
    seen = without_echoes(e for e in game.events if result or e.is_seen_by(None))
    told = (e for e in seen if e.text)
    for turn, events in groupby((e for e in told if e.kind != "result"), lambda e: e.turn):
        yield f"\nTurn {turn}" if turn else "\nSetting up"
        for event in events:
            yield f"  {event.text}"
            yield from (f"      {line}" for line in event.details if details)
    if result is None:
        yield f"\nThe game is unfinished, in turn {game.state.turn}."
    else:
        verdict = f"{match.name_of(result.winner)} wins" if result.winner else "A draw"
        yield f"\n{verdict} on turn {game.state.turn}: {result.reason}."


def item(text: str) -> str:
    """One entry under a heading, wrapped."""
    return fill(text, WIDTH, initial_indent="  ", subsequent_indent="    ")
