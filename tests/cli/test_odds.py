"""The expected figures are counted by hand from the 36 or 216 ways that the dice can fall."""

import pytest

F4, F3 = "F4,S3,D5,A1,W1", "F3,S3,D5,A1,W1"


@pytest.mark.parametrize(
    ("good", "evil", "wins", "to_wound"),
    [
        (F4, F3, 21 / 36, 1 / 3),
        (F4, F4, 1 / 2, 1 / 3),
        (f"{F4}+elven", F4, 19 / 36, 1 / 3),
        (f"{F4}+banner", F3, 161 / 216, 1 / 3),
        (f"{F4}+two-handed", F3, 16 / 36, 1 / 2),
        (F4, f"{F3}+trapped", 21 / 36, 5 / 9),
        (f"{F3} {F3}+support", F4, 125 / 216, 5 / 9),
        (f"{F4.lower()}+ELVEN+Two-Handed", F3, 16 / 36, 1 / 2),
        ("Ringwraith", "frodo-baggins", 21 / 36, 1 / 2),
    ],
)
def test_the_odds_of_one_fight(run, good, evil, wins, to_wound):
    odds = run("odds", "--good", *good.split(), "--evil", evil, "--json").json
    assert odds["good"] == pytest.approx({"wins": wins, "wounds": wins * to_wound})
    assert odds["evil"]["wins"] == pytest.approx(1 - wins)


def test_the_text_is_a_table_of_percentages(run):
    _, good, evil = run("odds", "--good", F4, "--evil", F3).out.splitlines()
    assert (good.split(), evil.split()) == (["Good", "58.3%", "19.4%"], ["Evil", "41.7%", "13.9%"])


@pytest.mark.parametrize(
    ("good", "cause"),
    [
        ("ringwrath", "did you mean 'ringwraith'?"),
        (f"{F4}+baner", "did you mean 'banner'?"),
        (f"{F4} +banner", "no space"),
        (f"{F4}+support", "only +support"),
        ("F4,S3", "missing D"),
        ("F4,F5,S3,D3", "F is given twice"),
        ("F0,S3,D3", "from 1 to 10"),
        ("F4,S3,D3,X1", "cannot read 'X1'"),
        (" ".join([F4] * 13), "the limit is 12"),
    ],
)
def test_a_bad_fighter_is_refused(run, good, cause):
    assert cause in run("odds", "--good", *good.split(), "--evil", F3).refusal
