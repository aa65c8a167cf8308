"""Playing a contest through the API, with Flask's test client."""

import uuid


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
        self.url = response.headers["Location"]
        self.host = self.created["tokens"]["host"]
        self.tokens = self.created["tokens"]["athletes"]

    def read(self):
        return self.api.get(self.url).json

    def post(self, action, token=None, headers=(), **body):
        headers = bearer(token or self.host) | dict(headers)
        return self.api.post(f"{self.url}/{action}", json=body, headers=headers)

    def throw(self, **body):
        response = self.post("throws", **body)
        assert response.status_code == 201, response.text
        return response.json

    def finish(self):
        contest = self.read()
        while contest["next"]:
            contest = self.throw(**contest["next"]["choices"][-1])
        return contest
