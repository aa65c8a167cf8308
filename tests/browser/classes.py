"""Ways to run a class behind a page's back, and to join one through the pupil's page."""

import requests
from playwright.sync_api import expect

from tests.browser.contests import button
from tests.support.playing import bearer


class Class:
    """A class that is opened over HTTP, unless `opened` is the answer that a page got."""

    def __init__(self, service, opened=None, game="hammer", **settings):
        self._root, body = service.url, {"game": game, **settings}
        opened = opened or requests.post(f"{service.url}/classes", json=body, timeout=30).json()
        self.id, self.code, self.token = opened["id"], opened["code"], opened["token"]
        self.teacher_link = f"{service.url}/class.html#class={self.id}&token={self.token}"
        self.pupil_link = f"{service.url}/join.html#code={self.code}"

    def send(self, method, path="", **body):
        path = path if path.startswith("/") else f"/classes/{self.id}/{path}".rstrip("/")
        json = body if method in {"POST", "PATCH"} else None
        answer = requests.request(
            method, self._root + path, json=json, headers=bearer(self.token), timeout=30
        )
        assert answer.ok, answer.text
        return answer.json() if answer.content else None

    def admit(self, *names):
        for name in names:
            self.send("POST", f"/join/{self.code}", names=[name])

    def pupils(self):
        return {pupil["name"]: pupil for pupil in self.send("GET")["pupils"]}

    def contest(self):
        """The first group's latest."""
        return self.send("GET", f"/contests/{self.send('GET')['groups'][0]['contests'][-1]}")

    def throw(self, **faces):
        contest = self.contest()
        body = faces or contest["next"]["choices"][-1]
        return self.send("POST", f"/contests/{contest['id']}/throws", **body)

    def finish(self):
        while self.contest()["next"]:
            self.throw()


def fill_in(page, first, *others):
    page.get_by_label("Your first name").fill(first)
    for number, name in enumerate(others, start=2):
        button(page, "Sharing? Add another name").click()
        page.get_by_label(f"Name {number}").fill(name)
    button(page, "Join").click()


def join(page, room, *names):
    page.goto(room.pupil_link)
    fill_in(page, *names)
    expect(page.locator(".who h1")).to_contain_text(names[0])
    return page
