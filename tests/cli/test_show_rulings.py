def test_a_briefing_names_the_edition_and_gives_the_scenarios_rulings(run):
    plain, full = run("show", "weathertop").out, run("show", "weathertop", "--rulings").out
    assert "These are the 2018 rules" in plain
    assert "Holding a brand: It takes no hand" in plain
    assert ("Base contact:" in plain, "Base contact:" in full) == (False, True)


def test_the_json_has_them_too(run):
    record = run("show", "weathertop", "--rulings", "--json").json
    assert record["edition"] == 2018
    assert "Holding a brand" in [ruling["title"] for ruling in record["rulings"]]
    assert record["general_rulings"]["Measuring"][0]["title"] == "Base contact"


def test_the_card_game_has_only_its_own(run):
    out = run("show", "the-pass-of-caradhras", "--rulings").out
    assert "An empty hand:" in out
    assert "Base contact" not in out


def test_a_players_own_board_says_that_it_has_none(run, brawl):
    assert "no rulings of its own" in run("show", brawl).out
    assert run("show", brawl, "--json").json["rulings"] == []
