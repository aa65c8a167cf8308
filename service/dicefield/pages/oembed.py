"""One widget on a page that any site may frame, and oEmbed, by which a site finds that page."""

from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit
from xml.etree import ElementTree

from flask import Blueprint, Response, request
from markupsafe import Markup
from msgspec.structs import asdict
from werkzeug.datastructures import MultiDict

from dicefield.bundled import asset
from dicefield.http.responses import Prepared
from dicefield.pages.answers import Oembed
from dicefield.pages.widgets import Widget, read_widget
from dicefield.refusals import Invalid, NotFound
from dicefield.validation.fields import Digits, Text, Word
from dicefield.validation.schemas import Schema, instance_of, load

blueprint = Blueprint("oembed", __name__)

_WIDTH = 640
_CACHE_CONTROL = "public, max-age=300"
_DEFAULT_PORTS = {"http": 80, "https": 443}
_FRAME_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors *"
    ),
    "Referrer-Policy": "no-referrer",
}

# Markup.format escapes every value. No line may wrap, as WordPress finds tags by pattern.
_IFRAME = Markup(
    '<iframe src="{src}" title="{title}" width="{width}" height="{height}" loading="lazy"'
    ' style="max-width: 100%; border: 0" frameborder="0"></iframe>'
)
_PAGE = Markup("""\
<!doctype html>
<html lang="en-GB">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>{title} · Dicefield</title>
    <link rel="alternate" type="application/json+oembed" href="{oembed}&amp;format=json">
    <link rel="alternate" type="text/xml+oembed" href="{oembed}&amp;format=xml">
    <link rel="icon" href="favicon.svg">
    <link rel="stylesheet" href="{styles}">
    <script type="module" src="embed.js"></script>
    <script type="module" src="{script}"></script>
  </head>
  <body>
    <main>
      <h1>{title}</h1>
      <dice-{name}{attributes}></dice-{name}>
      <noscript>This needs JavaScript.</noscript>
    </main>
  </body>
</html>
""")


class OembedQuery(Schema):
    url = Text(4000, required=True)
    maxwidth = Digits(load_default=0)
    maxheight = Digits(load_default=0)
    format = Word("json", "xml", load_default="json")


@blueprint.get("/embed")
def framed_widget() -> Response:
    widget = read_widget(request.args)
    address = f"{request.url_root}embed?{widget.query}"
    page = _PAGE.format(
        styles=asset("styles/frame.css"),
        script=asset("pages/frame.js"),
        title=widget.title,
        name=widget.name,
        attributes=Markup().join(
            Markup(' {}="{}"').format(*each) for each in widget.attributes.items()
        ),
        oembed=f"{request.url_root}oembed?{urlencode({'url': address})}",
    )
    response = Prepared(page.encode(), "text/html; charset=utf-8", _CACHE_CONTROL).response()
    response.headers.update(_FRAME_HEADERS)
    return response


@blueprint.get("/oembed")
def describe_embed() -> Response:
    # Consumers add parameters of their own, such as `dnt`, and leave a size blank or 0 for none.
    fields = instance_of(OembedQuery).fields
    known = {name: value for name in fields if (value := request.args.get(name))}
    query = load(OembedQuery, known)
    root, widget = _widget_at(query["url"])
    width = min(_WIDTH, query["maxwidth"] or _WIDTH)
    height = min(widget.height, query["maxheight"] or widget.height)
    src = f"{root}embed?{widget.query}"
    document = Oembed(
        version="1.0",
        type="rich",
        provider_name="Dicefield",
        provider_url=root,
        title=widget.title,
        html=str(_IFRAME.format(src=src, title=widget.title, width=width, height=height)),
        width=width,
        height=height,
    )
    if query["format"] == "xml":
        return Prepared(_as_xml(document), "text/xml; charset=utf-8", _CACHE_CONTROL).response()
    return Prepared.of_json(document, _CACHE_CONTROL).response()


def _widget_at(url: str) -> tuple[str, Widget]:
    """Our root, and the widget at one of our addresses. The address is read, never fetched."""
    ours = urlsplit(request.url_root)
    try:
        asked = urlsplit(url)
        is_ours = asked.scheme in _DEFAULT_PORTS and _host(asked) == _host(ours)
    except ValueError:
        is_ours = False
    if is_ours and asked.path == f"{ours.path}embed":
        query = parse_qsl(asked.query, keep_blank_values=True)
    elif is_ours and asked.path.rstrip("/") == ours.path.rstrip("/"):
        # The play page. A shared link's fragment may hold a token, which must not be published.
        query = [pair for pair in parse_qsl(asked.fragment) if pair[0] == "contest"]
    else:
        detail = f"Give an address that starts with {request.url_root}embed."
        raise NotFound("embed_not_found", f"url: {detail}", {"url": [detail]})
    try:
        widget = read_widget(MultiDict(query))
    except Invalid as refusal:
        raise NotFound("embed_not_found", refusal.detail, {"url": [refusal.detail]}) from None
    # The consumer's scheme is the public one, also where a proxy ends TLS without telling us.
    return ours._replace(scheme=asked.scheme).geturl(), widget


def _host(url: SplitResult) -> tuple[str | None, int | None]:
    return url.hostname, None if url.port == _DEFAULT_PORTS[url.scheme] else url.port


def _as_xml(document: Oembed) -> bytes:
    root = ElementTree.Element("oembed")
    for name, value in asdict(document).items():
        ElementTree.SubElement(root, name).text = str(value)
    body: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return body
