"""What one round base faces when it moves: the judge of its paths, and their planners."""

import random
from collections.abc import Sequence

from game.table import contact, forced, judge, planner
from game.table.base import Body
from game.table.ground import Mover
from game.table.judge import Blocked, Crossing, Leg
from game.table.surroundings import Surroundings
from game.table.terrain import Piece
from game.table.units import Inches, Path, Point

__all__ = ["Blocked", "Course", "Crossing", "Leg", "Mover"]


class Course(Surroundings):
    """The table from one starting spot. Making one costs nothing until it is asked something.

    `bodies` are the other models. They are solid, except that a jumpable one is crossed as an
    obstacle is. `zones` are bodies with a 1" band round them. A band that the mover starts in
    shrinks to the starting gap, so entering it means coming nearer.

    >>> from game.table.base import Base
    >>> from game.table.terrain import Terrain
    >>> friend = Body("sam", Base((4, 2), 0.5), height=0.9)
    >>> course = Course(Terrain(((0, 0, 12, 12),)), Mover(0.5, 0.9), (2, 2), [friend])
    >>> round(course.walk(course.plan((6, 2), limit=5)).total, 2)
    4.51
    """

    def walk(self, path: Sequence[Point]) -> Leg:
        """Judge a path from the start, and cut it at its first jump or entry into deep water.

        Raises Illegal if any of it cannot be walked: Blocked, if a body or a piece is the cause.
        Zones are reported and never refused.
        """
        return judge.walk(self, path)

    def plan(self, goal: Point, limit: Inches) -> Path | None:
        """The cheapest path that enters no zone. It jumps or swims only if nothing else will do."""
        return planner.plan(self, goal, limit)

    def plan_towards(self, goal: Point, limit: Inches) -> Path:
        """As `plan`, but a goal that is blocked or too far gives the path that ends nearest."""
        return planner.plan_towards(self, goal, limit)

    def plan_contact(
        self, target: Body, limit: Inches, near: Point | None = None, *, may_jump: bool = True
    ) -> Path | None:
        """A path into base contact that enters no other zone before the target's.

        It is the cheapest, or else the one that ends nearest to `near`.
        """
        return contact.plan_contact(self, target, limit, near, may_jump)

    def plan_across(
        self,
        target: Body,
        piece: Piece,
        limit: Inches,
        near: Point | None = None,
        span: Inches = 1.0,
    ) -> Path | None:
        """As `plan_contact`, but to the far face of a piece, within `span` of the target."""
        return contact.plan_across(self, target, piece, limit, near, span)

    def slide(self, heading: Point, distance: Inches, *, keep: Inches = 0.0) -> Point:
        """Where a straight forced move stops, `keep` short of any body that it has approached."""
        return forced.slide(self, heading, distance, keep)

    def clear_headings(
        self, distance: Inches, away_from: Sequence[Point], *, keep: Inches = 0.0
    ) -> list[Point]:
        """The ends of clear straight moves that finish further from every one of `away_from`.

        The most directly away comes first. If there are none, no such move exists.
        """
        return forced.clear_headings(self, distance, away_from, keep)

    def sample(self, rng: random.Random, limit: Inches) -> Path:
        """A random legal path that enters no zone."""
        return planner.sample(self, rng, limit)
