"""The Priority phase."""

from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.rule import Rule
from game.battle.state import Task
from game.core.decisions import Steps


@action("priority")
def priority(battle: Battle, task: Task) -> Steps[None]:
    yield from battle.trigger(Rule.before_priority)
    order = battle.order
    tied, details = False, []
    if battle.state.turn == 1:
        named = [rule.first_priority(battle) for rule in battle.rules(Rule.first_priority)]
        holder = min(order, key=lambda force: (force.id not in named, force.alignment != "good"))
        text = f"On the first turn, Priority goes to {holder}."
    else:
        faces = {f.id: battle.d6("Priority", f.id) for f in battle.scenario.forces.values()}
        # A tie goes to whoever comes next after the last holder.
        holder = max([*order[1:], order[0]], key=lambda force: faces[force.id])
        best, second = sorted(faces.values(), reverse=True)[:2]
        tied = best == second
        details = [f"{force.name} rolled {faces[force.id]}" for force in order]
        text = f"Priority goes to {holder}, {best} to {second}."
        if tied:
            text = f"Priority is tied on {best}, and passes to {holder}."
    battle.emit("priority", text, details, force=holder.id, tied=tied, topic="priority")
    yield from battle.trigger(Rule.after_priority, tied)
