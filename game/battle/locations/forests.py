"""The forests of Middle-earth. A board has one kind, which it names or leaves to a die."""

from math import dist

import shapely

from game.battle import ground
from game.battle.acts import pick
from game.battle.battle import Battle
from game.battle.courage import courage_test
from game.battle.field import Field
from game.battle.locations.creatures import (
    MOST_AT_ONCE,
    creatures,
    let_loose,
    nearest_of,
    rouse,
)
from game.battle.locations.place import DEADLY, LocationRule, at_random, heart_of
from game.battle.loosing import part_hit, shoot
from game.battle.magic.powers import Transfixed
from game.battle.missiles import INTO_A_FIGHT, Hindrance
from game.battle.model import Model
from game.battle.ratings import Modifier, Stat
from game.battle.rule import Rule
from game.battle.scenario import Scenario
from game.battle.shooting import PAST_A_MODEL, shots_of
from game.battle.state import Phase, Until
from game.battle.wounds import Blow, land
from game.core.decisions import Steps
from game.core.dice import d3
from game.core.schema import Name
from game.table.terrain import Cover, Piece
from game.table.units import CONTACT, Inches, Point

KINDS = tuple(
    f"{kind}-forest" for kind in ("haunted", "spider-infested", "guarded", "wrathful", "haven")
)
SPIDER = "mirkwood-spider"
STRUCK_ON = 2  # or less
BOWSHOT: Inches = 3


class UnknownForest(LocationRule, name="unknown-forest", heading="Which forest?"):
    """Before anyone deploys, a die says which kind of forest this is. On a 1 it is a normal one."""

    family = "forest"
    implies = KINDS
    tag: Name = "wood"

    def status(self, field: Field) -> str:
        return self._verdict(field) if field.noted(self.name) else ""

    def before_deployment(self, battle: Battle) -> None:
        face = battle.d6(self.label, battle.order[0].id)
        battle.note(self.name, face)
        battle.tell(None, f"{self._verdict(battle)}.", [f"Rolled {face}"], self.name)

    def _verdict(self, field: Field) -> str:
        chosen = (each for each in _forests(field.scenario) if each.holds(field))
        return f"This is a {next((each.label for each in chosen), 'Normal Forest')}"


class Forest(LocationRule):
    family = "forest"
    tag: Name = "wood"

    @property
    def face(self) -> int:
        """What the die must show, if the kind of forest is rolled for."""
        return KINDS.index(self.name) + 2

    def explain(self, scenario: Scenario) -> str:
        is_rolled = _is_rolled_for(scenario) and self in scenario.rules
        return f"If the die shows {self.face}. " * is_rolled + super().explain(scenario)

    def holds(self, field: Field) -> bool:
        return field.noted(UnknownForest.name) == self.face or not _is_rolled_for(field.scenario)

    def _is_due(self, field: Field, phase: Phase) -> bool:
        return field.state.phase is phase and self.holds(field)

    def _is_struck(self, battle: Battle, model: Model, fate: str) -> bool:
        if not model.on_table or battle.any_rule(Rule.is_immune, model):
            return False
        if (face := battle.d6(self.label, model)) <= STRUCK_ON:
            details = [f"Rolled {face}; {STRUCK_ON + 1}+ is safe"]
            battle.tell(model, fate.format(model), details, self.name)
        return face <= STRUCK_ON


class HauntedForest(Forest, name="haunted-forest"):
    """As each Move phase opens, D3 woods are picked at random. The model nearest to each tests
    Courage, and is Transfixed for the turn if it fails."""

    def opening_phase(self, battle: Battle) -> Steps[None]:
        if not self._is_due(battle, Phase.MOVE):
            return
        woods, victims = list(self.pieces(battle)), []
        for _ in range(min(len(woods), d3(battle.d6(self.label, battle.order[0].id)))):
            woods.remove(wood := at_random(battle, woods, "Which wood"))
            victims += yield from _nearest_to(battle, wood)
        for model in dict.fromkeys(victims):
            if not (yield from courage_test(battle, model, self.label, worth=1, topic=self.name)):
                battle.tell(model, f"Voices in the trees Transfix {model}.", topic=self.name)
                battle.add_effect(Transfixed, model.driver or model, Until.TURN)


class SpiderForest(Forest, name="spider-infested-forest", heading="Spider-infested Forest"):
    """As each Move phase ends, a Mirkwood Spider comes out of a random wood. Every Spider then runs
    at the nearest model of either side, and one that is not fighting shoots its webs."""

    musters = ({"profile": SPIDER, "count": MOST_AT_ONCE},)

    def after_both_sides_move(self, battle: Battle) -> None:
        if self.holds(battle):
            wood = at_random(battle, self.pieces(battle), "Which wood")
            rouse(battle, SPIDER, heart_of(wood), "{} drops from the boughs!", self.name)
            let_loose(battle, creatures(battle, SPIDER))

    def opening_phase(self, battle: Battle) -> Steps[None]:
        for spider in creatures(battle, SPIDER) if self._is_due(battle, Phase.SHOOT) else ():
            shots = {s.target: s for s in shots_of(spider)} if spider.on_table else {}
            if target := (yield from nearest_of(spider, list(shots))):
                yield from shoot(battle, shots[target])


