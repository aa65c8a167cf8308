"""Joining a class, a device's seat in it, and the teacher's changes to the roster."""

from flask import Blueprint, Response

from dicefield.api.classes.changes import Made, change_class, edit_class
from dicefield.api.classes.contests import settle
from dicefield.api.classes.records import bearer, class_with_code, read_class
from dicefield.api.classes.views import describe_class, describe_seat, polled
from dicefield.api.plumbing.fields import Items, Name, Strategy, Whole
from dicefield.api.plumbing.idempotency import read_intent
from dicefield.api.plumbing.inputs import Json, Schema, read_json, read_query
from dicefield.api.plumbing.responses import json_response
from dicefield.api.plumbing.tokens import derive_token, token_hash
from dicefield.classroom import groups, roster
from dicefield.classroom.classroom import MOST_PUPILS, Classroom
from dicefield.contest.names import clean_names
from dicefield.refusals import Forbidden, NotFound

blueprint = Blueprint("pupils", __name__)


class Joining(Schema):
    names = Items(Name(), 1, groups.LARGEST_GROUP, required=True)


class NewPupils(Schema):
    names = Items(Name(), 1, MOST_PUPILS, required=True)


class PupilChanges(Schema):
    name = Name()
    assigned = Strategy(allow_none=True)
    group = Whole(1, MOST_PUPILS)


@blueprint.post("/join/<code>")
def join(code: str) -> Response:
    body = read_json(Joining())
    intent, record = read_intent(body), class_with_code(code)
    token = derive_token(intent.key, record.salt, "device")
    _, ids = change_class(
        record.id,
        lambda latest: roster.join(latest.classroom, body["names"], token_hash(token)),
        intent,
        allow=lambda _: None,
    )
    return json_response({"class": record.id, **_admitted(ids, body), "token": token}, 201)


@blueprint.get("/classes/<class_id>/seat")
def read_seat(class_id: str) -> Response:
    read_query()
    record = read_class(class_id)
    device = bearer(record)
    if device == record.teacher:
        raise Forbidden("not_allowed", "The teacher has no seat. Use a token from joining.")
    return polled(describe_seat(record, device))


@blueprint.post("/classes/<class_id>/pupils")
def add(class_id: str) -> Response:
    body = read_json(NewPupils())
    _, ids = change_class(
        class_id, lambda record: roster.add(record.classroom, body["names"]), read_intent(body)
    )
    return json_response(_admitted(ids, body), 201)


@blueprint.patch("/classes/<class_id>/pupils/<int:pupil_id>")
def change(class_id: str, pupil_id: int) -> Response:
    body = read_json(PupilChanges())

    def edit(classroom: Classroom) -> Classroom:
        classroom.pupil(pupil_id)
        if "name" in body:
            classroom = roster.rename(classroom, pupil_id, body["name"])
        if "assigned" in body:
            classroom = roster.assign(classroom, pupil_id, body["assigned"])
        if "group" in body:
            classroom = groups.move(classroom, pupil_id, body["group"])
        return classroom

    return json_response(describe_class(edit_class(class_id, edit)))


@blueprint.delete("/classes/<class_id>/pupils/<int:pupil_id>")
def remove(class_id: str, pupil_id: int) -> tuple[str, int]:
    read_query()
    try:
        edit_class(class_id, lambda classroom: roster.remove(classroom, pupil_id))
    except NotFound:
        settle(read_class(class_id))  # This may be the retry of a removal that broke off.
        raise
    return "", 204


@blueprint.delete("/classes/<class_id>/pupils/<int:pupil_id>/device")
def free_place(class_id: str, pupil_id: int) -> tuple[str, int]:
    read_query()
    edit_class(class_id, lambda classroom: classroom.with_pupil(pupil_id, device=None))
    return "", 204


def _admitted(ids: Made, body: Json) -> Json:
    names = clean_names(body["names"], "names")
    return {"pupils": [{"id": each, "name": name} for each, name in zip(ids, names, strict=True)]}
