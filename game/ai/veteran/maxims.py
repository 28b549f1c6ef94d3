"""Why the usual answer is right, for the questions in which a veteran has nothing to weigh."""

from game.core.decisions import Answer, Decision

USUAL = "There is little to choose between these, so take the first that will serve."

FOR_ACTING = {
    "arrive": "The sooner they are on the better, and this is near where they are needed.",
    "back-away": "This gives ground directly away from the winners, and on to safe footing.",
    "banner": "Rolling a losing die again costs nothing.",
    "cast": "That is enough Will to give it a fair chance.",
    "challenge": "With a Fight value at least as high, single combat is a fair risk.",
    "courage": "Failing this test would cost more than the points do.",
    "deploy": "This set-up keeps the force together, and within reach of its goal.",
    "drop": "It must be put down somewhere, and here it is close at hand.",
    "fate": "Fate is good for nothing but Wounds, and the first Wound is as bad as the last.",
    "fight-order": "No Fight here does much to the others, so take them as they come.",
    "halt": "Going on would trample a friend.",
    "heroic-order": "Each of them will have a turn, so take them as they come.",
    "horn": "Sounding it costs nothing, and may win the Fight without a Duel.",
    "make-way": "One step aside saves a friend from being Trapped, and struck twice as often.",
    "might": "A small price turns this roll into a success.",
    "once-a-game": "It works only once, and this is the enemy that it was kept for.",
    "pairing": "Every model in contact must fight, and this pairing leaves nobody out.",
    "rally": "It costs nothing more to bring friends along.",
    "reroll": "A second roll is likelier to help than to harm.",
    "set-down": "It has to be put somewhere, and there is room here.",
    "supports": "A spear adds a die to the Duel, at no risk to its bearer.",
    "throw": "It may slay the enemy before the Fight, and the Charge goes on if it does not.",
}
FOR_DECLINING = {
    "challenge": "The challenger has the higher Fight value, and this would be to the death.",
    "courage": "Passing this test would take points that will be needed more later.",
    "might": "Mending this roll would take Might that will be needed more later.",
    "once-a-game": "It works only once, so keep it for an enemy who must be slain.",
    "reroll": "A second roll is likelier to harm than to help.",
    "throw": "The throw promises too little.",
}


def maxim_for(decision: Decision, answer: Answer) -> str:
    declines = answer == decision.passive or answer.offer in ("keep", "no")
    if maxim := (FOR_DECLINING if declines else FOR_ACTING).get(decision.kind):
        return maxim
    if declines:
        return "Doing it now would gain too little."
    return decision[answer.offer].hint or decision.detail or USUAL


def why_declare_nothing(decision: Decision) -> str:
    if any(offer.id.startswith("heroic-") for offer in decision.offers):
        return "No Heroic Action would change much now. Might is better kept for mending a roll."
    return "Nothing that could be declared would better the odds this turn."
