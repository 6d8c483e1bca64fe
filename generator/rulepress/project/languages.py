"""A game in one language: its catalogs and the tool's, checked and put together."""

from collections.abc import Sequence

from rulepress.compose.prose.language import Language
from rulepress.compose.prose.survey import phrase_uses, unprinted_words
from rulepress.definition.messages import Message
from rulepress.definition.tool_words import words_never_missed
from rulepress.diagnostics import ContentError, Location, Report, UsageError, one_of
from rulepress.files.bundled import TEMPLATES
from rulepress.files.folder import Folder
from rulepress.files.yaml.nodes import Scalar
from rulepress.i18n.catalog import CREDIT_HEADER, Catalog
from rulepress.i18n.checks import MOST_IN_A_NAME, check_glossary
from rulepress.i18n.locale_folders import catalog_files, report_strays
from rulepress.i18n.originals import (
    TOOL_LANGUAGE,
    Original,
    game_originals,
    grouped,
    tool_originals,
)
from rulepress.i18n.pseudo import PSEUDO_LOCALES, pseudo_translation
from rulepress.i18n.tags import ALL, as_tag, english_name, fallbacks, is_right_to_left, serves
from rulepress.i18n.translations import (
    FoundTranslations,
    catalogs_for,
    find_translations,
)
from rulepress.rules.game import Game

MOST_GAPS_LISTED = 20


def source_locale(game: Game) -> str:
    if tag := as_tag(game.file.language):
        return tag
    message = f"'{game.file.language[:40]}' is not a locale"
    hint = "use a code such as en, de or pt-BR"
    raise ContentError.at(game.file.language.at, message, hint, code="bad-value")


def locales_of(game: Game) -> list[str]:
    """The game's own language, then each that it has a catalog for."""
    return list(dict.fromkeys([source_locale(game), *sorted(catalog_files(game.folder))]))


def resolve_locale(game: Game, locale: str | None) -> str:
    """The locale in its usual spelling, provided that the game can be printed in it."""
    if locale is None:
        return source_locale(game)
    tag, known = as_tag(locale), locales_of(game)
    if tag and (tag in PSEUDO_LOCALES or set(fallbacks(tag)) & set(known)):
        return tag
    message = f"{game.id} has no locale '{locale}'; use {one_of(known)}"
    raise UsageError(f"{message}, or start it with 'rulepress translate'" if tag else message)


def asked_locales(game: Game, asked: Sequence[str]) -> dict[str, bool]:
    """Each, and whether it was asked for by name. With none, the game's own language."""
    asked = asked or (source_locale(game),)
    named = [resolve_locale(game, it) for it in asked if it.lower() != ALL]
    every = locales_of(game) if len(named) < len(asked) else []
    return dict.fromkeys(every, False) | dict.fromkeys(named, True)


def load_language(
    game: Game, locale: str | None, report: Report, *, strict: bool = False
) -> Language:
    """Faults go to the report, and leave gaps. With `strict`, every gap is a fault."""
    tag, source = resolve_locale(game, locale), source_locale(game)
    # A large deck's messages take a while to list, and in their own language need no catalog.
    is_own = tag == source and not catalog_files(game.folder).keys() & set(fallbacks(tag))
    own, tools = [] if is_own else game_originals(game), tool_originals()
    if tag in PSEUDO_LOCALES and tag not in locales_of(game):
        made = {it.message: pseudo_translation(it.message, tag) for it in own + tools}
        return Language(tag, is_right_to_left(tag), made)
    report_strays(game.folder, report)
    reading = Report()
    catalogs = catalogs_for(game.folder, fallbacks(tag), reading)
    bundled = catalogs_for(Folder(TEMPLATES), fallbacks(tag), reading)
    report.extend(reading.problems)
    findings = find_translations(own + tools, catalogs + bundled, tag, report)
    glossary = Report()
    check_glossary(findings.translations, glossary)
    report.extend(glossary.problems)
    # A name may be far too large to print, and any passage may hold it.
    translations = {} if glossary.failed else findings.translations
    needed = {
        original: language
        for originals, language in ((own, source), (tools, TOOL_LANGUAGE))
        for original in originals
        if not serves(language, tag)
    }
    if any(it in needed and it not in findings.translations for it in tools):
        joiners = {it.message: text for it, text in translations.items() if it.game is None}
        spare = unprinted_words(game, phrase_uses(game, Language(tag, translations=joiners)))
        needed = {it: code for it, code in needed.items() if it.message not in spare}
    if not reading.failed:
        at = catalogs[0].at if catalogs else game.file.where("language")
        files = {catalog.at.file for catalog in bundled}
        supplied = {it for it, text in findings.translations.items() if text.at.file in files}
        excused = words_never_missed()
        in_kit = [it for it in needed if it not in supplied and it.message not in excused]
        _report_gaps(in_kit, findings, tag, at, report, strict=strict)
    written_in = {it: Language(it, is_right_to_left(it)) for it in (source, TOOL_LANGUAGE)}
    return Language(
        tag,
        is_right_to_left(tag),
        {original.message: translation for original, translation in translations.items()},
        _credit(catalogs),
        {it.message: written_in[code] for it, code in needed.items() if it not in translations},
    )


def _credit(catalogs: Sequence[Catalog]) -> Message | None:
    for catalog in catalogs:
        if credit := catalog.headers.get(CREDIT_HEADER):
            plain = credit[:MOST_IN_A_NAME].replace("{", "\\{").replace("}", "\\}")
            return Message(Scalar.made(plain, credit.at))
    return None


def _report_gaps(
    needed: list[Original],
    findings: FoundTranslations,
    tag: str,
    at: Location,
    report: Report,
    *,
    strict: bool,
) -> None:
    tell = report.error if strict else report.warning
    gaps = [it for it in needed if it not in findings.translations and it not in findings.faulty]
    gaps = [group[0] for group in grouped(gaps)]
    stale = [it for it in gaps if it in findings.stale]
    missing = [it for it in gaps if it not in findings.stale]
    update = f"run 'rulepress translate' with '--locale {tag}'"
    for original in stale[:MOST_GAPS_LISTED]:
        entry = findings.stale[original]
        hint = "reread it, then clear 'fuzzy' (Needs work)" if entry.fuzzy else update
        message = f"the translation of '{original.context}' is stale"
        tell(entry.at, message, hint, code="stale-translation")
    for original in missing if len(missing) <= MOST_GAPS_LISTED else ():
        if empty := findings.empty.get(original):
            tell(empty.at, f"'{original.context}' is not translated", code="missing-translation")
        else:
            message = f"'{original.context}' is not in the catalog"
            tell(at, message, update, code="missing-translation")
    if gaps:
        first = next((findings.empty[it].at for it in missing if it in findings.empty), at)
        count = f"{len(missing)} missing and {len(stale)} stale of {len(grouped(needed))} entries"
        hint = "finish them" if strict else "the original is printed in their place"
        where = first if len(missing) > MOST_GAPS_LISTED else at
        message = f"{english_name(tag)} has {count}"
        tell(Location(where.file, where.line), message, hint, code="missing-translation")
