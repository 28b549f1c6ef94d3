"""A campaign told as a story."""

from collections import Counter

from game.campaign.game import Campaign
from game.campaign.plan import EVIL, GOOD
from game.campaign.state import Lot
from game.core.words import counted, listed, titled

UNTOLD = ("roll", "recovery", "result")


def summary(campaign: Campaign) -> str:
    state = campaign.state
    if not state.chapters:
        return "The road lies ahead, and nothing has yet been written."
    chapters = [each for each in state.chapters if each.stands]
    wins = Counter(each.winner for each in chapters)
    drawn = f", with {counted(wins[None], 'draw')}" * bool(wins[None])
    lines = [f"Good has won {counted(wins[GOOD], 'game')} and Evil {wins[EVIL]}{drawn}."]
    if result := state.result:
        ending = f"{titled(result.winner)} has won" if result.winner else "Nobody has won"
        lines.insert(0, f"{result.reason}. {ending} the campaign.")
    for hero, times in Counter(c.bravest for c in chapters if c.bravest).most_common(1):
        often = "once" if times == 1 else f"{times} times"
        lines.append(f"{state.heroes[hero]} was named the bravest {often}.")
    for hero, wounds in sum((Counter(c.dealt) for c in chapters), Counter[str]()).most_common(1):
        lines.append(f"Nobody caused more Wounds than {state.heroes[hero]}, with {wounds}.")
    if dead := [hero for hero in state.heroes.values() if hero.lot is Lot.DEAD]:
        lines.append(f"{listed(dead)} died on the road.")
    return " ".join(lines)


def passage(campaign: Campaign, number: int) -> str:
    """Of one chapter, counted from 1: how the game went, and what followed from it."""
    chapter = campaign.state.chapters[number - 1]
    verdict = f"{titled(chapter.winner)} wins" if chapter.winner else "It is a draw"
    after = (e.text for e in campaign.events if e.turn == number and e.kind not in UNTOLD)
    return " ".join([f"{chapter.reason}. {verdict} {chapter.when}.", *after])
