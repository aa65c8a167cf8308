"""Which server the Sentinels have made primary, and whether they are about to change it.

In a planned failover the old primary takes writes for ten more seconds, and then drops them. Only
the Sentinel that leads the failover knows of it in time: it announces `+try-failover` before it
cuts the replica loose, and `+switch-master` about a second after. So we listen to every Sentinel,
and a write counts only if none had announced a failover by the time the replicas had it.
"""

import time
from contextlib import closing
from typing import Any, NamedTuple

import redis
from redis.client import PubSub

from dicefield.findings import Finding
from dicefield.logs import describe_cause
from dicefield.store.redis.client import ANSWER_SECONDS, server_client
from dicefield.store.redis.url import Node, RedisAddress

_EVENTS = ("+try-failover", "+switch-master")
_BEFORE_PROMOTION = {"wait_start", "select_slave", "send_slaveof_noone", "wait_promotion"}
_SECONDS_BETWEEN_QUESTIONS = 1  # Events can be missed, as while a Sentinel is out of reach.
_SECONDS_WITHOUT_A_STALLED_SENTINEL = 5


class _View(NamedTuple):
    """What one Sentinel says. Of several, the greatest is the one to believe."""

    epoch: int
    failing_over: bool
    primary: Node
    sentinels: int
    """How many it knows of, with itself."""


class _Sentinel:
    def __init__(self, node: Node, address: RedisAddress) -> None:
        options = {name: value for name, value in address.options.items() if name != "db"}
        # A stalled one must leave time to ask the others.
        self._client = server_client(node, options, ANSWER_SECONDS / 2)
        self._service = address.service
        self._events: PubSub | None = None
        self._stalled_until = 0.0

    def has_news(self) -> bool:
        """Whether an event has arrived, or may have been missed. It does not wait."""
        news = False
        try:
            while self._events and self._events.get_message():
                news, self._stalled_until = True, 0
        except redis.RedisError:
            self._stop_listening()
            return True
        return news

    def view(self) -> _View:
        if time.monotonic() < self._stalled_until:
            raise redis.TimeoutError("A Sentinel has stalled")
        try:
            if self._events is None or self._stalled_until:
                self._listen_afresh()
            questions: Any = self._client.pipeline(transaction=False)
            questions.sentinel_master(self._service, return_responses=True)
            questions.sentinel_get_master_addr_by_name(self._service, return_responses=True)
            state, primary = questions.execute()
        except redis.TimeoutError:
            # We go on listening, as it may wake up and lead a failover.
            self._stalled_until = time.monotonic() + _SECONDS_WITHOUT_A_STALLED_SENTINEL
            raise
        self._stalled_until = 0
        failing_over = state.get("failover-state") in _BEFORE_PROMOTION
        node, sentinels = (primary[0].decode(), primary[1]), state["num-other-sentinels"] + 1
        return _View(state["config-epoch"], failing_over, node, sentinels)

    def confirm_listening(self) -> None:
        """After a first `view`: raise a `RedisError` if the subscription was refused."""
        assert self._events
        self._events.get_message(timeout=ANSWER_SECONDS)

    def close(self) -> None:
        self._stop_listening()
        self._client.connection_pool.disconnect()

    def _listen_afresh(self) -> None:
        events = self._client.pubsub()
        try:
            events.subscribe(*_EVENTS)
        except BaseException:
            events.close()
            raise
        self._stop_listening()
        self._events = events

    def _stop_listening(self) -> None:
        if self._events:
            self._events.close()
        self._events = None


class Sentinels:
    """For one caller at a time."""

    def __init__(self, address: RedisAddress) -> None:
        self._sentinels = [_Sentinel(node, address) for node in address.nodes]
        self._view: _View | None = None
        self._ask_again_at = 0.0

    def primary(self) -> Node:
        """The primary as of now, or the last known if no Sentinel answers.

        Raises a `RedisError` if none is known, or while a failover is under way.
        """
        if [each for each in self._sentinels if each.has_news()]:
            self._ask_again_at = 0
        if self._view is None or self._view.failing_over or time.monotonic() > self._ask_again_at:
            self._view = self._ask()
            self._ask_again_at = time.monotonic() + _SECONDS_BETWEEN_QUESTIONS
        if self._view.failing_over:
            raise redis.ConnectionError("Sentinel is replacing the primary")
        return self._view.primary

    def close(self) -> None:
        for sentinel in self._sentinels:
            sentinel.close()

    def _ask(self) -> _View:
        views, errors = [], []
        for sentinel in self._sentinels:
            try:
                views.append(sentinel.view())
            except redis.RedisError as error:
                errors.append(error)
        if views:
            return max(views)
        if self._view is None:
            raise errors[0]
        return self._view


def check_sentinels(address: RedisAddress) -> Finding:
    """Whether we would hear of a failover, whichever Sentinel leads it."""
    views, troubles = [], []
    for host, port in address.nodes:
        with closing(_Sentinel((host, port), address)) as sentinel:
            try:
                views.append(sentinel.view())
                sentinel.confirm_listening()
            except redis.RedisError as error:
                troubles.append(f"The one at {host}:{port} failed ({describe_cause(error)}).")
    known = max((view.sentinels for view in views), default=0)
    if known > len(address.nodes):
        troubles.append(f"There are {known}, and REDIS_URL lists {len(address.nodes)}.")
    if not troubles:
        return Finding("sentinels", "ok", f"All {known} answer.")
    risk = "A failover that we do not hear of loses about a second of throws."
    cure = "List them all, and let the URL's user log in and subscribe at each."
    return Finding("sentinels", "warning", " ".join([*troubles, risk, cure]))
