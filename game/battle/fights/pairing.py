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
from game.core.words import listed, sentence

MOST_WEIGHED = 24


@action("pair")
def pair(battle: Battle, task: Task) -> Steps[None]:
    """The player with Priority splits the first scrum that needs it."""
    _rejoin_the_unopposed(battle)
    scrum = next((fight for fight in fights_on(battle) if spare_links(fight.links)), None)
    if scrum is None:
        return
    force = battle.order[0]
    ways = list(islice(_pairings(scrum.links), MOST_WEIGHED))
    best = max(ways, key=lambda links: _worth(battle, links, force.id))
    accept = Option(id="accept", label="Accept")
    others = {frozenset(links): links for links in ways if set(links) != set(best)}
    splits = {_option(battle, scrum.links, links, best): links for links in others.values()}
    answer = yield Decision(
        seat=force.seat,
        kind="pairing",
        prompt="Pair off the Fights",
        detail=_words(battle, best),
        subject=scrum.models[0],
        topic="pairing",
        offers=(accept, *splits),
        suggestion=accept.answer(),
        routine=True,
    )
    kept = next((links for option, links in splits.items() if option.id == answer.offer), best)
    for link in (link for link in scrum.links if link not in kept):
        battle.engage(replace(link, split=True))
    battle.schedule(task)


def _option(
    field: Field,
    scrum: Sequence[Engagement],
    links: Sequence[Engagement],
    best: Sequence[Engagement],
) -> Option:
    """Another way to pair, named by the Fights that it adds to the suggested one."""
    cuts = ":".join(each for link in scrum if link not in links for each in link.pair)
    new = (f"{field[e.attacker]} with {field[e.defender]}" for e in links if e not in best)
    label = f"Pair {listed(new)}" if set(links) - set(best) else "Split them further"
    return Option(id=f"split:{cuts}", label=label, hint=_words(field, links))


def _words(field: Field, links: Sequence[Engagement]) -> str:
    return sentence("; ".join(fight.words(field) for fight in fights_from(field, links)) + ".")


def _pairings(links: Sequence[Engagement]) -> Iterator[Sequence[Engagement]]:
    """Each way, once, of cutting links until none is spare."""
    seen, waiting = set(), [tuple(links)]
    while waiting:
        way = waiting.pop()
        if way not in seen:
            seen.add(way)
            spare = spare_links(way)
            waiting += [tuple(link for link in way if link != cut) for cut in reversed(spare)]
            if not spare:
                yield way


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
