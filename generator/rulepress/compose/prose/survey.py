"""Finds out which words a game's cards are composed of, by composing them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from rulepress.compose.markdown.tokens import ORIGIN, origin_mark
from rulepress.compose.prose.effects import PLAIN, SIMPLE, EffectWording
from rulepress.compose.prose.language import Language
from rulepress.compose.prose.phrasing import Argument, Phrasing, plain
from rulepress.definition.messages import Message
from rulepress.definition.tool_words import tool_phrases, tool_words
from rulepress.diagnostics import ContentError
from rulepress.engine.table import Tabletop
from rulepress.i18n.uses import AskedForm, PhraseUse, Sample
from rulepress.rules.effects.usage import features_of
from rulepress.rules.game import Game


@dataclass(frozen=True, slots=True)
class _Filling:
    message: Message
    form: str
    asker: str


class _Colorless(Phrasing):
    def color(self, color: str) -> str:
        return "#000000"


class _Tracing(_Colorless):
    """Marks each phrase in the text, so that an attempt that is given up leaves no trace."""

    def __init__(self, table: Tabletop, language: Language) -> None:
        super().__init__(table, language, {})
        self._fillings: list[_Filling] = []
        self._joiners = tool_phrases()
        self._open: list[tuple[Message, str]] = []

    def filled(self, message: Message, arguments: Mapping[str, Argument], form: str = "") -> str:
        mark = ""
        # What a phrase asks of a name within it is for its translator to choose.
        if message in self._joiners or all(it in self._joiners for it, _ in self._open):
            askers = (text for _, text in self._open if f":{form}}}" in text)
            mark = origin_mark(len(self._fillings))
            self._fillings.append(_Filling(message, form, next(askers, "")))
        forms = self.language.translated(message).forms
        self._open.append((message, forms.get(form, forms[""])))
        try:
            return mark + super().filled(message, arguments, form)
        finally:
            self._open.pop()

    def fillings_in(self, text: str) -> list[_Filling]:
        return [self._fillings[int(number)] for number in ORIGIN.findall(text)]


def phrase_uses(game: Game, language: Language) -> dict[Message, PhraseUse]:
    """For each phrase and joiner that is printed. `language` supplies the joiners."""
    uses: dict[Message, PhraseUse] = defaultdict(PhraseUse)
    if not game.names.abilities:
        return {}
    # A fault is for `check` to report, and must not keep a catalog from being updated.
    with suppress(ContentError):
        table = Tabletop(game, game.setup(game.player_counts[-1]))
        tracing = _Tracing(table, language)
        source = _Colorless(table, Language(str(game.file.language)), {})
        for sample, text in _composed(tracing, source):
            for it in tracing.fillings_in(text):
                use = uses[it.message]
                if sample and sample not in use.samples[-1:]:
                    use.samples.append(sample)
                if it.form not in ("", PLAIN, SIMPLE):
                    use.forms.setdefault(it.form, AskedForm(it.asker, sample))
    return dict(uses)


def _composed(words: Phrasing, source: Phrasing) -> Iterator[tuple[Sample | None, str]]:
    """Each card's text, and then each option that play offers."""
    game, wording = words.game, EffectWording(words, assumes_forms=True)
    for id_ in game.names.abilities:
        if not (card := game.names.cards[id_]).text:
            name, text = source.name(card.name), EffectWording(source).card_text(id_)
            yield Sample(plain(name), plain(text)), wording.card_text(id_)
    for prompt in game.program.prompts_from(tuple(game.program.routines.values())):
        yield from ((None, wording.sentences(it)) for type_ in prompt.types for it in type_.effects)


def unprinted_words(game: Game, composed_of: Iterable[Message]) -> set[Message]:
    """Those of Rulepress's own that a translation of this game can do without."""
    features = features_of(game.names)
    spare = {
        word.text
        for word in tool_words().values()
        if word.optional or (word.features and features.isdisjoint(word.features))
    }
    joiners = tool_phrases().difference(it.text for it in tool_words().values() if it.features)
    return spare | joiners.difference(composed_of)
