"""Reading a game: who is where, and what they are like. A seat's view is one of these."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from game.core.events import Event
from game.core.words import listed
from game.war_of_the_ring.atlas import Atlas
from game.war_of_the_ring.board import Board, Mode, Person
from game.war_of_the_ring.cards import TEXTS
from game.war_of_the_ring.names import EVIL, GOOD, MORDOR, MOUNT_DOOM, RADAGAST, SARUMAN
from game.war_of_the_ring.state import Party, Troops, World
from game.war_of_the_ring.switches import Rule


@dataclass(frozen=True, eq=False)
class Lore:
    """Everything that play never changes."""

    board: Board
    mode: Mode
    switches: frozenset[str]

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self.board.ours)

    @cached_property
    def characters(self) -> dict[str, Person]:
        return self.board.characters

    @cached_property
    def letters(self) -> tuple[str, ...]:
        return tuple(ascii_uppercase[: self.board.ours.parties])

    @cached_property
    def after_the_return(self) -> dict[str, Person]:
        """Those whom it changes."""
        rules, everyone = self.board.sariego.sauron, self.characters
        lesser = [key for key, p in everyone.items() if p.folk == "nazgul" and not p.leads]
        changes = {key: {"morale": rules.nazgul_morale, "leads": True} for key in lesser}
        changes |= {key: {"move": rules.elf_lords_move} for key in self.board.ours.elf_lords}
        return {key: everyone[key].model_copy(update=new) for key, new in changes.items()}

    @cached_property
    def turncoat(self) -> Person:
        changes = {"leads": True, "ring": self.board.sariego.radagast.traitors_ring}
        return self.characters[RADAGAST].model_copy(update=changes)


class Realm:
    def __init__(self, lore: Lore, state: World) -> None:
        self.lore, self.state, self.atlas = lore, state, lore.atlas
        self.ours, self.sariego, self.spi = lore.board.ours, lore.board.sariego, lore.board.spi
        self.open, self.band, self.plots = state.open, state.good, state.evil

    def uses(self, rule: Rule) -> bool:
        return rule in self.lore.switches or rule == self.lore.mode

    @property
    def has_hosts(self) -> bool:
        return self.lore.mode != "hunt" or self.open.has_returned

    @property
    def is_mobilised(self) -> bool:
        return self.state.turn >= self.ours.mobilisation or self.open.has_returned

    # Characters

    def person(self, who: str) -> Person:
        if who == RADAGAST and self.open.radagast != "true":
            return self.lore.turncoat
        changed = self.lore.after_the_return.get(who) if self.open.has_returned else None
        return changed or self.lore.characters[who]

    def is_nazgul(self, who: str) -> bool:
        return self.lore.characters[who].folk == "nazgul"

    def is_hobbit(self, who: str) -> bool:
        return self.lore.characters[who].folk == "hobbit"

    def wounds(self, who: str) -> int:
        return self.band.wounds.get(who, self.open.wounds.get(who, 0))

    def endurance_left(self, who: str) -> int:
        return self.person(who).endurance - self.wounds(who)

    def items_of(self, who: str) -> list[str]:
        return [item for item in self.ours.items if self.band.items.get(item) == who]

    # The Dark Power's figures

    def is_rogue(self, who: str) -> bool:
        """Whether a figure is out of the Dark Power's hands."""
        if who == SARUMAN:
            return self.open.carrier == SARUMAN or self.open.has_returned
        return who == RADAGAST and self.open.carrier == SARUMAN

    def figures_at(self, place: str) -> list[str]:
        """In the board's order, which has the strongest hunters first."""
        figures = self.open.figures
        return [who for who in self.lore.characters if figures.get(who) == place]

    def hunters_at(self, place: str) -> list[str]:
        here = (who for who in self.ours.hunters if self.open.figures.get(who) == place)
        return [who for who in here if not self.is_rogue(who)]

    def nazgul_at(self, place: str) -> list[str]:
        return [who for who in self.hunters_at(place) if self.is_nazgul(who)]

    def why_kept_out(self, who: str, place: str) -> str:
        """Why a figure may not enter a place at all."""
        bounds = self.person(who).stays_in
        if place in self.atlas.havens and not self.open.has_returned:
            return "No servant of the Dark Power can enter a haven."
        if bounds and place not in bounds and self.atlas.region_of(place) not in bounds:
            lands = (self.atlas.regions.get(each) or self.place(each) for each in bounds)
            return f"{self.person(who).title} stays in {listed(lands)}."
        is_banned = self.uses(Rule.DOOM_BAN) and not self.open.is_doom_open
        if is_banned and place == MOUNT_DOOM and self.is_nazgul(who):
            return "No Nazgûl may go there until a hobbit or the Ring is noticed in Mordor."
        return ""

    # The Fellowship's parties. But for `champions_at`, these need its secrets.

    def parties_at(self, place: str) -> list[str]:
        return sorted(key for key, party in self.band.parties.items() if party.place == place)

    def party_of(self, who: str) -> str | None:
        return next((key for key, p in self.band.parties.items() if who in p.members), None)

    def party(self, key: str) -> Party:
        return self.band.parties[key]

    def is_shown(self, key: str) -> bool:
        is_lettered = key in self.lore.letters
        return self.party(key).is_spotted or not is_lettered or self.open.has_returned

    @property
    def free_letter(self) -> str | None:
        return next((each for each in self.lore.letters if each not in self.band.parties), None)

    def champions_at(self, place: str) -> list[str]:
        """The Fellowship's characters who would be seen to defend a place, so far as is known."""
        if not self.band.parties:
            return [
                who for r in self.open.reports.values() if r.place == place for who in r.members
            ]
        seen = (k for k in self.parties_at(place) if self.is_shown(k) or self.party(k).guards)
        return [who for key in seen for who in self.party(key).members]

    # Hosts and fortresses

    def host(self, side: str, place: str) -> Troops:
        return self.open.hosts(side).get(place, {})

    def is_a_shelter(self, place: str) -> bool:
        """Whether a host keeps hunters and Servants off the Fellowship's characters there."""
        return bool(self.host(GOOD, place)) and self.atlas.region_of(place) != MORDOR

    def builder(self, place: str) -> str | None:
        """The side whose citadel, haven or stronghold it is."""
        if place in self.atlas.strongholds:
            return EVIL
        return GOOD if place in self.atlas.citadels or place in self.atlas.havens else None

    def keeper(self, place: str) -> str | None:
        """The side that has the use of its walls."""
        if place in self.open.taken:
            return GOOD if self.builder(place) == EVIL else EVIL
        return self.builder(place)

    def has_fallen(self, place: str) -> bool:
        if self.has_hosts:
            return bool(self.host(EVIL, place)) and not self.host(GOOD, place)
        return self.open.walls.get(place) == 0

    @property
    def objectives(self) -> tuple[str, ...]:
        """The places whose fall wins the game for the Dark Power."""
        added = self.sariego.sauron.objectives if self.open.has_returned else ()
        return (*self.atlas.citadels, *added)

    # Words

    def name(self, *people: str) -> str:
        return listed(self.lore.characters[who].name for who in people)

    def place(self, place: str) -> str:
        return self.atlas.places[place].name

    def party_name(self, key: str) -> str:
        return f"party {key}" if key in self.lore.letters else self.name(key)

    def troops_name(self, troops: Troops) -> str:
        kinds = self.ours.troops
        return listed(f"{n}{' point of' * (n == 1)} {kinds[k].name}" for k, n in troops.items())

    def amount(self, card: str) -> int:
        return self.ours.events[card].amount

    def card_title(self, card: str) -> str:
        return TEXTS[card][0]

    def card_text(self, card: str) -> str:
        return TEXTS[card][1].format(self.amount(card))


class View(Realm):
    kind = "war-of-the-ring"

    def __init__(self, lore: Lore, state: World, seat: str | None, log: Sequence[Event]) -> None:
        super().__init__(lore, state)  # with the secrets of others already left out
        self.seat, self.log = seat, log


def without(items: Iterable[str], *gone: str) -> tuple[str, ...]:
    return tuple(each for each in items if each not in gone)
