"""Our own scenery, in the board file's hints: 0 to 100, with north at the top.

Each feature is listed under a place, and is left off a board that has no such place.
"""

# fmt: off
Line = list[tuple[float, float]]

SHORE: Line = [
    (-25, 12), (-6, 17), (0, 21), (3, 26), (-2, 29), (4, 35), (10, 41), (17, 45), (17, 53),
    (25, 58), (28, 65), (27, 72), (33, 74), (37, 78), (38, 85), (44, 87), (50, 85), (54, 87),
    (49, 90), (47, 95), (47, 102), (43, 125),
]
OPEN_SEA = (-25, 125)

RIVERS: dict[str, Line] = {
    "shire": [(22, 2), (19, 12), (21, 21), (16, 30), (10, 41)],
    "hollin": [(39, 6), (34, 15), (32, 26), (26, 34), (23, 42), (17, 47)],
    "rauros": [(53, 2), (54, 12), (55, 22), (58, 33), (60, 42), (60, 50), (60, 58), (63, 66),
               (62, 75), (57, 83), (53, 87)],
    "isengard": [(38, 48), (35, 53), (30, 53), (25, 58)],
    "fangorn": [(47, 45), (51, 52), (56, 55), (60, 56)],
    "esgaroth": [(76, 4), (77, 14), (82, 20), (90, 22), (97, 25)],
}

# Each range's line, the height of its peaks, and whether they are of ash.
RANGES: dict[str, tuple[Line, float, bool]] = {
    "redhorn": ([(43, 3), (47, 10), (45, 19), (44, 28), (42, 37), (39, 44)], 25, False),
    "carrock": ([(47, 4), (56, 3), (66, 3), (74, 3)], 17, False),
    "dunharrow": ([(31, 63), (38, 63), (44, 70), (50, 69), (56, 71)], 21, False),
    "morannon": ([(75, 57), (82, 51), (92, 51), (106, 53)], 21, True),
    "cirith-ungol": ([(74, 58), (74, 67), (73, 78), (78, 90), (90, 93), (106, 92)], 20, True),
    "grey-havens": ([(3, 2), (6, 8), (5, 13)], 16, False),
    "rhun": ([(86, 8), (94, 6), (100, 9)], 15, False),
}

# A line, and the units that each spreads from it.
WOODS: dict[str, tuple[Line, float]] = {
    "mirkwood": ([(66, 8), (69, 17), (66, 27)], 62),
    "lorien": ([(53, 34), (55, 37)], 46),
    "fangorn": ([(45, 41), (48, 45)], 46),
    "shire": ([(20, 25), (23, 26)], 22),
    "rivendell": ([(32, 10), (36, 11)], 24),
    "ithilien": ([(69, 61), (69, 67)], 30),
    "anorien": ([(54, 63), (56, 64)], 24),
}
DOWNS: dict[str, tuple[Line, float]] = {
    "bree": ([(12, 12), (27, 9)], 30),
    "dunland": ([(27, 33), (31, 47)], 40),
    "emyn-muil": ([(62, 46), (66, 48)], 44),
    "brown-lands": ([(70, 36), (84, 38), (96, 40)], 40),
    "far-harad": ([(60, 98), (90, 100)], 26),
}
MARSHES: dict[str, tuple[Line, float]] = {"dead-marshes": ([(67, 54), (71, 53)], 44)}
# fmt: on
