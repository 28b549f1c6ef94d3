"""A leg's board as the campaign has left it, and the Heroes as its battle leaves them."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from game import catalogue, kinds
from game.battle.game import BattleGame
from game.battle.scenario import Character, Scenario
from game.battle.state import Where
from game.campaign import absence, bonuses
from game.campaign.bonuses import Source
from game.campaign.plan import GOOD, Change, Leg, plan
from game.campaign.state import STORES, CampaignState, Chapter, Hero, Lot
from game.catalogue import Playable
from game.core.game import Game
from game.core.setup import Setup

SPENT = {"wounds": 1, "might": 0, "will": 0, "fate": 0}


@dataclass(frozen=True)
class Outcome:
    """All that the campaign needs to know of a finished game."""

    chapter: Chapter
    heroes: tuple[Hero, ...] = ()


def next_board(state: CampaignState) -> Playable:
    """Read by the same loader as any other, so that its save holds it as it was played."""
    printed = catalogue.scenario(state.route[0])
    kind = printed.kind if isinstance(printed, Setup) else BattleGame.kind
    return kinds.saved_scenario(kind, {"id": printed.id, "board": source_of(state)}, printed.id)


def source_of(state: CampaignState) -> Source:
    leg, printed = plan().leg(state.route[0]), catalogue.scenario(state.route[0])
    written = printed.record["board"] if isinstance(printed, Setup) else printed.source
    source: Source = json.loads(json.dumps(written))
    if bonus := leg.bonus_for(state.favoured):
        bonuses.grant(bonus, source, printed)
    if earlier := state.chapter_of(leg.lasts_as_long_as or ""):
        title = f"As long as {earlier.title}"
        length = Change(rule="random-end", set={"turns": max(1, earlier.turns), "title": title})
        bonuses.apply(length, source, printed, title)
    if isinstance(printed, Scenario) and not leg.apart:
        _carry_in(state.heroes, leg, source, printed)
    return source


def followed(scenario: Playable) -> list[Character]:
    """The Heroes of the campaign who are in a battle, unless they fight for Evil there."""
    if isinstance(scenario, Setup) or plan().leg(scenario.id).apart:
        return []
    good = (c for c in scenario.roster.values() if scenario.forces[c.force].alignment == GOOD)
    return [each for each in good if each.profile_id in plan().heroes]


def first_company() -> list[Hero]:
    """Those in the first battle that leaves its mark on anybody."""
    board = next(leg.board for leg in plan().legs if not leg.apart)
    return [Hero.fresh(each.profile_id) for each in followed(catalogue.scenario(board))]


def outcome_of(game: Game[Any]) -> Outcome:
    assert game.result
    chapter = Chapter(game.id, game.title, game.result.winner, game.result.reason, game.state.turn)
    if not isinstance(game, BattleGame):
        return Outcome(chapter)
    cast = followed(game.scenario)
    wounds = Counter(event.get("by") for event in game.events if event.kind == "wounded")
    dealt = {each.profile_id: wounds[each.id] for each in cast}
    heroes = (*(_as_left(game, each) for each in cast), *_fallen_under_new_profiles(game))
    return Outcome(replace(chapter, dealt=dealt), heroes)


def _fallen_under_new_profiles(game: BattleGame) -> Iterator[Hero]:
    """They have no stores to hand on, but the chronicle must not say that they lived."""
    for character in game.scenario.roster.values():
        known_as = plan().new_profiles.get(character.profile_id)
        if known_as and game.state.models[character.id].where is Where.CASUALTY:
            yield Hero(known_as, 0, 0, 0, 0, Lot.FALLEN)


def _as_left(game: BattleGame, character: Character) -> Hero:
    """One who was knocked out has 1 Wound already, and a captive comes back with the same."""
    model = game.state.models[character.id]
    hero = Hero(character.profile_id, model.wounds, model.might, model.will, model.fate)
    if model.where is Where.CASUALTY:
        return replace(hero, wounds=0, lot=Lot.FALLEN)
    return replace(hero, wounds=1 if model.where is Where.CAPTURED else max(1, model.wounds))


def _carry_in(heroes: Mapping[str, Hero], leg: Leg, source: Source, printed: Scenario) -> None:
    entries = {bonuses.id_of(each): each for each in bonuses.recruits(source)}
    dead = []
    for character in printed.roster.values():
        known_as = plan().new_profiles.get(character.profile_id, character.profile_id)
        hero, is_good = heroes.get(known_as), printed.forces[character.force].alignment == GOOD
        if hero is None or not is_good or known_as in leg.as_stated:
            continue
        entry = entries[character.id]
        if hero.lot is Lot.DEAD:
            dead.append(character.id)
            entry["start"] = dict(SPENT)
        elif known_as == character.profile_id and hero.lacks:
            stated = entry.get("start", {})
            most = {store: stated.get(store, getattr(character.profile, store)) for store in STORES}
            entry["start"] = {store: min(most[store], getattr(hero, store)) for store in STORES}
    if gone := absence.can_be_spared(printed, dead):
        absence.leave_out(gone, source, printed)
