"""Ways to stage a real board that the scenario tests share."""

from collections import Counter
from functools import cache

import pytest

from game import catalogue
from game.battle.magic.paralysis import Paralysed
from game.battle.ratings import Store
from game.battle.state import Where
from game.core.decisions import Answer
from game.core.errors import Illegal

HOBBITS = ["frodo", "sam", "merry", "pippin"]
GOOD_FIRST = [6, 1]  # the Priority dice
NO_FATE = {"fate": "no"}
ON_THE_MAP = ("stairs", "deep-water", "cliff")
NINE = [*HOBBITS, "gandalf", "aragorn", "legolas", "gimli", "boromir"]
FELLOWSHIP = {
    "frodo-baggins + mithril-coat + sting": 1,
    "samwise-gamgee": 1,
    "meriadoc-brandybuck": 1,
    "peregrin-took": 1,
    "gandalf-the-grey": 1,
    "aragorn-strider + bow": 1,
    "legolas-greenleaf": 1,
    "gimli": 1,
    "boromir-of-gondor + shield": 1,
}
MORIA = {
    "moria-goblin-captain": 2,
    "moria-goblin-warrior + shield": 8,
    "moria-goblin-warrior + spear": 8,
    "moria-goblin-warrior + orc-bow": 8,
}
TROLL = {"cave-troll + hand-and-a-half-hammer + troll-chain": 1}
GOBLINS = [f"{sort}-{n}" for sort in ("shield", "spear", "archer") for n in range(1, 9)]
SCOUTS = [f"{sort}-{n}" for sort in ("shield", "sword", "archer") for n in range(1, 9)]


def open_variant(table, game_id, variant):
    table.board = dict(catalogue.scenario(game_id, variant).source)


def deployed(match):
    """The field, once every suggested set-up is accepted."""
    while match.decision.kind in ("deploy", "muster"):
        match.answer(match.decision.suggestion)
    return match.game.view()


def refusal(game, **spots):
    """Why the suggested layout will not do with these changes; empty if it will."""
    try:
        game.decision.check(Answer("place", {**game.decision["place"].suggested, **spots}))
    except Illegal as why:
        return str(why)
    return ""


def refused(table, model, *waypoints):
    """Why a model may not take a path."""
    with pytest.raises(Illegal) as why:
        table.route(model).judge([model.at, *waypoints])
    return str(why.value)


def call_off(table, *model_ids):
    """Those of them who are not put on the table never arrive, and are no casualties."""

    def strike_off(battle):
        for model in (battle[each] for each in model_ids):
            if model.state.where is Where.RESERVE:
                battle.remove(model, Where.CAPTURED, "absent")

    table.prepare(strike_off)


def escaped(table, *model_ids):
    for each in model_ids:
        table.prepare(lambda b, each=each: b.remove(b[each], Where.ESCAPED, "escaped"))


def hurt(table, model, wounds):
    table.prepare(lambda battle: battle.wound(battle[model.id], wounds, None))


def knocked_out(table, model_id, at=None, **where):
    model = table.put(model_id, at, prone=True, **where)
    table.afflict(model, Paralysed, knocked_out=True)
    return model


def offered(table):
    """The id of every offer that has been made so far."""
    decisions = filter(None, [*table.asked, table.decision])
    return {offer.id for decision in decisions for offer in decision.offers}


def open_bare(table, game_id):
    """The real board, less the scenery that no rule or map asks for."""
    table.open(game_id)
    pieces = table.board["terrain"]
    table.board["terrain"] = [p for p in pieces if "id" in p or p["kind"] in ON_THE_MAP]


@cache
def set_up(game_id):
    """The field, as the suggested set-up leaves it."""
    return deployed(catalogue.new_match(game_id, seed=1))


def deploying(game_id, model_id):
    """A new match, at the step of the set-up that places this model."""
    match = catalogue.new_match(game_id, seed=1)
    while match.decision.kind != "deploy" or model_id not in match.decision["place"].suggested:
        match.answer(match.decision.suggestion)
    return match


def muster(game_id, force):
    """How many there are of each profile, with the wargear that the board adds."""
    cast = (c for c in catalogue.scenario(game_id).roster.values() if c.force == force)
    return Counter(" + ".join([c.profile_id, *sorted(c.extra_wargear)]) for c in cast)


def at_deaths_door(table, model_id, at=None, **where):
    """Put on the table with one Wound left, and no Might or Fate."""

    def wear_out(battle):
        model = battle[model_id]
        battle.wound(model, model.state.wounds - 1, None)
        battle.adjust(model, Store.MIGHT, -model.state.might)
        battle.adjust(model, Store.FATE, -model.state.fate)

    table.prepare(wear_out)
    return table.put(model_id, at, **where)


def ending(table, dice=(), **answers):
    """The winner and the reason, of a game that must end within its first two turns."""
    table.turns = 2
    result = table.play(dice, **answers).game.result
    return result.winner, result.reason


def arrivals(table):
    return list(table.decision["place"].suggested)


def scouts(each):
    """So many Uruk-hai of each of the three sorts, as `muster` counts them."""
    return {f"uruk-hai-scout{gear}": each for gear in ("", " + shield", " + uruk-hai-bow")}


def captured(table, *model_ids):
    for each in model_ids:
        table.prepare(lambda b, each=each: b.remove(b[each], Where.CAPTURED, "captured"))
