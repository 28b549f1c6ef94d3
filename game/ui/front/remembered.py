"""The house rules and the easing that the settings keep from one run to the next."""

from collections.abc import Collection
from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict
from functools import cache

from game import catalogue
from game.battle.easing import Easing
from game.core.errors import BadInput
from game.core.setup import OFF
from game.core.words import sentence
from game.ui.front.house_rules import switches_of
from game.ui.settings import Settings


def options_for(settings: Settings, game_id: str) -> frozenset[str]:
    return frozenset(settings.house_rules.get(game_id, ()))


def keep_options(settings: Settings, game_id: str, options: Collection[str]) -> None:
    chosen = settings.house_rules | {game_id: sorted(options)}
    settings.house_rules = {game: words for game, words in chosen.items() if words}
    settings.save()


def easing_in(settings: Settings) -> Easing:
    usual = asdict(Easing())
    return Easing(
        **usual | {k: v for k, v in settings.easing.items() if type(v) is type(usual.get(k))}
    )


def keep_easing(settings: Settings, easing: Easing) -> None:
    usual = asdict(Easing())
    settings.easing = {key: value for key, value in asdict(easing).items() if value != usual[key]}
    settings.save()


def forget(settings: Settings) -> None:
    settings.house_rules, settings.easing = {}, {}


def snapshot(settings: Settings) -> object:
    """To tell later whether any of it has changed."""
    return deepcopy((settings.house_rules, settings.easing))


def described(settings: Settings) -> list[str]:
    """A line for the easing, and one for each game that has house rules."""
    easing, titles = easing_in(settings), {each.id: each.title for each in catalogue.listings()}
    handicap = f"a handicap for {_spelt(easing.helped).title()}" if easing.helped else ""
    eased = [each for each in ("simple rules" * easing.simple, handicap) if each]
    chosen = {"Single battles": eased} | {
        titles.get(game) or sentence(_spelt(game)): [_title(game, word) for word in words]
        for game, words in settings.house_rules.items()
    }
    return [f"{title}: {', '.join(words)}" for title, words in chosen.items() if words]


@cache
def _title(game_id: str, word: str) -> str:
    """As Options has it, unless the game has gone or no longer offers it."""
    with suppress(BadInput):
        for switch in switches_of(catalogue.scenario(game_id)):
            if word == OFF * switch.is_usual + switch.name:
                return f"{switch.title} (off)" if switch.is_usual else switch.title
    return _spelt(word)


def _spelt(name: str) -> str:
    return name.replace("-", " ")
