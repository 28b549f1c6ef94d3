"""The painted board at one level of detail, held as square tiles."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame

TILE = 256  # pixels from one tile to the next
APRON = 8  # each also holds this much of its neighbours, so that scaling leaves no seam
SIDE = TILE + APRON
HALVINGS = 3
TABLE = "#211812"

Cell = tuple[int, int]


class Tile(NamedTuple):
    cell: Cell
    full: bytes  # RGB, SIDE by SIDE
    bare: bytes  # the same without the trees' canopies; empty if there are none


class Level:
    def __init__(self, ppi: int, tiles: Iterable[Tile] = ()) -> None:
        self.ppi = ppi
        self.full: dict[Cell, list[pygame.Surface]] = {}  # whole, half size, quarter size...
        self.bare: dict[Cell, pygame.Surface] = {}
        for tile in tiles:
            self.add(tile)

    def add(self, tile: Tile) -> None:
        sizes = [pygame.Surface((SIDE, SIDE), 0, 32)]
        sizes[0].blit(pygame.image.frombuffer(tile.full, (SIDE, SIDE), "RGB"))
        for halving in range(1, HALVINGS + 1):
            sizes.append(pygame.transform.smoothscale(sizes[-1], (SIDE >> halving,) * 2))
        self.full[tile.cell] = sizes
        if tile.bare:
            self.bare[tile.cell] = pygame.image.frombuffer(tile.bare, (SIDE, SIDE), "RGB")

    def is_whole(self, cells: Iterable[Cell], page_size: tuple[float, float]) -> bool:
        """Whether it has each of these tiles that is on the page. Two boards leave a gap."""
        across, down = (inches * self.ppi / TILE for inches in page_size)
        return all((x, y) in self.full for x, y in cells if 0 <= x < across and 0 <= y < down)
