"""A PDF of one face a page, with trim and bleed boxes."""

from rulepress.press.exports.job import EIGHTH_INCH, Files, Job, face_page, is_card
from rulepress.press.exports.listing import counts_list, face_names, safe_name


def pdf(job: Job) -> Files:
    faces = list(face_names(job.pieces))
    # Only cards are held to the safe margin: on a token it would leave no room.
    cards = {face for piece in filter(is_card, job.pieces) for face in (piece.front, piece.back)}
    pages = [face_page(face, EIGHTH_INCH, EIGHTH_INCH if face in cards else 0) for face in faces]
    yield f"{safe_name(job.title)}.pdf", job.for_print_shop().draw(pages)
    yield counts_list(job.pieces, {face: str(page) for page, face in enumerate(faces, 1)})
