"""Brings a catalog up to date with its originals, and loses no translation."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from rulepress.definition.messages import Message
from rulepress.diagnostics import tracked
from rulepress.files.yaml.nodes import Scalar
from rulepress.i18n.catalog import CREDIT_HEADER, FORMAT, FORMAT_HEADER, Catalog, CatalogEntry
from rulepress.i18n.matching import EntryMatch, by_rank, match_entries
from rulepress.i18n.notes import notes_for, notes_on_use, sharing_note
from rulepress.i18n.originals import Original, grouped
from rulepress.i18n.uses import PhraseUse


def updated(
    catalog: Catalog,
    originals: Sequence[Original],
    tag: str,
    inherited: Mapping[Original, Message],
    optional: Collection[Original],
    uses: Mapping[Message, PhraseUse],
) -> Catalog:
    """`inherited` is what other catalogs say. An `optional` entry stays only if it is in use."""
    matches = match_entries(originals, catalog.entries)
    glossary = {original.message: it.text for original, it in inherited.items()}
    for original, match in matches.items():
        if match.entry.is_translated:
            glossary[original.message] = match.entry.translation
    entries = []
    for group in tracked(grouped(originals), "Updating entries"):
        shared, *apart = _owners(group, matches)
        for original in (shared, *apart):
            entry = _carried_over(original, matches.get(original), catalog)
            notes = notes_for(original, tag, glossary)
            if group[1:]:
                served = [it for it in group if it not in apart] if original is shared else []
                notes += (sharing_note(served),)
            if original.message in uses:
                notes += notes_on_use(uses[original.message])
            if original in inherited:
                notes += (f"If left empty: {inherited[original].text}",)
            if original not in optional or _holds_work(entry):
                entries.append(replace(entry, notes=notes, place=original.place))
    taken = {match.entry for match in matches.values()}
    left = [entry for entry in catalog.entries if entry not in taken and _holds_work(entry)]
    entries += [replace(entry, obsolete=True) for entry in left]
    return replace(catalog, entries=tuple(entries))


def _owners(group: list[Original], matches: Mapping[Original, EntryMatch]) -> list[Original]:
    """The one whose entry is shared, then any that a translator has treated differently."""
    if not (own := by_rank(dict.fromkeys(matches[it] for it in group if it in matches))):
        return group[:1]
    first = own[0].entry

    def differs(it: CatalogEntry) -> bool:
        has_own_comments = it.comments not in ((), first.comments)
        return has_own_comments or (it.translation, it.fuzzy) != (first.translation, first.fuzzy)

    return [own[0].owner, *(it.owner for it in own if differs(it.entry))]


def with_headers(catalog: Catalog, project: str, tag: str, credit: str | None) -> Catalog:
    """An editor's own headers are kept. There is no date, so that nothing changes needlessly."""
    defaults = {
        "Project-Id-Version": project,
        **dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), ""),
    }
    fixed = {
        "Language": tag.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        FORMAT_HEADER: str(FORMAT),
        CREDIT_HEADER: catalog.headers.get(CREDIT_HEADER, "") if credit is None else credit,
    }
    headers = {**defaults, **catalog.headers, **fixed}
    one_line = {name: Scalar.made(_one_line(it), catalog.at) for name, it in headers.items()}
    return replace(catalog, headers=one_line)


def _one_line(text: str) -> str:
    return " ".join(text.splitlines()).strip()


def _holds_work(entry: CatalogEntry) -> bool:
    return entry.is_translated or bool(entry.comments)


def _carried_over(original: Original, match: EntryMatch | None, catalog: Catalog) -> CatalogEntry:
    if match is None:
        return CatalogEntry(original.context, original.text, Scalar.made("", catalog.at))
    old = match.entry
    previous = (old.fuzzy and old.previous) or (match.changed and old.source) or ""
    return replace(
        old,
        context=original.context,
        source=original.text,
        fuzzy=match.is_stale,
        previous=previous if match.is_stale else "",
        obsolete=False,
    )
