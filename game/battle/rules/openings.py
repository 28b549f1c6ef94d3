"""What a board lets a side do between deployment and the first turn."""

from collections.abc import Iterable

from game.battle.acts import pick
from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.model import Model
from game.battle.moving import guide
from game.battle.own_move import allowance_of
from game.battle.references import Models
from game.battle.route import Terms
from game.battle.rule import Deed, Rule, ScenarioRule
from game.battle.state import Phase, Task
from game.core.decisions import Steps
from game.core.schema import Count
from game.core.words import counted

MOVES, SHOTS = range(2)  # the order of the openings, which is that of a turn


class HeadStart(ScenarioRule, name="head-start", heading="A head start"):
    """Before the first turn, one of {models} may make a move. It cannot Charge."""

    models: Models

    def openings(self, field: Field) -> Iterable[Task]:
        yield Task("head-start", models=self.models, number=MOVES)


@action("head-start")
def head_start(battle: Battle, task: Task) -> Steps[None]:
    able = [m for m in battle.standing(task.models) if not (m.aboard or m.why_not(Deed.MOVE))]
    if not able:
        return
    battle.begin_phase(Phase.MOVE)
    model = yield from pick(able[0].seat, "head-start", "Who has the head start?", able)
    battle.tell(model, f"{model} has a head start.", topic=HeadStart.name)
    far = allowance_of(model)
    terms = Terms(far, far, no_charge="Nobody can Charge before the first turn.")
    yield from guide(battle, model, model.seat, terms, f"Move {model}", HeadStart.name)


class UnseenHunters(ScenarioRule, name="unseen-hunters"):
    """Before the first turn, each of {models} may shoot. Priority is then rolled for, and until the
    end of turn {turns} they Stalk Unseen and roll again each 1 To Wound with a shot."""

    models: Models
    turns: Count = 3

    def openings(self, field: Field) -> Iterable[Task]:
        yield Task("free-volley", models=self.models, number=SHOTS)

    def stalks_unseen(self, model: Model) -> bool:
        return model.id in self.models and model.field.state.turn <= self.turns

    def rerolls_ones_with_shots(self, model: Model) -> bool:
        return self.stalks_unseen(model)

    def before_priority(self, battle: Battle) -> None:
        """Nobody has held it yet, so a tie is rolled again."""
        rules = battle.rules(Rule.first_priority)
        if battle.state.turn > 1 or any(rule.first_priority(battle) for rule in rules):
            return
        best = second = 0
        while best == second:
            faces = {force: battle.d6("Priority", force) for force in battle.scenario.forces}
            best, second = sorted(faces.values(), reverse=True)[:2]
            if best == second:
                battle.tell(None, f"The roll for Priority is tied on {best}, and is made again.")
        winner = battle.scenario.forces[max(faces, key=faces.__getitem__)]
        battle.tell(None, f"The roll for Priority favours {winner}, {best} to {second}.")
        battle.note(self.name, winner.id)

    def first_priority(self, field: Field) -> str | None:
        return str(field.noted(self.name, "")) or None

    def status(self, field: Field) -> str:
        if not field.state.turn:
            return f"{self.label}: a free volley"
        left = self.turns + 1 - field.state.turn
        return f"{self.label}: {counted(left, 'turn')} left" if left > 0 else ""


@action("free-volley")
def free_volley(battle: Battle, task: Task) -> None:
    archers = battle.standing(task.models)
    battle.begin_phase(Phase.SHOOT)
    battle.tell(None, "The ambush opens with a free volley.", topic=UnseenHunters.name)
    sides = dict.fromkeys((model.state.force, model.seat) for model in archers)
    battle.schedule(*(Task("shots", force, seat, task.models) for force, seat in sides))
