"""How each event changes a position.

Folding only the events that a seat may see gives the position as that seat sees it. An event about
a hidden piece names nobody: a secret `lifted` just before it tells the owner which piece is meant.
"""

from collections.abc import Iterable

from game.confrontation.characters import SIDE_OF, person
from game.confrontation.position import UNSEEN, Battle, Marked, Phase, Position, Until
from game.confrontation.regions import EVIL, GOOD, REGIONS, SIDES, STARTING_PLACES
from game.core.events import Event
from game.core.game import Result

_LENGTHS: list[str] = list(Until)
_KEPT_FOR_A_MATCH = ("scores", "turn", "phase", "last_asked", "dice", "reveals")


def apply(position: Position, event: Event) -> None:
    if event.phase != position.phase:
        position.ready = ()
    position.turn, position.phase = event.turn, event.phase
    if event.phase in (Phase.DRAFT, Phase.SPECIALS, Phase.DEPLOY):
        _in_the_set_up(position, event)
    elif position.battle:
        _in_a_battle(position, position.battle, event)
    _at_any_time(position, event)


def _in_the_set_up(position: Position, event: Event) -> None:
    side = event.get("side")
    match event.kind:
        case "picked":
            position.company[side] = tuple(sorted(event["company"]))
        case "drafted":
            position.ready += (side,)
        case "dealt":
            position.specials[side] = tuple(event["cards"])
            position.ready += (side,)
        case "arranged":
            position.knows = tuple(each for each in SIDES if each in (side, *position.knows))
            _lay_out(position, side, event["places"].items())
        case "deployed":
            position.ready += (side,)
            if side not in position.knows:
                _lay_out(position, side, ((UNSEEN, region) for region in STARTING_PLACES[side]))


def _at_any_time(position: Position, event: Event) -> None:
    side, piece = event.get("side"), event.get("figure") or position.lifted
    match event.kind:
        case "begun":
            kept = {name: getattr(position, name) for name in _KEPT_FOR_A_MATCH}
            vars(position).update(vars(Position(game=event["game"], **kept)))
            position.reveals += 1
        case "announced":
            _announce(position, event["company"])
        case "turn" | "phase":
            position.mover, position.head_start, position.stepped = side, "", None
            position.compelled = position.compelled if side == EVIL else None
        case "lifted" | "delved":
            position.lifted = piece
        case "moved":
            _take(position, side, event["from"], piece)
            _put(position, side, event["to"], piece)
            position.lifted = UNSEEN
            if position.head_start and not position.stepped:
                position.stepped = Marked(event["to"], piece)
            elif position.phase != Phase.BATTLE:
                position.head_start, position.stepped, position.compelled = "", None, None
        case "special":
            position.specials[side] = _without(position.specials[side], event["card"])
            position.head_start = event["card"] if event.get("first_step") else position.head_start
        case "pointed":
            position.compelled, position.lifted = Marked(event["region"], piece), UNSEEN
        case "shown":
            _show(position, piece, event["region"], event["until"])
        case "hidden":
            for each in event["pieces"]:
                _hide(position, each)
        case "fell":
            _take(position, side, event["region"], piece)
            position.face_up.pop(piece, None)
            position.fallen, position.lifted = (*position.fallen, piece), UNSEEN
        case "returned":
            position.fallen = _without(position.fallen, piece)
            _put(position, side, event["region"], piece if side in position.knows else UNSEEN)
        case "inherited":
            position.bearer = person(piece)
        case "battle":
            position.battle = Battle(event["region"], side, event["number"])
        case "won":
            position.victor, position.scores = side, dict(event["scores"])
            _unveil(position, event)
        case "result":
            position.result = Result(event["winner"], event["reason"])
            _unveil(position, event)


def _in_a_battle(position: Position, battle: Battle, event: Event) -> None:
    side, card = event.get("side"), event.get("card")
    match event.kind:
        case "step":
            battle.step = event["step"]
        case "fighter":
            battle.fighters[side] = event["figure"]
            battle.has_swapped |= event.get("swapped", False)
        case "boosted":
            battle.boosts += (event["figure"],)
        case "cardless":
            battle.is_cardless = True
        case "chose":
            battle.cards[side] = card
        case "laid":
            battle.cards.setdefault(side, UNSEEN)
        case "turned":
            battle.cards[side] = battle.acting[side] = card
            position.reveals += 1
        case "counts":
            battle.acting[side] = card
        case "refused":
            battle.refused = battle.cards.pop(GOOD)
            del battle.acting[GOOD]
        case "moved" if event["cause"] == "retreat":
            battle.fled += (side,)
        case "beaten":
            battle.beaten += tuple(event["sides"])
        case "discarded":
            for each in SIDES:
                position.discards[each] += (battle.cards[each],)
        case "refilled":
            position.discards = dict.fromkeys(SIDES, ())
        case "battle-over":
            position.battle = None


def _lay_out(position: Position, side: str, places: Iterable[tuple[str, str]]) -> None:
    position.pieces[side] = dict.fromkeys(REGIONS, ())
    for piece, region in places:
        _put(position, side, region, piece)


def _announce(position: Position, pieces: Iterable[str]) -> None:
    position.reveals += 1
    for piece in pieces:
        side = SIDE_OF[piece]
        position.company[side] = tuple(sorted({*position.company[side], piece}))
        position.announced = tuple(sorted({*position.announced, piece}))


def _show(position: Position, piece: str, region: str, until: str) -> None:
    side = SIDE_OF[piece]
    if piece not in position.pieces[side][region]:
        _take(position, side, region, UNSEEN)
        _put(position, side, region, piece)
    position.face_up[piece] = max(until, position.face_up.get(piece, until), key=_LENGTHS.index)
    _announce(position, [piece])


def _hide(position: Position, piece: str) -> None:
    side, region = SIDE_OF[piece], position.where(piece)
    del position.face_up[piece]
    if region and side not in position.knows:
        _take(position, side, region, piece)
        _put(position, side, region, UNSEEN)


def _unveil(position: Position, event: Event) -> None:
    position.knows, position.lifted = SIDES, UNSEEN
    position.stepped = position.compelled = None
    if battle := position.battle:
        battle.cards = {side: card for side, card in battle.cards.items() if side in battle.acting}
    for side in SIDES:
        _lay_out(position, side, event["places"][side].items())
        _announce(position, event["companies"][side])


def _take(position: Position, side: str, region: str, piece: str) -> None:
    position.pieces[side][region] = _without(position.pieces[side][region], piece)


def _put(position: Position, side: str, region: str, piece: str) -> None:
    position.pieces[side][region] = tuple(sorted((*position.pieces[side][region], piece)))


def _without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    place = items.index(item)
    return items[:place] + items[place + 1 :]
