"""What a token may do in a contest."""

from dicefield.api.tokens import bearer_role
from dicefield.contest.record import ContestRecord, Role
from dicefield.refusals import Forbidden


def require_host(record: ContestRecord) -> None:
    if bearer_role(record.roles) != "host":
        raise Forbidden("not_allowed", "Only the host can do this. Use the host's token.")


def require_acts_for(role: Role, record: ContestRecord, athlete: int) -> None:
    if isinstance(role, int) and role != record.setup.lineup[athlete]:
        raise Forbidden(
            "not_allowed",
            "This token acts for another athlete. Wait for their turn, or use the host's token.",
        )
