"""A whole lesson against a real service, on both stores, from one address with rate limits on."""

import csv
import io
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.support.playing import bearer, new_key

PUPILS, CONTESTS = 30, 5


class Device:
    """A browser. Any refusal, a 429 included, fails the test."""

    def __init__(self, url):
        self.url, self.http = url, requests.Session()

    def send(self, method, path, **body):
        json, headers = (body, new_key()) if method == "POST" else (None, None)
        answer = self.http.request(method, self.url + path, json=json, headers=headers, timeout=60)
        assert answer.ok, answer.text
        return answer

    def enter(self, path, **body):
        answer = self.send("POST", path, **body).json()
        self.http.headers.update(bearer(answer["token"]))
        return answer

    def read(self, path):
        return self.send("GET", path).json()


def at_once(work, items):
    items = list(items)
    together = threading.Barrier(len(items))

    def run(item):
        together.wait()
        return work(item)

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(run, items))


def play_series(path, group, devices):
    """Each pupil throws on their own device. Returns (name, throw) as each was answered."""
    made = []
    for number in range(1, CONTESTS + 1):
        asked = at_once(
            lambda device, n=number: device.send("POST", f"{path}/contests", group=group, number=n),
            devices.values(),
        )
        [url] = {answer.headers["Location"] for answer in asked}
        by_entry = {
            device.read(f"{path}/seat")["acts_for"]: name for name, device in devices.items()
        }
        contest = next(iter(devices.values())).read(url)
        while due := contest["next"]:
            name = by_entry[contest["athletes"][due["athlete"]]["entry"]]
            [choice] = due["choices"]
            contest = devices[name].send("POST", f"{url}/throws", **choice).json()
            if due["round"]:
                made.append((name, contest["throws"][-1]))
    return made


def test_thirty_pupils_play_five_contests_and_the_board_counts_every_throw(launch, store_settings):
    url = launch(**store_settings, DICEFIELD_RATE_LIMIT="on").url
    teacher = Device(url)
    opened = teacher.enter("/classes", game="hammer", assign=[3, 4], series=CONTESTS)
    path = f"/classes/{opened['id']}"
    devices = {f"Pupil {number}": Device(url) for number in range(PUPILS)}
    at_once(lambda name: devices[name].enter(f"/join/{opened['code']}", names=[name]), devices)

    teacher.send("POST", f"{path}/start")
    pupils = teacher.read(path)["pupils"]
    assert sorted(pupil["name"] for pupil in pupils) == sorted(devices)
    groups = {pupil["group"]: {} for pupil in pupils}
    for pupil in pupils:
        groups[pupil["group"]][pupil["name"]] = devices[pupil["name"]]
    by_group = at_once(lambda group: play_series(path, group, groups[group]), groups)
    made = [each for group in by_group for each in group]

    board = teacher.read(f"{path}/board")
    assert board["throws"] == len(made) == PUPILS * CONTESTS * 3
    counted = {bar["distance"]: bar["count"] for bar in board["distances"]}
    counted[None] = board["fouls"]["count"]
    assert Counter(counted) == Counter(throw["distance"] for _, throw in made)
    for each in board["choices"]:
        own = [(name, throw) for name, throw in made if throw["turns"] == each["choice"]["turns"]]
        bests = []
        for name in {name for name, _ in own}:
            marks = [throw["distance"] or 0 for thrower, throw in own if thrower == name]
            bests += [max(marks[first : first + 3]) for first in range(0, len(marks), 3)]
        assert len(bests) == PUPILS // 2 * CONTESTS
        assert [mark or 0 for mark in each["best"]["marks"]] == sorted(bests)

    exported = teacher.send("GET", f"{path}/throws.csv").content.decode("utf-8-sig")
    assert Counter(
        (row["Pupil"], row["Distance (m)"]) for row in csv.DictReader(io.StringIO(exported))
    ) == Counter((name, str(throw["distance"] or "")) for name, throw in made)
    assert not any(group["playing"] or group["next"] for group in teacher.read(path)["groups"])

    # The limits really were on: guessing codes from the same address meets one.
    guesses = (teacher.http.post(f"{url}/join/A{n}", json={"names": ["Eve"]}) for n in range(1000))
    assert any(guess.status_code == 429 for guess in guesses)
