"""Play a whole contest, knowing none of its rules: python examples/play.py [URL] [GAME]"""

import random
import sys
import uuid

import requests


def post(url: str, body: dict, token: str | None = None) -> dict:
    # A request that is sent again with its key is carried out only once.
    headers = {"Idempotency-Key": str(uuid.uuid4())}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    response = requests.post(url, json=body, headers=headers, timeout=10)
    if not response.ok:
        sys.exit(response.json()["detail"])
    return response.json()


def play(service: str = "http://127.0.0.1:8000", game: str = "hammer") -> None:
    contest = post(f"{service}/contests", {"game": game, "athletes": ["Ann", "Bob", "Cleo"]})
    url, token = f"{service}/contests/{contest['id']}", contest["tokens"]["host"]
    names = [athlete["name"] for athlete in contest["athletes"]]

    while turn := contest["next"]:
        choice = random.choice(turn["choices"])
        contest = post(f"{url}/throws", {**choice, "number": turn["number"]}, token)
        print(f"{names[turn['athlete']]:<5} {contest['throws'][-1]['working']}")

    print(f"{names[contest['winner']]} wins. Check the dice with: dicefield verify {url}")


if __name__ == "__main__":
    play(*sys.argv[1:])
