"""The least that could do each job: `python -m benchmarks.support.baselines NAME PORT WORKERS`.

The WSGI ones run under the service's own gunicorn worker and options.
"""

from gevent import monkey

if __name__ == "__main__":
    monkey.patch_all()

import os
import sys
import time
from pathlib import Path

import redis
from flask import Flask, Response, request
from gevent.event import AsyncResult

from dicefield.server.gunicorn import Server, allow_many_files
from dicefield.server.listener import listen
from dicefield.settings import read_settings
from dicefield.store import open_store

APPEND = """
local length = redis.call('RPUSH', KEYS[1], ARGV[1])
redis.call('PUBLISH', 'changes', KEYS[1])
return length
"""


def fixed_bytes():
    app, body = Flask(__name__), Path("body").read_bytes()

    @app.get("/odds/<game>")
    def odds(game):
        return Response(body, content_type="application/json")

    return app


def one_script():
    app, append = Flask(__name__), redis.from_url(os.environ["REDIS_URL"]).register_script(APPEND)

    @app.post("/contests/<contest_id>/throws")
    def throw(contest_id):
        return {"version": append([f"baseline:{contest_id}"], [request.get_data()])}, 201

    return app


def one_batched_script():
    """The same through the service's own store, which sends waiting commands to Redis together."""
    app, store = Flask(__name__), open_store(read_settings())

    @app.post("/contests/<contest_id>/throws")
    def throw(contest_id):
        key = f"baseline:{contest_id}:{request.headers['Idempotency-Key']}"
        return {"stored": store.swap(key, None, request.get_data(), int(time.time()) + 600)}, 201

    return app


def broadcast():
    """With no framework and no store: a GET is a stream, and a POST's body goes to them all."""
    coming = [AsyncResult()]

    def messages():
        yield b"data: {}\n\n"
        while True:
            yield coming[0].get()

    def app(environ, start_response):
        if environ["PATH_INFO"].endswith("/events"):
            start_response("200 OK", [("Content-Type", "text/event-stream")])
            return messages()
        arrived, coming[0] = coming[0], AsyncResult()
        arrived.set(environ["wsgi.input"].read())
        start_response("201 Created", [("Content-Length", "0")])
        return []

    return app


if __name__ == "__main__":
    name, port, workers = sys.argv[1:]
    allow_many_files()
    baselines = (fixed_bytes, one_script, one_batched_script, broadcast)
    application = {each.__name__: each for each in baselines}[name]()
    Server(application, read_settings(), listen("127.0.0.1", int(port)), int(workers)).run()