class GuardedForest(Forest, name="guarded-forest"):
    """As each Shoot phase opens, each model within 3" of a wood rolls a die. On a 1 or 2 an arrow
    comes from the nearest edge of the trees, for a Strength 2 hit if nothing is In The Way."""

    def hazard(self, model: Model, at: Point) -> Inches:
        return DEADLY / 4 if self.holds(model.field) and self.is_near(model, at, BOWSHOT) else 0.0

    def opening_phase(self, battle: Battle) -> Steps[None]:
        for model in battle.afoot if self._is_due(battle, Phase.SHOOT) else ():
            woods = self.pieces_near(model, BOWSHOT)
            is_shot_at = woods and self._is_struck(battle, model, _SHOT_AT)
            if is_shot_at and (victim := _flight(battle, woods[0], model)):
                arrow = Blow(2, what="The arrow", is_shot=True)
                yield from land(battle, arrow, part_hit(battle, model, victim))


class WrathfulForest(Forest, name="wrathful-forest"):
    """As each Move phase opens, each model that touches a wood rolls a die. On a 1 or 2 the trees
    deal it a Strength 6 hit, and its mount another."""

    def hazard(self, model: Model, at: Point) -> Inches:
        return DEADLY if self.holds(model.field) and self.is_near(model, at, CONTACT) else 0.0

    def opening_phase(self, battle: Battle) -> Steps[None]:
        for model in battle.afoot if self._is_due(battle, Phase.MOVE) else ():
            if self.pieces_near(model, CONTACT) and self._is_struck(battle, model, _LASHED):
                for part in filter(None, (model.mount, model)):
                    yield from land(battle, Blow(6, what="A great bough"), part)


class HavenForest(Forest, name="haven-forest"):
    """An Evil model has 1 less Courage while any of its base is inside a wood."""

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        is_at_risk = stat is Stat.COURAGE and model.profile.alignment == "evil"
        is_shaken = is_at_risk and self.holds(model.field) and self.is_inside(model)
        return Modifier(-1, self.label) if is_shaken else None


_LASHED, _SHOT_AT = "The trees lash out at {}.", "An arrow flies from the trees at {}."


def _is_rolled_for(scenario: Scenario) -> bool:
    return any(rule.name == UnknownForest.name for rule in scenario.rules)


def _forests(scenario: Scenario) -> list[Forest]:
    return [rule for rule in scenario.rules if isinstance(rule, Forest)]


def _nearest_to(battle: Battle, wood: Piece) -> Steps[list[Model]]:
    """One model, or nobody. Of several inside it, the nearest to its heart."""

    def far(model: Model) -> tuple[float, float]:
        gap = max(0.0, round(model.base.gap_to(wood.polygon), 2))
        return gap, 0.0 if gap else round(dist(model.at, heart_of(wood)), 2)

    least = min(map(far, battle.afoot), default=None)
    if not (tied := [model for model in battle.afoot if far(model) == least]):
        return []
    prompt, detail = "Whom do the voices call?", "They are equally near the wood."
    return [(yield from pick(battle.order[0].seat, "prey", prompt, tied, detail=detail))]


def _flight(battle: Battle, wood: Piece, target: Model) -> Model | None:
    """Whom an arrow from the edge of a wood ends up hitting."""
    start = ground.nearest_on(wood.polygon.boundary, target.at)
    line, fighting = shapely.LineString([start, target.at]), target.foes
    cover = (p for p in battle.terrain.pieces if p.cover is not Cover.NONE and p is not wood)
    between = [
        Hindrance(
            p.id, ground.name_of(target, p.id), p.in_the_way, ground.nearest_on(p.polygon, start)
        )
        for p in cover
        if p.polygon.intersects(line)
    ]
    others = (m for m in battle.afoot if m is not target and m not in fighting)
    between += [
        Hindrance(m.id, m.name, PAST_A_MODEL, m.at) for m in others if m.base.gap_to(line) < 0
    ]
    between.sort(key=lambda each: dist(start, each.at))
    between += [Hindrance(foe.id, foe.name, INTO_A_FIGHT, foe.at) for foe in fighting[:1]]
    for each in between:
        if (face := battle.d6("In The Way", target)) < each.needs:
            details = [f"Rolled {face}; needed {each.needs}+"]
            battle.tell(target, f"It strikes {each.name}.", details, "in-the-way")
            return battle[each.id] if each.id in battle.scenario.cast else None
    return target
