"""Ways to set up and play a contest in a page, and to ask the service what really happened."""

import requests
from playwright.sync_api import expect

from tests.support.playing import OverHttp, Table, bearer

# Given order, two athletes, all four turns in the hammer: level after three rounds, and the first
# athlete wins the throw-off.
LEVEL_SEEDS = {"hammer": "level-41", "discus": "level-78"}
FAILED_REQUEST = "Failed to load resource"
# Real dice in the hammer: a foul, and fair throws of three turns by their distance.
FOUL = {"dice": [2, 2, 2], "release": 1}
METRES = {
    44: {"dice": [2, 2, 2], "release": 2},
    50: {"dice": [3, 3, 3], "release": 2},
    56: {"dice": [4, 4, 4], "release": 2},
    62: {"dice": [5, 5, 5], "release": 2},
}

RECORD_EVENTS = """
window.heard = [];
for (const type of ["dicefield:throw", "dicefield:finished"]) {
  document.addEventListener(type, ({ detail }) => heard.push({ type, detail }));
}
"""


class Contest(Table):
    """A contest on a running service, with the links that open it. Its `url` is a whole one."""

    def __init__(self, service, *setup, **more):
        super().__init__(OverHttp(service), *setup, **more)
        self.url = f"{service.url}/contests/{self.id}"
        self.watch_link = f"{service.url}/#contest={self.id}"
        self.host_link = f"{self.watch_link}&token={self.host}"

    def athlete_link(self, entry):
        return f"{self.watch_link}&token={self.tokens[entry]}&entry={entry}"

    def read(self, path="", **query):
        return read(f"{self.url}{path}", **query)

    def throw_marks(self, *marks):
        """Types in hammer throws of these distances, None being a foul."""
        for mark in marks:
            self.throw(**(METRES[mark] if mark else FOUL))

    def rematch(self):
        """Calls a rematch, and moves on to it."""
        following = self.write("rematch")["id"]
        self.id, self.url = following, self.url.replace(self.id, following)

    def delete(self):
        assert self.api.open(self.url, "DELETE", headers=bearer(self.host)).status_code == 204

    def throw(self, times=1, **faces):
        """Throws with the last choice, or with the faces given."""
        contest = self.read()
        for _ in range(times):
            contest = super().throw(**(faces or contest["next"]["choices"][-1]))
        return contest


def read(url, **query):
    answer = requests.get(url, params=query, timeout=30)
    assert answer.ok, answer.text
    return answer.json()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page):
    """Whose turn it is, or who won."""
    return page.locator(".turn h2")


def visit(page, url):
    """Opens a page that records the widget's events in `window.heard`."""
    page.add_init_script(RECORD_EVENTS)
    page.goto(url)
    return page


def start(page, *names):
    """Fills in the set-up and starts. Returns the contest as it was created."""
    for number, name in enumerate(names, start=1):
        if number > 2:
            button(page, "Add athlete").click()
        page.get_by_label(f"Name of athlete {number}").fill(name)
    with page.expect_response(lambda answer: answer.status == 201) as created:
        button(page, "Start").click()
    expect(heading(page)).to_be_visible()
    return created.value.json()


def shared_link(page, kind="Link to play"):
    """The link that Share gives: the invitation, or with "Link to watch" the watchers' link."""
    button(page, "Share").click()
    button(page, kind).click()
    title = "Invitation" if kind == "Link to play" else "Link for watchers"
    expect(page.get_by_role("img", name=f"QR code: {title}")).to_be_visible()
    return page.get_by_role("textbox", name=title).input_value()


def tap_in(page, *faces):
    for face in faces:
        page.locator(".faces button").nth(face - 1).click()


def set_hidden(page, hidden):
    """Headless Chromium never hides a tab itself."""
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def requests_of(page):
    """A list that gathers the addresses that the page asks for from now on."""
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    return asked


def wait_for_throws(page, count):
    """Waits until `count` throws have landed on a visited page, and returns the contest then."""
    landed = "window.heard.filter(({type}) => type === 'dicefield:throw')"
    page.evaluate(
        f"""async () => {{
            for (let tries = 0; {landed}.length < {count} && tries < 2000; tries++) {{
                await new Promise((resolve) => setTimeout(resolve, 15));
            }}
        }}"""
    )
    return page.evaluate(f"{landed}[{count - 1}].detail")


def play_to_the_end(page, label):
    """Presses one button until the contest is over, and returns the finished contest."""
    count = 0
    while True:
        button(page, label).click()
        count += 1
        contest = wait_for_throws(page, count)
        count = len(contest["throws"])
        if not contest["next"]:
            return wait_for_throws(page, count)


def marks_on_sheet(page):
    """Each athlete's boxes, then their best, as text."""
    return dict(
        page.locator(".sheet tbody tr").evaluate_all(
            """(rows) => rows.map((row) => [
                row.querySelector("bdi").textContent,
                [...row.cells].slice(2).map((cell) => cell.textContent),
            ])"""
        )
    )


def expect_sheet_to_match(page, contest):
    expected = {}
    for standing in contest["standings"]:
        marks = ["X" if mark is None else str(mark) for mark in standing["marks"]]
        blanks = [""] * (contest["rounds"] - len(marks))
        expected[standing["name"]] = [*marks, *blanks, str(standing["best"] or "–")]
    assert marks_on_sheet(page) == expected


def winner_of(contest):
    return contest["athletes"][contest["winner"]]["name"]
