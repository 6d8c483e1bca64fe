"""Proofs, problems and marks as the page is sent them."""

from collections.abc import Iterable
from itertools import islice
from string import printable

from rulepress.diagnostics import Problem
from rulepress.i18n.tags import as_tag, own_name
from rulepress.project.preview.pages import id_of
from rulepress.project.preview.proof import Card, Choice, Mark, Part, Proof, Side
from rulepress.project.preview.proofs import Attempt, Source

MOST_MARKS = 2000
MOST_PROBLEMS = 200
CHARACTERS_AROUND_A_FAULT = 60


def described(attempt: Attempt, source: Source, choice: Choice) -> dict[str, object]:
    """The menus hold what was chosen too, even if it is a fault, or else nothing could undo it."""
    asked = [as_tag(choice.locale) or choice.locale] if choice.locale else []
    locales = dict.fromkeys([*(source.locales or [""]), *asked])
    by_severity = sorted(attempt.problems, key=lambda it: it.severity != "error")
    return {
        "save": attempt.save,
        "title": attempt.proof.title if attempt.proof else source.name,
        "locale": next(iter(asked or locales)),
        "locales": [(it, _language_name(it)) for it in locales],
        "counts": sorted({*source.counts, *filter(None, [choice.players])}),
        "problems": [_problem(it) for it in by_severity[:MOST_PROBLEMS]],
        "severities": [it.severity for it in by_severity],
        "proof": attempt.proof and _proof(attempt.proof),
    }


def described_marks(marks: Iterable[Mark]) -> dict[str, object]:
    first = list(islice(marks, MOST_MARKS + 1))
    return {"marks": list(map(_mark, first[:MOST_MARKS])), "hasMore": len(first) > MOST_MARKS}


def letters_of(proof: Proof) -> str:
    """Those that the page sets in the theme's fonts."""
    names = [proof.title, *(it.title for it in proof.parts), *(it.name for it in proof.cards())]
    return "".join(sorted({*printable, *"×−·…", *"".join(names)}))


def _language_name(locale: str) -> str:
    return own_name(locale) if as_tag(locale) else locale or "Original"


def _proof(proof: Proof) -> dict[str, object]:
    context = proof.context
    fonts = [(it.families, it.weight, len(it.files)) for it in context.theme.fonts.values()]
    return {
        "language": context.language,
        "rightToLeft": context.rtl,
        "theme": id_of(context.theme.colors, fonts, context.language, letters_of(proof)),
        "parts": list(map(_part, proof.parts)),
    }


def _part(part: Part) -> dict[str, object]:
    return {
        "file": part.file,
        "title": part.title,
        "isBook": part.is_book,
        "pages": [{"id": it.id, "size": it.size} for it in part.pages],
        "headings": part.headings,
        "cards": [_card(it) for it in part.cards if it.count],
    }


def _card(card: Card) -> dict[str, object]:
    sides = [_side(it) for it in (card.front, card.back) if it]
    return {"id": card.id, "name": card.name, "count": card.count, "sides": sides}


def _side(side: Side) -> dict[str, object]:
    return {"id": side.id, "size": side.face.size, "round": side.face.layout.outline == "ellipse"}


def _mark(mark: Mark) -> dict[str, object]:
    return {
        "file": mark.file,
        "page": mark.page,
        "boxes": [[round(length, 1) for length in it] for it in mark.boxes],
        "words": mark.words,
        "card": mark.card and {"id": mark.card.id, "name": mark.card.name},
    }


def _problem(problem: Problem) -> dict[str, object]:
    """In parts that can wrap, which a terminal's row of carets cannot."""
    line, start = problem.at.source_line, max(0, problem.at.column - 1)
    end, around = start + max(1, problem.at.length), CHARACTERS_AROUND_A_FAULT
    end = min(end, start + 2 * around)
    excerpt = (
        line[max(0, start - around) : start].lstrip(),
        line[start:end],
        line[end : end + around],
    )
    return {
        "severity": problem.severity,
        "at": str(problem.at),
        "message": problem.message,
        "excerpt": excerpt if line.strip() else None,
        "hint": problem.hint,
    }
