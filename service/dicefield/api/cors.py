"""Open CORS. That is safe because no cookie is ever set or read."""

from flask import Blueprint, Response, request

blueprint = Blueprint("cors", __name__)

_EVERY_ANSWER = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "ETag, Location, Retry-After, Content-Disposition",
    "X-Content-Type-Options": "nosniff",
}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PATCH, DELETE",
    # The wildcard does not cover Authorization.
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, *",
    "Access-Control-Max-Age": "86400",
}


@blueprint.after_app_request
def allow_any_origin(response: Response) -> Response:
    response.headers.extend(_EVERY_ANSWER)
    if request.method == "OPTIONS":
        response.headers.extend(_PREFLIGHT)
    return response
