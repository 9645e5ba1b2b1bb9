"""Has glibc give the memory of dropped images back to the system.

Left alone, it keeps the holes that they leave among smaller blocks, which come to 50 MB at 1080p.
Other systems' allocators are left as they are.
"""

import ctypes
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BYTES = 1536 * 1024
"""Fresh pages are slow to touch, so the images made during a movement must stay under this."""


def return_large_blocks() -> None:
    """From now on, each goes back as soon as it is freed."""
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE_BYTES)


def return_holes() -> None:
    """It takes a few milliseconds, so call it between scenes."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
