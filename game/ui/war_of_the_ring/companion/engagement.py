"""A battle at the table, as far as it has been entered, and what follows from it."""

from dataclasses import dataclass

from game.core.words import signed
from game.ui.war_of_the_ring.companion import wording
from game.war_of_the_ring import procedures, resolver
from game.war_of_the_ring.board import Battle, Board
from game.war_of_the_ring.odds import in_words
from game.war_of_the_ring.table import Table


@dataclass(frozen=True)
class Engagement:
    """A die is 0 until it has been rolled."""

    board: Board
    is_dark_attacking: bool = True
    attack: int = 10
    defence: int = 10

    uses_our_modifiers: bool = True
    is_fortified: bool = False
    is_rough: bool = False
    attackers_morale: int = 0
    defenders_morale: int = 0
    multiplier: int = 1  # of the defence, in place of the four above
    modifier: int = 0

    nazgul: int = 0
    is_fearless: bool = False
    has_mumakil: bool = False
    mumakil_die: int = 0
    rampage_die: int = 0
    charge: int | None = None  # the Dark player's shift, if he has not left it in his favour
    die: int = 0

    @property
    def fear(self) -> int:
        rules = self.board.sariego
        opponents = rules.fear.fearless if self.is_fearless else ()
        shift = rules.fear.shift * procedures.can_terrify(rules, self.nazgul, opponents)
        return procedures.favour_the_dark(shift, self.is_dark_attacking)

    @property
    def mood(self) -> str:
        is_known = self.has_mumakil and self.mumakil_die
        return procedures.mumakil_mood(self.board.sariego, self.mumakil_die) if is_known else ""

    @property
    def mumakil_shift(self) -> int:
        usual = procedures.favour_the_dark(self.board.sariego.mumakil.shift, self.is_dark_attacking)
        return (usual if self.charge is None else self.charge) * (self.mood == "charge")

    @property
    def trampled(self) -> int:
        dark = self.attack if self.is_dark_attacking else self.defence
        return min(self.rampage_die, dark) * (self.mood == "rampage")

    def rules(self, table: Table) -> Battle:
        own = {} if self.uses_our_modifiers else {"fortress": self.multiplier}
        return self.board.ours.battle.model_copy(update={"table": table, **own})

    @property
    def clash(self) -> resolver.Clash:
        attack = self.attack - self.trampled * self.is_dark_attacking
        defence = self.defence - self.trampled * (not self.is_dark_attacking)
        fear = "fear (our reading, when the Dark attacks)" if self.is_dark_attacking else "fear"
        shifts = (
            (self.fear, fear),
            (self.mumakil_shift, "the Mûmakil"),
            (self.modifier, "other causes"),
        )
        if not self.uses_our_modifiers:
            return resolver.Clash(attack, defence, self.multiplier > 1, shifts=shifts)
        morales = self.attackers_morale, self.defenders_morale
        cover = self.board.ours.battle.rough_cover * self.is_rough
        return resolver.Clash(attack, defence, self.is_fortified, *morales, cover, shifts)

    def hindrance(self, table: Table) -> str:
        """Why the battle's die cannot be rolled yet, if it cannot."""
        if self.has_mumakil and not self.mood:
            return "Roll for the Mûmakil first."
        if self.mood == "rampage" and not self.rampage_die:
            return "The Mûmakil rampage. Roll for the strength that they trample."
        if not (self.clash.attack and self.clash.defence):
            return "The rampage leaves the Dark Power nobody to fight with."
        if resolver.column(self.rules(table), self.clash) is None:
            return f"The odds are below {table.odds[0]}, so this table allows no attack."
        return ""

    def odds_in_words(self, table: Table) -> str:
        rules, clash = self.rules(table), self.clash
        column = resolver.column(rules, clash)
        counted = f", counted as {resolver.effective_defence(rules, clash)}" * clash.is_fortified
        odds = "too poor" if column is None else table.odds[column]
        return f"{clash.attack} against {clash.defence}{counted}: {odds}"

    def terms_in_words(self, table: Table) -> str:
        return ", ".join(in_words(resolver.terms(self.rules(table), self.clash))) or "No modifiers"

    def result_in_words(self, outcome: resolver.Outcome) -> str:
        (lost, slain), (own, other) = outcome.losses, outcome.percents
        words = (
            f"Total {outcome.total}. The attacker loses {lost:d} ({own}%), and the defender "
            f"{slain:d} ({other}%)."
        )
        fate = self.defenders_fate(outcome)
        return f"{words} The defender {fate}." if fate else words

    def defenders_fate(self, outcome: resolver.Outcome) -> str:
        """Retreat is a rule of ours, and goes with our modifiers."""
        if outcome.losses[1] == self.clash.defence:
            return "is destroyed"
        return "retreats" * (outcome.retreats and self.uses_our_modifiers)


def rampage_in_words(lost: int) -> str:
    return (
        f"The rampage costs the Dark Power {lost} strength of its own choice, at least 1 of it "
        "Mûmakil."
    )


def fear_in_words(board: Board, nazgul: int, is_fearless: bool) -> str:
    fear = board.sariego.fear
    if procedures.can_terrify(board.sariego, nazgul, fear.fearless if is_fearless else ()):
        return (
            f"The Fellowship has {signed(-fear.shift)} on the battle’s die, on top of leadership. "
            "If the Dark Power uses this, those Nazgûl cannot search next turn."
        )
    if is_fearless:
        return f"No fear: a force with {wording.fearless(board)} stands firm."
    return f"No fear: it takes at least {fear.nazgul} Nazgûl."
