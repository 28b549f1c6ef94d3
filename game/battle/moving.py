"""Carrying out a path that has been judged: the walk, its tests, and the Charge at its end."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.battle import ground, heights
from game.battle.acts import confirm
from game.battle.battle import Battle
from game.battle.courage import courage_test, dreads
from game.battle.forced import displace_overlooked, nudge_apart
from game.battle.loosing import shoot
from game.battle.missiles import Missile
from game.battle.model import Model
from game.battle.rolls import report, roll_die
from game.battle.route import Plan, Route, Terms, shortened
from game.battle.rule import Deed, Dread, Roll, Rule
from game.battle.shooting import aim
from game.battle.state import Engagement, Move
from game.battle.water import swim
from game.core.decisions import Decision, Option, Steps
from game.core.errors import Illegal
from game.core.words import inches, listed, sentence
from game.table.course import Crossing
from game.table.units import Inches, Path, Point, length

UNREMARKABLE: Inches = 0.051  # a shorter step would be told as 0"
_TRIALS = {  # what a 1, a 2 to 5 and a 6 look like, and what the 1 means
    heights.JUMP: ("stumbles at {}", "scrambles over {}", "clears {} in one stride", "stops short"),
    heights.LEAP: ("leaps at {}, and falls short", "leaps {}", "leaps {} and runs on", "falls"),
    heights.CLIMB: ("slips from {}", "climbs {}", "climbs {} nimbly", "falls Prone"),
}


@dataclass(frozen=True, kw_only=True)
class Gait(Route):
    """A way of moving that is not a walk. It judges its own paths, and carries them out."""

    @abstractmethod
    def take(self, battle: Battle, plan: Plan) -> Steps[Inches | None]:
        """Returns the inches left; None if the move is over."""


def route_for(model: Model, terms: Terms) -> Route:
    kind: type[Route] = model.field.any_rule(Rule.gait, model) or Route
    return kind(id=f"move:{model.id}", label="Move", subject=model.id, model=model, terms=terms)


def offer_route(battle: Battle, model: Model, terms: Terms) -> Route:
    return route_for(battle.view()[model.id], terms)


def end_move(battle: Battle, model: Model) -> None:
    battle.set_move(model, replace(model.state.move or Move(model.at, 0.0), over=True))


def follow(
    battle: Battle, model: Model, route: Route, path: Sequence[Point]
) -> Steps[Inches | None]:
    """Take a path as far as its first test. Returns the inches left; None if the move is over."""
    plan, terms = route.judge(path), route.terms
    if isinstance(route, Gait):
        return (yield from route.take(battle, plan))
    targets = [battle[link.other(model.id)] for link in plan.charges]
    for target in targets if terms.willing else ():
        for dread in dreads(model, target):
            if not (yield from face(battle, model, dread)):
                return terms.left if dread.is_the_mounts else None
    leg = plan.leg
    if terms.willing and (yield from _falters(battle, model, terms, leg.path)):
        return None
    yield from battle.trigger(Rule.on_the_way, model, leg.path)
    if targets and not (leg.crossing or leg.water):
        return (yield from _charge(battle, model, route, plan))
    _walk(battle, model, terms, leg.path, leg.cost)
    left = terms.left - leg.cost
    onward = True
    if leg.crossing:
        onward = yield from _jump(battle, model, terms, leg.crossing)
        left -= leg.crossing.cost
    if onward and (leg.water or (leg.crossing and model.is_swimming)):
        left = yield from swim(battle, model, max(left, 0.0), terms.willing)
        onward = left > 0
    if (
        model.on_table
        and not (model.is_engaged or model.is_prone)
        and (reached := _reached(model, plan))
    ):
        yield from engage(battle, model, reached)
    elif onward:
        return left
    nudge_apart(battle, [model])
    return None


def face(battle: Battle, model: Model, dread: Dread) -> Steps[bool]:
    """Test Courage to Charge."""
    topic = dread.name.lower().replace(" ", "-")
    if (
        yield from courage_test(
            battle, model, dread.name, dread.modifier, hard=dread.hard, automatic=False, topic=topic
        )
    ):
        return True
    if dread.is_the_mounts:
        battle.record(model, "balked")
        battle.tell(model, f"{model.mount} will not Charge.")
    else:
        battle.record(model, "daunted")
        battle.tell(model, f"{model} dares not move.")
    return False


def guide(
    battle: Battle,
    model: Model,
    seat: str,
    terms: Terms,
    prompt: str,
    topic: str,
    routine: bool = False,
) -> Steps[None]:
    """A move apart from the Move phase's usual order: one path, and the rest of it after a test."""
    while True:
        route = offer_route(battle, model, terms)
        if route.refusal:
            return
        stay = Option(id="stay", label="Stay put")
        free = route.allows((model.at,)) is not None or terms.bound is None
        answer = yield Decision(
            seat=seat,
            kind="guide",
            prompt=sentence(prompt),
            detail=sentence(f"{model} has {inches(terms.left)} to move. {terms.no_charge}".strip()),
            subject=model.id,
            topic=topic,
            offers=(route, stay) if free else (route,),
            suggestion=stay.answer() if free else route.answer(route.fallback),
            passive=stay.answer() if free else None,
            routine=routine,
        )
        if answer.offer == stay.id:
            return
        leg = route.judge(answer.value).leg
        left = yield from follow(battle, model, route, answer.value)
        if model.on_table:
            yield from battle.trigger(Rule.after_moving, model, False)
        if not left or not (leg.crossing or leg.water):
            return
        terms = replace(terms, left=left, bound=None)


