"""Great creatures, as they are drawn under their tokens."""

from game.ui.kit import figures


def test_a_spider_faces_her_nearest_foe_and_turns_the_way_she_walks(user, table, sit, monkeypatch):
    facings, draw = [], figures.spider
    monkeypatch.setattr(
        figures, "spider", lambda size, facing: facings.append(facing) or draw(size, facing)
    )
    table.open("shelobs-lair")
    table.priority = "evil"
    table.put("shelob", (24, 16))
    table.put("frodo", (24, 23))
    person = sit()
    person.click("shelob")
    assert facings[-1] == 90

    person.click((28, 16))
    user.wait(0.2)
    assert facings[-1] == 0

    person.wait()
    assert facings[-1] == 120
