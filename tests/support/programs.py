"""Programs that some tests need, and how to get them."""

import os
import shutil

import pytest

HOW_TO_GET = {
    "chromium": "apt-get install chromium-headless-shell, or name Chrome in DICEFIELD_CHROMIUM",
    "curl": "apt-get install curl",
    "docker-compose": "micromamba install -c conda-forge docker-compose",
    "firefox-esr": "apt-get install firefox-esr",
    "geckodriver": "micromamba install -c conda-forge geckodriver",
    "git": "apt-get install git, or brew install git",
    "java": "apt-get install default-jre-headless, or brew install openjdk",
    "mariadbd": "apt-get install mariadb-server-core",
    "nginx": "apt-get install nginx-light, or brew install nginx",
    "nsenter": "apt-get install util-linux",
    "openssl": "apt-get install openssl",
    "php": "apt-get install php-cli php-mysql",
    "redis-server": "apt-get install redis-server, or brew install redis",
    "redis-server-6.2": "link that name to conda-forge's redis-server=6.2, as .ci/run does",
    "setpriv": "apt-get install util-linux",
    "unshare": "apt-get install util-linux",
    "WebKitWebDriver": "apt-get install webkit2gtk-driver",
    "Xvfb": "apt-get install xvfb",
    "wrk": "apt-get install wrk, or brew install wrk",
}


def require(program):
    """The program's path. Without it the test is skipped, which in CI fails the run."""
    path = shutil.which(program) or shutil.which(program, path="/usr/sbin")
    if path is None:
        pytest.skip(f"{program} is not installed: {HOW_TO_GET[program]}")
    return path


def find_chromium():
    """The headless shell if there is one: it opens a page for a third of Chromium's CPU."""
    chosen = os.environ.get("DICEFIELD_CHROMIUM") or shutil.which("chromium-headless-shell")
    return chosen or require("chromium")
