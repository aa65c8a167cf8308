"""A contest as everyone may see it."""

from functools import lru_cache
from typing import Any

from dicefield.contest.contest import Contest, attempt_of
from dicefield.contest.events import Retired, Thrown
from dicefield.contest.seed import commitment
from dicefield.games.rules import ROUNDS_FOR_ALL, Rules
from dicefield.games.throw import describe_throw, describe_total

Json = dict[str, Any]


def describe_contest(contest: Contest) -> Json:
    setup, position = contest.setup, contest.position
    throws, retired_after = _history(contest)
    throw_off = position.throw_off
    return {
        "game": setup.game,
        "variations": setup.variations,
        "dice": setup.dice,
        "order": setup.order,
        "rounds": contest.rules.rounds,
        "status": position.status,
        "athletes": [
            {
                "name": setup.entrants[entry].name,
                "entry": entry,
                "computer": setup.entrants[entry].computer,
                "assigned": setup.entrants[entry].assigned,
                "retired": athlete in retired_after,
                "retired_after": retired_after.get(athlete),
            }
            for athlete, entry in enumerate(setup.lineup)
        ],
        "throws": throws,
        "standings": _standings(contest),
        "next": None if position.winners else _next(contest),
        "cut": {"through": position.order} if position.round > ROUNDS_FOR_ALL else None,
        "throw_off": throw_off and {"athletes": throw_off.athletes, "attempt": throw_off.attempt},
        "winner": position.winners[0] if len(position.winners) == 1 else None,
        "can_undo": contest.undoable is not None,
        "rematch": contest.rematch,
        "fairness": _fairness(contest),
    }


def _history(contest: Contest) -> tuple[list[Json], dict[int, int]]:
    """The throws, and how many had been made when each retired athlete retired."""
    rules = contest.rules
    throws: list[Json] = []
    retired_after = {}
    for step in contest.steps:
        event, before = step.event, step.before
        if isinstance(event, Retired):
            retired_after[event.athlete] = len(throws)
            continue
        throw = _faces_and_result(rules, event).copy()
        throw["number"] = len(throws) + 1
        throw["athlete"] = before.thrower
        throw["round"] = None if before.throw_off else before.round
        throw["source"] = "physical" if event.physical else "server"
        throws.append(throw)
    return throws, retired_after


@lru_cache(maxsize=1 << 13)  # Each answer describes all of a contest's throws again.
def _faces_and_result(rules: Rules, thrown: Thrown) -> Json:
    attempt = attempt_of(thrown)
    return describe_throw(rules, attempt) if attempt else describe_total(rules, thrown.dice)


def _standings(contest: Contest) -> list[Json]:
    position, setup = contest.position, contest.setup
    top_twos = position.top_twos
    places = position.places_by(top_twos)
    return [
        {
            "athlete": athlete,
            "name": setup.entrant(athlete).name,
            "place": places[athlete],
            "best": top_twos[athlete][0] if top_twos[athlete] else None,
            "second_best": top_twos[athlete][1] if len(top_twos[athlete]) > 1 else None,
            "marks": position.marks[athlete],
        }
        for athlete in sorted(range(len(places)), key=places.__getitem__)
    ]


def _next(contest: Contest) -> Json:
    position = contest.public_position
    field = contest.rules.game.choice_field
    return {
        "number": contest.throws_made + 1,
        "athlete": position.thrower,
        "round": None if position.throw_off else position.round,
        "choices": [{field: choice.value} for choice in contest.choices] or [{}],
        "mark_to_beat": position.mark_to_beat,
        "wind": position.wind,
    }


def _fairness(contest: Contest) -> Json:
    setup = contest.setup
    checkable = setup.dice == "server"
    if not checkable:
        note = "Real dice are typed in, so this contest proves nothing about fairness."
    elif setup.seeded:
        note = "The creator chose the seed, so anyone could work out the dice in advance."
    else:
        note = "The dice were fixed before the first throw. The seed is shown at the finish."
    # An undo can reopen a physical contest, so its drawn seed is never safe to show.
    shown = setup.seeded or (checkable and bool(contest.position.winners))
    return {
        "commitment": commitment(setup.seed),
        "seed": setup.seed if shown else None,
        "seeded": setup.seeded,
        "checkable": checkable,
        "note": note,
    }
