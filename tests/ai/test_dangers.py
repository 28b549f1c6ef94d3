"""What a veteran fears for a model, at a spot."""

from pytest import approx

from game.ai.veteran.dangers import MOST, SCREENED, dangers_to
from tests.ai.test_novice import HOBBIT, ORC, RANGER


def dangers_of(table, model):
    return dangers_to(table.game.view()[model.id])


def test_an_enemy_reaches_less_far_over_rough_ground(table):
    table.terrain("lava", rect=[7, 0, 8, 12])
    hobbit = table.place(HOBBIT, (12, 12))
    table.place(ORC, (5, 10))
    table.place(ORC, (12, 19))
    dangers = dangers_of(table, hobbit)

    assert dangers.at((9, 10)) > 0 and dangers.at((12, 13)) > 0
    assert dangers.at((11, 10)) == 0


def test_only_two_friends_in_between_count(table):
    hobbit = table.place(HOBBIT, (10, 12))
    table.place(ORC, (16.5, 12))
    for x in (11.5, 13, 14.5):
        table.place(RANGER, (x, 12))
    chance = dangers_of(table, hobbit).chance_to_be_caught
    bare = chance((16.5, 15))

    assert bare > 0
    assert [chance((x, 12)) / bare for x in (14, 12, 10)] == approx(
        [SCREENED, SCREENED**2, SCREENED**2]
    )


def test_an_enemy_who_could_find_no_room_adds_no_danger(table):
    ranger = table.place(RANGER, (12, 12))
    orcs = [table.place(ORC, (9 + 1.2 * n, 15)) for n in range(MOST + 1)]
    dangers = dangers_of(table, ranger)
    last = dangers.model.field[orcs[-1].id]

    assert dangers.where_it_stands > 0
    assert dangers.harm_from(last) == 0
