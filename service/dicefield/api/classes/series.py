"""Drawing the groups, starting the class, and a group's step to its next contest."""

from random import SystemRandom

from flask import Blueprint, Response

from dicefield.api.classes.changes import Made, change_class, edit_class
from dicefield.api.classes.contests import contest_id, find_contest
from dicefield.api.classes.records import bearer
from dicefield.api.plumbing.fields import Whole
from dicefield.api.plumbing.idempotency import read_intent
from dicefield.api.plumbing.inputs import NOTHING, Schema, read_json
from dicefield.api.plumbing.responses import located
from dicefield.classroom import groups, series
from dicefield.classroom.classroom import Classroom
from dicefield.classroom.stored import ClassRecord
from dicefield.refusals import Forbidden, invalid_field

blueprint = Blueprint("series", __name__, url_prefix="/classes/<class_id>")


class NextContest(Schema):
    group = Whole(1, required=True)
    number = Whole(1, required=True)


@blueprint.post("/groups")
def regroup(class_id: str) -> tuple[str, int]:
    intent = read_intent(read_json(NOTHING))
    edit_class(class_id, lambda classroom: groups.regroup(classroom, SystemRandom()), intent)
    return "", 204


@blueprint.post("/start")
def start(class_id: str) -> tuple[str, int]:
    intent = read_intent(read_json(NOTHING))
    edit_class(class_id, lambda classroom: series.start(classroom, SystemRandom()), intent)
    return "", 204


@blueprint.post("/contests")
def next_contest(class_id: str) -> Response:
    """Everyone in a group may ask at once, and all get the same contest."""
    body = read_json(NextContest())
    group, number = body["group"], body["number"]

    def allow(record: ClassRecord) -> None:
        token, members = bearer(record), record.classroom.members(group)
        if token != record.teacher and all(pupil.device != token for pupil in members):
            raise Forbidden("not_allowed", "Only this group or the teacher can start its contest.")

    def add(record: ClassRecord) -> tuple[Classroom | None, Made]:
        classroom, heats = record.classroom, record.classroom.heats_of(group)
        if not classroom.members(group):
            raise invalid_field("group", "No pupil is in a group with this number.")
        if number <= len(heats):
            return None, (classroom.heats.index(heats[number - 1]),)
        latest = find_contest(record, heats[-1]) if heats else None
        playing = latest is None or not latest.position.winners
        return series.next_heat(classroom, group, number, playing), (len(classroom.heats),)

    intent = read_intent(body)
    record, (index,) = change_class(class_id, add, intent, allow)
    made = contest_id(record, record.classroom.heats[index])
    status = 200 if intent.find_in(record.receipts) is None else 201
    return located(f"/contests/{made}", {"id": made}, status)
