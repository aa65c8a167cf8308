"""The script and style that Chromium loads for a page with the contest and odds widgets.

The page is another site's. A whole contest is played on it, with win bars and animation on.
Each file counts as gzipped on its own.
"""

import gzip
import os
import shutil
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Response, sync_playwright

from benchmarks.support.report import figure, goal, heading
from tests.browser.contests import play_to_the_end, start, visit
from tests.browser.support import HostSite, launch_chromium
from tests.support.processes import Service

BUDGET = 35_000
TAGS = """
<dice-contest game="hammer" athletes="Ann,Bob"></dice-contest>
<dice-odds game="hammer" table="throw" compare></dice-odds>
"""


def weigh(browser: Browser, url: str) -> dict[str, int]:
    """Gzipped bytes by path, for a visit to a page that holds TAGS."""
    responses: list[Response] = []
    page = browser.new_page()
    page.on("response", lambda response: responses.append(response))
    visit(page, url)
    page.locator("dice-odds table").first.wait_for()
    start(page)
    play_to_the_end(page, "Four turns")
    page.locator(".bars").get_by_text("100.0%").wait_for()
    weights = {
        urlsplit(response.url).path: len(gzip.compress(response.body()))
        for response in responses
        if response.headers.get("content-type", "").startswith(("text/javascript", "text/css"))
    }
    page.close()
    return weights


def main() -> None:
    chromium = os.environ.get("DICEFIELD_CHROMIUM") or shutil.which("chromium")
    if not chromium:
        sys.exit("Put chromium on PATH, or its path in DICEFIELD_CHROMIUM.")
    with (
        tempfile.TemporaryDirectory() as folder,
        Service(Path(folder)) as service,
        HostSite(service.url) as site,
        sync_playwright() as playwright,
    ):
        weights = weigh(launch_chromium(playwright, chromium), site.add_page(TAGS))
    heading("Gzipped script and style, for the contest and odds widgets")
    for path, size in sorted(weights.items()):
        figure(path, f"{size:,} bytes")
    total = sum(weights.values())
    goal(f"All {len(weights)} files", f"{total:,} bytes", f"{BUDGET:,} or less", total <= BUDGET)


if __name__ == "__main__":
    main()
