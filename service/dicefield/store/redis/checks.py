"""Whether a Redis is fit to hold contests, as far as it will say."""

import timeit
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from typing import Any, NamedTuple

from redis import Redis, ResponseError
from redis.exceptions import NoPermissionError

from dicefield.findings import Finding, Verdict
from dicefield.logs import describe_cause
from dicefield.settings import StartupError
from dicefield.store.redis.client import (
    ANSWER_SECONDS,
    REDIS_ERRORS,
    RedisClient,
    primaries_of,
    refusal_for,
)
from dicefield.store.redis.connection import Words
from dicefield.store.redis.keys import CHANNEL, LIMITS_PREFIX, UNUSED_NAME
from dicefield.store.redis.link import CLUSTER_SENDERS
from dicefield.store.redis.primary import Primary
from dicefield.store.redis.url import RedisAddress

_OLDEST_VERSION = 7
_SLOW_MILLISECONDS = 100
_UNUSED_COUNT = f"{LIMITS_PREFIX}:nothing"


class _Need(NamedTuple):
    verdict: Verdict
    consequence: str
    trials: list[Words]
    """Commands that need the same rights as the real ones, and leave nothing behind."""


_NEEDS = [
    _Need(
        "unfit",
        "contests cannot be kept",
        [
            ("GET", UNUSED_NAME),
            ("MGET", UNUSED_NAME),
            ("SET", UNUSED_NAME, "", "EXAT", 1),
            ("DEL", UNUSED_NAME),
            ("EVAL", "return 1", 1, UNUSED_NAME),
        ],
    ),
    _Need("unfit", "no backup can be made", [("SCAN", 0), ("EXPIRETIME", UNUSED_NAME)]),
    _Need(
        "warning",
        "watchers see each throw up to a second late",
        [("PUBLISH", CHANNEL, UNUSED_NAME), ("SUBSCRIBE", CHANNEL)],
    ),
    _Need(
        "warning",
        "each worker counts the rate limits alone",
        [("INCRBY", _UNUSED_COUNT, 0), ("EXPIRE", _UNUSED_COUNT, 0), ("TTL", _UNUSED_COUNT)],
    ),
]
_SENTINEL_NEED = _Need(
    "warning", "a failover can lose the last throws", [("ROLE",), ("WAIT", 0, 1)]
)
_NEED_BY_COMMAND = {words[0]: need for need in [*_NEEDS, _SENTINEL_NEED] for words in need.trials}


def check_redis(address: RedisAddress) -> list[Finding]:
    """The findings for every primary, each once. It leaves no connection open."""
    try:
        with closing(Primary(address)) as primary:
            client = primary.client()
            servers = primaries_of(client)
            findings = [each for server in servers for each in _settings(server, address)]
            findings += [*_rights(client, servers[0], address), _round_trip(servers)]
    except REDIS_ERRORS as error:
        trouble = f"No answer ({describe_cause(error)})."
        return [Finding("connection", "unfit", f"{trouble} Check REDIS_URL, and that Redis is up.")]
    return list(dict.fromkeys(findings))


def require_supported_version(server: Redis) -> None:
    """Raise `StartupError` if the server says that it is too old."""
    if (finding := _version(_info(server))).verdict == "unfit":
        raise StartupError(finding.text)


def missing_right(*commands: str) -> Finding:
    """The finding for `commands`, which must all serve one need."""
    need = _NEED_BY_COMMAND[commands[0]]
    rights = " ".join(f"+{command.lower()}" for command in commands)
    names = f"&{CHANNEL}" if commands[0] in {"PUBLISH", "SUBSCRIBE"} else "~dicefield*"
    return Finding(
        "rights",
        need.verdict,
        f"The user may not {', '.join(commands)}, so {need.consequence}. "
        f"Its ACL needs {rights} and {names}.",
    )


def _settings(server: Redis, address: RedisAddress) -> list[Finding]:
    info, config = _info(server), {}
    with suppress(ResponseError):  # Hosted servers seldom allow it.
        config = server.config_get("appendfsync")
    needed = f"up to {CLUSTER_SENDERS + 1} on each node" if address.layout == "cluster" else "2"
    allowed = f" The server allows {info['maxclients']:,}." if "maxclients" in info else ""
    return [
        _version(info),
        _eviction(info),
        _persistence(info, config.get("appendfsync")),
        Finding("connections", "ok", f"Each worker needs {needed}.{allowed}"),
    ]


