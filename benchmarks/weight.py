"""What a contest and an odds table cost another site's article, in Chromium at 150 ms latency.

The article holds what /snippet hands out, under the two-source CSP. The baseline is the first
release with its bare tags. Requests and round trips count the article's own, and end when both
widgets can be used. Weight goes on to the end of a whole contest, with win bars.
"""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

import requests
from playwright.sync_api import Browser, Page, Request, ViewportSize, sync_playwright

from benchmarks.support.report import figure, goal, heading
from benchmarks.support.servers import Servers
from tests.browser.contests import button, play_to_the_end, start, visit
from tests.browser.support import HostSite, launch_chromium
from tests.support.programs import find_chromium

LATENCY_MS = 150
MOST_REQUESTS, MOST_ROUND_TRIPS, MOST_BYTES, MOST_SHIFT = 10, 3, 25_000, 0.05

WIDGETS = {
    "contest": {"game": "hammer", "athletes": "Ann,Bob"},
    "odds": {"game": "hammer", "table": "throw", "compare": ""},
}
PARAGRAPH = f"<p>{'The hammer is swung three or four times before it is let go. ' * 6}</p>"
WINDOWS: dict[str, ViewportSize] = {
    "small phone": {"width": 320, "height": 568},
    "phone": {"width": 390, "height": 844},
    "article column": {"width": 720, "height": 900},
    "desktop": {"width": 1280, "height": 800},
}

# Sums every shift, which is never less than CLS's worst burst. The query names a tag, whose end
# is scrolled to mid-window: there a wrong height moves the most text. Scroll anchoring is off, as
# it would hide that, and older Safari has none.
WATCH_SHIFTS = """
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
    .observe({ type: "layout-shift", buffered: true });
document.addEventListener("readystatechange", () => {
    document.documentElement.style.overflowAnchor = "none";
    const tag = location.search && document.querySelector(`dice-${location.search.slice(1)}`);
    if (tag) scrollTo(0, tag.getBoundingClientRect().bottom - innerHeight / 2);
}, { once: true });
"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@dataclass
class Cost:
    requests: int
    round_trips: int
    bytes_when_usable: int
    bytes_by_file: dict[str, int]
    shift_by_window: dict[str, float]


def article(embeds: list[str]) -> str:
    return PARAGRAPH + (PARAGRAPH * 2).join(embeds) + PARAGRAPH * 8


def snippet(service_url: str, name: str) -> str:
    answer = requests.get(f"{service_url}/snippet", {"widget": name, **WIDGETS[name]}, timeout=30)
    answer.raise_for_status()
    return answer.text


def bare_tag(name: str) -> str:
    attributes = "".join(f' {key}="{value}"' for key, value in WIDGETS[name].items())
    return f"<dice-{name}{attributes}></dice-{name}>"


@contextmanager
def first_visit(
    browser: Browser, url: str, window: ViewportSize
) -> Iterator[tuple[Page, list[Request]]]:
    """A page with an empty cache, once both widgets can be used, and a growing list of requests."""
    page = browser.new_page(viewport=window, reduced_motion="reduce")
    made: list[Request] = []
    page.on("request", lambda request: made.append(request))
    page.add_init_script(WATCH_SHIFTS)
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", {"latency": LATENCY_MS, **unlimited})

    visit(page, url)
    button(page, "Start").wait_for()
    button(page, "At least").wait_for()
    page.evaluate(TWO_FRAMES)
    yield page, made
    page.close()


def round_trips(made: list[Request]) -> int:
    """The longest run of requests in which each began after the one before it had ended."""
    spans = [(each.timing["startTime"], each.timing["responseEnd"]) for each in made]
    count, free_at = 0, 0.0
    for began, took in sorted(spans, key=sum):
        if began >= free_at:
            count, free_at = count + 1, began + took
    return count


def gzipped_sizes(made: list[Request]) -> dict[str, int]:
    """Of each script and style sheet, by path."""
    files = [each for each in made if urlsplit(each.url).path.endswith((".js", ".css"))]
    return {urlsplit(each.url).path: len(gzip.compress(each.response().body())) for each in files}


def worst_shift(browser: Browser, url: str, window: ViewportSize) -> float:
    shifts = []
    for place in WIDGETS:
        with first_visit(browser, f"{url}?{place}", window) as (page, _):
            shifts.append(page.evaluate("shift"))
    return max(shifts)


def measure(browser: Browser, url: str) -> Cost:
    shifts = {name: worst_shift(browser, url, window) for name, window in WINDOWS.items()}
    with first_visit(browser, url, WINDOWS["phone"]) as (page, made):
        at_first = list(made)
        start(page)
        play_to_the_end(page, "Four turns")
        button(page, "Rematch").wait_for()
        page.wait_for_timeout(4 * LATENCY_MS)  # For anything that the finish goes on to fetch.
        usable_bytes = sum(gzipped_sizes(at_first).values())
        return Cost(len(at_first), round_trips(at_first), usable_bytes, gzipped_sizes(made), shifts)


def report(now: Cost, release: Cost) -> None:
    heading(f"A contest and an odds table in an article, at {LATENCY_MS} ms latency")
    for path, size in sorted(now.bytes_by_file.items()):
        figure(path, f"{size:,} bytes gzipped")

    at_first = [cost.bytes_when_usable for cost in (now, release)]
    weights = [sum(cost.bytes_by_file.values()) for cost in (now, release)]
    rows = [
        ("Requests", now.requests, release.requests, MOST_REQUESTS),
        ("Round trips", now.round_trips, release.round_trips, MOST_ROUND_TRIPS),
        ("Bytes of script and style until both can be used", *at_first, MOST_BYTES),
        ("The same, to the end of a contest", *weights, MOST_BYTES),
    ]
    for window, shift in now.shift_by_window.items():
        rows.append((f"Layout shift, {window}", shift, release.shift_by_window[window], MOST_SHIFT))
    for label, value, before, most in rows:
        shown = f"{round(value, 3):,}; the first release {round(before, 3):,}"
        goal(label, shown, f"{most:,} or less", value <= most)


def main() -> None:
    with Servers() as servers, sync_playwright() as playwright:
        browser = launch_chromium(playwright, find_chromium())
        ours, released = servers.service(workers=1).url, servers.release(workers=1).url
        with HostSite(ours) as site:
            snippets = article([snippet(ours, name) for name in WIDGETS])
            tags = article([bare_tag(name) for name in WIDGETS])
            report(
                measure(browser, site.add_page(snippets, script=False)),
                measure(browser, site.add_page(tags, service_url=released)),
            )


if __name__ == "__main__":
    main()
