"""A game as a client needs to know it, to draw itself without knowing any rule."""

from typing import Any

from dicefield.games.census import possible_distances, possible_fouls
from dicefield.games.game import FACES
from dicefield.games.rules import FIELD_SIZES, ROUNDS_FOR_ALL, Rules


def describe_game(rules: Rules) -> dict[str, Any]:
    game = rules.game
    wording = game.wording(rules.variations)
    return {
        "id": game.id,
        "name": wording.name,
        "implement": wording.implement,
        "formula": wording.formula,
        "dice": {"label": wording.die_label, "release_label": "Release die", "sides": len(FACES)},
        "choice_field": game.choice_field,
        "default_choice": {game.choice_field: game.default_choice},
        "choices": [
            {
                "choice": {game.choice_field: choice.value},
                "label": choice.label,
                "dice": choice.dice,
                "variation": choice.variation.id if choice.variation else None,
                "legal": choice in rules.choices,
            }
            for choice in game.choices
        ],
        "variations": [
            {
                "id": variation.id,
                "name": variation.name,
                "description": variation.description,
                "active": variation.id in rules.variations,
            }
            for variation in game.variations
        ],
        "fouls": [{"id": foul.name, "reason": foul.reason} for foul in possible_fouls(rules)],
        "rounds": rules.rounds,
        "cut_after": ROUNDS_FOR_ALL if rules.has_cut else None,
        "longest": max(possible_distances(rules)),
        "athletes": {"min": FIELD_SIZES[0], "max": FIELD_SIZES[-1]},
        "throw_off": {
            "dice": game.throw_off_dice,
            "description": (
                f"Roll {game.throw_off_dice} dice alone. The highest total wins."
                if game.throw_off_dice
                else "One more whole throw each. The longest wins."
            ),
        },
    }
