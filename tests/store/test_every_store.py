"""What the API relies on, from every store alike."""

import itertools
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from subprocess import PIPE, Popen

from hypothesis import HealthCheck, given
from hypothesis import settings as examples
from hypothesis import strategies as st

from dicefield.settings import read_settings
from dicefield.store import open_store
from dicefield.store.interface import Entry
from tests.support.processes import clean_environment, wait_until

LATER = int(time.time()) + 86_400

# As in a worker: under gevent, with several requests at once.
COUNTER = f"""
from gevent import monkey; monkey.patch_all()
import gevent
from dicefield.settings import read_settings
from dicefield.store import open_store

store = open_store(read_settings())
def count():
    for _ in range(15):
        while not store.swap("count", old := store.read("count"), b"%d" % (int(old) + 1), {LATER}):
            pass
print("ready", flush=True); input()
gevent.joinall([gevent.spawn(count) for _ in range(4)], raise_error=True)
"""

values = st.sampled_from([b"", b"a", b"\x00\xff\r\n", b"b" * 100_000])
steps = st.tuples(st.sampled_from("xy"), st.none() | values, st.none() | values)


def test_a_store_behaves_like_a_dictionary_with_compare_and_swap(store):
    runs = itertools.count()

    @examples(max_examples=30, suppress_health_check=[HealthCheck.too_slow])
    @given(st.lists(steps, max_size=12))
    def check(script):
        model, run = {}, next(runs)
        for key, old, new in script:
            key = f"thing:{run}é*{key}"
            if new is None:
                store.delete(key)
                model.pop(key, None)
            else:
                assert store.swap(key, old, new, LATER) == (model.get(key) == old)
                if model.get(key) == old:
                    model[key] = new
            assert store.read(key) == model.get(key)

    check()


def test_many_records_are_read_at_once_in_the_order_asked(store):
    for key in "abc":
        store.swap(key, None, key.encode(), LATER)
    store.swap("expired", None, b"1", 1)
    assert store.read_many(["c", "none", "a", "expired", "c"]) == [b"c", None, b"a", None, b"c"]
    assert store.read_many(["b"] * 1000) == [b"b"] * 1000
    assert store.read_many([]) == []


def test_of_many_identical_swaps_at_once_exactly_one_wins(store):
    with ThreadPoolExecutor(16) as pool:
        won = pool.map(lambda _: store.swap("race", None, b"same", LATER), range(16))
    assert sum(won) == 1


def test_processes_that_race_on_one_record_lose_no_write(store, settings):
    store.swap("count", None, b"0", LATER)
    options = {"env": clean_environment(**settings), "stdin": PIPE, "stdout": PIPE}
    counters = [Popen([sys.executable, "-c", COUNTER], **options) for _ in range(3)]
    for counter in counters:
        counter.stdout.readline()
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda counter: counter.communicate(b"\n", timeout=120), counters))
    assert [counter.returncode for counter in counters] == [0, 0, 0]
    assert store.read("count") == b"180"


def test_a_record_is_gone_once_its_expiry_has_passed(store):
    store.swap("past", None, b"1", int(time.time()) - 1)
    assert store.read("past") is None


def test_a_record_lasts_until_the_expiry_of_its_last_write(store):
    soon = int(time.time()) + 2
    store.swap("renewed", None, b"1", soon)
    store.swap("renewed", b"1", b"2", LATER)
    store.swap("left", None, b"1", soon)
    wait_until(lambda: store.read("left") is None)
    assert time.time() >= soon
    assert list(store.entries()) == [Entry("renewed", LATER, b"2")]
    assert not store.swap("left", b"1", b"2", LATER)
    assert store.swap("left", None, b"3", LATER)


def test_a_listener_hears_of_every_write_and_deletion_but_not_of_a_refused_swap(store, settings):
    changes = open_store(read_settings(settings)).changes()
    assert next(changes) is None
    for key in "abcdef":
        store.swap(key, None, b"1", LATER)
        assert next(changes) == key
        store.swap("absent", b"wrong", b"2", LATER)
        store.delete(key)
        assert next(changes) == key
    changes.close()


def test_every_record_is_listed_once_and_a_slow_listener_misses_none_unawares(store):
    changes = store.changes()
    next(changes)
    entries = [Entry(f"thing:{n}", LATER + n, b"%d" % n) for n in range(2100)]
    with ThreadPoolExecutor(32) as pool:
        assert all(pool.map(lambda e: store.swap(e.key, None, e.data, e.expires_at), entries))
    assert sorted(store.entries(), key=lambda entry: entry.expires_at) == entries
    unheard = {entry.key for entry in entries}
    while unheard and (key := next(changes)) is not None:
        unheard.remove(key)
    assert key is None or not unheard
    changes.close()
