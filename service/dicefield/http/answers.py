"""What the API says about a refusal, and about its own health."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Problem(Struct):
    """An RFC 9457 problem."""

    type: Annotated[str, Meta(extra_json_schema={"format": "uri"})]
    title: str
    status: int
    code: Annotated[str, Meta(title="ProblemCode")]
    detail: str
    """What is wrong, and how to put it right."""
    errors: Annotated[dict[str, list[str]], Meta(title="FieldErrors")]
    """Messages by field. A nested field has a path, such as `athletes.1.name`."""


class Health(Struct):
    status: Annotated[Literal["ok"], Meta(title="HealthStatus")]
