"""Has the C library give large images' memory back to the system when they are dropped."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3
_LARGE_BYTES = 512 * 1024


def return_large_blocks() -> None:
    """Once a screen-sized block has been freed, glibc puts all later ones among the small blocks.

    The holes that they leave there are never given back, and come to 50 MB at 1080p. A fixed
    threshold stops that. Other systems' allocators map large blocks apart already.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
