"""What a game's file says of a card or a piece, as the fields that a layout prints."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from rulepress.compose.markdown.inline_reader import parse_inline
from rulepress.compose.markdown.pictures import OwnPictures
from rulepress.compose.pieces.faces import Field, Track, Value, Words
from rulepress.compose.pieces.fields import Wording
from rulepress.compose.pieces.tracks import place_on
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.effects import EffectWording
from rulepress.compose.prose.phrasing import Phrasing, Shown
from rulepress.compose.prose.tables import Variables, cell_for
from rulepress.compose.quotation import with_own_quotes
from rulepress.definition.game import printed_parts
from rulepress.definition.game.rule import Rule
from rulepress.definition.messages import Message
from rulepress.diagnostics import Location, Report
from rulepress.files.yaml.nodes import Scalar, place_of
from rulepress.rules.effects.usage import keywords_of
from rulepress.rules.expressions.own_facts import scope_on_card
from rulepress.rules.expressions.placeholders import Known
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.program.types import NUMBER

Fields = dict[str, Field]


class FieldMaker:
    def __init__(self, edition: Edition, report: Report) -> None:
        self.edition, self.report, self.game = edition, report, edition.game
        self.pictures = OwnPictures(edition.folder, report)
        self._warn = partial(report.warning, code="bad-markdown")

    def summaries(self, rules: tuple[Rule, ...], words: Phrasing) -> Iterator[Fields]:
        for number, rule in enumerate(rules, start=1):
            yield {
                "number": Field(number, rule.at),
                "icon": Field(str(rule.icon or ""), rule.where("icon")),
                "title": self.text(words.prose(rule.title), rule.title),
                "summary": self.text(words.prose(rule.summary), rule.summary, rule.at),
            }

    def endings(self, words: Phrasing) -> Iterator[Fields]:
        for ending in self.game.file.endings.values():
            yield {
                "title": self.text(words.heading(ending.name), ending.name),
                "text": self.text(words.prose(ending.text), ending.text, ending.at),
                "winners": Field(str(ending.winners), ending.where("winners")),
            }

    def card(self, id_: str, card: printed_parts.Card, wording: EffectWording) -> Fields:
        labels, words = self.game.names.labels, wording.words
        fields = {str(name): Field(str(fact), fact.at) for name, fact in card.facts.items()}
        for name, fact in card.facts.items():
            if fact in labels:
                fields[f"{name}_name"] = self.text(words.heading(labels[fact]), labels[fact])
        if "title" not in card.words:
            fields["title"] = self.text(words.heading(card.name), card.name)
        fields["text"] = self.text(wording.card_text(id_), card.text, card.where("does"))
        if card.has_effect and not card.facts.get("reminder"):
            keywords = (self.game.file.keywords[it] for it in keywords_of(self.game.names, id_))
            if due := [it.reminder for it in keywords if it.reminder]:
                lines = dict.fromkeys(words.prose(it).replace("\n", " ") for it in due)
                fields["reminder"] = self.text("\n".join(lines), due[0])
        for name, value in (("icon", card.icon), ("color", card.color)):
            if value:
                fields[name] = Field(str(value), place_of(value))
        fields |= self.declared(card, words, scope_on_card(words.scope, id_), {}, Known.PROSE)
        for name in card.words.keys() & card.facts.keys():
            if isinstance(printed := fields[name].value, tuple):
                fields[name] = Field(Wording.of(str(card.facts[name]), printed), fields[name].at)
        return fields

    def declared(
        self,
        it: printed_parts.Fields,
        words: Phrasing,
        scope: Scope,
        variables: Variables,
        known: Known,
        row: Fields | None = None,
    ) -> Fields:
        """`row` is that of a ready-made copy, which may say where a track starts."""
        row = row or {}
        asked = it.filled_from if isinstance(it, printed_parts.InnerRecords) else None
        fields = {str(name): Field(str(art), art.at) for name, art in it.art.items()}
        for name, message in it.words.items():
            fields[name] = self.text(words.within(message, scope, variables, known), message)
        for name, formula in it.values.items():
            typed = scope.value(formula)
            value = words.table.evaluate(typed, formula.at, (), variables)
            is_bare = typed.type.kind in ("number", "truth") and not typed.type.die
            cell = Shown(value, typed.type)
            shown: Value = value if is_bare else self.rich(cell_for(cell, words), formula.at)
            fields[name] = Field(shown, formula.at)
        for name, track in it.tracks.items():
            made = self._track(track, words, scope, variables)
            starts = (row[key] for key in (asked, track.stat, name) if key in row)
            if start := next((found for found in starts if found.value), None):
                made = replace(made, start=place_on(made, start))
            fields[name] = Field(made, track.at)
        if asked:
            given = row.get(asked, Field("", place_of(asked)))
            fields["value"] = given if given.value else fields.get("value", given)
        return fields

    def row(
        self,
        cells: Mapping[str, Message | Scalar],
        words: Phrasing,
        scope: Scope,
        variables: Variables,
    ) -> Fields:
        fields = {}
        for key, cell in cells.items():
            if isinstance(cell, Message):
                found = self.text(words.within(cell, scope, variables), cell)
                if isinstance(found.value, tuple):
                    found = Field(Wording.of(cell.text, found.value), found.at)
            else:
                found = Field(cell.strip(), cell.at)
            fields[str(key)] = found
        return fields

    def _track(
        self,
        track: printed_parts.DeclaredTrack,
        words: Phrasing,
        scope: Scope,
        variables: Variables,
    ) -> Track:
        stat = self.game.file.stats.get(track.stat or "")
        low, high = stat.range if stat and stat.range else (track.low, track.high)
        start = stat.start if stat else None
        numbers = [
            words.table.evaluate(scope.value(it, NUMBER), it.at, (), variables) if it else None
            for it in (track.low or low, track.high or high, track.start or start)
        ]
        return Track(numbers[0] or 0, numbers[1] or 0, numbers[2])

    def text(self, markdown: str, message: Message | None, at: Location | None = None) -> Field:
        if message is None:
            place = at or self.game.file.at
            return Field(self.rich(markdown, place), place)
        source = self.edition.language.translated(message).source
        return Field(self.rich(markdown, source), source.at)

    def rich(self, markdown: str, source: Scalar | Location) -> Words:
        source = source if isinstance(source, Scalar) else Scalar.made("", source)
        words = parse_inline(markdown, self._warn, self.pictures, source)
        return with_own_quotes(words, self.edition.language.quotes) if markdown else ""
