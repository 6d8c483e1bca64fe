"""A server in a thread, and real browsers to look at it."""

import os
import shutil
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from threading import Thread

import pytest

from rulepress.project.serving.server import LocalServer

PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox", "firefox-esr"),
}


@contextmanager
def serving(page, site):
    with LocalServer(page, site, 0) as server:
        thread = Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


def get(server, path, body=None, **headers):
    """With a body, it is a POST."""
    with closing(HTTPConnection(*server.server_address)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", path, body, named)
        response = connection.getresponse()
        return response.status, response.read()


@contextmanager
def browser(kind="chromium"):
    names = (os.environ.get(kind.upper(), kind), *PROGRAMS[kind])
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        assert not os.environ.get("CI"), f"CI must have {kind}"
        pytest.skip(f"no {kind} on PATH; set {kind.upper()} to the path of one")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        # With this channel, Playwright drives an ordinary Firefox and not its own build.
        channel = "moz-firefox" if kind == "firefox" else None
        launched = getattr(playwright, kind).launch(executable_path=path, channel=channel)
        try:
            yield launched
        finally:
            launched.close()
