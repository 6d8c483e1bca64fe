"""Serves a game's pages to a browser on this machine, and to nothing else."""

import json
import re
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Lock
from typing import Any
from urllib.parse import parse_qs, urlsplit

import pypdfium2

from rulepress.diagnostics import UsageError
from rulepress.files.bundled import TEMPLATES
from rulepress.project.preview.proofs import Choice, Proofs

LOOPBACK = "127.0.0.1"
DPI = 110

_OWN_FILES = {
    "/": ("page.html", "text/html; charset=utf-8"),
    "/page.css": ("page.css", "text/css; charset=utf-8"),
    "/page.js": ("page.js", "text/javascript; charset=utf-8"),
}
_PAGE = re.compile(r"/pages/([0-9a-f]+)/(\d{1,5})\.png")
_PDF = re.compile(r"/pages/([0-9a-f]+)\.pdf")


class PreviewServer(ThreadingHTTPServer):
    """With port 0, it takes any that is free."""

    def __init__(self, proofs: Proofs, port: int) -> None:
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            raise UsageError(f"cannot use port {port}: {error.strerror}; try --port 0") from None
        self.proofs = proofs
        # Neither the engine nor pdfium may be used by two threads at once.
        self.working = Lock()
        # By the part's id, since its PDF can be huge and must not outlive the next edit.
        self.picture = lru_cache(maxsize=256)(self._picture)

    def _picture(self, id_: str, page: int) -> bytes:
        part = self.proofs.part(id_)
        assert part is not None, "only a part that is shown is asked for"
        return _rendered(part.pdf, page)

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"


def _rendered(pdf: bytes, page: int) -> bytes:
    output = BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        document[page - 1].render(scale=DPI / 72).to_pil().save(output, "PNG", compress_level=1)
    return output.getvalue()


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        # Another site's name could be made to lead here, and its pages could then read these.
        if (self.headers["Host"] or "").partition(":")[0] not in (LOOPBACK, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        address = urlsplit(self.path)
        with self.server.working:
            found = self._content(address.path, parse_qs(address.query))
        try:
            self._reply(*found) if found else self.send_error(HTTPStatus.NOT_FOUND)
        except ConnectionError:
            self.close_connection = True

    def _content(self, path: str, query: dict[str, list[str]]) -> tuple[bytes, str] | None:
        if path in _OWN_FILES:
            name, kind = _OWN_FILES[path]
            return (TEMPLATES / "preview" / name).read_bytes(), kind
        if path == "/proof":
            locale, players = (query.get(key, [""])[0] for key in ("locale", "players"))
            count = int(players) if re.fullmatch(r"[0-9]{1,3}", players) else None
            return self._proof(Choice(locale[:40] or None, count)), "application/json"
        wanted = _PAGE.fullmatch(path) or _PDF.fullmatch(path)
        if not wanted or not (part := self.server.proofs.part(wanted[1])):
            return None
        if wanted.re is _PDF:
            return part.pdf, "application/pdf"
        page = int(wanted[2])
        if not 1 <= page <= part.pages:
            return None
        return self.server.picture(part.id, page), "image/png"

    def _proof(self, choice: Choice) -> bytes:
        proof = self.server.proofs.current(choice)
        described = {
            "title": proof.title,
            "locales": proof.locales,
            "counts": proof.counts,
            "parts": [{"id": it.id, "title": it.title, "pages": it.pages} for it in proof.parts],
            "problems": [{"severity": it.severity, "text": str(it)} for it in proof.problems],
        }
        return json.dumps(described).encode()

    def _reply(self, body: bytes, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
        self.send_header("X-Content-Type-Options", "nosniff")
        is_lasting = self.path.startswith("/pages/")
        self.send_header("Cache-Control", "max-age=86400, immutable" if is_lasting else "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The page asks several times a second, which nobody wants to read."""
