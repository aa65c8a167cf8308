"""Ranking a score sheet, and downloading a contest's."""

import io
import re
from typing import Annotated, Any

from flask import Blueprint, Response, request
from msgspec import Meta, convert
from werkzeug.formparser import FormDataParser

from dicefield.actions.contests.reading import read_contest
from dicefield.games import find_rules
from dicefield.games.rules import Rules
from dicefield.http.context import client, records
from dicefield.http.inputs import parse_json, read_bytes, read_query
from dicefield.http.rate_limits import draws_on
from dicefield.http.responses import REVALIDATE, csv_download, json_response
from dicefield.limits.budgets import SHEETS
from dicefield.limits.offload import offload
from dicefield.refusals import invalid_field
from dicefield.sheets.answers import RankedSheet
from dicefield.sheets.contest_sheet import sheet_rows
from dicefield.sheets.encoding import codec_named
from dicefield.sheets.export import csv_bytes
from dicefield.sheets.limits import MAX_ATHLETES, MAX_BYTES, MAX_COLUMNS, check_athletes
from dicefield.sheets.reading import Ranked, rank_athletes, rank_file
from dicefield.validation.fields import (
    Input,
    Items,
    Name,
    Nested,
    Text,
    game_in_body,
    variations_in_body,
    variations_in_query,
)
from dicefield.validation.schemas import Body, Schema, load

blueprint = Blueprint("sheets", __name__)

_MOST_FORM_PARTS = 30


class Mark(Input):
    def __init__(self) -> None:
        super().__init__(
            "metres, null for a foul, or text such as X",
            Annotated[float | str | None, Meta(title="WrittenMark")],
            allow_none=True,
        )

    def accepts(self, value: object) -> bool:
        return type(value) in {int, float} or value == "" or Text().accepts(value)


class SheetAthleteRequest(Schema):
    name = Name(required=True)
    marks = Items(Mark(), 0, MAX_COLUMNS, required=True)


class SheetRequest(Schema):
    athletes = Items(Nested(SheetAthleteRequest), 1, MAX_ATHLETES, required=True)
    game = game_in_body(load_default=None)
    variations = variations_in_body()


class SheetQuery(Schema):
    game = Text(load_default=None)
    variations = variations_in_query()
    encoding = Text(load_default=None)


@blueprint.post("/score/sheet")
@draws_on(SHEETS)
def rank_sheet() -> Response:
    options = read_query(SheetQuery)
    body = read_bytes(MAX_BYTES)
    if request.mimetype == "multipart/form-data":
        body, in_form = _read_form(body)
        options = _merged(options, in_form)
    codec = _codec(options["encoding"])
    if _is_json(body):
        return json_response(
            convert(offload(client(), lambda: _rank_json(body, options)), RankedSheet)
        )
    rules = _rules(options)
    return json_response(
        convert(offload(client(), lambda: rank_file(body, rules, codec)), RankedSheet)
    )


@blueprint.get("/contests/<contest_id>/sheet.csv")
def download_sheet(contest_id: str) -> Response:
    read_query()
    contest = read_contest(records(), contest_id).replay()
    return csv_download(csv_bytes(sheet_rows(contest)), f"{contest.setup.game}.csv", REVALIDATE)


def _is_json(body: bytes) -> bool:
    """Clients label a file as anything or nothing, so its first bytes have the first word."""
    if re.match(rb'(?:\xef\xbb\xbf)?\s*(?:\{\s*["}]|\[\s*[\[{])', body):
        return True
    is_file = body.startswith(b"PK") or re.match(rb"[^\[{\r\n]*[\r\n]+[^\r\n]", body)
    return request.is_json and not is_file


def _rank_json(body: bytes, options: Body) -> Ranked:
    document = parse_json(body)
    if isinstance(document.get("athletes"), list):
        check_athletes(len(document["athletes"]))
    sheet = load(SheetRequest, document)
    athletes = [(athlete["name"], athlete["marks"]) for athlete in sheet["athletes"]]
    return rank_athletes(athletes, _rules(_merged(options, sheet)))


def _read_form(body: bytes) -> tuple[bytes, Body]:
    """The one file of a multipart upload, and the options beside it."""
    parser = FormDataParser(lambda *_, **__: io.BytesIO(), max_form_parts=_MOST_FORM_PARTS)
    _, form, files = parser.parse(
        io.BytesIO(body), request.mimetype, len(body), request.mimetype_params
    )
    uploads = [upload for _, upload in files.items(multi=True)]
    if len(uploads) != 1:
        raise invalid_field(
            "sheet", "Upload exactly one file, or send the sheet itself as the body."
        )
    given: dict[str, Any] = {name: value for name, value in form.items() if value}
    given["variations"] = form.getlist("variations")
    return uploads[0].read(), load(SheetQuery, given)


def _merged(in_query: Body, in_body: Body) -> Body:
    for name, value in in_query.items():
        if value and in_body.get(name) and in_body[name] != value:
            raise invalid_field(name, "The query and the body disagree. Give this in one of them.")
    return {name: value or in_body.get(name) for name, value in in_query.items()}


def _rules(options: Body) -> Rules | None:
    if options["game"]:
        return find_rules(options["game"], options["variations"] or ())
    if options["variations"]:
        raise invalid_field("game", "Name the game that these variations belong to.")
    return None


def _codec(encoding: str | None) -> str | None:
    if encoding is None:
        # Many clients state UTF-8 or Latin-1 without having looked at the file.
        charset = request.mimetype_params.get("charset", "").lower()
        return None if charset in {"utf-8", "iso-8859-1"} else codec_named(charset)
    if codec := codec_named(encoding):
        return codec
    raise invalid_field(
        "encoding", "Name a code page, such as windows-1250, shift_jis or macintosh."
    )
