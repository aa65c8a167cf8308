"""A contest as everyone may see it."""

from datetime import UTC, datetime
from functools import lru_cache

from msgspec.structs import replace

from dicefield.contest import answers
from dicefield.contest.contest import Contest, attempt_of
from dicefield.contest.events import Retired, Thrown
from dicefield.contest.seed import commitment
from dicefield.contest.stored import ContestRecord
from dicefield.games.rules import ROUNDS_FOR_ALL, Rules
from dicefield.games.throw import describe_throw, describe_total


def describe_contest(record: ContestRecord, contest: Contest | None = None) -> answers.Contest:
    """The contest as the API shows it. Pass `contest` if the record is replayed already."""
    contest = contest or record.replay()
    setup, position = contest.setup, contest.position
    throw_off = position.throw_off
    return answers.Contest(
        id=record.id,
        created_at=datetime.fromtimestamp(record.created_at, UTC),
        expires_at=datetime.fromtimestamp(record.expires_at, UTC),
        version=record.version,
        game=setup.game,
        variations=setup.variations,
        dice=setup.dice,
        order=setup.order,
        rounds=contest.rules.rounds,
        status=position.status,
        athletes=_athletes(contest),
        throws=describe_throws(contest),
        standings=describe_standings(contest),
        next=None if position.winners else _next(contest),
        cut=answers.Cut(position.order) if position.round > ROUNDS_FOR_ALL else None,
        throw_off=answers.ThrowOff(throw_off.athletes, throw_off.attempt) if throw_off else None,
        winner=position.sole_winner,
        can_undo=contest.undoable is not None,
        rematch=contest.rematch,
        fairness=_fairness(contest),
    )


def describe_throws(contest: Contest) -> list[answers.ContestThrow]:
    throws: list[answers.ContestThrow] = []
    for step in contest.steps:
        if isinstance(step.event, Thrown):
            before = step.before
            throw = replace(
                _unplaced(contest.rules, step.event),
                number=len(throws) + 1,
                athlete=before.thrower,
                round=None if before.throw_off else before.round,
            )
            throws.append(throw)
    return throws


@lru_cache(maxsize=1 << 13)  # Each answer describes all of a contest's throws again.
def _unplaced(rules: Rules, thrown: Thrown) -> answers.ContestThrow:
    """A throw that is yet to be given its number, athlete and round."""
    source = "physical" if thrown.physical else "server"
    place = {"number": 0, "athlete": 0, "round": None, "source": source}
    if attempt := attempt_of(thrown):
        return describe_throw(rules, attempt, answers.ContestThrow, **place)
    return describe_total(rules, thrown.dice, answers.ContestThrow, **place)


def describe_standings(contest: Contest) -> list[answers.Standing]:
    position, setup = contest.position, contest.setup
    top_twos = position.top_twos
    places = position.places_by(top_twos)
    return [
        answers.Standing(
            athlete=athlete,
            name=setup.entrant(athlete).name,
            place=places[athlete],
            best=top_twos[athlete][0] if top_twos[athlete] else None,
            second_best=top_twos[athlete][1] if len(top_twos[athlete]) > 1 else None,
            marks=position.marks[athlete],
        )
        for athlete in sorted(range(len(places)), key=places.__getitem__)
    ]


def _athletes(contest: Contest) -> list[answers.Athlete]:
    retired_after: dict[int, int] = {}
    for index, step in enumerate(contest.steps):
        if isinstance(step.event, Retired):
            retired_after[step.event.athlete] = index - len(retired_after)
    entrants = contest.setup.entrants
    return [
        answers.Athlete(
            name=entrants[entry].name,
            entry=entry,
            computer=entrants[entry].computer,
            assigned=entrants[entry].assigned,
            retired=athlete in retired_after,
            retired_after=retired_after.get(athlete),
        )
        for athlete, entry in enumerate(contest.setup.lineup)
    ]


def _next(contest: Contest) -> answers.Next:
    position, game = contest.public_position, contest.rules.game
    return answers.Next(
        number=contest.throws_made + 1,
        athlete=position.thrower,
        round=None if position.throw_off else position.round,
        choices=[game.choice_as_json(choice.value) for choice in contest.choices] or [{}],
        mark_to_beat=position.mark_to_beat,
        wind=position.wind,
    )


def _fairness(contest: Contest) -> answers.Fairness:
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
    return answers.Fairness(
        commitment=commitment(setup.seed),
        seed=setup.seed if shown else None,
        seeded=setup.seeded,
        checkable=checkable,
        note=note,
    )
