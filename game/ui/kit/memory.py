"""Memory for pictures, fetched ahead of time.

The first use of a page from the system costs twenty times as much as drawing on it, and the GNU C
library hands large blocks back as soon as they are freed. And in small pages, each row of the
screen is on another page, which the processor must look up. Without that library this does nothing.
"""

import ctypes
import mmap
import platform
from functools import cache
from threading import Thread

MEGABYTE = 2**20
A_BLOCK, A_LARGE_PAGE = 16 * MEGABYTE, 2 * MEGABYTE
IN_LARGE_PAGES, RESERVE, MOST_KEPT = 14, 6, 16  # blocks
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h
MADV_HUGEPAGE, MADV_POPULATE_WRITE = 14, 23  # from mman.h; neither changes what is stored


def prepare() -> None:
    """Have the heap's next stretch made of large pages. That takes no memory yet."""
    if libc := _libc():
        _free_stretch(libc, IN_LARGE_PAGES)


def reserve() -> None:
    """Have the system supply some free memory, in another thread, before any frame needs it."""

    def fetch(libc: ctypes.CDLL, blocks: list[int]) -> None:
        for block in blocks:
            for page in range(block, block + A_BLOCK, A_LARGE_PAGE):
                _advise(libc, page, A_LARGE_PAGE, MADV_POPULATE_WRITE)

    if libc := _libc():
        Thread(target=fetch, args=(libc, _free_stretch(libc, RESERVE)), daemon=True).start()


@cache
def _libc() -> ctypes.CDLL | None:
    """The library, if it agrees to keep what is freed."""
    if platform.libc_ver()[0] != "glibc":
        return None
    libc = ctypes.CDLL(None)
    libc.malloc.restype = ctypes.c_void_p
    wishes = {M_TRIM_THRESHOLD: MOST_KEPT * A_BLOCK, M_MMAP_THRESHOLD: 2 * A_BLOCK}
    return libc if all(libc.mallopt(option, size) for option, size in wishes.items()) else None


def _free_stretch(libc: ctypes.CDLL, count: int) -> list[int]:
    """The addresses of the blocks that will be used next, which are asked to be in large pages."""
    blocks = [block for _ in range(count) if (block := libc.malloc(A_BLOCK))]
    for block in blocks:
        _advise(libc, block, A_BLOCK, MADV_HUGEPAGE)
        libc.free(ctypes.c_void_p(block))
    return blocks


def _advise(libc: ctypes.CDLL, address: int, size: int, advice: int) -> None:
    """An older system refuses, which does no harm."""
    libc.madvise(ctypes.c_void_p(address - address % mmap.PAGESIZE), size, advice)
