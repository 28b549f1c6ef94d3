"""New troops for both sides, in the turns that are played beyond the last."""

from game.core.decisions import Steps
from game.core.offers import Allotment
from game.war_of_the_ring import hosts, procedures
from game.war_of_the_ring.names import CAVALRY, ELVES, EVIL, GONDOR, GOOD, MEN, ROHAN
from game.war_of_the_ring.questions import CHOOSE, Ask
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.state import Troops


def for_the_west(r: Referee) -> Steps[None]:
    if r.state.turn > r.spi.last_turn:
        citadels = [each for each in r.atlas.citadels if r.atlas.region_of(each) in (GONDOR, ROHAN)]
        homes = [muster.at for muster in r.ours.war.good if ELVES not in muster.troops]
        troops = {MEN: r.sariego.sauron.western_replacements}
        yield from _deploy(r, GOOD, troops, [*dict.fromkeys(citadels + homes)])


def for_the_dark(r: Referee) -> Steps[None]:
    if r.state.turn <= r.spi.last_turn:
        return
    most = procedures.dark_replacements(r.sariego, die := r.roll())
    r.tell("recruited", f"The Dark Power rolls {die} for replacements.", die=die)
    offer = Allotment(id=CHOOSE, label="Recruit these", total=die, most=most)
    detail = f"Men appear at {r.place(r.sariego.sauron.men_at)}, and Orcs at a stronghold."
    prompt = f"Choose {die} strength of replacements"
    troops = yield from r.choose(EVIL, Ask.RECRUITS, prompt, offer, offer.in_order, detail=detail)
    men = {kind: number for kind, number in troops.items() if kind in (MEN, CAVALRY)}
    yield from _deploy(r, EVIL, men, [r.sariego.sauron.men_at])
    yield from _deploy(r, EVIL, hosts.minus(troops, men), list(r.ours.war.orcs_at))


def _deploy(r: Referee, side: str, troops: Troops, depots: list[str]) -> Steps[None]:
    """Not where the enemy is alone. With nowhere to go, they are lost."""
    enemy = r.open.evil_hosts if side == GOOD else r.open.good_hosts
    if troops and (free := [each for each in depots if r.host(side, each) or each not in enemy]):
        prompt = f"Choose where to place {r.troops_name(troops)}"
        place = yield from r.pick(side, Ask.DEPOT, prompt, free)
        hosts.reinforce(r, side, place, troops)
        text = f"Replacements reach {r.place(place)}: {r.troops_name(troops)}."
        r.tell("mustered", text, side=side, place=place)
