"""Seeded random play of every listed game, and of small boards where random players do fight."""

import json
import re
from functools import cache
from random import Random

import pytest

from game import catalogue
from game.battle.loading import reread_board
from game.battle.route import Route
from game.core.decisions import Answer
from game.core.errors import Illegal
from game.core.saves import dumps
from tests.battle.soundness import faults, folded
from tests.battle.table import scenario_of

CROWDED, MOTLEY, WHARF, OVERRUN = "crowded", "motley", "wharf", "overrun"
LISTED = [
    ":".join(filter(None, (game_id, variant)))
    for game_id in catalogue.battle_ids()
    for variant in (None, *(each.id for each in catalogue.scenario(game_id).variants))
]
GAMES = [*LISTED, CROWDED, MOTLEY, WHARF, OVERRUN]
NONSENSE = (-1, 99, True, "nobody", [], [[-5, -5]], [[float("nan"), 1]], {"who": [0, 0]})
CLUMSY = re.compile(r'\d \d|\b(moves|swims|crawls) 0"|\.\.|  | [.,]|\bNone\b')  # "Orc 3 1 Will"


@cache
def crowded():
    brand = {"rule": "flaming-brand", "throwable": True}
    good = [
        {"id": "frodo", "profile": "frodo-baggins"},
        {"profile": "samwise-gamgee", "wargear": ["flaming-brand"]},
        {"profile": "aragorn-strider", "wargear": [brand]},
        {"profile": "ranger-of-gondor", "count": 3},
    ]
    evil = [
        {"id": "king", "profile": "mighty-king", "wargear": ["morgul-blade"]},
        {"id": "wraith", "profile": "ringwraith"},
        {"profile": "orc-captain"},
        {"profile": "orc-warrior", "count": 2, "wargear": ["orc-bow"]},
        {"profile": "wild-warg"},
    ]
    return scenario_of(
        {
            "title": "Crowded",
            "size": [13, 10],
            "profiles": {"mighty-king": {"like": "witch-king", "might": 3}},
            "forces": {"good": {"models": good}, "evil": {"models": evil}},
            "deployment": [
                {"models": "good", "zone": {"rect": [3, 0, 8, 4.7]}},
                {"models": "evil", "zone": {"rect": [0, 5.3, 8, 10]}},
            ],
            "rules": [
                {"rule": "ferry", "piece": "ferry", "crew": "good"},
                {"rule": "fear-of-water", "models": ["frodo", "samwise-gamgee"]},
                {"rule": "barred-from-water", "models": ["king", "wraith"]},
                {"rule": "call-of-the-ring", "models": "wraith"},
                {"rule": "cry-of-the-nazgul"},
            ],
            "victory": [
                {"winner": "good", "slain": "evil", "reason": "No enemy is left"},
                {"winner": "evil", "slain": "good", "reason": "No friend is left"},
            ],
            "terrain": [
                {"kind": "wall", "rect": [0, 4.75, 3.5, 5.25]},
                {"kind": "hedge", "rect": [5, 4.7, 8, 5.3]},
                {"kind": "pillar", "circle": {"at": [2, 8], "radius": 0.5}},
                {"kind": "rubble", "rect": [0, 0, 2, 2]},
                {"kind": "deep-water", "rect": [8, 0, 12, 10]},
                {"kind": "raft", "id": "ferry", "rect": [8, 1, 11, 4]},
            ],
        }
    )


@cache
def motley():
    """Three forces, four seats, two playing areas, a ledge, and a wide and a long base."""
    good = [
        {"id": "sam", "profile": "samwise-gamgee", "seat": "ann", "wargear": ["flaming-brand"]},
        {"id": "ranger", "profile": "ranger-of-gondor", "count": 2},
        {"id": "far-man", "profile": "warrior-of-rohan"},
    ]
    evil = [
        {"id": "beast", "profile": "beast"},
        {"id": "wraith", "profile": "ringwraith"},
        {"id": "far-orc", "profile": "orc-warrior"},
    ]
    wild = [{"id": "troll", "profile": "troll"}, {"profile": "orc-warrior", "count": 2}]
    return scenario_of(
        {
            "title": "Motley",
            "size": [13, 12],
            "areas": [[0, 0, 13, 12], [14, 0, 20, 6]],
            "profiles": {
                "troll": {"like": "orc-captain", "base_mm": 50, "height": 2.4},
                "beast": {"like": "wild-warg", "base_mm": 40, "base_length_mm": 90, "height": 3},
            },
            "forces": {
                "good": {"models": good},
                "evil": {"models": evil},
                "wild": {"alignment": "evil", "models": wild},
            },
            "deployment": [
                {"models": ["sam", "ranger"], "zone": {"rect": [0, 0, 5, 4]}},
                {"models": ["beast", "wraith"], "zone": {"rect": [0, 6, 7, 12]}},
                {"models": "wild", "zone": {"rect": [7, 0, 13, 7]}},
                {"models": "far-man", "at": [15, 1]},
                {"models": "far-orc", "at": [19, 5]},
            ],
            "victory": [{"winner": "good", "slain": "evil", "reason": "No enemy is left"}],
            "terrain": [
                {"kind": "ledge", "rect": [9, 8, 13, 12]},
                {"kind": "stairs", "rect": [10, 7, 12, 8]},
                {"kind": "wall", "rect": [5.5, 0, 6, 3]},
            ],
        }
    )


