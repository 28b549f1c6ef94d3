"""Pairing: splitting a scrum until every Fight has a lone model on one side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.fights.fight import fights_from, fights_on, spare_links
from game.battle.fights.forecast import forecast
from game.battle.state import Engagement, Task
from game.core.decisions import Decision, Option, Steps
from game.core.words import sentence

MOST_WEIGHED = 24


@action("pair")
def pair(battle: Battle, task: Task) -> Steps[None]:
    """The player with Priority splits the first scrum that needs it."""
    _rejoin_the_unopposed(battle)
    scrum = next((fight for fight in fights_on(battle) if spare_links(fight.links)), None)
    if scrum is None:
        return
    force = battle.order[0]
    ways = islice(_pairings(scrum.links), MOST_WEIGHED)
    best = max(ways, key=lambda links: _worth(battle, links, force.id))
    accept = Option(id="accept", label="Accept")
    splits = {
        Option(
            id=f"split:{link.attacker}:{link.defender}",
            label=f"Keep {battle[link.attacker]} and {battle[link.defender]} apart",
        ): link
        for link in spare_links(scrum.links)
    }
    answer = yield Decision(
        seat=force.seat,
        kind="pairing",
        prompt="Pair off the Fights",
        detail=sentence("; ".join(f.words(battle) for f in fights_from(battle, best)) + "."),
        subject=scrum.models[0],
        topic="pairing",
        offers=(accept, *(splits if len(splits) > 1 else ())),
        suggestion=accept.answer(),
    )
    cut = [link for option, link in splits.items() if option.id == answer.offer]
    for link in cut or [link for link in scrum.links if link not in best]:
        battle.engage(replace(link, split=True))
    battle.schedule(task)


def _pairings(links: Sequence[Engagement]) -> Iterator[Sequence[Engagement]]:
    spare = spare_links(links)
    if not spare:
        yield links
    for cut in spare:
        yield from _pairings([link for link in links if link != cut])


def _worth(field: Field, links: Sequence[Engagement], force: str) -> float:
    """The Wounds that a force can expect to deal, less those it can expect to take."""
    total = 0.0
    for fight in fights_from(field, links):
        first, second = forecast(field, fight, quick=True)
        edge = float(first.wounds - second.wounds)
        total += edge if field[fight.sides[0][0]].state.force == force else -edge
    return total


def _rejoin_the_unopposed(battle: Battle) -> None:
    """A model whose opponent has gone fights whoever else it touches."""
    for link in battle.state.engagements:
        if link.split and not all(battle[model_id].foes for model_id in link.pair):
            battle.engage(replace(link, split=False))
