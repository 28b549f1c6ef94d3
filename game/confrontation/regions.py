"""The map: a four-by-four grid that stands on one corner, with the Shire at the bottom."""

from dataclasses import dataclass

GOOD, EVIL = SIDES = "good", "evil"
RIVAL = {GOOD: EVIL, EVIL: GOOD}
SIDE_NAMES = {GOOD: "the Fellowship", EVIL: "Sauron"}
MOUNTAINS = 3  # their row


@dataclass(frozen=True)
class Region:
    name: str  # as it stands in a sentence
    a: int
    b: int

    @property
    def row(self) -> int:
        """0 for the Shire, and 6 for Mordor."""
        return self.a + self.b

    @property
    def across(self) -> int:
        """From −3 on the Fellowship's left to 3 on its right."""
        return self.b - self.a

    @property
    def limit(self) -> int:
        """How many pieces of one side it holds."""
        return {0: 4, MOUNTAINS: 1, 6: 4}.get(self.row, 2)


SHIRE, EREGION, CARADHRAS = "shire", "eregion", "caradhras"
MIRKWOOD, FANGORN, ROHAN, GONDOR, MORDOR = "mirkwood", "fangorn", "rohan", "gondor", "mordor"
REGIONS = {
    SHIRE: Region("the Shire", 0, 0),
    "arthedain": Region("Arthedain", 1, 0),
    "cardolan": Region("Cardolan", 0, 1),
    "rhudaur": Region("Rhudaur", 2, 0),
    EREGION: Region("Eregion", 1, 1),
    "enedwaith": Region("Enedwaith", 0, 2),
    "high-pass": Region("the High Pass", 3, 0),
    "misty-mountains": Region("the Misty Mountains", 2, 1),
    CARADHRAS: Region("Caradhras", 1, 2),
    "gap-of-rohan": Region("the Gap of Rohan", 0, 3),
    MIRKWOOD: Region("Mirkwood", 3, 1),
    FANGORN: Region("Fangorn", 2, 2),
    ROHAN: Region("Rohan", 1, 3),
    "dagorlad": Region("Dagorlad", 3, 2),
    GONDOR: Region("Gondor", 2, 3),
    MORDOR: Region("Mordor", 3, 3),
}

Links = dict[str, tuple[str, ...]]


def _links(rows: int, across: int) -> Links:
    return {
        origin: tuple(
            other
            for other, there in REGIONS.items()
            if there.row - here.row == rows and abs(there.across - here.across) == across
        )
        for origin, here in REGIONS.items()
    }


FORWARD = {GOOD: _links(1, 1), EVIL: _links(-1, 1)}
BACKWARD = {GOOD: FORWARD[EVIL], EVIL: FORWARD[GOOD]}
_ABREAST = _links(0, 2)
SIDEWAYS = {r: () if REGIONS[r].row == MOUNTAINS else _ABREAST[r] for r in REGIONS}
NEIGHBOURS = {r: (*FORWARD[GOOD][r], *SIDEWAYS[r], *BACKWARD[GOOD][r]) for r in REGIONS}
BORDERS = {r: (*FORWARD[GOOD][r], *_ABREAST[r], *BACKWARD[GOOD][r]) for r in REGIONS}
"""As NEIGHBOURS, and also from one mountain to the next, which no step crosses."""

ANDUIN = {MIRKWOOD: FANGORN, FANGORN: ROHAN}
TUNNEL = {EREGION: FANGORN}

HOME = {GOOD: SHIRE, EVIL: MORDOR}
STARTING_PLACES = {
    side: (
        *[HOME[side]] * REGIONS[HOME[side]].limit,
        *(region for row in rows for region in REGIONS if REGIONS[region].row == row),
    )
    for side, rows in ((GOOD, (1, 2)), (EVIL, (5, 4)))
}
"""Nine for each side, from the rear to the front."""


def place_name(region: str) -> str:
    return REGIONS[region].name
