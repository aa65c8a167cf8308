"""examples/bot.py, as a process of its own."""

import subprocess
import sys
from contextlib import contextmanager

import pytest
import requests

from tests.browser.contests import Contest
from tests.support.processes import REPOSITORY, wait_until

BOT = [sys.executable, REPOSITORY / "examples" / "bot.py"]


@contextmanager
def bot(link, name):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*BOT, link, name], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def throw_and_await_the_bot(contest):
    thrown = len(contest.read()["throws"])
    contest.throw()
    wait_until(lambda: len(contest.read()["throws"]) == thrown + 2)


@pytest.mark.parametrize("game", ["hammer", "discus"])
def test_two_bots_play_a_contest_out_between_them(service, game):
    contest = Contest(service, game)
    with bot(contest.athlete_link(0), "Ann") as ann, bot(contest.host_link, "Bob") as bob:
        printed = [each.communicate(timeout=60)[0].splitlines() for each in (ann, bob)]
    finished = contest.read()
    assert finished["status"] == "finished"
    for athlete, (*workings, first, _second) in enumerate(printed):
        assert workings == [t["working"] for t in finished["throws"] if t["athlete"] == athlete]
        assert first.startswith(f"1. {finished['athletes'][finished['winner']]['name']}: ")


def test_a_bot_waits_for_its_turn_and_outlives_a_restart(launch):
    service = launch(workers=1)
    contest = Contest(service)
    with bot(contest.host_link, "Bob"):
        throw_and_await_the_bot(contest)
        service.kill()
        service.start()
        throw_and_await_the_bot(contest)
    assert [each["athlete"] for each in contest.read()["throws"]] == [0, 1, 0, 1]


def complaint(link, name):
    with bot(link, name) as process:
        [line] = process.communicate(timeout=60)[1].splitlines()
    assert process.returncode == 1
    return line


def test_a_bot_says_why_it_cannot_play(service):
    contest = Contest(service)
    assert "Give an invitation to play" in complaint(contest.watch_link, "Ann")
    assert "Choose among: Ann, Bob." in complaint(contest.host_link, "Cy")
    contest.delete()
    assert complaint(contest.host_link, "Ann") == requests.get(contest.url).json()["detail"]