def skirmish(title, good, evil, rules, terrain):
    """A 14" by 10" board, with the sides west and east of the middle of its southern half."""
    both = ["good", "evil"]
    return scenario_of(
        {
            "title": title,
            "size": [14, 10],
            "forces": {"good": {"models": good}, "evil": {"models": evil}},
            "deployment": [
                {"models": "good", "zone": {"rect": [0, 0, 6, 5]}},
                {"models": "evil", "zone": {"rect": [8, 0, 14, 5]}},
            ],
            "rules": [*rules, {"rule": "breaking", "models": both}],
            "victory": [
                {"winner": "good", "slain": "evil", "reason": "No enemy is left"},
                {"winner": "evil", "slain": "good", "reason": "No friend is left"},
            ],
            "terrain": terrain,
        }
    )


@cache
def wharf():
    """All of Lake-town's rules within a move or two."""
    good = [{"profile": "ranger-of-gondor", "count": 3}, {"profile": "samwise-gamgee"}]
    evil = [{"profile": "orc-warrior", "count": 3}, {"profile": "warg-rider"}]
    rules = ["freezing-lake", "doorways", "boats", "ice-floes", "fish-baskets", "outhouses"]
    rules += [{"rule": each, "models": ["good", "evil"]} for each in ("barrels", "fenders")]
    terrain = [
        {"kind": "lake", "rect": [0, 0, 14, 10]},
        {"kind": "boardwalk", "rect": [0, 0, 14, 5]},
        {"kind": "stilt-house", "rect": [2, 0, 4, 1.6]},
        {"kind": "house-door", "rect": [1.8, 0.3, 2.2, 1.3]},
        {"kind": "house-door", "rect": [3.8, 0.3, 4.2, 1.3]},
        {"kind": "outhouse", "rect": [6.2, 0, 7.8, 1.6]},
        {"kind": "house-door", "rect": [6.5, 1.4, 7.5, 1.8]},
        {"kind": "rowboat", "rect": [5.5, 5.12, 8.5, 6.5]},
        {"kind": "ice-floe", "rect": [10, 5.5, 13, 8]},
        {"kind": "fish-basket", "circle": {"at": [7, 3.6], "radius": 0.3}},
        {"kind": "barrel", "circle": {"at": [5, 3], "radius": 0.4}},
        {"kind": "fender", "circle": {"at": [9, 3], "radius": 0.4}},
    ]
    return skirmish("Wharf", good, evil, [*rules, "slippery-walkways"], terrain)


@cache
def overrun():
    """Every kind of neutral creature at once, and a walkway that bears little."""
    good = [{"profile": "warrior-of-rohan", "count": 3}, {"profile": "aragorn-strider"}]
    evil = [{"profile": "orc-warrior", "count": 3}, {"profile": "warg-rider"}]
    rules = [
        "restless-dead",
        "spider-infested-forest",
        "chasms",
        {"rule": "sound-of-battle", "from_turn": 1, "apart": 5},
        {"rule": "rickety-walkways", "load": 2},
    ]
    terrain = [
        {"kind": "ruin", "rect": [4, 0, 10, 3]},
        {"kind": "wood", "rect": [0, 7, 4, 10]},
        {"kind": "chasm", "rect": [6, 4, 8, 10]},
        {"kind": "rickety-walkway", "rect": [5.5, 4, 8.5, 8]},
    ]
    return skirmish("Overrun", good, evil, rules, terrain)


def board(game_id):
    made_up = {CROWDED: crowded, MOTLEY: motley, WHARF: wharf, OVERRUN: overrun}.get(game_id)
    return made_up() if made_up else catalogue.scenario(*game_id.split(":"))


