"""The odds before a contest: a game's tables, and match-ups between strategies."""

from functools import cache, lru_cache

from flask import Blueprint, Response

from dicefield.api.games import rules_at
from dicefield.api.plumbing.fields import CommaSeparated, Digits, Text, variations_in_query
from dicefield.api.plumbing.inputs import Schema, read_query, schema_of
from dicefield.api.plumbing.offload import offload
from dicefield.api.plumbing.responses import Prepared
from dicefield.games import GAMES
from dicefield.games.game import Choice, Game
from dicefield.games.rules import FIELD_SIZES, Rules, every_rules
from dicefield.odds.chances import describe_matchup
from dicefield.odds.cut import can_cut
from dicefield.odds.strategies import Strategies, read_strategies
from dicefield.odds.tables import describe_odds

blueprint = Blueprint("odds", __name__, url_prefix="/odds")


class MatchupQuery(Schema):
    strategies = CommaSeparated(FIELD_SIZES[0], FIELD_SIZES[-1], required=True)
    variations = variations_in_query()


_MATCHUP_QUERY = MatchupQuery()


@blueprint.record_once
def _precompute(_: object) -> None:
    for rules in (rules for game in GAMES.values() for rules in every_rules(game)):
        for choice in rules.choices:
            for athletes in FIELD_SIZES:
                if not can_cut(rules, athletes):
                    _tables(rules, choice, athletes)


@blueprint.get("/<game>")
def get_odds(game: str) -> Response:
    played = rules_at(game).game
    query = read_query(_odds_query(played))
    rules = rules_at(game, query["variations"])
    choice, athletes = rules.choice(query[played.choice_field]), query["athletes"]
    if can_cut(rules, athletes):
        return offload(lambda: _tables(rules, choice, athletes)).response()
    return _tables(rules, choice, athletes).response()


@blueprint.get("/<game>/matchup")
def get_matchup(game: str) -> Response:
    rules_at(game)  # An unknown game is a 404, whatever the query.
    query = read_query(_MATCHUP_QUERY)
    rules, names = rules_at(game, query["variations"]), query["strategies"]
    strategies = read_strategies(rules, len(names), names)
    return offload(lambda: _matchup(rules, strategies)).response()


@lru_cache(maxsize=1024)
def _matchup(rules: Rules, strategies: Strategies) -> Prepared:
    return Prepared.of_json(describe_matchup(rules, strategies))


@cache  # Bounded by the rules that exist.
def _tables(rules: Rules, choice: Choice, athletes: int) -> Prepared:
    return Prepared.of_json(describe_odds(rules, choice, athletes))


@cache
def _odds_query(game: Game) -> Schema:
    return schema_of(
        {
            game.choice_field: Text(load_default=game.default_choice),
            "variations": variations_in_query(),
            "athletes": Digits(FIELD_SIZES[0], FIELD_SIZES[-1], load_default=FIELD_SIZES[-1]),
        }
    )
