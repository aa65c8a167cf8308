"""Where the frontend and the contract are: inside an installed wheel, or else in the checkout."""

import json
from functools import cache
from pathlib import Path
from typing import Literal, TypedDict

from markupsafe import Markup, escape

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "files" if (_PACKAGE / "files").is_dir() else _PACKAGE.parents[1]

FRONTEND = _ROOT / "frontend" / "dist"
CONTRACT = _ROOT / "openapi.yaml"


class _Build(TypedDict):
    """build.json, which frontend/build/main.js writes."""

    assets: dict[str, str]
    header: str
    footer: str


def asset(source: str) -> str:
    """The address of a built file, relative to the site's root.

    `source` is a script directly in frontend/src/pages or a style sheet directly in
    frontend/src/styles, such as "styles/site.css". Any other raises KeyError.
    """
    return _build()["assets"][source]


def site_part(name: Literal["header", "footer"], site: str) -> Markup:
    """The header or footer of the site's pages, with links under `site`, which ends in a slash."""
    return Markup(at_site(_build()[name], site))


def at_site(html: str, site: str) -> str:
    """Built HTML with `site` in place of {{site}}, the address that the build cannot know."""
    return html.replace("{{site}}", escape(site))


@cache
def _build() -> _Build:
    build: _Build = json.loads((FRONTEND / "build.json").read_bytes())
    return build
