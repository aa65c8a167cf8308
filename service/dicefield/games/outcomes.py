"""Every equally likely roll of one throw, with what the scoring function makes of it."""

from typing import Any

from dicefield.games.census import every_roll
from dicefield.games.game import Choice, Foul, Score
from dicefield.games.rules import Rules


def describe_outcomes(rules: Rules, choice: Choice) -> dict[str, Any]:
    """The rolls are implied by their order, which counts up with the release die last:
    1 1 1, 1 1 2, and so on to 6 6 6. There is no wind."""
    return {
        "game": rules.game.id,
        "variations": rules.variation_ids,
        "choice": {rules.game.choice_field: choice.value},
        "dice": choice.dice,
        "outcomes": [_outcome(score) for _, score in every_roll(rules, choice, wind=False)],
    }


def _outcome(score: Score) -> int | str:
    return score.name if isinstance(score, Foul) else sum(term.metres for term in score)
