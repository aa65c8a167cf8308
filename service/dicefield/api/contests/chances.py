"""Each athlete's chance to win a contest, now or after any earlier throw."""

from flask import Blueprint, Response

from dicefield.api.contests.records import contests
from dicefield.api.plumbing.fields import CommaSeparated, Digits
from dicefield.api.plumbing.inputs import Schema, read_query
from dicefield.api.plumbing.offload import offload
from dicefield.api.plumbing.responses import REVALIDATE, Prepared
from dicefield.games.rules import FIELD_SIZES
from dicefield.odds.chances import describe_chances
from dicefield.odds.strategies import default_strategies, read_strategies
from dicefield.refusals import invalid_field

blueprint = Blueprint("chances", __name__)


class ChancesQuery(Schema):
    after = Digits(load_default=None)
    strategies = CommaSeparated(0, FIELD_SIZES[-1], load_default=list)


_CHANCES_QUERY = ChancesQuery()


@blueprint.get("/contests/<contest_id>/chances")
def get_chances(contest_id: str) -> Response:
    query = read_query(_CHANCES_QUERY)
    record = contests.read(contest_id)
    contest = record.replay()
    if query["after"] is not None:
        if query["after"] > contest.throws_made:
            raise invalid_field(
                "after", f"Give a number of throws from 0 to {contest.throws_made}."
            )
        contest = contest.after_throws(query["after"])
    strategies = (
        read_strategies(contest.rules, len(contest.setup.lineup), query["strategies"])
        if query["strategies"]
        else default_strategies(contest)
    )
    chances = offload(lambda: describe_chances(contest, strategies))
    return Prepared.of_json({"version": record.version, **chances}, REVALIDATE).response()
