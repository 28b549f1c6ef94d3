import pytest

from game import catalogue
from game.battle.story import DUELS, TESTS, TO_WOUND, Luck, tell
from game.core.events import Event


def story_of(*events):
    return tell(catalogue.scenario("weathertop"), events)


def event(kind, turn=1, text="", **facts):
    return Event(turn, "fight", kind, facts, text)


def test_it_tells_who_came_who_fell_and_to_whom():
    story = story_of(
        event("placed", 0, model="sam"),
        event("noted", 1, "The Nazgûl shriek!"),
        event("noted", 1),
        event("placed", 2, model="aragorn"),
        event("removed", 2, model="sam", cause="boarded", where="carried"),
        event("placed", 3, model="sam"),
        event("removed", 3, model="merry", cause="slain", where="casualty", by="witch-king"),
        event("removed", 4, "Sam drowns.", model="sam", cause="drowned", where="casualty", by=None),
        event("removed", 5, "Frodo escapes.", model="frodo", cause="escaped", where="escaped"),
    )
    assert [(moment.turn, moment.text, moment.fate) for moment in story.moments] == [
        (1, "The Nazgûl shriek!", ""),
        (2, "Aragorn joins the battle.", ""),
        (3, "The Witch-king slays Merry.", "slain"),
        (4, "Sam drowns.", "drowned"),
        (5, "Frodo escapes.", "escaped"),
    ]
    assert story.slain_by("witch-king") == ["merry"]


def test_wounds_are_credited_as_they_were_lost():
    story = story_of(
        event("wounded", model="frodo", left=1, by=None),
        event("wounded", model="frodo", left=0, by="ringwraith-1"),
        event("wounded", model="aragorn", left=0, by="witch-king"),
    )
    assert list(story.wounds_dealt.items()) == [("witch-king", 3), ("ringwraith-1", 1)]


def test_a_duel_won_by_might_was_the_losers_luck():
    luck = story_of(event("duel", winner="good", loser="evil", chance=0.25, lucky=False)).luck
    assert (luck["good"][DUELS].successes, luck["good"][DUELS].expected) == (0, 0.25)
    assert (luck["evil"][DUELS].successes, luck["evil"][DUELS].expected) == (1, 0.75)
    assert (luck["good"][DUELS].swayed, luck["evil"][DUELS].swayed) == (1, -1)


def test_rolls_are_counted_by_kind_and_certainties_are_left_out():
    story = story_of(
        event("strike", force="evil", chance=0.5, lucky=True),
        event("hit", force="evil", chance=0.25, lucky=False),
        event("strike", force="evil", chance=0, lucky=False),
        event("cast", force="evil", chance=0.75, lucky=True),
        event("test", force="good", chance=1, lucky=True),
    )
    assert story.luck["evil"][TO_WOUND] == Luck(2, 1, 0.75, 0.4375)
    assert story.luck["evil"][TESTS] == Luck(1, 1, 0.75, 0.1875)
    assert story.overall_luck("evil").expected == 1.5 and story.overall_luck("good") == Luck()


@pytest.mark.parametrize(
    ("heads", "tosses", "verdict"),
    [
        (62, 100, "Blessed"),
        (56, 100, "Luckier"),
        (48, 100, "fair"),
        (44, 100, "Unluckier"),
        (38, 100, "Cursed"),
        (4, 4, "Too few"),
    ],
)
def test_the_verdict_on_tossed_coins(heads, tosses, verdict):
    luck = sum((Luck.of(0.5, toss < heads) for toss in range(tosses)), Luck())
    assert verdict in luck.verdict


def test_a_verdict_never_belies_one_kind_of_roll():
    def strikes_and_tests(wounded, passed):
        strikes = [event("strike", force="evil", chance=0.5, lucky=n < wounded) for n in range(10)]
        tests = [event("test", force="evil", chance=0.5, lucky=n < passed) for n in range(10)]
        return story_of(*strikes, *tests).verdict("evil")

    assert strikes_and_tests(9, 1) == "Lucky in wounding, unlucky in tests"
    assert strikes_and_tests(3, 6) == "Unlucky in wounding"
    assert strikes_and_tests(8, 5) == "Luckier than the odds"
    assert strikes_and_tests(5, 5) == "The dice were fair"
