"""The addresses of the preview."""

import re
from http import HTTPStatus
from io import BytesIO
from threading import Lock

from rulepress.diagnostics import ContentError
from rulepress.press.web.style import style_sheet
from rulepress.project.preview.changes import changes, removed
from rulepress.project.preview.describing import described, described_marks, letters_of
from rulepress.project.preview.pages import Page, page_of_face
from rulepress.project.preview.proof import Choice, Proof
from rulepress.project.preview.proofs import Proofs
from rulepress.project.preview.search import search
from rulepress.project.serving.server import Reply, Request

SECONDS_OF_WAITING = 1
"""A browser has few connections to one server, so none is held for long."""
LONGEST_SEARCH = 200
JPEG_QUALITY = 95
"""A page takes six times as long to save as a PNG."""

_PICTURE = re.compile(r"/pictures/([0-9a-f]+)/([1-9][0-9]{0,4})\.jpg")


class PreviewSite:
    def __init__(self, proofs: Proofs, *, low_ink: bool = False) -> None:
        self._proofs, self._low_ink = proofs, low_ink
        # Neither the engine nor the press may be used by two threads at once.
        self._working = Lock()

    def __call__(self, request: Request) -> Reply | None:
        try:
            return self._reply(request) if request.body is None else None
        except ContentError as error:
            # A picture can be gone by the time that a card or a whole file is drawn.
            return Reply.of_json({"fault": str(error)}, HTTPStatus.UNPROCESSABLE_ENTITY)

    def _reply(self, request: Request) -> Reply | None:
        proofs, choice = self._proofs, _choice(request)
        if wanted := _PICTURE.fullmatch(request.path):
            return self._picture(wanted[1], int(wanted[2]))
        if request.path == "/saved":
            save = request.query.get("since", "")
            return Reply.of_json(proofs.is_saved_since(save, SECONDS_OF_WAITING))
        if request.path == "/proof":
            with self._working:
                attempt = proofs.current(choice)
                is_late = proofs.is_saved_since(attempt.save, 0)
                return Reply.of_json(
                    described(attempt, proofs.source, choice) | {"isLate": is_late}
                )
        attempt = proofs.last(choice)
        return self._about(attempt.proof, attempt.earlier, request) if attempt.proof else None

    def _about(self, proof: Proof, earlier: Proof | None, request: Request) -> Reply | None:
        context = proof.context
        if request.path == "/search":
            words = request.query.get("words", "")[:LONGEST_SEARCH]
            return Reply.of_json(described_marks(search(proof, words)))
        if request.path == "/changes":
            marks = described_marks(changes(earlier or proof, proof))
            return Reply.of_json(marks | {"removed": removed(earlier or proof, proof)})
        with self._working:
            if request.path == "/theme.css":
                sheet = style_sheet(context.theme, letters_of(proof), context.language)
                return Reply(sheet.encode(), "css")
            for file in (it.file for it in proof.parts if request.path == f"/files/{it.file}"):
                name = f"{proof.name}-{context.language}-{file}"
                return Reply(proof.files[file], "pdf", file_name=name)
        return None

    def _picture(self, id_: str, width: int) -> Reply | None:
        if not (page := self._page(id_)):
            return None
        page.picture(width).save(file := BytesIO(), "JPEG", quality=JPEG_QUALITY, subsampling=0)
        return Reply(file.getvalue(), "jpg", is_lasting=True)

    def _page(self, id_: str) -> Page | None:
        """One of a file's, or a face on a page of its own."""
        for proof in self._proofs.shown():
            if page := proof.pages.get(id_):
                return page
            if face := proof.faces.get(id_):
                with self._working:
                    return page_of_face(id_, face, proof.context, low_ink=self._low_ink)
        return None


def _choice(request: Request) -> Choice:
    locale, players = (request.query.get(key, "") for key in ("locale", "players"))
    count = int(players) if re.fullmatch(r"[0-9]{1,3}", players) else None
    return Choice(locale[:40] or None, count)
