"""Which widget an address asks to have framed, and with which attributes."""

from dataclasses import dataclass
from urllib.parse import urlencode

from werkzeug.datastructures import MultiDict

from dicefield.api.dice import MOST_NAMES
from dicefield.games import GAMES, find_rules
from dicefield.games.game import FACES
from dicefield.games.rules import FIELD_SIZES, Rules
from dicefield.games.throw import ThrowInput, attempt_from, random_faces
from dicefield.http.inputs import load_query
from dicefield.refusals import invalid_field, one_of
from dicefield.validation.fields import CommaSeparated, Digits, Input, Text, Word
from dicefield.validation.schemas import Body, Fields, Schema, extended, instance_of

_CHOICE_FIELDS = sorted({game.choice_field for game in GAMES.values() if game.choice_field})
_ROLL_TABLES = ("spin", "release")
_ROLL_TABLE_HEIGHT = 760


class Present(Input):
    """An attribute that says yes by being there."""

    def __init__(self) -> None:
        super().__init__("this no value, or leave it out")

    def accepts(self, value: object) -> bool:
        return value in ("", "true")


@dataclass(frozen=True)
class Kind:
    noun: str
    height: int
    """Enough at the usual width, for a host that does not listen for the height."""
    schema: type[Schema]


def _kind(noun: str, height: int, attributes: Fields) -> Kind:
    common = {"widget": Text(), "theme": Word("light", "dark")}
    return Kind(noun, height, extended(Schema, {**common, **attributes}))


def _rules_fields(*choice_fields: str) -> Fields:
    choices = {name: Text() for name in choice_fields}
    return {"game": Text(), "variations": CommaSeparated(), **choices}


_KINDS = {
    "contest": _kind(
        "contest",
        1000,
        {
            **_rules_fields(),
            "athletes": CommaSeparated(0, FIELD_SIZES[-1]),
            "contest": Text(),
            "bars": Word("on", "off"),
            "hints": Word("on", "off"),
        },
    ),
    "odds": _kind(
        "odds",
        1040,
        {
            **_rules_fields(*_CHOICE_FIELDS),
            "athletes": Digits(FIELD_SIZES[0], FIELD_SIZES[-1]),
            "table": Word(*_ROLL_TABLES, "throw", "best", "winning"),
            "compare": Present(),
            "mode": Word("exactly", "at-least"),
            "band": Digits(1, 99),
            "from": Digits(1, 99),
        },
    ),
    "throw": _kind(
        "dice",
        480,
        {
            **_rules_fields(*_CHOICE_FIELDS),
            "dice": CommaSeparated(),
            "release": Digits(FACES[0], FACES[-1]),
        },
    ),
    "picker": _kind("Name picker", 320, {"names": CommaSeparated(0, MOST_NAMES)}),
}


@dataclass(frozen=True)
class Widget:
    name: str
    title: str
    height: int
    attributes: dict[str, str]

    @property
    def query(self) -> str:
        return urlencode({"widget": self.name, **self.attributes}, safe=",")


def read_widget(query: MultiDict[str, str]) -> Widget:
    """The widget that a query describes. Only its own attributes are let through."""
    name = query.get("widget", "contest")
    if name not in _KINDS:
        raise invalid_field("widget", f"Choose {one_of(_KINDS)}.")
    kind = _KINDS[name]
    checked = load_query(kind.schema, query)
    checked.pop("widget", None)

    title = kind.noun
    if "game" in instance_of(kind.schema).fields:
        rules = _checked_rules(checked)
        if name != "contest" or "game" in checked:
            title = f"{rules.wording.name} {title}"
        else:
            title = f"Dice {title}"
    attributes = {
        field: ",".join(value) if isinstance(value, list) else str(value)
        for field, value in checked.items()
    }
    height = _ROLL_TABLE_HEIGHT if checked.get("table") in _ROLL_TABLES else kind.height
    return Widget(name, title, height, attributes)


def _checked_rules(attributes: Body) -> Rules:
    """The rules that the attributes name, once their choice and dice are known to fit them."""
    rules = find_rules(attributes.get("game", next(iter(GAMES))), attributes.get("variations", ()))
    for field in filter(attributes.__contains__, _CHOICE_FIELDS):
        if field != rules.game.choice_field:
            raise invalid_field(field, f"{rules.game.id} has no {field}. Leave it out.")
        rules.choice(attributes[field])
    if "dice" in attributes or "release" in attributes:
        if not set(attributes.get("dice", ())) <= set(map(str, FACES)):
            raise invalid_field("dice", f"Give faces from {FACES[0]} to {FACES[-1]}.")
        dice = tuple(map(int, attributes.get("dice", ()))) or None
        given = ThrowInput(
            attributes.get(rules.game.choice_field or ""), dice, attributes.get("release")
        )
        attempt_from(rules, given, random_faces)
    return rules
