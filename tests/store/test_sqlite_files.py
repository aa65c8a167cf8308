"""SQLite's files hold hidden seeds and people's names."""

import stat
import time

import requests

from dicefield.store.sqlite import SqliteStore
from tests.support.clients import Host
from tests.support.processes import Service, wait_until


def on_disk(folder, name):
    return any(name in file.read_bytes() for file in folder.iterdir())


def test_only_the_owner_can_read_the_files_even_in_an_open_folder(tmp_path):
    tmp_path.chmod(0o755)
    SqliteStore(tmp_path).swap("a", None, b"1", int(time.time()) + 60)
    assert {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()} == {0o600}


def test_an_expired_name_leaves_the_disk_of_a_service_that_gets_no_request(tmp_path):
    service = Service(tmp_path, DICEFIELD_EXPIRY_DAYS=4 / 86_400)
    with service:
        Host(service.url, ["Zebedee", "Bob"]).throw()
    assert on_disk(service.data_dir, b"Zebedee")
    with service:
        wait_until(lambda: not on_disk(service.data_dir, b"Zebedee"))


def test_a_deleted_name_leaves_the_disk_and_others_stay(launch):
    service = launch()
    gone, _ = Host(service.url, ["Zebedee", "Bob"]), Host(service.url, ["Xanthe", "Bob"])
    assert on_disk(service.data_dir, b"Zebedee")
    assert requests.delete(service.url + gone.path, headers=gone.headers).status_code == 204
    wait_until(lambda: not on_disk(service.data_dir, b"Zebedee"))
    assert on_disk(service.data_dir, b"Xanthe")
