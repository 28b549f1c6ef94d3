"""The kinds of terrain that a board can name, and how a board asks to be painted."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from game.core.schema import XY, DieFace, Flag, Length, Name, Spec, Whole
from game.core.spelling import known
from game.table.shapes import Shape
from game.table.terrain import Cover, Edge, Going, Piece, Rect, Terrain

MOST_LAMPS = 40
POSTCARD_WIDTH = 36.0  # inches: any more, and the tokens would be too small to know
DARK = ("dusk", "night", "lamplit", "moonlit", "underground", "firelit", "murk", "torchlit")


class Kind(NamedTuple):
    name: str
    going: Going
    height: float = 0.0
    cover: Cover = Cover.NONE
    in_the_way: int = 4
    movable: bool = False


KINDS: dict[str, Kind] = {
    "road": Kind("Road", Going.OPEN),
    "street": Kind("Street", Going.OPEN),
    "field": Kind("Field", Going.OPEN),
    "crop": Kind("Vegetables", Going.OPEN),
    "ruin": Kind("Ruin", Going.OPEN),
    "jetty": Kind("Jetty", Going.OPEN),
    "wood": Kind("Wood", Going.DIFFICULT, 4.0, Cover.FOLIAGE, 3),
    "bush": Kind("Bushes", Going.DIFFICULT, 0.75, Cover.FOLIAGE, 3),
    "rubble": Kind("Rubble", Going.DIFFICULT),
    "hedge": Kind("Hedge", Going.OBSTACLE, 0.75, Cover.FOLIAGE, 3),
    "fence": Kind("Fence", Going.OBSTACLE, 0.75, Cover.FOLIAGE, 3),
    "wall": Kind("Low wall", Going.OBSTACLE, 0.75, Cover.SOLID),
    "tree": Kind("Tree trunk", Going.IMPASSABLE, 4.0, Cover.SOLID),
    "rock": Kind("Rock", Going.IMPASSABLE, 1.5, Cover.SOLID),
    "pillar": Kind("Pillar", Going.IMPASSABLE, 3.0, Cover.SOLID),
    "standing-stone": Kind("Standing stone", Going.IMPASSABLE, 2.5, Cover.SOLID),
    "barrow": Kind("Barrow", Going.IMPASSABLE, 2.0, Cover.SOLID),
    "house": Kind("House", Going.IMPASSABLE, 4.0, Cover.SOLID),
    "townhouse": Kind("House", Going.IMPASSABLE, 5.0, Cover.SOLID),
    "shed": Kind("Shed", Going.IMPASSABLE, 1.5, Cover.SOLID),
    "palisade": Kind("Palisade", Going.IMPASSABLE, 3.0, Cover.SOLID),
    "gate": Kind("Gate", Going.IMPASSABLE, 3.0, Cover.SOLID),
    "haystack": Kind("Haystack", Going.IMPASSABLE, 1.5, Cover.SOLID),
    "cart": Kind("Cart", Going.IMPASSABLE, 1.0, Cover.SOLID),
    "barrels": Kind("Barrels", Going.IMPASSABLE, 0.75, Cover.SOLID),
    "well": Kind("Well", Going.IMPASSABLE, 0.75, Cover.SOLID),
    "ford": Kind("Ford", Going.OPEN),
    "rapids": Kind("Rapids", Going.DIFFICULT),
    "torrent": Kind("Torrent", Going.IMPASSABLE),
    "shallow-water": Kind("Shallow water", Going.SHALLOW_WATER),
    "deep-water": Kind("Deep water", Going.DEEP_WATER),
    "raft": Kind("Raft", Going.SURFACE, movable=True),
    "ledge": Kind("Ledge", Going.SURFACE, 1.0, Cover.SOLID),
    "stairs": Kind("Stairs", Going.STAIRS, 0.5),
    "chasm": Kind("Chasm", Going.VOID),
    "chasm-marker": Kind("Gap", Going.GAP, in_the_way=1),
    "walkway": Kind("Walkway", Going.SURFACE),
    "bridge": Kind("Bridge", Going.SURFACE),
    "tomb": Kind("Tomb", Going.SURFACE, 1.0, Cover.SOLID),
    "seat": Kind("The Seeing Seat", Going.SURFACE, 2.0, Cover.SOLID),
    "trapdoor": Kind("Trapdoor", Going.OPEN),
    "doorway": Kind("Doorway", Going.OPEN),
    "steps-out": Kind("Stairs", Going.OPEN),
    "boat": Kind("Boat", Going.IMPASSABLE),
    "river": Kind("River", Going.IMPASSABLE),
    "cliff": Kind("Cliff", Going.IMPASSABLE, 8.0, Cover.SOLID),
    "column": Kind("Pillar", Going.IMPASSABLE, 8.0, Cover.SOLID),
    "statue": Kind("Fallen statue", Going.IMPASSABLE, 1.5, Cover.SOLID),
    "crag": Kind("Crag", Going.SURFACE, 2.0, Cover.SOLID),
    "marsh": Kind("Marsh", Going.DIFFICULT),
    "hall-floor": Kind("Ruined building", Going.OPEN),
    "ruined-wall": Kind("Ruined wall", Going.IMPASSABLE, 2.0, Cover.SOLID),
    "curtain-wall": Kind("Fortress wall", Going.IMPASSABLE, 5.0, Cover.SOLID, 5),
    "rampart": Kind("Rampart", Going.SURFACE, 3.0, Cover.SOLID),
    "parapet": Kind("Parapet", Going.IMPASSABLE, 3.0, Cover.NONE),
    "tower": Kind("Tower", Going.IMPASSABLE, 12.0, Cover.SOLID, 5),
    "tower-door": Kind("Door", Going.OPEN),
    "great-gate": Kind("Gate", Going.IMPASSABLE, 8.0, Cover.SOLID, 5),
    "scree": Kind("Steep slope", Going.DIFFICULT),
    "mountain-path": Kind("Path", Going.SURFACE),
    "lava": Kind("Lava", Going.IMPASSABLE),
    "precipice": Kind("Precipice", Going.OPEN),
    "courtyard": Kind("Courtyard", Going.OPEN),
    "lake": Kind("Lake", Going.VOID),
    "boardwalk": Kind("Boardwalk", Going.SURFACE),
    "stilt-house": Kind("House", Going.IMPASSABLE, 4.0, Cover.SOLID),
    "house-door": Kind("Door", Going.OPEN),
    "outhouse": Kind("Outhouse", Going.IMPASSABLE, 2.0, Cover.SOLID),
    "rowboat": Kind("Boat", Going.SURFACE, movable=True),
    "ice-floe": Kind("Ice floe", Going.SURFACE, movable=True),
    "fish-basket": Kind("Fish basket", Going.IMPASSABLE),
    "lantern-post": Kind("Lantern", Going.IMPASSABLE),
    "barrel": Kind("Barrel stand", Going.OPEN),
    "fender": Kind("Mooring", Going.OPEN),
    "rickety-walkway": Kind("Walkway", Going.SURFACE),
    "hovel": Kind("Hovel", Going.IMPASSABLE, 2.5, Cover.SOLID),
}


class PieceSpec(Shape):
    """One entry of a board's `terrain`. What it leaves out comes from its kind."""

    kind: Annotated[Name, AfterValidator(lambda kind: known(kind, KINDS, "kind of terrain"))]
    id: Name | None = None
    name: Name | None = None
    going: Going | None = None
    height: Length | None = None
    cover: Cover | None = None
    in_the_way: DieFace | None = None
    movable: Flag | None = None
    tags: tuple[Name, ...] = ()

    def piece(self, number: int) -> Piece:
        given = {key: value for key in Kind._fields if (value := getattr(self, key)) is not None}
        facts = KINDS[self.kind]._replace(**given)._asdict()
        piece_id = self.id or f"{self.kind}-{number}"
        return Piece(piece_id, self.kind, outline=self.outline(), tags=self.tags, **facts)


