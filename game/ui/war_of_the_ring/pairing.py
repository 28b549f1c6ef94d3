"""Choosing who faces whom in a round of a fight."""

from functools import partial
from typing import Any

from game.ui.battle.panels.prompt_bar import Button
from game.ui.war_of_the_ring.steps import Step
from game.war_of_the_ring.blows import Duels, Pairing

Post = tuple[str, int]
"""A foe, and 0 for its fighter or 1 for the assistant."""


class Matching(Step[Pairing]):
    lifted = ""

    def show(self, value: Any) -> None:
        self.posts = {(foe, n): who for foe, duel in value.items() for n, who in enumerate(duel)}

    @property
    def duels(self) -> Duels:
        """An assistant with no fighter steps up."""
        posts = self.posts
        manned = {f: [posts[f, n] for n in (0, 1) if (f, n) in posts] for f in self.offer.foes}
        return {foe: tuple(duel) for foe, duel in manned.items() if duel}

    @property
    def instruction(self) -> str:
        return "Click a character, and then a post." if not self.lifted else "Now click a post."

    def lift(self, who: str) -> None:
        self.lifted = "" if who == self.lifted else who

    def click_post(self, post: Post | None) -> None:
        """Whoever is lifted changes places with its holder. None is the rear."""
        holder = self.posts.get(post, "") if post else ""
        if not self.lifted or holder == self.lifted:
            self.lift(holder)
            return
        left = next((each for each, who in self.posts.items() if who == self.lifted), None)
        changed = self.posts | {at: who for at, who in ((left, holder), (post, self.lifted)) if at}
        self.posts, self.lifted = {at: who for at, who in changed.items() if who}, ""

    def buttons(self) -> list[Button]:
        return [Button(self.offer.label, partial(self.answer, self.duels), "gold", "Space")]
