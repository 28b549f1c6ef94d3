"""Looking for the parties, and what is done with one that is found.

The Dark Power is never told of a roll that fails.
"""

from game.core.decisions import Option, Steps
from game.core.offers import Selection
from game.war_of_the_ring import fights, odds, parties, ring
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import EVIL, GOOD
from game.war_of_the_ring.odds import Searchers
from game.war_of_the_ring.questions import CHOOSE, Ask
from game.war_of_the_ring.realm import without
from game.war_of_the_ring.referee import Referee


def search_phase(r: Referee) -> Steps[None]:
    _turn_up_a_card(r)
    has_found = False
    for place in r.atlas.places:
        if (hunters := _searching(r, place)) and r.open.held.get(r.band.bearer) == place:
            ring.seize(r, hunters[0])
        for key in r.parties_at(place):
            has_found |= yield from by_hunters(r, key, list(_searching(r, place)))
    r.open.weary = ()
    r.tell("searched", "" if has_found or r.open.has_returned else "The hunters find nothing.")


def on_entering(r: Referee, key: str) -> Steps[bool]:
    """The Servant, then the hunters, then the garrison. Returns whether the party was spotted."""
    place = r.party(key).place
    is_found = yield from _by_servant(r, key)
    is_found |= yield from by_hunters(r, key, r.hunters_at(place))
    if odds.has_garrison(r, place):
        is_found |= yield from by_garrison(r, key)
    return is_found


def by_hunters(r: Referee, key: str, hunters: list[str]) -> Steps[bool]:
    if not (hunters and (yield from _finds(r, key, odds.hunters(r, hunters)))):
        return False
    party = r.party(key)
    if not r.is_a_shelter(party.place):
        most = min(len(hunters), r.ours.fight.most_hunters)
        offer = Selection(id=CHOOSE, label="Attack", candidates=tuple(hunters), least=0, most=most)
        chosen = yield from r.choose(
            EVIL,
            Ask.ENGAGE,
            f"Choose who attacks {r.party_name(key)} at {r.place(party.place)}",
            offer,
            hunters[:most],
            detail=f"Up to {most} may fight. Choose nobody to let it be.",
            subject=key,
        )
        if chosen:
            yield from fights.fight(r, party.place, party.members, chosen)
    return True


def by_garrison(r: Referee, key: str, is_sudden: bool = False) -> Steps[bool]:
    if not (yield from _finds(r, key, odds.garrison(r), is_sudden)):
        return False
    party = r.party(key)
    dice = {who: r.roll() for who in party.members}
    caught = [who for who, die in dice.items() if die <= r.person(who).capture]
    for who in caught:
        parties.dismiss(r, who)
        r.open.held[who] = party.place
    text = f"The Orcs take {r.name(*caught)}." if caught else "Nobody is taken."
    lines = [f"{r.name(w)} rolls {die}, against {r.person(w).capture}." for w, die in dice.items()]
    r.tell("captured", text, lines, place=party.place, captives=caught)
    return True


def try_to_escape(r: Referee) -> None:
    """A free companion helps, and stays hidden. So the dice are the Fellowship's secret."""
    for place in sorted(set(r.open.held.values())):
        rescue = r.ours.rescue * bool(r.parties_at(place))
        freed = []
        for who in sorted(who for who, at in r.open.held.items() if at == place):
            roll, die = odds.up_to(r.person(who).escape + rescue), r.roll()
            text = f"To escape, {r.name(who)} needs {roll.needs}, and rolls {die}."
            r.confide(GOOD, "struggled", text, figure=who, die=die)
            freed += [who] * (die in roll.faces)
        if freed:
            set_free(r, freed, place)


def set_free(r: Referee, people: list[str], place: str) -> None:
    for who in people:
        del r.open.held[who]
    parties.gather(r, people, place)
    r.tell("freed", f"Free again at {r.place(place)}: {r.name(*people)}.", place=place)


def _searching(r: Referee, place: str) -> tuple[str, ...]:
    return () if r.open.has_returned else without(r.hunters_at(place), *r.open.weary)


def _turn_up_a_card(r: Referee) -> None:
    costs = r.ours.shadow_points
    whole = [(region, points) for region in r.atlas.regions for points in costs.cards]
    (r.open.eye, points), *rest = r.shuffled(r.open.search_cards or whole)
    r.open.search_cards, r.open.points = tuple(sorted(rest)), points + costs.in_war * r.has_hosts
    eye = r.atlas.regions[r.open.eye]
    r.tell("eye", f"The Eye is on {eye}. The Dark Power will have {r.open.points} Shadow Points.")


def _by_servant(r: Referee, key: str) -> Steps[bool]:
    place = r.party(key).place
    servant = None if r.is_a_shelter(place) else r.plots.lairs.get(place)
    if not servant or servant in r.open.slain or not (yield from _finds(r, key, odds.servant(r))):
        return False
    r.open.servants[place] = servant
    if servant in r.ours.rumours:
        r.tell("servant", f"It is only {r.name(servant)}.", figure=servant, place=place)
        return True
    r.tell("servant", f"{r.name(servant)} comes out of its lair.", figure=servant, place=place)
    yield from fights.fight(r, place, r.party(key).members, [servant])
    r.open.wounds.pop(servant, None)
    return True


def _finds(r: Referee, key: str, searchers: Searchers, is_sudden: bool = False) -> Steps[bool]:
    """A party that is in sight needs no finding. One may have been wiped out by the last search."""
    if key not in r.band.parties or r.open.has_returned:
        return False
    party = r.party(key)
    if r.is_shown(key):
        parties.spot(r, key, "")
        return True
    roll, where = odds.search(r, party.place, searchers, odds.quarry(r, key)), r.place(party.place)
    while True:
        die = r.roll()
        ending = "is found" if die in roll.faces else "is not found"
        text = f"Party {key} is sought by {searchers.name} at {where}, and {ending}."
        facts = {"party": key, "place": party.place, "die": die, "found": die in roll.faces}
        r.confide(GOOD, "sought", text, [*roll.lines, f"The die was {die}."], **facts)
        if die not in roll.faces:
            return False
        if is_sudden or not (yield from _hides_again(r, key, roll)):
            break
    parties.spot(r, key, f"Party {key} is spotted at {where}: {r.name(*party.members)}.")
    return True


def _hides_again(r: Referee, key: str, roll: odds.Roll) -> Steps[bool]:
    if not r.holds(GOOD, Card.CLOAKS):
        return False
    cloaks = Option(id=Card.CLOAKS, label=r.card_title(Card.CLOAKS), hint=r.card_text(Card.CLOAKS))
    detail = (
        f"With the cloaks the search is rolled again, and misses {1 - roll.chance:.0%} of the time."
    )
    prompt = f"Party {key} is about to be spotted"
    if answer := (yield from r.offer(GOOD, Ask.CLOAKS, prompt, cloaks, detail=detail, subject=key)):
        r.play(GOOD, Card.CLOAKS, "the search is rolled again", openly=False)
    return bool(answer)
