"""Reading a request's body and query, within limits, through a marshmallow schema."""

import codecs
import json
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NoReturn, cast

import marshmallow
from flask import Response, after_this_request, request
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import RequestTimeout

from dicefield.api.plumbing.fields import CommaSeparated
from dicefield.api.plumbing.quotas import Quota, current_client
from dicefield.api.plumbing.responses import JSON
from dicefield.refusals import (
    Invalid,
    Malformed,
    TooLarge,
    Unavailable,
    Unsupported,
    invalid_field,
    one_of,
)

MAX_JSON_BYTES = 16 * 1024
_MOST_ERRORS = 20
_LONGEST_FIELD_NAME = 60
_CACHE_BUSTER = "_"

Json = dict[str, Any]

_large_bodies = Quota(total=64 * 2**20, each=32 * 2**20)  # In bytes.


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


class Schema(marshmallow.Schema):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        known = f"Use {one_of(self.fields)}." if self.fields else "Leave it out."
        self.error_messages.update(unknown=f"This is unknown here. {known}", type="Give an object.")


def schema_of(declared: Mapping[str, marshmallow.fields.Field[Any]]) -> Schema:
    """For fields whose names depend on the game."""
    return cast(Schema, Schema.from_dict(dict(declared))())


NOTHING = Schema()


def read_bytes(limit: int) -> bytes:
    """The body. One past `limit` is refused without being read to its end."""
    declared = request.content_length
    if declared and declared > limit:
        raise _too_large(limit)
    if (declared or limit) > MAX_JSON_BYTES:
        _make_room(declared or limit)
    try:
        body = request.stream.read(limit + 1)
    except TimeoutError:
        raise RequestTimeout from None
    except Exception:  # noqa: BLE001 (gunicorn's errors for a bad chunk have no common class)
        raise _broken_body() from None
    if len(body) > limit:
        raise _too_large(limit)
    if len(body) < (declared or 0):
        raise _broken_body()
    return body


def _make_room(size: int) -> None:
    client = current_client()
    if not _large_bodies.take(client, size):
        raise Unavailable("busy", "Too many uploads are under way. Try again in a moment.")

    @after_this_request
    def free_the_room(response: Response) -> Response:
        _large_bodies.give_back(client, size)
        return response


def _too_large(limit: int) -> TooLarge:
    return TooLarge("body_too_large", f"Send a body of {limit:,} bytes or fewer.")


def _broken_body() -> Malformed:
    return Malformed("malformed_request", "The body broke off or is badly chunked. Send it again.")


def parse_json(body: bytes) -> Json:
    try:
        # Unlike msgspec, json lets a lone surrogate through, for its field to refuse by name.
        document = _DECODER.decode(body.removeprefix(codecs.BOM_UTF8).decode())
    except UnicodeDecodeError as error:
        problem = f"byte {error.start} is not UTF-8"
    except json.JSONDecodeError as error:
        problem = f"{error.msg.lower()} at line {error.lineno}, column {error.colno}"
    except RecursionError:
        problem = "it is nested too deeply"
    except ValueError:
        problem = "a number in it is too long, or is not a number"
    else:
        if not isinstance(document, dict):
            raise invalid_field("body", "Give a JSON object.")
        return document
    raise Malformed("malformed_json", f"Send a JSON object in UTF-8. In this body, {problem}.")


def json_body(limit: int = MAX_JSON_BYTES) -> Json:
    """The JSON object of a request that takes no query. No body at all counts as `{}`."""
    read_query()
    body = read_bytes(limit)
    if not body:
        return {}
    if request.environ.get("CONTENT_TYPE") != JSON and not request.is_json:
        raise Unsupported("unsupported_media_type", "Send Content-Type: application/json.")
    return parse_json(body)


def read_json(schema: Schema) -> Json:
    return load(schema, json_body())


def read_query(schema: Schema = NOTHING) -> Json:
    """The query's parameters. Without a schema, refuse any."""
    if schema is NOTHING and not request.query_string:
        return {}
    return load_query(schema, request.args)


def load_query(schema: Schema, query: MultiDict[str, str]) -> Json:
    given: Json = {}
    for name, values in query.lists():
        if isinstance(schema.fields.get(name), CommaSeparated):
            given[name] = values
        elif name != _CACHE_BUSTER:
            if len(values) > 1 and name in schema.fields:
                raise invalid_field(name, "Give this only once.")
            given[name] = values[0]
    return load(schema, given)


def load(schema: Schema, document: Json) -> Json:
    try:
        loaded: Json = schema.load(document)
    except marshmallow.ValidationError as error:
        errors = dict(islice(_by_path(error.messages, ()), _MOST_ERRORS))
        detail = " ".join(f"{field}: {' '.join(messages)}" for field, messages in errors.items())
        raise Invalid("invalid_input", detail, errors) from None
    return loaded


def _by_path(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
    """Marshmallow's nested messages, by paths such as `athletes.1.name`."""
    if not isinstance(messages, dict):
        yield ".".join(path), messages
        return
    for key, nested in messages.items():
        whole_object = bool(path) and key == marshmallow.exceptions.SCHEMA
        name = str(key)[:_LONGEST_FIELD_NAME].encode(errors="backslashreplace").decode()
        yield from _by_path(nested, path if whole_object else (*path, name))
