"""Every error as an RFC 9457 problem."""

import logging
from http import HTTPStatus

import msgspec
from flask import Blueprint, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from dicefield import refusals

blueprint = Blueprint("problems", __name__)
log = logging.getLogger(__name__)

_STATUSES: dict[type[refusals.Refusal], HTTPStatus] = {
    refusals.Malformed: HTTPStatus.BAD_REQUEST,
    refusals.Unauthenticated: HTTPStatus.UNAUTHORIZED,
    refusals.Forbidden: HTTPStatus.FORBIDDEN,
    refusals.NotFound: HTTPStatus.NOT_FOUND,
    refusals.Conflict: HTTPStatus.CONFLICT,
    refusals.TooLarge: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    refusals.Unsupported: HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
    refusals.Invalid: HTTPStatus.UNPROCESSABLE_ENTITY,
    refusals.Unavailable: HTTPStatus.SERVICE_UNAVAILABLE,
}
_HEADERS = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.SERVICE_UNAVAILABLE: {"Retry-After": "1"},
}


def problem(
    status: HTTPStatus, code: str, detail: str, errors: dict[str, list[str]] | None = None
) -> Response:
    document = {
        "type": "about:blank",
        "title": status.phrase,
        "status": status.value,
        "code": code,
        "detail": detail,
        "errors": errors or {},
    }
    headers = {"Cache-Control": "no-store", **_HEADERS.get(status, {})}
    return Response(
        msgspec.json.encode(document), status, headers, content_type="application/problem+json"
    )


@blueprint.app_errorhandler(refusals.Refusal)
def refused(refusal: refusals.Refusal) -> Response:
    status = next(_STATUSES[kind] for kind in type(refusal).__mro__ if kind in _STATUSES)
    return problem(status, refusal.code, refusal.detail, refusal.errors)


@blueprint.app_errorhandler(NotFound)
def no_such_route(_: NotFound) -> Response:
    detail = "There is nothing at this address. /docs lists the routes."
    return problem(HTTPStatus.NOT_FOUND, "not_found", detail)


@blueprint.app_errorhandler(MethodNotAllowed)
def wrong_method(error: MethodNotAllowed) -> Response:
    allowed = sorted(error.valid_methods or ())
    detail = f"Use {refusals.one_of(allowed)} at this address."
    response = problem(HTTPStatus.METHOD_NOT_ALLOWED, "method_not_allowed", detail)
    response.headers["Allow"] = ", ".join(allowed)
    return response


@blueprint.app_errorhandler(HTTPException)
def unreadable(error: HTTPException) -> Response:
    return problem(HTTPStatus(error.code or 400), "malformed_request", str(error.description))


@blueprint.app_errorhandler(Exception)
def crashed(error: Exception) -> Response:
    log.error("Unexpected error in %s", request.endpoint, exc_info=error)
    detail = "The fault is ours. Try again with the same Idempotency-Key, or tell the operator."
    return problem(HTTPStatus.INTERNAL_SERVER_ERROR, "internal_error", detail)
