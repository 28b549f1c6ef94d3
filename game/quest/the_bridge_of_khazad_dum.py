"""The Bridge of Khazad-dûm: breaking it, and what follows behind."""

from collections.abc import Iterable, Sequence
from math import isinf

import shapely

from game.battle import collapses
from game.battle.acts import Act, confirm
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.magic.casting import Power, casting_roll, will_to_cast
from game.battle.model import Model
from game.battle.references import ModelId, PieceId
from game.battle.rule import Deed, Errand, Marker, ScenarioRule
from game.battle.rules.waves import DrawingNearer, group_roll
from game.battle.scenario import Scenario
from game.battle.state import Phase, Where
from game.battle.victory import check_victory
from game.core.decisions import Option, Steps
from game.core.schema import Flag
from game.core.words import listed, sentence
from game.table.distances import DistanceField, distance_field
from game.table.ground import Mover

BLAST = "sorcerous-blast"
BREAKS_ON = 6


class CloseBehind(DrawingNearer, name="close-behind"):
    """Some models come on a roll no higher than the turn, and their player may take 1 from it."""

    def fault(self, scenario: Scenario) -> str:
        return "this rule takes no 'total'; remove it" if self.total else super().fault(scenario)

    def roll_for(self, battle: Battle, models: Sequence[Model]) -> Steps[None]:
        if not models or all(map(self.is_due, models)) or not self._may_roll(battle):
            return
        face, turn = (yield from group_roll(battle, models, self.label)), battle.state.turn
        prompt = f"The roll for {listed(models)} is {face}, and {turn} would do. Take 1 from it?"
        hastens = face == turn + 1 and (
            yield from confirm(models[0], "hasten", prompt, "Take 1 from it", "Leave it")
        )
        comes = hastens or face <= turn
        text = f"Here comes {listed(models)}!" if comes else f"No sign yet of {listed(models)}."
        rolled = f"Rolled {face}{', less 1' * hastens}; needed {turn} or less"
        battle.tell(models[0], text, [rolled], self.name)
        for model in models if comes else ():
            self.make_due(battle, model)

    def _luck(self) -> str:
        return f"{super()._luck()} (their player may take 1 from it)"


class BreakableBridge(ScenarioRule, name="breakable-bridge", heading="You shall not pass"):
    """While he stands on {piece}, {wizard} may cast Sorcerous Blast at it. If he succeeds, a D6
    says what comes of it: 1 nothing; 2 to 5 it cracks, adding 1 to later rolls; 6 it falls, and so
    does everyone on it."""

    single = True
    piece: PieceId
    wizard: ModelId
    reroll: Flag = False

    def explain(self, scenario: Scenario) -> str:
        again = " Each time, he may roll one of the casting dice again."
        return super().explain(scenario) + again * self.reroll

    def fault(self, scenario: Scenario) -> str:
        has_it = any(rule.name == BLAST for rule in scenario.cast[self.wizard].rules)
        return "" if has_it else f"'{self.wizard}' has no Sorcerous Blast; name one who has"

    def status(self, field: Field) -> str:
        name = field.scenario.terrain[self.piece].name
        if self.piece not in field.terrain:
            return f"{name} has fallen"
        return f"{name} stands; a blast breaks it on a {self._needs(field)}+"

    def markers(self, field: Field) -> Iterable[Marker]:
        if self.piece in field.terrain and (cracks := field.noted(self.name)):
            yield Marker(field.terrain[self.piece].polygon, f"Cracked: +{cracks}")

    def will_wanted(self, model: Model) -> int:
        return (
            model.profile.will // 2
            if model.id == self.wizard and self.piece in model.field.terrain
            else 0
        )

    def errand(self, model: Model) -> Errand | None:
        """To wait beside the far end, out of everyone's way; and when it is time, to step on."""
        field = model.field
        if model.id != self.wizard or self.piece not in field.terrain:
            return None
        deck, radius = field.terrain[self.piece].polygon, model.base.radius
        if self._is_time(field):
            return Errand(deck.buffer(-radius - 0.2) or deck.centroid, urgent=True)
        onward = self._ways_on(model)
        ring = shapely.segmentize(deck.buffer(3 * radius, quad_segs=2).exterior, radius)
        posts = [(x, y) for x, y in ring.coords if not isinf(onward.at((x, y)))]
        return Errand(shapely.Point(max(posts, key=onward.at)), urgent=True) if posts else None

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        if model.id != self.wizard or model.state.on != self.piece or model.did("cast"):
            return
        if (
            battle.state.phase is Phase.MOVE
            and will_to_cast(model)
            and not model.why_not(Deed.CAST)
        ):
            option = Option(
                id=f"{self.name}:{model.id}",
                label="Blast the bridge",
                hint=sentence(
                    f"{self.explain(battle.scenario)} On it now: {listed(self._on_it(battle))}."
                ),
                subject=model.id,
                advised=self._is_time(battle),
            )
            yield Act(option, lambda _: self._blast(battle, model))

    def _needs(self, field: Field) -> int:
        return max(1, BREAKS_ON - int(field.noted(self.name, 0)))

    def _on_it(self, field: Field) -> list[Model]:
        return [model for model in field.models if model.state.on == self.piece]

    def _ways_on(self, model: Model) -> DistanceField:
        """To the exits, as they would be with the bridge gone."""
        exits = shapely.union_all([m.shape for m in model.field.markers() if m.exit_for])
        broken = model.field.scenario.terrain.without(self.piece)
        return distance_field(broken, Mover(model.base.radius, model.height), exits)

    def _is_time(self, field: Field) -> bool:
        """Whether enough of those who must escape are safely over."""

        def is_over(model: Model) -> bool:
            if not model.on_table or model.id == self.wizard:
                return model.state.where is Where.ESCAPED
            return model.state.on != self.piece and not isinf(self._ways_on(model).at(model.at))

        return any(
            all(is_over(field[each]) for each in way.including)
            and sum(is_over(field[each]) for each in way.escaped)
            >= (way.at_least or len(way.escaped))
            for way in field.scenario.victory
            if way.and_destroyed == self.piece and way.escaped
        )

    def _blast(self, battle: Battle, model: Model) -> Steps[None]:
        power = next(each for each in model.all_of(Power) if each.name == BLAST)
        name = battle.scenario.word_for("piece", self.piece)
        if not (yield from casting_roll(battle, model, power, name, self.reroll)):
            return
        face, cracks = battle.d6(self.label, model), battle.noted(self.name, 0)
        score = min(BREAKS_ON, face + cracks)
        fate = {1: "does not stir", BREAKS_ON: "breaks, and falls into the abyss"}.get(
            score, "cracks"
        )
        details = [f"Rolled {face}" + f" + {cracks}" * bool(cracks) + f"; it breaks on {BREAKS_ON}"]
        battle.tell(model, f"{name} {fate}.", details, topic=self.name)
        if score == BREAKS_ON:
            yield from self._bring_down(battle)
        elif score > 1:
            battle.note(self.name, cracks + 1)

    def _bring_down(self, battle: Battle) -> Steps[None]:
        lost = collapses.bring_down(battle, self.piece)
        check_victory(battle)
        yield from collapses.aftermath(battle, lost)
