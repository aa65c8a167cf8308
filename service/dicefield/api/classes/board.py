"""The board, which names nobody and is open to anyone with the class's id, and the exports."""

from flask import Blueprint, Response

from dicefield.api.classes.contests import played
from dicefield.api.classes.records import read_class, require_teacher
from dicefield.api.classes.views import FOR_THE_BEARER
from dicefield.api.plumbing.inputs import Json, read_query
from dicefield.api.plumbing.responses import REVALIDATE, Prepared, csv_download
from dicefield.classroom.board import describe_board
from dicefield.classroom.tables import board_rows, throw_rows
from dicefield.sheets.export import csv_bytes

blueprint = Blueprint("board", __name__, url_prefix="/classes/<class_id>")


@blueprint.get("/board")
def read(class_id: str) -> Response:
    return Prepared.of_json(_board(class_id), REVALIDATE).response()


@blueprint.get("/board.csv")
def download_board(class_id: str) -> Response:
    return csv_download(csv_bytes(board_rows(_board(class_id))), "board.csv", FOR_THE_BEARER)


@blueprint.get("/throws.csv")
def download_throws(class_id: str) -> Response:
    read_query()
    record = read_class(class_id)
    require_teacher(record)
    rows = throw_rows(record.classroom, played(record))
    return csv_download(csv_bytes(rows), "throws.csv", FOR_THE_BEARER)


def _board(class_id: str) -> Json:
    read_query()
    record = read_class(class_id)
    return describe_board(record.classroom.rules, (contest for _, contest in played(record)))
