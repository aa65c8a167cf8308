"""Real Chromium, with pages that fail their test when they misbehave.

`page` is one device. `new_page(**context_options)` makes another, with storage of its own.
`host_page(body)` serves a website's page from another origin, and returns its address.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.support import HostSite, PageFaults, launch_chromium
from tests.support.programs import find_chromium

PATIENCE_MS = 20_000


@pytest.fixture(scope="session")
def browser(playwright):
    expect.set_options(timeout=PATIENCE_MS)
    return launch_chromium(playwright, find_chromium())


@pytest.fixture
def page_faults():
    """What the pages did wrong. Call `.allow(pattern)` for an error that a test provokes."""
    return PageFaults()


@pytest.fixture
def new_page(browser, page_faults):
    contexts = []

    def open_page(**options):
        context = browser.new_context(**{"reduced_motion": "reduce", **options})
        context.set_default_timeout(PATIENCE_MS)
        page_faults.watch(context)
        contexts.append(context)
        return context.new_page()

    yield open_page
    faults = page_faults.faults()
    cookies = [cookie for context in contexts for cookie in context.cookies()]
    for context in contexts:
        context.close()
    assert faults == []
    assert cookies == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def host_page(service):
    with HostSite(service.url) as site:
        yield site.add_page
