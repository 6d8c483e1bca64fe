"""The addresses of the preview."""

import re
from functools import lru_cache
from io import BytesIO
from threading import Lock

import pypdfium2

from rulepress.project.preview.proofs import Choice, Proofs
from rulepress.project.serving.server import Reply, Request

DPI = 110

_PAGE = re.compile(r"/pages/([0-9a-f]+)/(\d{1,5})\.png")
_PDF = re.compile(r"/pages/([0-9a-f]+)\.pdf")


class PreviewSite:
    def __init__(self, proofs: Proofs) -> None:
        self._proofs = proofs
        # Neither the engine nor pdfium may be used by two threads at once.
        self._working = Lock()
        # By the part's id, since its PDF can be huge and must not outlive the next edit.
        self._picture = lru_cache(maxsize=256)(self._rendered)

    def __call__(self, request: Request) -> Reply | None:
        with self._working:
            return self._proof(request) if request.path == "/proof" else self._part(request.path)

    def _part(self, path: str) -> Reply | None:
        wanted = _PAGE.fullmatch(path) or _PDF.fullmatch(path)
        if not wanted or not (part := self._proofs.part(wanted[1])):
            return None
        if wanted.re is _PDF:
            return Reply(part.pdf, "pdf", is_lasting=True)
        page = int(wanted[2])
        if not 1 <= page <= part.pages:
            return None
        return Reply(self._picture(part.id, page), "png", is_lasting=True)

    def _rendered(self, id_: str, page: int) -> bytes:
        part, output = self._proofs.part(id_), BytesIO()
        assert part is not None, "only a part that is shown is asked for"
        with pypdfium2.PdfDocument(part.pdf) as document:
            document.init_forms()
            picture = document[page - 1].render(scale=DPI / 72).to_pil()
            picture.save(output, "PNG", compress_level=1)
        return output.getvalue()

    def _proof(self, request: Request) -> Reply:
        locale, players = (request.query.get(key, "") for key in ("locale", "players"))
        count = int(players) if re.fullmatch(r"[0-9]{1,3}", players) else None
        proof = self._proofs.current(Choice(locale[:40] or None, count))
        described = {
            "title": proof.title,
            "locales": proof.locales,
            "counts": proof.counts,
            "parts": [{"id": it.id, "title": it.title, "pages": it.pages} for it in proof.parts],
            "problems": [{"severity": it.severity, "text": str(it)} for it in proof.problems],
        }
        return Reply.of_json(described)
