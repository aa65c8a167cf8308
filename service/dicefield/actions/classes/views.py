"""A class as its teacher sees it, and as a pupil's device does."""

from datetime import UTC, datetime

from dicefield.actions.classes.settling import contest_id, find_contest
from dicefield.actions.records import Records
from dicefield.classroom import answers
from dicefield.classroom.classroom import Pupil
from dicefield.classroom.seats import role_of
from dicefield.classroom.stored import ClassRecord


def describe_class(records: Records, record: ClassRecord) -> answers.Class:
    classroom = record.classroom
    return answers.Class(
        id=record.id,
        created_at=datetime.fromtimestamp(record.created_at, UTC),
        expires_at=datetime.fromtimestamp(record.expires_at, UTC),
        code=record.code,
        game=classroom.game,
        variations=classroom.variations,
        dice=classroom.dice,
        series=classroom.series,
        started=classroom.started,
        group_size=classroom.group_size,
        assign=classroom.assign,
        joining=classroom.joining,
        pupils=[_describe_pupil(pupil) for pupil in classroom.pupils],
        groups=[_describe_group(records, record, number) for number in classroom.groups],
    )


def describe_seat(records: Records, record: ClassRecord, device: str) -> answers.Seat:
    classroom = record.classroom
    own = classroom.on_device(device)
    number = own[0].group
    group = _describe_group(records, record, number) if number else None
    role = None
    if group and group.contests:
        role = role_of(classroom, classroom.heats_of(group.number)[len(group.contests) - 1], device)
    return answers.Seat(
        game=classroom.game,
        variations=classroom.variations,
        dice=classroom.dice,
        series=classroom.series,
        started=classroom.started,
        you=[pupil.id for pupil in own],
        pupils=[_describe_pupil(each) for each in (classroom.members(number) if number else own)],
        group=group,
        acts_for=role,
    )


def _describe_pupil(pupil: Pupil) -> answers.Pupil:
    return answers.Pupil(
        id=pupil.id,
        name=pupil.name,
        group=pupil.group,
        assigned=pupil.assigned,
        has_device=pupil.device is not None,
    )


def _describe_group(records: Records, record: ClassRecord, number: int) -> answers.Group:
    heats = record.classroom.heats_of(number)
    more_to_come = record.classroom.started and len(heats) < record.classroom.series
    latest = find_contest(records, record, heats[-1]) if heats else None
    if heats and latest is None:
        # Planned but not stored: it shows as still to start, and starting it stores it.
        heats, more_to_come = heats[:-1], True
    playing = latest is not None and not latest.position.winners
    return answers.Group(
        number=number,
        contests=[contest_id(record, heat) for heat in heats],
        playing=playing,
        next=len(heats) + 1 if more_to_come and not playing else None,
    )
