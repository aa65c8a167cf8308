"""Every way that the dice of one throw can land."""

from functools import cache

from flask import Blueprint, Response

from dicefield.api.games import rules_at
from dicefield.api.plumbing.fields import Text, variations_in_query
from dicefield.api.plumbing.inputs import Schema, read_query, schema_of
from dicefield.api.plumbing.offload import offload
from dicefield.api.plumbing.responses import Prepared
from dicefield.games.game import Choice, Game
from dicefield.games.outcomes import describe_outcomes
from dicefield.games.rules import Rules

blueprint = Blueprint("outcomes", __name__)


@blueprint.get("/games/<game>/outcomes")
def get_outcomes(game: str) -> Response:
    played = rules_at(game).game
    query = read_query(_outcomes_query(played))
    rules = rules_at(game, query["variations"])
    choice = rules.choice(query[played.choice_field])
    return offload(lambda: _outcomes(rules, choice)).response()


@cache  # Bounded by the rules that exist.
def _outcomes(rules: Rules, choice: Choice) -> Prepared:
    return Prepared.of_json(describe_outcomes(rules, choice))


@cache
def _outcomes_query(game: Game) -> Schema:
    choice = Text(load_default=game.default_choice)
    return schema_of({game.choice_field: choice, "variations": variations_in_query()})
