"""The moves within a contest. Each answers with the contest as the move left it."""

from dicefield.actions.access import require_acts_for, role_in, role_to_undo
from dicefield.actions.caller import Caller
from dicefield.actions.contests.reading import load_contest
from dicefield.actions.records import Records, retried
from dicefield.contest import answers, moves
from dicefield.games.throw import ThrowInput
from dicefield.refusals import Conflict
from dicefield.validation.schemas import Body, load
from dicefield.validation.throws import ThrowRequest, schema_for


@retried
def throw(records: Records, caller: Caller, contest_id: str, unchecked: Body) -> answers.Contest:
    """The body is checked here, as its fields depend on the contest's game."""
    write = load_contest(records, contest_id, caller.client)
    role, game = role_in(records, write.record, caller.token), write.record.setup.rules.game
    body = load(schema_for(ThrowRequest, game), unchecked)
    fingerprint = caller.fingerprint(body)
    if answer := write.earlier_answer(fingerprint):
        return answer
    write.require_room()
    moves.require_turn(write.contest, body.get("number"))
    require_acts_for(role, write.record, write.contest.position.thrower)
    return write.commit(fingerprint, moves.throw(write.contest, ThrowInput.of(game, body)))


@retried
def retire(records: Records, caller: Caller, contest_id: str, athlete: int) -> answers.Contest:
    write = load_contest(records, contest_id, caller.client)
    role = role_in(records, write.record, caller.token)
    fingerprint = caller.fingerprint({"athlete": athlete})
    if answer := write.earlier_answer(fingerprint):
        return answer
    write.require_room()
    retired = moves.retire(write.contest, athlete)
    require_acts_for(role, write.record, athlete)
    return write.commit(fingerprint, retired)


@retried
def undo(records: Records, caller: Caller, contest_id: str, version: int) -> answers.Contest:
    """Take back the last typed throw, if the contest is still at `version`."""
    write = load_contest(records, contest_id, caller.client)
    role = role_to_undo(records, write.record, caller.token)
    fingerprint = caller.fingerprint({"version": version})
    if answer := write.earlier_answer(fingerprint):
        return answer
    write.require_room()
    if version != write.record.version:
        message = f"The contest is at version {write.record.version}. Read it again first."
        raise Conflict("stale_version", message, {"version": [message]})
    undone = moves.undo(write.contest)
    require_acts_for(role, write.record, write.contest.after(undone).position.thrower)
    return write.commit(fingerprint, undone)
