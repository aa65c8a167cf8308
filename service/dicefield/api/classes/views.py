"""A class as its teacher sees it, and as a pupil's device does."""

from datetime import UTC, datetime

from flask import Response

from dicefield.api.classes.contests import contest_id, find_contest
from dicefield.api.plumbing.inputs import Json
from dicefield.api.plumbing.responses import Prepared
from dicefield.classroom.classroom import Classroom, Pupil
from dicefield.classroom.seats import role_of
from dicefield.classroom.stored import ClassRecord

FOR_THE_BEARER = "private, no-cache"


def polled(document: Json) -> Response:
    return Prepared.of_json(document, FOR_THE_BEARER).response()


def describe_class(record: ClassRecord) -> Json:
    classroom = record.classroom
    return {
        "id": record.id,
        "code": record.code,
        "created_at": datetime.fromtimestamp(record.created_at, UTC),
        "expires_at": datetime.fromtimestamp(record.expires_at, UTC),
        **_describe_play(classroom),
        "group_size": classroom.group_size,
        "assign": classroom.assign,
        "joining": classroom.joining,
        "pupils": [_describe_pupil(pupil) for pupil in classroom.pupils],
        "groups": [_describe_group(record, number) for number in classroom.groups],
    }


def describe_seat(record: ClassRecord, device: str) -> Json:
    classroom = record.classroom
    own = classroom.on_device(device)
    number = own[0].group
    group = _describe_group(record, number) if number else None
    role = None
    if number and group and group["contests"]:
        role = role_of(classroom, classroom.heats_of(number)[len(group["contests"]) - 1], device)
    return {
        **_describe_play(classroom),
        "you": [pupil.id for pupil in own],
        "pupils": [
            _describe_pupil(each) for each in (classroom.members(number) if number else own)
        ],
        "group": group,
        "acts_for": role,
    }


def _describe_play(classroom: Classroom) -> Json:
    return {
        "game": classroom.game,
        "variations": classroom.variations,
        "dice": classroom.dice,
        "series": classroom.series,
        "started": classroom.started,
    }


def _describe_pupil(pupil: Pupil) -> Json:
    return {
        "id": pupil.id,
        "name": pupil.name,
        "group": pupil.group,
        "assigned": pupil.assigned,
        "has_device": pupil.device is not None,
    }


def _describe_group(record: ClassRecord, number: int) -> Json:
    heats = record.classroom.heats_of(number)
    more_to_come = record.classroom.started and len(heats) < record.classroom.series
    latest = find_contest(record, heats[-1]) if heats else None
    if heats and latest is None:
        # Planned but not stored: it shows as still to start, and starting it stores it.
        heats, more_to_come = heats[:-1], True
    playing = latest is not None and not latest.position.winners
    return {
        "number": number,
        "contests": [contest_id(record, heat) for heat in heats],
        "playing": playing,
        "next": len(heats) + 1 if more_to_come and not playing else None,
    }
