"""A veteran's answers in and around a fight."""

from game.ai.war_of_the_ring import duels
from game.ai.war_of_the_ring.offers import Ideas, among, idea
from game.ai.war_of_the_ring.trails import likely_bearer
from game.core.decisions import Decision
from game.core.offers import Selection
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import EVIL, SARUMAN, SAURON
from game.war_of_the_ring.questions import CHOOSE, DECLINE, Verb
from game.war_of_the_ring.realm import View, without

GRAVE, TROUBLING = 0.12, 0.05  # losses in one round that are worth the Eagles, and a lesser aid
DARING = 0.05  # by which the likely loss may exceed the gain, in a fight for the Ring
OUTMATCHED = 2.0  # times their own might: Nazgûl will not face a party as strong as that


def in_a_round(view: View) -> Ideas:
    fight = view.open.fight
    assert fight
    outlook = duels.forecast(view, fight)
    has_ring = view.band.bearer in fight.company
    has_prize = any(duels.is_prize(view, foe) for foe in fight.foes)
    if outlook.loss > outlook.gain:
        yield idea(Verb.FLEE, None, "Another round would cost you more than it would them.")
        if outlook.loss > GRAVE and (has_ring or not view.band.bearer) and not has_prize:
            yield idea(Card.EAGLES, None, "The fight is too dangerous to go on with.")
        if has_ring and outlook.loss > duels.burden_price(view):
            yield idea(Verb.WEAR, None, "The Burden is a lesser danger than the next blows.")
    if has_prize or (has_ring and outlook.loss > TROUBLING):
        yield idea(Card.ELBERETH, None, "This is a fight that matters, so weaken the Nazgûl.")
        yield idea(Verb.LIGHT, None, "This is the fight that the Light was kept for.")
    pairing = {foe: list(duel) for foe, duel in outlook.duels.items()}
    yield idea(Verb.PAIR, pairing, "This pairing does the most harm for the least risk.")


def merit_of_attacking(view: View, key: str, foe: str) -> float:
    """The hunters beside him join in, unless a host shelters them or he is a traitor."""
    party = view.party(key)
    place = view.open.figures[foe]
    is_alone = foe != SAURON and (view.is_rogue(foe) or view.host(EVIL, place))
    guards = () if is_alone else without(view.hunters_at(place), foe)
    foes = [foe, *guards][: view.ours.fight.most_hunters]
    outlook = duels.forecast(view, duels.imagined(view, party.members, foes))
    return outlook.gain - outlook.loss


def dares_attack(view: View, key: str, foe: str) -> bool:
    """The Ring cannot be waited for, so it is worth worse odds than Sauron is."""
    return merit_of_attacking(view, key, foe) > (0 if foe == SAURON else -DARING)


def challenge(view: View, decision: Decision) -> Ideas:
    def merit(key: str) -> float:
        return merit_of_attacking(view, key, SAURON)

    if merit(best := max(among(decision, CHOOSE), key=merit)) > 0:
        yield idea(
            CHOOSE, best, f"{view.party_name(best)} can wound him, and his fall wins the war."
        )
    yield idea(DECLINE, None, "Nobody here could hurt him enough to be worth the risk.")


def engage(view: View, decision: Decision) -> Ideas:
    offer, known = decision[CHOOSE], view.open.reports[decision.subject or ""]
    assert isinstance(offer, Selection)
    hunters = offer.candidates
    if SARUMAN in hunters and likely_bearer(view) in known.members:
        hunters = without(hunters, SARUMAN)
        yield idea(CHOOSE, list(hunters[: offer.most]), "Saruman would keep the Ring for himself.")
    best = sorted(hunters, key=lambda who: -might(view, who))[: offer.most]
    yield idea(CHOOSE, best, "Send in the strongest: every wound slows the quest.")


def refuse(view: View, decision: Decision) -> Ideas:
    offer = decision[CHOOSE]
    assert isinstance(offer, Selection)
    place = view.open.figures[offer.candidates[0]]
    heroes = sum(might(view, who) for who in view.champions_at(place))
    has_ring = view.open.figures.get(view.open.carrier) == place
    if not has_ring and heroes > OUTMATCHED * sum(might(view, w) for w in view.hunters_at(place)):
        yield idea(CHOOSE, list(offer.candidates), "They are outmatched, and more use alive.")
    yield idea(CHOOSE, [], "They are needed here, and can give as good as they get.")


def strike(view: View, decision: Decision) -> Ideas:
    if (bearer := likely_bearer(view)) in among(decision, CHOOSE):
        yield idea(CHOOSE, bearer, f"{view.name(bearer)} is the likeliest to have the Ring.")
    weakest = min(among(decision, CHOOSE), key=view.endurance_left)
    yield idea(CHOOSE, weakest, f"{view.name(weakest)} is the nearest to death.")


def might(view: View, who: str) -> float:
    person = view.person(who)
    return person.combat + len(person.sorcery) + view.endurance_left(who) / 4
