"""Holds a translation against its original: placeholders, cases, plurals and forms."""

from collections.abc import Iterator, Mapping

from rulepress.definition.messages import (
    Count,
    Message,
    Parts,
    Placeholder,
    parse_message,
    placeholders,
)
from rulepress.diagnostics import ContentError, Location, Report, did_you_mean, one_of
from rulepress.i18n.originals import Original
from rulepress.i18n.tags import english_name, plural_forms
from rulepress.rules.expressions.placeholders import DRAWN, check_format

MOST_CHARACTERS = 20_000
MOST_IN_A_NAME = 2_000
MOST_GROWTH = 10
"""Past those sizes, a translation may still be this many times its original."""
VALUE_LENGTH = 50
SHORT = "short"
GENDERS = ("masculine", "feminine", "neuter", "common", "other")

_EXACT_FORMS = {"=0": "zero", "=2": "two"}


def check_translation(original: Original, translation: Message, tag: str, report: Report) -> None:
    """All that can be told without the other translations. Raises if it cannot be read."""
    _require_size(original, translation, len(translation.text), len(original.text))
    ours, theirs = original.message.placeholders(), translation.placeholders()
    paths = {found.path for found in ours}
    if not translation.forms[""]:
        message = "this name has forms, but no plain one before the first '|'"
        report.error(translation.at, message, code="bad-translation")
    if not translation.is_name and " | " in translation.text and "|" not in original.text:
        message = "this is no name, so it has no forms"
        report.error(translation.at, message, "delete from the '|'", code="bad-translation")
    if SHORT in original.message.forms and SHORT not in translation.forms:
        message = f"this name has lost its form '{SHORT}', so it is drawn in full"
        report.warning(translation.at, message, f"add '| {SHORT}: ...'", code="bad-translation")
    for found in theirs:
        at = translation.locate(found)
        if found.path not in paths:
            hint = did_you_mean(found.path, sorted(paths)) or "for a plain brace, type '\\{'"
            message = f"the original has no placeholder '{found.path}'"
            report.error(at, message, hint, code="bad-translation")
            continue
        with report.catching():
            _check_format(original, translation, found)
            if found.format == "plural":
                _check_plural(original, translation, found, tag, report)
    if original.is_phrase:
        _check_forms(original, translation, report)
    else:
        _check_kept(original, ours, theirs, "the translation", translation.at, report)


def _check_forms(original: Original, translation: Message, report: Report) -> None:
    """A card prints one form of a phrase, so each must say all that the original does."""
    sources, at = original.message.forms, translation.at
    for form in (it for it in original.required_forms if it not in translation.forms):
        message = f"the translation has lost the form '{form}', so a card would say something else"
        report.error(at, message, f"add '| {form}: ...'", code="bad-translation")
    for form, text in translation.forms.items():
        if form != "gender":
            texts = (sources.get(form, sources[""]), text)
            ours, theirs = (list(placeholders(parse_message(it))) for it in texts)
            what = f"the form '{form}'" if form else "the translation"
            _check_kept(original, ours, theirs, what, at, report)


def _check_kept(
    original: Original,
    ours: list[Placeholder],
    theirs: list[Placeholder],
    what: str,
    at: Location,
    report: Report,
) -> None:
    for lost in sorted(_printed(original, ours) - _printed(original, theirs)):
        report.error(at, f"{what} has lost {lost}", "put it back", code="bad-translation")
    for path, case in sorted(_lost_cases(ours, theirs)):
        hint = "keep each case's name, and translate inside its { }"
        report.error(
            at, f"{what} has lost the case '{case}' of '{path}'", hint, code="bad-translation"
        )


def _check_format(original: Original, translation: Message, found: Placeholder) -> None:
    at, value = translation.locate(found), original.type_of(found.path)
    names = original.names_for(found.path)
    if value:
        check_format(translation, found, value)
        if not names and (found.format == "gender" or found.form not in ("", DRAWN)):
            message = f"'{found.path}' is {value}, which has no forms or gender"
            raise ContentError.at(at, message, code="bad-translation")
    elif names and found.format not in ("", "gender"):
        message = f"'{found.format}' needs a value, but '{found.path}' is a name"
        raise ContentError.at(at, message, code="bad-translation")
    ours = [it for it in original.message.placeholders() if it.path == found.path]
    if found.form == DRAWN and all(it.form != DRAWN for it in ours):
        message = f"the original does not draw '{found.path}' as a card"
        raise ContentError.at(at, message, code="bad-translation")
    if found.struck and all(not it.struck for it in ours):
        message = f"the original strikes nothing out of '{found.path}'"
        raise ContentError.at(at, message, code="bad-translation")


