"""Single throws and draws, outside any contest."""

import secrets
from collections.abc import Callable

from flask import Blueprint, Response
from marshmallow import EXCLUDE

from dicefield.api.calls import call_from, roll_schema, score_schema
from dicefield.api.plumbing.fields import Items, Name, Text
from dicefield.api.plumbing.inputs import Schema, json_body, load, read_json
from dicefield.api.plumbing.responses import json_response
from dicefield.contest.names import clean_names
from dicefield.games import find_rules
from dicefield.games.game import Game
from dicefield.games.throw import attempt_from, describe_throw, random_faces

MOST_NAMES = 100

blueprint = Blueprint("dice", __name__)


class WhichGame(Schema):
    game = Text(required=True)


class Draw(Schema):
    names = Items(Name(), 1, MOST_NAMES, required=True)


@blueprint.post("/roll")
def roll() -> Response:
    return _throw(roll_schema)


@blueprint.post("/score")
def score() -> Response:
    return _throw(score_schema)


@blueprint.post("/draw")
def draw() -> Response:
    names = clean_names(read_json(Draw())["names"], "names")
    secrets.SystemRandom().shuffle(names)
    return json_response({"order": names})


def _throw(schema_for: Callable[[Game], Schema]) -> Response:
    document = json_body()
    game = find_rules(load(WhichGame(unknown=EXCLUDE), document)["game"]).game
    body = load(schema_for(game), document)
    rules = find_rules(game.id, body["variations"])
    attempt = attempt_from(rules, call_from(game, body), random_faces)
    return json_response(describe_throw(rules, attempt))
