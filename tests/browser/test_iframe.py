"""Widgets in a sandboxed frame, found and sized as WordPress does it."""

import html
import math
import re
import threading

import pytest
import requests
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server

from dicefield.app import create_app
from dicefield.settings import read_settings
from tests.browser.contests import RECORD_EVENTS, button, play_to_the_end, winner_of
from tests.browser.support import assert_accessible
from tests.browser.tables import rows_of

FIT_THE_FRAME = """
addEventListener("message", ({ data }) => {
    const frame = document.querySelector("iframe");
    if (data.message === "height" && data.secret === "s3cret") frame.height = data.value;
});
"""


@pytest.fixture
def embed(host_page, page):
    def embed_by_discovery(url):
        link = re.search(r'json\+oembed" href="(.*?)"', requests.get(url, timeout=30).text)[1]
        sizes = {"maxwidth": 600, "maxheight": 900, "dnt": 1}
        iframe = requests.get(html.unescape(link), params=sizes, timeout=30).json()["html"]
        src = re.search(r' src="(.*?)"', iframe)[1]
        sandboxed = (
            f'<iframe sandbox="allow-scripts" src="{src}#?secret=s3cret" width="600"></iframe>'
        )
        page.add_init_script(FIT_THE_FRAME + RECORD_EVENTS)
        page.goto(host_page(sandboxed, script=False, also_allow="frame-src http://127.0.0.1:*"))
        return page.frames[1]

    return embed_by_discovery


@pytest.fixture
def prefixed_url(tmp_path):
    """The service under /dice, with nothing at the root."""
    app = create_app(read_settings({"DICEFIELD_DATA_DIR": str(tmp_path)}))
    mounted = DispatcherMiddleware(NotFound(), {"/dice": app})
    server = make_server("127.0.0.1", 0, mounted, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/dice"
    server.shutdown()


def test_a_whole_contest_is_played_in_the_sandbox(service, embed):
    frame = embed(f"{service.url}/embed?widget=contest&game=hammer&athletes=Ann,<b>Bob</b>")
    button(frame, "Start").click()
    contest = play_to_the_end(frame, "Four turns")
    assert frame.evaluate("window.origin") == "null"
    expect(frame.locator(".winner")).to_contain_text(f"{winner_of(contest)} wins")
    expect(frame.locator(".sheet")).to_contain_text("<b>Bob</b>")


def test_the_frame_grows_with_its_widget(service, embed, page):
    frame = embed(f"{service.url}/embed?widget=odds")
    rows_of(frame)
    for band in ("10 m bands", "No bands"):
        frame.get_by_label("Bands").select_option(band)
        height = frame.locator(".widget").bounding_box()["height"]
        expect(page.locator("iframe")).to_have_attribute("height", str(math.ceil(height)))


def test_where_downloads_are_blocked_the_table_can_be_copied(service, embed, page):
    frame = embed(f"{service.url}/embed?widget=odds")
    button(frame, "Download CSV").click()
    button(frame, "Copy the table").click()
    expect(frame.get_by_role("status")).to_have_text("Copied.")
    page.evaluate("document.body.append(document.createElement('textarea'))")
    page.locator("textarea").press("Control+V")
    expect(page.locator("textarea")).to_have_value(re.compile(r"\nFoul\t0\.2766\d+\t'239/864\n"))


def test_the_throw_and_the_picker_work_in_the_sandbox(service, embed):
    frame = embed(f"{service.url}/embed?widget=throw&game=discus")
    button(frame, "Throw").click()
    expect(frame.locator(".working")).to_be_visible()
    frame = embed(f"{service.url}/embed?widget=picker&names=Ann,Bob")
    button(frame, "Draw all").click()
    expect(frame.get_by_role("listitem")).to_have_count(2)


def test_the_framed_page_passes_axe(service, page):
    page.goto(f"{service.url}/embed?widget=odds")
    rows_of(page)
    assert_accessible(page)


def test_the_editors_link_works_under_a_path_prefix(prefixed_url, embed, page):
    page.goto(f"{prefixed_url}/widgets.html")
    button(page, "Odds table").click()
    link = page.get_by_role("textbox", name="Link")
    expect(link).to_have_value(f"{prefixed_url}/embed?widget=odds&game=hammer&theme=page")
    assert rows_of(embed(link.input_value()))["Foul"] == ["27.7% 239/864"]
