"""Creating, reading, watching, repeating and deleting a contest."""

import secrets
from typing import Any

import msgspec
from flask import Blueprint, Response
from marshmallow import fields, pre_load

from dicefield.api.contests.access import require_host
from dicefield.api.contests.records import append, as_of, contests, open_contest
from dicefield.api.plumbing.context import context
from dicefield.api.plumbing.fields import Items, Name, Strategy, Text, Word, variations_in_body
from dicefield.api.plumbing.idempotency import read_intent
from dicefield.api.plumbing.inputs import NOTHING, Json, Schema, read_json, read_query
from dicefield.api.plumbing.responses import REVALIDATE, Prepared, located
from dicefield.api.plumbing.streams import Snapshot
from dicefield.api.plumbing.tokens import derive_id, derive_token, token_hash
from dicefield.contest import moves
from dicefield.contest.setup import Entrant, Setup, new_setup
from dicefield.contest.stored import ContestRecord, Role, describe_record
from dicefield.games import find_rules
from dicefield.games.rules import FIELD_SIZES
from dicefield.odds.computers import check_computer
from dicefield.refusals import Conflict, NotFound

blueprint = Blueprint("contests", __name__, url_prefix="/contests")


class Athlete(Schema):
    name = Name(required=True)
    computer = Strategy(load_default=None)

    @pre_load
    def allow_a_bare_name(self, athlete: object, **_: Any) -> object:
        return athlete if isinstance(athlete, dict) else {"name": athlete}


class NewContest(Schema):
    game = Text(required=True)
    athletes = Items(fields.Nested(Athlete), FIELD_SIZES[0], FIELD_SIZES[-1], required=True)
    variations = variations_in_body()
    order = Word("random", "given", load_default="random")
    dice = Word("server", "physical", load_default="server")
    seed = Text(load_default=None)


_NEW_CONTEST = NewContest()


@blueprint.post("")
def create() -> Response:
    body = read_json(_NEW_CONTEST)
    intent = read_intent(body)
    setup, salt = _setup_from(body), secrets.token_hex(16)
    everyone: list[Role] = ["host", *setup.lineup]
    roles = {token_hash(derive_token(intent.key, salt, role)): role for role in everyone}
    record = open_contest(derive_id(intent.key, "contest"), salt, roles, setup, intent)
    intent.find_in(record.writes[:1])  # A repeat must have asked for the same contest.
    tokens = {
        "host": derive_token(intent.key, record.salt, "host"),
        "athletes": [derive_token(intent.key, record.salt, entry) for entry in record.setup.lineup],
    }
    return _located({**describe_record(as_of(record, 1)), "tokens": tokens}, 201)


@blueprint.get("/<contest_id>")
def read(contest_id: str) -> Response:
    read_query()
    return Prepared.of_json(describe_record(contests.read(contest_id)), REVALIDATE).response()


@blueprint.get("/<contest_id>/events")
def events(contest_id: str) -> Response:
    read_query()
    store = context().store

    def snapshot() -> Snapshot:
        record = contests.read(contest_id, store)
        return Snapshot(record.version, msgspec.json.encode(describe_record(record)))

    return context().streams.response(contests.key(contest_id), snapshot)


@blueprint.post("/<contest_id>/rematch")
def rematch(contest_id: str) -> Response:
    intent = read_intent(read_json(NOTHING))

    def link(record: ContestRecord) -> tuple[ContestRecord | None, Response]:
        require_host(record)
        contest = record.replay()
        if contest.rematch and intent.find_in(record.writes) is None:
            return None, _located(describe_record(_rematch(contest.rematch)), 200)
        # The new contest is stored first, under an id that every try agrees on,
        # so that a race or a crash between the two writes leaves just one.
        event = moves.rematch(contest, derive_id(record.salt, "rematch"))
        linked, _ = append(record, intent, lambda _: event)
        salt, setup = secrets.token_hex(16), contest.setup.for_rematch()
        following = (
            open_contest(event.id, salt, record.roles, setup, intent)
            if linked
            else _rematch(event.id)
        )
        return linked, _located(describe_record(as_of(following, 1)), 201)

    return contests.update(contest_id, link)


@blueprint.delete("/<contest_id>")
def delete(contest_id: str) -> tuple[str, int]:
    read_query()
    require_host(contests.read(contest_id))
    contests.delete(contest_id)
    return "", 204


def _rematch(rematch_id: str) -> ContestRecord:
    try:
        return contests.read(rematch_id)
    except NotFound:
        detail = "This contest's rematch has been deleted. Create a new contest."
        raise Conflict("rematch_deleted", detail) from None


def _setup_from(body: Json) -> Setup:
    rules, athletes = find_rules(body["game"], body["variations"]), body["athletes"]
    entrants = []
    for entry, athlete in enumerate(athletes):
        computer = athlete["computer"]
        if computer is not None:
            computer = check_computer(rules, len(athletes), computer, f"athletes.{entry}.computer")
        entrants.append(Entrant(athlete["name"], computer))
    return new_setup(rules, entrants, body["order"], body["dice"], body["seed"])


def _located(contest: Json, status: int) -> Response:
    return located(f"/contests/{contest['id']}", contest, status)
