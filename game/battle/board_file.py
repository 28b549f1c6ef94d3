"""The format of a board file. docs/boards.md describes it for people who write one."""

from itertools import combinations
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from game.battle.profiles import Alignment, Emblem, Names, Points, RuleEntries
from game.battle.references import MOST_MODELS, MaybePieceId, Models
from game.core.schema import XY, Flag, Length, Name, Number, Size, Spec, Text, Whole
from game.table.shapes import Shape
from game.table.terrain import Edge, Rect

VERSION = 1
MOST_FORCES = 8
MOST_GOALS = 8
MOST_RULES = 50
MOST_OPTIONS = 12
MOST_ENDINGS = 20
MOST_PIECES = 400
LEAST_INCHES = 6
MOST_INCHES = 96
MOST_OVERHANG = 24  # inches by which a shape may reach past the edge of the board
NOBODY = "nobody"
COUNTED = ("slain", "escaped", "helpless", "captured", "cut_off", "scored")

Side = Annotated[Size, Field(ge=LEAST_INCHES, le=MOST_INCHES)]
Positive = Annotated[Whole, Field(ge=1, le=MOST_MODELS)]


def _exactly_one(spec: Spec, *keys: str) -> None:
    if sum(bool(getattr(spec, key)) for key in keys) != 1:
        raise ValueError(f"give exactly one of {', '.join(keys[:-1])} or {keys[-1]}")


def _is_roomy(area: Rect) -> Rect:
    west, south, east, north = area
    if not (0 <= west < east <= MOST_INCHES and 0 <= south < north <= MOST_INCHES):
        raise ValueError(f"write an area as [west, south, east, north], from 0 to {MOST_INCHES}")
    if min(east - west, north - south) < LEAST_INCHES:
        raise ValueError(f"this area is too small; make each side at least {LEAST_INCHES} inches")
    return area


def _lie_apart(areas: tuple[Rect, ...]) -> tuple[Rect, ...]:
    for a, b in combinations(areas, 2):
        if a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]:
            raise ValueError("two of these areas meet; leave a gap between them, or make them one")
    return areas


Area = Annotated[tuple[Number, Number, Number, Number], AfterValidator(_is_roomy)]


class SkirmishGround(Spec):
    """What a board must say for any two companies to skirmish on it."""

    prize: XY
    edges: tuple[Edge, Edge] = ("west", "east")  # the first force's own, and the second's


class Heading(Spec):
    """The keys at the top of a board that are not lists of other things."""

    format: Annotated[Whole, Field(ge=1)] = VERSION
    title: Name
    number: Annotated[Whole, Field(ge=1, le=28)] | None = None  # its place in the Quest
    minutes: Positive | None = None
    emblem: Emblem = "broadsword"
    story: Text = ""
    size: tuple[Side, Side]
    areas: Annotated[tuple[Area, ...], Field(max_length=4), AfterValidator(_lie_apart)] = ()
    skirmish: SkirmishGround | None = None
    plain: Name | None = None  # what the menu calls it beside its variants


class Stores(Spec):
    """So many points of each kind, where a model differs from its profile."""

    wounds: Annotated[Points, Field(ge=1)] | None = None
    might: Points | None = None
    will: Points | None = None
    fate: Points | None = None


class Recruit(Spec):
    """One model, or several alike, in a force."""

    profile: Name
    id: Name | None = None
    name: Name | None = None
    count: Positive = 1
    seat: Name | None = None
    wargear: RuleEntries = ()
    rules: RuleEntries = ()
    without: Names = ()  # wargear, rules or powers of its profile that it lacks here
    mount: Name | None = None
    passenger_of: Name | None = None
    howdah: Name | None = None  # the profile of the one that this War Beast bears
    aboard: Name | None = None  # the War Beast in whose howdah it rides
    extra: Stores | None = None  # added to its profile's
    start: Stores | None = None