def _info(server: Redis) -> dict[str, Any]:
    with suppress(ResponseError):
        return server.info()
    return {}


def _version(info: dict[str, Any]) -> Finding:
    if "redis_version" not in info:
        return _unknown("version", f"it is Redis {_OLDEST_VERSION} or later")
    version = str(info["redis_version"])
    if int(version.partition(".")[0]) < _OLDEST_VERSION:
        cure = f"Dicefield needs Redis {_OLDEST_VERSION} or later: upgrade the server."
        return Finding("version", "unfit", f"This is Redis {version}. {cure}")
    return Finding("version", "ok", f"Redis {version}.")


def _eviction(info: dict[str, Any]) -> Finding:
    policy = info.get("maxmemory_policy")
    if policy is None:
        return _unknown("eviction", "maxmemory-policy is noeviction")
    if policy == "noeviction":
        return Finding("eviction", "ok", "A full server refuses writes, and drops nothing.")
    evicted = f", as it has {info['evicted_keys']:,} keys" if info.get("evicted_keys") else ""
    return Finding(
        "eviction",
        "unfit",
        f"Under {policy}, a full server drops contests{evicted}. "
        "Set maxmemory-policy to noeviction.",
    )


def _persistence(info: dict[str, Any], fsync: str | None) -> Finding:
    if "aof_enabled" not in info:
        return _unknown("persistence", "appendonly is yes")
    if not info["aof_enabled"]:
        return Finding(
            "persistence",
            "unfit",
            "A crash loses every throw since the last snapshot, or all of them if there is none. "
            "Set appendonly to yes, and appendfsync to always.",
        )
    if fsync is None:
        return _unknown("persistence", "appendfsync is always")
    if fsync != "always":
        return Finding(
            "persistence",
            "warning",
            f"With appendfsync {fsync}, a power cut loses the last moment's throws. "
            "Set it to always.",
        )
    return Finding("persistence", "ok", "Each write is on disk before it is acknowledged.")


def _unknown(topic: str, wanted: str) -> Finding:
    return Finding(topic, "unknown", f"The server will not say. Make sure that {wanted}.")


def _rights(client: RedisClient, server: Redis, address: RedisAddress) -> Iterator[Finding]:
    findings, failure = [], None
    for need in [*_NEEDS, _SENTINEL_NEED] if address.layout == "sentinel" else _NEEDS:
        errors = {str(words[0]): _try(client, server, words) for words in need.trials}
        if denied := [name for name, each in errors.items() if isinstance(each, NoPermissionError)]:
            findings.append(missing_right(*denied))
        elif error := errors.get("SET"):
            failure = error
    if failure:
        full = refusal_for(failure).code == "store_full"
        cure = "Give it more room." if full else "Point REDIS_URL at a healthy primary."
        yield Finding("writes", "unfit", f"They are refused ({describe_cause(failure)}). {cure}")
    yield from findings or [Finding("rights", "ok", "The user may do all that is needed.")]


def _try(client: Any, server: Redis, words: Words) -> ResponseError | None:
    try:
        if words[0] == "SUBSCRIBE":
            with server.pubsub() as subscription:
                subscription.subscribe(CHANNEL)
                subscription.get_message(timeout=ANSWER_SECONDS)
        else:
            client.execute_command(*words)
    except ResponseError as error:
        return error
    return None


def _round_trip(servers: list[Redis]) -> Finding:
    def ping(server: Redis) -> None:
        with suppress(ResponseError):  # A refusal travels as far.
            server.ping()

    seconds = [min(timeit.repeat(partial(ping, each), number=1, repeat=3)) for each in servers]
    milliseconds = 1000 * max(seconds)
    if milliseconds < _SLOW_MILLISECONDS:
        return Finding("round trip", "ok", f"{milliseconds:.1f} ms.")
    return Finding(
        "round trip",
        "warning",
        f"{milliseconds:.0f} ms. A throw waits for two to four of these. "
        "Run the service nearer to Redis.",
    )
