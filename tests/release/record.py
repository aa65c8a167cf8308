"""Records what a release promises: `python -m tests.release.record PATH/TO/dicefield`.

The program is that release's own, installed apart. A recording is made once, and never edited.
"""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import requests
import yaml

from tests.release.exchanges import RECORDINGS, promised, send
from tests.release.script import Script
from tests.support.processes import RedisServer, Service, clean_environment

DATABASE = "dicefield.sqlite3"
FOR_GOOD = {"DICEFIELD_EXPIRY_DAYS": 36_500}


@contextmanager
def serving(store, recording, folder, **options):
    """A service whose store, "sqlite" or "redis", holds just what the release left in it."""
    if store == "sqlite":
        service = Service(folder, **options, **FOR_GOOD)
        service.data_dir.mkdir()
        shutil.copy(recording / DATABASE, service.data_dir)
        with service:
            yield service
    else:
        with RedisServer(folder / "redis") as redis:
            for key, (value, expires_at) in read(recording / "redis.json").items():
                redis.client.set(key, value, exat=expires_at)
            with Service(folder, REDIS_URL=redis.url, **options, **FOR_GOOD) as service:
                yield service


def names_offered(program, contract):
    """The names that generated clients and scripts are built on, as sets in a dict."""

    def help_of(*command):
        return subprocess.check_output([program, *command, "--help"], text=True)

    commands = re.findall(r"^  ([a-z]+)  ", help_of().partition("Commands:")[2], re.MULTILINE)
    schemas = contract["components"]["schemas"]
    return {
        "operations": {
            f"{operation['operationId']}: {method.upper()} {path}"
            for path, item in contract["paths"].items()
            for method, operation in item.items()
            if method != "parameters"
        },
        "schemas": set(schemas),
        "error codes": set(re.findall(r"^\| `(\w+)`", schemas["ProblemCode"]["description"], re.M)),
        "flags": {
            f"{command} {flag}"
            for command in commands
            for flag in re.findall(r"--[a-z-]+", help_of(command))
        },
    }


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def write(path, items):
    """Writes a list or a dict as JSON, an item a line."""
    is_dict = isinstance(items, dict)
    wrapped = [{key: value} for key, value in items.items()] if is_dict else [[i] for i in items]
    lines = [json.dumps(each, ensure_ascii=False, separators=(",", ":"))[1:-1] for each in wrapped]
    opening, closing_ = "{}" if is_dict else "[]"
    path.write_text(opening + "\n" + ",\n".join(lines) + f"\n{closing_}\n", encoding="utf-8")


def save_stores(program, service, recording, folder):
    """The service's SQLite file, and the keys that the same records have in Redis."""
    with closing(sqlite3.connect(service.data_dir / DATABASE)) as database:
        database.execute("VACUUM INTO ?", [str(recording / DATABASE)])
    backup = subprocess.check_output([program, "export", "-"], env=service.environment)
    with RedisServer(folder) as redis:
        environment, client = clean_environment(REDIS_URL=redis.url), redis.client
        subprocess.run([program, "import", "-"], input=backup, env=environment, check=True)
        keys = sorted(key.decode() for key in client.scan_iter())
        stored = {key: [client.get(key).decode(), client.expiretime(key)] for key in keys}
    write(recording / "redis.json", stored)


def record(program, folder):
    with Service(folder / "first", program=program, **FOR_GOOD) as service:
        contract = yaml.safe_load(requests.get(f"{service.url}/openapi.yaml", timeout=30).content)
        recording = RECORDINGS / contract["info"]["version"]
        recording.mkdir(parents=True)
        script = Script(service.url)
        script.fill()
        save_stores(program, service, recording, folder / "redis")
        script.carry_on()
    names = names_offered(program, contract)
    write(recording / "names.json", {kind: sorted(each) for kind, each in names.items()})

    # The runs are more than a second apart, so a time that is not a stored one differs.
    runs = []
    for store in ("sqlite", "redis"):
        with serving(store, recording, folder / store, program=program) as service:
            runs.append([send(service.url, request) for request, _ in script.asked])
    exchanges = []
    for (request, with_body), first, second in zip(script.asked, *runs, strict=True):
        if not with_body:
            del first["body"]
        exchanges.append({"request": request, "answer": promised(first, second)})
    write(recording / "exchanges.json", exchanges)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record(str(Path(sys.argv[1]).absolute()), Path(scratch))
