"""The catalogue of games."""

from collections.abc import Iterable

from flask import Blueprint, Response

from dicefield.api.plumbing.fields import variations_in_query
from dicefield.api.plumbing.inputs import Schema, read_query
from dicefield.api.plumbing.responses import Prepared
from dicefield.games import GAMES, find_rules
from dicefield.games.catalogue import describe_game
from dicefield.games.rules import Rules, slug
from dicefield.refusals import NotFound, one_of

blueprint = Blueprint("games", __name__)


class GameQuery(Schema):
    variations = variations_in_query()


def rules_at(game: str, variations: Iterable[str] = ()) -> Rules:
    """The rules for a game that is named in the path, where an unknown one is a 404."""
    if slug(game) not in GAMES:
        raise NotFound("game_not_found", f"There is no such game. Choose {one_of(GAMES)}.")
    return find_rules(game, variations)


@blueprint.get("/games")
def list_games() -> Response:
    read_query()
    return Prepared.of_json({"games": [describe_game(find_rules(id_)) for id_ in GAMES]}).response()


@blueprint.get("/games/<game>")
def get_game(game: str) -> Response:
    rules = rules_at(game, read_query(GameQuery())["variations"])
    return Prepared.of_json(describe_game(rules)).response()
