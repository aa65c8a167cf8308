"""Take one athlete's turns, following the contest's stream: python examples/bot.py 'LINK' NAME

LINK is the invitation to play, from Share on the play page. The bot takes the best advice.
"""

import json
import sys
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl, urldefrag, urljoin

import requests

SILENCE_SECONDS = 45  # A live stream says something every 15 seconds.


def checked(response: requests.Response) -> requests.Response:
    """Raises if trying again may help, and exits on any other problem."""
    if response.status_code == 429 or response.status_code >= 500:
        response.raise_for_status()
    if not response.ok:
        sys.exit(response.json()["detail"])
    return response


def versions(url: str) -> Iterator[dict[str, Any]]:
    """The contest as it is now, and again after each change, until the stream ends."""
    with checked(requests.get(f"{url}/events", stream=True, timeout=SILENCE_SECONDS)) as stream:
        for line in stream.iter_lines(chunk_size=None):
            if line.startswith(b"data:"):
                yield json.loads(line.removeprefix(b"data:"))


def throw(url: str, token: str, number: int) -> None:
    advice = checked(requests.get(f"{url}/chances", timeout=30)).json()["advice"]
    if not advice:  # The contest has finished meanwhile.
        return
    # With `number`, a throw that was already made is refused, so it is safe to try again.
    body, headers = {**advice[0]["choice"], "number": number}, {"Authorization": f"Bearer {token}"}
    response = requests.post(f"{url}/throws", json=body, headers=headers, timeout=30)
    if response.status_code != 409:
        print(checked(response).json()["throws"][number - 1]["working"], flush=True)


def play(url: str, token: str, name: str) -> dict[str, Any]:
    """Throws whenever it is the turn of the athlete `name`, and returns the finished contest."""
    while True:
        try:
            for contest in versions(url):
                turn = contest["next"]
                names = [athlete["name"] for athlete in contest["athletes"]]
                if name not in names:
                    sys.exit(f"{name} is not in this contest. Choose among: {', '.join(names)}.")
                if turn is None:
                    return contest
                if names[turn["athlete"]] == name:
                    throw(url, token, turn["number"])
        except requests.RequestException as error:
            print(f"Connecting again after: {error}", file=sys.stderr)
        time.sleep(1)


def main(link: str = "", name: str = "") -> None:
    page, fragment = urldefrag(link)
    seat = dict(parse_qsl(fragment))
    if not (name and {"contest", "token"} <= seat.keys()):
        sys.exit("Give an invitation to play, in quotes, and a name: '…#contest=…&token=…' Ann")
    contest = play(urljoin(page, f"contests/{seat['contest']}"), seat["token"], name)
    for standing in contest["standings"]:
        print(f"{standing['place']}. {standing['name']}: {standing['best'] or 'no mark'}")


if __name__ == "__main__":
    main(*sys.argv[1:3])
