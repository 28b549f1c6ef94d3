"""The camp after a battle: injuries, the bravest and the worst, recovery and rest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.campaign.plan import EVIL, GOOD
from game.campaign.state import CampaignState, Chapter, Hero, Lot, Task
from game.core.decisions import Decision, Option, Pick, Steps
from game.core.dice import d3
from game.core.events import Event
from game.core.words import counted, listed

LIVES, MENDS = 2, 4  # what an injury roll needs
INJURIES = (
    "On a 1 he dies. On a 2 or 3 he lives, but is too badly hurt to recover. On a 4 or more he is "
    "on the mend."
)
BY_WORTH = ("wounds", "might", "fate", "will")  # the order in which recovery is suggested
POINTS = {"wounds": "Wound", "might": "Might", "will": "Will", "fate": "Fate"}


class Camp:
    """A campaign's state and its log, with the few ways in which its rules change them."""

    def __init__(self, state: CampaignState, events: list[Event]) -> None:
        self.state, self.events = state, events

    @property
    def chapter(self) -> Chapter:
        return self.state.chapters[-1]

    @property
    def company(self) -> list[Hero]:
        """Those who were in the last battle, and go on from it."""
        heroes = (self.state.heroes[each] for each in self.chapter.dealt)
        return [hero for hero in heroes if hero.goes_on]

    def amend(self, **changes: Any) -> None:
        self.state.chapters = (*self.state.chapters[:-1], replace(self.chapter, **changes))

    def put(self, hero: Hero) -> None:
        self.state.heroes[hero.id] = hero

    def schedule(self, *tasks: Task) -> None:
        self.state.agenda = (*tasks, *self.state.agenda)

    def tell(self, kind: str, text: str, hero: Hero | None = None, **facts: Any) -> None:
        facts["hero"] = hero and hero.id
        self.events.append(Event(self.state.turn, "camp", kind, facts, text))

    def d6(self) -> int:
        (face,), self.state.dice = self.state.dice.roll(1)
        return face


def choose(
    seat: str,
    kind: str,
    prompt: str,
    detail: str,
    options: dict[str, str],
    advised: str = "",
    hero: Hero | None = None,
) -> Steps[str]:
    """Ask for one of some labels, by its id. The first is suggested unless another is `advised`."""
    offers = tuple(Option(id=key, label=label) for key, label in options.items())
    answer = yield Decision(
        seat=seat,
        kind=kind,
        prompt=prompt,
        detail=detail,
        subject=hero.id if hero else None,
        offers=offers,
        suggestion=next(each for each in offers if advised in ("", each.id)).answer(),
        awaited=kind == "injury",
    )
    return answer.offer


def injury(camp: Camp, hero: Hero) -> Steps[None]:
    bonus = int(camp.chapter.winner == GOOD)
    detail = INJURIES + " Good won, which adds 1." * bonus
    prompt = f"{hero} has fallen"
    yield from choose(GOOD, "injury", prompt, detail, {"roll": "Roll the die"}, hero=hero)
    face = camp.d6()
    score = face + bonus
    text = f"{hero} rolls {face} for injury{', and adds 1 for the victory' * bonus}."
    camp.tell("roll", text, hero, face=face)
    might = yield from _offer_might(hero, score)
    hero, score = hero.plus("might", -might), score + might
    spends = f"spends {might} Might and " * bool(might)
    if score < LIVES:
        camp.put(replace(hero, lot=Lot.DEAD))
        camp.tell("death", f"{hero} falls, and does not rise again.", hero)
    elif score < MENDS:
        camp.put(replace(hero, wounds=1, lot=Lot.HURT))
        camp.tell("injury", f"{hero} falls, but {spends}lives, though badly hurt.", hero)
    else:
        camp.put(replace(hero, wounds=1, lot=Lot.MENDING))
        camp.tell("injury", f"{hero} falls, but {spends}is soon on his feet again.", hero)


def _offer_might(hero: Hero, score: int) -> Steps[int]:
    gains = {LIVES - score: "live", MENDS - score: "be on the mend"}
    spends = {str(n): f"Spend {n} Might: {gains[n]}" for n in gains if 0 < n <= hero.might}
    if not spends:
        return 0
    prompt, advised = f"{hero} scores {score}. Spend Might?", str(max(0, LIVES - score))
    detail = "As it stands, he dies." if score < LIVES else "As it stands, he is badly hurt."
    options = spends | {"0": "Keep the Might"}
    return int((yield from choose(GOOD, "might", prompt, detail, options, advised, hero)))


