"""One whole game of any kind, with its invariants checked after every answer."""

from collections import Counter
from contextlib import suppress
from random import Random

from game import catalogue
from game.ai.batch import MOST_TURNS
from game.ai.players import make_player
from game.battle import house_rules
from game.battle.scenario import Scenario
from game.confrontation import soundness as confrontation
from game.core import saves
from game.core.errors import BadInput
from game.core.match import Seat
from game.quest.treachery.setup import is_sound
from game.war_of_the_ring import soundness as war_of_the_ring
from game.war_of_the_ring.realm import Realm
from tests.battle import soundness as battle
from tests.quest.caradhras.soundness import faults as caradhras_faults
from tests.soak.guards import evidence, time_cap

WAYS = [
    (listing.id, variant)
    for listing in catalogue.listings()
    for variant in dict.fromkeys((None, *listing.variants))
]
FAULTS = {
    "battle": battle.faults,
    "caradhras": caradhras_faults,
    "treachery": lambda game: [] if is_sound(game.state) else ["a card is lost or doubled"],
    "confrontation": lambda game: confrontation.faults(game.state),
    "war-of-the-ring": lambda game: war_of_the_ring.faults(
        Realm(game.scenario.lore, game.mark.checkpoint)
    ),
}
RANDOM_TURNS = 12  # of a battle, which random players may never end
LONGEST_ANSWER = 30  # seconds
MOST_ANSWERS = 4000  # in one turn; more would be a loop


def with_some_options(scenario, rng):
    if isinstance(scenario, Scenario):
        names = [rule.name for rule in house_rules.offered(scenario)]
    else:
        names = [rng.choice(["", "", "no-"]) + switch.name for switch in scenario.switches]
    chosen, add = [], getattr(type(scenario), "with_options", house_rules.with_options)
    for name in rng.sample(names, rng.randint(0, len(names))):
        with suppress(BadInput):  # it clashes with one already chosen
            add(scenario, [*chosen, name])
            chosen.append(name)
    return add(scenario, chosen)


def play(game_id, variant, player, seed, folder=None):
    """Returns whether it came to a result. Every third seed has options chosen at random.

    A failure leaves a save of the moment before the answer that led to it.
    """
    scenario, rng, moments = catalogue.scenario(game_id, variant), Random(seed), []
    case = " ".join(filter(None, (game_id, variant, player, f"seed {seed}")))

    with evidence(case, lambda: {".json": saves.Scribe().encode(moments[-1])}, folder):
        if seed % 3 == 2:
            scenario = with_some_options(scenario, rng)
        match = catalogue.new_match(scenario, seed, dict.fromkeys(scenario.seats, Seat(player)))
        game, answers = match.game, Counter()
        players = {seat: make_player(player, seed, seat) for seat in match.seats}
        is_cut_short = player == "random" and isinstance(scenario, Scenario)
        reload_at = rng.randrange(100)
        while (decision := match.decision) and not (
            is_cut_short and game.state.turn > RANDOM_TURNS
        ):
            moments[:] = [saves.Moment.of(match)]
            answers[game.state.turn] += 1
            assert answers[game.state.turn] < MOST_ANSWERS, "this turn never ends"
            assert player == "random" or game.state.turn <= 3 * MOST_TURNS, "this game never ends"
            with time_cap(LONGEST_ANSWER):
                match.answer(players[decision.seat].answer(game.view(decision.seat), decision))
            assert not (found := [*FAULTS[game.kind](game)]), found
            if answers.total() == reload_at:
                _check_reload(match)
        _check_reload(match)
        if isinstance(scenario, Scenario):
            assert battle.folded(game) == game.state.told(), "the log does not add up to the state"
    return match.result is not None


def _check_reload(match):
    again = catalogue.loads_match(saves.dumps(match))
    assert (again.game.state, again.result) == (match.game.state, match.result)
