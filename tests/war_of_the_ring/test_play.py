"""Seeded random play of every variant, and the secrets that it must keep."""

import re
from random import Random

import pytest

from game import catalogue
from game.core.errors import Illegal
from game.core.match import Match
from game.core.saves import dumps
from game.war_of_the_ring.fold import apply
from game.war_of_the_ring.names import EVIL, GOOD, SIDES
from game.war_of_the_ring.questions import Ask, verb_of
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.soundness import faults
from game.war_of_the_ring.state import Phase, World
from tests.war_of_the_ring.table import GAME, THREE, Table

VARIANTS = ("hunt", "war", "sauron-returns")
NONSENSE = (
    -1,
    True,
    "nobody",
    ["nobody"],
    [[]],
    {"who": [0, 0]},
    {"to": [], "troops": 1, "with": 1},
)
CLUMSY = re.compile(
    r"\.\.|  | [.,]|\b(None|True|False(?! Trail))\b|[{}]|^[a-z]|\b(the|a) (the|a)\b"
)
EAGERNESS = {"attack": 8, "assault": 6, "fight": 6, "punish": 6, "march": 5, "go": 3, "give": 0.1}


def eager_answer(game, rng):
    """A random one that leans to fighting, and sends hunters to where the parties really are."""
    usable = [offer for offer in game.decision.offers if not offer.refusal]
    (offer,) = rng.choices(usable, [EAGERNESS.get(verb_of(each.id), 1) for each in usable])
    if verb_of(offer.id) == "go" and game.decision.seat == EVIL and rng.random() < 0.7:
        if offer.subject == game.state.open.carrier:
            return offer.answer(
                min(offer.among, key=[*game.scenario.lore.atlas.routes("barad-dur")].index)
            )
        if found := [p.place for p in game.state.good.parties.values() if p.place in offer.among]:
            return offer.answer(rng.choice(found))
    return offer.answer(offer.sample(rng))


def play(variant, seed):
    """With switches thrown at random. Returns the kinds of question that were met."""
    rng, plain, kinds = Random(seed), catalogue.scenario(GAME, variant), set()
    thrown = [rng.choice(["", "", "no-"]) + switch.name for switch in plain.switches]
    match = catalogue.new_match(plain.with_options(thrown), seed)
    game, folded, told = match.game, {seat: World() for seat in (*SIDES, None)}, 0
    while True:
        assert not list(faults(Realm(game.scenario.lore, game.mark.checkpoint)))
        for seat, world in folded.items():
            for event in filter(lambda event: event.is_seen_by(seat), game.events[told:]):
                apply(world, event)
            assert world == game.state.seen_by(seat)
        told = len(game.events)
        if not (decision := match.decision):
            break
        check(match, rng)
        if decision.kind not in kinds:
            kinds.add(decision.kind)
            again = catalogue.loads_match(dumps(match))
            assert (again.game.state, again.decision.prompt) == (game.state, decision.prompt)
        answer_twice_over(match, eager_answer(game, rng), rng)
    assert not [line for e in game.events for line in (e.text, *e.details) if CLUMSY.search(line)]
    assert catalogue.loads_match(dumps(match)).result == match.result
    assert len(game.scenario.recap(game.events).fates) == 9
    return kinds


def check(match, rng):
    decision, before = match.decision, match.game.state.copy()
    offer = rng.choice(decision.offers)
    words = [decision.prompt, decision.detail, offer.label, offer.hint, offer.refusal]
    assert not list(filter(CLUMSY.search, words))
    assert len({each.id for each in decision.offers}) == len(decision.offers)
    decision.check(decision.suggestion)
    with pytest.raises(Illegal, match=r"\w+ \w+"):
        match.answer(offer.answer(rng.choice(NONSENSE)))
    assert match.game.state == before


def answer_twice_over(match, answer, rng):
    before = match.game.state.copy()
    match.answer(answer)
    if not match.why_no_undo and rng.random() < 0.2:
        after = match.game.state.copy()
        match.undo()
        assert match.game.state == before
        match.answer(answer)
        assert match.game.state == after


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seed", range(3))
def test_random_play_stays_sound(variant, seed):
    assert {Ask.ORDERS, Ask.DISCARD} <= play(variant, seed)


@pytest.mark.long
@pytest.mark.parametrize("variant", VARIANTS)
def test_long_random_play_stays_sound(variant):
    assert Ask.ROUND in set().union(*(play(variant, seed) for seed in range(100, 200)))


def as_seen(t, seat):
    view, decision = t.game.view(seat), t.game.decision
    seen = [view.state, [event.as_json for event in view.log], t.asked]
    if decision.seat == seat:
        for offer in decision.offers:
            among = getattr(offer, "among", ())
            seen += [offer.id, offer.refusal, among, [offer.prospect(each) for each in among]]
    return seen


def test_the_dark_power_sees_the_same_whatever_the_fellowship_does_within_its_regions():
    figures = {"bree": THREE, "helms-deep": "gothmog"}
    hands = ("lembas elven-cloaks", "crebain palantir storm")
    one = Table(
        {"A": "shire frodo sam", "B": "helms-deep aragorn"}, figures, hands=hands, dice=[6, 1]
    )
    one.do("lembas", "A").go("A", "bree").do("elven-cloaks").go("A", "dunland").do("guard:B").end()
    company = {"A": "hollin gimli", "B": "fangorn frodo sam aragorn"}
    other = Table(company, figures, hands=("athelas", hands[1]), wounds={"gimli": 2}).end()
    assert one.asked == (EVIL, Ask.ORDERS)
    assert as_seen(one, EVIL) == as_seen(other, EVIL) and as_seen(one, None) == as_seen(other, None)


def test_the_fellowship_sees_the_same_whatever_lurks_in_the_lairs_and_the_dark_hand():
    tables = [
        Table({"A": "hollin frodo"}, lairs={"moria": servant}, hands=("", card), dice=[1])
        for servant, card in (("balrog", "storm"), ("rumour-1", "morgul-blade"))
    ]
    assert as_seen(tables[0], GOOD) == as_seen(tables[1], GOOD)
    assert as_seen(tables[0].go("A", "moria"), GOOD) == as_seen(tables[1].go("A", "moria"), GOOD)


def test_a_battles_odds_look_the_same_whoever_is_on_guard():
    def odds(company):
        hosts = {"good": {"edoras": {"men": 9}}, "evil": {"edoras": {"orcs": 9}}}
        t = Table(company, {"edoras": f"gothmog {THREE}"}, variant="war", **hosts)
        return as_seen((t.do("guard:A") if "edoras" in company["A"] else t).end(), EVIL)

    assert odds({"A": "edoras aragorn"}) == odds({"A": "fangorn aragorn"})


@pytest.mark.parametrize(
    "card, target", [("crebain", "bree"), ("palantir", "D"), ("orc-patrol", "bree")]
)
def test_a_look_at_the_fellowship_cannot_be_taken_back(card, target):
    match = Match(Table(figures={"udun": "gothmog"}, phase=Phase.DARK, hands=("", card)).game)
    match.answer(match.decision["go:gothmog"].answer("bree"))
    assert not match.why_no_undo
    match.answer(match.decision[card].answer(target))
    assert match.why_no_undo
