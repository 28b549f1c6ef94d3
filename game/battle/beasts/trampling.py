"""A War Beast's move: it pivots, and goes straight ahead over whoever is in the way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import cos, dist, prod, sin, tau
from random import Random

from game.battle import ground
from game.battle.battle import Battle
from game.battle.beasts.run import Run, Trample, plot, trample_of
from game.battle.fights.clearing import clear_a_space
from game.battle.forced import nudge_apart
from game.battle.model import Model
from game.battle.moving import UNREMARKABLE, Gait
from game.battle.odds import percent
from game.battle.route import Plan
from game.battle.state import Engagement, Where
from game.battle.wounds import Blow, land, remove_casualty
from game.core.decisions import Decision, Option, Prospect, Steps
from game.core.errors import Illegal
from game.core.words import counted, inches, listed, sentence
from game.table.course import Leg
from game.table.terrain import Piece
from game.table.units import Inches, Path, Point, snap

STAMPEDE = "stampede"  # the cause of a move that the opponent steers, even off the board
TRAMPLED = "trampled"  # the deed of one that has run into a Fight
CRASH_HITS, CRASH_STRENGTH = 3, 9
CRASH = f"{CRASH_HITS} hits of Strength {CRASH_STRENGTH}"
STRUCTURE = "structure"  # the tag of a piece that it hurts to run into, as these kinds do
STRUCTURES = ("house", "townhouse", "gate", "great-gate", "curtain-wall", "rampart", "tower")
HEADINGS = 12


@dataclass(frozen=True, kw_only=True)
class Trampling(Gait):
    """A path gives only the heading, since the beast goes its whole distance or not at all."""

    def run(self, aim: Point) -> Run:
        """What would come of heading for a point. Raises Illegal if it has no room to turn."""
        beast, left = self.model, self.terms.left
        facing = ground.bearing(beast.at, aim) if aim != beast.at else beast.state.facing
        return beast.field.recall(
            ("run", beast.id, facing, left), lambda: plot(beast, facing, left)
        )

    def judge(self, points: Sequence[Point]) -> Plan:
        beast, path = self.model, tuple(map(snap, points))
        if path[0] != beast.at:
            raise Illegal(sentence(f"The path must start where {beast} stands."))
        if path[2:]:
            raise Illegal(sentence(f"{beast} can only turn, and then go straight ahead."))
        is_still = path[-1] == beast.at
        self._mind_orders(beast.at if is_still else self.run(path[-1]).end.at, ())
        cost = 0.0 if is_still else self.terms.left
        return Plan(path, Leg(path, cost, total=cost))

    def towards(self, goal: Point) -> Path:
        (x, y), (dx, dy) = self.model.at, ground.heading(self.model.at, goal)
        aim = snap((x + dx * self.terms.left, y + dy * self.terms.left))
        return (self.model.at,) if snap(goal) == self.model.at else (self.model.at, aim)

    def why_no_charge(self, target: Model) -> str:
        return f"{self.model} does not Charge: it Tramples whoever is in its way."

    def menaces(self, target: Model) -> bool:
        if not self.model.within(self.terms.left + self.model.base.half_spine, target):
            return False
        plan = self.allows(self.towards(target.at))
        return plan is not None and any(m.model is target for m in self.run(plan.path[-1]).met)

    def sample(self, rng: Random) -> Path:
        plan = self.allows(self._on_heading(rng.uniform(0, tau)))
        return plan.path if plan else self.fallback or (self.model.at,)

    def prospect(self, aim: Point) -> Prospect:
        """Its chance is that of going the whole way, or as far as another War Beast."""
        run = self.run(aim)
        met = run.short_of_a_crash.met
        giant = next((meeting.model for meeting in run.met if meeting.model.is_war_beast), None)
        chance = float(prod(meeting.slain for meeting in met))
        lines = [f"Pushes aside {listed(run.nudged)}"] if run.nudged else []
        for meeting in met:
            friend = "" if meeting.model.is_enemy_of(self.model) else ", a friend"
            lines.append(f"{meeting.model}{friend}: {percent(meeting.slain)} to be slain")
        lines += ["Difficult terrain slows it"] if run.slowed else []
        if giant:
            lines.append(f"Both take {CRASH}")
        elif run.obstacle:
            stop = "Crashes into" if _is_a_structure(run.obstacle) else "Stops at"
            lines.append(f"{stop} {ground.name_of(self.model, run.obstacle.id)}")
        elif run.edge:
            lines.append("Leaves the board, and is lost" if self._is_wild else "Reaches the edge")
        headline = f"Goes {inches(run.distance)}"
        if met:
            headline = f"Tramples {counted(len(met), 'model')}; {percent(chance)} to get through"
        if giant:
            headline = f"Crashes into {giant}" + f", {percent(chance)} to get so far" * bool(met)
        return Prospect(chance, headline, tuple(map(sentence, lines)))

    def take(self, battle: Battle, plan: Plan) -> Steps[Inches | None]:
        beast = battle[self.model.id]
        if plan.path[-1] == beast.at:
            return None
        seen = self.run(plan.path[-1])
        run, gone = Run(beast, seen.start, seen.distance), 0.0
        _turn(battle, run)
        while meeting := min(run.meetings(gone), key=lambda each: each.distance, default=None):
            gone = meeting.distance
            self._advance(battle, beast, run.after(gone).at)
            if not (yield from self._tramples(battle, beast, meeting.model)):
                break
        else:
            self._advance(battle, beast, run.end.at)
            yield from self._pull_up(battle, beast, seen)
        if beast.on_table:
            nudge_apart(battle, beast.enemies_near(0))
        return None

    @property
    def _is_wild(self) -> bool:
        return self.terms.cause == STAMPEDE

    def _on_heading(self, angle: float) -> Path:
        x, y = self.model.at
        return self.towards((x + cos(angle), y + sin(angle)))

    def _plain_paths(self) -> Iterator[Path]:
        yield (self.model.at,)
        yield from (self._on_heading(tau * n / HEADINGS) for n in range(HEADINGS))

    def _advance(self, battle: Battle, beast: Model, to: Point) -> None:
        if far := dist(beast.at, to):
            verb = "stampedes" if self._is_wild else "lumbers"
            text = f"{beast} {verb} {inches(far)}." if far > UNREMARKABLE else ""
            facts = {"allowance": self.terms.allowance, "topic": Trample.name}
            battle.move(beast, [beast.at, to], self.terms.cause, text, (), None, **facts)

    def _tramples(self, battle: Battle, beast: Model, victim: Model) -> Steps[bool]:
        """True if the way is now clear."""
        is_foe = victim.is_enemy_of(beast)
        if not is_foe and self.terms.willing and (yield from _halts(beast, victim)):
            battle.tell(beast, f"{beast} halts before {victim}.", topic=Trample.name)
            return False
        battle.record(victim, "disturbed")
        if victim.is_war_beast:
            battle.tell(beast, f"{beast} crashes into {victim}.", [f"{CRASH} each"], Trample.name)
            yield from _crash(battle, victim, beast)
            yield from _crash(battle, beast, victim)
        elif trample := trample_of(beast):
            details = [f"{counted(trample.hits, 'hit')} of Strength {trample.strength}"]
            battle.tell(beast, f"{beast} tramples {victim}.", details, Trample.name)
            for part in reversed(victim.parts):  # the rider last, since the rest go with it
                yield from _batter(battle, trample.blow(beast), trample.hits, part)
        if not (beast.on_table and victim.on_table):
            return beast.on_table
        if is_foe and beast.base.touches(victim.base):
            battle.record(beast, TRAMPLED)
            text = f"{victim} is still in the way, and {beast} stops to fight."
            battle.engage(Engagement(beast.id, victim.id), text, topic=Trample.name)
        return False

    def _pull_up(self, battle: Battle, beast: Model, run: Run) -> Steps[None]:
        """At the end of a run that no model has stopped."""
        if run.edge and self._is_wild:
            for rider in beast.riders:
                battle.remove(rider, Where.CASUALTY, "stampeded")
            text = f"{beast} stampedes off the board, and is lost with all aboard."
            yield from remove_casualty(battle, beast, "stampeded", text)
        elif run.obstacle and _is_a_structure(run.obstacle):
            text = f"{beast} crashes into {ground.name_of(beast, run.obstacle.id)}."
            battle.tell(beast, text, [CRASH], Trample.name)
            yield from _crash(battle, beast, None)


def _turn(battle: Battle, run: Run) -> None:
    beast = run.beast
    if run.start != beast.base:
        battle.move(beast, [beast.at, run.start.at], "pivot", facing=run.start.facing)
    if run.nudged:
        battle.tell(beast, f"{beast} turns, and pushes {listed(run.nudged)} aside.")
        clear_a_space(battle, beast, beast.at, ground.APART)


def _halts(beast: Model, friend: Model) -> Steps[bool]:
    halt, on = Option(id="halt", label="Halt"), Option(id="on", label="Trample on")
    is_dear = friend.profile.is_hero or friend.is_war_beast
    answer = yield Decision(
        seat=beast.seat,
        kind="halt",
        prompt=sentence(f"{friend} is in the way. Does {beast} halt?"),
        detail="Halting ends its move. Otherwise a friend is trampled like anyone else.",
        subject=beast.id,
        target=friend.id,
        topic=Trample.name,
        offers=(halt, on),
        suggestion=(halt if is_dear else on).answer(),
        passive=halt.answer(),
    )
    return answer.offer == halt.id


def _crash(battle: Battle, beast: Model, into: Model | None) -> Steps[None]:
    yield from _batter(battle, Blow(CRASH_STRENGTH, into, "The crash"), CRASH_HITS, beast)


def _batter(battle: Battle, blow: Blow, hits: int, model: Model) -> Steps[None]:
    for _ in range(hits):
        if model.is_present and model.state.wounds:
            yield from land(battle, blow, model)


def _is_a_structure(piece: Piece) -> bool:
    return piece.kind in STRUCTURES or STRUCTURE in piece.tags
