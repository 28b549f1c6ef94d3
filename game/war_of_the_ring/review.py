"""Checking that every name in a board file stands for something."""

from collections import Counter
from collections.abc import Collection, Iterable

from game.core.spelling import suggestion
from game.core.yamlfile import Document
from game.war_of_the_ring import names
from game.war_of_the_ring.atlas import Atlas
from game.war_of_the_ring.board import Board, Muster
from game.war_of_the_ring.cards import TEXTS


def review(board: Board, document: Document) -> None:
    _Review(board, document).run()


class _Review:
    def __init__(self, board: Board, document: Document) -> None:
        ours = board.ours
        self._board, self._document = board, document
        self._known: dict[str, Collection[str]] = {
            "character": board.characters,
            "place": ours.places,
            "region": ours.regions,
            "place or region": [*ours.places, *ours.regions],
            "kind of troops": ours.troops,
            "event": TEXTS,
        }

    def run(self) -> None:
        self._what_the_rules_need()
        self._the_map()
        self._the_cast()
        self._the_variant()
        if not self._document.faults:
            self._the_whole()

    def _refer(self, where: str, what: str, ids: Iterable[str | None]) -> None:
        for each in filter(None, ids):
            if each not in self._known[what]:
                self._fault(
                    where, f"unknown {what} '{each}'; {suggestion(each, self._known[what])}"
                )

    def _fault(self, where: str, message: str) -> None:
        self._document.fault([int(s) if s.isdigit() else s for s in where.split(".")], message)

    def _what_the_rules_need(self) -> None:
        ours = self._board.ours
        for key, given, needed in (
            ("characters", self._board.characters, names.CHARACTERS),
            ("places", ours.places, names.PLACES),
            ("regions", ours.regions, names.REGIONS),
            ("items", ours.items, names.ITEMS),
            ("troops", ours.troops, names.TROOPS),
        ):
            for missing in (each for each in needed if each not in given):
                self._fault(f"ours.{key}", f"the rules need '{missing}' among the {key}; add it")
        for event in ours.events:
            self._refer(f"ours.events.{event}", "event", [event])

    def _the_map(self) -> None:
        ours = self._board.ours
        for key, place in ours.places.items():
            self._refer(f"ours.places.{key}", "region", [place.region])
        for key, links in ours.links.items():
            self._refer(f"ours.links.{key}", "place", [key, *links])
        self._refer("ours.start", "place", [ours.start])
        self._refer("ours.war.closed", "place", ours.war.closed)
        self._refer("ours.war.orcs_at", "place", ours.war.orcs_at)

    def _the_cast(self) -> None:
        ours = self._board.ours
        for key, person in ours.characters.items():
            self._refer(f"ours.characters.{key}", "place or region", person.stays_in)
        for key in ("the_nine", "servants", "rumours", "elf_lords", "allies", "hunters"):
            given = getattr(ours, key)
            self._refer(f"ours.{key}", "character", given)
            self._refer(f"ours.{key}", "place", given.values() if isinstance(given, dict) else ())
        self._refer("ours.items", "character", (item.holder for item in ours.items.values()))
        self._musters("ours.war.good", ours.war.good)
        self._musters("ours.war.evil", ours.war.evil)
        for place, members in ours.short_scenario.parties.items():
            self._refer(f"ours.short_scenario.parties.{place}", "place", [place])
            self._refer(f"ours.short_scenario.parties.{place}", "character", members)

    def _the_variant(self) -> None:
        his, after = self._board.sariego, self._board.sariego.sauron
        self._refer("sariego.monsters", "character", his.monsters)
        self._musters("sariego.arrivals", his.arrivals)
        self._refer("sariego.fear", "character", his.fear.fearless)
        self._refer("sariego.radagast", "place", his.radagast.arrives)
        self._refer("sariego.shadowfax", "place", [his.shadowfax.returns_to])
        self._refer("sariego.shadowfax", "character", his.shadowfax.also_carries)
        self._refer("sariego.return", "place", [*after.objectives, *after.elves, after.men_at])

    def _musters(self, where: str, musters: Iterable[Muster]) -> None:
        for number, muster in enumerate(musters):
            self._refer(f"{where}.{number}", "place", [muster.at])
            self._refer(f"{where}.{number}", "kind of troops", muster.troops)
            self._refer(f"{where}.{number}", "character", [muster.leader])

    def _the_whole(self) -> None:
        ours, his = self._board.ours, self._board.sariego
        atlas = Atlas(ours)
        for place in ours.places.keys() - atlas.routes(ours.start).keys():
            self._fault(f"ours.places.{place}", f"no road leads to '{place}'; add a link")
        if len(ours.servants) + min(len(ours.rumours), len(his.monsters)) < len(atlas.lairs):
            self._fault("ours.servants", "there are more lairs than Servants; add some")
        if names.FRODO not in ours.the_nine:
            self._fault("ours.the_nine", "Frodo begins with the Ring; add him")
        if not atlas.strongholds:
            self._fault("ours.places", "the Nazgûl need a stronghold to fly to; add one")
        if len(ours.short_scenario.parties) > ours.parties:
            self._fault("ours.short_scenario", f"there can be only {ours.parties} parties")
        later = [names.RADAGAST, names.CIRDAN, names.SAURON]
        leaders = [m.leader for m in (*ours.war.good, *ours.war.evil, *his.arrivals) if m.leader]
        others = [*ours.elf_lords, *ours.allies, *ours.hunters, *leaders, *later]
        others += [*ours.servants, *ours.rumours, *his.monsters]
        short = [each for members in ours.short_scenario.parties.values() for each in members]
        for cast in ([*ours.the_nine, names.GANDALF_THE_WHITE, *others], [*short, *others]):
            for twice in (each for each, times in Counter(cast).items() if times > 1):
                self._fault("ours.characters", f"'{twice}' is brought into play twice")
