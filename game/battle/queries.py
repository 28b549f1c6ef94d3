"""What a rule can be asked. Each query adjusts or forbids something, and changes nothing."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from shapely.geometry.base import BaseGeometry

from game.battle.ratings import Modifier, Stat, Store
from game.battle.verdicts import Bound, Deed, Dread, Duty, Errand, Marker, Roll, Urge
from game.table.units import Inches, Point

if TYPE_CHECKING:
    from game.battle.field import Field
    from game.battle.model import Model
    from game.battle.moving import Gait
    from game.battle.state import Task


class Queries:
    # Queries about one model

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        return None

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        return None

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        """The reason why the model may not, or nothing."""
        return ""

    def seat(self, model: Model) -> str | None:
        """Who answers for the model, if not its usual player."""
        return None

    def free_points(self, model: Model, store: Store) -> int:
        """Points to spend each turn before its own."""
        return 0

    def lender(self, model: Model, store: Store) -> Model | None:
        """Another model whose points it may spend."""
        return None

    def reserve(self, model: Model, store: Store) -> int:
        """Points that it may not cast with."""
        return 0

    def overlooks(self, model: Model, other: Model) -> bool:
        """Whether `other` is as good as not there, for this model."""
        return False

    def shoots_past(self, model: Model, other: Model) -> bool:
        """Whether `other` is never In The Way of this model's shots."""
        return False

    def shots_a_turn(self, model: Model) -> int:
        """How many shots it has with a bow, if more than one."""
        return 0

    def dazzles(self, model: Model) -> str:
        """The name of whatever lets only a 6 hit this model with a shot."""
        return ""

    def is_lit(self, model: Model) -> bool:
        """Whether no darkness hides it."""
        return False

    def has_lost_shield(self, model: Model) -> bool:
        return False

    def is_protected(self, model: Model) -> bool:
        """Whether no enemy may pick it as the target of a Magical Power or a special rule."""
        return False

    def is_under_rock(self, model: Model) -> bool:
        """Whether there is stone above it, whatever the terrain round about."""
        return False

    def will_wanted(self, model: Model) -> int:
        """Points of its own Will that a sensible player keeps back, for a use still to come."""
        return 0

    def hoards_might(self, model: Model) -> bool:
        """Whether a roll that settles the game lies ahead of it, for its Might to mend."""
        return False

    def chooses_arrival(self, model: Model) -> bool:
        """Whether a group that rolls together to arrive may pick the result, if it has this one."""
        return False

    def arrival_leeway(self, model: Model) -> int:
        """By how much, either way, a group that has this one may shift its roll to arrive."""
        return 0

    def fight_to_roll(self, model: Model) -> Sequence[int]:
        """The equally likely bonuses to Fight that it has yet to roll for, as its Duel begins."""
        return ()

    def dread(self, model: Model, target: Model) -> Dread | None:
        return None

    def owed_before_moving(self, model: Model) -> str:
        """The name of a roll or choice that must open its move, even a move to nowhere."""
        return ""

    def roll_to_set_off(self, model: Model) -> str:
        """The name of a roll that it must make before its first step, if it means to take one."""
        return ""

    def allowance(self, model: Model, inches: Inches) -> Inches:
        """How far it may go this turn, given how far it otherwise could."""
        return inches

    def terrain_rates(self, model: Model) -> Iterable[tuple[str, float]]:
        """Kinds of terrain, each with what an inch of it costs this model."""
        return ()

    def gait(self, model: Model) -> type[Gait] | None:
        """Its own way of moving, if it does not walk."""
        return None

    def scuttles(self, model: Model) -> bool:
        """Whether it goes over Obstacles, and up and down walls, with no test."""
        return False

    def flies(self, model: Model) -> bool:
        return False

    def berth(self, model: Model, other: Model) -> Inches | None:
        """If it can move through `other`, the gap that it must leave on stopping."""
        return None

    def has_no_zone(self, model: Model) -> bool:
        return False

    def may_touch(self, model: Model, enemy: Model) -> bool:
        """Whether ending in contact with this enemy is no Charge."""
        return False

    def keeps_off(self, model: Model, other: Model) -> bool:
        """Whether even a forced move stops an inch short of `other`."""
        return False

    def sight_limit(self, model: Model, target: Model | None) -> Inches | None:
        """How far it can see this target; with no target, how far it can see at all."""
        return None

    def hiding_place(self, model: Model) -> str:
        """What it is shut up in, neither seeing nor seen."""
        return ""

    def stalks_unseen(self, model: Model) -> bool:
        return False

    def sees_stalkers(self, model: Model) -> bool:
        return False

    def cannot_steel_itself(self, model: Model) -> bool:
        """Whether it may not spend Will on a Courage test."""
        return False

    def bars_the_ring(self, model: Model) -> bool:
        return False

    def ring_peril(self, model: Model) -> str:
        """The ruin that putting on the Ring would bring. Nothing can then force it on."""
        return ""

    def bolts(self, model: Model) -> bool:
        """Whether this mount leaves with its rider, whatever its Courage."""
        return False

    def is_fearless(self, model: Model) -> bool:
        return False

    def stands_firm(self, model: Model) -> bool:
        """Whether it is spared the test for being Broken."""
        return False

    def heeds(self, model: Model, hero: Model) -> bool:
        """Whether it can use this friend's Stand Fast!, although it is a Hero itself."""
        return False

    def inspires_nobody(self, model: Model) -> bool:
        """Whether this Hero has no Stand Fast!"""
        return False

    def is_immune(self, model: Model) -> bool:
        """Whether every Magical Power passes it by."""
        return False

    def fortifies(self, model: Model) -> bool:
        """Whether it is under Fortify Spirit, which counts once however it comes."""
        return False

    def bans(self, model: Model, action: str) -> bool:
        """Whether it may not call this Heroic Action."""
        return False

    def rerolls(self, model: Model, roll: Roll) -> bool:
        """Whether it may roll a test again; or in a Fight, one such die."""
        return False

    def rerolls_every(self, model: Model, roll: Roll) -> bool:
        """Whether it may roll each of its dice of this kind again, in a Fight."""
        return False

    def rerolls_against(self, model: Model, target: Model) -> bool:
        """Whether its Strikes at this target may roll each failed To Wound die again."""
        return False

    def wounds_on(self, model: Model, target: Model) -> int | None:
        """The most that its Strikes need To Wound this target. With 1, no die is rolled."""
        return None

    def has_banner(self, model: Model) -> bool:
        """Whether its side's one banner re-roll in a Duel may be of one of its dice."""
        return False

    def has_shield(self, model: Model) -> bool:
        return False

    def can_parry(self, model: Model) -> bool:
        """Whether it may be Shielding, even with no shield."""
        return False

    def strike_strength(self, model: Model) -> int:
        """Strength that counts for its Strikes and for nothing else."""
        return 0

    def chance_to_overawe(self, model: Model) -> Fraction:
        """Its chance of winning outright, by a test that is yet to be taken."""
        return Fraction(0)

    def wounds_for_instant_kill(self, model: Model) -> int:
        """What it suffers in place of being slain outright; 0 if it is slain like anyone else."""
        return 0

    def is_fireproof(self, model: Model) -> bool:
        return False

    def wins_outright(self, model: Model) -> bool:
        return False

    def is_cornered(self, model: Model) -> bool:
        """Whether it can never Back Away, and so is Trapped whenever it loses."""
        return False

    def is_timid(self, model: Model) -> bool:
        """Whether this mount adds nothing to a Charge."""
        return False

    def is_proof_against_brutality(self, model: Model) -> bool:
        """Whether no Brutal Power Attack can be aimed at it."""
        return False

    def defence_against_shots(self, model: Model) -> int | None:
        return None

    def knocks_down(self, model: Model, foe: Model) -> bool:
        """Whether winning the Duel would leave this foe Prone."""
        return False

    def strikes_against(self, model: Model) -> Stat | None:
        """What its Strikes are set against, if not Defence."""
        return None

    def warning(self, model: Model) -> str:
        """What its `before_swimming` would put the model through, to begin a sentence with."""
        return ""

    def errand(self, model: Model) -> Errand | None:
        return None

    def lies_low(self, model: Model) -> bool:
        """Whether any attack would give it away. Computer players then make none."""
        return False

    def pitfall(self, model: Model) -> BaseGeometry | None:
        """Ground on which its enemies would like to leave it. Computer players lure it there."""
        return None

    def hazard(self, model: Model, at: Point) -> Inches:
        """The inches of progress that computer players will give up, not to stop at a spot."""
        return 0.0

    def bound(self, model: Model) -> Bound | None:
        return None

    def duty(self, model: Model) -> Duty | None:
        return None

    def urge(self, model: Model) -> Urge | None:
        return None

    def resist_bonus(self, model: Model) -> int:
        """What it adds to its best die to resist a Magical Power."""
        return 0

    def free_resist_dice(self, model: Model) -> int:
        return 0

    def waives_might_for(self, model: Model, action: str) -> bool:
        return False

    def rerolls_in_the_way(self, model: Model) -> bool:
        return False

    def rerolls_ones_to_wound(self, model: Model) -> bool:
        return False

    def rerolls_ones_with_shots(self, model: Model) -> bool:
        """To Wound."""
        return False

    def ignores_wounds(self, model: Model) -> bool:
        return False

    def cannot_be_slain(self, model: Model) -> bool:
        """Whether Wounds only ever set it back. Computer players then spend little on them."""
        return False

    def wounded_only_by_sixes(self, model: Model) -> bool:
        return False

    def must_strike(self, model: Model) -> str | None:
        """The one enemy at whom all of its Strikes go."""
        return None

    def slays_outright(self, model: Model) -> bool:
        return False

    # Queries about the table

    def openings(self, field: Field) -> Iterable[Task]:
        """Actions that come between deployment and the first turn, the lowest `number` first."""
        return ()

    def first_priority(self, field: Field) -> str | None:
        """The force that has Priority on the first turn, if not Good."""
        return None

    def ahead(self, field: Field) -> str | None:
        """The force that leads, for a rule that `keeps_score`."""
        return None

    def status(self, field: Field) -> str:
        """A line for the objectives panel."""
        return ""

    def markers(self, field: Field) -> Iterable[Marker]:
        return ()
