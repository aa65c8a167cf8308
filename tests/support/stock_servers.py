"""The service under a server other than `dicefield serve`."""

import sys
from pathlib import Path

from tests.support.processes import Service

GUNICORN = "gunicorn dicefield.app:create_app() --no-control-socket --bind 127.0.0.1:{port}"


def started_by(command, folder, **settings):
    service = Service(folder, DICEFIELD_RATE_LIMIT="on", **settings)
    program, *arguments = command.format(port=service.port).split()
    service.command = [Path(sys.executable).with_name(program), *arguments]
    return service
