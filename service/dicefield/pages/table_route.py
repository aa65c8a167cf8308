"""The table that the odds widget draws."""

from functools import lru_cache

from flask import Blueprint, Response, request

from dicefield.http.context import client
from dicefield.http.responses import Prepared
from dicefield.limits.offload import offload
from dicefield.odds.cut import can_cut
from dicefield.pages.answers import OddsTable
from dicefield.pages.tables import TableRequest, tabulate
from dicefield.pages.widgets import Widget, read_table

blueprint = Blueprint("table", __name__)

_tabulate = lru_cache(maxsize=256)(tabulate)


@blueprint.get("/table")
def read_odds_table() -> Response:
    return Prepared.of_json(_table(read_table(request.args))).response()


def table_of(widget: Widget) -> OddsTable | None:
    """The table that a widget shows, or None if it is not an odds widget."""
    return None if widget.table is None else _table(widget.table)


def _table(asked: TableRequest) -> OddsTable:
    """A table, made in a thread if it may take long enough to hold up other requests."""
    if asked.table == "winning" and can_cut(asked.rules, asked.athletes):
        return offload(client(), lambda: _tabulate(asked))
    return _tabulate(asked)
