"""Playing a contest through the API, with Flask's test client or with a running service."""

import uuid

import requests
from werkzeug.test import TestResponse


class OverHttp:
    """A running service, asked as Flask's test client is. A path may be a whole address."""

    def __init__(self, service):
        self._root = service.url

    def open(self, path, method, **options):
        url = self._root + path if path.startswith("/") else path
        answer = requests.request(method, url, timeout=60, **options)
        return TestResponse([answer.content], answer.status_code, dict(answer.headers), None)

    def get(self, path, **options):
        return self.open(path, "GET", **options)

    def post(self, path, **options):
        return self.open(path, "POST", **options)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def new_key():
    return {"Idempotency-Key": str(uuid.uuid4())}


def refusal(response):
    """A problem's status, code and fields."""
    assert response.content_type == "application/problem+json", response.text
    assert response.json["status"] == response.status_code
    assert response.json["detail"]
    return response.status_code, response.json["code"], *response.json["errors"]


class Table:
    """One contest, played with the host's token unless another is given."""

    def __init__(self, api, game="hammer", athletes=("Ann", "Bob"), order="given", **setup):
        self.api = api
        body = {"game": game, "athletes": athletes, "order": order, **setup}
        response = api.post("/contests", json=body)
        assert response.status_code == 201, response.text
        self.created = response.json
        self.id, self.url = self.created["id"], response.headers["Location"]
        self.host = self.created["tokens"]["host"]
        self.tokens = self.created["tokens"]["athletes"]

    def read(self):
        return self.api.get(self.url).json

    def post(self, action, token=None, headers=(), **body):
        headers = bearer(token or self.host) | dict(headers)
        return self.api.post(f"{self.url}/{action}", json=body, headers=headers)

    def write(self, action, **body):
        response = self.post(action, **body)
        assert response.status_code < 300, response.text
        return response.json

    def throw(self, **body):
        response = self.post("throws", **body)
        assert response.status_code == 201, response.text
        return response.json

    def finish(self):
        contest = self.read()
        while contest["next"]:
            contest = self.throw(**contest["next"]["choices"][-1])
        return contest
