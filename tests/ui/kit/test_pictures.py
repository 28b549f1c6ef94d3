import pygame
import pytest

from game.ui.journey import STOPS, journey_map, to_window
from game.ui.kit import text
from game.ui.kit.cache import cached_picture
from game.ui.kit.canvas import Canvas
from game.ui.kit.credits import load_credits
from game.ui.kit.dice_tray import DURATION, DiceTray
from game.ui.kit.flame import flame
from game.ui.kit.icons import icon, icon_names
from game.ui.kit.theme import STYLES
from game.ui.kit.tokens import capsule, token


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def solid_part(picture):
    return picture.get_bounding_rect(min_alpha=235)


@pytest.fixture
def canvas():
    return Canvas(pygame.Surface((1280, 720), 0, 32))


@pytest.mark.parametrize(
    "words", ["", "\0", "\u200b", "a\ud800b", "Фродо 中 🧙", "4″ → 2″", "W" * 900, "a\n\n\tb"]
)
def test_any_string_can_be_set_within_a_width(canvas, words):
    for style in ("title", "body"):
        assert canvas.text(words, pygame.Rect(0, 0, 150, 40), style).width <= 150
        face = STYLES[style].face
        assert all(text.width_of(line, face, 20) <= 150 for line in text.wrap(words, face, 20, 150))


def test_wrapping_keeps_every_word_and_measures_what_it_draws(canvas):
    words = "Five shadows climb the hill, and Strider has not come back."
    lines = text.wrap(words, "body", 16, 120)
    assert len(lines) > 2 and " ".join(lines) == words
    drawn = canvas.paragraph(words, pygame.Rect(0, 0, 120, 0))
    assert drawn.height == canvas.paragraph_height(words, 120)


def test_a_cache_forgets_the_least_recently_used_picture():
    paint = cached_picture(megabytes=2.5)(lambda name: pygame.Surface((512, 512)))
    a, b = paint("a"), paint("b")
    paint("a")
    paint("c")
    assert paint("a") is a and paint("b") is not b


def test_every_icon_draws_and_is_credited():
    icons = next(section for section in load_credits() if section.title == "Icons")
    assert sorted(name for credit in icons.credits for name in credit.works) == sorted(icon_names())
    assert all(solid_part(icon(name, 48, "#ffffff")).width > 10 for name in icon_names())
    assert pixels(icon("no-such-icon", 24, "#ffffff")) == pixels(icon("help", 24, "#ffffff"))


@pytest.mark.parametrize("side", ["good", "evil", "neutral"])
@pytest.mark.parametrize("diameter", [31, 64])
def test_a_token_is_its_true_size_and_centred(side, diameter):
    picture = token("ring", side, diameter)
    base = solid_part(picture)
    assert base.size == pytest.approx((diameter, diameter), abs=2)
    assert base.center == pytest.approx(picture.get_rect().center, abs=1)


def test_every_state_of_a_token_looks_different():
    states = [{}, *({"wounds": w} for w in ((1, 2), (2, 2), (7, 9), (8, 9)))]
    states += [{name: True} for name in ("dim", "selected", "prone")]
    assert len({pixels(token("ring", "good", 48, **state)) for state in states}) == len(states)


def test_small_tokens_show_the_side_by_shape_and_no_emblem():
    assert pixels(token("ring", "good", 16)) == pixels(token("hood", "good", 16))
    good, evil = (pygame.mask.from_surface(token("ring", side, 16)) for side in ("good", "evil"))
    assert good.outline() != evil.outline()


def test_a_capsule_lies_along_its_facing():
    north = capsule("horse-head", "evil", 40, 100, 90)
    assert solid_part(north).size == pytest.approx((40, 100), abs=3)


def test_a_flame_depends_only_on_the_time():
    assert pixels(flame(10, 0.25)) == pixels(flame(10, 5.25)) != pixels(flame(10, 0.5))


@pytest.mark.parametrize("count", [1, 3, 14])
def test_dice_tumble_in_the_tray_and_rest_apart_on_their_values(canvas, count):
    rect, faces = pygame.Rect(100, 100, 300, 90), tuple(i % 6 + 1 for i in range(count))

    def film(seed):
        tray, frames = DiceTray(), []
        tray.throw(faces, "evil", seed)
        while not tray.settled:
            tray.update(DURATION / 6)
            frames.append((tray.showing, tray.draw(canvas, rect)))
        return frames

    frames = film(1)
    assert frames == film(1) != film(2)
    assert all(rect.collidepoint(die.center) for _, dice in frames for die in dice)
    showing, dice = frames[-1]
    assert showing == faces and all(len(die.collidelistall(dice)) == 1 for die in dice)


def test_the_map_is_the_same_cold_warm_or_with_a_damaged_cache(home):
    def picture():
        journey_map.cache_clear()
        return pixels(journey_map((480, 300)))

    cold = picture()
    assert picture() == cold
    (stored,) = (home / "cache").iterdir()
    stored.write_bytes(stored.read_bytes()[::-1])
    assert picture() == cold


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (5120, 1440)])
def test_all_28_stops_are_in_the_window(size):
    assert [stop.number for stop in STOPS] == list(range(1, 29))
    assert all(pygame.Rect((0, 0), size).collidepoint(to_window(stop.at, size)) for stop in STOPS)
