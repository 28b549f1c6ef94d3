"""The moments at which a rule can act. It may roll dice, ask questions and end the game.

One that asks nothing can be a plain method. Where the first argument is a model, only the rules
that reach that model are run.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from game.core.decisions import Steps
from game.table.units import Inches, Point

if TYPE_CHECKING:
    from game.battle.acts import Act
    from game.battle.battle import Battle
    from game.battle.fights.fight import Outcome
    from game.battle.model import Model
    from game.battle.wounds import Blow

Trigger = Steps[None] | None


class Triggers:
    # Things that a player may choose to do

    def declarations(self, battle: Battle, force: str) -> Iterable[Act]:
        """As a phase opens."""
        return ()

    def move_actions(self, battle: Battle, model: Model) -> Iterable[Act]:
        """At any point of a model's own move."""
        return ()

    def side_actions(self, battle: Battle, force: str) -> Iterable[Act]:
        """Between two of a side's ordinary moves."""
        return ()

    def compulsions(self, battle: Battle, model: Model) -> Iterable[Act]:
        """What magic can make a model do."""
        return ()

    # Triggers, in the order of the turn

    def before_deployment(self, battle: Battle) -> Trigger:
        return None

    def before_priority(self, battle: Battle) -> Trigger:
        return None

    def after_priority(self, battle: Battle, tied: bool) -> Trigger:
        return None

    def opening_phase(self, battle: Battle) -> Trigger:
        """As the Move phase and the Shoot phase open, before anything is declared."""
        return None

    def after_declaring(self, battle: Battle, model: Model, action: str) -> Trigger:
        return None

    def before_heroic_moves(self, battle: Battle) -> Trigger:
        return None

    def before_side_moves(self, battle: Battle, force: str) -> Trigger:
        return None

    def before_move(self, battle: Battle, model: Model) -> Trigger:
        return None

    def setting_off(self, battle: Battle, model: Model) -> Trigger:
        """The roll that `roll_to_set_off` names."""
        return None

    def falters(
        self, battle: Battle, model: Model, distance: Inches
    ) -> Steps[Inches | None] | None:
        """As it is about to go this far of its own will. Returns how far it gets, if not all."""
        return None

    def on_the_way(self, battle: Battle, model: Model, path: Sequence[Point]) -> Trigger:
        """Just before it walks a leg of its move."""
        return None

    def after_failed_jump(self, battle: Battle, model: Model) -> Trigger:
        return None

    def before_swimming(self, battle: Battle, model: Model) -> Steps[Point | None] | None:
        """Returns the spot that the swimmer must make for, if it has no choice."""
        return None

    def after_donning_the_ring(self, battle: Battle, model: Model) -> Trigger:
        return None

    def after_moving(self, battle: Battle, model: Model, willingly: bool) -> Trigger:
        """After each leg of a move, and after any forced one."""
        return None

    def after_luring(self, battle: Battle, model: Model) -> Trigger:
        """When a Spectre has done moving it."""
        return None

    def after_charge(self, battle: Battle, model: Model, enemy: Model) -> Trigger:
        """For the one who Charged, and again for each whom it Charged."""
        return None

    def after_side_moves(self, battle: Battle, force: str) -> Trigger:
        return None

    def after_both_sides_move(self, battle: Battle) -> Trigger:
        return None

    def after_hit(self, battle: Battle, model: Model, shooter: Model) -> Trigger:
        return None

    def before_duel(self, battle: Battle, model: Model) -> Trigger:
        return None

    def after_duel(self, battle: Battle, outcome: Outcome) -> Trigger:
        return None

    def after_backing_away(self, battle: Battle, model: Model) -> Trigger:
        """For a loser who has done so, with the Strikes still to come."""
        return None

    def before_strikes(self, battle: Battle, model: Model, losers: Sequence[Model]) -> Trigger:
        return None

    def instead_of_strikes(
        self, battle: Battle, model: Model, losers: Sequence[Model]
    ) -> Steps[bool] | bool:
        """True if the winner has done something else."""
        return False

    def after_wounding(self, battle: Battle, model: Model, target: Model) -> Trigger:
        """After each of its Strikes that makes the roll To Wound, whatever Fate did about it."""
        return None

    def shrugs_off(self, battle: Battle, model: Model, blow: Blow) -> Steps[bool] | bool:
        """True if the rule has cancelled a Wound, before Fate is tried."""
        return False

    def instead_of_wound(
        self, battle: Battle, model: Model, by: Model | None
    ) -> Steps[bool] | bool:
        """True if the rule has dealt with a Wound that Fate did not stop."""
        return False

    def after_wound(self, battle: Battle, model: Model, by: Model | None) -> Trigger:
        """For each Wound that it has lost, and lived."""
        return None

    def instead_of_death(self, battle: Battle, model: Model, cause: str) -> Steps[bool] | bool:
        """True if the rule has dealt with the model, which is then no casualty."""
        return False

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> Trigger:
        return None

    def after_strikes(self, battle: Battle) -> Trigger:
        return None

    def after_fight(self, battle: Battle, outcome: Outcome) -> Trigger:
        return None

    def after_fights(self, battle: Battle) -> Trigger:
        return None

    def recover(self, battle: Battle) -> Trigger:
        """First in the End phase."""
        return None

    def recur(self, battle: Battle) -> Trigger:
        """Next: fire and other lasting harm."""
        return None

    def end_of_turn(self, battle: Battle) -> Trigger:
        return None

    def after_action(self, battle: Battle) -> Trigger:
        return None
