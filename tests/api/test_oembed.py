"""oEmbed, and how a consumer discovers it."""

from urllib.parse import parse_qsl, urlencode, urlsplit
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.markup import attributes_of, tags_in

pytestmark = pytest.mark.one_store
ODDS = "http://localhost/embed?widget=odds&game=hammer&turns=3"


def oembed(api, url, base_url="http://localhost", **more):
    return api.get("/oembed", query_string={"url": url, **more}, base_url=base_url)


def frame_of(answer):
    return attributes_of(answer.json["html"], "iframe")


def test_the_answer_is_a_rich_embed_of_a_link_and_an_iframe(api):
    answer = oembed(api, ODDS)
    document, frame = answer.json, frame_of(answer)
    assert (document["version"], document["type"]) == ("1.0", "rich")
    assert document["provider_url"] == "http://localhost/"
    assert (frame["src"], frame["title"]) == (ODDS, "Hammer throw odds")
    assert (frame["width"], int(frame["height"])) == ("100%", document["height"])
    assert [tag for tag, _ in tags_in(document["html"])] == ["blockquote", "a", "iframe"]


@pytest.mark.parametrize("base_url", ["http://localhost", "https://games.example:8443/dice"])
def test_discovery_leads_from_the_page_back_to_the_page(api, base_url):
    page = api.get("/embed?widget=throw&game=discus", base_url=base_url)
    links = {each.get("type"): each["href"] for tag, each in tags_in(page.text) if tag == "link"}
    address, _, query = links["application/json+oembed"].partition("?")
    assert address == f"{base_url}/oembed"
    answer = api.get(f"/oembed?{query}", base_url=base_url)
    assert frame_of(answer)["src"] == f"{base_url}/embed?widget=throw&game=discus"


def test_xml_says_what_json_says(api):
    answer = oembed(api, ODDS, format="xml")
    root = ElementTree.fromstring(answer.data)
    assert (answer.mimetype, root.tag) == ("text/xml", "oembed")
    as_json = oembed(api, ODDS).json
    assert {each.tag: each.text for each in root} == {key: str(as_json[key]) for key in as_json}


@pytest.mark.parametrize(("limit", "width"), [("300", 300), ("5000", 640), ("0", 640), ("", 640)])
def test_a_size_limit_only_ever_shrinks_the_frame(api, limit, width):
    answer = oembed(api, ODDS, maxwidth=limit, maxheight="250")
    assert (answer.json["width"], answer.json["height"]) == (width, 250)
    assert f"max-width: {width}px" in frame_of(answer)["style"]


def test_a_consumers_own_parameters_are_ignored(api):
    assert oembed(api, ODDS, dnt="1", discover="true").json == oembed(api, ODDS).json


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ({}, "url"),
        ({"url": ODDS, "maxwidth": "wide"}, "maxwidth"),
    ],
)
def test_a_bad_parameter_is_named(api, query, field):
    answer = api.get("/oembed", query_string=query)
    assert (answer.status_code, list(answer.json["errors"])) == (422, [field])


@pytest.mark.parametrize(
    "url",
    [
        "http://elsewhere.example/embed",
        "http://localhost.elsewhere.example/embed",
        "http://localhost@elsewhere.example/embed",
        "http://localhost:81/embed",
        "http://localhost:port/embed",
        "http://[localhost/embed",
        "javascript://localhost/embed",
        "/embed",
        "http://localhost/rules.html",
        "http://localhost/dice/embed",
        "http://localhost/embed?widget=odds&turns=9",
    ],
)
def test_only_our_own_widgets_are_described(api, url):
    answer = oembed(api, url)
    assert (answer.status_code, answer.json["code"]) == (404, "embed_not_found")


def test_an_unsupported_format_is_not_implemented(api):
    answer = oembed(api, ODDS, format="yaml")
    assert (answer.status_code, list(answer.json["errors"])) == (501, ["format"])


def test_the_frame_keeps_the_consumers_scheme(api):
    assert frame_of(oembed(api, "https://LOCALHOST:443/embed"))["src"].startswith(
        "https://localhost/"
    )


def test_a_shared_link_is_embedded_without_its_token(api):
    answer = oembed(api, "http://localhost/#contest=abc&token=hush&entry=0")
    assert frame_of(answer)["src"] == "http://localhost/embed?widget=contest&contest=abc"
    assert "hush" not in answer.text


@given(st.text("<>\"'&#=/ ?%+{}aé😀", min_size=1, max_size=30).map(lambda text: f"<b>{text}</b>"))
def test_a_name_stays_text_in_the_iframe(api, name):
    query = {"widget": "picker", "names": name}
    src = frame_of(oembed(api, f"http://localhost/embed?{urlencode(query)}"))["src"]
    assert dict(parse_qsl(urlsplit(src).query)) == query
