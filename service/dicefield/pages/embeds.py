"""A widget as a snippet to paste, and on a page that any site may frame."""

from dataclasses import replace

from flask import Blueprint, Response, request

from dicefield.http.responses import Prepared
from dicefield.pages.heights import reserved_height
from dicefield.pages.rendering import HTML, render
from dicefield.pages.table_route import table_of
from dicefield.pages.widgets import Widget, read_widget

blueprint = Blueprint("embeds", __name__)

CACHE_CONTROL = "public, max-age=300"


@blueprint.get("/snippet")
def read_snippet() -> Response:
    widget = read_widget(request.args)
    if "theme" not in widget.parameters:
        widget = replace(widget, parameters=widget.parameters | {"theme": "page"})
    return _answer("snippet.html", widget)


@blueprint.get("/embed")
def read_framed_widget() -> Response:
    response = _answer("frame.html", read_widget(request.args))
    response.headers.update(frame_headers())
    return response


def _answer(template: str, widget: Widget) -> Response:
    table = table_of(widget)
    address = f"{request.url_root}embed?{widget.query}"
    html = render(
        template,
        widget=widget,
        table=table,
        address=address,
        reserved=reserved_height(widget, table),
    )
    return Prepared(html.encode(), HTML, CACHE_CONTROL).response()


def frame_headers() -> dict[str, str]:
    """The headers of a page that any site may frame."""
    # In a sandbox, WebKit matches nothing to 'self'.
    ours = f"'self' {request.scheme}://{request.host}"
    directives = [
        "default-src 'none'",
        *(f"{kind}-src {ours}" for kind in ("script", "style", "connect", "img")),
        "style-src-attr 'unsafe-inline'",  # The tag's colours.
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors *",
    ]
    return {"Content-Security-Policy": "; ".join(directives), "Referrer-Policy": "no-referrer"}
