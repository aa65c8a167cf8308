"""Every equally likely roll of one throw, with what the scoring function makes of it."""

from itertools import product
from typing import Any

from dicefield.games.game import FACES, Attempt, Choice, Foul, Score
from dicefield.games.rules import Rules


def describe_outcomes(rules: Rules, choice: Choice) -> dict[str, Any]:
    """The rolls are implied by their order, which counts up with the release die last:
    1 1 1, 1 1 2, and so on to 6 6 6. There is no wind."""
    attempts = (
        Attempt(choice.value, dice, release)
        for dice in product(FACES, repeat=choice.dice)
        for release in FACES
    )
    return {
        "game": rules.game.id,
        "variations": rules.variation_ids,
        "choice": {rules.game.choice_field: choice.value},
        "dice": choice.dice,
        "outcomes": [_outcome(rules.score(attempt)) for attempt in attempts],
    }


def _outcome(score: Score) -> int | str:
    return score.name if isinstance(score, Foul) else sum(term.metres for term in score)