@pytest.fixture(autouse=True)
def boards_reread_once(monkeypatch):
    """A game is reloaded many times, always with the same board in its save."""
    known = {}

    def once(document, game_id):
        if (text := json.dumps(document.data)) not in known:
            known[text] = reread_board(document, game_id)
        return known[text]

    monkeypatch.setattr("game.kinds.reread_board", once)


def is_large(game_id):
    """A whole game of it is for `make long`."""
    return len(board(game_id).roster) > 20


def eager_answer(decision, rng):
    """A random answer that leans towards Charging, and away from ending the side's moves."""
    routes = [offer for offer in decision.offers if isinstance(offer, Route)]
    if routes and rng.random() < 0.5:
        route = rng.choice(routes)
        enemies = sorted(route.model.enemies, key=route.model.gap)[:3]
        if enemies and (plan := route.charge(rng.choice(enemies))):
            return route.answer(plan.path)
    if decision.kind.startswith("declare") and rng.random() < 0.6:
        return decision.suggestion
    return decision.sample(rng)


def moment(match):
    return match.game.state.copy(), len(match.game.events), match.decision and match.decision.prompt


def check_decision(match, rng):
    decision, before = match.decision, moment(match)
    assert decision.prompt[0].isupper() and decision.seat in match.seats
    assert len({offer.id for offer in decision.offers}) == len(decision.offers)
    wording = [decision.prompt, decision.detail, *(offer.label for offer in decision.offers)]
    assert not list(filter(CLUMSY.search, wording))
    for answer in filter(None, (decision.suggestion, decision.passive)):
        decision.check(answer)
    assert not CLUMSY.search(decision.excuse(match.game.view().everyone[0].id))
    offer = rng.choice(decision.offers)
    for wrong in (Answer("no-such-offer"), offer.answer(rng.choice(NONSENSE))):
        with pytest.raises(Illegal, match=r"\w+ \w+"):
            match.answer(wrong)
    assert moment(match) == before


def check_reload(match):
    game, again = match.game, catalogue.loads_match(dumps(match))
    if not (game.decision and game.decision.forced):  # which the reloaded match answers by itself
        assert moment(again) == moment(match)  # the dice are in the state, so none are fresh
    logged = [event.as_json for event in again.game.events[: len(game.events)]]
    assert logged == [event.as_json for event in game.events]
    assert folded(game) == game.state.told()


def answer_twice_over(match, answer):
    before = moment(match)
    match.answer(answer)
    after = moment(match)
    for _ in range(0 if match.why_no_undo else 2):
        match.undo()
        assert moment(match) == before
        match.answer(answer)
        assert moment(match) == after


def play(game_id, seed, most_steps):
    """Returns the kinds of decision that were met."""
    rng, kinds = Random(seed), set()
    match = catalogue.new_match(board(game_id), seed)
    for step in range(most_steps):
        try:
            assert not (found := list(faults(match.game))), found
            if match.decision is None:
                break
            check_decision(match, rng)
            if match.decision.kind not in kinds or step % 100 == 0:
                kinds.add(match.decision.kind)
                check_reload(match)
            answer = eager_answer(match.decision, rng)
            if step % 7 == 0:
                answer_twice_over(match, answer)
            else:
                match.answer(answer)
        except Exception as error:
            error.add_note(f"{game_id}, seed {seed}, step {step}")
            raise
    check_reload(match)
    chronicle = [line for event in match.game.events for line in (event.text, *event.details)]
    assert not list(filter(CLUMSY.search, chronicle))
    return kinds


@pytest.mark.parametrize("game_id", [*LISTED, MOTLEY])
def test_random_play_stays_sound(game_id):
    assert "move" in play(game_id, 0, most_steps=70 if is_large(game_id) else 120)


def test_random_play_stays_sound_in_a_crowd():
    unmet = {"back-away", "cast", "fate", "fight-order", "might", "resist", "shoot"}
    for seed in range(8):
        if unmet:
            unmet -= play(CROWDED, seed, most_steps=200)

    assert not unmet


@pytest.mark.parametrize("game_id", [WHARF, OVERRUN])
def test_random_play_stays_sound_under_location_rules(game_id):
    assert "back-away" in play(game_id, 0, most_steps=150)


@pytest.mark.long
@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("seed", range(100, 120))
def test_long_random_play_stays_sound(game_id, seed):
    assert "move" in play(game_id, seed, most_steps=500)
