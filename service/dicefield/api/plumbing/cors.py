"""Open CORS. That is safe because no cookie is ever set or read."""

EVERY_ANSWER = [
    ("Access-Control-Allow-Origin", "*"),
    (
        "Access-Control-Expose-Headers",
        "ETag, Location, Retry-After, Content-Disposition, X-Request-Id",
    ),
    ("X-Content-Type-Options", "nosniff"),
]
PREFLIGHT = [
    *EVERY_ANSWER,
    ("Access-Control-Allow-Methods", "GET, POST, PATCH, DELETE"),
    # The wildcard does not cover Authorization.
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, *"),
    ("Access-Control-Max-Age", "86400"),
]
