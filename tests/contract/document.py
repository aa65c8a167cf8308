"""openapi.yaml, and holding a request and its answer against it."""

import json
import re
from pathlib import Path
from urllib.parse import urlsplit

import yaml
from jsonschema import Draft202012Validator

PATH = Path(__file__).parents[2] / "openapi.yaml"
CONTRACT = yaml.load(PATH.read_bytes(), yaml.CSafeLoader)
SCHEMAS = CONTRACT["components"]["schemas"]

OPERATIONS = {
    (method.upper(), path): {
        **operation,
        "parameters": item.get("parameters", []) + operation.get("parameters", []),
    }
    for path, item in CONTRACT["paths"].items()
    for method, operation in item.items()
    if method != "parameters"
}

# These belong to HTTP, CORS or the browser, and not to one operation.
GENERAL_HEADERS = re.compile(
    r"date|server|connection|vary|transfer-encoding|cache-control|referrer-policy"
    r"|content-(type|length|encoding|security-policy)|access-control-.*|cross-origin-.*"
    r"|permissions-policy|x-(content-type|frame)-options"
)


def resolve(node):
    if "$ref" not in node:
        return node
    _, _, kind, name = node["$ref"].split("/")
    return CONTRACT["components"][kind][name]


def operation_of(request):
    """The key in OPERATIONS of a request that `requests` has sent."""
    [key] = [
        (method, path)
        for method, path in OPERATIONS
        if method == request.method
        and re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", path), urlsplit(request.url).path)
    ]
    return key


def closed(schema):
    """The contract leaves room for later fields. Today's answers must not use that room."""
    return with_closed_parts(schema) | {"unevaluatedProperties": False}


def with_closed_parts(schema):
    schema = dict(schema)
    if "properties" in schema:
        schema["properties"] = {name: closed(part) for name, part in schema["properties"].items()}
    if "items" in schema:
        schema["items"] = closed(schema["items"])
    return schema


def validate(document, schema, contract=CONTRACT):
    named = contract["components"]["schemas"].items()
    components = {"schemas": {name: with_closed_parts(each) for name, each in named}}
    Draft202012Validator(closed(schema) | {"components": components}).validate(document)


def check_answer(response):
    """Fails on a status, header, type or field that the contract does not describe."""
    operation = OPERATIONS[operation_of(response.request)]
    described = resolve(operation["responses"][str(response.status_code)])

    headers = {name.lower(): resolve(header) for name, header in described["headers"].items()}
    sent = {name.lower() for name in response.headers}
    if response.status_code == 304:  # It may repeat any header of the answer that it stands for.
        sent -= {"content-disposition"}
    assert {name for name in sent if not GENERAL_HEADERS.fullmatch(name)} <= headers.keys()
    assert {name for name, header in headers.items() if header.get("required")} <= sent

    if "content" not in described:
        assert response.content == b""
        return
    media_type = response.headers["Content-Type"].split(";")[0]
    schema = described["content"][media_type]["schema"]
    if media_type.endswith("json"):
        validate(response.json(), schema)
    if response.ok and response.request.body:
        body = operation["requestBody"]["content"]["application/json"]
        validate(json.loads(response.request.body), body["schema"])


def schemas_of(response):
    """Yields a schema's name and a document for the JSON that was accepted, and for the answer."""
    operation = OPERATIONS[operation_of(response.request)]
    media_type = response.headers.get("Content-Type", "").split(";")[0]
    bodies = []
    if response.ok and response.request.headers.get("Content-Type") == "application/json":
        bodies.append((operation["requestBody"], "application/json", response.request.body))
    if media_type.endswith("json") and response.content:
        bodies.append(
            (operation["responses"][str(response.status_code)], media_type, response.content)
        )
    for described, media_type, body in bodies:
        schema = resolve(described)["content"][media_type]["schema"]
        if "$ref" in schema:  # An empty body has no name.
            yield schema["$ref"].split("/")[-1], json.loads(body)
