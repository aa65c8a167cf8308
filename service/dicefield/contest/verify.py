"""Checking a finished contest, as the API showed it, by playing it again from its seed."""

import json
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from dicefield.contest import moves
from dicefield.contest.contest import Contest
from dicefield.contest.describe import Json, describe_contest
from dicefield.contest.seed import commitment
from dicefield.contest.setup import Dice, Entrant, Order, new_setup
from dicefield.games import find_rules
from dicefield.games.throw import Call
from dicefield.refusals import Refusal


class Mismatch(Exception):
    """The contest is not what its seed gives."""


class Unverifiable(Exception):
    """There is nothing here that could be checked."""


class _Athlete(Struct):
    name: str
    entry: int
    retired_after: int | None = None


class _Fairness(Struct):
    commitment: str
    seed: str | None
    seeded: bool = False


class _Claim(Struct):
    game: str
    variations: list[str]
    dice: Dice
    order: Order
    status: str
    athletes: list[_Athlete]
    throws: list[dict[str, Any]]
    standings: list[dict[str, Any]]
    winner: int | None
    fairness: _Fairness


def check_contest(document: object) -> str:
    """A sentence on what matched. Raises at the first thing that does not."""
    claim, seed = _read_claim(document)
    if commitment(seed) != claim.fairness.commitment:
        raise Mismatch("The seed does not match the commitment.")
    contest = _opening(claim, seed)
    for number, throw in enumerate(claim.throws, start=1):
        contest = _after_throw(_after_retirements(contest, claim), number, throw)
    result = _as_json(_after_retirements(contest, claim))
    if result["status"] != "finished":
        raise Mismatch(f"Throw {len(claim.throws) + 1} is missing: the contest was not over.")
    _compare("The result", {"winner": claim.winner}, {"winner": result["winner"]})
    if len(claim.standings) != len(result["standings"]):
        raise Mismatch("The standings do not list each athlete once.")
    for claimed, due in zip(claim.standings, result["standings"], strict=True):
        _compare(f"The standing of athlete {due['athlete']}", claimed, due)
    caveat = " Its creator chose the seed." if claim.fairness.seeded else ""
    return (
        f"Verified: the order, all {len(claim.throws)} throws and the standings follow from "
        f"the seed with the commitment {claim.fairness.commitment}.{caveat}"
    )


def _read_claim(document: object) -> tuple[_Claim, str]:
    try:
        claim = msgspec.convert(document, _Claim)
        msgspec.json.encode(claim)  # Refuses lone surrogates.
    except (ValueError, RecursionError) as error:
        raise Unverifiable(f"This is not a contest: {error}.") from None
    if claim.dice == "physical":
        raise Unverifiable("This contest used real dice, so it proves nothing about fairness.")
    if claim.status != "finished" or claim.fairness.seed is None:
        raise Unverifiable("This contest is not finished. Check it once its seed is shown.")
    return claim, claim.fairness.seed


def _opening(claim: _Claim, seed: str) -> Contest:
    entrants = [Entrant(each.name) for each in sorted(claim.athletes, key=lambda each: each.entry)]
    try:
        setup = new_setup(
            find_rules(claim.game, claim.variations), entrants, claim.order, seed=seed
        )
    except Refusal as refusal:
        raise Unverifiable(f"This is not a contest: {refusal.detail}") from None
    if [athlete.entry for athlete in claim.athletes] != list(setup.lineup):
        raise Mismatch(f"The order does not match: the entries should run {list(setup.lineup)}.")
    return Contest.opening(setup)


def _after_retirements(contest: Contest, claim: _Claim) -> Contest:
    leaving = [
        athlete
        for athlete, claimed in enumerate(claim.athletes)
        if claimed.retired_after == contest.throws_made
    ]
    # Between two throws, the order of retirements can decide who is left to win.
    return _retire(contest, sorted(leaving, key=lambda athlete: athlete == claim.winner))


def _retire(contest: Contest, athletes: Iterable[int]) -> Contest:
    for athlete in athletes:
        if contest.position.winners:
            raise Mismatch(f"Athlete {athlete} cannot have retired: the contest was over.")
        contest = contest.after(moves.retire(contest, athlete))
    return contest


def _after_throw(contest: Contest, number: int, claimed: Json) -> Contest:
    call = Call(claimed.get(contest.rules.game.choice_field))
    try:
        contest = contest.after(moves.throw(contest, call))
    except Refusal as refusal:
        raise Mismatch(f"Throw {number} does not match the rules. {refusal.detail}") from None
    _compare(f"Throw {number}", claimed, _as_json(contest)["throws"][-1])
    return contest


def _compare(subject: str, claimed: Json, due: Json) -> None:
    for field, value in due.items():
        # The working only restates the rest, in words that a release may improve.
        if field != "working" and claimed.get(field) != value:
            raise Mismatch(
                f"{subject} does not match: {field} is {json.dumps(claimed.get(field))}, "
                f"but the seed gives {json.dumps(value)}."
            )


def _as_json(contest: Contest) -> Json:
    document: Json = msgspec.json.decode(msgspec.json.encode(describe_contest(contest)))
    return document
