"""Memory for pictures, fetched ahead of time.

The first use of a page from the system costs twenty times as much as drawing on it, and the GNU C
library hands large blocks back as soon as they are freed. And in small pages, each row of the
screen is on another page, which the processor must look up. Without that library this does nothing.
"""

import ctypes
import mmap
import platform
from functools import cache

MEGABYTE = 2**20
RESERVE, IN_LARGE_PAGES, MOST_KEPT, LARGEST_BLOCK = 96, 240, 256, 32  # megabytes
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h
MADV_HUGEPAGE = 14  # from mman.h
A_BLOCK = 16  # megabytes


@cache
def prepare() -> bool:
    """Have freed memory kept, and the heap's next stretch made of large pages. It takes none yet.

    Returns whether that can be done here.
    """
    if platform.libc_ver()[0] != "glibc":
        return False
    libc = ctypes.CDLL(None)
    wishes = (M_TRIM_THRESHOLD, MOST_KEPT), (M_MMAP_THRESHOLD, LARGEST_BLOCK)
    if not all(libc.mallopt(option, megabytes * MEGABYTE) for option, megabytes in wishes):
        return False
    libc.malloc.restype, size = ctypes.c_void_p, A_BLOCK * MEGABYTE
    blocks = [libc.malloc(size) for _ in range(IN_LARGE_PAGES // A_BLOCK)]
    for block in filter(None, blocks):
        libc.madvise(ctypes.c_void_p(block - block % mmap.PAGESIZE), size, MADV_HUGEPAGE)
        libc.free(ctypes.c_void_p(block))
    return True


def reserve() -> None:
    """Leave some used memory free, for the pictures that coming frames will paint."""
    if prepare():
        blocks = [b"\1" * MEGABYTE for _ in range(RESERVE)]
        blocks.clear()
