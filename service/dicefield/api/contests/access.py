"""What a token may do in a contest."""

from dicefield.api.classes.records import bearer, read_class
from dicefield.api.plumbing.tokens import bearer_role
from dicefield.classroom.seats import role_of
from dicefield.contest.stored import ContestRecord, Role
from dicefield.refusals import Forbidden


def role_in(record: ContestRecord) -> Role:
    """A class is asked each time, so that a token stops working the moment its pupil leaves."""
    if record.in_class is None:
        return bearer_role(record.roles)
    owner = read_class(record.in_class.id)
    classroom, token = owner.classroom, bearer(owner)
    if token == owner.teacher:
        return "group"
    role = role_of(classroom, classroom.heats[record.in_class.heat], token)
    if role is None:
        raise Forbidden("not_allowed", "This token is for a pupil who is not in this contest.")
    return role


def role_to_undo(record: ContestRecord) -> Role:
    """A class's contest has no host, so there an athlete may take back a throw of their own."""
    if record.in_class:
        return role_in(record)
    require_host(record)
    return "host"


def require_host(record: ContestRecord) -> None:
    if role_in(record) == "host":
        return
    if record.in_class:
        raise Forbidden("not_allowed", "This contest is part of a class. Do this to the class.")
    raise Forbidden("not_allowed", "Only the host can do this. Use the host's token.")


def require_acts_for(role: Role, record: ContestRecord, athlete: int) -> None:
    if isinstance(role, int) and role != record.setup.lineup[athlete]:
        other = "ask the teacher" if record.in_class else "use the host's token"
        raise Forbidden(
            "not_allowed", f"This token acts for another athlete. Wait for their turn, or {other}."
        )
