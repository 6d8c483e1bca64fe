"""Serves one site to a browser on this machine, and to nothing else."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self, TypeAlias
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from rulepress.diagnostics import UsageError
from rulepress.files.bundled import TEMPLATES
from rulepress.files.folder import MEBIBYTE

LOOPBACK = "127.0.0.1"
MOST_BYTES = 32 * MEBIBYTE
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "font-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
_KINDS = {
    "css": "text/css; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "jpg": "image/jpeg",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "pdf": "application/pdf",
    "png": "image/png",
}


@dataclass(frozen=True, slots=True)
class Request:
    path: str
    query: Mapping[str, str]
    body: bytes | None = None
    """Only a request that may change something has one."""


@dataclass(frozen=True, slots=True)
class Reply:
    body: bytes
    extension: str
    status: HTTPStatus = HTTPStatus.OK
    is_lasting: bool = False
    """Its address will never give anything else."""
    file_name: str = ""
    """What a browser saves it as."""

    @classmethod
    def of_json(cls, value: object, status: HTTPStatus = HTTPStatus.OK) -> Self:
        return cls(json.dumps(value).encode(), "json", status)


Site: TypeAlias = Callable[[Request], Reply | None]
"""It is called from several threads at once, and gives None for an address that it lacks."""


class LocalServer(ThreadingHTTPServer):
    """The files in `templates/PAGE` and `templates/pages` are served as they are.

    With port 0, it takes any that is free.
    """

    def __init__(self, page: str, site: Site, port: int) -> None:
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            raise UsageError(f"cannot use port {port}: {error.strerror}; try --port 0") from None
        self.site = site
        folders = (TEMPLATES / "pages", TEMPLATES / page)
        self.files = {f"/{it.name}": it for folder in folders for it in folder.iterdir()}
        self.files["/"] = self.files["/page.html"]

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: LocalServer

    def do_GET(self) -> None:
        if self._is_foreign():
            self.send_error(HTTPStatus.FORBIDDEN)
        else:
            self._answer(None)

    def do_POST(self) -> None:
        length = self.headers["Content-Length"] or ""
        if self._is_foreign():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif not length.isdecimal() or float(length) > MOST_BYTES:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            self._answer(self.rfile.read(int(length)))

    def _is_foreign(self) -> bool:
        """Another site's name can be made to lead here, and its pages can send requests here."""
        host, origin = self.headers["Host"] or "", self.headers["Origin"]
        is_embedded = self.headers.get("Sec-Fetch-Dest", "document") != "document"
        return (
            host.partition(":")[0] not in (LOOPBACK, "localhost")
            or origin not in (None, f"http://{host}")
            or (is_embedded and self.headers["Sec-Fetch-Site"] in ("cross-site", "same-site"))
        )

    def _answer(self, body: bytes | None) -> None:
        address = urlsplit(self.path)
        reply: Reply | None
        if body is None and (file := self.server.files.get(address.path)):
            reply = Reply(file.read_bytes(), file.suffix[1:])
        else:
            query = dict(parse_qsl(address.query))
            reply = self.server.site(Request(unquote(address.path), query, body))
        try:
            self._send(reply) if reply else self.send_error(HTTPStatus.NOT_FOUND)
        except ConnectionError:
            self.close_connection = True

    def _send(self, reply: Reply) -> None:
        self.send_response(reply.status)
        self.send_header("Content-Type", _KINDS[reply.extension])
        self.send_header("Content-Length", str(len(reply.body)))
        self.send_header("Content-Security-Policy", POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        caching = "max-age=86400, immutable" if reply.is_lasting else "no-store"
        self.send_header("Cache-Control", caching)
        if reply.file_name:
            name = quote(reply.file_name, safe="")
            self.send_header("Content-Disposition", f"inline; filename*=UTF-8''{name}")
        self.end_headers()
        self.wfile.write(reply.body)

    def log_message(self, format: str, *args: Any) -> None:
        """The page asks several times a second, which nobody wants to read."""
