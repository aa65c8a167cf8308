"""What each roll does to a throw, read off the terms and fouls of the scoring function."""

from collections import Counter
from functools import cache
from itertools import chain, product
from typing import Any

from dicefield.games.census import census
from dicefield.games.game import FACES, Attempt, Choice, Foul, Term
from dicefield.games.rules import Rules
from dicefield.odds.chance import out_of

RELEASE = "release"


def charts(rules: Rules, choice: Choice) -> list[dict[str, Any]]:
    """The charts in the order of the working, and the release chart last."""
    samples = census(rules, choice, False).samples
    fouls = [(attempt, score) for attempt, score in samples if isinstance(score, Foul)]
    terms: dict[str, list[Term]] = {}
    fair = [score for _, score in samples if not isinstance(score, Foul)]
    for term in dict.fromkeys(chain.from_iterable(fair)):
        if term.faces:
            terms.setdefault(term.label, []).append(term)
    names = dict.fromkeys([*terms, *(foul.chart for _, foul in fouls if foul.chart)])
    return [
        _chart(name, terms.get(name, []), fouls, choice)
        for name in sorted(names, key=lambda name: name == RELEASE)
    ]


def _chart(
    name: str, terms: list[Term], fouls: list[tuple[Attempt, Foul]], choice: Choice
) -> dict[str, Any]:
    dice = len(terms[0].faces) if terms else 1 if name == RELEASE else choice.dice
    terms_of: dict[int, list[Term]] = {}
    for term in terms:
        terms_of.setdefault(sum(term.faces), []).append(term)
    foul_of = {
        roll: foul
        for attempt, foul in fouls
        if foul.chart == name
        for roll in _rolls_read(name, dice, attempt)
    }
    rows = [
        {
            "roll": roll,
            **_effect(terms_of.get(roll, []), foul_of.get(roll)),
            "chance": out_of(ways, len(FACES) ** dice),
        }
        for roll, ways in ways_to_total(dice).items()
    ]
    return {"id": name, "title": f"{name.capitalize()} chart", "rows": rows}


def _rolls_read(chart: str, dice: int, attempt: Attempt) -> tuple[int, ...]:
    if chart == RELEASE:
        return (attempt.release,)
    return attempt.dice if dice == 1 else (sum(attempt.dice),)


def _effect(terms: list[Term], foul: Foul | None) -> dict[str, Any]:
    """A roll that some fair throw has scored is not a foul by itself."""
    if foul and not terms:
        return {"effect": f"Foul: {foul.reason}", "metres": None, "foul": foul.name}
    metres = sorted({term.metres for term in terms}) or [0]
    if len(metres) > 1:
        effect = f"Adds {metres[0]} to {metres[-1]} m, depending on the other dice"
        return {"effect": effect, "metres": None, "foul": None}
    effect = f"Adds {metres[0]} m" if metres[0] else "Adds nothing"
    if terms and terms[0].note:
        effect = f"{terms[0].note}: {effect.lower()}"
    return {"effect": effect, "metres": metres[0], "foul": None}


@cache
def ways_to_total(dice: int) -> dict[int, int]:
    """How many rolls of that many dice give each total, by rising total."""
    return dict(sorted(Counter(map(sum, product(FACES, repeat=dice))).items()))
