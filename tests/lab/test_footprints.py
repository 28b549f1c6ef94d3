import io

import pygame

from game import catalogue
from game.ai.footprints import Footprints
from game.core.events import Event
from game.table.scenery import Look
from game.table.terrain import Terrain
from game.ui.paint.heat import HeatMaps


def traced(*happenings):
    events = [Event(1, "move", kind, facts) for kind, facts in happenings]
    return Footprints.of(catalogue.scenario("weathertop"), events)


def placed(model, x, y):
    return "placed", {"model": model, "at": [x, y]}


def removed(model, where, host=None):
    return "removed", {"model": model, "where": where, "host": host}


def test_a_model_counts_once_in_each_square_that_it_trod():
    there_and_back = [[1.1, 1.1], [2.1, 1.1], [1.1, 1.1]]
    found = traced(
        placed("frodo", 1.1, 1.1),
        ("moved", {"model": "frodo", "path": there_and_back}),
        placed("sam", 2.2, 1.2),
    )
    assert found.visits("good") == {(1.25, 1.25): 1, (1.75, 1.25): 1, (2.25, 1.25): 2}
    assert found.visits("evil") == {}


def test_only_those_lost_on_the_table_fall_and_the_carried_fall_with_their_bearer():
    found = traced(
        *[placed("frodo", 1, 1), placed("sam", 5, 6), placed("merry", 9, 9)],
        removed("frodo", "carried", host="sam"),
        removed("frodo", "casualty"),
        removed("merry", "escaped"),
        removed("pippin", "casualty"),  # in reserve
    )
    assert found.falls("good") == {(5, 6): 1}


def test_heat_lies_where_it_happened_on_either_of_two_boards():
    painter = HeatMaps(Terrain(((0, 0, 6, 6), (8, 0, 12, 3)), ()), Look())
    cold, hot = (
        pygame.image.load(io.BytesIO(painter.of_visits(visits, "evil")))
        for visits in ({}, {(10, 1.5): 3})
    )
    width, height = hot.size
    south_east, north_west = (width * 13 // 16, height * 18 // 25), (width // 5, height // 4)
    assert hot.get_at(south_east).r > 200 > cold.get_at(south_east).r
    assert hot.get_at(north_west) == cold.get_at(north_west)
