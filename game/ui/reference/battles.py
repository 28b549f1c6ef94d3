"""The articles about battles. Every word comes from a rule's own class, or from the glossary."""

import re
from functools import cache

from game import quest
from game.battle.glossary import CORE, STATS, terrain_entry
from game.battle.heroic.action import HeroicAction
from game.battle.locations.place import LocationRule
from game.battle.magic.casting import Power
from game.battle.profiles import library
from game.battle.references import references_in
from game.battle.rule import RULES, Rule
from game.battle.scenario import Scenario
from game.core.words import sentence
from game.table.scenery import KINDS
from game.table.terrain import Piece
from game.ui.front.briefing import ways_to_win
from game.ui.reference.article import Article, gathered

CORE_RULES, CHARACTERISTICS, TERRAIN = "Core rules", "Characteristics", "Terrain"
SCOPES = {"model": "Wargear and special rules", "board": "Special rules", "effect": "Conditions"}
FAMILIES = {Power: "Magical Powers", HeroicAction: "Heroic Actions", LocationRule: "Locations"}
STAND_INS = {"models": "certain models", "model": "a certain model", "force": "one side"}
PARAMETER = re.compile(r"{(\w+)[^}]*}")


def of_scenario(scenario: Scenario) -> list[Article]:
    """Its own rules and ways to win, then its models' rules and its terrain, with its numbers."""

    def article(rule: Rule, game: str = "", bearer: str = "") -> Article:
        kind, text = type(rule), rule.explain(scenario)
        is_general = (rule.label, text) == (kind.heading, _in_general(kind))
        terms = _as_cast_by(bearer, rule) if isinstance(rule, Power) else ""
        game = "" if is_general else game
        return Article(rule.label, (text, terms), _section(kind), game, rule.name)

    own = [article(rule, scenario.title) for rule in scenario.rules]
    own += [
        Article(f"Victory for {force.name}", ways_to_win(scenario, force), "Goals", scenario.title)
        for force in scenario.forces.values()
    ]
    cast = scenario.cast.values()
    borne = (article(rule, bearer=each.profile.name) for each in cast for rule in each.rules)
    optional = (article(rule, scenario.title) for rule in scenario.options)
    return gathered([*own, *borne, *map(_of_piece, scenario.terrain.pieces), *optional])


def core() -> list[Article]:
    rules = [Article(each.title, (each.text,), CORE_RULES) for each in CORE.values()]
    return rules + [Article(stat.title(), (text,), CHARACTERISTICS) for stat, text in STATS.items()]


@cache
def registered() -> list[Article]:
    """Every rule and kind of terrain that a board could name, with its usual numbers."""
    quest.register_all()
    rules = (
        Article(k.heading, _texts(k), _section(k), rule=name, varies=k.scope == "effect")
        for name, k in RULES.items()
    )
    pieces = (Piece(name, name, outline=(), **kind._asdict()) for name, kind in KINDS.items())
    return [*(each for each in rules if any(each.texts)), *gathered(map(_of_piece, pieces))]


def _section(kind: type[Rule]) -> str:
    families = (name for family, name in FAMILIES.items() if issubclass(kind, family))
    return next(families, SCOPES[kind.scope])


def _texts(kind: type[Rule]) -> tuple[str, ...]:
    """A power has no numbers of its own, so it is given with those of each standard caster."""
    if not issubclass(kind, Power):
        return (_in_general(kind),)
    casters = (
        _as_cast_by(profile["name"], kind(**{k: v for k, v in power.items() if k != "rule"}))
        for profile in library().values()
        for power in profile.get("powers", ())
        if power["rule"] == kind.name
    )
    return _in_general(kind), *casters


def _as_cast_by(caster: str, power: Power) -> str:
    return sentence(f"{caster}: {power.terms}.")


def _of_piece(piece: Piece) -> Article:
    entry = terrain_entry(piece)
    return Article(entry.title, (entry.text,), TERRAIN, varies=True)


@cache
def _in_general(kind: type[Rule]) -> str:
    """Its summary, with X for a number that only a board or play can give."""

    def usual(parameter: re.Match[str]) -> str:
        name, field = parameter[1], kind.model_fields[parameter[1]]
        if refers := references_in(kind).get(name):
            return STAND_INS.get(refers, "a certain place")
        return "X" if field.is_required() else parameter[0].format(**{name: field.default})

    summary = " ".join((kind.__doc__ or "").split())
    if PARAMETER.fullmatch(summary):  # a board writes the whole of it
        return ""
    words = sentence(PARAMETER.sub(usual, summary))
    return words if words.endswith((".", '"')) else f"{words}… Each scenario says how."
