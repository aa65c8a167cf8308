"""What the browser tests share: Chromium, a website to embed in, and checks on a page."""

import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"width": 320, "height": 568}

# A name for loopback that Chromium takes for an ordinary plain-HTTP host, as on a home network.
HOME_NETWORK_HOST = "dicefield.test"

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1",
]

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));
"""


def launch_chromium(playwright, path):
    return playwright.chromium.launch(executable_path=str(path), args=CHROMIUM_FLAGS)


class PageFaults:
    """Collects console errors, uncaught errors, CSP violations and requests to other hosts."""

    def __init__(self):
        self._seen = []
        self._allowed = []

    def allow(self, pattern):
        """Forgives matching faults. Chromium logs a 4xx or 5xx as "Failed to load resource"."""
        self._allowed.append(pattern)

    def watch(self, context):
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", self._note_message)
        context.on("weberror", lambda event: self._seen.append(f"Uncaught: {event.error}"))
        context.on("request", self._note_request)

    def faults(self):
        return [
            fault
            for fault in self._seen
            if not any(re.search(pattern, fault) for pattern in self._allowed)
        ]

    def _note_message(self, message):
        if message.type == "error":
            self._seen.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.scheme != "blob" and url.hostname not in {"127.0.0.1", HOME_NETWORK_HOST}:
            self._seen.append(f"Request to another host: {request.url}")


class HostSite:
    """Somebody else's website, on a loopback port of its own."""

    def __init__(self, service_url):
        self._service_url = service_url
        self._pages = pages = {}

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                html, csp = pages.get(urlsplit(self.path).path, ("", None))
                self.send_response(200 if html else 204)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                if csp:
                    self.send_header("Content-Security-Policy", csp)
                self.end_headers()
                self.wfile.write(html.encode())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def add_page(self, body, *, head="", also_allow="", service_url=None, script=True):
        """Serves `body` with our script tag, under the strictest CSP that we support.

        `also_allow` adds directives, such as "style-src 'unsafe-inline'" or "frame-src *".
        """
        ours = service_url or self._service_url
        tag = f'<script type="module" src="{ours}/embed.js"></script>' if script else ""
        path = f"/article-{len(self._pages)}"
        self._pages[path] = (
            '<!doctype html><html lang="en"><meta charset="utf-8"><title>An article</title>'
            f'<meta name="viewport" content="width=device-width">{tag}{head}'
            f"<body><main><h1>An article</h1>{body}</main>",
            f"default-src 'none'; script-src {ours}; connect-src {ours}; {also_allow}",
        )
        return f"http://127.0.0.1:{self._server.server_port}{path}"


def assert_accessible(page):
    """Fails on any axe violation, shadow roots included."""
    if not AXE.exists():
        pytest.skip("axe-core is missing: install Node.js, then run `npm ci`.")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    # Without preload, axe makes no requests of its own, which a strict CSP would refuse.
    violations = page.evaluate("axe.run({preload: false}).then((result) => result.violations)")
    found = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]
    assert not found, "\n".join(found)


def assert_no_sideways_scroll(page):
    content, window = page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.clientWidth]"
    )
    assert content <= window, f"The page is {content} px wide in a window of {window} px."


def assert_sound(page):
    """Fails if the page scrolls sideways, or axe objects to it."""
    assert_no_sideways_scroll(page)
    assert_accessible(page)