def lay_out(areas: Sequence[Rect], specs: Sequence[PieceSpec]) -> Terrain:
    return Terrain(tuple(areas), tuple(spec.piece(n) for n, spec in enumerate(specs, 1)))


class Lamp(Spec):
    kind: Literal[
        "campfire",
        "lantern",
        "street-lamp",
        "wisp",
        "torch",
        "elf-lamp",
        "daylight",
        "inferno",
        "conflagration",
        "cresset",
        "smoulder",
        "foxfire",
    ]
    at: XY


class Hill(Spec):
    """A gentle rise, which is open ground like any other."""

    at: XY
    radius: Annotated[Length, Field(ge=1)]


class Door(Spec):
    """The door of the building or barrow at this point, and perhaps an inn's sign beside it."""

    at: XY
    sign: Name | None = None  # the icon on it


class Patch(Spec):
    """Something that lies flat on open ground."""

    kind: Literal[
        "flowers",
        "leaves",
        "straw",
        "toadstools",
        "ferns",
        "roots",
        "puddles",
        "elanor",
        "stones",
        "bones",
        "dust",
        "fissures",
        "mosaic",
        "web",
        "tussocks",
        "blossom",
        "spiral",
        "cocoons",
        "swathes",
        "shingle",
        "roundel",
        "dry-grass",
        "meadow-grass",
        "grey-grass",
        "bracken",
        "heather",
        "bluebells",
        "daisies",
        "buttercups",
        "poppies",
    ]
    at: XY
    radius: Annotated[Length, Field(ge=0.5, le=6)] = 1.5


