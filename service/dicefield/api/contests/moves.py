"""The moves within a contest: throw, retire and undo."""

from flask import Blueprint, Response

from dicefield.api.calls import call_from, throw_schema
from dicefield.api.contests.access import require_acts_for, role_in, role_to_undo
from dicefield.api.contests.records import append, contests
from dicefield.api.plumbing.fields import Whole
from dicefield.api.plumbing.idempotency import read_intent
from dicefield.api.plumbing.inputs import Json, Schema, json_body, load, read_json
from dicefield.api.plumbing.responses import json_response
from dicefield.contest import moves
from dicefield.contest.contest import Contest
from dicefield.contest.events import Event
from dicefield.contest.stored import ContestRecord
from dicefield.refusals import Conflict

blueprint = Blueprint("moves", __name__, url_prefix="/contests/<contest_id>")

Decision = tuple[ContestRecord | None, Json]


class Retirement(Schema):
    athlete = Whole(required=True)


class Undo(Schema):
    version = Whole(required=True)


@blueprint.post("/throws")
def throw(contest_id: str) -> Response:
    document = json_body()

    def decide(record: ContestRecord) -> Decision:
        role, game = role_in(record), record.setup.rules.game
        body = load(throw_schema(game), document)

        def move(contest: Contest) -> Event:
            moves.require_turn(contest, body.get("number"))
            require_acts_for(role, record, contest.position.thrower)
            return moves.throw(contest, call_from(game, body))

        return append(record, read_intent(body), move)

    return json_response(contests.update(contest_id, decide), 201)


@blueprint.post("/retire")
def retire(contest_id: str) -> Response:
    body = read_json(Retirement())

    def decide(record: ContestRecord) -> Decision:
        role = role_in(record)

        def move(contest: Contest) -> Event:
            retired = moves.retire(contest, body["athlete"])
            require_acts_for(role, record, retired.athlete)
            return retired

        return append(record, read_intent(body), move)

    return json_response(contests.update(contest_id, decide))


@blueprint.post("/undo")
def undo(contest_id: str) -> Response:
    body = read_json(Undo())

    def decide(record: ContestRecord) -> Decision:
        role = role_to_undo(record)

        def move(contest: Contest) -> Event:
            if body["version"] != record.version:
                message = f"The contest is at version {record.version}. Read it again first."
                raise Conflict("stale_version", message, {"version": [message]})
            undone = moves.undo(contest)
            assert contest.undoable is not None
            require_acts_for(role, record, contest.steps[contest.undoable].before.thrower)
            return undone

        return append(record, read_intent(body), move)

    return json_response(contests.update(contest_id, decide))
