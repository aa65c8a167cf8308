"""Server-Sent Events. A worker listens to the store once, and fans each change out."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

import gevent
from flask import Response
from gevent.event import Event
from msgspec import Struct

from dicefield.limits.quotas import Client, Quota, most_connections
from dicefield.monitoring.metrics import open_streams, store_errors
from dicefield.refusals import Refusal, Unavailable
from dicefield.store.interface import Store

_HEARTBEAT_SECONDS = 15
_HEARTBEATS_BETWEEN_READS = 4
_RETRY_SECONDS = 0.5
_SECONDS_BETWEEN_REFRESHES = 0.001
# Headers that keep proxies from holding messages back.
_HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}


class Snapshot(Struct, frozen=True):
    version: int
    json: bytes

    def message(self) -> bytes:
        return b"id: %d\ndata: %b\n\n" % (self.version, self.json)


class _Feed:
    """The newest snapshot of one record, shared by all who watch it."""

    def __init__(self, read: Callable[[], Snapshot]) -> None:
        self.version, self.message = 0, b""
        self.watchers = 0
        self.ended = False
        self.woken = Event()
        self._read = read
        self._stale = self._reading = False

    def wake(self) -> None:
        woken, self.woken = self.woken, Event()
        woken.set()

    def end(self) -> None:
        self.ended = True
        self.wake()

    def offer(self, snapshot: Snapshot) -> None:
        if snapshot.version > self.version:
            self._show(snapshot)

    def refresh(self) -> None:
        self._stale = True
        if not self._reading:
            self._reading = True
            gevent.spawn(self._catch_up)

    def _show(self, snapshot: Snapshot) -> None:
        if (message := snapshot.message()) != self.message:
            self.version, self.message = snapshot.version, message
            self.wake()

    def _read_again(self) -> None:
        shown, snapshot = self.message, self._read()
        if self.message is shown:
            self._show(snapshot)  # Even an earlier version, as a failover can lose a write.
        else:
            self.offer(snapshot)

    def _catch_up(self) -> None:
        while self._stale and self.watchers and not self.ended:
            self._stale = False
            try:
                self._read_again()
            except Unavailable:
                store_errors.inc()
                self._stale = True
                gevent.sleep(_RETRY_SECONDS)
            except Refusal:
                self.end()
        self._reading = False


class Streams:
    def __init__(self, store: Store) -> None:
        most = most_connections() * 5 // 6  # The rest are kept for requests.
        self._places = Quota(most, each=most // 4)
        self._store = store
        self._feeds: dict[str, _Feed] = {}
        self._started = self._closed = False

    def response(self, client: Client, key: str, read: Callable[[], Snapshot]) -> Response:
        """A stream of what `read` gives: now, and whenever the record at `key` changes."""
        first = read()  # A refusal can still be the answer here.
        if self._closed or not self._places.take(client):
            raise Unavailable("busy", "No more streams can be opened just now. Poll instead.")
        open_streams.inc()
        messages = self._messages(key, read, first)
        response = Response(messages, headers=_HEADERS, mimetype="text/event-stream")
        response.call_on_close(partial(self._give_back, client))
        return response

    def close(self) -> None:
        """End every stream, so that the worker can stop."""
        self._closed = True
        for feed in self._feeds.values():
            feed.end()

    def _give_back(self, client: Client) -> None:
        self._places.give_back(client)
        open_streams.dec()

    def _messages(self, key: str, read: Callable[[], Snapshot], first: Snapshot) -> Iterator[bytes]:
        feed = self._join(key, read)
        try:
            feed.offer(first)
            del first, read  # Thousands of streams would each keep a copy.
            sent = b""
            while not (feed.ended or self._closed):
                if feed.message is sent:
                    feed.woken.wait()
                news, sent = feed.message is not sent, feed.message
                yield sent if news else b": still here\n\n"
        finally:
            self._leave(key, feed)

    def _join(self, key: str, read: Callable[[], Snapshot]) -> _Feed:
        if not self._started:
            self._started = True
            gevent.spawn(self._listen)
            gevent.spawn(self._beat)
        feed = self._feeds.get(key)
        if feed is None or feed.ended:
            feed = self._feeds[key] = _Feed(read)
            feed.refresh()  # A write may have slipped in since the first read.
        feed.watchers += 1
        return feed

    def _leave(self, key: str, feed: _Feed) -> None:
        feed.watchers -= 1
        if not feed.watchers and self._feeds.get(key) is feed:
            del self._feeds[key]

    def _listen(self) -> None:
        while not self._closed:
            try:
                for key in self._store.changes():
                    if key is None:
                        gevent.spawn(self._refresh_all)
                    elif key in self._feeds:
                        self._feeds[key].refresh()
            except Unavailable:
                store_errors.inc()
                gevent.sleep(_RETRY_SECONDS)

    def _beat(self) -> None:
        """Keep idle connections open, find dead ones, and notice records that have expired."""
        for beat in count(1):
            gevent.sleep(_HEARTBEAT_SECONDS)
            for feed in self._feeds.values():
                feed.wake()
            if beat % _HEARTBEATS_BETWEEN_READS == 0:
                self._refresh_all()

    def _refresh_all(self) -> None:
        for feed in list(self._feeds.values()):
            feed.refresh()
            gevent.sleep(_SECONDS_BETWEEN_REFRESHES)  # Thousands at once would hold up requests.
