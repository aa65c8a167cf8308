from contextlib import ExitStack

from tests.support.processes import wait_until
from tests.support.wire import answer_on, connect, head, log_lines

BUSY, REQUESTS_EACH, NEWCOMERS = 100, 12, 30


def test_a_busy_worker_lets_a_class_of_newcomers_in_within_a_few_turns(launch):
    def routes():
        return [line["route"] for line in log_lines(service) if line["route"] != "/healthz"]

    service = launch(workers=1)
    with ExitStack() as clients:
        busy = [
            clients.enter_context(connect(service, head("GET", "/healthz"))) for _ in range(BUSY)
        ]
        for client in busy:
            answer_on(client).read()
        with service.stalled():  # So that all of this is waiting at once, on any machine.
            for client in busy:
                client.sendall(head("GET", "/nowhere") * REQUESTS_EACH)
            for _ in range(NEWCOMERS):
                clients.enter_context(connect(service, head("GET", "/games")))
        wait_until(lambda: len(routes()) == BUSY * REQUESTS_EACH + NEWCOMERS)
    assert routes()[: 4 * BUSY].count("/games") == NEWCOMERS
