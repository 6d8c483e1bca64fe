"""A server in a thread, and real browsers to look at it."""

import os
import shutil
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from threading import Thread

import pytest

from rulepress.project.serving.server import LocalServer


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


def program(*names):
    """The first name in capitals is also a variable, which can give the path."""
    path = next(
        filter(None, map(shutil.which, (os.environ.get(names[0].upper(), ""), *names))), None
    )
    if path is None:
        assert not os.environ.get("CI"), f"CI must have {names[0]}"
        pytest.skip(f"no {names[0]} on PATH; set {names[0].upper()} to the path of one")
    return path


@contextmanager
def browser():
    path = program("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=path)) as launched,
    ):
        yield launched


@contextmanager
def firefox():
    """Through Selenium, since Playwright drives only its own build of Firefox."""
    paths = program("firefox", "firefox-esr"), program("geckodriver")
    from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

    options = FirefoxOptions()
    options.binary_location = paths[0]
    options.add_argument("--headless")
    with Firefox(options, FirefoxService(paths[1])) as driver:
        yield driver
