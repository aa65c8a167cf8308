"""Ways to run a class behind a page's back, and to join one through the pupil's page."""

from playwright.sync_api import expect

from tests.browser.contests import button
from tests.support.playing import OverHttp
from tests.support.teaching import Lesson


class Class(Lesson):
    """A class on a running service, with the links that open it."""

    def __init__(self, service, opened=None, **settings):
        super().__init__(OverHttp(service), created=opened, **settings)
        self.teacher_link = f"{service.url}/class.html#class={self.id}&token={self.token}"
        self.pupil_link = f"{service.url}/join.html#code={self.code}"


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
