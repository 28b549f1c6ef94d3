"""The special rules of those who lead a hunt."""

from game.battle.model import Model
from game.battle.rule import Rule


class FindTheHalflings(Rule, name="find-the-halflings", heading="Find the Halflings"):
    """When his warband makes one roll for when or where it arrives, he picks the result. It does
    nothing for models that roll one by one."""

    def chooses_arrival(self, model: Model) -> bool:
        return True
