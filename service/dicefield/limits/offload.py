"""Long computations, kept off the event loop, bounded in number and shared out fairly."""

import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import TypeVar
from weakref import WeakValueDictionary

from dicefield.limits.quotas import Client, Quota
from dicefield.refusals import Unavailable
from dicefield.threads import Threads

T = TypeVar("T")

_THREADS = 2
_LONGEST_WAIT_SECONDS = 30

_threads = Threads(_THREADS)
_free_threads = threading.Semaphore(_THREADS)
_places = Quota(total=1024, each=256)  # Running or waiting. A browser asks for six at a time.
_turns: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()


def offload(client: Client, work: Callable[[], T]) -> T:
    """Do `work` in a thread and return its result, or refuse if too many wait.

    A client has one computation under way at a time, so its backlog delays only itself.
    """
    deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
    own_turn = [] if client is None else [_turns.setdefault(client, threading.Semaphore())]
    with ExitStack() as held:
        if not _places.take(client):
            raise _busy()
        held.callback(_places.give_back, client)
        for gate in (*own_turn, _free_threads):
            if not gate.acquire(timeout=max(0, deadline - time.monotonic())):
                raise _busy()
            held.callback(gate.release)
        return _threads.run(work)


def _busy() -> Unavailable:
    return Unavailable("busy", "Too much is being worked out. Try again in a moment.")
