"""What load balancers, orchestrators and Prometheus ask."""

from flask import Blueprint, Response
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4

from dicefield.http.answers import Health
from dicefield.http.context import context
from dicefield.http.inputs import read_query
from dicefield.http.rate_limits import unlimited
from dicefield.http.responses import NO_STORE, json_response
from dicefield.monitoring.metrics import metrics_text

blueprint = Blueprint("probes", __name__)


@blueprint.get("/healthz")
@unlimited
def alive() -> Response:
    read_query()
    return json_response(Health("ok"))


@blueprint.get("/readyz")
@unlimited
def ready() -> Response:
    read_query()
    context().store.ping()
    return json_response(Health("ok"))


@blueprint.get("/metrics")
def metrics() -> Response:
    read_query()
    return Response(metrics_text(), headers=NO_STORE, content_type=CONTENT_TYPE_PLAIN_0_0_4)
