"""Ways to stage a real board that the scenario tests share."""

import pytest

from game import catalogue
from game.battle.magic.paralysis import Paralysed
from game.battle.state import Where
from game.core.decisions import Answer
from game.core.errors import Illegal

HOBBITS = ["frodo", "sam", "merry", "pippin"]
GOOD_FIRST = [6, 1]  # the Priority dice
NO_FATE = {"fate": "no"}


def open_variant(table, game_id, variant):
    table.board = dict(catalogue.scenario(game_id, variant).source)


def deployed(match):
    """The field, once every suggested set-up is accepted."""
    while match.decision.kind == "deploy":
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
