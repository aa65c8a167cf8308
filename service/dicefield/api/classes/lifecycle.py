"""Opening, reading, setting up and deleting a class."""

import secrets
import time

from flask import Blueprint, Response
from msgspec.structs import replace

from dicefield.api.classes.changes import edit_class
from dicefield.api.classes.contests import delete_parts
from dicefield.api.classes.records import classes, read_class, require_teacher, reserve_code
from dicefield.api.classes.views import describe_class, polled
from dicefield.api.plumbing.context import context
from dicefield.api.plumbing.fields import (
    Flag,
    Items,
    Strategy,
    Text,
    Whole,
    Word,
    variations_in_body,
)
from dicefield.api.plumbing.idempotency import read_intent
from dicefield.api.plumbing.inputs import Json, Schema, read_json, read_query
from dicefield.api.plumbing.responses import json_response, located
from dicefield.api.plumbing.tokens import derive_id, derive_token, token_hash
from dicefield.classroom.classroom import LONGEST_SERIES, Classroom
from dicefield.classroom.groups import LARGEST_GROUP, SMALLEST_GROUP
from dicefield.classroom.roster import share_out
from dicefield.classroom.stored import CLASS_FORMAT, ClassRecord, Receipt
from dicefield.games import find_rules

blueprint = Blueprint("classes", __name__)


class ClassSettings(Schema):
    dice = Word("server", "physical")
    group_size = Whole(SMALLEST_GROUP, LARGEST_GROUP)
    series = Whole(1, LONGEST_SERIES)
    assign = Items(Strategy(), 0, LARGEST_GROUP)
    joining = Flag()


class NewClass(ClassSettings):
    game = Text(required=True)
    variations = variations_in_body()


@blueprint.post("/classes")
def create() -> Response:
    body = read_json(NewClass())
    intent = read_intent(body)
    rules = find_rules(body.pop("game"), body.pop("variations"))
    classroom = _with_settings(Classroom(rules.game.id, rules.variation_ids), body)
    class_id, salt, now = derive_id(intent.key, "class"), secrets.token_hex(16), int(time.time())
    lifetime = context().settings.expiry_seconds
    record = classes.create(
        ClassRecord(
            format=CLASS_FORMAT,
            id=class_id,
            code=reserve_code(intent.key, class_id, now + lifetime),
            created_at=now,
            expires_at=now + lifetime,
            salt=salt,
            teacher=token_hash(derive_token(intent.key, salt, "teacher")),
            classroom=classroom,
            receipts=(Receipt(intent.request, intent.content),),
        )
    )
    intent.find_in(record.receipts[:1])  # A repeat must have asked for the same class.
    as_opened = replace(record, classroom=classroom, expires_at=record.created_at + lifetime)
    token = derive_token(intent.key, record.salt, "teacher")
    return located(f"/classes/{class_id}", {**describe_class(as_opened), "token": token}, 201)


@blueprint.get("/classes/<class_id>")
def read(class_id: str) -> Response:
    read_query()
    record = read_class(class_id)
    require_teacher(record)
    return polled(describe_class(record))


@blueprint.patch("/classes/<class_id>")
def change_settings(class_id: str) -> Response:
    body = read_json(ClassSettings())
    record = edit_class(class_id, lambda classroom: _with_settings(classroom, body))
    return json_response(describe_class(record))


@blueprint.delete("/classes/<class_id>")
def delete(class_id: str) -> tuple[str, int]:
    read_query()

    def condemn(record: ClassRecord) -> tuple[ClassRecord, ClassRecord]:
        require_teacher(record)
        return replace(record, deleted=True), record

    delete_parts(classes.update(class_id, condemn))
    classes.delete(class_id)
    return "", 204


def _with_settings(classroom: Classroom, settings: Json) -> Classroom:
    changed = replace(classroom, **settings)
    return share_out(changed, settings["assign"]) if "assign" in settings else changed
