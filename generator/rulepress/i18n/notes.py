"""What a catalog tells its translator about each entry."""

from collections.abc import Iterator, Mapping, Sequence

from rulepress.definition.messages import Message, MessageError, split_forms
from rulepress.i18n.originals import TOOL_PREFIX, Original
from rulepress.i18n.tags import english_name, plural_forms
from rulepress.i18n.uses import PhraseUse, Sample
from rulepress.rules.expressions.placeholders import DRAWN
from rulepress.rules.program.types import Type

MOST_NAMES_SHOWN = 4
MOST_SAMPLES = 3

_NAME = "A name: it is printed so everywhere. Add forms as 'Name | plural: ... | gender: ...'."


def notes_for(original: Original, tag: str, glossary: Mapping[Message, str]) -> tuple[str, ...]:
    return tuple(filter(None, _notes(original, tag, glossary)))


def sharing_note(served: Sequence[Original]) -> str:
    if not served:
        return "Only for this card. Delete the entry, and it shares that of the others above."
    contexts = ", ".join(it.context for it in served[:MOST_NAMES_SHOWN])
    more = f" and {len(served) - MOST_NAMES_SHOWN} more" * (len(served) > MOST_NAMES_SHOWN)
    return f"Serves {contexts}{more}."


def notes_on_use(use: PhraseUse) -> tuple[str, ...]:
    """The forms that are asked of a phrase, and cards that show it: one for each form first."""
    notes, samples = [], list[Sample]()
    for form, asked in use.forms.items():
        if asked.asker:
            notes.append(f"Needs '| {form}: ...', to stand in: {asked.asker}")
        samples += filter(None, [asked.sample])
    most = max(MOST_SAMPLES, len(samples))
    by_text: dict[str, str] = {}
    for it in samples + use.samples:
        by_text.setdefault(it.text, f"On the card {it.name}: {it.text}")
    return (*notes, *list(by_text.values())[:most])


def _notes(original: Original, tag: str, glossary: Mapping[Message, str]) -> Iterator[str]:
    yield original.purpose
    if original.required_forms:
        yield f"Keep its forms, which say to whom it happens: {', '.join(original.required_forms)}."
    if original.message.is_name and not original.is_phrase:
        yield _NAME
    placeholders = original.message.placeholders()
    for path in dict.fromkeys(found.path for found in placeholders):
        names, value = original.names_for(path), original.type_of(path)
        if value:
            yield f"{{{path}}}: {_value(value, names, glossary)}"
            if original.is_phrase and value.kind == "player":
                yield f"It prints '{TOOL_PREFIX}does-a-rival' or the like, in any form that has."
        elif names:
            yield f"{{{path}}}: {_name(names[0], glossary)}"
    if any(found.form == DRAWN for found in placeholders):
        yield f"':{DRAWN}' draws the card: keep it."
    if any(found.format == "plural" for found in placeholders):
        forms = (f"{form} ({_some(it)})" for form, it in plural_forms(tag).items())
        always = "" if "other" in plural_forms(tag) else ", and always other"
        yield f"Plural forms in {english_name(tag)}: {', '.join(forms)}{always}."


def _some(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers[:3])) + "…" * (len(numbers) > 3)


def _name(name: Message, glossary: Mapping[Message, str]) -> str:
    translated = f" = '{_forms(name, glossary)[''][:80]}'" if name in glossary else ""
    kind = "name" if name.is_name else "heading"
    return f"the {kind} '{name.forms[''][:80]}'{translated}{_shared_forms([name], glossary)}"


def _value(value: Type, names: list[Message], glossary: Mapping[Message, str]) -> str:
    item = value.item or value
    if item.die:
        return "dice, drawn" if value.item else "a die, drawn"
    if value.kind == "truth":
        return "yes or no, to select by"
    meaning = str(value)
    if item.kind == "card":
        meaning += ", drawn, or named if you ask for a form"
    elif item.options:
        options = sorted(item.options)
        more = ", …" * (len(options) > MOST_NAMES_SHOWN)
        meaning += f" ({', '.join(options[:MOST_NAMES_SHOWN])}{more})"
    elif value.item:
        meaning += ", printed as 'A, B and C'"
    return meaning + _shared_forms(names, glossary)


def _shared_forms(names: list[Message], glossary: Mapping[Message, str]) -> str:
    each = [_forms(name, glossary) for name in names]
    forms = [form for form in (each[0] if each else ()) if form and all(form in it for it in each)]
    return f"; forms: {', '.join(forms)}" if forms else ""


def _forms(name: Message, glossary: Mapping[Message, str]) -> dict[str, str]:
    if name not in glossary:
        return name.forms
    try:
        base, forms = split_forms(glossary[name]) if name.is_name else (glossary[name], {})
    except MessageError:
        return name.forms
    return {"": base, **forms}
