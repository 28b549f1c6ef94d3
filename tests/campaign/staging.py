"""A campaign at any point on the road, with scripted dice and made-up battles."""

from dataclasses import replace

from game.ai.players import make_player
from game.campaign.fielding import Outcome, next_board
from game.campaign.game import Campaign, report
from game.campaign.plan import plan
from game.campaign.state import CampaignState, Chapter, Hero, Lot
from game.core.decisions import Answer
from game.core.dice import Dice
from game.core.game import Mark

FRODO, SAM, MERRY, PIPPIN = plan().heroes[:4]
ARAGORN, GANDALF, LEGOLAS, GIMLI, BOROMIR = plan().heroes[4:9]


def hero(hero_id, **changes):
    return replace(Hero.fresh(hero_id), **changes)


def fallen(hero_id, **changes):
    return hero(hero_id, wounds=0, lot=Lot.FALLEN, **changes)


def dead(hero_id):
    return hero(hero_id, wounds=0, lot=Lot.DEAD)


def state_at(number, *heroes, **changes):
    known = {each.id: each for each in heroes}
    state = CampaignState(plan().boards[number - 1 :], Dice(), heroes=known)
    return replace(state, **changes)


def board_at(number, *heroes, **changes):
    return next_board(state_at(number, *heroes, **changes))


def at(number, *heroes, dice=(), seed=None):
    """With no seed, a roll that is not in the script is an error."""
    state = state_at(number, *heroes, dice=Dice(seed, script=tuple(dice)))
    return Campaign("The Test", Mark(state, 0))


def outcome(campaign, winner, *heroes, dealt=None, turns=5):
    board = campaign.state.route[0]
    deeds = {each.id: 0 for each in heroes} | (dealt or {})
    return report(Outcome(Chapter(board, board.title(), winner, "It ends", turns, deeds), heroes))


def fought(campaign, winner, *heroes, **how):
    campaign.answer(outcome(campaign, winner, *heroes, **how))
    return campaign


def say(campaign, *answers):
    for each in answers:
        campaign.answer(Answer("pick", each) if each in plan().heroes else Answer(each))
    return campaign


def settle(campaign):
    """Take every suggestion up to the next battle, which must use up the scripted dice."""
    while campaign.decision and not campaign.awaits_battle:
        campaign.answer(campaign.decision.suggestion)
    assert not campaign.state.dice.script
    return campaign.state.heroes


def stores(model):
    return model.wounds, model.might, model.will, model.fate


def starts(scenario, model_id):
    return stores(scenario.cast[model_id].opening_state())


def play_some(battle, answers):
    player = make_player("novice", 1, "both")
    for _ in range(answers):
        if decision := battle.decision:
            battle.answer(player.answer(battle.game.view(decision.seat), decision))
