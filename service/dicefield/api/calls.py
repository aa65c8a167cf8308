"""The bodies that describe a throw. Their fields depend on the game."""

from functools import cache, lru_cache
from typing import Any

from marshmallow import fields

from dicefield.api.plumbing.fields import Flag, Input, Items, Text, Whole, variations_in_body
from dicefield.api.plumbing.inputs import Json, Schema
from dicefield.games.game import FACES, Game
from dicefield.games.throw import ThrowInput
from dicefield.refusals import one_of

_MOST_DICE = 10

Fields = dict[str, fields.Field[Any]]


class _Choice(Input):
    """A value of the right kind, for the rules to check."""

    def __init__(self, game: Game) -> None:
        numbered = isinstance(game.default_choice, int)
        self._kind = Whole() if numbered else Text()
        values = one_of(choice.value for choice in game.choices)
        super().__init__(
            f"{values}, as {'a whole number' if numbered else 'text'}", allow_none=True
        )

    def accepts(self, value: object) -> bool:
        return self._kind.accepts(value)


def _rules_fields() -> Fields:
    return {"game": Text(required=True), "variations": variations_in_body()}


@cache
def roll_schema(game: Game) -> Schema:
    return _schema({**_rules_fields(), **_announcement(game)})


@cache
def score_schema(game: Game) -> Schema:
    return _schema({**_rules_fields(), **_announcement(game), **_faces(required=True)})


@cache
def throw_schema(game: Game) -> Schema:
    return _schema({"number": Whole(), **_announcement(game), **_faces(allow_none=True)})


def call_from(game: Game, body: Json) -> ThrowInput:
    dice = body.get("dice")
    return ThrowInput(
        choice=body.get(game.choice_field),
        dice=None if dice is None else tuple(dice),
        release=body.get("release"),
        wind=body.get("wind"),
    )


def _announcement(game: Game) -> Fields:
    wind: Fields = {"wind": Flag(allow_none=True)} if game.wind else {}
    return {game.choice_field: _Choice(game), **wind}


def _faces(**options: Any) -> Fields:
    return {
        "dice": Items(Whole(FACES[0], FACES[-1]), 1, _MOST_DICE, **options),
        "release": Whole(FACES[0], FACES[-1], **options),
    }


class _CallSchema(Schema):
    def load(self, data: Any, **_: Any) -> Json:
        """Most bodies are one of a few, such as {"turns": 4}, so those are checked only once."""
        if all(type(value) in (int, str) for value in data.values()):
            return _checked(self, tuple(data.items())).copy()
        return self.check(data)

    def check(self, data: Json) -> Json:
        checked: Json = super().load(data)
        return checked


@lru_cache(maxsize=1024)  # A refusal is not remembered, so no entry is large.
def _checked(schema: _CallSchema, items: tuple[tuple[str, int | str], ...]) -> Json:
    return schema.check(dict(items))


def _schema(declared: Fields) -> Schema:
    schema = _CallSchema.from_dict(declared)()
    assert isinstance(schema, Schema)
    return schema