def honours(camp: Camp) -> Steps[None]:
    """One player names and the other agrees. If not, deeds decide, and nobody is the worst."""
    company, dealt = camp.company, camp.chapter.dealt
    if not any(hero.lacks for hero in company):
        return
    deadliest = max(company, key=lambda hero: (dealt[hero.id], sum(hero.lacks.values())))
    bravest = yield from _name_the_bravest(company, deadliest)
    otherwise = f"If not, it is {deadliest}, who caused the most Wounds, and nobody is the worst."
    agreed = bravest is deadliest or (
        yield from _agrees(EVIL, f"Was {bravest} the bravest?", otherwise, bravest, advised=True)
    )
    bravest = bravest if agreed else deadliest
    camp.amend(bravest=bravest.id)
    camp.tell("bravest", f"{bravest} is named the bravest.", bravest)
    others = [hero for hero in company if hero is not bravest]
    if agreed and others and (worst := (yield from _name_the_worst(others))):
        is_fair = not dealt[worst.id]
        prompt, detail = f"Did {worst} do worst?", "If you agree, he recovers nothing."
        if (yield from _agrees(GOOD, prompt, detail, worst, advised=is_fair)):
            camp.amend(worst=worst.id)
            camp.tell("worst", f"{worst} is judged to have done worst.", worst)
    camp.schedule(*(Task("recovery", hero.id) for hero in company if hero.lacks))


def _name_the_bravest(company: Sequence[Hero], likeliest: Hero) -> Steps[Hero]:
    heroes = {hero.id: hero for hero in company}
    pick = Pick(id="pick", label="Name", candidates=tuple(heroes))
    answer = yield Decision(
        seat=GOOD,
        kind="bravest",
        prompt="Who was the bravest?",
        detail="He recovers D6 points, however badly hurt. The others recover D3.",
        offers=(pick,),
        suggestion=pick.answer(likeliest.id),
    )
    return heroes[answer.value]


def _name_the_worst(others: Sequence[Hero]) -> Steps[Hero | None]:
    heroes = {hero.id: hero for hero in others}
    pick, nobody = (
        Pick(id="pick", label="Name", candidates=tuple(heroes)),
        Option(id="nobody", label="Nobody"),
    )
    answer = yield Decision(
        seat=EVIL,
        kind="worst",
        prompt="Did anybody disgrace himself?",
        detail="If both players agree on one, he recovers nothing.",
        offers=(pick, nobody),
        suggestion=nobody.answer(),
    )
    return heroes.get(answer.value)


def _agrees(seat: str, prompt: str, detail: str, hero: Hero, advised: bool) -> Steps[bool]:
    options, likely = {"yes": "Agree", "no": "Disagree"}, "yes" if advised else "no"
    return (yield from choose(seat, "agree", prompt, detail, options, likely, hero)) == "yes"


def recovery(camp: Camp, hero: Hero) -> Steps[None]:
    is_bravest, lacking = hero.id == camp.chapter.bravest, sum(hero.lacks.values())
    if hero.id == camp.chapter.worst or (hero.lot is Lot.HURT and not is_bravest):
        camp.tell("recovery", f"{hero} recovers nothing.", hero)
        return
    best, points = 6 if is_bravest else 3, _roll_to_recover(camp, hero, is_bravest)
    if hero.lot is Lot.WELL and points < min(best, lacking):
        prompt = f"{hero} would recover {counted(points, 'point')}. Roll again?"
        detail = f"He came through alive, so he may roll the D{best} again. The second roll stands."
        options = {"yes": "Roll again", "no": "Keep it"}
        advised = "yes" if points <= min(best // 2, lacking // 2) else "no"
        if (yield from choose(GOOD, "reroll", prompt, detail, options, advised, hero)) == "yes":
            points = _roll_to_recover(camp, hero, is_bravest, again=True)
    gained = yield from _share_out(camp, hero, points)
    parts = (
        counted(n, "Wound") if s == "wounds" else f"{n} {POINTS[s]}" for s, n in gained.items()
    )
    camp.tell("recovery", f"{hero} recovers {listed(parts)}.", hero)


def _roll_to_recover(camp: Camp, hero: Hero, is_bravest: bool, again: bool = False) -> int:
    face = camp.d6()
    points = face if is_bravest else d3(face)
    die = "again" if again else f"a D{6 if is_bravest else 3}"
    text = f"{hero} rolls {die}: {counted(points, 'point')}."
    camp.tell("roll", text, hero, face=face)
    return points


def _share_out(camp: Camp, hero: Hero, points: int) -> Steps[Counter[str]]:
    """Nobody is asked where there are points enough for everything."""
    gained = Counter[str]()
    for left in range(min(points, sum(hero.lacks.values())), 0, -1):
        store = next(each for each in BY_WORTH if each in hero.lacks)
        if left < sum(hero.lacks.values()):
            prompt = f"{hero} has {counted(left, 'point')} to share out"
            detail = "No store can go above its starting value."
            options = {each: f"+1 {POINTS[each]}" for each in hero.lacks}
            store = yield from choose(GOOD, "share", prompt, detail, options, store, hero)
        gained[store] += 1
        camp.put(hero := hero.plus(store, 1))
    return gained


def rest(camp: Camp, place: str) -> None:
    for hero in list(camp.state.heroes.values()):
        if hero.goes_on:
            camp.put(Hero.fresh(hero.id))
    camp.tell("rest", f"The company rests at {place}, and every living Hero recovers fully.")