class Caption(Spec):
    text: Name
    at: XY
    note: Name | None = None


class Postcard(Spec):
    """The part of the board that the gallery shows."""

    at: XY
    width: Annotated[Length, Field(ge=12)] = POSTCARD_WIDTH


class Look(Spec):
    """What only the painter reads. Nothing here changes a rule."""

    ground: Literal[
        "meadow",
        "moor",
        "pasture",
        "woodland",
        "forest",
        "downs",
        "autumn",
        "heath",
        "scree",
        "hall",
        "golden-wood",
        "pinewood",
        "beechwood",
        "oakwood",
        "glade",
        "fen",
        "limestone",
        "basalt",
        "cavern",
        "ash",
        "slag",
        "city",
    ] = "meadow"
    light: Literal[
        "day",
        "dusk",
        "night",
        "morning",
        "noon",
        "afternoon",
        "overcast",
        "gloom",
        "lamplit",
        "moonlit",
        "underground",
        "firelit",
        "golden",
        "sunset",
        "pallid",
        "smoky",
        "murk",
        "torchlit",
        "volcanic",
    ] = "day"
    mist: Annotated[Length, Field(le=1)] = 0.0
    dapple: Annotated[Length, Field(le=1)] = 0.0
    sunbeams: Annotated[Length, Field(le=1)] = 0.0
    seed: Annotated[Whole, Field(ge=0, le=1_000_000)] = 1
    rock_faces: Annotated[tuple[Edge, ...], Field(max_length=4)] = ()  # just beyond these edges
    hills: Annotated[tuple[Hill, ...], Field(max_length=20)] = ()
    lamps: Annotated[tuple[Lamp, ...], Field(max_length=MOST_LAMPS)] = ()
    doors: Annotated[tuple[Door, ...], Field(max_length=40)] = ()
    patches: Annotated[tuple[Patch, ...], Field(max_length=60)] = ()
    captions: Annotated[tuple[Caption, ...], Field(max_length=40)] = ()
    postcard: Postcard | None = None

    @property
    def is_dark(self) -> bool:
        """Whether people would have lit their lamps."""
        return self.light in DARK


def lamps_of(terrain: Terrain, look: Look) -> tuple[Lamp, ...]:
    """The look's own, and after dark one on each lantern post."""
    posts = [piece for piece in terrain.pieces if piece.kind == "lantern-post" and look.is_dark]
    return (*look.lamps, *(Lamp(kind="street-lamp", at=post.centre) for post in posts[:MOST_LAMPS]))
