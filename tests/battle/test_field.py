"""What a field remembers from one event to the next is what a new one would work out."""

from game.battle.field import Field
from game.battle.state import Where
from tests.battle.test_views import moments

ORC, RANGER = "orc-warrior", "ranger-of-gondor"


def remembered(field):
    return {
        "forces": {force: list(field.ids_of(force)) for force in field.scenario.forces},
        "enemies": {force: list(field.ids_against(force)) for force in field.scenario.forces},
        "engagements": {model.id: model.engagements for model in field.models},
    }


def test_nothing_goes_stale_as_models_come_fight_and_fall():
    for game in moments(2, 200):
        afresh = remembered(Field(game.scenario, game.state.copy()))

        assert remembered(game.battle) == remembered(game.view()) == afresh
    assert {"placed", "engaged", "disengaged", "removed"} <= {each.kind for each in game.events}


def test_a_view_keeps_its_own_count_when_a_model_changes_sides_or_falls(table):
    ranger, orc = table.place(RANGER, (5, 5)), table.place(ORC, (9, 5))
    other = table.place(ORC, (15, 5))
    battle = table.battle
    before = battle.view()
    assert [model.id for model in battle.seated("evil", "evil")] == [orc.id, other.id]

    battle.change(battle[orc.id], force="good")
    assert list(battle.ids_of("good")) == [ranger.id, orc.id]
    assert battle.seats_in("good") == {ranger.id: "good", orc.id: "good"}
    battle.remove(battle[other.id], Where.CASUALTY, "slain")

    assert not battle[ranger.id].enemies
    assert list(before.ids_against("good")) == [orc.id, other.id]


def test_a_search_can_be_narrowed_to_some_models(table):
    ranger = table.place(RANGER, (5, 5))
    near, _, far = (table.place(ORC, at) for at in ((7, 5), (5, 7), (15, 5)))

    found = table.battle.near(ranger.base, 3, among={near.id, far.id})

    assert [model.id for model in found] == [near.id]
