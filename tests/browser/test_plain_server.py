from playwright.sync_api import expect

from tests.browser.contests import Contest, heading
from tests.support.stock_servers import GUNICORN, started_by


def test_a_page_follows_a_contest_on_gunicorns_one_plain_worker(page, page_faults, tmp_path):
    page_faults.allow("503")
    with started_by(GUNICORN, tmp_path) as service:
        contest = Contest(service)
        with page.expect_response(lambda answer: "/events" in answer.url and answer.status == 503):
            page.goto(contest.watch_link)
        for thrower in ("Ann", "Bob", "Ann"):
            expect(heading(page)).to_contain_text(thrower)
            contest.throw()
        page.close()