def _falters(battle: Battle, model: Model, terms: Terms, path: Path) -> Steps[bool]:
    """True if some rule has left it Prone part of the way along."""
    for rule in battle.rules(Rule.falters, model):
        steps = rule.falters(battle, model, length(path))
        if steps and (got := (yield from steps)) is not None:
            _walk(battle, model, terms, shortened(path, length(path) - got), got)
            battle.change(model, f"{model} collapses.", topic=rule.name, prone=True)
            return True
    return False


def _walk(battle: Battle, model: Model, terms: Terms, path: Path, cost: Inches) -> None:
    if length(path) == 0:
        return
    verb = "crawls" if model.is_prone else "swims" if model.is_swimming else "moves"
    verb = "flies" if ground.flies(model) else verb
    slowed = cost > length(path) + 0.01
    details = [f"It costs {inches(cost)} of the {inches(terms.left)} left"]
    details += ["Some of the ground is slow going"] if slowed else []
    worth_telling = length(path) > UNREMARKABLE
    battle.move(
        model,
        path,
        terms.cause,
        f"{model} {verb} {inches(length(path))}." if worth_telling else "",
        details if worth_telling else (),
        facing=ground.bearing(path[0], path[-1]) if model.base.half_spine else None,
        allowance=terms.allowance,
        topic="difficult-ground" if slowed else "",
    )
    displace_overlooked(battle, model)


def _jump(battle: Battle, model: Model, terms: Terms, crossing: Crossing) -> Steps[bool]:
    """True if the model may go on."""
    over, trial = ground.name_of(model, crossing.over), heights.trial_of(model, crossing, model.at)
    path, drop = (
        [model.at, crossing.landing],
        heights.drop_between(model, model.at, crossing.landing),
    )
    if trial == heights.NO_TEST:
        battle.move(model, path, terms.cause, allowance=terms.allowance, over=crossing.over)
        return True
    gains, modifiers = {2: "get across", 6: "cross and go on"}, model.modifiers(Roll.JUMP)
    worth = {2: 3} if trial == heights.LEAP else None
    battle.record(model, "tested")
    score = yield from roll_die(battle, model, trial, gains, modifiers, worth, terms.willing)
    fails, crosses, clears, on_a_one = _TRIALS[trial]
    text = f"{model} {({1: fails, 6: clears}.get(score.total, crosses)).format(over)}."
    chart = f"1 {on_a_one}; 2 to 5 crosses and stops; 6 crosses and may go on"
    if report(battle, model, text, score, 2, chart, topic=trial.lower()):
        battle.move(model, path, terms.cause, allowance=terms.allowance, over=crossing.over)
        displace_overlooked(battle, model)
        if score.total < 6 and model.is_swimming:
            yield from swim(battle, model, 0.0, terms.willing)
    elif trial == heights.LEAP:
        yield from heights.plunge(battle, model)
    elif trial == heights.CLIMB and drop:
        battle.move(model, path, "fell", over=crossing.over)
        yield from heights.fall(battle, model, drop)
    elif trial == heights.CLIMB:
        battle.change(model, topic="prone", prone=True)
    elif crossing.over in battle and not terms.no_charge:
        fallen = battle[crossing.over]  # a wall grazed on the way puts the take-off short of it
        at_its_feet = fallen.is_enemy_of(model) and ground.in_contact(model.body, fallen.body)
        may_touch = battle.any_rule(Rule.may_touch, model, fallen)
        if at_its_feet and not (may_touch or model.why_not(Deed.CHARGE, fallen)):
            yield from engage(battle, model, [Engagement(model.id, fallen.id)])
    if score.total == 1 and model.on_table:
        yield from battle.trigger(Rule.after_failed_jump, model)
    return score.total == 6


