"""The turn machine. Entering a step puts its actions on the agenda; an empty agenda ends it."""

from contextlib import closing, suppress
from typing import cast

from game.battle.agenda import ACTIONS, action, seats_answering_for
from game.battle.battle import Battle
from game.battle.fights import pairing, squaring_up
from game.battle.phases import declare, deploy, deploy_by_turns, end, fight, move, priority, shoot
from game.battle.rule import Rule
from game.battle.scenario import NEUTRAL
from game.battle.state import Phase, Step, Task
from game.core.decisions import Answer, Steps

# Each of these registers its actions.
PHASES = (deploy, deploy_by_turns, priority, declare, move, pairing, shoot, squaring_up, fight, end)

OPENS = {
    Step.PRIORITY: Phase.PRIORITY,
    Step.DECLARE_MOVES: Phase.MOVE,
    Step.DECLARE_SHOTS: Phase.SHOOT,
    Step.DECLARE_FIGHTS: Phase.FIGHT,
    Step.END: Phase.END,
}
MOMENTS = {  # at which rules act, as a step is entered
    Step.DEPLOY: Rule.before_deployment,
    Step.DECLARE_MOVES: Rule.opening_phase,
    Step.HEROIC_MOVES: Rule.before_heroic_moves,
    Step.DECLARE_SHOTS: Rule.opening_phase,
}


def next_task(battle: Battle) -> Task:
    """Take it off the agenda, entering as many steps as it takes to find one."""
    while not battle.state.agenda:
        _enter(battle, _after(battle.state.step))
    task, *rest = battle.state.agenda
    battle.state.agenda = tuple(rest)
    return task


def perform(battle: Battle, task: Task) -> Steps[None]:
    """A question for a neutral creature is put to nobody: it does what is suggested."""
    steps, answer = _perform(battle, task), cast(Answer, None)
    with closing(steps), suppress(StopIteration):
        while decision := steps.send(answer):
            is_neutral = decision.seat == NEUTRAL.seat
            answer = decision.check(decision.suggestion) if is_neutral else (yield decision)


@action("moment")
def moment(battle: Battle, task: Task) -> Steps[None]:
    yield from battle.trigger(MOMENTS[battle.state.step])


def _perform(battle: Battle, task: Task) -> Steps[None]:
    yield from ACTIONS[task.name](battle, task) or ()
    yield from battle.trigger(Rule.after_action)


def _after(step: Step) -> Step:
    steps = list(Step)
    return Step.PRIORITY if step is Step.END else steps[steps.index(step) + 1]


def _enter(battle: Battle, step: Step) -> None:
    battle.state.step = step
    if step is Step.PRIORITY:
        battle.begin_turn()
    if step in OPENS:
        battle.begin_phase(OPENS[step])
    battle.schedule(*_tasks(battle, step))
    if step in MOMENTS and battle.rules(MOMENTS[step]):
        battle.schedule(Task("moment"))


def _tasks(battle: Battle, step: Step) -> list[Task]:
    def each_seat(name: str, force: str) -> list[Task]:
        return [Task(name, force, seat) for seat in seats_answering_for(battle, force)]

    forces = [force.id for force in battle.order]
    match step:
        case Step.SET_UP | Step.DEPLOY:
            steps = [Task("deploy", number=n) for n in range(len(battle.scenario.deployment))]
            openings = (t for rule in battle.rules(Rule.openings) for t in rule.openings(battle))
            return steps + sorted(openings, key=lambda task: task.number)
        case Step.PRIORITY:
            return [Task("priority")]
        case Step.DECLARE_MOVES | Step.DECLARE_SHOTS:
            return [Task("declare")]
        case Step.DECLARE_FIGHTS:
            return [Task("pair"), Task("declare")]
        case Step.HEROIC_MOVES | Step.HEROIC_SHOTS:
            return [Task("jump-the-queue")]
        case Step.HEROIC_COMBATS:
            return [Task("square-up"), Task("jump-the-queue")]
        case Step.MOVES:
            sides = [[Task("before-moves", force), Task("after-moves", force)] for force in forces]
            return [*(task for side in sides for task in side), Task("all-moved"), Task("pair")]
        case Step.SHOTS:
            return [task for force in forces for task in each_seat("shots", force)]
        case Step.FIGHTS:
            return [Task("fights"), Task("after-fights")]
        case Step.END:
            return [Task("end")]
