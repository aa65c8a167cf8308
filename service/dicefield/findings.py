"""What `dicefield check` reports, and the service warns of when it starts."""

from typing import Literal, NamedTuple

Verdict = Literal["ok", "unknown", "warning", "unfit"]
"""What is "unfit" would lose data, or cannot work at all."""


class Finding(NamedTuple):
    """One aspect of a set-up. Unless all is well, `text` ends with the cure."""

    topic: str
    verdict: Verdict
    text: str
