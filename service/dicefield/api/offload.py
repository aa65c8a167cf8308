"""Long computations, kept off the event loop and bounded in number."""

import threading
from collections.abc import Callable
from typing import TypeVar

from dicefield.refusals import Unavailable
from dicefield.threads import Threads

T = TypeVar("T")

MOST_COMPUTATIONS = 64
"""Running or waiting, on one worker."""

_threads = Threads(2)
_places = threading.BoundedSemaphore(MOST_COMPUTATIONS)


def offload(work: Callable[[], T]) -> T:
    """Do `work` in a thread, where it has no request context, or refuse if too many wait."""
    if not _places.acquire(blocking=False):
        raise Unavailable("busy", "Too much is being worked out. Try again in a moment.")
    try:
        return _threads.run(work)
    finally:
        _places.release()
