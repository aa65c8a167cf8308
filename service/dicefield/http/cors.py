"""Open CORS. That is safe because no cookie is ever set or read."""

_EVERY_ANSWER = [
    ("Access-Control-Allow-Origin", "*"),
    (
        "Access-Control-Expose-Headers",
        "ETag, Location, Retry-After, Content-Disposition, X-Request-Id",
    ),
    ("X-Content-Type-Options", "nosniff"),
]
_PREFLIGHT = [
    *_EVERY_ANSWER,
    ("Access-Control-Allow-Methods", "GET, POST, PATCH, DELETE"),
    # The wildcard does not cover Authorization.
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, *"),
    ("Access-Control-Max-Age", "86400"),
]


def cors_headers(method: str) -> list[tuple[str, str]]:
    return _PREFLIGHT if method == "OPTIONS" else _EVERY_ANSWER
