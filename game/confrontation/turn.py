"""A side's turn: one move, or a Special Card in its place."""

from functools import partial

from game.confrontation import moves, specials
from game.confrontation.characters import CHARACTERS, Who, does, name
from game.confrontation.moves import Way
from game.confrontation.position import Phase, Position, Until
from game.confrontation.questions import DECLINE, USE, Ask
from game.confrontation.referee import Referee
from game.confrontation.regions import (
    CARADHRAS,
    EREGION,
    EVIL,
    GOOD,
    REGIONS,
    RIVAL,
    TUNNEL,
    place_name,
)
from game.core.decisions import Option, Pick, Steps
from game.core.words import sentence

WORDS = {
    Way.FORWARD: "{} move{s} from {origin} to {region}.",
    Way.ABILITY: "{} move{s} from {origin} to {region}.",
    Way.ANDUIN: "{} follow{s} the Anduin from {origin} to {region}.",
    Way.TUNNEL: "{} come{s} out of the tunnel in {region}.",
}


def take_turn(referee: Referee) -> Steps[None]:
    position = referee.position
    side, legal = position.mover, moves.legal(position)
    cards = specials.offers(position)
    playable = [c for c in cards if c.id in specials.WHOLE_TURN and not c.refusal]
    if not (legal or playable):
        raise referee.stalled(side)
    pieces = [_offer(position, piece, legal) for piece, _ in position.army(side)]
    first = next(offer for offer in (*reversed(pieces), *playable) if not offer.refusal)
    prompt, detail = _wording(position, legal)
    answer = yield from referee.ask(
        side,
        Ask.MOVE,
        prompt,
        [*pieces, *cards],
        detail=detail,
        suggestion=first.answer(first.among[0] if isinstance(first, Pick) else None),
        veiled=True,
    )
    if answer.offer not in legal:
        specials.play(referee, answer)
    elif (way := legal[answer.offer][answer.value]) == Way.TUNNEL:
        referee.enter(Phase.TUNNEL)
        referee.tell_of("delved", answer.offer, "{} enter{s} the Tunnel of Moria.")
    else:
        _arrive(referee, answer.offer, answer.value, way)


def pass_the_tunnel(referee: Referee) -> Steps[None]:
    position, piece = referee.position, referee.position.lifted
    if position.might_be_in(Who.BALROG, CARADHRAS) and (yield from _wakes_the_balrog(referee)):
        referee.show(Who.BALROG, text="The Balrog wakes under Caradhras.")
        referee.show(piece)
        referee.remove(piece, f"{does(piece, 'falls')} to the Balrog in the tunnel.")
        referee.check_the_ring(piece, Who.BALROG)
        referee.hand_over(EVIL)
    else:
        _arrive(referee, piece, TUNNEL[EREGION], Way.TUNNEL)


def _wakes_the_balrog(referee: Referee) -> Steps[bool]:
    is_there = Who.BALROG in referee.position.pieces[EVIL][CARADHRAS]
    strike = Option(
        id=USE,
        label="Show the Balrog",
        hint=CHARACTERS[Who.BALROG].text,
        subject=Who.BALROG,
        barred="" if is_there else "The Balrog is not in Caradhras.",
    )
    let_pass = Option(id=DECLINE, label="Let it pass")
    referee.pause(EVIL, "Something stirs on Caradhras.")
    answer = yield from referee.ask(
        EVIL,
        Ask.BALROG,
        "A piece is in the Tunnel of Moria",
        [strike, let_pass],
        detail="The Balrog can defeat it without a battle."
        if is_there
        else "You have no Balrog there. You are asked so that your rival cannot tell.",
        suggestion=(strike if is_there else let_pass).answer(),
        passive=let_pass.answer(),
        veiled=True,
    )
    return answer.offer == USE


def _arrive(referee: Referee, piece: str, region: str, way: Way) -> None:
    position = referee.position
    side = position.mover
    if piece == Who.URUK_HAI and way == Way.ABILITY:
        referee.show(piece, Until.TURN, "The Uruk-hai are shown, to make a forced march.")
    referee.move(piece, region, way, WORDS[way])
    referee.check_arrivals()
    if position.head_start:
        referee.enter(Phase.MOVE)
    elif position.pieces[RIVAL[side]][region]:
        referee.enter(Phase.BATTLE)
        referee.tell("battle", side=side, region=region, number=1)
    else:
        referee.hand_over(RIVAL[side])


def _offer(position: Position, piece: str, legal: moves.Moves) -> Pick:
    now, ways = position.copy(), legal.get(piece, {})
    is_first_step = now.head_start and not now.stepped
    still = "" if is_first_step and not moves.is_rooted(now, piece) else moves.why_still(now, piece)
    return Pick(
        id=piece,
        label=f"Move {name(piece)}",
        subject=piece,
        hint=CHARACTERS[piece].text,
        candidates=tuple(REGIONS),
        why_not=partial(_why_not, now, piece, frozenset(ways), still),
        nobody=still or sentence(f"{does(piece, 'has', 'have')} nowhere to go."),
    )


def _why_not(position: Position, piece: str, legal: frozenset[str], still: str, to: str) -> str:
    return "" if to in legal else still or moves.why_not(position, piece, to)


def _wording(position: Position, legal: moves.Moves) -> tuple[str, str]:
    if not legal:
        return "Play a Special Card", "None of your pieces can move."
    if position.head_start and not position.stepped:
        return "Take a first step", "It goes forward, to a region with no enemy."
    if position.compelled and position.mover == EVIL:
        region, piece = position.compelled
        return f"Move {name(piece)}", f"Aragorn has pointed at that piece, in {place_name(region)}."
    if position.stepped:
        other = "The same piece" if position.mover == GOOD else "A different piece"
        return "Now make your move", f"{other} makes it."
    return "Move one piece", "Go forward one region. Entering an enemy’s region starts a battle."
