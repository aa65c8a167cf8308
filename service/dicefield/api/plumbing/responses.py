"""Answers: JSON, and bytes that are prepared once and then served with caching headers."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cached_property
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Response, request
from werkzeug.datastructures import Headers

JSON = "application/json"
REVALIDATE = "no-cache"
# The odds and the catalogue change only with a release.
FOR_A_DAY = "public, max-age=86400"

_WORTH_COMPRESSING_BYTES = 1024


class _JsonResponse(Response):
    def get_wsgi_headers(self, environ: WSGIEnvironment) -> Headers:
        """Ours need none of the corrections for which Werkzeug would copy and check them all."""
        return self.headers


def json_response(document: object, status: int = 200) -> Response:
    response = _JsonResponse(msgspec.json.encode(document), status, content_type=JSON)
    response.headers.add("Cache-Control", "no-store")
    return response


def located(path: str, document: object, status: int) -> Response:
    """JSON for something that can be read at `path`, under whatever prefix the service has."""
    response = json_response(document, status)
    response.headers["Location"] = request.script_root + path
    return response


def csv_download(body: bytes, filename: str, cache_control: str) -> Response:
    response = Prepared(body, "text/csv; charset=utf-8", cache_control).response()
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return response


@dataclass(frozen=True)
class Prepared:
    """A body with an ETag, answered with 304 when the client has it, and gzipped on request."""

    body: bytes
    content_type: str = JSON
    cache_control: str = FOR_A_DAY

    @classmethod
    def of_json(cls, document: object, cache_control: str = FOR_A_DAY) -> "Prepared":
        return cls(msgspec.json.encode(document), JSON, cache_control)

    @cached_property
    def etag(self) -> str:
        return hashlib.blake2b(self.body, digest_size=12).hexdigest()

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    def response(self) -> Response:
        headers = {
            "ETag": f'W/"{self.etag}"',  # Weak, as it stands for the gzipped form too.
            "Cache-Control": self.cache_control,
            "Vary": "Accept-Encoding",
        }
        if request.if_none_match.contains_weak(self.etag):
            return Response(status=304, headers=headers)
        body = self.body
        if len(body) >= _WORTH_COMPRESSING_BYTES and request.accept_encodings["gzip"]:
            body, headers["Content-Encoding"] = self.gzipped, "gzip"
        return Response(body, headers=headers, content_type=self.content_type)
