"""Keeps glibc's heap small around the models. With any other C library it does nothing."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def tidy_heap() -> None:
    """Gives back what a model left free. Large buffers then stay out of the heap, whose holes double it."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_MMAP_THRESHOLD, 5 << 20)
        libc.mallopt(_TRIM_THRESHOLD, 12 << 20)
        # Else each thread has a heap of its own, with holes of its own.
        libc.mallopt(_ARENA_MAX, 1)
        libc.malloc_trim(0)
