"""Probes for load balancers and orchestrators."""

from flask import Blueprint, Response

from dicefield.api.plumbing.context import context
from dicefield.api.plumbing.inputs import read_query
from dicefield.api.plumbing.responses import json_response

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def alive() -> Response:
    read_query()
    return json_response({"status": "ok"})


@blueprint.get("/readyz")
def ready() -> Response:
    read_query()
    context().store.ping()
    return json_response({"status": "ok"})
