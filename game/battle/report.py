"""A battle in plain text: the briefing before it, and the report after it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from textwrap import fill

from game.battle.game import BattleGame
from game.battle.profiles import Profile
from game.battle.rule import RULES, Rule
from game.battle.scenario import DRAW, Character, Scenario
from game.battle.state import Phase
from game.core.match import Match
from game.core.report import WIDTH, item
from game.core.words import counted, inches, listed, titled


@dataclass(frozen=True)
class Contingent:
    """Some models of one force that are alike."""

    profile: str
    name: str
    count: int
    wargear: tuple[str, ...]  # what the board adds to the profile's own


def roll_call(scenario: Scenario, force: str) -> list[Contingent]:
    """Everyone in a force, reserves included. A rider and mount count as one."""
    cast = (each for each in scenario.roster.values() if each.force == force)
    alike = Counter((each.profile_id, _unnumbered(each), each.extra_wargear) for each in cast)
    return [Contingent(profile, name, n, wargear) for (profile, name, wargear), n in alike.items()]


def player_in(match: Match[BattleGame], seat: str) -> str:
    """A player's name, with their seat or force wherever the name alone would leave a doubt."""
    scenario, name = match.game.scenario, match.name_of(seat)
    side = side_name(scenario, seat)
    is_plain = len(match.seats) == 2 and side == titled(seat)
    return name if is_plain or name == side else f"{name} ({side})"


def called(match: Match[BattleGame], seat: str) -> str:
    """A player's name; or, if none was given, that of whoever they play."""
    return match.seats[seat].name or side_name(match.game.scenario, seat)


def briefing(scenario: Scenario) -> str:
    return "\n".join(_briefing(scenario))


def report(match: Match[BattleGame], details: bool = False) -> str:
    """Turn by turn; with `details`, each line has its dice and modifiers under it."""
    return "\n".join(_report(match, details))


def _briefing(scenario: Scenario) -> Iterator[str]:
    heading, limit = scenario.heading, scenario.turn_limit
    facts = [" by ".join(map(inches, heading.size))]
    facts += [f"about {heading.minutes} minutes"] if heading.minutes else []
    facts += [counted(limit, "turn")] if limit else []
    yield f"{scenario.full_title} ({', '.join(facts)})"
    if heading.story:
        yield f"\n{fill(heading.story, WIDTH)}"
    profiles = {each.profile_id: each.profile for each in scenario.cast.values()}
    for force in scenario.forces.values():
        seats = scenario.seats_of(force.id)
        is_plain = [force.name] == [*map(titled, seats)]
        played = f" ({'seats' if seats[1:] else 'seat'}: {', '.join(seats)})"
        yield f"\n{force.name}{'' if is_plain else played}"
        for group in roll_call(scenario, force.id):
            name = f"{group.name} x{group.count}" if group.count > 1 else group.name
            wargear = listed(map(_gear, group.wargear))
            yield f"  {name:<26} {_numbers(profiles[group.profile])}  {wargear}".rstrip()
        yield from (f"  Goal: {goal.text}" for goal in force.goals)
    if rules := [*((rule.label, rule) for rule in scenario.rules), *_granted(scenario)]:
        yield "\nSpecial rules"
        yield from (item(f"{title}: {rule.explain(scenario)}") for title, rule in rules)
    yield "\nVictory"
    for way in scenario.victory:
        yield item(f"{_verdict(scenario, way.winner)}: {way.reason}")
    if others := [each for each in scenario.variants if each.id != scenario.variant]:
        yield "\nOther variants" if scenario.variant else "\nVariants"
        yield from (item(f"{each.id}: {each.title}. {each.note}") for each in others)


def _granted(scenario: Scenario) -> Iterator[tuple[str, Rule]]:
    """The special rules that the board gives to particular models, with whose they are."""
    bearers: dict[str, list[Rule]] = {}
    for character in scenario.roster.values():
        for rule in (each for each in character.rules if each.name in character.extra_rules):
            bearers.setdefault(rule.label, []).append(rule)
    for label, rules in bearers.items():
        yield f"{label} ({scenario.names(tuple(rule.bearer for rule in rules))})", rules[0]


def _verdict(scenario: Scenario, winner: str) -> str:
    if winner == DRAW:
        return "A draw"
    seat = scenario.forces[winner].seat if winner in scenario.forces else winner
    side = side_name(scenario, seat)
    return f"{side} wins" if side == titled(seat) else f"{titled(seat)} ({side}) wins"


def side_name(scenario: Scenario, seat: str) -> str:
    """The name of its force, unless it shares that with other seats."""
    force = scenario.force_of(seat)
    return titled(seat) if scenario.seats_of(force.id)[1:] else force.name


def _report(match: Match[BattleGame], details: bool) -> Iterator[str]:
    game, result = match.game, match.result
    yield game.scenario.full_title
    yield ", ".join(f"{player_in(match, name)}: {s.player}" for name, s in match.seats.items())
    told = (e for e in game.events if e.text and (result or e.is_seen_by(None)))
    told = (event for event in told if event.kind != "result")  # the last line gives that
    for turn, events in groupby(told, key=lambda event: event.turn):
        yield f"\nTurn {turn}" if turn else "\nDeployment"
        for phase, lines in groupby(events, key=lambda event: event.phase):
            label = "" if phase == Phase.DEPLOY else phase.title()
            for event in lines:
                yield f"  {label:<10}{event.text}"
                yield from (f"{'':<14}{line}" for line in event.details if details)
                label = ""
    if result is None:
        where = f"turn {game.state.turn}" if game.state.turn else "deployment"
        yield f"\nThe game is unfinished, in {where}."
    else:
        verdict = f"{player_in(match, result.winner)} wins" if result.winner else "A draw"
        yield f"\n{verdict} on turn {game.state.turn}: {result.reason}."


def _gear(name: str) -> str:
    """A mount is listed among the wargear, but is a profile and not a rule."""
    return RULES[name].heading if name in RULES else titled(name)


def _unnumbered(character: Character) -> str:
    name, _, number = character.full_name.rpartition(" ")
    is_one_of_several = name == character.profile.name or character.id.rpartition("-")[2].isdigit()
    return name if number.isdigit() and is_one_of_several else character.full_name


def _numbers(p: Profile) -> str:
    if p.unrated:
        return f'Mv{p.move}" Will {p.will}'
    line = f'Mv{p.move}" F{p.fight}/{p.shoot}+ S{p.strength} D{p.defence} A{p.attacks} W{p.wounds}'
    stores = f" Might {p.might} Will {p.will} Fate {p.fate}" if p.is_hero else ""
    return f"{line} C{p.courage}{stores}"