def _check_plural(
    original: Original, translation: Message, found: Placeholder, tag: str, report: Report
) -> None:
    value, at, cases = original.type_of(found.path), translation.locate(found), dict(found.cases)
    ours = [it for it in original.message.placeholders() if it.path == found.path]
    is_number = value.kind == "number" if value else any(map(_counts, ours))
    if not is_number and not _counts(found):
        return  # A verb that agrees with a list of names needs only the forms that differ.
    for form, numbers in plural_forms(tag).items():
        left = [number for number in numbers if f"={number}" not in cases]
        shown = ", ".join(map(str, left[:3]))
        if left and form not in cases:
            message = f"'{found.path}' lacks the plural form '{form}'"
            hint = f"{english_name(tag)} uses it for {shown}: add {form} {{...}}"
            report.error(at, message, hint, code="bad-translation")
        elif left[1:] and left[-1] > 1 and _counts(found) and not _has_count(cases[form]):
            message = f"the form '{form}' of '{found.path}' does not print its number"
            hint = f"it serves {shown}; use '#', or a case such as =1"
            report.warning(at, message, hint, code="bad-translation")


def _counts(found: Placeholder) -> bool:
    return found.format == "plural" and any(_has_count(inner) for _, inner in found.cases)


def _has_count(parts: Parts) -> bool:
    nested = (it for it in parts if isinstance(it, Placeholder) and it.format != "plural")
    cases = (inner for found in nested for _, inner in found.cases)
    return any(isinstance(part, Count) for part in parts) or any(map(_has_count, cases))


def _printed(original: Original, placeholders: list[Placeholder]) -> set[str]:
    """What the placeholders print. One that only steers the grammar prints nothing."""
    printed = set()
    for found in placeholders:
        value = original.type_of(found.path)
        if found.struck:
            printed.add(f"{{{found.path}, struck, {found.struck.path}}}")
        elif _counts(found) and value and value.item:
            printed.add(f"the '#' of {{{found.path}, plural, ...}}")
        elif _counts(found) or not found.format:
            printed.add(f"{{{found.path}:{DRAWN}}}" if found.form == DRAWN else f"{{{found.path}}}")
    return printed


def _lost_cases(ours: list[Placeholder], theirs: list[Placeholder]) -> set[tuple[str, str]]:
    """A case for exactly one is grammar, which another language may do without."""
    kept = {(found.path, case) for found in theirs for case, _ in found.cases}
    return {
        (found.path, case)
        for found in ours
        for case, _ in found.cases
        if (found.format == "select" or (case[0] == "=" and case != "=1"))
        and not {(found.path, case), (found.path, _EXACT_FORMS.get(case))} & kept
    }


def check_glossary(translations: Mapping[Original, Message], report: Report) -> None:
    """Each form that is asked of a name exists, and names within names stay small."""
    originals = {original.message: original for original in translations}
    by_message = {original.message: it for original, it in translations.items()}
    genders = {*GENDERS, *(it.forms.get("gender", "other") for it in by_message.values())}
    sizes: dict[Message, int] = {}

    def size(original: Original, text: Message) -> int:
        if text not in sizes:
            sizes[text] = 0
            sizes[text] = max(length(original, parse_message(it)) for it in text.forms.values())
        return sizes[text]

    def length(original: Original, parts: Parts) -> int:
        total = 0
        for part in parts:
            if not isinstance(part, Placeholder):
                total += len(part) if isinstance(part, str) else 1
            elif part.cases:
                total += max(length(original, inner) for _, inner in part.cases)
            else:
                names = (it for it in original.names_for(part.path) if it in originals)
                total += max([VALUE_LENGTH, *(size(originals[it], by_message[it]) for it in names)])
        return total

    for original, translation in translations.items():
        with report.catching():
            source = len(original.text) + VALUE_LENGTH * len(original.message.placeholders())
            _require_size(original, translation, size(original, translation), source)
        for found in translation.placeholders():
            # A name that is not translated yet stands in its plain form.
            names = [by_message[it] for it in original.names_for(found.path) if it in by_message]
            for message, hint in _lacking(found, names, genders):
                report.error(translation.locate(found), message, hint, code="bad-translation")


def _lacking(
    found: Placeholder, names: list[Message], genders: set[str]
) -> Iterator[tuple[str, str]]:
    wanted = [found.form] if found.form not in ("", DRAWN) else []
    if found.format == "gender":
        wanted.append("gender")
        for case in (case for case, _ in found.cases if case not in genders):
            yield f"no gender called '{case}'", did_you_mean(case, sorted(genders))
    for form in wanted:
        if not (lacking := [name for name in names if form not in name.forms]):
            continue
        first = lacking[0]
        others = f", nor for {len(lacking) - 1} more" if lacking[1:] else ""
        message = f"there is no form '{form}' for '{first.forms[''][:40]}'{others}"
        if not first.is_name:
            yield message, "a heading or title has no forms: rephrase around it"
            continue
        known = [it for it in first.forms if it not in ("", "gender")]
        hint = f"add '| {form}: ...' to the name on line {first.at.line}"
        yield message, f"{hint}, or use {one_of(known)}" if known and form != "gender" else hint


def _require_size(original: Original, translation: Message, size: int, source_size: int) -> None:
    usual = MOST_IN_A_NAME if original.message.is_name else MOST_CHARACTERS
    if size > (most := max(usual, MOST_GROWTH * source_size)):
        message = f"this translation comes to more than the limit of {most:,} characters"
        hint = "shorten it, or the names in it"
        raise ContentError.at(translation.at, message, hint, code="over-limit")