def _reached(model: Model, plan: Plan) -> list[Engagement]:
    """The Charges that have struck home although a test has cut the path short."""
    field = model.field
    return [
        link
        for link in plan.charges
        if ground.in_contact(model.body, field[link.other(model.id)].body)
    ]


def _charge(battle: Battle, model: Model, route: Route, plan: Plan) -> Steps[Inches | None]:
    """Close with the enemy, halting an inch short if there is something to throw."""
    target, terms = battle[plan.charges[0].other(model.id)], route.terms
    path, cost = plan.path, plan.leg.cost
    weapon = next((w for w in model.all_of(Missile) if w.is_thrown and w.is_ready(model)), None)
    if weapon and terms.willing and (halt := _an_inch_short(route, path, target)):
        shot = aim(model, weapon, target, at=halt[-1], charging=True)
        prompt = f"Throw {weapon.missile} at {target} on the way in?"
        odds = "" if shot.refusal else f"{shot.prospect().headline}. {weapon.caution()}".strip()
        advised = bool(odds) and weapon.is_worth_throwing(shot)
        asking = confirm(
            model, "throw", prompt, "Throw it", "Just Charge", advised=advised, detail=odds
        )
        if odds and (yield from asking):
            spent = route.course.walk(halt).cost
            _walk(battle, model, terms, halt, spent)
            yield from shoot(battle, aim(model, weapon, target, charging=True))
            if model.is_engaged:  # the weapon has pulled somebody in, which ends the Charge
                yield from engage(battle, model, model.engagements)
                return None
            if not target.on_table or target.at != route.model.field[target.id].at:
                return terms.left - spent
            path, cost = (halt[-1], *path[len(halt) - 1 :]), cost - spent
            terms = replace(terms, left=terms.left - spent)
    _walk(battle, model, terms, path if len(path) > 1 else (model.at,), cost)
    yield from engage(
        battle, model, [e for e in plan.charges if battle[e.other(model.id)].on_table]
    )
    return None


def _an_inch_short(route: Route, path: Path, target: Model) -> Path | None:
    """The path up to where it first comes within an inch of the target."""
    base, halt, steps = route.model.base_at, path, 0
    while len(halt) > 1 and base(halt[-1]).gap(target.base) < ground.CONTROL_ZONE:
        steps += 1
        halt = shortened(path, 0.05 * steps)  # from the whole path, or the roundings would add up
    try:
        route.course.walk(halt)
    except Illegal:
        return None
    return halt if route.course.fits(halt[-1]) else None


def engage(battle: Battle, model: Model, links: Sequence[Engagement]) -> Steps[None]:
    targets = [battle[link.other(model.id)] for link in links]
    barrier = next((link.barrier for link in links if link.barrier), None)
    over = f" across {ground.name_of(model, barrier)}" if barrier else ""
    text = f"{model} charges {listed(targets)}{over}."
    for link, target in zip(links, targets, strict=True):
        battle.engage(link, text, topic="barrier" if barrier else "charge", by=model.id)
        battle.record(target, "disturbed")
        text = ""
    battle.record(model, "charged")
    for target in targets:
        yield from battle.trigger(Rule.after_charge, model, target)
        yield from battle.trigger(Rule.after_charge, target, model)