class Goal(Spec):
    """What a force is after. The briefing, the panel and computer players all read it."""

    text: Name
    slay: Models = ()
    guard: Models = ()
    escape: Models = ()
    subdue: Models = ()  # make them helpless
    gather: Models = ()  # they are to bring objects home
    hold: Shape | None = None

    @model_validator(mode="after")
    def _has_one_aim(self) -> Self:
        _exactly_one(self, "slay", "guard", "escape", "subdue", "gather", "hold")
        return self


class ForceHeading(Spec):
    name: Name | None = None
    alignment: Alignment | None = None
    seat: Name | None = None


class Deployment(Spec):
    """One step of the set-up: some models, and where they may stand."""

    models: Models
    and_any: Positive | None = None  # so many more, whom their player picks
    among: Models = ()
    at: XY | None = None
    each_at: Annotated[tuple[XY, ...], Field(max_length=MOST_MODELS)] = ()
    zone: Shape | None = None
    touching: MaybePieceId = None
    one_of: Annotated[tuple[XY, ...], Field(max_length=8)] = ()  # its player picks the point
    edge: Edge | None = None  # touching it
    of: Models = ()
    within: Annotated[Length, Field(le=MOST_INCHES)] | None = None  # of any one of them
    beyond: Annotated[Length, Field(le=MOST_INCHES)] = 0  # and no nearer than this to any
    near: Annotated[tuple[XY, ...], Field(max_length=MOST_MODELS)] = ()  # for the suggested set-up
    apart: Annotated[Length, Field(le=MOST_INCHES)] = 0  # from friends who are already down
    by_turns: Flag = False  # the forces place one model each, and `apart` is from anybody
    clear_of: MaybePieceId = None
    by: Annotated[Length, Field(le=MOST_INCHES)] = 0

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        places = "at", "each_at", "one_of", "zone", "edge", "touching"
        _exactly_one(self, *places, *(() if self.zone else ("of",)))
        if bool(self.and_any) != bool(self.among):
            raise ValueError("'and_any' and 'among' go together, as in {and_any: 9, among: scout}")
        if bool(self.clear_of) != bool(self.by):
            raise ValueError("'clear_of' and 'by' go together, as in {clear_of: inn, by: 12}")
        is_only_beyond = self.zone and self.of and self.beyond and self.within is None
        if self.by_turns and (not self.zone or self.and_any):
            raise ValueError("'by_turns' takes a 'zone', and no 'and_any'")
        if is_only_beyond:
            return self
        if bool(self.of) != (self.within is not None):
            raise ValueError("'within' and 'of' go together, as in {within: 1, of: leader}")
        if self.beyond and self.within is None:
            raise ValueError("'beyond' is measured from some models; give 'of' and 'within' too")
        if self.beyond and self.beyond >= (self.within or 0):
            raise ValueError("'beyond' must be less than 'within'; lower it")
        return self


class Victory(Spec):
    """One way for the game to end."""

    winner: Name  # a force, one model's own seat, or "draw"
    reason: Name
    slain: Models = ()
    escaped: Models = ()
    helpless: Models = ()
    captured: Models = ()
    cut_off: Models = ()  # slain, or left with no way to an exit
    scored: Models = ()  # between them they have `at_least` so many objects safely home
    when: Name | None = None  # one of a rule's `outcomes`
    at_least: Positive | None = None  # how many of them; all, if it is left out
    including: Models = ()
    and_escaped: Models = ()
    and_slain: Models = ()
    and_ahead: Name | None = None  # a force, or "nobody"
    and_destroyed: MaybePieceId = None
    and_standing: MaybePieceId = None
    at_end_of_turn: Flag = False
    at_game_end: Flag = False  # when a rule calls time
    after_turn: Positive | None = None

    @property
    def models(self) -> tuple[str, ...]:
        return next(filter(None, (getattr(self, key) for key in COUNTED)), ())

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if self.models or self.when or not self.at_game_end:
            _exactly_one(self, *COUNTED, "when", "after_turn")
        if (self.at_least or self.including) and not self.models:
            raise ValueError("'at_least' and 'including' count models; remove them here")
        if self.scored and (self.including or not self.at_least):
            raise ValueError("'scored' takes 'at_least', the number of objects, and no 'including'")
        return self
