"""A scenario in the words and numbers that the menu, the manual and the kiosk show."""

from collections.abc import Iterable
from typing import cast

from game import balance as measured
from game.battle.profiles import Alignment
from game.battle.rule import RULES, Rule
from game.battle.scenario import Character, Force, Scenario
from game.catalogue import Playable
from game.core.setup import PLAIN, Figure, Setup, Side, Topic
from game.core.words import sentence, titled
from game.ui.front.seats import sides
from game.ui.journey import STOPS
from game.ui.kit.tooltips import Tip

LEANINGS = (  # each holds from this share of the wins for Good
    (0.8, "Hard for Evil"),
    (0.62, "Favours Good"),
    (0.38, "Evenly matched"),
    (0.2, "Favours Evil"),
    (0.0, "Hard for Good"),
)


def noun(scenario: Playable) -> str:
    return "game" if isinstance(scenario, Setup) else "battle"


def caption(scenario: Playable) -> str:
    number, minutes = scenario.heading.number, scenario.heading.minutes
    unnumbered = "A game by itself" if isinstance(scenario, Setup) else "A skirmish"
    place = f"Scenario {number} of {len(STOPS)}" if number else unnumbered
    return f"{place} · about {minutes} minutes" if minutes else place


def balance(scenario: Playable) -> Topic | None:
    """How it goes between two veterans, if that has been measured."""
    if (figures := measured.of(scenario)) is None:
        return None
    games, good, evil = figures
    first, second = (side.name for side in sides_of(scenario) if side.seats)
    rest = f" The other {games - good - evil} had no winner." * (good + evil < games)
    text = (
        f"When the computer’s veteran played itself {games} times, {first} won {good} and "
        f"{second} won {evil}.{rest} Other players will fare differently."
    )
    share = good / (good + evil) if good + evil else 0.5
    return Topic(next(words for least, words in LEANINGS if share >= least), text)


def note(scenario: Playable) -> str:
    """What is different about the variant being played, if one is."""
    return next((each.note for each in scenario.variants if each.id == scenario.variant), "")


def plain_title(scenario: Playable) -> str:
    """What to call it when no variant is played. Empty if one always is."""
    return scenario.plain_title if isinstance(scenario, Setup) else scenario.heading.plain or PLAIN


def sides_of(scenario: Playable) -> tuple[Side, ...]:
    """A battle has one for each force, and a force that others move has no seat."""
    if isinstance(scenario, Setup):
        return scenario.sides
    seats = {scenario.force_of(shared[0]).id: shared for shared in sides(scenario)}
    return tuple(
        Side(
            force.id,
            force.name,
            cast(Alignment, force.alignment),
            seats.get(force.id, ()),
            tuple(goal.text for goal in force.goals),
            tuple(_figure(each, force) for each in members(scenario, force)),
        )
        for force in scenario.forces.values()
    )


def side_of(scenario: Playable, seat: str) -> Side:
    return next(side for side in sides_of(scenario) if seat in side.seats)


def _figure(character: Character, force: Force) -> Figure:
    return Figure(
        character.id,
        sentence(character.full_name),
        character.profile.emblem,
        "\n".join(statistics(character)),
        (rule_names(character),),
        kind=" ".join((character.profile_id, *character.extra_wargear)),
        seat=character.seat or force.seat,
    )


def ways_to_win(scenario: Scenario, force: Force) -> tuple[str, ...]:
    winners = {force.id, *(set(scenario.seats_of(force.id)) - set(scenario.forces))}
    return tuple(way.reason for way in scenario.victory if way.winner in winners)


def members(scenario: Scenario, force: Force) -> list[Character]:
    return [character for character in scenario.roster.values() if character.force == force.id]


def one_of_each(characters: Iterable[Character]) -> list[tuple[Character, int]]:
    """The first of each kind of model, and how many there are like it."""
    kinds: dict[tuple[str, tuple[str, ...]], list[Character]] = {}
    for character in characters:
        kinds.setdefault((character.profile_id, character.extra_wargear), []).append(character)
    return [(alike[0], len(alike)) for alike in kinds.values()]


def special_rules(scenario: Playable) -> list[Topic]:
    """The scenario's own rules, and those of the wargear that it hands out."""
    if isinstance(scenario, Setup):
        return list(scenario.rules)
    cast = scenario.cast.values()
    wargear = [rule for each in cast for rule in each.rules if rule.name in each.extra_wargear]
    return explained(scenario, [*scenario.rules, *wargear])


def explained(scenario: Scenario, rules: Iterable[Rule]) -> list[Topic]:
    """One entry for each name. Where copies of a rule differ, the fullest wording."""
    texts: dict[str, str] = {}
    for rule in rules:
        texts[rule.label] = max(texts.get(rule.label, ""), rule.explain(scenario), key=len)
    return [Topic(label, text) for label, text in texts.items()]


def statistics(character: Character, defence: int | None = None) -> list[str]:
    """As its profile prints them, unless another `defence` is given."""
    p, defence = character.profile, defence or character.profile.defence
    lines = [
        f'Move {p.move}" · Fight {p.fight} · Strength {p.strength} · Defence {defence}',
        f"Attacks {p.attacks} · Wounds {p.wounds} · Courage {p.courage}",
    ]
    return [*lines, f"Might {p.might} · Will {p.will} · Fate {p.fate}"] if p.is_hero else lines


def rule_names(character: Character) -> str:
    """Its mount, which is wargear without being a rule, comes first."""
    mounts = [titled(name) for name in character.extra_wargear if name not in RULES]
    return ", ".join(dict.fromkeys([*mounts, *(rule.label for rule in character.rules)]))


def model_tip(character: Character) -> Tip:
    numbers = "\n".join(statistics(character))
    return Tip(sentence(character.full_name), numbers, [rule_names(character)])
