import pytest

from rulepress.diagnostics import UsageError
from rulepress.project.serving.server import LocalServer, Reply
from tests.project.browsing import get, serving


@pytest.fixture(scope="module")
def server():
    def echo(request):
        return Reply(request.body or b"read", "json") if request.path == "/echo" else None

    with serving("preview", echo) as server:
        yield server


def test_it_listens_on_loopback_alone(server):
    assert server.server_address[0] == "127.0.0.1"


@pytest.mark.parametrize("body", [None, b"change"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "games.example"},
        {"Host": "localhost.games.example"},
        {"Origin": "https://games.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Dest": "image"},
        {"Sec_Fetch_Site": "same-site", "Sec_Fetch_Dest": "iframe"},
    ],
    ids=str,
)
def test_another_host_or_origin_is_refused(server, headers, body):
    assert get(server, "/echo", body, **headers)[0] == 403


def test_its_own_pages_and_a_link_from_elsewhere_are_let_in(server):
    assert get(server, "/echo", b"change", Origin=server.address[:-1]) == (200, b"change")
    assert get(server, "/", Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="document")[0] == 200


@pytest.mark.parametrize("path", ["/../words.yaml", "/%2e%2e/words.yaml", "//etc/passwd"])
def test_no_file_is_served_but_those_of_the_page(server, path):
    assert get(server, path)[0] == 404


def test_a_body_that_is_too_large_is_not_read(server):
    assert get(server, "/echo", b"", Content_Length="9" * 30)[0] == 413


def test_a_port_that_is_taken_is_a_wrong_call(server):
    with pytest.raises(UsageError, match="try --port 0"):
        LocalServer("preview", lambda request: None, server.server_port)
