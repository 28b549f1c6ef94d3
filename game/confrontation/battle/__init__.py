"""A battle, step by step. Each step is one action, and says which step follows it."""

from collections.abc import Callable

from game.confrontation.battle import abilities, cardplay, reckoning
from game.confrontation.battle.bout import Bout, Interrupted
from game.confrontation.position import Step
from game.confrontation.referee import Referee
from game.core.decisions import Steps

STEPS: dict[str, Callable[[Bout], Steps[Step | None]]] = {
    Step.OPPONENT: reckoning.find_the_opponent,
    Step.GOOD_ABILITY: abilities.of_the_fellowship,
    Step.EVIL_ABILITY: abilities.of_sauron,
    Step.CARDS: cardplay.lay_a_card,
    Step.SECOND_THOUGHTS: cardplay.think_again,
    Step.EVIL_MAGIC: cardplay.settle_saurons_card,
    Step.GOOD_MAGIC: cardplay.settle_the_fellowships_card,
    Step.EVIL_CARD: cardplay.follow_saurons_card,
    Step.GOOD_CARD: cardplay.follow_the_fellowships_card,
    Step.STRENGTH: reckoning.compare_strengths,
    Step.AFTERMATH: reckoning.clear_the_field,
}


def take_step(referee: Referee) -> Steps[None]:
    bout = Bout(referee)
    try:
        following = yield from STEPS[bout.battle.step](bout)
    except Interrupted:
        return
    if following and following != bout.battle.step:
        referee.tell("step", step=following)
