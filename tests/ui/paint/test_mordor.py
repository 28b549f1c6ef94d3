"""Bare rock, marshes, the broken city, the fortress and the mountain of fire."""

import pytest

from game.table.scenery import Lamp, Look
from game.ui.paint import painting
from game.ui.paint.kinds import ON_BARE_ROCK, TAGGED
from tests.ui.paint.test_painting import ELL, inches_outside, pixels

ASH = Look(ground="ash")
BASALT = Look(ground="basalt")
VARIANTS = [*({"kind": kind} for kind in ON_BARE_ROCK)]
VARIANTS += [{"kind": kind, "tags": [tag]} for kind, tag in TAGGED]
VARIANTS += [
    {"kind": "marsh", "tags": ["haunted"]},
    {"kind": "hall-floor", "tags": ["dome"]},
    {"kind": "cliff", "tags": ["webbed"]},
    {"kind": "rampart", "tags": ["sheer"]},
    {"kind": "bush", "tags": ["dead"]},
]


def roughness(picture):
    """The difference between neighbouring pixels, as a share of their brightness."""
    return abs(picture[1:] - picture[:-1]).mean() / picture.mean()


@pytest.mark.parametrize("piece", VARIANTS, ids=lambda p: "-".join([p["kind"], *p.get("tags", [])]))
def test_each_variant_can_be_painted_in_any_shape(piece):
    shapes = [
        {"polygon": ELL},
        {"polygon": [(1, 1), (6, 1.5), (6, 1.52)]},
        {"circle": {"at": (1, 8), "radius": 0.02}},
        {"rect": (8, 8, 12, 13)},
    ]
    change = abs(pixels(*(piece | shape for shape in shapes), look=ASH) - pixels(look=ASH))

    assert change[inches_outside(ELL) < 0].mean() > 5


def test_the_top_of_a_crag_is_paler_and_smoother_than_a_cliff():
    look = Look(ground="limestone")
    crag, cliff = (
        pixels({"kind": kind, "rect": (2, 2, 8, 8)}, look=look)[32:68, 32:68]
        for kind in ("crag", "cliff")
    )

    assert crag.mean() > cliff.mean() + 25
    assert crag.std() < cliff.std() / 2


def test_a_path_is_smoother_than_the_scree_that_it_crosses():
    scree = {"kind": "scree", "rect": (0, 0, 10, 10)}
    picture = pixels(scree, {"kind": "mountain-path", "rect": (0, 4, 10, 7)}, look=ASH, ppi=20)

    assert roughness(picture[:, 90:130]) * 2 < roughness(picture[:, :60])


def test_each_level_of_a_fortress_is_paler_than_the_one_below():
    picture = pixels(
        {"kind": "courtyard", "rect": (0, 0, 10, 10)},
        {"kind": "rampart", "rect": (3.5, 0, 10, 10)},
        {"kind": "rampart", "height": 6, "rect": (7, 0, 10, 10)},
        look=BASALT,
    )
    yard, wall, base = (picture[x : x + 12].mean() for x in (10, 45, 80))

    assert yard + 20 < wall < base - 20


def test_battlements_are_broken_where_stairs_arrive():
    wall, stairs = (
        {"kind": "rampart", "rect": (5, 0, 10, 10)},
        {"kind": "stairs", "rect": (2, 4, 5, 6)},
    )
    edge = pixels(wall, stairs, look=BASALT)[51:53]

    assert edge[:, 42:58].mean() > edge[:, 10:30].mean() + 25


def test_only_a_haunted_marsh_has_lights_in_it():
    marsh = {"kind": "marsh", "rect": (1, 1, 9, 9)}
    plain, haunted = (
        pixels(marsh | {"tags": tags}, look=Look(light="night"), ppi=20)[..., 1].max()
        for tags in ([], ["haunted"])
    )

    assert plain < 150 < 200 < haunted


def test_lava_shines_as_brightly_by_night_as_by_day():
    lava = {"kind": "lava", "rect": (0, 0, 10, 10)}
    day, night = (pixels(lava, look=Look(light=light))[..., 0].mean() for light in ("day", "night"))

    assert night > day * 0.85 > 85


def test_a_volcanic_light_is_reddest_in_the_north_east():
    picture = pixels(look=Look(ground="ash", light="volcanic"))
    redness = picture[..., 0] / picture[..., 2]

    assert redness[80:, 80:].mean() > redness[:20, :20].mean() * 1.5


def test_smoke_drifts_to_the_north_east_of_its_fire():
    fire = Look(ground="city", lamps=(Lamp(kind="smoulder", at=(4, 4)),))
    change = pixels(look=fire) - pixels(look=Look(ground="city"))

    assert change[60:75, 55:70].mean() < -15
    assert change[:20, :20].min() >= 0


def test_a_rock_face_stands_beyond_its_edge_and_leaves_the_board_clear():
    areas = [(0, 0, 4, 8), (9, 0, 13, 8)]
    bare = pixels(areas=areas, look=ASH)
    faced = pixels(areas=areas, look=Look(ground="ash", rock_faces=("east",)))

    assert abs(faced - bare)[41:46].mean() > 10
    assert abs(faced - bare)[:25].max() <= 1
    assert (faced[65] == bare[65]).all()


@pytest.mark.parametrize("ground", ["basalt", "slag"])
def test_bare_ground_and_what_stands_on_it_cross_tiles_without_a_seam(
    ground, tmp_path, monkeypatch
):
    pieces = (
        {"kind": "cliff", "tags": ["webbed"], "rect": (5.5, 7.5, 9, 9.5)},
        {"kind": "lava", "rect": (5, 4.5, 9, 6.5)},
        {"kind": "tower", "circle": {"at": (2, 3), "radius": 1.5}},
        {"kind": "marsh", "tags": ["haunted"], "rect": (5, 0.5, 9, 4)},
    )
    together = pixels(*pieces, look=Look(ground=ground), ppi=32)
    monkeypatch.setenv("RINGBEARER_HOME", str(tmp_path / "elsewhere"))
    monkeypatch.setattr(painting, "BATCH", 1)
    change = abs(pixels(*pieces, look=Look(ground=ground), ppi=32) - together)

    assert (change > 3).mean() < 0.001
