"""Memory for pictures, fetched ahead of time.

The first use of a page from the system costs twenty times as much as drawing on it, and the GNU C
library hands large blocks back as soon as they are freed. Elsewhere this does nothing.
"""

import ctypes
import platform
from functools import cache

MEGABYTE = 2**20
RESERVE, MOST_KEPT, LARGEST_BLOCK = 48, 128, 32  # megabytes
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h


def reserve() -> None:
    """Leave some used memory free, for the pictures that coming frames will paint."""
    if _keeps_what_is_freed():
        blocks = [b"\1" * MEGABYTE for _ in range(RESERVE)]
        blocks.clear()


@cache
def _keeps_what_is_freed() -> bool:
    if platform.libc_ver()[0] != "glibc":
        return False
    mallopt = ctypes.CDLL(None).mallopt
    wishes = (M_TRIM_THRESHOLD, MOST_KEPT), (M_MMAP_THRESHOLD, LARGEST_BLOCK)
    return all(mallopt(option, megabytes * MEGABYTE) for option, megabytes in wishes)
