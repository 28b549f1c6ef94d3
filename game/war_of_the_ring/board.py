"""The format of this game's board file. docs/war-of-the-ring.md describes it for people."""

from typing import Annotated, Literal

from pydantic import Field

from game.core.schema import Flag, Name, Spec, Whole
from game.core.setup import MOST_VARIANTS, Heading, Label, Slug
from game.war_of_the_ring.table import Table

Mode = Literal["hunt", "war", "sauron-returns"]
Column = Literal["A", "B", "C"]

Small = Annotated[Whole, Field(ge=0, le=100)]
Positive = Annotated[Whole, Field(ge=1, le=100)]
Shift = Annotated[Whole, Field(ge=-10, le=10)]
Face = Annotated[Whole, Field(ge=0, le=7)]  # 0 and 7 mean never or always
Ids = Annotated[tuple[Slug, ...], Field(max_length=40)]
BySixFaces = Field(min_length=6, max_length=6)


class Person(Spec):
    name: Name  # as it stands in a sentence
    emblem: Slug
    folk: Literal["hobbit", "man", "elf", "nazgul", "other"] = "other"
    combat: Small
    morale: Small = 0
    leads: Flag = True  # false for a Morale in brackets
    endurance: Positive
    ring: Small = 0
    capture: Face = 0
    escape: Face = 0
    sorcery: Annotated[tuple[Column, ...], Field(max_length=3)] = ()
    defence: Shift = 0  # against sorcery
    move: Small = 0
    stays_in: Ids = ()  # regions or places; none for anywhere

    @property
    def leadership(self) -> int:
        return self.morale if self.leads else 0

    @property
    def title(self) -> str:
        bare = self.name.removeprefix("the ").removeprefix("a ")
        return bare[:1].upper() + bare[1:]


class Place(Spec):
    name: Name
    region: Slug
    at: tuple[Small, Small]  # where to draw it, from 0 to 100, with north at the top
    cover: Small
    kinds: tuple[Literal["haven", "stronghold", "lair", "pass"], ...] = Field((), alias="is")
    walls: Small = 0  # a citadel's

    @property
    def title(self) -> str:
        return self.name.removeprefix("the ")


class Muster(Spec):
    at: Slug
    troops: dict[Slug, Positive]
    leader: Slug | None = None
    after: Small = 0  # turns from the mobilisation; 0 for those who start on the map


class Spi(Spec):
    last_turn: Positive
    first_draw: Small
    draw: Small
    hand: Small


# Sariego's


class Fear(Spec):
    nazgul: Positive
    shift: Small
    fearless: Ids


class Radagast(Spec):
    arrives: Annotated[tuple[Slug, ...], BySixFaces]
    traitors_ring: Small
    cards_lost: Small


class Shadowfax(Spec):
    returns_to: Slug
    also_carries: Ids


class Mumakil(Spec):
    move: Positive
    rampage_up_to: Face
    charge_from: Face
    shift: Small


class Return(Spec):
    shadow_points: Small
    objectives: Ids
    deserting_percent: Small
    elf_lords_move: Small
    elves: dict[Slug, Positive]
    nazgul_morale: Small
    western_replacements: Positive
    most_uruk_hai: Small
    most_cavalry: Small
    men_at: Slug


class Sariego(Spec):
    characters: dict[Slug, Person] = Field(max_length=20)
    foot_move: Positive
    monsters: Ids
    arrivals: Annotated[tuple[Muster, ...], Field(max_length=20)]
    fear: Fear
    radagast: Radagast
    shadowfax: Shadowfax
    mumakil: Mumakil
    sauron: Return = Field(alias="return")


# Ours


class Costs(Spec):
    cards: Annotated[tuple[Small, ...], Field(min_length=1, max_length=6)]  # for each region
    in_war: Small
    walk: Positive
    fly: Positive
    assault: Positive
    march: Positive
    attack: Positive
    escort: Small


class SizeBand(Spec):
    least: Positive = Field(alias="from")
    add: Shift


class Search(Spec):
    target: Small
    most_hunters: Positive
    garrison: Small
    servant: Small
    size: Annotated[tuple[SizeBand, ...], Field(max_length=9)]
    eye: Small
    ring: Small


class Gollum(Spec):
    from_turn: Positive
    tells_up_to: Face
    guides_from: Face
    cover: Small
    snatches_up_to: Face


class Fighting(Spec):
    rounds: Annotated[Whole, Field(ge=1, le=10)]
    most_hunters: Positive
    most_edge: Small
    assistance: Small
    wounds_from: Annotated[tuple[Shift, ...], Field(max_length=6)]  # the totals for 1, 2, 3...
    drives_off: Positive
    nazgul_return: Positive
    sorcery: dict[Column, Annotated[tuple[Small, ...], BySixFaces]] = Field(min_length=3)


class Burden(Spec):
    wearing: Small
    clinging: Small  # for failing to take it off
    handing_on: Small
    haven: Small  # taken away


class Ring(Spec):
    most_burden: Positive
    burden: Burden
    burden_per_point: Positive
    hobbit_friend: Small
    vanishes_in_party_of: Small
    eludes_nazgul_up_to: Face
    saruman_needs: Positive


class Assault(Spec):
    target: Small
    most_nazgul: Positive
    repair: Positive  # walls, by Muster


class Item(Spec):
    name: Name
    holder: Slug | None = None
    is_elven: Flag = False
    amount: Small = 0


class Card(Spec):
    copies: Annotated[Whole, Field(ge=0, le=10)]
    amount: Small = 0


class Kind(Spec):
    name: Name
    emblem: Slug
    move: Positive | None = None


class War(Spec):
    closed: Ids
    good: Annotated[tuple[Muster, ...], Field(max_length=40)]
    evil: Annotated[tuple[Muster, ...], Field(max_length=40)]
    orcs_at: Ids


class Battle(Spec):
    fortress: Positive
    most_leadership: Small
    rough_cover: Small
    rough_shift: Small
    retreat_from: Small
    leader_falls_up_to: Face
    table: Table


class ShortScenario(Spec):
    turn: Positive
    parties: dict[Slug, Annotated[Ids, Field(min_length=1)]]


class Ours(Spec):
    mobilisation: Positive
    parties: Annotated[Whole, Field(ge=1, le=8)]
    shadow_points: Costs
    search: Search
    pass_needs: Face
    rescue: Small
    healing: Small
    gollum: Gollum
    fight: Fighting
    ring: Ring
    assault: Assault
    items: dict[Slug, Item] = Field(max_length=20)
    events: dict[Slug, Card]
    characters: dict[Slug, Person] = Field(max_length=80)
    the_nine: Ids
    start: Slug
    elf_lords: dict[Slug, Slug]
    allies: dict[Slug, Slug]
    hunters: dict[Slug, Slug]
    servants: Ids
    rumours: Ids
    troops: dict[Slug, Kind] = Field(max_length=20)
    war: War
    battle: Battle
    short_scenario: ShortScenario
    regions: dict[Slug, Name] = Field(max_length=20)
    places: dict[Slug, Place] = Field(max_length=100)
    links: dict[Slug, dict[Slug, Positive]]


class Version(Label):
    mode: Mode


class Board(Heading):
    variants: dict[Slug, Version] = Field(min_length=1, max_length=MOST_VARIANTS)
    spi: Spi
    sariego: Sariego
    ours: Ours

    @property
    def characters(self) -> dict[str, Person]:
        return self.ours.characters | self.sariego.characters
