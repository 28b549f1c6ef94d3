"""Barge: the losers are driven back, and the Monster goes on."""

from collections.abc import Sequence

from game.battle import ground, heights
from game.battle.agenda import action
from game.battle.battle import Battle
from game.battle.cavalry.falls import knock_down
from game.battle.fights.back_away import offer_retreat
from game.battle.forced import nudge_apart, shove
from game.battle.model import Model
from game.battle.moving import end_move, guide
from game.battle.route import Terms
from game.battle.rule import Deed
from game.battle.state import Task
from game.core.decisions import Steps
from game.core.words import inches
from game.table.units import Inches, Point

DRIVEN: Inches = 3.0


def barge(battle: Battle, monster: Model, victims: Sequence[Model]) -> Steps[None]:
    """Whoever has room goes first, which may leave room for the rest."""
    battle.record(monster, "barged")
    waiting = sorted(victims, key=monster.gap, reverse=True)
    while waiting:
        victim = next((each for each in waiting if _retreats(each, monster)), waiting[0])
        waiting.remove(victim)
        battle.disengage(victim)
        yield from _drive_back(battle, victim, monster)
    nudge_apart(battle, victims)
    battle.schedule(Task("barge-on", models=(monster.id,)))


def would_be_lost(victim: Model, monster: Model) -> bool:
    """Whether it could be driven into the depths."""
    terrain = victim.field.terrain
    ends = _retreats(victim, monster)[:1] if heights.has_drops(terrain) else []
    return any(heights.void_on_the_way(terrain, victim.at, end) for end in ends)


@action("barge-on")
def barge_on(battle: Battle, task: Task) -> Steps[None]:
    for monster in battle.standing(task.models):
        if not (monster.is_engaged or monster.why_not(Deed.MOVE)):
            far = battle.d6("Barge", monster)
            battle.set_move(monster, None)
            terms, prompt = Terms(far, far, "barge"), f"{monster} Barges on"
            routine = not monster.profile.is_hero
            yield from guide(battle, monster, monster.seat, terms, prompt, "barge", routine)
            end_move(battle, monster)


def _retreats(victim: Model, monster: Model) -> list[Point]:
    """Where it could be driven to: the worst for it first, and then the most directly away."""
    terrain, course = victim.field.terrain, ground.bare_course(victim, falls=True)

    def harm(end: Point) -> tuple[bool, float, bool]:
        is_lost = heights.void_on_the_way(terrain, victim.at, end) is not None
        return (
            is_lost,
            heights.drop_between(victim, victim.at, end),
            bool(terrain.deep_water_at(end)),
        )

    ends = course.clear_headings(DRIVEN, [monster.at], keep=ground.APART)
    return sorted(ends, key=harm, reverse=True)


def _drive_back(battle: Battle, victim: Model, monster: Model) -> Steps[None]:
    seen = battle.view()[victim.id]
    course = ground.bare_course(seen, falls=True)
    if ends := _retreats(victim, monster):
        place = offer_retreat(seen, course, DRIVEN, [monster.at], ends)
        prompt = f"{monster} drives {victim} back"
        detail = f"Accept the suggested {inches(DRIVEN)}, or click another heading."
        layout = yield from place.ask(
            monster.seat, "back-away", prompt, detail, subject=victim, topic="barge", routine=True
        )
        yield from shove(battle, victim, layout[victim.id], "barged")
        return
    end = course.slide(ground.heading(monster.at, victim.at), DRIVEN, keep=ground.APART)
    yield from shove(battle, victim, end, "barged")
    if victim.on_table:
        yield from knock_down(battle, victim, f"{victim} has no room, and is knocked down.")
