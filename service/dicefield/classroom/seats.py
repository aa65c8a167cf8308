"""What a pupil's device may do in one of the class's contests."""

from dicefield.classroom.classroom import Classroom, Heat
from dicefield.contest.stored import Role


def role_of(classroom: Classroom, heat: Heat, device: str) -> Role | None:
    """A device acts for its one pupil. It acts for the whole group if it is shared, or if
    someone in the contest has no device. None means that it only watches."""
    pupils = classroom.on_device(device)
    if not classroom.is_current(heat) or pupils[0].group != heat.group:
        return None
    playing = [pupil for pupil in classroom.members(heat.group) if pupil.id in heat.pupils]
    if len(pupils) > 1 or any(pupil.device is None for pupil in playing):
        return "group"
    return heat.pupils.index(pupils[0].id) if pupils[0] in playing else None
