"""How often one address may ask for what. A whole class shares an address, so this is generous."""

from flask import Flask, Response, after_this_request, request
from limits import RateLimitItem, parse, parse_many
from werkzeug.exceptions import TooManyRequests

from dicefield.api.plumbing.quotas import CLIENT
from dicefield.api.plumbing.rate_counts import RateCounts
from dicefield.api.plumbing.tokens import token_hash
from dicefield.classroom.codes import tidy_code

_BUDGETS = {
    "requests": parse_many("12000/minute"),
    "requests for chances": parse_many("12000/minute"),
    "new contests and classes": parse_many("600/minute; 20000/day"),
    "score sheets": parse_many("300/minute"),
    "tries at a join code": parse_many("200 per 5 minutes"),
}
# A route that is not here draws on "requests". The site's files draw on nothing.
_BUDGET_BY_ROUTE = {
    "/healthz": None,
    "/readyz": None,
    "/odds/<game>": None,
    "/contests/<contest_id>/throws": None,  # It needs a token, and a contest has an end.
    "/contests/<contest_id>/chances": "requests for chances",
    "/odds/<game>/matchup": "requests for chances",
    "/contests": "new contests and classes",
    "/contests/<contest_id>/rematch": "new contests and classes",
    "/classes": "new contests and classes",
    "/classes/<class_id>/start": "new contests and classes",
    "/classes/<class_id>/contests": "new contests and classes",
    "/score/sheet": "score sheets",
}
_KNOWN_CODE = parse("1/hour")


class RateLimits:
    def __init__(self, app: Flask, redis_url: str | None) -> None:
        self._counts = RateCounts(redis_url)
        app.before_request(self._check)

    def _check(self) -> None:
        rule = request.url_rule
        if rule is None or rule.endpoint.startswith("site."):
            return
        budget = _BUDGET_BY_ROUTE.get(rule.rule, "requests")
        if budget is None or request.method == "OPTIONS":
            return
        client = request.environ[CLIENT]
        self._spend(budget, client)
        if request.view_args and rule.rule.startswith("/join/"):
            self._check_code(client, token_hash(tidy_code(request.view_args["code"])))

    def _check_code(self, client: str, code: str) -> None:
        """A try is counted before it is looked at, so past the limit right and wrong look alike.

        A code that has just worked from this address is no guess. It stays free,
        so that a prankster cannot shut out the rest of a class that has begun to join.
        """
        if self._counts.is_spent(_KNOWN_CODE, "known code", client, code):
            return
        self._spend("tries at a join code", client)

        @after_this_request
        def remember_if_right(response: Response) -> Response:
            if response.status_code < 300:
                self._counts.spend(_KNOWN_CODE, "known code", client, code)
            return response

    def _spend(self, budget: str, client: str) -> None:
        for limit in _BUDGETS[budget]:
            if seconds := self._counts.spend(limit, budget, client):
                raise _too_many(budget, limit, seconds)


def _too_many(budget: str, limit: RateLimitItem, seconds: int) -> TooManyRequests:
    detail = f"Too many {budget} from this address ({limit}). Try again in {seconds} s."
    return TooManyRequests(detail, retry_after=seconds)
