"""What other programs call our profiles and their wargear."""

import re
from collections.abc import Mapping
from functools import cache

from game.battle.profiles import library
from game.battle.rule import RULES
from game.battle.rules.wargear import Bow
from game.core.spelling import slug
from game.core.yamlfile import Document
from game.paths import ASSETS
from game.skirmish.armoury import Hire, armoury, profile_of

HEADINGS = re.compile(
    r"(warband|leader|general|army bonus|determine breakpoint)( ?\d+| ?\(.*\))?", re.IGNORECASE
)
JOINS = re.compile(r",|&|\+|\band\b(?![ -]a[ -]half)|\bwith\b(?! poison)", re.IGNORECASE)
SWAP = re.compile(r"(?:exchange|swap|replace)\b.*\b(?:for|with)\b(.*)", re.IGNORECASE)


def key_of(name: str) -> str:
    """Without letter case, accents, punctuation, articles or a plural.

    >>> key_of("The Witch-King of Angmar"), key_of("Throwing Spears") == key_of("throwing-spear")
    ('witchkingofangmar', True)
    """
    words = (word for word in slug(name).split("-") if word != "the")
    return "".join(word.removesuffix("s") for word in words)


def is_a_heading(name: str) -> bool:
    return HEADINGS.fullmatch(name) is not None


def profile_called(name: str) -> str | None:
    """The list builder numbers models that share a name, and either may add an army in brackets."""
    tries = name, re.sub(r"[\s-]*(\d+|\([^()]*\))$", "", name)
    return next(filter(None, (_profiles().get(key_of(each)) for each in tries)), None)


def pieces_of(name: str) -> list[str]:
    """
    >>> pieces_of("Shield and spear"), pieces_of("Exchange spear for hand-and-a-half hammer")
    (['Shield', 'spear'], ['hand-and-a-half hammer'])
    """
    swap = SWAP.match(name)
    return [piece.strip() for piece in JOINS.split(swap[1] if swap else name) if piece.strip()]


def option_called(hire: Hire, name: str) -> str | None:
    return _options(hire.id).get(key_of(name))


def comes_as_standard(hire: Hire, name: str) -> bool:
    return key_of(name) in _standard(hire.id)


@cache
def _standard(profile_id: str) -> frozenset[str]:
    hire, profile = armoury()[profile_id], profile_of(profile_id)
    own = [entry["rule"] for entry in (*profile.wargear, *profile.rules, *profile.powers)]
    own += [RULES[each].heading for each in own]
    own += filter(None, [profile.mount, hire.entry.howdah, *hire.companions])
    own += [each.terms.also for each in hire.options.values() if each.terms.also]
    own += [name for name, ours in _aliases()["wargear"].items() if ours in own]
    own += [each.removeprefix("elven-made-") for each in own]
    return frozenset(map(key_of, own))


@cache
def _profiles() -> Mapping[str, str]:
    names = {profile_of(each).name: each for each in library()} | _aliases()["profiles"]
    names |= {each: each for each in library()}
    names |= {p.plural: each for each in library() if (p := profile_of(each)).plural}
    return {key_of(name): profile for name, profile in names.items()}


@cache
def _options(profile_id: str) -> Mapping[str, str]:
    options = armoury()[profile_id].options.values()
    bows = (each.id for each in options if issubclass(RULES.get(each.id, object), Bow))
    heavy = [each.id for each in options if each.id.startswith("two-handed")]
    names = {name: each for each in bows for name in ("bow", "longbow")}
    names |= {f"two-handed-{kind}": each for kind in ("weapon", "axe", "mace") for each in heavy}
    ids = {each.id for each in options}
    names |= {name: own for name, own in _aliases()["wargear"].items() if own in ids}
    names |= {name: each.id for each in options for name in (each.name, each.id)}
    return {key_of(name): option for name, option in names.items()}


@cache
def _aliases() -> Mapping[str, dict[str, str]]:
    return dict(Document.read(ASSETS / "aliases.yaml").data)
